//! The model word for word, on whole hands and in `f64`. It covers what the reference cases do not: other
//! rules, hands of 3n+1 tiles, complete hands, later turns and nearly empty walls.

use crate::hands::{Position, assert_close, full_set};
use std::collections::{BTreeMap, BTreeSet};
use suitwise::chances::Solver;
use suitwise::scoring::{Circumstances, Flag, Rule, score};
use suitwise::{Distance, Hand, MeldKind, Piece, Tile};

/// Sorted.
type Tiles = Vec<Piece>;
/// Ready, win and score.
type Numbers = [f64; 3];

fn with(tiles: &Tiles, piece: Piece) -> Tiles {
    let mut more = tiles.clone();
    more.insert(more.partition_point(|&other| other < piece), piece);
    more
}

fn without(tiles: &[Piece], gone: &[Piece]) -> Tiles {
    let mut rest = tiles.to_vec();
    for piece in gone {
        rest.iter().position(|other| other == piece).map(|place| rest.remove(place));
    }
    rest
}

fn tally(tiles: Tiles) -> BTreeMap<Piece, f64> {
    let mut copies = BTreeMap::new();
    tiles.into_iter().for_each(|piece| *copies.entry(piece).or_default() += 1.0);
    copies
}

struct Model<'a> {
    position: &'a Position,
    first: Tiles,
    pool: Tiles,
}

impl<'a> Model<'a> {
    fn new(position: &'a Position) -> Self {
        let plain = |pieces: Tiles| -> Tiles {
            let reds = position.rules.has(Rule::RedFives);
            let mut sorts: Tiles =
                pieces.into_iter().map(|it| if reds { it } else { it.tile().into() }).collect();
            sorts.sort();
            sorts
        };
        let melded = position.melds.iter().flat_map(|meld| meld.pieces()).collect();
        let gone = [melded, position.dora.clone(), position.seen.clone()].concat();
        Self { position, first: plain(position.concealed.clone()), pool: plain(without(&full_set(), &gone)) }
    }

    fn hand(&self, tiles: &Tiles) -> Hand {
        Hand::new(tiles.clone(), &self.position.melds).unwrap()
    }

    fn distance(&self, tiles: &Tiles) -> usize {
        self.hand(tiles).distance().get().into()
    }

    fn in_riichi(&self, tiles: &Tiles) -> bool {
        let closed = self.position.melds.iter().all(|meld| meld.kind() == MeldKind::ConcealedKong);
        self.position.riichi && closed && tiles.len() % 3 == 1 && self.distance(tiles) == 1
    }

    fn moves(&self, tiles: &Tiles) -> Vec<(Piece, Tiles)> {
        let (distance, budget) =
            (self.distance(tiles), self.distance(&self.first) + self.position.detour as usize);
        let free = without(tiles, &self.first).len() + distance < budget && !self.in_riichi(tiles);
        let (mut moves, goal): (Vec<_>, _) = if tiles.len() % 3 == 1 {
            let draws = tally(without(&self.pool, tiles)).into_keys();
            (draws.map(|piece| (piece, with(tiles, piece))).collect(), distance - 1)
        } else {
            (
                tally(tiles.clone()).into_keys().map(|piece| (piece, without(tiles, &[piece]))).collect(),
                distance,
            )
        };
        moves.retain(|(_, after)| free || self.distance(after) == goal);
        moves
    }

    fn listed(&self) -> BTreeSet<Tiles> {
        let (mut listed, mut open) = (BTreeSet::from([self.first.clone()]), vec![self.first.clone()]);
        while let Some(tiles) = open.pop() {
            for (_, after) in self.moves(&tiles) {
                if listed.insert(after.clone()) && !self.in_riichi(&tiles) {
                    open.push(after);
                }
            }
        }
        listed
    }

