//! A position as a book gives it.

use super::spelling::{SeatName, Setting, read_seat};
use super::{Position, PositionError, rivers};
use crate::distance::Distance;
use crate::hand::Hand;
use crate::meld::{Meld, MeldKind};
use crate::names::named;
use crate::riichi::game::{Discard, LaidMeld, Layout, Moment, Seat, Start, WallError, check_pieces};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Display;

const USUAL_TURN: usize = 6;
const MOST_TURNS: usize = 30;

/// A position in a few words. All but the hand may be left out. In JSON the keys of the setting stand beside the others.
///
/// ```
/// use suitwise::riichi::position::{Description, Position};
///
/// let text = r#"{"hand": "23467m2346p11678s", "dora": "1z", "rivers": {"east": "19m5z3p*"}}"#;
/// let position = Position::described(&Description::from_json(text)?)?;
/// assert_eq!(position.view().table().sticks(), 1);
/// # Ok::<(), suitwise::riichi::position::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Description {
    /// The 14 tiles with their melds. One after a `+` is the drawn tile, or with `from` that seat's discard.
    pub hand: String,
    /// The dora indicators.
    pub dora: String,
    /// The rules, the round, the scores and the seat.
    #[serde(skip)]
    pub setting: Setting,
    /// One more than the seat's discards so far.
    pub turn: Option<usize>,
    /// The draws left in the wall, in place of those that the turn implies.
    pub draws_left: Option<usize>,
    /// By seat: its discards, or the latest of them. After a tile, `*` marks riichi, `_` that it was thrown as
    /// drawn, and `^` that it was called.
    pub rivers: BTreeMap<String, String>,
    /// By seat: another player's melds.
    pub melds: BTreeMap<String, String>,
    /// By seat: the norths that it has extracted, among three players.
    pub norths: BTreeMap<String, u8>,
    /// The seats in riichi. Without a `*`, it came with the last listed discard.
    pub riichi: Vec<SeatName>,
    /// The seat whose last discard is to be answered.
    pub from: Option<SeatName>,
}

named! {
    /// What a description left out.
    #[non_exhaustive]
    pub enum Assumed {
        /// The round.
        Round = "round",
        /// The seat.
        Seat = "seat",
        /// The scores.
        Scores = "scores",
        /// The dora indicators.
        Dora = "dora",
        /// The turn.
        Turn = "turn",
        /// Some or all of the discards.
        Rivers = "rivers",
        /// The tile with which a riichi came.
        Riichi = "riichi",
    }
}

impl Description {
    /// From one object.
    pub fn from_json(text: &str) -> Result<Self, PositionError> {
        let mut keys: serde_json::Map<_, _> = serde_json::from_str(text).map_err(PositionError::new)?;
        keys.retain(|_, value| !value.is_null());
        let setting =
            ["rules", "round", "honba", "sticks", "seat", "scores"].map(|key| keys.remove_entry(key));
        let setting = serde_json::Value::Object(setting.into_iter().flatten().collect());
        let description = Self::deserialize(serde_json::Value::Object(keys)).map_err(PositionError::new)?;
        Ok(Self { setting: Setting::deserialize(setting).map_err(PositionError::new)?, ..description })
    }
}

impl Position {
    /// The position of a description, or why there can be none.
    pub fn described(description: &Description) -> Result<Self, PositionError> {
        let mut reading = Reading::new(description)?;
        let layout = reading.lay_out()?;
        Self::new(Moment::laid_out(&layout), Vec::new(), reading.assumed(&layout))
    }
}

/// A description's texts as tiles, by seat.
struct Reading<'a> {
    description: &'a Description,
    start: Start,
    seat: Seat,
    from: Option<Seat>,
    /// With any drawn piece.
    hand: Hand,
    drawn: Option<Piece>,
    rivers: [Vec<Discard>; 4],
    melds: [Vec<LaidMeld>; 4],
    norths: [u8; 4],
    /// Who is in riichi, and whose river marks it.
    riichi: [bool; 4],
    marked: [bool; 4],
}

