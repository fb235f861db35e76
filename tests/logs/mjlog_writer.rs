//! Our own games as mjlog, so that its reader is tested without Tenhou's files. It writes no yaku.

use std::fmt::Write;
use suitwise::Piece;
use suitwise::riichi::logs::Log;
use suitwise::riichi::{DrawReason, Event, Length, Seat};

/// Numbers the tiles as they appear, and remembers who holds which.
#[derive(Default)]
struct Tiles {
    used: Vec<usize>,
    hands: [Vec<usize>; 4],
    /// The last draw or discard.
    last: usize,
}

fn is(piece: Piece, number: usize) -> bool {
    number / 4 == piece.tile().index() && piece.is_red() == [16, 52, 88].contains(&number)
}

impl Tiles {
    fn fresh(&mut self, piece: Piece) -> usize {
        let number = (0..136).find(|&number| is(piece, number) && !self.used.contains(&number)).unwrap();
        self.used.push(number);
        number
    }

    /// The copy that has been held longest.
    fn take(&mut self, seat: Seat, piece: Piece) -> usize {
        let hand = &mut self.hands[seat.index()];
        hand.remove(hand.iter().position(|&number| is(piece, number)).unwrap())
    }

    /// The meld's tiles in order, and the called one's place among them.
    fn call(&mut self, seat: Seat, with: &[Piece]) -> (Vec<usize>, usize) {
        let mut numbers: Vec<usize> = with.iter().map(|&piece| self.take(seat, piece)).collect();
        numbers.push(self.last);
        numbers.sort_unstable();
        let place = numbers.iter().position(|&number| number == self.last).unwrap();
        (numbers, place)
    }

    /// The attribute `m`.
    fn meld(&mut self, event: &Event) -> usize {
        match *event {
            Event::Chow { seat, with, .. } => {
                let (numbers, place) = self.call(seat, &with);
                let run = numbers[0] / 36 * 7 + numbers[0] / 4 % 9;
                (3 * run + place) << 10
                    | (numbers[2] % 4) << 7
                    | (numbers[1] % 4) << 5
                    | (numbers[0] % 4) << 3
                    | 7
            }
            Event::Pong { seat, from, with, .. } => {
                let (numbers, place) = self.call(seat, &with);
                let left_out = 6 - numbers.iter().map(|number| number % 4).sum::<usize>();
                (numbers[0] / 4 * 3 + place) << 9 | left_out << 5 | 8 | from.turns_after(seat)
            }
            Event::OpenKong { seat, from, with, .. } => {
                self.call(seat, &with);
                self.last << 8 | from.turns_after(seat)
            }
            Event::AddedKong { seat, piece, .. } => {
                self.last = self.take(seat, piece);
                (self.last / 4 * 3) << 9 | (self.last % 4) << 5 | 16 | 1
            }
            Event::ClosedKong { seat, with } => with.map(|piece| self.take(seat, piece))[0] << 8,
            _ => unreachable!("only melds are packed"),
        }
    }
}

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

