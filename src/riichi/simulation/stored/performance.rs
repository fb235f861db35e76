//! One player's part of a stored summary.

use crate::riichi::simulation::performance::{Performance, Squares, Totals};
use crate::riichi::{BySeat, Rules};
use crate::run::Rate;
use crate::run::stored::{require, sum};
use crate::scoring::Yaku;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPerformance {
    #[serde(flatten, skip_deserializing)]
    rates: Rates,
    places: BySeat<u64>,
    #[serde(flatten)]
    totals: Totals,
    yaku: BTreeMap<String, u64>,
    squares: Squares,
    result_squares: Option<u64>,
}

/// These are for readers, and are computed afresh from the counts.
#[derive(Default, Serialize)]
struct Rates {
    mean_place: f64,
    ci95: [f64; 2],
    mean_score: f64,
    score_ci95: [f64; 2],
    mean_result: f64,
    result_ci95: [f64; 2],
    win_rate: f64,
    win_ci95: [f64; 2],
    deal_in_rate: f64,
    deal_in_ci95: [f64; 2],
    riichi_rate: f64,
    riichi_ci95: [f64; 2],
    call_rate: f64,
    call_ci95: [f64; 2],
    mean_win: Option<f64>,
    mean_deal_in: Option<f64>,
}

impl StoredPerformance {
    pub(super) fn of(player: &Performance) -> Self {
        let ends = |rate: Rate| [rate.low, rate.high];
        let rates = Rates {
            mean_place: player.mean_place().value,
            ci95: ends(player.mean_place()),
            mean_score: player.mean_score().value,
            score_ci95: ends(player.mean_score()),
            mean_result: player.mean_result().value,
            result_ci95: ends(player.mean_result()),
            win_rate: player.win_rate().value,
            win_ci95: ends(player.win_rate()),
            deal_in_rate: player.deal_in_rate().value,
            deal_in_ci95: ends(player.deal_in_rate()),
            riichi_rate: player.riichi_rate().value,
            riichi_ci95: ends(player.riichi_rate()),
            call_rate: player.call_rate().value,
            call_ci95: ends(player.call_rate()),
            mean_win: player.mean_win(),
            mean_deal_in: player.mean_deal_in(),
        };
        let counts = Yaku::ALL.iter().map(|&yaku| (yaku.name().into(), player.wins_with(yaku)));
        let yaku = counts.filter(|&(_, wins)| wins > 0).collect();
        Self {
            rates,
            places: player.seats.of(player.places),
            totals: player.totals,
            yaku,
            squares: player.squares,
            result_squares: player.result_squares,
        }
    }

    pub(super) const fn games(&self) -> u64 {
        self.totals.games
    }

    /// Version 1 has no results. It shared no uma, so they follow from the scores and the places.
    pub(super) fn add_results(&mut self, rules: &Rules) {
        let bonuses = self
            .places
            .iter()
            .zip(rules.bonuses())
            .map(|(&games, bonus)| i128::from(games) * i128::from(bonus));
        let total = bonuses.sum::<i128>() + i128::from(self.totals.total_score);
        self.totals.total_result = total.try_into().unwrap_or(i64::MAX);
    }

    /// `samples` are the summary's, and each has `games_each` of this player's games.
    pub(super) fn check(self, samples: u64, games_each: u64) -> Result<Performance, String> {
        let Self { places, totals, squares, result_squares, .. } = self;
        let (seats, places) = (places.seats(), *places);
        let Totals { games, rounds, draws, wins, .. } = totals;
        require(
            squares.samples == samples && games == samples * games_each,
            "a player's games are not its games",
        )?;
        require(sum(places) == games.into(), "places are not its games")?;
        require(
            games <= rounds && (games > 0 || totals == Totals::default()),
            "rounds do not fit its games",
        )?;
        require(
            sum([wins, totals.deal_ins, draws]) <= rounds.into()
                && totals.riichis.max(totals.calls) <= rounds,
            "a count of rounds is more than its rounds",
        )?;
        require(totals.aborted <= draws && totals.self_drawn <= wins, "a part is more than its whole")?;

        // No samples have less in their squares than equal ones.
        let fits =
            |total: u64, squares: u64| u128::from(total).pow(2) <= u128::from(squares) * u128::from(samples);
        let place: u64 = (1..).zip(places).map(|(place, games)| place * games).sum();
        let pairs = [
            (rounds, squares.rounds),
            (place, squares.place),
            (wins, squares.wins),
            (totals.deal_ins, squares.deal_ins),
            (totals.riichis, squares.riichis),
            (totals.calls, squares.calls),
        ];
        require(
            pairs.into_iter().all(|(total, squares)| fits(total, squares)),
            "squares do not fit its totals",
        )?;

        let mut player =
            Performance { seats, places, totals, squares, result_squares, ..Performance::default() };
        for (name, count) in self.yaku {
            let yaku = Yaku::from_name(&name)
                .ok_or_else(|| format!("{name:.40?} is no yaku that this release knows"))?;
            require(count <= wins, "a yaku has more wins than there are")?;
            player.yaku[yaku as usize] = count;
        }
        Ok(player)
    }
}
