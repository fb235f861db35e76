//! A shortcut for hands that are written a tile at a time, as the notations other than `mpsz` print them.
//!
//! Each tile is one load from a table of names. It declines whatever else it meets, errors included.

use super::Notation;
use super::names::{FIRST_GLYPH, GLYPH_TILES, LETTERED, UNICODE};
use super::tally::{Tallies, Tally, tallies_of};
use crate::tile::Tile;

/// Room for 14 of the longest names, with quotes and commas.
const LONGEST: usize = 120;
/// The most bytes of a name, with the separators after it.
const WORD: usize = 8;

#[derive(Clone, Copy)]
struct Name {
    /// The bytes of the name, the first of them lowest.
    spelling: u64,
    tallies: Tallies,
}

const SLOT_BITS: u32 = 10;

/// Any multiplier will do that gives each name a slot of its own, which `Names::add` checks.
#[inline(always)]
const fn slot(spelling: u64) -> usize {
    (spelling.wrapping_mul(0x91b7_584a_2265_b1f5) >> (u64::BITS - SLOT_BITS)) as usize
}

struct Names {
    /// A place among `names` by slot. The first place has no name.
    places: [u8; 1 << SLOT_BITS],
    names: [Name; 256],
    notations: [u8; 256],
    count: usize,
}

impl Names {
    const fn add(&mut self, bytes: &[u8], kind: usize, red: bool, notation: Notation) {
        let mut word = [0; WORD];
        word.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
        let spelling = u64::from_le_bytes(word);
        if self.places[slot(spelling)] == 0 {
            self.count += 1;
            self.places[slot(spelling)] = self.count as u8;
            self.names[self.count] = Name { spelling, tallies: tallies_of(kind, red) };
        }
        let place = self.places[slot(spelling)] as usize;
        assert!(self.names[place].spelling == spelling, "two names share a slot; choose another multiplier");
        self.notations[place] |= notation.bit();
    }
}

static NAMES: Names = {
    let none = Name { spelling: 0, tallies: [0; _] };
    let mut all = Names { places: [0; _], names: [none; _], notations: [0; _], count: 0 };
    let mut at = 0;
    while at < LETTERED.len() * Tile::ORDINARY {
        let ((notation, suits, honours), kind) = (LETTERED[at / Tile::ORDINARY], at % Tile::ORDINARY);
        match kind.checked_sub(Tile::EAST.index()) {
            Some(honour) => all.add(honours[honour].as_bytes(), kind, false, notation),
            None => all.add(&[b'1' + kind as u8 % 9, suits[kind / 9]], kind, false, notation),
        }
        match (Tile(kind as u8).is_five(), notation) {
            (true, Notation::Mjai) => all.add(&[b'5', suits[kind / 9], b'r'], kind, true, notation),
            (true, _) => all.add(&[b'0', suits[kind / 9]], kind, true, notation),
            (false, _) => {}
        }
        at += 1;
    }
    all
};

#[inline(always)]
pub(super) fn tally(text: &str, notation: Option<Notation>) -> Option<Tally> {
    let allowed = notation.map_or(u8::MAX, Notation::bit);
    match text.as_bytes() {
        bytes if bytes.len() > LONGEST => None,
        bytes @ [0xf0, ..] => of_glyphs(bytes).filter(|_| allowed & UNICODE != 0),
        [b'[', b'"', list @ .., b'"', b']'] => of_names::<b'"'>(list, allowed),
        bytes => of_names::<b' '>(bytes, allowed),
    }
}

