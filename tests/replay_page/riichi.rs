//! What the riichi page shows.

use crate::browser::{Browser, LANDSCAPE, LAPTOP, PHONE, Test};
use crate::riichi_sample::{EVENTS, NAMES, mjai, page};
use crate::riichi_table::Table;
use crate::{AWKWARD_NAMES, common, go_to, layout_faults, texts, walk};
use serde_json::{Value, json};
use std::sync::LazyLock;
use suitwise::riichi::Event;

pub const TESTS: &[Test] = &[
    ("riichi::kongs_and_a_double_ron_show_what_the_log_says", kongs_and_a_double_ron_show_what_the_log_says),
    ("riichi::each_win_has_its_yaku_and_fu", each_win_has_its_yaku_and_fu),
    ("riichi::a_round_and_a_seat_can_be_picked", a_round_and_a_seat_can_be_picked),
    ("riichi::hidden_hands_give_nothing_away", hidden_hands_give_nothing_away),
    ("riichi::the_table_fits_and_names_stay_text", the_table_fits_and_names_stay_text),
    ("riichi::a_cut_log_is_shown_and_a_wrong_one_refused", a_cut_log_is_shown_and_a_wrong_one_refused),
];

const SHOWN: &str = include_str!("riichi.js");

/// One step of the sample: its round, its event, and what the table must show.
struct Step {
    round: usize,
    event: Value,
    table: Value,
}

static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let (mut table, mut dealt) = (Table::default(), 0);
    let step = |line: &str| {
        let event: Value = serde_json::from_str(line).unwrap();
        dealt += usize::from(event["type"] == "start_kyoku");
        table.read(&event).then(|| Step { round: dealt - 1, event, table: table.expected() })
    };
    mjai(NAMES).lines().filter_map(step).collect()
});

/// The step of the second win of the double ron.
fn double_ron(steps: &[Step]) -> usize {
    1 + steps.windows(2).position(|pair| pair.iter().all(|step| step.event["type"] == "hora")).unwrap()
}

