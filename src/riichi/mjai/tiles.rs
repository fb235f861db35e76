//! MJAI's names for tiles.

use crate::tile::{Piece, Tile};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const NAMES: [&str; Tile::ORDINARY] = [
    "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m", "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p",
    "9p", "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s", "E", "S", "W", "N", "P", "F", "C",
];

/// A piece, or `?` for a hidden one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pai(pub(crate) Option<Piece>);

impl From<Piece> for Pai {
    fn from(piece: Piece) -> Self {
        Self(Some(piece))
    }
}

impl Pai {
    fn name(self) -> &'static str {
        match self.0 {
            Some(Piece { tile, red: true }) => ["5mr", "5pr", "5sr"][tile.index() / 9],
            Some(Piece { tile, .. }) => NAMES.get(tile.index()).unwrap_or(&"?"),
            None => "?",
        }
    }

    /// Logs hold millions of these, so they do not go through the parser of every notation.
    #[inline]
    pub(crate) fn named(name: &[u8]) -> Option<Self> {
        let first_of = |suit: u8| b"mps".iter().position(|&letter| letter == suit).map(|suit| 9 * suit as u8);
        let (index, red) = match *name {
            [b'?'] => return Some(Self(None)),
            [letter] => (27 + b"ESWNPFC".iter().position(|&honour| honour == letter)? as u8, false),
            [rank @ b'1'..=b'9', suit] => (first_of(suit)? + rank - b'1', false),
            [b'5', suit, b'r'] => (first_of(suit)? + 4, true),
            _ => return None,
        };
        Some(Piece { tile: Tile(index), red }.into())
    }
}

impl Serialize for Pai {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Pai {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;
        impl de::Visitor<'_> for Name {
            type Value = Pai;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a tile such as \"1m\", \"5pr\", \"E\" or \"?\"")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Pai, E> {
                Pai::named(name.as_bytes())
                    .ok_or_else(|| E::custom(format_args!("{:?} is no MJAI tile", format!("{name:.12}"))))
            }
        }
        deserializer.deserialize_str(Name)
    }
}