fn by_seat<T>(
    texts: &BTreeMap<String, String>,
    (start, what): (&Start, &str),
    read: impl Fn(&str, Seat) -> Result<Vec<T>, String>,
) -> Result<[Vec<T>; 4], PositionError> {
    let mut all: [Vec<T>; 4] = Default::default();
    for (name, text) in texts {
        let seat = read_seat(name, start)?;
        let refusal =
            |reason: &str| PositionError::new(format_args!("{}'s {what}: {reason}", start.wind_of(seat)));
        if !all[seat.index()].is_empty() {
            return Err(refusal("given twice"));
        }
        all[seat.index()] = read(text, seat).map_err(|reason| refusal(&reason))?;
    }
    Ok(all)
}

fn require(holds: bool, code: &'static str, otherwise: impl Display) -> Result<(), PositionError> {
    if holds { Ok(()) } else { Err(PositionError::coded(code, otherwise)) }
}

impl<'a> Reading<'a> {
    fn new(description: &'a Description) -> Result<Self, PositionError> {
        let start = description.setting.read_round("E1")?;
        let seat = description.setting.read_seat(&start)?;
        let from = description.from.as_ref().map(|name| name.read(&start)).transpose()?;
        let (mut hand, mut drawn) = Hand::parse_with_tile(&description.hand, None)
            .map_err(|error| PositionError::coded(error.kind().into(), format_args!("the hand: {error}")))?;
        let mut rivers = by_seat(&description.rivers, (&start, "river"), rivers::read_river)?;
        let mut melds = by_seat(&description.melds, (&start, "melds"), |text, _| rivers::read_melds(text))?;
        require(melds[seat.index()].is_empty(), "invalid", "your own melds belong in the hand")?;
        melds[seat.index()] = hand.melds().to_vec();

        let mut norths = [0; 4];
        for (name, &count) in &description.norths {
            require(count == 0 || start.seats().is_three(), "invalid", "only three players extract norths")?;
            norths[read_seat(name, &start)?.index()] = count.min(5);
        }
        let has_chow = melds.iter().flatten().any(|meld| meld.kind() == MeldKind::Chow);
        require(!(has_chow && start.seats().is_three()), "invalid", "three players make no chow")?;

        require(from != Some(seat), "invalid", "nobody answers their own discard")?;
        match (from, drawn) {
            (Some(seat), Some(piece)) => {
                rivers[seat.index()].push(Discard {
                    seat,
                    piece,
                    drawn: false,
                    riichi: false,
                    called: false,
                });
                drawn = None;
            }
            (None, Some(piece)) => {
                hand.draw(piece).map_err(|error| PositionError::coded("fifth_copy", error))?
            }
            _ => {}
        }
        let size = hand.size() + 3 * hand.melds().len();
        let expected = "expected 14, or 13 and the seat whose discard is to be answered";
        require(
            size == 14 - usize::from(from.is_some()),
            "wrong_size",
            format_args!("the hand has {size} tiles; {expected}"),
        )?;
        let is_offered = from.is_none_or(|from| rivers[from.index()].last().is_some_and(|last| !last.called));
        require(is_offered, "invalid", "no discard is on offer; give it after a + in the hand")?;

        let marked = rivers.each_ref().map(|river| river.iter().any(|discard| discard.riichi));
        let mut riichi = marked;
        for name in &description.riichi {
            let seat = name.read(&start)?.index();
            riichi[seat] = true;
            rivers[seat].last_mut().filter(|_| !marked[seat]).into_iter().for_each(|last| last.riichi = true);
        }
        rivers::mark_drawn(&mut rivers);
        let laid = |owner: Seat| {
            melds[owner.index()].iter().map(|&meld| rivers::laid(meld, owner, seat, start.seats())).collect()
        };
        Ok(Self {
            description,
            start,
            seat,
            from,
            hand,
            drawn,
            rivers,
            melds: Seat::ALL.map(laid),
            norths,
            riichi,
            marked,
        })
    }

