//! A hand's ways to a yaku.

use super::holding::Holding;
use super::moves::Move;
use super::ranks::{DRAGONS, HONOURS, SIMPLES};
use super::scene::Scene;
use super::shape::stance;
use crate::lookup::IndexedHand;
use crate::neural::{Inputs, flag};
use crate::scoring::Rule;
use crate::tile_set::TileSet;

/// A yaku that is this many tiles out of the way is as good as none.
const FAR: usize = 4;

pub(super) fn describe(inputs: &mut Inputs, scene: &Scene<'_>, play: &Move) {
    let Move { holding, evaluation, .. } = play;
    let (stance, kinds, pairs) = (stance(scene, holding), holding.kinds(), holding.copies.at_least(2));
    let root = |tiles: TileSet| scene.copies(tiles).sqrt();
    // Each route says how far out of the way it is, and two numbers more if it is near.
    let mut route = |further: usize, more: [f32; 2]| {
        inputs.block((if further < FAR { stance } else { 3 }, 3), FAR + 2, |inputs| {
            inputs.one([(further, FAR)]);
            inputs.numbers(more.map(|number| number / (1 + further) as f32));
        });
    };
    let within = |part: &IndexedHand, allowed: TileSet| {
        let kept = part.evaluate(holding.sets());
        let further = usize::from(kept.distance.0.saturating_sub(evaluation.distance.0));
        (if (holding.melded - allowed).is_empty() { further } else { FAR }, kept.useful & allowed)
    };

    let open_tanyao = scene.table.rules().scoring().has(Rule::OpenTanyao);
    let (further, useful) = within(&holding.simples, SIMPLES);
    let orphans = holding.hand.concealed().total(TileSet::ORPHANS) as f32;
    route(if holding.open && !open_tanyao { FAR } else { further }, [root(useful) / 4.0, orphans / 2.0]);
    let (further, useful) = within(&holding.flush, holding.suit | HONOURS);
    route(further, [root(useful) / 4.0, flag(((pairs | holding.melded) & HONOURS).is_empty())]);

    let in_triplets = (pairs | holding.melded_triplets).len().min(5) + holding.triplets().len();
    let further = (9 - in_triplets).saturating_sub(evaluation.distance.0.into());
    let pongs = pairs - holding.triplets();
    route(
        if holding.melded_runs.is_empty() { further } else { FAR },
        [root(pongs) / 2.0, root(pongs - SIMPLES) / 2.0],
    );

    let straights = (0..3).map(|suit| TileSet(0o111 << (9 * suit)));
    let colours = (0..7).map(|rank| TileSet(0o001_001_001 << rank));
    for lacking in [least_lacking(holding, straights), least_lacking(holding, colours)] {
        let further = if (lacking - scene.live).is_empty() { lacking.len() } else { FAR };
        route(further, [(lacking & evaluation.useful).len() as f32, root(lacking) / 2.0]);
    }

    // The tiles that no set with a terminal or an honour could use.
    const ONES: u64 = 0o001_001_001;
    let ends_held = |first: u32| {
        (kinds.0 >> first & ONES) + (kinds.0 >> (first + 1) & ONES) + (kinds.0 >> (first + 2) & ONES)
    };
    let in_runs = |first: u32| ((ends_held(first) >> 1 & ONES) * 7) << first;
    let usable = TileSet(in_runs(0) | in_runs(6)) & kinds;
    let counts = holding.hand.concealed();
    let inner = counts.total(SIMPLES) as usize - (usable & SIMPLES).len();
    let melds_fit =
        (holding.melded_triplets & SIMPLES).is_empty() && holding.melded_runs.0 & 0o076_076_076 == 0;
    route(
        if melds_fit { inner } else { FAR },
        [counts.total(HONOURS) as f32 / 4.0, usable.len() as f32 / 6.0],
    );

    // Closed yaku: two like runs, and the two-sided waits and plain pair of pinfu.
    let (once, twice) = (kinds.0 & !HONOURS.0, pairs.0 & !HONOURS.0);
    let runs = once & once >> 1 & once >> 2 & 0o177_177_177;
    let nearly_twice = runs & (twice & twice >> 1 | twice & twice >> 2 | twice >> 1 & twice >> 2);
    let dragons = counts.total(DRAGONS) as usize + 3 * (holding.melded_triplets & DRAGONS).len();
    inputs.numbers(
        [flag(nearly_twice != 0), flag(twice & twice >> 1 & twice >> 2 & runs != 0)]
            .map(|it| it * flag(!holding.open)),
    );
    inputs.each(4, (dragons >= 6).then(|| dragons.min(9) - 6));
}

/// Of several sets of three runs, given by their first tiles, the kinds that are lacking for the nearest.
fn least_lacking(holding: &Holding, firsts: impl Iterator<Item = TileSet>) -> TileSet {
    let lacking = |firsts: TileSet| {
        let wanted = firsts - holding.melded_runs;
        let has_room = wanted.len() <= holding.sets();
        if has_room { TileSet(wanted.0 * 7) - holding.kinds() } else { TileSet::ORDINARY }
    };
    firsts.map(lacking).min_by_key(|lacking| lacking.len()).unwrap_or(TileSet::ORDINARY)
}
