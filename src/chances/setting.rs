//! A question, checked and counted by sort.

use super::error::ChancesError;
use super::question::{Question, Sight};
use super::sort::{FIVE, SORTS, Sort, SortCounts, Sorts};
use super::{LAST_TURN, MAX_DETOUR, detour};
use crate::hand::{Hand, HandError};
use crate::meld::MeldKind;
use crate::scoring::{Circumstances, Flag, Rule, Rules, ScoreError, TooManyIndicators, Wind};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use crate::variant::{Form, Variant};
use arrayvec::ArrayVec;

/// All that a search starts from.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub(super) hand: Hand,
    /// The concealed tiles.
    pub(super) held: SortCounts,
    pub(super) unseen: SortCounts,
    /// Those that are extracted as they are drawn, at no cost in turns. They are not among the `unseen`.
    pub(super) coming_norths: u8,
    pub(super) turn: u8,
    pub(super) detour: u8,
    /// Whether hands may have [stand-ins](super::stand_ins). Only with a detour of 0.
    pub(super) estimates: bool,
    /// Whether a ready hand is in riichi.
    pub(super) riichi: bool,
    /// Of every win, without the indicators.
    pub(super) circumstances: Circumstances,
    pub(super) dora: ArrayVec<Tile, 5>,
    pub(super) rules: Rules,
    pub(super) limit: usize,
}

impl Setting {
    pub(super) fn new(question: &Question) -> Result<Self, ChancesError> {
        let &Question { turn, rules, limit, .. } = question;
        let hand = checked_hand(&question.hand)?;
        if !(1..=LAST_TURN).contains(&turn) {
            return Err(ChancesError::Turn(turn));
        }
        if let Some(detour) = question.detour.filter(|&detour| detour > MAX_DETOUR) {
            return Err(ChancesError::Detour(detour));
        }
        let mut dora = ArrayVec::new();
        for &indicator in &question.dora {
            dora.try_push(ordinary(indicator)?.tile()).map_err(|_| TooManyIndicators(question.dora.len()))?;
        }
        let closed = hand.melds().iter().all(|meld| meld.kind() == MeldKind::ConcealedKong);
        let riichi = closed && question.riichi;
        let circumstances =
            Circumstances::new().with_self_draw(true).with_seat(question.seat).with_round(question.round);
        let circumstances = circumstances
            .with_three_player(question.hand.variant().three_player())
            .with_norths(question.norths);
        let mut unseen = unseen(&hand, question)?;
        let coming_norths = set_three_players_table(&hand, &circumstances, &dora, &mut unseen)?;
        let mut held = [0; SORTS];
        for piece in hand.pieces() {
            let red = piece.is_red() && rules.has(Rule::RedFives);
            held[Sort::of(Piece { red, ..piece }).index()] += 1;
        }
        let setting = Self {
            hand,
            held,
            unseen,
            coming_norths,
            turn,
            detour: question.detour.unwrap_or_else(|| detour::default_for(&hand)),
            estimates: question.detour.is_none() && detour::is_estimated(&hand),
            riichi,
            circumstances: if riichi { circumstances.with_flag(Flag::Riichi) } else { circumstances },
            dora,
            rules,
            limit,
        };
        let (unseen, draws) = (setting.wall(), LAST_TURN - turn);
        if unseen < draws.into() { Err(ChancesError::TooFewTiles { unseen, draws }) } else { Ok(setting) }
    }

    /// The number of tiles that the first draw comes from.
    pub(super) fn wall(&self) -> usize {
        self.unseen.iter().map(|&copies| usize::from(copies)).sum()
    }

    /// The chance of each number of further norths, up to the draw of this turn.
    pub(super) fn norths_by(&self, turn: u8) -> [f32; 5] {
        let ways = |places: usize, norths: usize| {
            (1..=norths).map(|nth| (places + nth) as f32 / nth as f32).product::<f32>()
        };
        let (norths, earlier) = (usize::from(self.coming_norths), usize::from(turn - self.turn));
        let later = self.wall().saturating_sub(earlier + 1);
        core::array::from_fn(|count| match norths.checked_sub(count) {
            Some(rest) => ways(earlier, count) * ways(later, rest) / ways(self.wall(), norths),
            None => 0.0,
        })
    }

    /// The circumstances of a win after so many further norths.
    pub(super) fn after_norths(&self, further: u8) -> Circumstances {
        self.circumstances.clone().with_norths(self.circumstances.norths() + further)
    }

