//! A place in a log, and what is done about a fault there.

use crate::riichi::logs::verdict::Found;
use crate::riichi::logs::{Fault, Log, RemarkKind};
use crate::riichi::{Event, Rules, Start};

/// The next event, and the counts that it is held to.
#[derive(Clone, Debug)]
pub(super) struct Cursor<'a> {
    pub(super) log: &'a Log,
    pub(super) at: usize,
    /// The log's events up to where the round in play stops without a result, or else all.
    pub(super) events: &'a [Event],
    /// The deal of the round in play.
    pub(super) dealt_at: Option<usize>,
    /// The round's first tile that no wall can hold, and why.
    pub(super) surplus: Option<(usize, String)>,
    pub(super) scores: [i32; 4],
    pub(super) kongs: usize,
    /// Whether the last event was a kong or a north, so that a replacement follows.
    pub(super) replaces: bool,
    pub(super) kong_dora: bool,
    /// The kongs' indicators that the log has shown.
    pub(super) shown: usize,
    /// Those that the engine has turned up.
    pub(super) turned_up: usize,
    /// Whether a fault that can be mended is, and is only noted.
    pub(super) lenient: bool,
    pub(super) noted: Vec<Noted>,
}

/// Something that was mended or passed over. A round has at most one of each kind.
#[derive(Clone, Debug)]
pub(super) struct Noted {
    pub(super) kind: RemarkKind,
    pub(super) dealt_at: Option<usize>,
    pub(super) detail: String,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(log: &'a Log, rules: &Rules, at: usize) -> Self {
        Self {
            log,
            at,
            events: &log.events,
            dealt_at: None,
            surplus: None,
            scores: [0; 4],
            kongs: 0,
            replaces: false,
            kong_dora: rules.kong_dora,
            shown: 0,
            turned_up: 0,
            lenient: false,
            noted: Vec::new(),
        }
    }

    pub(super) fn start_at(&self, place: usize) -> Option<Start> {
        if let Event::StartRound(deal) = self.log.events.get(place)? { Some(*deal.start()) } else { None }
    }

    /// The place of the first deal after this one.
    pub(super) fn deal_after(&self, place: usize) -> Option<usize> {
        (place + 1..self.log.events.len()).find(|&later| self.start_at(later).is_some())
    }

    /// A tile too many at or before that place comes first, since the engine was dealt another in its stead.
    #[cold]
    pub(super) fn fault(&self, place: usize, rule: impl Into<String>) -> Fault {
        let surplus = self.surplus.clone().filter(|&(earlier, _)| earlier <= place);
        let (place, rule) = surplus.unwrap_or_else(|| (place, rule.into()));
        let round = self.start_at(place).or(self.dealt_at.and_then(|dealt_at| self.start_at(dealt_at)));
        let event = self.log.events.get(place).copied();
        Fault(Box::new(Found {
            round,
            place,
            event,
            rule,
            unsupported: event.and(self.log.unsupported),
            fits: None,
        }))
    }

    /// A fault at the cursor that a lenient replay can mend.
    #[inline]
    pub(super) fn tolerate(&mut self, kind: RemarkKind, held: Result<(), String>) -> Result<(), Fault> {
        match held {
            Err(rule) if !self.lenient => return Err(self.fault(self.at, rule)),
            Err(rule) => self.note(kind, rule),
            Ok(()) => {}
        }
        Ok(())
    }

    #[cold]
    pub(super) fn note(&mut self, kind: RemarkKind, detail: String) {
        if !self.has_noted(kind) {
            self.noted.push(Noted { kind, dealt_at: self.dealt_at, detail });
        }
    }

    /// In the round in play.
    pub(super) fn has_noted(&self, kind: RemarkKind) -> bool {
        self.noted
            .iter()
            .rev()
            .take_while(|noted| noted.dealt_at == self.dealt_at)
            .any(|noted| noted.kind == kind)
    }
}
