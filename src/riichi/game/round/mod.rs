//! One round: who is asked, and what follows from each answer.

mod resumed;
mod unseen;

pub(crate) use unseen::Unseen;

use super::action::{Action, IllegalAction};
use super::choices::{Choices, Decision};
use super::event::{Deal, DrawReason, Event, Indicators, NoWin};
use super::own_tiles::OwnTiles;
use super::pieces::PieceCode;
use super::rules::{Ending, Next};
use super::seat::Seat;
use super::settings::Rules;
use super::start::Start;
use super::table::{OfferKind, Phase, Table};
use super::view::View;
use super::wall::Wall;
use crate::meld::Meld;
use crate::tile::Piece;
use arrayvec::ArrayVec;

/// The longest step: a dora, a discard, three wins, the end of the round, and the next one's deal and draw.
const MOST_EVENTS: usize = 8;

/// The answers so far to the piece on offer.
#[derive(Clone, Copy, Debug, Default)]
struct Answers {
    ron: [bool; 4],
    /// The call that comes first among those made.
    call: Option<(Seat, Action)>,
}

/// One deal, played to its end. It stops at each decision, copies cheaply, and allocates nothing.
///
/// ```
/// use suitwise::riichi::{Round, Rules, Start, Wall};
///
/// let mut round = Round::new(Rules::DEFAULT, Start::FIRST, &Wall::seeded(1, 0, 0, true));
/// while let Some(decision) = round.decision() {
///     round.apply(decision.choices.plainest())?;
/// }
/// assert_eq!(round.table().draws_left(), 0);
/// # Ok::<(), suitwise::riichi::IllegalAction>(())
/// ```
#[derive(Clone, Debug)]
pub struct Round {
    table: Table,
    seats: [OwnTiles; 4],
    wall: Wall,
    /// Without choices once the round is over.
    decision: Decision,
    answers: Answers,
    next: Option<Next>,
    unseen: Unseen,
    pub(super) events: ArrayVec<Event, MOST_EVENTS>,
}

impl Round {
    /// Deals, and gives the dealer the first draw.
    ///
    /// # Panics
    /// If the wall is for another number of players than the rules, or the dealer's seat is empty.
    pub fn new(rules: Rules, start: Start, wall: &Wall) -> Self {
        assert_eq!(wall.seats(), rules.seats(), "the wall must be for as many players as the rules");
        let mut round = Self {
            table: Table::new(rules, start, wall.at(wall.seats().place_of_indicator(0))),
            seats: [OwnTiles::NONE; 4],
            wall: *wall,
            decision: Decision { seat: start.dealer(), choices: Choices::NONE },
            answers: Answers::default(),
            next: None,
            unseen: Unseen::default(),
            events: ArrayVec::new(),
        };
        round.deal();
        round
    }

    /// Becomes the next round, in place. The events of the last step stay, before those of the deal.
    pub(super) fn renew(&mut self, start: Start, wall: &Wall) {
        self.table = Table::new(self.table.rules, start, wall.at(wall.seats().place_of_indicator(0)));
        (self.seats, self.wall, self.next) = ([OwnTiles::NONE; 4], *wall, None);
        self.deal();
    }

    fn deal(&mut self) {
        let (start, indicator) = (self.table.start, self.table.indicators[0]);
        let dealt = |seat: usize| self.wall.dealt(start.wind_of(Seat::ALL[seat]) as usize);
        let hands = [dealt(0), dealt(1), dealt(2), dealt(3)];
        for (own, hand) in self.seats.iter_mut().zip(hands) {
            hand.into_iter().for_each(|hand| own.deal(hand.map(PieceCode::piece), start.seats()));
        }
        self.events.push(Event::StartRound(Deal { start, indicator, hands }));
        self.draw(false);
    }

