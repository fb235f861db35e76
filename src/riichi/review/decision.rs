//! One decision of a review.

use super::choice::{Choice, answer};
use super::habit::{DecisionKind, Habit};
use super::line::Line;
use super::reason::Reason;
use super::verdict::{Grade, Verdict, margin};
use crate::Notation;
use crate::riichi::game::Moment;
use crate::riichi::logs::Step;
use crate::riichi::policy::Expert;
use crate::riichi::{Action, BySeat, Decision, Seat, Start, Table};
use crate::scoring::Language;
use serde::Serialize;
use serde_json::Value;

/// One decision, judged only by what the seat could see.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reviewed {
    /// Which of the log's rounds, from 0.
    pub deal: usize,
    /// The place of the log's next event.
    pub at: usize,
    /// The round, as `East 1`.
    pub round: String,
    /// One more than the seat's discards so far.
    pub turn: usize,
    /// The hand, with the drawn tile.
    pub hand: String,
    /// The dora indicators.
    pub dora: Vec<String>,
    /// Another player's tile, if the decision is about one.
    pub offered: Option<String>,
    /// The scores, by seat.
    pub scores: BySeat<i32>,
    /// Each seat's discards, as `riichi advise` reads them.
    pub rivers: BySeat<String>,
    /// Each seat's melds, likewise.
    pub melds: BySeat<String>,
    /// Among three players, each seat's extracted norths.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub norths: Option<BySeat<u8>>,
    /// What it is about.
    pub kind: DecisionKind,
    /// What the player did, as an MJAI answer.
    pub actual: Value,
    /// What the adviser would do, likewise.
    pub advised: Value,
    /// Whether those are the same.
    pub agrees: bool,
    /// The same, and whether a difference matters.
    pub verdict: Verdict,
    /// The points of final result by which the advised move is better.
    pub cost: u32,
    /// The cost below which the adviser cannot tell the two moves apart.
    pub margin: u32,
    /// The size of a mistake.
    pub grade: Option<Grade>,
    /// Which way a move that differs errs.
    pub habit: Option<Habit>,
    /// Where one mistake was repeated turn after turn: the place in `decisions` of its costliest turn, if that is another.
    pub same_as: Option<usize>,
    /// Why the advised move is better, in words; empty if they agree.
    pub reason: String,
    /// The same as data.
    pub why: Reason,
    /// Every move, best first.
    pub options: Vec<Choice>,
    /// How the round began.
    #[serde(skip)]
    pub start: Start,
}

/// Which of two equal pieces is discarded makes no difference.
fn is_same(a: Action, b: Action) -> bool {
    a == b || matches!((a, b), (Action::Discard { piece: a, .. }, Action::Discard { piece: b, .. }) if a == b)
}

fn river(table: &Table, seat: Seat) -> String {
    let spelt = table.river(seat).map(|discard| {
        let marks = [(discard.riichi, "*"), (discard.drawn, "_"), (discard.called, "^")];
        discard.piece.to_string() + &marks.map(|(holds, mark)| if holds { mark } else { "" }).concat()
    });
    spelt.collect::<Vec<_>>().join(" ")
}

fn melds(table: &Table, seat: Seat) -> String {
    let spelt = table.melds(seat).iter().map(|laid| {
        let tiles = Notation::Mpsz.display(laid.meld.pieces());
        if laid.called.is_some() { format!("[{tiles}]") } else { format!("({tiles})") }
    });
    spelt.collect()
}

impl Reviewed {
    pub(super) fn new(step: &Step<'_>, decision: &Decision, action: Action, expert: &mut Expert) -> Self {
        let view = step.round.view(decision.seat);
        let (moves, table) = (expert.appraise(&view, &decision.choices), view.table());
        // The discard after a riichi or a call is a decision of its own, so here the best one is assumed.
        let taken =
            moves.iter().position(|play| is_same(play.action, action)).expect("every choice is appraised");
        let [advised, actual] = [0, taken].map(|place| Line::new(&view, &moves[place]));
        let nearest = moves.iter().map(|play| play.distance.shanten()).min().unwrap_or_default();
        let habit = (taken > 0).then(|| Habit::of(&advised, &actual, nearest));
        let why = (taken > 0).then(|| Reason::of(&advised, &actual, &expert.beliefs(&Moment::of(&view))));
        let options = Choice::all(&view, &moves, Some(taken));
        let (verdict, cost) = (options[taken].verdict, options[0].value.abs_diff(options[taken].value));
        let seats = table.seats();
        let mut reviewed = Self {
            deal: step.deal,
            at: step.at,
            round: table.start().to_string(),
            turn: table.river(decision.seat).count() + 1,
            hand: view.hand().to_string(),
            dora: table.indicators().iter().map(ToString::to_string).collect(),
            offered: table.offered().map(|piece| piece.to_string()),
            scores: seats.of(table.scores()),
            rivers: seats.of(Seat::ALL.map(|seat| river(table, seat))),
            melds: seats.of(Seat::ALL.map(|seat| melds(table, seat))),
            norths: seats.is_three().then(|| seats.of(Seat::ALL.map(|seat| table.norths(seat)))),
            kind: habit.map_or_else(|| DecisionKind::of_agreed(&moves, &advised, nearest), Habit::kind),
            actual: answer(&view, action),
            advised: answer(&view, if taken == 0 { action } else { advised.action }),
            agrees: taken == 0,
            verdict,
            cost,
            margin: margin(&advised, &actual).round() as u32,
            grade: (verdict == Verdict::Mistake).then(|| Grade::of(cost)),
            habit,
            same_as: None,
            reason: String::new(),
            why: why.unwrap_or_default(),
            options,
            start: *table.start(),
        };
        reviewed.reason = reviewed.reason_in(Language::English);
        reviewed
    }

    /// The move that the player made.
    pub fn played(&self) -> &Choice {
        self.options.iter().find(|option| option.actual).expect("one option was played")
    }

    /// The reason in a language.
    pub fn reason_in(&self, language: Language) -> String {
        self.why.in_words(language, &self.options[0], self.played())
    }

    /// Whether it is a mistake, and the one that stands for any repeats of it.
    pub fn counts_as_mistake(&self) -> bool {
        self.verdict == Verdict::Mistake && self.same_as.is_none()
    }

    /// Whether both are mistakes against the same advice, or in a push or a riichi the same way, in one round.
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        let is_one_course = matches!(self.kind, DecisionKind::PushFold | DecisionKind::Riichi);
        [self.verdict, earlier.verdict] == [Verdict::Mistake; 2]
            && (self.deal, self.habit) == (earlier.deal, earlier.habit)
            && self.turn <= earlier.turn + 1
            && (is_one_course || self.options[0].name == earlier.options[0].name)
    }
}
