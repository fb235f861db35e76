//! MJAI logs of every dialect.

use super::json::{self, Objects};
use super::{CUT_OFF, Games, ReadError, quick};
use crate::riichi::logs::log::{Details, Format, Log, LoggedYaku, restarted};
use crate::riichi::logs::table_keys::TableKeys;
use crate::riichi::logs::yaku_names;
use crate::riichi::mjai::{Kind, Message, Pai};
use crate::riichi::{BySeat, Deal, Event, NoWin, Rules, Seat, Seats, Start, Win};
use crate::scoring::Preset;
use crate::tile::Piece;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

/// The original MJAI counts a yakuman as this many han.
const YAKUMAN_HAN: u32 = 100;

/// What dialects add to `start_game`.
#[derive(Deserialize)]
struct StartGameKeys {
    names: Option<Vec<Option<String>>>,
    /// The seat of the bot that it was sent to.
    id: Option<Value>,
    majsoul: Option<IgnoredAny>,
    #[serde(flatten)]
    table: TableKeys,
}

/// What the original adds to `hora`.
#[derive(Deserialize)]
struct Worth {
    yakus: Option<Value>,
    fan: Option<u32>,
    han: Option<u32>,
    fu: Option<u32>,
    hora_points: Option<u32>,
    hora_tehais: Option<Vec<Pai>>,
}

pub(super) fn read(text: &str, games: &mut Games) -> Result<(), ReadError> {
    let (mut objects, mut game) = (Objects::new(text), None::<Game>);
    loop {
        if let Some(game) = &mut game {
            while let Some((event, marked, length)) = quick::draw_or_discard(objects.rest()) {
                objects.skip(length);
                game.draw_or_discard(event, marked);
                games.admit(&game.log)?;
            }
        }
        let Some((object, mut read)) = objects.next::<Message>()? else { break };
        let message = match &mut read {
            Ok(message) => message,
            Err(error) => {
                if let Some(game) = game.as_mut().filter(|_| json::is_cut_off(&object)) {
                    game.log.damage = Some(CUT_OFF.into());
                    break;
                }
                if is_aside(&object, game.as_mut()) {
                    continue;
                }
                return Err(objects.placed(error));
            }
        };
        if message.kind == Kind::StartGame {
            game.take().map(|game| games.push(game.finish())).transpose()?;
            game = Some(Game::headed(objects.parse(&object)?, &objects)?);
        } else if message.kind != Kind::None {
            let game = game.get_or_insert_with(Game::new);
            game.add(message, &object, &objects)?;
            games.admit(&game.log)?;
        }
    }
    game.map_or(Ok(()), |game| games.push(game.finish()))
}

/// Whether an object that is no event of ours is only talk between a server and a bot.
fn is_aside(object: &str, game: Option<&mut Game>) -> bool {
    let Ok(object) = json::parsed::<Value>(object) else { return false };
    match object["type"].as_str() {
        Some("error") => {
            game.into_iter().for_each(|game| game.stop(object["message"].as_str().unwrap_or("error")));
            true
        }
        kind => {
            matches!(kind, Some("hello" | "join" | "request_action" | "action_ack" | "validation_result"))
        }
    }
}

/// Reports of mjai-reviewer, each with its game and the seat that it is about.
pub(super) fn read_reports(text: &str, games: &mut Games) -> Result<(), ReadError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a report of mjai-reviewer")]
    struct Report {
        mjai_log: Box<RawValue>,
        player_id: Option<usize>,
    }
    let mut objects = Objects::of_documents(text);
    while let Some(Report { mjai_log, player_id }) = objects.expect()? {
        let first = games.logs.len();
        read(mjai_log.get(), games).map_err(|error| match error {
            ReadError::Malformed(reason) => objects.error(format_args!("`mjai_log`, {reason}")),
            other => other,
        })?;
        games.logs[first..].iter_mut().for_each(|log| log.seat = player_id.and_then(Seat::new));
    }
    Ok(())
}

/// A game that is being read, and what is kept to fill the gaps of its dialect.
struct Game {
    log: Log,
    table: TableKeys,
    scores: [i32; 4],
    sticks: u16,
    last_draw: Option<(Seat, Piece)>,
    in_riichi: [bool; 4],
}

impl Game {
    fn new() -> Self {
        let (log, scores) = (Log::empty(Format::Mjai), Start::FIRST.scores());
        Self { log, table: TableKeys::default(), scores, sticks: 0, last_draw: None, in_riichi: [false; 4] }
    }

    /// A server ends the round, or the whole game, for a bot's error.
    fn stop(&mut self, message: &str) {
        self.log.stop(Some(format!("{message:.200}")));
        self.log.own_ending = true;
    }

    fn headed(heading: StartGameKeys, objects: &Objects<'_>) -> Result<Self, ReadError> {
        let mut game = Self::new();
        let log = &mut game.log;
        if heading.majsoul.is_some() {
            (log.rules, log.own_ending) = (Rules::new(Preset::MahjongSoul), true);
        }
        if let Some(names) = heading.names.filter(|names| !names.is_empty()) {
            let names =
                BySeat::collect(names).ok_or_else(|| objects.error("`names` must be four names or three"))?;
            log.rules = log.rules.with_seats(names.seats());
            log.names = names.into_array().map(Option::unwrap_or_default);
        }
        log.seat = heading.id.and_then(|id| Seat::new(id.as_u64()?.try_into().ok()?));
        log.reds = [heading.table.rules.aka_flag == Some(true); 3];
        heading.table.apply_to(log).map_err(|reason| objects.error(reason))?;
        let scores = if log.seats().is_three() { log.rules.first_round().scores() } else { game.scores };
        Ok(Self { table: heading.table, scores, ..game })
    }

