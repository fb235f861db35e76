//! Attack: from a hand's chances by self-draw alone to its chance of winning at a table, and its worth.

use super::super::super::game::View;
use super::danger::{beside, edge_distance};
use super::model::{Model, Weights, flag, log};
use super::moves::Move;
use super::routes::Routes;
use super::shape;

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
    pub win: Vec<f32>,
    pub points: Vec<f32>,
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
        // The guesses were fitted only to hands that the solver can finish.
        let (alone, alone_points) = match shape.as_ref().filter(|_| class == 4 || solved > 0.0) {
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
        let (draws, dealer) = (table.draws_left() as f32, flag(table.start().dealer() == view.seat()));
        let Routes { open, yakuless, valued_sets, to_simples, to_flush, .. } = routes;
        let mut win = vec![
            1.0,
            log(draws),
            draws / 70.0,
            dealer,
            pressure,
            pressure.min(1.0),
            alone,
            libm::expf(alone),
            open,
        ];
        let mut points = vec![1.0, draws / 70.0, dealer, open, alone_points];
        if class == 1 {
            let (ron, riichi) = (Ron::of(view, play, now.useful, river, unseen), flag(play.riichi));
            let (width, no_ron) = (log(unseen.total(now.useful) as f32), flag(ron.tiles == 0.0));
            win.extend([
                solved,
                width,
                log(ron.tiles),
                no_ron,
                no_ron * open,
                ron.hidden,
                riichi,
                riichi * width,
                riichi * pressure,
                riichi * ron.hidden,
                riichi * no_ron,
            ]);
            points.extend([solved, riichi, log(ron.points), no_ron, no_ron * alone_points]);
        } else {
            // The solver knows no calls, and these are what make them possible.
            let (seeks, hope) = (flag(valued_sets == 0.0), routes.hope_of_a_valued_set());
            let no_way = yakuless * flag(class <= 3) * (1.0 - solved);
            win.extend([
                1.0 - seeks,
                seeks * hope,
                seeks * to_simples.min(3.0),
                yakuless,
                yakuless * to_simples.min(to_flush),
                yakuless * hope,
                no_way,
            ]);
            points.extend([
                no_way,
                log(routes.dora),
                open * log(routes.dora),
                (1.0 - open) * (1.0 - seeks),
                (1.0 - open) * seeks * hope,
            ]);
        }
        Self { class, shape, win, points }
    }

    /// The models of the chance of winning, and of the points.
    pub const fn models(&self) -> [Model; 2] {
        if self.class == 1 { [Model::WinIfReady, Model::PointsIfReady] } else { [Model::Win, Model::Points] }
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
