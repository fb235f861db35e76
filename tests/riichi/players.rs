//! Play and walls that bring rare events about.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use suitwise::riichi::policy::{Efficiency, Policy, PolicyError, Random};
use suitwise::riichi::{Action, Choices, Length, Rules, Seat, Start, View, Wall};
use suitwise::scoring::{Preset, Wind};
use suitwise::{Suit, TileSet};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, sides: usize) -> usize {
        (self.0.next_u64() % sides as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }
}

/// Heads for a win, makes most kongs and many calls, and now and then does anything at all.
pub struct Eager(pub Dice);

impl Policy for Eager {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let kong = choices
            .iter()
            .find(|action| matches!(action, Action::ClosedKong(_) | Action::AddedKong(_) | Action::OpenKong));
        match (self.0.below(12), kong, choices.calls().next()) {
            (0, ..) => Random.choose(view, choices),
            (3.., Some(kong), _) => Ok(kong),
            (7.., _, Some(call)) if choices.win().is_none() => Ok(call),
            _ => Efficiency.choose(view, choices),
        }
    }
}

/// A round near the end of a game, on a wall that begins with few kinds, so that hands are rich in kongs and limits.
pub fn unusual_round(seed: u64) -> (Rules, Start, Wall) {
    let mut dice = Dice::new(seed);
    let rules = Rules::new(dice.pick(&[Preset::Tenhou, Preset::Tenhou, Preset::MahjongSoul]))
        .with_length(dice.pick(&[Length::Hanchan, Length::Hanchan, Length::East, Length::Round]));
    let winds =
        if rules.length() == Length::Hanchan { [Wind::South, Wind::West] } else { [Wind::East, Wind::South] };
    let scores = [(); 4]
        .map(|()| dice.pick(&[0, 900, 1000, 1500, 8000, 25_000, 28_500, 29_000, 30_000, 30_000, 45_000]));
    let start = Start::new(dice.pick(&winds), dice.pick(&Seat::ALL))
        .with_honba(dice.below(3) as u16)
        .with_sticks(dice.below(3) as u16)
        .with_scores(scores);

    let mut pieces = Wall::seeded(seed, 0, 0, true).pieces();
    let few = [Suit::Honours, Suit::Bamboo].map(TileSet::of_suit);
    let some = (0..16).map(|_| pieces[dice.below(136)].tile()).collect();
    let (early, spread) = (dice.pick(&[TileSet::ORPHANS, few[0] | few[1], some]), dice.pick(&[110, 150]));
    pieces
        .sort_by_cached_key(|piece| dice.below(spread) + if early.contains(piece.tile()) { 0 } else { 100 });
    // The replacements come from among the early kinds too.
    (0..4).for_each(|number| pieces.swap(4 * number, 132 + number));
    (rules, start, Wall::new(&pieces).unwrap())
}
