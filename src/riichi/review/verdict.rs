//! Whether a difference matters, and how much.

use super::language::say;
use crate::names::named;
use crate::riichi::Action;
use crate::riichi::policy::Appraisal;
use crate::scoring::Language;

/// The margin of a close call: points of result, a share of the larger score, and points for a whole risk.
/// `examples/fit_margin.rs` fits them to the adviser's error against rollouts.
const MARGIN: [f32; 3] = [185.0, 0.184, 3550.0];
/// A move is no safer than another within this chance, and no dearer within this factor. With less than this share of
/// the other's useful tiles it is much narrower, and with this much more risk it is much riskier. They are chosen.
const SAME_RISK: f32 = 0.004;
const SAME_WORTH: f32 = 1.1;
const MUCH_NARROWER: f32 = 0.7;
const MUCH_RISKIER: f32 = 0.03;
/// The costs from which a mistake is serious, and a blunder. They are chosen.
const GRADES: [u32; 2] = [1500, 5000];

named! {
    /// How a move compares with the advice.
    #[non_exhaustive]
    pub enum Verdict {
        /// It is the same.
        Agrees = "agrees",
        /// It differs by less than the adviser can tell.
        Close = "close",
        /// It differs by more, or is plainly worse.
        Mistake = "mistake",
    }
}

named! {
    /// The size of a mistake.
    #[non_exhaustive]
    pub enum Grade {
        /// It costs less than 1,500 points of the final result.
        Slight = "slight",
        /// It costs less than 5,000.
        Serious = "serious",
        /// It costs more.
        Blunder = "blunder",
    }
}

impl Verdict {
    /// Of a move other than the best.
    pub(super) fn of(best: &Appraisal, other: &Appraisal) -> Self {
        let is_mistake = best.value - other.value >= margin(best, other) || is_plainly_worse(best, other);
        if is_mistake { Self::Mistake } else { Self::Close }
    }
}

impl Grade {
    pub(super) fn of(cost: u32) -> Self {
        Self::ALL[GRADES.iter().filter(|&&least| cost >= least).count()]
    }

    /// The word that players use.
    pub fn name_in(self, language: Language) -> String {
        match self {
            Self::Slight => say!(language, "Slight mistake", "疑問手", "疑问手"),
            Self::Serious => say!(language, "Serious mistake", "悪手", "恶手"),
            Self::Blunder => say!(language, "Blunder", "大悪手", "大恶手"),
        }
    }
}

/// The difference, in points, below which the adviser cannot tell these two apart.
pub(super) fn margin(a: &Appraisal, b: &Appraisal) -> f32 {
    MARGIN[0] + MARGIN[1] * a.score.max(b.score) + MARGIN[2] * a.risk.max(b.risk)
}

/// A discard that is further from ready, much narrower or much riskier, and no better in any of those, and no dearer.
fn is_plainly_worse(best: &Appraisal, other: &Appraisal) -> bool {
    let is_level = other.distance == best.distance;
    let is_narrower = (other.unseen as f32) < MUCH_NARROWER * best.unseen as f32 && other.win < best.win;
    let is_riskier = other.risk >= best.risk + MUCH_RISKIER && other.unseen <= best.unseen;
    matches!(other.action, Action::Discard { .. })
        && best.discard.is_some()
        && (other.distance > best.distance || is_level && (is_narrower || is_riskier))
        && other.risk >= best.risk - SAME_RISK
        && other.score * best.win <= SAME_WORTH * best.score * other.win
}

/// From 0 to 100, for the costs of some decisions and their margins. It is 100 without any.
///
/// A cost counts in margins, so that a dear hand weighs no more than a cheap one, and no decision counts for more than one.
pub(super) fn rating(decisions: impl Iterator<Item = (u32, u32)>) -> f64 {
    let loss = |(cost, margin): (u32, u32)| f64::from(cost) / f64::from(cost + 2 * margin);
    let (count, sum) = decisions.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + loss(it)));
    (1000.0 * (1.0 - sum / f64::max(count, 1.0)).powi(3)).round() / 10.0
}
