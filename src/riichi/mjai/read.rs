//! One MJAI object of any dialect, as an event or as a bot's answer. Unknown fields are ignored.

use super::tiles::Pai;
use crate::riichi::game::{
    Action, BySeat, Deal, DrawReason, Event, Indicators, NoWin, Seat, Seats, Start, Win,
};
use crate::scoring::Wind;
use crate::tile::{Piece, Tile};
use serde::{Deserialize, Deserializer, de};

/// An object's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    StartGame,
    StartKyoku,
    Tsumo,
    Dahai,
    Chi,
    Pon,
    Daiminkan,
    Kakan,
    Ankan,
    #[serde(alias = "nukidora", alias = "nuki")]
    Kita,
    Dora,
    Reach,
    ReachAccepted,
    Hora,
    Ryukyoku,
    EndKyoku,
    EndGame,
    None,
}

/// Every field that is read, whatever the type. They are checked as it becomes an event or an action.
#[derive(Clone, Debug, Deserialize)]
#[serde(expecting = "an MJAI object")]
pub(crate) struct Message {
    #[serde(rename = "type")]
    pub(crate) kind: Kind,
    pub(crate) actor: Option<usize>,
    pub(crate) target: Option<usize>,
    pub(crate) pai: Option<Pai>,
    pub(crate) tsumogiri: Option<bool>,
    consumed: Option<Vec<Pai>>,
    bakaze: Option<Pai>,
    kyoku: Option<usize>,
    honba: Option<u16>,
    pub(crate) kyotaku: Option<u16>,
    oya: Option<usize>,
    dora_marker: Option<Pai>,
    pub(crate) scores: Option<Vec<i32>>,
    tehais: Option<Vec<Vec<Pai>>>,
    deltas: Option<BySeat<i32>>,
    ura_markers: Option<Vec<Pai>>,
    /// The original's name, and akochan's. Some programs write it beside the other.
    #[serde(alias = "uradora_marker")]
    uradora_markers: Option<Vec<Pai>>,
    reason: Option<String>,
    tenpais: Option<BySeat<bool>>,
}

/// An MJAI object that is no event or no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MessageError {
    /// It lacks this field.
    #[error("the field `{0}` is missing")]
    Missing(&'static str),
    /// A field, and what it must hold.
    #[error("`{0}` must be {1}")]
    Wrong(&'static str, &'static str),
}

fn seat(number: Option<usize>, field: &'static str) -> Result<Seat, MessageError> {
    Seat::new(number.ok_or(MessageError::Missing(field))?)
        .ok_or(MessageError::Wrong(field, "a seat from 0 to 3"))
}

fn shown(pai: Option<Pai>, field: &'static str) -> Result<Piece, MessageError> {
    pai.ok_or(MessageError::Missing(field))?.0.ok_or(MessageError::Wrong(field, "a tile that is not hidden"))
}

/// Ascending, and a red five first.
pub(crate) fn in_hand_order<const N: usize>(mut pieces: [Piece; N]) -> [Piece; N] {
    pieces.sort_unstable_by_key(|piece| (piece.tile, !piece.red));
    pieces
}

fn all_shown<const N: usize>(pais: &[Pai]) -> Option<[Piece; N]> {
    let pais = <[Pai; N]>::try_from(pais).ok().filter(|pais| !pais.contains(&Pai(None)))?;
    Some(in_hand_order(pais.map(|pai| pai.0.expect("none is hidden"))))
}

