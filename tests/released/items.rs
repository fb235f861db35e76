//! Every public item of release 0.1.0, as rustdoc listed it. A later release adds lines, and changes none.
#![allow(dead_code, irrefutable_let_patterns, unused_assignments, clippy::all, reason = "only compiled")]

use crate::check::Auto;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::iter::FusedIterator;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, ControlFlow, Index, Range, RangeInclusive, Sub};
use std::str::FromStr;

pub use suitwise::{
    Block, BlockKind, Claim, Distance, Evaluation, FifthCopy, Form, Hand, HandError, Meld, MeldKind,
    Notation, ParseError, ParseErrorKind, Piece, Reading, Readings, Set, Split, Suit, Tile, TileCounts,
    TileSet, TileSetIter, Variant, parse_pieces,
};

released! { Distance:
    impl [Auto + Copy + Debug + Default + Ord + Hash + Display];
    impl [From<Distance>] for u8;
    const WIN: Distance;
    const READY: Distance;
    const fn get(this: Distance) -> u8;
    const fn shanten(this: Distance) -> i8;
}

released! { Evaluation:
    fields { distance: Distance, useful: TileSet, spare: TileSet };
    impl [Auto + Copy + Debug + Default + Eq + Hash];
}

released! { HandError:
    makes ::TooManyCopies { tile: Tile, count: u8 };
    makes ::WrongSize { concealed: usize, melds: usize };
    makes ::NotInThreePlayer(Tile);
    makes ::NoForm(usize);
    makes ::MustDiscard;
    makes ::MustDraw;
    makes ::NotHeld(Piece);
    makes ::CannotClaim { tile: Tile, claim: Claim };
    impl [Auto + Copy + Eq + Error + From<FifthCopy>];
}

released! { Hand:
    impl [Auto + Copy + Eq + Hash + FromStr<Err = ParseError> + Display + Debug];
    fn distance(this: &Hand) -> Distance;
    fn distance_to(this: &Hand, form: Form) -> Option<Distance>;
    fn evaluate(this: &Hand) -> Evaluation;
    fn useful(this: &Hand) -> TileSet;
    fn spare(this: &Hand) -> TileSet;
    fn waits(this: &Hand) -> TileSet;
    fn readings(this: &Hand) -> Readings;
    fn split(this: &Hand) -> Split;
    fn new[P: Into<Piece>](concealed: impl IntoIterator<Item = P>, melds: &[Meld]) -> Result<Hand, HandError>;
    fn from_counts(counts: &[u8; 34]) -> Result<Hand, HandError>;
    fn with_variant(this: Hand, variant: Variant) -> Result<Hand, HandError>;
    const fn variant(this: &Hand) -> Variant;
    const fn size(this: &Hand) -> usize;
    const fn must_discard(this: &Hand) -> bool;
    const fn concealed(this: &Hand) -> &TileCounts;
    const fn counts(this: &Hand) -> &[u8; 34];
    fn pieces(this: &Hand) -> impl Iterator<Item = Piece> + Clone + use<>;
    fn melds(this: &Hand) -> &[Meld];
    fn red_fives(this: &Hand) -> u8;
    fn all_tiles(this: &Hand) -> TileCounts;
    fn unseen(this: &Hand, seen: &TileCounts) -> Result<TileCounts, HandError>;
    fn draw(this: &mut Hand, piece: impl Into<Piece>) -> Result<(), HandError>;
    fn discard(this: &mut Hand, piece: impl Into<Piece>) -> Result<Piece, HandError>;
    fn claim(this: &mut Hand, piece: impl Into<Piece>, claim: Claim) -> Result<(), HandError>;
    fn parse(text: &str, notation: Option<Notation>) -> Result<Hand, ParseError>;
    fn display(this: &Hand, notation: Notation) -> impl Display + use<>;
}

released! { Reading:
    impl [Auto + Copy + Debug + Eq + Hash + Display];
    const fn form(this: &Reading) -> Form;
    fn sets(this: &Reading) -> &[Set];
    const fn pairs(this: &Reading) -> TileSet;
}

released! { Readings:
    impl [Auto + Clone + Debug + Iterator<Item = Reading>];
}

released! { BlockKind:
    numbered [Set, Pair, Partial, Single, Empty];
    impl [Auto + Copy + Debug + Ord + Hash];
}

released! { Block:
    impl [Auto + Clone + Debug + Eq + Hash + Serialize];
    fn kind(this: &Block) -> BlockKind;
    fn held(this: &Block) -> &[Tile];
    fn missing(this: &Block) -> &[Tile];
}

released! { Split:
    impl [Auto + Clone + Debug + Eq + Hash];
    const fn form(this: &Split) -> Form;
    fn blocks(this: &Split) -> &[Block];
    const fn left_over(this: &Split) -> &TileCounts;
}

released! { Set:
    makes ::Run(Tile);
    makes ::Triplet(Tile);
    exhaustive [Run, Triplet];
    impl [Auto + Copy + Debug + Ord + Hash];
}

released! { MeldKind:
    numbered [Chow, Pong, Kong, ConcealedKong];
    exhaustive [Chow, Pong, Kong, ConcealedKong];
    impl [Auto + Copy + Debug + Ord + Hash];
}

