//! What a log does not say of its table, found from its play.

use super::log::{Log, RulesSource};
use super::replay::Replay;
use super::verdict::Note;
use crate::riichi::{Event, Length, Next, Rules, Start, TripleRon};
use crate::scoring::{Preset, Rule};
use crate::tile::Piece;
use serde_json::Value;
use std::cmp::Reverse;

/// No single yakuman pays this much.
const TWO_YAKUMAN: i32 = 64_000;
/// Other rules are tried on no longer log, so that a fault is still found quickly.
const MOST_EVENTS_TRIED: usize = 5000;
/// In hundreds from each player.
const USUAL_HONBA: [u16; 3] = [0, 1, 5];

impl Log {
    /// Notes the suits that have a red five, and hidden hands.
    pub(super) fn survey_tiles(&mut self) {
        let mut see = |piece: Piece| {
            if piece.red {
                self.reds[piece.tile.index() / 9] = true;
            }
        };
        for event in &self.events {
            match event {
                Event::StartRound(deal) => {
                    see(deal.indicator());
                    for (shown, hand) in
                        self.shown.iter_mut().zip(deal.start().seats().iter().map(|seat| deal.pieces(seat)))
                    {
                        hand.into_iter().flatten().for_each(&mut see);
                        (*shown, self.hides) = (*shown || hand.is_some(), self.hides || hand.is_none());
                    }
                }
                Event::Draw { piece: Some(piece), .. } | Event::Dora { indicator: piece } => see(*piece),
                Event::Win(win) => win.ura.iter().copied().for_each(&mut see),
                Event::Discard { piece, .. } | Event::AddedKong { piece, .. } if self.hides => see(*piece),
                Event::ClosedKong { with, .. } if self.hides => with.iter().copied().for_each(&mut see),
                _ if self.hides => event.own_pieces().iter().copied().for_each(&mut see),
                _ => {}
            }
        }
        // The other suits' may never come into sight.
        if self.hides && self.reds.contains(&true) {
            self.reds = [true; 3];
        }
        self.reds[0] &= !self.seats().is_three();
    }

    /// Settles the rules and the length, once the events are read. `version_1` is what the preset that the log
    /// names meant before it had table rules of its own.
    pub(super) fn infer_table(&mut self, version_1: Option<Rules>) {
        let points = self.deals().next().map(|(_, start)| start.points());
        let has_other_points =
            |rules: Rules| points.is_some_and(|points| points != rules.first_round().points());
        if let Some(older) = version_1.filter(|&older| older != self.rules && older.seats() == self.seats()) {
            let merit = |rules| (self.reach(rules), !has_other_points(rules));
            if merit(older) > merit(self.rules) {
                (self.rules, self.rules_note) = (older, Some(Note::OldPreset));
            }
        }
        let is_named = self.rules_source == RulesSource::Named;
        self.own_ending |= !is_named && has_other_points(self.rules);
        if self.rules_source == RulesSource::Assumed {
            self.infer_rules();
        }
        let count = self.seats().count() as i32;
        if let Some(points) =
            points.filter(|points| has_other_points(self.rules) && points % (1000 * count) == 0)
            && let Ok(rules) = self.rules.with("starting_points", points / count)
        {
            self.rules = rules;
            self.rules_note = self.rules_note.or(is_named.then_some(Note::StartingPoints));
        }
        if !self.names_length {
            self.infer_length();
        }
    }

    /// For a log that says that its wall has no red five. One that shows one knows better.
    pub(super) fn drop_red_fives(&mut self) {
        if self.reds == [false; 3] {
            self.rules = self.rules.with_scoring(self.rules.scoring().with(Rule::RedFives, false));
        }
    }

    /// Each round's start, and the place of its event.
    pub(super) fn deals(&self) -> impl DoubleEndedIterator<Item = (usize, &Start)> {
        self.events.iter().enumerate().filter_map(|(place, event)| match event {
            Event::StartRound(deal) => Some((place, deal.start())),
            _ => None,
        })
    }

