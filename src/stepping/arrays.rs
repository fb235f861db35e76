//! Fresh arrays with a row for each game, filled on any number of threads.

use super::host::Host;
use super::threads::Threads;

/// The games that a thread takes at a time.
const SHARE: usize = 64;

/// Where one game's observation goes.
pub struct Row<'a, 'b> {
    /// The game's place in the whole batch.
    pub place: usize,
    pub arrays: &'a mut [&'b mut [i8]],
    /// Its row in `arrays`. Every cell of it must be written.
    pub index: usize,
}

/// Calls `write` for each game, and collects what it returns. It gets that game and those
/// that the same thread takes next, so that it can start loading them.
pub fn fill<H: Host, G: Send, R: Copy + Default + Send>(
    host: &H,
    widths: &[usize],
    games: &mut [G],
    threads: &Threads,
    write: impl Fn(&mut [G], Row<'_, '_>) -> R + Sync,
) -> Result<(H::Arrays, Vec<R>), H::Error> {
    let (count, mut reports) = (games.len(), vec![R::default(); games.len()]);
    let arrays = host.arrays(widths.iter().map(|width| count * width), |arrays| {
        let mut parts: Vec<_> =
            arrays.into_iter().zip(widths).map(|(array, width)| array.chunks_mut(SHARE * width)).collect();
        let mut shares: Vec<(_, Vec<&mut [i8]>)> = (games.chunks_mut(SHARE).zip(reports.chunks_mut(SHARE)))
            .map(|share| (share, parts.iter_mut().filter_map(Iterator::next).collect()))
            .collect();
        threads.each(&mut shares, |share, ((games, reports), arrays)| {
            for (index, report) in reports.iter_mut().enumerate() {
                *report = write(&mut games[index..], Row { place: share * SHARE + index, arrays, index });
            }
        });
    })?;
    Ok((arrays, reports))
}
