//! What each finish pays.
//!
//! A complete hand is scored once for all its winning tiles and red fives. Its dora, and the indicators that
//! would give it ura dora, are sums over its four parts.

use super::error::ChancesError;
use super::numbering::Numbering;
use super::parts::{Concealed, Copies};
use super::reach::{Finish, Reach};
use super::setting::Setting;
use super::sort::{RED_FIVE, Sort};
use super::ura::{Odds, TOP_HAN, Ura};
use crate::hand::Hand;
use crate::scoring::{self, Grade, Rule, Rules, SelfDraws};
use crate::tile::Tile;
use crate::tile_set::TileSet;
use alloc::vec::Vec;

/// The finishes that are paid between two calls of `stop`.
const STRETCH: usize = 1 << 13;
/// More fu pay no more, with as many han as a hand with those fu has.
const TOP_FU: u8 = 110;

/// What a part adds to a complete hand.
#[derive(Clone, Copy, Debug, Default)]
struct Share {
    /// The copies of the first eight ranks, a byte each.
    ranks: u64,
    nines: u8,
    /// The han of its dora and red fives.
    bonus: u8,
    /// The number of the part with every five plain; 0 until the share is worked out.
    plain: u16,
    /// As [`Ura::number`] takes them.
    hits: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Complete {
    /// Its number among the plain hands; 0 until it is met.
    plain: u32,
    ura: u32,
    bonus: u8,
}

/// Payments by fu and then han, padded so that any han can be followed by a whole [`Odds`].
type Tariff = [[f32; 32]; TOP_FU as usize / 5 + 1];

#[derive(Clone, Debug, Default)]
pub(super) struct Payouts {
    /// By finish; 0 without a yaku. The same follows for each number of further norths that may come.
    pub(super) pays: Vec<f32>,
    shares: Vec<Share>,
    plain_parts: Numbering,
    completes: Vec<Complete>,
    plain_hands: Numbering,
    /// A plain hand's grades end here, and begin where those of the one before end.
    grade_ends: Vec<u32>,
    grades: Vec<(TileSet, Grade)>,
    ura: Ura,
    tariff: Tariff,
    /// The rules, whether the dealer wins and whether three play, that the tariff is for.
    tariff_for: Option<(Rules, bool, bool)>,
}

/// The facts of one search that every part's share depends on.
struct Shared<'a> {
    setting: &'a Setting,
    /// By kind, the copies in the melds, and those that the concealed tiles and the wall have between them.
    melded: [u8; Tile::ORDINARY],
    pool: [u8; Tile::ORDINARY],
    /// The han of the melds' red fives, and of the extracted norths, which count as melded.
    laid_han: u8,
}

impl<'a> Shared<'a> {
    fn new(setting: &'a Setting, norths: u8) -> Self {
        let mut table = Self { setting, melded: [0; _], pool: [0; _], laid_han: norths };
        table.melded[Tile::NORTH.index()] = norths;
        for piece in setting.hand.melds().iter().flat_map(|meld| meld.pieces()) {
            table.melded[piece.tile().index()] += 1;
            table.laid_han += u8::from(piece.is_red() && setting.rules.has(Rule::RedFives));
        }
        for sort in Sort::all() {
            table.pool[sort.tile().index()] += setting.held[sort.index()] + setting.unseen[sort.index()];
        }
        table
    }

    fn share(&self, copies: Copies, plain: u16) -> Share {
        let (first, kinds) = (9 * copies.suit(), copies.plain());
        let worth = |indicator: Tile| {
            let dora = scoring::indicated_among(self.setting.circumstances.three_player(), indicator).index();
            kinds.at(dora - first) + self.melded[dora]
        };
        let dora = self.setting.dora.iter().filter(|indicator| indicator.index() / 9 == copies.suit());
        let hits = (first..Tile::ORDINARY.min(first + 9)).map(|indicator| {
            let left = self.pool[indicator] - kinds.at(indicator - first);
            (u64::from(left) << (8 * worth(Tile(indicator as u8))) >> 8) as u32
        });
        Share {
            ranks: (0..8).map(|rank| u64::from(kinds.at(rank)) << (8 * rank)).sum(),
            nines: kinds.at(8),
            bonus: copies.at(RED_FIVE) + dora.map(|&indicator| worth(indicator)).sum::<u8>(),
            plain,
            hits: hits.sum(),
        }
    }
}

impl Payouts {
    pub(super) fn work_out(
        &mut self,
        setting: &Setting,
        reach: &Reach,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), ChancesError> {
        self.pays.clear();
        for further in 0..=setting.coming_norths {
            self.add_pays(&Shared::new(setting, setting.circumstances.norths() + further), reach, stop)?;
        }
        Ok(())
    }

    /// What a finish pays on average, given [`Setting::norths_by`] its turn.
    pub(super) fn mean_pay(&self, finish: usize, reach: &Reach, norths: &[f32; 5]) -> f32 {
        self.pays[finish..]
            .iter()
            .step_by(reach.finishes.len())
            .zip(norths)
            .map(|(pay, chance)| pay * chance)
            .sum()
    }

