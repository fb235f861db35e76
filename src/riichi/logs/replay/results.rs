//! Holds what a log says of a win or a draw to the engine's: payments, yaku, han, fu and the hands shown.

use super::Cursor;
use super::explain::describe;
use crate::Notation;
use crate::riichi::logs::log::Details;
use crate::riichi::logs::yaku_names::plain_form;
use crate::riichi::logs::{Fault, RemarkKind};
use crate::riichi::{BySeat, DrawReason, Event, NoWin, Round, Seat, Seats, Win};
use crate::scoring::{Score, Value, Yaku, round_fu};
use crate::tile::Piece;
use std::fmt::Debug;

/// What the log says, if it says anything, must be so.
pub(super) fn same<T: PartialEq + Debug>(what: &str, logged: Option<T>, due: T) -> Result<(), String> {
    match logged {
        Some(logged) if logged != due => {
            Err(format!("wrong {what}: the log has {logged:?}, and the rules give {due:?}"))
        }
        _ => Ok(()),
    }
}

/// The same for a list by seat. An empty seat is named only if the log gives it something.
pub(super) fn same_by_seat<T: PartialEq + Debug>(
    what: &str,
    logged: Option<[T; 4]>,
    due: BySeat<T>,
) -> Result<(), String> {
    let seats = |logged: &[T; 4]| if logged[3] == due[3] { due.seats() } else { Seats::Four };
    same(what, logged.map(|logged| seats(&logged).of(logged)), due)
}

impl Cursor<'_> {
    /// Moves past all the wins on one tile, in whatever order the log lists them.
    pub(super) fn follow_wins(&mut self, round: &Round) -> Result<(), Fault> {
        let as_win = |event: &Event| if let Event::Win(win) = event { Some(*win) } else { None };
        let first = round.events().iter().find(|event| as_win(event).is_some()).expect("the round is won");
        let mut unlisted: Vec<Win> = round.events().iter().filter_map(as_win).collect();
        let mut pairs = Vec::new();
        for (place, logged) in (self.at..).zip(self.events[self.at..].iter().map_while(as_win)) {
            let found = unlisted.iter().position(|due| (due.seat, due.from) == (logged.seat, logged.from));
            pairs.push((unlisted.remove(found.ok_or_else(|| self.mismatch(round, place, first))?), logged));
        }
        for (due, logged) in pairs {
            let details = self.log.details_at(self.at);
            let is_unrounded = |score: Score| {
                let logged = details.and_then(|details| details.fu).filter(|_| score.yakuman() == 0);
                logged.is_some_and(|fu| fu != rounded(fu) && rounded(fu) == u32::from(score.fu()))
            };
            if due.score.is_some_and(is_unrounded) {
                self.note(RemarkKind::UnroundedFu, String::new());
            }
            self.tolerate(RemarkKind::Result, self.compare_win(round, &due, &logged, details))?;
            self.pay(*due.deltas.unwrap_or_default())?;
            self.pass()?;
        }
        Ok(())
    }

    fn compare_win(
        &self,
        round: &Round,
        due: &Win,
        logged: &Win,
        details: Option<&Details>,
    ) -> Result<(), String> {
        if let Some(piece) = due.piece.filter(|&piece| logged.piece.is_some_and(|logged| logged != piece)) {
            return Err(format!("wrong winning tile: it is {piece}"));
        }
        if !due.ura.is_empty() && !logged.ura.is_empty() {
            let allowed = due.ura.len()..=self.shown + 1;
            if !allowed.contains(&logged.ura.len()) || !logged.ura.starts_with(&due.ura) {
                return Err(
                    "wrong ura indicators: there is one under each dora indicator, for all winners".into()
                );
            }
        }
        if let Some(details) = details {
            self.compare_table(round, details, due.piece)?;
            due.score.iter().try_for_each(|score| compare_score(score, details))?;
        }
        if let Some(seat) = logged.liable.filter(|&seat| Some(seat) != due.liable) {
            return Err(format!("wrong liability: seat {seat} did not feed the hand's last set"));
        }
        let deltas = due.deltas.unwrap_or_default();
        let (mut with_stick, paid) = (*deltas, logged.deltas.map(BySeat::into_array));
        with_stick[due.seat.index()] += 1000;
        let on_riichi =
            round.table().discards().last().is_some_and(|last| last.riichi && due.from != due.seat);
        same_by_seat("payment", paid, deltas).map_err(|rule| match due.score {
            _ if on_riichi && paid == Some(with_stick) => {
                format!("{rule}: the stick of a riichi whose discard is won on is never put down")
            }
            Some(score) => format!("{rule}, for {}", summary(&score)),
            None => format!("{rule} for the nearest han and fu"),
        })
    }

    pub(super) fn follow_no_win(&mut self, round: &Round, due: &NoWin, logged: &NoWin) -> Result<(), Fault> {
        let (reason, deltas) = due.reason.zip(due.deltas).expect("the engine fills every field");
        let compare = || {
            // Some logs call every draw at the end of the wall by one name.
            let is_plainer =
                (logged.reason, reason) == (Some(DrawReason::Exhaustive), DrawReason::NagashiMangan);
            if logged.reason.is_some_and(|logged| logged != reason) && !is_plainer {
                return Err(format!("wrong kind of draw: by the rules it is \"{}\"", describe(reason)));
            }
            if reason == DrawReason::Exhaustive {
                same_by_seat("ready hands", logged.ready, deltas.seats().of(due.ready.unwrap_or_default()))?;
            }
            if let Some(details) = self.log.details_at(self.at) {
                self.compare_table(round, details, None)?;
            }
            same_by_seat("payment", logged.deltas.map(BySeat::into_array), deltas)
        };
        self.tolerate(RemarkKind::Result, compare())?;
        self.pay(*deltas)
    }

    /// Keeps the scores, and holds those that the log gives around this event to them.
    pub(super) fn pay(&mut self, deltas: [i32; 4]) -> Result<(), Fault> {
        let before = self.scores;
        self.scores = std::array::from_fn(|seat| before[seat].saturating_add(deltas[seat]));
        let Some(details) = self.log.details_at(self.at) else { return Ok(()) };
        let held =
            same_by_seat("scores before the payment", details.scores_before, self.log.seats().of(before))
                .and_then(|()| {
                    same_by_seat(
                        "scores after the payment",
                        details.scores_after,
                        self.log.seats().of(self.scores),
                    )
                });
        self.tolerate(RemarkKind::Result, held)
    }

    /// A winner's hand may be shown with its winning piece or without.
    fn compare_table(&self, round: &Round, details: &Details, winning: Option<Piece>) -> Result<(), String> {
        let (table, start) = (round.table(), round.table().start());
        let paid: i32 = start.scores().iter().zip(self.scores).map(|(then, now)| then - now).sum();
        let counters = [start.honba().into(), i32::from(start.sticks()) + paid / 1000];
        same("honba and sticks", details.honba_and_sticks, counters)?;
        if details.indicators.as_ref().is_some_and(|logged| logged != table.indicators()) {
            return Err(format!("wrong dora indicators: they are {}", spelled(table.indicators())));
        }
        for (seat, shown) in Seat::ALL.into_iter().zip(&details.hands) {
            let Some(mut shown) = shown.clone().filter(|_| !round.hides(seat)) else { continue };
            let mut held: Vec<Piece> = round.view(seat).hand().pieces().collect();
            for hand in [&mut shown, &mut held] {
                hand.extend(winning.filter(|_| hand.len() % 3 == 1));
                hand.sort_unstable_by_key(|piece| (piece.tile, !piece.red));
            }
            if shown != held {
                return Err(format!("wrong hand: seat {seat} holds {}", spelled(&held)));
            }
        }
        Ok(())
    }
}

