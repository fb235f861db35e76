//! Each claim of each reason, held to the position as it is worked out afresh here.

use crate::common::corpus_test;
use crate::games::{LOGS, read};
use libtest_mimic::Trial;
use std::path::Path;
use suitwise::analysis::Mark;
use suitwise::riichi::logs::Log;
use suitwise::riichi::review::{Choice, Cover, Fact, MoveKind, Review, Reviewed, Sign, Verdict};
use suitwise::riichi::{Seat, View};
use suitwise::scoring::{Circumstances, Flag, Language, Score, Wind, Yaku, score};
use suitwise::{Hand, Piece, Suit, Tile, TileSet};

pub fn trials() -> Vec<Trial> {
    let mut trials = trials![own_games];
    trials.push(corpus_test("reasons::strong_players", strong_players));
    trials.push(corpus_test("reasons::once_wrong", once_wrong));
    trials
}

fn indicated(indicator: Tile) -> Tile {
    let (rank, suit) = (indicator.rank().unwrap(), indicator.suit().unwrap());
    let next = match (suit, rank) {
        (Suit::Honours, 4) => 1,
        (Suit::Honours, 7) => 5,
        _ => rank % 9 + 1,
    };
    Tile::new(suit, next).unwrap()
}

/// One move at a table.
struct After<'a> {
    view: View<'a>,
    choice: &'a Choice,
    hand: Hand,
    discard: Option<Piece>,
    /// The copies of each kind that the seat sees.
    seen: [u32; 34],
}

impl<'a> After<'a> {
    fn new(view: View<'a>, choice: &'a Choice) -> Self {
        let (mut hand, offered) = (view.hand(), view.table().offered());
        let discard = choice.discard.as_ref().map(|name| name.parse().unwrap());
        let copies: Vec<Piece> =
            hand.pieces().filter(|it| Some(it.tile()) == offered.map(Piece::tile)).collect();
        match choice.kind {
            MoveKind::Chi | MoveKind::Pon => _ = hand.call(offered.unwrap(), &choice.tiles).unwrap(),
            MoveKind::OpenKan => _ = hand.call(offered.unwrap(), &copies).unwrap(),
            MoveKind::ClosedKan => _ = hand.concealed_kong(choice.tiles[0].tile()).unwrap(),
            MoveKind::AddedKan => _ = hand.added_kong(choice.tiles[0].tile()).unwrap(),
            _ => {}
        }
        discard.map(|piece: Piece| hand.discard(piece).unwrap());
        let table = view.table();
        let thrown = table.discards().iter().filter(|it| !it.called).map(|it| it.piece);
        let melded =
            Seat::ALL.into_iter().flat_map(|seat| table.melds(seat)).flat_map(|laid| laid.meld.pieces());
        let mut seen = [0; 34];
        for piece in
            thrown.chain(melded).chain(table.indicators().iter().copied()).chain(view.hand().pieces())
        {
            seen[piece.tile().index()] += 1;
        }
        Self { view, choice, hand, discard, seen }
    }

    fn unseen(&self, tile: Tile) -> u32 {
        4 - self.seen[tile.index()]
    }

    fn live(&self) -> TileSet {
        self.hand.useful().iter().filter(|&tile| self.unseen(tile) > 0).collect()
    }

    fn ukeire(&self) -> u32 {
        self.hand.useful().iter().map(|tile| self.unseen(tile)).sum()
    }

    fn shanten(&self) -> i8 {
        self.hand.distance().shanten()
    }

    fn river(&self) -> TileSet {
        let earlier = self.view.table().river(self.view.seat()).map(|it| it.piece);
        earlier.chain(self.discard).map(Piece::tile).collect()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.hand.pieces().chain(self.hand.melds().iter().flat_map(|meld| meld.pieces())).collect()
    }

    fn dora_kinds(&self) -> Vec<Tile> {
        self.view.table().indicators().iter().map(|piece| indicated(piece.tile())).collect()
    }

    fn is_open(&self) -> bool {
        self.hand.melds().iter().any(|meld| meld.kind() != suitwise::MeldKind::ConcealedKong)
    }

    fn in_riichi(&self) -> bool {
        self.choice.kind == MoveKind::Riichi || self.view.table().in_riichi(self.view.seat())
    }

