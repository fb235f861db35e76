//! What a seat is shown. It is made from a [`View`] and the seat's choices alone, so it cannot hold a hidden tile.

use super::action::{self, ACTIONS, HELD_COPY, PASS, PIECES, RIICHI, number_of, red_five};
use super::board::{Board, RIVER};
use crate::distance::Distance;
use crate::encoding::{Field, ILLEGAL, distances_after, flags, width};
use crate::hand::Hand;
use crate::riichi::{Action, Choices, Seat, View};
use crate::scoring::indicated;
use crate::tile::Tile;

const TILES: usize = Tile::ORDINARY;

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

/// Fills a row, and returns a bit for each legal action. A seat without `choices` can only pass.
pub fn write(view: &View<'_>, choices: Option<&Choices>, row: &mut [i8; WIDTH]) -> u128 {
    write_with(&Board::of(view.table()), view, choices, row)
}

/// The same, and quicker, with a board that has followed the game.
pub fn write_with(board: &Board, view: &View<'_>, choices: Option<&Choices>, row: &mut [i8; WIDTH]) -> u128 {
    let (mut cells, hand) = (Cells::of(row), view.hand());
    hand.prefetch();
    cells.put_board(board, view.seat());
    cells.put_standing(view);
    cells.put_hand(view, &hand);
    cells.put_choices(view, choices, &hand)
}

/// Copies each seat's cells, beginning with the viewer's.
#[inline(always)]
fn put_seats<const CELLS: usize>(field: &mut [i8], by_seat: &[[i8; CELLS]; 4], viewer: Seat) {
    for (turns, cells) in field.as_chunks_mut().0.iter_mut().enumerate() {
        *cells = by_seat[viewer.after(turns).index()];
    }
}

/// The same for one cell a seat.
#[inline(always)]
fn from_viewer(by_seat: [i8; 4], viewer: Seat) -> [i8; 4] {
    let word = u32::from_le_bytes(by_seat.map(i8::cast_unsigned));
    word.rotate_right(8 * viewer.index() as u32).to_le_bytes().map(u8::cast_signed)
}

impl Cells<'_> {
    #[inline(always)]
    fn put_board(&mut self, board: &Board, viewer: Seat) {
        put_seats(self.melds, &board.melds, viewer);
        put_seats(self.meld_kinds, &board.meld_kinds, viewer);
        put_seats(self.meld_reds, &board.meld_reds, viewer);
        put_seats(self.discards, &board.discards, viewer);
        put_seats(self.rivers, &board.rivers, viewer);
        put_seats(self.river_marks, &board.river_marks, viewer);
        put_seats(self.river_order, &board.river_order, viewer);
        *self.places = from_viewer(board.places, viewer);
        *self.scores = from_viewer(board.scores, viewer);
        *self.score_hundreds = from_viewer(board.score_hundreds, viewer);
    }

    #[inline(always)]
    fn put_standing(&mut self, view: &View<'_>) {
        let (table, start, viewer) = (view.table(), view.table().start(), view.seat());
        *self.riichi = from_viewer(Seat::ALL.map(|seat| table.in_riichi(seat).into()), viewer);
        *self.ippatsu = from_viewer(Seat::ALL.map(|seat| table.has_ippatsu(seat).into()), viewer);
        *self.seats = from_viewer([0, 1, 2, 3], viewer);
        *self.winds = from_viewer([0, 1, 2, 3], Seat::ALL[view.wind() as usize]);
        (self.round[0], self.round_wind[0]) = (start.number() as i8, start.wind() as i8);
        (self.honba[0], self.sticks[0]) = (start.honba().min(127) as i8, table.sticks().min(127) as i8);
        self.tiles_left[0] = table.draws_left() as i8;
        self.dora.fill(0);
        for indicator in table.indicators() {
            self.dora[indicated(indicator.tile).index()] += 1;
        }
    }

    #[inline(always)]
    fn put_hand(&mut self, view: &View<'_>, hand: &Hand) {
        *self.hand = hand.counts().map(u8::cast_signed);
        let unseen = view.table().unseen_beside(hand);
        *self.unseen = std::array::from_fn(|tile| unseen.as_array()[tile].cast_signed());
        *self.red_fives = hand.concealed_reds().map(u8::cast_signed);
        self.furiten[0] = view.furiten().is_some().into();
        self.drawn.fill(0);
        if let Some(piece) = view.drawn() {
            self.drawn[number_of(piece)] = 1;
        }
    }

    #[inline(always)]
    fn put_choices(&mut self, view: &View<'_>, choices: Option<&Choices>, hand: &Hand) -> u128 {
        let evaluation = hand.plain_evaluation();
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

        (*self.offer, *self.offer_from) = ([0; PIECES], [0; 4]);
        if let Some(choices) = choices.filter(|_| legal >> RIICHI != 0) {
            self.put_declarations(view, choices, hand);
        }
        legal
    }

    /// The piece on offer, and the distance after each call, kong or ron.
    #[inline(always)]
    fn put_declarations(&mut self, view: &View<'_>, choices: &Choices, hand: &Hand) {
        let offered = view.table().offered();
        if let Some(piece) = offered {
            self.offer[number_of(piece)] = 1;
            self.offer_from[view.table().turn().turns_after(view.seat())] = 1;
        }
        for action in choices.beside_discards() {
            let distance = match (action, offered) {
                (Action::Ron, _) => Distance::WIN,
                (Action::Chow([a, b]) | Action::Pong([a, b]), _) => hand.distance_without(&[a.tile, b.tile]),
                (Action::OpenKong, Some(piece)) => hand.distance_without(&[piece.tile; 3]),
                (Action::ClosedKong(tile), _) => hand.distance_without(&[tile; 4]),
                (Action::AddedKong(tile), _) => hand.distance_without(&[tile]),
                _ => continue,
            };
            self.distance_after[action::encode(action, view, choices)] = distance.get().cast_signed();
        }
    }
}
