//! From each record of play to its events.

use super::Content;
use super::schema::{Abort, Call, DealTile, DiscardTile, NewRound, NoTile, North, OwnKong, Wins};
use crate::riichi::logs::ReadError;
use crate::riichi::logs::log::{Details, Log};
use crate::riichi::logs::read::tenhou::start;
use crate::riichi::mjai::in_hand_order;
use crate::riichi::{BySeat, Deal, DrawReason, Event, Indicators, NoWin, Seat, Start, Win, red_first};
use crate::tile::{Piece, Suit, Tile};

pub(super) struct Game {
    pub(super) log: Log,
    /// How many indicators the round has shown.
    indicators: usize,
    /// Who last discarded or declared a kong or a north.
    offerer: Seat,
    /// Whose riichi has yet to be accepted.
    declarer: Option<Seat>,
}

/// As `5m`, or `0m` for the red one.
fn piece(name: &str) -> Result<Piece, String> {
    let read = || {
        let &[rank @ b'0'..=b'9', suit] = name.as_bytes() else { return None };
        let suit = Suit::ALL[b"mpsz".iter().position(|&letter| letter == suit)?];
        if rank == b'0' { Piece::red_five(suit) } else { Tile::new(suit, rank - b'0').map(Piece::from) }
    };
    read().ok_or_else(|| format!("{:?} is no tile", format!("{name:.12}")))
}

fn pieces(names: &[String]) -> Result<Vec<Piece>, String> {
    names.iter().map(|name| piece(name)).collect()
}

fn seat(number: u32) -> Result<Seat, String> {
    Seat::new(number as usize).ok_or_else(|| format!("{number} is no seat"))
}

fn by_seat(scores: &[i32]) -> Result<BySeat<i32>, String> {
    let scores = BySeat::collect(scores.iter().copied()).filter(|scores| Start::takes(**scores));
    scores.ok_or_else(|| "expected four scores, or three".into())
}

fn exactly<const N: usize>(pieces: &[Piece]) -> Result<[Piece; N], String> {
    pieces
        .try_into()
        .map(in_hand_order)
        .map_err(|_| format!("expected {N} tiles, and found {}", pieces.len()))
}

impl Game {
    pub(super) const fn new(log: Log) -> Self {
        Self { log, indicators: 0, offerer: Seat::ALL[0], declarer: None }
    }

    /// `number` counts the records of play from 1.
    pub(super) fn add(&mut self, number: usize, name: &str, content: Content<'_>) -> Result<(), ReadError> {
        let added = match name {
            "RecordNewRound" => content.read().and_then(|round| self.deal(&round)),
            "RecordDealTile" => content.read().and_then(|draw| self.draw(&draw)),
            "RecordDiscardTile" => content.read().and_then(|discard| self.discard(&discard)),
            "RecordChiPengGang" => content.read().and_then(|call| self.call(&call)),
            "RecordAnGangAddGang" => content.read().and_then(|kong| self.own_kong(&kong)),
            "RecordHule" => content.read().and_then(|wins| self.win(&wins)),
            "RecordNoTile" => content.read().and_then(|draw| self.run_out(&draw)),
            "RecordLiuJu" => content.read().map(|abort| self.abort(&abort)),
            "RecordBaBei" => content.read().and_then(|north| self.kita(&north)),
            _ => Err("it belongs to a special mode, which suitwise does not play".into()),
        };
        added.map_err(|reason| {
            let round = self.log.deals().next_back().filter(|_| name != "RecordNewRound");
            let round = round.map_or(String::new(), |(_, start)| format!("{start}, "));
            ReadError::Malformed(format!("{round}record {number} ({name:.30}): {reason}"))
        })
    }

    fn deal(&mut self, round: &NewRound) -> Result<(), String> {
        let number = if round.ju < 4 { 4 * i64::from(round.chang) + i64::from(round.ju) } else { -1 };
        let start = start([number, round.ben.into(), round.liqibang.into()], by_seat(&round.scores)?)?;
        self.log.seat_players(start.seats())?;
        let (mut hands, mut drawn) = ([None; 4], None);
        for (seat, names) in
            start.seats().iter().zip([&round.tiles0, &round.tiles1, &round.tiles2, &round.tiles3])
        {
            let mut hand = pieces(names)?;
            if seat == start.dealer() {
                drawn = hand.pop();
            }
            hands[seat.index()] =
                Some(exactly(&hand).map_err(|reason| format!("seat {seat}'s hand: {reason}"))?);
        }
        if round.doras.len() > 1 {
            return Err("it turns up several indicators, as only a special mode does".into());
        }
        let indicator = piece(round.doras.first().unwrap_or(&round.dora))?;
        self.log.events.push(Event::StartRound(Deal::new(start, indicator, hands)));
        self.log.events.push(Event::Draw { seat: start.dealer(), piece: drawn });
        (self.indicators, self.declarer) = (1, None);
        Ok(())
    }

    fn turn_up(&mut self, all: &[String]) -> Result<(), String> {
        for name in all.iter().skip(self.indicators).take(4) {
            self.log.events.push(Event::Dora { indicator: piece(name)? });
            self.indicators += 1;
        }
        Ok(())
    }

