//! What to discard, what to hope for and what to claim.
//!
//! Every count here is of *unseen* tiles: the copies that are neither in the hand, melds included, nor
//! among the `seen` ones. A tile that is discarded, drawn or on offer along the way is seen from then on.
//!
//! ```
//! use suitwise::analysis::Analysis;
//!
//! let analysis = Analysis::new(&"123m456p23789s117z".parse()?, &"44s".parse()?)?;
//! let best = analysis.discards[0];
//! assert_eq!(best.tile.to_string(), "7z");
//! assert_eq!((best.useful.to_string(), best.useful_count), ("14s".into(), 6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod claim;
mod discard;
mod improvement;
mod json;
mod position;
mod safety;
mod setting;
mod values;

pub use claim::{HelpfulClaim, Offer, offer};
pub use discard::{Discard, Rating, discards};
pub use improvement::{Improvement, improvements};
pub use safety::{Mark, Safety};
pub use setting::Setting;
pub use values::Wait;

use crate::{Distance, Form, Hand, HandError, Piece, Split, TileCounts, TileSet};
use alloc::vec::Vec;
use position::Position;

/// What `suitwise analyze` shows, but for the values of the waits, the chances and safety.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PlainAnalysis"))]
#[non_exhaustive]
pub struct Analysis {
    /// The hand.
    pub hand: Hand,
    /// Its distance.
    pub distance: Distance,
    /// That less one.
    pub shanten: i8,
    /// The distance to each form that the variant allows and the melds leave open.
    #[serde(serialize_with = "json::by_form")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, u8>"))]
    pub forms: Vec<(Form, Distance)>,
    /// The blocks that explain the distance.
    #[serde(flatten)]
    pub split: Split,
    /// The tiles that would shorten the distance, whether or not a copy is left.
    pub useful: TileSet,
    /// Their unseen copies.
    pub useful_count: u32,
    /// The tiles that can go without lengthening the distance.
    pub spare: TileSet,
    /// The unseen copies of every kind.
    #[serde(serialize_with = "json::by_tile")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, u8>"))]
    pub unseen: TileCounts,
    /// For 3n+2 tiles, one discard for each kind in the hand, the best first.
    pub discards: Vec<Discard>,
    /// For 3n+1 tiles, the draws that widen the hand, the widest first.
    pub improvements: Vec<Improvement>,
    /// What the hand can do with the tile on offer, if one was given.
    pub offer: Option<Offer>,
    /// Whether the hand is ready but may not win on a discard. For 3n+2 tiles, after the best discard.
    pub furiten: bool,
}

impl Analysis {
    /// Analyses a hand. `seen` are the tiles that are visible outside it.
    pub fn new(hand: &Hand, seen: &TileCounts) -> Result<Self, HandError> {
        Self::in_setting(hand, seen, None, &Setting::default())
    }

    /// Analyses a hand of 3n+1 tiles while another player's discard is on offer. `seen` is without that tile.
    pub fn on_offer(hand: &Hand, seen: &TileCounts, piece: impl Into<Piece>) -> Result<Self, HandError> {
        Self::in_setting(hand, seen, Some(piece.into()), &Setting::default())
    }

    /// Either of those, with the winds, dora, rules and own discards that break ties and decide furiten.
    ///
    /// `seen` must hold the setting's indicators and discards too.
    pub fn in_setting(
        hand: &Hand,
        seen: &TileCounts,
        offered: Option<Piece>,
        setting: &Setting,
    ) -> Result<Self, HandError> {
        let offer = offered.map(|piece| claim::in_setting(hand, seen, piece, setting)).transpose()?;
        let mut seen = *seen;
        offered.iter().try_for_each(|piece| seen.add(piece.tile()))?;
        let (position, evaluation) = (Position::new(hand, &seen, setting)?, hand.evaluate());
        let (discards, improvements) = match hand.must_discard() {
            true => (discard::ranked(position), Vec::new()),
            false => (Vec::new(), improvement::of(position)),
        };
        let furiten = evaluation.distance == Distance::READY
            && discards
                .first()
                .map_or_else(|| setting.is_furiten(evaluation.useful, None), |best| best.furiten);
        let forms = Form::ALL.iter().filter(|&&form| hand.variant().allows(form));
        Ok(Self {
            hand: *hand,
            distance: evaluation.distance,
            shanten: evaluation.distance.shanten(),
            forms: forms.filter_map(|&form| Some((form, hand.distance_to(form)?))).collect(),
            split: hand.split(),
            useful: evaluation.useful,
            useful_count: position.unseen.total(evaluation.useful),
            spare: evaluation.spare,
            unseen: position.unseen,
            discards,
            improvements,
            offer,
            furiten,
        })
    }

    /// Sorts the discards anew, the smallest key first. Furiten follows the new best one.
    pub(crate) fn rank_discards_by(&mut self, key: impl FnMut(&Discard) -> usize) {
        self.discards.sort_by_key(key);
        if let Some(best) = self.discards.first() {
            self.furiten = best.furiten && self.distance == Distance::READY;
        }
    }
}
