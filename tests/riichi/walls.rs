//! Seeded walls: uniform, pinned, and independent of the play.

use suitwise::riichi::policy::{self, Efficiency, Policy, Random};
use suitwise::riichi::{Event, Game, Rules, Wall, WallError};
use suitwise::{Notation, Piece};

fn spelled(wall: &Wall) -> String {
    Notation::Mpsz.display(wall.pieces()).to_string()
}

#[test]
fn seeds_keep_their_walls() {
    let pinned = include_str!("../data/riichi/walls.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>());
    assert_eq!(pinned.clone().count(), 6);
    for row in pinned {
        let [seed, game, round] = [0, 1, 2].map(|column| row[column].parse().unwrap());
        assert_eq!(spelled(&Wall::seeded(seed, game, round, true)), row[3]);
        let kinds = |red_fives| {
            Wall::seeded(seed, game, round, red_fives)
                .pieces()
                .iter()
                .map(|piece| Piece::from(piece.tile()))
                .collect::<Vec<_>>()
        };
        assert_eq!(Wall::seeded(seed, game, round, false).pieces(), kinds(true));
    }
}

/// Whichever of the three numbers changes, every kind comes to every place alike, and so does every pair of neighbours.
#[test]
fn the_shuffle_is_uniform() {
    const WALLS: u64 = 6000;
    for varied in 0..3 {
        let (mut at_place, mut neighbours) = (vec![[0.0; 34]; 136], [[0.0; 34]; 34]);
        for number in 0..WALLS {
            let [seed, game, round] = [0, 1, 2].map(|which| if which == varied { number } else { 1 });
            let kinds: Vec<usize> = Wall::seeded(seed, game, round, true)
                .pieces()
                .iter()
                .map(|piece| piece.tile().index())
                .collect();
            kinds.iter().enumerate().for_each(|(place, &kind)| at_place[place][kind] += 1.0);
            kinds.windows(2).for_each(|pair| neighbours[pair[0]][pair[1]] += 1.0);
        }
        let term = |seen: f64, expected: f64| (seen - expected).powi(2) / expected;
        let places: f64 = at_place.iter().flatten().map(|&seen| term(seen, WALLS as f64 / 34.0)).sum();
        let pair = |a: usize, b: usize| {
            term(neighbours[a][b], WALLS as f64 * 4.0 * if a == b { 3.0 } else { 4.0 } / 136.0)
        };
        let pairs: f64 = (0..34 * 34).map(|both| pair(both / 34, both % 34)).sum();
        for (chi_squared, freedom) in [(places, 136.0 * 33.0), (pairs, 33.0 * 33.0)] {
            assert!(
                (chi_squared - freedom).abs() < 4.0 * f64::sqrt(2.0 * freedom),
                "{chi_squared} for {freedom}"
            );
        }
    }
}

#[test]
fn a_rounds_wall_depends_on_nothing_that_was_played() {
    let indicators = |players: [&mut dyn Policy; 4]| {
        let mut shown = Vec::new();
        let watch = |events: &[Event]| {
            shown.extend(events.iter().filter_map(|event| {
                if let Event::StartRound(deal) = event { Some(deal.indicator()) } else { None }
            }))
        };
        policy::play(&mut Game::new(Rules::DEFAULT, 7, 3), players, watch).unwrap();
        shown.iter().zip(0..).all(|(&piece, round)| piece == Wall::seeded(7, 3, round, true).pieces()[131])
            && shown.len() > 3
    };
    assert!(indicators([&mut Random, &mut Random, &mut Random, &mut Random]));
    assert!(indicators([&mut Efficiency, &mut Random, &mut Efficiency, &mut Efficiency]));
}

#[test]
fn pieces_that_are_no_wall_are_refused() {
    let pieces = Wall::seeded(1, 0, 0, true).pieces();
    let with = |old: &str, new: &str| {
        let mut changed = pieces.clone();
        changed[pieces.iter().position(|&piece| piece == old.parse().unwrap()).unwrap()] =
            new.parse().unwrap();
        Wall::new(&changed).map_err(|error| error.to_string())
    };
    assert_eq!(Wall::new(&pieces[1..]), Err(WallError::Size(135)));
    assert_eq!(with("1m", "2m").unwrap_err(), "a fifth copy of 2m; there are only four");
    assert_eq!(with("5p", "0p").unwrap_err(), "a second 0p; a suit has at most one red five");
    assert_eq!(with("1m", "PASS").unwrap_err(), "Japanese mahjong has no PASS tile");
    assert!(with("0s", "5s").is_ok());
}
