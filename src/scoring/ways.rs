//! Every way to read a win, unchecked and unranked. The Python drop-in for the `mahjong` package ranks them
//! by that package's rules.

use super::circumstances::Circumstances;
use super::dora::indicated_among;
use super::fu::{FuItem, FuSources, WaitShape};
use super::patterns::Win;
use super::rules::{Rule, Rules};
use super::yaku::{Yaku, YakuSet};
use crate::hand::{Hand, Reading};
use crate::tile::Tile;

/// A reading, and a place of the winning tile in it.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// The reading of the concealed tiles.
    pub reading: Reading,
    yaku: YakuSet,
    sources: FuSources,
}

impl Way {
    /// Its yaku under the default winds, with open tanyao and the double yakuman. A yakuman hides nothing.
    pub fn yaku(&self) -> impl Iterator<Item = Yaku> + use<> {
        self.yaku.iter()
    }

    /// [`WaitShape::Orphan`] also where the winning tile is in no concealed block.
    pub const fn wait(&self) -> WaitShape {
        self.sources.wait
    }

    /// Visits each reason for fu under the default winds. One that does not apply comes with 0.
    pub fn visit_fu(&self, each: impl FnMut(FuItem, u8)) {
        self.sources.visit(each);
    }
}

/// Visits the ways of a complete hand, which holds all its melds and the winning tile.
pub fn visit(complete: &Hand, win: Tile, self_draw: bool, mut each: impl FnMut(Way)) {
    let mut before = *complete;
    // A refusal leaves the hand whole, and the tile then has no place in any reading.
    let _ = before.discard(win);
    let circumstances = Circumstances::new().with_self_draw(self_draw);
    let rules = Rules::DEFAULT.with(Rule::DoubleYakuman, true);
    let win = Win::new(&before, win, &circumstances, rules);
    for reading in complete.readings() {
        win.places(&reading, |yaku, sources| each(Way { reading, yaku, sources }));
    }
}

/// The dora that an ordinary tile indicates.
pub const fn dora_of(indicator: Tile, three_player: bool) -> Tile {
    indicated_among(three_player, indicator)
}
