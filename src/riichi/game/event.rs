//! What happens in a game. The events are MJAI's, one for one.

use super::action::Action;
use super::pieces::PieceCode;
use super::seat::Seat;
use super::seats::{BySeat, Seats};
use super::start::Start;
use crate::hand::Hand;
use crate::names::named;
use crate::scoring::Score;
use crate::tile::{Piece, Tile};

/// One thing that happens. [`mjai`](crate::riichi::mjai) reads and writes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`seat` acts, `from` gave the piece, and `with` are the seat's own pieces")]
pub enum Event {
    /// The game begins.
    StartGame,
    /// A round is dealt.
    StartRound(Deal),
    /// A draw, from the wall or as a replacement. Other seats are not shown the piece.
    Draw { seat: Seat, piece: Option<Piece> },
    /// A discard; `drawn` if it is the piece just drawn.
    Discard { seat: Seat, piece: Piece, drawn: bool },
    /// A call for a run.
    Chow { seat: Seat, from: Seat, piece: Piece, with: [Piece; 2] },
    /// A call for a triplet.
    Pong { seat: Seat, from: Seat, piece: Piece, with: [Piece; 2] },
    /// A call for a kong.
    OpenKong { seat: Seat, from: Seat, piece: Piece, with: [Piece; 3] },
    /// The fourth piece joins a pong, unless it is robbed.
    AddedKong { seat: Seat, piece: Piece, with: [Piece; 3] },
    /// A kong of four concealed pieces.
    ClosedKong { seat: Seat, with: [Piece; 4] },
    /// A north is extracted, unless it is won on. Only three players do this.
    Kita { seat: Seat },
    /// A kong turns up another dora indicator.
    Dora { indicator: Piece },
    /// Riichi is declared; the discard follows.
    Riichi { seat: Seat },
    /// Nobody won on that discard, and the stick is paid.
    RiichiAccepted { seat: Seat },
    /// A win. Each winner on one tile has an event.
    Win(Win),
    /// The round ends without a win.
    NoWin(NoWin),
    /// The round is over.
    EndRound,
    /// The game is over. A log may leave the scores out.
    EndGame { scores: Option<BySeat<i32>> },
}

impl Event {
    /// The event without what `viewer` may not see: the others' dealt and drawn pieces.
    #[must_use]
    #[inline]
    pub fn seen_by(mut self, viewer: Seat) -> Self {
        match &mut self {
            Self::StartRound(deal) => {
                viewer.others().iter().for_each(|other| deal.hands[other.index()] = None)
            }
            Self::Draw { seat, piece } if *seat != viewer => *piece = None,
            _ => {}
        }
        self
    }

    /// The action that brings this event about, if a player chooses it. A pass leaves no event.
    pub fn action(&self) -> Option<Action> {
        Some(match *self {
            Self::Discard { piece, drawn, .. } => Action::Discard { piece, drawn },
            Self::Chow { with, .. } => Action::Chow(with),
            Self::Pong { with, .. } => Action::Pong(with),
            Self::OpenKong { .. } => Action::OpenKong,
            Self::AddedKong { piece, .. } => Action::AddedKong(piece.tile),
            Self::ClosedKong { with, .. } => Action::ClosedKong(with[0].tile),
            Self::Kita { .. } => Action::Kita,
            Self::Riichi { .. } => Action::Riichi,
            Self::Win(Win { seat, from, .. }) if seat == from => Action::Tsumo,
            Self::Win(_) => Action::Ron,
            Self::NoWin(NoWin { reason: Some(DrawReason::NineTerminals), .. }) => Action::NineTerminals,
            _ => return None,
        })
    }

    /// A kong takes all four copies, so it does not matter which are named as red. None for any other event.
    pub(crate) fn kong_without_reds(&self) -> Option<Self> {
        let plain = |piece: Piece| Piece::from(piece.tile);
        Some(match *self {
            Self::OpenKong { seat, from, piece, with } => {
                Self::OpenKong { seat, from, piece: plain(piece), with: with.map(plain) }
            }
            Self::AddedKong { seat, piece, with } => {
                Self::AddedKong { seat, piece: plain(piece), with: with.map(plain) }
            }
            Self::ClosedKong { seat, with } => Self::ClosedKong { seat, with: with.map(plain) },
            _ => return None,
        })
    }

    /// The pieces that a call takes out of the caller's hand.
    pub(crate) fn own_pieces(&self) -> &[Piece] {
        match self {
            Self::Chow { with, .. } | Self::Pong { with, .. } => with,
            Self::OpenKong { with, .. } => with,
            _ => &[],
        }
    }

    /// The same, unless it is a call: that is then of this seat's discard.
    #[cfg(feature = "logs")]
    pub(crate) const fn called_from(mut self, discarder: Seat) -> Self {
        if let Self::Chow { from, .. } | Self::Pong { from, .. } | Self::OpenKong { from, .. } = &mut self {
            *from = discarder;
        }
        self
    }

    /// The same with its lists for so many seats.
    #[cfg_attr(not(feature = "logs"), allow(dead_code, reason = "only logs leave that open"))]
    pub(crate) fn among(mut self, seats: Seats) -> Self {
        if let Self::Win(Win { deltas: Some(list), .. })
        | Self::NoWin(NoWin { deltas: Some(list), .. })
        | Self::EndGame { scores: Some(list) } = &mut self
        {
            *list = seats.of(**list);
        }
        self
    }

