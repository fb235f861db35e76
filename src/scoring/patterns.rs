//! Finds the yaku of each reading, for each place of the winning tile.
//!
//! Triplets and runs are bit sets of their lowest tiles, so that most yaku are one mask and one comparison.

use super::circumstances::{Circumstances, Flag};
use super::fu::{FuSources, WaitShape};
use super::rules::{Rule, Rules};
use super::yaku::{Yaku, YakuSet};
use crate::hand::{Hand, Reading};
use crate::meld::{MeldKind, Set};
use crate::tile::Tile;
use crate::tile_set::TileSet;
use crate::variant::Form;

/// Times a set of ranks, this gives those ranks in all three suits.
const SUITS: u64 = 1 | 1 << 9 | 1 << 18;
const RANKS: u64 = 0x1ff;
const WINDS: u64 = 0b1111 << Tile::EAST.0;
const DRAGONS: u64 = 0b111 << Tile::WHITE.0;
const HONOURS: u64 = WINDS | DRAGONS;
const ORPHANS: u64 = TileSet::ORPHANS.0;
/// The runs `123` and `789`.
const OUTSIDE_RUNS: u64 = 0b100_0001 * SUITS;
/// `23468s` and the green dragon.
const GREEN: u64 = 0b1010_1110 << 18 | bit(Tile::GREEN);
/// Copies of each rank in the hand that waits on all nine.
const NINE_GATES: [u8; 9] = [3, 1, 1, 1, 1, 1, 1, 1, 3];

#[inline]
const fn bit(tile: Tile) -> u64 {
    1 << tile.0
}

#[inline]
const fn within(tiles: u64, allowed: u64) -> bool {
    tiles & !allowed == 0
}

#[inline]
const fn in_three_suits(tiles: u64) -> bool {
    tiles & tiles >> 9 & tiles >> 18 & RANKS != 0
}

/// Whether there are exactly three tiles, and whether there are four, of at most four.
#[inline]
const fn three_or_four(tiles: u64) -> (bool, bool) {
    const fn less_one(tiles: u64) -> u64 {
        tiles & tiles.wrapping_sub(1)
    }
    let less_two = less_one(less_one(tiles));
    let four = less_one(less_two) != 0;
    ((less_two != 0) & !four, four)
}

#[derive(Clone, Copy, Default)]
struct Sets {
    runs: u64,
    /// The runs that still lack an equal one.
    odd_runs: u64,
    equal_runs: u8,
    triplets: u64,
}

impl Sets {
    #[inline]
    fn add(&mut self, set: Set) {
        let (Set::Run(first) | Set::Triplet(first)) = set;
        let run = u64::from(matches!(set, Set::Run(_))) << first.0;
        let triplet = bit(first) ^ run;
        self.equal_runs += u8::from(self.odd_runs & run != 0);
        self.odd_runs ^= run;
        self.runs |= run;
        self.triplets |= triplet;
    }
}

/// What all the readings of a win share.
pub(super) struct Win<'a> {
    /// Without the winning tile.
    hand: &'a Hand,
    tile: Tile,
    pub(super) circumstances: &'a Circumstances,
    pub(super) rules: Rules,
    open: bool,
    melded: Sets,
    kongs: u64,
    concealed_kongs: u64,
}

impl<'a> Win<'a> {
    #[inline]
    pub(super) fn new(hand: &'a Hand, tile: Tile, circumstances: &'a Circumstances, rules: Rules) -> Self {
        let (mut melded, mut kongs, mut concealed_kongs) = (Sets::default(), 0, 0);
        let mut open = false;
        for meld in hand.melds() {
            open |= meld.kind() != MeldKind::ConcealedKong;
            let (Set::Run(first) | Set::Triplet(first)) = meld.set();
            melded.add(meld.set());
            kongs |= u64::from(meld.is_kong()) << first.0;
            concealed_kongs |= u64::from(meld.kind() == MeldKind::ConcealedKong) << first.0;
        }
        Self { hand, tile, circumstances, rules, open, melded, kongs, concealed_kongs }
    }

