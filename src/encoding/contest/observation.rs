//! What the learner is shown. It is made from a `View` alone, so it cannot hold a hidden tile.

use super::action::{self, ACTIONS, PASS};
use crate::contest::game::{Action, Decision, View};
use crate::encoding::{Field, ILLEGAL, distances_after, flags};
use crate::tile::Tile;

const ORDINARY: usize = Tile::ORDINARY;
const KINDS: usize = Tile::KINDS;

/// The fields, in the order in which [`write()`] takes them.
pub const FIELDS: [Field; 14] = [
    ("hand", &[KINDS], 0, 4),
    ("melds", &[4, ORDINARY], 0, 4),
    ("discards", &[4, KINDS], 0, 4),
    ("unseen", &[KINDS], 0, 4),
    ("offer", &[ORDINARY], 0, 1),
    ("offer_from", &[4], 0, 1),
    ("passed", &[4], 0, 1),
    ("seats", &[4], 0, 3),
    ("tiles_left", &[1], 0, 96),
    ("distance", &[1], 0, 14),
    ("useful", &[ORDINARY], 0, 1),
    ("spare", &[KINDS], 0, 1),
    ("distance_after", &[ACTIONS], 0, ILLEGAL),
    ("action_mask", &[ACTIONS], 0, 1),
];

/// One game's part of a field.
#[inline(always)]
fn part<const WIDTH: usize>(field: &mut [i8], game: usize) -> &mut [i8; WIDTH] {
    &mut field.as_chunks_mut().0[game]
}

/// Fills one game's part of each field. Returns a bit for each legal action.
pub fn write(view: &View<'_>, decision: Option<Decision>, fields: &mut [&mut [i8]], game: usize) -> u64 {
    let [
        hand,
        melds,
        discards,
        unseen,
        offered,
        offer_from,
        passed,
        seats,
        tiles_left,
        distance,
        useful,
        spare,
        distance_after,
        action_mask,
    ] = fields.first_chunk_mut().expect("there is an array for each field");
    let evaluation = view.hand().evaluate();
    *part(hand, game) = view.hand().concealed().as_array().map(u8::cast_signed);
    *part(unseen, game) = view.unseen().as_array().map(u8::cast_signed);
    tiles_left[game] = view.tiles_left() as i8;

    let [next, opposite, previous] = view.seat().others(view.direction());
    for (row, seat) in (4 * game..).zip([view.seat(), next, opposite, previous]) {
        let (melds, discards) = (part::<ORDINARY>(melds, row), part::<KINDS>(discards, row));
        (*melds, *discards) = ([0; ORDINARY], [0; KINDS]);
        for meld in view.melds(seat) {
            meld.set().tiles().iter().for_each(|tile| melds[tile.index()] += 1);
        }
        view.discards(seat).iter().for_each(|tile| discards[tile.index()] += 1);
        (passed[row], seats[row]) = (view.is_passed(seat).into(), seat.index() as i8);
        offer_from[row] =
            matches!(decision, Some(Decision::Claim { offer, .. }) if offer.discarder() == seat).into();
    }

    let now = evaluation.distance.get().cast_signed();
    distance[game] = now;
    *part(useful, game) = flags::<ORDINARY>(evaluation.useful.bits().into());
    *part(spare, game) = flags::<KINDS>(evaluation.spare.bits().into());

    // A `PASS` is always spare, and declining changes nothing.
    let (legal, free) = (action::legal(decision, view), evaluation.spare.bits() | u64::MAX << PASS);
    let (mask, distance_after) = (part(action_mask, game), part::<ACTIONS>(distance_after, game));
    *mask = flags(legal.into());
    *distance_after = distances_after(now, mask, free.into());
    *part(offered, game) = [0; ORDINARY];
    if let Some(Decision::Claim { offer, .. }) = decision {
        offered[game * ORDINARY + offer.tile().index()] = 1;
        for claim in offer.claims() {
            let mut hand = *view.hand();
            hand.claim(offer.tile(), claim).expect("an offered claim is legal");
            distance_after[action::encode(Action::Claim(claim), view)] = hand.distance().get().cast_signed();
        }
    }
    legal
}