    fn win(&self, tile: Tile, self_draw: bool) -> Option<Score> {
        let (table, plain) = (self.view.table(), Circumstances::new().with_self_draw(self_draw));
        let way = plain.with_seat(self.view.wind()).with_round(table.start().wind());
        let way = if self.in_riichi() { way.with_flag(Flag::Riichi) } else { way };
        score(&self.hand, tile, &way, table.rules().scoring()).ok()
    }

    fn tiles_with(&self, yaku: Yaku) -> u32 {
        let yaku = if yaku == Yaku::DoubleRiichi { Yaku::Riichi } else { yaku };
        let gives = |&tile: &Tile| match yaku {
            Yaku::Dora => self.dora_kinds().contains(&tile),
            _ => [false, true].into_iter().filter_map(|own| self.win(tile, own)).any(|win| win.has(yaku)),
        };
        self.live().iter().filter(gives).map(|tile| self.unseen(tile)).sum()
    }

    /// The most useful tiles after this draw and any discard, at a given distance.
    fn width_after(&self, draw: Tile, shanten: i8) -> u32 {
        let mut drawn = self.hand;
        drawn.draw(draw).unwrap();
        let width = |piece: Piece| {
            let mut left = drawn;
            left.discard(piece).unwrap();
            let copies = left.useful().iter().map(|tile| self.unseen(tile) - u32::from(tile == draw));
            if left.distance().shanten() == shanten { copies.sum() } else { 0 }
        };
        drawn.pieces().map(width).max().unwrap()
    }

    /// The tiles that do not fit a yaku, or that it lacks.
    fn away(&self, yaku: Yaku) -> usize {
        let (all, held) = (self.pieces(), self.hand.concealed());
        let strays =
            |fits: &dyn Fn(Tile) -> bool| match all[self.hand.size()..].iter().all(|it| fits(it.tile())) {
                true => all.iter().filter(|piece| !fits(piece.tile())).count(),
                false => usize::MAX,
            };
        let suits = [Suit::Characters, Suit::Circles, Suit::Bamboo];
        let run = |suit, first: u8| {
            let tiles = [0, 1, 2].map(|step| Tile::new(suit, first + step).unwrap());
            let is_melded = self.hand.melds().iter().any(|meld| meld.set().tiles() == tiles);
            tiles.iter().filter(|&&tile| !is_melded && held[tile] == 0).count()
        };
        let pairs =
            |copies| TileSet::ORDINARY.iter().filter(|&tile| self.hand.all_tiles()[tile] >= copies).count();
        let least = |counts: &mut dyn Iterator<Item = usize>| counts.min().unwrap();
        match yaku {
            Yaku::Tanyao => strays(&|tile| !TileSet::ORPHANS.contains(tile)),
            Yaku::Honitsu => least(
                &mut suits
                    .iter()
                    .map(|&suit| strays(&|tile| [Some(suit), Some(Suit::Honours)].contains(&tile.suit()))),
            ),
            Yaku::Chinitsu => least(&mut suits.iter().map(|&suit| strays(&|tile| tile.suit() == Some(suit)))),
            Yaku::Sanshoku => {
                least(&mut (1..=7).map(|first| suits.iter().map(|&suit| run(suit, first)).sum()))
            }
            Yaku::Ittsu => {
                least(&mut suits.iter().map(|&suit| [1, 4, 7].iter().map(|&first| run(suit, first)).sum()))
            }
            Yaku::Chiitoitsu => 7 - pairs(2),
            Yaku::Kokushi => (TileSet::ORPHANS - held.kinds()).len(),
            _ => 9 - pairs(2).min(5) - pairs(3),
        }
    }

    /// Melds may leave no room for the runs that are nearest by their tiles.
    fn is_away(&self, yaku: Yaku, away: u8) -> bool {
        let may_lack_room = matches!(yaku, Yaku::Sanshoku | Yaku::Ittsu) && self.hand.melds().len() > 1;
        self.away(yaku) == usize::from(away) || may_lack_room && self.away(yaku) < usize::from(away)
    }

    fn seat_of(&self, wind: Wind) -> Seat {
        let is_it = |&seat: &Seat| self.view.table().start().wind_of(seat) == wind;
        self.view.seat().others().into_iter().find(is_it).unwrap()
    }

