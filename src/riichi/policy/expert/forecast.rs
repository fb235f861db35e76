//! From the outputs of the hand's network to how the round ends, and to what that is worth.

use super::ready::Wins;
use super::sizes::BySize;
use super::stakes::Stakes;
use super::threats::Threats;
use crate::neural::{add_to, dot, flag, softmax, softmax_slopes};
use crate::riichi::game::Table;

/// How a round ends for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Tsumo,
    Ron,
    DealIn,
    TheirTsumo,
    TheirRon,
    ReadyAtDraw,
    UnreadyAtDraw,
}

const ENDS: usize = 7;
/// A number for each [`End`].
pub(super) type ByEnd = [f32; ENDS];

// The outputs are the logits of the ends, then a correction of the value, and then the logits of a win's size.
const CORRECTION: usize = ENDS;
const SIZE: usize = ENDS + 1;
/// In thousands of points.
const CORRECTION_UNIT: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Forecast {
    pub(super) ends: ByEnd,
    /// The chance of a win of each size.
    pub(super) wins: BySize,
    /// The expected final result, in thousands.
    pub(super) value: f32,
}

impl Forecast {
    /// `size` is zero unless the seat wins.
    pub(super) fn certain(end: End, size: BySize, value: f32) -> Self {
        Self { ends: std::array::from_fn(|place| flag(place == end as usize)), wins: size, value }
    }

    pub(super) fn win(&self) -> f32 {
        self.ends[End::Tsumo as usize] + self.ends[End::Ron as usize]
    }

    pub(super) fn plus(mut self, factor: f32, other: &Self) -> Self {
        add_to(&mut self.ends, factor, &other.ends);
        add_to(&mut self.wins, factor, &other.wins);
        Self { value: self.value + factor * other.value, ..self }
    }
}

/// What each end is worth after one move, and which can come at all.
#[derive(Clone, Copy, Debug)]
pub(super) struct Payoffs {
    /// The first two are not used: a win's value depends on its size.
    values: ByEnd,
    wins: [BySize; 2],
    /// A ready hand's wins by tsumo and by ron. Where it has any, they stand in for the network's sizes.
    pub(super) exact: [Wins; 2],
    pub(super) possible: ByEnd,
    /// What a thousand points are worth, as [`Stakes`] has it.
    pub(super) scale: f32,
}

impl Payoffs {
    /// The values are rough where they depend on what the others will do. The network's correction makes up for it.
    pub(super) fn new(stakes: &Stakes, threats: &Threats, table: &Table) -> Self {
        let each = |value: &dyn Fn(usize) -> f32| {
            [0, 1, 2].map(|place| if place < threats.threats.len() { value(place) } else { 0.0 })
        };
        let ready = |place: usize| threats.threats[place].ready;
        let time = (table.draws_left() as f32 / table.seats().draws() as f32).sqrt();
        let chances = each(&|place| ready(place) + 1e-3 + 0.3 * time);
        let by_winner =
            |value: &dyn Fn(usize) -> f32| dot(&chances, &each(value)) / chances.iter().sum::<f32>();
        let by_size =
            |values: &[BySize]| by_winner(&|place| dot(&threats.threats[place].size, &values[place]));

        let ready_at_draw = each(&|place| ready(place) + (1.0 - ready(place)) * 0.45 * time);
        let draw = |own: usize| {
            let chance = |bits: usize, place: usize| {
                if bits >> place & 1 == 1 { ready_at_draw[place] } else { 1.0 - ready_at_draw[place] }
            };
            (0..8)
                .map(|bits| {
                    chance(bits, 0) * chance(bits, 1) * chance(bits, 2) * stakes.draws[bits << 1 | own]
                })
                .sum()
        };
        let their_ron = by_winner(&|place| stakes.their_rons[place]);
        Self {
            values: [
                0.0,
                0.0,
                by_size(&stakes.deal_ins),
                by_size(&stakes.their_tsumos),
                their_ron,
                draw(1),
                draw(0),
            ],
            wins: stakes.wins,
            exact: Default::default(),
            possible: [1.0; ENDS],
            scale: stakes.scale,
        }
    }

    pub(super) const fn value(&self, end: End) -> f32 {
        self.values[end as usize]
    }

    pub(super) fn read(&self, outputs: &[f32; 16]) -> Reading {
        let (ends, size) = (softmax(outputs, self.possible), softmax(&outputs[SIZE..], [1.0; _]));
        let (mut values, mut wins) = (self.values, BySize::default());
        for (way, exact) in self.exact.iter().enumerate() {
            let is_exact = exact.copies > 0.0;
            values[way] = if is_exact { exact.value } else { dot(&size, &self.wins[way]) };
            add_to(&mut wins, ends[way], if is_exact { &exact.size } else { &size });
        }
        let plain_value = dot(&ends, &values);
        let value = plain_value + self.correction_unit() * self.scale * outputs[CORRECTION];
        Reading { forecast: Forecast { ends, wins, value }, size, values, plain_value }
    }

    /// Nothing is corrected once the end is certain.
    fn correction_unit(&self) -> f32 {
        CORRECTION_UNIT * flag(self.possible.iter().sum::<f32>() > 1.0)
    }

    /// The slopes in the outputs of a loss with `value_slope` in the value, taken in thousands of points, plus the
    /// cross-entropy against `truth` times `weight`.
    pub(super) fn slopes(
        &self,
        reading: &Reading,
        value_slope: f32,
        truth: &Forecast,
        weight: f32,
    ) -> [f32; 16] {
        let Reading { forecast: Forecast { ends, .. }, size, values, plain_value } = reading;
        let (mut by_end, mut by_size) = (ByEnd::default(), BySize::default());
        add_to(&mut by_end, weight, &softmax_slopes(*ends, truth.ends));
        add_to(
            &mut by_end,
            value_slope / self.scale,
            &std::array::from_fn(|end| ends[end] * (values[end] - plain_value)),
        );
        for way in (0..2).filter(|&way| self.exact[way].copies == 0.0) {
            let changes = std::array::from_fn(|place| size[place] * (self.wins[way][place] - values[way]));
            add_to(&mut by_size, value_slope / self.scale * ends[way], &changes);
            add_to(&mut by_size, weight / 2.0, &softmax_slopes(*size, truth.wins));
        }
        let mut slopes = [0.0; 16];
        slopes[..ENDS].copy_from_slice(&by_end);
        slopes[CORRECTION] = value_slope * self.correction_unit();
        slopes[SIZE..].copy_from_slice(&by_size);
        slopes
    }
}

impl Reading {
    /// The chance of a win times its value.
    pub(super) fn won(&self) -> f32 {
        self.forecast.ends[0] * self.values[0] + self.forecast.ends[1] * self.values[1]
    }
}

/// A forecast with its working.
pub(super) struct Reading {
    pub(super) forecast: Forecast,
    /// The network's chances for the size of a win.
    pub(super) size: BySize,
    values: ByEnd,
    /// The value before the correction.
    plain_value: f32,
}