    /// Nobody has won on the last discard.
    fn accept_riichi(&mut self) {
        self.log.events.extend(self.declarer.take().map(|seat| Event::RiichiAccepted { seat }));
    }

    fn draw(&mut self, draw: &DealTile) -> Result<(), String> {
        self.accept_riichi();
        self.turn_up(&draw.doras)?;
        self.log.events.push(Event::Draw { seat: seat(draw.seat)?, piece: Some(piece(&draw.tile)?) });
        Ok(())
    }

    fn discard(&mut self, discard: &DiscardTile) -> Result<(), String> {
        let seat = seat(discard.seat)?;
        (self.offerer, self.declarer) = (seat, (discard.is_liqi || discard.is_wliqi).then_some(seat));
        self.log.events.extend(self.declarer.map(|seat| Event::Riichi { seat }));
        self.turn_up(&discard.doras)?;
        self.log.events.push(Event::Discard { seat, piece: piece(&discard.tile)?, drawn: discard.moqie });
        Ok(())
    }

    fn call(&mut self, call: &Call) -> Result<(), String> {
        self.accept_riichi();
        let mut with = pieces(&call.tiles)?;
        let called = call.froms.iter().take(with.len()).position(|&from| from != call.seat);
        let called = called.ok_or("no tile comes from another seat")?;
        let (seat, from, piece) = (seat(call.seat)?, seat(call.froms[called])?, with.remove(called));
        self.log.events.push(match call.kind {
            0 => Event::Chow { seat, from, piece, with: exactly(&with)? },
            1 => Event::Pong { seat, from, piece, with: exactly(&with)? },
            _ => Event::OpenKong { seat, from, piece, with: exactly(&with)? },
        });
        Ok(())
    }

    /// The record names one tile. A kong of fives has the red one, if there is one.
    fn own_kong(&mut self, kong: &OwnKong) -> Result<(), String> {
        let (seat, piece) = (seat(kong.seat)?, piece(&kong.tiles)?);
        let has_red = piece.tile.is_five() && self.log.rules.red_fives();
        self.offerer = seat;
        self.log.events.push(match kong.kind {
            2 => Event::AddedKong { seat, piece, with: red_first(piece.tile, has_red && !piece.red) },
            _ => Event::ClosedKong { seat, with: red_first(piece.tile, has_red) },
        });
        self.turn_up(&kong.doras)
    }

    fn kita(&mut self, north: &North) -> Result<(), String> {
        self.offerer = seat(north.seat)?;
        self.log.events.push(Event::Kita { seat: self.offerer });
        self.turn_up(&north.doras)
    }

    fn win(&mut self, wins: &Wins) -> Result<(), String> {
        let deltas = self.log.seats().of(*by_seat(&wins.delta_scores)?);
        let scores =
            (!wins.scores.is_empty()).then(|| by_seat(&wins.scores).map(BySeat::into_array)).transpose()?;
        for (place, winner) in wins.hules.iter().enumerate().take(4) {
            let (seat, han) = (seat(winner.seat)?, (!winner.yiman).then_some(winner.count));
            let mut details = Details {
                scores_after: scores.filter(|_| place + 1 == wins.hules.len()),
                han,
                // From a mangan on, readings of different fu pay alike.
                fu: han.filter(|&han| han < 5).map(|_| winner.fu),
                ..Details::default()
            };
            details.hands[seat.index()] = Some(pieces(&winner.hand)?);
            let win = Win {
                seat,
                from: if winner.zimo { seat } else { self.offerer },
                deltas: (wins.hules.len() == 1).then_some(deltas),
                ura: Indicators::of(pieces(&winner.li_doras)?),
                piece: Some(piece(&winner.hu_tile)?),
                score: None,
                liable: None,
            };
            self.log.push_with(Event::Win(win), details);
        }
        self.log.events.push(Event::EndRound);
        Ok(())
    }

    fn run_out(&mut self, draw: &NoTile) -> Result<(), String> {
        self.accept_riichi();
        let mut deltas = [0_i32; 4];
        for payment in draw.scores.iter().filter(|payment| !payment.delta_scores.is_empty()) {
            deltas
                .iter_mut()
                .zip(*by_seat(&payment.delta_scores)?)
                .for_each(|(sum, delta)| *sum = sum.saturating_add(delta));
        }
        let reason = if draw.liujumanguan { DrawReason::NagashiMangan } else { DrawReason::Exhaustive };
        let ready = BySeat::collect(draw.players.iter().map(|player| player.tingpai)).map(BySeat::into_array);
        self.log.events.extend([
            Event::NoWin(NoWin { reason: Some(reason), deltas: Some(self.log.seats().of(deltas)), ready }),
            Event::EndRound,
        ]);
        Ok(())
    }

    fn abort(&mut self, abort: &Abort) {
        use DrawReason::*;
        let reason = [NineTerminals, FourWinds, FourKongs, FourRiichi, TripleRon]
            .get((abort.kind as usize).wrapping_sub(1))
            .copied();
        if reason != Some(TripleRon) {
            self.accept_riichi();
        }
        let deltas = Some(self.log.seats().of([0; 4]));
        self.log.events.extend([Event::NoWin(NoWin { reason, deltas, ready: None }), Event::EndRound]);
    }
}
