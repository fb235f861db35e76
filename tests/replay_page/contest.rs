//! What the contest's page shows.

use crate::browser::{Browser, LANDSCAPE, LAPTOP, PHONE, Test};
use crate::contest_table::Table;
use crate::{AWKWARD_NAMES, common, go_to, layout_faults, texts, walk};
use serde_json::json;
use suitwise::game::{Event, Log, Player, Wall};
use suitwise::policy::Random;
use suitwise::record::Page;
use suitwise::simulation::Simulation;

pub const TESTS: &[Test] = &[
    ("contest::every_step_shows_what_the_log_says", every_step_shows_what_the_log_says),
    ("contest::a_special_without_effect_says_so", a_special_without_effect_says_so),
    ("contest::useful_tiles_are_the_best_discards", useful_tiles_are_the_best_discards),
    ("contest::the_move_and_its_sentence_are_in_view", the_move_and_its_sentence_are_in_view),
    ("contest::names_and_titles_stay_whole_and_text", names_and_titles_stay_whole_and_text),
];

const SHOWN: &str = include_str!("contest.js");
const UNCUT: &str = "h1, h2, .hand, .useful, .discards, #buttons";

/// The log and the page of one game, as the command gives them.
pub fn played(seed: u64, players: &str, game: u64) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("game.swr");
    let record = record.to_str().unwrap();
    let simulate =
        format!("simulate --seed {seed} --players {players} --first-game {game} --games 1 --record");
    common::suitwise(&simulate.split(' ').chain([record]).collect::<Vec<_>>(), "").ok();
    (
        common::suitwise(&["replay", record], "").ok(),
        common::suitwise(&["replay", record, "--html", "-"], "").ok(),
    )
}

/// Holds the steps from `first` on to the log's own table.
fn compare(browser: &mut Browser, (log, page): &(String, String), first: usize, most: usize) {
    let log = log.replace("RON\n", "RON, ").replace("SELFDRAWN\n", "SELFDRAWN, ");
    let (lines, mut table) = (log.lines().collect::<Vec<_>>(), Table::default());
    let last = lines.len() - 52;
    lines[..51 + first].iter().for_each(|line| table.read(line));
    browser.open(page, &format!("#{first}"), LAPTOP);
    for (step, shown) in (first..).zip(walk(browser, most.min(last + 1 - first), SHOWN)) {
        let line = lines[51 + step];
        table.read(line);
        let expected = table.expected(step, if step == 0 { "" } else { line }, step == last);
        for (part, expected) in expected.as_object().unwrap() {
            assert_eq!(&shown[part], expected, "{part} at step {step}");
        }
    }
}

fn every_step_shows_what_the_log_says(browser: &mut Browser) {
    let file = common::data("records/version-1.swr");
    for game in ["306", "307", "308"] {
        let args = ["replay", file.to_str().unwrap(), "--game", game, "--html", "-"];
        let sample = (common::suitwise(&args[..4], "").ok(), common::suitwise(&args, "").ok());
        // The end of the longer games is enough to show each way of ending.
        let first = if game == "306" { 0 } else { sample.0.lines().count() - 62 };
        compare(browser, &sample, first, usize::MAX);
    }
}

fn a_special_without_effect_says_so(browser: &mut Browser) {
    let story = "() => document.getElementById('story').textContent";
    for (game, step, sentences) in [
        (19, 8, ["C’s PASS has no effect: D is already to lose a turn", "D is skipped. A draws 2 of bamboo"]),
        (
            1462,
            12,
            ["B’s DOUBLE has no effect: a PASS takes the extra turn", "B is skipped. A draws 9 of circles"],
        ),
    ] {
        let mixed = played(2, "lookahead,efficiency,contest,random", game);
        browser.open(&mixed.1, &format!("#{step}"), PHONE);
        assert_eq!(walk(browser, 2, story), sentences);
    }

    let random = Player::new("random", Random);
    let simulation = Simulation::new().with_players([(); 4].map(|()| random.clone()));
    let ends_on_a_special = |log: &Log| match log.events()[log.events().len() - 2] {
        Event::Discard { tile, .. } => tile.is_special(),
        event => matches!(event, Event::Pass { .. }),
    };
    let log =
        (0..).map(|game| simulation.play(Wall::seeded(1, game)).unwrap()).find(ends_on_a_special).unwrap();
    compare(browser, &(log.to_string(), Page::new(&log).to_string()), log.events().len() - 54, usize::MAX);
    browser.press("ArrowLeft");
    assert!(texts(browser, "#story")[0].ends_with("has no effect: the wall is empty"));
}

fn useful_tiles_are_the_best_discards(browser: &mut Browser) {
    compare(browser, &played(1, "contest", 268), 143, 1);
    assert_eq!(texts(browser, ".active .unseen"), ["4"]);
    assert_eq!(texts(browser, ".best").len(), 1);
}

fn the_move_and_its_sentence_are_in_view(browser: &mut Browser) {
    let faults = layout_faults("#story, .seat.active, #buttons, #slider", UNCUT, ".tile");
    // The first has very many useful tiles, and the second long rows of discards.
    for (game, step) in [(114, 7), (3, 116)] {
        browser.open(&played(1, "contest", game).1, "", PHONE);
        for screen in [PHONE, LANDSCAPE, (375, 553), (390, 844), (1280, 600)] {
            browser.resize(screen);
            go_to(browser, step);
            assert_eq!(walk(browser, 4, &faults), vec![json!([]); 4], "game {game} at {screen:?}");
        }
    }
}

fn names_and_titles_stay_whole_and_text(browser: &mut Browser) {
    let faults = layout_faults("h1", UNCUT, ".tile");
    browser.open(&played(u64::MAX, "contest", 268).1, "", PHONE);
    assert_eq!(texts(browser, "h1"), [format!("Game 268 of seed {}", u64::MAX)]);
    assert_eq!(walk(browser, 1, &faults), [json!([])]);

    let log = Simulation::new().play(Wall::seeded(1, 0)).unwrap();
    let title = "</title></h1><script>console.log(1)</script> &amp; {script}";
    browser.open(
        &Page::new(&log).with_title(title).with_players(AWKWARD_NAMES).to_string(),
        "#nonsense",
        PHONE,
    );
    assert_eq!(texts(browser, ".name"), AWKWARD_NAMES);
    assert_eq!(texts(browser, "h1, #count b"), [title, "0"]);
    assert_eq!(walk(browser, 1, &faults), [json!([])]);
}