released! { Meld:
    impl [Auto + Copy + Eq + Hash + Display + Debug];
    fn called(pieces: &[Piece]) -> Option<Meld>;
    fn concealed_kong(pieces: &[Piece]) -> Option<Meld>;
    const fn kind(this: Meld) -> MeldKind;
    const fn set(this: Meld) -> Set;
    const fn is_kong(this: Meld) -> bool;
    const fn red_fives(this: Meld) -> u8;
    fn pieces(this: Meld) -> impl Iterator<Item = Piece> + Clone;
    fn display(this: Meld, notation: Notation) -> impl Display;
}

released! { Claim:
    numbered [Pong, ChowLow, ChowMiddle, ChowHigh];
    impl [Auto + Copy + Debug + Ord + Hash];
    const fn set(this: Claim, tile: Tile) -> Option<Set>;
}

released! { ParseErrorKind:
    makes ::UnknownName;
    makes ::MissingSuit;
    makes ::NoSuchHonour;
    makes ::NotAFive;
    makes ::AmbiguousLetter;
    makes ::OtherNotation(Notation);
    makes ::UnmatchedBracket;
    makes ::UnexpectedMeld;
    makes ::NotAMeld;
    makes ::NotAKong;
    makes ::NotOneTile;
    makes ::UnexpectedRedFive;
    makes ::Hand(HandError);
    impl [Auto + Copy + Eq + Error + From<HandError>];
}

released! { ParseError:
    impl [Auto + Clone + Eq + Error];
    const fn kind(this: &ParseError) -> ParseErrorKind;
    fn span(this: &ParseError) -> Range<usize>;
    const fn column(this: &ParseError) -> usize;
}

released! { Notation:
    numbered [Mpsz, Contest, Uva, Mjai, Unicode];
    impl [Auto + Copy + Debug + Default + Eq + Hash + Display];
    fn display[I: IntoIterator<Item: Into<Piece>> + Clone](this: Notation, pieces: I) -> impl Display;
    const ALL: &'static [Notation];
    const fn name(this: Notation) -> &'static str;
    fn from_name(name: &str) -> Option<Notation>;
}

released! { self:
    fn parse_pieces[E: From<ParseError>](text: &str, notation: Option<Notation>, each: impl FnMut(Piece,
        Range<usize>) -> Result<(), E>) -> Result<(), E>;
}

released! { Suit:
    numbered [Characters, Circles, Bamboo, Honours];
    exhaustive [Characters, Circles, Bamboo, Honours];
    impl [Auto + Copy + Debug + Ord + Hash];
    const ALL: [Suit; 4];
}

released! { Tile:
    impl [Auto + FromStr<Err = ParseError> + Display + Debug + Copy + Ord + Hash];
    const ORDINARY: usize = 34;
    const KINDS: usize = 37;
    const EAST: Tile;
    const SOUTH: Tile;
    const WEST: Tile;
    const NORTH: Tile;
    const WHITE: Tile;
    const GREEN: Tile;
    const RED: Tile;
    const DOUBLE: Tile;
    const REVERSE: Tile;
    const PASS: Tile;
    const fn new(suit: Suit, rank: u8) -> Option<Tile>;
    const fn from_index(index: usize) -> Option<Tile>;
    const fn index(this: Tile) -> usize;
    const fn suit(this: Tile) -> Option<Suit>;
    const fn rank(this: Tile) -> Option<u8>;
    const fn is_special(this: Tile) -> bool;
}

released! { Piece:
    impl [Auto + FromStr<Err = ParseError> + Display + Debug + Copy + Ord + Hash + From<Tile>];
    fn parse(text: &str, notation: Option<Notation>) -> Result<Piece, ParseError>;
    const fn red_five(suit: Suit) -> Option<Piece>;
    const fn tile(this: Piece) -> Tile;
    const fn is_red(this: Piece) -> bool;
}

released! { TileSet:
    impl [Auto + FromStr<Err = ParseError> + Display + Debug + Copy + Default + Eq + Hash + From<Tile> +
        BitOr<Output = TileSet> + BitAnd<Output = TileSet> + Sub<Output = TileSet> + BitOrAssign +
        BitAndAssign + FromIterator<Tile> + IntoIterator<Item = Tile, IntoIter = TileSetIter>];
    impl [From<TileSet>] for u64;
    const EMPTY: TileSet;
    const ORDINARY: TileSet;
    const SPECIALS: TileSet;
    const ORPHANS: TileSet;
    const fn of_suit(suit: Suit) -> TileSet;
    const fn from_bits(bits: u64) -> Option<TileSet>;
    const fn bits(this: TileSet) -> u64;
    const fn contains(this: TileSet, tile: Tile) -> bool;
    const fn len(this: TileSet) -> usize;
    const fn is_empty(this: TileSet) -> bool;
    const fn iter(this: TileSet) -> TileSetIter;
}

released! { TileSetIter:
    impl [Auto + Clone + Debug + Iterator<Item = Tile> + DoubleEndedIterator + ExactSizeIterator +
        FusedIterator];
}

