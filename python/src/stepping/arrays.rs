//! Fresh NumPy arrays with a row for each game, filled on any number of threads.

use crate::threads::Threads;
use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

/// The games that a thread takes at a time.
const SHARE: usize = 64;

/// The arrays of a batch of observations. Each is flat.
pub type Arrays<'py> = Vec<Bound<'py, PyArray1<i8>>>;

/// Where one game's observation goes.
pub struct Row<'a, 'b> {
    /// The game's place in the whole batch.
    pub place: usize,
    pub arrays: &'a mut [&'b mut [i8]],
    /// Its row in `arrays`. Every cell of it must be written.
    pub index: usize,
}

/// Calls `write` for each game without the GIL, and collects what it returns. It gets that game and those
/// that the same thread takes next, so that it can start loading them.
pub fn fill<'py, G: Send, R: Copy + Default + Send>(
    py: Python<'py>,
    widths: &[usize],
    games: &mut [G],
    threads: &Threads,
    write: impl Fn(&mut [G], Row<'_, '_>) -> R + Sync,
) -> PyResult<(Arrays<'py>, Vec<R>)> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let (empty, dtype) = (EMPTY.import(py, "numpy", "empty")?, numpy::dtype::<i8>(py));
    let arrays = widths.iter().map(|width| Ok(empty.call1((games.len() * width, &dtype))?.cast_into()?));
    let arrays: Arrays<'py> = arrays.collect::<PyResult<_>>()?;
    let mut writable: Vec<_> = arrays.iter().map(|array| array.readwrite()).collect();
    let mut parts: Vec<_> = (writable.iter_mut().zip(widths))
        .map(|(array, width)| {
            array.as_slice_mut().expect("a new array is contiguous").chunks_mut(SHARE * width)
        })
        .collect();

    let mut reports = vec![R::default(); games.len()];
    let mut shares: Vec<(_, Vec<&mut [i8]>)> = (games.chunks_mut(SHARE).zip(reports.chunks_mut(SHARE)))
        .map(|share| (share, parts.iter_mut().filter_map(Iterator::next).collect()))
        .collect();
    py.detach(|| {
        threads.each(&mut shares, |share, ((games, reports), arrays)| {
            for (index, report) in reports.iter_mut().enumerate() {
                *report = write(&mut games[index..], Row { place: share * SHARE + index, arrays, index });
            }
        });
    });
    drop(writable);
    Ok((arrays, reports))
}
