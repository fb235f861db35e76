//! The attributes of an mjlog tag: numbers, seats, tiles and packed melds. Errors are reasons, without a place.

use crate::riichi::mjai::in_hand_order;
use crate::riichi::{Event, Seat, Start};
use crate::tile::{Piece, Tile};
use quick_xml::events::BytesStart;
use quick_xml::events::attributes::Attribute;
use std::cell::OnceCell;

/// No tag of Tenhou's has more than 20.
const MOST_ATTRIBUTES: usize = 256;

/// Its attributes are split as the first is asked for.
pub(super) struct Tag<'a>(&'a BytesStart<'a>, OnceCell<Vec<Attribute<'a>>>);

impl<'a> Tag<'a> {
    pub(super) const fn new(start: &'a BytesStart<'a>) -> Self {
        Self(start, OnceCell::new())
    }

    pub(super) fn name(&self) -> &str {
        self.0.name().0
    }

    /// As it is written: no entity is ever expanded.
    pub(super) fn text(&self, key: &str) -> Option<&str> {
        let all = self.1.get_or_init(|| {
            self.0.attributes().with_checks(false).map_while(Result::ok).take(MOST_ATTRIBUTES).collect()
        });
        all.iter().find(|attribute| attribute.key.0 == key).map(|attribute| &*attribute.value)
    }

    /// None for a missing attribute.
    pub(super) fn numbers(&self, key: &str) -> Result<Vec<i32>, String> {
        let text = self.text(key).unwrap_or_default();
        let numbers =
            text.split_terminator(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>();
        numbers.ok_or_else(|| format!("`{key}` must be whole numbers"))
    }

    pub(super) fn fixed<const N: usize>(&self, key: &str) -> Result<[i32; N], String> {
        let wanted = if N == 1 { "a number".into() } else { format!("{N} numbers") };
        self.numbers(key)?.try_into().map_err(|_| format!("`{key}` must be {wanted}"))
    }

    pub(super) fn seat(&self, key: &str) -> Result<Seat, String> {
        let [number] = self.fixed(key)?;
        Seat::new(number as usize).ok_or_else(|| format!("`{key}` must be a seat from 0 to 3"))
    }

    /// Four scores, in points, from every `step`th place of a list. The places between and after them hold
    /// changes, results or chips.
    pub(super) fn scores(&self, key: &str, first: usize, step: usize) -> Result<[i32; 4], String> {
        let text = self.text(key).unwrap_or_default();
        let mut numbers = text.split(',').skip(first).step_by(step);
        let mut score = || numbers.next()?.trim().parse::<i32>().ok()?.checked_mul(100);
        let scores = (|| Some([score()?, score()?, score()?, score()?]))();
        scores.filter(|&scores| Start::takes(scores)).ok_or_else(|| format!("`{key}` must hold four scores"))
    }
}

/// How numbers stand for pieces.
#[derive(Clone, Copy)]
pub(super) struct Tiles {
    pub(super) reds: bool,
}

impl Tiles {
    pub(super) fn piece(self, number: i32) -> Result<Piece, String> {
        if !(0..136).contains(&number) {
            return Err("a tile is a number from 0 to 135".into());
        }
        Ok(Piece { tile: Tile(number as u8 / 4), red: self.reds && matches!(number, 16 | 52 | 88) })
    }

    pub(super) fn one(self, tag: &Tag<'_>, key: &str) -> Result<Piece, String> {
        tag.fixed(key).and_then(|[number]| self.piece(number))
    }

    pub(super) fn list(self, tag: &Tag<'_>, key: &str) -> Result<Option<Vec<Piece>>, String> {
        let pieces = |_| tag.numbers(key)?.into_iter().map(|number| self.piece(number)).collect();
        tag.text(key).map(pieces).transpose()
    }

    /// The call, kong or north that `m` packs into 16 bits. The lowest two are the source, and the next four the sort.
    pub(super) fn meld(self, tag: &Tag<'_>) -> Result<Event, String> {
        let (seat, [m]) = (tag.seat("who")?, tag.fixed("m")?);
        let from = seat.after(m as usize & 3);
        let is_north = m & 0x3c == 0x20;
        if !(0..1 << 16).contains(&m)
            || is_north && m >> 10 != i32::from(Tile::NORTH.0)
            || m & 4 != 0 && m >> 10 >= 63
        {
            return Err("`m` is no meld".into());
        }
        Ok(if is_north {
            Event::Kita { seat }
        } else if m & 4 != 0 {
            let (run, called) = ((m >> 10) / 3, (m >> 10) % 3);
            let lowest = run / 7 * 9 + run % 7;
            let numbers = [0, 1, 2].map(|place| 4 * (lowest + place) + (m >> (3 + 2 * place) & 3));
            let (piece, with) = self.split(&numbers, called)?;
            Event::Chow { seat, from, piece, with }
        } else if m & 0x18 != 0 {
            let (kind, called, fourth) = ((m >> 9) / 3, (m >> 9) % 3, m >> 5 & 3);
            if m & 8 != 0 {
                let numbers = [0, 1, 2].map(|place| 4 * kind + place + i32::from(place >= fourth));
                let (piece, with) = self.split(&numbers, called)?;
                Event::Pong { seat, from, piece, with }
            } else {
                let (piece, with) = self.split(&copies(kind), fourth)?;
                Event::AddedKong { seat, piece, with }
            }
        } else {
            let (piece, with @ [a, b, c]) = self.split(&copies(m >> 10), m >> 8 & 3)?;
            if from == seat {
                Event::ClosedKong { seat, with: in_hand_order([piece, a, b, c]) }
            } else {
                Event::OpenKong { seat, from, piece, with }
            }
        })
    }

    /// The piece at one place of a meld, and the others.
    fn split<const N: usize>(self, numbers: &[i32], place: i32) -> Result<(Piece, [Piece; N]), String> {
        let mut pieces = numbers.iter().map(|&number| self.piece(number)).collect::<Result<Vec<_>, _>>()?;
        let piece = pieces.remove(place as usize);
        Ok((piece, in_hand_order(pieces.try_into().expect("a meld has one more piece than its rest"))))
    }
}

fn copies(kind: i32) -> [i32; 4] {
    [0, 1, 2, 3].map(|copy| 4 * kind + copy)
}