released! { TileCounts:
    impl [Auto + FromStr<Err = ParseError> + Display + Debug + Copy + Eq + Hash + Default + Index<Tile, Output
        = u8>];
    fn parse(text: &str, notation: Option<Notation>) -> Result<TileCounts, ParseError>;
    const EMPTY: TileCounts;
    fn add(this: &mut TileCounts, tile: Tile) -> Result<(), FifthCopy>;
    fn remove(this: &mut TileCounts, tile: Tile) -> bool;
    fn total(this: &TileCounts, tiles: TileSet) -> u32;
    fn kinds(this: &TileCounts) -> TileSet;
    fn iter(this: &TileCounts) -> impl Iterator<Item = Tile> + Clone + use<>;
    const fn as_array(this: &TileCounts) -> &[u8; 37];
}

released! { FifthCopy:
    makes(Tile);
    impl [Auto + Copy + Eq + Error];
}

released! { Form:
    numbered [Standard, SevenPairs, ThirteenOrphans];
    impl [Auto + Copy + Debug + Ord + Hash + Display];
    const ALL: &'static [Form];
    const fn name(this: Form) -> &'static str;
    fn from_name(name: &str) -> Option<Form>;
}

released! { Variant:
    impl [Auto + Copy + Eq + Hash + Default + Debug];
    const DEFAULT: Variant;
    const STANDARD: Variant;
    const fn with_forms(this: Variant, forms: &[Form]) -> Variant;
    const fn with_three_player(this: Variant, three_player: bool) -> Variant;
    const fn with_count_melds(this: Variant, count_melds: bool) -> Variant;
    const fn allows(this: Variant, form: Form) -> bool;
    const fn three_player(this: Variant) -> bool;
    const fn count_melds(this: Variant) -> bool;
}

mod analysis {
    use super::*;
    pub use suitwise::analysis::{
        Analysis, Discard, HelpfulClaim, Improvement, Offer, discards, improvements, offer,
    };

    released! { Offer:
        fields { tile: Piece, wins: bool, claims: Vec<HelpfulClaim> };
        impl [Auto + Clone + Debug + Eq + Hash + Serialize];
    }

    released! { HelpfulClaim:
        fields { claim: Claim, meld: Meld, discard: Discard };
        impl [Auto + Copy + Debug + Eq + Hash + Serialize];
    }

    released! { self:
        fn offer(hand: &Hand, seen: &TileCounts, piece: impl Into<Piece>) -> Result<Offer, HandError>;
        fn discards(hand: &Hand, seen: &TileCounts) -> Result<Vec<Discard>, HandError>;
        fn improvements(hand: &Hand, seen: &TileCounts) -> Result<Vec<Improvement>, HandError>;
    }

    released! { Discard:
        fields { tile: Piece, distance: Distance, useful: TileSet, useful_count: u32, next_total: u32 };
        impl [Auto + Copy + Debug + Eq + Hash + Serialize];
    }

    released! { Improvement:
        fields { draw: Tile, unseen: u8, discard: Discard };
        impl [Auto + Copy + Debug + Eq + Hash + Serialize];
    }

    released! { Analysis:
        fields { hand: Hand, distance: Distance, forms: Vec<(Form, Distance)>, split: Split, useful: TileSet,
            useful_count: u32, spare: TileSet, unseen: TileCounts, discards: Vec<Discard>, improvements:
            Vec<Improvement>, offer: Option<Offer> };
        impl [Auto + Serialize + Clone + Debug + Eq];
        fn new(hand: &Hand, seen: &TileCounts) -> Result<Analysis, HandError>;
        fn on_offer(hand: &Hand, seen: &TileCounts, piece: impl Into<Piece>) -> Result<Analysis, HandError>;
    }
}

mod batch {
    use super::*;
    pub use suitwise::batch::{Batch, BatchError, Kernel, NOT_HELD};

    released! { self:
        const NOT_HELD: u8 = 255;
    }

    released! { BatchError:
        makes ::BadRow { index: usize, reason: HandError };
        makes ::WrongLength { hands: usize, buffer: usize };
        impl [Auto + Copy + Eq + Error];
    }

    released! { Kernel:
        impl [Auto + Copy + Debug + Eq + Hash + Display];
        const PORTABLE: Kernel;
        fn available() -> impl Iterator<Item = Kernel>;
        fn fastest() -> Kernel;
        const fn name(this: Kernel) -> &'static str;
    }

    released! { Batch:
        impl [Auto + Copy + Debug + Eq + Default];
        fn new(variant: Variant) -> Batch;
        const fn with_parallel(this: Batch, parallel: bool) -> Batch;
        const fn with_kernel(this: Batch, kernel: Kernel) -> Batch;
        fn distances[D: From<Distance> + Send](this: &Batch, hands: &[[u8; 34]], distances: &mut [D]) ->
            Result<(), BatchError>;
        fn evaluations[D: From<Distance> + Send, T: From<TileSet> + Send](this: &Batch, hands: &[[u8; 34]],
            distances: &mut [D], useful: &mut [T], spare: &mut [T]) -> Result<(), BatchError>;
        fn after_discards(this: &Batch, hands: &[[u8; 34]], distances: &mut [[u8; 34]]) -> Result<(),
            BatchError>;
    }
}

