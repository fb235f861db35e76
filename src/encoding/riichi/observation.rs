//! What a seat is shown. It is made from a [`View`] and the seat's choices alone, so it cannot hold a hidden tile.

use super::action::{self, ACTIONS, HELD_COPY, PASS, PIECES, RIICHI, number_of, red_five};
use crate::distance::Evaluation;
use crate::encoding::{Field, ILLEGAL, distances_after, flags, width};
use crate::hand::Hand;
use crate::riichi::{Action, Choices, Standings, View};
use crate::scoring::indicated;
use crate::tile::Tile;

const TILES: usize = Tile::ORDINARY;

/// Four draws pass between two discards of one seat, and each of 16 calls saves at most three. So 70 draws
/// give a river at most 30 pieces.
const RIVER: usize = 32;

/// Declares the fields in their order, and `Cells`, which has each one's part of a row.
macro_rules! fields {
    ($($name:ident: $shape:expr, $least:literal, $most:expr;)*) => {
        /// The fields, in the order in which they lie in a row. An axis of 4 is the seats in turn order, from the viewer.
        pub const FIELDS: &[Field] = &[$((stringify!($name), &$shape, $least, $most)),*];

        /// The cells in a row.
        pub const WIDTH: usize = 0 $(+ width(("", &$shape, 0, 0)))*;

        struct Cells<'a> {
            $($name: &'a mut [i8; width(("", &$shape, 0, 0))],)*
        }

        impl<'a> Cells<'a> {
            #[inline(always)]
            fn of(row: &'a mut [i8; WIDTH]) -> Self {
                let _rest = row.as_mut_slice();
                $(let ($name, _rest) = _rest.split_first_chunk_mut().expect("the width is the sum of the fields'");)*
                Self { $($name),* }
            }
        }
    };
}

fields! {
    action_mask: [ACTIONS], 0, 1;
    distance_after: [ACTIONS], 0, ILLEGAL;
    hand: [TILES], 0, 4;
    red_fives: [3], 0, 1;
    drawn: [PIECES], 0, 1;
    offer: [PIECES], 0, 1;
    offer_from: [4], 0, 1;
    distance: [1], 0, 14;
    useful: [TILES], 0, 1;
    spare: [TILES], 0, 1;
    furiten: [1], 0, 1;
    unseen: [TILES], 0, 4;
    dora: [TILES], 0, 5;
    melds: [4, TILES], 0, 4;
    meld_kinds: [4, 4], 0, 4;
    meld_reds: [4, 3], 0, 1;
    discards: [4, TILES], 0, 4;
    riichi: [4], 0, 1;
    ippatsu: [4], 0, 1;
    seats: [4], 0, 3;
    winds: [4], 0, 3;
    places: [4], 1, 4;
    scores: [4], -128, 127;
    score_hundreds: [4], 0, 9;
    round: [1], 0, 15;
    round_wind: [1], 0, 3;
    honba: [1], 0, 127;
    sticks: [1], 0, 127;
    tiles_left: [1], 0, 70;
    rivers: [4, RIVER], 0, PIECES as i8;
    river_marks: [4, RIVER], 0, 7;
    river_order: [4, RIVER], 0, 86;
}

/// Fills a row that starts as zeros, and returns a bit for each legal action. A seat without `choices` can only pass.
pub fn write(view: &View<'_>, choices: Option<&Choices>, row: &mut [i8; WIDTH]) -> u128 {
    let (mut cells, hand) = (Cells::of(row), view.hand());
    let evaluation = hand.evaluate();
    cells.put_hand(view, &hand);
    cells.put_standing(view);
    cells.put_melds(view);
    cells.put_rivers(view);
    cells.unseen.iter_mut().for_each(|unseen| *unseen = (*unseen).max(0));
    cells.put_choices(view, choices, &hand, evaluation)
}

