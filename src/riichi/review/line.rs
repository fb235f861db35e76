//! A move with the hand that it leaves.

use crate::riichi::policy::Appraisal;
use crate::riichi::{Action, View};
use crate::scoring::{Score, score};
use crate::{Hand, MeldKind, Piece, Tile, TileSet};

/// It stands for its appraisal too.
pub(super) struct Line<'a> {
    play: &'a Appraisal,
    pub(super) view: &'a View<'a>,
    pub(super) hand: Hand,
}

impl std::ops::Deref for Line<'_> {
    type Target = Appraisal;

    fn deref(&self) -> &Appraisal {
        self.play
    }
}

impl<'a> Line<'a> {
    pub(super) fn new(view: &'a View<'a>, play: &'a Appraisal) -> Self {
        let mut hand = view.hand_after(play.action).unwrap_or(view.hand());
        play.discard.map(|piece| hand.take(piece));
        Self { play, view, hand }
    }

    pub(super) fn shanten(&self) -> i8 {
        self.distance.shanten()
    }

    /// The mean worth of a win.
    pub(super) fn worth(&self) -> f32 {
        self.score / self.win.max(1e-9)
    }

    pub(super) fn ends_round(&self) -> bool {
        matches!(self.action, Action::Tsumo | Action::Ron | Action::NineTerminals)
    }

    pub(super) fn is_kong(&self) -> bool {
        matches!(self.action, Action::OpenKong | Action::ClosedKong(_) | Action::AddedKong(_))
    }

    /// Whether a replacement follows, and only then a discard.
    pub(super) fn draws_again(&self) -> bool {
        self.is_kong() || self.action == Action::Kita
    }

    /// The discard, or the extracted north.
    pub(super) fn given(&self) -> Option<Piece> {
        self.discard.or((self.action == Action::Kita).then_some(Tile::NORTH.into()))
    }

    fn norths(&self) -> u8 {
        self.view.table().norths(self.view.seat()) + u8::from(self.action == Action::Kita)
    }

    pub(super) fn is_open(&self) -> bool {
        self.hand.melds().iter().any(|meld| meld.kind() != MeldKind::ConcealedKong)
    }

    pub(super) fn in_riichi(&self) -> bool {
        self.action == Action::Riichi || self.view.table().in_riichi(self.view.seat())
    }

    /// With the red fives, and the extracted norths.
    pub(super) fn dora(&self) -> u8 {
        let melded = self.hand.melds().iter().flat_map(|meld| meld.pieces());
        self.hand.pieces().chain(melded).map(|piece| self.view.table().dora_of(piece)).sum::<u8>()
            + self.view.table().han_of_norths(self.norths())
    }

    /// The useful tiles that the seat has discarded, this move's discard included.
    pub(super) fn thrown_useful(&self) -> TileSet {
        let last = self.discard.map_or(TileSet::EMPTY, |piece| piece.tile.into());
        self.useful & (self.view.table().discarded(self.view.seat()) | last)
    }

    /// The useful tiles of which a copy is unseen.
    pub(super) fn live_useful(&self) -> TileSet {
        self.useful & self.view.unseen().kinds()
    }

    /// An ordinary later win on this tile, without ura dora; none without a yaku.
    pub(super) fn later_win(&self, wait: Tile, self_draw: bool) -> Option<Score> {
        let way = self.view.later_win(self.in_riichi()).with_self_draw(self_draw).with_norths(self.norths());
        score(&self.hand, wait, &way, self.view.table().rules().scoring()).ok()
    }
}