    fn genbutsu(&self, wind: Wind) -> TileSet {
        let (table, seat) = (self.view.table(), self.seat_of(wind));
        let settled = &table.discards()[..table.discards().len() - usize::from(table.offered().is_some())];
        let passed = settled.iter().skip_while(|it| !(it.seat == seat && it.riichi));
        passed.chain(table.river(seat)).map(|it| it.piece.tile()).collect()
    }

    fn has_cover(&self, wind: Wind, cover: Option<Cover>) -> bool {
        let Some(Cover { tile: piece, mark, passed, unseen, .. }) = cover else {
            return self.discard.is_none();
        };
        let (tile, safe, seat) = (piece.tile(), self.genbutsu(wind), self.seat_of(wind));
        let beside = |steps: i8| Tile::new(tile.suit()?, tile.rank()?.checked_add_signed(steps)?);
        let sides: Vec<i8> = [-1, 1].into_iter().filter(|way| beside(3 * way).is_some()).collect();
        let is_suji = |way: &i8| safe.contains(beside(3 * way).unwrap());
        let is_walled = |way: &i8| [1, 2].iter().any(|steps| self.unseen(beside(steps * way).unwrap()) == 0);
        let expected = match () {
            _ if safe.contains(tile) => Mark::Discarded,
            _ if tile.suit() == Some(Suit::Honours) => Mark::Honour,
            _ if sides.iter().all(is_suji) => Mark::Suji,
            _ if sides.iter().all(|way| is_suji(way) || is_walled(way)) => Mark::Blocked,
            _ if sides.iter().any(is_suji) => Mark::HalfSuji,
            _ => Mark::Unmarked,
        };
        let mut lately =
            self.view.table().discards().iter().rev().take_while(|it| it.seat != seat || it.drawn);
        let has_passed = safe.contains(tile) || lately.any(|it| it.piece.tile() == tile);
        (Some(piece), mark, u32::from(unseen)) == (self.discard, expected, self.unseen(tile))
            && (!passed || has_passed)
    }

    /// The seat's place after these changes to the scores.
    fn place(&self, changes: &[(Seat, i32)]) -> u8 {
        let (mut scores, own) = (self.view.table().scores(), self.view.seat().index());
        changes.iter().for_each(|&(seat, change)| scores[seat.index()] += change);
        1 + (0..4)
            .filter(|&seat| scores[seat] > scores[own] || scores[seat] == scores[own] && seat < own)
            .count() as u8
    }
}

