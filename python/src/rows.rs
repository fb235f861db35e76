//! Answers an `(N, 34)` array of any integer type and memory order, block by block, without the GIL.

use crate::convert::{Counts, bad_count, invalid};
use crate::question::{BLOCK, Question};
use crate::threads::Threads;
use numpy::ndarray::{ArrayView2, Axis};
use numpy::prelude::*;
use numpy::{Element, PyArray2, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use rayon::prelude::*;
use std::fmt::Display;
use suitwise::batch::Batch;
use suitwise::{Hand, Tile, Variant};

/// A row that has no answer, and the reason.
pub type BadRow = (usize, String);

pub struct Job<'a, Q> {
    pub question: &'a Q,
    pub variant: Variant,
    pub threads: Threads,
    /// Whether bad rows are collected, where otherwise the first one is raised.
    pub keep_going: bool,
}

trait Count: Element + Copy + Display + Sync {
    /// The same number if it is a byte, and otherwise a byte that no kernel takes for a count.
    fn narrow(self) -> u8;

    /// Narrows many, and says whether all were bytes. If not, it leaves nonsense.
    fn narrow_all(numbers: &[Self], counts: &mut [u8]) -> bool;

    /// The numbers themselves, if they are bytes.
    fn as_bytes(_: &[Self]) -> Option<&[u8]> {
        None
    }
}

impl Count for u8 {
    fn narrow(self) -> u8 {
        self
    }

    fn narrow_all(numbers: &[u8], counts: &mut [u8]) -> bool {
        counts.copy_from_slice(numbers);
        true
    }

    fn as_bytes(numbers: &[u8]) -> Option<&[u8]> {
        Some(numbers)
    }
}

/// Starts loading as many numbers two pages on. Memory bounds a batch of `int64`, and this reads it a fifth faster.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn load_ahead<T>(numbers: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..size_of_val(numbers) / 64 {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch is a hint that never faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(numbers.as_ptr().cast::<i8>().wrapping_add(8192 + 64 * line)) }
    }
}

macro_rules! wider {
    ($($type:ty),*) => {$(
        impl Count for $type {
            #[inline]
            fn narrow(self) -> u8 {
                u8::try_from(self).unwrap_or(u8::MAX)
            }

            fn narrow_all(numbers: &[Self], counts: &mut [u8]) -> bool {
                // Without a test for each number, the loop is a few vector instructions.
                let mut bits = 0;
                let mut narrow = |counts: &mut [u8], numbers: &[Self]| {
                    load_ahead(numbers);
                    for (count, &number) in counts.iter_mut().zip(numbers) {
                        (*count, bits) = (number as u8, bits | number);
                    }
                };
                let (counts, last_counts) = counts.as_chunks_mut::<32>();
                let (numbers, last_numbers) = numbers.as_chunks::<32>();
                counts.iter_mut().zip(numbers).for_each(|(counts, numbers)| narrow(counts, numbers));
                narrow(last_counts, last_numbers);
                u8::try_from(bits).is_ok()
            }
        }
    )*};
}

wider!(i8, i16, u16, i32, u32, i64, u64);

/// Fills `cells` with the answers for a two-dimensional array of 34 columns.
pub fn answer<Q: Question>(
    array: &Bound<'_, PyUntypedArray>,
    job: &Job<'_, Q>,
    cells: &mut [Q::Cell],
) -> PyResult<Vec<BadRow>> {
    let dtype = array.dtype();
    if !matches!(dtype.kind(), b'i' | b'u') {
        return Err(PyTypeError::new_err(format!("expected an array of integers, not of {dtype}")));
    }
    // Rust can read neither swapped nor misaligned numbers in place.
    let native = dtype.call_method1("newbyteorder", ("=",))?;
    let array = array.py().import("numpy")?.call_method1("require", (array, native, "A"))?;
    macro_rules! first_that_fits {
        ($($type:ty),*) => {$(
            if let Ok(array) = array.cast::<PyArray2<$type>>() {
                return stretches::<Q, $type>(array.py(), array.try_readonly()?.as_array(), job, cells);
            }
        )*};
    }
    first_that_fits!(u8, i64, i32, i8, i16, u16, u32, u64);
    Err(PyTypeError::new_err(format!("expected integers of at most 64 bits, not {dtype}")))
}

