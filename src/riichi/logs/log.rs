//! One game as a log tells it, whatever the format.

use super::replay::Replay;
use super::verdict::{Checked, Fault, Found, Note, Unsupported};
use crate::names::named;
use crate::riichi::{Deal, Event, RuleChanges, Rules, RulesError, Seat, Seats, Start};
use crate::scoring::Yaku;
use crate::tile::Piece;

named! {
    /// How a log was written.
    #[non_exhaustive]
    pub enum Format {
        /// MJAI: a JSON object for each event.
        Mjai = "mjai",
        /// The JSON of the viewer at tenhou.net/6.
        Tenhou = "tenhou",
        /// Tenhou's own XML.
        Mjlog = "mjlog",
        /// Mahjong Soul's own record, as protobuf or as JSON.
        MahjongSoul = "mahjong_soul",
    }
}

/// A game, or some rounds of one. It has been read, but not yet held to the rules.
#[derive(Clone, Debug)]
pub struct Log {
    pub(super) format: Format,
    pub(super) names: [String; 4],
    pub(super) rules: Rules,
    pub(super) events: Vec<Event>,
    /// By the place of their events, ascending.
    pub(super) details: Vec<(usize, Details)>,
    /// The suits whose wall is known to hold a red five.
    pub(super) reds: [bool; 3],
    pub(super) rules_source: RulesSource,
    /// Whether the log, or its reader, has said the length. Otherwise it is inferred.
    pub(super) names_length: bool,
    /// Why the rules are others than were said or would be assumed.
    pub(super) rules_note: Option<Note>,
    /// Whether the table may end its games in another way than Tenhou's ranked rooms.
    pub(super) own_ending: bool,
    pub(super) unsupported: Option<Unsupported>,
    /// Why the file could not be read beyond the last event.
    pub(super) damage: Option<String>,
    /// The places at which a round stops without a result, ascending, each with what its server said, if it stopped it.
    pub(super) stops: Vec<(usize, Option<String>)>,
    /// The seats whose hand is shown in some round, and whether any is ever hidden.
    pub(super) shown: [bool; 4],
    pub(super) hides: bool,
    /// The seat that the file says it is about.
    pub(super) seat: Option<Seat>,
}

/// Where a log's rules come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RulesSource {
    /// They are Tenhou's, unless its wins show others.
    Assumed,
    /// A site's room, whose host may have changed the points and the end.
    Room,
    /// Our own keys, or the user.
    Named,
}

/// What a log says beside an event, or leaves out of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Details {
    /// The deal's scores are not the log's, but added up from its payments.
    pub(super) lacks_scores: bool,
    /// Likewise its sticks.
    pub(super) lacks_sticks: bool,
    pub(super) scores_before: Option<[i32; 4]>,
    pub(super) scores_after: Option<[i32; 4]>,
    pub(super) honba_and_sticks: Option<[i32; 2]>,
    pub(super) indicators: Option<Vec<Piece>>,
    /// The concealed pieces that each seat showed.
    pub(super) hands: [Option<Vec<Piece>>; 4],
    pub(super) yaku: Vec<LoggedYaku>,
    pub(super) han: Option<u32>,
    pub(super) fu: Option<u32>,
    /// What the hand is worth, without honba and sticks.
    pub(super) points: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LoggedYaku {
    /// None for a name that is not known.
    pub(super) yaku: Option<Yaku>,
    /// None for a yakuman.
    pub(super) han: Option<u32>,
}

impl Log {
    /// The log of a game that was played here, from its events. Among three players the fourth name is dropped.
    pub fn new(names: [&str; 4], rules: Rules, events: Vec<Event>) -> Self {
        let mut log = Self { names: names.map(String::from), rules, events, ..Self::empty(Format::Mjai) };
        (log.rules_source, log.names_length) = (RulesSource::Named, true);
        log.names[rules.seats().count()..].fill(String::new());
        log.survey_tiles();
        log
    }

    pub(super) fn empty(format: Format) -> Self {
        Self {
            format,
            names: Default::default(),
            rules: Rules::DEFAULT,
            events: vec![Event::StartGame],
            details: Vec::new(),
            reds: [false; 3],
            rules_source: RulesSource::Assumed,
            names_length: false,
            rules_note: None,
            own_ending: false,
            unsupported: None,
            damage: None,
            stops: Vec::new(),
            shown: [false; 4],
            hides: false,
            seat: None,
        }
    }

    /// The format that it was read from.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// The players, by seat; empty where the log names none. These are a stranger's text.
    pub fn names(&self) -> [&str; 4] {
        self.names.each_ref().map(String::as_str)
    }

