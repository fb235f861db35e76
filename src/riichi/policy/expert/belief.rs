//! What the expert believes of an opponent's hidden hand.

use super::Expert;
use super::opponent::Opponent;
use super::ranks::{HONOURS, SIMPLES};
use super::scene::Scene;
use super::threats::{WINS, has_a_plain_chance, possible_distances};
use crate::neural::{logistic, softmax};
use crate::riichi::game::{Moment, Seat};
use crate::tile::Tile;
use crate::tile_set::TileSet;

#[derive(Clone, Debug)]
pub(crate) struct Belief {
    pub(crate) seat: Seat,
    /// The chances of the distances 1, 2, 3, and 4 or more.
    pub(crate) distances: [f32; 4],
    /// For each kind, the chance that they can win on it if they are ready.
    pub(crate) wins: [f32; Tile::ORDINARY],
    /// The kinds that they cannot win on.
    pub(crate) safe: TileSet,
    /// The kinds that they threw early, or from the hand.
    pub(crate) unwanted: TileSet,
    /// The kinds to which their calls point: a flush's, or the simples. Without such a sign it is all.
    pub(crate) route: TileSet,
    /// The honours of which they need a triplet, if their calls show no other way to a yaku.
    pub(crate) needed: TileSet,
}

impl Expert {
    /// Of the other seats, in turn order.
    pub(crate) fn beliefs(&self, moment: &Moment) -> Vec<Belief> {
        let scene = Scene::of(&moment.view());
        let network = &super::weights(&self.own, scene.table.seats()).opponent;
        let belief = |seat| {
            let opponent = Opponent::answering(&scene, seat, moment.awaits_answer_of(seat));
            let begun = network.begin(&opponent.inputs);
            let ask = |discard| network.finish(&begun, &opponent.question(discard)).outputs;
            let distances = softmax(&ask(None), possible_distances(&opponent));
            let wins = |tile: Tile| match tile.into() {
                _ if opponent.safe.contains(tile) => 0.0,
                piece if has_a_plain_chance(&scene, &opponent, distances[0], piece) => {
                    opponent.plain_chance(tile)
                }
                piece => logistic(ask(Some(piece))[WINS]),
            };
            let (unwanted, lacks_yaku) =
                (opponent.thrown[0] | opponent.thrown[1], opponent.calls > 0 && opponent.yaku_han == 0);
            let is_flush = opponent.calls > 0
                && !opponent.flush.is_empty()
                && (opponent.thrown[0] & opponent.flush).is_empty();
            let route = match () {
                _ if is_flush && (lacks_yaku || opponent.calls > 1) => opponent.flush | HONOURS,
                _ if lacks_yaku && (opponent.melded - SIMPLES).is_empty() => SIMPLES,
                _ => TileSet::ORDINARY,
            };
            let needed =
                if lacks_yaku && route == TileSet::ORDINARY { opponent.valued } else { TileSet::EMPTY };
            let wins = std::array::from_fn(|index| wins(Tile(index as u8)));
            Belief { seat, distances, wins, safe: opponent.safe, unwanted, route, needed }
        };
        scene.others().into_iter().map(belief).collect()
    }
}
