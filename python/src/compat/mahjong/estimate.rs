//! `HandCalculator.estimate_hand_value`

use super::Any;
use super::blocks::{Block, Declared, Whole, for_each, piece};
use super::config::Config;
use super::cost::Cost;
use super::fu::Fu;
use super::yaku::{Name, Names, wheel_suit};
use crate::convert::Counts;
use pyo3::prelude::*;
use pyo3::types::PyList;
use pyo3::{IntoPyObjectExt, intern};
use suitwise::scoring::ways::{self, Way};
use suitwise::{Form, Tile, TileSet};

/// Six yakuman.
const MOST_HAN: i64 = 78;

/// One of the objects in `config.yaku`. Its han are read from it, since programs change them.
struct Counted<'py> {
    yaku: Any<'py>,
    han: i64,
    is_yakuman: bool,
}

enum Paid<'py> {
    Here(Cost),
    /// What the caller's own calculator returned, and its total.
    Elsewhere(Any<'py>, f64),
}

struct Candidate<'py> {
    paid: Paid<'py>,
    han: i64,
    fu: i64,
    details: Fu,
    yaku: Vec<Counted<'py>>,
}

impl Candidate<'_> {
    /// The best candidate pays most, then has a true yakuman, then most han, then most fu.
    fn rank(&self) -> (f64, bool, i64, i64, i64) {
        let total = match self.paid {
            Paid::Here(cost) => cost.total as f64,
            Paid::Elsewhere(_, total) => total,
        };
        (total, self.yaku.iter().any(|yaku| yaku.is_yakuman), self.han, self.fu, self.details.sum())
    }
}

/// What every way of one win shares.
struct Judge<'a, 'py> {
    config_object: &'a Any<'py>,
    config: Config,
    /// `config.yaku`
    catalogue: Any<'py>,
    /// A subclass of `ScoresCalculator`, as an instance.
    calculator: Option<Any<'py>>,
    /// Whether that is `Aotenjou`, under which a yakuman is 13 han among the others.
    limitless: bool,
    counts: Counts,
    open: bool,
    dora: [(Name, i64); 3],
}

