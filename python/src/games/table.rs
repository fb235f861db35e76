//! What an environment shows of the contest's game.

use crate::info::{Info, Line, Of, Shown};
use pyo3::PyResult;
use suitwise::Notation;
use suitwise::game::{Decision, Game, Outcome, Player, Seat, Wall};

pub fn dealt(wall: Wall, players: [Option<&Player>; 4]) -> Game {
    Game::with_players(wall, players).expect("built-in policies keep the rules")
}

impl Shown for Game {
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
}
