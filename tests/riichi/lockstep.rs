//! Whole games beside riichienv-core. `SUITWISE_LOCKSTEP=10000` plays that many hanchan of each kind, and
//! `--nocapture` shows how often each rare event came up.

use crate::peer::Twin;
use crate::players::{Dice, Eager, unusual_round};
use std::collections::BTreeMap;
use suitwise::riichi::policy::{Efficiency, Policy, Random};
use suitwise::riichi::{Event, Next, Rules, Seats, Start, Wall};
use suitwise::scoring::{Preset, Wind, Yaku};

fn size(quick: u64) -> u64 {
    std::env::var("SUITWISE_LOCKSTEP").map_or(quick, |games| games.parse().unwrap())
}

#[derive(Debug, Default)]
struct Tally(BTreeMap<String, u64>);

impl Tally {
    fn count(&mut self, what: impl ToString) {
        *self.0.entry(what.to_string()).or_default() += 1;
    }

    fn count_if(&mut self, happened: bool, what: impl ToString) {
        if happened {
            self.count(what);
        }
    }

    fn play(&mut self, rules: Rules, start: Start, wall: &Wall, policy: &mut impl Policy) -> Next {
        let mut twin = Twin::new(rules, start, wall);
        while let Some(decision) = twin.round.decision() {
            twin.apply(policy.choose(&twin.round.view(decision.seat), &decision.choices).unwrap());
        }
        self.count("rounds");
        let rare =
            [Yaku::Chankan, Yaku::Rinshan, Yaku::Haitei, Yaku::Houtei, Yaku::DoubleRiichi, Yaku::Ippatsu];
        for event in &twin.events {
            match event {
                Event::OpenKong { .. } => self.count("open kong"),
                Event::AddedKong { .. } => self.count("added kong"),
                Event::ClosedKong { .. } => self.count("closed kong"),
                Event::Kita { .. } => self.count("kita"),
                Event::NoWin(draw) => self.count(draw.reason.unwrap()),
                Event::Win(win) => {
                    let score = win.score.unwrap();
                    self.count("wins");
                    rare.into_iter().filter(|&yaku| score.has(yaku)).for_each(|yaku| self.count(yaku));
                    self.count_if(score.yakuman() > 0, "yakuman");
                    self.count_if(win.liable.is_some(), "liability");
                }
                _ => {}
            }
        }
        let winners = twin.events.iter().filter(|event| matches!(event, Event::Win(_))).count();
        self.count_if(winners > 1, format!("{winners} winners"));
        self.count_if(start.wind() == Wind::West, "west rounds");
        self.count_if(twin.round.table().scores().iter().any(|&score| score < 0), "bankruptcy");
        if let Some(difference) = twin.difference {
            self.count(format!("differs: {difference:?}"));
        }
        twin.round.next().unwrap()
    }
}

fn hanchan(rules: Rules, games: u64, mut policy: impl Policy) -> Tally {
    let mut tally = Tally::default();
    for game in 0..games {
        let (mut next, mut round) = (Next::Round(rules.first_round()), 0);
        while let Next::Round(start) = next {
            next = tally.play(rules, start, &Wall::seeded_for(&rules, 12, game, round), &mut policy);
            round += 1;
        }
    }
    println!("{games} hanchan: {:?}", tally.0);
    tally
}

#[test]
fn random_hanchan() {
    assert!(hanchan(Rules::DEFAULT, size(4), Random).0["open kong"] > 0);
}

#[test]
fn efficient_hanchan() {
    assert!(hanchan(Rules::DEFAULT, size(6), Efficiency).0["wins"] > 30);
}

#[test]
fn three_player_hanchan() {
    for preset in [Preset::Tenhou, Preset::MahjongSoul] {
        let rules = Rules::new(preset).with_seats(Seats::Three);
        assert!(hanchan(rules, size(12).div_ceil(2), Eager(Dice::new(1))).0["kita"] > 30);
    }
}

#[test]
fn unusual_rounds() {
    let mut tally = Tally::default();
    for seed in 0..4 * size(60) {
        let (rules, start, wall) = unusual_round(seed);
        tally.play(rules, start, &wall, &mut Eager(Dice::new(seed)));
    }
    println!("unusual rounds: {:?}", tally.0);
    assert!(["yakuman", "rinshan", "bankruptcy", "2 winners"].iter().all(|&rare| tally.0.contains_key(rare)));
}
