//! The JSON of tenhou.net/6, as a file or in the viewer's address.

mod result;
mod turns;

pub(in crate::riichi::logs) use result::{DRAW_NAMES, all_alike};

use super::json::{self, Objects};
use super::{Games, ReadError, lobby};
use crate::riichi::logs::Unsupported;
use crate::riichi::logs::join::follows;
use crate::riichi::logs::log::{Format, Log, RulesSource};
use crate::riichi::logs::table_keys::TableKeys;
use crate::riichi::{BySeat, Deal, Event, Length, Rules, Seats, Start};
use crate::scoring::{Preset, Rule};
use crate::tile::{Piece, Tile};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::Error as _;
use serde_json::Value;

/// Words in the names of rooms, as converters of Mahjong Soul's logs write them.
const SOUL_ROOMS: [&str; 5] = ["の間", "之间", "之間", "Room", "no Ma"];
const CUSTOM_ROOMS: [&str; 6] = ["友人", "大会", "比赛", "比賽", "Friendly", "Tournament"];

#[derive(Deserialize)]
#[serde(expecting = "a game of tenhou.net/6")]
struct Document {
    #[serde(default)]
    name: Vec<Option<String>>,
    #[serde(default, deserialize_with = "room")]
    rule: Room,
    /// A tournament lobby's rules.
    #[serde(default)]
    csrule: Vec<String>,
    log: Vec<Vec<Value>>,
    /// Each seat's final score and result.
    sc: Option<Vec<Value>>,
}

#[derive(Default, Deserialize)]
#[serde(expecting = "an object for `rule`")]
struct Room {
    /// The bits of the game's type, which a tournament lobby gives in place of all else.
    #[serde(skip)]
    kind: Option<u32>,
    /// The room, in words such as 鳳南喰赤: its rank, the length, open tanyao and red fives.
    #[serde(default)]
    disp: String,
    aka: Option<u32>,
    aka51: Option<u32>,
    aka52: Option<u32>,
    aka53: Option<u32>,
    #[serde(flatten)]
    ours: TableKeys,
}

/// A tournament lobby's `rule` is a list, with the game's type in hexadecimal as its third item.
fn room<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Room, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Array(items) => {
            let kind = items.get(2).and_then(|hex| u32::from_str_radix(hex.as_str()?, 16).ok());
            let kind = kind.ok_or_else(|| {
                D::Error::custom("the third item of `rule` must be the game's type, in hexadecimal")
            })?;
            Ok(Room { kind: Some(kind), ..Room::default() })
        }
        other => Room::deserialize(other).map_err(D::Error::custom),
    }
}

pub(crate) fn is_address(text: &str) -> bool {
    ["http://", "https://", "tenhou.net/"].iter().any(|start| text.starts_with(start))
}

pub(super) fn read(text: &str, games: &mut Games) -> Result<(), ReadError> {
    let (mut objects, mut game) = (Objects::new(text), None);
    while let Some(document) = objects.expect()? {
        add_document(&mut game, document, games).map_err(|error| error.in_line(objects.line()))?;
    }
    game.map_or(Ok(()), |(last, log)| games.push(last.finish(log)))
}

/// One address a line. The game is in the part after `#json=`, so nothing is fetched.
pub(super) fn read_addresses(text: &str, games: &mut Games) -> Result<(), ReadError> {
    let (text, mut game) = (text.replace("\r\n", "\n"), None);
    let lines =
        (1..).zip(text.split(['\n', '\r'])).map(|(number, line)| (number, &line[json::blank(line)..]));
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        let mut add = || {
            let (_, encoded) = line.split_once("json=").ok_or(ReadError::NoLog(
                "the address holds no `#json=`; suitwise fetches nothing, so download the log first",
            ))?;
            let text = percent_decode_str(encoded).decode_utf8_lossy();
            let document = Objects::new(&text)
                .expect()?
                .ok_or(ReadError::NoLog("the address has nothing after `#json=`"))?;
            add_document(&mut game, document, games)
        };
        add().map_err(|error| error.in_line(number))?;
    }
    game.map_or(Ok(()), |(last, log)| games.push(last.finish(log)))
}

/// The viewer gives an address for each round, so a document that goes on where the last one stopped joins its game.
fn add_document(
    game: &mut Option<(Document, Log)>,
    document: Document,
    games: &mut Games,
) -> Result<(), ReadError> {
    let mut log = match game.take() {
        Some((last, log)) if document.continues(&last) => log,
        other => {
            other.map(|(last, log)| games.push(last.finish(log))).transpose()?;
            document.table()?
        }
    };
    for (number, round) in document.log.iter().enumerate() {
        if log.damage.is_none() {
            let error = |reason| ReadError::Malformed(format!("round {} of `log`: {reason}", number + 1));
            add_round(&mut log, round).map_err(error)?;
            games.admit(&log)?;
        }
    }
    if let Some(results) = document.sc.as_ref().filter(|results| !results.is_empty() && log.damage.is_none())
    {
        let scores = Value::Array(results.iter().step_by(2).take(4).cloned().collect());
        let scores = self::scores(&scores, log.seats())
            .map_err(|reason| ReadError::Malformed(format!("`sc`: {reason}")))?;
        log.events.push(Event::EndGame { scores: Some(scores) });
    }
    *game = Some((document, log));
    Ok(())
}

