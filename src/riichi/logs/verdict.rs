//! What comes of checking a log.

use crate::names::named;
use crate::riichi::{Event, Standings, Start};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;

named! {
    /// A kind of game that the engine does not play. It is no fault of the log.
    #[non_exhaustive]
    pub enum Unsupported {
        /// Tenhou's parlour rooms, which play for chips, and its one-round contests.
        Parlour = "parlour",
        /// A lobby whose host has set the rules.
        CustomLobby = "custom_lobby",
        /// Two or more red fives of one suit.
        ExtraRedFives = "extra_red_fives",
        /// What Tenhou's server sends to one player, which numbers the seats from that player's.
        HiddenHands = "hidden_hands",
    }
}

impl Unsupported {
    /// The kind of game, in words.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Parlour => "a game under parlour rules",
            Self::CustomLobby => "a game under a custom lobby's rules",
            Self::ExtraRedFives => "a game with more than one red five in a suit",
            Self::HiddenHands => "a stream of Tenhou's client, whose hands are hidden",
        }
    }
}

/// Something to know about a log that has no fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// It begins after the game's first round.
    Excerpt,
    /// It stops before the game is over.
    Unfinished,
    /// The last dealer plays on after a draw with a ready hand in first place, as on Tenhou in 2009.
    OldEnding,
    /// The game ends sooner or later than it would on Tenhou, at a table that may have its own rule for that.
    OwnEnding,
    /// A win in riichi lacks its ura indicators. Some unseen tiles would give its payment.
    NoUra,
    /// It names no rules, and has a win that Tenhou would pay otherwise. [`Log::rules`](super::Log::rules) fit it.
    InferredRules,
    /// It names a preset's first edition, and was played by that preset's scoring at Tenhou's table.
    OldPreset,
    /// Its table has other starting points than its rules. [`Log::rules`](super::Log::rules) have the table's.
    StartingPoints,
    /// Some hands are hidden. Their moves and payments are right for some tiles.
    HiddenHands,
    /// A round ends without its result, and the next is taken as the log has it.
    NoResult,
    /// The server stopped a round: see [`Checked::message`].
    Stopped,
    /// It gives a win's fu before rounding.
    UnroundedFu,
    /// It has house rules. Its moves and payments are right by ours; who deals next, when the game ends and any
    /// chips were not checked.
    HouseRules(Unsupported),
}

impl Note {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Excerpt => "excerpt",
            Self::Unfinished => "unfinished",
            Self::OldEnding => "old_ending",
            Self::OwnEnding => "own_ending",
            Self::NoUra => "no_ura",
            Self::InferredRules => "inferred_rules",
            Self::OldPreset => "old_preset",
            Self::StartingPoints => "starting_points",
            Self::HiddenHands => "hidden_hands",
            Self::NoResult => "no_result",
            Self::Stopped => "stopped",
            Self::UnroundedFu => "unrounded_fu",
            Self::HouseRules(kind) => kind.name(),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Excerpt => "an excerpt: it begins after the first round",
            Self::Unfinished => "unfinished: it stops before the game is over",
            Self::OldEnding => {
                "Tenhou's old rule: the last dealer plays on after a ready hand in first place"
            }
            Self::OwnEnding => "the game does not end where its rules would end it",
            Self::NoUra => "ura indicators are left out, and the payments fit some",
            Self::InferredRules => {
                "it names no rules, and a win is paid as on Mahjong Soul and not as on Tenhou"
            }
            Self::OldPreset => "version 1 of its preset: that scoring, with Tenhou's table rules",
            Self::StartingPoints => {
                "its starting points are not those of its rules, and results count from its own"
            }
            Self::HiddenHands => "some hands are hidden, so their tiles, readiness and yaku are not checked",
            Self::NoResult => "a round has no result, so the scores after it are not checked",
            Self::Stopped => "the server stopped the game",
            Self::UnroundedFu => "it gives fu before rounding",
            Self::HouseRules(kind) => {
                let kind = kind.description();
                return write!(f, "{kind}: the order of rounds, the end and any chips are not checked");
            }
        })
    }
}

