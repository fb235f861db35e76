//! What lies in front of one seat, as the page's script reads it.

use crate::MeldKind;
use crate::page::Face;
use crate::riichi::{Furiten, LaidMeld, Seat, View};
use crate::tile::Piece;
use serde::Serialize;
use std::ops::Not;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Place {
    /// The concealed pieces, without the newest.
    tiles: Vec<Face>,
    /// The piece just drawn, or won on.
    newest: Option<Face>,
    melds: Vec<Laid>,
    river: Vec<Discarded>,
    pub(super) score: i32,
    /// Whether its riichi stick lies on the table.
    #[serde(skip_serializing_if = "Not::not")]
    stick: bool,
    /// Whether everybody may see the hand.
    #[serde(skip_serializing_if = "Not::not")]
    shown: bool,
    /// That of `tiles`; none between a call and its discard.
    distance: Option<u8>,
    useful: Vec<Face>,
    #[serde(skip_serializing_if = "Option::is_none")]
    furiten: Option<&'static str>,
}

/// What a round's events say of a seat, and its view does not.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    pub(super) stick: bool,
    pub(super) shown: bool,
    pub(super) won_on: Option<Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Discarded {
    face: Face,
    #[serde(skip_serializing_if = "Not::not")]
    drawn: bool,
    #[serde(skip_serializing_if = "Not::not")]
    riichi: bool,
    #[serde(skip_serializing_if = "Not::not")]
    taken: bool,
}

/// A meld as players lay it out.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Laid {
    name: &'static str,
    from: Option<usize>,
    /// From left to right; `None` lies face down.
    upright: Vec<Option<Face>>,
    /// The called piece, and the one that was added beyond it.
    sideways: Vec<Face>,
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
        let outlook = (!hand.must_discard()).then(|| hand.evaluate());
        let (useful, unseen) = (outlook.map(|outlook| outlook.useful).unwrap_or_default(), view.unseen());
        let river = table.river(seat).map(|discard| Discarded {
            face: discard.piece.into(),
            drawn: discard.drawn,
            riichi: discard.riichi,
            taken: discard.called,
        });
        let place = Self {
            tiles: hand.pieces().map(Face::from).collect(),
            newest: view.drawn().or(marks.won_on).map(Face::from),
            melds: table.melds(seat).iter().map(|laid| Laid::of(laid, seat)).collect(),
            river: river.collect(),
            score: table.scores()[seat.index()],
            stick: marks.stick,
            shown: marks.shown,
            distance: outlook.map(|outlook| outlook.distance.get()),
            useful: useful.iter().map(Face::from).collect(),
            furiten: view.furiten().filter(|_| !view.waits().is_empty()).map(|furiten| match furiten {
                Furiten::Discarded => "furiten",
                Furiten::Temporary => "temporary furiten",
                Furiten::Riichi => "riichi furiten",
            }),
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
            let upright = vec![None, Some(own[0].into()), Some(own[1].into()), None];
            return Self { name: "closed kong", from: None, upright, sideways: Vec::new(), at: 0 };
        };
        let sideways: Vec<Piece> = [piece].into_iter().chain(added).collect();
        for piece in &sideways {
            own.remove(own.iter().position(|own| own == piece).expect("a meld holds its called piece"));
        }
        Self {
            name: match meld.kind() {
                MeldKind::Chow => "chi",
                MeldKind::Pong => "pon",
                _ if added.is_some() => "added kong",
                _ => "open kong",
            },
            from: Some(from.index()),
            // The called piece lies on the side of its discarder: right, opposite or left.
            at: match from.turns_after(owner) {
                1 => own.len(),
                2 => 1,
                _ => 0,
            },
            upright: own.into_iter().map(|piece| Some(piece.into())).collect(),
            sideways: sideways.into_iter().map(Face::from).collect(),
        }
    }
}
