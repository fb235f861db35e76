//! `needs`, against every payment tried one by one.

use crate::common::seeded;
use proptest::prelude::*;
use suitwise::riichi::needs::Needs;
use suitwise::riichi::{Length, Rules, Seat, Start};
use suitwise::scoring::{Preset, Rule, Wind};

/// The base points of every hand, from the rulebook's table.
fn bases(rules: &Rules, self_draw: bool) -> Vec<i32> {
    let mut bases = vec![2000, 3000, 4000, 6000];
    for (han, fu) in (1..5).flat_map(|han| [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110].map(|fu| (han, fu)))
    {
        let least_han = match (fu, self_draw) {
            (20, false) => 5,
            (20 | 110, true) | (25, false) => 2,
            (25, true) => 3,
            _ => 1,
        };
        let base = (fu << (han + 2)).min(2000);
        let rounds_up = base == 1920 && rules.scoring().has(Rule::RoundUpMangan);
        bases.extend((han >= least_han).then_some(if rounds_up { 2000 } else { base }));
    }
    let yakuman = if rules.scoring().has(Rule::MultipleYakuman) { 6 } else { 1 };
    bases.extend((1..=yakuman).map(|count| 8000 * count));
    bases
}

/// The hand's own points, and the scores after it.
fn paid(start: &Start, winner: usize, from: usize, base: i32) -> (i32, [i32; 4]) {
    let (dealer, honba, mut scores, mut points) =
        (start.dealer().index(), i32::from(start.honba()), start.scores(), 0);
    for payer in (0..4).filter(|&payer| payer != winner && (from == winner || from == payer)) {
        let (shares, counters) = match from == winner {
            true => (if payer == dealer || winner == dealer { 2 } else { 1 }, 100 * honba),
            false => (if winner == dealer { 6 } else { 4 }, 300 * honba),
        };
        let payment = (shares * base + 99) / 100 * 100;
        points += payment;
        scores[payer] -= payment + counters;
        scores[winner] += payment + counters;
    }
    scores[winner] += 1000 * i32::from(start.sticks());
    (points, scores)
}

fn place(rules: &Rules, scores: [i32; 4], seat: usize) -> u8 {
    let shared = rules.get("ties") == Some("shared".into());
    let mut order = [0, 1, 2, 3];
    order.sort_by_key(|&other| (-scores[other], shared && other == seat, other));
    1 + order.iter().position(|&other| other == seat).unwrap() as u8
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_cheapest_win_is_found(
        preset in prop::sample::select(Preset::ALL),
        scores in prop::array::uniform4(prop_oneof![0..600, 240..260]),
        (round, seat, honba, sticks) in (0..8_usize, 0..4_usize, 0..4_u16, 0..3_u16),
    ) {
        let rules = Rules::new(preset);
        let start = Start::new(Wind::ALL[round / 4], Seat::ALL[round % 4]).with_honba(honba).with_sticks(sticks);
        let start = start.with_scores(scores.map(|hundreds| 100 * hundreds));
        let mut expected = Vec::new();
        for (wanted, from) in (1..place(&rules, start.scores(), seat)).flat_map(|wanted| (0..4).map(move |turns| (wanted, (seat + turns) % 4))) {
            let wins = bases(&rules, from == seat).into_iter().map(|base| paid(&start, seat, from, base));
            let enough = wins.filter(|&(_, scores)| place(&rules, scores, seat) <= wanted);
            expected.extend(enough.map(|(points, _)| (wanted, from, points as u32)).min());
        }
        let needs = Needs::of(rules, start, Seat::ALL[seat]).needs;
        prop_assert_eq!(needs.iter().map(|need| (need.place, need.from, need.win.points)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_win_below_the_target_goes_on_and_a_draw_moves_places() {
    let start = Start::new(Wind::South, Seat::ALL[3]).with_scores([26_000, 25_500, 24_500, 24_000]);
    let needs = Needs::of(Rules::DEFAULT, start, Seat::ALL[1]);
    let ron = &needs.needs[1];
    assert_eq!((ron.from, ron.win.han, ron.win.fu, ron.ends), (2, 1, 30, false));
    assert_eq!(ron.usual, None);
    assert_eq!(ron.to_end.map(|win| win.points), Some(4500));
    let alone = |seat: usize| needs.draws[1 << seat];
    assert_eq!([1, 2].map(|seat| (alone(seat).place, alone(seat).ends)), [(1, false), (3, false)]);
    assert!(
        Needs::of(Rules::DEFAULT.with_length(Length::Round), start, Seat::ALL[1])
            .needs
            .iter()
            .all(|need| need.ends)
    );
}
