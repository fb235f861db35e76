//! The rules of the game. With the order of turns, they exist only here, for every engine, player and log.

use super::action::{IllegalAction, Offer};
use super::engine::Tracker;
use super::event::{Event, Outcome, Sink};
use super::held::Held;
use super::seat::Seat;
use super::turn::Turn;
use super::wall::Wall;
use crate::distance::Distance;
use crate::lookup::{PlainReader, Reader};
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The tiles that go out in the deal.
pub(super) const DEALT: usize = 52;

/// Whoever makes a game's decisions. They hear every event after the deal.
pub(super) trait Deciders<T>: Sink {
    /// Why a game stops short. It can go on from there, with the same decision.
    type Stop: From<IllegalAction>;

    /// They never stop a game, and discard only what is legal and spare, so only a debug build checks them.
    const INFALLIBLE: bool = false;

    /// The tiles that this seat might claim. It is not asked about any other.
    fn heeds(&self, seat: Seat, place: &Place<T>) -> TileSet;

    /// The discard of the player whose turn it is, and whom they name if it is `PASS`.
    fn discard(&mut self, table: &Table<T>) -> Result<(Tile, Seat), Self::Stop>;

    /// Tiles that the seat is sure to discard as soon as it draws them, naming the next player with `PASS`.
    /// It is not asked then.
    #[inline(always)]
    fn rejects(&self, _: &Place<T>) -> TileSet {
        TileSet::EMPTY
    }

    fn claim(&mut self, table: &Table<T>, seat: Seat, offer: Offer) -> Result<Option<Claim>, Self::Stop>;
}

/// Why a game takes no further step.
pub(super) enum Halt<S> {
    Over(Outcome),
    Stopped(S),
}

impl<S: From<IllegalAction>> From<IllegalAction> for Halt<S> {
    #[cold]
    fn from(error: IllegalAction) -> Self {
        Self::Stopped(error.into())
    }
}

/// One seat's tiles.
#[derive(Clone, Debug)]
pub(super) struct Place<T> {
    pub(super) held: Held,
    pub(super) tracker: T,
}

impl<T: Tracker> Place<T> {
    #[inline(always)]
    pub(super) fn new(tiles: impl Iterator<Item = Tile> + Clone, sets: usize) -> Self {
        Self { held: Held::of(tiles.clone()), tracker: T::new(tiles, sets) }
    }
}

/// What is due next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Discard,
    Ron(Tile),
    /// A pong by one of the two players who cannot chow.
    Pong(Tile),
    /// Any claim by the next player.
    Chow(Tile),
}

/// A game in progress.
#[derive(Clone, Debug)]
pub(super) struct Table<T> {
    pub(super) places: [Place<T>; 4],
    /// For each seat, every discard that it would win on or pong, and every one that it would chow, with a
    /// few more. Most discards are in none of these, and the game then goes straight on.
    ///
    /// `calls` goes round the table twice, so that any seat is followed by the three others.
    calls: [TileSet; 8],
    runs: [TileSet; 4],
    /// For each seat, the draws that it would throw straight back.
    rejects: [TileSet; 4],
    pub(super) wall: Wall,
    pub(super) turn: Turn,
    /// Tiles taken from the wall, the deal included.
    pub(super) drawn: u8,
    phase: Phase,
    pub(super) chows: u8,
    pub(super) pongs: u8,
}

/// The 13 tiles that a seat is dealt.
#[inline(always)]
pub(super) fn dealt_to(wall: &Wall, seat: Seat) -> impl Iterator<Item = Tile> + Clone {
    wall.tiles()[..DEALT].as_chunks::<4>().0.iter().map(move |round| round[seat.index()])
}

impl<T: Tracker> Table<T> {
    /// Deals, and gives A the first draw.
    #[inline(always)]
    pub(super) fn deal(wall: Wall, deciders: &mut impl Deciders<T>, sink: &mut impl Sink) -> Self {
        let places = std::array::from_fn(|_| Place::new(std::iter::empty(), 4));
        let (turn, drawn, phase) = (Turn::FIRST, 0, Phase::Discard);
        let (calls, runs, rejects) = ([TileSet::EMPTY; 8], [TileSet::EMPTY; 4], [TileSet::EMPTY; 4]);
        let mut table = Self { places, calls, runs, rejects, wall, turn, drawn, phase, chows: 0, pongs: 0 };
        table.start(PlainReader, deciders, sink);
        table
    }