/// A log that has no fault.
///
/// It serialises as `rounds`; the final `scores`, `places` and `results`, or nulls; the names of the `notes`; and `server_message`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The rounds that were played to their end.
    pub rounds: usize,
    /// The final scores and places, if the log reaches the end of the game.
    pub standings: Option<Standings>,
    /// What is unusual about it.
    pub notes: Vec<Note>,
    /// What the server said, if it stopped the game. This is a stranger's text.
    pub message: Option<String>,
}

impl Checked {
    pub(super) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

impl Serialize for Checked {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Checked", 6)?;
        fields.serialize_field("rounds", &self.rounds)?;
        fields.serialize_field("scores", &self.standings.map(|it| it.seats().of(it.scores())))?;
        fields.serialize_field("places", &self.standings.map(|it| it.seats().of(it.places())))?;
        fields.serialize_field("results", &self.standings.map(|it| it.seats().of(it.results())))?;
        fields.serialize_field("notes", &self.notes.iter().map(|note| note.name()).collect::<Vec<_>>())?;
        fields.serialize_field("server_message", &self.message)?;
        fields.end()
    }
}

/// The first place where a log and the rules part.
///
/// It serialises as `round`, `event_number`, `event`, `rule`, `unsupported` and `fits`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub(super) Box<Found>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Found {
    pub(super) round: Option<Start>,
    pub(super) place: usize,
    pub(super) event: Option<Event>,
    pub(super) rule: String,
    pub(super) unsupported: Option<Unsupported>,
    pub(super) fits: Option<String>,
}

impl Fault {
    pub(super) fn fitting(mut self, flags: Option<String>) -> Self {
        self.0.fits = flags;
        self
    }

    /// The options of the command line under which the whole log passes, if [`Log::check`](super::Log::check) found any.
    pub fn fits(&self) -> Option<&str> {
        self.0.fits.as_deref()
    }

    /// The round, as the log begins it; none before the first deal.
    pub fn round(&self) -> Option<Start> {
        self.0.round
    }

    /// The event's place in [`Log::events`](super::Log::events). Messages count from 1, as the lines of MJAI do.
    pub fn place(&self) -> usize {
        self.0.place
    }

    /// The event; none if the fault is that the file cannot be read any further.
    pub fn event(&self) -> Option<&Event> {
        self.0.event.as_ref()
    }

    /// The rule, in words.
    pub fn rule(&self) -> &str {
        &self.0.rule
    }

    /// The kind of game, if the engine does not play it. The log may then be right by its own rules.
    pub fn unsupported(&self) -> Option<Unsupported> {
        self.0.unsupported
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Found { round, place, event, rule, unsupported, fits } = &*self.0;
        if let Some(kind) = unsupported {
            write!(f, "{}, which suitwise does not play: ", kind.description())?;
        }
        if let Some(round) = round {
            write!(f, "{round}, ")?;
        }
        write!(f, "event {}", place + 1)?;
        match event {
            Some(Event::StartRound(_)) => f.write_str(" (start_kyoku)")?,
            Some(event) => write!(f, " {}", serde_json::to_string(event).map_err(|_| fmt::Error)?)?,
            None => {}
        }
        write!(f, ": {rule}")?;
        fits.iter().try_for_each(|flags| write!(f, "; the whole log fits {flags}"))
    }
}

impl std::error::Error for Fault {}

impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Fault", 6)?;
        fields.serialize_field("round", &self.round().map(|start| start.to_string()))?;
        fields.serialize_field("event_number", &(self.place() + 1))?;
        fields.serialize_field("event", &self.event())?;
        fields.serialize_field("rule", self.rule())?;
        fields.serialize_field("unsupported", &self.unsupported().map(Unsupported::name))?;
        fields.serialize_field("fits", &self.fits())?;
        fields.end()
    }
}