    /// Who must act, and how they may; none once the round is over.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        self.waiting_for().copied()
    }

    #[inline]
    pub(crate) fn waiting_for(&self) -> Option<&Decision> {
        (!self.decision.choices.is_empty()).then_some(&self.decision)
    }

    /// What happened since the last action, or since the deal, with nothing hidden: see [`Event::seen_by`].
    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// All that is public.
    #[inline]
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// What one seat can see.
    #[inline]
    pub const fn view(&self, seat: Seat) -> View<'_> {
        View { table: &self.table, own: &self.seats[seat.index()], seat }
    }

    /// The wall.
    pub const fn wall(&self) -> &Wall {
        &self.wall
    }

    /// What follows, once the round is over.
    #[inline]
    pub const fn next(&self) -> Option<Next> {
        self.next
    }

    /// Plays the action for the seat that must act, up to the next decision, and returns the [`events`](Self::events).
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<&[Event], IllegalAction> {
        if self.play_if_legal(&action) { Ok(&self.events) } else { Err(self.refuse(action)) }
    }

    /// The action is read where its policy wrote it: copying bytes that were just stored stalls the processor.
    #[inline(never)]
    pub(super) fn play_if_legal(&mut self, action: &Action) -> bool {
        let Decision { seat, choices } = &self.decision;
        match *action {
            Action::Discard { piece, drawn } if choices.contains(Action::Discard { piece, drawn }) => {
                self.events.clear();
                self.discard(piece, drawn);
            }
            Action::Pass if choices.contains(Action::Pass) => {
                self.events.clear();
                self.ask_after(*seat);
            }
            _ => return self.declare_if_legal(action),
        }
        true
    }

    #[inline(never)]
    fn declare_if_legal(&mut self, &action: &Action) -> bool {
        if !self.decision.choices.contains(action) {
            return false;
        }
        self.events.clear();
        match action {
            Action::Ron | Action::Chow(_) | Action::Pong(_) | Action::OpenKong => {
                self.answer(self.decision.seat, action)
            }
            _ => self.declare(self.decision.seat, action),
        }
        true
    }

    #[cold]
    pub(super) fn refuse(&self, action: Action) -> IllegalAction {
        let Some(Decision { seat, .. }) = self.decision() else { return IllegalAction::Over(action) };
        IllegalAction::NotAllowed { seat, action, rule: self.view(seat).refusal(action) }
    }

    /// A replacement comes from the dead wall, and is one of the round's draws all the same.
    #[inline(always)]
    fn draw(&mut self, replacement: bool) {
        let (seat, piece) = (self.table.turn, self.wall.at(self.table.draw(replacement)));
        self.seats[seat.index()].drawn = Some(piece);
        self.events.push(Event::Draw { seat, piece: Some(piece) });
        let view = View { table: &self.table, own: &self.seats[seat.index()], seat };
        self.decision.seat = seat;
        view.list_choices_after_draw(piece, &mut self.decision.choices);
    }

    #[inline(always)]
    fn discard(&mut self, piece: Piece, drawn: bool) {
        let seat = self.table.turn;
        self.turn_up_indicator_if_owed();
        let own = &mut self.seats[seat.index()];
        own.end_temporary_furiten(&self.table);
        own.discard(piece, drawn, !self.table.side(seat).open);
        self.table.discard(piece, drawn);
        self.events.push(Event::Discard { seat, piece, drawn });

        let wanted = |turns| self.seats[seat.after(turns).index()].wanted(turns);
        if (wanted(1) | wanted(2) | wanted(3)).contains(piece.tile) {
            self.offer()
        } else {
            self.discard_goes_by()
        }
    }

    /// Anything but a discard on a seat's own turn.
    #[inline(never)]
    fn declare(&mut self, seat: Seat, action: Action) {
        self.events.extend(self.view(seat).event_of(action));
        let own = &mut self.seats[seat.index()];
        match action {
            Action::Riichi => {
                self.table.declare_riichi();
                self.decision.choices = self.view(seat).choices();
            }
            Action::ClosedKong(tile) => {
                let kong = own.closed_kong(tile, !self.table.side(seat).open);
                self.table.declare_closed_kong(kong);
                self.offer();
            }
            Action::AddedKong(tile) => {
                self.table.declare_added_kong(own.added_kong(tile));
                self.offer();
            }
            Action::Kita => {
                own.extract_north(!self.table.side(seat).open);
                self.declare_kita();
                self.offer();
            }
            Action::Tsumo => {
                let piece = own.drawn.expect("a tsumo follows a draw");
                self.win(&[seat], piece);
            }
            _ => self.abort(DrawReason::NineTerminals),
        }
    }

    fn declare_kita(&mut self) {
        self.table.declare_kita();
        if self.table.rules.kong_dora_before_kita {
            self.turn_up_indicator_if_owed();
        }
    }

    #[inline]
    fn offer(&mut self) {
        self.answers = Answers::default();
        self.ask_after(self.table.turn);
    }

    fn answer(&mut self, seat: Seat, action: Action) {
        self.answers.ron[seat.index()] = action == Action::Ron;
        if action.priority() > self.answers.call.map_or(0, |(_, call)| call.priority()) {
            self.answers.call = Some((seat, action));
        }
        self.ask_after(seat);
    }

    /// Asks the next seat that has an answer to the piece on offer. After the last, the answers take effect.
    fn ask_after(&mut self, asked: Seat) {
        let Phase::Offered { piece, by } = self.table.phase else { unreachable!("a piece is on offer") };
        let turn = self.table.turn;
        // A bit for each seat that may have one, by its turns after the offer: which of them is anybody's guess.
        let wants = |turns| {
            u32::from(self.seats[turn.after(turns).index()].wanted(turns).contains(piece.tile)) << turns
        };
        let mut waiting = (wants(1) | wants(2) | wants(3)) & !1 << asked.turns_after(turn);
        while waiting != 0 {
            let seat = turn.after(waiting.trailing_zeros() as usize);
            let choices = match self.hides(seat) {
                true => Choices::UNSEEN,
                false => self.view(seat).choices_on_offer(piece, by),
            };
            if !choices.is_empty() {
                self.decision = Decision { seat, choices };
                return;
            }
            waiting &= waiting - 1;
        }
        self.settle_offer(piece, by);
    }

    fn settle_offer(&mut self, piece: Piece, by: OfferKind) {
        let (others, Answers { ron, call }) = (self.table.turn.others(), self.answers);
        if ron != [false; 4] {
            let claimants: ArrayVec<Seat, 3> = others.into_iter().filter(|seat| ron[seat.index()]).collect();
            return match self.table.winners_among(&claimants) {
                [] => self.abort(DrawReason::TripleRon),
                winners => self.win(winners, piece),
            };
        }
        for seat in others {
            self.seats[seat.index()].let_pass(piece.tile, by, &self.table);
        }
        match (by, call) {
            (OfferKind::Discard, None) => self.discard_goes_by(),
            (OfferKind::Discard, Some((seat, action))) => self.call(seat, action, piece),
            _ => self.let_stand(by),
        }
    }

    #[inline(always)]
    fn discard_goes_by(&mut self) {
        self.accept_riichi();
        if let Some(reason) = self.table.abortive_draw() {
            self.abort(reason);
        } else if self.table.draws_left == 0 {
            self.run_out();
        } else {
            self.table.pass_turn();
            self.draw(false);
        }
    }

    /// The stick is paid once nobody has won on the discard, and before any call on it.
    #[inline]
    fn accept_riichi(&mut self) {
        if self.table.accept_riichi() {
            self.events.push(Event::RiichiAccepted { seat: self.table.turn });
        }
    }

    #[inline(never)]
    fn call(&mut self, seat: Seat, action: Action, piece: Piece) {
        self.accept_riichi();
        let event =
            self.unseen.call.take().or_else(|| self.view(seat).event_of(action)).expect("the call is legal");
        let with = event.own_pieces();
        let meld = Meld::of_call(piece, with).expect("the call is legal");
        if !self.hides(seat) {
            self.seats[seat.index()].call(meld, with);
        }
        self.table.call(seat, meld);
        self.events.push(event);
        if meld.is_kong() {
            self.draw_replacement(false);
        } else {
            let choices = if self.hides(seat) { Choices::UNSEEN } else { self.view(seat).choices() };
            self.decision = Decision { seat, choices };
        }
    }

    #[inline(never)]
    fn let_stand(&mut self, by: OfferKind) {
        self.turn_up_indicator_if_owed();
        self.table.let_stand(by);
        self.draw_replacement(by == OfferKind::ClosedKong);
    }

    #[inline(never)]
    fn draw_replacement(&mut self, closed_kong: bool) {
        if self.table.shows_indicator_at_once(closed_kong) {
            self.turn_up_indicator_if_owed();
        }
        self.draw(true);
    }

    #[inline(always)]
    fn turn_up_indicator_if_owed(&mut self) {
        if self.table.owes_an_indicator() {
            self.turn_up_indicator();
        }
    }

    #[cold]
    fn turn_up_indicator(&mut self) {
        let indicator = self.wall.at(self.table.seats().place_of_indicator(self.table.indicators.len()));
        self.table.turn_up(indicator);
        self.events.push(Event::Dora { indicator });
    }

    pub(super) fn ura(&self) -> Indicators {
        let places = (0..self.table.indicators.len()).map(|number| self.table.seats().place_of_ura(number));
        Indicators::of(places.map(|place| self.wall.at(place)))
    }

    /// The winners come in turn order.
    #[inline(never)]
    fn win(&mut self, winners: &[Seat], piece: Piece) {
        let ura = self.ura();
        for &seat in winners {
            let win = match self.hides(seat) {
                true => self.unseen_win(seat, winners),
                false => self.view(seat).win(piece, ura, winners),
            };
            self.table.pay(*win.deltas.expect("the engine fills every field"));
            self.events.push(Event::Win(win));
        }
        self.table.sticks = 0;
        self.end(Ending::Won { by_dealer: winners.contains(&self.table.start.dealer()) });
    }

    #[inline(never)]
    fn abort(&mut self, reason: DrawReason) {
        self.events.push(Event::NoWin(NoWin {
            reason: Some(reason),
            deltas: Some(self.table.seats().of([0; 4])),
            ready: Some([false; 4]),
        }));
        self.end(Ending::Aborted);
    }

    #[inline(never)]
    fn run_out(&mut self) {
        let ready = self.with_unseen_readiness(Seat::ALL.map(|seat| self.view(seat).is_ready()));
        let draw = self.table.exhaustive_draw(ready);
        self.table.pay(*draw.deltas.expect("the engine fills every field"));
        self.events.push(Event::NoWin(draw));
        self.end(Ending::WallRanOut { dealer_ready: ready[self.table.start.dealer().index()] });
    }

    fn end(&mut self, ending: Ending) {
        self.events.push(Event::EndRound);
        self.table.phase = Phase::Over;
        self.decision.choices = Choices::NONE;
        self.next = Some(self.table.scoreboard().next(ending));
    }
}
