//! One seat's view of another program's table, kept up from events.

use super::choices::Choices;
use super::event::{Deal, Event, NoWin, Win};
use super::moment::Moment;
use super::own_tiles::OwnTiles;
use super::seat::Seat;
use super::settings::Rules;
use super::table::{OfferKind, Phase, Table};
use super::view::View;
use crate::hand::Hand;
use crate::meld::{Meld, MeldKind};
use crate::tile::{Piece, Tile};

/// Follows a game from one seat, from any deal on. It takes events with or without hidden tiles, and gives the
/// same view and choices as the [`Round`](super::Round) that made them.
///
/// It checks that each event can happen with the tiles that the seat has seen, but not the rules of the other
/// table: for those, check its log. Each deal says how many play.
#[derive(Clone, Debug)]
pub struct Follower {
    rules: Rules,
    seat: Seat,
    round: Option<Followed>,
    /// Whether the last event was refused.
    in_doubt: bool,
    /// Whether it goes on, with an empty hand, where the seat's own is hidden.
    spectates: bool,
}

/// An event that does not fit the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FollowError(&'static str);

const OUT_OF_TURN: FollowError = FollowError("the event is out of turn");
const NOT_HELD: FollowError = FollowError("the seat does not hold those tiles");
const NO_MELD: FollowError = FollowError("the tiles make no such meld");
const HIDDEN: FollowError = FollowError("the seat's own tiles are hidden");
const EMPTY_SEAT: FollowError = FollowError("three players have no seat 3");
const ABSENT: FollowError = FollowError("three players have no chow, and no tile from 2m to 8m");
const TOO_MANY: FollowError =
    FollowError("that would be a fifth copy of a tile, or a second red five of a suit");

fn require(holds: bool, otherwise: FollowError) -> Result<(), FollowError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Follower {
    /// A seat that waits for a deal.
    pub const fn new(rules: Rules, seat: Seat) -> Self {
        Self { rules, seat, round: None, in_doubt: false, spectates: false }
    }

    /// One that takes deals in which its own hand is hidden too.
    #[cfg(feature = "logs")]
    pub(crate) const fn spectating(rules: Rules, seat: Seat) -> Self {
        Self { rules, seat, round: None, in_doubt: false, spectates: true }
    }

    /// Takes the next event. One that is refused changes nothing, but after two in a row the thread is lost,
    /// and the follower waits for the next deal.
    pub fn follow(&mut self, event: &Event) -> Result<(), FollowError> {
        let followed = match (event, &self.round) {
            (Event::StartGame, _) => Ok(None),
            (Event::StartRound(deal), _) if !deal.start.seats().has(self.seat) => Err(EMPTY_SEAT),
            (Event::StartRound(deal), _) if self.spectates && deal.pieces(self.seat).is_none() => {
                Ok(Some(Followed::new(self.rules, self.seat, deal, None)))
            }
            (Event::StartRound(deal), _) => Followed::deal(self.rules, self.seat, deal).map(Some),
            (Event::EndRound | Event::EndGame { .. }, None) => Ok(None),
            (_, None) => Err(FollowError("no round is in play")),
            (_, Some(round)) => {
                let mut round = round.clone();
                round.follow(event).map(|()| Some(round))
            }
        };
        if std::mem::replace(&mut self.in_doubt, followed.is_err()) && followed.is_err() {
            self.round = None;
        }
        followed.map(|round| self.round = round)
    }

    /// The rules that it was given.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// What the seat can see, once a round is dealt.
    pub fn view(&self) -> Option<View<'_>> {
        self.round.as_ref().map(Followed::view)
    }

    /// The same, to keep.
    pub(crate) fn moment(&self) -> Option<Moment> {
        self.round.as_ref().map(|round| Moment { answered: round.too_late, ..Moment::of(&round.view()) })
    }

    /// What the seat may do now, if anything.
    ///
    /// A `Dora` between a seat's draw and its discard leaves the choices open, though the seat has chosen already.
    pub fn choices(&self) -> Option<Choices> {
        let round = self.round.as_ref().filter(|round| !round.too_late)?;
        Some(round.view().choices()).filter(|choices| !choices.is_empty())
    }
}

#[derive(Clone, Debug)]
struct Followed {
    seat: Seat,
    table: Table,
    own: OwnTiles,
    /// The seat, unless its hand is hidden.
    holder: Option<Seat>,
    /// The riichi on the offered discard has been accepted, so all have answered.
    too_late: bool,
}

