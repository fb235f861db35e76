//! One discard's part of the answer. Numbers have the six digits that the solver's sums keep.

use crate::chances::{Chances, Outlook, PlayOut, Rate, six_digits};
use crate::{Piece, TileSet};
use alloc::vec::Vec;
use serde::Serialize;

/// The chances of being ready and of winning by turn 18, and the expected points. Each has its own best play.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Numbers {
    pub(crate) ready: f64,
    pub(crate) win: f64,
    pub(crate) score: f64,
}

impl From<Chances> for Numbers {
    fn from(Chances { ready, win, score }: Chances) -> Self {
        Self { ready: six_digits(ready), win: six_digits(win), score: six_digits(score) }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct AtTurn {
    pub(crate) turn: u8,
    #[serde(flatten)]
    pub(crate) numbers: Numbers,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Interval {
    pub(crate) value: f64,
    pub(crate) ci95: [f64; 2],
}

impl From<Rate> for Interval {
    fn from(Rate { value, low, high }: Rate) -> Self {
        Self { value: six_digits(value), ci95: [low, high].map(six_digits) }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PlayOut"))]
pub(crate) struct Played {
    pub(crate) walls: u32,
    pub(crate) ready: Interval,
    pub(crate) win: Interval,
    pub(crate) score: Interval,
}

/// A discard and what it leads to, or a hand of 3n+1 tiles as it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Outlook"))]
pub(crate) struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tile: Option<Piece>,
    #[serde(flatten)]
    pub(crate) numbers: Numbers,
    pub(crate) distance: u8,
    pub(crate) useful: TileSet,
    pub(crate) useful_count: u32,
    /// The numbers if the hand never declares riichi.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) silent: Option<Numbers>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) by_turn: Vec<AtTurn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) play_out: Option<Played>,
}

impl Line {
    pub(super) fn new(outlook: &Outlook) -> Self {
        Self {
            tile: outlook.discard(),
            numbers: outlook.chances().into(),
            distance: outlook.distance().get(),
            useful: outlook.useful(),
            useful_count: outlook.useful_count(),
            silent: None,
            by_turn: Vec::new(),
            play_out: None,
        }
    }

    pub(super) fn add_turns(&mut self, outlook: &Outlook) {
        self.by_turn =
            outlook.by_turn().map(|(turn, chances)| AtTurn { turn, numbers: chances.into() }).collect();
    }

    pub(super) fn add_play_out(&mut self, walls: u32, PlayOut { ready, win, score }: PlayOut) {
        self.play_out = Some(Played { walls, ready: ready.into(), win: win.into(), score: score.into() });
    }

    pub(super) fn add_silence(&mut self, silent: &[Outlook]) {
        self.silent =
            silent.iter().find(|other| other.discard() == self.tile).map(|own| own.chances().into());
    }
}
