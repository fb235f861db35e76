//! The parser and the printers.

use crate::common::deal::Dealer;
use crate::common::seeded;
use crate::random;
use proptest::prelude::*;
use suitwise::{Hand, Notation, Piece, TileCounts, TileSet, Variant};

#[test]
fn each_notation_has_its_published_names() {
    let names = [
        (Notation::Mpsz, "19m19p19s1234567z"),
        (Notation::Contest, "1M 9M 1P 9P 1S 9S E S W N B F Z"),
        (Notation::Uva, "1W 9W 1T 9T 1S 9S DONG NAN XI BEI BAI FA ZHONG"),
        (Notation::Mjai, "1m 9m 1p 9p 1s 9s E S W N P F C"),
        (Notation::Unicode, "🀇🀏🀙🀡🀐🀘🀀🀁🀂🀃🀆🀅🀄"),
    ];
    for (notation, text) in names {
        assert_eq!(notation.display(TileSet::ORPHANS).to_string(), text);
        for (other, _) in names {
            assert_eq!(Hand::parse(text, Some(other)).is_ok(), other == notation, "{text} as {other}");
        }
    }
}

#[test]
fn the_glyphs_are_in_the_order_of_their_block() {
    let tiles = ('\u{1f000}'..='\u{1f021}').map(|glyph| glyph.to_string().parse::<Piece>().unwrap());
    assert_eq!(Notation::Mpsz.display(tiles).to_string(), "1234765z123456789m123456789s123456789p");
}

#[test]
fn spellings_that_people_use() {
    for (text, canonical) in [
        ("123m 456p 11z", "123m456p11z"),
        ("1m2m3m4M", "1234m"),
        ("777h1H", "1777z"),
        ("１２３ｍ　５ｚ", "123m5z"),
        ("123m東東白發発中南", "123m1125667z"),
        ("④⑤⑥⑨", "4569p"),
        ("1m,2m;3m\t4m", "1234m"),
        ("\"11z\"", "11z"),
        ("e s b z pass", "1257z PASS"),
        ("1t 2s 3w dong", "3m1p2s1z"),
        ("5mr 5m P C", "05m57z"),
        ("789sEE", "789s11z"),
        ("🀇🀈🀉🀄\u{fe0f}", "123m7z"),
        ("50p1z1s", "05p1s1z"),
        ("[043s]1z(4444p) [7777p]", "1z [340s] (4444p) [7777p]"),
        ("［５５０ｍ］１ｚ", "1z [055m]"),
    ] {
        assert_eq!(text.parse::<Hand>().map(|hand| hand.to_string()).as_deref(), Ok(canonical), "{text}");
    }
}

#[test]
fn errors_point_at_the_place() {
    for (text, place, reason) in [
        ("11111m", "11111m", "a fifth copy of 1m"),
        ("1m 1m 1m 1m 2p 1W", "1W", "a fifth copy of 1m"),
        ("05555p", "05555p", "a fifth copy of 5p"),
        ("11z [111z]", "[111z]", "a fifth copy of 1z"),
        ("123m8z", "8z", "no such honour"),
        ("0z", "0z", "no such honour"),
        ("123m45", "45", "without a suit"),
        ("123 m1z", "123", "without a suit"),
        ("123x1z", "123x", "no such tile"),
        ("m1z", "m", "no such tile"),
        ("1z🀢", "🀢", "no such tile"),
        ("123pp", "123pp", "ambiguous"),
        ("④m", "④m", "ambiguous"),
        ("4mr", "4mr", "only a five"),
        ("1z [124m]", "[124m]", "not a meld"),
        ("1z [123z]", "[123z]", "not a meld"),
        ("1z [89m1p]", "[89m1p]", "not a meld"),
        ("1z [22222m]", "[22222m]", "not a meld"),
        ("1z []", "[]", "not a meld"),
        ("1z (111m)", "(111m)", "not a concealed kong"),
        ("1z [123m", "[123m", "unmatched"),
        ("1z [123m)", ")", "unmatched"),
        ("", "", "0 tiles"),
        ("123m", "123m", "3 tiles"),
        ("123456789m1234567p", "123456789m1234567p", "16 tiles"),
        ("123456789m1234p [111z]", "123456789m1234p [111z]", "expected 10 or 11"),
        ("1z[123m][123m][123p][123p][123s]", "1z[123m][123m][123p][123p][123s]", "5 melds"),
    ] {
        let error = text.parse::<Hand>().unwrap_err();
        assert_eq!(&text[error.span()], place, "{text}");
        assert!(error.to_string().contains(reason), "{text}: {error}");
    }
}

#[test]
fn readings_print_group_by_group() {
    let readings =
        |text: &str| Vec::from_iter(text.parse::<Hand>().unwrap().readings().map(|it| it.to_string()));
    assert_eq!(readings("223344m445566p11z"), ["234m 234m 456p 456p 11z", "22m 33m 44m 44p 55p 66p 11z"]);
    assert_eq!(readings("19m199p19s1234567z"), ["19m199p19s1234567z"]);
    assert_eq!(readings("11z [123m]"), ["11z"]);
}

#[test]
fn every_tile_at_once_is_too_many() {
    let all = (TileSet::ORDINARY | TileSet::SPECIALS).to_string() + " ";
    let error = all.repeat(4).parse::<Hand>().unwrap_err();
    assert!(error.to_string().contains("148 tiles"), "{error}");
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn hands_round_trip_in_every_notation(seed: u64) {
        let hand = random::hand(&mut Dealer::new(seed)).with_variant(Variant::DEFAULT).unwrap();
        for &notation in Notation::ALL {
            let text = hand.display(notation).to_string();
            for spelling in [text.to_lowercase(), text.to_uppercase(), text.replace(' ', ", "), text] {
                prop_assert_eq!(Hand::parse(&spelling, Some(notation)), Ok(hand), "{}", spelling);
                prop_assert_eq!(Hand::parse(&spelling, None), Ok(hand), "{}", spelling);
                prop_assert_eq!(TileCounts::parse(&spelling, None), Ok(hand.all_tiles()), "{}", spelling);
            }
        }
    }

    #[test]
    fn pieces_round_trip_in_their_order(seed: u64) {
        let mut dealer = Dealer::new(seed);
        let pool: Vec<Piece> = random::hands(seed, 3).flat_map(|hand| hand.pieces()).collect();
        let pieces: Vec<Piece> = (0..dealer.below(20)).map(|_| dealer.pick(&pool)).collect();
        for &notation in Notation::ALL {
            let (text, mut read) = (notation.display(pieces.iter().copied()).to_string(), Vec::new());
            suitwise::parse_pieces::<suitwise::ParseError>(&text, Some(notation), |piece, _| {
                read.push(piece);
                Ok(())
            })?;
            prop_assert_eq!(&read, &pieces, "{}", text);
        }
    }

    #[test]
    fn no_digit_is_dropped(text in "([0-9]{1,3}[mpszhwtMPS]|[0-9mpsxr\\[\\]() ,\u{7}５ｍ]){0,7}") {
        match text.parse::<Hand>() {
            Ok(hand) => {
                let numbered = TileSet::ORDINARY - "25z".parse().unwrap();
                let digits = text.chars().filter(|character| character.is_numeric()).count() as u32;
                // A lone `s` or `p` is an honour without a digit, and a lone `r` is a red five.
                prop_assert!(hand.all_tiles().total(numbered) <= digits + text.matches('r').count() as u32);
                prop_assert!(hand.all_tiles().total(TileSet::ORDINARY) >= digits);
            }
            Err(error) => {
                prop_assert!(text.get(error.span()).is_some());
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
