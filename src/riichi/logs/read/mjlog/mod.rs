//! Tenhou's mjlog: flat XML tags, with tiles numbered from 0 to 135 and scores in hundreds.

mod tag;

use super::{CUT_OFF, Games, MOST_DEPTH, ReadError, lobby};
use crate::riichi::logs::log::{Details, Format, Log, LoggedYaku, RulesSource};
use crate::riichi::logs::{Unsupported, yaku_names};
use crate::riichi::{Deal, DrawReason, Event, Indicators, NoWin, Seat, Seats, Win};
use percent_encoding::percent_decode_str;
use quick_xml::events::Event as Xml;
use tag::{Tag, Tiles};

const HANDS: [&str; 4] = ["hai0", "hai1", "hai2", "hai3"];

pub(super) fn read(text: &str, games: &mut Games) -> Result<(), ReadError> {
    let (mut reader, mut game, mut depth) = (quick_xml::Reader::from_str(text), None::<Game>, 0);
    loop {
        let xml = reader.read_event();
        depth += usize::from(matches!(xml, Ok(Xml::Start(_))));
        match (xml, &mut game) {
            _ if depth > MOST_DEPTH => return Err(ReadError::Limit("32 levels of nesting")),
            (Ok(Xml::Start(tag) | Xml::Empty(tag)), _) if tag.name().0 == "mjloggm" => {
                game.replace(Game::new()).map(|game| games.push(game.finish())).transpose()?;
            }
            (Ok(Xml::Start(tag) | Xml::Empty(tag)), Some(game)) => {
                game.add(&Tag::new(&tag))?;
                games.admit(&game.log)?;
            }
            (Ok(Xml::Start(_) | Xml::Empty(_)), None) => {
                return Err(ReadError::NoLog("it is XML or HTML, but its root is not <mjloggm>"));
            }
            (Ok(Xml::DocType(_)), _) => return Err(ReadError::NoLog("it has a DOCTYPE, and no mjlog does")),
            (Ok(Xml::End(_)), _) => depth = depth.saturating_sub(1),
            (Ok(Xml::Eof), _) => break,
            (Ok(_), _) => {}
            (Err(quick_xml::Error::Syntax(_)), Some(game)) if is_last_tag(text, reader.error_position()) => {
                game.log.damage = Some(CUT_OFF.into());
                break;
            }
            (Err(error), _) => {
                let (byte, reason) = (reader.error_position(), error.to_string());
                return Err(ReadError::Malformed(format!("byte {byte}: {reason:.200}")));
            }
        }
    }
    game.map_or(Ok(()), |game| games.push(game.finish()))
}

fn is_last_tag(text: &str, start: u64) -> bool {
    text.as_bytes().get(start as usize + 1..).is_none_or(|rest| !rest.contains(&b'<'))
}

struct Game {
    log: Log,
    tiles: Tiles,
    /// The number of the tile that was drawn last, until a discard.
    last_draw: Option<i32>,
}

impl Game {
    fn new() -> Self {
        Self { log: Log::empty(Format::Mjlog), tiles: Tiles { reds: true }, last_draw: None }
    }

    fn add(&mut self, tag: &Tag<'_>) -> Result<(), ReadError> {
        let read = match tag.name() {
            "GO" => {
                let [kind] = tag.fixed("type").map_err(|reason| self.error(tag, &reason))?;
                self.set_table(kind, tag);
                Ok(())
            }
            "INIT" if tag.text("hai").is_some() => {
                return Err(ReadError::Unsupported(Unsupported::HiddenHands));
            }
            "UN" => {
                self.name_players(tag);
                Ok(())
            }
            "INIT" => self.deal(tag),
            "N" => self.tiles.meld(tag).map(|event| self.log.events.push(event)),
            "REACH" => self.riichi(tag),
            "DORA" => {
                self.tiles.one(tag, "hai").map(|indicator| self.log.events.push(Event::Dora { indicator }))
            }
            "AGARI" => self.win(tag),
            "RYUUKYOKU" => self.no_win(tag),
            name => self.draw_or_discard(name),
        };
        read.map_err(|reason| self.error(tag, &reason))
    }

    fn error(&self, tag: &Tag<'_>, reason: &str) -> ReadError {
        let round = self.log.deals().next_back().filter(|_| tag.name() != "INIT");
        let round = round.map_or(String::new(), |(_, start)| format!("{start}, "));
        ReadError::Malformed(format!(
            "{round}event {} <{:.12}>: {reason}",
            self.log.events.len() + 1,
            tag.name()
        ))
    }

    fn set_table(&mut self, kind: i32, tag: &Tag<'_>) {
        let csrule = tag.text("csrule").unwrap_or_default();
        lobby::set_table(&mut self.log, kind as u32, &csrule.split(',').collect::<Vec<_>>());
        self.tiles.reds = self.log.reds[0];
    }

    /// A player who returns is named again, and one who never came back may be blank.
    fn name_players(&mut self, tag: &Tag<'_>) {
        for (name, key) in self.log.names.iter_mut().zip(["n0", "n1", "n2", "n3"]) {
            if let Some(text) = tag.text(key).filter(|_| name.is_empty()) {
                *name = percent_decode_str(text).decode_utf8_lossy().into_owned();
            }
        }
    }

