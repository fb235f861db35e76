//! Which seat pays what, liability (pao) included.

use super::check::{self, ScoreError};
use super::circumstances::{Circumstances, Wind};
use super::payments::{self, YAKUMAN};
use super::rules::{Rule, Rules};
use super::score::Score;
use super::yaku::Yaku;
use crate::hand::Hand;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The yakuman that these triplets and kongs make, of those that a player can be liable for.
pub(super) fn fed_yakuman(triplets: TileSet, kongs: usize, rules: Rules) -> Option<Yaku> {
    let has_all = |tiles: &[Tile]| tiles.iter().all(|&tile| triplets.contains(tile));
    if has_all(&[Tile::WHITE, Tile::GREEN, Tile::RED]) {
        Some(Yaku::Daisangen)
    } else if has_all(&[Tile::EAST, Tile::SOUTH, Tile::WEST, Tile::NORTH]) {
        Some(Yaku::Daisuushii)
    } else {
        (kongs == 4 && rules.has(Rule::FourKongsLiability)).then_some(Yaku::Suukantsu)
    }
}

/// The seats that take part in a win, and what lies on the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settlement {
    pub(crate) winner: Wind,
    /// `None` for a self-draw.
    pub(crate) discarder: Option<Wind>,
    /// Who fed the last set of a yakuman. It may be the discarder, and counts only if the score has that yakuman.
    pub(crate) liable: Option<Wind>,
    /// Whether the liable player fed only the fourth kong, whatever other yakuman the sets make.
    pub(crate) fed_only_kong: bool,
    pub(crate) honba: u16,
    pub(crate) sticks: u16,
    /// North's seat is empty.
    pub(crate) three_player: bool,
}

impl Settlement {
    /// Circumstances do not say who discarded, so it is some player other than the liable one.
    pub(crate) fn of(circumstances: &Circumstances) -> Self {
        let (winner, liable) = (circumstances.seat(), circumstances.liable());
        let other = Wind::ALL.iter().copied().find(|&seat| seat != winner && Some(seat) != liable);
        Self {
            winner,
            discarder: other.filter(|_| !circumstances.self_draw()),
            liable,
            fed_only_kong: false,
            honba: circumstances.honba(),
            sticks: circumstances.sticks(),
            three_player: circumstances.three_player(),
        }
    }

    /// Each seat's change of points, indexed by `Wind as usize`. The winner's includes the sticks.
    ///
    /// The honba and sticks that the score was made with play no part.
    pub(crate) fn changes(&self, score: &Score, rules: Rules) -> [i32; 4] {
        self.changes_of_base(score.base(), self.liable.map_or(0, |_| self.liable_base(score, rules)), rules)
    }

    /// The same for some base points, of which the liable player answers for a part.
    pub(crate) fn changes_of_base(&self, base: u32, liable_base: u32, rules: Rules) -> [i32; 4] {
        let mut owed = self.usual_shares(base - liable_base);
        let liable = self.liable.filter(|_| liable_base > 0);
        if let Some(liable) = liable {
            let whole: u32 = self.usual_shares(liable_base).iter().sum();
            owed[liable as usize] += whole / 2;
            owed[self.discarder.unwrap_or(liable) as usize] += whole / 2;
        }
        let pays_honba = match self.discarder {
            Some(_) if rules.has(Rule::LiablePaysHonba) => liable.or(self.discarder),
            Some(discarder) => Some(discarder),
            None => liable,
        };
        for loser in self.losers() {
            owed[pays_honba.unwrap_or(loser) as usize] += payments::HONBA * u32::from(self.honba);
        }
        let mut changes = owed.map(|points| -(points as i32));
        let gain = owed.iter().sum::<u32>() + payments::STICK * u32::from(self.sticks);
        changes[self.winner as usize] = gain as i32;
        changes
    }

    fn losers(&self) -> impl Iterator<Item = Wind> {
        Wind::ALL[..4 - usize::from(self.three_player)].iter().copied().filter(|&seat| seat != self.winner)
    }

    /// What each seat pays for these base points when nobody is liable.
    fn usual_shares(&self, base: u32) -> [u32; 4] {
        let (mut owed, dealer_wins) = ([0; 4], self.winner == Wind::East);
        match self.discarder {
            Some(discarder) => owed[discarder as usize] = payments::from_discarder(base, dealer_wins),
            None => self.losers().for_each(|loser| {
                owed[loser as usize] = payments::from_each(base, dealer_wins || loser == Wind::East);
            }),
        }
        owed
    }

    /// The part of a score's base points that a liable player answers for.
    fn liable_base(&self, score: &Score, rules: Rules) -> u32 {
        // The sets decide, since a score lists only its largest yakuman where they do not add up.
        let (triplets, kongs) = score.triplets_and_kongs();
        match fed_yakuman(if self.fed_only_kong { TileSet::EMPTY } else { triplets }, kongs.len(), rules) {
            None => 0,
            Some(_) if rules.has(Rule::StackedLiability) => score.base(),
            Some(fed) => YAKUMAN * u32::from(fed.yakuman(rules.has(Rule::DoubleYakuman))),
        }
    }
}

impl Score {
    #[cold]
    pub(super) fn with_liability(
        mut self,
        hand: &Hand,
        circumstances: &Circumstances,
        rules: Rules,
    ) -> Result<Self, ScoreError> {
        check::liability(hand, circumstances, rules)?;
        self.payments = self.payments.paid_as(Settlement::of(circumstances).changes(&self, rules));
        Ok(self)
    }
}
