//! The wins that a discard heads for.

use super::LAST_TURN;
use super::error::ChancesError;
use super::lanes::SCORE;
use super::play::{Outcome, Play};
use super::solver::Solution;
use super::sort::Sort;
use crate::scoring::{Value, Yaku};
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

/// Hands that play reaches less often than this, relative to the chance of winning, are not followed.
const NEGLIGIBLE: f64 = 1e-6;

/// The wins that follow a discard under the play for the best score. Without any, all its numbers are 0.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// The chance of winning under that play, which may be less than the best.
    pub win: f64,
    /// The mean points of those wins.
    pub points: f64,
    /// Their mean han from dora and red fives, without ura dora.
    pub dora: f64,
    /// The mean copies that the hand waited on.
    pub wait: f64,
    /// Each yaku with its share of the wins, the commonest first.
    pub yaku: Vec<(Yaku, f64)>,
}

impl Solution<'_> {
    /// What the [`outlooks`](Self::outlooks) at these places head for. It can take longer than solving did.
    ///
    /// # Panics
    /// If there is no outlook at one of the places.
    pub fn aims(
        &mut self,
        places: &[usize],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Aim>, ChancesError> {
        let outlooks: Vec<_> = places.iter().map(|&place| self.outlooks()[place]).collect();
        let mut play = Play::new(self.solver, &self.setting, SCORE, stop)?;
        let aim = |outlook: &super::Outlook| {
            let wins = wins(&mut play, outlook.hand, NEGLIGIBLE * outlook.chances().win, stop)?;
            Ok(sum_up(&play, &wins))
        };
        outlooks.iter().map(aim).collect()
    }
}

/// The chance of each finish, and that times what it pays, by carrying each hand's chance forward a turn at a time.
fn wins(
    play: &mut Play,
    start: usize,
    least: f64,
    stop: &mut dyn FnMut() -> bool,
) -> Result<BTreeMap<usize, [f64; 2]>, ChancesError> {
    let (setting, reach, payouts) = (play.setting, &play.solver.reach, &play.solver.payouts);
    let (mut hands, mut wins) = (BTreeMap::from([(start, 1.0)]), BTreeMap::<usize, [f64; 2]>::new());
    let mut changes = Vec::new();
    for turn in setting.turn..LAST_TURN {
        if stop() {
            return Err(ChancesError::Stopped);
        }
        for (short, chance) in core::mem::take(&mut hands) {
            if chance < least || play.is_hopeless(short, turn) {
                continue;
            }
            play.changes(short, turn, &mut changes);
            let copies = |sort: Sort| f64::from(reach.parts.left(reach.short_hand(short), sort));
            let changing: f64 = changes.iter().map(|&(sort, _)| copies(sort)).sum();
            let tiles = changing.max((setting.wall() - usize::from(turn - setting.turn)) as f64);
            *hands.entry(short).or_default() += chance * (1.0 - changing / tiles);
            for &(sort, outcome) in &changes {
                let chance = chance * copies(sort) / tiles;
                match outcome {
                    Outcome::Won(finish) => {
                        let [sum, points] = wins.entry(finish).or_default();
                        *sum += chance;
                        *points +=
                            chance * f64::from(payouts.mean_pay(finish, reach, &setting.norths_by(turn)));
                    }
                    Outcome::Kept(next) => *hands.entry(next).or_default() += chance,
                }
            }
        }
    }
    Ok(wins)
}

fn sum_up(play: &Play, wins: &BTreeMap<usize, [f64; 2]>) -> Aim {
    let (finishes, pays) = (&play.solver.reach.finishes, &play.solver.payouts.pays);
    let mut aim = Aim { win: wins.values().fold(0.0, |sum, [chance, _]| sum + chance), ..Aim::default() };
    let mut shares = vec![0.0; Yaku::ALL.len()];
    for (&finish, [chance, points]) in wins {
        let share = chance / aim.win;
        let waits = play.finishes(finishes[finish].short as usize).filter(|&wait| pays[wait] > 0.0);
        aim.points += points / aim.win;
        aim.wait += share * waits.map(|wait| finishes[wait].draw.copies()).sum::<usize>() as f64;
        for item in play.score(finish, &[], 0).yaku() {
            match item {
                (Yaku::Dora | Yaku::AkaDora | Yaku::NukiDora, Value::Han(han)) => {
                    aim.dora += share * f64::from(han)
                }
                (yaku, _) => shares[yaku as usize] += share,
            }
        }
    }
    let shares = Yaku::ALL.iter().zip(shares).filter(|&(_, share)| share > 0.0);
    aim.yaku = shares.map(|(&yaku, share)| (yaku, share.min(1.0))).collect();
    aim.yaku.sort_by(|a, b| b.1.total_cmp(&a.1));
    aim
}
