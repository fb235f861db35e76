//! One sentence on why the advised move is better: the largest of the differences between the two.

use crate::riichi::policy::Appraisal;
use crate::riichi::{Action, Table};

/// About what a deal-in costs. It only ranks the reasons.
const DEAL_IN: f32 = 6000.0;
/// About what a point is worth in the final result, with uma. It too only ranks the reasons.
const POINT: f32 = 2.0;
/// With this many draws left, being ready at the end is near enough to be a reason.
const LATE: usize = 20;

pub(super) fn reason(advised: &Appraisal, actual: &Appraisal, table: &Table) -> String {
    let (good, bad) = (doing(advised), doing(actual));
    let by_risk = (actual.risk - advised.risk) * DEAL_IN;
    let by_speed = (advised.win - actual.win) * worth(advised).min(worth(actual).max(worth(advised) / 2.0));
    let by_worth = advised.score - actual.score - by_speed;
    let by_rest = (advised.value - actual.value) / POINT - by_risk - by_speed - by_worth;
    let largest = by_risk.max(by_speed).max(by_worth).max(by_rest / 2.0);
    let ([wins, else_wins], [risks, else_risks]) =
        ([advised.win, actual.win].map(percent), [advised.risk, actual.risk].map(percent));

    let often = match wins == else_wins {
        true => "wins about as often".into(),
        false => format!("wins {wins} of the time against {else_wins}"),
    };

    let sentence = match advised.action {
        Action::Tsumo | Action::Ron => format!(
            "the win was worth {} at once; {bad} wins later only {else_wins} of the time",
            points(advised.score)
        ),
        _ if matches!(actual.action, Action::Tsumo | Action::Ron) => format!(
            "a win of {} does too little for the final place, and {good} wins later {wins} of the time",
            points(actual.score)
        ),
        Action::NineTerminals => {
            format!("this hand wins only {else_wins} of the time, so a fresh deal is better")
        }
        _ if actual.action == Action::NineTerminals => {
            format!("this hand is worth playing: {good} wins {wins} of the time")
        }
        _ if largest == by_risk => {
            let price = match advised.win + 0.01 < actual.win {
                true => format!(
                    ", which is too much for a hand that wins {else_wins} of the time, at about {}",
                    points(worth(actual))
                ),
                false => ", and the hand gains nothing by the risk".into(),
            };
            format!("{bad} deals in {else_risks} of the time against {risks} for {good}{price}")
        }
        _ if largest == by_speed => {
            format!(
                "compared with {bad}, {good} {}, and {often}{}",
                shape(advised, actual),
                despite(advised, actual)
            )
        }
        _ if largest == by_worth => format!(
            "{good} makes a win worth about {} against {} for {bad}, and {often}",
            points(worth(advised)),
            points(worth(actual))
        ),
        _ if table.draws_left() <= LATE && advised.distance < actual.distance => {
            format!(
                "{good} keeps the better chance of being ready when the wall runs out, which {bad} gives up"
            )
        }
        _ if actual.action == Action::Riichi => {
            format!("{good} keeps the stick and the freedom to fold, for which {bad} adds too little")
        }
        _ => format!("compared with {bad}, {good} leaves a hand that is easier to defend later, and {often}"),
    };
    format!("{}{}.", sentence[..1].to_uppercase(), &sentence[1..])
}

fn doing(play: &Appraisal) -> String {
    match (play.action, play.discard) {
        (Action::Discard { piece, .. }, _) => format!("discarding {piece}"),
        (Action::Riichi, Some(piece)) => format!("riichi with {piece}"),
        (Action::Pass, _) => "passing".into(),
        (action, _) => {
            let (kind, tiles) = super::choice::sort(action);
            let with: String = tiles.iter().map(|tile| format!(" {tile}")).collect();
            format!(
                "the {}{}{with}",
                kind.name().replace('_', " "),
                if with.is_empty() { "" } else { " with" }
            )
        }
    }
}

fn shape(advised: &Appraisal, actual: &Appraisal) -> String {
    match advised.distance.shanten() {
        _ if advised.action == Action::Riichi && actual.distance == advised.distance => {
            format!("can win on any of {}", advised.useful)
        }
        0 if actual.distance > advised.distance => format!("is ready, on {}", advised.useful),
        shanten if actual.distance > advised.distance => {
            format!("is {shanten}-shanten and not {}", actual.distance.shanten())
        }
        _ if actual.action == Action::Pass => "makes a set at once".into(),
        _ if advised.distance == actual.distance && advised.unseen > actual.unseen => {
            format!("leaves {} useful tiles and not {}", advised.unseen, actual.unseen)
        }
        _ if advised.action == Action::Pass => "keeps more ways to a yaku".into(),
        _ => "keeps the more promising tiles".into(),
    }
}

fn despite(advised: &Appraisal, actual: &Appraisal) -> String {
    if advised.risk > actual.risk + 0.01 {
        format!("; that is worth its risk of {}", percent(advised.risk))
    } else {
        String::new()
    }
}

/// The mean worth of a win.
fn worth(play: &Appraisal) -> f32 {
    play.score / play.win.max(1e-6)
}

fn percent(chance: f32) -> String {
    format!("{:.*} %", usize::from(chance < 0.095), 100.0 * chance)
}

fn points(points: f32) -> String {
    format!("{} points", (points / 100.0).round() * 100.0)
}
