//! The inputs of a network that are not zero.

use arrayvec::ArrayVec;

/// No description has more.
const MOST: usize = 160;

/// Each call takes the next few of the network's inputs, whatever it writes to them.
#[derive(Clone, Debug)]
pub(crate) struct Inputs {
    terms: ArrayVec<(u32, f32), MOST>,
    next: usize,
}

/// 1 or 0.
#[inline]
pub(crate) fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// A cell of a grid, from its place and the grid's size along each axis. A place past the end counts as the last.
#[inline]
pub(crate) fn index<const N: usize>(axes: [(usize, usize); N]) -> usize {
    axes.iter().fold(0, |cell, &(place, size)| cell * size + place.min(size - 1))
}

impl Inputs {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self { terms: ArrayVec::new_const(), next: 0 }
    }

    /// An empty list of the inputs that follow these.
    #[inline]
    pub(crate) const fn following(&self) -> Self {
        Self { terms: ArrayVec::new_const(), next: self.next }
    }

    /// How many of the network's inputs are taken.
    pub(crate) const fn taken(&self) -> usize {
        self.next
    }

    #[inline]
    pub(super) fn terms(&self) -> &[(u32, f32)] {
        &self.terms
    }

    #[inline]
    fn push(&mut self, place: usize, value: f32) {
        // Taking a zero back spares a branch that no processor could predict.
        self.terms.push(((self.next + place) as u32, value));
        self.terms.truncate(self.terms.len() - usize::from(value == 0.0));
    }

    #[inline]
    pub(crate) fn numbers<const N: usize>(&mut self, values: [f32; N]) {
        values.into_iter().enumerate().for_each(|(place, value)| self.push(place, value));
        self.next += N;
    }

    /// Sets one cell of a grid: see [`index`].
    #[inline]
    pub(crate) fn one<const N: usize>(&mut self, axes: [(usize, usize); N]) {
        self.push(index(axes), 1.0);
        self.next += axes.iter().map(|&(_, size)| size).product::<usize>();
    }

    /// Adds 1 to each of these places, among `size` inputs.
    #[inline]
    pub(crate) fn each(&mut self, size: usize, places: impl IntoIterator<Item = usize>) {
        for place in places {
            debug_assert!(place < size);
            self.push(place, 1.0);
        }
        self.next += size;
    }

    /// Shares a value between the two nearest of the inputs that stand for 0, 1, and so on, in one row of a grid.
    #[inline]
    pub(crate) fn spread(&mut self, (row, rows): (usize, usize), value: f32, knots: usize) {
        let value = value.clamp(0.0, (knots - 1) as f32);
        let (low, first) = ((value as usize).min(knots - 2), row.min(rows - 1) * knots);
        self.push(first + low, (low + 1) as f32 - value);
        self.push(first + low + 1, value - low as f32);
        self.next += rows * knots;
    }

    /// Lets `write` fill one of several blocks of `size` inputs each, or none if `block` is past the last.
    #[inline]
    pub(crate) fn block(
        &mut self,
        (block, blocks): (usize, usize),
        size: usize,
        write: impl FnOnce(&mut Self),
    ) {
        let first = self.next;
        if block < blocks {
            self.next += block * size;
            write(self);
            assert_eq!(self.next - first - block * size, size);
        }
        self.next = first + blocks * size;
    }
}