impl Followed {
    fn deal(rules: Rules, seat: Seat, deal: &Deal) -> Result<Self, FollowError> {
        let pieces = deal.pieces(seat).ok_or(HIDDEN)?;
        let hand = Hand::new(pieces, &[]).map_err(|_| TOO_MANY)?;
        let (mut own, seats) = (OwnTiles::NONE, deal.start.seats());
        own.deal(pieces, seats);
        require(
            pieces.iter().chain([&deal.indicator]).all(|piece| seats.kinds().contains(piece.tile)),
            ABSENT,
        )?;
        require(
            own.reds.len() == usize::from(hand.red_fives()) && hand.concealed()[deal.indicator.tile] < 4,
            TOO_MANY,
        )?;
        Ok(Self::new(rules, seat, deal, Some(own)))
    }

    fn new(rules: Rules, seat: Seat, deal: &Deal, own: Option<OwnTiles>) -> Self {
        let table = Table::new(rules.with_seats(deal.start.seats()), deal.start, deal.indicator);
        Self { seat, table, own: own.unwrap_or(OwnTiles::NONE), holder: own.map(|_| seat), too_late: false }
    }

    fn view(&self) -> View<'_> {
        View { table: &self.table, own: &self.own, seat: self.seat }
    }

    fn follow(&mut self, event: &Event) -> Result<(), FollowError> {
        self.too_late = false;
        require(event.seat().is_none_or(|seat| self.table.seats().has(seat)), EMPTY_SEAT)?;
        match self.with_true_reds(*event) {
            Event::Draw { seat, piece } => self.draw(seat, piece)?,
            Event::Discard { seat, piece, drawn } => self.discard(seat, piece, drawn)?,
            Event::Chow { seat, from, piece, with } => self.call(seat, from, piece, &with, MeldKind::Chow)?,
            Event::Pong { seat, from, piece, with } => self.call(seat, from, piece, &with, MeldKind::Pong)?,
            Event::OpenKong { seat, from, piece, with } => {
                self.call(seat, from, piece, &with, MeldKind::Kong)?
            }
            Event::ClosedKong { seat, with } => self.closed_kong(seat, with)?,
            Event::AddedKong { seat, piece, .. } => self.added_kong(seat, piece)?,
            Event::Kita { seat } => self.kita(seat)?,
            Event::Dora { indicator } => {
                // An earlier kong's indicator may be turned up while a north is still on offer.
                if !matches!(self.table.phase, Phase::Offered { by: OfferKind::Kita, .. }) {
                    self.let_stand();
                }
                require(self.table.owes_an_indicator(), FollowError("no kong is owed an indicator"))?;
                self.show(&[indicator])?;
                self.table.turn_up(indicator);
            }
            Event::Riichi { seat } => {
                require(self.has_drawn(seat) && !self.table.in_riichi(seat), OUT_OF_TURN)?;
                self.table.declare_riichi();
            }
            Event::RiichiAccepted { seat } => {
                require(seat == self.table.turn && self.table.accept_riichi(), OUT_OF_TURN)?;
                self.too_late = true;
            }
            Event::Win(Win { deltas, .. }) | Event::NoWin(NoWin { deltas, .. }) => {
                self.table.pay(*deltas.unwrap_or_default());
                self.table.sticks *= u16::from(matches!(event, Event::NoWin(_)));
                self.table.phase = Phase::Over;
            }
            Event::StartGame | Event::StartRound(_) | Event::EndRound | Event::EndGame { .. } => {
                self.table.phase = Phase::Over
            }
        }
        Ok(())
    }

    /// A kong takes all four copies, so what the seat knows of their red five comes before what the event says.
    fn with_true_reds(&self, event: Event) -> Event {
        let Some(plain) = event.kong_without_reds() else { return event };
        let own =
            event.action().filter(|_| self.holder.is_some()).and_then(|action| self.view().event_of(action));
        match own.filter(|own| own.kong_without_reds() == Some(plain)) {
            Some(own) => own,
            None if self.table.rules.red_fives() => event,
            None => plain,
        }
    }

    fn draw(&mut self, seat: Seat, piece: Option<Piece>) -> Result<(), FollowError> {
        self.let_stand();
        if self.let_discard_pass().is_some() {
            self.table.pass_turn();
        }
        let Phase::ToDraw { replacement } = self.table.phase else { return Err(OUT_OF_TURN) };
        require(seat == self.table.turn, OUT_OF_TURN)?;
        require(self.table.draws_left > 0, FollowError("the wall has run out"))?;
        if Some(seat) == self.holder {
            let piece = piece.ok_or(HIDDEN)?;
            self.show(&[piece])?;
            require(!(piece.red && self.own.reds.contains(piece.tile)), TOO_MANY)?;
            self.own.drawn = Some(piece);
        }
        self.table.draw(replacement);
        Ok(())
    }

    fn discard(&mut self, seat: Seat, piece: Piece, drawn: bool) -> Result<(), FollowError> {
        let has_called = seat == self.table.turn && matches!(self.table.phase, Phase::Called { .. });
        require(self.has_drawn(seat) || has_called, OUT_OF_TURN)?;
        if Some(seat) == self.holder {
            let is_drawn = self.own.drawn == Some(piece);
            require(is_drawn || self.own.held.contains(piece), NOT_HELD)?;
            self.own.end_temporary_furiten(&self.table);
            self.own.discard(piece, is_drawn, !self.table.side(seat).open);
        } else {
            self.show(&[piece])?;
        }
        self.table.discard(piece, drawn);
        Ok(())
    }

    fn call(
        &mut self,
        seat: Seat,
        from: Seat,
        piece: Piece,
        with: &[Piece],
        kind: MeldKind,
    ) -> Result<(), FollowError> {
        require(
            from == self.table.turn && seat != from && self.let_discard_pass() == Some(piece),
            OUT_OF_TURN,
        )?;
        let meld = Meld::of_call(piece, with).filter(|meld| meld.kind() == kind).ok_or(NO_MELD)?;
        require(!(kind == MeldKind::Chow && self.table.seats().is_three()), ABSENT)?;
        self.check_room(seat, meld)?;
        if Some(seat) == self.holder {
            self.own.whole_hand().call(piece, with).map_err(|_| NOT_HELD)?;
            self.own.call(meld, with);
        } else {
            self.show(with)?;
        }
        self.table.call(seat, meld);
        Ok(())
    }

    fn closed_kong(&mut self, seat: Seat, with: [Piece; 4]) -> Result<(), FollowError> {
        require(self.has_drawn(seat), OUT_OF_TURN)?;
        let kong = Meld::concealed_kong(&with).ok_or(NO_MELD)?;
        self.check_room(seat, kong)?;
        if Some(seat) == self.holder {
            require(self.own.whole_hand().concealed()[with[0].tile] == 4, NOT_HELD)?;
            self.own.closed_kong(with[0].tile, !self.table.side(seat).open);
        } else {
            self.show(&with)?;
        }
        self.table.declare_closed_kong(kong);
        Ok(())
    }

    fn added_kong(&mut self, seat: Seat, piece: Piece) -> Result<(), FollowError> {
        require(self.has_drawn(seat), OUT_OF_TURN)?;
        require(self.table.side(seat).pongs.contains(piece.tile) && self.table.kongs < 4, NO_MELD)?;
        if Some(seat) == self.holder {
            require(self.own.whole_hand().concealed()[piece.tile] == 1, NOT_HELD)?;
            self.own.added_kong(piece.tile);
        } else {
            self.show(&[piece])?;
        }
        self.table.declare_added_kong(piece);
        Ok(())
    }

    fn kita(&mut self, seat: Seat) -> Result<(), FollowError> {
        require(self.table.seats().is_three(), FollowError("only three players extract norths"))?;
        require(self.has_drawn(seat), OUT_OF_TURN)?;
        if Some(seat) == self.holder {
            require(self.view().holds(Tile::NORTH), NOT_HELD)?;
            self.own.extract_north(!self.table.side(seat).open);
        } else {
            self.show(&[Tile::NORTH.into()])?;
        }
        self.table.declare_kita();
        Ok(())
    }

    fn has_drawn(&self, seat: Seat) -> bool {
        seat == self.table.turn && matches!(self.table.phase, Phase::Drew { .. })
    }

    fn check_room(&self, seat: Seat, meld: Meld) -> Result<(), FollowError> {
        let room = self.table.melds(seat).len() < 4 && !(meld.is_kong() && self.table.kongs == 4);
        require(room, FollowError("there is no fifth meld, and no fifth kong"))
    }

    /// Checks pieces that come into the seat's sight.
    fn show(&self, pieces: &[Piece]) -> Result<(), FollowError> {
        let mut unseen = self.view().unseen();
        require(pieces.iter().all(|piece| self.table.seats().kinds().contains(piece.tile)), ABSENT)?;
        require(pieces.iter().all(|piece| unseen.remove(piece.tile)), TOO_MANY)
    }

    /// If a discard is on offer, nobody has won on it.
    fn let_discard_pass(&mut self) -> Option<Piece> {
        let Phase::Offered { piece, by: OfferKind::Discard } = self.table.phase else { return None };
        self.let_pass(piece, OfferKind::Discard);
        self.table.accept_riichi();
        Some(piece)
    }

    /// If a kong or a north is on offer, nobody has robbed it.
    fn let_stand(&mut self) {
        if let Phase::Offered { piece, by } = self.table.phase
            && by != OfferKind::Discard
        {
            self.let_pass(piece, by);
            self.table.let_stand(by);
        }
    }

    fn let_pass(&mut self, piece: Piece, by: OfferKind) {
        if self.table.turn != self.seat {
            self.own.let_pass(piece.tile, by, &self.table);
        }
    }
}
