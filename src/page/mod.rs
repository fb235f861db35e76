//! What the web pages share: the tile art, the shell and the controls.

/// An SVG element that draws nothing, and defines each tile's face as `#t0` to `#t36`, 60 by 80.
pub const fn tile_art() -> &'static str {
    include_str!("../contest/record/page/tiles.svg")
}
