//! Every way to read a complete hand.

use super::Hand;
use crate::distance::Distance;
use crate::lookup::{Entries, Key, NO_SET, ShapeAt, pairs_of, sets_of};
use crate::meld::Set;
use crate::tile::Tile;
use crate::tile_set::TileSet;
use crate::variant::{Form, Variant};

/// One way to read the concealed tiles of a complete hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    form: Form,
    sets: [Set; 4],
    set_count: u8,
    pairs: TileSet,
}

impl Reading {
    /// Of a hand that is seven pairs or thirteen orphans, if the variant allows that.
    #[inline]
    fn without_sets(entries: &Entries, variant: Variant) -> Option<Self> {
        let pairs = TileSet(entries.copies(2));
        let form = if pairs.0.is_power_of_two() { Form::ThirteenOrphans } else { Form::SevenPairs };
        variant.allows(form).then_some(Self { form, sets: [NO_SET; 4], set_count: 0, pairs })
    }

    /// The form.
    #[inline]
    pub const fn form(&self) -> Form {
        self.form
    }

    /// The concealed sets, suit by suit. Only the standard form has any.
    #[inline]
    pub fn sets(&self) -> &[Set] {
        &self.sets[..usize::from(self.set_count)]
    }

    /// The pair, or all seven.
    #[inline]
    pub const fn pairs(&self) -> TileSet {
        self.pairs
    }
}

/// The readings of a hand, from [`Hand::readings`].
#[derive(Clone, Debug)]
pub struct Readings {
    /// Each suit's first shape, and its shape in the next standard reading.
    standard: Option<[[ShapeAt; 4]; 2]>,
    sets: u8,
    other: Option<Reading>,
}

impl Readings {
    #[inline(always)]
    fn of(keys: &[Key; 4], sets: usize, variant: Variant) -> Self {
        // A hand that is complete is so under any limit on the tiles that may come.
        let entries = Entries::of_keys(keys);
        let is_other = entries.other_forms_distance(sets) == Distance::WIN;
        Self {
            standard: entries
                .shapes(sets)
                .filter(|_| variant.allows(Form::Standard))
                .map(|firsts| [firsts; 2]),
            sets: sets as u8,
            other: if is_other { Reading::without_sets(&entries, variant) } else { None },
        }
    }
}

/// Steps the first suit that has another shape, and takes those before it back to their first.
#[cold]
fn following(firsts: [ShapeAt; 4], mut places: [ShapeAt; 4]) -> Option<[[ShapeAt; 4]; 2]> {
    let (suit, next) = (0..4).find_map(|suit| Some((suit, places[suit].next()?)))?;
    places[suit] = next;
    places[..suit].copy_from_slice(&firsts[..suit]);
    Some([firsts, places])
}

impl Iterator for Readings {
    type Item = Reading;

    #[inline(always)]
    fn next(&mut self) -> Option<Reading> {
        let Some([firsts, [m, p, s, z]]) = self.standard else { return self.other.take() };
        let shapes = [m.shape(), p.shape(), s.shape(), z.shape()];
        let has_more = m.next().is_some() | p.next().is_some() | s.next().is_some() | z.next().is_some();
        self.standard = if has_more { following(firsts, [m, p, s, z]) } else { None };
        Some(Reading {
            form: Form::Standard,
            sets: sets_of(shapes),
            set_count: self.sets,
            pairs: pairs_of(shapes),
        })
    }
}

impl Hand {
    /// Every reading in the forms that the variant allows: none unless the hand is complete.
    ///
    /// ```
    /// use suitwise::Hand;
    ///
    /// // Three triplets, or three equal runs.
    /// let hand: Hand = "111222333m789p55z".parse()?;
    /// assert_eq!(hand.readings().count(), 2);
    /// # Ok::<(), suitwise::ParseError>(())
    /// ```
    #[inline]
    pub fn readings(&self) -> Readings {
        Readings::of(&self.keys, self.sets_wanted(), self.variant)
    }

    /// Those of a hand of 3n+1 tiles with one more, in every form. It must not be a fifth copy.
    #[inline(always)]
    pub(crate) fn readings_with(&self, tile: Tile) -> Readings {
        Readings::of(&Key::with_tile(&self.keys, tile), self.sets_wanted(), Variant::DEFAULT)
    }
}
