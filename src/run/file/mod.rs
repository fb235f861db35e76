//! Files that appear whole or not at all, and streams that are only added to.

mod content;
mod sink;
mod target;

pub use content::Content;
pub use sink::{Rows, Sink};
pub use target::Identity;

use anyhow::{Context, Result, bail};
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use target::Target;
use tempfile::TempPath;

const BUFFER_BYTES: usize = 1 << 16;
/// How much of a file's name its draft repeats, so that the draft's name is not too long.
const NAME_BYTES: usize = 120;

/// A file that takes its name only on [`commit`](Self::commit). Until then an older one stays as it was.
///
/// The draft is `NAME.xxxxxx.part` in the same folder: in plain view, should the program be killed.
/// Dropping this removes it. A pipe, a device or an open stream such as `/dev/stdout` is written in place.
pub struct NewFile {
    writer: BufWriter<File>,
    /// The draft, and the name that it is to take. `None` for a stream.
    draft: Option<(TempPath, PathBuf)>,
    /// As the user gave it.
    path: PathBuf,
    is_standard_output: bool,
    /// The length before the last [`append`](Self::append), and after it.
    appended: Range<u64>,
}

/// A failed write, as the inside of an [`io::Error`] of the same kind.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
struct WriteError {
    path: PathBuf,
    cause: io::Error,
    is_standard_output: bool,
}

/// Whether the error is that of a [`NewFile`] other than standard output.
pub fn is_of_another_file(error: &io::Error) -> bool {
    let inner = error.get_ref().and_then(|inner| inner.downcast_ref::<WriteError>());
    inner.is_some_and(|inner| !inner.is_standard_output)
}

impl NewFile {
    /// Refuses now what could not be written later: a folder, a read-only file, a full device. It also refuses to
    /// replace a file of another kind.
    pub fn create(path: &Path, content: Content) -> Result<Self> {
        Self::try_create(path, content).with_context(|| format!("cannot write {}", path.display()))
    }

    fn try_create(path: &Path, content: Content) -> io::Result<Self> {
        let (file, draft, is_standard_output) = match Target::open(path)? {
            Target::StandardOutput(file) => (file, None, true),
            Target::Stream(file) => (file, None, false),
            Target::File { real, older } => {
                older.iter().try_for_each(|_| content.may_replace(&real))?;
                let (file, draft) = draft_for(&real, older)?;
                (file, Some((draft, real)), false)
            }
        };
        let writer = BufWriter::with_capacity(BUFFER_BYTES, file);
        Ok(Self { writer, draft, path: path.into(), is_standard_output, appended: 0..0 })
    }

    /// Whether it has a name to take, as a stream has not.
    pub(crate) const fn is_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Writes these bytes through at once, so that a failure is known before their games are counted.
    pub(crate) fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.appended = self.appended.end..self.appended.end + bytes.len() as u64;
        self.writer.get_mut().write_all(bytes).map_err(|error| self.name_in(error))
    }

    /// Takes back the last [`append`](Self::append), whether or not it failed. A stream keeps what it was sent.
    pub(crate) fn take_back(&mut self) -> io::Result<()> {
        self.appended.end = self.appended.start;
        let (length, mut file) = (self.appended.end, self.writer.get_ref());
        let cut = || file.set_len(length).and_then(|()| file.seek(io::SeekFrom::Start(length))).map(drop);
        self.is_draft().then(cut).unwrap_or(Ok(())).map_err(|error| self.name_in(error))
    }

    /// Gives the file its name. If only that fails, the draft is kept, and the error says where.
    pub fn commit(mut self) -> Result<()> {
        self.sync()?;
        self.rename()
    }

    /// Keeps what a failed run wrote, and says where: under its name if that is free, and else as the draft.
    pub fn salvage(mut self) -> Result<PathBuf> {
        self.sync()?;
        let path = self.path.clone();
        match self.draft.take_if(|(_, real)| real.exists()) {
            Some((draft, _)) => Ok(keep(draft)),
            None => self.rename().map(|()| path),
        }
    }

    pub(crate) fn sync(&mut self) -> io::Result<()> {
        self.flush()?;
        match self.is_draft().then(|| self.writer.get_ref().sync_all()) {
            // Some network and user-space file systems cannot sync, and that loses nothing.
            Some(Err(error))
                if !matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput) =>
            {
                Err(self.name_in(error))
            }
            _ => Ok(()),
        }
    }

    fn rename(self) -> Result<()> {
        let Some((draft, real)) = self.draft else { return Ok(()) };
        drop(self.writer);
        draft.persist(real).map_err(|failure| {
            let (path, kept) = (self.path.display(), keep(failure.path));
            let text = match kept.exists() {
                true => format!("cannot write {path}, so its content is kept in {}", kept.display()),
                false => format!("cannot write {path}, since its draft {} has gone", kept.display()),
            };
            anyhow::Error::new(failure.error).context(text)
        })
    }

    fn name_in(&self, cause: io::Error) -> io::Error {
        let (path, is_standard_output) = (self.path.clone(), self.is_standard_output);
        io::Error::new(cause.kind(), WriteError { path, cause, is_standard_output })
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.name_in(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.name_in(error))
    }
}

/// Makes a file, whole or not at all, and says whether it is new. One that holds the same bytes is left alone, and
/// any other is never replaced. It does not wait for the disk, which would take longer than playing a game.
pub(crate) fn write_once(path: &Path, bytes: &[u8]) -> Result<bool> {
    let is_there = || fs::read(path).is_ok_and(|older| older == bytes);
    match fs::metadata(path) {
        Ok(older) if !older.is_file() => bail!("cannot write {}: it is no plain file", path.display()),
        Ok(older) if older.len() == bytes.len() as u64 && is_there() => return Ok(false),
        // A power cut may leave a file empty.
        Ok(older) if older.len() > 0 => bail!("cannot write {}: it holds another game", path.display()),
        _ => {}
    }
    // The draft is named by its content, so whoever goes on after a kill takes it over.
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{:06x}.part", crc32fast::hash(bytes) >> 8));
    let _ = fs::remove_file(&draft);
    let written = File::create_new(&draft).and_then(|mut file| file.write_all(bytes));
    match written.and_then(|()| fs::rename(&draft, path)) {
        Ok(()) => Ok(true),
        Err(_) if is_there() => Ok(false),
        Err(error) => {
            let _ = fs::remove_file(&draft);
            Err(error).with_context(|| format!("cannot write {}", path.display()))
        }
    }
}

/// An empty file beside `real`, with the owner and the permissions of the file that it is to replace.
fn draft_for(real: &Path, older: Option<Metadata>) -> io::Result<(File, TempPath)> {
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    let prefix = format!("{}.", &name[..name.floor_char_boundary(NAME_BYTES)]);
    let folder = real.parent().unwrap_or(real);
    let draft = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".part")
        .make_in(folder, |name| File::create_new(name));
    let (file, draft) = draft?.into_parts();
    if let Some(older) = older {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away; others may still keep its group.
            let _ = fchown(&file, Some(older.uid()), Some(older.gid()))
                .or_else(|_| fchown(&file, None, Some(older.gid())));
        }
        file.set_permissions(older.permissions())?;
    }
    Ok((file, draft))
}

fn keep(mut draft: TempPath) -> PathBuf {
    draft.disable_cleanup(true);
    draft.to_path_buf()
}
