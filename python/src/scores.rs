//! Analyses, scores and payments, as the JSON that the command prints.

use crate::convert::{at, invalid, json, named, names, strings, whole};
use crate::hand::Options;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::fmt::Display;
use suitwise::analysis::Analysis;
use suitwise::cli::scores::{args::indicators, report, waits};
use suitwise::scoring::{self, Circumstances, Flag, Preset, Rule, Rules, Wind};
use suitwise::{Notation, Piece, TileCounts};

fn about<E: Display>(argument: &str) -> impl Fn(E) -> PyErr {
    move |error| invalid(format!("{argument}: {error}"))
}

/// The circumstances and rules that keyword arguments name. A preset comes before the changes to it.
fn table(keywords: &Bound<'_, PyDict>, notation: Option<Notation>) -> PyResult<(Circumstances, Rules)> {
    let (mut all, mut rules) = (Circumstances::new(), Rules::DEFAULT);
    for (key, value) in keywords {
        let key: &str = key.extract()?;
        let here = |error| at(value.py(), key, error);
        let text = || value.extract::<&str>().map_err(here);
        let wind = || named("wind", text()?, Wind::ALL, Wind::from_name).map_err(here);
        let tiles = || indicators(&strings(&value).map_err(here)?, notation).map_err(about(key));
        let count = || whole(key, &value, u16::MAX.into()).map(|count| count as u16);
        match (key, Rule::ALL.iter().find(|rule| rule.name() == key)) {
            ("self_draw", _) => all = all.with_self_draw(value.extract().map_err(here)?),
            ("seat", _) => all = all.with_seat(wind()?),
            ("round", _) => all = all.with_round(wind()?),
            ("dora", _) => all = all.with_dora(&tiles()?).map_err(about(key))?,
            ("ura", _) => all = all.with_ura(&tiles()?).map_err(about(key))?,
            ("honba", _) => all = all.with_honba(count()?),
            ("sticks", _) => all = all.with_sticks(count()?),
            ("flags", _) => {
                for name in names(&value).map_err(here)? {
                    all = all.with_flag(named("flag", &name, Flag::ALL, Flag::from_name)?);
                }
            }
            ("rules", _) => rules = named("preset", text()?, Preset::ALL, Preset::from_name)?.rules(),
            (_, Some(&rule)) => rules = rules.with(rule, value.extract().map_err(here)?),
            _ if Flag::from_name(key).is_some() => {
                return Err(PyTypeError::new_err(format!("{key} is a flag: write flags=[{key:?}]")));
            }
            _ => {
                let rules = Rule::ALL.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", ");
                return Err(PyTypeError::new_err(format!(
                    "unexpected keyword {key:?}; the rules are {rules}"
                )));
            }
        }
    }
    Ok((all, rules))
}

#[derive(serde::Serialize)]
struct Analyzed<'a> {
    #[serde(flatten)]
    analysis: &'a Analysis,
    wait_values: &'a [waits::Wait],
}

#[pyfunction]
pub fn analyze(
    hand: &Bound<'_, PyAny>,
    options: Options,
    seen: &Bound<'_, PyAny>,
    offer: Option<&str>,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<String> {
    let (hand, (circumstances, rules)) = (options.read(hand)?, table(keywords, options.notation)?);
    let seen = strings(seen).map_err(|error| at(seen.py(), "seen", error))?;
    let mut seen = TileCounts::parse(&seen.join(" "), options.notation).map_err(about("seen"))?;
    hand.unseen(&seen).map_err(about("seen and the hand together"))?;
    circumstances
        .dora()
        .iter()
        .try_for_each(|&tile| seen.add(tile))
        .map_err(about("dora and seen together"))?;
    let analysis = match offer {
        None => Analysis::new(&hand, &seen).map_err(about("dora"))?,
        Some(text) => {
            let piece = Piece::parse(text, options.notation).map_err(about("offer"))?;
            Analysis::on_offer(&hand, &seen, piece).map_err(about("offer"))?
        }
    };
    let wait_values = &waits::of(&analysis, &circumstances, rules).map_err(invalid)?;
    json(&Analyzed { analysis: &analysis, wait_values })
}

/// The score or the error as JSON, and the same in words.
#[pyfunction]
pub fn score(
    hand: &Bound<'_, PyAny>,
    options: Options,
    win: &str,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<(String, String)> {
    let (hand, (circumstances, rules)) = (options.read(hand)?, table(keywords, options.notation)?);
    let win = Piece::parse(win, options.notation).map_err(about("win"))?;
    match scoring::score(&hand, win, &circumstances, rules) {
        Ok(score) => {
            let styled = report::describe(&hand, win, &circumstances, &score).to_string();
            Ok((json(&score)?, anstream::adapter::strip_str(styled.trim_end()).to_string()))
        }
        Err(error) => Ok((json(&error)?, error.to_string())),
    }
}

#[pyfunction]
pub fn pay(
    han: &Bound<'_, PyAny>,
    fu: &Bound<'_, PyAny>,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<[i32; 4]> {
    let (han, fu) = (whole("han", han, u32::MAX.into())?, whole("fu", fu, u32::MAX.into())?);
    let (circumstances, rules) = table(keywords, None)?;
    Ok(scoring::pay(han as u32, fu as u32, &circumstances, rules).map_err(invalid)?.to_array())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(analyze, module)?)?;
    module.add_function(wrap_pyfunction!(pay, module)?)?;
    module.add_function(wrap_pyfunction!(score, module)?)?;
    Ok(())
}
