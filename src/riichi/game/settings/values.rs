//! The values that rules take, as JSON. Each is read from text too, as `--rule` gives it.

use super::{LastSticks, Length, Ties, TripleRon};
use crate::riichi::game::seats::{BySeat, Seats};
use crate::scoring::Preset;
use serde_json::Value;

const MOST_POINTS: i32 = 1_000_000;

pub(super) trait RuleValue: Sized {
    /// The error is what was expected.
    fn read(value: &Value) -> Result<Self, String>;
    fn write(&self) -> Value;
}

/// A score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Points(pub(crate) i32);

/// A multiple of `STEP`, up to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Count<const STEP: u16, const MOST: u16>(pub(crate) u16);

/// In points, from first place to last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Uma(pub(crate) BySeat<i32>);

impl Uma {
    pub(super) const fn of(first: i32, second: i32) -> Self {
        Self(Seats::Four.of([first, second, -second, -first]))
    }
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn multiple(number: f64, step: i32, most: i32) -> Option<i32> {
    Some(number as i32)
        .filter(|&whole| f64::from(whole) == number && whole % step == 0 && number.abs() <= most.into())
}

impl RuleValue for bool {
    fn read(value: &Value) -> Result<Self, String> {
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_ascii_lowercase());
        match text.as_str() {
            "yes" | "true" | "on" | "1" => Ok(true),
            "no" | "false" | "off" | "0" => Ok(false),
            _ => Err("yes or no".into()),
        }
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}

impl RuleValue for Points {
    fn read(value: &Value) -> Result<Self, String> {
        // A table of results writes 30 for 30,000, and nobody plays with 300 points.
        let points = number(value).and_then(|number| multiple(number, 100, MOST_POINTS));
        let points = points.filter(|&points| points == 0 || points >= 1000);
        points.map(Self).ok_or_else(|| "points in whole hundreds, such as 30000, up to a million".into())
    }

    fn write(&self) -> Value {
        self.0.into()
    }
}

impl<const STEP: u16, const MOST: u16> RuleValue for Count<STEP, MOST> {
    fn read(value: &Value) -> Result<Self, String> {
        let count =
            number(value).and_then(|number| multiple(number, STEP.into(), MOST.into())?.try_into().ok());
        count.map(Self).ok_or_else(|| match STEP {
            1 => format!("a whole number from 0 to {MOST}"),
            _ => format!("a multiple of {STEP} from 0 to {MOST}"),
        })
    }

    fn write(&self) -> Value {
        self.0.into()
    }
}

/// An amount for each place, or the two of an even uma of four in either order, as players name it. All below 1,000 are thousands.
impl RuleValue for Uma {
    fn read(value: &Value) -> Result<Self, String> {
        let read = || {
            let amounts: Vec<f64> = match value {
                Value::Array(amounts) => amounts.iter().map(number).collect::<Option<_>>()?,
                _ => {
                    let parts =
                        value.as_str()?.split([',', '/', ' ', '[', ']']).filter(|part| !part.is_empty());
                    parts.map(|part| part.parse().ok()).collect::<Option<_>>()?
                }
            };
            let unit = if amounts.iter().all(|amount| amount.abs() < 1000.0) { 1000.0 } else { 1.0 };
            let points = amounts.iter().map(|amount| multiple((amount * unit).round(), 100, MOST_POINTS));
            let uma = match points.collect::<Option<Vec<_>>>()?[..] {
                [a, b] => Self::of(a.max(b), a.min(b)),
                ref all => Self(BySeat::collect(all.iter().copied())?),
            };
            (uma.0.iter().sum::<i32>() == 0 && uma.0.seated().is_sorted_by(|a, b| a >= b)).then_some(uma)
        };
        read().ok_or_else(|| {
            "four amounts from first place to last that add up to 0, such as 15,5,-5,-15, or three for three players".into()
        })
    }

    fn write(&self) -> Value {
        self.0.seated().into()
    }
}

macro_rules! named_values {
    ($($type:ty),*) => {$(
        impl RuleValue for $type {
            fn read(value: &Value) -> Result<Self, String> {
                let names = || Self::ALL.iter().map(|value| value.name()).collect::<Vec<_>>().join(", ");
                value.as_str().and_then(Self::from_name).ok_or_else(|| format!("one of {}", names()))
            }

            fn write(&self) -> Value {
                self.name().into()
            }
        }
    )*};
}

named_values!(Preset, Length, Ties, LastSticks, TripleRon);