mod xiangting {
    use super::*;
    pub use suitwise::compat::xiangting::{
        BingpaiError, PlayerCount, Tile, TileCounts, TileFlags, TileFlagsExt, calculate_necessary_tiles,
        calculate_replacement_number, calculate_unnecessary_tiles,
    };

    released! { self:
        type Tile = u8;
        type TileCounts = [u8; 34];
        type TileFlags = u64;
        fn calculate_replacement_number(bingpai: &TileCounts, player_count: PlayerCount) -> Result<u8,
            BingpaiError>;
        fn calculate_necessary_tiles(bingpai: &TileCounts, player_count: PlayerCount) -> Result<(u8,
            TileFlags), BingpaiError>;
        fn calculate_unnecessary_tiles(bingpai: &TileCounts, player_count: PlayerCount) -> Result<(u8,
            TileFlags), BingpaiError>;
    }

    released! { PlayerCount:
        numbered [Four, Three];
        exhaustive [Four, Three];
        impl [Auto + Copy + Debug + Eq];
    }

    released! { BingpaiError:
        makes ::TooManyCopies { tile: Tile, count: u8 };
        makes ::TooManyTiles(u8);
        makes ::InvalidTileCount(u8);
        makes ::InvalidTileForThreePlayer(Tile);
        exhaustive [TooManyCopies, TooManyTiles, InvalidTileCount, InvalidTileForThreePlayer];
        impl [Auto + Copy + Eq + Error];
    }

    released! { TileFlags:
        impl [TileFlagsExt];
        fn to_array(this: &TileFlags) -> [bool; 34];
    }
}

mod dp {
    use super::*;
    pub use suitwise::dp::distance;

    released! { self:
        fn distance(hand: &Hand) -> Distance;
    }
}

mod game {
    use super::*;
    pub use suitwise::game::{
        Action, Decision, Direction, Engine, Event, Game, IllegalAction, Log, Offer, Outcome, Player, Policy,
        Seat, View, Wall, WallError,
    };

    released! { Offer:
        impl [Auto + Copy + Debug + Eq + Hash];
        const fn tile(this: Offer) -> Tile;
        const fn discarder(this: Offer) -> Seat;
        const fn allows(this: Offer, claim: Claim) -> bool;
        fn claims(this: Offer) -> impl Iterator<Item = Claim> + Clone;
    }

    released! { Decision:
        makes ::Discard { seat: Seat };
        makes ::Claim { seat: Seat, offer: Offer };
        impl [Auto + Copy + Debug + Eq + Hash];
        const fn seat(this: Decision) -> Seat;
    }

    released! { Action:
        makes ::Discard(Tile);
        makes ::Pass(Seat);
        makes ::Claim(Claim);
        makes ::Decline;
        impl [Auto + Copy + Debug + Eq + Hash + Display];
    }

    released! { IllegalAction:
        makes ::NotHeld { seat: Seat, tile: Tile };
        makes ::NoTarget { seat: Seat };
        makes ::NotOffered { seat: Seat, tile: Tile, claim: Claim };
        makes ::NotDue { seat: Seat, action: Action };
        makes ::GameOver;
        impl [Auto + Copy + Eq + Error];
        const fn seat(this: IllegalAction) -> Option<Seat>;
    }

    released! { Engine:
        numbered [Table, Dp];
        impl [Auto + Copy + Debug + Default + Eq + Hash];
        const ALL: &'static [Engine];
        const fn name(this: Engine) -> &'static str;
        fn from_name(name: &str) -> Option<Engine>;
    }

    released! { Outcome:
        makes ::SelfDrawn { winner: Seat };
        makes ::Ron { winner: Seat, discarder: Seat };
        makes ::Draw;
        exhaustive [SelfDrawn, Ron, Draw];
        impl [Auto + Copy + Debug + Eq + Hash];
        const fn winner(this: Outcome) -> Option<Seat>;
        const fn discarder(this: Outcome) -> Option<Seat>;
        const fn name(this: Outcome) -> &'static str;
    }

    released! { Event:
        makes ::Draw { seat: Seat, tile: Tile };
        makes ::Discard { seat: Seat, tile: Tile };
        makes ::Pass { seat: Seat, target: Seat };
        makes ::Claim { seat: Seat, discarder: Seat, tile: Tile, claim: Claim };
        makes ::End(Outcome);
        impl [Auto + Copy + Debug + Eq + Hash + Display];
    }

    released! { Log:
        impl [Auto + Clone + Debug + Eq + Display];
        const fn wall(this: &Log) -> &Wall;
        fn events(this: &Log) -> &[Event];
        const fn outcome(this: &Log) -> Outcome;
    }

