//! Riichi as a table that Python steps.

use super::sight;
use crate::stepping::{Line, Table};
use std::str::FromStr;
use suitwise::encoding::riichi::{self as encoding, ACTIONS, PASS, WIDTH};
use suitwise::riichi::policy::{self, Policy, UnknownPolicy};
use suitwise::riichi::{Action, Decision, Event, Game, Rules, Seat, Start};

type BoxedPolicy = Box<dyn Policy + Send + Sync>;

/// The name of a built-in policy.
#[derive(Clone)]
pub struct Player(pub String);

impl FromStr for Player {
    type Err = UnknownPolicy;

    fn from_str(name: &str) -> Result<Self, UnknownPolicy> {
        policy::named(name).map(|_| Self(name.into()))
    }
}

impl Player {
    pub fn policy(&self) -> BoxedPolicy {
        policy::named(&self.0).expect("the name was checked")
    }
}

/// A built-in policy's choice, and its number. They decide from the view alone, and need no events.
pub fn choose(
    policy: &mut BoxedPolicy,
    game: &Game,
    Decision { seat, choices, .. }: &Decision,
) -> (Action, usize) {
    debug_assert!(!policy.observes());
    let view = game.view(*seat);
    let action = policy.choose(&view, choices).expect("built-in policies do not fail");
    (action, encoding::encode(action, &view, choices))
}

/// The action with this number, if it is legal now.
pub fn decode(game: &Game, number: usize) -> Option<Action> {
    game.decision()
        .and_then(|decision| encoding::decode(number, &game.view(decision.seat), &decision.choices))
}

/// A game with built-in policies in some of its seats.
pub struct Seated {
    game: Game,
    policies: [Option<BoxedPolicy>; 4],
    deal: (Rules, u64, u64),
    /// The policies' choices. With Python's they give the events, which would take a hundred times the room.
    chosen: Vec<u8>,
}

impl Seated {
    fn play_on(&mut self) {
        while let Some(decision) = self.game.decision()
            && let Some(policy) = &mut self.policies[decision.seat.index()]
        {
            let (action, number) = choose(policy, &self.game, &decision);
            self.game.apply(action).expect("built-in policies keep the rules");
            self.chosen.push(number as u8);
        }
    }

    /// Every event so far, given the `moves` that Python made.
    pub fn events(&self, moves: &[u8]) -> Vec<Event> {
        let mut game = Game::new(self.deal.0, self.deal.1, self.deal.2);
        let (mut events, mut numbers) = (game.events().to_vec(), [moves.iter(), self.chosen.iter()]);
        while let Some(decision) = game.decision()
            && let Some(&number) = numbers[usize::from(self.policies[decision.seat.index()].is_some())].next()
        {
            let action = decode(&game, number.into()).expect("it was legal the first time");
            events.extend_from_slice(game.apply(action).expect("it is legal"));
        }
        events
    }
}

impl Table for Seated {
    type Player = Player;
    type Rules = Rules;
    /// Each seat's gain since the start, then its place at the end or 0.
    type Figures = [i32; 8];

    const ACTIONS: usize = ACTIONS;
    const IDLE: usize = PASS;
    const WIDTHS: &[usize] = &[WIDTH];

    fn deal(&rules: &Rules, seed: u64, game: u64, players: [Option<&Player>; 4]) -> Self {
        let policies = players.map(|player| player.map(Player::policy));
        let mut seated = Self {
            game: Game::new(rules, seed, game),
            policies,
            deal: (rules, seed, game),
            chosen: Vec::new(),
        };
        seated.play_on();
        seated
    }

    fn waiting(&self) -> Option<usize> {
        self.game.decision().map(|decision| decision.seat.index())
    }

    fn act(&mut self, number: usize) -> bool {
        let legal = decode(&self.game, number).is_some_and(|action| self.game.apply(action).is_ok());
        self.play_on();
        legal
    }

    fn ask(&self, player: &Player) -> Option<usize> {
        Some(choose(&mut player.policy(), &self.game, &self.game.decision()?).1)
    }

    fn observe(&self, seat: usize, deciding: bool, arrays: &mut [&mut [i8]], row: usize) -> u128 {
        let choices = self.game.decision().filter(|_| deciding).map(|decision| decision.choices);
        encoding::write(
            &self.game.view(Seat::ALL[seat]),
            choices.as_ref(),
            &mut arrays[0].as_chunks_mut().0[row],
        )
    }

    fn figures(&self) -> [i32; 8] {
        let (scores, places) = (self.game.scores(), self.game.standings().map_or([0; 4], |end| end.places()));
        std::array::from_fn(|at| {
            if at < 4 { scores[at] - Start::FIRST.scores()[at] } else { places[at - 4].into() }
        })
    }

    fn describe(&self, game: u64, seat: usize, verdict: Option<&str>) -> String {
        sight::describe(&self.game, game, Seat::ALL[seat], verdict)
    }

    fn lines(&self, seat: usize) -> Vec<Line> {
        sight::lines(&self.game.view(Seat::ALL[seat]))
    }
}
