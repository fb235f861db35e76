//! What each name means, and in which notations.

use super::Notation;
use crate::tile::{Suit, Tile};

pub(super) const MPSZ: u8 = Notation::Mpsz.bit();
const CONTEST: u8 = Notation::Contest.bit();
const UVA: u8 = Notation::Uva.bit();
pub(super) const MJAI: u8 = Notation::Mjai.bit();
pub(super) const UNICODE: u8 = Notation::Unicode.bit();
pub(super) const ANY: u8 = u8::MAX;

/// Tiles that are named without a digit, in upper case.
pub(super) static WORDS: phf::Map<&str, (Tile, u8)> = phf::phf_map! {
    "E" => (Tile::EAST, CONTEST | MJAI),
    "S" => (Tile::SOUTH, CONTEST | MJAI),
    "W" => (Tile::WEST, CONTEST | MJAI),
    "N" => (Tile::NORTH, CONTEST | MJAI),
    "B" => (Tile::WHITE, CONTEST),
    "P" => (Tile::WHITE, MJAI),
    "F" => (Tile::GREEN, CONTEST | MJAI),
    "Z" => (Tile::RED, CONTEST),
    "C" => (Tile::RED, MJAI),
    "DONG" => (Tile::EAST, UVA),
    "NAN" => (Tile::SOUTH, UVA),
    "XI" => (Tile::WEST, UVA),
    "BEI" => (Tile::NORTH, UVA),
    "BAI" => (Tile::WHITE, UVA),
    "FA" => (Tile::GREEN, UVA),
    "ZHONG" => (Tile::RED, UVA),
    "東" | "东" | "東風" | "东风" => (Tile::EAST, MPSZ),
    "南" | "南風" | "南风" => (Tile::SOUTH, MPSZ),
    "西" | "西風" | "西风" => (Tile::WEST, MPSZ),
    "北" | "北風" | "北风" => (Tile::NORTH, MPSZ),
    "白" | "白板" => (Tile::WHITE, MPSZ),
    "發" | "発" | "发" | "發財" | "发财" | "緑發" | "緑発" | "綠發" | "绿发" | "青發" => (Tile::GREEN, MPSZ),
    "中" | "紅中" | "红中" => (Tile::RED, MPSZ),
    "幺鸡" | "幺雞" | "么雞" => (Tile(18), MPSZ),
    "PASS" => (Tile::PASS, ANY),
    "REVERSE" => (Tile::REVERSE, ANY),
    "DOUBLE" => (Tile::DOUBLE, ANY),
};

/// The notations that give each tile a name in letters, with the letters of their suits and the names of their honours.
pub(super) const LETTERED: [(Notation, &[u8; 3], [&str; 7]); 3] = [
    (Notation::Contest, b"MPS", ["E", "S", "W", "N", "B", "F", "Z"]),
    (Notation::Uva, b"WTS", ["DONG", "NAN", "XI", "BEI", "BAI", "FA", "ZHONG"]),
    (Notation::Mjai, b"mps", ["E", "S", "W", "N", "P", "F", "C"]),
];

/// The names of the specials, in index order.
pub(super) const SPECIALS: [&str; 3] = ["DOUBLE", "REVERSE", "PASS"];

/// The suit that a character after ranks stands for.
#[inline]
pub(super) fn suit(letter: char) -> Option<(Suit, u8)> {
    Some(match letter {
        'm' | 'M' => (Suit::Characters, MPSZ | CONTEST | MJAI),
        'p' | 'P' => (Suit::Circles, MPSZ | CONTEST | MJAI),
        's' | 'S' => (Suit::Bamboo, MPSZ | CONTEST | MJAI | UVA),
        'z' | 'Z' | 'h' | 'H' => (Suit::Honours, MPSZ),
        'w' | 'W' => (Suit::Characters, UVA),
        't' | 'T' => (Suit::Circles, UVA),
        '萬' | '万' => (Suit::Characters, MPSZ),
        '筒' | '饼' | '餅' => (Suit::Circles, MPSZ),
        '索' | '条' | '條' => (Suit::Bamboo, MPSZ),
        '字' => (Suit::Honours, MPSZ),
        _ => return None,
    })
}

/// The rank of a Japanese or Chinese numeral. Tiles show their five as `伍`.
#[inline]
pub(super) fn numeral(character: char) -> Option<u8> {
    Some(match character {
        '一' => 1,
        '二' => 2,
        '三' => 3,
        '四' => 4,
        '五' | '伍' => 5,
        '六' => 6,
        '七' => 7,
        '八' => 8,
        '九' => 9,
        _ => return None,
    })
}

/// The tile of a numeral that tells its suit: circled for circles, and Roman for bamboo.
pub(super) fn enclosed(character: char) -> Option<Tile> {
    let (suit, one) = match character {
        '①'..='⑨' => (Suit::Circles, '①'),
        'Ⅰ'..='Ⅸ' => (Suit::Bamboo, 'Ⅰ'),
        _ => return None,
    };
    Tile::new(suit, (character as u32 - one as u32) as u8 + 1)
}

/// Whether a character makes the five after it red.
#[inline]
pub(super) fn is_red_mark(character: char) -> bool {
    matches!(character, 'r' | 'R' | '赤' | '紅' | '红')
}

/// Whether a character that is no ASCII letter can begin a token.
pub(super) fn begins_token(character: char) -> bool {
    matches!(character, '0'..='9' | '[' | ']' | '(' | ')' | '+')
        || is_red_mark(character)
        || numeral(character).is_some()
        || enclosed(character).or(of_glyph(character)).is_some()
        || WORDS.keys().any(|word| word.starts_with(character))
}

pub(super) const FIRST_GLYPH: u32 = 0x1f000;

/// The Mahjong Tiles block has its own order: winds, red, green, white, characters, bamboo, circles.
pub(super) static GLYPH_TILES: [u8; Tile::ORDINARY] = [
    27, 28, 29, 30, 33, 32, 31, 0, 1, 2, 3, 4, 5, 6, 7, 8, 18, 19, 20, 21, 22, 23, 24, 25, 26, 9, 10, 11, 12,
    13, 14, 15, 16, 17,
];

pub(super) fn glyph(tile: Tile) -> Option<char> {
    char::from_u32(FIRST_GLYPH + GLYPH_TILES.iter().position(|&index| index == tile.0)? as u32)
}

#[inline]
pub(super) fn of_glyph(glyph: char) -> Option<Tile> {
    GLYPH_TILES.get(u32::from(glyph).checked_sub(FIRST_GLYPH)? as usize).copied().map(Tile)
}
