//! The moves that a decision allows, each with the hand of 3n+1 tiles that it leaves.

use super::holding::{Holding, is_open};
use super::ranks::{HONOURS, SIMPLES};
use super::scene::Scene;
use crate::distance::{Distance, Evaluation};
use crate::riichi::game::{Action, Choices, View};
use crate::scoring::Circumstances;
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

/// An action, with the discard that it leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) action: Action,
    pub(super) discard: Option<Piece>,
    pub(super) holding: Holding,
    pub(super) evaluation: Evaluation,
    /// Whether the hand is then in riichi.
    pub(super) riichi: bool,
    /// Which of the table's next draws is the seat's own, from 1, if nobody calls.
    next_draw: usize,
}

impl Move {
    /// The draws that others have before the seat's next, if nobody calls.
    pub(super) const fn draws_before_own(&self) -> usize {
        self.next_draw - 1
    }

    /// The seat's own draws to come, if nobody calls.
    pub(super) fn own_draws(&self, scene: &Scene<'_>) -> usize {
        let seats = scene.table.seats().count();
        (scene.table.draws_left() + seats - self.next_draw) / seats
    }

    /// The norths that the seat has extracted, once the move is made.
    pub(super) fn norths(&self, scene: &Scene<'_>) -> u8 {
        scene.table.norths(scene.view.seat()) + u8::from(self.action == Action::Kita)
    }

    /// The circumstances of an ordinary ron after the move.
    pub(super) fn later_win(&self, scene: &Scene<'_>, riichi: bool) -> Circumstances {
        scene.view.later_win(riichi).with_norths(self.norths(scene))
    }

    /// The kinds in the seat's river, once the move is made.
    pub(super) fn river(&self, scene: &Scene<'_>) -> TileSet {
        scene.table.discarded(scene.view.seat()) | self.discard.map_or(TileSet::EMPTY, |it| it.tile.into())
    }

    /// The piece that the others may win on: the discard, the north, or that of an added kong.
    pub(super) fn offer(&self, scene: &Scene<'_>) -> Option<Piece> {
        match self.action {
            Action::AddedKong(tile) => scene.view.hand().pieces().find(|piece| piece.tile == tile),
            Action::Kita => Some(Tile::NORTH.into()),
            _ => self.discard,
        }
    }

    pub(super) const fn is_kong(&self) -> bool {
        matches!(self.action, Action::OpenKong | Action::ClosedKong(_) | Action::AddedKong(_))
    }
}

/// The discards that set the hand back. Most can be dismissed without weighing them.
pub(super) struct Retreats {
    nearest: Distance,
    /// Whether every other discard leaves a narrow or furiten hand, or throws a dora.
    is_stuck: bool,
}

impl Retreats {
    pub(super) fn among(scene: &Scene<'_>, moves: &[Move]) -> Self {
        let discards = || moves.iter().filter(|play| matches!(play.action, Action::Discard { .. }));
        let nearest = discards().map(|play| play.evaluation.distance).min().unwrap_or_default();
        let is_sound = |play: &Move| {
            let width = scene.unseen.total(play.evaluation.useful - play.river(scene));
            play.evaluation.distance == nearest
                && width >= [0, 5, 13, 17][usize::from(nearest.0).min(3)]
                && play.discard.is_some_and(|piece| scene.dora_of(piece) == 0)
        };
        Self { nearest, is_stuck: !discards().any(is_sound) }
    }

    pub(super) fn include(&self, play: &Move) -> bool {
        matches!(play.action, Action::Discard { .. }) && play.evaluation.distance > self.nearest
    }