fn stretches<Q: Question, T: Count>(
    py: Python<'_>,
    rows: ArrayView2<'_, T>,
    job: &Job<'_, Q>,
    cells: &mut [Q::Cell],
) -> PyResult<Vec<BadRow>> {
    let (batch, mut bad_rows) = (Batch::new(job.variant), Vec::new());
    for (stretch, cells) in cells.chunks_mut(Q::STRETCH * Q::WIDTH).enumerate() {
        let block = |scratch: &mut Vec<u8>, (number, cells): (usize, &mut [Q::Cell])| {
            let first = stretch * Q::STRETCH + number * BLOCK;
            let rows = rows.slice_axis(Axis(0), (first..first + cells.len() / Q::WIDTH).into());
            let counts = as_counts(rows, scratch);
            match job.question.of_block(batch, counts, cells) {
                true => Vec::new(),
                false => one_by_one(job, first, rows, counts, cells),
            }
        };
        let size = BLOCK * Q::WIDTH;
        py.detach(|| match job.threads.pool() {
            Some(pool) => pool.install(|| {
                bad_rows.par_extend(
                    cells.par_chunks_mut(size).enumerate().map_init(Vec::new, block).flatten_iter(),
                );
            }),
            None => {
                let mut scratch = Vec::new();
                bad_rows
                    .extend(cells.chunks_mut(size).enumerate().flat_map(|rows| block(&mut scratch, rows)));
            }
        });
        if let Some((row, reason)) = bad_rows.first().filter(|_| !job.keep_going) {
            return Err(invalid(format!("row {row}: {reason}")));
        }
        py.check_signals()?;
    }
    Ok(bad_rows)
}

/// Answers the rows of a block singly. `rows` are the `counts` as the caller wrote them, before narrowing.
fn one_by_one<Q: Question, T: Count>(
    job: &Job<'_, Q>,
    first: usize,
    rows: ArrayView2<'_, T>,
    counts: &[Counts],
    cells: &mut [Q::Cell],
) -> Vec<BadRow> {
    let answers = counts.iter().zip(cells.chunks_mut(Q::WIDTH)).enumerate();
    let bad_rows = answers.filter_map(|(row, (counts, cells))| {
        cells.fill(Q::Cell::default());
        let hand = Hand::from_counts(counts).and_then(|hand| hand.with_variant(job.variant));
        let error = hand
            .map_err(Into::into)
            .and_then(|hand| job.question.of_hand(first + row, &hand, cells))
            .err()?;
        let out_of_range = counts.iter().position(|&count| count == u8::MAX);
        Some((
            first + row,
            out_of_range.map_or_else(|| error.to_string(), |tile| bad_count(tile, rows[(row, tile)])),
        ))
    });
    bad_rows.take(if job.keep_going { BLOCK } else { 1 }).collect()
}

/// Contiguous bytes as they are, and anything else by way of `scratch`.
fn as_counts<'a, T: Count>(rows: ArrayView2<'a, T>, scratch: &'a mut Vec<u8>) -> &'a [Counts] {
    let contiguous = rows.to_slice();
    if let Some(bytes) = contiguous.and_then(T::as_bytes) {
        return bytes.as_chunks().0;
    }
    scratch.resize(rows.len(), 0);
    if contiguous.is_some_and(|numbers| T::narrow_all(numbers, scratch)) {
        return scratch.as_chunks().0;
    }
    if rows.stride_of(Axis(0)).abs() < rows.stride_of(Axis(1)).abs() {
        for (tile, column) in rows.columns().into_iter().enumerate() {
            let counts = scratch[tile..].iter_mut().step_by(Tile::ORDINARY);
            counts.zip(column).for_each(|(count, number)| *count = number.narrow());
        }
    } else {
        for (counts, row) in scratch.chunks_exact_mut(Tile::ORDINARY).zip(rows.rows()) {
            counts.iter_mut().zip(row).for_each(|(count, number)| *count = number.narrow());
        }
    }
    scratch.as_chunks().0
}
