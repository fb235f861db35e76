//! Saved games, and the web [`Page`] that shows one.
//!
//! A record holds each game's wall and decisions, so reading it needs neither the policies nor the seed.
//! `docs/records.md` gives the layout byte by byte.
//!
//! ```
//! use suitwise::game::Wall;
//! use suitwise::record::{Header, Reader, Writer};
//! use suitwise::simulation::Simulation;
//!
//! let log = Simulation::new().play(Wall::seeded(1, 7))?;
//! let mut writer = Writer::new(Vec::new(), &Header::new(["contest"; 4]).with_seed(Some(1)))?;
//! writer.write(7, &log)?;
//! let bytes = writer.finish()?;
//!
//! let games = Reader::new(&bytes[..])?.collect::<Result<Vec<_>, _>>()?;
//! assert_eq!((games[0].number(), games[0].log()), (7, &log));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod body;
mod error;
#[cfg(feature = "files")]
mod file;
mod frames;
mod header;
mod moves;
mod page;
mod reader;
mod writer;

pub use error::{ReadError, ReadErrorKind};
#[cfg(feature = "files")]
pub use file::RecordFile;
pub use header::Header;
pub use page::Page;
pub use reader::{Reader, SavedGame};
pub use writer::Writer;
