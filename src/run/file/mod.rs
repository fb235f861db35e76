//! Files that appear whole or not at all, and streams that are only added to.

mod target;

pub(crate) use target::Identity;

use anyhow::{Context, Result};
use std::fs::{File, Metadata};
use std::io::{self, BufWriter, Write};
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
pub(crate) fn is_of_another_file(error: &io::Error) -> bool {
    let inner = error.get_ref().and_then(|inner| inner.downcast_ref::<WriteError>());
    inner.is_some_and(|inner| !inner.is_standard_output)
}

impl NewFile {
    /// Refuses now what could not be written later: a folder, a read-only file, a full device.
    pub fn create(path: &Path) -> Result<Self> {
        Self::try_create(path).with_context(|| format!("cannot write {}", path.display()))
    }

    fn try_create(path: &Path) -> io::Result<Self> {
        let (file, draft, is_standard_output) = match Target::open(path)? {
            Target::StandardOutput(file) => (file, None, true),
            Target::Stream(file) => (file, None, false),
            Target::File { real, older } => {
                let (file, draft) = draft_for(&real, older)?;
                (file, Some((draft, real)), false)
            }
        };
        let writer = BufWriter::with_capacity(BUFFER_BYTES, file);
        Ok(Self { writer, draft, path: path.into(), is_standard_output })
    }

    /// Whether it has a name to take, as a stream has not.
    pub(crate) const fn is_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Gives the file its name. If only that fails, the draft is kept, and the error says where.
    pub fn commit(mut self) -> Result<()> {
        self.sync()?;
        self.rename()
    }

    /// The same without waiting for the disk, which would take longer than playing the game that a log holds.
    pub(crate) fn commit_quickly(mut self) -> Result<()> {
        self.flush()?;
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

    fn sync(&mut self) -> io::Result<()> {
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