    /// The mean over every order of the ura indicators that are still to be turned.
    fn pay(&self, short: &Tiles, win: Piece, ura: &[Piece]) -> f64 {
        let Position { dora, winds: [seat, round], rules, .. } = self.position;
        let riichi = self.in_riichi(short);
        if riichi && ura.len() < dora.len() {
            let wall = without(&without(&self.pool, &with(short, win)), ura);
            let share = 1.0 / wall.len() as f64;
            let pay = |(next, copies)| copies * share * self.pay(short, win, &[ura, &[next]].concat());
            return tally(wall).into_iter().map(pay).sum();
        }
        let tiles = |pieces: &[Piece]| pieces.iter().map(|piece| piece.tile()).collect::<Vec<Tile>>();
        let table = Circumstances::new().with_self_draw(true).with_seat(*seat).with_round(*round);
        let table = table.with_dora(&tiles(dora)).unwrap().with_ura(&tiles(ura)).unwrap();
        let table = if riichi { table.with_flag(Flag::Riichi) } else { table };
        score(&self.hand(short), win, &table, *rules).map_or(0.0, |score| score.payments().gain().into())
    }

    /// Each short hand's numbers, from the last turn back.
    fn solve(&self) -> (Vec<Tiles>, Vec<Vec<Numbers>>) {
        let listed = self.listed();
        let shorts: Vec<Tiles> = listed.iter().filter(|tiles| tiles.len() % 3 == 1).cloned().collect();
        let draws = |short: &Tiles| -> Vec<(f64, f64, Vec<usize>)> {
            let draw = |(piece, copies)| {
                let full = Some(with(short, piece)).filter(|full| listed.contains(full))?;
                let pay = if self.distance(&full) == 0 { self.pay(short, piece, &[]) } else { 0.0 };
                let gone = if self.in_riichi(short) { &[piece][..] } else { &full };
                let next =
                    gone.iter().filter_map(|&gone| shorts.binary_search(&without(&full, &[gone])).ok());
                Some((copies, pay, next.collect()))
            };
            tally(without(&self.pool, short)).into_iter().filter_map(draw).collect()
        };
        let draws: Vec<_> = shorts.iter().map(draws).collect();
        let ready = |short| [f64::from(self.hand(short).distance() == Distance::READY), 0.0, 0.0];
        let mut turns = vec![shorts.iter().map(ready).collect::<Vec<_>>()];
        for turn in (self.position.turn..18).rev() {
            let later = turns.last().unwrap();
            let tiles = (self.pool.len() - self.first.len() - usize::from(turn - self.position.turn)) as f64;
            let value = |short: usize, number: usize| {
                let stay: f64 = later[short][number];
                let (mut sum, mut most) = (stay, stay);
                for (copies, pay, next) in &draws[short] {
                    let won = if number == 2 { *pay } else { f64::from(*pay > 0.0) };
                    let got = next.iter().map(|&next| later[next][number]).fold(won, f64::max);
                    (sum, most) = (sum + copies / tiles * (got - stay), most.max(got));
                }
                sum.min(most)
            };
            turns.push((0..shorts.len()).map(|short| [0, 1, 2].map(|number| value(short, number))).collect());
        }
        (shorts, turns)
    }
}

#[test]
fn the_solver_agrees_with_the_plain_model() {
    let cases = std::env::var("SUITWISE_CHANCES_CASES").map_or(150, |cases| cases.parse().unwrap());
    let mut solver = Solver::new();
    for seed in 0..cases {
        let (swaps, detour) = [(1, 0), (2, 0), (3, 0), (1, 1), (0, 1), (0, 2)][seed as usize % 6];
        let mut position = Position::deal(seed, swaps, detour);
        // Every order of two ura indicators takes a thousand scores for each win.
        position.dora.truncate(if seed % 6 == 0 { 2 } else { 1 });
        let model = Model::new(&position);
        let ((shorts, turns), solution) = (model.solve(), solver.solve(&position.question()).unwrap());
        assert_eq!(solution.hands(), model.listed().len(), "{position:?}");
        let expected = if position.hand().must_discard() { model.moves(&model.first).len() } else { 1 };
        assert_eq!(solution.outlooks().len(), expected, "{position:?}");
        for outlook in solution.outlooks() {
            let sort = |piece: Piece| if model.first.contains(&piece) { piece } else { piece.tile().into() };
            let left = without(&model.first, outlook.discard().map(sort).as_slice());
            let short = shorts.binary_search(&left).unwrap();
            for (turn, chances) in outlook.by_turn() {
                let expected = turns[usize::from(18 - turn)][short];
                for (actual, expected) in
                    [chances.ready, chances.win, chances.score].into_iter().zip(expected)
                {
                    assert_close(actual, expected, (turn, outlook.discard(), &position));
                }
            }
        }
    }
}
