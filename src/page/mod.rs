//! The shell of a page with one game in it. Every fact on a page is worked out in Rust, and its script only draws them.
//!
//! That script, `replay.min.js`, is made from `web/page` by `web/build`. It is committed, so that the crate needs no Node.

pub(crate) mod embed;

use core::fmt;
use serde::Serialize;

/// An SVG element that draws nothing. It defines each tile's face, 60 by 80, as `#t0` to `#t36` in tile order,
/// the red fives as `#r4`, `#r13` and `#r22`, and `#back`.
pub const TILE_ART: &str = include_str!("tiles.svg");

/// Writes a page that needs no network and no font. The title and the data may hold users' text.
pub(crate) fn write(f: &mut fmt::Formatter<'_>, title: Option<&str>, data: &impl Serialize) -> fmt::Result {
    let (title, data) = (embed::text(title.unwrap_or("Replay")), embed::json(data));
    let script = include_str!("replay.min.js");
    write!(f, include_str!("shell.html"), title = title, tiles = TILE_ART, data = data, script = script)
}

/// Each seat's part of a step, or `None` where it is as in the step before. Most steps change one seat, so
/// this keeps a page small.
pub(crate) fn changes<T: Clone + PartialEq>(before: &mut [Option<T>; 4], now: [T; 4]) -> [Option<T>; 4] {
    let now = now.map(Some);
    let changes = core::array::from_fn(|seat| now[seat].clone().filter(|_| now[seat] != before[seat]));
    *before = now;
    changes
}