    fn lay_out(&mut self) -> Result<Layout, PositionError> {
        let (rules, indicators) = (self.description.setting.read_rules()?, self.indicators()?);
        let kongs = self.all_melds().filter(|meld| meld.is_kong()).count();
        require(kongs <= 4, "invalid", "a round has at most four kongs")?;
        let most = 1 + if rules.kong_dora { kongs } else { 0 };
        let reason =
            format_args!("{} dora indicators, but the kongs on the table allow {most}", indicators.len());
        require(indicators.len() <= most, "indicators_without_kongs", reason)?;
        let seats = rules.seats();
        check_pieces(seats, self.pieces_in_sight().chain(indicators.iter().copied())).map_err(|error| {
            PositionError::coded(
                if matches!(error, WallError::FifthCopy(_)) { "fifth_copy" } else { "invalid" },
                error,
            )
        })?;

        let (discards, unlisted) = self.discards()?;
        let has_called = discards.last().is_some_and(|last| last.called)
            && self.hand.melds().last().is_some_and(|meld| !meld.is_kong());
        let (hand, drawn) =
            if self.from.is_some() || has_called { (self.hand, None) } else { self.without_the_draw()? };
        for seat in Seat::ALL.into_iter().filter(|seat| self.riichi[seat.index()]) {
            let (wind, is_closed) =
                (self.start.wind_of(seat), self.melds[seat.index()].iter().all(|laid| laid.called.is_none()));
            require(
                is_closed,
                "open_riichi",
                format_args!("{wind} has called a meld, and so cannot be in riichi"),
            )?;
            let has_discarded = self.rivers[seat.index()].len() + usize::from(unlisted[seat.index()]) > 0;
            require(
                has_discarded,
                "early_riichi",
                format_args!("{wind} has not discarded yet, and so cannot be in riichi"),
            )?;
            require(
                seat != self.seat || hand.distance() == Distance::READY,
                "invalid",
                "a hand in riichi must be ready",
            )?;
        }

        let thrown = discards.iter().filter(|discard| !discard.called).count()
            + unlisted.iter().map(|&count| usize::from(count)).sum::<usize>();
        let replaced = kongs + usize::from(self.norths.iter().sum::<u8>());
        let draws = thrown + replaced + usize::from(self.from.is_none());
        let draws_left = self.description.draws_left.or(seats.draws().checked_sub(draws));
        let draws_left = draws_left
            .ok_or_else(|| PositionError::coded("wall_ran_out", "the wall has run out before that turn"))?;
        require(
            draws_left < seats.draws() - replaced,
            "invalid",
            "more draws are left than the wall can hold",
        )?;

        let since_own = |seat: Seat| discards.iter().rev().take_while(move |discard| discard.seat != seat);
        let ippatsu = Seat::ALL.map(|seat| {
            let is_fresh = self.rivers[seat.index()].last().is_some_and(|last| last.riichi && !last.called);
            self.marked[seat.index()] && is_fresh && since_own(seat).all(|discard| !discard.called)
        });
        let unpaid = self.from.filter(|_| discards.last().is_some_and(|last| last.riichi));
        let paid = Seat::ALL.map(|seat| self.riichi[seat.index()] && Some(seat) != unpaid);
        let start =
            self.start.with_scores(self.description.setting.read_scores(&rules, &self.start, paid)?);
        let (seat, melds, riichi, draws_left) =
            (self.seat, self.melds.clone(), self.riichi, draws_left as u8);
        Ok(Layout {
            rules,
            start,
            seat,
            hand,
            drawn,
            indicators,
            discards,
            unlisted,
            melds,
            norths: self.norths,
            riichi,
            ippatsu,
            draws_left,
        })
    }

    fn all_melds(&self) -> impl Iterator<Item = Meld> {
        self.melds.iter().flatten().map(|laid| laid.meld)
    }

    fn pieces_in_sight(&self) -> impl Iterator<Item = Piece> {
        let thrown =
            self.rivers.iter().flatten().filter(|discard| !discard.called).map(|discard| discard.piece);
        let norths = std::iter::repeat_n(Tile::NORTH.into(), self.norths.iter().sum::<u8>().into());
        self.hand.pieces().chain(self.all_melds().flat_map(Meld::pieces)).chain(thrown).chain(norths)
    }

    fn indicators(&self) -> Result<Vec<Piece>, PositionError> {
        let given = rivers::pieces(&self.description.dora)
            .map_err(|error| PositionError::new(format_args!("the dora: {error}")))?;
        let held: TileSet =
            self.hand.pieces().chain(self.all_melds().flat_map(Meld::pieces)).map(Piece::tile).collect();
        let is_left = |tile: &Tile| self.pieces_in_sight().filter(|piece| piece.tile == *tile).count() < 4;
        let (seats, norths) = (self.start.seats(), self.start.seats().is_three().then_some(Tile::NORTH));
        let counts = |dora: Tile| held.contains(dora) || Some(dora) == norths;
        let stands_out =
            |&tile: &Tile| (counts(seats.indicated(tile)), tile < Tile::EAST, held.contains(tile));
        let neutral = || seats.kinds().iter().filter(is_left).min_by_key(stands_out).map(Piece::from);
        Ok(if given.is_empty() {
            neutral().into_iter().chain([Tile::EAST.into()]).take(1).collect()
        } else {
            given
        })
    }

