//! The serialized form of an analysis. Tiles are strings in canonical notation.

use super::{Analysis, Discard, HelpfulClaim, Improvement, Offer};
use crate::{Block, BlockKind, Claim, Notation, TileSet};
use alloc::vec::Vec;
use core::fmt::Display;
use serde::ser::{Serialize, SerializeStruct, Serializer};

struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

struct Map<I>(I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Map<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone().collect::<Vec<_>>())
    }
}

macro_rules! object {
    ($type:ident, |$it:ident| { $($key:literal: $value:expr,)* }) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                let mut object = serializer.serialize_struct(stringify!($type), [$($key),*].len())?;
                $(object.serialize_field($key, &$value)?;)*
                object.end()
            }
        }
    };
}

object!(Analysis, |it| {
    "hand": Text(it.hand),
    "distance": it.distance.get(),
    "shanten": it.distance.shanten(),
    "form": it.split.form().name(),
    "forms": Map(it.forms.iter().map(|(form, distance)| (form.name(), distance.get()))),
    "blocks": it.split.blocks(),
    "left_over": Text(it.split.left_over()),
    "useful": Text(it.useful),
    "useful_count": it.useful_count,
    "spare": Text(it.spare),
    "unseen": Map(TileSet::ORDINARY.iter().map(|tile| (Text(tile), it.unseen[tile]))),
    "discards": it.discards,
    "improvements": it.improvements,
    "offer": it.offer,
});

object!(Block, |it| {
    "kind": match it.kind() {
        BlockKind::Set => "set",
        BlockKind::Pair => "pair",
        BlockKind::Partial => "partial",
        BlockKind::Single => "single",
        BlockKind::Empty => "empty",
    },
    "held": Text(Notation::Mpsz.display(it.held().iter().copied())),
    "missing": Text(Notation::Mpsz.display(it.missing().iter().copied())),
});

object!(Discard, |it| {
    "tile": Text(it.tile),
    "distance": it.distance.get(),
    "shanten": it.distance.shanten(),
    "useful": Text(it.useful),
    "useful_count": it.useful_count,
    "next_total": it.next_total,
});

object!(Improvement, |it| {
    "draw": Text(it.draw),
    "unseen": it.unseen,
    "discard": it.discard,
});

object!(Offer, |it| {
    "tile": Text(it.tile),
    "wins": it.wins,
    "claims": it.claims,
});

object!(HelpfulClaim, |it| {
    "claim": if it.claim == Claim::Pong { "pong" } else { "chow" },
    "meld": Text(it.meld),
    "discard": it.discard,
});