impl<'py> Judge<'_, 'py> {
    fn read(&self, yaku: Any<'py>) -> PyResult<Counted<'py>> {
        let py = yaku.py();
        let han = match if self.open { yaku.getattr(intern!(py, "han_open"))?.extract::<i32>()? } else { 0 } {
            0 => yaku.getattr(intern!(py, "han_closed"))?.extract()?,
            open => open,
        };
        Ok(Counted {
            han: han.into(),
            is_yakuman: yaku.getattr(intern!(py, "is_yakuman"))?.is_truthy()?,
            yaku,
        })
    }

    fn set_han(&self, name: Name, yaku: &Any<'py>, han: i64) -> PyResult<()> {
        if matches!(name, Name::Dora | Name::AkaDora | Name::Daisuushi) {
            yaku.setattr(intern!(yaku.py(), "han_open"), han)?;
        }
        yaku.setattr(intern!(yaku.py(), "han_closed"), han)
    }

    /// The object of a yaku, made to show what it is worth in this hand.
    fn count(&self, name: Name) -> PyResult<Counted<'py>> {
        let yaku = self.catalogue.getattr(name.attribute(self.catalogue.py()))?;
        if name.is_double() && !self.config.options.has_double_yakuman {
            self.set_han(name, &yaku, 13)?;
        } else if name == Name::Paarenchan {
            yaku.call_method1("set_paarenchan_count", (self.config.win.paarenchan,))?;
        } else if let Some(suit) = wheel_suit(&self.counts).filter(|_| name == Name::Daisharin) {
            yaku.call_method0(["set_man", "set_pin", "set_sou"][suit])?;
        }
        self.read(yaku)
    }

    fn pay(&self, han: i64, fu: i64, is_yakuman: bool) -> PyResult<Paid<'py>> {
        let Some(calculator) = &self.calculator else {
            return Ok(Paid::Here(Cost::new(han, fu, &self.config, is_yakuman)));
        };
        let cost = calculator.call_method1("calculate_scores", (han, fu, self.config_object, is_yakuman))?;
        let total = if cost.is_truthy()? { cost.get_item("total")?.extract()? } else { -1.0 };
        Ok(Paid::Elsewhere(cost, total))
    }

    /// `None` for a way without a yaku.
    fn candidate(&self, way: &Way, completed: Option<Block>) -> PyResult<Option<Candidate<'py>>> {
        let win = &self.config.win;
        let [white, green, red] =
            [Tile::WHITE, Tile::GREEN, Tile::RED].map(|dragon| Some(dragon.index() as i32));
        let valued = [white, green, red, win.player_wind, win.round_wind];
        let details =
            completed.map(|block| Fu::new(way, block, self.open, &valued, &self.config)).unwrap_or_default();
        let names = Names::of_tiles(way, completed, win.is_tsumo).in_win(
            way,
            &self.counts,
            self.open,
            details.is_plain(),
            &self.config,
        );
        let mut yaku = names.iter().map(|name| self.count(name)).collect::<PyResult<Vec<_>>>()?;
        let (orphans, mut is_yakuman) =
            (way.reading.form() == Form::ThirteenOrphans, yaku.iter().any(|it| it.is_yakuman));
        match &self.calculator {
            Some(calculator) if is_yakuman && self.limitless => {
                let list = PyList::new(calculator.py(), yaku.iter().map(|counted| &counted.yaku))?;
                calculator.call_method1("aotenjou_filter_yaku", (&list, self.config_object))?;
                (yaku, is_yakuman) =
                    (list.iter().map(|yaku| self.read(yaku)).collect::<PyResult<_>>()?, false);
            }
            _ => yaku.retain(|yaku| yaku.is_yakuman || !is_yakuman),
        }
        if yaku.iter().all(|yaku| yaku.han == 0) {
            return Ok(None);
        }
        for &(name, han) in self.dora.iter().filter(|&&(_, han)| han != 0 && !is_yakuman) {
            let dora = self.catalogue.getattr(name.attribute(self.catalogue.py()))?;
            self.set_han(name, &dora, han)?;
            yaku.push(Counted { yaku: dora, han, is_yakuman: false });
        }
        let capped = self.config.options.limit_to_sextuple_yakuman && !self.limitless && !orphans;
        let han = yaku.iter().map(|yaku| yaku.han).sum::<i64>().min(if capped { MOST_HAN } else { i64::MAX });
        let fu = match (orphans && self.limitless, self.config.win.is_tsumo) {
            (true, true) => 30,
            (true, false) => 40,
            (false, _) => details.rounded(),
        };
        Ok(Some(Candidate { paid: self.pay(han, fu, is_yakuman || orphans)?, han, fu, details, yaku }))
    }

    /// Counts the dora, the red fives and the ura dora. Extracted norths count as the hand's own.
    fn count_dora(&mut self, indicators: &Any<'_>, reds: i64, ura: &Any<'_>) -> PyResult<()> {
        let Config { win, options } = &self.config;
        // The package leaves them out of thirteen orphans, which shows only where there are no limits.
        let orphans = || TileSet::ORPHANS.iter().all(|tile| self.counts[tile.index()] > 0);
        let norths = if win.num_nuki_dora > 0 && !orphans() { i64::from(win.num_nuki_dora) } else { 0 };
        let indicated = |indicators| {
            let mut han = 0;
            for_each(indicators, |number| {
                let dora = ways::dora_of(piece(&number)?.1.tile(), options.is_three_player);
                han += i64::from(self.counts[dora.index()]) + if dora == Tile::NORTH { norths } else { 0 };
                Ok(())
            })?;
            PyResult::Ok(han)
        };
        self.dora = [
            (Name::Dora, indicated(indicators)? + norths),
            (Name::AkaDora, if options.has_aka_dora { reds } else { 0 }),
            (Name::UraDora, if self.config.in_riichi() { indicated(ura)? } else { 0 }),
        ];
        Ok(())
    }
}

