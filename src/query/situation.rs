//! What the questions share: the hand, the tiles in sight, and the circumstances.

use super::error::Error;
use super::keys::Keys;
use super::values::Spelled;
use crate::scoring::{Circumstances, Flag, ScoreError, Wind};
use crate::{Hand, Piece, Tile, TileCounts};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

/// A hand at a table, as its player sees it.
pub(super) struct Situation {
    pub(super) hand: Hand,
    /// The tile after the hand's `+`. It is in neither `hand` nor `seen`.
    pub(super) tile: Option<Piece>,
    /// Everything in sight outside the hand: discards, dora indicators and extracted norths too.
    pub(super) seen: TileCounts,
    /// The same with their red fives, but for the indicators.
    pub(super) seen_pieces: Vec<Piece>,
    pub(super) circumstances: Circumstances,
}

/// The kinds of a key's pieces.
pub(super) fn tiles(pieces: &Option<Vec<Piece>>) -> Vec<Tile> {
    pieces.iter().flatten().map(|piece| piece.tile()).collect()
}

impl Keys {
    pub(super) fn situation(&self) -> Result<Situation, Error> {
        let (hand, tile) = self.held()?;
        let circumstances = self.circumstances()?.with_three_player(hand.variant().three_player());
        if circumstances.norths() > 0 && !circumstances.three_player() {
            return Err(self.dialect.invalid("norths", ScoreError::NorthsAmongFour));
        }
        let norths = Some([Tile::NORTH.into()].repeat(circumstances.norths().into()));
        let others = [
            ("seen", &self.seen),
            ("discards", &self.discards),
            ("against", &self.against),
            ("norths", &norths),
        ];
        let (mut seen, mut before) = (TileCounts::EMPTY, Vec::<String>::new());
        for (key, pieces) in others.into_iter().chain([("dora", &self.dora)]) {
            let (key, tiles) = (self.dialect.spell(key), tiles(pieces));
            let blame = |others: &[String], error: &dyn Display| match others {
                [] => Error::new(format_args!("{key}: {error}")),
                _ => Error::new(format_args!("{key} and {} together: {error}", others.join(" and "))),
            };
            let added = tiles.iter().try_for_each(|&tile| seen.add(tile));
            added.map_err(|error| blame(&before, &error).coded("fifth_copy"))?;
            let with_hand = || [&before[..], &["the hand".into()]].concat();
            hand.unseen(&seen).map_err(|error| blame(&with_hand(), &error).coded("fifth_copy"))?;
            before.extend((!tiles.is_empty()).then_some(key));
        }
        let seen_pieces = others.iter().flat_map(|(_, pieces)| pieces.iter().flatten().copied()).collect();
        Ok(Situation { hand, tile, seen, seen_pieces, circumstances })
    }

    /// The hand under its variant, and apart from it the tile after a `+`.
    pub(super) fn held(&self) -> Result<(Hand, Option<Piece>), Error> {
        let (hand, tile) = match (self.parsed_hand, &self.hand) {
            (Some(parsed), _) => parsed,
            (None, Some(Spelled(text))) => Hand::parse_with_tile(text, self.notation)
                .map_err(|error| self.dialect.invalid("hand", &error).coded(error.kind()))?,
            (None, None) => return Err(self.dialect.missing("hand", "")),
        };
        let own = hand.variant();
        let variant = (self.forms.as_ref().map_or(own, |forms| own.with_forms(forms)))
            .with_three_player(self.three_player.unwrap_or(own.three_player()))
            .with_count_melds(self.count_melds.unwrap_or(own.count_melds()));
        let refusal = |error| Error::new(format_args!("{hand}: {error}")).coded(error);
        Ok((hand.with_variant(variant).map_err(refusal)?, tile))
    }

    /// The one tile that is given under a key, after the hand's `+`, or in both ways.
    pub(super) fn one_tile(&self, key: &str, given: [Option<Piece>; 2]) -> Result<Option<Piece>, Error> {
        match given {
            [Some(named), Some(added)] if named != added => Err(self
                .dialect
                .invalid(key, format_args!("{named}, but the hand ends in + {added}; expected one tile"))),
            [named, added] => Ok(named.or(added)),
        }
    }

    pub(crate) fn circumstances(&self) -> Result<Circumstances, Error> {
        let start = Circumstances::new();
        let seat = match (self.seat, self.dealer) {
            (Some(seat), Some(dealer)) if dealer != (seat == Wind::East) => {
                let reason = format_args!("{dealer}, but the seat is {seat}; the dealer sits east");
                return Err(self.dialect.invalid("dealer", reason));
            }
            (None, Some(true)) => Wind::East,
            (seat, _) => seat.unwrap_or(start.seat()),
        };
        let table = Circumstances::new()
            .with_seat(seat)
            .with_round(self.round.unwrap_or(start.round()))
            .with_honba(self.honba.map_or(0, |honba| honba.0 as u16))
            .with_sticks(self.sticks.map_or(0, |sticks| sticks.0 as u16))
            .with_three_player(self.three_player.unwrap_or(false))
            .with_norths(self.norths.map_or(0, |norths| norths.0 as u8))
            .with_liable(self.liable)
            .with_dora(&tiles(&self.dora))
            .map_err(|error| self.dialect.invalid("dora", error))?
            .with_ura(&tiles(&self.ura))
            .map_err(|error| self.dialect.invalid("ura", error))?;
        self.with_flags(table)
    }

    /// `haitei` and `houtei` are the last tile, and also say how it came.
    fn with_flags(&self, mut circumstances: Circumstances) -> Result<Circumstances, Error> {
        let (dialect, mut self_draw) = (self.dialect, self.self_draw);
        if let Some(ron) = self.ron
            && self_draw.replace(!ron) == Some(ron)
        {
            return Err(
                dialect.invalid("ron", format_args!("{ron}, and so is {}", dialect.spell("self_draw")))
            );
        }
        let keys = [
            self.riichi,
            self.double_riichi,
            self.ippatsu,
            self.last_tile,
            self.rinshan,
            self.chankan,
            self.first_draw,
        ];
        let keys = Flag::ALL
            .iter()
            .map(|flag| flag.name())
            .zip(keys)
            .chain([("haitei", self.haitei), ("houtei", self.houtei)]);
        let listed = self.flags.iter().flat_map(|names| &names.0).map(String::as_str);
        for name in listed.chain(keys.filter(|&(_, on)| on == Some(true)).map(|(name, _)| name)) {
            let (flag, manner) = match name.to_ascii_lowercase().as_str() {
                way @ ("ron" | "tsumo") => {
                    (None, Some((way == "tsumo", "a win is by tsumo or by ron, and not by both")))
                }
                "haitei" => (Some(Flag::LastTile), Some((true, "haitei on a discard; that is houtei"))),
                "houtei" => (Some(Flag::LastTile), Some((false, "houtei on a self-draw; that is haitei"))),
                _ => (
                    Some(Flag::from_name(name).ok_or_else(|| dialect.unnamed("flags", name, Flag::ALL))?),
                    None,
                ),
            };
            if let Some((_, conflict)) = manner.filter(|&(drawn, _)| *self_draw.get_or_insert(drawn) != drawn)
            {
                return Err(dialect.invalid("flags", conflict));
            }
            circumstances = flag.into_iter().fold(circumstances, Circumstances::with_flag);
        }
        Ok(circumstances.with_self_draw(self_draw.unwrap_or(false)))
    }
}