    /// How many ura indicators a win turns up.
    pub(super) fn ura_indicators(&self) -> usize {
        if self.riichi && self.rules.has(Rule::UraDora) { self.dora.len() } else { 0 }
    }

    /// The piece in the hand that a sort stands for. Rules without red fives count a red one as plain.
    pub(super) fn held_piece(&self, sort: Sort) -> Piece {
        let piece = sort.piece();
        Piece { red: piece.is_red() || !self.hand.pieces().any(|held| held == piece), ..piece }
    }
}

fn ordinary(piece: Piece) -> Result<Piece, ChancesError> {
    if piece.tile().is_special() { Err(ChancesError::Special(piece.tile())) } else { Ok(piece) }
}

fn checked_hand(hand: &Hand) -> Result<Hand, ChancesError> {
    if let Some(special) = (hand.concealed().kinds() & TileSet::SPECIALS).iter().next() {
        return Err(ChancesError::Special(special));
    }
    match hand.size() + 3 * hand.melds().len() {
        13 | 14 => Ok(hand.with_variant(Variant::DEFAULT)?),
        size => Err(ChancesError::WrongSize(size)),
    }
}

/// Takes out of the `unseen` what three players lack, and the norths that the hand will extract. Says how many those are.
///
/// A hand that holds a north, or is nearest to thirteen orphans, takes them as any other tile.
fn set_three_players_table(
    hand: &Hand,
    win: &Circumstances,
    dora: &[Tile],
    unseen: &mut SortCounts,
) -> Result<u8, ScoreError> {
    if !win.three_player() {
        return if win.norths() == 0 { Ok(0) } else { Err(ScoreError::NorthsAmongFour) };
    }
    let north = Tile::NORTH.index();
    let norths = usize::from(win.norths()) + usize::from(hand.all_tiles()[Tile::NORTH] + unseen[north]);
    match dora.iter().find(|&&tile| TileSet::MIDDLE_CHARACTERS.contains(tile)) {
        Some(&tile) => return Err(ScoreError::NotInThreePlayer(tile)),
        _ if win.seat() == Wind::North => return Err(ScoreError::ThreePlayerNorthSeat),
        _ if hand.melds().iter().any(|meld| meld.kind() == MeldKind::Chow) => {
            return Err(ScoreError::ThreePlayerChow);
        }
        _ if norths > 4 => return Err(ScoreError::TooManyNorths(win.norths())),
        _ => Sorts::of(TileSet::MIDDLE_CHARACTERS).for_each(|sort| unseen[sort.index()] = 0),
    }
    let keeps =
        hand.concealed()[Tile::NORTH] > 0 || hand.distance_to(Form::ThirteenOrphans) == Some(hand.distance());
    Ok(if keeps { 0 } else { core::mem::take(&mut unseen[north]) })
}

/// Under rules with red fives, the last five of a suit to be seen is red unless a red one has been.
fn unseen(hand: &Hand, question: &Question) -> Result<SortCounts, ChancesError> {
    let (tiles, reds) = match &question.sight {
        Sight::Unseen(unseen, reds) => {
            hand.unseen(unseen)?;
            (*unseen, *reds)
        }
        Sight::Seen(seen) => {
            let (mut unseen, mut reds) = (hand.unseen(&Default::default())?, [true; 3]);
            let shown = question.dora.iter().chain(seen).copied();
            for piece in shown.clone() {
                if !unseen.remove(ordinary(piece)?.tile()) {
                    return Err(HandError::TooManyCopies { tile: piece.tile(), count: 5 }.into());
                }
            }
            let melded = hand.melds().iter().flat_map(|meld| meld.pieces());
            for red in hand.pieces().chain(melded).chain(shown).filter(|piece| piece.is_red()) {
                reds[red.tile().index() / 9] = false;
            }
            (unseen, reds)
        }
    };
    let mut sorts = [0; SORTS];
    sorts[..Tile::ORDINARY].copy_from_slice(&tiles.as_array()[..Tile::ORDINARY]);
    for (suit, red) in reds.into_iter().enumerate() {
        if red && question.rules.has(Rule::RedFives) && sorts[9 * suit + FIVE] > 0 {
            sorts[9 * suit + FIVE] -= 1;
            sorts[Sort::red_five(suit).index()] = 1;
        }
    }
    Ok(sorts)
}
