//! The odds of each way to wait, made to agree with what is believed of each tile.

use super::odds::Odds;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The tiles of a ready hand that are in no finished set.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wait {
    /// Two tiles of a run. The hand has a pair besides.
    Run([Tile; 2]),
    Pairs([Tile; 2]),
    Single(Tile),
}

/// The shares of two-sided, one-sided, two-pair and single waits, before the beliefs correct them. They are chosen.
const SHARES: [f32; 4] = [0.55, 0.2, 0.15, 0.1];
const FITTING_STEPS: usize = 12;

struct Candidate {
    wait: Wait,
    tiles: TileSet,
    weight: f32,
}

/// `held` and `paired` give how readily the hand would hold one copy of each kind, and two. `wins` is the chance
/// that it waits on each, and no wait is on a `safe` kind.
pub(super) fn odds(
    held: &[f32],
    paired: &[f32],
    wins: &[f32],
    safe: TileSet,
    has_room_for_a_pair: bool,
) -> Odds<Wait> {
    let mut sorts: [Vec<Candidate>; 4] = Default::default();
    let mut add = |sort: usize, wait, tiles: TileSet, weight: f32| {
        if weight > 0.0 && (tiles & safe).is_empty() && (has_room_for_a_pair || sort == 3) {
            sorts[sort].push(Candidate { wait, tiles, weight });
        }
    };
    for tile in TileSet::ORDINARY {
        let (index, above) = (tile.index(), |steps| Tile(tile.0 + steps));
        add(3, Wait::Single(tile), tile.into(), held[index]);
        for other in TileSet::ORDINARY.iter().filter(|&other| other > tile) {
            add(
                2,
                Wait::Pairs([tile, other]),
                [tile, other].into_iter().collect(),
                paired[index] * paired[other.index()],
            );
        }
        let Some(rank) = tile.rank().filter(|_| tile < Tile::EAST) else { continue };
        if rank <= 7 {
            add(1, Wait::Run([tile, above(2)]), above(1).into(), held[index] * held[index + 2]);
        }
        if rank <= 8 {
            let ends = [(rank > 1).then(|| Tile(tile.0 - 1)), (rank < 8).then(|| above(2))];
            let ends: TileSet = ends.into_iter().flatten().collect();
            add(2 - ends.len(), Wait::Run([tile, above(1)]), ends, held[index] * held[index + 1]);
        }
    }
    for (sort, share) in sorts.iter_mut().zip(SHARES) {
        let total: f32 = sort.iter().map(|candidate| candidate.weight).sum();
        sort.iter_mut().for_each(|candidate| candidate.weight *= share / total);
    }
    let mut all: Vec<Candidate> = sorts.into_iter().flatten().collect();
    (0..FITTING_STEPS).for_each(|_| fit(&mut all, wins));
    Odds::new(all.iter().map(|candidate| (candidate.wait, candidate.weight)))
}

/// One step of iterative scaling. A wait has at most two tiles, so each takes the root of its correction.
fn fit(all: &mut [Candidate], wins: &[f32]) {
    let (total, mut chances) =
        (all.iter().map(|candidate| candidate.weight).sum::<f32>(), [0.0; Tile::ORDINARY]);
    for candidate in all.iter_mut() {
        candidate.weight /= total;
        candidate.tiles.iter().for_each(|tile| chances[tile.index()] += candidate.weight);
    }
    let corrections: [f32; Tile::ORDINARY] =
        std::array::from_fn(|index| (wins[index].max(1e-4) / chances[index].max(1e-6)).sqrt());
    for candidate in all {
        candidate.weight *= candidate.tiles.iter().map(|tile| corrections[tile.index()]).product::<f32>();
    }
}
