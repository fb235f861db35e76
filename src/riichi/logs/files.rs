//! Logs on disk: the only part of [`logs`](super) that touches files.

pub use super::archive::bytes_of;

use super::archive::{Zip, is_hidden, may_be_log, sorting_key};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::vec;

type OpenZip = Arc<Mutex<Zip<BufReader<File>>>>;

/// A file that may be a log: on disk, or in a zip there.
#[derive(Clone, Debug)]
pub struct LogFile {
    path: PathBuf,
    /// The zip, and the file's place in it.
    zipped: Option<(OpenZip, usize)>,
}

impl LogFile {
    /// A zip stands in the path as a folder would.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it lies in a zip.
    pub const fn is_zipped(&self) -> bool {
        self.zipped.is_some()
    }

    /// Its content, as [`bytes_of`] gives it.
    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        match &self.zipped {
            Some((zip, place)) => zip.lock().unwrap_or_else(PoisonError::into_inner).bytes_of(*place),
            None => bytes_of(File::open(&self.path)?),
        }
    }
}

impl From<PathBuf> for LogFile {
    fn from(path: PathBuf) -> Self {
        Self { path, zipped: None }
    }
}

/// The files in a folder and its subfolders that may be logs, in the order of their names, with `9` before `10`.
/// A file whose name ends in `.zip` is a folder too, of any size. Any other file gives itself.
///
/// Hidden files, tables, pages and links to folders are left out. A folder or a zip that cannot be listed is given as
/// if it were a file, so that reading it says why.
pub fn within(path: &Path) -> impl Iterator<Item = LogFile> + use<> {
    let mut open: Vec<vec::IntoIter<(LogFile, bool)>> =
        vec![vec![entry(path.to_owned(), path.is_dir())].into_iter()];
    std::iter::from_fn(move || {
        loop {
            match open.last_mut()?.next() {
                None => drop(open.pop()),
                Some((file, false)) => return Some(file),
                Some((folder, true)) => {
                    match if folder.path.is_dir() { entries(&folder.path) } else { zipped(&folder.path) } {
                        Ok(entries) => open.push(entries.into_iter()),
                        Err(_) => return Some(folder),
                    }
                }
            }
        }
    })
}

/// With whether it holds other files.
fn entry(path: PathBuf, is_folder: bool) -> (LogFile, bool) {
    let is_zip = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) && path.is_file();
    (path.into(), is_folder || is_zip)
}

fn entries(folder: &Path) -> io::Result<Vec<(LogFile, bool)>> {
    let mut entries = Vec::new();
    for found in fs::read_dir(folder)? {
        let found = found?;
        let (path, kind) = (found.path(), found.file_type()?);
        // A pipe or a device would never end, and a dangling link should be reported.
        let is_file = kind.is_file()
            || kind.is_symlink() && fs::metadata(&path).map_or(true, |target| target.is_file());
        if !is_hidden(found.file_name().as_encoded_bytes()) && (kind.is_dir() || is_file && may_be_log(&path))
        {
            entries.push(entry(path, kind.is_dir()));
        }
    }
    fn name(file: &LogFile) -> &[u8] {
        file.path.file_name().unwrap_or_default().as_encoded_bytes()
    }
    entries.sort_unstable_by(|(a, _), (b, _)| {
        sorting_key(name(a)).cmp(sorting_key(name(b))).then_with(|| a.path.cmp(&b.path))
    });
    Ok(entries)
}

fn zipped(path: &Path) -> io::Result<Vec<(LogFile, bool)>> {
    let zip = Zip::open(BufReader::new(File::open(path)?))?;
    let (logs, zip) = (zip.logs(), Arc::new(Mutex::new(zip)));
    let file = |(place, name)| (LogFile { path: path.join(name), zipped: Some((zip.clone(), place)) }, false);
    Ok(logs.into_iter().map(file).collect())
}
