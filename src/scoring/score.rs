//! The best reading of a win, and what it is worth.

use super::check::{self, ScoreError};
use super::circumstances::{Circumstances, Flag};
use super::dora::indicated_among;
use super::fu::{FuItem, FuSources, WaitShape};
use super::patterns::Win;
use super::payments::{self, Limit, Payments};
use super::rules::{Rule, Rules};
use super::yaku::{Value, Yaku, YakuSet};
use crate::hand::{Hand, Reading};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use arrayvec::ArrayVec;

const DORA: [Yaku; 4] = [Yaku::Dora, Yaku::UraDora, Yaku::AkaDora, Yaku::NukiDora];

/// Readings are ranked by these, in this order. So a true yakuman beats a counted one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Worth {
    base: u32,
    yakuman: u8,
    han: u8,
    fu: u8,
}

impl Worth {
    /// What the yaku are worth, and those of them that count. `None` without a yaku.
    #[inline(always)]
    fn of(yaku: YakuSet, sources: &FuSources, dora: u8, rules: Rules) -> Option<(Self, YakuSet)> {
        let mut limit_hands = yaku.yakuman();
        if !limit_hands.is_empty() {
            let times = |yaku: Yaku| yaku.yakuman(rules.has(Rule::DoubleYakuman));
            if !rules.has(Rule::MultipleYakuman) {
                limit_hands = YakuSet::only(limit_hands.iter().max_by_key(|&yaku| times(yaku))?);
            }
            let yakuman: u8 = limit_hands.iter().map(times).sum();
            let base = payments::YAKUMAN * u32::from(yakuman);
            return Some((Self { base, yakuman, han: 0, fu: 0 }, limit_hands));
        }
        if yaku.is_empty() {
            return None;
        }
        let han = dora + yaku.han(sources.open);
        let fu = payments::round_fu(sources.total().into());
        Some((Self { base: payments::base(han.into(), fu, rules), yakuman: 0, han, fu: fu as u8 }, yaku))
    }
}

/// What a win is worth, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    worth: Worth,
    yaku: YakuSet,
    /// In the order of `DORA`.
    dora: [u8; 4],
    doubles: bool,
    sources: FuSources,
    reading: Reading,
    pub(super) payments: Payments,
}

impl Score {
    /// The han, dora included; 0 for a yakuman.
    #[inline]
    pub const fn han(&self) -> u8 {
        self.worth.han
    }

    /// The fu, rounded up; 0 for a yakuman.
    #[inline]
    pub const fn fu(&self) -> u8 {
        self.worth.fu
    }

    /// How many yakuman the hand has. 13 han are none: they show as [`Limit::CountedYakuman`].
    #[inline]
    pub const fn yakuman(&self) -> u8 {
        self.worth.yakuman
    }

    /// The limit that the win reaches, if any.
    #[inline]
    pub const fn limit(&self) -> Option<Limit> {
        self.payments.limit()
    }

    /// Who pays what.
    #[inline]
    pub const fn payments(&self) -> Payments {
        self.payments
    }

    /// Whether this yaku, or this sort of dora, counts in the score.
    #[inline]
    pub const fn has(&self, yaku: Yaku) -> bool {
        self.yaku.has(yaku)
    }

    /// The yaku and then the dora, each with what it adds. Beside a yakuman, only other yakuman count.
    pub fn yaku(&self) -> impl Iterator<Item = (Yaku, Value)> + Clone + use<> {
        let Self { worth, dora, doubles, sources, .. } = *self;
        self.yaku.iter().map(move |yaku| match DORA.iter().position(|&sort| sort == yaku) {
            Some(sort) => (yaku, Value::Han(dora[sort])),
            None if worth.yakuman > 0 => (yaku, Value::Yakuman(yaku.yakuman(doubles))),
            None => (yaku, Value::Han(yaku.han(sources.open))),
        })
    }

    /// The fu item by item, before rounding; none for a yakuman.
    pub fn fu_items(&self) -> impl Iterator<Item = (FuItem, u8)> + Clone + use<> {
        let mut items = ArrayVec::<_, 8>::new();
        self.sources.visit(|item, fu| items.extend((fu > 0 && self.yakuman() == 0).then_some((item, fu))));
        items.into_iter()
    }

    /// The best reading of the concealed tiles with the winning tile.
    #[inline]
    pub const fn reading(&self) -> Reading {
        self.reading
    }

    /// The winning tile's place in that reading.
    #[inline]
    pub const fn wait(&self) -> WaitShape {
        self.sources.wait
    }

    pub(crate) const fn base(&self) -> u32 {
        self.worth.base
    }

    /// The base points if there were this many more dora.
    #[cfg(feature = "std")]
    pub(crate) fn base_with_dora(&self, more: u8, rules: Rules) -> u32 {
        let Worth { base, yakuman, han, fu } = self.worth;
        if yakuman > 0 { base } else { payments::base((han + more).into(), fu.into(), rules) }
    }

