//! Attack: from a hand's chances by self-draw alone to its chance of winning at a table, and its worth.

use super::super::super::game::View;
use super::danger::{beside, edge_distance};
use super::model::{Model, Weights, flag, log};
use super::moves::Move;
use super::routes::Routes;
use super::shape;
use crate::distance::Distance;
use crate::scoring::{Circumstances, Flag, score};
use crate::tile::Tile;
use crate::tile_set::{TileCounts, TileSet};

/// What the models of attack are given for one hand.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "public only for the fitting program")]
pub struct Attack {
    /// The distance, or 4 for any longer one.
    pub class: u8,
    /// From class 3 on, the solver's numbers are guessed from these.
    pub shape: Option<Box<[f32; shape::INPUTS]>>,
    pub win: [f32; 29],
    pub points: [f32; 15],
}

impl Attack {
    /// `pressure` is the expected number of ready opponents.
    pub(super) fn of(
        view: &View<'_>,
        play: &Move,
        unseen: &TileCounts,
        pressure: f32,
        weights: &Weights,
    ) -> Self {
        let (table, now, routes) = (view.table(), play.hand.evaluate(), Routes::of(view, &play.hand, unseen));
        let class = now.distance.0.clamp(1, 4);
        let shape = (class >= 3).then(|| Box::new(shape::inputs(view, play, &routes, unseen)));
        let solved = flag(play.chances.win > 0.0);
        let (alone, alone_points) = match &shape {
            Some(inputs) => (
                weights.predict(Model::GuessWin(class), &inputs[..]),
                weights.predict(Model::GuessPoints(class), &inputs[..]),
            ),
            None => (
                libm::logf(play.chances.win as f32 + 1e-4),
                libm::logf((play.chances.score / (play.chances.win + 1e-9)).max(1000.0) as f32 / 1000.0),
            ),
        };

        let river =
            table.discarded(view.seat()) | play.discard.map_or(TileSet::EMPTY, |piece| piece.tile.into());
        let ready = flag(now.distance == Distance::READY);
        let ron = if ready > 0.0 { Ron::of(view, play, now.useful, river, unseen) } else { Ron::default() };
        let (riichi, draws, dealer) =
            (flag(play.riichi), table.draws_left() as f32, flag(table.start().dealer() == view.seat()));
        let (width, no_ron) = (log(unseen.total(now.useful) as f32), ready * flag(ron.tiles == 0.0));
        // A ready hand's routes are behind it, and so are those of a hand that has its yaku.
        let seeks = (1.0 - ready) * flag(routes.valued_sets == 0.0);
        let Routes { open, yakuless, valued_pairs, valued_singles, to_simples, to_flush, .. } = routes;
        Self {
            class,
            shape,
            win: [
                1.0,
                log(draws),
                draws / 70.0,
                dealer,
                pressure,
                pressure.min(1.0),
                pressure * riichi,
                solved,
                alone,
                flag(class <= 2) * play.chances.win as f32,
                flag(class <= 2) * width,
                (1.0 - ready) * flag(!(now.useful & river).is_empty()) * flag(class == 2),
                open,
                (1.0 - ready) * (1.0 - seeks),
                seeks * valued_pairs.min(1.5),
                seeks * valued_singles,
                seeks * to_simples.min(3.0),
                seeks * flag(to_flush <= 1.0),
                yakuless * seeks,
                yakuless * seeks * to_simples.min(to_flush),
                yakuless * seeks * valued_pairs.min(1.0),
                riichi,
                riichi * width,
                riichi * ron.hidden,
                riichi * no_ron,
                log(ron.tiles),
                no_ron,
                ron.hidden,
                no_ron * open,
            ],
            points: [
                1.0,
                draws / 70.0,
                dealer,
                open,
                alone_points,
                flag(class <= 2) * solved,
                (1.0 - ready) * log(routes.dora),
                (1.0 - ready) * open * log(routes.dora),
                (1.0 - ready) * (1.0 - open) * routes.valued_sets.min(1.0),
                seeks * (1.0 - open) * valued_pairs.min(1.0),
                seeks * (1.0 - open) * flag(to_simples == 0.0),
                riichi,
                log(ron.points),
                no_ron,
                no_ron * alone_points,
            ],
        }
    }
}

/// A ready hand's wins on a discard, which the solver leaves out.
#[derive(Default)]
struct Ron {
    /// The unseen waits that have a yaku; none in furiten.
    tiles: f32,
    /// The share of them that look safe to the others: terminals, honours and suji.
    hidden: f32,
    /// Their mean worth, in thousands.
    points: f32,
}

impl Ron {
    fn of(view: &View<'_>, play: &Move, waits: TileSet, river: TileSet, unseen: &TileCounts) -> Self {
        let table = view.table();
        if !(waits & river).is_empty() {
            return Self::default();
        }
        let indicators: Vec<Tile> = table.indicators().iter().map(|piece| piece.tile).collect();
        let plain = Circumstances::new()
            .with_seat(view.wind())
            .with_round(table.start().wind())
            .with_dora(&indicators)
            .unwrap_or_default();
        let circumstances = if play.riichi { plain.with_flag(Flag::Riichi) } else { plain };
        let mut sum = Self::default();
        for wait in waits {
            let Ok(score) = score(&play.hand, wait, &circumstances, table.rules().scoring()) else {
                continue;
            };
            let suji = [-3, 3].iter().all(|&steps| beside(wait, steps).is_none_or(|end| river.contains(end)));
            let copies = f32::from(unseen[wait]);
            sum.tiles += copies;
            sum.hidden += copies * flag(suji || edge_distance(wait) <= 1);
            sum.points += copies * score.payments().gain() as f32 / 1000.0;
        }
        Self { hidden: sum.hidden / sum.tiles.max(1.0), points: sum.points / sum.tiles.max(1.0), ..sum }
    }
}
