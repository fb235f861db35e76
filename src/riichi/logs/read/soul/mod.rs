//! Mahjong Soul's own records: the server's protobuf, and the JSON that scripts make of it.

mod play;
mod schema;
mod table;

use super::json::Objects;
use super::{Games, ReadError};
use base64::prelude::{BASE64_STANDARD, Engine};
use play::Game;
use prost::Message;
use schema::{Head, Records, Response, Wrapper};
use serde::de::DeserializeOwned;
use serde_json::Value;

const RECORDS: &str = ".lq.GameDetailRecords";
/// A response on the game's socket begins with this, and with two bytes of its number.
const FRAME: u8 = 3;
/// A record takes 130 KB.
const MOST_BYTES: usize = 2 << 20;
const NO_PLAY: ReadError = ReadError::NoLog(
    "it is a record of Mahjong Soul without its play, which an old game has under `data_url`",
);

/// The content of one record, which its name says how to read.
#[derive(Clone, Copy)]
enum Content<'a> {
    Protobuf(&'a [u8]),
    Json(&'a Value),
}

impl Content<'_> {
    fn read<T: Message + Default + DeserializeOwned>(self) -> Result<T, String> {
        match self {
            Self::Protobuf(bytes) => T::decode(bytes).map_err(|_| "its protobuf is damaged".into()),
            Self::Json(value) => T::deserialize(value).map_err(|error| format!("{:.200}", error.to_string())),
        }
    }
}

pub(super) fn is_protobuf(bytes: &[u8]) -> bool {
    // The tags of a response's head and data, or of a wrapper's name with that name's length.
    matches!(bytes, [FRAME | 0x1a | 0x22, ..] | [0x0a, 0x15, ..])
        && bytes[..bytes.len().min(1 << 16)].windows(RECORDS.len()).any(|name| name == RECORDS.as_bytes())
}

fn decoded<T: Message + Default>(bytes: &[u8]) -> Result<T, ReadError> {
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::Limit("2 MiB in a protobuf record"));
    }
    T::decode(bytes).map_err(|_| ReadError::Malformed("the record's protobuf is damaged or cut off".into()))
}

/// A response, with its frame or without, or only its data.
pub(super) fn read_protobuf(bytes: &[u8], games: &mut Games) -> Result<(), ReadError> {
    let Response { head, data } = match bytes {
        [FRAME, _, _, wrapper @ ..] => decoded(&decoded::<Wrapper>(wrapper)?.data)?,
        [0x0a, ..] => Response { head: None, data: bytes.into() },
        _ => decoded(bytes)?,
    };
    read_data(head, &data, games)
}

fn read_data(head: Option<Head>, data: &[u8], games: &mut Games) -> Result<(), ReadError> {
    let Records { records, actions } = decoded(&decoded::<Wrapper>(data)?.data)?;
    let all = records.iter().chain(actions.iter().filter_map(|action| action.result.as_ref()));
    read_game(head, all.map(|record| (&*record.name, Content::Protobuf(&record.data))), games)
}

pub(super) fn read_json(text: &str, games: &mut Games) -> Result<(), ReadError> {
    let mut objects = Objects::of_documents(text);
    while let Some(document) = objects.expect::<Value>()? {
        read_document(&document, games).map_err(|error| error.in_line(objects.line()))?;
    }
    Ok(())
}

/// Scripts unwrap the data to different depths, or leave it in base 64.
fn read_document(document: &Value, games: &mut Games) -> Result<(), ReadError> {
    let head = document.get("head").map(|head| Content::Json(head).read()).transpose();
    let head = head.map_err(|reason| ReadError::Malformed(format!("`head`: {reason}")))?;
    let is_filled =
        |value: &&Value| !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty());
    let keys = ["actions", "records", "data"];
    match std::iter::successors(Some(document), |&value| {
        keys.into_iter().find_map(|key| value.get(key).filter(is_filled))
    })
    .last()
    {
        Some(Value::Array(items)) => {
            let records = items.iter().map(|item| item.get("result").unwrap_or(item));
            let records =
                records.filter_map(|record| Some((record["name"].as_str()?, Content::Json(&record["data"]))));
            read_game(head, records, games)
        }
        Some(Value::String(text)) => {
            let data = BASE64_STANDARD
                .decode(text)
                .map_err(|_| ReadError::Malformed("`data` is not base 64".into()))?;
            read_data(head, &data, games)
        }
        _ => Err(NO_PLAY),
    }
}

fn read_game<'a>(
    head: Option<Head>,
    records: impl Iterator<Item = (&'a str, Content<'a>)>,
    games: &mut Games,
) -> Result<(), ReadError> {
    let head = head.unwrap_or_default();
    let mut game = Game::new(table::log_of(&head));
    for (number, (name, content)) in (1..).zip(records.filter(|(name, _)| !name.is_empty())) {
        game.add(number, name.trim_start_matches(".lq."), content)?;
        games.admit(&game.log)?;
    }
    if game.log.deals().next().is_none() {
        return Err(NO_PLAY);
    }
    games.push(table::finish(game.log, &head))
}
