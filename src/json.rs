//! Tiles, hands and distances as every answer writes them: tiles as text in canonical notation.

use crate::{Distance, Form, Hand, Meld, Notation, Piece, Tile, TileCounts, TileSet};
use serde::{Serialize, Serializer};

/// Serializes each type as an expression of its value. Generated types call it by the name, or by a plain type's.
macro_rules! written_as {
    ($($type:ty: $plain:ty $(as $name:literal)? = |$value:ident| $written:expr;)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                $written.serialize(serializer)
            }
        }

        #[cfg(test)]
        crate::generated::described!($type, schemars::SchemaGenerator::subschema_for::<$plain> $(, $name)?);
    )*};
}

pub(crate) use written_as;

written_as! {
    Tile: str = |tile| format_args!("{tile}");
    Piece: str = |piece| format_args!("{piece}");
    Meld: str = |meld| format_args!("{meld}");
    TileCounts: str = |tiles| format_args!("{tiles}");
    TileSet: str as "TileSet" = |tiles| format_args!("{tiles}");
    Hand: str as "Hand" = |hand| format_args!("{hand}");
    Form: str = |form| form.name();
    Notation: str = |notation| notation.name();
    Distance: u8 = |distance| distance.get();
}
