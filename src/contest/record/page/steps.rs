//! The table after the deal, and after each event from there.

use super::super::moves::decline_offers;
use crate::contest::game::{Action, Direction, Event, Game, IllegalAction, Log, Outcome, Seat, Wall};
use crate::hand::{Hand, HandError};
use crate::tile::Tile;
use crate::variant::Variant;

const DEALT: usize = 52;

/// One seat's tiles.
#[derive(Clone, PartialEq)]
pub(super) struct Place {
    pub(super) hand: Hand,
    /// The tile of the hand that has just come in.
    pub(super) newest: Option<Tile>,
    /// Each discard, and whether another player took it.
    pub(super) discards: Vec<(Tile, bool)>,
}

#[derive(Clone)]
pub(super) struct Step {
    /// `None` for the deal.
    pub(super) event: Option<Event>,
    pub(super) places: [Place; 4],
    pub(super) tiles_left: usize,
    pub(super) direction: Direction,
    /// The seats that are to lose their next turn.
    pub(super) passed: [bool; 4],
}

pub(super) fn of(log: &Log) -> Vec<Step> {
    follow(log).expect("a log keeps the rules")
}

fn follow(log: &Log) -> Result<Vec<Step>, Box<dyn std::error::Error>> {
    let (mut game, mut step) = (Game::new(log.wall().clone()), Step::dealt(log.wall()));
    let mut steps = vec![step.clone()];
    for &event in &log.events()[DEALT..] {
        step.apply(event)?;
        keep_up(&mut game, event)?;
        // Turns are lost on the way to a draw, and only the rules know which.
        if let Event::Draw { .. } | Event::End(_) = event {
            step.passed = Seat::ALL.map(|seat| game.view(seat).is_passed(seat));
        }
        steps.push(step.clone());
    }
    Ok(steps)
}

/// Plays the game on until it has seen this event.
fn keep_up(game: &mut Game, event: Event) -> Result<(), IllegalAction> {
    match event {
        Event::Discard { tile, .. } => game.act(Action::Discard(tile)),
        Event::Pass { target, .. } => game.act(Action::Pass(target)),
        Event::Claim { seat, claim, .. } => {
            decline_offers(game, Some(seat)).and_then(|()| game.act(Action::Claim(claim)))
        }
        Event::Draw { .. } | Event::End(_) => decline_offers(game, None),
    }
}

impl Step {
    fn dealt(wall: &Wall) -> Self {
        let place = |seat: Seat| {
            let tiles = wall.tiles()[seat.index()..DEALT].iter().copied().step_by(4);
            let hand = Hand::new(tiles, &[]).and_then(|hand| hand.with_variant(Variant::STANDARD));
            Place { hand: hand.expect("13 tiles of a wall are a hand"), newest: None, discards: Vec::new() }
        };
        Self {
            event: None,
            places: Seat::ALL.map(place),
            tiles_left: Wall::TILES - DEALT,
            direction: Direction::Forward,
            passed: [false; 4],
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), HandError> {
        self.event = Some(event);
        match event {
            Event::Draw { seat, tile } => {
                self.tiles_left -= 1;
                self.receive(seat, tile)?;
            }
            Event::Discard { seat, tile } => {
                self.discard(seat, tile)?;
                if tile == Tile::REVERSE {
                    self.direction = self.direction.reversed();
                }
            }
            Event::Pass { seat, target } => {
                self.discard(seat, Tile::PASS)?;
                self.passed[target.index()] = true;
            }
            Event::Claim { seat, discarder, claim, .. } => {
                let tile = self.take_discard(discarder);
                self.places[seat.index()].hand.claim(tile, claim)?;
            }
            Event::End(Outcome::Ron { winner, discarder }) => {
                let tile = self.take_discard(discarder);
                self.receive(winner, tile)?;
            }
            Event::End(_) => {}
        }
        Ok(())
    }

    fn receive(&mut self, seat: Seat, tile: Tile) -> Result<(), HandError> {
        let place = &mut self.places[seat.index()];
        place.newest = Some(tile);
        place.hand.draw(tile)
    }

    fn discard(&mut self, seat: Seat, tile: Tile) -> Result<(), HandError> {
        let place = &mut self.places[seat.index()];
        place.newest = None;
        place.discards.push((tile, false));
        place.hand.discard(tile).map(drop)
    }

    fn take_discard(&mut self, discarder: Seat) -> Tile {
        let (tile, taken) = self.places[discarder.index()].discards.last_mut().expect("a discard came first");
        *taken = true;
        *tile
    }

    /// The copies of a tile that this seat cannot see: those in the wall and in the others' concealed tiles.
    pub(super) fn unseen(&self, seat: Seat, tile: Tile) -> usize {
        let shown = |place: &Place| {
            let melded = place.hand.all_tiles()[tile] - place.hand.concealed()[tile];
            usize::from(melded) + place.discards.iter().filter(|&&discard| discard == (tile, false)).count()
        };
        let own = self.places[seat.index()].hand.concealed()[tile];
        // A discard that is won on lies in the winner's hand, where everybody has seen it.
        let won_on = matches!(self.event, Some(Event::End(Outcome::Ron { winner, .. }))
            if winner != seat && self.places[winner.index()].newest == Some(tile));
        4 - usize::from(own) - usize::from(won_on) - self.places.iter().map(shown).sum::<usize>()
    }
}
