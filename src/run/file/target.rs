//! What a path that is to be written leads to.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Linux's own limit on the links in a path.
const MOST_LINKS: usize = 40;

pub(super) enum Target {
    /// Standard output under any name. It shares its position with all else that is printed.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has other names for it"))]
    StandardOutput(File),
    /// A pipe, a device, or a file that the caller holds open. It is only added to.
    Stream(File),
    /// A file to be made or replaced, at the end of any links.
    File { real: PathBuf, older: Option<Metadata> },
}

impl Target {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let older = match fs::metadata(path) {
            Ok(older) => older,
            // Windows tells nothing of a device such as `NUL`, but opens it.
            Err(error) if error.kind() != ErrorKind::NotFound => return stream(path).map_err(|_| error),
            Err(_) => return Ok(Self::File { real: resolve(path)?, older: None }),
        };
        #[cfg(unix)]
        if let Some(target) = unix::standard_stream(&older) {
            return Ok(target);
        }
        let real = resolve(path);
        let is_descriptor = real.as_deref().is_ok_and(is_descriptor);
        if is_descriptor && fs::symlink_metadata(real.as_deref().unwrap_or(path))?.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is open for reading only"));
        }
        if is_descriptor || !older.is_file() {
            return stream(path);
        }
        // A rename would replace a file that may not be written. Root may write any, and means the mark no less.
        if older.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(path)?;
        Ok(Self::File { real: real?, older: Some(older) })
    }
}

fn stream(path: &Path) -> io::Result<Target> {
    let file = File::options().append(true).open(path)?;
    #[cfg(unix)]
    unix::probe_device(&file)?;
    Ok(Target::Stream(file))
}

/// The absolute name at the end of any links, whether or not a file has it. It stops at an open descriptor.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let names_a_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_a_folder) else {
            return Err(io::Error::new(ErrorKind::IsADirectory, "it names a folder"));
        };
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        path = folder.join(name);
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = folder.join(next),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("it leads through too many links"))
}

fn is_descriptor(real: &Path) -> bool {
    real.parent().is_some_and(|folder| {
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    })
}

/// What tells a file or a pipe from all others, under whichever name.
#[derive(PartialEq, Eq)]
pub enum Identity {
    /// Its name at the end of any links.
    File(PathBuf),
    /// Its device and inode.
    #[cfg(unix)]
    Pipe(u64, u64),
}

impl Identity {
    /// Of what exists or is to be made. A device such as `/dev/null` has none: it may be named twice.
    pub fn of(path: &Path) -> Option<Self> {
        match fs::metadata(path) {
            Ok(found) if found.is_file() => path.canonicalize().ok().map(Self::File),
            #[cfg(unix)]
            Ok(found) => unix::pipe(&found),
            #[cfg(not(unix))]
            Ok(_) => None,
            Err(_) => resolve(path).ok().map(Self::File),
        }
    }
}

#[cfg(unix)]
mod unix {
    use super::{Identity, Target};
    use std::fs::{File, Metadata};
    use std::io::{self, Write};
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    /// Standard output or standard error, if `found` is where it goes.
    pub(super) fn standard_stream(found: &Metadata) -> Option<Target> {
        let same = |stream: BorrowedFd<'_>| {
            let file = File::from(stream.try_clone_to_owned().ok()?);
            let own = file.metadata().ok()?;
            ((own.dev(), own.ino()) == (found.dev(), found.ino())).then_some(file)
        };
        let output = same(io::stdout().as_fd()).map(Target::StandardOutput);
        output.or_else(|| same(io::stderr().as_fd()).map(Target::Stream))
    }

    /// A device that takes nothing refuses even an empty write.
    pub(super) fn probe_device(mut file: &File) -> io::Result<()> {
        if file.metadata()?.file_type().is_char_device() { file.write(&[]).map(drop) } else { Ok(()) }
    }

    pub(super) fn pipe(found: &Metadata) -> Option<Identity> {
        found.file_type().is_fifo().then(|| Identity::Pipe(found.dev(), found.ino()))
    }
}
