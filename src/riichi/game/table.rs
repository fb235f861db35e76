//! What everybody sees, and how each move changes it. Whether a move is legal is for `rules` to say.

use super::event::Indicators;
use super::seat::Seat;
use super::seats::Seats;
use super::settings::Rules;
use super::start::{STICK, Start};
use crate::hand::Hand;
use crate::meld::{Meld, MeldKind, Set};
use crate::tile::{Piece, Tile};
use crate::tile_set::{TileCounts, TileSet};
use arrayvec::ArrayVec;

/// A discard follows each draw, and each of at most 16 calls.
const MOST_DISCARDS: usize = Seats::Four.draws() + 16;

/// A piece in a river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Discard {
    /// Who discarded it.
    pub seat: Seat,
    /// The piece.
    pub piece: Piece,
    /// Whether it had just been drawn (tsumogiri).
    pub drawn: bool,
    /// Whether it declared riichi.
    pub riichi: bool,
    /// Whether another player called it.
    pub called: bool,
}

/// A meld on the table, and where its pieces came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LaidMeld {
    /// The meld.
    pub meld: Meld,
    /// The discarder and the called piece; none for a closed kong.
    pub called: Option<(Seat, Piece)>,
    /// The piece that made a kong of a pong.
    pub added: Option<Piece>,
}

/// How far a seat's riichi has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Riichi {
    No,
    /// The discard is still to come.
    Declared,
    /// The discard is on offer, and the stick is not yet paid.
    Discarded,
    Accepted,
}

/// What the table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The seat whose turn it is must draw, from the wall or as a replacement.
    ToDraw {
        replacement: bool,
    },
    /// It has drawn.
    Drew {
        replacement: bool,
    },
    /// It has called a chow or a pong, with this tile.
    Called {
        set: Set,
        tile: Tile,
    },
    /// It has offered the others a piece.
    Offered {
        piece: Piece,
        by: OfferKind,
    },
    Over,
}

/// How a piece came to be on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OfferKind {
    Discard,
    AddedKong,
    ClosedKong,
    Kita,
}

/// What lies in front of one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Side {
    pub(super) melds: ArrayVec<LaidMeld, 4>,
    /// The kinds that it has discarded, called or not.
    pub(super) discarded: TileSet,
    /// The kinds of its pongs, which a fourth tile would make kongs.
    pub(super) pongs: TileSet,
    /// The norths that it has extracted.
    pub(super) norths: u8,
    pub(super) open: bool,
    pub(super) riichi: Riichi,
    pub(super) double_riichi: bool,
    pub(super) ippatsu: bool,
    /// Whose discard made the last of its four kongs.
    pub(super) fed_fourth_kong: Option<Seat>,
}

impl Side {
    const EMPTY: Self = Self {
        melds: ArrayVec::new_const(),
        discarded: TileSet::EMPTY,
        pongs: TileSet::EMPTY,
        norths: 0,
        open: false,
        riichi: Riichi::No,
        double_riichi: false,
        ippatsu: false,
        fed_fourth_kong: None,
    };

    pub(super) fn kongs(&self) -> usize {
        self.melds.iter().filter(|laid| laid.meld.is_kong()).count()
    }
}

/// All that is public in a round: scores, indicators, rivers, melds and riichi. It holds no concealed tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) start: Start,
    pub(super) scores: [i32; 4],
    pub(super) sticks: u16,
    pub(super) indicators: Indicators,
    pub(super) discards: ArrayVec<Discard, MOST_DISCARDS>,
    pub(super) sides: [Side; 4],
    /// The copies of each kind that everybody can see: in rivers, in melds, extracted and as indicators. A kind that
    /// is not in the game counts as all shown.
    pub(super) shown: [u8; Tile::KINDS],
    pub(super) melded: [u8; 4],
    /// For each seat, the discards before those in `discards` that a described position left out.
    pub(super) unlisted: [u8; 4],
    pub(super) draws_left: u8,
    /// The kongs that stand: one that may still be robbed is not yet among them.
    pub(super) kongs: u8,
    /// The places in the wall of the next draw, and of the next replacement.
    pub(super) next_places: [u8; 2],
    /// Whether any call, kong or north has broken into the first go-around.
    pub(super) interrupted: bool,
    pub(super) turn: Seat,
    pub(super) phase: Phase,
}

impl Table {
    #[inline]
    pub(super) fn new(rules: Rules, start: Start, indicator: Piece) -> Self {
        let (seats, start) = (rules.seats(), start.with_seats(rules.seats()));
        let mut table = Self {
            rules,
            start,
            scores: start.scores(),
            sticks: start.sticks(),
            indicators: Indicators::NONE,
            shown: [0; Tile::KINDS],
            melded: [0; 4],
            unlisted: [0; 4],
            discards: ArrayVec::new(),
            sides: [Side::EMPTY; 4],
            draws_left: seats.draws() as u8,
            next_places: [seats.place_of_draw(0) as u8, seats.place_of_replacement(0) as u8],
            kongs: 0,
            interrupted: false,
            turn: start.dealer(),
            phase: Phase::ToDraw { replacement: false },
        };
        table.shown[1..8].fill(4 * u8::from(seats.is_three()));
        table.turn_up(indicator);
        table
    }

