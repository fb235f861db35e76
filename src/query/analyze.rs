//! What to do with a hand.

use super::error::Error;
use super::explain::{Names, names_of};
use super::request::Request;
use super::situation::Situation;
use crate::analysis::{Analysis, Safety, Setting, Wait};
use crate::scoring::{Circumstances, Language, Rules, ScoreError};
use crate::{Piece, TileSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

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
];

/// The answer to [`analyze`].
#[derive(Clone, Debug, serde::Serialize)]
pub struct AnalyzeAnswer {
    #[serde(flatten)]
    pub(crate) analysis: Analysis,
    /// Empty unless the hand is ready and can be scored.
    pub(crate) wait_values: Vec<Wait>,
    /// Of each kind that is held. Empty unless another player's discards are given.
    pub(crate) safety: Vec<Safety>,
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
        &self.analysis
    }

    /// What whoever asked should know, such as why the waits have no values.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Answers `suitwise analyze`. The request needs only `hand`.
pub fn analyze(request: &Request) -> Result<AnalyzeAnswer, Error> {
    request.allow(&[Situation::KEYS, KEYS])?;
    let situation = Situation::read(request)?;
    let (offer, language) = (offered(request, &situation)?, request.language()?);
    let Situation { hand, seen, circumstances, rules, .. } = situation;
    let discards = request.tiles("discards")?.into_iter().collect();
    let setting = Setting::new(circumstances.clone(), rules).with_discards(discards);
    let analysis = Analysis::in_setting(&hand, &seen, offer, &setting)
        .map_err(|error| request.invalid("offer", error))?;

    let mut notes = Vec::new();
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
    Ok(AnalyzeAnswer { analysis, wait_values, safety, names, notes, circumstances, language })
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

/// The other player's discards. Two players' joined would make tiles look safe that are safe against one only.
fn against(request: &Request) -> Result<Option<TileSet>, Error> {
    let tiles = request.tiles("against")?;
    let parts = request.get("against").and_then(|value| value.as_array()).map_or(1, Vec::len);
    if parts > 1 && parts != tiles.len() {
        return Err(request.invalid("against", "expected one player's discards, as one text or tile by tile"));
    }
    Ok(request.has("against").then(|| tiles.into_iter().collect()))
}
