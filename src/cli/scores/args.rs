//! The options that say how a hand won and under which rules. Their fields are the keys of a request.

use crate::cli::options::spelled;
use crate::cli::output::Usage;
use crate::query::{self, Dialect, ErrorKind, Request};
use crate::scoring::{Language, Preset, Rule, Wind};
use clap::builder::{BoolishValueParser, TypedValueParser};
use serde::Serialize;
use serde_json::Value;

fn presets_help() -> String {
    let presets = Preset::ALL.iter().map(|preset| format!("\n  {:14}{}", preset.name(), preset.edition()));
    format!("The rules that the options below change [default: tenhou]\n{}", presets.collect::<String>())
}

pub fn winds() -> impl TypedValueParser<Value = Wind> {
    spelled(Wind::ALL, Wind::name, Wind::from_name)
}

macro_rules! rule_args {
    ($($rule:ident)*) => {
        /// A preset, and changes to it.
        #[derive(clap::Args, Serialize)]
        #[command(next_help_heading = "Rules", about = None, long_about = None)]
        pub struct RuleArgs {
            /// The rules that the options below change [default: tenhou]
            #[arg(long, value_name = "PRESET", value_parser = spelled(Preset::ALL, Preset::name, Preset::from_name))]
            #[arg(long_help = presets_help(), hide_possible_values = true)]
            rules: Option<Preset>,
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
    #[arg(long, value_name = "WIND", value_parser = winds(), hide_possible_values = true)]
    seat: Option<Wind>,
    /// The same as --seat east
    #[arg(long, conflicts_with = "seat")]
    dealer: bool,
    /// The round's wind [default: east]
    #[arg(long, value_name = "WIND", value_parser = winds(), hide_possible_values = true)]
    round: Option<Wind>,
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
    riichi: bool,
    /// The player declared riichi on their first discard
    #[arg(long)]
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

#[derive(clap::Args, Serialize)]
#[command(about = None, long_about = None)]
pub struct LanguageArgs {
    /// Name yaku and limits in this language
    #[arg(long, value_name = "LANGUAGE", value_parser = spelled(Language::ALL, Language::name, Language::from_name))]
    lang: Option<Language>,
}

impl Request {
    /// The request whose keys are the fields of a command's arguments.
    pub(in crate::cli) fn of_options(args: &impl Serialize) -> Self {
        let Ok(Value::Object(options)) = serde_json::to_value(args) else {
            unreachable!("arguments are a struct of plain values")
        };
        // A switch that is off was not given, but a rule that is off was.
        let given = options.into_iter().filter(|(key, value)| match value {
            Value::Array(list) => !list.is_empty(),
            Value::Bool(on) => *on || Rule::from_name(key).is_some(),
            _ => !value.is_null(),
        });
        given.fold(Self::new(Dialect::Options), |request, (key, value)| request.with(&key, value))
    }
}

/// A missing argument is wrong usage, with its own exit status.
pub fn reported(error: query::Error) -> anyhow::Error {
    if error.kind() == ErrorKind::MissingKey { Usage(error.to_string()).into() } else { error.into() }
}