    fn add(&mut self, message: &mut Message, object: &str, objects: &Objects<'_>) -> Result<(), ReadError> {
        if let Some(reason) = message.penalty() {
            self.stop(reason);
            return Ok(());
        }
        let fourteenth = message.take_fourteenth_tile();
        let is_first_of_three = message.has_an_empty_seat() && self.log.deals().next().is_none();
        let seats = if is_first_of_three { Seats::Three } else { self.log.seats() };
        let mut event =
            message.event(seats.of(self.scores)).map_err(|error| objects.error(error))?.among(seats);
        let scores_after = || match message.checked_scores() {
            Ok(scores) => Ok(scores.map(BySeat::into_array)),
            Err(error) => Err(objects.error(error)),
        };
        let details = match &mut event {
            Event::Draw { .. } | Event::Discard { .. } => {
                self.draw_or_discard(event, message.tsumogiri);
                return Ok(());
            }
            Event::StartRound(deal) => {
                self.log.seat_players(deal.start().seats()).map_err(|reason| objects.error(reason))?;
                self.deal(deal, message)
            }
            Event::RiichiAccepted { seat } => {
                self.scores[seat.index()] = self.scores[seat.index()].saturating_sub(1000);
                (self.sticks, self.in_riichi[seat.index()]) = (self.sticks.saturating_add(1), true);
                scores_after()?.map(|scores| Details { scores_after: Some(scores), ..Details::default() })
            }
            Event::Win(Win { seat, deltas, .. }) => {
                self.sticks = 0;
                Some(self.pay(*deltas, scores_after()?, objects.parse::<Worth>(object)?.details(*seat)))
            }
            Event::NoWin(NoWin { deltas, .. }) => {
                Some(self.pay(*deltas, scores_after()?, Details::default()))
            }
            _ => None,
        };
        match details {
            Some(details) => self.log.push_with(event, details),
            None => self.log.events.push(event),
        }
        if let (Some(Pai(piece)), Event::StartRound(deal)) = (fourteenth, event) {
            self.draw_or_discard(Event::Draw { seat: deal.start().dealer(), piece }, None);
        }
        Ok(())
    }

    /// A discard without `tsumogiri` is the drawn piece if it can be.
    #[inline]
    fn draw_or_discard(&mut self, mut event: Event, tsumogiri: Option<bool>) {
        match &mut event {
            Event::Draw { seat, piece } => self.last_draw = piece.map(|piece| (*seat, piece)),
            Event::Discard { seat, piece, drawn } => {
                *drawn = tsumogiri.unwrap_or(
                    self.last_draw.map_or(self.in_riichi[seat.index()], |last| last == (*seat, *piece)),
                );
                self.last_draw = None;
            }
            _ => {}
        }
        self.log.events.push(event);
    }

    fn deal(&mut self, deal: &mut Deal, message: &Message) -> Option<Details> {
        let (lacks_scores, lacks_sticks) = (message.scores.is_none(), message.kyotaku.is_none());
        if lacks_sticks {
            *deal = restarted(deal, deal.start().with_sticks(self.sticks));
        }
        (self.scores, self.sticks, self.in_riichi) =
            (deal.start().scores(), deal.start().sticks(), [false; 4]);
        // Only the original server leaves the scores out, and it is not Tenhou.
        self.log.own_ending |= lacks_scores;
        (lacks_scores || lacks_sticks).then(|| Details { lacks_scores, lacks_sticks, ..Details::default() })
    }

    fn pay(
        &mut self,
        deltas: Option<BySeat<i32>>,
        scores_after: Option<[i32; 4]>,
        details: Details,
    ) -> Details {
        let paid = |seat: usize| self.scores[seat].saturating_add(deltas.unwrap_or_default()[seat]);
        self.scores = scores_after.unwrap_or(std::array::from_fn(paid));
        Details { scores_after, ..details }
    }

    fn finish(self) -> Log {
        let mut log = self.log;
        log.names[log.rules.seats().count()..].fill(String::new());
        log.survey_tiles();
        if self.table.rules.aka_flag == Some(false) {
            log.drop_red_fives();
        }
        log.infer_table(self.table.rules.as_version_1());
        log
    }
}

impl Worth {
    fn details(self, winner: Seat) -> Details {
        let ordinary = |han: &u32| *han < YAKUMAN_HAN;
        let logged = |pair: &Value| {
            let han = u32::try_from(pair[1].as_u64()?).ok()?;
            Some(LoggedYaku {
                yaku: pair[0].as_str().and_then(yaku_names::named),
                han: Some(han).filter(ordinary),
            })
        };
        let yaku = self.yakus.as_ref().and_then(|list| list.as_array()?.iter().map(logged).collect());
        let mut details = Details {
            yaku: yaku.unwrap_or_default(),
            han: self.fan.or(self.han).filter(ordinary),
            fu: self.fu,
            points: self.hora_points,
            ..Details::default()
        };
        details.hands[winner.index()] =
            self.hora_tehais.and_then(|hand| hand.iter().map(|pai| pai.0).collect());
        details
    }
}
