//! Why one move wins more often.

use super::{Fact, Pair, routes, win_chances, worths};
use crate::analysis::{Mark, Safety};
use crate::riichi::Action;
use crate::riichi::review::line::Line;
use crate::{Hand, Suit, Tile, TileCounts, TileSet};

/// A draw is an upgrade if it adds this many useful tiles.
const UPGRADE: u32 = 4;
/// Two counts of upgrades, or two means, differ if the larger is this many times the other.
const MORE: f64 = 1.05;

pub(super) fn fact(pair @ [a, b]: Pair<'_>) -> Option<Fact> {
    let (shanten, tiles) = (pair.map(Line::shanten), pair.map(|line| line.unseen));
    let is_level = shanten[0] == shanten[1];
    let finders: [&dyn Fn() -> Option<Fact>; 11] = [
        &|| spoilt_wait(pair),
        &|| (shanten[0] < shanten[1]).then_some(Fact::Shanten { shanten }),
        &|| (b.is_open() && shanten[1] > 0).then(|| routes::to_any_yaku(pair))?,
        &|| {
            (is_level && tiles[0] > tiles[1]).then(|| match shanten[0] {
                0 => Fact::Wait { waits: [a.useful, b.useful], tiles },
                _ => Fact::Ukeire { tiles, gained: a.live_useful() - b.useful },
            })
        },
        &|| (shanten == [0, 0]).then(|| better_ready_hand(pair))?,
        &|| (shanten[0] > shanten[1] && tiles[0] > tiles[1]).then_some(Fact::StepBack { shanten, tiles }),
        &|| match a.action {
            Action::Kita => Some(Fact::Kita),
            _ => a.is_kong().then(|| Fact::Kong { dora: a.view.table().rules().kong_dora }),
        },
        &|| routes::value_honour(pair),
        &|| {
            let tiles = (is_level && shanten[0] > 0).then(|| pair.map(next_ukeire))?;
            (tiles[0] > MORE * tiles[1]).then_some(Fact::NextUkeire { tiles })
        },
        &|| {
            let tiles = is_level.then(|| pair.map(upgrades))?;
            (f64::from(tiles[0]) > MORE * f64::from(tiles[1])).then_some(Fact::Upgrades { tiles })
        },
        &|| {
            let tiles = b.thrown_useful() - a.useful - TileSet::of_suit(Suit::Honours);
            (matches!(shanten[1], 1 | 2) && !tiles.is_empty()).then_some(Fact::FuritenAhead { tiles })
        },
    ];
    finders.iter().find_map(|find| find())
}

fn without_yaku(line: &Line<'_>) -> TileSet {
    line.live_useful().iter().filter(|&wait| line.later_win(wait, false).is_none()).collect()
}

/// Furiten or the lack of a yaku, which the first move does not share.
pub(super) fn spoilt_wait([a, b]: Pair<'_>) -> Option<Fact> {
    let (is_ready, lacking) = (a.shanten() == 0, (b.shanten() == 0).then(|| without_yaku(b))?);
    let is_furiten = is_ready && !a.thrown_useful().is_empty();
    if !b.thrown_useful().is_empty() && !is_furiten {
        return Some(Fact::Furiten { tiles: b.thrown_useful() });
    }
    let shares_it = is_furiten || is_ready && !without_yaku(a).is_empty();
    (!lacking.is_empty() && !shares_it).then_some(Fact::NoYaku { tiles: lacking })
}

fn better_ready_hand(pair @ [a, b]: Pair<'_>) -> Option<Fact> {
    let win = win_chances(pair);
    if b.action == Action::Riichi && !a.in_riichi() && without_yaku(a).is_empty() && win[0] > win[1] + 0.001 {
        return Some(Fact::Silent { worth: worths(pair)[0], win });
    }
    let easy = |line: &Line<'_>| -> TileSet {
        let last = line.discard.map_or(TileSet::EMPTY, |piece| piece.tile.into());
        let (river, unseen) = (line.view.table().discarded(line.view.seat()) | last, line.view.unseen());
        let is_suji = |&tile: &Tile| Safety::new(tile, river, &unseen).mark == Mark::Suji;
        line.live_useful() & TileSet::ORPHANS | line.live_useful().iter().filter(is_suji).collect()
    };
    let tiles = easy(a);
    (!tiles.is_empty() && easy(b).is_empty()).then_some(Fact::EasierWait { tiles })
}

/// The most useful tiles that a discard can leave after a draw, among those that keep the hand nearest.
fn width_after(mut hand: Hand, draw: Tile, mut unseen: TileCounts) -> u32 {
    hand.put(draw.into());
    unseen.remove(draw);
    let widths = hand.spare().iter().map(|discard| unseen.total(hand.evaluation_without(discard).useful));
    widths.max().unwrap_or(0)
}

/// To a tenth.
fn next_ukeire(line: &Line<'_>) -> f64 {
    let unseen = line.view.unseen();
    let after = |draw: Tile| u32::from(unseen[draw]) * width_after(line.hand, draw, unseen);
    let sum: u32 = line.live_useful().iter().map(after).sum();
    (10.0 * f64::from(sum) / f64::from(line.unseen.max(1))).round() / 10.0
}

fn upgrades(line: &Line<'_>) -> u32 {
    let unseen = line.view.unseen();
    let widens =
        |&draw: &Tile| !line.in_riichi() && width_after(line.hand, draw, unseen) >= line.unseen + UPGRADE;
    unseen.total(((unseen.kinds() & TileSet::ORDINARY) - line.useful).iter().filter(widens).collect())
}
