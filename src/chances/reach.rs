//! Lists the hands in reach, and the links between those that differ by one tile.
//!
//! A *short* hand has 3n+1 tiles and a *full* one 3n+2. If a full hand is a short one plus a tile, then either
//! the tile is useful to the short hand or it is spare in the full one, and never both. Every listed hand makes
//! those moves, so the listing meets each link exactly once, and no neighbour has to be searched for.

use super::error::ChancesError;
use super::numbering::Numbering;
use super::parts::{Concealed, Move, Parts, Survey, Way};
use super::setting::Setting;
use super::sort::{Sort, Sorts};
use super::stand_ins::{CROWD, GROUPS, StandIns};
use crate::distance::Distance;
use alloc::vec;
use alloc::vec::Vec;

/// So many hands are surveyed, then make their moves, then have those numbered. Each of the three loops
/// keeps several loads in flight, where one loop would wait for each.
const CHUNK: usize = 64;
/// The chunks between two calls of `stop`.
const STRETCH: usize = 128;
const LARGE: usize = 1_000_000;
/// With fewer hands than this listed, a refusal is quick enough without a forecast.
const FORECAST_FROM: usize = 100_000;

/// A full hand's number, with the one to four copies of the tile that lead to it.
///
/// The copies lie where one mask makes them an offset into a table of vectors.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Draw(u32);

impl Draw {
    #[inline]
    const fn new(full: u32, copies: u8) -> Self {
        Self(full << 6 | (copies as u32 - 1) << 4)
    }

    /// The same copies lead to another number, which may only stand for the hand that they give.
    #[inline]
    const fn renumbered(self, full: u32, is_real: bool) -> Self {
        Self(Self::new(full, self.copies() as u8).0 | !is_real as u32)
    }

    /// Whether the full hand can discard back to the short one.
    #[inline]
    pub(super) const fn is_real(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(super) const fn full(self) -> usize {
        self.0 as usize >> 6
    }

    #[inline]
    pub(super) const fn copies(self) -> usize {
        (self.0 as usize >> 4 & 3) + 1
    }
}

/// A short hand and a full one that is not complete.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) short: u32,
    pub(super) draw: Draw,
}

/// A ready hand and a draw that completes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    pub(super) short: u32,
    /// Its number is among [`Reach::completed`].
    pub(super) draw: Draw,
    pub(super) sort: Sort,
}

/// How far a short hand has come, and how far it has to go.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stage {
    /// The tiles that the first hand lacks.
    pub(super) new: u8,
    pub(super) distance: Distance,
}

#[derive(Clone, Debug)]
pub(super) struct Reach {
    pub(super) parts: Parts,
    pub(super) short: Numbering,
    pub(super) full: Numbering,
    /// The hands won in riichi. They never discard, so they are kept out of `full`.
    won: Numbering,
    /// Only in an estimate.
    stand_ins: Option<StandIns>,
    /// By short hand.
    pub(super) stages: Vec<Stage>,
    pub(super) links: Vec<Link>,
    /// In the order of their short hands.
    pub(super) finishes: Vec<Finish>,
    /// Each first discard and the hand that it leaves, or the first hand if it is short.
    pub(super) starts: Vec<(Option<Sort>, usize)>,
    /// A chunk's moves: those that make links, those that finish, and the others, which only list a hand.
    moves: [Vec<Move>; 3],
    /// Whether the first hand is complete, and so among both `full` and `won`.
    won_again: bool,
    riichi: bool,
    /// A hand is free to make any move while its new tiles and its distance add up to less.
    budget: u8,
}

impl Reach {
    pub(super) fn new() -> Self {
        Self {
            parts: Parts::new(),
            short: Numbering::default(),
            full: Numbering::default(),
            won: Numbering::default(),
            stand_ins: None,
            stages: Vec::new(),
            links: Vec::new(),
            finishes: Vec::new(),
            starts: Vec::new(),
            moves: Default::default(),
            won_again: false,
            riichi: false,
            budget: 0,
        }
    }

    /// Where the complete hands are numbered.
    pub(super) fn completed(&self) -> &Numbering {
        if self.riichi { &self.won } else { &self.full }
    }

    pub(super) fn hands(&self) -> usize {
        (self.short.end() + self.full.end() + self.won.end()).saturating_sub(3 + usize::from(self.won_again))
    }

    pub(super) fn is_large(&self) -> bool {
        self.hands() > LARGE
    }

    /// Once the passes have their own copy, the links are a third of a large search's memory for nothing.
    pub(super) fn release_links(&mut self) {
        if self.is_large() {
            self.links = Vec::new();
        }
    }

