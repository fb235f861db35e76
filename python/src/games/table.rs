//! The contest game as a table that Python steps.

use crate::stepping::info::{Info, Of, Status};
use crate::stepping::{Line, Table, prefetch};
use pyo3::PyResult;
use suitwise::Notation;
use suitwise::encoding::{contest, width};
use suitwise::game::{Decision, Game, Outcome, Player, Seat, Wall};

pub fn dealt(wall: Wall, players: [Option<&Player>; 4]) -> Game {
    Game::with_players(wall, players).expect("built-in policies keep the rules")
}

impl Table for Game {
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
        dealt(Wall::seeded(seed, game), players)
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

    fn tell(info: &Info<'_, '_, [i8; 2]>) -> PyResult<()> {
        info.add("winner", Of::Ended, |report| report.figures[0])?;
        info.add("discarder", Of::Ended, |report| report.figures[1])
    }

    fn describe(&self, game: u64, seat: usize, verdict: Option<&str>) -> String {
        let view = self.view(Seat::ALL[seat]);
        let mut text = format!("Game {game}, {} tiles left\n", view.tiles_left());
        for seat in Seat::ALL {
            let melds: String = view.melds(seat).iter().map(|meld| format!(" {meld}")).collect();
            text +=
                &format!("{seat}  {}{melds}\n", Notation::Mpsz.display(view.discards(seat).iter().copied()));
        }
        let end = match (verdict, self.decision(), self.outcome().and_then(Outcome::winner)) {
            (Some(verdict), ..) => verdict.into(),
            (_, Some(Decision::Claim { offer, .. }), _) => format!("claim {}?", offer.tile()),
            (_, Some(_), _) => "discard which tile?".into(),
            (_, None, Some(winner)) => format!("{winner} has won"),
            (_, None, None) => "the wall has run out".into(),
        };
        format!("{text}{} holds {}, distance {}: {end}", view.seat(), view.hand(), view.hand().distance())
    }

    fn lines(&self, seat: usize) -> Vec<Line> {
        let view = self.view(Seat::ALL[seat]);
        let mut lines = vec![(format!("{} left", view.tiles_left()), Vec::new())];
        for seat in Seat::ALL {
            let melds = view.melds(seat).iter().flat_map(|meld| meld.set().tiles());
            lines.push((
                format!("{seat} discards"),
                view.discards(seat).iter().map(ToString::to_string).collect(),
            ));
            lines.push((format!("{seat} melds"), melds.map(|tile| tile.to_string()).collect()));
        }
        let hand = view.hand().concealed().iter().map(|tile| tile.to_string());
        lines.push((format!("{} holds", view.seat()), hand.collect()));
        lines
    }

    fn prefetch(&self) {
        prefetch::line(self.events().as_ptr_range().end);
    }
}
