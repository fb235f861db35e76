//! What to do with a hand.

mod rated;

#[cfg(feature = "cli")]
pub(crate) use rated::Rating;

use super::chances::{self, ChancesAnswer};
use super::error::Error;
use super::explain::{Names, names_of};
use super::request::Request;
use super::situation::Situation;
use crate::analysis::{Analysis, Safety, Setting, Wait};
use crate::chances::Solver;
use crate::scoring::{Circumstances, Language, Rules, ScoreError};
use crate::{Piece, TileSet, Variant};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use rated::{Outlook, Rated};

const KEYS: &[&str] = &[
    "offer",
    "discards",
    "against",
    "flags",
    "ura",
    "honba",
    "sticks",
    "norths",
    "forms",
    "three_player",
    "count_melds",
    "lang",
    "turn",
    "detour",
    "no_riichi",
];

/// The answer to [`analyze`].
#[derive(Clone, Debug, serde::Serialize)]
pub struct AnalyzeAnswer {
    #[serde(flatten)]
    pub(crate) rated: Rated,
    /// Empty unless the hand is ready and can be scored.
    pub(crate) wait_values: Vec<Wait>,
    /// Of each kind that is held. Empty unless another player's discards are given.
    pub(crate) safety: Vec<Safety>,
    /// Only if a turn is given.
    pub(crate) chances: Option<Outlook>,
    names: Names,
    notes: Vec<String>,
    #[serde(skip)]
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the text report shows it"))]
    pub(crate) circumstances: Circumstances,
    #[serde(skip)]
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the text report shows it"))]
    pub(crate) language: Option<Language>,
}

impl AnalyzeAnswer {
    /// The hand's blocks, useful tiles and ranked choices.
    pub const fn analysis(&self) -> &Analysis {
        &self.rated.analysis
    }

    /// What whoever asked should know, such as why the waits have no values.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Answers `suitwise analyze`. The request needs only `hand`.
pub fn analyze(request: &Request) -> Result<AnalyzeAnswer, Error> {
    analyze_with(request, &mut Solver::new(), &mut || false)
}

/// The same with a solver that is kept, for the chances at a `turn`. Those fail as soon as `stop` returns true.
pub fn analyze_with(
    request: &Request,
    solver: &mut Solver,
    stop: &mut dyn FnMut() -> bool,
) -> Result<AnalyzeAnswer, Error> {
    request.allow(&[Situation::KEYS, KEYS])?;
    let situation = Situation::read(request)?;
    let (offer, language) = (offered(request, &situation)?, request.language()?);
    let (hand, seen, rules) = (situation.hand, situation.seen, situation.rules);
    let circumstances = situation.circumstances.clone();
    let discards = request.tiles("discards")?.into_iter().collect();
    let setting = Setting::new(circumstances.clone(), rules).with_discards(discards);
    let analysis = Analysis::in_setting(&hand, &seen, offer, &setting)
        .map_err(|error| request.invalid("offer", error))?;

    let mut rated = Rated { analysis, ratings: Vec::new() };
    let solved = solve(request, situation, offer, solver, stop)?;
    let chances = solved.as_ref().map(|solved| rated.rank_by(solved));
    let mut notes = solved.map_or(Vec::new(), |solved| solved.notes);
    if chances.is_some() && hand.variant() != Variant::DEFAULT {
        notes.push(
            "the chances count all three forms, and only concealed tiles toward the four copies".into(),
        );
    }

    let analysis = &rated.analysis;
    let wait_values = match analysis.wait_values(&setting) {
        Ok(values) => values,
        // Hands that Japanese scoring does not cover are analysed too. Whoever asked for scores is told why not.
        Err(reason)
            if circumstances.three_player()
                || matches!(reason, ScoreError::WrongSize(_) | ScoreError::Special(_)) =>
        {
            let plain = Circumstances::new().with_three_player(circumstances.three_player());
            if (&circumstances, rules) != (&plain, Rules::DEFAULT) {
                notes.push(format!("the waits are not scored: {reason}"));
            }
            Vec::new()
        }
        Err(conflict) => return Err(Error::new(conflict)),
    };
    let scores = wait_values.iter().flat_map(|wait| [wait.value.ron(), wait.value.self_draw()]).flatten();
    let names = scores.filter_map(|score| Some(names_of(&score, language?))).flatten().collect();

    let held = hand.concealed().kinds() & TileSet::ORDINARY;
    let safety = against(request)?.map_or(Vec::new(), |discarded| {
        held.iter().map(|tile| Safety::new(tile, discarded, &analysis.unseen)).collect()
    });
    Ok(AnalyzeAnswer { rated, wait_values, safety, chances, names, notes, circumstances, language })
}

fn offered(request: &Request, Situation { hand, tile, .. }: &Situation) -> Result<Option<Piece>, Error> {
    let offer = request.tile("offer", *tile)?;
    if offer.is_some() && hand.must_discard() {
        return Err(
            request.invalid("offer", format_args!("{hand} must discard first; expected one tile fewer"))
        );
    }
    Ok(offer)
}

/// The chances, if a turn is given. They are those of passing the offered tile.
fn solve(
    request: &Request,
    mut situation: Situation,
    offer: Option<Piece>,
    solver: &mut Solver,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Option<ChancesAnswer>, Error> {
    if request.has("turn") {
        situation.seen_pieces.extend(offer);
        return chances::answer(request, &situation, solver, stop).map(Some);
    }
    if request.has("detour") || request.boolean("no_riichi")? == Some(true) {
        let [detour, no_riichi] = ["detour", "no_riichi"].map(|key| request.spell(key));
        return Err(
            request.missing("turn", &format!("; {detour} and {no_riichi} are about the chances at a turn"))
        );
    }
    Ok(None)
}

/// The other player's discards. Two players' joined would make tiles look safe that are safe against one only.
fn against(request: &Request) -> Result<Option<TileSet>, Error> {
    let tiles = request.tiles("against")?;
    let parts = request.get("against").and_then(|value| value.as_array()).map_or(1, Vec::len);
    if parts > 1 && parts != tiles.len() {
        return Err(request.invalid("against", "expected one player's discards, as one text or tile by tile"));
    }
    Ok(request.has("against").then(|| tiles.into_iter().collect()))
}