/// Goes through the whole round of the double ron, and past the first step with each other thing to show.
/// `SUITWISE_EVERY_STEP` makes that the whole game.
fn kongs_and_a_double_ron_show_what_the_log_says(browser: &mut Browser) {
    let steps = &*STEPS;
    let texts: Vec<_> = steps.iter().map(|step| format!("{} {}", step.event, step.table)).collect();
    let marks =
        ["daiminkan", "kakan", "ankan", "\"chi\"", "\"pon\"", "\"dora\"", "ryukyoku", "5mr", "5pr", "5sr"];
    let marks = marks.into_iter().chain(["reach", "drawn taken", r#""furiten":true"#]);
    let first_with = |mark| texts.iter().position(|text| text.contains(mark)).expect(mark);
    let mut stretches: Vec<_> = marks.map(first_with).map(|at| at..steps.len().min(at + 4)).collect();
    let end = double_ron(steps);
    stretches.push(steps.partition_point(|step| step.round < steps[end].round)..end + 1);
    if std::env::var_os("SUITWISE_EVERY_STEP").is_some() {
        stretches.push(0..steps.len());
    }
    browser.open(&page(&["replay"], &mjai(NAMES)), "", LAPTOP);
    for stretch in stretches {
        go_to(browser, stretch.start);
        for (at, shown) in (stretch.start..).zip(walk(browser, stretch.len(), SHOWN)) {
            assert_eq!(shown, steps[at].table, "step {at}: {}", steps[at].event);
        }
    }
}

fn each_win_has_its_yaku_and_fu(browser: &mut Browser) {
    let steps = &*STEPS;
    let at_wins = (0..steps.len()).filter(|&at| steps[at].event["type"] == "hora");
    let wins = EVENTS.iter().filter_map(|event| if let Event::Win(win) = event { Some(win) } else { None });
    browser.open(&page(&["replay"], &mjai(NAMES)), "", PHONE);
    for (at, win) in at_wins.zip(wins) {
        go_to(browser, at);
        let (score, card) = (win.score.unwrap(), ".win:first-child");
        assert!(texts(browser, &format!("{card} h2"))[0].starts_with(NAMES[win.seat.index()]));
        let yaku = texts(browser, &format!("{card} .yaku tbody tr"));
        assert_eq!(yaku.len(), score.yaku().count());
        for (line, (yaku, value)) in yaku.iter().zip(score.yaku()) {
            assert!(line.ends_with(&format!("{}{value}", yaku.english())), "{line}");
        }
        assert_eq!(
            texts(browser, &format!("{card} tfoot td")),
            [format!("{} han {} fu", score.han(), score.fu())]
        );
        assert_eq!(texts(browser, &format!("{card} .fu"))[0].split(", ").count(), score.fu_items().count());
        let changes = texts(browser, &format!("{card} .payments td:nth-child(2)"));
        let changes = changes.iter().map(|text| text.replace(',', "").replace('−', "-").parse().unwrap_or(0));
        assert_eq!(changes.collect::<Vec<i32>>(), win.deltas.unwrap());
    }
    go_to(browser, double_ron(steps));
    assert_eq!(texts(browser, ".win").len(), 2);

    go_to(browser, steps.len());
    let Some(&Event::EndGame { scores: Some(mut scores) }) = EVENTS.last() else {
        panic!("the game has no end")
    };
    let charted = "[...document.querySelectorAll('#chart circle')].map((dot) => -dot.cy.baseVal.value)";
    let heights: [f64; 4] = serde_json::from_value(browser.eval(charted)).unwrap();
    assert!((1..4).all(|seat| heights[seat].total_cmp(&heights[0]) == scores[seat].cmp(&scores[0])));
    scores.sort_by_key(|score| -score);
    let standings = texts(browser, ".standings td");
    let standings = standings.iter().map(|text| text.replace(',', "").replace('−', "-"));
    let results = scores
        .iter()
        .zip([10, -20, -40, -50])
        .map(|(&score, thousands)| format!("{score} {:+.1}", f64::from(score + 1000 * thousands) / 1000.0));
    assert_eq!(standings.collect::<Vec<_>>(), results.collect::<Vec<_>>());
}

/// The seats whose hands lie nearest and furthest right.
fn near_and_right(browser: &mut Browser) -> Value {
    browser.eval(
        "['y', 'x'].map((axis) => {
             const places = [...document.querySelectorAll('.side .hand')].map((hand) => hand.getBoundingClientRect()[axis]);
             return places.indexOf(Math.max(...places));
         })",
    )
}

fn a_round_and_a_seat_can_be_picked(browser: &mut Browser) {
    let steps = &*STEPS;
    let first = |round| steps.partition_point(|step| step.round < round);
    let is_at = |browser: &mut Browser, at: usize| {
        assert_eq!(walk(browser, 1, SHOWN)[0], steps[at].table, "step {at}");
    };
    browser.open(&page(&["replay", "--seat", "2"], &mjai(NAMES)), "", LAPTOP);
    assert_eq!(near_and_right(browser), json!([2, 3]));
    browser.press("s");
    assert_eq!(near_and_right(browser), json!([3, 0]));
    browser.click(".side.seat1 .plate", 0.5);
    assert_eq!(near_and_right(browser), json!([1, 2]));
    browser.press("ArrowDown");
    is_at(browser, steps.iter().position(|step| step.event["actor"] == 1).unwrap());

    for (key, at) in [("End", first(1) - 1), ("End", first(2) - 1), ("Home", first(1)), ("Home", 0)] {
        browser.press(key);
        is_at(browser, at);
    }
    // A list that has the focus keeps the keys that choose in it, and leaves those that step.
    browser.eval("document.getElementById('round').focus()");
    browser.press("ArrowDown");
    is_at(browser, first(1));
    browser.press("ArrowRight");
    is_at(browser, first(1) + 1);
    browser.press("Tab");
    browser.press("ArrowDown");
    assert_eq!(near_and_right(browser), json!([2, 3]));

    browser.click("#chart", 0.99);
    assert_eq!(walk(browser, 1, SHOWN)[0]["round"], steps[steps.len() - 1].table["round"]);
}

