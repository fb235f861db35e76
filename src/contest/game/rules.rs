//! The rules of the game. With the [order of turns](super::turn), they exist only here, for every engine,
//! player and log.

use super::action::{Discard, IllegalAction, Offer};
use super::deciders::{Deciders, Halt};
use super::event::{Event, Outcome};
use super::seat::Seat;
use super::table::{GameState, Phase};
use super::tracker::Tracker;
use crate::lookup::{BaseInstructions, InstructionSet};
use crate::meld::Claim;
use crate::tile::Tile;

impl<T: Tracker> GameState<T> {
    /// Begins a game on the table's wall, whatever was played there before. Each seat takes 13 tiles, and A
    /// draws first.
    #[inline(always)]
    pub(super) fn start(&mut self, deciders: &mut impl Deciders<T>, instructions: impl InstructionSet) {
        self.deal(deciders, instructions);
        let tile = self.take_from_wall().expect("the deal leaves tiles");
        deciders.put(Event::Draw { seat: Seat::A, tile });
        self.hand_mut(Seat::A).draw(tile);
    }

    /// Plays on until the game ends, or the deciders stop it.
    #[inline(always)]
    pub(super) fn play<D: Deciders<T>>(&mut self, deciders: &mut D) -> Result<Outcome, D::Stop> {
        loop {
            self.evaluate_mover(BaseInstructions);
            match self.play_turn(deciders) {
                Ok(()) => {}
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::Over(outcome)) => {
                    deciders.put(Event::End(outcome));
                    return Ok(outcome);
                }
            }
        }
    }

    /// The player who has just drawn or claimed wins or discards. Another may win on the discard, pong it or
    /// chow it, in that order. If nobody does, the next player draws.
    ///
    /// A game that stopped at a decision goes on from the same [`Phase`].
    #[inline(always)]
    pub(super) fn play_turn<D: Deciders<T>>(&mut self, deciders: &mut D) -> Result<(), Halt<D::Stop>> {
        if D::ARE_SOUND || self.phase == Phase::Discard {
            self.win_if_complete()?;
            let discard = self.discard(deciders)?;
            if !self.interests.might_be_taken(self.turn, discard.tile) {
                return self.draw_after(discard, deciders);
            }
            self.ron(discard.tile)?;
            self.phase = Phase::Pong(discard.tile);
        }
        if let Phase::Pong(tile) = self.phase {
            if self.offer_pong(tile, deciders)? {
                return Ok(());
            }
            self.phase = Phase::Chow(tile);
        }
        if let Phase::Chow(tile) = self.phase
            && !self.offer_to_next(tile, deciders)?
        {
            self.phase = Phase::Discard;
            self.draw_after(self.turn.plain_discard(tile), deciders)?;
        }
        Ok(())
    }

    /// A complete hand wins instead of discarding.
    #[inline(always)]
    fn win_if_complete<S>(&self) -> Result<(), Halt<S>> {
        let winner = self.turn.seat();
        if self.hand(winner).is_complete() { Err(Halt::Over(Outcome::SelfDrawn { winner })) } else { Ok(()) }
    }

    /// Any held tile may go. `PASS` must name another player.
    #[inline(always)]
    fn discard<D: Deciders<T>>(&mut self, deciders: &mut D) -> Result<Discard, Halt<D::Stop>> {
        let seat = self.turn.seat();
        let discard = deciders.discard(self).map_err(Halt::Stopped)?;
        let is_checked = !D::ARE_SOUND || cfg!(debug_assertions);
        if is_checked && discard.target == seat && discard.tile == Tile::PASS {
            return Err(IllegalAction::NoTarget { seat }.into());
        }
        if is_checked && !self.hand(seat).holds(discard.tile) {
            return Err(IllegalAction::NotHeld { seat, tile: discard.tile }.into());
        }
        self.hand_mut(seat).discard(discard.tile, D::ARE_SOUND);
        self.note_interests(seat, deciders);
        deciders.put(Event::of_discard(seat, discard));
        Ok(discard)
    }

    /// A discard that completes another hand wins. Of several, the first in the direction of play has it.
    #[inline(always)]
    fn ron<S>(&self, tile: Tile) -> Result<(), Halt<S>> {
        let others @ [a, b, c] = self.turn.others();
        let waits = |seat| self.hand(seat).tracker.possible_waits();
        if !(waits(a) | waits(b) | waits(c)).contains(tile) {
            return Ok(());
        }
        for winner in others {
            if self.hand(winner).wins_on(tile) {
                return Err(Halt::Over(Outcome::Ron { winner, discarder: self.turn.seat() }));
            }
        }
        Ok(())
    }

    /// Any other player may pong with two copies, and only one can hold two. The next player is left out here,
    /// to be asked once about all their claims. Says whether the tile was taken.
    #[inline(always)]
    fn offer_pong<D: Deciders<T>>(&mut self, tile: Tile, deciders: &mut D) -> Result<bool, Halt<D::Stop>> {
        let [_, second, third] = self.turn.others();
        let seat = if self.hand(second).can_pong(tile) { second } else { third };
        if self.hand(seat).can_pong(tile) & self.interests.might_take(seat, tile) {
            return self.offer(seat, Offer::of_pong(tile, self.turn.seat()), deciders);
        }
        Ok(false)
    }

    /// The next player in the direction of play may pong or chow. Says whether the tile was taken.
    #[inline(always)]
    fn offer_to_next<D: Deciders<T>>(&mut self, tile: Tile, deciders: &mut D) -> Result<bool, Halt<D::Stop>> {
        let seat = self.turn.next();
        let offer = self.hand(seat).claims_on(tile, self.turn.seat());
        if !offer.is_empty() & self.interests.might_take(seat, tile) {
            return self.offer(seat, offer, deciders);
        }
        Ok(false)
    }

    /// Whoever claims melds the tile and takes the turn, without a draw. Says whether the seat did.
    #[inline(always)]
    fn offer<D: Deciders<T>>(
        &mut self,
        seat: Seat,
        offer: Offer,
        deciders: &mut D,
    ) -> Result<bool, Halt<D::Stop>> {
        let Some(claim) = deciders.claim(self, seat, offer).map_err(Halt::Stopped)? else { return Ok(false) };
        let Offer { tile, discarder, .. } = offer;
        if !offer.allows(claim) {
            return Err(IllegalAction::NotOffered { seat, tile, claim }.into());
        }
        self.hand_mut(seat).meld(claim.partners(tile));
        self.pongs += u8::from(claim == Claim::Pong);
        self.chows += u8::from(claim != Claim::Pong);
        deciders.put(Event::Claim { seat, discarder, tile, claim });
        (self.turn, self.phase) = (self.turn.claimed_by(seat), Phase::Discard);
        Ok(true)
    }

    /// After a discard that nobody takes, the turn moves on and that player draws. If the wall is empty, the
    /// game is drawn.
    #[inline(always)]
    fn draw_after<D: Deciders<T>>(
        &mut self,
        mut discard: Discard,
        deciders: &mut D,
    ) -> Result<(), Halt<D::Stop>> {
        loop {
            self.turn = self.turn.after(discard);
            let (seat, tile) = (self.turn.seat(), self.take_from_wall().ok_or(Halt::Over(Outcome::Draw))?);
            deciders.put(Event::Draw { seat, tile });
            if !self.interests.goes_straight_by(self.turn, tile) {
                self.hand_mut(seat).draw(tile);
                return Ok(());
            }
            // The player discards the tile that they drew, and nobody takes that one either.
            discard = self.turn.plain_discard(tile);
            deciders.put(Event::of_discard(seat, discard));
        }
    }
}
