//! An analysis as text for a player.

mod japanese;

use crate::analysis::{Analysis, Discard, Offer};
use crate::cli::layout::Align::{Left, Right};
use crate::cli::layout::{self, Align, BOLD, DIM, Grid, WARNING, styled};
use crate::query::{AnalyzeAnswer, explain::groups, explain::share_out};
use crate::{BlockKind, Claim, Distance, Form, Piece, Tile, TileCounts, TileSet};
use std::fmt::{self, Display};

/// Tiles with their counts on one line, so that it fits 80 columns.
const TILES_A_LINE: usize = 12;

const DISCARD_COLUMNS: [(&str, Align); 5] =
    [("Discard", Left), ("Distance", Right), ("Unseen", Right), ("Next", Right), ("Useful tiles", Left)];

pub struct Report<'a> {
    answer: &'a AnalyzeAnswer,
    analysis: &'a Analysis,
    notation: crate::Notation,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let analysis = self.analysis;
        self.facts().fmt(f)?;
        if !self.answer.wait_values.is_empty() {
            self.values(f)?;
        }
        if let Some(offer) = &analysis.offer {
            self.offer(offer, f)?;
        }
        if analysis.hand.must_discard() {
            self.discards(f)?;
        }
        if !self.answer.safety.is_empty() {
            self.safety(f)?;
        }
        if !analysis.improvements.is_empty() {
            self.improvements(f)?;
        }
        Ok(())
    }
}

impl<'a> Report<'a> {
    pub fn new(answer: &'a AnalyzeAnswer, notation: crate::Notation) -> Self {
        Self { answer, analysis: answer.analysis(), notation }
    }

    fn tiles(&self, pieces: impl IntoIterator<Item: Into<Piece>>) -> String {
        layout::tiles(self.notation, pieces)
    }

    fn facts(&self) -> Grid {
        let Analysis { hand, distance, forms, split, .. } = self.analysis;
        let mut facts = Grid::of_facts();
        let melds = hand.melds().iter().map(|meld| format!(" {}", meld.display(self.notation)));
        facts.fact("Hand", self.tiles(hand.pieces()) + &melds.collect::<String>() + &self.assumed_melds());

        let state = match *distance {
            Distance::WIN => "complete".into(),
            Distance::READY if hand.must_discard() => "ready after a discard".into(),
            Distance::READY => "ready".into(),
            _ => format!("{}-shanten", distance.shanten()),
        };
        let others = forms.iter().filter(|&&(form, _)| form != split.form());
        let others: Vec<_> = others.map(|&(form, distance)| format!("{} {distance}", spoken(form))).collect();
        let others = if others.is_empty() { String::new() } else { format!(" ({})", others.join(", ")) };
        facts.fact("Distance", format!("{} ({state})", styled(BOLD, distance)));
        facts.fact("Form", spoken(split.form()) + &others);

        if hand.readings().count() > 1 {
            self.readings(&mut facts);
        } else {
            self.blocks(&mut facts);
        }
        if !hand.must_discard() {
            self.useful(&mut facts, self.analysis.useful, *distance);
        } else if *distance > Distance::WIN {
            let best = &self.analysis.discards[0];
            facts.fact("Discard", self.tiles([best.tile]));
            self.useful(&mut facts, best.useful, best.distance);
        }
        self.chances(&mut facts);
        if self.analysis.furiten {
            facts.fact(
                "Furiten",
                format!("{}: a wait is among your own discards", styled(WARNING, "self-draw only")),
            );
        }
        facts
    }

    /// A tile left out by mistake can make a legal smaller hand, so say how the hand was taken.
    fn assumed_melds(&self) -> String {
        let hand = &self.analysis.hand;
        match 4 - hand.size() / 3 - hand.melds().len() {
            0 => String::new(),
            1 => styled(DIM, " and 1 meld not given"),
            melds => styled(DIM, format_args!(" and {melds} melds not given")),
        }
    }

    fn blocks(&self, facts: &mut Grid) {
        let split = &self.analysis.split;
        let labels = [
            (BlockKind::Set, "Sets"),
            (BlockKind::Pair, if split.form() == Form::SevenPairs { "Pairs" } else { "Pair" }),
            (BlockKind::Partial, "Partial"),
            (BlockKind::Single, "Single"),
        ];
        let mut take = share_out(self.analysis.hand.pieces());
        let mut pieces = |tiles: &[Tile]| self.tiles(take(tiles));
        for (kind, label) in labels {
            let blocks = split.blocks().iter().filter(|block| block.kind() == kind);
            let blocks: Vec<_> = blocks.map(|block| pieces(block.held())).collect();
            if !blocks.is_empty() {
                facts.fact(label, blocks.join(", "));
            }
        }
        if *split.left_over() != TileCounts::EMPTY {
            facts.fact("Left over", pieces(&Vec::from_iter(split.left_over().iter())));
        }
    }

