//! How many of a hand's tiles must change for each yaku that players aim at.

use super::{Fact, Pair};
use crate::meld::Set;
use crate::riichi::review::line::Line;
use crate::scoring::{Rule, Yaku};
use crate::{Suit, Tile, TileSet};

const HONOURS: TileSet = TileSet::of_suit(Suit::Honours);

/// Each yaku, and from how many tiles away it is worth a word.
const ROUTES: [(Yaku, u8); 8] = [
    (Yaku::Kokushi, 4),
    (Yaku::Chinitsu, 2),
    (Yaku::Honitsu, 4),
    (Yaku::Sanshoku, 2),
    (Yaku::Ittsu, 2),
    (Yaku::Chiitoitsu, 3),
    (Yaku::Toitoi, 4),
    (Yaku::Tanyao, 3),
];

/// The tiles that do not fit the yaku, or those that it still lacks. None if the melds or the rules bar it.
fn away(line: &Line<'_>, yaku: Yaku) -> Option<u8> {
    let (held, sets) = (line.hand.concealed(), line.hand.melds().iter().map(|meld| meld.set()));
    let melded: TileSet = sets.clone().flat_map(Set::tiles).collect();
    let strays = |allowed: TileSet| {
        (melded - allowed).is_empty().then(|| held.total(TileSet::ORDINARY - allowed) as u8)
    };
    let suits = [Suit::Characters, Suit::Circles, Suit::Bamboo].map(TileSet::of_suit).into_iter();
    let lacking = |firsts: u64| {
        let wanted = TileSet(firsts).iter().filter(|&first| !sets.clone().any(|set| set == Set::Run(first)));
        let tiles: TileSet = wanted.clone().flat_map(|first| Set::Run(first).tiles()).collect();
        (wanted.count() + sets.len() <= 4).then(|| (tiles - held.kinds()).len() as u8)
    };
    let with = |copies: u8| held.kinds().iter().filter(|&tile| held[tile] >= copies).count();
    let bars_simples = line.is_open() && !line.view.table().rules().scoring().has(Rule::OpenTanyao);
    match yaku {
        Yaku::Tanyao => strays(TileSet::ORDINARY - TileSet::ORPHANS).filter(|_| !bars_simples),
        Yaku::Honitsu => suits.filter_map(|suit| strays(suit | HONOURS)).min(),
        Yaku::Chinitsu => suits.filter_map(strays).min(),
        Yaku::Sanshoku if line.view.table().seats().is_three() => None,
        Yaku::Sanshoku => (0..7).filter_map(|rank| lacking(0o001_001_001 << rank)).min(),
        Yaku::Ittsu => (0..3).filter_map(|suit| lacking(0o111 << (9 * suit))).min(),
        Yaku::Chiitoitsu => melded.is_empty().then(|| 7 - with(2) as u8),
        Yaku::Kokushi => melded.is_empty().then(|| (TileSet::ORPHANS - held.kinds()).len() as u8),
        _ => sets
            .clone()
            .all(|set| matches!(set, Set::Triplet(_)))
            .then(|| (9 - (with(2) + sets.len()).min(5) - (with(3) + sets.len()).min(4)) as u8),
    }
}

/// The yaku that the first move is nearest to, of those to which it is nearer than the other.
pub(super) fn nearer_yaku([a, b]: Pair<'_>) -> Option<Fact> {
    let nearer = |&(yaku, most): &(Yaku, u8)| {
        let away = [away(a, yaku)?, away(b, yaku)?];
        (away[0] <= most && away[0] < away[1]).then_some((i32::from(away[0]) - i32::from(most), yaku, away))
    };
    let (_, yaku, away) = ROUTES.iter().filter_map(nearer).min_by_key(|&(room, ..)| room)?;
    Some(Fact::NearerYaku { yaku, away })
}

pub(super) fn value_honour(pair @ [a, b]: Pair<'_>) -> Option<Fact> {
    let (table, unseen) = (a.view.table(), a.view.unseen());
    let kept = |tile: Tile| {
        let copies = pair.map(|line| line.hand.all_tiles()[tile]);
        let can_come = copies[0] + unseen[tile] >= 3;
        (copies[0] > copies[1] && copies[1] < 3 && can_come).then_some((copies, tile))
    };
    let valued = table.value_honours(a.view.seat());
    let (copies, tile) = valued.iter().filter_map(kept).max()?;
    // A lone one is no reason against another lone one.
    let is_traded = a
        .discard
        .is_some_and(|piece| valued.contains(piece.tile) && b.hand.all_tiles()[piece.tile] >= copies[0]);
    (!is_traded).then_some(Fact::ValueHonour { tile, copies })
}

/// Where the second move leaves an open hand, which needs a yaku to win at all.
pub(super) fn to_any_yaku(pair @ [a, b]: Pair<'_>) -> Option<Fact> {
    let tiles = b.hand.all_tiles();
    let honours = b.view.table().value_honours(b.view.seat());
    let (least, yaku) = ROUTES.iter().filter_map(|&(yaku, _)| Some((away(b, yaku)?, yaku))).min()?;
    match () {
        _ if least == 0 || honours.iter().any(|tile| tiles[tile] >= 3) => None,
        _ if a.is_open() => value_honour(pair).or_else(|| nearer_yaku(pair)),
        _ if honours.iter().any(|tile| tiles[tile] == 2) => None,
        _ => Some(Fact::NoYakuYet { yaku, away: least }),
    }
}
