//! Events and answers as MJAI.

use super::rule_keys::RuleKeys;
use super::tiles::Pai;
use crate::riichi::game::{Action, BySeat, Event, Rules, Seat, View};
use crate::tile::{Piece, Tile};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line<'a> {
    StartGame {
        #[serde(skip_serializing_if = "Option::is_none")]
        names: Option<BySeat<&'a str>>,
        #[serde(flatten)]
        rules: Option<Box<RuleKeys>>,
    },
    StartKyoku {
        bakaze: Pai,
        kyoku: usize,
        honba: u16,
        kyotaku: u16,
        oya: usize,
        dora_marker: Pai,
        scores: BySeat<i32>,
        tehais: BySeat<[Pai; 13]>,
    },
    Tsumo {
        actor: usize,
        pai: Pai,
    },
    Dahai {
        actor: usize,
        pai: Pai,
        tsumogiri: bool,
    },
    Chi(Call<2>),
    Pon(Call<2>),
    Daiminkan(Call<3>),
    Kakan {
        actor: usize,
        pai: Pai,
        consumed: [Pai; 3],
    },
    Ankan {
        actor: usize,
        pai: Pai,
        consumed: [Pai; 4],
    },
    Kita {
        actor: usize,
        pai: Pai,
    },
    Dora {
        dora_marker: Pai,
    },
    Reach {
        actor: usize,
    },
    ReachAccepted {
        actor: usize,
    },
    Hora {
        actor: usize,
        target: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        deltas: Option<BySeat<i32>>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        tsumo: bool,
        ura_markers: Vec<Pai>,
    },
    Ryukyoku {
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'static str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        deltas: Option<BySeat<i32>>,
    },
    EndKyoku,
    EndGame {
        #[serde(skip_serializing_if = "Option::is_none")]
        scores: Option<BySeat<i32>>,
    },
    #[serde(rename = "hora")]
    WinAnswer {
        actor: usize,
        target: usize,
        pai: Pai,
    },
    #[serde(rename = "ryukyoku")]
    NineTerminalsAnswer {
        actor: usize,
    },
    None,
}

#[derive(Serialize)]
#[serde(bound = "[Pai; N]: Serialize")]
struct Call<const N: usize> {
    actor: usize,
    target: usize,
    pai: Pai,
    consumed: [Pai; N],
}

impl<const N: usize> Call<N> {
    fn new(seat: Seat, from: Seat, piece: Piece, with: [Piece; N]) -> Self {
        Self { actor: seat.index(), target: from.index(), pai: piece.into(), consumed: with.map(Pai::from) }
    }
}

impl From<&Event> for Line<'static> {
    fn from(event: &Event) -> Self {
        let actor = event.seat().map_or(0, Seat::index);
        match *event {
            Event::StartGame => Self::StartGame { names: None, rules: None },
            Event::StartRound(deal) => {
                let start = deal.start();
                Self::StartKyoku {
                    bakaze: Piece::from(start.wind().tile()).into(),
                    kyoku: start.dealer().index() + 1,
                    honba: start.honba(),
                    kyotaku: start.sticks(),
                    oya: start.dealer().index(),
                    dora_marker: deal.indicator().into(),
                    scores: start.seats().of(start.scores()),
                    tehais: start.seats().of(Seat::ALL
                        .map(|seat| deal.pieces(seat).map_or([Pai(None); 13], |hand| hand.map(Pai::from)))),
                }
            }
            Event::Draw { piece, .. } => Self::Tsumo { actor, pai: Pai(piece) },
            Event::Discard { piece, drawn, .. } => Self::Dahai { actor, pai: piece.into(), tsumogiri: drawn },
            Event::Chow { seat, from, piece, with } => Self::Chi(Call::new(seat, from, piece, with)),
            Event::Pong { seat, from, piece, with } => Self::Pon(Call::new(seat, from, piece, with)),
            Event::OpenKong { seat, from, piece, with } => {
                Self::Daiminkan(Call::new(seat, from, piece, with))
            }
            Event::AddedKong { piece, with, .. } => {
                Self::Kakan { actor, pai: piece.into(), consumed: with.map(Pai::from) }
            }
            Event::ClosedKong { with, .. } => {
                Self::Ankan { actor, pai: with[0].into(), consumed: with.map(Pai::from) }
            }
            Event::Kita { .. } => Self::Kita { actor, pai: Piece::from(Tile::NORTH).into() },
            Event::Dora { indicator } => Self::Dora { dora_marker: indicator.into() },
            Event::Riichi { .. } => Self::Reach { actor },
            Event::RiichiAccepted { .. } => Self::ReachAccepted { actor },
            Event::Win(win) => Self::Hora {
                actor,
                target: win.from.index(),
                deltas: win.deltas,
                tsumo: win.from == win.seat,
                ura_markers: win.ura.iter().map(|&piece| piece.into()).collect(),
            },
            Event::NoWin(draw) => {
                Self::Ryukyoku { reason: draw.reason.map(|reason| reason.name()), deltas: draw.deltas }
            }
            Event::EndRound => Self::EndKyoku,
            Event::EndGame { scores } => Self::EndGame { scores },
        }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Line::from(self).serialize(serializer)
    }
}

/// A log's `start_game`, with the players' names if there are any, and all that differs from a hanchan on Tenhou.
pub fn start_game<'a, N: Into<Option<[&'a str; 4]>>>(names: N, rules: Rules) -> impl Serialize + use<'a, N> {
    Line::StartGame {
        names: names.into().map(|names| rules.seats().of(names)),
        rules: Some(Box::new(RuleKeys::of(&rules))),
    }
}

/// One of the seat's legal actions, as a bot answers it. An action that lacks its tiles there is written as `none`.
pub fn answer(view: &View<'_>, action: Action) -> impl Serialize + use<> {
    let actor = view.seat().index();
    match action {
        Action::Tsumo | Action::Ron => Line::WinAnswer {
            actor,
            target: view.table().turn().index(),
            pai: Pai(view.drawn().or(view.table().offered())),
        },
        Action::NineTerminals => Line::NineTerminalsAnswer { actor },
        _ => view.event_of(action).as_ref().map_or(Line::None, Line::from),
    }
}
