//! A round's wall, from the tiles that its log shows.

use super::unseen::with_true_reds;
use super::{Cursor, Replay};
use crate::riichi::logs::{Log, Note, RemarkKind};
use crate::riichi::{Event, Round, Seat, Seats, Start, Wall};
use crate::scoring::Rule;
use crate::tile::{Piece, Tile};
use crate::tile_set::{TileCounts, TileSet};

/// The places of a wall that are known, and the pieces that are left for the others.
#[derive(Clone)]
struct Draft {
    seats: Seats,
    places: [Option<Piece>; Wall::TILES],
    /// By kind, and then the red fives.
    left: [u8; Tile::ORDINARY + 3],
    /// Those of them that have come out of hidden hands.
    spent: [u8; Tile::ORDINARY + 3],
    /// The first event whose tile is one too many, and why.
    surplus: Option<(usize, String)>,
    /// Whether a seat in riichi wins, and the log shows no ura indicator.
    lacks_ura: bool,
    /// Whether play goes on after a kong, and the log shows no indicator for it.
    lacks_indicator: bool,
}

const fn slot(piece: Piece) -> usize {
    if piece.red { Tile::ORDINARY + piece.tile.index() / 9 } else { piece.tile.index() }
}

fn piece_in(slot: usize) -> Piece {
    match slot.checked_sub(Tile::ORDINARY) {
        Some(suit) => Piece { tile: Tile(9 * suit as u8 + 4), red: true },
        None => Tile(slot as u8).into(),
    }
}

impl Draft {
    /// Of the round that is dealt at this place. Draws beyond the wall's end are left for the replay to refuse.
    fn of(log: &Log, dealt_at: usize) -> Self {
        let seats = log.seats();
        let mut draft = Self {
            seats,
            places: [None; Wall::TILES],
            left: [4; Tile::ORDINARY + 3],
            surplus: None,
            spent: [0; Tile::ORDINARY + 3],
            lacks_ura: false,
            lacks_indicator: false,
        };
        for (suit, red) in log.reds.into_iter().map(u8::from).enumerate() {
            (draft.left[9 * suit + 4], draft.left[Tile::ORDINARY + suit]) = (4 - red, red);
        }
        (TileSet::ORDINARY - seats.kinds()).iter().for_each(|absent| draft.left[absent.index()] = 0);
        let (mut draws, mut replacements, mut indicators) = (0..seats.draws(), 0..seats.replacements(), 1..5);
        let (mut is_replacement_due, mut in_riichi, mut hidden, mut owed) =
            (false, [false; 4], [false; 4], 0_usize);
        for (at, event) in (dealt_at..).zip(&log.events[dealt_at..]) {
            let is_hidden = log.hides && event.seat().is_some_and(|seat| hidden[seat.index()]);
            if is_hidden {
                draft.spend(at, &with_true_reds(log, *event));
            }
            // A kong that is robbed, or won on by its replacement, may have no indicator.
            let after_discard = || matches!(log.events[at - 1], Event::Discard { .. });
            draft.lacks_indicator |=
                owed > 0 && matches!(event, Event::Win(_) | Event::NoWin(_)) && after_discard();
            match event {
                Event::StartRound(deal) if at == dealt_at => {
                    draft.put(at, Some(seats.place_of_indicator(0)), deal.indicator());
                    for seat in seats.iter() {
                        hidden[seat.index()] = deal.hides(seat);
                        let turns = seats.turns(deal.start().dealer(), seat);
                        for (number, piece) in deal.pieces(seat).into_iter().flatten().enumerate() {
                            draft.put(at, Some(seats.place_of_dealt(turns, number)), piece);
                        }
                    }
                }
                Event::Draw { piece, .. } => {
                    let replaces = std::mem::take(&mut is_replacement_due);
                    let place = match replaces {
                        true => replacements.next().map(|number| seats.place_of_replacement(number)),
                        false => draws.next().map(|number| seats.place_of_draw(number)),
                    };
                    draft.lacks_indicator |= !replaces && owed > 0;
                    piece.filter(|_| !is_hidden).into_iter().for_each(|piece| draft.put(at, place, piece));
                }
                Event::OpenKong { .. } | Event::AddedKong { .. } | Event::ClosedKong { .. } => {
                    (is_replacement_due, owed) = (true, owed + 1);
                }
                Event::Kita { .. } => is_replacement_due = true,
                Event::Dora { indicator } => {
                    owed = owed.saturating_sub(1);
                    draft.put(
                        at,
                        indicators.next().map(|number| seats.place_of_indicator(number)),
                        *indicator,
                    )
                }
                Event::Riichi { seat } => in_riichi[seat.index()] = true,
                Event::Win(win)
                    if in_riichi[win.seat.index()] && draft.places[seats.place_of_ura(0)].is_none() =>
                {
                    draft.lacks_ura = win.ura.is_empty() && (draft.lacks_ura || !is_hidden);
                    for (number, &piece) in win.ura.iter().enumerate() {
                        draft.put(at, Some(seats.place_of_ura(number)), piece);
                    }
                }
                Event::StartRound(_) | Event::EndRound => break,
                _ => {}
            }
        }
        draft
    }

