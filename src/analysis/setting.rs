//! What decides between choices that are equally fast.

use crate::scoring::{
    Circumstances, Rule, Rules, Score, ScoreError, WaitValue, indicated_among, wait_values,
};
use crate::{Hand, Piece, TileCounts, TileSet};

/// The table of Japanese mahjong that a hand is played at. The default is that of [`Circumstances`] and
/// [`Rules`], with no discards.
///
/// ```
/// use suitwise::analysis::{Analysis, Setting};
///
/// let discards = "1s".parse::<suitwise::TileCounts>()?;
/// let setting = Setting::default().with_discards(discards.kinds());
/// assert!(Analysis::in_setting(&"123m456p23789s11z".parse()?, &discards, None, &setting)?.furiten);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    circumstances: Circumstances,
    rules: Rules,
    discards: TileSet,
}

impl Setting {
    /// These circumstances and rules, with no discards. The hand's variant says whether three play.
    pub const fn new(circumstances: Circumstances, rules: Rules) -> Self {
        Self { circumstances, rules, discards: TileSet::EMPTY }
    }

    /// Sets the kinds that the hand's own player has discarded, whether or not they were claimed.
    #[must_use]
    pub fn with_discards(self, discards: TileSet) -> Self {
        Self { discards, ..self }
    }

    /// Whether a hand with these waits is furiten, once `latest` has joined its discards.
    pub(super) fn is_furiten(&self, waits: TileSet, latest: Option<Piece>) -> bool {
        !(waits & self.discards).is_empty() || latest.is_some_and(|piece| waits.contains(piece.tile()))
    }

    pub(super) fn wait_values(
        &self,
        hand: &Hand,
    ) -> Result<impl Iterator<Item = WaitValue> + use<>, ScoreError> {
        let circumstances = self.circumstances.clone().with_three_player(hand.variant().three_player());
        wait_values(hand, &circumstances, self.rules)
    }

    /// What a ready hand gains on a discard and self-drawn, summed over the unseen copies of its waits.
    pub(super) fn value(&self, hand: &Hand, unseen: &TileCounts, furiten: bool) -> u64 {
        let gain = |result: Result<Score, _>| result.map_or(0, |score| u64::from(score.payments().gain()));
        let both = |wait: WaitValue| gain(wait.self_draw()) + if furiten { 0 } else { gain(wait.ron()) };
        let waits = self.wait_values(hand).into_iter().flatten();
        waits.map(|wait| u64::from(unseen[wait.tile()]) * both(wait)).sum()
    }

    /// The han that a piece adds as a dora or a red five.
    pub(super) fn dora(&self, piece: Piece, three_player: bool) -> u8 {
        let indicators = self.circumstances.dora().iter().filter(|indicator| !indicator.is_special());
        let named = indicators.filter(|&&indicator| indicated_among(three_player, indicator) == piece.tile());
        named.count() as u8 + u8::from(piece.is_red() && self.rules.has(Rule::RedFives))
    }
}