/// Some programs give the fu before rounding, which are even but for seven pairs.
fn rounded(fu: u32) -> u32 {
    if fu.is_multiple_of(2) && fu < 1000 { round_fu(fu) } else { fu }
}

fn spelled(pieces: &[Piece]) -> String {
    Notation::Mpsz.display(pieces.iter().copied()).to_string()
}

fn summary(score: &Score) -> String {
    let yaku: Vec<&str> = score.yaku().map(|(yaku, _)| yaku.name()).collect();
    match score.yakuman() {
        0 => format!("{} han {} fu ({})", score.han(), score.fu(), yaku.join(", ")),
        count => format!("{count} yakuman ({})", yaku.join(", ")),
    }
}

/// A yaku whose name is not known counts only in the sum of the han. Logs differ on a yakuman's han and fu.
fn compare_score(score: &Score, details: &Details) -> Result<(), String> {
    let is_limit_hand = score.yakuman() > 0;
    let logged = || details.yaku.iter().filter(|logged| logged.han != Some(0));
    let logged_as =
        |yaku: Yaku| logged().filter(move |logged| logged.yaku.map(plain_form) == Some(plain_form(yaku)));
    let sum =
        |han: &mut dyn Iterator<Item = Option<u32>>| han.map(|han| u64::from(han.unwrap_or(13))).sum::<u64>();
    let wrong = |what: String| Err(format!("wrong yaku: {what}; the hand is {}", summary(score)));

    let holds = |yaku: Yaku| score.yaku().any(|(due, _)| plain_form(due) == plain_form(yaku));
    if let Some(yaku) = logged().filter_map(|logged| logged.yaku).find(|&yaku| !holds(yaku)) {
        return wrong(format!("the log lists {yaku}"));
    }
    let lists_all = !details.yaku.is_empty() && logged().all(|logged| logged.yaku.is_some());
    for (yaku, value) in score.yaku() {
        match (logged_as(yaku).next(), value) {
            (None, _) if lists_all => return wrong(format!("the log lacks {yaku}")),
            (Some(_), Value::Han(_)) => {
                // Logs count extracted norths as dora.
                let alike = score.yaku().filter(|&(other, _)| plain_form(other) == plain_form(yaku));
                let due = sum(&mut alike
                    .map(|(_, value)| if let Value::Han(han) = value { Some(han.into()) } else { None }));
                same(
                    &format!("han for {yaku}"),
                    Some(sum(&mut logged_as(yaku).map(|logged| logged.han))),
                    due,
                )?;
            }
            _ => {}
        }
    }
    if !is_limit_hand {
        let listed = (!details.yaku.is_empty()).then(|| sum(&mut logged().map(|logged| logged.han)));
        same("han", listed, score.han().into())?;
        same("han", details.han, score.han().into())?;
        same("fu", details.fu.map(rounded), score.fu().into())?;
    }
    same("points", details.points, score.payments().gain())
}
