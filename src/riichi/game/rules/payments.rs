//! Who pays for a win: honba, sticks and liability.

use super::ending::Scoreboard;
use crate::meld::Set;
use crate::riichi::game::event::{Indicators, Win};
use crate::riichi::game::seat::Seat;
use crate::riichi::game::table::{LaidMeld, Table};
use crate::riichi::game::view::View;
use crate::scoring::{Rule, Settlement};
use crate::tile::{Piece, Tile};

impl View<'_> {
    /// The seat's legal win on the piece in play, as one of the `winners`, who come in turn order.
    pub(in super::super) fn win(&self, piece: Piece, ura: Indicators, winners: &[Seat]) -> Win {
        let (table, rules, seat, from) = (self.table, &self.table.rules, self.seat, self.table.turn);
        let ura =
            if table.in_riichi(seat) && rules.scoring().has(Rule::UraDora) { ura } else { Indicators::NONE };
        let score = self.score_win(piece, ura).expect("a legal win has a yaku");
        let (settlement, liable) = table.settlement_among(seat, winners);
        let deltas = table.seats().of(table.start.by_seat(settlement.changes(&score, rules.scoring())));
        Win { seat, from, deltas: Some(deltas), ura, piece: Some(piece), score: Some(score), liable }
    }
}

impl Scoreboard {
    /// The settlement of a lone win.
    pub(super) fn settlement(&self, winner: Seat, from: Seat, liable: Option<Seat>) -> Settlement {
        let wind = |seat| self.start.wind_of(seat);
        Settlement {
            winner: wind(winner),
            discarder: (from != winner).then(|| wind(from)),
            liable: liable.map(wind),
            fed_only_kong: false,
            honba: self.start.honba().saturating_mul(self.rules.honba_points.0 / self.rules.honba_step()),
            sticks: self.sticks,
            three_player: self.rules.seats().is_three(),
        }
    }
}

impl Table {
    /// The settlement for one of the `winners` on the piece in play, and who is liable for it.
    pub(in super::super) fn settlement_among(
        &self,
        seat: Seat,
        winners: &[Seat],
    ) -> (Settlement, Option<Seat>) {
        let (rules, fed_honours) = (&self.rules, self.feeder_of_honours(seat));
        let fed_kong =
            self.side(seat).fed_fourth_kong.filter(|_| rules.scoring().has(Rule::FourKongsLiability));
        let liable = fed_honours.or(fed_kong);

        let own_stick = |&seat: &Seat| u16::from(rules.own_stick_back && self.in_riichi(seat));
        let (takes_honba, sticks) = match seat == winners[0] {
            true => (true, self.sticks.saturating_sub(winners[1..].iter().map(own_stick).sum())),
            false => (rules.honba_to_each, own_stick(&seat)),
        };
        let alone = self.scoreboard().settlement(seat, self.turn, liable);
        let honba = if takes_honba { alone.honba } else { 0 };
        (Settlement { fed_only_kong: fed_honours.is_none(), honba, sticks, ..alone }, liable)
    }

    /// Whoever fed the third dragon set or the fourth wind set, when the others lay on the table already.
    ///
    /// The melds decide, since a score lists only one yakuman where they do not add up.
    pub(crate) fn feeder_of_honours(&self, winner: Seat) -> Option<Seat> {
        let feeder = |first: Tile, last: Tile| {
            let counts =
                |laid: &&LaidMeld| (Set::Triplet(first)..=Set::Triplet(last)).contains(&laid.meld.set());
            self.melds(winner).iter().filter(counts).nth(last.index() - first.index())?.called
        };
        feeder(Tile::WHITE, Tile::RED).or(feeder(Tile::EAST, Tile::NORTH)).map(|(from, _)| from)
    }
}
