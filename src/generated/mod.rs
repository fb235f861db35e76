//! Writes the types of requests and answers for TypeScript and Python, and tests that the committed ones are fresh.
//!
//! `SUITWISE_WRITE=1 cargo test --lib generated` brings them up to date.

#[cfg(feature = "cli")]
mod tests;

/// Gives a type the schema that a function makes. With a name it is a definition of its own.
macro_rules! described {
    ($type:ty, $schema:expr $(, $name:expr)?) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                <[&str]>::is_empty(&[$($name)?])
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                [$($name,)? stringify!($type)][0].into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                ($schema)(generator)
            }
        }
    };
}

pub(crate) use described;