/// Names of one notation. Each ends at `END`: a space, or the quote of a JSON list.
#[inline(always)]
fn of_names<const END: u8>(bytes: &[u8], mut notations: u8) -> Option<Tally> {
    const BYTES: u64 = u64::MAX / 0xff;
    let mut padded = [END; LONGEST + 2 * WORD];
    padded[..bytes.len()].copy_from_slice(bytes);
    let (mut tallies, mut at, mut strays) = ([0_u64; _], 0, 0);
    while at <= bytes.len() {
        let word = u64::from_le_bytes(*padded[at..].first_chunk()?);
        let others = word ^ (BYTES * u64::from(END));
        // The lowest bit that is set lies in the first byte that ends the name.
        let ends = others.wrapping_sub(BYTES) & !others & BYTES << 7;
        let (length, spelling) =
            (ends.trailing_zeros() as usize / 8, word & (ends ^ ends.wrapping_sub(1)) >> 8);
        let place = usize::from(NAMES.places[slot(spelling)]);
        let name = &NAMES.names[place];
        // Its last byte must be no NUL, which would pass for the end of a shorter name.
        strays |= name.spelling ^ spelling | u64::from(spelling >> (8 * (length + 7) % 64) == 0);
        notations &= NAMES.notations[place];
        tallies = core::array::from_fn(|word| tallies[word].wrapping_add(name.tallies[word]));
        at += length + 1;
        if END == b'"' && at <= bytes.len() {
            at += match bytes[at..] {
                [b',', b'"', ..] => 2,
                [b',', b' ', b'"', ..] => 3,
                _ => return None,
            };
        }
    }
    if strays == 0 && notations != 0 { Tally::of(tallies) } else { None }
}

/// Glyphs differ only in the last of their four bytes.
#[inline(always)]
fn of_glyphs(mut bytes: &[u8]) -> Option<Tally> {
    const FIRST: u32 = u32::from_be_bytes({
        let mut bytes = [0; 4];
        char::from_u32(FIRST_GLYPH).expect("it is a glyph").encode_utf8(&mut bytes);
        bytes
    });
    static TALLIES: [Tallies; Tile::ORDINARY] = {
        let (mut tallies, mut glyph) = ([[0; _]; _], 0);
        while glyph < Tile::ORDINARY {
            tallies[glyph] = tallies_of(GLYPH_TILES[glyph] as usize, false);
            glyph += 1;
        }
        tallies
    };
    let mut tallies = [0_u64; _];
    while let Some((&glyph, rest)) = bytes.split_first_chunk() {
        let glyph = u32::from_be_bytes(glyph).wrapping_sub(FIRST) as usize;
        let mut more = *TALLIES.get(glyph)?;
        bytes = rest;
        if let [b'r', rest @ ..] = bytes {
            let five = Some(Tile(GLYPH_TILES[glyph])).filter(|tile| tile.is_five())?;
            (more, bytes) = (tallies_of(five.index(), true), rest);
        }
        tallies = core::array::from_fn(|word| tallies[word].wrapping_add(more[word]));
    }
    if bytes.is_empty() { Tally::of(tallies) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Hand, Piece};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn hand(text: &str, notation: Option<Notation>) -> Option<Hand> {
        tally(text, notation).map(|tally| tally.hand())
    }

    /// Up to 16 different tiles of the 136, in any order: as the notation prints them, or as a JSON list.
    fn texts() -> impl Strategy<Value = (String, Notation)> {
        let numbers = prop::sample::subsequence(Vec::from_iter(0..136), 1..=16).prop_shuffle();
        (numbers, prop::sample::select(&Notation::ALL[1..]), 0..4).prop_map(|(numbers, notation, style)| {
            let pieces = numbers.into_iter().filter_map(Piece::from_number);
            let text = notation.display(pieces).to_string();
            let text = match style {
                0 if notation != Notation::Unicode => format!("[\"{}\"]", text.replace(' ', "\",\"")),
                1 if notation != Notation::Unicode => format!("[\"{}\"]", text.replace(' ', "\", \"")),
                _ => text,
            };
            (text, notation)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 10_000,
            failure_persistence: None,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn takes_every_printed_hand((text, notation) in texts()) {
            for notation in [None, Some(notation)] {
                prop_assert_eq!(hand(&text, notation), Hand::parse_tokens(&text, notation).ok());
            }
        }

        #[test]
        fn never_differs_from_the_general_parser(
            (mut text, _) in texts(),
            place in 0..120_usize,
            slip in "|[0-9mpsrMPSWTEZC \",\0]{1,2}|[\0-\u{ff}]|[\u{1f000}-\u{1f02b}]r?|(E ){1,40}|[A-Z]{7,9}",
            notation in prop::option::of(prop::sample::select(Notation::KNOWN)),
        ) {
            text.insert_str(text.floor_char_boundary(place % (text.len() + 1)), &slip);
            if let Some(hand) = hand(&text, notation) {
                prop_assert_eq!(Hand::parse_tokens(&text, notation), Ok(hand));
            }
        }
    }
}