    /// The rules.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many play.
    #[inline]
    pub const fn seats(&self) -> Seats {
        self.start.seats()
    }

    /// The round, its dealer and honba, and the scores as it began.
    #[inline]
    pub const fn start(&self) -> &Start {
        &self.start
    }

    /// The scores now, by seat.
    #[inline]
    pub const fn scores(&self) -> [i32; 4] {
        self.scores
    }

    /// The riichi sticks on the table now.
    #[inline]
    pub const fn sticks(&self) -> u16 {
        self.sticks
    }

    /// The dora indicators that have been turned up.
    #[inline]
    pub fn indicators(&self) -> &[Piece] {
        &self.indicators
    }

    /// How many of the round's draws are still to come: of 70, or of 55 among three players.
    #[inline]
    pub const fn draws_left(&self) -> usize {
        self.draws_left as usize
    }

    /// The seat whose turn it is, or whose piece is on offer.
    #[inline]
    pub const fn turn(&self) -> Seat {
        self.turn
    }

    /// The discard, or the piece of a kong or an extracted north, that the others may now answer.
    #[inline]
    pub const fn offered(&self) -> Option<Piece> {
        if let Phase::Offered { piece, .. } = self.phase { Some(piece) } else { None }
    }

    /// Every discard of the round, in order.
    #[inline]
    pub fn discards(&self) -> &[Discard] {
        &self.discards
    }

    /// One seat's discards, in order, the called ones included.
    pub fn river(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &Discard> + Clone {
        self.discards.iter().filter(move |discard| discard.seat == seat)
    }

    /// How many discards a seat has made. In a described position, its river may list fewer.
    pub fn discard_count(&self, seat: Seat) -> usize {
        usize::from(self.unlisted[seat.index()]) + self.river(seat).count()
    }

    /// The tiles that are known to have come after a seat's last discard of some sort, the latest first.
    pub(crate) fn gone_by(
        &self,
        seat: Seat,
        but_the_last: bool,
        is_of_sort: impl Fn(&Discard) -> bool,
    ) -> impl Iterator<Item = Tile> {
        let unknown = if self.unlisted[seat.index()] > 0 { self.discards.len() } else { 0 };
        let since = self.discards.iter().rposition(|discard| discard.seat == seat && is_of_sort(discard));
        let later = self.discards[since.map_or(unknown, |place| place + 1)..].iter().rev();
        later.skip(but_the_last.into()).map(|discard| discard.piece.tile)
    }

    /// The kinds in a seat's river.
    #[inline]
    pub const fn discarded(&self, seat: Seat) -> TileSet {
        self.side(seat).discarded
    }

    /// A seat's melds, in the order in which they were made.
    #[inline]
    pub fn melds(&self, seat: Seat) -> &[LaidMeld] {
        &self.side(seat).melds
    }

    /// The norths that a seat has extracted.
    #[inline]
    pub const fn norths(&self, seat: Seat) -> u8 {
        self.side(seat).norths
    }

    /// Whether a seat has declared riichi.
    #[inline]
    pub fn in_riichi(&self, seat: Seat) -> bool {
        self.side(seat).riichi != Riichi::No
    }

    /// Whether a seat in riichi can still win within one turn.
    #[inline]
    pub const fn has_ippatsu(&self, seat: Seat) -> bool {
        self.side(seat).ippatsu
    }

    /// For each seat, the number of its melded tiles and extracted norths.
    #[inline]
    pub(crate) const fn melded(&self) -> [u8; 4] {
        self.melded
    }

    /// The copies of each kind that the holder of this hand cannot see.
    #[inline]
    pub(crate) fn unseen_beside(&self, hand: &Hand) -> TileCounts {
        let mut unseen = TileCounts::EMPTY;
        for ((unseen, shown), held) in unseen.0.iter_mut().zip(&self.shown).zip(hand.counts()) {
            *unseen = 4_u8.saturating_sub(shown + held);
        }
        unseen
    }

    #[inline]
    pub(super) const fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }

    /// Whether a seat has yet to discard, with no call or kong so far.
    #[inline]
    pub(super) const fn is_first_turn(&self, seat: Seat) -> bool {
        !self.interrupted && self.side(seat).discarded.is_empty()
    }

    /// Gives the piece's place in the wall. Replacements come from its end.
    #[inline]
    pub(super) fn draw(&mut self, replacement: bool) -> usize {
        let next = &mut self.next_places[usize::from(replacement)];
        let place = std::mem::replace(next, if replacement { *next - 1 } else { *next + 1 });
        self.draws_left -= 1;
        self.phase = Phase::Drew { replacement };
        place.into()
    }

