//! What the questions share: the hand, the tiles in sight, the circumstances and the rules.

use super::error::Error;
use super::request::{Request, flag_keys};
use super::values::Names;
use crate::scoring::{Circumstances, Flag, Language, Preset, Rule, Rules, ScoreError, Wind};
use crate::{Form, Hand, Piece, Tile, TileCounts, Variant};
use alloc::vec::Vec;
use core::fmt::Display;

const WINDS: Names<Wind> = (Wind::ALL, Wind::from_name);

/// A hand at a table, as its player sees it.
pub(crate) struct Situation {
    pub(crate) hand: Hand,
    /// The tile after the hand's `+`. It is in neither `hand` nor `seen`.
    pub(crate) tile: Option<Piece>,
    /// Everything in sight outside the hand: discards, dora indicators and extracted norths too.
    pub(crate) seen: TileCounts,
    /// The same with their red fives, but for the indicators.
    pub(crate) seen_pieces: Vec<Piece>,
    pub(crate) dora_pieces: Vec<Piece>,
    pub(crate) circumstances: Circumstances,
    pub(crate) rules: Rules,
}

impl Situation {
    /// The keys that every question about a situation takes. It reads others too, where they are allowed.
    pub(crate) const KEYS: &[&str] =
        &["hand", "seen", "dora", "seat", "dealer", "round", "rules", "notation"];

    pub(crate) fn read(request: &Request) -> Result<Self, Error> {
        let (hand, tile) = request.hand()?;
        let circumstances = request.circumstances()?.with_three_player(hand.variant().three_player());
        if circumstances.norths() > 0 && !circumstances.three_player() {
            return Err(request.invalid("norths", ScoreError::NorthsAmongFour));
        }
        let sources = [
            ("seen", request.pieces("seen")?),
            ("discards", request.pieces("discards")?),
            ("against", request.pieces("against")?),
            ("norths", [Tile::NORTH.into()].repeat(circumstances.norths().into())),
            ("dora", request.pieces("dora")?),
        ];
        let (mut seen, mut before) = (TileCounts::EMPTY, Vec::new());
        for (key, pieces) in sources.iter().filter(|(_, pieces)| !pieces.is_empty()) {
            let key = request.spell(key);
            let blame = |others: &[_], error: &dyn Display| match others {
                [] => Error::new(format_args!("{key}: {error}")),
                _ => Error::new(format_args!("{key} and {} together: {error}", others.join(" and "))),
            };
            pieces
                .iter()
                .try_for_each(|piece| seen.add(piece.tile()))
                .map_err(|error| blame(&before, &error))?;
            hand.unseen(&seen)
                .map_err(|error| blame(&[&before[..], &["the hand".into()]].concat(), &error))?;
            before.push(key);
        }
        let [others @ .., dora_pieces] = sources.map(|(_, pieces)| pieces);
        Ok(Self {
            hand,
            tile,
            seen,
            seen_pieces: others.concat(),
            dora_pieces,
            circumstances,
            rules: request.rules()?,
        })
    }
}

impl Request {
    /// The hand under its variant, and apart from it the tile after a `+`.
    pub(super) fn hand(&self) -> Result<(Hand, Option<Piece>), Error> {
        let (hand, tile) = match (self.hand, self.spelled("hand")?) {
            (Some(read), _) => read,
            (None, Some(text)) => {
                Hand::parse_with_tile(&text, self.notation()?).map_err(|error| self.invalid("hand", error))?
            }
            (None, None) => return Err(self.missing("hand", "")),
        };
        let variant = self.variant(hand.variant())?;
        Ok((hand.with_variant(variant).map_err(|error| Error::new(format_args!("{hand}: {error}")))?, tile))
    }

    /// The one tile that is given after the hand's `+`, under a key, or in both ways.
    pub(super) fn tile(&self, key: &str, after_plus: Option<Piece>) -> Result<Option<Piece>, Error> {
        match (self.piece(key)?, after_plus) {
            (Some(named), Some(added)) if named != added => {
                Err(self
                    .invalid(key, format_args!("{named}, but the hand ends in + {added}; expected one tile")))
            }
            (named, added) => Ok(named.or(added)),
        }
    }

    /// Sets the keys that say which hands win, and how they are written.
    #[cfg(feature = "cli")]
    pub(crate) fn with_reading(self, variant: Variant, notation: Option<crate::Notation>) -> Self {
        let forms = Form::ALL.iter().filter(|&&form| variant.allows(form)).map(|form| form.name());
        self.with("forms", forms.collect::<Vec<_>>())
            .with("three_player", variant.three_player())
            .with("count_melds", variant.count_melds())
            .with("notation", notation.map(|notation| notation.name()))
    }

