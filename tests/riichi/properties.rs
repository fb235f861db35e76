//! What holds in every game.

use crate::players::{Dice, Eager, unusual_round};
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Policy, PolicyError, Random};
use suitwise::riichi::review::Review;
use suitwise::riichi::{
    Action, Choices, Event, Follower, Game, IllegalAction, Round, Rules, Seat, Start, View, Wall,
};
use suitwise::{Piece, Suit, Tile, TileSet};

/// Visits every decision of some usual and unusual rounds, and their ends, with the actions so far.
fn visit(rounds: u64, mut check: impl FnMut(&Round, &[Action])) {
    for seed in 0..rounds {
        let usual = (Rules::DEFAULT, Start::FIRST, Wall::seeded(3, seed, 0, true));
        let (rules, start, wall) = if seed % 3 == 0 { usual } else { unusual_round(seed) };
        let (mut round, mut policy, mut actions) =
            (Round::new(rules, start, &wall), Eager(Dice::new(seed)), Vec::new());
        check(&round, &actions);
        while let Some(decision) = round.decision() {
            actions.push(policy.choose(&round.view(decision.seat), &decision.choices).unwrap());
            round.apply(actions[actions.len() - 1]).unwrap();
            check(&round, &actions);
        }
    }
}

#[test]
fn tiles_and_points_are_conserved() {
    visit(150, |round, _| {
        let table = round.table();
        let points = |scores: [i32; 4], sticks: u16| scores.iter().sum::<i32>() + 1000 * i32::from(sticks);
        assert_eq!(
            points(table.scores(), table.sticks()),
            points(table.start().scores(), table.start().sticks())
        );

        let mut out: Vec<Piece> =
            table.discards().iter().filter(|discard| !discard.called).map(|discard| discard.piece).collect();
        let mut kongs = 0;
        for seat in Seat::ALL {
            let hand = round.view(seat).hand();
            assert!(hand.melds().iter().eq(table.melds(seat).iter().map(|laid| &laid.meld)));
            out.extend(hand.pieces().chain(hand.melds().iter().flat_map(|meld| meld.pieces())));
            kongs += hand.melds().iter().filter(|meld| meld.is_kong()).count();
        }
        // A kong that is on offer, or was robbed, has had no replacement.
        let (wall, drawn) = (round.wall().pieces(), 70 - table.draws_left());
        out.sort();
        let taken = |replacements: usize| {
            let mut taken = [&wall[..52 + drawn - replacements], &wall[136 - replacements..]].concat();
            taken.sort();
            taken
        };
        let pending = table.offered().is_some() || round.next().is_some();
        assert!(out == taken(kongs) || pending && out == taken(kongs - 1));
    });
}

fn every_action(offered: Option<Piece>) -> Vec<Action> {
    let reds = Suit::ALL.into_iter().filter_map(Piece::red_five);
    let pieces: Vec<Piece> =
        (TileSet::ORDINARY | TileSet::SPECIALS).iter().map(Piece::from).chain(reds).collect();
    let mut all = vec![
        Action::Riichi,
        Action::Tsumo,
        Action::NineTerminals,
        Action::OpenKong,
        Action::Ron,
        Action::Pass,
    ];
    all.extend(
        (0..Tile::KINDS)
            .filter_map(Tile::from_index)
            .flat_map(|tile| [Action::ClosedKong(tile), Action::AddedKong(tile)]),
    );
    all.extend(pieces.iter().flat_map(|&piece| [false, true].map(|drawn| Action::Discard { piece, drawn })));
    let near = pieces
        .iter()
        .filter(|piece| piece.tile().index().abs_diff(offered.map_or(4, |it| it.tile().index())) <= 3);
    for &a in near.clone() {
        all.extend(near.clone().flat_map(|&b| [Action::Chow([a, b]), Action::Pong([a, b])]));
    }
    all
}