    fn deal(&mut self, tag: &Tag<'_>) -> Result<(), String> {
        self.end_round();
        let [number, honba, sticks, _, _, indicator] = tag.fixed("seed")?;
        let seats = Seats::three_if(tag.text("hai3").is_none_or(|hand| hand.is_empty()));
        self.log.seat_players(seats)?;
        let start =
            super::tenhou::start([number, honba, sticks].map(i64::from), seats.of(tag.scores("ten", 0, 1)?))?;
        if tag.seat("oya")? != start.dealer() {
            return Err(format!("`oya` is not the dealer of {start}"));
        }
        let mut hands = [None; 4];
        for (hand, key) in hands.iter_mut().zip(HANDS).take(seats.count()) {
            let pieces = self.tiles.list(tag, key)?.and_then(|pieces| pieces.try_into().ok());
            *hand = Some(pieces.ok_or_else(|| format!("`{key}` must be 13 tiles"))?);
        }
        self.log.events.push(Event::StartRound(Deal::new(start, self.tiles.piece(indicator)?, hands)));
        Ok(())
    }

    /// Any other tag says nothing of the play.
    fn draw_or_discard(&mut self, name: &str) -> Result<(), String> {
        let letter = name.bytes().next().and_then(|first| b"TUVWDEFGdefg".iter().position(|&c| c == first));
        let Some(letter) = letter.filter(|_| name.bytes().skip(1).all(|byte| byte.is_ascii_digit())) else {
            return Ok(());
        };
        let (seat, number) = (Seat::ALL[letter % 4], name[1..].parse().unwrap_or(-1));
        let piece = self.tiles.piece(number)?;
        self.log.events.push(if letter < 4 {
            self.last_draw = Some(number);
            Event::Draw { seat, piece: Some(piece) }
        } else {
            Event::Discard { seat, piece, drawn: self.last_draw.take() == Some(number) }
        });
        Ok(())
    }

    fn riichi(&mut self, tag: &Tag<'_>) -> Result<(), String> {
        let seat = tag.seat("who")?;
        match tag.fixed("step")? {
            [1] => self.log.events.push(Event::Riichi { seat }),
            [2] => {
                let scores_after = tag.text("ten").map(|_| tag.scores("ten", 0, 1)).transpose()?;
                self.log.push_with(
                    Event::RiichiAccepted { seat },
                    Details { scores_after, ..Details::default() },
                );
            }
            _ => return Err("`step` must be 1 or 2".into()),
        }
        Ok(())
    }

    fn win(&mut self, tag: &Tag<'_>) -> Result<(), String> {
        let (seat, [fu, points, _]) = (tag.seat("who")?, tag.fixed("ten")?);
        let logged = |number: i32, han| LoggedYaku { yaku: yaku_names::numbered(number as usize), han };
        let (ordinary, yakuman) = (tag.numbers("yaku")?, tag.numbers("yakuman")?);
        let ordinary = ordinary.as_chunks().0.iter().map(|&[number, han]| logged(number, Some(han as u32)));
        let mut details = Details {
            yaku: ordinary.chain(yakuman.into_iter().map(|number| logged(number, None))).collect(),
            fu: Some(fu as u32),
            points: Some(points as u32),
            indicators: self.tiles.list(tag, "doraHai")?,
            ..Details::default()
        };
        details.hands[seat.index()] = self.tiles.list(tag, "hai")?;
        let win = Win {
            seat,
            from: tag.seat("fromWho")?,
            deltas: Some(self.log.seats().of(tag.scores("sc", 1, 2)?)),
            ura: Indicators::of(self.tiles.list(tag, "doraHaiUra")?.unwrap_or_default()),
            piece: Some(self.tiles.one(tag, "machi")?),
            score: None,
            liable: tag.text("paoWho").map(|_| tag.seat("paoWho")).transpose()?,
        };
        self.result(tag, Event::Win(win), details)
    }

    fn no_win(&mut self, tag: &Tag<'_>) -> Result<(), String> {
        let reason = match tag.text("type") {
            None => DrawReason::Exhaustive,
            Some("nm") => DrawReason::NagashiMangan,
            Some("yao9") => DrawReason::NineTerminals,
            Some("kaze4") => DrawReason::FourWinds,
            Some("reach4") => DrawReason::FourRiichi,
            Some("kan4") => DrawReason::FourKongs,
            Some("ron3") => DrawReason::TripleRon,
            Some(_) => return Err("`type` is no kind of draw".into()),
        };
        let mut details = Details::default();
        for (hand, key) in details.hands.iter_mut().zip(HANDS) {
            *hand = self.tiles.list(tag, key)?;
        }
        let ready = (reason == DrawReason::Exhaustive).then(|| details.hands.each_ref().map(Option::is_some));
        let draw =
            NoWin { reason: Some(reason), deltas: Some(self.log.seats().of(tag.scores("sc", 1, 2)?)), ready };
        self.result(tag, Event::NoWin(draw), details)
    }

    /// What wins and draws have in common.
    fn result(&mut self, tag: &Tag<'_>, event: Event, mut details: Details) -> Result<(), String> {
        details.scores_before = Some(tag.scores("sc", 0, 2)?);
        if !matches!(self.log.events.last(), Some(Event::Win(_))) {
            details.honba_and_sticks = tag.text("ba").map(|_| tag.fixed("ba")).transpose()?;
        }
        self.log.push_with(event, details);
        if tag.text("owari").is_some() {
            self.end_round();
            self.log
                .events
                .push(Event::EndGame { scores: Some(self.log.seats().of(tag.scores("owari", 0, 2)?)) });
        }
        Ok(())
    }

    /// A second winner may follow the first, so a round's end shows only afterwards.
    fn end_round(&mut self) {
        if matches!(self.log.events.last(), Some(Event::Win(_) | Event::NoWin(_))) {
            self.log.events.push(Event::EndRound);
        }
    }

    fn finish(mut self) -> Log {
        self.end_round();
        self.log.survey_tiles();
        (self.log.rules_source, self.log.names_length) = (RulesSource::Room, true);
        self.log.infer_table(None);
        self.log
    }
}