impl Message {
    /// The event. `scores` serve for a `start_kyoku` that has none, as in the original MJAI, and say
    /// whether the table is known to be one of three.
    #[inline]
    pub(crate) fn event(&self, scores: BySeat<i32>) -> Result<Event, MessageError> {
        let (actor, target, piece) =
            (|| seat(self.actor, "actor"), || seat(self.target, "target"), || shown(self.pai, "pai"));
        Ok(match self.kind {
            Kind::StartGame => Event::StartGame,
            Kind::StartKyoku => Event::StartRound(self.deal(scores)?),
            Kind::Tsumo => Event::Draw { seat: actor()?, piece: self.pai.and_then(|pai| pai.0) },
            Kind::Dahai => {
                Event::Discard { seat: actor()?, piece: piece()?, drawn: self.tsumogiri.unwrap_or(false) }
            }
            Kind::Chi => {
                Event::Chow { seat: actor()?, from: target()?, piece: piece()?, with: self.consumed()? }
            }
            Kind::Pon => {
                Event::Pong { seat: actor()?, from: target()?, piece: piece()?, with: self.consumed()? }
            }
            Kind::Daiminkan => {
                Event::OpenKong { seat: actor()?, from: target()?, piece: piece()?, with: self.consumed()? }
            }
            Kind::Kakan => Event::AddedKong { seat: actor()?, piece: piece()?, with: self.consumed()? },
            Kind::Ankan => Event::ClosedKong { seat: actor()?, with: self.consumed()? },
            Kind::Kita if self.pai.is_some_and(|pai| pai.0 != Some(Tile::NORTH.into())) => {
                return Err(MessageError::Wrong("pai", "a north"));
            }
            Kind::Kita => Event::Kita { seat: actor()? },
            Kind::Dora => Event::Dora { indicator: shown(self.dora_marker, "dora_marker")? },
            Kind::Reach => Event::Riichi { seat: actor()? },
            Kind::ReachAccepted => Event::RiichiAccepted { seat: actor()? },
            Kind::Hora => Event::Win(Win {
                seat: actor()?,
                from: target()?,
                deltas: self.deltas,
                ura: Indicators::of(
                    self.ura_markers
                        .as_ref()
                        .or(self.uradora_markers.as_ref())
                        .into_iter()
                        .flatten()
                        .filter_map(|pai| pai.0),
                ),
                piece: self.pai.and_then(|pai| pai.0),
                score: None,
                liable: None,
            }),
            Kind::Ryukyoku => {
                let reason = self.reason.as_deref().and_then(DrawReason::from_name);
                Event::NoWin(NoWin {
                    reason,
                    deltas: self.deltas,
                    ready: self.tenpais.map(BySeat::into_array),
                })
            }
            Kind::EndKyoku => Event::EndRound,
            Kind::EndGame => Event::EndGame { scores: self.checked_scores()? },
            Kind::None => return Err(MessageError::Wrong("type", "an event, and `none` is an answer")),
        })
    }

    /// The action of a bot in this seat. Whether it is legal, and on the right tile, is for the caller to check.
    #[cfg_attr(not(feature = "bots"), allow(dead_code, reason = "only outside bots answer"))]
    pub(crate) fn action(&self, seat: Seat) -> Result<Action, MessageError> {
        if self.actor.is_some_and(|actor| actor != seat.index()) {
            return Err(MessageError::Wrong("actor", "the bot's own seat"));
        }
        match self.kind {
            Kind::None => Ok(Action::Pass),
            Kind::Ryukyoku => Ok(Action::NineTerminals),
            _ => {
                let event =
                    Self { actor: Some(seat.index()), ..self.clone() }.event(Start::FIRST.scores().into())?;
                event.action().ok_or(MessageError::Wrong("type", "one that a player can answer"))
            }
        }
    }

    /// The reason of a `ryukyoku` by which a server punishes an error, and which no rule of the game brings about.
    #[cfg(feature = "logs")]
    pub(crate) fn penalty(&self) -> Option<&str> {
        let is_error = |reason: &&str| {
            ["error", "chombo", "illegal"].iter().any(|word| reason.to_ascii_lowercase().contains(word))
        };
        self.reason.as_deref().filter(|_| self.kind == Kind::Ryukyoku).filter(is_error)
    }

    /// Converters of Mahjong Soul's logs may deal the dealer 14 tiles. The last is then its first draw.
    #[cfg(feature = "logs")]
    pub(crate) fn take_fourteenth_tile(&mut self) -> Option<Pai> {
        let dealer = self
            .oya
            .or(self.kyoku.map(|kyoku| kyoku.wrapping_sub(1)))
            .filter(|_| self.kind == Kind::StartKyoku)?;
        self.tehais.as_mut()?.get_mut(dealer).filter(|hand| hand.len() == 14)?.pop()
    }

