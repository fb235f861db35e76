//! The envelope of a record: a magic, a version, and frames with a length and a checksum.
//!
//! Each checksum goes on from the one before, so a frame that is lost, repeated or moved is found too.

use super::error::{ReadErrorKind, VERSION};
use crc32fast::Hasher;
use std::io::{self, BufReader, Read, Write};

/// As in PNG, the bytes around the name are those that a transfer as text changes.
const MAGIC: [u8; 8] = *b"\x89SWR\r\n\x1a\n";
const PREAMBLE: usize = MAGIC.len() + size_of::<u16>();
const LENGTH: usize = size_of::<u16>();
const CHECKSUM: usize = size_of::<u32>();

/// The longest body of a frame.
pub(super) const MAX_BODY: usize = 1024;

#[derive(Clone, Debug)]
pub(super) struct FrameWriter<W> {
    pub(super) out: W,
    checksum: Hasher,
    frame: Vec<u8>,
}

impl<W: Write> FrameWriter<W> {
    pub(super) fn new(mut out: W) -> io::Result<Self> {
        let (preamble, mut checksum) = ([&MAGIC[..], &VERSION.to_le_bytes()].concat(), Hasher::new());
        checksum.update(&preamble);
        out.write_all(&preamble)?;
        Ok(Self { out, checksum, frame: Vec::new() })
    }

    /// Writes the frame whose body `fill` appends.
    pub(super) fn write(&mut self, fill: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        self.frame.resize(LENGTH, 0);
        fill(&mut self.frame);
        let length = self.frame.len() - LENGTH;
        assert!(length <= MAX_BODY, "names are limited, and so is the length of a game");
        self.frame[..LENGTH].copy_from_slice(&(length as u16).to_le_bytes());
        self.checksum.update(&self.frame);
        self.frame.extend(self.checksum.clone().finalize().to_le_bytes());
        self.out.write_all(&self.frame)
    }

    pub(super) fn finish(mut self) -> io::Result<W> {
        self.out.flush().map(|()| self.out)
    }
}

#[derive(Debug)]
pub(super) struct FrameReader<R> {
    source: BufReader<R>,
    checksum: Hasher,
    frame: Vec<u8>,
    /// Where the latest frame begins.
    offset: u64,
}

impl<R: Read> FrameReader<R> {
    pub(super) fn new(source: R) -> Result<Self, ReadErrorKind> {
        let (mut source, mut preamble) = (BufReader::with_capacity(1 << 16, source), Vec::new());
        source.by_ref().take(PREAMBLE as u64).read_to_end(&mut preamble)?;
        check_preamble(&preamble, VERSION)?;
        let mut checksum = Hasher::new();
        checksum.update(&preamble);
        Ok(Self { source, checksum, frame: preamble, offset: 0 })
    }

    pub(super) const fn offset(&self) -> u64 {
        self.offset
    }

    /// The next body, once its checksum has been found right.
    pub(super) fn next(&mut self) -> Result<&[u8], ReadErrorKind> {
        self.offset += self.frame.len() as u64;
        self.frame.clear();
        self.read(LENGTH)?;
        let length = usize::from(u16::from_le_bytes([self.frame[0], self.frame[1]]));
        if length > MAX_BODY {
            return Err(ReadErrorKind::Damaged);
        }
        self.read(length + CHECKSUM)?;
        let (covered, stored) = self.frame.split_at(LENGTH + length);
        self.checksum.update(covered);
        if stored != self.checksum.clone().finalize().to_le_bytes() {
            return Err(ReadErrorKind::Damaged);
        }
        Ok(&covered[LENGTH..])
    }

    /// Requires that nothing follows the latest frame.
    pub(super) fn end(&mut self) -> Result<(), ReadErrorKind> {
        self.offset += std::mem::take(&mut self.frame).len() as u64;
        match self.read(1) {
            Ok(()) => Err(ReadErrorKind::Trailing),
            Err(ReadErrorKind::Cut) => Ok(()),
            Err(other) => Err(other),
        }
    }

    fn read(&mut self, bytes: usize) -> Result<(), ReadErrorKind> {
        let start = self.frame.len();
        self.frame.resize(start + bytes, 0);
        self.source.read_exact(&mut self.frame[start..]).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => ReadErrorKind::Cut,
            _ => error.into(),
        })
    }
}

/// Accepts every version from 1 up to `newest`.
fn check_preamble(bytes: &[u8], newest: u16) -> Result<(), ReadErrorKind> {
    let found = match (bytes.strip_prefix(&MAGIC), bytes) {
        (Some(&[low, high]), _) => {
            return match u16::from_le_bytes([low, high]) {
                0 => Err(ReadErrorKind::Damaged),
                known if known <= newest => Ok(()),
                newer => Err(ReadErrorKind::NewerVersion(newer)),
            };
        }
        (_, []) => "it is empty",
        _ if bytes.starts_with(&MAGIC) || MAGIC.starts_with(bytes) => return Err(ReadErrorKind::Cut),
        _ if bytes.windows(3).any(|name| name == &MAGIC[1..4]) => {
            "it was one, but has been saved as text or damaged"
        }
        (
            _,
            [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] | [0xfd, b'7', b'z', ..] | [b'P', b'K', 3, 4, ..],
        ) => "it is compressed, so unpack it first",
        (_, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0xef, 0xbb, 0xbf, ..]) => "it is text",
        _ if bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) => "it is text",
        _ => "it begins with other bytes",
    };
    Err(ReadErrorKind::NotARecord { found })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_release_opens_every_earlier_version() {
        let opens =
            |version: u16, newest| check_preamble(&[&MAGIC[..], &version.to_le_bytes()].concat(), newest);
        assert!((1..=3).all(|version| opens(version, 3).is_ok()));
        assert!(matches!(opens(4, 3), Err(ReadErrorKind::NewerVersion(4))));
        assert!(matches!(opens(0, 3), Err(ReadErrorKind::Damaged)));
    }
}
