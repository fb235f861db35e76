//! Payments from han and fu.

use super::error::Error;
use super::explain::{Names, names};
use super::request::Request;
use crate::scoring::{self, Limit, Payments};

const KEYS: &[&str] =
    &["han", "fu", "dealer", "self_draw", "honba", "sticks", "three_player", "rules", "lang"];

/// From this many han, every count of fu pays the same.
const LIMIT_HAN: u32 = 5;

/// The answer to [`pay`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PayAnswer {
    limit: Option<&'static str>,
    payments: Payments,
    #[serde(skip)]
    is_possible: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Names>,
}

impl PayAnswer {
    /// Who pays what.
    pub const fn payments(&self) -> Payments {
        self.payments
    }

    /// Whether any hand has these han and fu. The payments follow the formula even where none does.
    pub const fn is_possible(&self) -> bool {
        self.is_possible
    }
}

/// Answers `suitwise pay`. The request needs `han`, and below 5 han `fu`.
pub fn pay(request: &Request) -> Result<PayAnswer, Error> {
    request.allow(&[KEYS])?;
    let han = request.whole_as("han", 0..=u32::MAX, "1 to 13, or more, which pays as 13")?;
    let han = han.ok_or_else(|| request.missing("han", ""))?;
    let fu = request.whole_as(
        "fu",
        0..=130,
        "25, or an even number from 20 to 130 (at most 110 at 1 or 2 han)",
    )?;
    let fu = fu.or((!(1..LIMIT_HAN).contains(&han)).then_some(30));
    let fu = fu.ok_or_else(|| request.missing("fu", "; fu matter up to 4 han"))?;
    let circumstances = request.circumstances()?;
    let is_possible = scoring::is_possible(han, fu, circumstances.self_draw());
    let payments = scoring::pay(han, fu, &circumstances, request.rules()?).map_err(Error::new)?;
    let names = request.language()?.map(|language| names([], payments.limit(), language));
    Ok(PayAnswer { limit: payments.limit().map(Limit::name), payments, is_possible, names })
}