    /// Begins a game on the table's wall, whatever was played there before.
    #[inline(always)]
    pub(super) fn start(
        &mut self,
        reader: impl Reader,
        deciders: &mut impl Deciders<T>,
        sink: &mut impl Sink,
    ) {
        (self.turn, self.phase) = (Turn::FIRST, Phase::Discard);
        (self.drawn, self.chows, self.pongs) = (DEALT as u8, 0, 0);
        for (place, &tile) in self.wall.tiles()[..DEALT].iter().enumerate() {
            sink.put(Event::Draw { seat: Seat::ALL[place % 4], tile });
        }
        for seat in Seat::ALL {
            self.places[seat.index()] = Place::new(dealt_to(&self.wall, seat), 4);
        }
        self.draw(self.wall.tiles()[DEALT], deciders, sink);
        for seat in [Seat::B, Seat::C, Seat::D] {
            self.places[seat.index()].tracker.refresh_by(reader);
            self.listen(seat, deciders);
        }
    }

    /// Plays on until the game ends, or the deciders stop it.
    #[inline(always)]
    pub(super) fn play<D: Deciders<T>>(
        &mut self,
        deciders: &mut D,
        sink: &mut impl Sink,
    ) -> Result<Outcome, D::Stop> {
        loop {
            self.refresh(PlainReader);
            match self.step(deciders, sink) {
                Ok(()) => {}
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::Over(outcome)) => {
                    announce(Event::End(outcome), deciders, sink);
                    return Ok(outcome);
                }
            }
        }
    }

    /// Must come before each [`step`](Self::step). It is apart so that the lookups of several games can overlap.
    #[inline(always)]
    pub(super) fn refresh(&mut self, reader: impl Reader) {
        self.places[self.turn.seat().index()].tracker.refresh_by(reader);
    }

    #[cold]
    #[inline(never)]
    fn refresh_again(&mut self) {
        self.refresh(PlainReader);
    }

    /// Notes the discards that a seat wants and the draws that it does not, until its next turn.
    #[inline(always)]
    fn listen(&mut self, seat: Seat, deciders: &impl Deciders<T>) {
        let place = &self.places[seat.index()];
        let heeded = deciders.heeds(seat, place);
        self.rejects[seat.index()] = deciders.rejects(place);
        let calls = place.tracker.possible_waits() | place.held.pongs() & heeded;
        self.runs[seat.index()] = place.held.chows() & heeded;
        (self.calls[seat.index()], self.calls[seat.index() + 4]) = (calls, calls);
    }

    /// Plays from one discard up to the next: through a claim, or through the next draw.
    #[inline(always)]
    pub(super) fn step<D: Deciders<T>>(
        &mut self,
        deciders: &mut D,
        sink: &mut impl Sink,
    ) -> Result<(), Halt<D::Stop>> {
        if D::INFALLIBLE || self.phase == Phase::Discard {
            let (tile, target) = self.discard(deciders, sink)?;
            if !self.wanted().contains(tile) {
                return self.end_turn(tile, target, deciders, sink);
            }
            self.phase = Phase::Ron(tile);
        }
        self.show_discard(deciders, sink)
    }

    /// Lets the others win on the discard, pong it or chow it, in that order.
    #[inline(always)]
    fn show_discard<D: Deciders<T>>(
        &mut self,
        deciders: &mut D,
        sink: &mut impl Sink,
    ) -> Result<(), Halt<D::Stop>> {
        let discarder = self.turn.seat();
        let others @ [next, second, third] = discarder.others(self.turn.direction());
        if let Phase::Ron(tile) = self.phase {
            self.ron(tile, others)?;
            self.phase = Phase::Pong(tile);
        }
        if let Phase::Pong(tile) = self.phase {
            // Only one player can hold two more copies.
            let pongs = |seat: Seat| {
                (self.places[seat.index()].held.pongs() & self.calls[seat.index()]).contains(tile)
            };
            let seat = if pongs(second) { second } else { third };
            if pongs(seat) && self.offer(seat, Offer::of_pong(tile, discarder), deciders, sink)? {
                return Ok(());
            }
            self.phase = Phase::Chow(tile);
        }
        if let Phase::Chow(tile) = self.phase {
            let offer = self.places[next.index()].held.offer(tile, discarder);
            let heeded = (self.calls[next.index()] | self.runs[next.index()]).contains(tile);
            if (heeded & (offer.claims != 0)) && self.offer(next, offer, deciders, sink)? {
                return Ok(());
            }
            self.phase = Phase::Discard;
            self.end_turn(tile, next, deciders, sink)?;
        }
        Ok(())
    }

    /// After a discard that nobody takes, whoever is next draws. A quarter of all draws go straight back and
    /// interest nobody. They change no hand, so they need no lookup.
    #[inline(always)]
    fn end_turn<D: Deciders<T>>(
        &mut self,
        mut discard: Tile,
        mut target: Seat,
        deciders: &mut D,
        sink: &mut impl Sink,
    ) -> Result<(), Halt<D::Stop>> {
        loop {
            self.turn = self.turn.after(discard, target);
            let &tile = self.wall.tiles().get(usize::from(self.drawn)).ok_or(Halt::Over(Outcome::Draw))?;
            let seat = self.turn.seat();
            if !TileSet(self.rejects[seat.index()].0 & !self.wanted().0).contains(tile) {
                self.draw(tile, deciders, sink);
                return Ok(());
            }
            (discard, target) = (tile, self.turn.next());
            self.drawn += 1;
            announce(Event::Draw { seat, tile }, deciders, sink);
            announce(discarded(seat, tile, target), deciders, sink);
        }
    }

    /// The tiles that another seat might take from the one whose turn it is.
    #[inline(always)]
    fn wanted(&self) -> TileSet {
        let (own, next) = (self.turn.seat().index(), self.turn.next().index());
        self.calls[own + 1] | self.calls[own + 2] | self.calls[own + 3] | self.runs[next]
    }

    #[inline(always)]
    fn draw(&mut self, tile: Tile, deciders: &mut impl Deciders<T>, sink: &mut impl Sink) {
        let seat = self.turn.seat();
        let place = &mut self.places[seat.index()];
        place.held.add(tile);
        place.tracker.draw(tile);
        self.drawn += 1;
        announce(Event::Draw { seat, tile }, deciders, sink);
    }

    /// A complete hand wins instead of discarding.
    #[inline(always)]
    fn discard<D: Deciders<T>>(
        &mut self,
        deciders: &mut D,
        sink: &mut impl Sink,
    ) -> Result<(Tile, Seat), Halt<D::Stop>> {
        let seat = self.turn.seat();
        if self.places[seat.index()].tracker.distance() == Distance::WIN {
            return Err(Halt::Over(Outcome::SelfDrawn { winner: seat }));
        }
        let (tile, target) = deciders.discard(self).map_err(Halt::Stopped)?;
        let place = &mut self.places[seat.index()];
        let checked = !D::INFALLIBLE || cfg!(debug_assertions);
        if checked && target == seat && tile == Tile::PASS {
            return Err(IllegalAction::NoTarget { seat }.into());
        }
        if checked && !place.held.at_least(1).contains(tile) {
            return Err(IllegalAction::NotHeld { seat, tile }.into());
        }
        place.held.remove(tile);
        if !place.tracker.discard(tile) && !D::INFALLIBLE {
            self.refresh_again();
        }
        self.listen(seat, deciders);
        announce(discarded(seat, tile, target), deciders, sink);
        Ok((tile, target))
    }

    /// Gives a discard to the first of the others whose hand it completes.
    #[inline(always)]
    fn ron<S>(&self, tile: Tile, others: [Seat; 3]) -> Result<(), Halt<S>> {
        let [a, b, c] = others.map(|seat| self.places[seat.index()].tracker.possible_waits());
        if (a | b | c).contains(tile) {
            for (winner, waits) in others.into_iter().zip([a, b, c]) {
                if waits.contains(tile) && self.places[winner.index()].tracker.wins_on(tile) {
                    return Err(Halt::Over(Outcome::Ron { winner, discarder: self.turn.seat() }));
                }
            }
        }
        Ok(())
    }

    /// Says whether the seat took the tile.
    #[inline(always)]
    fn offer<D: Deciders<T>>(
        &mut self,
        seat: Seat,
        offer: Offer,
        deciders: &mut D,
        sink: &mut impl Sink,
    ) -> Result<bool, Halt<D::Stop>> {
        let Some(claim) = deciders.claim(self, seat, offer).map_err(Halt::Stopped)? else { return Ok(false) };
        let Offer { tile, discarder, .. } = offer;
        if !offer.allows(claim) {
            return Err(IllegalAction::NotOffered { seat, tile, claim }.into());
        }
        let (place, partners) = (&mut self.places[seat.index()], claim.partners(tile));
        partners.into_iter().for_each(|partner| place.held.remove(partner));
        place.tracker.meld(partners);
        self.pongs += u8::from(claim == Claim::Pong);
        self.chows += u8::from(claim != Claim::Pong);
        announce(Event::Claim { seat, discarder, tile, claim }, deciders, sink);
        (self.turn, self.phase) = (self.turn.claimed_by(seat), Phase::Discard);
        Ok(true)
    }
}

#[inline(always)]
fn discarded(seat: Seat, tile: Tile, target: Seat) -> Event {
    if tile == Tile::PASS { Event::Pass { seat, target } } else { Event::Discard { seat, tile } }
}

#[inline(always)]
fn announce(event: Event, deciders: &mut impl Sink, sink: &mut impl Sink) {
    deciders.put(event);
    sink.put(event);
}
