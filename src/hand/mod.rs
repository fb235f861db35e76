//! A hand that cannot be invalid.

mod error;
mod evaluate;
mod moves;
mod reading;
mod split;

pub use error::HandError;
pub use reading::{Reading, Readings};
pub use split::{Block, BlockKind, Split};

use crate::lookup::Key;
use crate::meld::{Meld, Set};
use crate::tile::{Piece, Tile};
use crate::tile_set::{FifthCopy, TileCounts, TileSet};
use crate::variant::Variant;

/// Concealed tiles and melds, under a [`Variant`].
///
/// A hand has 3n+1 concealed tiles, or 3n+2 when it must discard. With fewer than 13 tiles in all, it is
/// taken to have the missing melds. It keeps its table keys, so moves and questions cost a few loads and
/// allocate nothing.
///
/// ```
/// use suitwise::{Distance, Hand, Tile};
///
/// let mut hand: Hand = "123m456p789s1122z".parse()?;
/// assert_eq!(hand.distance(), Distance::READY);
/// assert_eq!(hand.waits().to_string(), "12z");
/// hand.draw(Tile::EAST)?;
/// assert_eq!(hand.distance(), Distance::WIN);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hand {
    keys: [Key; 4],
    concealed: TileCounts,
    /// Concealed red fives, by suit.
    reds: [u8; 3],
    size: u8,
    /// Places past `meld_count` hold `NO_MELD`, so that equal hands compare equal.
    melds: [Meld; 4],
    meld_count: u8,
    variant: Variant,
}

const NO_MELD: Meld = Meld::of(Set::Triplet(Tile(0)));

/// A hand in the making. It counts past every limit, so that an error can give the whole number.
pub(crate) struct Builder {
    hand: Hand,
    all: TileCounts,
    melds: usize,
}

impl Builder {
    #[inline]
    pub(crate) fn new() -> Self {
        Self { hand: Hand::EMPTY, all: TileCounts::EMPTY, melds: 0 }
    }

    #[inline]
    pub(crate) fn piece(&mut self, piece: Piece) -> Result<(), FifthCopy> {
        self.all.add(piece.tile)?;
        self.hand.put(piece);
        Ok(())
    }

    pub(crate) fn meld(&mut self, meld: Meld) -> Result<(), FifthCopy> {
        meld.pieces().try_for_each(|piece| self.all.add(piece.tile))?;
        if self.melds < 4 {
            self.hand.lay_down(meld);
        }
        self.melds += 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn finish(&self) -> Result<Hand, HandError> {
        check_size(self.hand.size(), self.melds).map(|()| self.hand)
    }
}

#[inline]
fn check_size(concealed: usize, melds: usize) -> Result<(), HandError> {
    if concealed.is_multiple_of(3) || concealed + 3 * melds > 14 {
        return Err(HandError::WrongSize { concealed, melds });
    }
    Ok(())
}

/// The number of tiles, if the counts make a hand. They are checked and added eight at a time.
#[inline(always)]
pub(crate) fn legal_size(counts: &[u8; Tile::ORDINARY]) -> Option<u8> {
    const BYTES: u64 = u64::MAX / 0xff;
    let word = |at: usize| u64::from_le_bytes(counts.as_chunks().0[at]);
    let words = [word(0), word(1), word(2), word(3), u16::from_le_bytes([counts[32], counts[33]]).into()];
    // A byte is at most four if neither it nor it plus three reaches eight.
    if words.iter().fold(0, |all, word| all | word | word.wrapping_add(3 * BYTES)) & (0xf8 * BYTES) != 0 {
        return None;
    }
    let size = (words.iter().sum::<u64>().wrapping_mul(BYTES) >> 56) as u8;
    check_size(size.into(), 0).is_ok().then_some(size)
}

#[cold]
fn refuse_counts(counts: &[u8; Tile::ORDINARY]) -> HandError {
    match (0..).zip(counts).find(|&(_, &count)| count > 4) {
        Some((index, &count)) => HandError::TooManyCopies { tile: Tile(index), count },
        None => HandError::WrongSize { concealed: counts.iter().sum::<u8>().into(), melds: 0 },
    }
}

impl Hand {
    /// No hand yet: only for code that goes on to [`put`](Self::put) tiles in.
    pub(crate) const EMPTY: Self = Self {
        keys: Key::EMPTY,
        concealed: TileCounts::EMPTY,
        reds: [0; 3],
        size: 0,
        melds: [NO_MELD; 4],
        meld_count: 0,
        variant: Variant::DEFAULT,
    };