    pub(super) fn turn_up(&mut self, indicator: Piece) {
        self.indicators.push(indicator);
        self.shown[indicator.tile.index()] += 1;
    }

    pub(super) fn declare_riichi(&mut self) {
        let double = self.is_first_turn(self.turn);
        let side = &mut self.sides[self.turn.index()];
        (side.riichi, side.double_riichi) = (Riichi::Declared, double);
    }

    #[inline]
    pub(super) fn discard(&mut self, piece: Piece, drawn: bool) {
        let side = &mut self.sides[self.turn.index()];
        let riichi = side.riichi == Riichi::Declared;
        if riichi {
            side.riichi = Riichi::Discarded;
        }
        side.ippatsu = false;
        side.discarded |= piece.tile.into();
        self.shown[piece.tile.index()] += 1;
        self.discards.push(Discard { seat: self.turn, piece, drawn, riichi, called: false });
        self.phase = Phase::Offered { piece, by: OfferKind::Discard };
    }

    /// Takes the stick for a riichi whose discard nobody has won on. Says whether there was one.
    #[inline]
    pub(super) fn accept_riichi(&mut self) -> bool {
        let side = &mut self.sides[self.turn.index()];
        let due = side.riichi == Riichi::Discarded;
        if due {
            (side.riichi, side.ippatsu) = (Riichi::Accepted, self.rules.ippatsu);
            self.scores[self.turn.index()] -= STICK;
            self.sticks = self.sticks.saturating_add(1);
        }
        due
    }

    /// Nobody took the discard.
    #[inline]
    pub(super) fn pass_turn(&mut self) {
        self.turn = self.seats().next(self.turn);
        self.phase = Phase::ToDraw { replacement: false };
    }

    /// A seat takes the last discard for a chow, a pong or a kong.
    pub(super) fn call(&mut self, seat: Seat, meld: Meld) {
        let discard = self.discards.last_mut().expect("a call follows a discard");
        discard.called = true;
        let called = discard.piece;
        meld.pieces().for_each(|piece| self.shown[piece.tile.index()] += 1);
        self.shown[called.tile.index()] -= 1;
        self.melded[seat.index()] += 3 + u8::from(meld.is_kong());
        let side = &mut self.sides[seat.index()];
        side.melds.push(LaidMeld { meld, called: Some((self.turn, called)), added: None });
        side.open = true;
        if side.kongs() == 4 {
            side.fed_fourth_kong = Some(self.turn);
        }
        if meld.kind() == MeldKind::Pong {
            side.pongs |= called.tile.into();
        }
        self.turn = seat;
        if meld.is_kong() {
            self.let_stand(OfferKind::AddedKong);
        } else {
            self.interrupt();
            self.phase = Phase::Called { set: meld.set(), tile: called.tile };
        }
    }

    pub(super) fn declare_closed_kong(&mut self, meld: Meld) {
        self.sides[self.turn.index()].melds.push(LaidMeld { meld, called: None, added: None });
        let (Set::Triplet(tile) | Set::Run(tile)) = meld.set();
        self.shown[tile.index()] += 4;
        self.melded[self.turn.index()] += 4;
        self.phase = Phase::Offered { piece: tile.into(), by: OfferKind::ClosedKong };
    }

    /// Only for the fourth piece of one of the seat's pongs.
    pub(super) fn declare_added_kong(&mut self, piece: Piece) {
        self.shown[piece.tile.index()] += 1;
        self.melded[self.turn.index()] += 1;
        let side = &mut self.sides[self.turn.index()];
        side.pongs = side.pongs - piece.tile.into();
        self.phase = Phase::Offered { piece, by: OfferKind::AddedKong };
        let mut kongs = side.melds.iter_mut().filter_map(|laid| Some((laid.meld.with_fourth(piece)?, laid)));
        let (kong, laid) = kongs.next().expect("the seat has that pong");
        (laid.meld, laid.added) = (kong, Some(piece));
    }

    pub(super) fn declare_kita(&mut self) {
        self.sides[self.turn.index()].norths += 1;
        self.shown[Tile::NORTH.index()] += 1;
        self.melded[self.turn.index()] += 1;
        self.phase = Phase::Offered { piece: Tile::NORTH.into(), by: OfferKind::Kita };
    }

    /// Nobody robbed the kong or the north.
    pub(super) fn let_stand(&mut self, by: OfferKind) {
        self.kongs += u8::from(by != OfferKind::Kita);
        self.interrupt();
        self.phase = Phase::ToDraw { replacement: true };
    }

    /// A completed call, kong or north ends every ippatsu, and the first go-around.
    fn interrupt(&mut self) {
        self.interrupted = true;
        self.sides.iter_mut().for_each(|side| side.ippatsu = false);
    }

    pub(super) fn pay(&mut self, deltas: [i32; 4]) {
        self.scores.iter_mut().zip(deltas).for_each(|(score, delta)| *score = score.saturating_add(delta));
    }
}
