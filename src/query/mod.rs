//! A request in, an answer out: what every front end calls.
//!
//! A [`Request`] holds the keys of a batch line, and each answer serializes to the command's JSON. Nothing
//! here prints, or needs threads or a clock.
//!
//! ```
//! use suitwise::query::{self, Request};
//!
//! let request = Request::from_json(r#"{"id": 7, "hand": "123m456p99s77z [789s] + 7z"}"#)?;
//! let json = serde_json::to_value(request.reply(query::score(&request)?))?;
//! assert_eq!((json["id"].as_u64(), json["payments"][0].as_u64()), (Some(7), Some(1000)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyze;
pub(crate) mod chances;
mod error;
pub(crate) mod explain;
pub(crate) mod keys;
mod pay;
mod request;
mod score;
mod situation;
mod values;

pub use analyze::{AnalyzeAnswer, HandRating, analyze, analyze_with};
pub use chances::{ChancesAnswer, chances, chances_with};
pub use error::{Dialect, Error, ErrorKind};
pub use pay::{PayAnswer, pay};
pub use request::Request;
pub use score::{ScoreAnswer, score};
