//! One complete hand's worth for every tile that might have been drawn last.
//!
//! A search meets a complete hand once for each of its new tiles. On a self-draw the last tile decides only
//! pinfu, two fu and the double yakuman, so the other yaku are found once.

use super::circumstances::Circumstances;
use super::fu::{FuSources, WaitShape};
use super::patterns::Win;
use super::payments::round_fu;
use super::rules::{Rule, Rules};
use super::score::score;
use super::yaku::Yaku;
use crate::hand::{Hand, Reading};
use crate::meld::Set;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// What a win is worth without any dora. Of two readings, the greater pays at least as much with any dora.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade {
    pub(crate) yakuman: u8,
    /// 0 without a yaku, and for a yakuman.
    pub(crate) han: u8,
    pub(crate) fu: u8,
}

/// Grades the complete hands that have the melds of `melded`.
pub(crate) struct SelfDraws<'a> {
    pub(crate) melded: &'a Hand,
    /// Of a self-draw, without indicators.
    pub(crate) circumstances: &'a Circumstances,
    pub(crate) rules: Rules,
}

impl SelfDraws<'_> {
    /// Calls `each` with sets of winning tiles. A tile's grade is the greatest that comes with it.
    /// `complete` holds only the concealed tiles, and no red five.
    #[inline]
    pub(crate) fn grade(&self, complete: &Hand, mut each: impl FnMut(TileSet, Grade)) {
        for reading in complete.readings() {
            let paired = Tile(reading.pairs().0.trailing_zeros() as u8);
            let mut waiting = *complete;
            waiting.discard(paired).expect("the pair is held");
            // `Win` reads the concealed tiles only for nine gates, which has no melds.
            let hand = if self.melded.melds().is_empty() { &waiting } else { self.melded };
            // The pair is the last place to be visited. Its wait is narrow, so it is never pinfu.
            let mut last = None;
            Win::new(hand, paired, self.circumstances, self.rules)
                .places(&reading, |yaku, sources| last = Some((yaku, sources)));
            let (yaku, narrow) = last.expect("the pair is a place");
            if !yaku.yakuman().is_empty() {
                return self.grade_yakuman(complete, each);
            }
            let han = yaku.han(narrow.open);
            let grade = |han, sources: FuSources| Grade {
                yakuman: 0,
                han,
                fu: round_fu(sources.total().into()) as u8,
            };
            let wide = FuSources { wait: WaitShape::TwoSided, ..narrow };
            let pinfu = u8::from(wide.is_plain() & !wide.seven_pairs) * Yaku::Pinfu.han(wide.open);
            let [narrow_tiles, wide_tiles] = narrow_and_wide(&reading);
            each(narrow_tiles, grade(han, narrow));
            each(wide_tiles, grade(han + pinfu, wide));
        }
    }

    #[cold]
    fn grade_yakuman(&self, complete: &Hand, mut each: impl FnMut(TileSet, Grade)) {
        let complete = Hand::new(complete.pieces(), self.melded.melds()).expect("the melds fit the hand");
        let grade = |tile: Tile| {
            let mut waiting = complete;
            waiting.discard(tile).expect("the tile is held");
            let score = score(&waiting, tile, self.circumstances, self.rules).expect("a yakuman wins");
            Grade { yakuman: score.yakuman(), han: 0, fu: 0 }
        };
        let kinds = complete.concealed().kinds();
        if self.rules.has(Rule::DoubleYakuman) {
            kinds.iter().for_each(|tile| each(tile.into(), grade(tile)));
        } else {
            each(kinds, grade(Tile(kinds.0.trailing_zeros() as u8)));
        }
    }
}

/// The tiles that can end a wait that gives fu, and those that can end one that gives none.
#[inline]
fn narrow_and_wide(reading: &Reading) -> [TileSet; 2] {
    const ONES: u64 = 1 | 1 << 9 | 1 << 18;
    let (mut runs, mut triplets) = (0, 0);
    for &set in reading.sets() {
        let (Set::Run(first) | Set::Triplet(first)) = set;
        runs |= u64::from(matches!(set, Set::Run(_))) << first.0;
        triplets |= u64::from(matches!(set, Set::Triplet(_))) << first.0;
    }
    let edges = (runs & ONES) << 2 | runs & ONES << 6;
    let two_sided = (runs & !ONES) << 2 | runs & !(ONES << 6);
    [TileSet(reading.pairs().0 | runs << 1 | edges), TileSet(two_sided | triplets)]
}