    /// The hand with these concealed tiles and melds, under the default variant.
    pub fn new<P: Into<Piece>>(
        concealed: impl IntoIterator<Item = P>,
        melds: &[Meld],
    ) -> Result<Self, HandError> {
        let mut builder = Builder::new();
        concealed.into_iter().try_for_each(|piece| builder.piece(piece.into()))?;
        melds.iter().try_for_each(|&meld| builder.meld(meld))?;
        builder.finish()
    }

    /// The hand with this many concealed copies of each ordinary tile, by [`Tile::index`].
    #[inline]
    pub fn from_counts(counts: &[u8; Tile::ORDINARY]) -> Result<Self, HandError> {
        let size = legal_size(counts).ok_or_else(|| refuse_counts(counts))?;
        Ok(Self::of_legal_counts(counts, size, [0; 3]))
    }

    /// The counts must have this [`legal_size`], and at least as many fives of each suit as are red.
    ///
    /// The hand is written once, in its place: copying bytes that were just stored stalls the processor.
    #[inline(always)]
    pub(crate) fn of_legal_counts(counts: &[u8; Tile::ORDINARY], size: u8, reds: [u8; 3]) -> Self {
        let mut concealed = TileCounts::EMPTY;
        concealed.0[..Tile::ORDINARY].copy_from_slice(counts);
        Self { keys: Key::of_counts(counts), concealed, reds, size, ..Self::EMPTY }
    }

    /// Becomes the hand of these pieces of one wall, and returns the kinds of the red ones.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn deal(&mut self, pieces: &[Piece; 13]) -> TileSet {
        *self = Self { keys: Key::of_tiles(pieces.iter().map(|piece| piece.tile)), size: 13, ..Self::EMPTY };
        let mut reds = 0_u64;
        for piece in pieces {
            self.concealed.0[piece.tile.index()] += 1;
            reds |= u64::from(piece.red) << piece.tile.0;
        }
        self.reds = [4, 13, 22].map(|five| (reds >> five & 1) as u8);
        TileSet(reds)
    }

    /// The same tiles under other rules.
    #[inline]
    pub fn with_variant(self, variant: Variant) -> Result<Self, HandError> {
        if variant.three_player()
            && let Some(tile) = (self.all_tiles().kinds() & TileSet::MIDDLE_CHARACTERS).iter().next()
        {
            return Err(HandError::NotInThreePlayer(tile));
        }
        if !variant.reaches_any(self.sets_wanted()) {
            return Err(HandError::NoForm(self.size()));
        }
        Ok(Self { variant, ..self })
    }