fn holds(fact: &Fact, pair @ [a, b]: [&After<'_>; 2]) -> bool {
    let (table, own) = (a.view.table(), a.view.seat());
    let (shanten, ukeire) = (pair.map(After::shanten), pair.map(After::ukeire));
    let (wins, worths) = (pair.map(|it| it.choice.win), pair.map(|it| it.choice.worth));
    let is_dearer = |worth: [i32; 2]| worth == worths && worth[0] > worth[1];
    let is_kan = |it: &After<'_>| {
        matches!(it.choice.kind, MoveKind::OpenKan | MoveKind::AddedKan | MoveKind::ClosedKan)
    };
    let is_in_riichi = |wind: Option<Wind>| wind.is_none_or(|wind| table.in_riichi(a.seat_of(wind)));
    let depth = |piece: Piece| {
        piece.tile().rank().filter(|_| piece.tile() < Tile::EAST).map(|rank| rank.min(10 - rank))
    };
    let is_last = table.start().wind() > Wind::South
        || (table.start().wind(), table.start().dealer().index()) == (Wind::South, 3);
    let honours =
        |seat| table.melds(seat).iter().map(|laid| laid.meld.set().tiles()[0]).filter(|&it| it >= Tile::EAST);
    match *fact {
        Fact::Shanten { shanten: told } => told == shanten && told[0] < told[1],
        Fact::Ukeire { tiles, gained } => {
            shanten[0] == shanten[1]
                && tiles == ukeire
                && tiles[0] > tiles[1]
                && gained == a.live() - b.hand.useful()
        }
        Fact::Wait { waits, tiles } => {
            waits == pair.map(|it| it.hand.waits()) && tiles == ukeire && tiles[0] > tiles[1]
        }
        Fact::EasierWait { tiles } => {
            let ends = |tile: Tile| {
                [-3, 3].map(|steps| Tile::new(tile.suit()?, tile.rank()?.checked_add_signed(steps)?))
            };
            let is_easy = |tile| {
                TileSet::ORPHANS.contains(tile)
                    || ends(tile).iter().flatten().all(|&end| a.river().contains(end))
            };
            shanten == [0, 0] && (tiles - a.live()).is_empty() && tiles.iter().all(is_easy)
        }
        Fact::NextUkeire { tiles } => {
            let sum = |it: &After<'_>| -> u32 {
                it.live().iter().map(|draw| it.unseen(draw) * it.width_after(draw, it.shanten() - 1)).sum()
            };
            let is_mean = |at: usize| {
                (f64::from(sum(pair[at])) / f64::from(ukeire[at].max(1)) - tiles[at]).abs() < 0.051
            };
            shanten[0] == shanten[1] && tiles[0] > tiles[1] && is_mean(0) && is_mean(1)
        }
        Fact::Upgrades { tiles } => {
            let count = |it: &After<'_>| -> u32 {
                let draws = (TileSet::ORDINARY - it.hand.useful())
                    .iter()
                    .filter(|&draw| it.unseen(draw) > 0 && !it.in_riichi());
                draws
                    .filter(|&draw| it.width_after(draw, it.shanten()) >= it.ukeire() + 4)
                    .map(|draw| it.unseen(draw))
                    .sum()
            };
            tiles == pair.map(count) && tiles[0] > tiles[1]
        }
        Fact::StepBack { shanten: told, tiles } => {
            (told, tiles) == (shanten, ukeire) && told[0] > told[1] && tiles[0] > tiles[1]
        }
        Fact::Furiten { tiles } => {
            !tiles.is_empty()
                && tiles == b.hand.waits() & b.river()
                && (a.hand.waits() & a.river()).is_empty()
        }
        Fact::FuritenAhead { tiles } => {
            shanten[1] > 0 && !tiles.is_empty() && (tiles - (b.hand.useful() & b.river())).is_empty()
        }
        Fact::NoYaku { tiles } => {
            shanten[1] == 0 && tiles == b.live().iter().filter(|&tile| b.win(tile, false).is_none()).collect()
        }
        Fact::NoYakuYet { yaku, away } => {
            let has_honour = table.value_honours(own).iter().any(|tile| b.hand.all_tiles()[tile] >= 3);
            !a.is_open() && b.is_open() && !has_honour && away > 0 && b.is_away(yaku, away)
        }
        Fact::NearerYaku { yaku, away } => {
            away[0] < away[1] && a.is_away(yaku, away[0]) && b.is_away(yaku, away[1])
        }
        Fact::ValueHonour { tile, copies } => {
            table.value_honours(own).contains(tile)
                && copies == pair.map(|it| it.hand.all_tiles()[tile])
                && copies[0] > copies[1]
        }
        Fact::WinsWith { yaku, tiles, worth } => {
            is_dearer(worth)
                && tiles == pair.map(|it| it.tiles_with(yaku))
                && tiles[0] * ukeire[1] > tiles[1] * ukeire[0]
        }
        Fact::Dora { dora } => {
            let of_piece = |piece: &Piece| {
                a.dora_kinds().iter().filter(|&&it| it == piece.tile()).count() + usize::from(piece.is_red())
            };
            dora == pair.map(|it| it.pieces().iter().map(of_piece).sum::<usize>() as u8) && dora[0] > dora[1]
        }
        Fact::NearDora { tile, dora } => {
            let is_near = dora.suit() == tile.tile().suit()
                && (1..=2).contains(&dora.index().abs_diff(tile.tile().index()));
            Some(tile) == b.discard && a.dora_kinds().contains(&dora) && is_near && a.pieces().contains(&tile)
        }
        Fact::Closed { worth } => is_dearer(worth) && !a.is_open() && b.is_open(),
        Fact::Riichi { worth } => is_dearer(worth) && a.in_riichi() && !b.in_riichi(),
        Fact::Silent { worth, win } => {
            let has_yaku = a.live().iter().all(|tile| a.win(tile, false).is_some());
            (worth, win) == (worths[0], wins)
                && win[0] > win[1]
                && has_yaku
                && !a.in_riichi()
                && b.in_riichi()
        }
        Fact::CannotFold { against } => {
            b.choice.kind == MoveKind::Riichi && !a.in_riichi() && is_in_riichi(against)
        }
        Fact::Kong { .. } => is_kan(a),
        Fact::KongDora { against } => is_kan(b) && !is_kan(a) && is_in_riichi(against),
        Fact::ReadyAtDraw { draws_left } => {
            draws_left == table.draws_left() && shanten[0] == 0 && shanten[1] > 0
        }
        Fact::Safer { against, threat, covers, risk } => {
            let seat = a.seat_of(against);
            let is_shown = match threat {
                Sign::Riichi => table.in_riichi(seat),
                Sign::Play { calls, .. } => {
                    calls == table.melds(seat).iter().filter(|laid| laid.called.is_some()).count()
                }
                _ => honours(seat).count() >= 3 || table.melds(seat).len() == 4,
            };
            let are_covered = a.has_cover(against, covers[0]) && b.has_cover(against, covers[1]);
            is_shown && are_covered && risk == pair.map(|it| it.choice.risk) && risk[0] < risk[1]
        }
        Fact::Liability { against, tile } => {
            let alike =
                honours(a.seat_of(against)).filter(|&it| (it >= Tile::WHITE) == (tile.tile() >= Tile::WHITE));
            Some(tile) == b.discard && alike.count() == if tile.tile() >= Tile::WHITE { 2 } else { 3 }
        }
        Fact::SafeTiles { against, tiles } => {
            tiles == pair.map(|it| it.hand.concealed().total(a.genbutsu(against))) && tiles[0] > tiles[1]
        }
        Fact::SafeAgain { tile, copies } => {
            Some(tile) == a.discard && copies == a.hand.concealed()[tile.tile()] && copies > 0
        }
        Fact::SafeLater { tile, unseen } => {
            Some(tile) == b.discard
                && depth(tile).is_none()
                && a.unseen(tile.tile()) == u32::from(unseen)
                && a.pieces().contains(&tile)
        }
        Fact::DangerFirst { tile, risk } => {
            Some(tile) == a.discard && risk == a.choice.risk && depth(tile) > depth(b.discard.unwrap())
        }
        Fact::MoreTiles { tiles } => tiles == pair.map(|it| it.hand.size()) && tiles[0] > tiles[1],
        Fact::Feeds { tile } => {
            let is_valued = own.others().iter().any(|&seat| table.value_honours(seat).contains(tile.tile()));
            Some(tile) == b.discard
                && a.unseen(tile.tile()) >= 2
                && (is_valued || a.dora_kinds().contains(&tile.tile()))
        }
        Fact::WinNow { points, later } => (points, later) == (worths[0], wins[1]) && wins[0] == 1.0,
        Fact::WinLater { points, later, worth } => {
            (points, later, worth) == (worths[1], wins[0], worths[0]) && wins[1] == 1.0
        }
        Fact::Finish { place } => place <= a.place(&[]) && wins.contains(&1.0),
        Fact::Reach { place } => {
            is_last && shanten == [0, 0] && place[0] < place[1] && place[1] <= a.place(&[])
        }
        Fact::Standing { place, gap } => {
            let mut scores = table.scores();
            scores.sort_by_key(|score| -score);
            let below = usize::from(place).max(2) - 1;
            is_last && place == a.place(&[]) && gap == scores[below - 1] - scores[below]
        }
        Fact::Drop { against, place } => {
            let paid =
                if against == Wind::East { 12_000 } else { 8000 } + 300 * i32::from(table.start().honba());
            let changes = [(own, -paid), (a.seat_of(against), paid + 1000 * i32::from(table.sticks()))];
            is_last && place == [a.place(&[]), a.place(&changes)] && place[0] < place[1]
        }
        Fact::Redeal { win } => a.choice.kind == MoveKind::NineTerminals && win == wins[1],
        Fact::WinChance { win } => win == wins && win[0] > win[1],
        Fact::Worth { worth } => is_dearer(worth),
        Fact::Level { value } => {
            let [x, y] = pair.map(|it| it.choice);
            value == x.value - y.value
                && x.win < y.win + 0.001
                && (x.worth <= y.worth || y.worth == 0)
                && x.risk > y.risk - 0.001
        }
        _ => false,
    }
}

