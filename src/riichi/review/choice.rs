//! One move of a reviewed decision.

use super::language::say;
use super::line::Line;
use super::verdict::Verdict;
use crate::Piece;
use crate::riichi::policy::Appraisal;
use crate::riichi::{Action, View, mjai};
use crate::scoring::Language;
use serde::Serialize;
use serde_json::Value;

crate::names::named! {
    /// What sort of move a choice is, as players call it.
    #[non_exhaustive]
    pub enum MoveKind {
        /// A discard alone.
        Discard = "discard",
        /// The declaration.
        Riichi = "riichi",
        /// A called run.
        Chi = "chi",
        /// A called triplet.
        Pon = "pon",
        /// A called kong.
        OpenKan = "open_kan",
        /// A kong of a pong and its fourth tile.
        AddedKan = "added_kan",
        /// A kong of four concealed tiles.
        ClosedKan = "closed_kan",
        /// An extracted north.
        Kita = "kita",
        /// A win on the drawn tile.
        Tsumo = "tsumo",
        /// A win on another player's.
        Ron = "ron",
        /// The abortive draw.
        NineTerminals = "nine_terminals",
        /// Letting a tile go by.
        Pass = "pass",
    }
}

/// An action's sort, and the hand's tiles that it takes.
fn sort(action: Action) -> (MoveKind, Vec<Piece>) {
    match action {
        Action::Discard { .. } => (MoveKind::Discard, Vec::new()),
        Action::Riichi => (MoveKind::Riichi, Vec::new()),
        Action::Chow(with) => (MoveKind::Chi, with.into()),
        Action::Pong(with) => (MoveKind::Pon, with.into()),
        Action::OpenKong => (MoveKind::OpenKan, Vec::new()),
        Action::AddedKong(tile) => (MoveKind::AddedKan, vec![tile.into()]),
        Action::ClosedKong(tile) => (MoveKind::ClosedKan, vec![tile.into()]),
        Action::Kita => (MoveKind::Kita, Vec::new()),
        Action::Tsumo => (MoveKind::Tsumo, Vec::new()),
        Action::Ron => (MoveKind::Ron, Vec::new()),
        Action::NineTerminals => (MoveKind::NineTerminals, Vec::new()),
        Action::Pass => (MoveKind::Pass, Vec::new()),
    }
}

/// One move of a decision, with its figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// The action, as an MJAI answer.
    pub action: Value,
    /// The move in words, as `pong with 5z 5z, discard 1m`.
    pub name: String,
    /// Its sort.
    pub kind: MoveKind,
    /// The hand's tiles that a call or a kong takes.
    pub tiles: Vec<Piece>,
    /// The discard that is the action, or follows it.
    pub discard: Option<String>,
    /// The hand's distance afterwards.
    pub distance: u8,
    /// Its useful tiles.
    pub useful: String,
    /// Their unseen copies.
    pub unseen: u32,
    /// The chance of winning the round, unless the discard deals in.
    pub win: f64,
    /// The points expected from winning.
    pub score: i32,
    /// The mean worth of a win, to a hundred points. For a ready hand it is exact.
    pub worth: i32,
    /// The chance that the discard deals in.
    pub risk: f64,
    /// All things weighed, in points.
    pub value: i32,
    /// How it compares with the best move.
    pub verdict: Verdict,
    /// Whether the player made this move.
    pub actual: bool,
    /// Whether the adviser would.
    pub advised: bool,
}

fn name(play: &Appraisal) -> String {
    match (play.action, play.discard) {
        (Action::Discard { piece, .. }, _) => format!("discard {piece}"),
        (action, Some(piece)) => format!("{action}, discard {piece}"),
        (action, None) => action.to_string(),
    }
}

/// To a hundredth of a per cent.
pub(super) fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}

pub(super) fn hundreds(points: f32) -> i32 {
    (points / 100.0).round() as i32 * 100
}

pub(super) fn answer(view: &View<'_>, action: Action) -> Value {
    serde_json::to_value(mjai::answer(view, action)).expect("an answer is plain data")
}

impl Choice {
    /// The moves come best first. `taken` is the player's place among them.
    pub(super) fn all(view: &View<'_>, moves: &[Appraisal], taken: Option<usize>) -> Vec<Self> {
        let choice = |(place, play): (usize, &Appraisal)| {
            let (kind, tiles) = sort(play.action);
            Self {
                action: answer(view, play.action),
                kind,
                tiles,
                name: name(play),
                discard: play.discard.map(|piece| piece.to_string()),
                distance: play.distance.get(),
                useful: play.useful.to_string(),
                unseen: play.unseen,
                win: rounded(play.win),
                score: play.score.round() as i32,
                worth: hundreds(Line::new(view, play).worth()),
                risk: rounded(play.risk),
                value: play.value.round() as i32,
                verdict: if place == 0 { Verdict::Agrees } else { Verdict::of(&moves[0], play) },
                actual: taken == Some(place),
                advised: place == 0,
            }
        };
        moves.iter().enumerate().map(choice).collect()
    }

    /// The move in a player's words, with its tiles in mpsz.
    pub fn name_in(&self, language: Language) -> String {
        let tiles: String = self.tiles.iter().map(ToString::to_string).collect();
        let discard = self.discard.as_deref().unwrap_or_default();
        match self.kind {
            MoveKind::Discard => say!(language, "discard {discard}", "打{discard}", "打{discard}"),
            MoveKind::Riichi => {
                say!(language, "riichi with {discard}", "{discard}切りリーチ", "打{discard}立直")
            }
            MoveKind::Chi => say!(
                language,
                "chi with {tiles}, discard {discard}",
                "{tiles}でチー、打{discard}",
                "用{tiles}吃，打{discard}"
            ),
            MoveKind::Pon => say!(
                language,
                "pon with {tiles}, discard {discard}",
                "{tiles}でポン、打{discard}",
                "用{tiles}碰，打{discard}"
            ),
            MoveKind::OpenKan => say!(language, "open kan", "大明槓", "大明杠"),
            MoveKind::AddedKan => say!(language, "added kan of {tiles}", "{tiles}の加槓", "加杠{tiles}"),
            MoveKind::ClosedKan => say!(language, "closed kan of {tiles}", "{tiles}の暗槓", "暗杠{tiles}"),
            MoveKind::Kita => say!(language, "kita", "北抜き", "拔北"),
            MoveKind::Tsumo => say!(language, "tsumo", "ツモ和了", "自摸"),
            MoveKind::Ron => say!(language, "ron", "ロン", "荣和"),
            MoveKind::NineTerminals => say!(language, "nine terminals", "九種九牌", "九种九牌"),
            MoveKind::Pass => say!(language, "pass", "見送り", "跳过"),
        }
    }
}
