//! Rounds without a winner: the abortive draws, and the end of the wall.

use crate::hand::Hand;
use crate::riichi::game::event::{DrawReason, NoWin};
use crate::riichi::game::seat::Seat;
use crate::riichi::game::seats::Seats;
use crate::riichi::game::table::{Riichi, Table};
use crate::riichi::game::view::View;
use crate::scoring::{Circumstances, pay};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

/// The hands that are not ready pay this between them for each player but one.
const NOTEN_PAYMENT: i32 = 1000;

pub(super) fn noten_payments(ready: [bool; 4], seats: Seats) -> [i32; 4] {
    let (all, count) = (seats.count() as i32, seats.iter().filter(|seat| ready[seat.index()]).count() as i32);
    let pot = NOTEN_PAYMENT * (all - 1);
    Seat::ALL.map(|seat| match ready[seat.index()] {
        _ if count == 0 || count == all || !seats.has(seat) => 0,
        true => pot / count,
        false => -pot / (all - count),
    })
}

impl View<'_> {
    /// Nine different terminals and honours on the first draw, before any call or kong, may end the round.
    #[inline]
    pub(super) fn may_show_nine_terminals(&self, drawn: Piece) -> bool {
        self.table.is_first_turn(self.seat)
            && self.table.rules.nine_terminals
            && ((self.own.copies.at_least(1) | drawn.tile.into()) & TileSet::ORPHANS).len() >= 9
    }

    /// A ready hand needs no yaku and no live tile.
    pub(in super::super) fn is_ready(&self) -> bool {
        !self.own.waits.is_empty() && !self.waits_only_on_fifth_copies(&self.own.hand)
    }

    /// No hand waits on a tile that it holds four times concealed. Some rules say so of its melded copies too.
    pub(super) fn waits_only_on_fifth_copies(&self, hand: &Hand) -> bool {
        self.table.rules.count_melds && {
            let held = hand.all_tiles();
            hand.waits().iter().all(|wait| held[wait] == 4)
        }
    }
}

impl Table {
    /// The abortive draw that is due once a discard has gone by.
    #[inline(always)]
    pub(in super::super) fn abortive_draw(&self) -> Option<DrawReason> {
        if self.has_four_winds() {
            Some(DrawReason::FourWinds)
        } else if self.has_four_shared_kongs() {
            Some(DrawReason::FourKongs)
        } else if self.sides.iter().all(|side| side.riichi == Riichi::Accepted) && self.rules.four_riichi {
            Some(DrawReason::FourRiichi)
        } else {
            None
        }
    }

    #[inline]
    fn has_four_winds(&self) -> bool {
        let [a, b, c, d] = &self.discards[..] else { return false };
        self.rules.four_winds
            && !self.interrupted
            && (Tile::EAST..=Tile::NORTH).contains(&a.piece.tile)
            && [b, c, d].iter().all(|other| other.piece == a.piece)
    }

    /// One player's four kongs end nothing: they may yet be a limit hand.
    #[inline]
    pub(super) fn has_four_shared_kongs(&self) -> bool {
        self.kongs == 4 && self.rules.four_kongs && !self.sides.iter().any(|side| side.kongs() == 4)
    }

    /// The wall has run out.
    ///
    /// Nagashi mangan pays as a mangan by self-draw, without honba, in place of the noten payments.
    pub(in super::super) fn exhaustive_draw(&self, ready: [bool; 4]) -> NoWin {
        let (mut deltas, mut reason) = ([0; 4], DrawReason::Exhaustive);
        for seat in self.seats().iter().filter(|&seat| self.has_nagashi_mangan(seat)) {
            reason = DrawReason::NagashiMangan;
            let self_drawn = Circumstances::new().with_self_draw(true).with_seat(self.start.wind_of(seat));
            let [most, _, least] = pay(5, 30, &self_drawn, self.rules.scoring()).expect("a mangan").losses();
            for payer in self.seats().others(seat) {
                let share = if payer == self.start.dealer() { most } else { least } as i32;
                deltas[payer.index()] -= share;
                deltas[seat.index()] += share;
            }
        }
        if reason == DrawReason::Exhaustive {
            deltas = noten_payments(ready, self.seats());
        }
        NoWin { reason: Some(reason), deltas: Some(self.seats().of(deltas)), ready: Some(ready) }
    }

    /// Only terminals and honours were discarded, and none was called. The seat's own calls do no harm.
    pub(crate) fn has_nagashi_mangan(&self, seat: Seat) -> bool {
        self.rules.nagashi_mangan
            && (self.discarded(seat) - TileSet::ORPHANS).is_empty()
            && self.unlisted[seat.index()] == 0
            && self.river(seat).all(|discard| !discard.called)
    }
}