    /// The tiles of the triplets, kongs included, and those of the kongs.
    pub(super) const fn triplets_and_kongs(&self) -> (TileSet, TileSet) {
        (self.sources.triplets, self.sources.kongs)
    }
}

/// Scores a hand of 13 tiles, with all its melds, that wins on `win`.
///
/// Of every reading, and every place of the winning tile in it, the best pays most, then has most han,
/// then most fu. All three forms win, whichever the hand's [`Variant`](crate::Variant) allows.
///
/// ```
/// use suitwise::scoring::{Circumstances, Rules, ScoreError, score};
/// use suitwise::{Hand, Tile};
///
/// let hand: Hand = "123m456p99s77z [789s]".parse()?;
/// let on = |tile| score(&hand, tile, &Circumstances::new(), Rules::DEFAULT);
/// assert_eq!(on(Tile::RED)?.payments().gain(), 1000);
/// assert_eq!(on("9s".parse()?), Err(ScoreError::NoYaku));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn score(
    hand: &Hand,
    win: impl Into<Piece>,
    circumstances: &Circumstances,
    rules: Rules,
) -> Result<Score, ScoreError> {
    score_piece(hand, win.into(), circumstances, rules)
}

fn score_piece(
    hand: &Hand,
    piece: Piece,
    circumstances: &Circumstances,
    rules: Rules,
) -> Result<Score, ScoreError> {
    let (tile, mut held) = (piece.tile(), *hand.concealed());
    hand.add_melded(&mut held);
    let dora_of = |&indicator: &Tile| {
        let dora = indicated_among(circumstances.three_player(), indicator);
        // More norths than there are will be refused.
        held[dora] + u8::from(dora == tile) + u8::from(dora == Tile::NORTH) * circumstances.norths().min(4)
    };
    let dora = [
        circumstances.dora().iter().map(dora_of).sum(),
        circumstances.ura().iter().map(dora_of).sum::<u8>() * u8::from(rules.has(Rule::UraDora)),
        (hand.red_fives() + u8::from(piece.is_red())) * u8::from(rules.has(Rule::RedFives)),
        circumstances.norths(),
    ];
    check::before_the_win(hand, &mut held, circumstances)?;
    check::winning_tile(tile, held[tile], circumstances)?;
    let dora_han = dora[0] + dora[1] + dora[2] + dora[3];

    let (win, mut readings) = (Win::new(hand, tile, circumstances, rules), hand.readings_with(tile));
    let mut reading = readings.next().ok_or(ScoreError::NotWinning(tile))?;
    let mut best = best_place(&win, &reading, dora_han);
    for other in readings {
        core::hint::cold_path();
        let found = best_place(&win, &other, dora_han);
        if found.map(|(worth, ..)| worth) > best.map(|(worth, ..)| worth) {
            (best, reading) = (found, other);
        }
    }

    let (worth, mut yaku, sources) = best.ok_or(ScoreError::NoYaku)?;
    let with_dora = (worth.yakuman == 0) & !yaku.has(Yaku::Renhou);
    for (sort, count) in DORA.into_iter().zip(dora) {
        yaku.add(sort, with_dora & (count > 0));
    }
    let payments = Payments::new(worth.base, worth.yakuman > 0, circumstances);
    let doubles = rules.has(Rule::DoubleYakuman);
    // Each way builds the score in its place: copying bytes that were just stored stalls the processor.
    match circumstances.liable() {
        None => Ok(Score { worth, yaku, dora, doubles, sources, reading, payments }),
        Some(_) => Score { worth, yaku, dora, doubles, sources, reading, payments }.with_liability(
            hand,
            circumstances,
            rules,
        ),
    }
}

/// The place of the winning tile in a reading that is worth most, if any has a yaku.
#[inline(never)]
fn best_place(win: &Win<'_>, reading: &Reading, dora: u8) -> Option<(Worth, YakuSet, FuSources)> {
    let Win { circumstances, rules, .. } = *win;
    let renhou = rules.has(Rule::Renhou) && circumstances.has(Flag::FirstDraw) && !circumstances.self_draw();
    let mut best: Option<(Worth, YakuSet, FuSources)> = None;
    win.places(reading, |yaku, sources| {
        let mut found = Worth::of(yaku, &sources, dora, rules);
        if renhou {
            // It stands alone, without other yaku or dora.
            let alone = Worth::of(YakuSet::only(Yaku::Renhou), &sources, 0, rules);
            found = alone.into_iter().chain(found).max_by_key(|&(worth, _)| worth);
        }
        if let Some((worth, yaku)) = found
            && best.as_ref().is_none_or(|best| worth > best.0)
        {
            best = Some((worth, yaku, sources));
        }
    });
    best
}
