//! The built-in policies: what they may know, what they may do, and how strong they are.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use suitwise::game::{Action, Decision, Event, Game, Player, Seat, Wall};
use suitwise::policy::{Contest, Efficiency, NAMES};
use suitwise::simulation::{Arena, ArenaSummary};
use suitwise::{Hand, Set, Tile, TileSet, dp};

fn player(name: &str) -> Player {
    name.parse().unwrap()
}

fn shuffle<T>(items: &mut [T], dice: &mut impl RngCore) {
    (1..items.len()).for_each(|last| items.swap(last, dice.next_u32() as usize % (last + 1)));
}

/// The places in the wall whose tiles `viewer` has not seen: undrawn, or still concealed by another.
fn hidden_places(wall: &Wall, events: &[Event], viewer: Seat) -> Vec<usize> {
    let (mut concealed, mut drawn): ([Vec<usize>; 4], _) = (Default::default(), 0);
    for &event in events {
        let (seat, shown) = match event {
            Event::Draw { seat, .. } => {
                concealed[seat.index()].push(drawn);
                drawn += 1;
                continue;
            }
            Event::Discard { seat, tile } => (seat, vec![tile]),
            Event::Pass { seat, .. } => (seat, vec![Tile::PASS]),
            Event::Claim { seat, tile, claim, .. } => match claim.set(tile).unwrap() {
                Set::Triplet(_) => (seat, vec![tile; 2]),
                run => (seat, run.tiles().into_iter().filter(|&other| other != tile).collect()),
            },
            _ => continue,
        };
        let places = &mut concealed[seat.index()];
        for tile in shown {
            places.remove(places.iter().position(|&place| wall.tiles()[place] == tile).unwrap());
        }
    }
    concealed[viewer.index()].clear();
    concealed.concat().into_iter().chain(drawn..Wall::TILES).collect()
}

/// The same public play up to the same decision, with the tiles that its player cannot see shuffled.
/// `None` if the shuffle hands somebody a win on the way.
fn twin(wall: &Wall, game: &Game, dice: &mut impl RngCore) -> Option<(Wall, Game)> {
    let (decision, events) = (game.decision().unwrap(), game.events());
    let places = hidden_places(wall, events, decision.seat());
    let (mut sources, mut tiles) = (places.clone(), *wall.tiles());
    shuffle(&mut sources, dice);
    places.iter().zip(sources).for_each(|(&place, source)| tiles[place] = wall.tiles()[source]);

    let wall = Wall::new(tiles).unwrap();
    let mut twin = Game::new(wall.clone());
    // Other hands bring other offers. Declining one leaves no event, so the two logs keep in step.
    while twin.events().len() < events.len() || twin.decision()? != decision {
        let asked = twin.decision()?;
        let action = events.get(twin.events().len()).map_or(Action::Decline, |&next| asked.answered_by(next));
        twin.act(action).unwrap();
    }
    Some((wall, twin))
}

#[derive(Debug, Default)]
struct Comparison {
    discards: usize,
    passes: usize,
    offers: usize,
    changed: usize,
}

/// Plays games with `choose` in every seat, and puts each decision to it again in a twin.
fn compare_with_twins(mut choose: impl FnMut(&Game) -> Action) -> Comparison {
    let (mut dice, mut found) = (Xoshiro256PlusPlus::seed_from_u64(5), Comparison::default());
    for number in 0..30 {
        let wall = Wall::seeded(21, number);
        let mut game = Game::new(wall.clone());
        while let Some(decision) = game.decision() {
            let action = choose(&game);
            if let Some((other_wall, twin)) = twin(&wall, &game, &mut dice) {
                let hands = |game: &Game| Seat::ALL.map(|seat| *game.view(seat).hand().concealed());
                let seen = |game: &Game| format!("{:?}", game.view(decision.seat()));
                assert!(other_wall != wall && hands(&twin) != hands(&game), "nothing was shuffled");
                assert_eq!(seen(&twin), seen(&game));
                *match action {
                    Action::Discard(_) => &mut found.discards,
                    Action::Pass(_) => &mut found.passes,
                    _ => &mut found.offers,
                } += 1;
                found.changed += usize::from(choose(&twin) != action);
            }
            game.act(action).unwrap();
        }
    }
    found
}

#[test]
fn hidden_tiles_change_no_choice() {
    for name in NAMES {
        let mut player = player(name);
        let found = compare_with_twins(|game| game.ask(&mut player).unwrap());
        assert!(found.discards > 500 && found.passes > 20 && found.offers > 100, "{name}: {found:?}");
        assert_eq!(found.changed, 0, "{name}");
    }
}

#[test]
fn shuffling_hidden_tiles_exposes_a_cheat() {
    // It throws what its neighbour cannot use, which takes a look at a second view.
    let found = compare_with_twins(|game| match game.ask(&mut Contest).unwrap() {
        Action::Discard(honest) => {
            let view = game.view(game.decision().unwrap().seat());
            let wanted = game.view(view.seat().next(view.direction())).hand().useful();
            Action::Discard((view.hand().spare() - wanted).iter().next_back().unwrap_or(honest))
        }
        action => action,
    });
    assert!(found.changed > 100, "{found:?}");
}

