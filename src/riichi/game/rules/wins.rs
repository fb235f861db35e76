//! Winning, and the yaku that come from the moment and not from the tiles.

use crate::riichi::game::event::Indicators;
use crate::riichi::game::table::{OfferKind, Phase, Riichi};
use crate::riichi::game::view::View;
use crate::scoring::{Circumstances, Flag, Rule, Score, score};
use crate::tile::Piece;

impl View<'_> {
    /// A closed hand always has a yaku by self-draw.
    #[inline]
    pub(super) fn may_win_by_draw(&self, drawn: Piece) -> bool {
        self.own.waits.contains(drawn.tile)
            && (!self.table.side(self.seat).open || self.score_win(drawn, Indicators::NONE).is_some())
    }

    /// A hand in riichi always has a yaku.
    #[inline]
    pub(super) fn may_win_on_offer(&self, piece: Piece, by: OfferKind) -> bool {
        self.own.is_completed_by(piece.tile, by, self.table)
            && self.furiten().is_none()
            && (self.table.in_riichi(self.seat) || self.score_win(piece, Indicators::NONE).is_some())
    }

    /// Whether a legal ron is one that Tenhou would not offer: on a closed kong, or with no yaku but renhou.
    #[cfg_attr(not(feature = "bots"), allow(dead_code, reason = "only outside bots need it"))]
    pub(crate) fn has_ron_unknown_on_tenhou(&self) -> bool {
        let Phase::Offered { piece, by } = self.table.phase else { return false };
        let mut table = self.table.clone();
        table.rules = table.rules.with_scoring(table.rules.scoring().with(Rule::Renhou, false));
        by == OfferKind::ClosedKong || !View { table: &table, ..*self }.may_win_on_offer(piece, by)
    }

    /// What holds for any win of the seat, whenever it comes.
    #[inline]
    pub(in super::super) fn circumstances(&self) -> Circumstances {
        Circumstances::new()
            .with_seat(self.wind())
            .with_round(self.table.start.wind())
            .with_three_player(self.table.seats().is_three())
            .with_norths(self.table.norths(self.seat))
    }

    /// The score of a win on the piece in play, before honba and sticks; none without a yaku.
    #[inline(never)]
    pub(in super::super) fn score_win(&self, piece: Piece, ura: Indicators) -> Option<Score> {
        let (table, side) = (self.table, self.table.side(self.seat));
        let riichi = side.riichi == Riichi::Accepted;
        let replacement = table.phase == Phase::Drew { replacement: true };
        let robbed =
            matches!(table.phase, Phase::Offered { by: OfferKind::AddedKong | OfferKind::ClosedKong, .. });
        let flags = [
            (Flag::Riichi, riichi && !side.double_riichi),
            (Flag::DoubleRiichi, riichi && side.double_riichi),
            (Flag::Ippatsu, side.ippatsu),
            (Flag::Rinshan, replacement),
            (Flag::Chankan, robbed),
            // A replacement is never the last tile, but the discard after it can be.
            (Flag::LastTile, table.draws_left == 0 && !replacement),
            (Flag::FirstDraw, table.is_first_turn(self.seat) && !robbed),
        ];
        let circumstances = flags
            .into_iter()
            .fold(
                self.circumstances(),
                |so_far, (flag, holds)| if holds { so_far.with_flag(flag) } else { so_far },
            )
            .with_self_draw(table.turn == self.seat)
            .with_dora(&table.indicators.tiles())
            .and_then(|circumstances| circumstances.with_ura(&ura.tiles()))
            .ok()?;
        score(&self.own.hand, piece, &circumstances, table.rules.scoring()).ok()
    }
}
