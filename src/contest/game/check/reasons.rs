//! Why the right line is right.

use super::line::{Line, name};
use super::scene::Scene;
use crate::contest::game::event::{Event, Outcome};
use crate::contest::game::seat::{Direction, Seat};
use crate::contest::game::wall::Wall;
use crate::meld::Claim;
use crate::tile::Tile;

impl Scene<'_> {
    /// `said` is what the log has instead, unless it has ended.
    pub(super) fn give_reason(&mut self, right: Event, said: Option<Line>) {
        match right {
            Event::Draw { seat, tile } => {
                if !matches!(said, Some(Line::In(drawer, _)) if drawer == seat) {
                    self.why_the_turn_comes(seat, right);
                }
                let place = Wall::TILES - self.view().tiles_left() + 1;
                self.say(format!("{seat} draws tile {place} of the wall, which is {}.", name(tile)));
            }
            Event::Discard { seat, tile } => self.why_the_discard(seat, tile, said),
            Event::Pass { seat, .. } if matches!(said, Some(Line::Out(who, Tile::PASS, _)) if who == seat) => {
                self.say_strategy(
                    seat,
                    format!("PASS names the next player, and play goes {}.", self.order()),
                );
            }
            Event::Pass { seat, .. } => self.why_the_discard(seat, Tile::PASS, said),
            Event::Claim { seat, tile, claim, .. } => self.why_the_claim(seat, tile, claim),
            Event::End(Outcome::SelfDrawn { winner }) => {
                self.hand(winner);
                self.say(format!("The hand of {winner} is complete, and a win is always taken."));
            }
            Event::End(Outcome::Ron { winner, .. }) => {
                let (_, tile) = self.last_discard().expect("a ron follows a discard");
                self.weigh_win(winner, tile);
                self.say(format!(
                    "{} completes the hand of {winner}, and a win is always taken.",
                    name(tile)
                ));
                self.note_mark(winner);
            }
            Event::End(Outcome::Draw) => {
                self.say("Somebody must draw from the empty wall, so the game is drawn.")
            }
        }
    }

    fn order(&self) -> &'static str {
        match self.view().direction() {
            Direction::Forward => "A, B, C, D",
            Direction::Backward => "D, C, B, A",
        }
    }

    fn note_mark(&mut self, seat: Seat) {
        if self.view().is_passed(seat) {
            self.say(format!("A PASS costs {seat} a turn, but not a claim or a ron."));
        }
    }

    fn why_the_turn_comes(&mut self, seat: Seat, draw: Event) {
        let order = self.order();
        self.say(match self.last_discard() {
            None => format!("{seat} moves first."),
            Some((discarder, Tile::DOUBLE)) => format!("DOUBLE gives {discarder} another turn, with a draw."),
            Some((_, Tile::REVERSE)) => {
                format!("REVERSE flips the direction at once, so play now goes {order}.")
            }
            Some((discarder, Tile::PASS)) => format!("Play goes on from {discarder} in the order {order}."),
            Some((discarder, tile)) => {
                format!("Nobody takes {}, so play goes on from {discarder} in the order {order}.", name(tile))
            }
        });
        let mut after = self.table.clone();
        after.see(draw);
        for skipped in Seat::ALL {
            if self.view().is_passed(skipped) && !after.view(seat).is_passed(skipped) {
                self.say(format!("{skipped} loses one turn to a PASS."));
            }
        }
    }

    fn why_the_discard(&mut self, seat: Seat, tile: Tile, said: Option<Line>) {
        let other = match said {
            Some(Line::Out(who, other, _)) if who == seat => self.weigh_discard(seat, other),
            _ => {
                self.say(match self.previous {
                    Some(Event::Claim { .. }) => format!("{seat} has claimed, and discards without a draw."),
                    _ => format!("{seat} has drawn and not won, and so discards."),
                });
                None
            }
        };
        let least = self.weigh_discard(seat, tile).expect("the right discard is held");
        let rule = match other {
            _ if tile.is_special() => {
                "A special goes before any other tile: PASS, then REVERSE, then DOUBLE.".into()
            }
            Some(other) if other != least => {
                format!(
                    "A player discards for the least distance: {} leaves {least}, not {other}.",
                    name(tile)
                )
            }
            _ => format!(
                "Of the discards that leave the least distance, {least}, a player takes the first in the order \
                 Z F B N W S E, 9S to 1S, 9P to 1P, 9M to 1M."
            ),
        };
        self.say_strategy(seat, rule);
    }

    fn why_the_claim(&mut self, seat: Seat, tile: Tile, claim: Claim) {
        let before = self.hand(seat).distance();
        let after = self.weigh_claim(seat, tile, claim).expect("the right claim can be made");
        let verb = if claim == Claim::Pong { "pongs" } else { "chows" };
        let rule = format!(
            "{seat} {verb} {}, since that shortens the distance from {before} to {after}.",
            name(tile)
        );
        self.say_strategy(seat, rule);
        self.note_mark(seat);
    }
}
