//! The options that say how a hand won and under which rules.

use crate::scoring::{Circumstances, Flag, Preset, Rule, Rules, Wind};
use crate::{Notation, ParseError, Tile, parse_pieces};
use anyhow::{Context, Result};
use clap::builder::{BoolishValueParser, PossibleValue, TypedValueParser};
use std::ffi::OsStr;

/// Reads any spelling that the library knows, and lists the main ones in help and completions.
#[derive(Clone)]
struct Named<T: 'static>(&'static [T], fn(T) -> &'static str, fn(&str) -> Option<T>);

impl<T: Copy + Send + Sync> TypedValueParser for Named<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        given: &OsStr,
    ) -> Result<T, clap::Error> {
        let Self(all, name, from_name) = *self;
        let listed = || super::super::options::one_of(all, name).parse_ref(command, arg, given);
        given.to_str().and_then(from_name).map_or_else(listed, Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&value| PossibleValue::new(self.1(value)))))
    }
}

const WINDS: Named<Wind> = Named(Wind::ALL, Wind::name, Wind::from_name);

macro_rules! rule_args {
    ($($(#[$help:meta])* $field:ident: $rule:ident,)*) => {
        /// A preset, and changes to it.
        #[derive(clap::Args)]
        #[command(next_help_heading = "Rules", about = None, long_about = None)]
        pub struct RuleArgs {
            /// The rules that the options below change [default: tenhou]
            #[arg(long = "rules", value_name = "PRESET")]
            #[arg(value_parser = Named(Preset::ALL, Preset::name, Preset::from_name))]
            preset: Option<Preset>,
            $(
                $(#[$help])*
                #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new())]
                #[arg(hide_possible_values = true)]
                $field: Option<bool>,
            )*
        }

        impl RuleArgs {
            pub fn rules(&self) -> Rules {
                let preset = self.preset.map_or(Rules::DEFAULT, Preset::rules);
                let changes = [$((Rule::$rule, self.$field)),*];
                changes.into_iter().fold(preset, |rules, (rule, on)| on.map_or(rules, |on| rules.with(rule, on)))
            }
        }
    };
}

rule_args! {
    /// An open hand can score tanyao
    open_tanyao: OpenTanyao,
    /// Each red five adds a han
    red_fives: RedFives,
    /// 4 han 30 fu and 3 han 60 fu pay a mangan
    round_up_mangan: RoundUpMangan,
    /// 13 han pay a yakuman, not a sanbaiman
    counted_yakuman: CountedYakuman,
    /// Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice
    double_yakuman: DoubleYakuman,
    /// The dealer's first 14 tiles have those special waits, whichever tile is named
    dealt_any_wait: DealtAnyWait,
    /// Different yakuman add up
    multiple_yakuman: MultipleYakuman,
    /// A pair that is both winds gives 4 fu, not 2
    double_wind_4_fu: DoubleWind4Fu,
    /// A win on a discard before the first draw pays a mangan
    renhou: Renhou,
    /// A liable player answers for all the hand's yakuman, not only the fed one
    stacked_liability: StackedLiability,
    /// A liable player pays the honba when another discards
    liable_pays_honba: LiablePaysHonba,
    /// Feeding the fourth kong makes a player liable
    four_kongs_liability: FourKongsLiability,
}

/// What lies on the table beside the hand's own value.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct StakeArgs {
    /// Repeat counters, 300 points each
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    honba: u16,
    /// Riichi sticks that the winner collects, 1000 points each
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    sticks: u16,
}

impl StakeArgs {
    pub fn circumstances(&self) -> Circumstances {
        Circumstances::new().with_honba(self.honba).with_sticks(self.sticks)
    }
}

/// The circumstances and rules that are known before the winning tile comes.
///
/// It sets help headings, so flatten it last.
#[derive(clap::Args)]
#[command(next_help_heading = "Circumstances", about = None, long_about = None)]
pub struct TableArgs {
    /// The player's wind, as a word or E, S, W, N; east is the dealer [default: south]
    #[arg(long, value_name = "WIND", value_parser = WINDS, hide_possible_values = true)]
    seat: Option<Wind>,
    /// The same as --seat east
    #[arg(long, conflicts_with = "seat")]
    dealer: bool,
    /// The round's wind [default: east]
    #[arg(long, value_name = "WIND", value_parser = WINDS, hide_possible_values = true)]
    round: Option<Wind>,
    /// The dora indicators: 4m makes 5m a dora
    #[arg(long, value_name = "TILES")]
    dora: Vec<String>,
    /// The player declared riichi
    #[arg(long)]
    riichi: bool,
    /// The player declared riichi on their first discard
    #[arg(long)]
    double_riichi: bool,
    #[command(flatten)]
    stakes: StakeArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl TableArgs {
    pub fn rules(&self) -> Rules {
        self.rules.rules()
    }

    pub fn circumstances(&self, notation: Option<Notation>) -> Result<Circumstances> {
        let start = self.stakes.circumstances();
        let seat = if self.dealer { Wind::East } else { self.seat.unwrap_or(start.seat()) };
        let round = self.round.unwrap_or(start.round());
        let dora = indicators(&self.dora, notation).context("--dora")?;
        let circumstances = start.with_seat(seat).with_round(round).with_dora(&dora).context("--dora")?;
        Ok(with_flags(circumstances, [(Flag::Riichi, self.riichi), (Flag::DoubleRiichi, self.double_riichi)]))
    }
}

pub fn with_flags(
    circumstances: Circumstances,
    flags: impl IntoIterator<Item = (Flag, bool)>,
) -> Circumstances {
    flags.into_iter().filter(|&(_, set)| set).fold(circumstances, |all, (flag, _)| all.with_flag(flag))
}

/// The tiles of these texts, in order. A red five indicates what a plain one does.
pub fn indicators(texts: &[impl AsRef<str>], notation: Option<Notation>) -> Result<Vec<Tile>, ParseError> {
    let mut tiles = Vec::new();
    for text in texts {
        parse_pieces::<ParseError>(text.as_ref(), notation, |piece, _| {
            tiles.push(piece.tile());
            Ok(())
        })?;
    }
    Ok(tiles)
}
