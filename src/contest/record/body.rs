//! What a frame holds, as plain data. No other file knows of bincode.

use super::frames::MAX_BODY;
use super::header::Header;
use crate::contest::game::Wall;
use bincode::config::{self, Config};
use bincode::de::{BorrowDecode, BorrowDecoder};
use bincode::enc::{Encode, Encoder};
use bincode::error::{DecodeError, EncodeError};

const HEADER: u8 = 0;
const GAME: u8 = 1;
const END: u8 = 2;

pub(super) enum Body<'a> {
    Header(Header),
    Game { number: u64, wall: [u8; Wall::TILES], moves: &'a [u8] },
    End { games: u64 },
}

/// bincode charges each length at its size in memory, so the limit leaves room above the longest body.
fn config() -> impl Config {
    config::standard().with_limit::<{ 2 * MAX_BODY }>()
}

impl<'a> Body<'a> {
    pub(super) fn append_to(&self, out: &mut Vec<u8>) {
        bincode::encode_into_std_write(self, out, config()).expect("a vector takes any bytes");
    }

    /// `None` unless the bytes are exactly one body.
    pub(super) fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (body, used) = bincode::borrow_decode_from_slice(bytes, config()).ok()?;
        (used == bytes.len()).then_some(body)
    }
}

impl Encode for Body<'_> {
    fn encode<E: Encoder>(&self, encoder: &mut E) -> Result<(), EncodeError> {
        match self {
            Self::Header(Header { seed, players, rotates }) => {
                (HEADER, seed, players, rotates).encode(encoder)
            }
            Self::Game { number, wall, moves } => (GAME, number, wall, moves).encode(encoder),
            Self::End { games } => (END, games).encode(encoder),
        }
    }
}

impl<'a, C> BorrowDecode<'a, C> for Body<'a> {
    fn borrow_decode<D: BorrowDecoder<'a, Context = C>>(decoder: &mut D) -> Result<Self, DecodeError> {
        Ok(match u8::borrow_decode(decoder)? {
            HEADER => {
                let (seed, players, rotates): (_, [&str; 4], _) = BorrowDecode::borrow_decode(decoder)?;
                if players.iter().any(|name| name.len() > Header::MAX_NAME) {
                    return Err(DecodeError::LimitExceeded);
                }
                Self::Header(Header { seed, rotates, ..Header::new(players) })
            }
            GAME => {
                let (number, wall, moves) = BorrowDecode::borrow_decode(decoder)?;
                Self::Game { number, wall, moves }
            }
            END => Self::End { games: u64::borrow_decode(decoder)? },
            _ => return Err(DecodeError::Other("unknown kind of frame")),
        })
    }
}
