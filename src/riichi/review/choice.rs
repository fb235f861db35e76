//! One move of a reviewed decision.

use crate::Piece;
use crate::riichi::Action;
use crate::riichi::policy::Appraisal;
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
pub(super) fn sort(action: Action) -> (MoveKind, Vec<Piece>) {
    match action {
        Action::Discard { .. } => (MoveKind::Discard, Vec::new()),
        Action::Riichi => (MoveKind::Riichi, Vec::new()),
        Action::Chow(with) => (MoveKind::Chi, with.into()),
        Action::Pong(with) => (MoveKind::Pon, with.into()),
        Action::OpenKong => (MoveKind::OpenKan, Vec::new()),
        Action::AddedKong(tile) => (MoveKind::AddedKan, vec![tile.into()]),
        Action::ClosedKong(tile) => (MoveKind::ClosedKan, vec![tile.into()]),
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
    /// The chance that the discard deals in.
    pub risk: f64,
    /// All things weighed, in points.
    pub value: i32,
    /// Whether the player made this move.
    pub actual: bool,
    /// Whether the adviser would.
    pub advised: bool,
}

pub(super) fn name(play: &Appraisal) -> String {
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

impl Choice {
    pub(super) fn new(play: &Appraisal, action: Value, actual: bool, advised: bool) -> Self {
        let (kind, tiles) = sort(play.action);
        Self {
            action,
            kind,
            tiles,
            name: name(play),
            discard: play.discard.map(|piece| piece.to_string()),
            distance: play.distance.get(),
            useful: play.useful.to_string(),
            unseen: play.unseen,
            win: rounded(play.win),
            score: play.score.round() as i32,
            risk: rounded(play.risk),
            value: play.value.round() as i32,
            actual,
            advised,
        }
    }
}
