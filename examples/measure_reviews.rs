//! Measures reviews on some logs: their verdicts and ratings beside those of `random` and `efficiency`, and how often
//! rollouts agree with a mistake.
//!
//! ```sh
//! cargo run --release --example measure_reviews -- MISTAKES SAMPLES LOG...
//! ```

#[path = "common/rolled.rs"]
mod rolled;

use rayon::prelude::*;
use rolled::rolled;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Policy};
use suitwise::riichi::review::{Review, Verdict};
use suitwise::riichi::{Game, Rules, Seat};

const GAMES: u64 = 200;

/// Of a policy at a table with three of `expert`.
fn review_of(name: &str, game: u64) -> Review {
    let mut players =
        [0, 1, 2, 3].map(|seat| policy::named(if seat == game % 4 { name } else { "expert" }).unwrap());
    let (players, mut events) =
        (players.each_mut().map(|player| &mut **player as &mut dyn Policy), Vec::new());
    policy::play(&mut Game::new(Rules::DEFAULT, 1, game), players, |step| events.extend_from_slice(step))
        .unwrap();
    Review::of(&Log::new([""; 4], Rules::DEFAULT, events), Seat::ALL[game as usize % 4]).unwrap()
}

fn print_row(name: &str, reviews: &[Review]) {
    let decisions = || reviews.iter().flat_map(|review| &review.decisions);
    let share = |verdict| {
        100.0 * decisions().filter(|it| it.verdict == verdict).count() as f64 / decisions().count() as f64
    };
    let mut ratings: Vec<f64> = reviews.iter().map(|review| review.rating).collect();
    ratings.sort_by(f64::total_cmp);
    let (mean, [low, high]) = (
        ratings.iter().sum::<f64>() / ratings.len() as f64,
        [1, 9].map(|tenth| ratings[ratings.len() * tenth / 10]),
    );
    let [close, mistakes] = [Verdict::Close, Verdict::Mistake].map(share);
    println!(
        "| {name} | {} | {mean:.1} | {low:.0} to {high:.0} | {close:.1} % | {mistakes:.1} % |",
        reviews.len()
    );
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (wanted, samples): (usize, u64) = (arguments[0].parse().unwrap(), arguments[1].parse().unwrap());
    let logs: Vec<Log> =
        arguments[2..].iter().filter_map(|path| Log::read(&std::fs::read(path).ok()?).ok()).collect();
    let people: Vec<Review> =
        logs.par_iter().flat_map_iter(|log| Seat::ALL.map(|seat| Review::of(log, seat).unwrap())).collect();
    let [random, efficiency] = ["random", "efficiency"]
        .map(|name| (0..GAMES).into_par_iter().map(|game| review_of(name, game)).collect::<Vec<_>>());
    println!(
        "| Player | Games | Mean rating | Eight games in ten | Close calls | Mistakes |\n|---|---|---|---|---|---|"
    );
    for (name, reviews) in
        [("`random`", &random), ("`efficiency`", &efficiency), ("The logs' players", &people)]
    {
        print_row(name, reviews);
    }
    let above = |reviews: &[Review], limit: f64| {
        reviews.iter().filter(|it| it.rating > limit).count() as f64 / reviews.len() as f64
    };
    let ahead = efficiency.iter().map(|it| above(&people, it.rating)).sum::<f64>() / efficiency.len() as f64;
    let told = |limit: f64| above(&people, limit).min(1.0 - above(&efficiency, limit));
    let limit = (0..1000)
        .map(|tenths| f64::from(tenths) / 10.0)
        .max_by(|&a, &b| told(a).total_cmp(&told(b)))
        .unwrap();
    println!("\nA game of theirs is rated above one of `efficiency` {:.0} % of the time.", 100.0 * ahead);
    println!("A limit of {limit} puts at least {:.0} % of each on the right side.", 100.0 * told(limit));

    let mistakes: Vec<_> = (people.iter().enumerate())
        .flat_map(|(place, review)| review.decisions.iter().map(move |decision| (place, decision)))
        .filter(|(_, decision)| decision.verdict == Verdict::Mistake)
        .collect();
    let estimates =
        mistakes.iter().filter(|(_, it)| it.why.facts.iter().all(|fact| fact.is_estimate())).count();
    println!(
        "Of their {} mistakes, {estimates} have only the adviser's figures for a reason.",
        mistakes.len()
    );
    let picked = (0..wanted).into_par_iter().map(|place| mistakes[place * mistakes.len() / wanted]);
    let all: Vec<_> =
        picked.map(|(place, it)| rolled(&logs[place / 4], Seat::ALL[place % 4], it, samples)).collect();
    // At 1.96, luck alone decides one in twenty, either way. Three is where `Rollouts` takes an order to be clear.
    for errors in [1.96, 3.0] {
        let [agree, disagree] =
            [1.0, -1.0].map(|way| all.iter().filter(|it| way * it.difference > errors * it.error).count());
        let decided = agree + disagree;
        println!(
            "Of {wanted} of them, rollouts decide {decided} by {errors} standard errors, and agree with {agree}."
        );
    }
}
