//! What each kind of decision costs a player, over many games.

use super::decision::Reviewed;
use super::game::Review;
use super::habit::{DecisionKind, Habit};
use super::report::{Example, Leak, LeakReport, Leaning, Source, Stretch};
use super::verdict::Verdict;
use crate::riichi::Seat;
use crate::riichi::logs::{Fault, Log};
use crate::riichi::policy::Expert;
use crate::run::Moments;
use crate::scoring::Language;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The mistakes that are kept of each kind, and those that a report shows.
const KEPT: usize = 10;
const SHOWN: usize = 3;
/// The trend has at most this many stretches. Beyond that they are joined in pairs.
const MOST_STRETCHES: usize = 40;
/// About how far one game's cost of a kind, and its rating, lie from their means. They steady the interval of a few games.
const COST_SPREAD: f64 = 1000.0;
const RATING_SPREAD: f64 = 5.0;

/// Whose play to review in each log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whose {
    /// Each seat that has this name.
    Player(String),
    /// This seat.
    Seat(Seat),
    /// The seat that the log names, or alone shows.
    Own,
}

impl Whose {
    /// Those seats; none if the log has no such player.
    pub fn seats(&self, log: &Log) -> Vec<Seat> {
        let is_meant = |seat: &Seat| match self {
            Self::Player(name) => log.names()[seat.index()] == name,
            Self::Seat(own) => own == seat,
            Self::Own => log.seat() == Some(*seat),
        };
        log.seats().iter().filter(is_meant).collect()
    }
}

/// Adds up a player's reviews, in memory that does not grow with them.
///
/// ```
/// use suitwise::riichi::logs::Log;
/// use suitwise::riichi::policy::{self, Efficiency, Expert, Policy};
/// use suitwise::riichi::review::{Leaks, Source, Whose};
/// use suitwise::riichi::{Game, Rules};
/// use suitwise::scoring::Language;
///
/// let (mut players, mut events) = ([Efficiency; 4], Vec::new());
/// let players = players.each_mut().map(|player| player as &mut dyn Policy);
/// policy::play(&mut Game::new(Rules::DEFAULT, 1, 0), players, |step| events.extend_from_slice(step))?;
/// let log = Log::new(["Ann", "Bo", "Cy", "Di"], Rules::DEFAULT, events);
///
/// let mut leaks = Leaks::new(Whose::Player("Bo".into()));
/// leaks.add(&mut Expert::new(), &log, &Source::default())?;
/// let report = leaks.report(Language::English);
/// assert!(report.games == 1 && report.leaks[0].cost > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Leaks {
    whose: Whose,
    games: u64,
    absent: u64,
    rating: Sums,
    kinds: BTreeMap<DecisionKind, OfKind>,
    habits: BTreeMap<Habit, (u64, Sums)>,
    /// With sums in place of means.
    trend: Vec<Stretch>,
}

#[derive(Clone, Debug, Default)]
struct OfKind {
    decisions: u64,
    cost: Sums,
    /// Costliest first.
    worst: Vec<Kept>,
}

/// A mistake, and which of the reviews it is from.
#[derive(Clone, Debug)]
pub(crate) struct Kept {
    pub(crate) review: u64,
    pub(crate) source: Source,
    seat: usize,
    pub(crate) decision: Reviewed,
}

/// Of one figure a game, and of its square.
#[derive(Clone, Copy, Debug, Default)]
struct Sums(f64, f64);

impl Sums {
    fn add(&mut self, figure: f64) {
        *self = Self(self.0 + figure, self.1 + figure * figure);
    }

    /// The mean, and from two games on its 95 % interval.
    fn mean(self, games: u64, spread: f64, most: f64) -> (f64, Option<[f64; 2]>) {
        let n = games as f64;
        let moments = Moments { samples: n, x: self.0, n, xx: self.1, xn: self.0, nn: n };
        let mean = moments.mean(spread * spread, [0.0, most]);
        (mean.value, (games > 1).then_some([mean.low, mean.high]))
    }

    fn cost(self, games: u64) -> (u32, Option<[u32; 2]>) {
        let (cost, interval) = self.mean(games, COST_SPREAD, f64::MAX);
        (cost.round() as u32, interval.map(|ends| ends.map(|end| end.round() as u32)))
    }
}

impl Stretch {
    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.rating += other.rating;
        other.costs.iter().for_each(|(kind, cost)| *self.costs.entry(kind).or_default() += cost);
    }
}

fn tenths(figure: f64) -> f64 {
    (10.0 * figure).round() / 10.0
}

impl Leaks {
    /// Without any game.
    pub fn new(whose: Whose) -> Self {
        let (rating, kinds, habits, trend) = Default::default();
        Self { whose, games: 0, absent: 0, rating, kinds, habits, trend }
    }

