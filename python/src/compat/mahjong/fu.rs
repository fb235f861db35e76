//! The engine's fu under the package's reasons, and in its order.

use super::blocks::{Block, Shape};
use super::config::Config;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use suitwise::scoring::ways::Way;
use suitwise::scoring::{FuItem, WaitShape};
use suitwise::{Form, TileSet};

/// By whether the set is a kong, whether it is of terminals or honours, and whether it is concealed.
const SET_REASONS: [[[&str; 2]; 2]; 2] = [
    [["open_pon", "closed_pon"], ["open_terminal_pon", "closed_terminal_pon"]],
    [["open_kan", "closed_kan"], ["open_terminal_kan", "closed_terminal_kan"]],
];

#[derive(Default)]
pub struct Fu(Vec<(u8, &'static str)>);

impl Fu {
    /// `valued` are the kinds whose pair counts. One that is there twice counts twice.
    pub fn new(way: &Way, completed: Block, open: bool, valued: &[Option<i32>], config: &Config) -> Self {
        if way.reading.form() == Form::SevenPairs {
            return Self(vec![(25, "base")]);
        }
        let (mut items, drawn) = (Vec::with_capacity(8), config.win.is_tsumo);
        match way.wait() {
            WaitShape::Edge => items.push((2, "penchan")),
            WaitShape::Middle => items.push((2, "kanchan")),
            _ => {}
        }
        let pair = way.reading.pairs().iter().next().map(|tile| tile.index() as i32);
        match valued.iter().filter(|&&kind| kind == pair).count() {
            0 => {}
            1 => items.push((2, "valued_pair")),
            _ => items.push((4, "double_valued_pair")),
        }
        items.extend((way.wait() == WaitShape::Pair).then_some((2, "pair_wait")));
        way.visit_fu(|item, fu| {
            if let FuItem::Triplet { tile, concealed } | FuItem::Kong { tile, concealed } = item {
                let claimed = !drawn && completed == Block { first: tile.index(), shape: Shape::Kong };
                let of_size = SET_REASONS[usize::from(matches!(item, FuItem::Kong { .. }))];
                let reasons = of_size[usize::from(TileSet::ORPHANS.contains(tile))];
                items.push((fu >> u8::from(claimed), reasons[usize::from(concealed && !claimed)]));
            }
        });
        if drawn && (!items.is_empty() || config.options.fu_for_pinfu_tsumo) {
            items.push((2, "tsumo"));
        }
        if open && items.is_empty() && config.options.fu_for_open_pinfu {
            items.push((2, "hand_without_fu"));
        }
        items.push((if open || drawn { 20 } else { 30 }, "base"));
        Self(items)
    }

    /// Whether there is nothing but the base of a standard hand.
    pub fn is_plain(&self) -> bool {
        matches!(*self.0, [(20 | 30, _)])
    }

    pub fn sum(&self) -> i64 {
        self.0.iter().map(|&(fu, _)| i64::from(fu)).sum()
    }

    pub fn rounded(&self) -> i64 {
        if self.sum() == 25 { 25 } else { (self.sum() + 9) / 10 * 10 }
    }

    pub fn largest_first(mut self) -> Self {
        self.0.sort_by_key(|&(fu, _)| std::cmp::Reverse(fu));
        self
    }

    pub fn to_list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let list = PyList::empty(py);
        for &(fu, reason) in &self.0 {
            let detail = PyDict::new(py);
            detail.set_item(intern!(py, "fu"), fu)?;
            detail.set_item(intern!(py, "reason"), reason)?;
            list.append(detail)?;
        }
        Ok(list)
    }
}
