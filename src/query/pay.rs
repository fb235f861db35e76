//! Payments from han and fu.

use super::error::Error;
use super::keys::{Keys, Question};
use super::request::Request;
use crate::scoring::serialize::Names;
use crate::scoring::{self, Limit, Payments};

/// From this many han, every count of fu pays the same.
const LIMIT_HAN: u32 = 5;

/// Who pays what for some han and fu.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Payment"))]
pub struct PayAnswer {
    limit: Option<Limit>,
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
    let keys = Keys::read(request, Question::Pay)?;
    let han = keys.han.as_ref().ok_or_else(|| keys.dialect.missing("han", ""))?.0;
    let fu = keys.fu.as_ref().map(|fu| fu.0).or((!(1..LIMIT_HAN).contains(&han)).then_some(30));
    let fu = fu.ok_or_else(|| keys.dialect.missing("fu", "; fu matter up to 4 han"))?;
    let circumstances = keys.circumstances()?;
    let is_possible = scoring::is_possible(han, fu, circumstances.self_draw());
    let payments = scoring::pay(han, fu, &circumstances, keys.scoring()).map_err(Error::new)?;
    let limit = payments.limit();
    let names =
        keys.lang.map(|language| limit.iter().map(|limit| (limit.name(), limit.name_in(language))).collect());
    Ok(PayAnswer { limit, payments, is_possible, names })
}