    /// The seat that acts, if one does.
    pub const fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Draw { seat, .. }
            | Self::Discard { seat, .. }
            | Self::Chow { seat, .. }
            | Self::Pong { seat, .. }
            | Self::OpenKong { seat, .. }
            | Self::AddedKong { seat, .. }
            | Self::ClosedKong { seat, .. }
            | Self::Kita { seat }
            | Self::Riichi { seat }
            | Self::RiichiAccepted { seat }
            | Self::Win(Win { seat, .. }) => Some(seat),
            _ => None,
        }
    }
}

/// How a round begins.
#[derive(Clone, Copy, Eq)]
pub struct Deal {
    pub(super) start: Start,
    pub(super) indicator: Piece,
    pub(super) hands: [Option<[PieceCode; 13]>; 4],
}

impl Deal {
    /// The pieces must be ordinary tiles. Their copies are not counted here.
    pub(crate) fn new(start: Start, indicator: Piece, hands: [Option<[Piece; 13]>; 4]) -> Self {
        Self { start, indicator, hands: hands.map(|hand| hand.map(|pieces| pieces.map(PieceCode::of))) }
    }

    /// The round, its counters and the scores.
    pub const fn start(&self) -> &Start {
        &self.start
    }

    /// The first dora indicator.
    pub const fn indicator(&self) -> Piece {
        self.indicator
    }

    /// A seat's 13 pieces in the order of [`Hand::pieces`], unless they are hidden or the seat is empty.
    pub fn pieces(&self, seat: Seat) -> Option<[Piece; 13]> {
        let mut pieces = self.hands[seat.index()]?.map(PieceCode::piece);
        pieces.sort_unstable_by_key(|piece| (piece.tile, !piece.red));
        Some(pieces)
    }

    /// Whether somebody sits there whose pieces are not shown.
    pub const fn hides(&self, seat: Seat) -> bool {
        self.start.seats().has(seat) && self.hands[seat.index()].is_none()
    }
}

/// The order in which a hand was dealt does not matter.
impl PartialEq for Deal {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.indicator) == (other.start, other.indicator)
            && Seat::ALL.iter().all(|&seat| self.pieces(seat) == other.pieces(seat))
    }
}

impl std::fmt::Debug for Deal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let hands = Seat::ALL.map(|seat| self.pieces(seat).map(|pieces| Hand::new(pieces, &[])));
        f.debug_struct("Deal")
            .field("start", &self.start)
            .field("indicator", &self.indicator)
            .field("hands", &hands)
            .finish()
    }
}

/// Up to five dora indicators, or their ura. It derefs to a slice of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Indicators {
    pieces: [Piece; 5],
    count: u8,
}

impl Indicators {
    pub(crate) const NONE: Self = Self { pieces: [Piece { tile: Tile(0), red: false }; 5], count: 0 };

    /// Only while there are fewer than five.
    #[inline]
    pub(crate) fn push(&mut self, piece: Piece) {
        self.pieces[usize::from(self.count)] = piece;
        self.count += 1;
    }

    /// The first five at most.
    pub(crate) fn of(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut indicators = Self::NONE;
        pieces.into_iter().take(5).for_each(|piece| indicators.push(piece));
        indicators
    }

    #[inline]
    pub(super) fn tiles(&self) -> arrayvec::ArrayVec<Tile, 5> {
        self.iter().map(|piece| piece.tile).collect()
    }
}

impl std::ops::Deref for Indicators {
    type Target = [Piece];

    #[inline]
    fn deref(&self) -> &[Piece] {
        &self.pieces[..usize::from(self.count)]
    }
}

/// One player's win. The engine fills every field; a log may leave the optional ones out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The winner.
    pub seat: Seat,
    /// Whose tile it was: the winner's own on a self-draw.
    pub from: Seat,
    /// What each seat gains, with honba and the sticks collected.
    pub deltas: Option<BySeat<i32>>,
    /// The ura dora indicators; none without riichi.
    pub ura: Indicators,
    /// The winning piece.
    pub piece: Option<Piece>,
    /// The yaku, han and fu. Its own payments leave out honba, sticks and liability.
    pub score: Option<Score>,
    /// The seat that fed a limit hand its last set, and pays for it.
    pub liable: Option<Seat>,
}

/// A round without a winner. The engine fills every field; a log may leave them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoWin {
    /// Why.
    pub reason: Option<DrawReason>,
    /// What each seat gains.
    pub deltas: Option<BySeat<i32>>,
    /// Which hands were ready when the wall ran out; none after an abortive draw.
    pub ready: Option<[bool; 4]>,
}

named! {
    /// Why a round had no winner. The names are riichienv's, and those of the original MJAI are read too.
    #[non_exhaustive]
    pub enum DrawReason {
        /// The wall ran out.
        Exhaustive = "exhaustive_draw" | "fanpai",
        /// The wall ran out, and somebody had discarded only terminals and honours, none of them called.
        NagashiMangan = "nagashimangan",
        /// A player showed nine different terminals and honours on their first turn.
        NineTerminals = "kyushu_kyuhai" | "kyushukyuhai",
        /// The first four discards were one wind.
        FourWinds = "sufuurenta" | "sufonrenta",
        /// All four players declared riichi.
        FourRiichi = "suucha_riichi" | "suchareach",
        /// Two or more players made four kongs between them.
        FourKongs = "suukansansen" | "sukaikan",
        /// Three players won on one tile.
        TripleRon = "sanchaho",
    }
}

impl DrawReason {
    /// Whether the round was broken off, which pays nothing and keeps the dealer.
    pub const fn is_abortive(self) -> bool {
        !matches!(self, Self::Exhaustive | Self::NagashiMangan)
    }
}