#[test]
fn no_policy_chooses_illegally() {
    for name in NAMES {
        for against in NAMES {
            let result = Arena::new(player(name), player(against)).with_threads(1).run(22, 0..100);
            assert_eq!(result.unwrap().games(), 100, "{name} against {against}");
        }
    }
}

/// Random play leads where no policy would go by itself: four melds, heaps of specials, an empty wall.
#[test]
fn every_policy_has_a_legal_answer_in_strange_positions() {
    let (mut random, mut players) =
        (player("random"), NAMES.iter().map(|name| player(name)).collect::<Vec<_>>());
    let (mut bare_hands, mut empty_walls) = (0, 0);
    for number in 0..120 {
        // Every other wall is nearly sorted, which deals flushes and four of a kind.
        let mut tiles = *Wall::seeded(23, number).tiles();
        if number % 2 == 1 {
            tiles.sort_by_key(|tile| (tile.index() + number as usize) % Tile::KINDS / 4);
            let dealt = tiles;
            (0..52).for_each(|place| tiles[place] = dealt[place % 4 * 13 + place / 4]);
        }
        let mut game = Game::new(Wall::new(tiles).unwrap());
        while let Some(decision) = game.decision() {
            let view = game.view(decision.seat());
            bare_hands += usize::from(view.hand().melds().len() == 4);
            empty_walls += usize::from(view.tiles_left() == 0);
            for player in &mut players {
                let (held, action) = (view.hand().concealed(), game.ask(player).unwrap());
                let legal = match (decision, action) {
                    (Decision::Discard { .. }, Action::Discard(tile)) => held[tile] > 0,
                    (Decision::Discard { seat }, Action::Pass(target)) => {
                        held[Tile::PASS] > 0 && target != seat
                    }
                    (Decision::Claim { offer, .. }, Action::Claim(claim)) => offer.allows(claim),
                    (Decision::Claim { .. }, Action::Decline) => true,
                    _ => false,
                };
                assert!(legal, "{player:?} would {action} in {view:?}");
            }
            game.act(game.ask(&mut random).unwrap()).unwrap();
        }
    }
    assert!(bare_hands > 50 && empty_walls > 50, "{bare_hands} and {empty_walls}");
}

/// `efficiency`'s rule by trying every discard and every draw, with the baseline for distances and the
/// log for what has been seen.
fn widest_discard(wall: &Wall, game: &Game, seat: Seat) -> Tile {
    let hand = game.view(seat).hand();
    if let Some(special) =
        [Tile::PASS, Tile::REVERSE, Tile::DOUBLE].into_iter().find(|&tile| hand.concealed()[tile] > 0)
    {
        return special;
    }
    let unseen = hidden_places(wall, game.events(), seat);
    let distance = |counts: &[u8; 34]| dp::distance(&Hand::from_counts(counts).unwrap());
    let merit = |tile: &Tile| {
        let mut kept = *hand.counts();
        kept[tile.index()] -= 1;
        let before = distance(&kept);
        let helps = |drawn: &Tile| {
            let mut counts = kept;
            counts[drawn.index()] += 1;
            kept[drawn.index()] < 4 && distance(&counts) < before
        };
        let useful: TileSet = TileSet::ORDINARY.iter().filter(helps).collect();
        let width = unseen.iter().filter(|&&place| useful.contains(wall.tiles()[place])).count();
        (std::cmp::Reverse(before), width, *tile)
    };
    hand.concealed().kinds().iter().max_by_key(merit).unwrap()
}

#[test]
fn efficiency_follows_its_rule() {
    let mut unlike_contest = 0;
    for number in 0..4 {
        let wall = Wall::seeded(24, number);
        let mut game = Game::new(wall.clone());
        while let Some(action) = game.ask(&mut Efficiency) {
            let contest = game.ask(&mut Contest).unwrap();
            match action {
                Action::Discard(tile) => {
                    assert_eq!(tile, widest_discard(&wall, &game, game.decision().unwrap().seat()))
                }
                _ => assert_eq!(action, contest),
            }
            unlike_contest += usize::from(action != contest);
            game.act(action).unwrap();
        }
    }
    assert!(unlike_contest > 15, "{unlike_contest}");
}

fn against_contest(name: &str, games: u64) -> ArenaSummary {
    Arena::new(player(name), Player::default()).run(25, 0..games).unwrap()
}

#[test]
fn each_policy_clearly_beats_the_one_before() {
    let rates =
        ["random", "contest", "efficiency", "lookahead"].map(|name| against_contest(name, 3000).win_rate());
    assert!(rates.is_sorted_by(|weaker, stronger| weaker.high < stronger.low), "{rates:?}");
}
