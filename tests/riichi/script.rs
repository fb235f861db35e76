//! Builds a wall for a corner case, and plays it beside the peer. Seat 0 deals, unless the start says otherwise.

use crate::peer::Twin;
use suitwise::riichi::{Action, DrawReason, Event, Next, NoWin, Rules, Seat, Start, Wall, Win};
use suitwise::scoring::{Preset, Yaku};
use suitwise::{Hand, Piece, Tile, TileSet};

pub fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    suitwise::parse_pieces(text, None, |piece, _| {
        pieces.push(piece);
        Ok::<_, suitwise::ParseError>(())
    })
    .unwrap();
    pieces
}

pub fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

pub fn two(text: &str) -> [Piece; 2] {
    pieces(text).try_into().unwrap()
}

pub struct Setup {
    places: [Option<Piece>; Wall::TILES],
    hands: [&'static str; 4],
    rules: Rules,
    start: Start,
}

/// An empty text is any hand.
pub fn hands(hands: [&'static str; 4]) -> Setup {
    Setup { places: [None; Wall::TILES], hands, rules: Rules::DEFAULT, start: Start::FIRST }
}

impl Setup {
    fn put(mut self, places: impl Iterator<Item = usize>, text: &str) -> Self {
        places.zip(pieces(text)).for_each(|(place, piece)| self.places[place] = Some(piece));
        self
    }

    fn dealt(&self) -> usize {
        13 * self.rules.seats().count()
    }

    /// Where the indicators end, and the wall.
    fn dead_wall(&self) -> (usize, usize) {
        if self.rules.seats().is_three() { (100, 108) } else { (132, 136) }
    }

    /// The wall's draws from this one on, counted from 0.
    pub fn draws(self, first: usize, text: &str) -> Self {
        let dealt = self.dealt();
        self.put(dealt + first.., text)
    }

    /// Every fourth draw from this one on.
    pub fn own_draws(self, first: usize, text: &str) -> Self {
        self.put((52 + first..).step_by(4), text)
    }

    pub fn replacements(self, text: &str) -> Self {
        let (indicators, end) = self.dead_wall();
        self.put((indicators..end).rev(), text)
    }

    /// The first indicator, its ura, the second indicator, and so on.
    pub fn indicators(self, text: &str) -> Self {
        let (indicators, _) = self.dead_wall();
        self.put((indicators - 10..indicators).rev(), text)
    }

    pub fn start(self, start: Start) -> Self {
        Self { start, ..self }
    }

    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn soul(self) -> Self {
        self.rules(Rules::new(Preset::MahjongSoul))
    }

    /// The tiles that the given hands wait on go into the other hands and the dead wall, so that none comes by chance.
    pub fn deal(mut self) -> Script {
        let (mut waits, count, dealt) = (TileSet::EMPTY, self.rules.seats().count(), self.dealt());
        for (seat, text) in Seat::ALL.into_iter().zip(self.hands).filter(|(_, text)| !text.is_empty()) {
            let (turns, hand) = (self.start.wind_of(seat) as usize, text.parse::<Hand>().unwrap());
            assert_eq!(hand.size(), 13, "{text}");
            waits |= hand.waits();
            self = self.put(
                (0..12)
                    .map(|number| (number / 4 * count + turns) * 4 + number % 4)
                    .chain([12 * count + turns]),
                text,
            );
        }
        let mut rest = Wall::seeded_for(&Rules::DEFAULT.with_seats(self.rules.seats()), 0, 0, 0).pieces();
        for piece in self.places.iter().flatten() {
            rest.remove(
                rest.iter().position(|other| other == piece).unwrap_or_else(|| panic!("too many {piece}")),
            );
        }
        rest.sort_by_key(|piece| waits.contains(piece.tile()));
        let (_, end) = self.dead_wall();
        for place in (0..dealt).chain(end - 14..end).chain((dealt..end - 14).rev()) {
            self.places[place].get_or_insert_with(|| rest.pop().unwrap());
        }
        Script(Twin::new(
            self.rules,
            self.start,
            &Wall::new(&self.places.into_iter().flatten().collect::<Vec<_>>()).unwrap(),
        ))
    }
}

/// Whoever is not told otherwise discards what they draw, and passes.
pub struct Script(pub Twin);

impl Script {
    fn play_plainly_while(&mut self, goes_on: impl Fn(&Self) -> bool) -> &mut Self {
        while let Some(decision) = self.0.round.decision().filter(|_| goes_on(self)) {
            self.0.apply(decision.choices.plainest());
        }
        self
    }

    /// Up to the decision after this draw, counted from 0 with the replacements.
    pub fn until_draw(&mut self, number: usize) -> &mut Self {
        self.play_plainly_while(|script| {
            script.0.round.table().seats().draws() - script.0.round.table().draws_left() <= number
        })
    }

    pub fn finish(&mut self) -> &mut Self {
        self.play_plainly_while(|_| true)
    }

    /// The others pass the tile on offer, until this seat is asked or the offer is over.
    fn reach(&mut self, seat: usize) -> &mut Self {
        self.play_plainly_while(|script| {
            script.0.round.table().offered().is_some()
                && script.0.round.decision().unwrap().seat.index() != seat
        })
    }

    /// All that are still to be asked pass.
    pub fn all_pass(&mut self) -> &mut Self {
        self.reach(4)
    }

    pub fn may(&mut self, seat: usize, action: Action) -> bool {
        let decision = self.reach(seat).0.round.decision();
        decision.is_some_and(|decision| decision.seat.index() == seat && decision.choices.contains(action))
    }

    pub fn act(&mut self, seat: usize, action: Action) -> &mut Self {
        assert!(self.may(seat, action), "seat {seat} may not {action}: {:?}", self.0.round.decision());
        self.0.apply(action);
        self
    }

    /// The last answer to the tile on offer: the seats after it pass.
    pub fn take(&mut self, seat: usize, action: Action) -> &mut Self {
        self.act(seat, action).all_pass()
    }

    pub fn discard(&mut self, text: &str) -> &mut Self {
        let choices = self.0.round.decision().unwrap().choices;
        self.0.apply(
            choices.discard_piece(text.parse().unwrap()).unwrap_or_else(|| panic!("{text} in {choices:?}")),
        );
        self
    }

    pub fn discard_drawn(&mut self) -> &mut Self {
        self.0.apply(self.0.round.decision().unwrap().choices.plainest());
        self
    }

    pub fn riichi(&mut self, seat: usize) -> &mut Self {
        self.act(seat, Action::Riichi).discard_drawn()
    }

    pub fn discardable(&self) -> String {
        self.0.round.decision().unwrap().choices.discardable().to_string()
    }

    /// The MJAI types of the last events.
    pub fn last(&self, count: usize) -> String {
        let kinds = self.0.events[self.0.events.len() - count..]
            .iter()
            .map(|event| serde_json::json!(event)["type"].as_str().unwrap().to_owned());
        kinds.collect::<Vec<_>>().join(" ")
    }

    pub fn wins(&self) -> Vec<Win> {
        self.0
            .events
            .iter()
            .filter_map(|event| if let Event::Win(win) = event { Some(*win) } else { None })
            .collect()
    }

    pub fn won_with(&self, yaku: Yaku) -> bool {
        self.wins()[0].score.unwrap().has(yaku)
    }

    pub fn deltas(&self) -> Vec<[i32; 4]> {
        self.wins().iter().map(|win| *win.deltas.unwrap()).collect()
    }

    pub fn drawn(&self) -> (DrawReason, [i32; 4]) {
        let [.., Event::NoWin(NoWin { reason, deltas, .. }), Event::EndRound] = self.0.events[..] else {
            panic!("{}", self.last(3))
        };
        (reason.unwrap(), *deltas.unwrap())
    }

    pub fn next_round(&self) -> Start {
        let Some(Next::Round(start)) = self.0.round.next() else { panic!("{:?}", self.0.round.next()) };
        start
    }

    pub fn ends_the_game(&self) -> bool {
        matches!(self.0.round.next().unwrap(), Next::End(_))
    }
}
