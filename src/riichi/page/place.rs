//! What lies in front of one seat, as the page's script reads it.

use crate::riichi::review::MoveKind;
use crate::riichi::{Furiten, LaidMeld, Seat, View};
use crate::{MeldKind, Notation, Piece, TileSet};
use serde::Serialize;
use std::ops::Not;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RiichiPlace"))]
pub(super) struct Place {
    /// The concealed pieces, without the newest.
    tiles: String,
    /// How many concealed pieces it has, if the log hides them.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<usize>,
    /// The piece just drawn, or won on.
    newest: Option<Piece>,
    melds: Vec<Laid>,
    /// Its extracted norths, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    norths: Option<u8>,
    river: Vec<Discarded>,
    pub(super) score: i32,
    /// Whether its riichi stick lies on the table.
    #[serde(skip_serializing_if = "Not::not")]
    stick: bool,
    /// Whether everybody may see the hand.
    #[serde(skip_serializing_if = "Not::not")]
    shown: bool,
    /// That of `tiles`; none between a call and its discard.
    shanten: Option<i8>,
    useful: TileSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    furiten: Option<Furiten>,
}

/// What a round's events say of a seat, and its view does not.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    pub(super) stick: bool,
    pub(super) shown: bool,
    pub(super) won_on: Option<Piece>,
    /// Whether the log hides the hand, and whether that has one piece more than between turns.
    pub(super) hidden: bool,
    pub(super) has_taken: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RiverTile"))]
struct Discarded {
    tile: Piece,
    #[serde(skip_serializing_if = "Not::not")]
    drawn: bool,
    #[serde(skip_serializing_if = "Not::not")]
    riichi: bool,
    #[serde(skip_serializing_if = "Not::not")]
    taken: bool,
}

/// A meld as players lay it out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "LaidMeld"))]
struct Laid {
    kind: MoveKind,
    from: Option<usize>,
    /// From left to right; `None` lies face down.
    upright: Vec<Option<Piece>>,
    /// The called piece, and the one that was added beyond it.
    sideways: Vec<Piece>,
    /// How many upright pieces lie to the left of those.
    at: usize,
}

impl Place {
    /// The place, and for each of its useful tiles the copies that the seat cannot see.
    pub(super) fn of(view: &View<'_>, marks: Marks) -> (Self, Vec<u8>) {
        let (seat, table, mut hand) = (view.seat(), view.table(), view.hand());
        if let Some(piece) = view.drawn() {
            hand.discard(piece).expect("a drawn piece is held");
        }
        let outlook = (!hand.must_discard() && !marks.hidden).then(|| hand.evaluate());
        let (useful, unseen) = (outlook.map(|outlook| outlook.useful).unwrap_or_default(), view.unseen());
        let river = table.river(seat).map(|discard| Discarded {
            tile: discard.piece,
            drawn: discard.drawn,
            riichi: discard.riichi,
            taken: discard.called,
        });
        let place = Self {
            tiles: Notation::Mpsz.display(hand.pieces()).to_string(),
            hidden: marks.hidden.then(|| {
                13 - 3 * table.melds(seat).len() + usize::from(marks.has_taken && marks.won_on.is_none())
            }),
            newest: view.drawn().or(marks.won_on),
            melds: table.melds(seat).iter().map(|laid| Laid::of(laid, seat)).collect(),
            norths: Some(table.norths(seat)).filter(|&norths| norths > 0),
            river: river.collect(),
            score: table.scores()[seat.index()],
            stick: marks.stick,
            shown: marks.shown,
            shanten: outlook.map(|outlook| outlook.distance.shanten()),
            useful,
            furiten: view.furiten().filter(|_| !view.waits().is_empty()),
        };
        (place, useful.iter().map(|tile| unseen[tile]).collect())
    }
}

impl Laid {
    fn of(&LaidMeld { meld, called, added, .. }: &LaidMeld, owner: Seat) -> Self {
        let mut own: Vec<Piece> = meld.pieces().collect();
        let Some((from, piece)) = called else {
            // The outer two lie face down, and a red five is among those that show.
            own.sort_by_key(|piece| !piece.is_red());
            let upright = vec![None, Some(own[0]), Some(own[1]), None];
            return Self { kind: MoveKind::ClosedKan, from: None, upright, sideways: Vec::new(), at: 0 };
        };
        let sideways: Vec<Piece> = [piece].into_iter().chain(added).collect();
        for piece in &sideways {
            own.remove(own.iter().position(|own| own == piece).expect("a meld holds its called piece"));
        }
        Self {
            kind: match meld.kind() {
                MeldKind::Chow => MoveKind::Chi,
                MeldKind::Pong => MoveKind::Pon,
                _ if added.is_some() => MoveKind::AddedKan,
                _ => MoveKind::OpenKan,
            },
            from: Some(from.index()),
            // The called piece lies on the side of its discarder: right, opposite or left.
            at: match from.turns_after(owner) {
                1 => own.len(),
                2 => 1,
                _ => 0,
            },
            upright: own.into_iter().map(Some).collect(),
            sideways,
        }
    }
}
