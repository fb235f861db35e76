//! Hands as other tools, sites and languages write them.

use crate::common::deal::Dealer;
use crate::common::{seeded, suitwise};
use crate::random;
use proptest::prelude::*;
use suitwise::{Hand, Notation, ParseErrorKind as Kind, Piece, Suit, TileCounts, Variant};

#[track_caller]
fn read(notation: Option<Notation>, cases: &[(&str, &str)]) {
    for &(text, canonical) in cases {
        assert_eq!(
            Hand::parse(text, notation).map(|hand| hand.to_string()).as_deref(),
            Ok(canonical),
            "{text}"
        );
    }
}

#[track_caller]
fn refuse(notation: Option<Notation>, kind: Kind, cases: &[(&str, &str)]) {
    for &(text, blamed) in cases {
        let error = Hand::parse(text, notation).expect_err(text);
        assert_eq!((error.kind(), &text[error.span()]), (kind, blamed), "{text}");
    }
}

#[test]
fn the_commands_take_what_people_type() {
    for (args, answer) in [
        (&["distance", "44r55m3578889p777z"][..], "2"),
        (&["distance", "123萬456筒789索東東南南"], "1"),
        (&["distance", "https://tenhou.net/2/?q=1m2s7s8s4z3p4m9m9m1p3p6p8p9p"], "5"),
        (&["distance", "33567789m 46s + 5s"], "0"),
        (&["distance", "--notation", "majiang", "m123p456s789z1122"], "1"),
        (&["waits", r#"["2m","3m","5pr","5p"]"#], "14m"),
        (&["waits", "--notation", "numbers", "4", "8", "52", "53"], "14m"),
    ] {
        let run = suitwise(args, "");
        assert_eq!((run.out.trim_end(), &*run.err), (answer, ""), "{args:?}");
    }
    suitwise(&["analyze", "678s345p3306m c534s"], "").fails(1, &["\"c534s\"", "ambiguous", "[345s]"]);
    suitwise(&["distance", "m123p456s789z1122"], "").fails(1, &["--notation majiang"]);
    suitwise(&["distance", "4,8,52,53"], "").fails(1, &["--notation numbers"]);
}

#[test]
fn arguments_that_would_make_one_hand_get_a_note() {
    let run = suitwise(&["distance", "34068m", "5678p", "23567s"], "");
    assert_eq!((&*run.out, run.status), ("1\n1\n1\n", 0));
    assert!(run.err.contains("quotes") && run.err.contains("\"34068m5678p23567s\""), "{}", run.err);
    assert_eq!(suitwise(&["distance", "123m456p789s1122z", "11z"], "").err, "");
}

#[test]
fn letters_that_could_mark_a_meld_or_a_wind() {
    let marks = [
        ("678s345p3306m c534s", "c534s"),
        ("678s345p3306mc534s", "c534s"),
        ("678s345p3306m C534s", "C534s"),
        ("678s345p3306m c 534s", "c 534s"),
        ("678s345p3306m c5s3s4s", "c5s"),
        ("678s345p3306m 534sC", "534sC"),
        ("678s345p3306m p777z", "p777z"),
        ("678s345p3306m P7z7z7z", "P7z"),
        ("678s345p3306m p[777z]", "p["),
        ("678s345p3306m [777z]w", "w"),
        ("E 123m456p789s1122z", "E"),
        ("123m456p789s1122z s", "s"),
        ("E123m456p789s1122p", "E123m"),
        ("123m456p789s1p Ew Ew", "Ew"),
        ("123m456p789s1p we we", "we"),
        ("123m456p789s1p NW NW", "NW"),
    ];
    refuse(None, Kind::AmbiguousMark, &marks);
    refuse(
        None,
        Kind::AmbiguousWinds,
        &[("123m456p789s1122w", "1122w"), ("1m 2m 3m 1w 1w", "1w"), ("123456789s11W", "11W")],
    );
    refuse(None, Kind::AmbiguousKong, &[("11z 0880p", "0880p"), ("0110m1z", "0110m")]);
    let plain = [
        ("123m 456p 789s C C E E", "123m456p789s1177z"),
        ("EE123m", "123m11z"),
        ("1m2mE3m", "123m1z"),
        ("123mESWN", "123m1234z"),
        ("123w456p789s1122z", "123m456p789s1122z"),
        ("345w11p", "345m11p"),
        ("1m 2W 3M E", "123m1z"),
        ("1w 1w 2s 3s", "11m23s"),
        ("23m11z + E", "23m111z"),
    ];
    read(None, &plain);
    read(Some(Notation::Uva), &[("1122w", "1122m")]);
    read(Some(Notation::Mjai), &[("C1m2m3m", "123m7z")]);
}

#[test]
fn red_fives_with_an_r() {
    let reds = [
        ("44r55m", "4405m"),
        ("r5m", "0m"),
        ("R5M 1Z", "0m1z"),
        ("4r6p1z", "406p1z"),
        ("34rs rm", "0m340s"),
        ("r34m1z", "340m1z"),
        ("4mr5m6m1z", "406m1z"),
        ("345mr56p", "345m06p"),
        ("EEr5s4s", "40s11z"),
        ("1z [4r56s]", "1z [406s]"),
        ("5mr5p", "0m5p"),
        ("reverse", "REVERSE"),
    ];
    read(None, &reds);
    refuse(None, Kind::AmbiguousRed, &[("45r6m1z", "45r6m"), ("1z 5rp", "5rp"), ("r0p", "r0p")]);
    refuse(None, Kind::NotAFive, &[("45mr6m", "45mr"), ("赤4筒", "赤4")]);
    refuse(None, Kind::NoSuchHonour, &[("r5z", "r5z")]);
    refuse(None, Kind::UnknownName, &[("RR123m", "RR")]);
}

#[test]
fn japanese_and_chinese() {
    let hands = [
        "123萬456筒789索東東中中",
        "一二三万四五六饼七八九条东东中中",
        "一萬 二萬 三萬 四筒 伍筒 六筒 七索 八索 九索 東 東 中 中",
        "１２３萬子、４５６筒子、７８９索子、1177字",
        "一二三④⑤⑥７８９東東中中",
        "一二三④⑤⑥ⅦⅧⅨ東東中中",
        "一二三萬④⑤⑥筒 789條 東風東風 紅中红中",
        "一二三④⑤⑥ 789s EECC",
    ];
    read(None, &hands.map(|text| (text, "123m456p789s1177z")));
    read(
        None,
        &[
            ("四赤五六萬赤⑤赤5索", "406m0p0s"),
            ("幺鸡 白板 發財 发财", "1s566z"),
            ("中 [二三四筒]", "7z [234p]"),
        ],
    );
    refuse(
        None,
        Kind::MissingSuit,
        &[("123萬 456 東", "456"), ("一二三 四筒", "一二三"), ("123東東", "123")],
    );
}

#[test]
fn links_and_lists() {
    let hands = [
        "https://tenhou.net/2/?q=23m05p",
        "<http://www.tenhou.net/2/?p=2m3m0p5p>",
        " \"tenhou.net/2/?from=x&q=23m05p&lang=en#top\"",
        r#"["2m","3m","5pr","5p"]"#,
        "['2m', '3m', '5pr', '5p']",
        "('2m', '3m', '5pr', '5p')",
        "[2m,3m,5pr,5p]",
    ];
    read(None, &hands.map(|text| (text, "23m05p")));
    read(Some(Notation::Mjai), &[(r#"["E","E",["P","P","P"]]"#, "11z [555z]"), (r#"["E"] + "C""#, "17z")]);
    read(None, &[(r#"["1m","2m","3m"] "E""#, "1z [123m]"), ("[123m] 1z [456m]", "1z [123m] [456m]")]);
    refuse(None, Kind::NoHandInLink, &[("https://tenhou.net/0/?log=2025", "https://tenhou.net/0/?log=2025")]);
    refuse(None, Kind::NoSuchHonour, &[("https://tenhou.net/2/?q=123m8z", "8z")]);
    refuse(None, Kind::UnknownName, &[(r#"["2m","?"]"#, "?")]);
    assert_eq!(TileCounts::parse(r#"["1m","1m"]"#, None), "11m".parse());
    assert_eq!(Piece::parse(r#"["5sr"]"#, None), "0s".parse());
}

#[test]
fn a_tile_after_plus() {
    let apart = |text, notation| {
        let (hand, tile) = Hand::parse_with_tile(text, notation).unwrap();
        format!("{hand}|{}", tile.map(|tile| tile.to_string()).unwrap_or_default())
    };
    assert_eq!(apart("33567789m 46s + 6m", None), "33567789m46s|6m");
    assert_eq!(apart("46m11z＋0m [555z]", None), "46m11z [555z]|0m");
    assert_eq!(apart("46m11z", None), "46m11z|");
    assert_eq!(apart("m46z11+m5", Some(Notation::Majiang)), "46m11z|5m");
    let misplaced = [
        ("1z +", "+"),
        ("1z + 12m", "+ 12m"),
        ("1z + 1m + 2m", "+"),
        ("1z + [123m]", "["),
        ("1z [12m+3m]", "+"),
    ];
    refuse(None, Kind::MisplacedPlus, &misplaced);
    refuse(None, Kind::FullBeforePlus, &[("11z + 1m", "+ 1m")]);
    let error = "1111z + 1z".parse::<Hand>().unwrap_err();
    assert_eq!(error.to_string(), "\"+ 1z\" at column 7: a fifth copy of 1z; there are only four");
}

#[test]
fn majiang() {
    let hands = [
        ("m123p406s789z1122*", "123m406p789s1122z"),
        ("z11,s3-45,z555=,p5550+,m1111,", "11z [345s] [555z] [0555p] (1111m)"),
        ("m1,p555=0", "1m [0555p]"),
        ("m1111 z2", "1111m2z"),
    ];
    read(Some(Notation::Majiang), &hands);
    refuse(None, Kind::SuitFirst, &[("m123p456s789z1122", "m"), ("p123z11,s3-45", "p123z")]);
    refuse(Some(Notation::Majiang), Kind::NotAMeld, &[("z1,m12-4", "m12-4")]);
    refuse(
        Some(Notation::Majiang),
        Kind::OtherNotation(Notation::Majiang),
        &[("z1 123m", "123m"), ("m1_", "_")],
    );
}

#[test]
fn tile_numbers() {
    let all: Vec<Piece> = (0..=u8::MAX).map_while(Piece::from_number).collect();
    assert_eq!(all.len(), 136);
    assert!(all.iter().enumerate().all(|(number, piece)| piece.tile().index() == number / 4));
    assert_eq!(Vec::from_iter((0..136).filter(|&number| all[number].is_red())), [16, 52, 88]);
    let numbers = Some(Notation::Numbers);
    read(
        numbers,
        &[("0 17 16 135", "105m7z"), ("[4, 8, 52, 53]", "23m05p"), ("108 [124 125 127]", "1z [555z]")],
    );
    refuse(numbers, Kind::NoSuchNumber, &[("1 136", "136"), ("99999999999", "99999999999")]);
    refuse(numbers, Kind::RepeatedNumber, &[("4 04", "04")]);
    refuse(numbers, Kind::OtherNotation(Notation::Numbers), &[("4 11z", "11z")]);
}

#[test]
fn a_stray_sign_is_blamed_and_not_its_neighbours() {
    refuse(
        None,
        Kind::UnknownName,
        &[("12-3m1z", "-"), ("123m/1z", "/"), ("123é1z", "123é"), ("123萬花", "花")],
    );
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn hands_round_trip_in_the_notations_that_must_be_named(seed: u64) {
        let hand = random::hand(&mut Dealer::new(seed)).with_variant(Variant::DEFAULT).unwrap();
        let again = |notation| Hand::parse(&hand.display(notation).to_string(), Some(notation));
        prop_assert_eq!(again(Notation::Majiang), Ok(hand));
        prop_assert_eq!(again(Notation::Numbers).map(|hand| hand.all_tiles()), Ok(hand.all_tiles()));
    }

    #[test]
    fn each_tile_can_be_spelled_its_own_way(seed: u64) {
        let mut dealer = Dealer::new(seed);
        let pieces = Vec::from_iter(random::hand(&mut dealer).pieces().filter(|piece| piece.tile().suit().is_some_and(|suit| suit != Suit::Honours)));
        let mut text = String::new();
        for piece in &pieces {
            let (suit, rank) = (piece.tile().index() / 9, piece.tile().index() % 9);
            text.extend(piece.is_red().then(|| dealer.pick(&['r', '赤'])));
            text.extend(dealer.pick(&["123456789", "一二三四五六七八九", "１２３４５６７８９"]).chars().nth(rank));
            text.extend(dealer.pick(&["萬筒索", "万饼条"]).chars().nth(suit));
        }
        let mut read = Vec::new();
        suitwise::parse_pieces::<suitwise::ParseError>(&text, None, |piece, _| {
            read.push(piece);
            Ok(())
        })?;
        prop_assert_eq!(read, pieces, "{}", text);
    }
}
