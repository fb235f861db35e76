//! What one seat sees of a riichi table, in words and for a picture.

use crate::info::{Info, Line, Of, Shown};
use pyo3::PyResult;
use suitwise::riichi::{Game, Seat, View};
use suitwise::stepping::{Figures, Seated};
use suitwise::{Notation, Piece};

/// It ends with `verdict`, or else with the seat's choices or the final scores.
pub fn describe(game: &Game, number: u64, seat: Seat, verdict: Option<&str>) -> String {
    let view = game.view(seat);
    let (table, hand) = (view.table(), view.hand());
    let indicators = Notation::Mpsz.display(table.indicators().iter().copied());
    let mut text = format!(
        "Game {number}, {}, {} tiles left, dora indicators {indicators}\n",
        table.start(),
        table.draws_left()
    );
    for seat in table.seats().iter() {
        let river = Notation::Mpsz.display(table.river(seat).map(|discard| discard.piece));
        let melds: String = table.melds(seat).iter().map(|laid| format!(" {}", laid.meld)).collect();
        let riichi = if table.in_riichi(seat) { " riichi" } else { "" };
        let norths = " kita".repeat(table.norths(seat).into());
        text += &format!("{seat} {:6}  {river}{melds}{norths}{riichi}\n", table.scores()[seat.index()]);
    }
    let end = match (verdict, game.decision()) {
        (Some(verdict), _) => verdict.into(),
        (_, Some(decision)) => {
            let offer = table.offered().map(|piece| format!("on {piece}, ")).unwrap_or_default();
            let choices: Vec<_> = decision.choices.iter().map(|action| action.to_string()).collect();
            format!("{offer}{}?", choices.join(", "))
        }
        (_, None) => format!("the game has ended at {:?}", game.seats().of(game.scores())),
    };
    format!("{text}{seat} holds {hand}, distance {}: {end}", hand.distance())
}

pub fn lines(view: &View<'_>) -> Vec<Line> {
    fn names(pieces: impl Iterator<Item = Piece>) -> Vec<String> {
        pieces.map(|piece| piece.to_string()).collect()
    }
    let table = view.table();
    let mut lines = vec![
        (table.start().to_string(), Vec::new()),
        (format!("{} left  dora by", table.draws_left()), names(table.indicators().iter().copied())),
    ];
    for seat in table.seats().iter() {
        let riichi = if table.in_riichi(seat) { "riichi" } else { "" };
        let caption = format!("{seat}  {} {riichi}", table.scores()[seat.index()]);
        lines.push((caption, names(table.river(seat).map(|discard| discard.piece))));
        let norths = std::iter::repeat_n(suitwise::Tile::NORTH.into(), table.norths(seat).into());
        let melded = table.melds(seat).iter().flat_map(|laid| laid.meld.pieces());
        lines.push(("   melds".into(), names(melded.chain(norths))));
    }
    lines.push((format!("{} holds", view.seat()), names(view.hand().pieces())));
    lines
}

impl Shown for Seated {
    fn tell(info: &Info<'_, '_, Figures>) -> PyResult<()> {
        info.add("seat", Of::All, |report| i32::from(report.status.seat))?;
        info.add_by_seat("scores", Of::All, |figures| figures.scores)?;
        info.add_by_seat("rewards", Of::All, |figures| figures.rewards)?;
        info.add_by_seat("results", Of::Ended, |figures| figures.results)?;
        info.add_by_seat("places", Of::Ended, |figures| figures.places.map(i32::from))
    }

    fn describe(&self, game: u64, seat: usize, verdict: Option<&str>) -> String {
        describe(self.game(), game, Seat::ALL[seat], verdict)
    }

    fn lines(&self, seat: usize) -> Vec<Line> {
        lines(&self.game().view(Seat::ALL[seat]))
    }
}
