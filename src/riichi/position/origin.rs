//! Where the games of a seed begin.

use super::Position;
use crate::riichi::game::{Event, Game, Rules, Start, Wall, WallError};
use crate::tile::Piece;
use std::sync::Arc;

/// How each of a seed's games begins: with a deal, some of whose tiles may be given, or at a position.
#[derive(Clone, Debug)]
pub struct Origin(Arc<Kind>);

#[derive(Debug)]
enum Kind {
    Seeded(Rules),
    Hands(Rules, Start, [Vec<Piece>; 4]),
    Position(Position),
}

impl From<Rules> for Origin {
    fn from(rules: Rules) -> Self {
        Self(Kind::Seeded(rules).into())
    }
}

impl From<Position> for Origin {
    fn from(position: Position) -> Self {
        Self(Kind::Position(position).into())
    }
}

impl Origin {
    /// A first round in which the seats are dealt these tiles, as [`Wall::dealing`] does it.
    pub fn with_hands(rules: Rules, start: Start, mut hands: [Vec<Piece>; 4]) -> Result<Self, WallError> {
        let start = start.with_seats(rules.seats());
        hands[..rules.seats().count()].rotate_left(start.dealer().index());
        Wall::sorted(rules.seats(), rules.red_fives()).dealing(hands.each_ref().map(Vec::as_slice))?;
        Ok(Self(Kind::Hands(rules, start, hands).into()))
    }

    /// One of a seed's games, at its first decision.
    pub fn game(&self, seed: u64, game: u64) -> Game {
        match &*self.0 {
            Kind::Seeded(rules) => Game::new(*rules, seed, game),
            Kind::Hands(rules, start, hands) => {
                let wall =
                    Wall::seeded_for(rules, seed, game, 0).dealing(hands.each_ref().map(Vec::as_slice));
                Game::from_wall(*rules, *start, &wall.expect("the hands were tried"), seed, game)
            }
            Kind::Position(position) => position.sample_for(seed, game),
        }
    }

    /// That game's events so far; none from a position without a [history](Position::history).
    pub fn events(&self, seed: u64, game: u64) -> Option<Vec<Event>> {
        match &*self.0 {
            Kind::Position(position) => position.history(seed, game),
            _ => Some(self.game(seed, game).events().into()),
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        match &*self.0 {
            Kind::Seeded(rules) | Kind::Hands(rules, ..) => *rules,
            Kind::Position(position) => position.view().table().rules(),
        }
    }

    /// The scores from which gains count.
    pub fn scores(&self) -> [i32; 4] {
        match &*self.0 {
            Kind::Seeded(rules) => rules.first_round().scores(),
            Kind::Hands(_, start, _) => start.scores(),
            Kind::Position(position) => position.view().table().scores(),
        }
    }
}
