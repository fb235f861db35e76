//! A score as people read it.

use super::super::layout::BOLD;
use crate::scoring::{Circumstances, Score};
use crate::{Form, Hand, Notation, Piece, Reading, Set, Tile};
use std::fmt::{self, Display};

pub fn describe(hand: &Hand, win: Piece, circumstances: &Circumstances, score: &Score) -> impl Display {
    fmt::from_fn(move |f| {
        let how = if circumstances.self_draw() { "self-drawn" } else { "on a discard" };
        let (seat, round) = (circumstances.seat(), circumstances.round());
        writeln!(f, "{hand} + {win}, {how}; {seat} seat, {round} round")?;
        writeln!(f, "Read as {}; {} wait", blocks(hand, win, score), score.wait().name().replace('_', "-"))?;

        writeln!(f, "\n{BOLD}Yaku{BOLD:#}")?;
        let width = score.yaku().map(|(yaku, _)| yaku.name().len()).max().unwrap_or(0);
        for (yaku, value) in score.yaku() {
            writeln!(f, "{:>8}  {yaku:width$}  {}", value.to_string(), yaku.english())?;
        }
        if score.yakuman() == 0 {
            writeln!(f, "\n{BOLD}Fu{BOLD:#}")?;
            score.fu_items().try_for_each(|(item, fu)| writeln!(f, "{fu:5} fu  {item}"))?;
            let sum: u8 = score.fu_items().map(|(_, fu)| fu).sum();
            if sum != score.fu() {
                writeln!(f, "{:5} fu  rounding up from {sum}", score.fu() - sum)?;
            }
        }

        writeln!(f, "\n{BOLD}{}{BOLD:#}: {}", worth(score), score.payments())?;
        match (score.payments().losses(), circumstances.self_draw(), circumstances.dealer()) {
            ([all, ..], false, _) => write!(f, "The discarder pays {all}")?,
            ([each, ..], true, true) => write!(f, "Each player pays {each}")?,
            ([dealer, each, _], true, false) => {
                write!(f, "The dealer pays {dealer} and the others {each} each")?
            }
        }
        if circumstances.honba() > 0 {
            write!(f, ", {} honba included", circumstances.honba())?;
        }
        match circumstances.sticks() {
            0 => writeln!(f, "."),
            1 => writeln!(f, "; the winner also takes 1 riichi stick."),
            sticks => writeln!(f, "; the winner also takes {sticks} riichi sticks."),
        }
    })
}

/// `3 han 30 fu`, `5 han 30 fu, mangan` or `2 yakuman`.
pub fn worth(score: &Score) -> String {
    let (han, fu) = (score.han(), score.fu());
    match (score.yakuman(), score.limit()) {
        (0, None) => format!("{han} han {fu} fu"),
        (0, Some(limit)) => format!("{han} han {fu} fu, {}", limit.name().replace('_', " ")),
        (count, _) => format!("{count} yakuman"),
    }
}

/// The sets, the pairs and the melds of the best reading.
fn blocks(hand: &Hand, win: Piece, score: &Score) -> String {
    let reading = score.reading();
    if reading.form() == Form::ThirteenOrphans {
        return format!("thirteen orphans with a pair of {}", reading.pairs());
    }
    let concealed = groups(&reading, hand.pieces().chain([win]));
    let concealed = concealed.into_iter().map(|group| Notation::Mpsz.display(group).to_string());
    concealed.chain(hand.melds().iter().map(ToString::to_string)).collect::<Vec<_>>().join(" ")
}

/// The sets in order, then the pairs, made of these pieces.
pub fn groups(reading: &Reading, pieces: impl Iterator<Item = Piece>) -> Vec<Vec<Piece>> {
    let sets = reading.sets().iter().map(|&set| match set {
        Set::Run(first) => (first.index()..first.index() + 3).filter_map(Tile::from_index).collect(),
        Set::Triplet(tile) => vec![tile; 3],
    });
    let mut groups: Vec<Vec<Tile>> = sets.collect();
    groups.sort();
    groups.extend(reading.pairs().iter().map(|tile| vec![tile; 2]));
    let mut take = share_out(pieces);
    groups.iter().map(|tiles| take(tiles)).collect()
}

/// Gives each group of tiles its pieces, of those that are left. The first groups with a five get the red ones.
pub fn share_out(pieces: impl Iterator<Item = Piece>) -> impl FnMut(&[Tile]) -> Vec<Piece> {
    let mut left: Vec<Piece> = pieces.collect();
    move |tiles| {
        let take = |&tile: &Tile| {
            let place = left.iter().position(|piece| piece.tile() == tile);
            left.remove(place.expect("the groups share out the hand"))
        };
        tiles.iter().map(take).collect()
    }
}
