//! Other programs' bots at our table, which speak MJAI. `docs/bots.md` has the protocol.
//!
//! ```no_run
//! use suitwise::riichi::Rules;
//! use suitwise::riichi::bot::{Dialect, Program};
//! use suitwise::riichi::simulation::Arena;
//!
//! let mine = Program::new("python3", ["bot.py"], Dialect::Arrays, Rules::DEFAULT).player("mine");
//! let summary = Arena::new(Rules::DEFAULT, mine, "efficiency".parse()?).run(1, 0..400)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod failure;
mod group;
mod process;
mod program;
mod responder;
mod seated;

pub use crate::riichi::simulation::illegal::IllegalAnswer;
pub use answer::action_of;
pub use process::MOST_LINE_BYTES;
pub use program::{Dialect, Program};
pub use responder::{Responder, Response};