    #[inline]
    fn put(&mut self, at: usize, place: Option<usize>, piece: Piece) {
        // Among three, a log that draws too often comes to the places of the last indicators.
        let Some(place) = place.filter(|&place| self.places[place].is_none()) else { return };
        if self.has_left(at, piece) {
            self.left[slot(piece)] -= 1;
            self.places[place] = Some(piece);
        }
    }

    /// Counts the pieces that a hidden hand shows.
    fn spend(&mut self, at: usize, event: &Event) {
        let pieces = match event {
            Event::Discard { piece, .. } | Event::AddedKong { piece, .. } => std::slice::from_ref(piece),
            Event::ClosedKong { with, .. } => with,
            Event::Kita { .. } => &[Tile::NORTH.into()],
            _ => event.own_pieces(),
        };
        for &piece in pieces {
            self.spent[slot(piece)] += u8::from(self.has_left(at, piece));
        }
    }

    #[inline]
    fn has_left(&mut self, at: usize, piece: Piece) -> bool {
        let has_left = self.left[slot(piece)] > self.spent[slot(piece)];
        if !has_left {
            self.surplus.get_or_insert_with(|| (at, too_many(piece, self.seats)));
        }
        has_left
    }

    fn wall(&self) -> Wall {
        let counts = self.left.into_iter().enumerate();
        let mut spare = counts.flat_map(|(slot, count)| std::iter::repeat_n(piece_in(slot), count.into()));
        let pieces =
            self.places[..self.seats.tiles()].iter().filter_map(|piece| piece.or_else(|| spare.next()));
        Wall::new(&pieces.collect::<Vec<_>>()).expect("the copies were counted")
    }

    /// A draft for each number of ura dora that unseen tiles could give these hands.
    fn with_each_ura(&self, hands: &[TileCounts], indicators: usize) -> Vec<Self> {
        let dora = |piece: Piece| hands.iter().map(move |hand| hand[self.seats.indicated(piece.tile)]);
        let mut drafts = vec![(vec![0; hands.len()], self.clone())];
        for number in 0..indicators {
            for (counts, draft) in std::mem::take(&mut drafts) {
                for piece in
                    (0..draft.left.len()).filter(|&slot| draft.left[slot] > draft.spent[slot]).map(piece_in)
                {
                    let counts: Vec<u8> = counts.iter().zip(dora(piece)).map(|(a, b)| a + b).collect();
                    if drafts.iter().all(|(other, _)| *other != counts) {
                        let mut draft = draft.clone();
                        draft.put(0, Some(self.seats.place_of_ura(number)), piece);
                        drafts.push((counts, draft));
                    }
                }
            }
        }
        drafts.sort_by(|(a, _), (b, _)| a.cmp(b));
        drafts.into_iter().map(|(_, draft)| draft).collect()
    }
}

#[cold]
fn too_many(piece: Piece, seats: Seats) -> String {
    match piece {
        _ if !seats.kinds().contains(piece.tile) => format!("three-player mahjong has no {piece}"),
        Piece { red: true, .. } => format!("a second {piece}: a suit has one red five"),
        Piece { tile, .. } if tile.is_five() => format!("a fifth copy of {tile}, its red five included"),
        Piece { tile, .. } => format!("a fifth copy of {tile}"),
    }
}

