//! The page of a player's leaks, with their costliest mistakes as problems.

use super::game::Page;
use crate::riichi::logs::{Fault, Log, Remark};
use crate::riichi::policy::Expert;
use crate::riichi::review::{LeakReport, Leaks, Source, Whose};
use crate::scoring::Language;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

/// [`Leaks`] with the table at each of the costliest mistakes. It prints as one self-contained HTML page.
#[derive(Clone, Debug)]
pub struct LeaksPage {
    leaks: Leaks,
    /// By the number of the review, and the decision's event.
    problems: BTreeMap<(u64, usize), Page>,
    language: Option<Language>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "LeaksPage"))]
pub(crate) struct Data<'a> {
    /// In each language. The examples are left out, since each is among the problems.
    reports: BTreeMap<&'static str, LeakReport>,
    /// Of each kind, the costliest first.
    problems: Vec<&'a Page>,
    lang: Option<Language>,
}

impl LeaksPage {
    /// Without any game. With a language it opens in that one, whatever the browser prefers.
    pub fn new(whose: Whose, language: Option<Language>) -> Self {
        Self { leaks: Leaks::new(whose), problems: BTreeMap::new(), language }
    }

    /// As [`Leaks::add`]. It says what was mended in the log, or passed over.
    pub fn add(&mut self, expert: &mut Expert, log: &Log, source: &Source) -> Result<Vec<Remark>, Fault> {
        let (first, mut reviews) = (self.leaks.games(), self.leaks.add(expert, log, source)?);
        let (mut before, page) =
            (std::mem::take(&mut self.problems), std::cell::LazyCell::new(|| Page::new(log)));
        for kept in self.leaks.kept() {
            let key = (kept.review, kept.decision.at);
            let problem = before.remove(&key).or_else(|| {
                let review = &reviews[kept.review.checked_sub(first)? as usize];
                Some(page.as_ref().ok()?.problem(review, &kept.decision)?.with_title(&title(&kept.source)))
            });
            self.problems.extend(problem.map(|problem| (key, problem)));
        }
        Ok(reviews.pop().map(|review| review.remarks).unwrap_or_default())
    }

    /// The figures so far.
    pub fn report(&self) -> LeakReport {
        self.leaks.report(self.language.unwrap_or(Language::English))
    }
}

/// The folder is left out, since pages are passed on.
fn title(Source { log, game }: &Source) -> String {
    let name = Path::new(log).file_name().unwrap_or_default().to_string_lossy();
    game.map_or_else(|| name.to_string(), |game| format!("{name} #{game}"))
}

impl fmt::Display for LeaksPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = |&language: &Language| {
            let mut report = self.leaks.report(language);
            report.leaks.iter_mut().for_each(|leak| leak.examples.clear());
            (language.name(), report)
        };
        let problems =
            self.leaks.kept().filter_map(|kept| self.problems.get(&(kept.review, kept.decision.at)));
        let data = Data {
            reports: Language::ALL.iter().map(report).collect(),
            problems: problems.collect(),
            lang: self.language,
        };
        crate::page::write(f, Some(self.report().player.as_deref().unwrap_or("Leaks")), &data)
    }
}
