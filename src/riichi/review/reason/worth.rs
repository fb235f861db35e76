//! Why one move's wins are worth more.

use super::{Fact, Pair, place, routes, worths};
use crate::riichi::Action;
use crate::riichi::review::line::Line;
use crate::scoring::Yaku;
use crate::{Piece, Tile};

pub(super) fn fact(pair @ [a, b]: Pair<'_>) -> Option<Fact> {
    let (worth, dora) = (worths(pair), pair.map(Line::dora));
    let (is_dearer, both_ready) = (worth[0] > worth[1] && worth[1] > 0, pair.map(Line::shanten) == [0, 0]);
    let finders: [&dyn Fn() -> Option<Fact>; 10] = [
        &|| (a.action == Action::Kita).then_some(Fact::Kita),
        &|| both_ready.then(|| place::reach(pair))?,
        &|| (a.action == Action::Riichi && !b.in_riichi() && is_dearer).then_some(Fact::Riichi { worth }),
        &|| (dora[0] > dora[1]).then_some(Fact::Dora { dora }),
        &|| (!a.is_open() && b.is_open() && is_dearer).then_some(Fact::Closed { worth }),
        &|| a.is_kong().then(|| Fact::Kong { dora: a.view.table().rules().kong_dora }),
        &|| (both_ready && is_dearer).then(|| wins_with(pair, worth))?,
        &|| (!both_ready).then(|| routes::nearer_yaku(pair))?,
        &|| routes::value_honour(pair),
        &|| near_dora(pair).filter(|_| !both_ready),
    ];
    finders.iter().find_map(|find| find())
}

/// The yaku that its waits give more often, by the largest share.
fn wins_with(pair @ [a, b]: Pair<'_>, worth: [i32; 2]) -> Option<Fact> {
    let gives = |line: &Line<'_>, wait: Tile, yaku: Yaku| match yaku {
        Yaku::Dora => line.view.table().dora_of(wait.into()) > 0,
        _ => [false, true].into_iter().any(|own| line.later_win(wait, own).is_some_and(|win| win.has(yaku))),
    };
    let wins = a.live_useful().iter().flat_map(|wait| [false, true].map(|own| a.later_win(wait, own)));
    let own =
        wins.flatten().flat_map(|score| score.yaku()).map(|(yaku, _)| yaku).filter(|&yaku| yaku < Yaku::Dora);
    let lead = |yaku: Yaku| {
        let waits =
            |line: &Line<'_>| line.live_useful().iter().filter(|&wait| gives(line, wait, yaku)).collect();
        let tiles = pair.map(|line| a.view.unseen().total(waits(line)));
        ((tiles[0] * b.unseen).saturating_sub(tiles[1] * a.unseen), yaku, tiles)
    };
    let (lead, yaku, tiles) = own.chain([Yaku::Dora]).map(lead).max()?;
    (lead > 0).then_some(Fact::WinsWith { yaku, tiles, worth })
}

fn near_dora([a, b]: Pair<'_>) -> Option<Fact> {
    let dora_beside = |piece: Piece| {
        let is_near = |dora: &Tile| {
            *dora < Tile::EAST && dora.suit() == piece.tile.suit() && dora.0.abs_diff(piece.tile.0) <= 2
        };
        a.view.table().indicators().iter().map(|it| a.view.table().seats().indicated(it.tile)).find(is_near)
    };
    let tile = b.discard.filter(|_| a.discard.and_then(dora_beside).is_none())?;
    let dora = dora_beside(tile).filter(|&dora| dora != tile.tile)?;
    Some(Fact::NearDora { tile, dora })
}