    released! { Player:
        impl [Send + Sync + Unpin + Clone + Default + Debug + Policy + FromStr<Err = policy::UnknownPolicy>];
        fn new(name: &str, policy: impl Policy + Clone + Send + Sync + 'static) -> Player;
        fn name(this: &Player) -> &str;
    }

    released! { Seat:
        numbered [A, B, C, D];
        exhaustive [A, B, C, D];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: [Seat; 4];
        const fn index(this: Seat) -> usize;
        const fn next(this: Seat, direction: Direction) -> Seat;
        const fn others(this: Seat, direction: Direction) -> [Seat; 3];
    }

    released! { Direction:
        exhaustive [Forward, Backward];
        impl [Auto + Copy + Debug + Eq + Hash];
        const fn reversed(this: Direction) -> Direction;
    }

    released! { Game:
        impl [Send + Sync + Unpin + Debug];
        fn new(wall: Wall) -> Game;
        fn with_players(wall: Wall, players: [Option<&Player>; 4]) -> Result<Game, IllegalAction>;
        const fn decision(this: &Game) -> Option<Decision>;
        fn act(this: &mut Game, action: Action) -> Result<(), IllegalAction>;
        fn ask(this: &Game, policy: &mut (impl Policy + ?Sized)) -> Option<Action>;
        const fn view(this: &Game, seat: Seat) -> View<'_>;
        fn events(this: &Game) -> &[Event];
        const fn outcome(this: &Game) -> Option<Outcome>;
        fn into_log(this: Game) -> Option<Log>;
    }

    released! { View:
        impl [Auto + Copy + Debug] for View<'static>;
        const fn seat(this: &View<'a>) -> Seat;
        const fn hand(this: &View<'a>) -> &'a Hand;
        fn melds(this: &View<'a>, seat: Seat) -> &'a [Meld];
        fn discards(this: &View<'a>, seat: Seat) -> &'a [Tile];
        fn unseen(this: &View<'a>) -> TileCounts;
        const fn direction(this: &View<'a>) -> Direction;
        const fn tiles_left(this: &View<'a>) -> usize;
        const fn is_passed(this: &View<'a>, seat: Seat) -> bool;
    }

    released! { Wall:
        impl [Auto + Clone + Eq + Hash + FromStr<Err = WallError> + Display + Debug];
        const TILES: usize = 148;
        fn new(tiles: impl IntoIterator<Item = Tile>) -> Result<Wall, WallError>;
        fn seeded(seed: u64, game: u64) -> Wall;
        const fn tiles(this: &Wall) -> &[Tile; 148];
    }

    released! { WallError:
        fields of TooFew { tiles: usize, missing: TileCounts };
        makes ::TooMany;
        fields of FifthCopy { tile: Tile, position: usize };
        fields of Spelling { line: usize, reason: ParseError };
        impl [Auto + Clone + Eq + Error];
    }

    const _: () = assert!(Direction::Forward as u8 == 1 && Direction::Backward as u8 == 3);

    /// A policy may leave out every method, and may be a trait object.
    struct Silent;
    impl Policy for Silent {}
    const _: &dyn Policy = &Silent;

    struct Decisive;
    impl Policy for Decisive {
        fn discard(&mut self, view: &View<'_>) -> Tile {
            Silent.discard(view)
        }
        fn claim(&mut self, view: &View<'_>, offer: Offer) -> Option<Claim> {
            Silent.claim(view, offer)
        }
        fn pass(&mut self, view: &View<'_>) -> Seat {
            Silent.pass(view)
        }
    }
}

mod policy {
    use super::*;
    pub use suitwise::policy::{Contest, Efficiency, Lookahead, NAMES, Random, UnknownPolicy};

    released! { Contest:
        makes;
        impl [Auto + Copy + Debug + Default + game::Policy];
    }

    released! { Efficiency:
        makes;
        impl [Auto + Copy + Debug + Default + game::Policy];
    }

    released! { Lookahead:
        makes;
        impl [Auto + Copy + Debug + Default + game::Policy];
    }

    released! { self:
        const NAMES: &[&str];
    }

    released! { UnknownPolicy:
        impl [Auto + Clone + Eq + Error];
    }

    released! { Random:
        makes;
        impl [Auto + Copy + Debug + Default + game::Policy];
    }
}

mod record {
    use super::*;
    pub use suitwise::record::{Header, Page, ReadError, ReadErrorKind, Reader, SavedGame, Writer};

    released! { ReadError:
        impl [Send + Sync + Unpin + Error];
        const fn kind(this: &ReadError) -> &ReadErrorKind;
        const fn whole_games(this: &ReadError) -> u64;
        const fn offset(this: &ReadError) -> u64;
    }

    released! { ReadErrorKind:
        makes ::Io(io::Error);
        fields of NotARecord { found: &'static str };
        makes ::NewerVersion(u16);
        makes ::Cut;
        makes ::Damaged;
        makes ::Invalid(String);
        makes ::Trailing;
        impl [Send + Sync + Unpin + Error + From<io::Error>];
    }

    released! { Header:
        impl [Auto + Clone + Debug + Default + Eq];
        const MAX_NAME: usize = 250;
        fn new(players: [&str; 4]) -> Header;
        fn arena(challenger: &str, against: &str) -> Header;
        fn with_seed(this: Header, seed: Option<u64>) -> Header;
        const fn seed(this: &Header) -> Option<u64>;
        fn players(this: &Header, game: u64) -> [&str; 4];
    }

    released! { Page:
        impl [Auto + Clone + Debug + Display] for Page<'static>;
        fn new(log: &'a game::Log) -> Page<'a>;
        fn with_title(this: Page<'a>, title: &str) -> Page<'a>;
        fn with_players(this: Page<'a>, players: [&str; 4]) -> Page<'a>;
    }

    released! { SavedGame:
        impl [Auto + Clone + Debug + Eq];
        const fn number(this: &SavedGame) -> u64;
        fn players(this: &SavedGame) -> [&str; 4];
        const fn log(this: &SavedGame) -> &game::Log;
        fn page(this: &SavedGame) -> Page<'_>;
        fn into_log(this: SavedGame) -> game::Log;
    }

    released! { Reader:
        impl [Auto + Debug + Iterator<Item = Result<SavedGame, ReadError>> + FusedIterator] for
            Reader<io::Empty>;
        fn new[R: io::Read](source: R) -> Result<Reader<R>, ReadError>;
        fn header[R: io::Read](this: &Reader<R>) -> &Header;
        fn skip_to[R: io::Read](this: &mut Reader<R>, number: u64) -> Result<Option<SavedGame>, ReadError>;
        fn skip_to_end[R: io::Read](this: &mut Reader<R>) -> Result<(), ReadError>;
        const fn games_read[R: io::Read](this: &Reader<R>) -> u64;
        fn numbers_read[R: io::Read](this: &Reader<R>) -> Option<RangeInclusive<u64>>;
    }

    released! { Writer:
        impl [Auto + Debug] for Writer<io::Sink>;
        fn new[W: io::Write](out: W, header: &Header) -> io::Result<Writer<W>>;
        fn write[W: io::Write](this: &mut Writer<W>, number: u64, log: &game::Log) -> io::Result<()>;
        fn finish[W: io::Write](this: Writer<W>) -> io::Result<W>;
    }
}

mod scoring {
    use super::*;
    pub use suitwise::scoring::{
        Circumstances, Flag, FuItem, Limit, PayError, Payments, Preset, Rule, Rules, Score, ScoreError,
        TooManyIndicators, Value, WaitShape, WaitValue, Wind, Yaku, pay, score, wait_values,
    };

    released! { ScoreError:
        makes ::NotWinning(Tile);
        makes ::NoYaku;
        makes ::WrongSize(usize);
        makes ::Special(Tile);
        makes ::ThreePlayer;
        makes ::FifthCopy(Tile);
        makes ::RobbedCopy(Tile);
        makes ::OpenHand(Flag);
        makes ::IppatsuWithoutRiichi;
        makes ::UraWithoutRiichi;
        makes ::RinshanWithoutKong;
        makes ::RinshanOnDiscard;
        makes ::ChankanOnSelfDraw;
        makes ::FirstDrawWithMeld;
        makes ::FirstDrawDealerOnDiscard;
        makes ::Conflict(Flag, Flag);
        impl [Auto + Copy + Eq + Error + From<FifthCopy> + Serialize];
        const fn answer(this: &ScoreError) -> Option<&'static str>;
    }

    released! { Wind:
        numbered [East, South, West, North];
        exhaustive [East, South, West, North];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: &'static [Wind];
        const fn name(this: Wind) -> &'static str;
        fn from_name(name: &str) -> Option<Wind>;
        const fn tile(this: Wind) -> Tile;
    }

    released! { Flag:
        numbered [Riichi, DoubleRiichi, Ippatsu, LastTile, Rinshan, Chankan, FirstDraw];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: &'static [Flag];
        const fn name(this: Flag) -> &'static str;
        fn from_name(name: &str) -> Option<Flag>;
    }

    released! { TooManyIndicators:
        makes(usize);
        impl [Auto + Copy + Eq + Error];
    }

    released! { Circumstances:
        impl [Auto + Clone + Debug + Eq + Hash + Default];
        const fn new() -> Circumstances;
        fn with_self_draw(this: Circumstances, self_draw: bool) -> Circumstances;
        fn with_seat(this: Circumstances, seat: Wind) -> Circumstances;
        fn with_round(this: Circumstances, round: Wind) -> Circumstances;
        fn with_flag(this: Circumstances, flag: Flag) -> Circumstances;
        fn with_honba(this: Circumstances, honba: u16) -> Circumstances;
        fn with_sticks(this: Circumstances, sticks: u16) -> Circumstances;
        fn with_dora(this: Circumstances, indicators: &[Tile]) -> Result<Circumstances, TooManyIndicators>;
        fn with_ura(this: Circumstances, indicators: &[Tile]) -> Result<Circumstances, TooManyIndicators>;
        const fn self_draw(this: &Circumstances) -> bool;
        const fn seat(this: &Circumstances) -> Wind;
        const fn dealer(this: &Circumstances) -> bool;
        const fn round(this: &Circumstances) -> Wind;
        const fn has(this: &Circumstances, flag: Flag) -> bool;
        const fn honba(this: &Circumstances) -> u16;
        const fn sticks(this: &Circumstances) -> u16;
        fn dora(this: &Circumstances) -> &[Tile];
        fn ura(this: &Circumstances) -> &[Tile];
    }

    released! { WaitShape:
        numbered [TwoSided, Middle, Edge, Triplet, Pair, Orphan];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: &'static [WaitShape];
        const fn name(this: WaitShape) -> &'static str;
        fn from_name(name: &str) -> Option<WaitShape>;
    }

    released! { FuItem:
        makes ::Base;
        makes ::SevenPairs;
        makes ::ClosedRon;
        makes ::SelfDraw;
        makes ::Triplet { tile: Tile, concealed: bool };
        makes ::Kong { tile: Tile, concealed: bool };
        makes ::Pair(Tile);
        makes ::Wait(WaitShape);
        makes ::OpenPinfu;
        impl [Auto + Copy + Debug + Eq + Hash + Display];
        const fn name(this: FuItem) -> &'static str;
        const fn tile(this: FuItem) -> Option<Tile>;
    }

    released! { Limit:
        numbered [Mangan, Haneman, Baiman, Sanbaiman, CountedYakuman, Yakuman];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: &'static [Limit];
        const fn name(this: Limit) -> &'static str;
        fn from_name(name: &str) -> Option<Limit>;
    }

    released! { Payments:
        impl [Auto + Copy + Debug + Eq + Hash + Display + Serialize];
        const fn gain(this: &Payments) -> u32;
        const fn losses(this: &Payments) -> [u32; 3];
        const fn to_array(this: &Payments) -> [i32; 4];
        const fn limit(this: &Payments) -> Option<Limit>;
    }

    released! { PayError:
        makes ::NoHan;
        makes ::Fu { fu: u32 };
        impl [Auto + Copy + Eq + Error];
    }

    released! { self:
        fn pay(han: u32, fu: u32, circumstances: &Circumstances, rules: Rules) -> Result<Payments, PayError>;
        fn score(hand: &Hand, win: impl Into<Piece>, circumstances: &Circumstances, rules: Rules) ->
            Result<Score, ScoreError>;
        fn wait_values(hand: &Hand, circumstances: &Circumstances, rules: Rules) -> Result<impl
            ExactSizeIterator<Item = WaitValue> + Clone + use<>, ScoreError>;
    }

    released! { Rule:
        numbered [OpenTanyao, RedFives, RoundUpMangan, CountedYakuman, DoubleYakuman, DealtAnyWait,
            MultipleYakuman, DoubleWind4Fu, Renhou];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: &'static [Rule];
        const fn name(this: Rule) -> &'static str;
        fn from_name(name: &str) -> Option<Rule>;
    }

    released! { Preset:
        numbered [Tenhou, MahjongSoul, Ema];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: &'static [Preset];
        const fn name(this: Preset) -> &'static str;
        fn from_name(name: &str) -> Option<Preset>;
        const fn rules(this: Preset) -> Rules;
    }

    released! { Rules:
        impl [Auto + Copy + Eq + Hash + Default + Debug];
        const DEFAULT: Rules;
        const fn with(this: Rules, rule: Rule, on: bool) -> Rules;
        const fn has(this: Rules, rule: Rule) -> bool;
    }

    released! { Score:
        impl [Auto + Copy + Debug + Eq + Hash + Serialize];
        const fn han(this: &Score) -> u8;
        const fn fu(this: &Score) -> u8;
        const fn yakuman(this: &Score) -> u8;
        const fn limit(this: &Score) -> Option<Limit>;
        const fn payments(this: &Score) -> Payments;
        const fn has(this: &Score, yaku: Yaku) -> bool;
        fn yaku(this: &Score) -> impl Iterator<Item = (Yaku, Value)> + Clone + use<>;
        fn fu_items(this: &Score) -> impl Iterator<Item = (FuItem, u8)> + Clone + use<>;
        const fn reading(this: &Score) -> Reading;
        const fn wait(this: &Score) -> WaitShape;
    }

    released! { WaitValue:
        impl [Auto + Serialize + Copy + Debug + Eq];
        const fn tile(this: &WaitValue) -> Tile;
        const fn ron(this: &WaitValue) -> Result<Score, ScoreError>;
        const fn self_draw(this: &WaitValue) -> Result<Score, ScoreError>;
    }

    released! { Yaku:
        numbered [Riichi, DoubleRiichi, Ippatsu, MenzenTsumo, Haitei, Houtei, Rinshan, Chankan, Pinfu, Tanyao,
            Iipeikou, SeatWind, RoundWind, Haku, Hatsu, Chun, Chiitoitsu, Chanta, Ittsu, Sanshoku,
            SanshokuDoukou, Toitoi, Sanankou, Sankantsu, Shousangen, Honroutou, Ryanpeikou, Junchan, Honitsu,
            Renhou, Chinitsu, Tenhou, Chiihou, Kokushi, Suuankou, Chuuren, Daisangen, Shousuushii, Tsuuiisou,
            Chinroutou, Ryuuiisou, Suukantsu, Daisuushii, Kokushi13, SuuankouTanki, JunseiChuuren, Dora,
            UraDora, AkaDora];
        impl [Auto + Copy + Debug + Ord + Hash + Display];
        const ALL: &'static [Yaku];
        const fn name(this: Yaku) -> &'static str;
        fn from_name(name: &str) -> Option<Yaku>;
        const fn english(this: Yaku) -> &'static str;
    }

    released! { Value:
        makes ::Han(u8);
        makes ::Yakuman(u8);
        exhaustive [Han, Yakuman];
        impl [Auto + Copy + Debug + Eq + Hash + Display];
    }
}

mod simulation {
    use super::*;
    pub use suitwise::simulation::{
        Arena, ArenaSummary, MergeError, Played, Rate, Simulation, SimulationError, Summary,
    };

    released! { Arena:
        impl [Send + Sync + Unpin + Clone + Debug];
        fn new(challenger: game::Player, against: game::Player) -> Arena;
        const fn with_engine(this: Arena, engine: game::Engine) -> Arena;
        const fn with_threads(this: Arena, threads: usize) -> Arena;
        const fn with_logs(this: Arena, logs: bool) -> Arena;
        fn run(this: &Arena, seed: u64, games: Range<u64>) -> Result<ArenaSummary, SimulationError>;
        fn run_watched(this: &Arena, seed: u64, games: Range<u64>, watch: impl FnMut(&[Played]) ->
            ControlFlow<()>) -> Result<ArenaSummary, SimulationError>;
    }

    released! { ArenaSummary:
        impl [Auto + Clone + Debug + Eq + Serialize + DeserializeOwned];
        fn games(this: &ArenaSummary) -> u64;
        fn ranges(this: &ArenaSummary) -> &[Range<u64>];
        const fn next_game(this: &ArenaSummary) -> Option<u64>;
        fn seed(this: &ArenaSummary) -> u64;
        fn challenger(this: &ArenaSummary) -> &str;
        fn against(this: &ArenaSummary) -> &str;
        fn wins(this: &ArenaSummary) -> u64;
        fn deal_ins(this: &ArenaSummary) -> u64;
        fn draws(this: &ArenaSummary) -> u64;
        fn win_rate(this: &ArenaSummary) -> Rate;
        fn deal_in_rate(this: &ArenaSummary) -> Rate;
        fn draw_rate(this: &ArenaSummary) -> Rate;
        fn lead(this: &ArenaSummary) -> Rate;
        fn merge(this: &mut ArenaSummary, other: &ArenaSummary) -> Result<(), MergeError>;
    }

    released! { SimulationError:
        fields of Illegal { game: u64, action: game::IllegalAction };
        makes ::NotWholeWalls;
        fields of Threads { threads: usize, reason: String };
        impl [Auto + Clone + Eq + Error];
    }

    released! { MergeError:
        fields of Different { setting: &'static str, first: String, second: String };
        makes ::Overlap(Range<u64>);
        makes ::TooManyGames;
        impl [Auto + Clone + Eq + Error];
    }

    released! { Played:
        impl [Auto + Clone + Debug + Eq];
        const fn number(this: &Played) -> u64;
        const fn outcome(this: &Played) -> game::Outcome;
        const fn turns(this: &Played) -> u8;
        const fn chows(this: &Played) -> u8;
        const fn pongs(this: &Played) -> u8;
        fn log(this: &Played) -> Option<&game::Log>;
    }

    released! { Rate:
        fields { value: f64, low: f64, high: f64 };
        impl [Auto + Copy + Debug + PartialEq];
    }

    released! { Simulation:
        impl [Send + Sync + Unpin + Clone + Debug + Default];
        fn new() -> Simulation;
        fn with_players(this: Simulation, players: [game::Player; 4]) -> Simulation;
        const fn with_engine(this: Simulation, engine: game::Engine) -> Simulation;
        const fn with_threads(this: Simulation, threads: usize) -> Simulation;
        const fn with_logs(this: Simulation, logs: bool) -> Simulation;
        const fn players(this: &Simulation) -> &[game::Player; 4];
        fn play(this: &Simulation, wall: game::Wall) -> Result<game::Log, game::IllegalAction>;
        fn run(this: &Simulation, seed: u64, games: Range<u64>) -> Result<Summary, SimulationError>;
        fn run_watched(this: &Simulation, seed: u64, games: Range<u64>, watch: impl FnMut(&[Played]) ->
            ControlFlow<()>) -> Result<Summary, SimulationError>;
        fn run_walls(this: &Simulation, first_game: u64, walls: impl IntoIterator<Item = game::Wall>, watch:
            impl FnMut(&[Played]) -> ControlFlow<()>) -> Result<Summary, SimulationError>;
    }

    released! { Summary:
        impl [Auto + Serialize + DeserializeOwned + Clone + Debug + Eq];
        fn games(this: &Summary) -> u64;
        fn ranges(this: &Summary) -> &[Range<u64>];
        const fn next_game(this: &Summary) -> Option<u64>;
        const fn seed(this: &Summary) -> Option<u64>;
        fn players(this: &Summary) -> [&str; 4];
        const fn wins(this: &Summary) -> [u64; 4];
        fn draws(this: &Summary) -> u64;
        const fn ron(this: &Summary) -> u64;
        fn self_drawn(this: &Summary) -> u64;
        const fn chows(this: &Summary) -> u64;
        const fn pongs(this: &Summary) -> u64;
        fn turns(this: &Summary) -> u64;
        const fn lengths(this: &Summary) -> &[u64];
        fn rate(this: &Summary, count: u64) -> Rate;
        fn merge(this: &mut Summary, other: &Summary) -> Result<(), MergeError>;
    }
}