#[test]
fn every_listed_action_applies_and_no_other_does() {
    visit(24, |round, _| {
        let listed: Vec<Action> =
            round.decision().iter().flat_map(|decision| decision.choices.iter()).collect();
        let (mut untouched, mut applied) = (round.clone(), 0);
        for action in every_action(round.table().offered()) {
            if listed.contains(&action) {
                round.clone().apply(action).unwrap();
                applied += 1;
            } else {
                assert_eq!(
                    untouched.apply(action).unwrap_err() == IllegalAction::Over(action),
                    listed.is_empty()
                );
            }
        }
        assert_eq!(applied, listed.len());
        assert_eq!((untouched.decision(), untouched.events()), (round.decision(), round.events()));
        assert_eq!(Seat::ALL.map(|seat| untouched.view(seat)), Seat::ALL.map(|seat| round.view(seat)));
        if let Some(decision) = round.decision() {
            let by_place: Vec<Action> =
                (0..=listed.len()).filter_map(|place| decision.choices.get(place)).collect();
            assert_eq!((decision.choices.len(), by_place), (listed.len(), listed));
        }
    });
}

#[test]
fn a_follower_of_hidden_events_has_the_same_view_and_choices() {
    let mut followers = Seat::ALL.map(|seat| Follower::new(Rules::DEFAULT, seat));
    visit(150, |round, actions| {
        for (seat, follower) in Seat::ALL.into_iter().zip(&mut followers) {
            if actions.is_empty() {
                *follower = Follower::new(round.table().rules(), seat);
            }
            for event in round.events() {
                let line = serde_json::to_string(&event.seen_by(seat)).unwrap();
                follower.follow(&serde_json::from_str(&line).unwrap()).unwrap();
            }
            if let Some(decision) = round.decision().filter(|decision| decision.seat == seat) {
                assert_eq!(
                    (follower.view(), follower.choices()),
                    (Some(round.view(seat)), Some(decision.choices))
                );
            }
        }
    });
}

#[test]
fn a_follower_survives_events_in_any_order() {
    let mut events = Vec::new();
    visit(12, |round, _| events.extend_from_slice(round.events()));
    let (mut dice, mut refused) = (Dice::new(1), 0);
    for seat in Seat::ALL {
        let mut follower = Follower::new(Rules::DEFAULT, seat);
        for event in &events {
            for _ in 0..8 {
                let mut misled = follower.clone();
                refused += u32::from(misled.follow(&dice.pick(&events)).is_err());
                if let (Some(view), Some(choices)) = (misled.view(), misled.choices()) {
                    assert!(choices.contains(policy::Efficiency.choose(&view, &choices).unwrap()));
                }
            }
            follower.follow(event).unwrap();
        }
    }
    assert!(refused > 1000);
}

/// The same round on a wall whose tiles are shuffled wherever `seat` has not seen them, if the same actions still
/// lead to that seat's decision. What the others have shown stays in their hands.
fn with_hidden_tiles_shuffled(
    round: &Round,
    actions: &[Action],
    seat: Seat,
    dice: &mut Dice,
) -> Option<(Round, Vec<Event>)> {
    let (table, mut wall) = (round.table(), round.wall().pieces());
    let mut hidden: Vec<usize> = (52 + 70 - table.draws_left()..132 - 2 * table.indicators().len()).collect();
    hidden.extend((0..table.indicators().len()).map(|number| 130 - 2 * number));
    for other in seat.others() {
        let turns = other.turns_after(table.start().dealer());
        let dealt = (0..12).map(|number| number / 4 * 16 + turns * 4 + number % 4);
        let shown = table.discarded(other)
            | table
                .melds(other)
                .iter()
                .flat_map(|laid| laid.meld.pieces())
                .map(Piece::tile)
                .collect::<TileSet>();
        hidden.extend(dealt.filter(|&place| !table.in_riichi(other) && !shown.contains(wall[place].tile())));
    }
    for last in 1..hidden.len() {
        wall.swap(hidden[last], hidden[dice.below(last + 1)]);
    }
    let mut twin = Round::new(table.rules(), *table.start(), &Wall::new(&wall).unwrap());
    let mut original = Round::new(table.rules(), *table.start(), round.wall());
    let mut events = twin.events().to_vec();
    let mut apply =
        |twin: &mut Round, action| twin.apply(action).map(|step| events.extend_from_slice(step)).ok();
    // The others may be asked about other tiles than before, and pass those.
    let is_behind = |twin: &Round, discards: usize, asked: Seat, offer: bool| {
        let is_asked = twin.decision().is_some_and(|decision| decision.seat == asked);
        twin.table().discards().len() < discards || twin.table().offered().is_some() && !(offer && is_asked)
    };
    for &action in actions {
        let (asked, discards) = (original.decision()?.seat, original.table().discards().len());
        let offer = original.table().offered().is_some();
        original.apply(action).unwrap();
        if action != Action::Pass {
            while is_behind(&twin, discards, asked, offer) {
                apply(&mut twin, Action::Pass)?;
            }
            apply(&mut twin, action)?;
        }
    }
    while is_behind(&twin, table.discards().len(), seat, table.offered().is_some()) {
        apply(&mut twin, Action::Pass)?;
    }
    (twin.decision()?.seat == seat && twin.table() == table).then_some((twin, events))
}

