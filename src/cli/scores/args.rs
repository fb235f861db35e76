//! The options that say how a hand won and under which rules. Their fields are the keys of a request.

use super::super::options::one_of;
use super::super::output::Usage;
use crate::query::{self, Dialect, ErrorKind, Request};
use crate::scoring::{Flag, Language, Preset, Rule, Wind};
use clap::builder::{BoolishValueParser, PossibleValue, TypedValueParser};
use serde::Serialize;
use serde_json::Value;
use std::ffi::OsStr;
use std::ops::Not;

/// Reads any spelling that the library knows as its main one, and lists those in help and completions.
#[derive(Clone)]
pub struct Named<T: 'static> {
    all: &'static [T],
    name: fn(T) -> &'static str,
    from_name: fn(&str) -> Option<T>,
    help: Option<fn(T) -> &'static str>,
}

impl<T: Copy + Send + Sync> TypedValueParser for Named<T> {
    type Value = &'static str;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        given: &OsStr,
    ) -> Result<&'static str, clap::Error> {
        let listed = || one_of(self.all, self.name).parse_ref(command, arg, given);
        given.to_str().and_then(self.from_name).map_or_else(listed, Ok).map(self.name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let listed = |&value| match (PossibleValue::new((self.name)(value)), self.help) {
            (name, Some(help)) => name.help(help(value)),
            (name, None) => name,
        };
        Some(Box::new(self.all.iter().map(listed)))
    }
}

pub const WINDS: Named<Wind> =
    Named { all: Wind::ALL, name: Wind::name, from_name: Wind::from_name, help: None };
const LANGUAGES: Named<Language> =
    Named { all: Language::ALL, name: Language::name, from_name: Language::from_name, help: None };
const PRESETS: Named<Preset> =
    Named { all: Preset::ALL, name: Preset::name, from_name: Preset::from_name, help: Some(Preset::edition) };

macro_rules! rule_args {
    ($($rule:ident)*) => {
        /// A preset, and changes to it.
        #[derive(clap::Args, Serialize)]
        #[command(next_help_heading = "Rules", about = None, long_about = None)]
        pub struct RuleArgs {
            /// The rules that the options below change [default: tenhou]
            #[arg(long, value_name = "PRESET", value_parser = PRESETS)]
            rules: Option<&'static str>,
            $(
                #[arg(help = Rule::from_name(stringify!($rule)).map(Rule::meaning))]
                #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new())]
                #[arg(hide_possible_values = true)]
                $rule: Option<bool>,
            )*
        }
    };
}

rule_args! {
    open_tanyao red_fives ura_dora round_up_mangan counted_yakuman double_yakuman dealt_any_wait multiple_yakuman
    double_wind_4_fu renhou stacked_liability liable_pays_honba four_kongs_liability
}

/// What lies on the table beside the hand's own value.
#[derive(clap::Args, Serialize)]
#[command(about = None, long_about = None)]
pub struct StakeArgs {
    /// Repeat counters, 300 points each, or 200 among three players [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    honba: Option<u16>,
    /// Riichi sticks that the winner collects, 1000 points each [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    sticks: Option<u16>,
}

/// The winds and the dora. It sets a help heading, so flatten it late.
#[derive(clap::Args, Serialize)]
#[command(next_help_heading = "Circumstances", about = None, long_about = None)]
pub struct SeatArgs {
    /// The player's wind, as a word or E, S, W, N; east is the dealer [default: south]
    #[arg(long, value_name = "WIND", value_parser = WINDS, hide_possible_values = true)]
    seat: Option<&'static str>,
    /// The same as --seat east
    #[arg(long, conflicts_with = "seat")]
    #[serde(skip_serializing_if = "Not::not")]
    dealer: bool,
    /// The round's wind [default: east]
    #[arg(long, value_name = "WIND", value_parser = WINDS, hide_possible_values = true)]
    round: Option<&'static str>,
    /// The dora indicators: 4m makes 5m a dora
    #[arg(long, value_name = "TILES")]
    dora: Vec<String>,
}

/// The circumstances and rules that are known before the winning tile comes.
///
/// It sets help headings, so flatten it last.
#[derive(clap::Args, Serialize)]
#[command(about = None, long_about = None)]
pub struct TableArgs {
    #[command(flatten)]
    #[serde(flatten)]
    seat: SeatArgs,
    /// The player declared riichi
    #[arg(long)]
    #[serde(skip)]
    riichi: bool,
    /// The player declared riichi on their first discard
    #[arg(long)]
    #[serde(skip)]
    double_riichi: bool,
    /// With --three-player, the norths that the player extracted; each is a dora
    #[arg(long, value_name = "N", allow_negative_numbers = true, visible_alias = "kita")]
    norths: Option<u8>,
    #[command(flatten)]
    #[serde(flatten)]
    stakes: StakeArgs,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RuleArgs,
}

impl TableArgs {
    /// The value of a request's `flags`: these options' and those of `more` that are set.
    pub fn flags(&self, more: &[(Flag, bool)]) -> Vec<&'static str> {
        let own = [(Flag::Riichi, self.riichi), (Flag::DoubleRiichi, self.double_riichi)];
        own.iter().chain(more).filter(|&&(_, set)| set).map(|(flag, _)| flag.name()).collect()
    }
}

#[derive(clap::Args, Serialize)]
#[command(about = None, long_about = None)]
pub struct LanguageArgs {
    /// Name yaku and limits in this language
    #[arg(long, value_name = "LANGUAGE", value_parser = LANGUAGES)]
    lang: Option<&'static str>,
}

impl Request {
    /// The request whose keys are the fields of a command's arguments.
    pub(in crate::cli) fn of_options(args: &impl Serialize) -> Self {
        let Ok(Value::Object(options)) = serde_json::to_value(args) else {
            unreachable!("arguments are a struct of plain values")
        };
        let given = options
            .into_iter()
            .filter(|(_, value)| !value.is_null() && value.as_array().is_none_or(|list| !list.is_empty()));
        given.fold(Self::new(Dialect::Options), |request, (key, value)| request.with(&key, value))
    }
}

/// A missing argument is wrong usage, with its own exit status.
pub fn reported(error: query::Error) -> anyhow::Error {
    if error.kind() == ErrorKind::MissingKey { Usage(error.to_string()).into() } else { error.into() }
}
