//! The parts of an analysis that are not written as they are held.

use crate::json::written_as;
use crate::{Block, BlockKind, Claim, Distance, Form, Notation, Split, Tile, TileCounts, TileSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Serialize, Serializer};

written_as! {
    Claim: str = |claim| if *claim == Claim::Pong { "pong" } else { "chow" };
    Split: SplitKeys = |split| SplitKeys {
        form: split.form(),
        blocks: split.blocks().iter().map(BlockKeys::new).collect(),
        left_over: *split.left_over(),
    };
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
struct SplitKeys {
    /// The nearest form, which `blocks` and `left_over` spell out.
    form: Form,
    blocks: Vec<BlockKeys>,
    left_over: TileCounts,
}

/// A part of the nearest winning hand: a `set`, `pair`, `partial` set, `single` tile or `empty` place.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Block"))]
struct BlockKeys {
    kind: &'static str,
    held: String,
    missing: String,
}

impl BlockKeys {
    fn new(block: &Block) -> Self {
        let spell = |tiles: &[Tile]| Notation::Mpsz.display(tiles.iter().copied()).to_string();
        Self {
            kind: BlockKind::into(block.kind()),
            held: spell(block.held()),
            missing: spell(block.missing()),
        }
    }
}

pub(super) fn by_form<S: Serializer>(forms: &[(Form, Distance)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(forms.iter().copied())
}

pub(super) fn by_tile<S: Serializer>(copies: &TileCounts, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(TileSet::ORDINARY.iter().map(|tile| (tile, copies[tile])))
}