impl Replay<'_> {
    /// Deals the round at the cursor.
    pub(super) fn deal(&mut self, start: Start) {
        let Cursor { log, at, lenient, .. } = self.cursor;
        let Event::StartRound(deal) = &log.events[at] else { unreachable!("the cursor is at a deal") };
        let (mut draft, mut rules) = (Draft::of(log, at), self.rules);
        draft.lacks_ura &= rules.scoring().has(Rule::UraDora);
        let hides = Seat::ALL.iter().any(|&seat| deal.hides(seat));
        let (unseen, untold) = if hides { self.cursor.unseen(deal) } else { Default::default() };
        let is_within = |&stop: &usize| self.cursor.deal_after(at).is_none_or(|next| stop <= next);
        let stop = log.stop_from(at + 1).map(|&(stop, _)| stop).filter(is_within).or(untold);

        let noted = std::mem::take(&mut self.cursor.noted);
        let (surplus, scores, events) =
            (draft.surplus.clone(), start.scores(), &log.events[..stop.unwrap_or(log.events.len())]);
        self.cursor =
            Cursor { dealt_at: Some(at), surplus, scores, events, lenient, ..Cursor::new(log, &rules, at) };
        // The engine would turn up a tile that the wall only has to fill a gap.
        let lacks_indicator = lenient && rules.kong_dora && draft.lacks_indicator;
        rules.kong_dora &= !lacks_indicator;
        (self.cursor.kong_dora, self.deals) = (rules.kong_dora, self.deals + 1);

        let dealt = |wall: &Wall| {
            let mut round = Round::new(rules, start, wall);
            if hides {
                round.hide(unseen);
            }
            round
        };
        let fitted = draft.lacks_ura.then(|| self.fit_ura(&draft, dealt)).flatten();
        self.round = Some(dealt(&fitted.unwrap_or_else(|| draft.wall())));
        (self.made_up_ura, self.cursor.noted) = (draft.lacks_ura, noted);
        if draft.lacks_ura {
            self.checked.note(Note::NoUra);
        }
        if lacks_indicator {
            self.cursor.note(RemarkKind::Indicator, String::new());
        }
    }

    /// A wall whose ura indicators give the payments that the log has, or the next round's scores.
    #[cold]
    fn fit_ura(&self, draft: &Draft, dealt: impl Fn(&Wall) -> Round) -> Option<Wall> {
        let play = |wall: &Wall| {
            let (mut trial, mut round) = (self.clone(), dealt(wall));
            while trial.cursor.follow(&round) == Ok(true) {
                if round.next().is_some() {
                    trial.round = Some(round.clone());
                    let is_mended = |trial: &Self| {
                        [RemarkKind::Result, RemarkKind::Sequence]
                            .iter()
                            .any(|&kind| trial.cursor.has_noted(kind))
                    };
                    return (trial.next_start().is_ok() && !is_mended(&trial), round);
                }
                let Ok(Some((action, place))) = trial.cursor.answer(&mut round) else { break };
                trial.cursor.play(&mut round, action, place);
            }
            (false, round)
        };
        let (_, round) = play(&draft.wall());
        let winning_hand = |event: &Event| {
            let Event::Win(win) = event else { return None };
            let mut hand = win.score.map(|_| round.view(win.seat).hand())?;
            if win.from != win.seat {
                hand.put(win.piece?);
            }
            let mut tiles = hand.all_tiles();
            tiles.0[Tile::NORTH.index()] += round.table().norths(win.seat);
            (!win.ura.is_empty()).then_some(tiles)
        };
        let hands: Vec<_> = round.events().iter().filter_map(winning_hand).collect();
        let drafts = draft.with_each_ura(&hands, round.table().indicators().len());
        let mut walls = drafts.iter().map(Draft::wall);
        let plainest = walls.clone().next();
        walls.find(|wall| play(wall).0).or(plainest)
    }
}