/// `put_hand` starts `unseen`, and the others take from it what they show.
impl Cells<'_> {
    #[inline(always)]
    fn put_hand(&mut self, view: &View<'_>, hand: &Hand) {
        *self.hand = hand.counts().map(u8::cast_signed);
        *self.unseen = self.hand.map(|held| 4 - held);
        *self.red_fives = hand.concealed_reds().map(u8::cast_signed);
        self.furiten[0] = view.furiten().is_some().into();
        if let Some(piece) = view.drawn() {
            self.drawn[number_of(piece)] = 1;
        }
    }

    #[inline(always)]
    fn put_standing(&mut self, view: &View<'_>) {
        let (table, start) = (view.table(), view.table().start());
        let places = Standings::new(table.scores(), 0).places();
        for row in 0..4 {
            let seat = view.seat().after(row);
            (self.riichi[row], self.ippatsu[row]) =
                (table.in_riichi(seat).into(), table.has_ippatsu(seat).into());
            (self.seats[row], self.winds[row]) = (seat.index() as i8, start.wind_of(seat) as i8);
            self.places[row] = places[seat.index()].cast_signed();
            // Counted up from the least score that a cell holds, so that the divisions round down.
            let hundreds = (table.scores()[seat.index()].clamp(-128_000, 127_900) + 128_000) as u32 / 100;
            (self.scores[row], self.score_hundreds[row]) =
                (((hundreds / 10) as i32 - 128) as i8, (hundreds % 10) as i8);
        }
        (self.round[0], self.round_wind[0]) = (start.number() as i8, start.wind() as i8);
        (self.honba[0], self.sticks[0]) = (start.honba().min(127) as i8, table.sticks().min(127) as i8);
        self.tiles_left[0] = table.draws_left() as i8;
        for indicator in table.indicators() {
            self.dora[indicated(indicator.tile).index()] += 1;
            self.unseen[indicator.tile.index()] -= 1;
        }
    }

    #[inline(always)]
    fn put_melds(&mut self, view: &View<'_>) {
        for row in 0..4 {
            for meld in view.table().melds(view.seat().after(row)).iter().map(|laid| laid.meld) {
                let tiles = meld.set().tiles().map(Tile::index);
                for (tile, copies) in tiles.into_iter().zip([1 + i8::from(meld.is_kong()), 1, 1]) {
                    self.melds[row * TILES + tile] += copies;
                    self.unseen[tile] -= copies;
                }
                self.meld_kinds[4 * row + meld.kind() as usize] += 1;
                // Honours have no red five, so their suit does not matter.
                self.meld_reds[3 * row + (tiles[0] / 9).min(2)] += meld.red_fives().cast_signed();
            }
        }
    }

    #[inline(always)]
    fn put_rivers(&mut self, view: &View<'_>) {
        let mut lengths = [0; 4];
        for (order, discard) in (1..).zip(view.table().discards()) {
            let (row, tile) = (discard.seat.turns_after(view.seat()), discard.piece.tile.index());
            let at = row * RIVER + lengths[row] % RIVER;
            lengths[row] += 1;
            self.rivers[at] = 1 + number_of(discard.piece) as i8;
            self.river_marks[at] =
                i8::from(discard.drawn) | i8::from(discard.riichi) << 1 | i8::from(discard.called) << 2;
            self.river_order[at] = order;
            self.discards[row * TILES + tile] += 1;
            // A called piece counts in its meld.
            self.unseen[tile] -= i8::from(!discard.called);
        }
    }

    #[inline(always)]
    fn put_choices(
        &mut self,
        view: &View<'_>,
        choices: Option<&Choices>,
        hand: &Hand,
        evaluation: Evaluation,
    ) -> u128 {
        let (now, spare) = (evaluation.distance.get().cast_signed(), evaluation.spare);
        self.distance[0] = now;
        *self.useful = flags(evaluation.useful.bits().into());
        *self.spare = flags(spare.bits().into());

        let legal = choices.map_or(1 << PASS, |choices| action::legal(view, choices));
        let mut free = u128::from(spare.bits()) | u128::MAX << RIICHI;
        for five in [0, 1, 2].map(red_five) {
            free |= u128::from(spare.contains(five.tile)) << number_of(five);
        }
        free |= u128::from(view.drawn().is_some_and(|piece| spare.contains(piece.tile))) << HELD_COPY;
        *self.action_mask = flags(legal);
        *self.distance_after = distances_after(now, self.action_mask, free);

        let Some(choices) = choices.filter(|_| legal >> RIICHI != 0) else { return legal };
        let offered = view.table().offered();
        if let Some(piece) = offered {
            self.offer[number_of(piece)] = 1;
            self.offer_from[view.table().turn().turns_after(view.seat())] = 1;
        }
        for action in choices.iter() {
            let mut after = *hand;
            let made = match (action, offered) {
                (Action::Ron, Some(piece)) => after.draw(piece),
                (Action::Chow(with) | Action::Pong(with), Some(piece)) => after.call(piece, &with).map(drop),
                (Action::OpenKong, Some(piece)) => {
                    let with: arrayvec::ArrayVec<_, 3> =
                        hand.pieces().filter(|held| held.tile == piece.tile).collect();
                    after.call(piece, &with).map(drop)
                }
                (Action::ClosedKong(tile), _) => after.concealed_kong(tile).map(drop),
                (Action::AddedKong(tile), _) => after.added_kong(tile).map(drop),
                _ => continue,
            };
            made.expect("the action is legal");
            self.distance_after[action::encode(action, view, choices)] = after.distance().get().cast_signed();
        }
        legal
    }
}
