//! Who pays for a win: honba, sticks and liability.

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
        let fed_honours = table.feeder_of_honours(seat);
        let fed_kong =
            table.side(seat).fed_fourth_kong.filter(|_| rules.scoring().has(Rule::FourKongsLiability));
        let liable = fed_honours.or(fed_kong);

        let own_stick = |&seat: &Seat| u16::from(rules.own_stick_back && table.in_riichi(seat));
        let (takes_honba, sticks) = match seat == winners[0] {
            true => (true, table.sticks.saturating_sub(winners[1..].iter().map(own_stick).sum())),
            false => (rules.honba_to_each, own_stick(&seat)),
        };
        let wind = |seat| table.start.wind_of(seat);
        let settlement = Settlement {
            winner: wind(seat),
            discarder: (from != seat).then(|| wind(from)),
            liable: liable.map(wind),
            fed_only_kong: fed_honours.is_none(),
            honba: if takes_honba {
                table.start.honba().saturating_mul(rules.honba_points.0 / 300)
            } else {
                0
            },
            sticks,
            three_player: false,
        };
        let changes = settlement.changes(&score, rules.scoring());
        let deltas = Seat::ALL.map(|seat| changes[wind(seat) as usize]);
        Win { seat, from, deltas: Some(deltas), ura, piece: Some(piece), score: Some(score), liable }
    }
}

impl Table {
    /// Whoever fed the third dragon set or the fourth wind set, when the others lay on the table already.
    ///
    /// The melds decide, since a score lists only one yakuman where they do not add up.
    fn feeder_of_honours(&self, winner: Seat) -> Option<Seat> {
        let feeder = |first: Tile, last: Tile| {
            let counts =
                |laid: &&LaidMeld| (Set::Triplet(first)..=Set::Triplet(last)).contains(&laid.meld.set());
            self.melds(winner).iter().filter(counts).nth(last.index() - first.index())?.called
        };
        feeder(Tile::WHITE, Tile::RED).or(feeder(Tile::EAST, Tile::NORTH)).map(|(from, _)| from)
    }
}