impl Document {
    fn continues(&self, earlier: &Self) -> bool {
        let counters = |round: Option<&Vec<Value>>| numbers::<3>(round?.first()?);
        let (Some([last, last_honba, _]), Some([next, honba, _])) =
            (counters(earlier.log.last()), counters(self.log.first()))
        else {
            return false;
        };
        follows([next, honba], [last, last_honba], self.seats())
            && earlier.seats() == self.seats()
            && earlier.sc.is_none()
            && earlier.name == self.name
    }

    /// Among three, the fourth seat is left out, or has no points and no tiles.
    fn seats(&self) -> Seats {
        let is_empty = |list: &Value| list.as_array().is_some_and(Vec::is_empty);
        let lacks_north = |round: &Vec<Value>| {
            round.get(13).is_some_and(is_empty) && round[1][3].as_i64().unwrap_or(0) == 0
        };
        Seats::three_if(self.log.first().is_some_and(|round| round.len() == 14 || lacks_north(round)))
    }

    /// A log with the names and rules, and no round yet.
    fn table(&self) -> Result<Log, ReadError> {
        let Room { kind, disp, aka, aka51, aka52, aka53, ours } = &self.rule;
        let mut log = Log::empty(Format::Tenhou);
        log.names
            .iter_mut()
            .zip(&self.name)
            .take(self.seats().count())
            .for_each(|(name, given)| *name = given.clone().unwrap_or_default());
        if let Some(kind) = *kind {
            lobby::set_table(&mut log, kind, &self.csrule.iter().map(String::as_str).collect::<Vec<_>>());
            return Ok(log);
        }
        let has = |words: &[&str]| words.iter().any(|word| disp.contains(word));
        let soul = has(&SOUL_ROOMS) || has(&CUSTOM_ROOMS);
        let rules =
            Rules::new(if soul { Preset::MahjongSoul } else { Preset::Tenhou }).with_seats(self.seats());
        let no_open_tanyao = !soul && self.is_of_tenhou() && !has(&["喰"]);
        let scoring = rules.scoring().with(Rule::OpenTanyao, !no_open_tanyao);
        log.rules = rules.with_scoring(scoring).with_length(self.length().unwrap_or(Length::Hanchan));
        let reds = [aka51, aka52, aka53].map(|of_suit| of_suit.or(*aka).unwrap_or(0));
        // The editor writes `aka` whatever the tiles, and names no room.
        (log.reds, log.own_ending) = (reds.map(|count| count > 0 && !disp.is_empty()), soul);
        if has(&["祝"]) {
            log.rules = lobby::parlour(log.rules, has(&["祝5", "祝５"]));
        }
        log.unsupported = if reds.iter().any(|&count| count > 1) {
            Some(Unsupported::ExtraRedFives)
        } else if has(&CUSTOM_ROOMS) {
            Some(Unsupported::CustomLobby)
        } else {
            has(&["祝", "雀荘", "技能"]).then_some(Unsupported::Parlour)
        };
        log.rules_source = if soul || self.is_of_tenhou() { RulesSource::Room } else { RulesSource::Assumed };
        log.names_length = self.length().is_some();
        ours.apply_to(&mut log).map_err(ReadError::Malformed)?;
        Ok(log)
    }

    /// Whether the room's name is one of Tenhou's, and not free text from an editor.
    fn is_of_tenhou(&self) -> bool {
        let mut letters = self.rule.disp.trim_start_matches(['四', '三']).chars();
        letters.next().is_some_and(|rank| "般上特鳳".contains(rank))
            && letters.next().is_some_and(|length| "東南".contains(length))
    }

    fn length(&self) -> Option<Length> {
        let has = |words: &[&str]| words.iter().any(|word| self.rule.disp.contains(word));
        let hanchan = has(&["南", "半荘", "South"]).then_some(Length::Hanchan);
        hanchan.or(has(&["東", "东", "East"]).then_some(Length::East))
    }

    fn finish(&self, mut log: Log) -> Log {
        log.survey_tiles();
        let Room { aka, aka51, aka52, aka53, ours, .. } = &self.rule;
        if [aka51, aka52, aka53].iter().all(|of_suit| of_suit.or(*aka) == Some(0))
            && !ours.rules.names_rules()
        {
            log.drop_red_fives();
        }
        log.infer_table(ours.rules.as_version_1());
        log
    }
}

