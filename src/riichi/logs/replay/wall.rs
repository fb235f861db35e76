//! A round's wall, from the tiles that its log shows.

use super::{Cursor, Replay};
use crate::riichi::logs::{Log, Note};
use crate::riichi::{Event, Round, Seat, Start, Wall};
use crate::scoring::{Rule, indicated};
use crate::tile::{Piece, Tile};

/// The places of a wall that are known, and the pieces that are left for the others.
#[derive(Clone)]
struct Draft {
    places: [Option<Piece>; Wall::TILES],
    /// By kind, and then the red fives.
    left: [u8; Tile::ORDINARY + 3],
    /// The first event whose tile is one too many, and why.
    surplus: Option<(usize, String)>,
    /// Whether a seat in riichi wins, and the log shows no ura indicator.
    lacks_ura: bool,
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
        let mut draft = Self {
            places: [None; Wall::TILES],
            left: [4; Tile::ORDINARY + 3],
            surplus: None,
            lacks_ura: false,
        };
        for (suit, red) in log.reds.into_iter().map(u8::from).enumerate() {
            (draft.left[9 * suit + 4], draft.left[Tile::ORDINARY + suit]) = (4 - red, red);
        }
        let (mut draws, mut replacements, mut indicators) = (0..Wall::DRAWS, 0..4, 1..5);
        let (mut after_kong, mut in_riichi) = (false, [false; 4]);
        for (at, event) in (dealt_at..).zip(&log.events[dealt_at..]) {
            match event {
                Event::StartRound(deal) if at == dealt_at => {
                    draft.put(at, Some(Wall::place_of_indicator(0)), deal.indicator());
                    for seat in Seat::ALL {
                        let turns = seat.turns_after(deal.start().dealer());
                        for (number, piece) in deal.pieces(seat).into_iter().flatten().enumerate() {
                            draft.put(at, Some(Wall::place_of_dealt(turns, number)), piece);
                        }
                    }
                }
                Event::Draw { piece: Some(piece), .. } if std::mem::take(&mut after_kong) => {
                    draft.put(at, replacements.next().map(Wall::place_of_replacement), *piece);
                }
                Event::Draw { piece: Some(piece), .. } => {
                    draft.put(at, draws.next().map(Wall::place_of_draw), *piece)
                }
                Event::OpenKong { .. } | Event::AddedKong { .. } | Event::ClosedKong { .. } => {
                    after_kong = true
                }
                Event::Dora { indicator } => {
                    draft.put(at, indicators.next().map(Wall::place_of_indicator), *indicator)
                }
                Event::Riichi { seat } => in_riichi[seat.index()] = true,
                Event::Win(win)
                    if in_riichi[win.seat.index()] && draft.places[Wall::place_of_ura(0)].is_none() =>
                {
                    draft.lacks_ura = win.ura.is_empty();
                    for (number, &piece) in win.ura.iter().enumerate() {
                        draft.put(at, Some(Wall::place_of_ura(number)), piece);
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
        let Some(place) = place else { return };
        match self.left[slot(piece)].checked_sub(1) {
            Some(left) => (self.left[slot(piece)], self.places[place]) = (left, Some(piece)),
            None => _ = self.surplus.get_or_insert_with(|| (at, too_many(piece))),
        }
    }

    fn wall(&self) -> Wall {
        let counts = self.left.into_iter().enumerate();
        let mut spare = counts.flat_map(|(slot, count)| std::iter::repeat_n(piece_in(slot), count.into()));
        let pieces = self.places.map(|piece| piece.or_else(|| spare.next()).expect("a piece for each place"));
        Wall::new(&pieces).expect("the copies were counted")
    }

    /// A draft for each number of ura dora that unseen tiles could give these hands.
    fn with_each_ura(&self, hands: &[crate::Hand], indicators: usize) -> Vec<Self> {
        let dora = |piece: Piece| hands.iter().map(move |hand| hand.all_tiles()[indicated(piece.tile)]);
        let mut drafts = vec![(vec![0; hands.len()], self.clone())];
        for number in 0..indicators {
            for (counts, draft) in std::mem::take(&mut drafts) {
                for piece in (0..draft.left.len()).filter(|&slot| draft.left[slot] > 0).map(piece_in) {
                    let counts: Vec<u8> = counts.iter().zip(dora(piece)).map(|(a, b)| a + b).collect();
                    if drafts.iter().all(|(other, _)| *other != counts) {
                        let mut draft = draft.clone();
                        draft.put(0, Some(Wall::place_of_ura(number)), piece);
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
fn too_many(piece: Piece) -> String {
    match piece {
        Piece { red: true, .. } => format!("a second {piece}: a suit has one red five"),
        Piece { tile, .. } if tile.is_five() => format!("a fifth copy of {tile}, its red five included"),
        Piece { tile, .. } => format!("a fifth copy of {tile}"),
    }
}

impl Replay<'_> {
    /// Deals the round at the cursor.
    pub(super) fn deal(&mut self, start: Start) {
        let Cursor { log, at, .. } = self.cursor;
        let mut draft = Draft::of(log, at);
        draft.lacks_ura &= self.rules.scoring().has(Rule::UraDora);
        let (surplus, scores) = (draft.surplus.clone(), start.scores());
        self.cursor = Cursor { dealt_at: Some(at), surplus, scores, ..Cursor::new(log, &self.rules, at) };
        let fitted = draft.lacks_ura.then(|| self.fit_ura(start, &draft)).flatten();
        self.round = Some(Round::new(self.rules, start, &fitted.unwrap_or_else(|| draft.wall())));
        self.made_up_ura = draft.lacks_ura;
        if draft.lacks_ura {
            self.checked.note(Note::NoUra);
        }
    }

    /// A wall whose ura indicators give the payments that the log has, or the next round's scores.
    #[cold]
    fn fit_ura(&self, start: Start, draft: &Draft) -> Option<Wall> {
        let play = |wall: &Wall| {
            let (mut trial, mut round) = (self.clone(), Round::new(self.rules, start, wall));
            while trial.cursor.follow(&round) == Ok(true) {
                let Some(decision) = round.decision() else {
                    trial.round = Some(round.clone());
                    return (trial.next_start().is_ok(), round);
                };
                let Ok(Some(action)) = trial.cursor.choose(&round, &decision) else { break };
                round.apply(action).expect("the answer is one of the choices");
            }
            (false, round)
        };
        let (_, round) = play(&draft.wall());
        let winning_hand = |event: &Event| {
            let Event::Win(win) = event else { return None };
            let mut hand = round.view(win.seat).hand();
            if win.from != win.seat {
                hand.put(win.piece?);
            }
            (!win.ura.is_empty()).then_some(hand)
        };
        let hands: Vec<_> = round.events().iter().filter_map(winning_hand).collect();
        let drafts = draft.with_each_ura(&hands, round.table().indicators().len());
        let mut walls = drafts.iter().map(Draft::wall);
        let plainest = walls.clone().next();
        walls.find(|wall| play(wall).0).or(plainest)
    }
}