    pub(super) fn short_hand(&self, number: usize) -> Concealed {
        Concealed(self.short.key(number))
    }

    /// The listed hands that a hand's moves of one way lead to.
    pub(super) fn neighbours(&self, number: usize, way: Way) -> Vec<(Sort, u32)> {
        let (from, to) = if way == Way::Draw { (&self.short, &self.full) } else { (&self.full, &self.short) };
        let hand = Concealed(from.key(number));
        let stand_in = |sort: Sort, next| {
            let is_useful = || way == Way::Draw && self.parts.survey(hand, way).direct.0 >> sort.0 & 1 == 1;
            self.stand_ins.as_ref().filter(|_| is_useful())?.find(&self.parts, next)
        };
        let listed = |(sort, next): (Sort, Concealed)| {
            let Some(other) = to.find(next.0) else { return Some((sort, stand_in(sort, next)? as u32)) };
            let full = if way == Way::Draw { other } else { number };
            self.stand_ins
                .as_ref()
                .is_none_or(|it| !it.has_skipped(full, sort))
                .then_some((sort, other as u32))
        };
        self.parts.known_steps(hand, way).filter_map(listed).collect()
    }

    pub(super) fn list(
        &mut self,
        setting: &Setting,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), ChancesError> {
        let first = self.start(setting);
        let (mut full, mut chunks, mut to_go) = (1, 0, self.budget);
        // For an estimate: how often play reaches each full hand of the round.
        let mut flows = Vec::from_iter(setting.estimates.then_some(1.0));
        // Breadth first, a draw to a round, so that hands with numbers close together have the same neighbours.
        while self.stages.len() < self.short.end() || full < self.full.end() {
            let (firsts, is_crowded) =
                ([full, self.stages.len(), self.links.len()], self.full.end() - full > CROWD);
            while full < self.full.end() {
                full += self.list_discards(full, is_crowded);
                self.check(setting, to_go, &mut chunks, stop)?;
            }
            to_go = to_go.saturating_sub(1);
            while self.stages.len() < self.short.end() {
                self.list_draws(self.stages.len());
                self.check(setting, to_go, &mut chunks, stop)?;
            }
            self.thin(firsts, full, &mut flows);
        }
        if setting.hand.must_discard() {
            self.won_again = self.won.find(first.0).is_some();
            let survey = self.parts.survey(first, Way::Discard);
            for sort in Sorts(survey.direct.0 | if self.is_free(&survey) { survey.others.0 } else { 0 }) {
                let number = self.short.find(self.parts.step(first, sort, Way::Discard).0.0);
                self.starts.push((Some(sort), number.expect("the discard was listed")));
            }
        } else {
            self.starts.push((None, 1));
        }
        Ok(())
    }

    fn start(&mut self, setting: &Setting) -> Concealed {
        for numbering in [&mut self.short, &mut self.full, &mut self.won] {
            numbering.clear();
        }
        self.stages.clear();
        self.stages.push(Stage::default());
        self.links.clear();
        self.finishes.clear();
        self.starts.clear();
        (self.won_again, self.riichi) = (false, setting.riichi);
        self.budget = setting.hand.distance().get() + setting.detour;
        self.stand_ins = setting.estimates.then(|| StandIns::new(setting));
        let first = self.parts.start(setting);
        if setting.hand.must_discard() { &mut self.full } else { &mut self.short }.number(first.0);
        first
    }

    /// In an estimate, carries the `flows` through a round, and lets a few of its new full hands stand for all.
    /// The round began with these numbers of full hands, short hands and links, and drew to the hands from `drawn` on.
    fn thin(&mut self, [full, short, links]: [usize; 3], drawn: usize, flows: &mut Vec<f32>) {
        let Some(stand_ins) = &mut self.stand_ins else { return };
        let links = &mut self.links[links..];
        let (discards, draws) = links.split_at_mut(links.partition_point(|link| link.draw.full() < drawn));
        // A first hand that is short comes of no discard.
        let mut kept = vec![f32::from(u8::from(discards.is_empty())); self.short.end() - short];
        discards.iter().for_each(|link| kept[link.short as usize - short] += flows[link.draw.full() - full]);
        *flows = vec![0.0; self.full.end() - drawn];
        for Link { short: from, draw } in &*draws {
            flows[draw.full() - drawn] += kept[*from as usize - short] * draw.copies() as f32;
        }
        if !draws.is_empty() && flows.len() > GROUPS {
            let numbers = stand_ins.thin(&self.parts, &mut self.full, drawn, flows);
            for Link { draw, .. } in draws {
                let (number, is_real) = numbers[draw.full() - drawn];
                *draw = draw.renumbered(number, is_real);
            }
        }
    }

