//! The option that chooses the language of a review or of advice.

use crate::cli::options::spelled;
use crate::scoring::Language;

#[derive(clap::Args)]
pub struct LanguageArgs {
    /// The language of the words, the reasons included [default: en; a page follows its browser]
    #[arg(long, value_name = "LANGUAGE", value_parser = spelled(Language::ALL, Language::name, Language::from_name))]
    pub lang: Option<Language>,
}

impl LanguageArgs {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or(Language::English)
    }
}
