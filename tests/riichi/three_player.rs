//! Three players, beyond the rules: runs, bots, positions, `needs` and `expert`.

use crate::common::suitwise;
use serde_json::{Value, json};
use suitwise::encoding::riichi::{self as encoding, Board, WIDTH};
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{Efficiency, Expert, Policy, Random, Weights};
use suitwise::riichi::position::{Description, Position};
use suitwise::riichi::review::{Advice, MoveKind};
use suitwise::riichi::simulation::{Arena, ArenaSummary, Simulation, Summary};
use suitwise::riichi::{Event, Follower, Game, Length, Rules, Seat, Seats, Wall};

fn rules() -> Rules {
    Rules::DEFAULT.with_seats(Seats::Three)
}

fn answer(words: &str) -> Value {
    let words: Vec<&str> =
        ["riichi"].into_iter().chain(words.split(' ')).chain(["--three-player", "--json"]).collect();
    suitwise(&words, "").ok().parse().unwrap()
}

/// Shows each decision of some games, with the events so far.
fn each_decision(games: u64, mut look: impl FnMut(&Game, &[Event])) {
    for number in 0..games {
        let mut game = Game::new(rules().with_length(Length::East), 5, number);
        let mut events = game.events().to_vec();
        while let Some(decision) = game.decision() {
            look(&game, &events);
            let policy: &mut dyn Policy =
                if events.len().is_multiple_of(7) { &mut Random } else { &mut Efficiency };
            let action = policy.choose(&game.view(decision.seat), &decision.choices).unwrap();
            events.extend(game.apply(action).unwrap());
        }
        assert_eq!(game.scores().iter().sum::<i32>(), 105_000);
    }
}

#[test]
fn a_wall_has_108_tiles_and_two_red_fives() {
    let pieces = Wall::seeded_for(&rules(), 1, 0, 0).pieces();
    assert_eq!((pieces.len(), pieces.iter().filter(|piece| piece.is_red()).count()), (108, 2));
    assert!(pieces.iter().all(|piece| !(1..8).contains(&piece.tile().index())));
    assert_eq!(Wall::new(&pieces).unwrap().pieces(), pieces);
    assert!(Wall::new(&Wall::seeded(1, 0, 0, true).pieces()[..108]).is_err());
}

#[test]
fn a_follower_and_the_numbers_of_actions_keep_up() {
    let (mut followers, mut followed) =
        ([0, 1, 2].map(|seat| Follower::new(Rules::DEFAULT, Seat::ALL[seat])), 0);
    let mut board = None;
    each_decision(12, |game, events| {
        if events.len() <= 3 {
            (followed, board) = (0, Some(Board::of(game.round().table())));
        }
        for event in &events[std::mem::replace(&mut followed, events.len())..] {
            followers.iter_mut().for_each(|follower| follower.follow(event).unwrap());
        }
        let (decision, board) = (game.decision().unwrap(), board.as_mut().unwrap());
        let (view, choices) = (game.view(decision.seat), &decision.choices);
        assert_eq!(followers[decision.seat.index()].choices(), Some(*choices));
        for action in choices.iter() {
            assert_eq!(
                encoding::decode(encoding::encode(action, &view, choices), &view, choices),
                Some(action)
            );
        }
        let [mut afresh, mut kept] = [[0; WIDTH]; 2];
        board.follow(game);
        encoding::write(&view, Some(choices), &mut afresh);
        encoding::write_with(board, &view, Some(choices), &mut kept);
        assert!(afresh == kept);
    });
}

#[test]
fn samples_have_a_legal_past_and_look_alike_to_the_seat() {
    let mut norths = 0;
    each_decision(4, |game, events| {
        if !events.len().is_multiple_of(11) {
            return;
        }
        let (seat, rules) = (game.decision().unwrap().seat, game.round().table().rules());
        let position = Position::after(rules, seat, events).unwrap();
        let sample = position.sample(1);
        assert_eq!((sample.view(seat).hand(), sample.decision()), (game.view(seat).hand(), game.decision()));
        Log::new([""; 4], rules, position.history(1, 0).unwrap()).check().unwrap();
        norths += Seats::Three
            .others(seat)
            .iter()
            .map(|&it| u32::from(sample.round().table().norths(it)))
            .sum::<u32>();
    });
    assert!(norths > 20);
}

