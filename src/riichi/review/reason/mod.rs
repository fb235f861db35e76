//! Why one move is better than another: the facts behind the largest parts of the difference.

mod danger;
mod fact;
mod place;
mod routes;
mod speed;
mod words;
mod worth;

pub use fact::{Cover, Fact, Sign};

use super::choice::{hundreds, rounded};
use super::gaps::Gaps;
use super::language::percent;
use super::line::Line;
use crate::riichi::Action;
use crate::riichi::policy::Belief;
use serde::Serialize;

/// A second fact, or one against, is told if it accounts for this share of what the first does.
const SECOND: f32 = 0.4;
const AGAINST: f32 = 0.3;
/// A slight fact is taken to account for this share of its part.
const SLIGHT: f32 = 0.3;
/// With this many draws left, being ready at the end is a reason.
const LATE: usize = 24;
/// Below this risk a table is quiet.
const QUIET: f32 = 0.02;

/// A reason as data.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reason {
    /// The one or two facts that account for most of the difference.
    pub facts: Vec<Fact>,
    /// The weightiest one in favour of the other move, if it matters.
    pub despite: Option<Fact>,
}

/// Two moves, of which facts in favour of the first are sought.
type Pair<'a> = [&'a Line<'a>; 2];

impl Reason {
    pub(super) fn of(better: &Line<'_>, worse: &Line<'_>, beliefs: &[Belief]) -> Self {
        if better.ends_round() || worse.ends_round() {
            return Self { facts: of_ending([better, worse]), despite: None };
        }
        let mut found = weighed([better, worse], beliefs).into_iter();
        let level = Fact::Level { value: better.value.round() as i32 - worse.value.round() as i32 };
        let (most, first) = found.next().unwrap_or((f32::MAX, level));
        // A spoilt wait is always told, since the table hides it. An estimate says how much, and not why, so a fact
        // goes with it wherever there is one. So does a lost dora, where there is room.
        let spoilt = speed::spoilt_wait([better, worse]).filter(|fact| *fact != first);
        let second = spoilt.or_else(|| place::beside(&first, better)).or_else(|| {
            let counts = |(weight, fact): &(f32, Fact)| {
                let adds = !fact.is_estimate() && *fact != first && !(fact.is_slight() && first.is_slight());
                adds && (*weight >= SECOND * most || first.is_estimate())
            };
            let dora = [better.dora(), worse.dora()];
            let thrown = Some(Fact::Dora { dora })
                .filter(|fact| dora[0] > dora[1] && *fact != first && first != Fact::Kita);
            found.find(counts).map(|(_, fact)| fact).or(thrown)
        });
        let against = weighed([worse, better], beliefs)
            .into_iter()
            .find(|(_, fact)| !fact.is_estimate() && !fact.is_slight());
        let mut facts: Vec<Fact> = [first].into_iter().chain(second).collect();
        facts.sort_by_key(|fact| {
            (fact.needs_scores() && !matches!(fact, Fact::Reach { .. }), fact.is_estimate())
        });
        Self {
            facts,
            despite: against.filter(|(weight, _)| *weight >= AGAINST * most.max(1.0)).map(|(_, fact)| fact),
        }
    }

    /// Those for, and the one against.
    pub fn all(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().chain(&self.despite)
    }
}

/// For each part of the difference, a fact that explains it, and the part's points. The largest comes first.
fn weighed(pair @ [a, b]: Pair<'_>, beliefs: &[Belief]) -> Vec<(f32, Fact)> {
    let (gaps, table) = (Gaps::between(a, b), a.view.table());
    let is_late = a.shanten() == 0 && b.shanten() > 0 && table.draws_left() <= LATE;
    let at_draw = is_late.then(|| Fact::ReadyAtDraw { draws_left: table.draws_left() });
    // A kong puts its discard off, and a riichi or a kong has costs that the other parts leave out.
    let (risk, later) = match () {
        _ if a.draws_again() => (0.0, 0.0),
        _ if b.is_kong() => (0.0, gaps.risk + gaps.later_risk + gaps.rest),
        _ if b.action == Action::Riichi => (gaps.risk, gaps.later_risk + gaps.rest),
        _ => (gaps.risk, gaps.later_risk),
    };
    let (win, worth) = (win_chances(pair), worths(pair));
    let wins_more = win[0] > win[1] && percent(win[0]) != percent(win[1]);
    let is_dearer = worth[0] > worth[1] && worth[1] > 0;
    // Between two discards at a quiet table, what the network adds is mostly about their shapes.
    let of_shape =
        if a.distance != b.distance && a.risk.max(b.risk) < QUIET { gaps.rest.max(0.0) } else { 0.0 };
    let parts = [
        (
            gaps.speed + if is_late { 0.0 } else { gaps.ready_at_draw } + of_shape,
            speed::fact(pair).or(wins_more.then_some(Fact::WinChance { win })),
        ),
        (gaps.worth, worth::fact(pair).or(is_dearer.then_some(Fact::Worth { worth }))),
        (gaps.ready_at_draw, at_draw),
        (risk, danger::now(pair, beliefs)),
        (gaps.liability, danger::liability(pair).filter(|_| gaps.liability > 0.0)),
        (later, danger::later(pair, beliefs)),
        (gaps.rest / 2.0, danger::feeds(pair)),
    ];
    let mut found: Vec<_> = parts.into_iter().filter_map(|(weight, fact)| Some((weight, fact?))).collect();
    for (weight, fact) in &mut found {
        *weight *= if fact.is_slight() { SLIGHT } else { 1.0 };
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found
}

fn win_chances(pair: Pair<'_>) -> [f64; 2] {
    pair.map(|line| rounded(line.win))
}

fn worths(pair: Pair<'_>) -> [i32; 2] {
    pair.map(|line| hundreds(line.worth()))
}

fn of_ending(pair @ [a, b]: Pair<'_>) -> Vec<Fact> {
    let (win, worth) = (win_chances(pair), worths(pair));
    let fact = match (a.action, b.action) {
        (Action::NineTerminals, _) => Fact::Redeal { win: win[1] },
        (Action::Tsumo | Action::Ron, _) => Fact::WinNow { points: worth[0], later: win[1] },
        (_, Action::NineTerminals) => Fact::WinChance { win },
        _ => Fact::WinLater { points: worth[1], later: win[0], worth: worth[0] },
    };
    let is_win = |line: &&Line<'_>| matches!(line.action, Action::Tsumo | Action::Ron);
    pair.into_iter().find(is_win).and_then(place::finish).into_iter().chain([fact]).collect()
}
