//! Positions for the tests.

use crate::common::deal::{Dealer, Mix};
use suitwise::chances::Question;
use suitwise::scoring::{Preset, Rule, Rules, Wind};
use suitwise::{Hand, Meld, Piece, Suit, Tile};

pub fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    suitwise::parse_pieces(text, None, |piece, _| {
        pieces.push(piece);
        Ok::<_, suitwise::ParseError>(())
    })
    .unwrap();
    pieces
}

pub fn ask(hand: &str) -> Question {
    Question::new(hand.parse().unwrap())
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64, context: impl std::fmt::Debug) {
    assert!((actual - expected).abs() <= 1e-4 * expected, "{actual} is not {expected}: {context:?}");
}

/// All that a question holds, in the open.
#[derive(Clone, Debug)]
pub struct Position {
    pub concealed: Vec<Piece>,
    pub melds: Vec<Meld>,
    pub dora: Vec<Piece>,
    pub seen: Vec<Piece>,
    pub turn: u8,
    pub detour: u8,
    pub riichi: bool,
    pub winds: [Wind; 2],
    pub rules: Rules,
}

/// All 136 tiles, with three red fives.
pub fn full_set() -> Vec<Piece> {
    let piece = |index: usize| match Piece::red_five(Suit::ALL[index / 36]) {
        Some(red) if index % 36 == 16 => red,
        _ => Tile::from_index(index / 4).unwrap().into(),
    };
    (0..136).map(piece).collect()
}

/// Takes these kinds out of the wall, if it has them all.
fn take(wall: &mut Vec<Piece>, kinds: &[usize]) -> Option<Vec<Piece>> {
    let mut rest = wall.clone();
    let take = |&kind: &usize| Some(rest.remove(rest.iter().position(|piece| piece.tile().index() == kind)?));
    let taken = kinds.iter().map(take).collect::<Option<_>>()?;
    *wall = rest;
    Some(taken)
}

impl Position {
    /// A complete hand of any mix, perhaps with melds, in which `swaps` tiles have been changed for others.
    pub fn deal(seed: u64, swaps: usize, detour: u8) -> Self {
        let (mut dealer, mut wall) = (Dealer::new(seed), full_set());
        (1..wall.len()).for_each(|place| wall.swap(place, dealer.below(place + 1)));
        let mix = dealer.pick(&[Mix::Uniform, Mix::Uniform, Mix::HalfFlush, Mix::FullFlush, Mix::Terminals]);
        let favoured = dealer.deal(mix, 14, false);
        let kinds: Vec<usize> = (0..34).filter(|&kind| favoured[kind] > 0).collect();
        let (mut concealed, mut melds) = (take(&mut wall, &[dealer.pick(&kinds); 2]).unwrap(), Vec::new());
        let wanted_melds = dealer.pick(&[0, 0, 0, 1, 2]);
        while concealed.len() + 3 * melds.len() < 14 {
            let (kind, melded) = (dealer.pick(&kinds), melds.len() < wanted_melds);
            let set = match dealer.below(5) {
                0..3 if kind < 27 => (0..3).map(|step| kind - (kind % 9).saturating_sub(6) + step).collect(),
                3 if melded => vec![kind; 4],
                _ => vec![kind; 3],
            };
            match take(&mut wall, &set) {
                Some(set) if melded => {
                    let hidden = Meld::concealed_kong(&set).filter(|_| dealer.below(3) > 0);
                    melds.extend(hidden.or(Meld::called(&set)));
                }
                set => concealed.extend(set.into_iter().flatten()),
            }
        }
        for place in 0..swaps {
            let (gone, new) = (dealer.below(concealed.len()), wall.len() - 1 - place);
            std::mem::swap(&mut concealed[gone], &mut wall[new]);
        }
        if dealer.below(4) == 0 {
            wall.push(concealed.remove(dealer.below(concealed.len())));
        }
        let (indicators, seen) = (dealer.pick(&[0, 1, 1, 2]), dealer.pick(&[0, 10, 50, 90]));
        let flipped = dealer.pick(Rule::ALL);
        let rules = dealer.pick(Preset::ALL).rules();
        Self {
            concealed,
            melds,
            dora: wall.drain(..indicators).collect(),
            seen: wall.drain(..seen).collect(),
            turn: 1 + dealer.below(17) as u8,
            detour,
            riichi: dealer.below(3) > 0,
            winds: [dealer.pick(Wind::ALL), dealer.pick(Wind::ALL)],
            rules: rules.with(flipped, !rules.has(flipped)),
        }
    }

    pub fn hand(&self) -> Hand {
        Hand::new(self.concealed.clone(), &self.melds).unwrap()
    }

    pub fn question(&self) -> Question {
        Question::new(self.hand())
            .with_dora(&self.dora)
            .with_seen(&self.seen)
            .with_turn(self.turn)
            .with_detour(self.detour)
            .with_riichi(self.riichi)
            .with_seat(self.winds[0])
            .with_round(self.winds[1])
            .with_rules(self.rules)
    }
}
