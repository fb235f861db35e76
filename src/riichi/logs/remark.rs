//! What a lenient replay says of all that it mended or passed over.

use crate::names::named;
use crate::riichi::Start;
use crate::scoring::Wind;
use serde::Serialize;

named! {
    /// What was wrong with a log, and so what was done about it.
    #[non_exhaustive]
    pub enum RemarkKind {
        /// A payment, a yaku or a hand that was shown. The rules' result stands.
        Result = "result",
        /// Fu before rounding.
        UnroundedFu = "unrounded_fu",
        /// A call names another seat than the discarder.
        CallSource = "call_source",
        /// A kong's dora indicator is missing, so the round has no kong dora.
        Indicator = "indicator",
        /// A round, or the game's end, does not follow from the round before. The log's scores stand.
        Sequence = "sequence",
        /// A move that cannot be followed. The rest of its round is passed over.
        PassedOver = "passed_over",
        /// The server stopped a round.
        Stopped = "stopped",
        /// The log stops within a round.
        CutOff = "cut_off",
        /// It would pass under other rules.
        OtherRules = "other_rules",
    }
}

/// All the faults of one kind in a log. It prints as its `text`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Remark {
    /// The kind.
    pub kind: RemarkKind,
    /// The rounds that have one.
    pub rounds: Vec<RemarkedRound>,
    /// The first one's rule, the server's message, or the options that fit. It may quote a stranger's text.
    pub detail: String,
    /// The whole remark, in English.
    pub text: String,
}

/// A round, by its counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RemarkedRound {
    /// The round's wind.
    pub wind: Wind,
    /// The dealer's seat.
    pub dealer: usize,
    /// The repeat counters.
    pub honba: u16,
}

/// The rounds that a remark's text names. It counts the others.
const NAMED_ROUNDS: usize = 4;

impl Remark {
    /// From each fault's round, and the first one's detail.
    pub(super) fn new(kind: RemarkKind, rounds: &[Start], detail: String) -> Self {
        let done = match kind {
            RemarkKind::Result => "the log's result is not the rules', which is used in its place",
            RemarkKind::UnroundedFu => "the log gives fu before rounding, and they are rounded up",
            RemarkKind::CallSource => "a call names the wrong discarder, and is taken from the right one",
            RemarkKind::Indicator => {
                "a kong's dora indicator is missing, so the round is read without kong dora"
            }
            RemarkKind::Sequence => {
                "the log goes on otherwise than the rules would, and its own scores are used"
            }
            RemarkKind::PassedOver => "a move cannot be followed, so the rest of the round is passed over",
            RemarkKind::Stopped => "the server stopped the game, and only the play up to there is used",
            RemarkKind::CutOff => "the log breaks off, and only the play up to there is used",
            RemarkKind::OtherRules => "the game may have had other rules, since the whole log fits",
        };
        let mut names: Vec<String> = rounds.iter().take(NAMED_ROUNDS).map(Start::to_string).collect();
        names.extend(
            (rounds.len() > NAMED_ROUNDS).then(|| format!("and {} more", rounds.len() - NAMED_ROUNDS)),
        );
        let lead = if names.is_empty() { String::new() } else { format!("{}: ", names.join("; ")) };
        let text = match kind {
            RemarkKind::OtherRules => format!("{done} {detail}"),
            _ if detail.is_empty() => format!("{lead}{done}"),
            _ => format!("{lead}{done} ({}{detail})", if rounds.len() > 1 { "first, " } else { "" }),
        };
        let counters = |start: &Start| RemarkedRound {
            wind: start.wind(),
            dealer: start.dealer().index(),
            honba: start.honba(),
        };
        Self { kind, rounds: rounds.iter().map(counters).collect(), detail, text }
    }
}

impl std::fmt::Display for Remark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}
