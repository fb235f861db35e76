//! Turns a list of items into code that compiles only while each of them can be used as it was released.

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that the compiler gives to plain data.
pub trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// Takes a type, or `self` for a module, and then its items. Generic parameters go in square brackets.
macro_rules! released {
    ($owner:ident:) => {};

    ($owner:ident: impl [$($traits:tt)*] $(for $type:ty)?; $($rest:tt)*) => {
        released!(@implements [$($type,)? $owner] $($traits)*);
        released!($owner: $($rest)*);
    };
    (@implements [$type:ty $(, $unused:ty)?] $($traits:tt)*) => {
        const _: () = {
            fn implements() where $type: $($traits)* {}
        };
    };

    ($owner:ident: const fn $name:ident $([$($generics:tt)*])? ($($arg:ident: $type:ty),*) -> $result:ty;
        $($rest:tt)*) => {
        const _: () = {
            const fn call<'a, $($($generics)*)?>($($arg: $type),*) -> $result {
                $owner::$name($($arg),*)
            }
        };
        released!($owner: $($rest)*);
    };
    ($owner:ident: fn $name:ident $([$($generics:tt)*])? ($($arg:ident: $type:ty),*) -> $result:ty;
        $($rest:tt)*) => {
        const _: () = {
            fn call<'a, $($($generics)*)?>($($arg: $type),*) -> $result {
                $owner::$name($($arg),*)
            }
        };
        released!($owner: $($rest)*);
    };
    ($owner:ident: const $name:ident: $type:ty $(= $value:literal)?; $($rest:tt)*) => {
        const _: $type = $owner::$name;
        $(const _: () = assert!($owner::$name == $value);)?
        released!($owner: $($rest)*);
    };
    ($owner:ident: type $name:ident = $type:ty; $($rest:tt)*) => {
        const _: fn($name) -> $type = |same| same;
        released!($owner: $($rest)*);
    };

    // Fields that can be read, of a struct or a variant that only the crate can make.
    ($owner:ident: fields $(of $variant:ident)? { $($field:ident: $type:ty),* }; $($rest:tt)* ) => {
        const _: fn($owner) = |value| {
            if let $owner $(::$variant)? { $($field,)* .. } = value {
                $(let _: $type = $field;)*
            }
        };
        released!($owner: $($rest)*);
    };
    // Structs and variants that anybody can make, and that therefore gain no field.
    ($owner:ident: makes $(::$variant:ident)? { $($field:ident: $type:ty),* }; $($rest:tt)*) => {
        const _: fn($($type),*) -> $owner = |$($field),*| $owner $(::$variant)? { $($field),* };
        released!($owner: $($rest)*);
    };
    ($owner:ident: makes $(::$variant:ident)? ($($type:ty),*); $($rest:tt)*) => {
        const _: fn($($type),*) -> $owner = $owner $(::$variant)?;
        released!($owner: $($rest)*);
    };
    ($owner:ident: makes $(::$variant:ident)?; $($rest:tt)*) => {
        const _: $owner = $owner $(::$variant)?;
        released!($owner: $($rest)*);
    };
    // Variants without fields, whose casts to integers count up from 0.
    ($owner:ident: numbered [$($variant:ident),*]; $($rest:tt)*) => {
        const _: () = {
            let mut number = 0;
            $(
                assert!($owner::$variant as usize == number);
                number += 1;
            )*
        };
        released!($owner: $($rest)*);
    };
    // All the variants of an enum that a `match` can cover without a wildcard.
    ($owner:ident: exhaustive [$($variant:ident),*]; $($rest:tt)*) => {
        const _: fn($owner) = |value| match value {
            $($owner::$variant { .. } => {})*
        };
        released!($owner: $($rest)*);
    };
}