    /// Reviews the player's seats in a log, counts them, and gives the reviews.
    pub fn add(&mut self, expert: &mut Expert, log: &Log, source: &Source) -> Result<Vec<Review>, Fault> {
        let reviews = self.whose.seats(log).into_iter().map(|seat| Review::by(expert, log, seat));
        let mut reviews = reviews.collect::<Result<Vec<_>, _>>()?;
        self.absent += u64::from(reviews.is_empty());
        reviews.retain(|review| !review.decisions.is_empty());
        reviews.iter().for_each(|review| self.count(review, source));
        Ok(reviews)
    }

    /// How many reviews were counted.
    pub const fn games(&self) -> u64 {
        self.games
    }

    fn count(&mut self, review: &Review, source: &Source) {
        let mut game = Stretch { games: 1, rating: review.rating, costs: BTreeMap::new() };
        let mut by_habit = BTreeMap::<Habit, f64>::new();
        for decision in &review.decisions {
            let of_kind = self.kinds.entry(decision.kind).or_default();
            of_kind.decisions += 1;
            let Some(habit) = decision.habit.filter(|_| decision.verdict == Verdict::Mistake) else {
                continue;
            };
            *game.costs.entry(decision.kind.name()).or_default() += f64::from(decision.cost);
            *by_habit.entry(habit).or_default() += f64::from(decision.cost);
            self.habits.entry(habit).or_default().0 += u64::from(decision.counts_as_mistake());
            let place = of_kind.worst.partition_point(|kept| kept.decision.cost >= decision.cost);
            if decision.counts_as_mistake() && place < KEPT {
                let (source, decision) = (source.clone(), decision.clone());
                of_kind.worst.insert(place, Kept { review: self.games, source, seat: review.seat, decision });
                of_kind.worst.truncate(KEPT);
            }
        }
        for (kind, of_kind) in &mut self.kinds {
            of_kind.cost.add(game.costs.get(kind.name()).copied().unwrap_or_default());
        }
        by_habit.iter().for_each(|(habit, &cost)| self.habits.entry(*habit).or_default().1.add(cost));
        self.rating.add(review.rating);
        self.games += 1;
        self.extend_trend(game);
    }

    fn extend_trend(&mut self, game: Stretch) {
        match &mut self.trend[..] {
            [first, .., last] if last.games < first.games => last.add(&game),
            _ => self.trend.push(game),
        }
        if self.trend.len() > MOST_STRETCHES {
            let joined = |pair: &[Stretch]| {
                let mut both = Stretch::default();
                pair.iter().for_each(|stretch| both.add(stretch));
                both
            };
            self.trend = self.trend.chunks(2).map(joined).collect();
        }
    }

    /// The costliest mistakes of each kind.
    pub(crate) fn kept(&self) -> impl Iterator<Item = &Kept> {
        self.kinds.values().flat_map(|of_kind| &of_kind.worst)
    }

    /// The figures so far, with the words in this language.
    pub fn report(&self, language: Language) -> LeakReport {
        let mut leaks: Vec<Leak> = self.kinds.keys().map(|&kind| self.leak(kind, language)).collect();
        leaks.retain(|leak| leak.mistakes > 0);
        leaks.sort_by_key(|leak| Reverse(leak.cost));
        let mean = |sums: &Stretch| Stretch {
            games: sums.games,
            rating: tenths(sums.rating / sums.games as f64),
            costs: sums
                .costs
                .iter()
                .map(|(&kind, cost)| (kind, (cost / sums.games as f64).round()))
                .collect(),
        };
        let (rating, interval) = self.rating.mean(self.games, RATING_SPREAD, 100.0);
        LeakReport {
            player: if let Whose::Player(name) = &self.whose { Some(name.clone()) } else { None },
            games: self.games,
            absent: self.absent,
            rating: tenths(rating),
            rating_ci95: interval.map(|ends| ends.map(tenths)),
            leaks,
            trend: self.trend.iter().map(mean).collect(),
        }
    }

    fn leak(&self, kind: DecisionKind, language: Language) -> Leak {
        let leaning = |(&habit, &(mistakes, sums)): (&Habit, &(u64, Sums))| {
            let (cost, cost_ci95) = sums.cost(self.games);
            Leaning { habit, name: habit.name_in(language), mistakes, cost, cost_ci95 }
        };
        let mut habits: Vec<Leaning> =
            self.habits.iter().filter(|(habit, _)| habit.kind() == kind).map(leaning).collect();
        habits.sort_by_key(|leaning| Reverse(leaning.cost));
        let example = |Kept { source, seat, decision, .. }: &Kept| Example {
            source: source.clone(),
            seat: *seat,
            at: decision.at,
            round: decision.round.clone(),
            turn: decision.turn,
            hand: decision.hand.clone(),
            cost: decision.cost,
            reason: decision.reason_in(language),
            start: decision.start,
        };
        let OfKind { decisions, cost, worst } = &self.kinds[&kind];
        let (cost, cost_ci95) = cost.cost(self.games);
        Leak {
            kind,
            name: kind.name_in(language),
            decisions: *decisions,
            mistakes: habits.iter().map(|leaning| leaning.mistakes).sum(),
            cost,
            cost_ci95,
            habits,
            examples: worst.iter().take(SHOWN).map(example).collect(),
        }
    }
}
