//! A moment of a round, as one seat knows it.

use super::choices::Choices;
use super::own_tiles::OwnTiles;
use super::seat::Seat;
use super::settings::Rules;
use super::start::{STICK, Start};
use super::table::{Discard, LaidMeld, OfferKind, Phase, Riichi, Table};
use super::view::View;
use crate::hand::Hand;
use crate::meld::MeldKind;
use crate::tile::{Piece, Tile};

/// A [`View`] that owns its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(super) table: Table,
    pub(super) own: OwnTiles,
    pub(super) seat: Seat,
    /// Whether all have answered the piece on offer.
    pub(super) answered: bool,
}

/// A table that was not played but laid out. No tile may be there five times.
pub(crate) struct Layout {
    pub(crate) rules: Rules,
    /// With the scores as they were before this round's riichi.
    pub(crate) start: Start,
    pub(crate) seat: Seat,
    /// Without the drawn piece. If there is none, the last discard is on offer, or has just been called for this hand.
    pub(crate) hand: Hand,
    pub(crate) drawn: Option<Piece>,
    pub(crate) indicators: Vec<Piece>,
    pub(crate) discards: Vec<Discard>,
    pub(crate) unlisted: [u8; 4],
    pub(crate) melds: [Vec<LaidMeld>; 4],
    pub(crate) norths: [u8; 4],
    pub(crate) riichi: [bool; 4],
    pub(crate) ippatsu: [bool; 4],
    pub(crate) draws_left: u8,
}

impl Moment {
    pub(crate) fn of(view: &View<'_>) -> Self {
        Self { table: view.table.clone(), own: *view.own, seat: view.seat, answered: false }
    }

    pub(crate) fn laid_out(layout: &Layout) -> Self {
        let &Layout { rules, start, seat, hand, drawn, unlisted, draws_left, .. } = layout;
        let mut table = Table::new(rules, start, layout.indicators[0]);
        layout.indicators[1..].iter().for_each(|&indicator| table.turn_up(indicator));
        (table.unlisted, table.draws_left, table.turn) = (unlisted, draws_left, seat);
        table.interrupted = unlisted != [0; 4]
            || layout.norths != [0; 4]
            || layout.melds.iter().any(|melds| !melds.is_empty());
        for discard in &layout.discards {
            table.sides[discard.seat.index()].discarded |= discard.piece.tile.into();
            table.shown[discard.piece.tile.index()] += u8::from(!discard.called);
            table.discards.push(*discard);
        }
        let last = layout.discards.last().filter(|_| drawn.is_none());
        table.phase = match (last, hand.melds().last().filter(|_| hand.must_discard())) {
            (None, _) => Phase::Drew { replacement: false },
            (Some(last), Some(meld)) => Phase::Called { set: meld.set(), tile: last.piece.tile },
            (Some(last), None) => {
                table.turn = last.seat;
                Phase::Offered { piece: last.piece, by: OfferKind::Discard }
            }
        };
        for other in Seat::ALL {
            layout.melds[other.index()].iter().for_each(|&laid| table.lay_out(other, laid));
            let side = &mut table.sides[other.index()];
            side.norths = layout.norths[other.index()];
            table.shown[Tile::NORTH.index()] += side.norths;
            table.melded[other.index()] += side.norths;
            if last.is_some_and(|last| last.riichi && last.seat == other && !last.called) {
                side.riichi = Riichi::Discarded;
            } else if layout.riichi[other.index()] {
                (side.riichi, side.ippatsu) =
                    (Riichi::Accepted, layout.ippatsu[other.index()] && rules.ippatsu);
                table.scores[other.index()] -= STICK;
                table.sticks += 1;
            }
        }
        let replaced = table.kongs + layout.norths.iter().sum::<u8>();
        table.next_places[0] += table.seats().draws() as u8 - draws_left - replaced;
        table.next_places[1] -= replaced;
        let own = OwnTiles::resumed(hand, drawn, &table, seat);
        Self { table, own, seat, answered: false }
    }

    pub(crate) const fn view(&self) -> View<'_> {
        View { table: &self.table, own: &self.own, seat: self.seat }
    }

    pub(crate) fn choices(&self) -> Option<Choices> {
        Some(self.view().choices()).filter(|choices| !choices.is_empty() && !self.answered)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.phase == Phase::Over
    }

    /// The other seat that has drawn or called, and so holds one piece more than between turns.
    pub(crate) fn taker(&self) -> Option<Seat> {
        let has_taken = matches!(self.table.phase, Phase::Drew { .. } | Phase::Called { .. });
        Some(self.table.turn).filter(|&turn| has_taken && turn != self.seat)
    }

    /// Whether another seat is still to answer a discard. If this one must answer too, those before it have passed.
    pub(crate) fn awaits_answer_of(&self, other: Seat) -> bool {
        let turns = |seat: Seat| seat.turns_after(self.table.turn);
        let first = if self.choices().is_some() { turns(self.seat) } else { 0 };
        matches!(self.table.phase, Phase::Offered { by: OfferKind::Discard, .. })
            && !self.answered
            && turns(other) > first
    }

    /// The places of the wall whose pieces nobody has seen.
    pub(crate) fn hidden_places(&self) -> Vec<usize> {
        let (table, seats, [first, last]) =
            (&self.table, self.table.seats(), self.table.next_places.map(usize::from));
        let is_shown =
            |place| (0..table.indicators.len()).any(|number| seats.place_of_indicator(number) == place);
        (first..=last).filter(|&place| !is_shown(place)).collect()
    }
}

impl Table {
    fn lay_out(&mut self, seat: Seat, laid: LaidMeld) {
        let (side, meld) = (&mut self.sides[seat.index()], laid.meld);
        side.melds.push(laid);
        side.open |= laid.called.is_some();
        for piece in meld.pieces() {
            self.shown[piece.tile.index()] += 1;
            self.melded[seat.index()] += 1;
            if meld.kind() == MeldKind::Pong {
                side.pongs |= piece.tile.into();
            }
        }
        self.kongs += u8::from(meld.is_kong());
    }
}

impl OwnTiles {
    /// A seat's tiles in the middle of a round, in furiten if a wait has gone by.
    pub(super) fn resumed(hand: Hand, drawn: Option<Piece>, table: &Table, seat: Seat) -> Self {
        let mut own = Self::of(hand, !table.side(seat).open, table.seats());
        let on_offer = matches!(table.phase, Phase::Offered { by: OfferKind::Discard, .. });
        let riichi = table.side(seat).riichi >= Riichi::Discarded;
        let mut passed = table.gone_by(seat, on_offer, |discard| discard.riichi || !riichi);
        own.missed_a_win = !own.waits.is_empty() && passed.any(|tile| own.waits.contains(tile));
        own.drawn = drawn;
        own
    }
}
