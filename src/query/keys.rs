//! Every key of a request: its meaning, its spellings, its type, and the questions that take it.
//!
//! The types of Python's keywords and of JavaScript's requests are generated from this table.

use super::error::{Dialect, Error, ErrorKind, list, short};
use super::request::Request;
use super::values::{Fu, Given, Han, Names, Read, Spelled, Whole};
use crate::chances::{LAST_TURN, MAX_DETOUR};
use crate::scoring::{Language, Preset, Rule, Rules, Wind};
use crate::{Form, Hand, Notation, Piece};
use alloc::format;
use alloc::vec::Vec;

/// What can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Analyze,
    Score,
    Pay,
    Chances,
}

pub(crate) struct Key {
    /// The main spelling comes first.
    pub(crate) names: &'static [&'static str],
    pub(crate) questions: &'static [Question],
    /// Says whether the key had a value already.
    read: fn(&mut Keys, Given<'_>) -> Result<bool, Error>,
    #[cfg(test)]
    pub(crate) meaning_and_type: (&'static str, &'static str),
}

macro_rules! keys {
    ($($(#[doc = $meaning:literal])+ $key:ident $(| $alias:ident)*: $type:ty => $($question:ident)+;)*) => {
        /// A request's values, each read as its type.
        #[derive(Default)]
        pub(crate) struct Keys {
            pub(super) dialect: Dialect,
            /// A hand that was read beforehand, and the tile after its `+`.
            pub(super) parsed_hand: Option<(Hand, Option<Piece>)>,
            changes: Vec<(Rule, bool)>,
            $(pub(crate) $key: Option<$type>,)*
        }

        pub(crate) const TABLE: &[Key] = &[$(Key {
            names: &[stringify!($key) $(, stringify!($alias))*],
            questions: &[$(Question::$question),+],
            read: |keys, given| Ok(keys.$key.replace(Read::read(given)?).is_some()),
            #[cfg(test)]
            meaning_and_type: (concat!($($meaning),+), stringify!($type)),
        }),*];
    };
}

keys! {
    /// With its melds: `[555z]` is called, and `(4444p)` a concealed kong. A last tile may follow a `+`.
    hand: Spelled => Analyze Score Chances;
    /// The winning tile, unless the hand ends with it after a `+`.
    win: Piece => Score;
    /// From 1; more than 13 pay as 13.
    han: Han => Pay;
    /// Needed below 5 han.
    fu: Fu => Pay;
    /// The winner drew the tile.
    self_draw | tsumo: bool => Score Pay;
    /// The tile was a discard, as it is by default.
    ron: bool => Score Pay;
    /// The player's wind; south by default.
    seat: Wind => Analyze Score Chances;
    /// The same as the east seat.
    dealer: bool => Analyze Score Pay Chances;
    /// The round's wind; east by default.
    round: Wind => Analyze Score Chances;
    /// The indicators: `4m` makes `5m` a dora.
    dora: Vec<Piece> => Analyze Score Chances;
    /// The ura dora indicators.
    ura: Vec<Piece> => Analyze Score;
    /// The names of any of the nine keys that follow.
    flags: Names => Analyze Score;
    /// The player declared riichi.
    riichi: bool => Analyze Score;
    /// The same on their first discard.
    double_riichi: bool => Analyze Score;
    /// The win came within one turn of the riichi.
    ippatsu: bool => Analyze Score;
    /// The tile was the wall's last, or the discard after it.
    last_tile: bool => Analyze Score;
    /// The last tile, self-drawn.
    haitei: bool => Analyze Score;
    /// The last tile, on a discard.
    houtei: bool => Analyze Score;
    /// The tile was the replacement for a kong or an extracted north.
    rinshan: bool => Analyze Score;
    /// The tile was robbed from a kong.
    chankan: bool => Analyze Score;
    /// The win came on the first draw, or on a discard before it.
    first_draw: bool => Analyze Score;
    /// The repeat counters.
    honba: Whole<0, 65_535> => Analyze Score Pay;
    /// The riichi sticks on the table.
    sticks: Whole<0, 65_535> => Analyze Score Pay;
    /// Three play.
    three_player: bool => Analyze Score Pay Chances;
    /// Among three players, the extracted norths.
    norths | kita: Whole<0, 4> => Analyze Score Chances;
    /// The seat that fed a yakuman's last set, unless it also discarded the winning tile.
    liable | pao: Wind => Score;
    /// The player's own discards. They count as seen, and in an analysis they decide furiten.
    discards: Vec<Piece> => Analyze Chances;
    /// One other player's discards. They count as seen, and decide `safety`.
    against: Vec<Piece> => Analyze;
    /// Any other tiles in sight outside the hand.
    seen: Vec<Piece> => Analyze Chances;
    /// Another player's discard, to be claimed or not. Leave it out of `seen`.
    offer: Piece => Analyze;
    /// The forms that win; all three by default.
    forms: Vec<Form> => Analyze;
    /// Melded tiles count toward the four copies.
    count_melds: bool => Analyze;
    /// From 1 to 18; `18 - turn` draws are to come. An analysis has chances only if it is given.
    turn: Whole<1, { LAST_TURN as u32 }> => Analyze Chances;
    /// How many tiles more than the fewest the hand may take in, from 0 to 4.
    detour: Whole<0, { MAX_DETOUR as u32 }> => Analyze Chances;
    /// A closed hand stays silent when it is ready, and may change its wait.
    no_riichi: bool => Analyze Chances;
    /// Adds the numbers for staying silent. By default `explain` does so for a ready hand.
    compare_riichi: bool => Chances;
    /// Adds what the leading discards head for, and takes several times as long.
    explain: bool => Chances;
    /// Adds the numbers for each later turn.
    by_turn: bool => Chances;
    /// Plays each discard on this many shuffled walls.
    play_out: Whole<1, 100_000_000> => Chances;
    /// The seed of those walls.
    seed: Whole<0, { u32::MAX }> => Chances;
    /// The preset; `tenhou` by default. Each of its scoring rules is a key too.
    rules: Preset => Analyze Score Pay Chances;
    /// The language of the names of yaku and limits.
    lang: Language => Analyze Score Pay Chances;
    /// Reads tiles in this notation only.
    notation: Notation => Analyze Score Chances;
}

impl Keys {
    /// Refuses a key that the question does not take, that is given twice, or whose value is not of its type.
    pub(crate) fn read(request: &Request, question: Question) -> Result<Self, Error> {
        let (dialect, entries) = (request.dialect, &request.entries);
        let mut keys = Self { dialect, parsed_hand: request.hand, ..Self::default() };
        let known = TABLE.iter().filter(|key| key.questions.contains(&question));
        let notation = entries.iter().find(|(name, value)| name == "notation" && !value.is_null());
        let notation = notation.map(|(key, value)| Read::read(Given { key, value, dialect, notation: None }));
        let notation = notation.transpose()?;
        for (place, (name, value)) in entries.iter().enumerate() {
            let key = known.clone().find(|key| key.names.contains(&name.as_str()));
            let given = Given { key: key.map_or(name, |key| key.names[0]), value, dialect, notation };
            let mut repeats = entries[..place].iter().any(|(earlier, _)| earlier == name);
            match (key, Rule::ALL.iter().find(|rule| rule.name() == name)) {
                (None, None) if name != "id" => return Err(unknown(dialect, name, known)),
                _ if value.is_null() => {}
                (Some(key), _) => repeats |= (key.read)(&mut keys, given)?,
                (None, rule) => keys.changes.extend(rule.copied().zip(Some(Read::read(given)?))),
            }
            if repeats {
                return Err(Error::new(format_args!("the key {:?} is given twice", given.key)));
            }
        }
        Ok(keys)
    }

    /// The preset, with the changes to it.
    pub(crate) fn scoring(&self) -> Rules {
        let preset = self.rules.map_or(Rules::DEFAULT, Preset::rules);
        self.changes.iter().fold(preset, |rules, &(rule, on)| rules.with(rule, on))
    }
}

fn unknown<'a>(dialect: Dialect, name: &str, known: impl Iterator<Item = &'a Key>) -> Error {
    let what = if dialect == Dialect::Keywords { "unexpected keyword" } else { "unknown key" };
    let known = list(known.map(|key| key.names[0]));
    Error::of(
        ErrorKind::UnknownKey,
        format!("{what} {:?}; expected {known}, or a rule such as open_tanyao", short(name)),
    )
}
