//! The network's inputs against plain computations.

use super::ranks::{beside, neighbours};
use super::shape::Widths;
use super::*;
use crate::hand::Hand;
use crate::riichi::policy::Efficiency;
use crate::riichi::{Game, Rules};
use crate::tile::{Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};

fn each_decision(mut visit: impl FnMut(&View<'_>, &Choices)) {
    let mut game = Game::new(Rules::DEFAULT, 7, 0);
    while let Some(decision) = game.decision() {
        let view = game.view(decision.seat);
        visit(&view, &decision.choices);
        game.apply(Efficiency.choose(&view, &decision.choices).unwrap()).unwrap();
    }
}

#[test]
fn neighbours_are_one_or_two_ranks_away_in_a_numbered_suit() {
    for tile in TileSet::ORDINARY {
        let is_near = |other: &Tile| {
            tile.suit() != Some(Suit::Honours)
                && other.suit() == tile.suit()
                && matches!(other.rank().unwrap().abs_diff(tile.rank().unwrap()), 1 | 2)
        };
        let near: TileSet = TileSet::ORDINARY.iter().filter(is_near).collect();
        assert_eq!(neighbours(tile.into()), near);
        assert_eq!(
            [-2, -1, 1, 2].into_iter().filter_map(|steps| beside(tile, steps)).collect::<TileSet>(),
            near
        );
    }
}

#[test]
fn every_move_writes_the_same_number_of_inputs() {
    let (mut expert, mut counts) = (Expert::new(), std::collections::BTreeSet::new());
    each_decision(|view, choices| {
        counts.extend(expert.weigh(view, choices, false).iter().map(|it| it.inputs.written))
    });
    assert!(counts.len() == 1 && counts.first() <= Some(&network::INPUTS), "{counts:?}");
}

#[test]
fn the_width_after_a_useful_draw_is_that_of_the_best_discard() {
    let hand: Hand = "123468m2399p45s1z".parse().unwrap();
    let unseen = hand.unseen(&TileCounts::EMPTY).unwrap();
    let widest = |draw: Tile| {
        let mut drawn = hand;
        drawn.draw(draw).unwrap();
        let width = |discard: Tile| {
            let mut left = drawn;
            left.discard(discard).unwrap();
            unseen.total(left.useful())
        };
        u32::from(unseen[draw]) * drawn.spare().iter().map(width).max().unwrap()
    };
    let (widths, now) = (Widths::of(&hand, &unseen), unseen.total(hand.useful()) as f32);
    assert_eq!((widths.now, widths.next), (now, hand.useful().iter().map(widest).sum::<u32>() as f32 / now));
}
