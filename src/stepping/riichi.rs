//! Riichi as a game to step.

use super::game::{Status, Steppable};
use super::prefetch;
use super::rewards::{Figures, Ledger, Rewards};
use crate::encoding::riichi::{self as encoding, ACTIONS, Board, PASS, WIDTH};
use crate::riichi::policy::{self, Policy, UnknownPolicy};
use crate::riichi::position::Origin;
use crate::riichi::{Action, Decision, Event, Game, Seat, Standings};
use std::cell::RefCell;
use std::str::FromStr;

/// A built-in policy, by its place in [`policy::NAMES`].
#[derive(Clone, Copy)]
pub struct BuiltIn(u8);

impl FromStr for BuiltIn {
    type Err = UnknownPolicy;

    fn from_str(name: &str) -> Result<Self, UnknownPolicy> {
        policy::named(name)?;
        let place = policy::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
        Ok(Self(place.expect("every policy is listed") as u8))
    }
}

type Policies = Vec<Box<dyn Policy + Send + Sync>>;

thread_local! {
    /// Built-in policies decide from the view alone, so one of each serves all of a thread's games. A copy for each
    /// game would multiply the room that `expert` searches in.
    static POLICIES: RefCell<Policies> =
        RefCell::new(policy::NAMES.iter().map(|name| policy::named(name).expect("it is listed")).collect());
}

impl BuiltIn {
    /// Its choice, and the number of that.
    pub fn choose(self, game: &Game, decision: &Decision) -> (Action, usize) {
        let action = POLICIES.with_borrow_mut(|policies| self.choose_with(policies, game, decision));
        (action, encoding::encode(action, &game.view(decision.seat), &decision.choices))
    }

    #[inline(always)]
    fn choose_with(self, policies: &mut Policies, game: &Game, decision: &Decision) -> Action {
        let policy = &mut policies[usize::from(self.0)];
        debug_assert!(!policy.observes());
        policy.choose(&game.view(decision.seat), &decision.choices).expect("built-in policies do not fail")
    }
}

/// The action with this number, if it is legal now.
pub fn decode(game: &Game, number: usize) -> Option<Action> {
    game.decision()
        .and_then(|decision| encoding::decode(number, &game.view(decision.seat), &decision.choices))
}

/// A game with built-in policies in some of its seats.
pub struct Seated {
    game: Game,
    board: Board,
    ledger: Ledger,
    policies: [Option<BuiltIn>; 4],
    deal: (Origin, u64, u64),
}

impl Seated {
    fn play_on(&mut self) {
        POLICIES.with_borrow_mut(|policies| {
            while let Some(decision) = self.game.round().waiting_for()
                && let Some(player) = self.policies[decision.seat.index()]
            {
                let action = player.choose_with(policies, &self.game, decision);
                self.game.play(&action).expect("built-in policies keep the rules");
            }
        });
        self.board.follow(&self.game);
    }

    /// The game as it stands.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Of a game that is over.
    pub fn standings(&self) -> Standings {
        self.game.standings().expect("the game is over")
    }

    /// Every event so far, given the `moves` that the caller made; none from an [`Origin`] without events. The game is
    /// played again, since keeping its events would take far more room than the game itself.
    pub fn events(&self, moves: &[u8]) -> Option<Vec<Event>> {
        let (ref origin, seed, number) = self.deal;
        let (mut game, mut events, mut moves) =
            (origin.game(seed, number), origin.events(seed, number)?, moves.iter());
        while let Some(decision) = game.decision() {
            let action = match self.policies[decision.seat.index()] {
                Some(player) => player.choose(&game, &decision).0,
                None => match moves.next() {
                    Some(&number) => decode(&game, number.into()).expect("it was legal the first time"),
                    None => break,
                },
            };
            events.extend_from_slice(game.apply(action).expect("it is legal"));
        }
        Some(events)
    }
}

impl Steppable for Seated {
    type Player = BuiltIn;
    type Rules = Origin;
    type Rewards = Rewards;
    type Figures = Figures;

    const ACTIONS: usize = ACTIONS;
    const IDLE: usize = PASS;
    const WIDTHS: &[usize] = &[WIDTH];

    fn seats(origin: &Origin) -> usize {
        origin.rules().seats().count()
    }

    fn deal(origin: &Origin, seed: u64, game: u64, players: [Option<&BuiltIn>; 4]) -> Self {
        let policies = players.map(|player| player.copied());
        let dealt = origin.game(seed, game);
        let mut seated = Self {
            board: Board::of(dealt.round().table()),
            game: dealt,
            ledger: Ledger::new(origin.scores()),
            policies,
            deal: (origin.clone(), seed, game),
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

    fn ask(&self, player: &BuiltIn) -> Option<usize> {
        Some(player.choose(&self.game, &self.game.decision()?).1)
    }

    fn observe(&self, seat: usize, deciding: bool, arrays: &mut [&mut [i8]], row: usize) -> u128 {
        let choices = self.game.decision().filter(|_| deciding).map(|decision| decision.choices);
        let (view, rows) = (self.game.view(Seat::ALL[seat]), arrays[0].as_chunks_mut().0);
        let legal = encoding::write_with(&self.board, &view, choices.as_ref(), &mut rows[row]);
        rows.get(row + 1).into_iter().for_each(prefetch::whole);
        legal
    }

    #[inline]
    fn settle(&mut self, rewards: &Rewards, status: Status) -> (f32, Figures) {
        self.ledger.settle(&self.game, rewards, status)
    }

    fn prefetch(&self) {
        let opponents = Seat::ALL.into_iter().filter(|seat| self.policies[seat.index()].is_some());
        opponents.for_each(|seat| self.game.view(seat).hand().prefetch());
    }
}