    /// Calls `each` for every place that the winning tile can have in the reading.
    #[inline(always)]
    pub(super) fn places(&self, reading: &Reading, mut each: impl FnMut(YakuSet, FuSources)) {
        let (win, pairs, self_draw) = (bit(self.tile), reading.pairs().0, self.circumstances.self_draw());
        let (mut own, mut all) = (Sets::default(), self.melded);
        for &set in reading.sets() {
            own.add(set);
            all.add(set);
        }
        let mut yaku = self.of_circumstances();
        let mut kinds = pairs | all.triplets | all.runs | all.runs << 1 | all.runs << 2;
        match reading.form() {
            Form::Standard => self.add_of_sets(&mut yaku, &all, pairs, kinds),
            Form::SevenPairs => yaku.add(Yaku::Chiitoitsu, true),
            Form::ThirteenOrphans => {
                kinds = ORPHANS;
                self.add_doubling(&mut yaku, Yaku::Kokushi, Yaku::Kokushi13, pairs == win);
            }
        }
        self.add_of_kinds(&mut yaku, kinds);

        // Each bit is one of `WaitShape::ALL`.
        let (low, high) = (own.runs & win, own.runs & win >> 2);
        let (low_edge, high_edge) = (SUITS << 6, SUITS);
        let mut places = u8::from(low & !low_edge | high & !high_edge != 0) << WaitShape::TwoSided as u8
            | u8::from(own.runs & win >> 1 != 0) << WaitShape::Middle as u8
            | u8::from(low & low_edge | high & high_edge != 0) << WaitShape::Edge as u8
            | u8::from(own.triplets & win != 0) << WaitShape::Triplet as u8
            | u8::from(pairs & win != 0) << WaitShape::Pair as u8;
        places |= u8::from(places == 0) << WaitShape::Orphan as u8;

        let pair = Tile(pairs.trailing_zeros() as u8);
        while let Some(&wait) = WaitShape::ALL.get(places.trailing_zeros() as usize) {
            places &= places - 1;
            let claimed = if (wait == WaitShape::Triplet) & !self_draw { win } else { 0 };
            let concealed = own.triplets & !claimed | self.concealed_kongs;
            let fu = FuSources {
                triplets: TileSet(all.triplets),
                concealed: TileSet(concealed),
                kongs: TileSet(self.kongs),
                pair,
                pair_fu: self.pair_fu(pair),
                wait,
                seven_pairs: reading.form() == Form::SevenPairs,
                open: self.open,
                self_draw,
            };
            let (mut yaku, (three, four)) = (yaku, three_or_four(concealed));
            yaku.add(Yaku::Pinfu, fu.is_plain() & !self.open);
            yaku.add(Yaku::Sanankou, three);
            if four {
                self.add_doubling(&mut yaku, Yaku::Suuankou, Yaku::SuuankouTanki, wait == WaitShape::Pair);
            }
            each(yaku, fu);
        }
    }

    #[inline]
    fn pair_fu(&self, pair: Tile) -> u8 {
        let reasons = u8::from(pair >= Tile::WHITE)
            + u8::from(pair == self.circumstances.seat().tile())
            + u8::from(pair == self.circumstances.round().tile());
        2 * reasons.min(1 + u8::from(self.rules.has(Rule::DoubleWind4Fu)))
    }

    fn add_doubling(&self, yaku: &mut YakuSet, plain: Yaku, double: Yaku, right_wait: bool) {
        let right_wait = right_wait || (yaku.has(Yaku::Tenhou) && self.rules.has(Rule::DealtAnyWait));
        yaku.add(if right_wait && self.rules.has(Rule::DoubleYakuman) { double } else { plain }, true);
    }

    #[inline]
    fn of_circumstances(&self) -> YakuSet {
        let (has, drawn) = (|flag| self.circumstances.has(flag), self.circumstances.self_draw());
        let mut yaku = YakuSet::default();
        yaku.add(Yaku::Riichi, has(Flag::Riichi) & !has(Flag::DoubleRiichi));
        yaku.add(Yaku::DoubleRiichi, has(Flag::DoubleRiichi));
        yaku.add(Yaku::Ippatsu, has(Flag::Ippatsu));
        yaku.add(Yaku::MenzenTsumo, drawn & !self.open);
        if has(Flag::LastTile) | has(Flag::Rinshan) | has(Flag::Chankan) {
            yaku.add(if drawn { Yaku::Haitei } else { Yaku::Houtei }, has(Flag::LastTile));
            yaku.add(Yaku::Rinshan, has(Flag::Rinshan));
            yaku.add(Yaku::Chankan, has(Flag::Chankan));
        }
        if has(Flag::FirstDraw) & drawn {
            yaku.add(if self.circumstances.dealer() { Yaku::Tenhou } else { Yaku::Chiihou }, true);
        }
        yaku
    }