/// The attributes of a `HandResponse`: cost, han, fu, error, whether the hand is open, fu details and yaku.
fn response<'py>(py: Python<'py>, best: Result<Candidate<'py>, &str>, open: bool) -> PyResult<Any<'py>> {
    let none = || py.None().into_bound(py);
    let Candidate { paid, han, fu, details, yaku } = match best {
        Ok(best) => best,
        Err(error) => return (none(), none(), none(), error, false, none(), none()).into_bound_py_any(py),
    };
    let cost = match paid {
        Paid::Here(cost) => cost.to_dict(py)?,
        Paid::Elsewhere(cost, _) => cost,
    };
    let details = (details.sum() > 0).then(|| details.largest_first().to_list(py)).transpose()?;
    let yaku = PyList::new(py, yaku.into_iter().map(|counted| counted.yaku))?;
    (cost, han, fu, none(), open, details, yaku).into_bound_py_any(py)
}

/// `calculator` is `None` for the package's own, and otherwise an instance and whether it is `Aotenjou`.
#[pyfunction]
pub fn estimate_hand_value<'py>(
    tiles: &Any<'py>,
    win_tile: &Any<'py>,
    melds: &Any<'py>,
    indicators: &Any<'py>,
    ura_indicators: &Any<'py>,
    config: &Any<'py>,
    calculator: Option<(Any<'py>, bool)>,
) -> PyResult<Any<'py>> {
    let (py, (calculator, limitless)) = (tiles.py(), calculator.unzip());
    let (mut counts, mut reds, mut win) = ([0_u8; Tile::ORDINARY], 0, None);
    let win_number = if win_tile.is_none() { None } else { Some(win_tile.extract::<i64>()?) };
    for number in tiles.try_iter()? {
        let (number, piece) = piece(&number?)?;
        counts[piece.tile().index()] = counts[piece.tile().index()].saturating_add(1);
        reds += i64::from(piece.is_red());
        win = if win_number == Some(number.into()) { Some(piece.tile()) } else { win };
    }
    let mut judge = Judge {
        config_object: config,
        config: Config::read(config)?,
        catalogue: config.getattr(intern!(py, "yaku"))?,
        calculator,
        limitless: limitless == Some(true),
        counts,
        open: false,
        dora: [(Name::Dora, 0); 3],
    };
    if judge.config.win.is_nagashi_mangan {
        let yaku = judge.count(Name::NagashiMangan)?;
        let (han, paid) = (yaku.han, judge.pay(yaku.han, 30, false)?);
        return response(
            py,
            Ok(Candidate { paid, han, fu: 30, details: Fu::default(), yaku: vec![yaku] }),
            false,
        );
    }
    let Some(win) = win else { return response(py, Err("winning_tile_not_in_hand"), false) };
    let declared = Declared::all(melds)?;
    judge.open = declared.iter().any(|meld| meld.open);
    if let Some(error) = judge.config.contradiction(judge.open, !declared.is_empty()) {
        return response(py, Err(error), false);
    }
    judge.count_dora(indicators, reds, ura_indicators)?;

    let ways = Whole::new(&counts, &declared)
        .map(|whole| whole.ways(win, judge.config.win.is_tsumo))
        .unwrap_or_default();
    let mut best: Result<Candidate<'py>, _> =
        Err(if ways.is_empty() { "hand_not_winning" } else { "no_yaku" });
    for (way, completed) in &ways {
        if let Some(candidate) = judge.candidate(way, *completed)?
            && best.as_ref().map_or(true, |best| candidate.rank() > best.rank())
        {
            best = Ok(candidate);
        }
    }
    response(py, best, judge.open)
}
