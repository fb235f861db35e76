//! The arguments that choose a game's rules.

use crate::cli::options::spelled;
use crate::riichi::{Length, Rules};
use crate::scoring::Preset;

#[derive(clap::Args)]
pub struct RulesArgs {
    /// Whose rules to play by
    #[arg(long, value_name = "NAME", default_value = "tenhou")]
    #[arg(value_parser = spelled(Preset::ALL, Preset::name, Preset::from_name))]
    rules: Preset,
    /// How long a game is
    #[arg(long, default_value = "hanchan", value_parser = spelled(Length::ALL, Length::name, Length::from_name))]
    length: Length,
}

impl RulesArgs {
    pub const fn rules(&self) -> Rules {
        Rules::new(self.rules).with_length(self.length)
    }
}
