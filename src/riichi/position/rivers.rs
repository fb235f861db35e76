//! Described rivers and melds: their spelling, and the order in which the discards fell.

use super::error::PositionError;
use crate::meld::{Meld, MeldKind};
use crate::notation::{ParseError, parse_pieces};
use crate::riichi::game::{Discard, LaidMeld, Seat, Seats, Start};
use crate::tile::Piece;
use crate::tile_set::TileSet;

// After a tile: it declared riichi, it was thrown as it was drawn, and it was called.
const RIICHI: char = '*';
const DRAWN: char = '_';
const CALLED: char = '^';
/// From this discard on, an unmarked river's terminals and honours count as thrown as they were drawn.
const SETTLED: usize = 6;

pub(super) fn pieces(text: &str) -> Result<Vec<Piece>, ParseError> {
    let mut pieces = Vec::new();
    let keep = |piece, _| {
        pieces.push(piece);
        Ok(())
    };
    if !text.trim().is_empty() {
        parse_pieces::<ParseError>(text, None, keep)?;
    }
    Ok(pieces)
}

/// As `19m5z_3p*4s`.
pub(super) fn read_river(text: &str, seat: Seat) -> Result<Vec<Discard>, String> {
    let mut river: Vec<Discard> = Vec::new();
    for part in text.split_inclusive([RIICHI, DRAWN, CALLED]) {
        let tiles = part.trim_end_matches([RIICHI, DRAWN, CALLED]);
        let plain = |piece| Discard { seat, piece, drawn: false, riichi: false, called: false };
        river.extend(
            pieces(tiles.trim_start_matches([',', ' ']))
                .map_err(|error| error.to_string())?
                .into_iter()
                .map(plain),
        );
        match (part[tiles.len()..].chars().next(), river.last_mut()) {
            (None, _) => {}
            (Some(mark), None) => return Err(format!("{mark} must follow a tile")),
            (Some(RIICHI), Some(last)) => last.riichi = true,
            (Some(DRAWN), Some(last)) => last.drawn = true,
            (Some(_), Some(last)) => last.called = true,
        }
    }
    if river.iter().filter(|discard| discard.riichi).count() > 1 {
        return Err(format!("only one tile can have {RIICHI}"));
    }
    Ok(river)
}

/// Marks as drawn all that follows a riichi. Where no river has such a mark, most late terminals and honours get it
/// too. The last discard does not, since that would make the tiles that went by before it look safe.
pub(super) fn mark_drawn(rivers: &mut [Vec<Discard>; 4]) {
    let is_unmarked = !rivers.iter().flatten().any(|discard| discard.drawn);
    for river in rivers {
        let (declared, length) = (river.iter().position(|discard| discard.riichi), river.len());
        for (place, discard) in river.iter_mut().enumerate() {
            let is_usual =
                (SETTLED..length - 1).contains(&place) && TileSet::ORPHANS.contains(discard.piece.tile);
            discard.drawn |= declared.is_some_and(|declared| place > declared) || is_unmarked && is_usual;
        }
    }
}

/// As `[555z] [123m] (1111p)`, where a concealed kong has the round brackets. One called meld needs none.
pub(super) fn read_melds(text: &str) -> Result<Vec<Meld>, String> {
    let meld = |group: &str| {
        let pieces = pieces(group.trim_matches(['[', ']', '(', ')'])).map_err(|error| error.to_string())?;
        let meld = if group.starts_with('(') { Meld::concealed_kong(&pieces) } else { Meld::called(&pieces) };
        meld.ok_or_else(|| format!("{group:.30?} is no meld; expected some such as [123m] [555z] (1111p)"))
    };
    let groups = text.split_inclusive([']', ')']).map(|group| group.trim_matches([',', ' ']));
    let melds: Vec<Meld> = groups.filter(|group| !group.is_empty()).map(meld).collect::<Result<_, _>>()?;
    if melds.len() > 4 { Err("a hand has at most four".into()) } else { Ok(melds) }
}

/// A meld whose discarder is not known. It is never the seat that asks, unless a chow must be.
pub(super) fn laid(meld: Meld, owner: Seat, asker: Seat, seats: Seats) -> LaidMeld {
    let from = match meld.kind() {
        MeldKind::ConcealedKong => None,
        MeldKind::Chow => Some(owner.after(3)),
        _ => seats.others(owner).into_iter().find(|&seat| seat != asker),
    };
    LaidMeld { meld, called: from.zip(meld.pieces().next()), added: None }
}

/// The order of whole rivers in which each called tile is marked: a call says who discards next. The melds learn
/// their discarders. Then comes the seat whose turn is next.
pub(super) fn in_order_of_calls(
    rivers: &[Vec<Discard>; 4],
    melds: &mut [Vec<LaidMeld>; 4],
    start: &Start,
) -> Result<(Vec<Discard>, Seat), PositionError> {
    let refusal = || {
        let reason = "each river must be whole, and each called tile be marked and lie in a meld, in order";
        PositionError::new(format_args!("with a {CALLED}, {reason}"))
    };
    let (mut turn, mut all, mut left) =
        (start.dealer(), Vec::new(), rivers.each_ref().map(|river| river.iter()));
    let mut uncalled =
        melds.each_mut().map(|melds| melds.iter_mut().filter(|laid| laid.called.is_some()).peekable());
    while let Some(&discard) = left[turn.index()].next() {
        all.push(discard);
        let takes = |seat: &Seat| {
            let Some(LaidMeld { meld, .. }) = uncalled[seat.index()].peek() else { return false };
            meld.pieces().any(|piece| piece == discard.piece)
                && (meld.kind() != MeldKind::Chow || *seat == turn.next())
        };
        // A pong comes before the next player's chow.
        let caller = discard
            .called
            .then(|| turn.others().into_iter().rev().find(takes).ok_or_else(refusal))
            .transpose()?;
        if let Some(laid) = caller.and_then(|caller| uncalled[caller.index()].next()) {
            laid.called = Some((turn, discard.piece));
        }
        turn = caller.unwrap_or(start.seats().next(turn));
    }
    let is_whole =
        left.iter().all(|river| river.len() == 0) && uncalled.iter_mut().all(|melds| melds.peek().is_none());
    if is_whole { Ok((all, turn)) } else { Err(refusal()) }
}

/// The order of rivers that end together, with a discard each in turn, of which `last` made the latest.
pub(super) fn lined_up_at_the_end(rivers: &[Vec<Discard>; 4], last: Seat) -> Vec<Discard> {
    let age = |seat: Seat, place: usize| 4 * (rivers[seat.index()].len() - place) + last.turns_after(seat);
    let mut all: Vec<(usize, Discard)> = rivers
        .iter()
        .flat_map(|river| river.iter().enumerate())
        .map(|(place, &it)| (age(it.seat, place), it))
        .collect();
    all.sort_by_key(|&(age, _)| std::cmp::Reverse(age));
    all.into_iter().map(|(_, discard)| discard).collect()
}
