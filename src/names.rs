//! Enums whose values have names, in both directions.

use arrayvec::ArrayString;

/// Looks a name up in either letter case, with `-` or a space for `_`.
pub(crate) fn find<T: Copy>(names: &phf::Map<&'static str, T>, name: &str) -> Option<T> {
    let mut plain = ArrayString::<32>::new();
    for character in name.trim().chars() {
        let character = if matches!(character, '-' | ' ') { '_' } else { character.to_ascii_lowercase() };
        plain.try_push(character).ok()?;
    }
    names.get(&plain).copied()
}

/// Declares an enum with `ALL`, `name`, `from_name`, `meaning` and `Display`. Further names after `|` are only read.
macro_rules! named {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident { $($(#[doc = $doc:expr])* $value:ident = $name:tt $(| $alias:tt)*,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[doc = $doc])* $value,)* }

        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$value),*];

            /// The name on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)* }
            }

            /// Its documentation, as one line.
            #[allow(dead_code, reason = "only some of these enums are listed for users")]
            pub(crate) const fn meaning(self) -> &'static str {
                match self { $(Self::$value => concat!($($doc),*).trim_ascii_start(),)* }
            }

            /// The value with this [`name`](Self::name), in either letter case and with `-` for `_`.
            pub fn from_name(name: &str) -> Option<Self> {
                static NAMES: phf::Map<&'static str, $type> =
                    phf::phf_map! { $($name => $type::$value, $($alias => $type::$value,)*)* };
                $crate::names::find(&NAMES, name)
            }
        }

        #[cfg(feature = "alloc")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(test)]
        $crate::generated::described!($type, |_| schemars::json_schema!({"enum": [$($name),*]}), stringify!($type));

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pub(crate) use named;
