//! Why one move is safer, now or later.

use super::{Cover, Fact, Pair, Sign};
use crate::analysis::Safety;
use crate::meld::Set;
use crate::riichi::policy::Belief;
use crate::riichi::review::choice::rounded;
use crate::riichi::review::language::percent;
use crate::riichi::review::line::Line;
use crate::riichi::{Action, Seat, Table};
use crate::{Piece, Tile, TileSet};

const DRAGONS: TileSet = TileSet(0b111 << Tile::WHITE.0);
const WINDS: TileSet = TileSet(0b1111 << Tile::EAST.0);
/// A player is a threat from this chance of being ready.
const THREAT: f32 = 0.3;
/// A discard is still cheap below this risk.
const CHEAP: f32 = 0.02;

fn triplets(table: &Table, seat: Seat) -> TileSet {
    let triplet = |set| if let Set::Triplet(tile) = set { Some(tile) } else { None };
    table.melds(seat).iter().filter_map(|laid| triplet(laid.meld.set())).collect()
}

fn sign(table: &Table, belief: &Belief) -> Sign {
    let (melds, triplets) = (table.melds(belief.seat), triplets(table, belief.seat));
    let kongs = melds.iter().filter(|laid| laid.meld.is_kong()).count();
    let calls = melds.iter().filter(|laid| laid.called.is_some()).count();
    match () {
        _ if (DRAGONS - triplets).is_empty() || (WINDS - triplets).is_empty() || kongs == 4 => Sign::Yakuman,
        _ if table.in_riichi(belief.seat) => Sign::Riichi,
        _ => Sign::Play { calls, ready: rounded(belief.distances[0]) },
    }
}

/// Their own discards, and all that have passed their riichi.
fn genbutsu(table: &Table, seat: Seat) -> TileSet {
    let is_declared = table.river(seat).any(|discard| discard.riichi);
    let passed = table.gone_by(seat, table.offered().is_some(), |discard| discard.riichi);
    table.discarded(seat) | passed.filter(|_| is_declared).collect()
}

pub(super) fn now(pair @ [a, b]: Pair<'_>, beliefs: &[Belief]) -> Option<Fact> {
    let (table, risk) = (a.view.table(), pair.map(|line| rounded(line.risk)));
    if risk[0] >= risk[1] || percent(risk[0]) == percent(risk[1]) || a.draws_again() || b.given().is_none() {
        return None;
    }
    let saved = |belief: &&Belief| {
        let wins = |line: &Line<'_>| line.given().map_or(0.0, |piece| belief.wins[piece.tile.index()]);
        let size = if sign(table, belief) == Sign::Yakuman { 5.0 } else { 1.0 };
        size * belief.distances[0] * (wins(b) - wins(a))
    };
    let belief = beliefs.iter().max_by(|a, b| saved(a).total_cmp(&saved(b)))?;
    let cover = |tile: Piece| {
        let Safety { mark, unseen, .. } =
            Safety::new(tile.tile, genbutsu(table, belief.seat), &a.view.unseen());
        Cover { tile, mark, passed: belief.safe.contains(tile.tile), unseen }
    };
    Some(Fact::Safer {
        against: table.start().wind_of(belief.seat),
        threat: sign(table, belief),
        covers: pair.map(|line| line.given().map(cover)),
        risk,
    })
}

pub(super) fn liability([_, b]: Pair<'_>) -> Option<Fact> {
    let (table, tile) = (b.view.table(), b.discard?);
    let lacks_it =
        |&seat: &Seat| [DRAGONS, WINDS].iter().any(|&all| all - triplets(table, seat) == tile.tile.into());
    let seat = b.view.seat().others().into_iter().find(lacks_it)?;
    Some(Fact::Liability { against: table.start().wind_of(seat), tile })
}

pub(super) fn later(pair @ [a, b]: Pair<'_>, beliefs: &[Belief]) -> Option<Fact> {
    let (table, unseen) = (a.view.table(), a.view.unseen());
    let threat = beliefs.iter().max_by(|a, b| a.distances[0].total_cmp(&b.distances[0]))?;
    let against = table.start().wind_of(threat.seat);
    let in_riichi = table.in_riichi(threat.seat).then_some(against);
    if b.action == Action::Riichi && !a.in_riichi() {
        return Some(Fact::CannotFold { against: in_riichi });
    } else if b.is_kong() && !a.is_kong() && table.rules().kong_dora {
        return Some(Fact::KongDora { against: in_riichi });
    } else if a.in_riichi() {
        return None;
    }
    let (is_threatened, sizes) = (threat.distances[0] >= THREAT, pair.map(|line| line.hand.size()));
    let tiles = pair.map(|line| line.hand.concealed().total(genbutsu(table, threat.seat)));
    if is_threatened && tiles[0] > tiles[1] {
        return Some(Fact::SafeTiles { against, tiles });
    } else if sizes[0] > sizes[1] {
        return Some(Fact::MoreTiles { tiles: sizes });
    }
    let (own, other) = (a.discard?, b.given()?);
    let (copies, left) = (a.hand.concealed()[own.tile], b.hand.concealed()[other.tile]);
    let depth =
        |piece: Piece| piece.tile.rank().filter(|_| piece.tile < Tile::EAST).map(|rank| rank.min(10 - rank));
    if is_threatened && copies > left && a.risk > 0.0 {
        Some(Fact::SafeAgain { tile: own, copies })
    } else if depth(other).is_none()
        && unseen[other.tile] <= 2
        && (depth(own).is_some() || unseen[own.tile] > unseen[other.tile])
    {
        Some(Fact::SafeLater { tile: other, unseen: unseen[other.tile] })
    } else {
        (depth(own) > depth(other) && a.risk < CHEAP && !is_threatened)
            .then_some(Fact::DangerFirst { tile: own, risk: rounded(a.risk) })
    }
}

pub(super) fn feeds([a, b]: Pair<'_>) -> Option<Fact> {
    let (table, unseen) = (a.view.table(), a.view.unseen());
    let is_wanted = |piece: &Piece| {
        let is_valued = |seat: &Seat| table.value_honours(*seat).contains(piece.tile);
        let is_dora = table.dora_of(piece.tile.into()) > 0;
        unseen[piece.tile] >= 2 && (is_dora || table.seats().others(a.view.seat()).iter().any(is_valued))
    };
    let tile = b.discard.filter(is_wanted).filter(|_| !a.discard.as_ref().is_some_and(is_wanted))?;
    Some(Fact::Feeds { tile })
}