    fn add_pays(
        &mut self,
        table: &Shared,
        reach: &Reach,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), ChancesError> {
        self.start(table.setting, reach);
        for (index, &Finish { draw, sort, .. }) in reach.finishes.iter().enumerate() {
            if index % STRETCH == STRETCH - 1 && stop() {
                return Err(ChancesError::Stopped);
            }
            if self.completes[draw.full()].plain == 0 {
                let hand = Concealed(reach.completed().key(draw.full()));
                self.completes[draw.full()] = self.meet(hand, table, reach);
            }
            self.pays.push(self.pay(self.completes[draw.full()], sort.tile()));
        }
        Ok(())
    }

    fn start(&mut self, setting: &Setting, reach: &Reach) {
        self.shares.clear();
        self.shares.resize(reach.parts.end(), Share::default());
        self.completes.clear();
        self.completes.resize(reach.completed().end(), Complete::default());
        self.plain_parts.clear();
        self.plain_hands.clear();
        self.grades.clear();
        self.grade_ends.clear();
        self.grade_ends.push(0);
        let tiles = (setting.wall() + usize::from(setting.hand.must_discard())).saturating_sub(1);
        self.ura.start(tiles, setting.ura_indicators());

        let tariff_for =
            Some((setting.rules, setting.circumstances.dealer(), setting.circumstances.three_player()));
        if core::mem::replace(&mut self.tariff_for, tariff_for) != tariff_for {
            for (fu, row) in (0..).step_by(5).zip(&mut self.tariff) {
                let pay = |han| scoring::pay(han as u32, fu, &setting.circumstances, setting.rules);
                *row = core::array::from_fn(|han| pay(han).map_or(0.0, |paid| paid.gain() as f32));
            }
        }
    }

    #[inline]
    fn meet(&mut self, hand: Concealed, table: &Shared, reach: &Reach) -> Complete {
        let (mut plain, mut hits, mut bonus) = (0, 0, table.laid_han);
        for suit in 0..4 {
            let share = &mut self.shares[hand.part(suit)];
            if share.plain == 0 {
                let copies = reach.parts.copies(hand.part(suit));
                *share = table.share(copies, self.plain_parts.number(copies.plain().0) as u16);
            }
            plain = plain << 16 | u64::from(share.plain);
            hits += share.hits;
            bonus += share.bonus;
        }
        let plain = self.plain_hands.number(plain);
        if plain as usize == self.grade_ends.len() {
            self.grade(hand, table.setting);
        }
        Complete { plain, ura: self.ura.number(hits), bonus }
    }

    #[inline(never)]
    fn grade(&mut self, hand: Concealed, setting: &Setting) {
        let mut counts = [0; 36];
        for (suit, counts) in counts.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let share = &self.shares[hand.part(suit)];
            counts[..8].copy_from_slice(&share.ranks.to_le_bytes());
            counts[8] = share.nines;
        }
        let size = (setting.hand.size() / 3 * 3 + 2) as u8;
        let complete = Hand::of_legal_counts(counts.first_chunk().expect("there are more"), size, [0; 3]);
        SelfDraws { melded: &setting.hand, circumstances: &setting.circumstances, rules: setting.rules }
            .grade(&complete, |tiles, grade| self.grades.push((tiles, grade)));
        self.grade_ends.push(self.grades.len() as u32);
    }

    #[inline]
    fn pay(&self, Complete { plain, ura, bonus }: Complete, tile: Tile) -> f32 {
        let [start, end] = [plain - 1, plain].map(|plain| self.grade_ends[plain as usize] as usize);
        let rank = |&(tiles, Grade { yakuman, han, fu }): &(TileSet, Grade)| {
            u32::from_be_bytes([0, yakuman, han, fu]) * u32::from(tiles.contains(tile))
        };
        let [_, yakuman, han, fu] = self.grades[start..end].iter().map(rank).fold(0, u32::max).to_be_bytes();
        if han == 0 {
            // A yakuman pays four times a mangan, which five han pay.
            return f32::from(yakuman) * 4.0 * self.tariff[30 / 5][5];
        }
        let payments = &self.tariff[usize::from(fu.min(TOP_FU) / 5)][TOP_HAN.min((han + bonus).into())..];
        mean(self.ura.odds(ura), payments.first_chunk().expect("the row is padded"))
    }
}

/// Summed in four lanes, so that the compiler can use vectors without changing the order.
#[inline]
fn mean(odds: &Odds, payments: &Odds) -> f32 {
    let mut sums = [0.0; 4];
    for (odds, payments) in odds.as_chunks::<4>().0.iter().zip(payments.as_chunks::<4>().0) {
        sums = core::array::from_fn(|lane| sums[lane] + odds[lane] * payments[lane]);
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}
