//! Works out every short hand's numbers, a turn at a time from the last.
//!
//! In a pass, a short hand reads the best discard of each full hand that it can draw to, and then offers its
//! own new numbers to the same full hands for the next pass. So only short hands need lists of links. They
//! are laid out in groups with lists of one length, which keeps the loops predictable.

use super::LAST_TURN;
use super::kernels::{Offers, Pass, Win};
use super::lanes::Lanes;
use super::numbering::Numbering;
use super::payouts::Payouts;
use super::reach::{Draw, Link, Reach, Stage};
use super::setting::Setting;
use crate::distance::Distance;
use alloc::vec::Vec;

/// Short hands that differ only in where their links lead.
#[derive(Clone, Copy, Debug, Default)]
struct Group {
    stage: Stage,
    /// The links and the wins of each hand.
    links: usize,
    wins: usize,
    hands: usize,
    /// Where its hands, its links and its wins begin.
    first: [usize; 3],
}

#[derive(Clone, Debug, Default)]
pub(super) struct Passes {
    group_numbers: Numbering,
    groups: Vec<Group>,
    /// By short hand, its place in `values`.
    places: Vec<u32>,
    /// By short hand, its links and its wins: first how many, and then where the next goes.
    cursors: Vec<[u32; 2]>,
    links: Vec<Draw>,
    wins: Vec<Win>,
    /// The finish of each win, if norths may come and change what it pays.
    finishes: Vec<u32>,
    values: Vec<Lanes>,
    /// By full hand.
    offers: Vec<Offers>,
}

fn refill<T: Clone + Default>(items: &mut Vec<T>, length: usize) {
    items.clear();
    items.resize(length, T::default());
}

impl Passes {
    pub(super) fn lay_out(&mut self, reach: &Reach, pays: &[f32]) {
        // A complete hand without a yaku must discard like any other. That never happens in riichi.
        let finishes = reach.finishes.iter().zip(pays);
        refill(&mut self.cursors, reach.stages.len());
        reach.links.iter().for_each(|link| self.cursors[link.short as usize][0] += 1);
        for (finish, &pay) in finishes.clone() {
            self.cursors[finish.short as usize][usize::from(pay > 0.0)] += 1;
        }
        self.form_groups(&reach.stages);
        let mut link = |cursors: &mut [[u32; 2]], Link { short, draw }| {
            self.links[cursors[short as usize][0] as usize] = draw;
            cursors[short as usize][0] += 1;
        };
        reach.links.iter().for_each(|&each| link(&mut self.cursors, each));
        refill(&mut self.finishes, if pays.len() > reach.finishes.len() { self.wins.len() } else { 0 });
        for ((finish, &pay), number) in finishes.zip(0..) {
            if pay > 0.0 {
                let cursor = &mut self.cursors[finish.short as usize][1];
                self.finishes.get_mut(*cursor as usize).into_iter().for_each(|own| *own = number);
                self.wins[*cursor as usize] = Win { draw: finish.draw, pay };
                *cursor += 1;
            } else {
                link(&mut self.cursors, Link { short: finish.short, draw: finish.draw });
            }
        }
    }

    /// Gives each hand its place, and turns its counts into cursors.
    fn form_groups(&mut self, stages: &[Stage]) {
        self.group_numbers.clear();
        refill(&mut self.groups, 1);
        refill(&mut self.places, stages.len());
        for ((&stage, &[links, wins]), place) in
            stages.iter().zip(&self.cursors).zip(&mut self.places).skip(1)
        {
            let key = u32::from_le_bytes([stage.new, stage.distance.get(), links as u8, wins as u8]);
            *place = self.group_numbers.number(key.into());
            if *place as usize == self.groups.len() {
                self.groups.push(Group {
                    stage,
                    links: links as usize,
                    wins: wins as usize,
                    ..Group::default()
                });
            }
            self.groups[*place as usize].hands += 1;
        }
        let [mut hands, mut links, mut wins] = [0; 3];
        for group in &mut self.groups {
            group.first = [hands, links, wins];
            let count = core::mem::take(&mut group.hands);
            [hands, links, wins] = [hands + count, links + count * group.links, wins + count * group.wins];
        }
        for (place, cursors) in self.places.iter_mut().zip(&mut self.cursors).skip(1) {
            let group = &mut self.groups[*place as usize];
            let (nth, [hands, links, wins]) = (group.hands, group.first);
            *place = (hands + nth) as u32;
            *cursors = [(links + nth * group.links) as u32, (wins + nth * group.wins) as u32];
            group.hands += 1;
        }
        // Every place is written before it is read.
        self.links.resize(links, Draw::default());
        self.wins.resize(wins, Win::default());
    }

    /// A short hand's place among the [`values`](Self::values).
    #[inline]
    pub(super) fn place(&self, short: usize) -> usize {
        self.places[short] as usize
    }

    /// The numbers after the latest pass. Those of a hand that cannot be reached by its turn are stale.
    pub(super) fn values(&self) -> &[Lanes] {
        &self.values
    }

    /// Makes the pass for a turn. The last turn's comes first, and then each one before it.
    pub(super) fn pass(&mut self, turn: u8, setting: &Setting, reach: &Reach, payouts: &Payouts) {
        let norths = setting.norths_by(turn);
        for (win, &finish) in self.wins.iter_mut().zip(&self.finishes) {
            win.pay = payouts.mean_pay(finish as usize, reach, &norths);
        }
        if turn == LAST_TURN {
            refill(&mut self.values, self.places.len());
            refill(&mut self.offers, reach.full.end());
        }
        let (drawn, draws) = (turn - setting.turn, LAST_TURN - turn);
        let pass = Pass::new(turn, (draws > 0).then(|| setting.wall() - usize::from(drawn)));
        for group in &self.groups[1..] {
            // Either it cannot be reached so soon, or it cannot be ready in time and its numbers are still 0.
            if group.stage.new > drawn || group.stage.distance.get() > draws + 1 {
                continue;
            }
            let [hands, links, wins] = group.first;
            let values = &mut self.values[hands..][..group.hands];
            let links = &self.links[links..][..group.hands * group.links];
            let wins = &self.wins[wins..][..group.hands * group.wins];
            if draws == 0 {
                values.fill(Lanes::READY);
            }
            if setting.riichi && group.stage.distance == Distance::READY {
                pass.wait(values, wins, group.wins);
                pass.offer(values, links, group.links, &mut self.offers);
            } else if pass.may_overshoot(group.links) || group.wins > 0 || setting.estimates {
                pass.play_any(values, (links, group.links), (wins, group.wins), &mut self.offers);
            } else {
                pass.play(values, links, group.links, &mut self.offers);
            }
        }
    }
}
