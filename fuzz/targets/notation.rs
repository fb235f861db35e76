//! No text panics a parser, errors point into the text, and whatever parses round-trips in every notation.
#![no_main]

use suitwise::{Hand, Notation, ParseError, Piece, TileCounts};

/// Reads the text in any notation and in each one alone, and prints the result back in each.
fn check<T: PartialEq + std::fmt::Debug>(
    text: &str,
    parse: fn(&str, Option<Notation>) -> Result<T, ParseError>,
    print: fn(&T, Notation) -> String,
) {
    let any = parse(text, None);
    if let Err(error) = &any {
        assert!(text.get(error.span()).is_some());
        assert!(!error.to_string().contains(char::is_control));
    }
    for &notation in Notation::ALL {
        if let Ok(value) = parse(text, Some(notation)) {
            // Naming the notation settles what is otherwise ambiguous.
            let ambiguous =
                any.as_ref().is_err_and(|error| error.kind().to_string().starts_with("ambiguous"));
            assert!(ambiguous || any == Ok(value), "{notation} reads the text differently");
        }
        if let Ok(value) = &any {
            let printed = print(value, notation);
            assert_eq!(parse(&printed, Some(notation)), any, "{printed}");
            assert_eq!(parse(&printed, None), any, "{printed}");
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check(&text, Hand::parse, |hand, notation| hand.display(notation).to_string());
    check(&text, Piece::parse, |&piece, notation| notation.display([piece]).to_string());
    check(&text, TileCounts::parse, |counts, notation| notation.display(counts.iter()).to_string());

    for notation in [Notation::Majiang, Notation::Numbers] {
        match Hand::parse(&text, Some(notation)) {
            Ok(hand) => {
                assert_eq!(Hand::parse(&hand.display(notation).to_string(), Some(notation)), Ok(hand))
            }
            Err(error) => assert!(text.get(error.span()).is_some()),
        }
    }
    let drawn = Hand::parse_with_tile(&text, None).map(|(mut hand, tile)| {
        tile.into_iter().for_each(|tile| hand.draw(tile).expect("the tile after + can be drawn"));
        hand
    });
    assert_eq!(drawn, Hand::parse(&text, None));

    // A wide space keeps the text off the parser's shortcut for plain hands.
    let hand = Hand::parse(&text, None).ok();
    assert_eq!(hand, Hand::parse(&format!("{text}\u{3000}"), None).ok());
    if let Some(hand) = hand {
        assert_eq!(TileCounts::parse(&text, None), Ok(hand.all_tiles()), "a tile was dropped or changed");
        assert_eq!(hand.evaluate().distance, hand.distance());
    }
});
