//! A shortcut for what files of millions of hands hold: digits, suit letters and separators.
//!
//! It has no branch that depends on a character, and declines whatever else it meets, errors included.

use super::tally::{DECLINED, Tally, tallies_of};

/// Room for 14 tiles written one by one. No byte of the tallies can overflow within it.
const LONGEST: usize = 64;

// A digit takes its suit from the right, so the text is read backward. The state is a suit or none, and
// whether its letter still wants a digit. With a character's column, it makes the place of a step.
const STEP_WORDS: usize = 4;
const COLUMN: u32 = STEP_WORDS as u32;
const SUIT: u32 = 16 * COLUMN;
const NO_SUIT: u32 = 4 * SUIT;
const WANTS_DIGIT: u32 = 8 * SUIT;
const PLACES: usize = 16 * SUIT as usize;

const LETTER_OR_SEPARATOR: u32 = 10 * COLUMN;
const OTHER: u32 = 11 * COLUMN;

/// For each character: its column, and the bits of the state that it keeps and sets.
struct Codes {
    column: [u32; 256],
    keeps: [u32; 256],
    sets: [u32; 256],
}

static CODES: Codes = {
    let mut codes = Codes { column: [OTHER; 256], keeps: [0; 256], sets: [NO_SUIT; 256] };
    let mut at = 0;
    while at < 10 {
        let digit = b'0' as usize + at;
        (codes.column[digit], codes.keeps[digit], codes.sets[digit]) = (at as u32 * COLUMN, !WANTS_DIGIT, 0);
        at += 1;
    }
    at = 0;
    while at < 12 {
        let character = b"mpszMPSZ \t,\""[at] as usize;
        codes.column[character] = LETTER_OR_SEPARATOR;
        if at < 8 {
            codes.sets[character] = WANTS_DIGIT | (at as u32 % 4 * SUIT);
        }
        at += 1;
    }
    codes
};

/// What a character adds to the tallies, by the state before it and its column.
static STEPS: [u64; PLACES] = {
    let mut steps = [0; PLACES];
    let mut at = 0;
    while at < PLACES {
        let (suit, column) = (at / SUIT as usize % 8, at / STEP_WORDS % 16);
        let rank = if column == 0 { 5 } else { column };
        if matches!((suit, column), (0..3, 0..=9) | (3, 1..=7)) {
            [steps[at], steps[at + 1], steps[at + 2]] = tallies_of(9 * suit + rank - 1, column == 0);
        } else if at as u32 % SUIT != LETTER_OR_SEPARATOR || at as u32 & WANTS_DIGIT != 0 {
            steps[at + 2] = 1 << (8 * DECLINED);
        }
        at += STEP_WORDS;
    }
    steps
};

#[inline(always)]
pub(super) fn tally(text: &str) -> Option<Tally> {
    if text.len() > LONGEST {
        return None;
    }
    let (mut words, mut state) = ([0_u64; 3], NO_SUIT);
    for byte in text.bytes().rev().map(usize::from) {
        // The mask changes nothing, but spares a bounds check.
        let step = &STEPS[(state | CODES.column[byte]) as usize & (PLACES - STEP_WORDS)..];
        words = [words[0].wrapping_add(step[0]), words[1].wrapping_add(step[1]), words[2] + step[2]];
        state = state & CODES.keeps[byte] | CODES.sets[byte];
    }
    if state & WANTS_DIGIT == 0 { Tally::of(words) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Hand, Notation};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn hand(text: &str) -> Option<Hand> {
        tally(text).map(|tally| tally.hand())
    }

    const PLAIN: &str = "[ \"]?([0-9]{1,4}[mpsMPS][ ,\t]?|[1-7]{1,3}[zZ][ ,]?){1,6}\"?";

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            failure_persistence: None,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn takes_every_plain_hand(text in PLAIN) {
            let reds_of_a_suit = |hand: &Hand| {
                hand.pieces().zip(hand.pieces().skip(1)).any(|(a, b)| a.is_red() && a == b)
            };
            prop_assert_eq!(hand(&text), Hand::parse_tokens(&text, None).ok().filter(|hand| !reds_of_a_suit(hand)));
        }

        #[test]
        fn never_differs_from_the_general_parser(
            mut text in PLAIN,
            place in 0..40_usize,
            slip in "[0-9mpszMPSZ ]{1,2}|[\0-\u{ff}]|[089]z|5mr|1{14,18}m|1{50,300}m",
        ) {
            text.insert_str(place % (text.len() + 1), &slip);
            if let Some(hand) = hand(&text) {
                prop_assert_eq!(Hand::parse_tokens(&text, None), Ok(hand));
                prop_assert_eq!(Hand::parse_tokens(&text, Some(Notation::Mpsz)), Ok(hand));
            }
        }
    }
}
