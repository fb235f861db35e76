//! MJAI both ways: another program in one of our seats, and one of our policies at another program's table.

mod answer;
mod failure;
mod guest;
mod process;
mod program;
mod responder;

pub use answer::action_of;
pub(crate) use process::MOST_LINE_BYTES;
pub use program::{Dialect, Program};
pub(crate) use responder::Responder;
