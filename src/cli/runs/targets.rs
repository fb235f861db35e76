//! Keeps a command's outputs off its inputs, and off each other.

use crate::cli::output::Usage;
use crate::run::file::Identity;
use anyhow::Result;
use std::path::Path;

/// Refuses an `option` whose file is one of `others`, each with what it holds. Among those, `-` is
/// standard input, which may come from a file too.
pub fn check_target(option: &str, target: Option<&Path>, others: &[(&str, Option<&Path>)]) -> Result<()> {
    let Some(target) = target else { return Ok(()) };
    if target == Path::new("-") {
        return Err(Usage(format!("{option} needs a file: standard output is taken")).into());
    }
    let Some(replaced) = Identity::of(target) else { return Ok(()) };
    for &(content, other) in others {
        let other = other.map(|path| if path == Path::new("-") { Path::new("/dev/stdin") } else { path });
        if other.and_then(Identity::of).is_some_and(|other| other == replaced) {
            return Err(Usage(format!("{option} would replace {content} in {}", target.display())).into());
        }
    }
    Ok(())
}