    /// Most hands come in the last four rounds. With four rounds `to_go`, under a third have been listed,
    /// and under a third of that for each round more, so a search far past the limit is refused early.
    fn check(
        &self,
        setting: &Setting,
        to_go: u8,
        chunks: &mut usize,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), ChancesError> {
        let (hands, &Setting { limit, detour, .. }) = (self.hands(), setting);
        let growth = if hands < FORECAST_FROM { 1 } else { 3_usize.pow(to_go.saturating_sub(3).into()) };
        if hands > limit / growth {
            return Err(ChancesError::TooManyHands { limit, detour });
        }
        if self.parts.are_full(CHUNK) {
            return Err(ChancesError::TooManyHands { limit: hands - 1, detour });
        }
        *chunks += 1;
        if chunks.is_multiple_of(STRETCH) && stop() { Err(ChancesError::Stopped) } else { Ok(()) }
    }

    #[inline]
    fn is_free(&self, survey: &Survey) -> bool {
        survey.new + survey.distance.get() < self.budget
    }

    /// Makes the moves of a chunk of short hands.
    #[inline(never)]
    fn list_draws(&mut self, first: usize) {
        let mut surveys = [Survey::default(); CHUNK];
        let surveys = survey_chunk(&self.parts, &self.short.keys()[first..], Way::Draw, &mut surveys);
        let [mut links, mut finishes, mut others] = core::mem::take(&mut self.moves);
        for (number, survey) in (first..).zip(surveys) {
            let (hand, distance) = ((number as u32, self.short_hand(number)), survey.distance);
            self.stages.push(Stage { new: survey.new, distance });
            if distance == Distance::READY {
                self.parts.moves(hand, survey.direct, Way::Draw, &mut finishes);
            } else {
                self.parts.moves(hand, survey.direct, Way::Draw, &mut links);
            }
            if self.is_free(survey) && !(self.riichi && distance == Distance::READY) {
                self.parts.moves(hand, survey.others, Way::Draw, &mut others);
            }
        }
        record(&mut links, &mut self.full, &mut self.links, |Move { from, copies, .. }, full| Link {
            short: from,
            draw: Draw::new(full, copies),
        });
        let completed = if self.riichi { &mut self.won } else { &mut self.full };
        record(&mut finishes, completed, &mut self.finishes, |Move { from, copies, sort, .. }, full| {
            Finish { short: from, draw: Draw::new(full, copies), sort }
        });
        record(&mut others, &mut self.full, &mut Vec::new(), |_, _| ());
        self.moves = [links, finishes, others];
    }

    /// Makes the moves of a chunk of full hands, and returns how many they were.
    #[inline(never)]
    fn list_discards(&mut self, first: usize, is_crowded: bool) -> usize {
        let mut surveys = [Survey::default(); CHUNK];
        let surveys = survey_chunk(&self.parts, &self.full.keys()[first..], Way::Discard, &mut surveys);
        let [mut links, finishes, mut others] = core::mem::take(&mut self.moves);
        for (number, survey) in (first..).zip(surveys) {
            let hand = (number as u32, Concealed(self.full.key(number)));
            let direct = match &mut self.stand_ins {
                Some(stand_ins) if is_crowded && survey.distance > Distance::READY => {
                    stand_ins.widest(&mut self.parts, hand, survey.direct)
                }
                _ => survey.direct,
            };
            self.parts.moves(hand, direct, Way::Discard, &mut links);
            if self.is_free(survey) {
                self.parts.moves(hand, survey.others, Way::Discard, &mut others);
            }
        }
        record(&mut links, &mut self.short, &mut self.links, |Move { from, copies, .. }, short| Link {
            short,
            draw: Draw::new(from, copies),
        });
        record(&mut others, &mut self.short, &mut Vec::new(), |_, _| ());
        self.moves = [links, finishes, others];
        surveys.len()
    }
}

#[inline(always)]
fn survey_chunk<'a>(parts: &Parts, hands: &[u64], way: Way, surveys: &'a mut [Survey]) -> &'a [Survey] {
    for (survey, &hand) in surveys.iter_mut().zip(hands) {
        *survey = parts.survey(Concealed(hand), way);
    }
    &surveys[..hands.len().min(surveys.len())]
}

/// Numbers the hands that the moves lead to, and empties the moves into a list.
#[inline(never)]
fn record<T>(
    moves: &mut Vec<Move>,
    hands: &mut Numbering,
    list: &mut Vec<T>,
    entry: impl Fn(Move, u32) -> T,
) {
    hands.number_all(moves, |each| &mut each.to.0);
    list.extend(moves.iter().map(|&each| entry(each, each.to.0 as u32)));
    moves.clear();
}