    /// Whose log this is: the seat that the file names, or else the only one whose hand it shows.
    pub fn seat(&self) -> Option<Seat> {
        let mut shown = Seat::ALL.into_iter().filter(|&seat| self.shows(seat));
        self.seat.or(shown.next().filter(|_| shown.next().is_none()))
    }

    /// Whether a seat's hand is shown, in some round at least.
    pub const fn shows(&self, seat: Seat) -> bool {
        self.shown[seat.index()]
    }

    /// The rules and the length: the log's own where it gives them, and otherwise those that it fits.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many play.
    pub const fn seats(&self) -> Seats {
        self.rules.seats()
    }

    /// The same log, to be held to its own rules with these changes, or to the preset that they name.
    pub fn with_rules(mut self, changes: &RuleChanges) -> Result<Self, RulesError> {
        if !changes.is_empty() {
            let seats = self.seats();
            self.rules = changes.apply_to(self.rules)?;
            if self.seats() != seats {
                return Err(RulesError::Conflict("`three_player` must be as the log has it"));
            }
            self.own_ending &= !changes.names_preset();
            self.names_length |= changes.names_length();
            self.rules_note.take_if(|_| changes.names_preset());
            self.rules_source = RulesSource::Named;
            self.infer_table(None);
        }
        Ok(self)
    }

    /// The events as the log gives them. Those of a [`Replay`] have every field filled.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Plays the log through the engine, a decision at a time.
    pub fn replay(&self) -> Replay<'_> {
        Replay::new(self, self.rules, 0)
    }

    /// The same, but no fault ends it. It mends what it can, passes over the rest of a round that it cannot follow,
    /// and has a [remark](Replay::remarks) on each. It fails only if nothing at all can be followed.
    pub fn replay_leniently(&self) -> Replay<'_> {
        self.replay().lenient()
    }

    /// Holds every move to the rules, and every payment, yaku, han and fu to the engine's. Of a hidden hand, it holds
    /// all that can be seen.
    pub fn check(&self) -> Result<Checked, Fault> {
        self.replay().finish().map_err(|fault| fault.fitting(self.flags_that_fit()))
    }

    /// A fault at the first deal, if the log has deals and never shows this hand.
    pub(crate) fn require_hand_of(&self, seat: Seat) -> Result<(), Fault> {
        let Some((place, &start)) = self.deals().next().filter(|_| !self.shows(seat)) else { return Ok(()) };
        let shown = self.seat().filter(|&own| self.shows(own)).map(|own| format!("; it shows seat {own}'s"));
        let rule = match self.seats().has(seat) {
            true => format!("the log hides seat {seat}'s hand{}", shown.unwrap_or_default()),
            false => "a three-player game has no seat 3".into(),
        };
        let event = Some(self.events[place]);
        Err(Fault(Box::new(Found { round: Some(start), place, event, rule, unsupported: None, fits: None })))
    }

    /// A fault of the whole log.
    pub(crate) fn refusal(&self, rule: impl ToString) -> Fault {
        let (event, rule) = (self.events.first().copied(), rule.to_string());
        Fault(Box::new(Found { round: None, place: 0, event, rule, unsupported: None, fits: None }))
    }

    /// Only just before a deal is added. The first says how many play, and the error is for a later one that differs.
    pub(super) fn seat_players(&mut self, seats: Seats) -> Result<(), String> {
        if seats != self.seats() && (self.seats().is_three() || self.deals().next().is_some()) {
            return Err(format!("the round is dealt to {seats} players, in a game of {}", self.seats()));
        }
        self.rules = self.rules.with_seats(seats);
        Ok(())
    }

    pub(super) fn push_with(&mut self, event: Event, details: Details) {
        self.details.push((self.events.len(), details));
        self.events.push(event);
    }

    /// The first stop at this place or later.
    pub(super) fn stop_from(&self, place: usize) -> Option<&(usize, Option<String>)> {
        self.stops.get(self.stops.partition_point(|&(stop, _)| stop < place))
    }

    /// The round stops here without a result.
    pub(super) fn stop(&mut self, message: Option<String>) {
        self.stops.pop_if(|(place, _)| *place == self.events.len());
        self.stops.push((self.events.len(), message));
    }

    pub(super) fn details_at(&self, place: usize) -> Option<&Details> {
        let found = self.details.binary_search_by_key(&place, |&(place, _)| place).ok()?;
        Some(&self.details[found].1)
    }
}

/// The same tiles at another start.
pub(super) fn restarted(deal: &Deal, start: Start) -> Deal {
    Deal::new(start, deal.indicator(), Seat::ALL.map(|seat| deal.pieces(seat)))
}
