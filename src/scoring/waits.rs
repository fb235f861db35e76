//! What each wait of a ready hand would be worth.

use super::check::{self, ScoreError};
use super::circumstances::Circumstances;
use super::rules::Rules;
use super::score::{Score, score};
use crate::hand::Hand;
use crate::tile::Tile;

/// One wait, scored both ways.
///
/// An error is [`ScoreError::NoYaku`], or says why the win cannot come that way: with
/// [`ScoreError::FifthCopy`], the melds and the indicators leave no copy of the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitValue {
    tile: Tile,
    ron: Result<Score, ScoreError>,
    self_draw: Result<Score, ScoreError>,
}

impl WaitValue {
    /// The winning tile. A five is scored as a plain one.
    pub const fn tile(&self) -> Tile {
        self.tile
    }

    /// The score on a discard.
    pub const fn ron(&self) -> Result<Score, ScoreError> {
        self.ron
    }

    /// The score on a self-draw.
    pub const fn self_draw(&self) -> Result<Score, ScoreError> {
        self.self_draw
    }
}

/// Scores each of [`Hand::waits`], on a discard and self-drawn, whichever the circumstances say.
///
/// It fails for a hand or circumstances that no winning tile could mend, such as missing melds.
///
/// ```
/// use suitwise::Hand;
/// use suitwise::scoring::{Circumstances, Rules, wait_values};
///
/// let hand: Hand = "123m456p99s77z [789s]".parse()?;
/// let gains: Vec<_> = wait_values(&hand, &Circumstances::new(), Rules::DEFAULT)?
///     .map(|wait| (wait.tile().to_string(), wait.ron().ok().map(|score| score.payments().gain())))
///     .collect();
/// assert_eq!(gains, [("9s".into(), None), ("7z".into(), Some(1000))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn wait_values(
    hand: &Hand,
    circumstances: &Circumstances,
    rules: Rules,
) -> Result<impl ExactSizeIterator<Item = WaitValue> + Clone + use<>, ScoreError> {
    check::before_the_win(hand, &mut hand.all_tiles(), circumstances)?;
    let (hand, [ron, drawn]) =
        (*hand, [false, true].map(|drawn| circumstances.clone().with_self_draw(drawn)));
    Ok(hand.waits().iter().map(move |tile| WaitValue {
        tile,
        ron: score(&hand, tile, &ron, rules),
        self_draw: score(&hand, tile, &drawn, rules),
    }))
}
