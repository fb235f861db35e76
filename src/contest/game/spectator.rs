//! Follows a log, and shows the table as each event leaves it.

use super::action::Discard;
use super::event::{Event, Outcome, Sink};
use super::seat::Seat;
use super::turn::Turn;
use super::view::{Board, View};
use super::wall::{DEALT, Wall};
use crate::tile::Tile;

#[derive(Clone, Debug)]
pub(crate) struct Spectator {
    board: Board,
    turn: Turn,
    /// The turn of the next draw, unless a claim comes first.
    following: Turn,
    drawn: u8,
}

impl Spectator {
    /// The table after the deal.
    pub(crate) fn new(wall: &Wall) -> Self {
        Self { board: Board::dealt(wall), turn: Turn::FIRST, following: Turn::FIRST, drawn: DEALT as u8 }
    }

    /// Takes the next event of that wall's log. A discard that is won on stays out of the winner's hand.
    pub(crate) fn see(&mut self, event: Event) {
        self.board.put(event);
        match event {
            Event::Draw { .. } => (self.turn, self.drawn) = (self.following, self.drawn + 1),
            Event::Discard { tile, .. } => self.see_discard(self.turn.plain_discard(tile)),
            Event::Pass { target, .. } => self.see_discard(Discard { tile: Tile::PASS, target }),
            Event::Claim { seat, .. } => self.turn = self.turn.claimed_by(seat),
            Event::End(Outcome::Draw) => self.turn = self.following,
            Event::End(_) => {}
        }
    }

    fn see_discard(&mut self, discard: Discard) {
        (self.turn, self.following) = (self.turn.with_effect_of(discard), self.turn.after(discard));
    }

    pub(crate) const fn view(&self, seat: Seat) -> View<'_> {
        self.board.view(seat, self.turn, self.drawn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::game::Game;
    use crate::contest::policy::Random;

    #[test]
    fn it_sees_what_the_players_see() {
        for wall in (0..100).map(|game| Wall::seeded(3, game)) {
            let (mut spectator, mut game, mut seen) = (Spectator::new(&wall), Game::new(wall), DEALT);
            loop {
                game.events()[seen..].iter().for_each(|&event| spectator.see(event));
                seen = game.events().len();
                assert_eq!(format!("{:?}", spectator.view(Seat::B)), format!("{:?}", game.view(Seat::B)));
                let Some(action) = game.ask(&mut Random) else { break };
                game.act(action).unwrap();
            }
        }
    }
}