/// Gives the review, once each reason in it has been found true.
fn checked(log: &Log, seat: Seat) -> Review {
    let (review, mut replay) = (Review::of(log, seat).unwrap(), log.replay_leniently());
    let mut decisions = review.decisions.iter().filter(|decision| !decision.agrees).peekable();
    while let Some(step) = replay.step().unwrap() {
        let is_it =
            |it: &&Reviewed| it.at == step.at && step.choice.is_some_and(|(asked, _)| asked.seat == seat);
        let Some(decision) = decisions.next_if(is_it) else { continue };
        let [a, b] =
            [&decision.options[0], decision.played()].map(|it| After::new(step.round.view(seat), it));
        let against = decision.why.despite.iter().map(|fact| (fact, [&b, &a]));
        for (fact, pair) in decision.why.facts.iter().map(|fact| (fact, [&a, &b])).chain(against) {
            assert!(holds(fact, pair), "{fact:?} in {decision:#?}");
        }
        assert!(matches!(decision.why.facts.len(), 1 | 2), "{decision:#?}");
        for language in [Language::Japanese, Language::Chinese] {
            let letters = decision.reason_in(language).into_bytes();
            assert!(!letters.windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic)), "{decision:#?}");
        }
    }
    assert!(decisions.next().is_none());
    review
}

