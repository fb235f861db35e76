//! What the linear models saw, beside what was true.

use crate::history::thousands;
use crate::regression::{self, Row};
use suitwise::riichi::policy::fitting::{Model, Opponent, place_inputs};
use suitwise::riichi::{Round, Seat, Table};
use suitwise::scoring::{Circumstances, Flag, score};
use suitwise::{Piece, Tile};

#[derive(Default)]
pub struct Rows([Vec<Row>; Model::ALL.len()]);

impl Rows {
    pub fn append(&mut self, more: Self) {
        self.0.iter_mut().zip(more.0).for_each(|(rows, more)| rows.extend(more));
    }

    pub fn fit(&self, model: Model) -> Vec<f32> {
        regression::fit(model.link(), &self.0[model as usize])
    }

    fn note(&mut self, model: Model, inputs: &[f32], target: f32) {
        self.0[model as usize].push(Row::new(inputs, target));
    }

    /// Each lead at the start of a round, and whether it held to the game's end.
    pub fn note_places(&mut self, table: &Table, places: [u8; 4]) {
        for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let lead = thousands(table.scores()[a] - table.scores()[b]);
            self.note(Model::Place, &place_inputs(table, lead), u8::from(places[a] < places[b]).into());
        }
    }

    /// What each tile in one seat's hand would really do against another seat.
    pub fn note_danger(&mut self, round: &Round, seat: Seat, other: Seat) {
        let (view, theirs) = (round.view(seat), round.view(other));
        let (opponent, ready) = (Opponent::new(&view, other), !theirs.waits().is_empty());
        if !opponent.in_riichi() {
            self.note(Model::Ready, &opponent.ready_inputs(), f32::from(u8::from(ready)));
        }
        for tile in view.hand().concealed().kinds().iter().filter(|_| ready) {
            let Some(inputs) = opponent.hit_inputs(tile) else { continue };
            let paid = ron(round, other, tile);
            self.note(Model::Hit, &inputs, f32::from(u8::from(paid.is_some())));
            if let Some(paid) = paid {
                self.note(Model::Cost, &opponent.cost_inputs(view.table().dora_of(tile.into())), paid);
            }
        }
    }
}

/// What a seat would be paid for a win on this discard, if it could take it.
fn ron(round: &Round, seat: Seat, tile: Tile) -> Option<f32> {
    let (view, table, wall) = (round.view(seat), round.table(), round.wall().pieces());
    if !view.waits().contains(tile) || view.furiten().is_some() {
        return None;
    }
    let dora: Vec<Tile> = table.indicators().iter().copied().map(Piece::tile).collect();
    let mut win =
        Circumstances::new().with_seat(view.wind()).with_round(table.start().wind()).with_dora(&dora).ok()?;
    if table.in_riichi(seat) {
        let ura: Vec<Tile> = (0..dora.len()).map(|number| wall[130 - 2 * number].tile()).collect();
        win = win.with_flag(Flag::Riichi).with_ura(&ura).ok()?;
    }
    let win = if table.has_ippatsu(seat) { win.with_flag(Flag::Ippatsu) } else { win };
    Some(thousands(score(&view.hand(), tile, &win, table.rules().scoring()).ok()?.payments().gain() as i32))
}
