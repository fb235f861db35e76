//! Logs on disk: the only part of [`logs`](super) that touches files.

use super::Log;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{fs, vec};

/// What lies beside logs in a folder: tables of results, notes, pages, and drafts of files that are being written.
const NOT_LOGS: [&str; 10] = ["csv", "tsv", "md", "html", "htm", "png", "part", "ini", "db", "swr"];

/// All that a reader gives, or one byte more than [`Log::MOST_BYTES`], which [`Log::read`] then refuses.
pub fn bytes_of(reader: impl Read) -> io::Result<Vec<u8>> {
    // Room for most games, so that one read is enough.
    let mut bytes = Vec::with_capacity(1 << 17);
    reader.take(Log::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The files in a folder and its subfolders that may be logs, in the order of their names, with `9` before `10`.
/// Anything but a folder gives itself.
///
/// Hidden files, tables, pages and links to folders are left out. A folder that cannot be listed is given as if it
/// were a file, so that reading it says why.
pub fn within(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut open: Vec<vec::IntoIter<(PathBuf, bool)>> =
        vec![vec![(path.to_owned(), path.is_dir())].into_iter()];
    std::iter::from_fn(move || {
        loop {
            match open.last_mut()?.next() {
                None => drop(open.pop()),
                Some((file, false)) => return Some(file),
                Some((folder, true)) => match entries(&folder) {
                    Ok(entries) => open.push(entries.into_iter()),
                    Err(_) => return Some(folder),
                },
            }
        }
    })
}

/// Each with whether it is a folder.
fn entries(folder: &Path) -> io::Result<Vec<(PathBuf, bool)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, kind) = (entry.path(), entry.file_type()?);
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_other =
            path.extension().is_some_and(|end| NOT_LOGS.iter().any(|other| end.eq_ignore_ascii_case(other)));
        // A pipe or a device would never end, and a dangling link should be reported.
        let is_file = kind.is_file()
            || kind.is_symlink() && fs::metadata(&path).map_or(true, |target| target.is_file());
        if !is_hidden && (kind.is_dir() || is_file && !is_other) {
            entries.push((path, kind.is_dir()));
        }
    }
    entries.sort_unstable_by(|(a, _), (b, _)| runs(a).cmp(runs(b)).then_with(|| a.cmp(b)));
    Ok(entries)
}

/// A file's name as runs of digits and of other bytes. Of two numbers the shorter sorts first.
fn runs(path: &Path) -> impl Iterator<Item = (usize, &[u8])> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run))
}
