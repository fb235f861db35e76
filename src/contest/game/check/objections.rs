//! What speaks against the line that was found.

use super::line::{Line, name};
use super::scene::Scene;
use crate::contest::game::event::Event;
use crate::contest::game::seat::Seat;
use crate::distance::Distance;
use crate::meld::Claim;
use crate::tile::Tile;

impl Scene<'_> {
    /// `right` is the event that the line should have been.
    pub(super) fn object_to(&mut self, said: Line, right: Event) {
        let left = self.view().tiles_left();
        match said {
            Line::In(..) if left == 0 => self.say("The wall is empty, so nobody can draw."),
            Line::In(..) => {}
            Line::Out(seat, tile, target) => self.object_to_discard(seat, tile, target),
            Line::Pong(seat, tiles) => self.object_to_claim(seat, tiles, &[Claim::Pong], right),
            Line::Chow(seat, tiles) => {
                self.object_to_claim(seat, tiles, &[Claim::ChowLow, Claim::ChowMiddle, Claim::ChowHigh], right);
            }
            Line::Ron(seat) => self.object_to_ron(seat),
            Line::SelfDrawn(seat) => self.object_to_self_draw(seat),
            Line::Win(_) => self.say("WIN comes only after RON or SELFDRAWN."),
            Line::Draw if left > 0 => self.say(format!("The wall is not empty: it has {left} of its tiles left.")),
            Line::Draw => self.say(
                "The game is drawn only when somebody must draw from the empty wall. Until then, players still \
                 discard, claim and win.",
            ),
        }
    }

    fn object_to_discard(&mut self, seat: Seat, tile: Tile, target: Option<Seat>) {
        if !self.table.view(seat).hand().must_discard() {
            self.say(format!("{seat} has neither drawn nor claimed, and so has no discard to make."));
        } else if self.weigh_discard(seat, tile).is_none() {
            self.say(format!("{seat} holds no {}.", name(tile)));
        } else if tile == Tile::PASS && target.is_none() {
            self.say("The line of a PASS ends with the player that it names.");
        }
    }

    /// The discarder and the tile, if this seat may do anything with it.
    fn discard_for(&mut self, seat: Seat) -> Option<(Seat, Tile)> {
        match self.last_discard() {
            None => self.say("A claim or a ron needs a discard on the line before it."),
            Some((_, tile)) if tile.is_special() => self.say("Nobody can claim a special, or win on it."),
            Some((discarder, _)) if discarder == seat => self.say("Nobody can take their own discard."),
            discard => return discard,
        }
        None
    }

    /// `kinds` are the claims that the line's word can mean.
    fn object_to_claim(&mut self, seat: Seat, written: [Tile; 3], kinds: &[Claim], right: Event) {
        let Some((discarder, tile)) = self.discard_for(seat) else { return };
        let (mut tiles, next) = (written, discarder.next(self.view().direction()));
        tiles.sort_unstable();
        let Some(&claim) = kinds.iter().find(|claim| claim.set(tile).is_some_and(|set| set.tiles() == tiles))
        else {
            return self.say(format!(
                "A meld has the discard {} in it. A pong is three copies, and a chow is three ranks in a row of \
                 one of the suits M, P and S.",
                name(tile),
            ));
        };
        if tiles != written {
            self.say("A run is written in ascending order.");
        }
        if claim != Claim::Pong && seat != next {
            return self
                .say(format!("Only the next player in the direction of play may chow, and that is {next}."));
        }
        let before = self.hand(seat).distance();
        match (self.weigh_claim(seat, tile, claim), right) {
            (None, _) => self.say(format!("{seat} does not hold the other two tiles of that meld.")),
            (Some(after), _) if after >= before => self.say_strategy(
                seat,
                format!("A player claims only to shorten the distance, and that meld takes {seat} from {before} to {after}."),
            ),
            (_, Event::End(_)) => self.say("A ron comes before any claim."),
            (_, Event::Claim { claim: Claim::Pong, .. }) => self.say("A pong comes before a chow."),
            (_, Event::Claim { claim: other, .. }) if other == claim => {}
            _ => self.say_strategy(seat, "Of the runs that shorten the distance, a player takes the highest."),
        }
    }

    fn object_to_ron(&mut self, seat: Seat) {
        let Some((discarder, tile)) = self.discard_for(seat) else { return };
        if self.weigh_win(seat, tile) == Some(Distance::WIN) {
            let [a, b, c] = discarder.others(self.view().direction());
            self.say(format!(
                "Of several who can win on a discard, the first in the direction of play does: {a}, {b}, {c}."
            ));
        } else {
            self.say(format!("{} does not complete the hand of {seat}.", name(tile)));
        }
    }

    fn object_to_self_draw(&mut self, seat: Seat) {
        if !matches!(self.previous, Some(Event::Draw { seat: drawer, .. }) if drawer == seat) {
            return self.say(format!("{seat} has not just drawn. A win on a discard is written RON."));
        }
        let hand = self.hand(seat);
        self.say(format!("The hand of {seat} is not complete: its distance is {}.", hand.distance()));
        if hand.concealed().iter().any(Tile::is_special) {
            self.say("Specials are in no set and no pair.");
        }
    }
}
