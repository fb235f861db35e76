//! What a seat is shown. It is made from a [`View`] and the seat's choices alone, so it cannot hold a hidden tile.

use super::action::{self, ACTIONS, HELD_COPY, PASS, PIECES, RIICHI, number_of, red_five};
use super::board::{Board, RIVER};
use crate::distance::Distance;
use crate::encoding::{Field, ILLEGAL, distances_after, flags, width};
use crate::hand::Hand;
use crate::riichi::{Action, Choices, Seat, Seats, View};
use crate::tile::Tile;

const TILES: usize = Tile::ORDINARY;

/// Declares the fields in their order, and `Cells`, which has each one's part of a row.
macro_rules! fields {
    ($($name:ident: $shape:expr, $least:literal, $most:expr;)*) => {
        /// The fields, in the order in which they lie in a row. An axis of 4 is the seats in turn order, from the viewer.
        /// Among three players the empty seat comes last.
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
    let order = Order::of(view.seat(), view.table().seats());
    cells.put_board(board, order);
    cells.put_standing(view, order);
    cells.put_hand(view, &hand);
    cells.put_choices(view, choices, &hand)
}

/// The seats in turn order from a viewer.
#[derive(Clone, Copy)]
struct Order([u8; 4]);

impl Order {
    #[inline(always)]
    fn of(viewer: Seat, seats: Seats) -> Self {
        const FOUR: [[u8; 4]; 4] = [[0, 1, 2, 3], [1, 2, 3, 0], [2, 3, 0, 1], [3, 0, 1, 2]];
        const THREE: [[u8; 4]; 4] = [[0, 1, 2, 3], [1, 2, 0, 3], [2, 0, 1, 3], [3, 0, 1, 2]];
        Self(if seats.is_three() { &THREE } else { &FOUR }[viewer.index()])
    }

    /// Copies each seat's cells.
    #[inline(always)]
    fn put<const CELLS: usize>(self, field: &mut [i8], by_seat: &[[i8; CELLS]; 4]) {
        for (cells, seat) in field.as_chunks_mut().0.iter_mut().zip(self.0) {
            *cells = by_seat[usize::from(seat) % 4];
        }
    }

    /// The same for one cell a seat.
    #[inline(always)]
    fn cells(self, by_seat: [i8; 4]) -> [i8; 4] {
        self.0.map(|seat| by_seat[usize::from(seat) % 4])
    }
}

impl Cells<'_> {
    #[inline(always)]
    fn put_board(&mut self, board: &Board, order: Order) {
        order.put(self.melds, &board.melds);
        order.put(self.meld_kinds, &board.meld_kinds);
        order.put(self.meld_reds, &board.meld_reds);
        order.put(self.discards, &board.discards);
        order.put(self.rivers, &board.rivers);
        order.put(self.river_marks, &board.river_marks);
        order.put(self.river_order, &board.river_order);
        *self.places = order.cells(board.places);
        *self.scores = order.cells(board.scores);
        *self.score_hundreds = order.cells(board.score_hundreds);
    }

    #[inline(always)]
    fn put_standing(&mut self, view: &View<'_>, order: Order) {
        let (table, start) = (view.table(), view.table().start());
        *self.riichi = order.cells(Seat::ALL.map(|seat| table.in_riichi(seat).into()));
        *self.ippatsu = order.cells(Seat::ALL.map(|seat| table.has_ippatsu(seat).into()));
        *self.seats = order.cells([0, 1, 2, 3]);
        *self.winds = Order::of(Seat::ALL[view.wind() as usize], table.seats()).cells([0, 1, 2, 3]);
        (self.round[0], self.round_wind[0]) = (start.number() as i8, start.wind() as i8);
        (self.honba[0], self.sticks[0]) = (start.honba().min(127) as i8, table.sticks().min(127) as i8);
        self.tiles_left[0] = table.draws_left() as i8;
        self.dora.fill(0);
        for indicator in table.indicators() {
            self.dora[table.seats().indicated(indicator.tile).index()] += 1;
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
        let evaluation =
            if view.table().seats().is_three() { hand.evaluate() } else { hand.plain_evaluation() };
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
            self.offer_from[view.table().seats().turns(view.seat(), view.table().turn())] = 1;
        }
        for action in choices.beside_discards() {
            let distance = match (action, offered) {
                (Action::Ron, _) => Distance::WIN,
                (Action::Chow([a, b]) | Action::Pong([a, b]), _) => hand.distance_without(&[a.tile, b.tile]),
                (Action::OpenKong, Some(piece)) => hand.distance_without(&[piece.tile; 3]),
                (Action::ClosedKong(tile), _) => hand.distance_without(&[tile; 4]),
                (Action::AddedKong(tile), _) => hand.distance_without(&[tile]),
                (Action::Kita, _) => hand.distance_without(&[Tile::NORTH]),
                _ => continue,
            };
            self.distance_after[action::encode(action, view, choices)] = distance.get().cast_signed();
        }
    }
}
