//! Holds another program's log against the right one, and explains the first line that differs.

mod line;
mod objections;
mod reasons;
mod scene;

use super::event::{Event, Log};
use super::player::Player;
use super::seat::Seat;
use super::wall::DEALT;
use crate::distance::Distance;
use crate::hand::Hand;
use line::Line;
use scene::Scene;

/// Why a line is not the right one.
#[derive(Debug, Default)]
pub(crate) struct Difference {
    /// The right line; `None` after the end of the game.
    pub(crate) expected: Option<String>,
    /// The hands that matter, as they are before that line.
    pub(crate) hands: Vec<(Seat, Hand)>,
    /// The moves that are weighed, each with the distance that it leaves.
    pub(crate) distances: Vec<(String, Distance)>,
    /// The rules that decide it, as sentences.
    pub(crate) rules: Vec<String>,
}

/// Takes a log line by line. Only the blanks around and between its words are free.
pub(crate) struct Checker<'a> {
    log: &'a Log,
    players: &'a [Player; 4],
    /// The right lines, each with the index of its event.
    lines: Vec<(usize, String)>,
    matched: usize,
}

impl<'a> Checker<'a> {
    /// `log` is the right one, which these players made.
    pub(crate) fn new(log: &'a Log, players: &'a [Player; 4]) -> Self {
        let mut lines = Vec::new();
        for (index, event) in log.events().iter().enumerate() {
            lines.extend(event.to_string().lines().map(|line| (index, line.to_owned())));
        }
        Self { log, players, lines, matched: 0 }
    }

    /// How many lines have been right.
    pub(crate) const fn matched(&self) -> usize {
        self.matched
    }

    /// Takes the next line, or `None` for the end of the text.
    pub(crate) fn read(&mut self, found: Option<&str>) -> Result<(), Difference> {
        match (self.lines.get(self.matched), found) {
            (None, None) => Ok(()),
            (Some((_, expected)), Some(found)) if expected.split(' ').eq(found.split_whitespace()) => {
                self.matched += 1;
                Ok(())
            }
            (Some((event, expected)), _) => {
                Err(Difference { expected: Some(expected.clone()), ..self.explain(*event, expected, found) })
            }
            (None, Some(_)) => {
                Err(Difference::by_rule("The game is over, and nothing follows its last line."))
            }
        }
    }

    fn explain(&self, index: usize, expected: &str, found: Option<&str>) -> Difference {
        let said = found.and_then(Line::parse);
        if let (Some(found), None) = (found, said) {
            return Difference::by_rule(line::misspelling(found, expected));
        }
        if let Some(Line::Win(winner)) = Line::parse(expected) {
            return Difference::by_rule(format!("A win has two lines, and the second is {winner} WIN."));
        }
        let mut difference = match self.log.events()[index] {
            Event::Draw { seat, tile } if index < DEALT => Difference::by_rule(format!(
                "The log begins with the deal, in which A, B, C and D take one tile at a time until each has 13. \
                 Tile {} of this wall is {}, and goes to {seat}.",
                index + 1,
                line::name(tile),
            )),
            event => {
                let mut scene = Scene::before(self.log, index, self.players);
                said.inspect(|&said| scene.object_to(said, event));
                scene.give_reason(event, said);
                let special_due =
                    matches!(Line::parse(expected), Some(Line::Out(_, tile, _)) if tile.is_special());
                if !special_due || matches!(said, Some(Line::SelfDrawn(_))) {
                    scene.note_pitfalls();
                }
                scene.difference
            }
        };
        if found.is_none() {
            difference.rules.insert(0, "The log ends before the game does.".into());
        }
        difference
    }
}

impl Difference {
    fn by_rule(rule: impl Into<String>) -> Self {
        Self { rules: vec![rule.into()], ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::game::{Engine, Wall, logged};

    /// Lines from elsewhere in the game are wrong in every way that a well-spelled line can be.
    #[test]
    fn any_line_in_any_place_is_explained() {
        let players = <[Player; 4]>::default();
        for wall in (0..4).map(|game| Wall::seeded(1, game)) {
            let (_, log) = logged(wall, players.each_ref(), Engine::Table).unwrap();
            let (text, mut checker) = (log.to_string(), Checker::new(&log, &players));
            let ends = ["A RON", "B RON", "C SELFDRAWN", "D WIN", "DRAW", "A OUT PASS"];
            let others = text.lines().skip(DEALT).filter(|line| line.len() > 9).chain(ends);
            for (number, right) in text.lines().enumerate() {
                let nearby = text.lines().skip(number.saturating_sub(2)).take(5);
                for wrong in
                    others.clone().chain(nearby).filter(|&wrong| wrong != right).map(Some).chain([None])
                {
                    let difference = checker.read(wrong).unwrap_err();
                    assert_eq!(difference.expected.as_deref(), Some(right));
                    assert!(!difference.rules.is_empty(), "{wrong:?} for {right}");
                }
                checker.read(Some(right)).unwrap();
            }
            checker.read(None).unwrap();
        }
    }
}
