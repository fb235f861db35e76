//! One hand, and the options for reading it.

use crate::convert::{invalid, named, names, tile_text, tiles_text};
use crate::hands::forms;
use pyo3::prelude::*;
use pyo3::types::PyString;
use suitwise::{Form, Notation, Piece, TileSet, Variant};

/// How to read hands. What is `None` stays as a `Hand` has it, and is the default for text and counts.
#[derive(Clone, Copy, Default)]
pub struct Options {
    forms: Option<Variant>,
    three_player: Option<bool>,
    count_melds: Option<bool>,
    pub notation: Option<Notation>,
}

impl<'py> FromPyObject<'_, 'py> for Options {
    type Error = PyErr;

    fn extract(options: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (forms, three_player, count_melds, notation): (Option<Bound<'_, PyAny>>, _, _, Option<String>) =
            options.extract()?;
        let forms = forms.map(|forms| -> PyResult<_> {
            let form = |name: &String| named("form", &name.replace('_', "-"), Form::ALL, Form::from_name);
            let forms = names(&forms)?.iter().map(form).collect::<PyResult<Vec<_>>>()?;
            if forms.is_empty() {
                return Err(invalid("forms is empty; expected at least one form"));
            }
            Ok(Variant::DEFAULT.with_forms(&forms))
        });
        let notation = notation.as_deref().map(notation_named).transpose()?;
        Ok(Self { forms: forms.transpose()?, three_player, count_melds, notation })
    }
}

fn notation_named(name: &str) -> PyResult<Notation> {
    named("notation", name, Notation::KNOWN, Notation::from_name)
}

impl Options {
    pub fn variant(self, own: Variant) -> Variant {
        let forms = self.forms.unwrap_or(own);
        let players = forms.with_three_player(self.three_player.unwrap_or(own.three_player()));
        players.with_count_melds(self.count_melds.unwrap_or(own.count_melds()))
    }

    /// A tile after `+` is drawn into the hand.
    pub fn read(self, value: &Bound<'_, PyAny>) -> PyResult<suitwise::Hand> {
        let hand = if let Ok(text) = value.cast::<PyString>() {
            suitwise::Hand::parse(forms::text(text)?, self.notation).map_err(invalid)?
        } else if let Ok(hand) = value.cast::<Hand>() {
            hand.get().0
        } else {
            forms::of_items(value, self.notation)?
        };
        self.judge(hand)
    }

    /// The hand, and apart from it the tile after `+`.
    pub fn read_with_tile(self, value: &Bound<'_, PyAny>) -> PyResult<(suitwise::Hand, Option<Piece>)> {
        let Ok(text) = value.cast::<PyString>() else { return Ok((self.read(value)?, None)) };
        let (hand, tile) =
            suitwise::Hand::parse_with_tile(forms::text(text)?, self.notation).map_err(invalid)?;
        Ok((self.judge(hand)?, tile))
    }

    #[inline]
    fn judge(self, hand: suitwise::Hand) -> PyResult<suitwise::Hand> {
        hand.with_variant(self.variant(hand.variant())).map_err(invalid)
    }
}

/// What `suitwise.Hand` is built on.
#[pyclass(frozen, subclass, eq, hash, module = "suitwise._native", name = "BaseHand")]
#[derive(PartialEq, Hash)]
pub struct Hand(pub suitwise::Hand);

#[pymethods]
impl Hand {
    #[new]
    fn new(hand: &Bound<'_, PyAny>, options: Options) -> PyResult<Self> {
        options.read(hand).map(Self)
    }

    fn _display(&self, notation: &str) -> PyResult<String> {
        Ok(self.0.display(notation_named(notation)?).to_string())
    }

    /// The concealed pieces, then those of each meld.
    fn _pieces(&self) -> Vec<Vec<String>> {
        let melds = self.0.melds().iter().map(|meld| meld.pieces().map(|piece| piece.to_string()).collect());
        [self.0.pieces().map(|piece| piece.to_string()).collect()].into_iter().chain(melds).collect()
    }

    fn _melds(&self) -> Vec<String> {
        self.0.melds().iter().map(ToString::to_string).collect()
    }

    fn _counts(&self) -> &[u8] {
        self.0.counts()
    }

    /// The forms, whether it is for three players, and whether melds count.
    fn _variant(&self) -> (Vec<&'static str>, bool, bool) {
        let variant = self.0.variant();
        let forms = Form::ALL.iter().filter(|&&form| variant.allows(form)).map(|form| form.name());
        (forms.collect(), variant.three_player(), variant.count_melds())
    }

    fn _draw(&self, tile: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut hand = self.0;
        hand.draw(tile_text("tile", tile)?.parse::<Piece>().map_err(invalid)?)
            .map(|()| Self(hand))
            .map_err(invalid)
    }

    fn _discard(&self, tile: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut hand = self.0;
        hand.discard(tile_text("tile", tile)?.parse::<Piece>().map_err(invalid)?)
            .map(|_| Self(hand))
            .map_err(invalid)
    }
}

/// The bits of the kinds that a text, or several, name.
#[pyfunction]
pub fn parse_tiles(names: &Bound<'_, PyAny>) -> PyResult<u64> {
    let text = &tiles_text("tiles", names)?;
    let mut tiles = TileSet::EMPTY;
    suitwise::parse_pieces::<suitwise::ParseError>(text, None, |piece, _| {
        tiles |= piece.tile().into();
        Ok(())
    })
    .map_err(invalid)?;
    Ok(tiles.bits())
}

/// The tiles with these bits, in canonical notation.
#[pyfunction]
pub fn display_tiles(bits: u64) -> PyResult<String> {
    Ok(TileSet::from_bits(bits).ok_or_else(|| invalid("a bit above the last tile is set"))?.to_string())
}

/// The index of the one ordinary tile that a label names, with its suit first or last.
#[pyfunction]
pub fn tile_index(label: &str) -> Option<usize> {
    let piece = Piece::parse(label, None).or_else(|_| Piece::parse(label, Some(Notation::Majiang))).ok()?;
    (!piece.tile().is_special()).then_some(piece.tile().index())
}
