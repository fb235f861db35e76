//! The contest's game as one to step.

use super::game::{Status, Steppable};
use super::prefetch;
use crate::encoding::{contest, width};
use crate::game::{Game, Outcome, Player, Seat, Wall};

impl Steppable for Game {
    type Player = Player;
    type Rules = ();
    type Rewards = ();
    /// The winner and the discarder, or -1.
    type Figures = [i8; 2];

    const ACTIONS: usize = contest::ACTIONS;
    const IDLE: usize = contest::DECLINE;
    const WIDTHS: &[usize] = &{
        let (mut widths, mut at) = ([0; contest::FIELDS.len()], 0);
        while at < widths.len() {
            (widths[at], at) = (width(contest::FIELDS[at]), at + 1);
        }
        widths
    };

    fn deal((): &(), seed: u64, game: u64, players: [Option<&Player>; 4]) -> Self {
        Self::with_players(Wall::seeded(seed, game), players).expect("built-in policies keep the rules")
    }

    fn waiting(&self) -> Option<usize> {
        self.decision().map(|decision| decision.seat().index())
    }

    fn act(&mut self, number: usize) -> bool {
        let action = self.decision().map(|decision| contest::decode(number, &self.view(decision.seat())));
        action.is_some_and(|action| Game::act(self, action).is_ok())
    }

    fn ask(&self, player: &Player) -> Option<usize> {
        Some(contest::encode(Game::ask(self, &mut player.clone())?, &self.view(self.decision()?.seat())))
    }

    fn observe(&self, seat: usize, deciding: bool, arrays: &mut [&mut [i8]], row: usize) -> u128 {
        contest::write(&self.view(Seat::ALL[seat]), self.decision().filter(|_| deciding), arrays, row).into()
    }

    fn settle(&mut self, (): &(), status: Status) -> (f32, [i8; 2]) {
        let seats = [Outcome::winner, Outcome::discarder].map(|part| self.outcome().and_then(part));
        let [winner, discarder] = seats.map(|seat| seat.map_or(-1, |seat| seat.index() as i8));
        let reward = i8::from(winner == status.seat.cast_signed()) - i8::from(status.forfeited);
        (reward.into(), [winner, discarder])
    }

    fn prefetch(&self) {
        prefetch::line(self.events().as_ptr_range().end);
    }
}
