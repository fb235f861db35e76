//! The advice on one position.

use super::choice::{Choice, answer, rounded};
use super::language::say;
use super::line::Line;
use super::reason::Reason;
use crate::riichi::policy::{Appraisal, Belief, Expert};
use crate::riichi::position::{Assumed, Outcome, Position, PositionError, Rollouts};
use crate::riichi::{BySeat, Start};
use crate::scoring::{Language, Wind};
use crate::{Tile, TileSet};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// Every move of a position, and what threatens there. It serialises as the JSON of `riichi advise --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// The seat, from 0 to 3.
    pub seat: usize,
    /// Its wind.
    pub wind: Wind,
    /// The round, as `East 1`.
    pub round: String,
    /// One more than the seat's discards so far.
    pub turn: usize,
    /// The draws left in the wall.
    pub draws_left: usize,
    /// The scores, by seat.
    pub scores: BySeat<i32>,
    /// The hand, with the drawn tile.
    pub hand: String,
    /// The dora indicators.
    pub dora: Vec<String>,
    /// Another player's tile, if the decision is about one.
    pub offered: Option<String>,
    /// The best move, as an MJAI answer.
    pub advised: Value,
    /// Every move, best first.
    pub options: Vec<Advised>,
    /// The other seats, in turn order.
    pub opponents: Vec<Threat>,
    /// For each kind in the game, the chance that it would deal in now.
    pub dangers: BTreeMap<String, f64>,
    /// What the position's description left out.
    pub assumed: Vec<Assumed>,
    /// The same as a sentence; empty if it left nothing out.
    pub assumptions: String,
    /// How the round began.
    #[serde(skip)]
    pub start: Start,
}

/// One move, beside the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advised {
    /// Its figures, as in a review.
    #[serde(flatten)]
    pub choice: Choice,
    /// Why the best move is better, in words; empty for that one.
    pub reason: String,
    /// The same as data.
    pub why: Reason,
    /// What came of playing it out, if it was.
    pub rollouts: Option<Outcome>,
}

/// What is believed of one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Threat {
    /// The seat.
    pub seat: usize,
    /// Its wind.
    pub wind: Wind,
    /// Whether they are in riichi.
    pub riichi: bool,
    /// The chance that they are ready.
    pub ready: f64,
    /// For each kind in the game, the chance that they would win on it now.
    pub dangers: BTreeMap<String, f64>,
}

fn by_tile(kinds: TileSet, chance: impl Fn(Tile) -> f32) -> BTreeMap<String, f64> {
    kinds.iter().map(|tile| (tile.to_string(), rounded(chance(tile)))).collect()
}

impl Advice {
    /// Fails if the seat has nothing to decide there.
    pub fn on(position: &Position, expert: &mut Expert) -> Result<Self, PositionError> {
        Ok(Self::of_moves(position, &moves(position, expert)?, expert))
    }

    /// The same with so many of the best moves played out. `watch` is as for [`Rollouts::run`].
    pub fn with_rollouts(
        position: &Position,
        expert: &mut Expert,
        (rollouts, leading): (&Rollouts, usize),
        watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, PositionError> {
        let moves = moves(position, expert)?;
        let played: Vec<_> = moves.iter().take(leading).map(|play| (play.action, play.discard)).collect();
        let mut advice = Self::of_moves(position, &moves, expert);
        for (option, outcome) in
            advice.options.iter_mut().zip(rollouts.run(position, expert, &played, watch)?)
        {
            option.rollouts = Some(outcome);
        }
        Ok(advice)
    }

    /// The same with its words in this language.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        let best = self.options[0].choice.clone();
        for option in &mut self.options {
            option.reason = option.why.in_words(language, &best, &option.choice);
        }
        let parts: Vec<String> = self.assumed.iter().map(|&assumed| assumption(language, assumed)).collect();
        let parts = parts.join(&say!(language, "; ", "、", "；"));
        if !parts.is_empty() {
            self.assumptions = say!(language, "Assumed: {parts}.", "仮定：{parts}。", "假定：{parts}。");
        }
        self
    }

    fn of_moves(position: &Position, moves: &[Appraisal], expert: &Expert) -> Self {
        let (view, beliefs) = (position.view(), expert.beliefs(position.moment()));
        let (table, danger) =
            (view.table(), |belief: &Belief, tile: Tile| belief.distances[0] * belief.wins[tile.index()]);
        let best = Line::new(&view, &moves[0]);
        let option = |(choice, play): (Choice, &Appraisal)| {
            let why = (!choice.advised).then(|| Reason::of(&best, &Line::new(&view, play), &beliefs));
            Advised { choice, reason: String::new(), why: why.unwrap_or_default(), rollouts: None }
        };
        let threat = |belief: &Belief| Threat {
            seat: belief.seat.index(),
            wind: table.start().wind_of(belief.seat),
            riichi: table.in_riichi(belief.seat),
            ready: rounded(belief.distances[0]),
            dangers: by_tile(table.seats().kinds(), |tile| danger(belief, tile)),
        };
        Self {
            seat: view.seat().index(),
            wind: view.wind(),
            round: table.start().to_string(),
            turn: table.discard_count(view.seat()) + 1,
            draws_left: table.draws_left(),
            scores: table.seats().of(table.scores()),
            hand: view.hand().to_string(),
            dora: table.indicators().iter().map(ToString::to_string).collect(),
            offered: table.offered().map(|piece| piece.to_string()),
            advised: answer(&view, moves[0].action),
            options: Choice::all(&view, moves, None).into_iter().zip(moves).map(option).collect(),
            opponents: beliefs.iter().map(threat).collect(),
            dangers: by_tile(table.seats().kinds(), |tile| {
                1.0 - beliefs.iter().map(|belief| 1.0 - danger(belief, tile)).product::<f32>()
            }),
            assumed: position.assumed().into(),
            assumptions: String::new(),
            start: *table.start(),
        }
        .in_language(Language::English)
    }
}

fn moves(position: &Position, expert: &mut Expert) -> Result<Vec<Appraisal>, PositionError> {
    expert.check(position.view().table().seats()).map_err(PositionError::new)?;
    let seat = position.view().seat();
    let choices = position.choices().ok_or_else(|| {
        PositionError::coded("no_choice", format_args!("seat {seat} has nothing to decide there"))
    })?;
    Ok(expert.appraise(&position.view(), &choices))
}

fn assumption(l: Language, assumed: Assumed) -> String {
    match assumed {
        Assumed::Round => say!(l, "the round is East 1", "東1局", "东1局"),
        Assumed::Seat => say!(l, "you sit south", "南家", "南家"),
        Assumed::Scores => say!(l, "the scores are level", "点数は平ら", "点数相同"),
        Assumed::Dora => say!(
            l,
            "the dora is an honour that you do not hold",
            "ドラは手牌にない字牌",
            "宝牌是手中没有的字牌"
        ),
        Assumed::Turn => say!(
            l,
            "it is the first turn that fits the rivers, or without any the sixth",
            "巡目は河に合う最初のもの（河がなければ6巡目）",
            "巡目取与牌河相符的最早一巡（没有牌河则为第6巡）"
        ),
        Assumed::Rivers => say!(
            l,
            "the discards that are not listed came first, and say nothing",
            "未入力の捨て牌は序盤のもので手掛かりにしない",
            "未输入的舍牌在前，不作为线索"
        ),
        Assumed::Riichi => say!(
            l,
            "a riichi without a marked tile came with the last listed discard, and has no ippatsu",
            "リーチ宣言牌は最後に入力した捨て牌（一発なし）",
            "立直宣言牌是最后输入的舍牌（无一发）"
        ),
    }
}
