//! The small network that says how a round will end for a hand. `examples/fit_expert` writes `network.bin`.
#![allow(missing_docs, reason = "public only for the fitting program")]

use super::link::Link;

/// The units of each layer: room for the inputs, two hidden layers, and the three sums behind a [`Forecast`].
pub const INPUTS: usize = 560;
pub const WIDE: usize = 64;
pub const NARROW: usize = 24;
pub const OUTPUTS: usize = 3;

/// Inputs and stored weights are 16-bit multiples of this.
const UNIT: f32 = 1.0 / 2048.0;

/// The inputs that are not zero, with their numbers. An input's number is its place in the order of writing, so
/// whoever writes some must write as many for every hand.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    list: Vec<(u16, i16)>,
    pub(super) written: usize,
}

impl Inputs {
    pub(super) fn new() -> Self {
        Self { list: Vec::with_capacity(128), written: 0 }
    }

    /// Each should be of the order of one.
    #[inline]
    pub(super) fn write<const N: usize>(&mut self, values: [f32; N]) {
        for (place, value) in values.into_iter().enumerate().filter(|&(_, value)| value != 0.0) {
            self.list.push(((self.written + place) as u16, (value / UNIT) as i16));
        }
        self.written += N;
    }

    /// `size` inputs, which count how often each of them is named. A greater number names the last.
    #[inline]
    pub(super) fn count(&mut self, size: usize, named: impl IntoIterator<Item = usize>) {
        let number = |place: usize| (self.written + place.min(size - 1)) as u16;
        self.list.extend(named.into_iter().map(|place| (number(place), (1.0 / UNIT) as i16)));
        self.written += size;
    }

    /// `size` inputs, of which the first `count` are 1: a rare count then weighs much as its neighbour does.
    #[inline]
    pub(super) fn steps(&mut self, size: usize, count: usize) {
        self.count(size, 0..count.min(size));
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        debug_assert!(self.written <= INPUTS);
        self.list.iter().map(|&(number, value)| (number.into(), f32::from(value) * UNIT))
    }
}

/// How a round will end for a hand, if its discard does not deal in. Points are in thousands.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub win: f32,
    /// What a win is paid, without honba and sticks.
    pub points: f32,
    /// All else: later deal-ins and riichi sticks, the others' self-draws, and the payments for being ready.
    pub rest: f32,
}

/// The weights of the three layers, one after the other. Each has a row for each of its inputs.
#[derive(Clone, Debug)]
pub struct Network(pub Vec<f32>);

/// Every unit's value for one hand.
#[derive(Debug)]
pub struct Pass {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub forecast: Forecast,
}

impl Network {
    /// Where each layer's weights begin, and where they all end.
    pub const STARTS: [usize; 4] =
        [0, INPUTS * WIDE, (INPUTS + NARROW) * WIDE, (INPUTS + NARROW) * WIDE + NARROW * OUTPUTS];

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * UNIT).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes()).collect()
    }

    #[inline]
    pub fn run(&self, inputs: &Inputs) -> Pass {
        let wide = activation(self.sums(0, inputs.iter()));
        let narrow = activation(self.sums(1, wide.into_iter().enumerate()));
        let [win, points, rest] = self.sums(2, narrow.into_iter().enumerate());
        let forecast =
            Forecast { win: Link::Logistic.apply(win), points: Link::Exponential.apply(points), rest };
        Pass { wide, narrow, forecast }
    }

    /// Whole rows are added in a fixed order, so vector code of any width gives the same bits.
    #[inline]
    fn sums<const N: usize>(&self, layer: usize, inputs: impl Iterator<Item = (usize, f32)>) -> [f32; N] {
        let (rows, mut sums) = (self.0[Self::STARTS[layer]..].as_chunks::<N>().0, [0.0; N]);
        for (number, input) in inputs {
            let row = &rows[number];
            for unit in 0..N {
                sums[unit] += input * row[unit];
            }
        }
        sums
    }
}

/// Zero below -1, the sum itself above 1, and a parabola between: a kink would blur the small differences between
/// like hands. The first unit is always 1, and so carries the next layer's biases.
#[inline]
fn activation<const N: usize>(sums: [f32; N]) -> [f32; N] {
    let mut units = sums.map(|sum| {
        let rise = (sum + 1.0).max(0.0);
        if sum > 1.0 { sum } else { 0.25 * rise * rise }
    });
    units[0] = 1.0;
    units
}