pub fn write(log: &Log) -> Result<String, std::fmt::Error> {
    let kind = if log.rules().length() == Length::East { 161 } else { 169 };
    let mut xml = format!("<mjloggm ver=\"2.3\"><GO type=\"{kind}\" lobby=\"0\"/><UN");
    for (seat, name) in log.names().iter().enumerate() {
        write!(xml, " n{seat}=\"{}\"", name.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>())?;
    }
    xml += "/><TAIKYOKU oya=\"0\"/>";
    let (mut tiles, mut scores, mut ura) = (Tiles::default(), [0; 4], String::new());
    let pay = |scores: &mut [i32; 4], deltas: Option<[i32; 4]>| {
        let (before, deltas) = (*scores, deltas.unwrap());
        *scores = std::array::from_fn(|seat| before[seat] + deltas[seat]);
        list((0..4).flat_map(|seat| [before[seat] / 100, deltas[seat] / 100]))
    };
    for event in log.events() {
        match *event {
            Event::StartRound(deal) => {
                let start = deal.start();
                (tiles, scores, ura) = (Tiles::default(), start.scores(), String::new());
                let (number, indicator) =
                    (4 * start.wind() as usize + start.dealer().index(), tiles.fresh(deal.indicator()));
                let (honba, sticks, ten) =
                    (start.honba(), start.sticks(), list(scores.map(|score| score / 100)));
                write!(xml, "<INIT seed=\"{number},{honba},{sticks},0,0,{indicator}\" ten=\"{ten}\"")?;
                for seat in Seat::ALL {
                    tiles.hands[seat.index()] =
                        deal.pieces(seat).unwrap().map(|piece| tiles.fresh(piece)).into();
                    write!(xml, " hai{seat}=\"{}\"", list(&tiles.hands[seat.index()]))?;
                }
                write!(xml, " oya=\"{}\"/>", start.dealer())?;
            }
            Event::Draw { seat, piece } => {
                tiles.last = tiles.fresh(piece.unwrap());
                tiles.hands[seat.index()].push(tiles.last);
                write!(xml, "<{}{}/>", ["T", "U", "V", "W"][seat.index()], tiles.last)?;
            }
            Event::Discard { seat, piece, drawn } => {
                tiles.last =
                    if drawn { tiles.hands[seat.index()].pop().unwrap() } else { tiles.take(seat, piece) };
                write!(xml, "<{}{}/>", ["D", "E", "F", "G"][seat.index()], tiles.last)?;
            }
            Event::Dora { indicator } => write!(xml, "<DORA hai=\"{}\"/>", tiles.fresh(indicator))?,
            Event::Riichi { seat } => write!(xml, "<REACH who=\"{seat}\" step=\"1\"/>")?,
            Event::RiichiAccepted { seat } => {
                scores[seat.index()] -= 1000;
                write!(
                    xml,
                    "<REACH who=\"{seat}\" ten=\"{}\" step=\"2\"/>",
                    list(scores.map(|score| score / 100))
                )?;
            }
            Event::Win(win) => {
                if ura.is_empty() {
                    ura = list(win.ura.iter().map(|&piece| tiles.fresh(piece)));
                }
                let (score, sc) = (win.score.unwrap(), pay(&mut scores, win.deltas.map(|it| *it)));
                write!(xml, "<AGARI who=\"{}\" fromWho=\"{}\" machi=\"{}\"", win.seat, win.from, tiles.last)?;
                write!(
                    xml,
                    " ten=\"{},{},0\" doraHaiUra=\"{ura}\" sc=\"{sc}\"/>",
                    score.fu(),
                    score.payments().gain()
                )?;
            }
            Event::NoWin(draw) => {
                let kinds = ["", "nm", "yao9", "kaze4", "reach4", "kan4", "ron3"];
                xml += "<RYUUKYOKU";
                if let Some(reason) = draw.reason.filter(|&reason| reason != DrawReason::Exhaustive) {
                    write!(xml, " type=\"{}\"", kinds[reason as usize])?;
                }
                for seat in (0..4).filter(|&seat| draw.ready.unwrap()[seat]) {
                    write!(xml, " hai{seat}=\"{}\"", list(&tiles.hands[seat]))?;
                }
                write!(xml, " sc=\"{}\"/>", pay(&mut scores, draw.deltas.map(|it| *it)))?;
            }
            Event::EndGame { scores } => {
                xml.truncate(xml.len() - 2);
                write!(
                    xml,
                    " owari=\"{}\"/>",
                    list(scores.unwrap().map(|score| format!("{},0.0", score / 100)))
                )?;
            }
            _ if event.action().is_some() => {
                write!(xml, "<N who=\"{}\" m=\"{}\"/>", event.seat().unwrap(), tiles.meld(event))?;
            }
            _ => {}
        }
    }
    Ok(xml + "</mjloggm>")
}
