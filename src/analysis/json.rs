//! The serialized form of an analysis. Tiles are strings in canonical notation.

use super::{Analysis, Discard, HelpfulClaim, Improvement, Offer, Safety, Wait};
use crate::scoring::WaitValue;
use crate::{Block, BlockKind, Claim, Hand, Meld, Notation, Piece, Tile, TileCounts, TileSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use serde::{Serialize, Serializer};

struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A map that keeps its order.
struct Map<K>(Vec<(K, u8)>);

impl<K: Display> Serialize for Map<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (Text(key), value)))
    }
}

#[derive(Serialize)]
struct AnalysisKeys<'a, D> {
    hand: Text<Hand>,
    distance: u8,
    shanten: i8,
    form: &'static str,
    forms: Map<&'static str>,
    blocks: &'a [Block],
    left_over: Text<&'a TileCounts>,
    useful: Text<TileSet>,
    useful_count: u32,
    spare: Text<TileSet>,
    unseen: Map<Tile>,
    discards: &'a [D],
    improvements: &'a [Improvement],
    offer: Option<&'a Offer>,
    furiten: bool,
    furiten_discards: Vec<Text<Piece>>,
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_with(&self.discards, serializer)
    }
}

impl Analysis {
    /// Serializes it with these in place of its discards, so that they can carry more keys.
    pub(crate) fn serialize_with<S: Serializer>(
        &self,
        discards: &[impl Serialize],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let furiten = self.discards.iter().filter(|discard| discard.furiten);
        let keys = AnalysisKeys {
            hand: Text(self.hand),
            distance: self.distance.get(),
            shanten: self.distance.shanten(),
            form: self.split.form().name(),
            forms: Map(self.forms.iter().map(|(form, distance)| (form.name(), distance.get())).collect()),
            blocks: self.split.blocks(),
            left_over: Text(self.split.left_over()),
            useful: Text(self.useful),
            useful_count: self.useful_count,
            spare: Text(self.spare),
            unseen: Map(TileSet::ORDINARY.iter().map(|tile| (tile, self.unseen[tile])).collect()),
            discards,
            improvements: &self.improvements,
            offer: self.offer.as_ref(),
            furiten: self.furiten,
            furiten_discards: furiten.map(|discard| Text(discard.tile)).collect(),
        };
        keys.serialize(serializer)
    }
}

#[derive(Serialize)]
struct BlockKeys {
    kind: &'static str,
    held: String,
    missing: String,
}

impl Serialize for Block {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self.kind() {
            BlockKind::Set => "set",
            BlockKind::Pair => "pair",
            BlockKind::Partial => "partial",
            BlockKind::Single => "single",
            BlockKind::Empty => "empty",
        };
        let spell = |tiles: &[Tile]| Notation::Mpsz.display(tiles.iter().copied()).to_string();
        BlockKeys { kind, held: spell(self.held()), missing: spell(self.missing()) }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct DiscardKeys {
    tile: Text<Piece>,
    distance: u8,
    shanten: i8,
    useful: Text<TileSet>,
    useful_count: u32,
    next_total: u32,
}

impl Serialize for Discard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { tile, distance, useful, useful_count, next_total, .. } = *self;
        let (distance, shanten) = (distance.get(), distance.shanten());
        DiscardKeys { tile: Text(tile), distance, shanten, useful: Text(useful), useful_count, next_total }
            .serialize(serializer)
    }
}

#[derive(Serialize)]
struct ImprovementKeys {
    draw: Text<Tile>,
    unseen: u8,
    discard: Discard,
}

impl Serialize for Improvement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ImprovementKeys { draw: Text(self.draw), unseen: self.unseen, discard: self.discard }
            .serialize(serializer)
    }
}

#[derive(Serialize)]
struct OfferKeys<'a> {
    tile: Text<Piece>,
    wins: bool,
    claims: &'a [HelpfulClaim],
}

impl Serialize for Offer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        OfferKeys { tile: Text(self.tile), wins: self.wins, claims: &self.claims }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ClaimKeys {
    claim: &'static str,
    meld: Text<Meld>,
    discard: Discard,
}

impl Serialize for HelpfulClaim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let claim = if self.claim == Claim::Pong { "pong" } else { "chow" };
        ClaimKeys { claim, meld: Text(self.meld), discard: self.discard }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct WaitKeys<'a> {
    discard: Option<Text<Piece>>,
    #[serde(flatten)]
    value: &'a WaitValue,
}

impl Serialize for Wait {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WaitKeys { discard: self.discard.map(Text), value: &self.value }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct SafetyKeys {
    tile: Text<Tile>,
    mark: &'static str,
    unseen: u8,
}

impl Serialize for Safety {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SafetyKeys { tile: Text(self.tile), mark: self.mark.name(), unseen: self.unseen }
            .serialize(serializer)
    }
}
