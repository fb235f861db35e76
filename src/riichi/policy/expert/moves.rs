//! The moves that a decision allows, each with the hand of 3n+1 tiles that it leaves.

use super::routes::{Routes, is_open};
use crate::distance::Distance;
use crate::hand::Hand;
use crate::riichi::game::{Action, Choices, View};
use crate::tile::Piece;

/// An action, with the discard that it leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) action: Action,
    pub(super) discard: Option<Piece>,
    pub(super) hand: Hand,
    /// Whether the hand is then in riichi.
    pub(super) riichi: bool,
    /// Which of the table's next four draws is the seat's own, from 1, if nobody calls.
    pub(super) next_draw: usize,
}

impl Move {
    /// The seat's own draws to come, if nobody calls.
    pub(super) fn own_draws(&self, view: &View<'_>) -> usize {
        (view.table().draws_left() + 4 - self.next_draw) / 4
    }
}

/// Whether an action is a call that lengthens the hand, or opens one that it brings no nearer, or leaves it far and
/// without a way to a yaku. The policy makes none of those, which spares it weighing most discards of the others.
pub(super) fn is_pointless_call(view: &View<'_>, action: Action) -> bool {
    let (Action::Chow(_) | Action::Pong(_) | Action::OpenKong, Some(after)) =
        (action, view.hand_after(action))
    else {
        return false;
    };
    let before = view.hand();
    let gains = match action {
        Action::Pong([piece, _]) if view.table().value_honours(view.seat()).contains(piece.tile) => true,
        Action::Chow(_) => after.distance() < before.distance(),
        _ => after.distance().0 < before.distance().0 + u8::from(is_open(&before)),
    };
    !gains || after.distance() > Distance(2) && !Routes::of(view, &after).lead_to_a_yaku(view)
}

pub(super) fn moves(view: &View<'_>, choices: &Choices) -> Vec<Move> {
    let (hand, riichi, mut moves) =
        (view.hand(), view.table().in_riichi(view.seat()), Vec::with_capacity(16));
    if choices.contains(Action::Pass) {
        let next_draw = view.seat().turns_after(view.table().turn());
        moves.push(Move { action: Action::Pass, discard: None, hand, riichi, next_draw });
    } else {
        moves.extend(discards(hand, riichi, |piece, _| choices.discard_piece(piece)));
    }
    for action in choices.iter() {
        match (action, view.hand_after(action)) {
            (Action::Riichi, _) => {
                moves.extend(discards(hand, true, |_, left| {
                    (left.distance() == Distance::READY).then_some(action)
                }));
            }
            (Action::Chow(_) | Action::Pong(_), Some(after)) => {
                let forbidden = view.kuikae_after(action);
                moves.extend(discards(after, false, |piece, _| {
                    (!forbidden.contains(piece.tile)).then_some(action)
                }));
            }
            (_, Some(hand)) => moves.push(Move { action, discard: None, hand, riichi, next_draw: 1 }),
            _ => {}
        }
    }
    moves
}

/// A move for each piece that `action` has an action for, given the piece and the hand that it leaves.
fn discards(
    whole: Hand,
    riichi: bool,
    action: impl Fn(Piece, &Hand) -> Option<Action>,
) -> impl Iterator<Item = Move> {
    let mut last = None;
    whole.pieces().filter(move |&piece| last.replace(piece) != Some(piece)).filter_map(move |piece| {
        let mut hand = whole;
        hand.take(piece);
        Some(Move { action: action(piece, &hand)?, discard: Some(piece), hand, riichi, next_draw: 4 })
    })
}
