//! Headless browsers for tests of pages: Chromium, and Firefox where it is installed.
#![allow(dead_code, reason = "each test binary uses its own part")]

mod chromium;
mod firefox;

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Only a browser that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A window's width and height.
pub type Screen = (u32, u32);
pub const LAPTOP: Screen = (1366, 768);
pub const PHONE: Screen = (360, 640);
pub const LANDSCAPE: Screen = (640, 360);

/// What a user has asked of every page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
    /// Dark, with the system's own colours in place of the page's.
    Forced,
}

/// What differs between browsers. Points are in the window's CSS pixels.
trait Driver: Send {
    fn navigate(&mut self, url: &str);
    fn resize(&mut self, screen: Screen);
    fn set_theme(&mut self, theme: Theme);
    fn eval(&mut self, expression: &str) -> Value;
    fn press(&mut self, key: &str);
    fn click(&mut self, point: [f64; 2]);
    fn swipe(&mut self, from: [f64; 2], by: [f64; 2]);
    /// Exceptions and the like since the last call.
    fn complaints(&mut self) -> Vec<Value>;
}

pub struct Browser {
    driver: Box<dyn Driver>,
    folder: tempfile::TempDir,
    pages: usize,
}

impl Browser {
    /// Loads a page from a file, in a window of this size.
    pub fn open(&mut self, html: &str, fragment: &str, screen: Screen) {
        self.pages += 1;
        let file = self.folder.path().join(format!("{}.html", self.pages));
        std::fs::write(&file, html).unwrap();
        self.driver.resize(screen);
        self.driver.navigate(&format!("file://{}{fragment}", file.display()));
        self.wait_until(&format!("innerWidth === {} && innerHeight === {}", screen.0, screen.1));
    }

    /// Changes the window's size under the open page.
    pub fn resize(&mut self, screen: Screen) {
        self.driver.resize(screen);
        self.wait_until(&format!("innerWidth === {} && innerHeight === {}", screen.0, screen.1));
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.driver.set_theme(theme);
    }

    /// The value of an expression, awaited if it is a promise.
    pub fn eval(&mut self, expression: &str) -> Value {
        self.driver.eval(expression)
    }

    /// Fails if the condition does not come true within half a minute.
    #[track_caller]
    pub fn wait_until(&mut self, condition: &str) {
        let came_true = self.eval(&format!(
            "new Promise((done) => {{
                 const look = (tries) => ({condition}) ? done(true) : tries ? setTimeout(look, 20, tries - 1) : done(false);
                 look(1500);
             }})"
        ));
        assert_eq!(came_true, true, "{condition}");
    }

    /// Presses the key that `KeyboardEvent.key` calls so.
    pub fn press(&mut self, key: &str) {
        self.driver.press(key);
    }

    /// Clicks the element that a selector finds, this fraction of the way across it.
    pub fn click(&mut self, selector: &str, across: f64) {
        let point = self.point(selector, across);
        self.driver.click(point);
    }

    /// Moves a finger from the middle of an element.
    pub fn swipe(&mut self, selector: &str, by: [f64; 2]) {
        let point = self.point(selector, 0.5);
        self.driver.swipe(point, by);
    }

    fn point(&mut self, selector: &str, across: f64) -> [f64; 2] {
        let point = self.eval(&format!(
            "((element) => {{
                 element.scrollIntoView({{block: 'center'}});
                 const box = element.getBoundingClientRect();
                 return [box.x + box.width * {across}, box.y + box.height / 2].map(Math.round);
             }})(document.querySelector(`{selector}`))"
        ));
        serde_json::from_value(point).unwrap()
    }
}

/// A test, under its name.
pub type Test = (&'static str, fn(&mut Browser));

/// The `main` of a test binary: every test in each browser, which starts once for them all.
///
/// Without its browser a test is reported as ignored, unless that is Chromium and `SUITWISE_REQUIRE_BROWSER` is set.
pub fn run(tests: &[Test]) -> ! {
    type Start = fn(&Path, &Path) -> Box<dyn Driver>;
    let chromium = find("SUITWISE_BROWSER", &["chromium", "chromium-browser", "google-chrome"]);
    // A second browser doubles the time, so it runs only on request.
    let firefox = find("SUITWISE_FIREFOX", &[]);
    let kinds: [(&str, Option<PathBuf>, bool, Start); 2] = [
        ("chromium", chromium, setting("SUITWISE_REQUIRE_BROWSER").is_some(), chromium::start),
        ("firefox", firefox, false, firefox::start),
    ];
    let mut trials = Vec::new();
    for (kind, program, required, start) in kinds {
        // The last trial to end drops the browser.
        let idle = Arc::new(Mutex::new(None));
        for &(name, test) in tests {
            let (idle, found) = (idle.clone(), program.clone());
            let run = move || {
                let program = found.ok_or(format!("no {kind} is on the path"))?;
                // A test that fails takes its browser with it, and the next starts another.
                let mut idle = idle.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
                let mut browser = idle.take().unwrap_or_else(|| {
                    let folder = tempfile::tempdir().unwrap();
                    Browser { driver: start(&program, &folder.path().join("profile")), folder, pages: 0 }
                });
                browser.set_theme(Theme::Dark);
                test(&mut browser);
                assert_eq!(browser.driver.complaints(), [] as [Value; 0]);
                *idle = Some(browser);
                Ok(())
            };
            let trial = Trial::test(format!("{kind}::{name}"), run);
            trials.push(trial.with_ignored_flag(program.is_none() && !required));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn setting(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The program that a variable names, or the first of these on the path. The drivers need Unix.
fn find(variable: &str, names: &[&str]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut found =
        std::env::split_paths(&path).flat_map(|folder| names.iter().map(move |name| folder.join(name)));
    setting(variable).or_else(|| found.find(|program| program.is_file())).filter(|_| cfg!(unix))
}
