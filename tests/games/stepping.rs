//! Many games that move on together, from Rust.

use suitwise::riichi::simulation::Simulation;
use suitwise::riichi::{Length, Rules};
use suitwise::stepping::{Occupant, Seated, Setup, Threads, Vector};

const RULES: Rules = Rules::DEFAULT.with_length(Length::Round);

fn vector(seat: usize, against: Vec<Occupant<suitwise::stepping::BuiltIn>>) -> Vector<Seated> {
    Vector::new(
        Setup { rules: RULES.into(), rewards: None, seat: Some(seat), against },
        Threads::start(2).unwrap(),
    )
}

#[test]
fn stepped_games_end_as_simulated_ones_do() {
    let efficiency = "efficiency".parse().unwrap();
    let mut games = vector(1, (0..3).map(|_| Occupant::BuiltIn(efficiency)).collect());
    games.deal(&(), &[true; 3], &[[5, 0, 3], [5, 1, 3], [5, 2, 3]]).unwrap();
    assert!(games.step(&(), &[0], false).is_err());
    let mut ended = 0;
    while ended < 20 {
        let (_, reports) = games.step(&(), &games.ask(&efficiency), true).unwrap();
        for report in reports.iter().filter(|report| report.status.over) {
            let played = Simulation::new(RULES).play(5, report.number, |_| {}).unwrap();
            assert_eq!(report.figures.scores, [0, 1, 2, 3].map(|seat| played.seats()[seat].score));
            ended += 1;
        }
    }
}

#[test]
fn a_table_that_cannot_be_seated_is_refused() {
    for (seat, own) in [(4, 0), (0, 2), (0, 3)] {
        let mut games = vector(seat, (0..own).map(Occupant::Own).collect());
        assert!(games.deal(&(), &[true], &[[1, 0, 1]]).is_err());
    }
}
