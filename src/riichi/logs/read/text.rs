//! From a file's bytes to its text.

use super::ReadError;
use crate::riichi::logs::Log;
use flate2::bufread::MultiGzDecoder;
use std::borrow::Cow;
use std::io::Read;

const GZIP: &[u8] = b"\x1f\x8b";

/// Other ways to pack logs, by their first bytes.
const ARCHIVES: [(&[u8], &str); 4] = [
    (b"BZh", "it is packed with bzip2; unpack it first"),
    (b"\xfd7zXZ", "it is packed with xz; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "it is packed with zstd; unpack it first"),
    (b"7z\xbc\xaf", "it is a 7z archive; unpack it first"),
];

/// A `.mjlog` is gzipped already, so one that was packed for storage has two layers.
pub(super) fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    if bytes.len() > Log::MOST_BYTES {
        return Err(ReadError::Limit("32 MiB in a file"));
    }
    let mut bytes = Cow::Borrowed(bytes);
    for _ in 0..2 {
        if bytes.starts_with(GZIP) {
            bytes = gunzipped(&bytes)?.into();
        }
    }
    if bytes.starts_with(GZIP) {
        return Err(ReadError::Limit("two layers of gzip"));
    }
    if bytes.get(257..262) == Some(b"ustar") && bytes[..257].contains(&0) {
        return Err(ReadError::NoLog("it is a tar archive; unpack it first"));
    }
    match ARCHIVES.iter().find(|(start, _)| bytes.starts_with(start)) {
        Some((_, advice)) => Err(ReadError::NoLog(advice)),
        None => Ok(bytes),
    }
}

fn gunzipped(packed: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    MultiGzDecoder::new(packed)
        .take(Log::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| ReadError::Malformed(format!("the gzip data is damaged or cut off: {error}")))?;
    if bytes.len() > Log::MOST_BYTES { Err(ReadError::Limit("32 MiB unpacked")) } else { Ok(bytes) }
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub(super) fn decoded(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
                let line = super::json::line_at(bytes, error.valid_up_to());
                ReadError::Malformed(format!("line {line} is not UTF-8; if this is a log, save it as UTF-8"))
            });
        }
    };
    let (pairs, rest) = bytes.as_chunks();
    let text: Option<String> = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect();
    text.filter(|_| rest.is_empty()).map(Cow::Owned).ok_or(ReadError::NoLog("it is neither UTF-8 nor UTF-16"))
}
