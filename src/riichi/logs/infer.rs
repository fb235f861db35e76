//! What a log does not say of its table, found from its play.

use super::log::Log;
use super::replay::Replay;
use super::verdict::Unsupported;
use crate::riichi::{Event, Length, Next, Rules, Seat, Start};
use crate::scoring::Preset;
use crate::tile::Piece;

/// No single yakuman pays this much.
const TWO_YAKUMAN: i32 = 64_000;

impl Log {
    /// Notes the suits that have a red five, hidden hands, and a table that does not begin with 25,000 each.
    pub(super) fn survey_tiles(&mut self) {
        let mut see = |piece: Option<Piece>| match piece {
            Some(Piece { tile, red: true }) => self.reds[tile.index() / 9] = true,
            Some(_) => {}
            None => self.unsupported = Some(Unsupported::HiddenHands),
        };
        for event in &self.events {
            match event {
                Event::StartRound(deal) => {
                    see(Some(deal.indicator()));
                    for hand in Seat::ALL.map(|seat| deal.pieces(seat)) {
                        match hand {
                            Some(pieces) => pieces.into_iter().map(Some).for_each(&mut see),
                            None => see(None),
                        }
                    }
                }
                Event::Draw { piece, .. } => see(*piece),
                Event::Dora { indicator } => see(Some(*indicator)),
                Event::Win(win) => win.ura.iter().copied().map(Some).for_each(&mut see),
                _ => {}
            }
        }
        let total = |start: &Start| start.scores().iter().sum::<i32>() + 1000 * i32::from(start.sticks());
        let unusual = self.deals().next().is_some_and(|(_, start)| total(start) != total(&Start::FIRST));
        self.own_ending |= unusual;
    }

    /// Each round's start, and the place of its event.
    pub(super) fn deals(&self) -> impl DoubleEndedIterator<Item = (usize, &Start)> {
        self.events.iter().enumerate().filter_map(|(place, event)| match event {
            Event::StartRound(deal) => Some((place, deal.start())),
            _ => None,
        })
    }

    /// A hanchan, unless the game ends where only a shorter one does.
    pub(super) fn infer_length(&mut self) {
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
    pub(super) fn infer_rules(&mut self) {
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
        pays_three.triple_ron_aborts = false;
        let soul = Rules::new(Preset::MahjongSoul);
        let lengths = [self.rules.length(), Length::East, Length::Round];
        let candidates =
            lengths.into_iter().flat_map(|length| [pays_three, soul].map(|rules| (rules, length)));
        let found = candidates.into_iter().find(|&(rules, length)| self.fits(rules.with_length(length)));
        if let Some((rules, _)) = found {
            (self.rules, self.rules_inferred) = (rules.with_length(self.rules.length()), true);
        }
    }

    fn fits(&self, rules: Rules) -> bool {
        Replay::new(self, rules, 0).finish().is_ok()
    }
}
