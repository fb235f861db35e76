//! A score as people read it.

use super::score::ScoreAnswer;
use crate::scoring::{Language, Limit, Score, ScoreError, Settlement, Wind};
use crate::{Form, Hand, Notation, Piece, Reading, Tile};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Display};

impl Display for ScoreAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain(f, |text| text.into())
    }
}

impl ScoreAnswer {
    /// Writes the explanation, without a final line end. `stress` styles the headings and the total.
    pub(crate) fn explain(&self, f: &mut fmt::Formatter<'_>, stress: fn(&str) -> String) -> fmt::Result {
        let Self { hand, win, circumstances, .. } = self;
        let score = &match self.result() {
            Ok(score) => score,
            Err(error @ ScoreError::NotWinning(_)) if hand.waits().is_empty() => {
                return write!(f, "{error}, which is not ready");
            }
            Err(error @ ScoreError::NotWinning(_)) => {
                return write!(f, "{error}, which waits on {}", hand.waits());
            }
            Err(error) => return error.fmt(f),
        };
        let language = self.language.unwrap_or(Language::English);
        let how = if circumstances.self_draw() { "self-drawn" } else { "on a discard" };
        let (seat, round) = (circumstances.seat(), circumstances.round());
        let players = if circumstances.three_player() { ", three players" } else { "" };
        writeln!(f, "{hand} + {win}, {how}; {seat} seat, {round} round{players}")?;
        writeln!(f, "Read as {}; {} wait", blocks(hand, *win, score), score.wait().name().replace('_', "-"))?;

        writeln!(f, "\n{}", stress("Yaku"))?;
        let width = score.yaku().map(|(yaku, _)| yaku.name().len()).max().unwrap_or(0);
        for (yaku, value) in score.yaku() {
            writeln!(f, "{:>8}  {yaku:width$}  {}", value.to_string(), yaku.name_in(language))?;
        }
        if score.yakuman() == 0 {
            writeln!(f, "\n{}", stress("Fu"))?;
            score.fu_items().try_for_each(|(item, fu)| writeln!(f, "{fu:5} fu  {item}"))?;
            let sum: u8 = score.fu_items().map(|(_, fu)| fu).sum();
            if sum != score.fu() {
                writeln!(f, "{:5} fu  rounding up from {sum}", score.fu() - sum)?;
            }
        }

        writeln!(f, "\n{}: {}", stress(&worth(score, language)), score.payments())?;
        f.write_str(&self.payers(score))?;
        if circumstances.honba() > 0 {
            write!(f, ", {} honba included", circumstances.honba())?;
        }
        match circumstances.sticks() {
            0 => write!(f, "."),
            1 => write!(f, "; the winner also takes 1 riichi stick."),
            sticks => write!(f, "; the winner also takes {sticks} riichi sticks."),
        }
    }

    fn payers(&self, score: &Score) -> String {
        let circumstances = &self.circumstances;
        if let Some(liable) = circumstances.liable() {
            return self.payers_with(liable, score);
        }
        match (score.payments().losses(), circumstances.self_draw(), circumstances.dealer()) {
            ([all, ..], false, _) => format!("The discarder pays {all}"),
            ([each, ..], true, true) => format!("Each player pays {each}"),
            ([dealer, other, 0], true, false) => {
                format!("The dealer pays {dealer} and the other player {other}")
            }
            ([dealer, each, _], true, false) => {
                format!("The dealer pays {dealer} and the others {each} each")
            }
        }
    }

    fn payers_with(&self, liable: Wind, score: &Score) -> String {
        let settlement = Settlement::of(&self.circumstances);
        let changes = settlement.changes(score, self.rules);
        let mut text = format!("The liable player pays {}", -changes[liable as usize]);
        for (&seat, change) in
            Wind::ALL.iter().zip(changes).filter(|&(&seat, change)| seat != liable && change < 0)
        {
            let payer = if settlement.discarder.is_some() { "the discarder" } else { seat.name() };
            text += &format!(" and {payer} {}", -change);
        }
        text
    }
}

/// `3 han 30 fu`, `5 han 30 fu, mangan` or `2 yakuman`.
pub(crate) fn worth(score: &Score, language: Language) -> String {
    let (han, fu) = (score.han(), score.fu());
    match (score.yakuman(), score.limit()) {
        (0, None) => format!("{han} han {fu} fu"),
        (0, Some(limit)) => format!("{han} han {fu} fu, {}", limit.name_in(language)),
        (count, _) => format!("{count} {}", Limit::Yakuman.name_in(language)),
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
pub(crate) fn groups(reading: &Reading, pieces: impl Iterator<Item = Piece>) -> Vec<Vec<Piece>> {
    let mut groups: Vec<Vec<Tile>> = reading.sets().iter().map(|set| set.tiles().to_vec()).collect();
    groups.sort();
    groups.extend(reading.pairs().iter().map(|tile| vec![tile; 2]));
    let mut take = share_out(pieces);
    groups.iter().map(|tiles| take(tiles)).collect()
}

/// Gives each group of tiles its pieces, of those that are left. The first groups with a five get the red ones.
pub(crate) fn share_out(pieces: impl Iterator<Item = Piece>) -> impl FnMut(&[Tile]) -> Vec<Piece> {
    let mut left: Vec<Piece> = pieces.collect();
    move |tiles| {
        let take = |&tile: &Tile| {
            let place = left.iter().position(|piece| piece.tile() == tile);
            left.remove(place.expect("the groups share out the hand"))
        };
        tiles.iter().map(take).collect()
    }
}
