//! A round that begins at a moment, with given tiles in place of those that were hidden.

use super::{Answers, Round, Unseen};
use crate::hand::Hand;
use crate::riichi::game::choices::{Choices, Decision};
use crate::riichi::game::moment::Moment;
use crate::riichi::game::own_tiles::OwnTiles;
use crate::riichi::game::table::Phase;
use crate::riichi::game::wall::Wall;
use crate::tile::Piece;
use arrayvec::ArrayVec;

impl Round {
    /// The other seats' hands come in turn order, and `taken` is the further piece of the moment's taker. It plays on
    /// to the next decision. There is none if the taker has called, and may not discard any of its tiles.
    pub(crate) fn resumed(
        moment: &Moment,
        hands: &[Hand; 3],
        taken: Option<Piece>,
        wall: Wall,
    ) -> Option<Self> {
        let &Moment { ref table, seat, answered, .. } = moment;
        let mut seats = [OwnTiles::NONE; 4];
        seats[seat.index()] = moment.own;
        for (other, mut hand) in table.seats().others(seat).into_iter().zip(*hands) {
            let mut drawn = taken.filter(|_| other == table.turn);
            if let Some(piece) = drawn.take_if(|_| matches!(table.phase, Phase::Called { .. })) {
                hand.put(piece);
            }
            seats[other.index()] = OwnTiles::resumed(hand, drawn, table, other);
        }
        let mut round = Self {
            table: table.clone(),
            seats,
            wall,
            decision: Decision { seat: table.turn, choices: Choices::NONE },
            answers: Answers::default(),
            next: None,
            unseen: Unseen::default(),
            events: ArrayVec::new(),
        };
        match table.phase {
            Phase::ToDraw { replacement: true } => round.draw_replacement(false),
            Phase::ToDraw { replacement: false } => round.draw(false),
            Phase::Offered { piece, by } if answered => round.settle_offer(piece, by),
            Phase::Offered { .. } if moment.choices().is_some() => round.ask_after(seat.after(3)),
            Phase::Offered { .. } => round.offer(),
            _ => round.decision.choices = round.view(table.turn).choices(),
        }
        (round.waiting_for().is_some() || round.next.is_some()).then_some(round)
    }
}
