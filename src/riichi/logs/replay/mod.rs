//! Plays a log's choices through the engine, and holds all that follows to the log.

mod between;
mod choose;
mod explain;
mod follow;
mod results;
mod wall;

use super::log::Log;
use super::verdict::{Checked, Fault, Found, Note, Unsupported};
use crate::riichi::{Action, Decision, Event, Indicators, Round, Rules, Start};

/// A walk through a log, which stops at each decision and at the end of each round.
///
/// The wall is built from the tiles that the log shows, and the others fill its gaps in no true order. No step's
/// events or views show one of those.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    cursor: Cursor<'a>,
    rules: Rules,
    round: Option<Round>,
    /// The log's answer to the round's decision.
    answer: Option<Action>,
    /// Whether this round's ura indicators are made up, to fit its payments.
    made_up_ura: bool,
    /// The round's last events, without those indicators.
    without_ura: Vec<Event>,
    over: bool,
    checked: Checked,
}

/// A moment of a log.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The table and all four hands.
    pub round: &'a Round,
    /// What happened since the last step, with every field filled. The game's start and end are not among them.
    pub events: &'a [Event],
    /// The decision, and what the log does there: a pass is implied by what follows. None once the round is over,
    /// or where the log breaks off.
    pub choice: Option<(Decision, Action)>,
    /// Whether the choice is a pass that may have been a claim: another seat took the tile, and would have had it anyway.
    pub overruled: bool,
    /// Which of the log's rounds this is, from 0.
    pub deal: usize,
    /// The place of the next event in [`Log::events`].
    pub at: usize,
}

/// A place in a log, and the counts that its next events are held to.
#[derive(Clone, Debug)]
struct Cursor<'a> {
    log: &'a Log,
    /// The next event.
    at: usize,
    /// The deal of the round in play.
    dealt_at: Option<usize>,
    /// The round's first tile that no wall can hold, and why.
    surplus: Option<(usize, String)>,
    scores: [i32; 4],
    kongs: usize,
    /// Whether the last event was a kong, so that a replacement follows.
    after_kong: bool,
    kong_dora: bool,
    /// The kongs' indicators that the log has shown.
    shown: usize,
    /// Those that the engine has turned up.
    turned_up: usize,
}

impl<'a> Cursor<'a> {
    const fn new(log: &'a Log, rules: &Rules, at: usize) -> Self {
        let (dealt_at, surplus, scores, kong_dora) = (None, None, [0; 4], rules.kong_dora);
        Self {
            log,
            at,
            dealt_at,
            surplus,
            scores,
            kongs: 0,
            after_kong: false,
            kong_dora,
            shown: 0,
            turned_up: 0,
        }
    }

    /// A tile too many at or before that place comes first, since the engine was dealt another in its stead.
    #[cold]
    fn fault(&self, place: usize, rule: impl Into<String>) -> Fault {
        let surplus = self.surplus.clone().filter(|&(earlier, _)| earlier <= place);
        let (place, rule) = surplus.unwrap_or_else(|| (place, rule.into()));
        let start =
            |event: &Event| if let Event::StartRound(deal) = event { Some(*deal.start()) } else { None };
        let round = self.log.events.iter().take(place + 1).rev().find_map(start);
        let event = self.log.events.get(place).copied();
        Fault(Box::new(Found { round, place, event, rule, unsupported: event.and(self.log.unsupported) }))
    }
}

impl<'a> Replay<'a> {
    /// From the event at this place, which is the game's start or a deal.
    pub(super) fn new(log: &'a Log, rules: Rules, at: usize) -> Self {
        let mut checked = Checked::default();
        checked.notes.extend(log.unsupported.map(Note::HouseRules));
        checked.notes.extend(log.rules_note);
        Self {
            cursor: Cursor::new(log, &rules, at + usize::from(log.events.get(at) == Some(&Event::StartGame))),
            rules,
            round: None,
            answer: None,
            made_up_ura: false,
            without_ura: Vec::new(),
            over: false,
            checked,
        }
    }

    /// The next moment; none after the last, and after a fault.
    pub fn step(&mut self) -> Result<Option<Step<'_>>, Fault> {
        if std::mem::replace(&mut self.over, true) || !self.advance()? {
            return Ok(None);
        }
        let round = self.round.as_ref().expect("a round is dealt");
        let choice = match round.decision() {
            Some(decision) => self.cursor.choose(round, &decision)?.map(|action| (decision, action)),
            None => None,
        };
        let (deal, at) = (self.checked.rounds, self.cursor.at);
        let overruled =
            choice.is_some_and(|(decision, action)| self.cursor.is_overruled(round, &decision, action));
        let mut events = round.events();
        if round.next().is_some() {
            self.checked.rounds += 1;
            if self.made_up_ura {
                self.without_ura = events.iter().copied().map(without_ura).collect();
                events = &self.without_ura;
            }
        }
        (self.answer, self.over) = (choice.map(|(_, action)| action), false);
        Ok(Some(Step { round, events, choice, overruled, deal, at }))
    }

    /// What is known so far: the whole verdict, once the steps have run out without a fault.
    pub const fn checked(&self) -> &Checked {
        &self.checked
    }

    /// How the last round that was dealt began, with what its log left out.
    pub(super) fn start(&self) -> Option<Start> {
        self.round.as_ref().map(|round| *round.table().start())
    }

    pub(super) fn finish(mut self) -> Result<Checked, Fault> {
        while self.step()?.is_some() {}
        Ok(self.checked)
    }

    /// Plays the answer or deals the next round. Says whether the log has all that the engine then did.
    fn advance(&mut self) -> Result<bool, Fault> {
        if self.cursor.log.unsupported == Some(Unsupported::HiddenHands) {
            return Err(self.cursor.first_hidden_tile());
        }
        match (self.answer.take(), &mut self.round) {
            (Some(action), Some(round)) => {
                round.apply(action).expect("the answer is one of the choices");
            }
            (None, Some(round)) if round.next().is_none() => return self.break_off(),
            _ => match self.next_start()? {
                Some(start) => self.deal(start),
                None => return Ok(false),
            },
        }
        let followed = self.cursor.follow(self.round.as_ref().expect("a round is dealt"))?;
        if followed { Ok(true) } else { self.break_off() }
    }

    /// Whether a seat called a riichi's discard shows only after the stick is paid, so that may be the last event.
    fn break_off(&mut self) -> Result<bool, Fault> {
        let table = self.round.as_ref().expect("a round is dealt").table();
        let declared = table.discards().last().filter(|discard| discard.riichi && table.offered().is_some());
        let stick = declared.map(|discard| Event::RiichiAccepted { seat: discard.seat });
        self.cursor.at +=
            usize::from(stick.is_some() && self.cursor.log.events.get(self.cursor.at) == stick.as_ref());
        self.cursor.require_whole_file()?;
        self.checked.note(Note::Unfinished);
        Ok(false)
    }
}

fn without_ura(mut event: Event) -> Event {
    if let Event::Win(win) = &mut event {
        win.ura = Indicators::NONE;
    }
    event
}