fn hidden_hands_give_nothing_away(browser: &mut Browser) {
    let steps = &*STEPS;
    let end = double_ron(steps);
    let winners = [end - 1, end].map(|at| steps[at].event["actor"].as_u64().unwrap() as usize);
    let viewer = steps[end].event["target"].as_u64().unwrap() as usize;
    browser.open(&page(&["replay", "--seat", &viewer.to_string()], &mjai(NAMES)), "", PHONE);
    browser.click("#hide", 0.5);
    go_to(browser, end - 8);
    let look = format!(
        "() => [({SHOWN})(), document.querySelector('#story').textContent, document.querySelectorAll('.outlook').length]"
    );
    for (at, shown) in (end - 8..).zip(walk(browser, 9, &look)) {
        let (Step { event, table, .. }, mut expected) = (&steps[at], steps[at].table.clone());
        let has_won = |seat| (at + 1 >= end && seat == winners[0]) || (at == end && seat == winners[1]);
        for seat in (0..4).filter(|&seat| seat != viewer && !has_won(seat)) {
            let (open, hidden) = (&table["seats"][seat], &mut expected["seats"][seat]);
            hidden["tiles"] = json!(vec!["?"; open["tiles"].as_array().unwrap().len()]);
            hidden["newest"] = json!(open["newest"].as_str().map(|_| "?"));
            (hidden["waits"], hidden["furiten"]) = (json!([]), json!(false));
        }
        assert_eq!(shown[0], expected, "step {at}");
        let draws_unseen = event["type"] == "tsumo" && event["actor"] != viewer;
        assert_eq!(shown[1].as_str().unwrap().ends_with("draws a tile"), draws_unseen, "step {at}");
        assert_eq!(shown[2], u8::from(event["type"] != "hora"));
    }
    browser.press("h");
    assert_eq!(walk(browser, 1, SHOWN)[0], steps[end].table);
}

fn the_table_fits_and_names_stay_text(browser: &mut Browser) {
    let steps = &*STEPS;
    // Just before the latest draw of any round, so that no result scrolls the table away.
    let fullest = (0..steps.len()).min_by_key(|&at| steps[at].table["counts"][0].as_i64()).unwrap() - 2;
    browser.open(&page(&["replay"], &mjai(AWKWARD_NAMES)), "", PHONE);
    assert_eq!(texts(browser, ".plate .name"), AWKWARD_NAMES);
    assert_eq!(texts(browser, "#viewer option"), AWKWARD_NAMES);
    let uncut = "h1, .hand, .plate, #centre, .card, #panel, #controls";
    for screen in [PHONE, LANDSCAPE, (375, 553), (768, 1024), (1280, 600)] {
        browser.resize(screen);
        for (step, in_view) in [
            (fullest, ".side .concealed, .side .meld, .river"),
            (double_ron(steps) - 1, ".win:first-child h2"),
        ] {
            go_to(browser, step);
            let faults = layout_faults(
                &format!("#story, #buttons, {in_view}"),
                uncut,
                ".river .tile, .near .hand .tile",
            );
            assert_eq!(walk(browser, 2, &faults), [json!([]), json!([])], "step {step} at {screen:?}");
        }
    }
}

fn a_cut_log_is_shown_and_a_wrong_one_refused(browser: &mut Browser) {
    let log = mjai(NAMES);
    let cut = |lines| log.lines().take(lines).collect::<Vec<_>>().join("\n");
    browser.open(&page(&["replay"], &cut(21)), "#999", PHONE);
    assert!(texts(browser, "#story")[0].ends_with("The log breaks off here"));

    let folder = tempfile::tempdir().unwrap();
    let (source, out) = (folder.path().join("game.jsonl"), folder.path().join("game.html"));
    let replay = |log: &str, out: &std::path::Path| {
        std::fs::write(&source, log).unwrap();
        common::suitwise(&["riichi", "replay", source.to_str().unwrap(), "--html", out.to_str().unwrap()], "")
    };
    replay(&log.replacen(r#""actor":1"#, r#""actor":3"#, 1), &out).fails(1, &["game.jsonl", "East 1"]);
    replay(&cut(1), &out).fails(1, &["game.jsonl"]);
    replay(&log, &source).fails(2, &["would replace"]);
    assert!(!out.exists());
    replay(&log, &out).ok();
    assert!(std::fs::read_to_string(out).unwrap().contains("<h1>game.jsonl</h1>"));
}