    /// A hanchan, unless the game ends where only a shorter one does.
    fn infer_length(&mut self) {
        self.rules = self.rules.with_length(Length::Hanchan);
        let (Some(Event::EndGame { scores }), Some((last, _))) =
            (self.events.last(), self.deals().next_back())
        else {
            return;
        };
        let is_one_round = scores.is_some() && self.deals().nth(1).is_none();
        let ends = |length| {
            let mut replay = Replay::new(self, self.rules.with_length(length), last);
            std::iter::from_fn(|| replay.step().ok()?.map(|step| step.round.next())).last().flatten()
        };
        let is_end = |length| matches!(ends(length), Some(Next::End(_)));
        if is_end(Length::Hanchan) {
            return;
        }
        // A hanchan that is cut short in the south round ends like an east game too, but not all the way through.
        let east = self.rules.with_length(Length::East);
        let stays_east = self.deals().all(|(_, start)| start.number() < 4);
        if is_end(Length::East) && (stays_east || !self.own_ending && self.fits(east)) {
            self.rules = east;
        } else if is_one_round {
            self.rules = self.rules.with_length(Length::Round);
        }
    }

    /// Tenhou's rules, unless the log has one of the rare wins that other tables pay differently.
    fn infer_rules(&mut self) {
        let is_rare = |events: &[Event]| match events {
            [Event::Win(_), Event::Win(_), Event::Win(_)] | [_, Event::ClosedKong { .. }, Event::Win(_)] => {
                true
            }
            [_, _, Event::Win(win)] => {
                win.deltas.is_some_and(|deltas| deltas[win.seat.index()] >= TWO_YAKUMAN)
            }
            _ => false,
        };
        if !self.events.windows(3).any(is_rare) || self.fits(self.rules) {
            return;
        }
        let mut pays_three = self.rules;
        pays_three.triple_ron = TripleRon::All;
        let soul = self.rules.with_preset(Preset::MahjongSoul);
        let lengths = [self.rules.length(), Length::East, Length::Round];
        let candidates =
            lengths.into_iter().flat_map(|length| [pays_three, soul].map(|rules| (rules, length)));
        let found = candidates.into_iter().find(|&(rules, length)| self.fits(rules.with_length(length)));
        if let Some((rules, _)) = found {
            (self.rules, self.rules_note) =
                (rules.with_length(self.rules.length()), Some(Note::InferredRules));
        }
    }

    /// The options with which a log that has a fault would pass: a preset, or up to four changes of single rules.
    pub(super) fn flags_that_fit(&self) -> Option<String> {
        if self.events.len() > MOST_EVENTS_TRIED || self.damage.is_some() {
            return None;
        }
        // A fault may have hidden where the game ends, and so its length.
        let reach_of = |rules: Rules| {
            let shorter = (!self.names_length).then(|| self.reach(rules.with_length(Length::East)));
            self.reach(rules).max(shorter.unwrap_or(0))
        };
        let (mut rules, mut reach, mut flags) = (self.rules, reach_of(self.rules), Vec::new());
        while reach != usize::MAX && flags.len() < 4 {
            let flip =
                |(key, value, _): (&'static str, Value, _)| Some((key, Value::from(!value.as_bool()?)));
            let honba = USUAL_HONBA.map(|share| ("honba_points", Value::from(share * rules.honba_step())));
            let changed = |(key, value): (&str, Value)| {
                let word =
                    value.as_bool().map_or(value.to_string(), |on| if on { "yes" } else { "no" }.into());
                let changed = rules.with(key, value).ok()?;
                Some((reach_of(changed), changed, format!("--rule {key}={word}")))
            };
            let flips = rules.list().filter_map(flip).chain(honba).filter_map(changed);
            let flips = flips.filter(|&(further, ..)| further > reach);
            let Some((further, flipped, flag)) = flips.min_by_key(|&(further, ..)| Reverse(further)) else {
                break;
            };
            (reach, rules) = (further, flipped);
            flags.push(flag);
        }
        let fits = |&&preset: &&Preset| reach_of(self.rules.with_preset(preset)) == usize::MAX;
        match (reach == usize::MAX).then_some(flags) {
            Some(flags) if flags.len() <= 1 => flags.into_iter().next(),
            flags => Preset::ALL
                .iter()
                .find(fits)
                .map(|preset| format!("--rules {preset}"))
                .or(flags.map(|it| it.join(" "))),
        }
    }

    fn fits(&self, rules: Rules) -> bool {
        self.reach(rules) == usize::MAX
    }

    /// The place of the first fault under these rules.
    fn reach(&self, rules: Rules) -> usize {
        Replay::new(self, rules, 0).finish().map_or_else(|fault| fault.place(), |_| usize::MAX)
    }
}
