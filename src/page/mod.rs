//! What the web pages share: the tile art, the look, the controls, and the shell that holds them.
//!
//! A page is one file that needs no network and no font. Every fact on it is worked out in Rust, and its
//! script only draws them. This module is for the project's own front ends, and may change in any release.

pub(crate) mod embed;

use crate::tile::{Piece, Tile};
use core::fmt;
use serde::Serialize;

/// An SVG element that draws nothing. It defines each tile's face, 60 by 80, as `#t0` to `#t36` in tile order,
/// the red fives as `#r4`, `#r13` and `#r22`, and `#back`.
pub const fn tile_art() -> &'static str {
    include_str!("tiles.svg")
}

/// A piece as a script's `tile` takes it: its tile's index, and 64 more for a red five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Face(u8);

impl From<Piece> for Face {
    fn from(piece: Piece) -> Self {
        Self(piece.tile.0 + if piece.red { 64 } else { 0 })
    }
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        Self(tile.0)
    }
}

/// A page, which it prints as. `title` and `data` may hold users' text; the rest is written as it is.
#[derive(Debug)]
pub struct Shell<'a, D> {
    /// The heading.
    pub title: &'a str,
    /// Style sheets, after `look.css` and `tiles.css`.
    pub styles: &'a [&'a str],
    /// The HTML that follows the heading.
    pub body: &'a [&'a str],
    /// What the scripts find in their constant `DATA`.
    pub data: D,
    /// Scripts, after `dom.js`. They share one scope.
    pub scripts: &'a [&'a str],
}

impl<D: Serialize> fmt::Display for Shell<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            include_str!("shell.html"),
            title = embed::text(self.title),
            look = concat!(include_str!("look.css"), include_str!("tiles.css")),
            styles = self.styles.concat(),
            tiles = tile_art(),
            body = self.body.concat(),
            data = embed::json(&self.data),
            dom = include_str!("dom.js"),
            scripts = self.scripts.concat(),
        )
    }
}

/// The chart's frame, the slider, the buttons and the keys of a page that steps through a game.
pub mod stepper {
    /// For [`Shell::styles`](super::Shell::styles).
    pub const STYLE: &str = include_str!("stepper.css");
    /// For [`Shell::body`](super::Shell::body), after the game.
    pub const BODY: &str = include_str!("stepper.html");
    /// For [`Shell::scripts`](super::Shell::scripts).
    pub const SCRIPT: &str = include_str!("stepper.js");

    /// Each seat's part of a step, or `None` where it is as in the step before. Most steps change one seat, so
    /// this keeps a page small. The script's `restore` undoes it.
    pub fn changes<T: Clone + PartialEq>(before: &mut [Option<T>; 4], now: [T; 4]) -> [Option<T>; 4] {
        let mut changes = now.map(Some);
        for (before, now) in before.iter_mut().zip(&mut changes) {
            if before == now {
                *now = None;
            } else {
                before.clone_from(now);
            }
        }
        changes
    }
}
