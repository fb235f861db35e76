//! A game of our own that has all that the riichi page can show.

use crate::common;
use std::sync::LazyLock;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{Efficiency, Policy, PolicyError, play};
use suitwise::riichi::{Action, Choices, Event, Game, Length, Rules, View};

pub const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
const RULES: Rules = Rules::DEFAULT.with_length(Length::East);

/// What some round of the game must have, each at the end of the events so far.
const FEATURES: [fn(&[Event]) -> bool; 7] = [
    |events| matches!(events, [.., Event::Discard { drawn: true, .. }, Event::Pong { .. }]),
    |events| matches!(events, [.., Event::Win(_), Event::Win(_)]),
    |events| matches!(events, [.., Event::OpenKong { .. }]),
    |events| matches!(events, [.., Event::AddedKong { .. }]),
    |events| matches!(events, [.., Event::ClosedKong { .. }]),
    |events| matches!(events, [.., Event::Chow { .. }]),
    |events| matches!(events, [.., Event::NoWin(_)]),
];

pub static EVENTS: LazyLock<Vec<Event>> = LazyLock::new(|| {
    let telling = |game| {
        let (mut events, mut players) = (Vec::new(), [KongLover::default(); 4]);
        let seated = players.each_mut().map(|player| player as _);
        play(&mut Game::new(RULES, 1, game), seated, |more| events.extend_from_slice(more)).unwrap();
        let has_all = FEATURES.iter().all(|has| events.windows(2).any(has));
        (has_all && players.iter().any(|player| player.was_furiten)).then_some(events)
    };
    (0..).find_map(telling).unwrap()
});

/// Makes every kong that it can, and is otherwise efficient.
#[derive(Clone, Copy, Default)]
struct KongLover {
    was_furiten: bool,
}

impl Policy for KongLover {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        self.was_furiten |= view.furiten().is_some() && !view.waits().is_empty();
        let is_kong = |action: &Action| {
            matches!(action, Action::OpenKong | Action::AddedKong(_) | Action::ClosedKong(_))
        };
        choices
            .win()
            .or_else(|| choices.iter().find(is_kong))
            .map_or_else(|| Efficiency.choose(view, choices), Ok)
    }
}

pub fn mjai(names: [&str; 4]) -> String {
    Log::new(names, RULES, EVENTS.clone()).to_mjai()
}

/// The page that a riichi command writes for a log.
pub fn page(command: &[&str], log: &str) -> String {
    common::suitwise(&[&["riichi"], command, &["-", "--html", "-"]].concat(), log).ok()
}