    /// Whether a retreat may lead to a better shape or to a yaku. Safety is another reason.
    pub(super) fn have_a_reason(&self, scene: &Scene<'_>, play: &Move) -> bool {
        let (Some(Piece { tile, .. }), Move { holding, .. }) = (play.discard, play) else { return true };
        let (held, flush) = (holding.hand.concealed(), holding.suit | HONOURS);
        let melded = 13 - holding.hand.size() as u32;
        let for_flush =
            !flush.contains(tile) && (holding.melded - flush).is_empty() && held.total(flush) + melded >= 8;
        let for_simples = !SIMPLES.contains(tile) && held.total(TileSet::ORPHANS) <= 3;
        let for_orphans = SIMPLES.contains(tile) && (holding.kinds() & TileSet::ORPHANS).len() >= 8;
        let for_pairs = held[tile] == 0 && (holding.copies.at_least(2) | holding.melded_triplets).len() >= 4;
        let lacks_yaku = holding.open
            && (holding.triplets() & scene.valued).is_empty()
            && !((holding.kinds() | holding.melded) - SIMPLES).is_empty();
        // A finished set is not broken up for the shape's sake.
        let before = holding.kinds() | tile.into();
        let runs = before.0 & before.0 >> 1 & before.0 >> 2 & 0o177_177_177;
        let is_set =
            held[tile] == 0 && TileSet(runs | runs << 1 | runs << 2).contains(tile) || held[tile] == 2;
        for_flush || for_simples || for_orphans || !is_set && (self.is_stuck || for_pairs || lacks_yaku)
    }
}

/// Whether an action is a chow that opens a hand and brings it no nearer, or a call that sets it back. The policy makes
/// none of those, which spares it weighing most discards of the others.
pub(super) fn is_pointless_call(view: &View<'_>, action: Action) -> bool {
    let (Action::Chow(_) | Action::Pong(_) | Action::OpenKong, Some(after)) =
        (action, view.hand_after(action))
    else {
        return false;
    };
    let (before, valued) = (view.hand(), view.table().value_honours(view.seat()));
    match action {
        Action::Pong([piece, _]) if valued.contains(piece.tile) => false,
        Action::Pong(_) => after.plain_distance() > before.plain_distance(),
        _ => after.plain_distance().0 >= before.plain_distance().0 + u8::from(is_open(&before)),
    }
}

/// Every move but a win and the abortive draw. After a call come only the discards that keep the hand nearest.
pub(super) fn moves(scene: &Scene<'_>, choices: &Choices, pieces: &[Piece], pointless: bool) -> Vec<Move> {
    let (view, seats, mut moves) = (&scene.view, scene.table.seats(), Vec::with_capacity(16));
    let (whole, riichi) = (Holding::of(view.hand()), scene.table.in_riichi(view.seat()));
    let made = |action, discard, holding: Holding, next_draw| Move {
        action,
        discard,
        holding,
        evaluation: holding.hand.plain_evaluation(),
        riichi,
        next_draw,
    };
    if choices.contains(Action::Pass) {
        moves.push(made(Action::Pass, None, whole, seats.turns(scene.table.turn(), view.seat())));
    }
    pieces.iter().for_each(|piece| whole.hand.prefetch_without(piece.tile));
    for &piece in pieces {
        moves.extend(
            choices
                .discard_piece(piece)
                .map(|action| made(action, Some(piece), whole.without(piece), seats.count())),
        );
    }
    for action in choices.beside_discards().filter(|&action| pointless || !is_pointless_call(view, action)) {
        match (action, view.hand_after(action).map(Holding::of)) {
            (Action::Riichi, _) => {
                let ready =
                    |play: &&Move| play.discard.is_some() && play.evaluation.distance == Distance::READY;
                let declared: Vec<Move> =
                    moves.iter().filter(ready).map(|&play| Move { action, riichi: true, ..play }).collect();
                moves.extend(declared);
            }
            (Action::Chow(_) | Action::Pong(_), Some(after)) => {
                let allowed = after.kinds() - view.kuikae_after(action);
                let spare = Some(after.hand.spare() & allowed).filter(|spare| !spare.is_empty());
                let held = |&&piece: &&Piece| {
                    spare.unwrap_or(allowed).contains(piece.tile)
                        && after.hand.clone().take(piece) == Some(piece)
                };
                moves.extend(
                    pieces
                        .iter()
                        .filter(held)
                        .map(|&it| made(action, Some(it), after.without(it), seats.count())),
                );
            }
            (_, Some(after)) => moves.push(made(action, None, after, 1)),
            _ => {}
        }
    }
    moves
}

pub(super) fn only_passes(view: &View<'_>, choices: &Choices) -> bool {
    choices.iter().all(|action| action == Action::Pass || is_pointless_call(view, action))
}
