//! Who pays for a win: honba, sticks and liability.

use super::super::event::{Indicators, Win};
use super::super::seat::Seat;
use super::super::table::{LaidMeld, Table};
use super::super::view::View;
use crate::meld::Set;
use crate::scoring::{Rule, Score, Settlement, Yaku};
use crate::tile::{Piece, Tile};

impl View<'_> {
    /// The seat's legal win on the piece in play. Of several winners on one tile, only the `first` in turn
    /// order takes the honba and the sticks.
    pub(in super::super) fn win(&self, piece: Piece, ura: Indicators, first: bool) -> Win {
        let (table, seat, from) = (self.table, self.seat, self.table.turn);
        let ura = if table.in_riichi(seat) { ura } else { Indicators::NONE };
        let score = self.score_win(piece, ura).expect("a legal win has a yaku");
        let liable = table.liable(seat, &score);
        let wind = |seat| table.start.wind_of(seat);
        let settlement = Settlement {
            winner: wind(seat),
            discarder: (from != seat).then(|| wind(from)),
            liable: liable.map(wind),
            honba: if first { table.start.honba().saturating_mul(table.rules.honba_multiple) } else { 0 },
            sticks: if first { table.sticks } else { 0 },
            three_player: false,
        };
        let changes = settlement.changes(&score, table.rules.scoring());
        let deltas = Seat::ALL.map(|seat| changes[wind(seat) as usize]);
        Win { seat, from, deltas: Some(deltas), ura, piece: Some(piece), score: Some(score), liable }
    }
}

impl Table {
    /// Whoever fed the third dragon set or the fourth wind set, when the others lay on the table already.
    /// Some rules say the same of the fourth kong.
    fn liable(&self, winner: Seat, score: &Score) -> Option<Seat> {
        let feeder = |sets: usize, counts: &dyn Fn(&LaidMeld) -> bool| {
            self.melds(winner).iter().filter(|laid| counts(laid)).nth(sets - 1)?.called.map(|(from, _)| from)
        };
        let within = |laid: &LaidMeld, first, last| {
            (Set::Triplet(first)..=Set::Triplet(last)).contains(&laid.meld.set())
        };
        if score.has(Yaku::Daisangen) {
            feeder(3, &|laid| within(laid, Tile::WHITE, Tile::RED))
        } else if score.has(Yaku::Daisuushii) {
            feeder(4, &|laid| within(laid, Tile::EAST, Tile::NORTH))
        } else if score.has(Yaku::Suukantsu) && self.rules.scoring().has(Rule::FourKongsLiability) {
            self.side(winner).fed_fourth_kong
        } else {
            None
        }
    }
}
