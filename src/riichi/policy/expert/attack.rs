//! Attack: the inputs from which a hand's chance of winning, and its worth, are predicted.

use super::super::super::game::View;
use super::danger::{beside, edge_distance};
use super::model::{flag, log};
use super::moves::{Move, SOLVED, is_open};
use super::shape::Shape;
use crate::distance::{Distance, Evaluation};
use crate::scoring::{Circumstances, Flag, score};
use crate::tile::{Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};
use crate::variant::Form;

pub(super) const INPUTS: usize = 46;

/// `pressure` is the expected number of ready opponents.
pub(super) fn inputs(
    view: &View<'_>,
    play: &Move,
    now: Evaluation,
    unseen: &TileCounts,
    pressure: f32,
) -> [f32; INPUTS] {
    let (table, hand) = (view.table(), &play.hand);
    let shape = Shape::of(hand, unseen);
    let width = log(unseen.total(now.useful) as f32);
    let pairs_further =
        hand.distance_to(Form::SevenPairs).map_or(3, |pairs| (pairs.0 - now.distance.0).min(3));

    let (solved, won) = (flag(now.distance <= SOLVED && play.chances.win > 0.0), play.chances.win as f32);
    let self_drawn_points = solved * log(play.chances.score as f32 / won.max(1e-9) / 1000.0);

    // An honour is worth as much as there are copies of it left to come.
    let (valued, all) = (table.value_honours(view.seat()), hand.all_tiles());
    let guests = TileSet::of_suit(Suit::Honours) - valued;
    let live = |kinds: TileSet, held: u8| {
        kinds
            .iter()
            .filter(|&tile| all[tile] == held)
            .map(|tile| f32::from(unseen[tile]) / f32::from(4 - held))
            .sum::<f32>()
    };
    let valued_sets = valued.iter().filter(|&tile| all[tile] >= 3).count() as f32;
    let yakuless = flag(is_open(hand) && valued_sets == 0.0);

    let pieces = || hand.pieces().chain(hand.melds().iter().flat_map(|meld| meld.pieces()));
    let dora = log(pieces().map(|piece| f32::from(table.dora_of(piece))).sum());
    let lone = |tile: &Tile| {
        hand.concealed()[*tile] == 1
            && [-2, -1, 1, 2]
                .iter()
                .all(|&steps| beside(*tile, steps).is_none_or(|near| hand.concealed()[near] == 0))
    };
    let lone_at = |edges: &[u8]| {
        hand.concealed()
            .kinds()
            .iter()
            .filter(lone)
            .filter(|&tile| edges.contains(&edge_distance(tile)))
            .count() as f32
    };
    let useful_dora: u8 = now.useful.iter().map(|tile| unseen[tile] * table.dora_of(tile.into())).sum();

    let river = table.discarded(view.seat()) | play.discard.map_or(TileSet::EMPTY, |piece| piece.tile.into());
    let ron = if now.distance == Distance::READY {
        Ron::of(view, play, now.useful, river, unseen)
    } else {
        Ron::default()
    };
    let (riichi, draws) = (flag(play.riichi), table.draws_left() as f32);
    [
        1.0,
        log(draws),
        draws / 70.0,
        flag(table.start().dealer() == view.seat()),
        pressure,
        pressure.min(1.0),
        pressure * dora,
        solved,
        solved * libm::logf(won + 1e-4),
        won,
        self_drawn_points,
        width,
        log(shape.width),
        log(shape.next_width),
        log(10.0 * shape.growth / (shape.width + 1.0)),
        f32::from(now.distance.0.saturating_sub(4)),
        f32::from(shape.distance - now.distance.0),
        pairs_further.into(),
        flag(!(now.useful & river).is_empty()),
        lone_at(&[1]),
        lone_at(&[2]),
        lone_at(&[3, 4, 5]),
        flag(is_open(hand)),
        hand.melds().len() as f32,
        valued_sets.min(1.0),
        valued_sets,
        live(valued, 2).min(2.0),
        live(valued, 1),
        live(guests, 2),
        live(guests, 1),
        f32::from(shape.to_simples),
        f32::from(shape.to_flush),
        flag(shape.to_flush <= 1),
        yakuless,
        yakuless * f32::from(shape.to_simples.min(shape.to_flush)),
        yakuless * live(valued, 2).min(1.0),
        dora,
        flag(is_open(hand)) * dora,
        log(useful_dora.into()),
        riichi,
        riichi * width,
        riichi * ron.hidden,
        log(ron.tiles),
        flag(ron.tiles > 0.0),
        ron.hidden,
        log(ron.points),
    ]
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