    fn readings(&self, facts: &mut Grid) {
        let mut label = "Readings";
        for reading in self.analysis.hand.readings() {
            let groups = groups(&reading, self.analysis.hand.pieces());
            let groups: Vec<_> = groups.into_iter().map(|group| self.tiles(group)).collect();
            facts.fact(std::mem::take(&mut label), groups.join(", "));
        }
    }

    fn useful(&self, facts: &mut Grid, useful: TileSet, distance: Distance) {
        let unseen = &self.analysis.unseen;
        let kinds = if useful.len() == 1 { "kind" } else { "kinds" };
        let summary = format!("{} unseen of {} {kinds}", styled(BOLD, unseen.total(useful)), useful.len());
        facts.fact(if distance == Distance::READY { "Waits" } else { "Useful" }, summary);
        let counted: Vec<_> =
            useful.iter().map(|tile| format!("{}×{}", self.tiles([tile]), unseen[tile])).collect();
        counted.chunks(TILES_A_LINE).for_each(|line| facts.fact("", line.join(" ")));
    }

    /// The cells under [`DISCARD_COLUMNS`]. `drawn` is a tile that came before the discard.
    fn cells(&self, discard: &Discard, drawn: Option<Tile>) -> [String; 5] {
        let next = match discard.next_total {
            0 => "-".into(),
            sum => format!("{:.1}", f64::from(sum) / f64::from(discard.useful_count)),
        };
        let gone = |&tile: &Tile| self.analysis.unseen[tile] == u8::from(drawn == Some(tile));
        let gone: TileSet = discard.useful.iter().filter(gone).collect();
        let mut useful = self.tiles(discard.useful);
        if !gone.is_empty() {
            useful += &styled(DIM, format_args!(" (none left: {})", self.notation.display(gone)));
        }
        if discard.furiten && self.analysis.distance > Distance::WIN {
            useful += &styled(WARNING, " (furiten)");
        }
        [
            self.tiles([discard.tile]),
            discard.distance.to_string(),
            discard.useful_count.to_string(),
            next,
            useful,
        ]
    }

    fn discards(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut columns, rated) = (DISCARD_COLUMNS.to_vec(), self.answer.chances.is_some());
        columns.splice(1..1, japanese::RATING_COLUMNS.into_iter().filter(|_| rated));
        let mut table = Grid::new(columns);
        for discard in &self.analysis.discards {
            let mut cells = self.cells(discard, None).to_vec();
            cells.splice(1..1, discard.rating.iter().flat_map(japanese::rating_cells));
            let backward = !rated && discard.distance > self.analysis.distance.max(Distance::READY);
            let dimmed = |cell: String| styled(DIM, anstream::adapter::strip_str(&cell));
            table.row(cells.into_iter().map(|cell| if backward { dimmed(cell) } else { cell }));
        }
        write!(f, "\n{table}")?;
        if self.analysis.discards.iter().all(|discard| discard.next_total == 0) {
            return Ok(());
        }
        writeln!(f, "{}", styled(DIM, "Next: the unseen useful tiles after one useful draw, on average."))
    }

    fn improvements(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [discard, _, unseen, _, useful] = DISCARD_COLUMNS;
        let mut table = Grid::new([("Draw", Left), discard, unseen, useful]);
        for improvement in &self.analysis.improvements {
            let draw = format!("{}×{}", self.tiles([improvement.draw]), improvement.unseen);
            let [discard, _, unseen, _, useful] = self.cells(&improvement.discard, Some(improvement.draw));
            table.row([draw, discard, unseen, useful]);
        }
        write!(f, "\nDraws that keep the distance but widen the hand:\n{table}")
    }

    fn offer(&self, offer: &Offer, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let furiten = self.analysis.furiten;
        let verdict = match (offer.wins, offer.claims.is_empty()) {
            (true, true) if furiten => "it completes the hand, but furiten bars the win.",
            (true, false) if furiten => "it completes the hand, but furiten bars the win. These claims help:",
            (true, true) => "it completes the hand.",
            (true, false) => "it completes the hand. These claims widen the wait:",
            (false, true) => "no claim helps.",
            (false, false) => "these claims help:",
        };
        writeln!(f, "\n{} is on offer; {verdict}", self.tiles([offer.tile]))?;
        let mut table = Grid::new([("Claim", Left)].into_iter().chain(DISCARD_COLUMNS));
        for helpful in &offer.claims {
            let name = if helpful.claim == Claim::Pong { "pong" } else { "chow" };
            let claim = format!("{name} {}", helpful.meld.display(self.notation));
            table.row([claim].into_iter().chain(self.cells(&helpful.discard, None)));
        }
        if offer.claims.is_empty() { Ok(()) } else { table.fmt(f) }
    }
}

fn spoken(form: Form) -> String {
    form.name().replace('-', " ")
}
