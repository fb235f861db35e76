//! The replay pages in headless browsers.

#[path = "../browser/mod.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;
mod contest;
mod contest_table;
mod controls;
mod review;
mod riichi;
mod riichi_sample;
mod riichi_table;

use browser::Browser;
use serde_json::Value;

/// Names that would break out of a page, or of its layout, if they could.
const AWKWARD_NAMES: [&str; 4] = [
    "</script><img src=x onerror=console.log(1)>",
    "\"\\\n<!--<script>",
    "雀 🀄 \u{202e}",
    "longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong",
];

fn main() {
    browser::run(&[contest::TESTS, controls::TESTS, riichi::TESTS, review::TESTS].concat())
}

/// Goes to a step by its address, without waiting for the browser to announce the change.
fn go_to(browser: &mut Browser, step: usize) {
    browser.eval(&format!(
        "(history.replaceState(null, '', '#{step}'), dispatchEvent(new Event('hashchange')))"
    ));
}

/// A function's value at this step and at each of the next. One call spares the browser from painting them all.
fn walk(browser: &mut Browser, steps: usize, function: &str) -> Vec<Value> {
    let press = "document.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}))";
    let values =
        browser.eval(&format!("Array.from({{length: {steps}}}, (_, at) => (at && {press}, ({function})()))"));
    serde_json::from_value(values).unwrap()
}

/// A function that lists what is wrong with the layout. See `layout.js` for its arguments.
fn layout_faults(in_view: &str, uncut: &str, legible: &str) -> String {
    format!("() => ({})(`{in_view}`, `{uncut}`, `{legible}`)", include_str!("layout.js"))
}

fn texts(browser: &mut Browser, selector: &str) -> Vec<String> {
    let texts = browser
        .eval(&format!("[...document.querySelectorAll(`{selector}`)].map((each) => each.textContent)"));
    serde_json::from_value(texts).unwrap()
}