#[test]
fn a_described_position_has_norths_and_refuses_what_three_players_lack() {
    let described = |mut keys: Value| {
        keys["rules"] = json!({"three_player": true});
        Position::described(&Description::from_json(&keys.to_string()).unwrap())
    };
    let position = described(json!({"hand": "19m23467p11678s14z", "norths": {"east": 2}})).unwrap();
    let advice = Advice::on(&position, &mut Expert::new()).unwrap();
    assert_eq!(
        (advice.options[0].choice.kind, advice.opponents.len(), advice.dangers.len()),
        (MoveKind::Kita, 2, 27)
    );
    assert_eq!(advice.draws_left, 55 - 17 - 2);
    for (keys, cause) in [
        (json!({"hand": "12m23467p11678s14z"}), "no 2m"),
        (json!({"hand": "19m23467p11678s14z", "seat": "north"}), "east, south or west"),
        (json!({"hand": "19m23467p11678s14z", "round": "E4"}), "S3"),
        (json!({"hand": "19m23467p11678s14z", "norths": {"east": 4}}), "4z"),
        (json!({"hand": "19m23467p11678s14z", "melds": {"east": "[123s]"}}), "no chow"),
        (json!({"hand": "19m23467p11678s14z", "scores": [1000, 1000, 1000, 1000]}), "four scores for three"),
    ] {
        let error = described(keys).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn needs_counts_the_missing_share() {
    // Seat 1 is 7,000 behind. A self-draw of 1,300 and 2,600 gains 5,200 on it, and one of 2,000 and 3,900 gains 7,900.
    let needs = answer("needs --scores 45000,38000,22000 --seat 1");
    let points: Vec<&Value> = needs["needs"].as_array().unwrap().iter().map(|need| &need["points"]).collect();
    assert_eq!((json!(points), needs["draws"].as_array().unwrap().len()), (json!([5400, 7100, 3600]), 8));
}

#[test]
fn summaries_have_three_seats_and_merge() {
    let simulation = Simulation::new(rules());
    let mut first = simulation.run(1, 0..4).unwrap();
    first
        .merge(
            &serde_json::from_value::<Summary>(answer("simulate --seed 1 --first-game 4 --games 5")).unwrap(),
        )
        .unwrap();
    assert_eq!(first, simulation.run(1, 0..9).unwrap());
    let shapes =
        ["players", "places", "wins", "seats"].map(|key| json!(first)[key].as_array().unwrap().len());
    assert_eq!(shapes, [3; 4]);

    let level: ArenaSummary = serde_json::from_value(answer("arena efficiency --seed 1 --games 9")).unwrap();
    assert_eq!(level.challenger().places(), [3, 3, 3, 0]);
    suitwise(&["riichi", "arena", "random", "--three-player", "--games", "8"], "")
        .fails(2, &["multiples of 3"]);
}

#[test]
fn our_bot_plays_at_our_table_as_it_does_inside() {
    let bot = format!(
        "outside={} riichi bot --policy efficiency",
        env!("CARGO_BIN_EXE_suitwise").replace('\\', "/")
    );
    let play = |players| {
        suitwise(
            &["riichi", "play", "--three-player", "--seed", "2", "--bot", &bot, "--players", players],
            "",
        )
        .out
    };
    let log = play("outside");
    assert!(log.contains(r#"{"type":"kita","actor":1,"pai":"N"}"#) && log == play("efficiency"));
}

#[test]
fn expert_is_strong_and_takes_no_weights_for_four() {
    let arena = Arena::new(rules(), "expert".parse().unwrap(), "efficiency".parse().unwrap());
    assert!(arena.run(1, 0..90).unwrap().challenger().mean_place().high < 2.0);
    let game = Game::new(rules(), 1, 0);
    let refusal = Expert::with_weights(Weights::built_in())
        .choose(&game.view(Seat::ALL[0]), &game.decision().unwrap().choices);
    assert!(refusal.unwrap_err().to_string().contains("for four players"));
}
