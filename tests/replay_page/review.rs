//! What a review adds to the riichi page, held to the review's own JSON.

use crate::browser::{Browser, LANDSCAPE, LAPTOP, PHONE, Test};
use crate::{common, layout_faults, texts, walk};
use serde_json::{Value, json};
use std::sync::LazyLock;
use suitwise::riichi::Seat;
use suitwise::riichi::logs::Log;
use suitwise::riichi::page::Page;
use suitwise::riichi::review::Review;

pub const TESTS: &[Test] = &[
    ("review::the_summary_leads_to_the_costliest", the_summary_leads_to_the_costliest),
    ("review::keys_go_through_every_disagreement", keys_go_through_every_disagreement),
    ("review::a_decision_and_its_hand_are_in_view", a_decision_and_its_hand_are_in_view),
];

/// The review of a round that seat 1 plays at random, so with plenty to disagree about, and its page.
static REVIEW: LazyLock<(Value, String)> = LazyLock::new(|| {
    let play =
        "riichi play --seed 1 --game 0 --length round --players efficiency,random,efficiency,efficiency";
    let log = common::suitwise(&play.split(' ').collect::<Vec<_>>(), "").ok();
    let log = Log::read(log.as_bytes()).unwrap();
    let mut review = Review::of(&log, Seat::ALL[1]).unwrap();
    // Any five will do for the page, and then it does not matter which the adviser calls mistakes.
    review.costliest =
        (0..review.decisions.len()).rev().filter(|&at| !review.decisions[at].agrees).take(5).collect();
    (json!(review), Page::new(&log).unwrap().with_review(&review).unwrap().to_string())
});

const SHOWN: &str = include_str!("review.js");

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Tiles in mpsz, one by one.
fn tiles(text: &Value) -> Vec<String> {
    let groups = text.as_str().unwrap().split_inclusive(['m', 'p', 's', 'z']).map(str::trim);
    let groups = groups.map(|group| group.split_at(group.len() - 1));
    groups.flat_map(|(ranks, suit)| ranks.chars().map(move |rank| format!("{rank}{suit}"))).collect()
}

/// Holds the card and the hand on the table to a decision.
fn compare(browser: &mut Browser, decision: &Value) {
    let shown = walk(browser, 1, SHOWN).remove(0);
    let (mut hand, mut expected) = (list(&shown["hand"]).to_vec(), json!(concealed(decision)));
    hand.sort_by_key(Value::to_string);
    expected.as_array_mut().unwrap().sort_by_key(Value::to_string);
    assert_eq!(json!(hand), expected);
    assert_eq!(shown["verdict"], decision["verdict"]);
    assert_eq!(shown["cost"], -decision["cost"].as_i64().unwrap());
    let words = |text: &Value| text.as_str().unwrap().replace(['m', 'p', 's', 'z'], "");
    assert_eq!(words(&shown["reason"]), words(&decision["reason"]));

    let mut options = list(&decision["options"]).to_vec();
    let best = options[0]["value"].as_i64().unwrap();
    options.sort_by_key(|option| (option["advised"] != true, option["actual"] != true));
    assert_eq!(list(&shown["options"]).len(), options.len());
    for (row, option) in list(&shown["options"]).iter().zip(&options) {
        let figure = |key: &str| option[key].as_f64().unwrap();
        let expected = [
            figure("distance"),
            figure("unseen"),
            100.0 * figure("win"),
            figure("score"),
            100.0 * figure("risk"),
            figure("value") - best as f64,
        ];
        let is_near = |(shown, expected): (&Value, f64)| (shown.as_f64().unwrap() - expected).abs() <= 0.501;
        assert!(list(&row["figures"]).iter().zip(expected).all(is_near), "{row} for {option}");
        assert!(
            option["name"].as_str().unwrap().ends_with(row["name"].as_str().unwrap()),
            "{row} for {option}"
        );
        let is_compared = option["advised"] == true || option["actual"] == true;
        assert_eq!(row["useful"], json!(if is_compared { tiles(&option["useful"]) } else { Vec::new() }));
    }
    if decision["offered"].is_null() {
        assert_eq!(shown["advised"], options[0]["discard"]);
    }
}

/// The concealed tiles of a decision's hand, which its text gives before any meld.
fn concealed(decision: &Value) -> Vec<String> {
    let hand: suitwise::Hand = decision["hand"].as_str().unwrap().parse().unwrap();
    hand.pieces().map(|piece| piece.to_string()).collect()
}

fn the_summary_leads_to_the_costliest(browser: &mut Browser) {
    let (review, page) = &*REVIEW;
    let (decisions, costliest) = (list(&review["decisions"]), list(&review["costliest"]));
    browser.open(page, "", PHONE);
    assert_eq!(
        texts(browser, "dialog[open] #agreement b"),
        [format!("{} of {}", review["agreed"], decisions.len())]
    );
    assert_eq!(texts(browser, "#costliest li").len(), costliest.len());
    assert_eq!(
        walk(browser, 1, &layout_faults("#headline, #costliest li:first-child", "dialog", "dialog .tile")),
        [json!([])]
    );
    for (place, decision) in (1..).zip(&costliest[..2]) {
        browser.click(&format!("#costliest li:nth-child({place}) button"), 0.5);
        assert!(texts(browser, "dialog[open]").is_empty());
        compare(browser, &decisions[decision.as_u64().unwrap() as usize]);
        browser.press("r");
    }
    browser.click("#begin", 0.5);
    assert_eq!(texts(browser, ".side:not(.seat1) .concealed .tile:not(.back)").len(), 0);
}

fn keys_go_through_every_disagreement(browser: &mut Browser) {
    let (review, page) = &*REVIEW;
    let disagreements: Vec<_> =
        list(&review["decisions"]).iter().filter(|decision| decision["agrees"] == false).collect();
    assert!(disagreements.len() > 5);
    browser.open(page, "", LAPTOP);
    browser.click("#begin", 0.5);
    for decision in &disagreements {
        browser.press("n");
        compare(browser, decision);
    }
    let count = disagreements.len();
    for (control, place) in [("n", count), ("p", count - 1), ("#earlier", count - 2), ("#later", count - 1)] {
        if control.starts_with('#') {
            browser.click(control, 0.5)
        } else {
            browser.press(control)
        }
        assert_eq!(texts(browser, "#tally"), [format!("Disagreement {place} of {count}")], "{control}");
    }
    browser.click("#more", 0.5);
    let useful: usize =
        list(&disagreements[count - 2]["options"]).iter().map(|option| tiles(&option["useful"]).len()).sum();
    assert_eq!(texts(browser, ".options .useful .tile").len(), useful);
}

fn a_decision_and_its_hand_are_in_view(browser: &mut Browser) {
    browser.open(&REVIEW.1, "#1", PHONE);
    for (screen, compared) in [(PHONE, ".tag"), (LANDSCAPE, ".lead h2"), (LAPTOP, ".tag")] {
        browser.resize(screen);
        let in_view = format!("#story, #buttons, #disagreements, .near .concealed, .reason, {compared}");
        for key in ["n", "n", "p"] {
            browser.press(key);
            let faults = layout_faults(&in_view, ".card, #panel, #controls", ".decision .tile");
            assert_eq!(walk(browser, 1, &faults), [json!([])], "{screen:?}");
        }
    }
}