    /// Which tile was drawn matters only in riichi, and for a win.
    fn without_the_draw(&self) -> Result<(Hand, Option<Piece>), PositionError> {
        let matters = self.riichi[self.seat.index()] || self.hand.distance() == Distance::WIN;
        require(self.drawn.is_some() || !matters, "invalid", "give the drawn tile after a + in the hand")?;
        let (mut hand, drawn) = (self.hand, self.drawn.or(self.hand.pieces().last()));
        drawn.map(|piece| hand.take(piece));
        Ok((hand, drawn))
    }

    /// The listed discards in their order, and how many of each seat's are not listed.
    fn discards(&mut self) -> Result<(Vec<Discard>, [u8; 4]), PositionError> {
        let (seats, dealer) = (self.start.seats(), self.start.dealer());
        let last = self.from.unwrap_or(seats.before(self.seat));
        if self.rivers.iter().flatten().any(|discard| discard.called) {
            let (discards, next) = rivers::in_order_of_calls(&self.rivers, &mut self.melds, &self.start)?;
            let is_due = next == seats.next(last) && discards.len() <= seats.draws() + 16;
            return require(is_due, "invalid", "by the rivers it is another seat's turn")
                .map(|()| (discards, [0; 4]));
        }
        // The discards of each seat by some turn. Calls skip seats, so each may put a river one ahead.
        let counts = |turn: usize| {
            let own_place = seats.count() * (turn - 1) + seats.turns(dealer, self.seat);
            let made = (own_place + 1).checked_sub(seats.turns(last, self.seat))?;
            let of = |seat| (made + seats.count() - 1 - seats.turns(dealer, seat)) / seats.count();
            Some(Seat::ALL.map(|seat| if seats.has(seat) { of(seat) } else { 0 }))
        };
        let calls = self.all_melds().filter(|meld| meld.kind() != MeldKind::ConcealedKong).count();
        let fits = |counts: &[usize; 4], slack: usize| {
            let is_made = |seat: Seat| {
                self.rivers[seat.index()].len()
                    <= counts[seat.index()] + slack * usize::from(seat != self.seat)
            };
            Seat::ALL.into_iter().all(is_made)
        };
        let listed: usize = self.rivers.iter().map(Vec::len).sum();
        let counts = match self.description.turn {
            Some(turn @ 1..=MOST_TURNS) => counts(turn).filter(|counts| fits(counts, calls)),
            Some(turn) => {
                return Err(PositionError::new(format_args!("the turn is {turn}; expected 1 to 18")));
            }
            None if listed <= usize::from(self.from.is_some()) => counts(USUAL_TURN),
            None => (1..=MOST_TURNS).filter_map(counts).find(|counts| fits(counts, usize::from(calls > 0))),
        };
        let too_long =
            || PositionError::coded("river_too_long", "a river has more discards than that turn allows");
        let counts = counts.filter(|_| listed <= seats.draws()).ok_or_else(too_long)?;
        let unlisted = std::array::from_fn(|seat| counts[seat].saturating_sub(self.rivers[seat].len()) as u8);
        Ok((rivers::lined_up_at_the_end(&self.rivers, last), unlisted))
    }

    fn assumed(&self, layout: &Layout) -> Vec<Assumed> {
        let Description { setting, dora, turn, .. } = self.description;
        let left_out = [
            setting.round.is_none(),
            setting.seat.is_none(),
            setting.scores.is_none(),
            dora.trim().is_empty(),
            turn.is_none() && layout.unlisted != [0; 4],
            layout.unlisted != [0; 4],
            self.riichi != self.marked,
        ];
        Assumed::ALL
            .iter()
            .zip(left_out)
            .filter_map(|(&assumed, left_out)| left_out.then_some(assumed))
            .collect()
    }
}