    /// Whether it is a deal that keeps a fourth seat, with no tiles and no points, while three have all of theirs.
    #[cfg(any(feature = "logs", feature = "bots"))]
    pub(crate) fn has_an_empty_seat(&self) -> bool {
        let of_three = crate::riichi::Rules::DEFAULT.with_seats(Seats::Three).first_round();
        let deal = || self.deal(Seats::Three.of([0; 4])).ok();
        self.kind == Kind::StartKyoku && deal().is_some_and(|deal| deal.start().points() == of_three.points())
    }

    fn consumed<const N: usize>(&self) -> Result<[Piece; N], MessageError> {
        let expected = ["two tiles", "three tiles", "four tiles"][N - 2];
        all_shown(self.consumed.as_ref().ok_or(MessageError::Missing("consumed"))?)
            .ok_or(MessageError::Wrong("consumed", expected))
    }

    pub(crate) fn checked_scores(&self) -> Result<Option<BySeat<i32>>, MessageError> {
        let checked =
            |scores: &[i32]| BySeat::collect(scores.iter().copied()).filter(|scores| Start::takes(**scores));
        let wrong = MessageError::Wrong("scores", "four scores or three, each within a hundred million");
        self.scores.as_deref().map(|scores| checked(scores).ok_or(wrong)).transpose()
    }

    fn deal(&self, known: BySeat<i32>) -> Result<Deal, MessageError> {
        let wind = shown(self.bakaze, "bakaze")?.tile;
        let wind = Wind::ALL
            .iter()
            .find(|candidate| candidate.tile() == wind)
            .ok_or(MessageError::Wrong("bakaze", "a wind"))?;
        let by_number = self.kyoku.map(|kyoku| kyoku.wrapping_sub(1));
        let dealer = seat(self.oya.or(by_number), "oya")?;
        if by_number.is_some_and(|number| number != dealer.index()) {
            return Err(MessageError::Wrong("kyoku", "one more than `oya`"));
        }
        let scores = self
            .checked_scores()?
            .or(Start::takes(*known).then_some(known))
            .ok_or(MessageError::Missing("scores"))?;
        let start = Start::new(*wind, dealer)
            .with_honba(self.honba.unwrap_or(0))
            .with_sticks(self.kyotaku.unwrap_or(0));

        let wrong =
            MessageError::Wrong("tehais", "a hand for each seat, of 13 tiles, each all shown or all hidden");
        let hand = |pais: &Vec<Pai>| {
            if pais.iter().all(|pai| pai.0.is_none()) {
                Ok(None)
            } else {
                all_shown(pais).map(Some).ok_or(wrong)
            }
        };
        let tehais = self.tehais.as_ref().ok_or(MessageError::Missing("tehais"))?;
        let hands =
            BySeat::collect(tehais.iter().take(5).map(hand).collect::<Result<Vec<_>, _>>()?).ok_or(wrong)?;
        let (start, lacks_fourth) = (start.with_scores(*scores), scores[3] == 0 && hands[3].is_none());
        let seats = Seats::three_if([hands.seats(), scores.seats(), known.seats()].contains(&Seats::Three));
        if seats.is_three() && !lacks_fourth {
            return Err(MessageError::Wrong("scores", "three, with three hands, where three play"));
        }
        if !seats.has(dealer) {
            return Err(MessageError::Wrong("oya", "a seat from 0 to 2 where three play"));
        }
        Ok(Deal::new(start.with_seats(seats), shown(self.dora_marker, "dora_marker")?, *hands))
    }
}

/// A `start_kyoku` must have its scores here, since one event cannot know them otherwise.
impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let message = Message::deserialize(deserializer)?;
        if message.kind == Kind::StartKyoku && message.scores.is_none() {
            return Err(de::Error::custom(MessageError::Missing("scores")));
        }
        message.event(Start::FIRST.scores().into()).map_err(de::Error::custom)
    }
}
