//! How many play, and a value for each of them.

use super::seat::Seat;
use crate::scoring::indicated_among;
use crate::tile::Tile;
use crate::tile_set::TileSet;
use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

/// How many play. A table always has four chairs, and three players leave seat 3 empty: in every array by seat its
/// entry is zero, false or empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seats {
    /// Sanma: without `2m` to `8m` or chows, and with norths to extract.
    Three = 3,
    /// The usual game.
    #[default]
    Four = 4,
}

impl Seats {
    /// For 3 or 4.
    pub const fn new(count: usize) -> Option<Self> {
        match count {
            3 => Some(Self::Three),
            4 => Some(Self::Four),
            _ => None,
        }
    }

    /// Three if that holds, and else four.
    pub const fn three_if(three_player: bool) -> Self {
        if three_player { Self::Three } else { Self::Four }
    }

    /// 3 or 4.
    #[inline]
    pub const fn count(self) -> usize {
        self as usize
    }

    /// Whether three play.
    #[inline]
    pub const fn is_three(self) -> bool {
        matches!(self, Self::Three)
    }

    /// Whether somebody sits there.
    #[inline]
    pub const fn has(self, seat: Seat) -> bool {
        seat.index() < self.count()
    }

    /// The seats that are taken, from 0 on.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Seat> + ExactSizeIterator + Clone {
        Seat::ALL.into_iter().take(self.count())
    }

    /// The player after this one.
    #[inline]
    pub const fn next(self, seat: Seat) -> Seat {
        if self.has(seat.next()) { seat.next() } else { Seat::ALL[0] }
    }

    /// The other players, in turn order.
    #[inline]
    pub fn others(self, seat: Seat) -> ArrayVec<Seat, 3> {
        seat.others().into_iter().filter(|&other| self.has(other)).collect()
    }

    /// How many turns after `first` a seat plays. It is 3 for the empty seat.
    #[inline]
    pub const fn turns(self, first: Seat, seat: Seat) -> usize {
        match self {
            Self::Four => seat.turns_after(first),
            Self::Three if self.has(seat) => (seat.index() + 3 - first.index()) % 3,
            Self::Three => 3,
        }
    }

    pub(crate) const fn after(self, seat: Seat, turns: usize) -> Seat {
        Seat::ALL[(seat.index() + turns) % self.count()]
    }

    pub(crate) const fn before(self, seat: Seat) -> Seat {
        self.after(seat, self.count() - 1)
    }

    /// The kinds in the wall.
    #[inline]
    pub const fn kinds(self) -> TileSet {
        TileSet(TileSet::ORDINARY.0 & !(TileSet::MIDDLE_CHARACTERS.0 * self.is_three() as u64))
    }

    /// The dora that an indicator names.
    #[inline]
    pub const fn indicated(self, indicator: Tile) -> Tile {
        indicated_among(self.is_three(), indicator)
    }

    /// These values, to be shown without that of an empty seat.
    #[inline]
    pub const fn of<T>(self, values: [T; 4]) -> BySeat<T> {
        BySeat { values, seats: self }
    }
}

/// As `three` or `four`.
impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_three() { "three" } else { "four" })
    }
}

/// A value for each chair, which derefs to all four. It is printed and serialised as a list for those who play.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T> {
    values: [T; 4],
    seats: Seats,
}

impl<T> BySeat<T> {
    /// From three values or four.
    pub fn collect(values: impl IntoIterator<Item = T>) -> Option<Self>
    where
        T: Default,
    {
        let (mut values, mut count) = (values.into_iter().fuse(), 0);
        let four = std::array::from_fn(|_| values.next().inspect(|_| count += 1).unwrap_or_default());
        Some(Seats::new(count).filter(|_| values.next().is_none())?.of(four))
    }

    /// How many play.
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// The values of those who play.
    pub fn seated(&self) -> &[T] {
        &self.values[..self.seats.count()]
    }

    /// The values of all four chairs.
    pub fn into_array(self) -> [T; 4] {
        self.values
    }
}

impl<T> std::ops::Deref for BySeat<T> {
    type Target = [T; 4];

    #[inline]
    fn deref(&self) -> &[T; 4] {
        &self.values
    }
}

impl<T> From<[T; 4]> for BySeat<T> {
    fn from(values: [T; 4]) -> Self {
        Seats::Four.of(values)
    }
}

impl<T: PartialEq, const N: usize> PartialEq<[T; N]> for BySeat<T> {
    fn eq(&self, other: &[T; N]) -> bool {
        self.seated() == other
    }
}

impl<T: fmt::Debug> fmt::Debug for BySeat<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seated().fmt(f)
    }
}

impl<T: Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.seated().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for BySeat<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::<T>::deserialize(deserializer)?;
        let count = values.len();
        Self::collect(values)
            .ok_or_else(|| de::Error::invalid_length(count, &"one for each of four or three seats"))
    }
}

#[cfg(test)]
impl<T: schemars::JsonSchema> schemars::JsonSchema for BySeat<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Vec::<T>::json_schema(generator)
    }
}