#[test]
fn no_policys_choice_changes_when_the_hidden_tiles_are_shuffled() {
    let (mut dice, mut compared) = (Dice::new(2), 0);
    visit(9, |round, actions| {
        let Some(decision) = round.decision().filter(|_| actions.len() % 2 == 0) else { return };
        let Some((twin, _)) = with_hidden_tiles_shuffled(round, actions, decision.seat, &mut dice) else {
            return;
        };
        assert_ne!(twin.wall(), round.wall());
        for name in policy::NAMES {
            let choose = |round: &Round| {
                policy::named(name)
                    .unwrap()
                    .choose(&round.view(decision.seat), &round.decision().unwrap().choices)
                    .unwrap()
            };
            assert_eq!(choose(round), choose(&twin), "{name}");
        }
        compared += 1;
    });
    assert!(compared > 100, "{compared}");
}

#[test]
fn a_review_does_not_change_when_the_hidden_tiles_are_shuffled() {
    let (mut dice, mut events, mut compared) = (Dice::new(3), Vec::new(), 0);
    visit(1, |round, actions| {
        events.extend_from_slice(round.events());
        let Some(decision) = round.decision().filter(|_| actions.len() % 8 == 7) else { return };
        let Some((_, shuffled)) = with_hidden_tiles_shuffled(round, actions, decision.seat, &mut dice) else {
            return;
        };
        let review = |events: &[Event]| {
            Review::of(&Log::new([""; 4], Rules::DEFAULT, events.into()), decision.seat).unwrap()
        };
        assert!(events != shuffled && review(&events) == review(&shuffled));
        compared += review(&events).decisions.len();
    });
    assert!(compared > 10, "{compared}");
}

#[test]
fn random_chooses_uniformly() {
    let (mut taken, mut expected) = ([0.0; 8], [0.0; 8]);
    for game in 0..20 {
        let mut game = Game::new(Rules::DEFAULT, 5, game);
        while let Some(decision) = game.decision() {
            let action = Random.choose(&game.view(decision.seat), &decision.choices).unwrap();
            for (place, listed) in decision.choices.iter().enumerate() {
                taken[place % 8] += f64::from(u8::from(listed == action));
                expected[place % 8] += 1.0 / decision.choices.len() as f64;
            }
            game.apply(action).unwrap();
        }
    }
    let chi_squared: f64 =
        taken.iter().zip(expected).map(|(taken, expected)| (taken - expected).powi(2) / expected).sum();
    assert!(chi_squared < 24.3, "{chi_squared} is past the 99.9th percentile for 7 degrees of freedom");
}

/// Keeps what it is shown, and fails after so many choices.
struct Spy(Vec<Event>, usize);

impl Policy for Spy {
    fn choose(&mut self, _: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        self.1 = self.1.checked_sub(1).ok_or("out of ideas")?;
        Ok(choices.plainest())
    }

    fn observe(&mut self, _: Seat, event: &Event) -> Result<(), PolicyError> {
        self.0.push(*event);
        Ok(())
    }
}

#[test]
fn a_policy_is_shown_only_its_own_tiles_and_may_fail() {
    let mut spy = Spy(Vec::new(), 40);
    let players = [&mut Random as _, &mut spy as _, &mut Random as _, &mut Random as _];
    let error = policy::play(&mut Game::new(Rules::DEFAULT, 1, 0), players, |_| {}).unwrap_err();
    assert_eq!((error.to_string().as_str(), spy.0[0]), ("seat 1 failed: out of ideas", Event::StartGame));
    for event in spy.0 {
        match event {
            Event::StartRound(deal) => {
                assert_eq!(Seat::ALL.map(|seat| deal.pieces(seat).is_some()), [false, true, false, false])
            }
            Event::Draw { seat, piece } => assert_eq!(piece.is_some(), seat.index() == 1),
            _ => {}
        }
    }
}
