//! What the commands that write files share.

use super::super::output::Usage;
use crate::game::Player;
use crate::record::Header;
use crate::simulation::Simulation;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Refuses an `option` whose file is one of `others`, each with what it holds. Among those, `-` is
/// standard input, which may come from a file too.
pub fn check_target(option: &str, target: Option<&Path>, others: &[(&str, Option<&Path>)]) -> Result<()> {
    let Some(target) = target else { return Ok(()) };
    if target == Path::new("-") {
        return Err(Usage(format!("{option} needs a file: standard output is taken")).into());
    }
    let Some(replaced) = real_file(target) else { return Ok(()) };
    for &(content, other) in others {
        let other = other.map(|path| if path == Path::new("-") { Path::new("/dev/stdin") } else { path });
        if other.and_then(real_file).is_some_and(|other| other == replaced) {
            return Err(Usage(format!("{option} would replace {content} in {}", target.display())).into());
        }
    }
    Ok(())
}

/// The one name of a file that exists or is to be made; `None` for a pipe or a device.
fn real_file(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|real| real.is_file());
    }
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// A record's header with the players of a simulation.
pub fn header_of(simulation: &Simulation) -> Header {
    Header::new(simulation.players().each_ref().map(Player::name))
}
