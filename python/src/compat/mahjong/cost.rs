//! Payments under the package's keys. Unlike `scoring::pay`, it takes any han and fu, possible or not.

use super::Any;
use super::config::Config;
use super::shanten::truth;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

const MANGAN: i64 = 2000;
const YAKUMAN_LEVELS: [&str; 6] =
    ["yakuman", "2x yakuman", "3x yakuman", "4x yakuman", "5x yakuman", "6x yakuman"];

// The values of `kazoe_limit` that cap a hand of 13 han or more.
const AS_ONE_YAKUMAN: i32 = 0;
const AS_SANBAIMAN: i32 = 1;

#[derive(Clone, Copy)]
pub struct Cost {
    main: i64,
    additional: i64,
    main_bonus: i64,
    additional_bonus: i64,
    deposits: i64,
    pub total: i64,
    level: &'static str,
}

/// The basic points and the name of their limit.
fn base(han: i64, fu: i64, config: &Config, is_yakuman: bool) -> (i64, &'static str) {
    let options = &config.options;
    let han = match options.kazoe_limit {
        AS_ONE_YAKUMAN if !is_yakuman => han.min(13),
        AS_SANBAIMAN if !is_yakuman => han.min(12),
        _ => han,
    };
    match han {
        13.. => {
            let named = (han / 13).min(6);
            let times = if options.limit_to_sextuple_yakuman { named } else { han / 13 };
            (4 * MANGAN * times, YAKUMAN_LEVELS[named as usize - 1])
        }
        11.. => (3 * MANGAN, "sanbaiman"),
        8.. => (2 * MANGAN, "baiman"),
        6.. => (3 * MANGAN / 2, "haneman"),
        5 => (MANGAN, "mangan"),
        _ if options.kiriage && matches!((han, fu), (4, 30) | (3, 60)) => (MANGAN, "kiriage mangan"),
        _ => match fu << (han + 2).max(0) {
            // With kiriage, the package names no other mangan below 5 han.
            base if base > MANGAN => (MANGAN, if options.kiriage { "" } else { "mangan" }),
            base => (base, ""),
        },
    }
}

impl Cost {
    pub fn new(han: i64, fu: i64, config: &Config, is_yakuman: bool) -> Self {
        let ((base, level), win) = (base(han, fu, config, is_yakuman), &config.win);
        let share = |times: i64| (times * base + 99).div_euclid(100) * 100;
        let (honba, others) =
            (100 * i64::from(win.tsumi_number), 2 - i64::from(config.options.is_three_player));
        let (main, additional, main_bonus, additional_bonus) = match (win.is_tsumo, win.is_dealer) {
            (true, true) => (share(2), share(2), honba, honba),
            (true, false) => (share(2), share(1), honba, honba),
            (false, true) => (share(6), 0, honba * (others + 1), 0),
            (false, false) => (share(4), 0, honba * (others + 1), 0),
        };
        let deposits = 1000 * i64::from(win.kyoutaku_number);
        let total = main + main_bonus + others * (additional + additional_bonus) + deposits;
        let level = if win.is_nagashi_mangan { "nagashi mangan" } else { level };
        Self { main, additional, main_bonus, additional_bonus, deposits, total, level }
    }

    pub fn to_dict(self, py: Python<'_>) -> PyResult<Any<'_>> {
        let cost = PyDict::new(py);
        cost.set_item(intern!(py, "main"), self.main)?;
        cost.set_item(intern!(py, "additional"), self.additional)?;
        cost.set_item(intern!(py, "main_bonus"), self.main_bonus)?;
        cost.set_item(intern!(py, "additional_bonus"), self.additional_bonus)?;
        cost.set_item(intern!(py, "kyoutaku_bonus"), self.deposits)?;
        cost.set_item(intern!(py, "total"), self.total)?;
        cost.set_item(intern!(py, "yaku_level"), self.level)?;
        Ok(cost.into_any())
    }
}

/// The payments for so many han and fu, with the honba and the deposits of a `HandConfig`.
#[pyfunction]
#[pyo3(signature = (han, fu, config, is_yakuman = false))]
pub fn calculate_scores<'py>(
    han: i32,
    fu: i32,
    config: &Any<'py>,
    #[pyo3(from_py_with = truth)] is_yakuman: bool,
) -> PyResult<Any<'py>> {
    Cost::new(han.into(), fu.into(), &Config::read(config)?, is_yakuman).to_dict(config.py())
}