    /// The same for tiles that are known to be in such a game.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) const fn among(self, three_player: bool) -> Self {
        Self { variant: self.variant.with_three_player(three_player), ..self }
    }

    /// The rules that the hand is judged by.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The number of concealed tiles.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// Whether the hand has 3n+2 concealed tiles, as after a draw or a claim.
    #[inline]
    pub const fn must_discard(&self) -> bool {
        self.size % 3 == 2
    }

    /// The concealed tiles.
    #[inline]
    pub const fn concealed(&self) -> &TileCounts {
        &self.concealed
    }

    /// The concealed copies of each ordinary tile, as [`from_counts`](Self::from_counts) takes them.
    #[inline]
    pub const fn counts(&self) -> &[u8; Tile::ORDINARY] {
        self.concealed.0.first_chunk().expect("the ordinary kinds come first")
    }

    /// The concealed pieces in index order, a red five before a plain one.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + Clone + use<> {
        let mut reds = self.reds;
        self.concealed.iter().map(move |tile| {
            let red = tile.is_five() && reds[tile.index() / 9] > 0;
            if red {
                reds[tile.index() / 9] -= 1;
            }
            Piece { tile, red }
        })
    }

    /// The melds that are known, in the order in which they were given or made.
    #[inline]
    pub fn melds(&self) -> &[Meld] {
        &self.melds[..usize::from(self.meld_count)]
    }

    /// The red fives, melds included.
    #[inline]
    pub fn red_fives(&self) -> u8 {
        self.reds.iter().sum::<u8>() + self.melds.iter().map(|meld| meld.red_fives()).sum::<u8>()
    }

    /// The concealed red fives, by suit.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) const fn concealed_reds(&self) -> [u8; 3] {
        self.reds
    }

    /// The concealed and the melded tiles together.
    #[inline]
    pub fn all_tiles(&self) -> TileCounts {
        let mut all = self.concealed;
        self.add_melded(&mut all);
        all
    }

    #[inline(always)]
    pub(crate) fn add_melded(&self, all: &mut TileCounts) {
        for meld in self.melds() {
            let (Set::Run(first) | Set::Triplet(first)) = meld.set();
            all.0[first.index()..][..3]
                .iter_mut()
                .zip(meld.copies())
                .for_each(|(count, more)| *count += more);
        }
    }

    /// The copies of each ordinary tile that are neither in this hand nor among the `seen` ones.
    ///
    /// ```
    /// use suitwise::Hand;
    ///
    /// let hand: Hand = "23m11z".parse()?;
    /// let unseen = hand.unseen(&"114m".parse()?)?;
    /// assert_eq!(unseen.total(hand.waits()), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unseen(&self, seen: &TileCounts) -> Result<TileCounts, HandError> {
        let (own, mut unseen) = (self.all_tiles(), TileCounts::EMPTY);
        for tile in TileSet::ORDINARY | TileSet::SPECIALS {
            let count = own[tile] + seen[tile];
            if count > 4 {
                return Err(HandError::TooManyCopies { tile, count });
            }
            match self.check_in_game(tile) {
                Err(error) if count > 0 => return Err(error),
                Ok(()) if !tile.is_special() => unseen.0[tile.index()] = 4 - count,
                _ => {}
            }
        }
        Ok(unseen)
    }

    #[inline]
    fn check_in_game(&self, tile: Tile) -> Result<(), HandError> {
        if self.variant.three_player() && TileSet::MIDDLE_CHARACTERS.contains(tile) {
            return Err(HandError::NotInThreePlayer(tile));
        }
        Ok(())
    }

    /// The sets that the concealed tiles must still make.
    #[inline]
    const fn sets_wanted(&self) -> usize {
        self.size() / 3
    }

    #[inline]
    pub(crate) fn put(&mut self, Piece { tile, red }: Piece) {
        let key = &mut self.keys[Key::suit_of(tile)];
        *key = key.with(tile);
        self.concealed.0[tile.index()] += 1;
        self.size += 1;
        if red {
            self.reds[tile.index() / 9] += 1;
        }
    }

    #[inline]
    pub(crate) fn take(&mut self, Piece { tile, red }: Piece) -> Option<Piece> {
        let reds = if tile.is_five() { self.reds[tile.index() / 9] } else { 0 };
        if (red && reds == 0) || !self.concealed.remove(tile) {
            return None;
        }
        let red = red || reds > self.concealed[tile];
        if red {
            self.reds[tile.index() / 9] -= 1;
        }
        let key = &mut self.keys[Key::suit_of(tile)];
        *key = key.without(tile);
        self.size -= 1;
        Some(Piece { tile, red })
    }

    pub(crate) fn lay_down(&mut self, meld: Meld) {
        self.melds[usize::from(self.meld_count)] = meld;
        self.meld_count += 1;
    }
}
