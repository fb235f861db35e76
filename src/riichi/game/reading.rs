//! What policies read off a table and a view, beyond the plain facts.

use super::action::Action;
use super::event::Indicators;
use super::round::Round;
use super::rules::kuikae;
use super::seat::Seat;
use super::table::{Riichi, Table};
use super::view::View;
use crate::hand::Hand;
use crate::meld::Meld;
use crate::scoring::{Circumstances, Flag, Score, score};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

impl Table {
    /// The honours whose triplet is a yaku for this seat: the dragons, its wind and the round's.
    #[inline]
    pub fn value_honours(&self, seat: Seat) -> TileSet {
        [Tile::WHITE, Tile::GREEN, Tile::RED, self.start.wind().tile(), self.start.wind_of(seat).tile()]
            .into_iter()
            .collect()
    }

    /// The han that a piece adds as a dora and as a red five.
    #[inline]
    pub fn dora_of(&self, piece: Piece) -> u8 {
        let indicated = self.indicators.iter().filter(|it| self.seats().indicated(it.tile) == piece.tile);
        indicated.count() as u8 + u8::from(piece.red && self.rules.red_fives())
    }

    /// The han that so many extracted norths add, with any as dora.
    pub(crate) fn han_of_norths(&self, norths: u8) -> u8 {
        if norths == 0 { 0 } else { norths * (1 + self.dora_of(Tile::NORTH.into())) }
    }
}

impl View<'_> {
    /// The hand after a legal call, kong or north; none for any other action.
    pub(crate) fn hand_after(&self, action: Action) -> Option<Hand> {
        let mut hand = self.hand();
        let made = match action {
            Action::Kita => return hand.take(Tile::NORTH.into()).map(|_| hand),
            Action::ClosedKong(tile) => hand.concealed_kong(tile),
            Action::AddedKong(tile) => hand.added_kong(tile),
            _ => hand.call(self.table.offered()?, self.event_of(action)?.own_pieces()),
        };
        made.ok().map(|_| hand)
    }

    /// The kinds that may not be discarded after a legal chow or pong.
    pub(crate) fn kuikae_after(&self, action: Action) -> TileSet {
        let (Some(piece), Action::Chow(with) | Action::Pong(with)) = (self.table.offered(), action) else {
            return TileSet::EMPTY;
        };
        Meld::of_call(piece, &with).map_or(TileSet::EMPTY, |meld| kuikae(meld.set(), piece.tile))
    }

    /// The score of a win on the piece in play, before ura dora.
    pub(crate) fn score_at_once(&self) -> Option<Score> {
        self.score_win(self.drawn().or(self.table.offered())?, Indicators::NONE)
    }

    /// Whether the seat has declared riichi, and has yet to discard.
    pub(crate) fn is_declaring_riichi(&self) -> bool {
        self.table.side(self.seat).riichi == Riichi::Declared
    }

    /// The circumstances of an ordinary ron later in the round, with or without riichi.
    pub(crate) fn later_win(&self, riichi: bool) -> Circumstances {
        let (table, side) = (self.table, self.table.side(self.seat));
        let plain = self
            .circumstances()
            .with_dora(&table.indicators.tiles())
            .expect("a table has at most five indicators");
        match riichi {
            true if side.double_riichi || table.is_first_turn(self.seat) => {
                plain.with_flag(Flag::DoubleRiichi)
            }
            true => plain.with_flag(Flag::Riichi),
            false => plain,
        }
    }

    /// The kinds whose red five is in the game, and has not been seen by the seat.
    pub(crate) fn unseen_red_fives(&self) -> TileSet {
        let melded = self.table.sides.iter().flat_map(|side| &side.melds).flat_map(|laid| laid.meld.pieces());
        let discarded = self.table.discards.iter().map(|discard| discard.piece);
        let shown =
            melded.chain(discarded).chain(self.table.indicators.iter().copied()).chain(self.own.drawn);
        let seen: TileSet = shown.filter(|piece| piece.red).map(|piece| piece.tile).collect();
        let fives = TileSet(u64::from(self.table.rules.red_fives()) * (1 << 4 | 1 << 13 | 1 << 22));
        (fives & self.table.seats().kinds()) - seen - self.own.reds
    }
}

impl Round {
    /// What a seat would score if the one whose turn it is discarded this piece; none if it could not win on it.
    pub(crate) fn score_of_ron(&self, seat: Seat, piece: Piece) -> Option<Score> {
        let (view, table) = (self.view(seat), self.table());
        if !view.waits().contains(piece.tile) || view.furiten().is_some() {
            return None;
        }
        let mut win = view.later_win(table.in_riichi(seat));
        if table.in_riichi(seat) {
            win = win.with_ura(&self.ura().tiles()).ok()?;
        }
        for (flag, holds) in
            [(Flag::Ippatsu, table.has_ippatsu(seat)), (Flag::LastTile, table.draws_left == 0)]
        {
            win = if holds { win.with_flag(flag) } else { win };
        }
        score(&view.own.hand, piece, &win, table.rules.scoring()).ok()
    }
}