/// A round is its counters, scores, indicators and ura, three lists for each seat, and the result.
fn add_round(log: &mut Log, round: &[Value]) -> Result<(), String> {
    let seats = log.seats();
    let ([counters, points, indicators, ura], lists, result) = match round.split_first_chunk() {
        Some((head, lists)) if matches!(lists.len(), 12 | 13) => (head, lists, lists.get(12)),
        Some((head, lists)) if lists.len() == 10 && seats.is_three() => (head, lists, lists.last()),
        _ => return Err("a round must have 17 parts".into()),
    };
    let start = start(numbers(counters).ok_or("a round begins with three numbers")?, scores(points, seats)?)?;
    let (indicators, ura) = (pieces(indicators)?, pieces(ura)?);
    let (&first, later) = indicators.split_first().ok_or("there is no dora indicator")?;
    let is_used = |list: &Value| list.as_array().is_none_or(|list| !list.is_empty());
    if seats.is_three() && lists.get(9..12).is_some_and(|fourth| fourth.iter().any(is_used)) {
        return Err("a three-player game has no seat 3".into());
    }
    let mut hands = [None; 4];
    for seat in seats.iter() {
        // The editor leaves a hand empty that nobody has filled in.
        let hand = Some(pieces(&lists[3 * seat.index()])?).filter(|hand| !hand.is_empty()).map(Vec::try_into);
        hands[seat.index()] = hand.transpose().map_err(|_| format!("seat {seat} must be dealt 13 tiles"))?;
    }
    let deal = Deal::new(start, first, hands);
    let results = result::read(result.unwrap_or(&Value::Null), &ura, seats)?;
    let turns = turns::read(&deal, lists)?;
    log.events.push(Event::StartRound(deal));
    match turns::in_order(&start, turns) {
        Ok(turns) => {
            turns::push_events(&mut log.events, &turns, later, results.first().map(|(event, _)| event))
        }
        Err(reason) => log.damage = Some(reason),
    }
    if results.is_empty() {
        log.stop(None);
    } else if log.damage.is_none() {
        results.into_iter().for_each(|(event, details)| log.push_with(event, details));
        log.events.push(Event::EndRound);
    }
    Ok(())
}

/// From the round's number, its honba and its sticks, as both of Tenhou's formats count them.
pub(super) fn start([number, honba, sticks]: [i64; 3], scores: BySeat<i32>) -> Result<Start, String> {
    match (number, u16::try_from(honba), u16::try_from(sticks)) {
        _ if scores.seats().is_three() && scores[3] != 0 => {
            Err("a three-player game has no fourth score".into())
        }
        (0..16, Ok(honba), Ok(sticks)) if (number as usize) % 4 < scores.seats().count() => {
            let start = Start::numbered(number as usize).with_seats(scores.seats());
            Ok(start.with_honba(honba).with_sticks(sticks).with_scores(*scores))
        }
        _ => Err("the round's number, honba or sticks are out of range".into()),
    }
}

/// The first numbers of a list, each within 32 bits.
fn numbers<const N: usize>(list: &Value) -> Option<[i64; N]> {
    let number =
        |value: &Value| value.as_f64().map(|n| (n, n as i32)).filter(|&(n, whole)| n == f64::from(whole));
    let numbers = list.as_array()?.iter().take(N).map(|value| Some(number(value)?.1.into()));
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn scores(list: &Value, seats: Seats) -> Result<BySeat<i32>, String> {
    let three = || numbers(list).filter(|_| seats.is_three()).map(|[a, b, c]| [a, b, c, 0]);
    let scores = numbers(list).or_else(three).map(|scores| seats.of(scores.map(|score| score as i32)));
    scores.filter(|scores| Start::takes(**scores)).ok_or_else(|| format!("expected {seats} scores"))
}

fn piece(number: u64) -> Result<Piece, String> {
    let (suit, rank, red) = match number {
        51..=53 => (number - 51, 5, true),
        11..=47 if !number.is_multiple_of(10) => (number / 10 - 1, number % 10, false),
        _ => return Err(format!("{number} is no tile")),
    };
    Ok(Piece { tile: Tile((9 * suit + rank - 1) as u8), red })
}

pub(in crate::riichi::logs) const fn number_of(Piece { tile, red }: Piece) -> usize {
    if red { 51 + tile.index() / 9 } else { 11 + tile.index() / 9 * 10 + tile.index() % 9 }
}

fn pieces(list: &Value) -> Result<Vec<Piece>, String> {
    let list = list.as_array().ok_or("expected a list of tiles")?;
    list.iter().map(|value| piece(value.as_u64().ok_or("a tile must be a number")?)).collect()
}
