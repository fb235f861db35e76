//! What a release has promised to keep: its Rust items, flags, JSON keys and seeded walls.
//!
//! If this does not compile or fails, mend the product, and leave the lists as they are.
//! `python/tests/test_released.py` does the same for Python.

#[path = "../common/mod.rs"]
mod common;

#[macro_use]
mod check;
mod commands;
mod items;
mod names;
mod walls;