    fn variant(&self, mut variant: Variant) -> Result<Variant, Error> {
        if self.has("forms") {
            let form =
                |name: &&str| self.find("forms", &name.replace('_', "-"), (Form::ALL, Form::from_name));
            let forms = self.names("forms")?.iter().map(form).collect::<Result<Vec<_>, _>>()?;
            if forms.is_empty() {
                return Err(self.invalid("forms", "empty; expected at least one form"));
            }
            variant = variant.with_forms(&forms);
        }
        Ok(variant
            .with_three_player(self.boolean("three_player")?.unwrap_or(variant.three_player()))
            .with_count_melds(self.boolean("count_melds")?.unwrap_or(variant.count_melds())))
    }

    /// The preset, with the changes to it.
    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        let preset = self.named("rules", (Preset::ALL, Preset::from_name))?;
        Rule::ALL.iter().try_fold(preset.map_or(Rules::DEFAULT, Preset::rules), |rules, &rule| {
            Ok(self.boolean(rule.name())?.map_or(rules, |on| rules.with(rule, on)))
        })
    }

    pub(crate) fn language(&self) -> Result<Option<Language>, Error> {
        self.named("lang", (Language::ALL, Language::from_name))
    }

    pub(crate) fn circumstances(&self) -> Result<Circumstances, Error> {
        let start = Circumstances::new();
        let count = |key, most: u16| Ok(self.whole(key, 0..=most.into())?.unwrap_or(0) as u16);
        let round = self.named("round", WINDS)?.unwrap_or(start.round());
        let seat = self.seat()?.unwrap_or(start.seat());
        let table = start
            .with_seat(seat)
            .with_round(round)
            .with_honba(count("honba", u16::MAX)?)
            .with_sticks(count("sticks", u16::MAX)?)
            .with_three_player(self.boolean("three_player")?.unwrap_or(false))
            .with_norths(count("norths", 4)? as u8)
            .with_liable(self.named("liable", WINDS)?)
            .with_dora(&self.tiles("dora")?)
            .map_err(|error| self.invalid("dora", error))?
            .with_ura(&self.tiles("ura")?)
            .map_err(|error| self.invalid("ura", error))?;
        self.with_flags(table)
    }

    fn seat(&self) -> Result<Option<Wind>, Error> {
        match (self.named("seat", WINDS)?, self.boolean("dealer")?) {
            (Some(seat), Some(dealer)) if dealer != (seat == Wind::East) => Err(self
                .invalid("dealer", format_args!("{dealer}, but the seat is {seat}; the dealer sits east"))),
            (None, Some(true)) => Ok(Some(Wind::East)),
            (seat, _) => Ok(seat),
        }
    }

    /// `haitei` and `houtei` are the last tile, and also say how it came.
    fn with_flags(&self, mut circumstances: Circumstances) -> Result<Circumstances, Error> {
        let mut self_draw = self.boolean("self_draw")?;
        if let Some(ron) = self.boolean("ron")?
            && self_draw.replace(!ron) == Some(ron)
        {
            return Err(self.invalid("ron", format_args!("{ron}, and so is {}", self.spell("self_draw"))));
        }
        let mut names = self.names("flags")?;
        for key in flag_keys() {
            names.extend(self.boolean(key)?.unwrap_or(false).then_some(key));
        }
        for name in names {
            if let Some(drawn) = ["ron", "tsumo"].iter().position(|way| name.eq_ignore_ascii_case(way)) {
                if *self_draw.get_or_insert(drawn == 1) != (drawn == 1) {
                    return Err(self.invalid("flags", "a win is by tsumo or by ron, and not by both"));
                }
                continue;
            }
            let last = [("haitei", true), ("houtei", false)]
                .into_iter()
                .find(|last| name.eq_ignore_ascii_case(last.0));
            let flag = match last {
                Some((name, drawn)) if *self_draw.get_or_insert(drawn) != drawn => {
                    let reason =
                        if drawn { "on a discard; that is houtei" } else { "on a self-draw; that is haitei" };
                    return Err(self.invalid("flags", format_args!("{name} {reason}")));
                }
                Some(_) => Flag::LastTile,
                None => self.find("flags", name, (Flag::ALL, Flag::from_name))?,
            };
            circumstances = circumstances.with_flag(flag);
        }
        Ok(circumstances.with_self_draw(self_draw.unwrap_or(false)))
    }
}
