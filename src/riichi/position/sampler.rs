//! Deals all the tiles that a seat cannot see: to the other hands, and then to the wall.

use super::error::PositionError;
use super::hands::{Pool, Recipe};
use crate::hand::Hand;
use crate::riichi::dice::Dice;
use crate::riichi::game::{Moment, Round, Wall};
use crate::riichi::policy::Belief;
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use arrayvec::ArrayVec;

/// How often a hand is begun again, and then the whole deal.
const TRIES: usize = 24;

/// The other seats' tiles, in turn order, and the further piece of one that has drawn or called.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deal {
    pub(super) hands: [Hand; 3],
    pub(super) taken: Option<Piece>,
}

#[derive(Debug)]
pub(super) struct Sampler {
    recipes: Vec<Recipe>,
    pool: Pool,
    /// The places of the wall to fill.
    places: Vec<usize>,
    /// Dice that are known to give a deal, for the rare sample that finds none of its own.
    proven_seed: u64,
}

impl Sampler {
    pub(super) fn new(moment: &Moment, beliefs: &[Belief]) -> Result<Self, PositionError> {
        let (view, places) = (moment.view(), moment.hidden_places());
        let pool = Pool { copies: view.unseen(), reds: view.unseen_red_fives() };
        let held = |belief: &Belief| 13 - 3 * view.table().melds(belief.seat).len();
        let needed =
            places.len() + beliefs.iter().map(held).sum::<usize>() + usize::from(moment.taker().is_some());
        if (pool.copies.total(TileSet::ORDINARY) as usize) < needed {
            return Err(PositionError::coded(
                "too_many_shown",
                "more tiles are in sight than have been drawn by then",
            ));
        }
        // A riichi in furiten is legal, but is believed only where nothing else fits.
        for furiten in [false, true] {
            let recipes = beliefs
                .iter()
                .map(|belief| Recipe::new(view.table(), belief, &pool.copies, furiten))
                .collect();
            let sampler = Self { recipes, pool, places: places.clone(), proven_seed: 0 };
            let gives_a_deal = |&seed: &u64| sampler.attempt(moment, &mut Dice::new(seed)).is_some();
            if let Some(proven_seed) = (0..(TRIES * TRIES) as u64).find(gives_a_deal) {
                return Ok(Self { proven_seed, ..sampler });
            }
        }
        Err(PositionError::new("the unseen tiles make no ready hand for a player in riichi"))
    }

    pub(super) fn round(&self, moment: &Moment, dice: &mut Dice) -> (Round, Deal) {
        let found = (0..TRIES).find_map(|_| self.attempt(moment, dice));
        found
            .or_else(|| self.attempt(moment, &mut Dice::new(self.proven_seed)))
            .expect("those dice gave a deal")
    }

    fn attempt(&self, moment: &Moment, dice: &mut Dice) -> Option<(Round, Deal)> {
        let (mut pool, mut hands) = (self.pool, [Hand::EMPTY; 3]);
        // A riichi has the first pick, since it must be ready.
        for riichi in [true, false] {
            for (hand, recipe) in
                hands.iter_mut().zip(&self.recipes).filter(|(_, recipe)| recipe.riichi == riichi)
            {
                let believed = recipe.distance(dice);
                let distance = |tries| if riichi || tries < TRIES / 2 { believed } else { 4 };
                *hand = (0..TRIES).find_map(|tries| recipe.hand(distance(tries), &mut pool, dice))?;
            }
        }
        let mut rest = ArrayVec::<Piece, { Wall::TILES }>::new();
        for tile in (0..Tile::ORDINARY as u8).map(Tile) {
            let red = pool.reds.contains(tile);
            rest.extend((0..pool.copies[tile]).map(|copy| Piece { tile, red: red && copy == 0 }));
        }
        let mut any = || rest.swap_remove(dice.below(rest.len()));
        let (table, taken) = (moment.view().table(), moment.taker().map(|_| any()));
        let indicators = table
            .indicators()
            .iter()
            .enumerate()
            .map(|(number, &piece)| (table.seats().place_of_indicator(number), piece));
        let placed = self.places.iter().map(|&place| (place, any())).chain(indicators);
        let wall = Wall::sorted(table.seats(), table.rules().red_fives()).placing(placed);
        Some((Round::resumed(moment, &hands, taken, wall)?, Deal { hands, taken }))
    }
}
