//! Rules as users name them: a preset, or a file.

use super::RuleChanges;
use crate::scoring::Preset;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// A file with every rule takes 1 KB.
const MOST_BYTES: usize = 1 << 20;

impl RuleChanges {
    /// The preset of this name, or else the rules in that file. The error names the file.
    pub fn open(name: &Path) -> io::Result<Self> {
        if let Some(preset) = name.to_str().and_then(Preset::from_name) {
            return Ok(Self::default().with("rules", preset.name()));
        }
        let read = || {
            let (file, mut text) = (File::open(name)?.take(2 * MOST_BYTES as u64 + 4), Vec::new());
            DecodeReaderBytesBuilder::new().strip_bom(true).build(file).read_to_end(&mut text)?;
            if text.len() > MOST_BYTES {
                return Err(io::Error::new(ErrorKind::InvalidData, "a file of rules has at most 1 MiB"));
            }
            Self::from_file(&String::from_utf8_lossy(&text))
                .map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
        };
        read().map_err(|error| {
            let (name, presets) =
                (name.display(), Preset::ALL.iter().map(|preset| preset.name()).collect::<Vec<_>>());
            let message = match error.kind() {
                ErrorKind::NotFound => format!(
                    "no preset or file of rules is called {name}; expected one of {}",
                    presets.join(", ")
                ),
                _ => format!("{name}: {error}"),
            };
            io::Error::new(error.kind(), message)
        })
    }
}
