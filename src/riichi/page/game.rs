//! The page of one game.

use super::timeline::Timeline;
use crate::riichi::logs::{Fault, Log, Remark};
use crate::riichi::review::{Review, Reviewed};
use crate::riichi::{BySeat, Seat};
use crate::scoring::Language;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

/// A game as one self-contained HTML page, which it prints as. The page needs no network and no font.
///
/// ```
/// use suitwise::riichi::logs::Log;
/// use suitwise::riichi::page::Page;
/// use suitwise::riichi::{Game, Rules, Seat};
///
/// let game = Game::new(Rules::DEFAULT, 1, 0);
/// let log = Log::new(["Ann", "Bo", "Cy", "Di"], Rules::DEFAULT, game.events().to_vec());
/// let html = Page::new(&log)?.with_title("Last night").with_seat(Seat::ALL[2]).to_string();
/// assert!(html.contains("<h1>Last night</h1>"));
/// # Ok::<(), suitwise::riichi::page::PageError>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RiichiPage"))]
pub struct Page {
    title: Option<String>,
    players: BySeat<String>,
    seat: usize,
    /// The names of the rules' preset and length.
    rules: [&'static str; 2],
    #[serde(flatten)]
    timeline: Timeline,
    review: Option<Review>,
    /// The step of each of the review's decisions.
    reviewed: Vec<usize>,
    /// In each language, the words for each of them.
    worded: BTreeMap<&'static str, Vec<Worded>>,
    /// The language in which it opens, in place of the reader's own.
    lang: Option<Language>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Worded {
    reason: String,
    kind: String,
    grade: Option<String>,
}

/// Why a log has no page.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// Nothing in it can be followed.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// It ends before the first draw.
    #[error("the log ends before its first move, so there is nothing to show")]
    Empty,
    /// The review has a decision that the log does not.
    #[error("the review is of another log")]
    OtherLog,
}

impl Page {
    /// The page of a whole game, or of as much as the log holds.
    pub fn new(log: &Log) -> Result<Self, PageError> {
        let timeline = Timeline::of(log)?;
        if timeline.is_empty() {
            return Err(PageError::Empty);
        }
        let players = log.seats().of(log.names().map(String::from));
        Ok(Self {
            title: None,
            players,
            seat: log.seat().map_or(0, Seat::index),
            rules: [log.rules().preset().name(), log.rules().length().name()],
            timeline,
            review: None,
            reviewed: Vec::new(),
            worded: BTreeMap::new(),
            lang: None,
        })
    }

    /// What was mended in the log, or passed over. The page says so too.
    pub fn remarks(&self) -> &[Remark] {
        &self.timeline.remarks
    }

    /// The same under this title, which is shown as plain text.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The same with this seat nearest as the page opens, in place of the log's own or seat 0. An empty seat
    /// changes nothing.
    #[must_use]
    pub fn with_seat(mut self, seat: Seat) -> Self {
        self.seat = if self.players.seats().has(seat) { seat.index() } else { self.seat };
        self
    }

    /// The same from the reviewed seat, with each of its decisions beside the advice.
    pub fn with_review(mut self, review: &Review) -> Result<Self, PageError> {
        let step = |decision: &Reviewed| self.timeline.step_of_decision(review.seat, decision.at);
        self.reviewed =
            review.decisions.iter().map(step).collect::<Option<_>>().ok_or(PageError::OtherLog)?;
        Ok(self.showing(review.clone()))
    }

    /// The same in this language as it opens, whatever the browser prefers.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { lang: Some(language), ..self }
    }

    fn showing(self, review: Review) -> Self {
        let in_language = |&language: &Language| {
            let words = |decision: &Reviewed| Worded {
                reason: decision.reason_in(language),
                kind: decision.kind.name_in(language),
                grade: decision.grade.map(|grade| grade.name_in(language)),
            };
            (language.name(), review.decisions.iter().map(words).collect())
        };
        let worded = Language::ALL.iter().map(in_language).collect();
        Self { seat: review.seat, review: Some(review), worded, ..self }
    }

    /// The table at one decision of this game's review, and nothing else.
    pub(super) fn problem(&self, review: &Review, decision: &Reviewed) -> Option<Self> {
        let step = self.timeline.step_of_decision(review.seat, decision.at)?;
        let moment = Self {
            title: None,
            players: self.players.clone(),
            timeline: self.timeline.moment(step),
            review: None,
            reviewed: vec![0],
            worded: BTreeMap::new(),
            ..*self
        };
        Some(moment.showing(review.of_only(decision)))
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::page::write(f, self.title.as_deref(), self)
    }
}
