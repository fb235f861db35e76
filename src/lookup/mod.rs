//! The embedded tables and every way of reading them. No table layout leaves this module.
//!
//! `tables/README.md` defines the terms: pattern, target, class, verdict, row, shape and the rest.

#[cfg(feature = "alloc")]
mod cached;
mod capped;
mod data;
#[cfg(any(derived_tables, all(test, feature = "std")))]
mod derived;
mod entries;
#[cfg(feature = "std")]
mod indexed;
#[cfg(feature = "std")]
mod instructions;
mod key;
#[path = "../../tables/layout.rs"]
#[cfg_attr(not(vectors), allow(dead_code, reason = "no vector kernels"))]
mod layout;
mod planes;
#[cfg(vectors)]
pub(crate) mod processor;
mod ranks;
mod shapes;
#[cfg(vectors)]
#[allow(unsafe_code, reason = "vector instructions")]
pub(crate) mod vector;

#[cfg(not(derived_tables))]
use data::{first_shape, row_bytes};
#[cfg(derived_tables)]
use derived::{first_shape, row_bytes};

#[cfg(feature = "alloc")]
pub(crate) use cached::CachedPattern;
pub(crate) use capped::Prospects;
pub(crate) use entries::Entries;
#[cfg(feature = "std")]
pub(crate) use indexed::{IndexedHand, Wanted};
#[cfg(feature = "std")]
pub(crate) use instructions::{BaseInstructions, InstructionSet, fastest};
pub(crate) use key::Key;
pub(crate) use planes::Caps;
pub(crate) use shapes::{NO_SET, Shape, ShapeAt, pairs_of, sets_of};
