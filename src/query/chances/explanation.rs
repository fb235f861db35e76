//! What the leading discards head for, and why the best is not the widest.

use super::line::Line;
use crate::Piece;
use crate::chances::{Aim, ChancesError, six_digits};
use crate::scoring::{Language, Yaku};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;
use serde::Serialize;

/// So many of the best discards are explained, and the widest.
const LEADING: usize = 3;
/// A yaku that fewer of the wins have is not listed.
const RARE: f64 = 0.005;
/// The least differences that are given as reasons: of the points, relatively, and of a yaku's share, of
/// the dora and of the final wait.
const MORE_POINTS: f64 = 1.02;
const MORE_OFTEN: f64 = 0.1;
const MORE_DORA: f64 = 0.15;
const WIDER_WAIT: f64 = 0.3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Explanation {
    pub(crate) aims: Vec<AimKeys>,
    /// The discard that counting useful tiles would choose.
    pub(crate) widest: Option<Piece>,
    pub(crate) reason: Option<String>,
}

/// What a discard heads for, under the play for the best score. `points`, `dora` and `wait` are means over its wins.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Aim"))]
pub(crate) struct AimKeys {
    pub(crate) tile: Option<Piece>,
    pub(crate) win: f64,
    pub(crate) points: f64,
    pub(crate) dora: f64,
    pub(crate) wait: f64,
    pub(crate) yaku: Vec<Share>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Share {
    #[serde(rename = "name")]
    pub(crate) yaku: &'static str,
    /// In the language that was asked for.
    pub(crate) label: &'static str,
    pub(crate) share: f64,
}

impl AimKeys {
    fn new(tile: Option<Piece>, aim: &Aim, language: Option<Language>) -> Self {
        let share = |&(yaku, share): &(Yaku, f64)| Share {
            yaku: yaku.name(),
            label: language.map_or(yaku.name(), |language| yaku.name_in(language)),
            share: six_digits(share),
        };
        let [win, points, dora, wait] = [aim.win, aim.points, aim.dora, aim.wait].map(six_digits);
        let yaku = aim.yaku.iter().filter(|&&(_, share)| share >= RARE).map(share).collect();
        Self { tile, win, points, dora, wait, yaku }
    }

    fn share_of(&self, yaku: &str) -> f64 {
        self.yaku.iter().find(|own| own.yaku == yaku).map_or(0.0, |own| own.share)
    }
}

/// Nothing if there are no lines. `aims` works out those of the lines at some places.
pub(super) fn explain(
    lines: &[Line],
    aims: impl FnOnce(&[usize]) -> Result<Vec<Aim>, ChancesError>,
    language: Option<Language>,
) -> Result<Option<Explanation>, ChancesError> {
    // Of equally wide discards, this is the best.
    let width = |&place: &usize| (lines[place].distance, Reverse(lines[place].useful_count));
    let Some(widest) = (0..lines.len()).min_by_key(width) else { return Ok(None) };
    let places: Vec<usize> = (0..lines.len()).filter(|&place| place < LEADING || place == widest).collect();
    let heading = |(&place, aim): (&usize, Aim)| AimKeys::new(lines[place].tile, &aim, language);
    let aims: Vec<AimKeys> = places.iter().zip(aims(&places)?).map(heading).collect();
    let reason = reason((&lines[0], &aims[0]), (&lines[widest], &aims[widest.min(LEADING)]));
    Ok(Some(Explanation { widest: lines[widest].tile, reason, aims }))
}

/// A chance as a percentage, which is 0 or 100 only if it is exactly that.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        ..0.0005 => "<0.1%".into(),
        ..0.9995 => format!("{:.1}%", 100.0 * chance),
        ..1.0 => ">99.9%".into(),
        _ => "100%".into(),
    }
}

fn reason((best, aim): (&Line, &AimKeys), (widest, other): (&Line, &AimKeys)) -> Option<String> {
    let (tile, wide) = (best.tile?, widest.tile?);
    if best.numbers.score == 0.0 {
        return Some("No discard can win in time, so they are ranked by the chance of being ready.".into());
    }
    if tile == wide {
        return Some(format!("{tile} is both the best and the widest."));
    }
    let start = if best.distance > widest.distance {
        format!("{wide} is the widest, and {tile} goes a step back")
    } else {
        format!(
            "{wide} is the widest, with {} useful tiles against {}",
            widest.useful_count, best.useful_count
        )
    };
    if other.win == 0.0 {
        return Some(format!("{start}. But {wide} cannot win in time: it has no yaku, or no tile is left."));
    }
    let rates = format!("{} against {}", percent(aim.win), percent(other.win));
    let mut merits = Vec::new();
    if aim.win > other.win {
        let waits = format!(", ending on a wait of {:.1} tiles against {:.1}", aim.wait, other.wait);
        let cause = if aim.wait >= other.wait + WIDER_WAIT { &waits } else { "" };
        merits.push(format!("wins more often, {rates}{cause}"));
    }
    if aim.points >= other.points * MORE_POINTS || merits.is_empty() {
        let (points, causes) = (aim.points, richer(aim, other));
        merits.push(format!("averages {points:.0} points a win against {:.0}{causes}", other.points));
    }
    let end = if aim.win < other.win {
        format!(" That outweighs winning less often, {rates}.")
    } else {
        String::new()
    };
    Some(format!("{start}. But {tile} {}.{end}", merits.join(", and ")))
}

/// What the wins of `aim` have more of.
fn richer(aim: &AimKeys, other: &AimKeys) -> String {
    let mut gains: Vec<_> = aim.yaku.iter().map(|own| (own, other.share_of(own.yaku))).collect();
    gains.retain(|(own, others)| own.share >= others + MORE_OFTEN);
    gains.sort_by(|(a, others_a), (b, others_b)| (b.share - others_b).total_cmp(&(a.share - others_a)));
    let named = |&(own, others): &(&Share, f64)| {
        format!("{} ({:.0}% of wins against {:.0}%)", own.label, 100.0 * own.share, 100.0 * others)
    };
    let mut causes: Vec<String> = gains.iter().take(2).map(named).collect();
    if aim.dora >= other.dora + MORE_DORA {
        causes.push(format!("dora ({:.1} a win against {:.1})", aim.dora, other.dora));
    }
    if causes.is_empty() { String::new() } else { format!(", with more {}", causes.join(" and ")) }
}