fn own_games() {
    for (number, log) in LOGS.iter().enumerate().take(6) {
        checked(log, Seat::ALL[number / 3]);
    }
}

/// One seat of every fourth game, in turn. `SUITWISE_ALL_REASONS=1` takes every seat of every game.
fn strong_players(corpus: &Path) {
    let step = if std::env::var_os("SUITWISE_ALL_REASONS").is_some() { 1 } else { 17 };
    let (mut all, mut mistakes, mut unexplained) = (0, 0, 0);
    for place in (0..800).step_by(step) {
        let log = read(std::fs::read(corpus.join(format!("phoenix/{:03}.xml.gz", 1 + place / 4))).unwrap());
        for decision in checked(&log, Seat::ALL[place % 4]).decisions {
            all += 1;
            mistakes += usize::from(decision.verdict == Verdict::Mistake);
            unexplained += usize::from(
                decision.verdict == Verdict::Mistake && decision.why.facts.iter().all(Fact::is_estimate),
            );
        }
    }
    assert!(100 * mistakes <= 8 * all && 20 * unexplained <= mistakes, "{unexplained}, {mistakes}, {all}");
}

/// Moments of real games that were once advised or explained wrongly.
fn once_wrong(corpus: &Path) {
    let reviewed = |file: &str, seat: usize| {
        let log = read(std::fs::read(corpus.join(format!("logs/mjlog/{file}.xml"))).unwrap());
        checked(&log, Seat::ALL[seat]).decisions
    };
    let at = |file, seat, round: &str, turn: usize| {
        let is_it = |it: &Reviewed| it.round.starts_with(round) && it.turn == turn && it.offered.is_none();
        reviewed(file, seat).into_iter().find(is_it).unwrap()
    };
    let wide_wait = at("019", 1, "South 1", 14);
    assert!(wide_wait.agrees || wide_wait.reason.contains("furiten"), "{wide_wait:#?}");
    let silent = at("014", 2, "South 1, 2", 11);
    assert!(
        silent.options[0].kind != MoveKind::Riichi || silent.reason.contains("no yaku for a ron on 36s"),
        "{silent:#?}"
    );
    // `checked` has found no equal figures compared. A call that makes a hand ready must say so.
    let decisions = (0..4).flat_map(|seat| [reviewed("001", seat), reviewed("007", seat)]).flatten();
    let is_readying = |it: &Reviewed| {
        it.played().kind == MoveKind::Pass && it.options[0].distance == 1 && it.played().distance > 1
    };
    let calls: Vec<Reviewed> = decisions.filter(is_readying).collect();
    assert!(!calls.is_empty() && calls.iter().all(|it| it.reason.contains("ready")), "{calls:#?}");
}
