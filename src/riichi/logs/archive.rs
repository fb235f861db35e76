//! Zips of logs, and which names in a zip or a folder may be logs.

use super::Log;
use std::io::{self, Read, Seek};
use std::path::Path;

/// What lies beside logs: tables of results, notes, pages, weights, and drafts of files that are being written.
const NOT_LOGS: [&str; 11] =
    ["csv", "tsv", "md", "html", "htm", "png", "part", "ini", "db", "swr", "weights"];

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Whether a file's or a folder's own name marks it as hidden.
pub(super) fn is_hidden(name: &[u8]) -> bool {
    name.starts_with(b".") || name == b"__MACOSX"
}

pub(super) fn may_be_log(file: &Path) -> bool {
    file.extension().is_none_or(|end| !NOT_LOGS.iter().any(|other| end.eq_ignore_ascii_case(other)))
}

/// A name as runs of digits and of other bytes. Of two numbers the shorter sorts first.
pub(super) fn sorting_key(name: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run))
}

/// All that a reader gives, or one byte more than [`Log::MOST_BYTES`], which [`Log::read`] then refuses.
pub fn bytes_of(reader: impl Read) -> io::Result<Vec<u8>> {
    // Room for most games, so that one read is enough.
    let mut bytes = Vec::with_capacity(1 << 17);
    reader.take(Log::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Debug)]
pub(super) struct Zip<R>(zip::ZipArchive<R>);

fn unreadable(error: impl std::fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("the zip cannot be unpacked: {error}"))
}

impl<R: Read + Seek> Zip<R> {
    pub(super) fn open(reader: R) -> io::Result<Self> {
        zip::ZipArchive::new(reader).map(Self).map_err(unreadable)
    }

    /// The place and the name of each file that may be a log, in the order of the names. No name leads out of the zip.
    pub(super) fn logs(&self) -> Vec<(usize, String)> {
        let named = |place: usize| {
            let name = self.0.name_for_index(place)?.replace('\\', "/");
            let parts: Vec<&str> = name.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
            let is_log = !name.ends_with('/') && may_be_log(name.as_ref());
            (is_log && !parts.iter().any(|part| is_hidden(part.as_bytes())))
                .then(|| (place, parts.join("/").replace(':', "_")))
        };
        let mut logs: Vec<(usize, String)> = (0..self.0.len()).filter_map(named).collect();
        logs.sort_by(|(_, a), (_, b)| sorting_key(a.as_bytes()).cmp(sorting_key(b.as_bytes())));
        logs
    }

    pub(super) fn bytes_of(&mut self, place: usize) -> io::Result<Vec<u8>> {
        bytes_of(self.0.by_index(place).map_err(unreadable)?).map_err(unreadable)
    }
}
