//! Plays a log's choices through the engine, and holds all that follows to the log.

mod between;
mod choose;
mod cursor;
mod explain;
mod follow;
mod gaps;
mod results;
mod unseen;
mod wall;

use super::log::Log;
use super::remark::{Remark, RemarkKind};
use super::verdict::{Checked, Fault, Note};
use crate::riichi::{Action, Decision, Event, Indicators, Round, Rules, Start};
use cursor::Cursor;

/// A walk through a log, which stops at each decision and at the end of each round.
///
/// The wall is built from the tiles that the log shows, and the others fill its gaps in no true order. No step's
/// events or views show one of those.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    cursor: Cursor<'a>,
    rules: Rules,
    round: Option<Round>,
    /// How many of the log's rounds have been dealt.
    deals: usize,
    /// The log's answer to the round's decision, with the place of its event. A lenient replay holds a fault here
    /// for one step, so that the events before it are still shown.
    answer: Option<Result<(Action, usize), Fault>>,
    /// Whether this round's ura indicators are made up, to fit its payments.
    made_up_ura: bool,
    /// The round's last events, without those indicators.
    without_ura: Vec<Event>,
    has_stepped: bool,
    over: bool,
    checked: Checked,
}

/// A moment of a log.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The table, and every hand that the log shows.
    pub round: &'a Round,
    /// What happened since the last step, with every field filled. The game's start and end are not among them.
    pub events: &'a [Event],
    /// The decision, and what the log does there: a pass is implied by what follows. None once the round is over,
    /// where the log breaks off, or where the hand is hidden.
    pub choice: Option<(Decision, Action)>,
    /// Whether the choice is a pass that may have been a claim: another seat took the tile, and would have had it anyway.
    pub overruled: bool,
    /// Which of the log's rounds this is, from 0.
    pub deal: usize,
    /// The place of the next event in [`Log::events`].
    pub at: usize,
}

impl<'a> Replay<'a> {
    /// From the event at this place, which is the game's start or a deal.
    pub(super) fn new(log: &'a Log, rules: Rules, at: usize) -> Self {
        let mut checked = Checked::default();
        checked.notes.extend(log.unsupported.map(Note::HouseRules));
        checked.notes.extend(log.rules_note);
        checked.notes.extend(log.hides.then_some(Note::HiddenHands));
        Self {
            cursor: Cursor::new(log, &rules, at + usize::from(log.events.get(at) == Some(&Event::StartGame))),
            rules,
            round: None,
            deals: 0,
            answer: None,
            made_up_ura: false,
            without_ura: Vec::new(),
            has_stepped: false,
            over: false,
            checked,
        }
    }

    pub(super) fn lenient(mut self) -> Self {
        self.cursor.lenient = true;
        self
    }

    /// The next moment; none after the last, and after a fault.
    pub fn step(&mut self) -> Result<Option<Step<'_>>, Fault> {
        if std::mem::replace(&mut self.over, true) || !self.advance_past_faults()? {
            return Ok(None);
        }
        let round = self.round.as_mut().expect("a round is dealt");
        let decision = round.decision().filter(|decision| !round.hides(decision.seat));
        self.answer = match self.cursor.answer(round) {
            Err(fault) if !self.cursor.lenient => return Err(fault),
            answer => answer.transpose(),
        };
        let action = self.answer.as_ref().and_then(|answer| Some(answer.as_ref().ok()?.0));
        let choice = decision.zip(action);
        let overruled =
            choice.is_some_and(|(decision, action)| self.cursor.is_overruled(round, &decision, action));
        let mut events = round.events();
        if round.next().is_some() {
            self.checked.rounds += 1;
            if self.made_up_ura {
                self.without_ura = events.iter().copied().map(without_ura).collect();
                events = &self.without_ura;
            }
            if self.cursor.has_noted(RemarkKind::UnroundedFu) {
                self.checked.note(Note::UnroundedFu);
            }
        }
        (self.has_stepped, self.over) = (true, false);
        Ok(Some(Step { round, events, choice, overruled, deal: self.deals - 1, at: self.cursor.at }))
    }

    /// What is known so far: the whole verdict, once the steps have run out without a fault.
    pub const fn checked(&self) -> &Checked {
        &self.checked
    }

    /// What was mended or passed over so far, each kind once.
    pub fn remarks(&self) -> Vec<Remark> {
        let of_kind = |&kind: &RemarkKind| {
            let mut all = self.cursor.noted.iter().filter(|noted| noted.kind == kind).peekable();
            let detail = all.peek()?.detail.clone();
            let rounds: Vec<Start> = all.filter_map(|noted| self.cursor.start_at(noted.dealt_at?)).collect();
            Some(Remark::new(kind, &rounds, detail))
        };
        let mut remarks: Vec<Remark> = RemarkKind::ALL.iter().filter_map(of_kind).collect();
        let flags = remarks.first().and_then(|_| self.cursor.log.flags_that_fit());
        remarks.extend(flags.map(|flags| Remark::new(RemarkKind::OtherRules, &[], flags)));
        remarks
    }

    pub(super) fn finish(mut self) -> Result<Checked, Fault> {
        while self.step()?.is_some() {}
        Ok(self.checked)
    }

    /// Says whether there is another step.
    fn advance_past_faults(&mut self) -> Result<bool, Fault> {
        let mut first_fault = None;
        loop {
            match self.advance() {
                Ok(Progress::Step) => return Ok(true),
                Ok(Progress::Gap) => {}
                Ok(Progress::End) => return first_fault.filter(|_| !self.has_stepped).map_or(Ok(false), Err),
                Err(fault) if !self.cursor.lenient => return Err(fault),
                Err(fault) => {
                    self.pass_over(&fault);
                    first_fault.get_or_insert(fault);
                }
            }
        }
    }

    /// Plays the answer or deals the next round, and follows the log through all that the engine then did.
    fn advance(&mut self) -> Result<Progress, Fault> {
        match (self.answer.take().transpose()?, &mut self.round) {
            (Some((action, place)), Some(round)) => self.cursor.play(round, action, place),
            (None, Some(round)) if round.next().is_none() => return self.break_off(),
            _ => match self.next_start()? {
                Some(start) => self.deal(start),
                None => return Ok(Progress::End),
            },
        }
        let followed = self.cursor.follow(self.round.as_ref().expect("a round is dealt"))?;
        if followed { Ok(Progress::Step) } else { self.break_off() }
    }
}

enum Progress {
    Step,
    /// A round was left before its end.
    Gap,
    End,
}

fn without_ura(mut event: Event) -> Event {
    if let Event::Win(win) = &mut event {
        win.ura = Indicators::NONE;
    }
    event
}
