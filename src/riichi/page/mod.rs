//! A game as a web page with a real table. Every fact on it is worked out here; its script only draws them.

mod place;
mod result;
mod timeline;

use super::Seat;
use super::logs::{Fault, Log, Remark};
use super::review::{Review, Reviewed};
use serde::Serialize;
use std::fmt;
use timeline::Timeline;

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
    players: [String; 4],
    seat: usize,
    /// The names of the rules' preset and length.
    rules: [&'static str; 2],
    #[serde(flatten)]
    timeline: Timeline,
    review: Option<Review>,
    /// The step of each of the review's decisions.
    reviewed: Vec<usize>,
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
        let players = log.names().map(String::from);
        Ok(Self {
            title: None,
            players,
            seat: log.seat().map_or(0, Seat::index),
            rules: [log.rules().preset().name(), log.rules().length().name()],
            timeline,
            review: None,
            reviewed: Vec::new(),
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

    /// The same with this seat nearest as the page opens, in place of the log's own or seat 0.
    #[must_use]
    pub fn with_seat(mut self, seat: Seat) -> Self {
        self.seat = seat.index();
        self
    }

    /// The same from the reviewed seat, with each of its decisions beside the advice.
    pub fn with_review(mut self, review: &Review) -> Result<Self, PageError> {
        let step = |decision: &Reviewed| self.timeline.step_of_decision(review.seat, decision.at);
        self.reviewed =
            review.decisions.iter().map(step).collect::<Option<_>>().ok_or(PageError::OtherLog)?;
        (self.seat, self.review) = (review.seat, Some(review.clone()));
        Ok(self)
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::page::write(f, self.title.as_deref(), self)
    }
}