    /// The yaku that ask only which kinds of tile the hand has.
    #[inline]
    fn add_of_kinds(&self, yaku: &mut YakuSet, kinds: u64) {
        let allowed = !self.open | self.rules.has(Rule::OpenTanyao);
        yaku.add(Yaku::Tanyao, within(kinds, !ORPHANS) & allowed);
        // Rare yaku stand behind a test that seldom holds, which costs less than asking for each.
        if within(kinds, ORPHANS) {
            yaku.add(Yaku::Honroutou, true);
            yaku.add(Yaku::Tsuuiisou, within(kinds, HONOURS));
            yaku.add(Yaku::Chinroutou, within(kinds, !HONOURS));
        }
        let (numbers, honours) = (kinds & !HONOURS, kinds & HONOURS != 0);
        if !(within(numbers, RANKS) | within(numbers, RANKS << 9) | within(numbers, RANKS << 18)) {
            return;
        }
        yaku.add(Yaku::Ryuuiisou, within(kinds, GREEN));
        yaku.add(Yaku::Honitsu, honours);
        yaku.add(Yaku::Chinitsu, !honours);
        if !honours & self.hand.melds().is_empty() {
            let first = self.tile.index() / 9 * 9;
            let held = &self.hand.counts()[first..first + 9];
            let copies = |rank: usize| held[rank] + u8::from(first + rank == self.tile.index());
            if (0..9).all(|rank| copies(rank) >= NINE_GATES[rank]) {
                self.add_doubling(yaku, Yaku::Chuuren, Yaku::JunseiChuuren, held == NINE_GATES);
            }
        }
    }

    /// The yaku of four sets and a pair that do not depend on the wait.
    #[inline]
    fn add_of_sets(&self, yaku: &mut YakuSet, sets: &Sets, pair: u64, kinds: u64) {
        let Sets { runs, triplets, equal_runs, .. } = *sets;
        yaku.add(Yaku::Iipeikou, !self.open & (equal_runs == 1));
        yaku.add(Yaku::Ryanpeikou, !self.open & (equal_runs == 2));
        yaku.add(Yaku::Ittsu, runs & runs >> 3 & runs >> 6 & SUITS != 0);
        yaku.add(Yaku::Sanshoku, in_three_suits(runs));
        yaku.add(Yaku::SanshokuDoukou, in_three_suits(triplets));
        yaku.add(Yaku::Toitoi, runs == 0);

        if (runs != 0) & within(runs, OUTSIDE_RUNS) & within(triplets | pair, ORPHANS) {
            yaku.add(if kinds & HONOURS != 0 { Yaku::Chanta } else { Yaku::Junchan }, true);
        }
        if self.kongs != 0 {
            let (three, four) = three_or_four(self.kongs);
            yaku.add(Yaku::Sankantsu, three);
            yaku.add(Yaku::Suukantsu, four);
        }

        yaku.add(Yaku::SeatWind, triplets & bit(self.circumstances.seat().tile()) != 0);
        yaku.add(Yaku::RoundWind, triplets & bit(self.circumstances.round().tile()) != 0);
        yaku.add(Yaku::Haku, triplets & bit(Tile::WHITE) != 0);
        yaku.add(Yaku::Hatsu, triplets & bit(Tile::GREEN) != 0);
        yaku.add(Yaku::Chun, triplets & bit(Tile::RED) != 0);
        if within(DRAGONS, kinds) {
            yaku.add(if pair & DRAGONS != 0 { Yaku::Shousangen } else { Yaku::Daisangen }, true);
        }
        if within(WINDS, kinds) {
            yaku.add(if pair & WINDS != 0 { Yaku::Shousuushii } else { Yaku::Daisuushii }, true);
        }
    }
}
