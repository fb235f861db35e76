//! The moves that a decision allows, each with the hand of 3n+1 tiles that it leaves and that hand's chances.

use super::super::super::game::{Action, Choices, View};
use super::routes::{Routes, is_open};
use crate::chances::{Chances, LAST_TURN, Question, Solver};
use crate::distance::Distance;
use crate::hand::Hand;
use crate::tile::{Piece, Suit};

/// The solver takes hands up to this distance. Up to `WITH_DETOUR`, it also looks at draws that only improve them.
const SOLVED: Distance = Distance(3);
const WITH_DETOUR: Distance = Distance(2);

/// The solver looks at most this many draws ahead: at a table, few rounds last longer.
const HORIZON: usize = 10;

/// An action, with the discard that it leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) action: Action,
    pub(super) discard: Option<Piece>,
    pub(super) hand: Hand,
    /// Whether the hand is then in riichi.
    pub(super) riichi: bool,
    /// The seat's own draws to come if nobody calls, up to `HORIZON`.
    pub(super) draws: u8,
    /// By self-draw alone. All zero beyond the solver's reach.
    pub(super) chances: Chances,
}

/// Spares the search where each call would lengthen the hand, or open one that it brings no nearer, or lead to no yaku.
pub(super) fn has_no_call_worth_weighing(view: &View<'_>, choices: &Choices) -> bool {
    choices.contains(Action::Pass) && !choices.iter().any(|action| is_worth_weighing(view, action))
}

pub(super) fn is_worth_weighing(view: &View<'_>, action: Action) -> bool {
    let (before, Some(after)) = (view.hand(), view.hand_after(action)) else { return false };
    match action {
        _ if after.distance() > WITH_DETOUR
            && !Routes::of(view, &after, &view.unseen()).leads_to_a_yaku() =>
        {
            false
        }
        Action::Chow(_) => after.distance() < before.distance(),
        Action::Pong([piece, _]) if view.table().value_honours(view.seat()).contains(piece.tile) => true,
        Action::Pong(_) | Action::OpenKong => {
            after.distance().0 < before.distance().0 + u8::from(is_open(&before))
        }
        _ => true,
    }
}

pub(super) fn moves(view: &View<'_>, choices: &Choices, solver: &mut Solver) -> Vec<Move> {
    let mut lister = Lister { view, solver, moves: Vec::new() };
    let (hand, in_riichi) = (view.hand(), view.table().in_riichi(view.seat()));
    if choices.contains(Action::Pass) {
        lister.keep(Action::Pass, hand, view.seat().turns_after(view.table().turn()), in_riichi);
    } else {
        lister.discard_from(hand, in_riichi, |piece| choices.discard_piece(piece));
    }
    for action in choices.iter() {
        match (action, view.hand_after(action)) {
            (Action::Riichi, _) => {
                let leaves_ready = |piece| without(hand, piece).distance() == Distance::READY;
                lister.discard_from(hand, true, |piece| leaves_ready(piece).then_some(action));
            }
            (Action::Chow(_) | Action::Pong(_), Some(after)) => {
                let forbidden = view.kuikae_after(action);
                lister
                    .discard_from(after, false, |piece| (!forbidden.contains(piece.tile)).then_some(action));
            }
            (_, Some(after_kong)) => lister.keep(action, after_kong, 1, in_riichi),
            _ => {}
        }
    }
    lister.moves
}

fn without(mut hand: Hand, piece: Piece) -> Hand {
    hand.take(piece);
    hand
}

struct Lister<'a> {
    view: &'a View<'a>,
    solver: &'a mut Solver,
    moves: Vec<Move>,
}

impl Lister<'_> {
    /// A move without a discard, after which the seat has the `nth` draw of the table.
    fn keep(&mut self, action: Action, hand: Hand, nth: usize, riichi: bool) {
        let draws = self.own_draws(nth);
        let chances =
            self.solve(hand, draws, riichi).first().map_or_else(Chances::default, |&(_, chances)| chances);
        self.moves.push(Move { action, discard: None, hand, riichi, draws, chances });
    }

    /// A move for each piece that `action` has an action for.
    fn discard_from(&mut self, hand: Hand, riichi: bool, action: impl Fn(Piece) -> Option<Action>) {
        let draws = self.own_draws(4);
        let (was, solved) = (hand.distance(), self.solve(hand, draws, riichi));
        let mut pieces: Vec<Piece> = hand.pieces().collect();
        pieces.dedup();
        for (piece, action) in pieces.into_iter().filter_map(|piece| Some((piece, action(piece)?))) {
            let hand = without(hand, piece);
            // A silent hand that gives up being ready may yet declare riichi, which that search left out.
            let same_question = hand.distance() == Distance::READY || was > Distance::READY || is_open(&hand);
            let listed = solved.iter().find(|(discard, _)| same_question && *discard == Some(piece)).copied();
            let (_, chances) =
                listed.or_else(|| self.solve_at(hand, draws, true, 0).pop()).unwrap_or_default();
            self.moves.push(Move { action, discard: Some(piece), hand, riichi, draws, chances });
        }
    }

    fn own_draws(&self, nth: usize) -> u8 {
        ((self.view.table().draws_left() + 4 - nth) / 4).min(HORIZON) as u8
    }

    fn solve(&mut self, hand: Hand, draws: u8, riichi: bool) -> Vec<(Option<Piece>, Chances)> {
        let distance = hand.distance();
        self.solve_at(hand, draws, riichi || distance > Distance::READY, u8::from(distance <= WITH_DETOUR))
    }

    fn solve_at(&mut self, hand: Hand, draws: u8, riichi: bool, detour: u8) -> Vec<(Option<Piece>, Chances)> {
        if hand.distance() > SOLVED {
            return Vec::new();
        }
        let solution =
            self.solver.solve(&question(self.view, hand, draws).with_detour(detour).with_riichi(riichi));
        solution
            .iter()
            .flat_map(|solution| solution.outlooks())
            .map(|outlook| (outlook.discard(), outlook.chances()))
            .collect()
    }
}

/// The solver's question about a hand that the seat could have, with this many draws of its own to come.
pub fn question(view: &View<'_>, hand: Hand, draws: u8) -> Question {
    Question::new(hand)
        .with_turn(LAST_TURN - draws)
        .with_seat(view.wind())
        .with_round(view.table().start().wind())
        .with_dora(view.table().indicators())
        .with_unseen(view.unseen(), [0, 1, 2].map(|suit| view.may_draw_red_five(Suit::ALL[suit])))
        .with_rules(view.table().rules().scoring())
}
