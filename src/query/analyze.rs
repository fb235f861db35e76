//! What to do with a hand.

use super::chances::{self, ChancesAnswer, Line};
use super::error::Error;
use super::keys::{Keys, Question};
use super::request::Request;
use super::situation::{Situation, tiles};
use crate::analysis::{Analysis, Rating, Safety, Setting, Wait};
use crate::chances::Solver;
use crate::scoring::serialize::Names;
use crate::scoring::{Circumstances, Language, Rules, ScoreError};
use crate::{Piece, TileSet, Variant};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// All that there is to say of a hand. Counts are of unseen tiles.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Analysis"))]
#[non_exhaustive]
pub struct AnalyzeAnswer {
    #[serde(flatten)]
    analysis: Analysis,
    /// The discards that would leave the hand furiten.
    pub furiten_discards: Vec<Piece>,
    /// For a ready hand that Japanese scoring covers: what each wait is worth.
    pub wait_values: Vec<Wait>,
    /// With `against`: one for each kind in the hand.
    pub safety: Vec<Safety>,
    /// With `turn`: the chances of the hand, or of its best discard.
    pub chances: Option<HandRating>,
    /// With `lang`: the name in that language of each yaku and limit in `wait_values`.
    names: Names,
    /// What whoever asked should know, such as why the waits have no values.
    pub notes: Vec<String>,
    /// Those that the waits were scored in.
    #[serde(skip)]
    pub circumstances: Circumstances,
    /// The one that was asked for.
    #[serde(skip)]
    pub language: Option<Language>,
}

/// A hand's chances, and what they assume.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HandRating {
    /// From 1 to 18.
    pub turn: u8,
    /// How many tiles more than the fewest it may take in.
    pub detour: u8,
    /// Whether it declares riichi once it is ready.
    pub riichi: bool,
    /// The three numbers.
    #[serde(flatten)]
    pub rating: Rating,
}

impl AnalyzeAnswer {
    /// The hand's blocks, useful tiles and ranked choices.
    pub const fn analysis(&self) -> &Analysis {
        &self.analysis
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
    let keys = Keys::read(request, Question::Analyze)?;
    let mut situation = keys.situation()?;
    let Situation { hand, seen, .. } = situation;
    let (offer, dialect, rules) =
        (keys.one_tile("offer", [keys.offer, situation.tile])?, keys.dialect, keys.scoring());
    if offer.is_some() && hand.must_discard() {
        return Err(
            dialect.invalid("offer", format_args!("{hand} must discard first; expected one tile fewer"))
        );
    }
    let setting = Setting::new(situation.circumstances.clone(), rules)
        .with_discards(tiles(&keys.discards).into_iter().collect());
    let mut analysis = Analysis::in_setting(&hand, &seen, offer, &setting)
        .map_err(|error| dialect.invalid("offer", error))?;

    let (mut chances, mut notes) = (None, Vec::new());
    if keys.turn.is_some() {
        // The chances are those of passing the offered tile.
        situation.seen_pieces.extend(offer);
        let solved = chances::numbers(&keys, &situation, solver, stop)?;
        (chances, notes) = (Some(rate(&mut analysis, &solved)), solved.notes);
        if hand.variant() != Variant::DEFAULT {
            notes.push(
                "the chances count all three forms, and only concealed tiles toward the four copies".into(),
            );
        }
    } else if keys.detour.is_some() || keys.no_riichi == Some(true) {
        let [detour, no_riichi] = ["detour", "no_riichi"].map(|key| dialect.spell(key));
        return Err(
            dialect.missing("turn", &format!("; {detour} and {no_riichi} are about the chances at a turn"))
        );
    }

    let (circumstances, language) = (situation.circumstances, keys.lang);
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
        Err(conflict) => return Err(Error::new(conflict).coded(conflict)),
    };
    let scores = wait_values.iter().flat_map(|wait| [wait.ron, wait.self_draw]).flatten();
    let names = scores.filter_map(|score| Some(score.names(language?))).flatten().collect();

    let (held, discarded) =
        (hand.concealed().kinds() & TileSet::ORDINARY, tiles(&keys.against).into_iter().collect());
    let judged = held.iter().filter(|_| keys.against.is_some());
    let safety = judged.map(|tile| Safety::new(tile, discarded, &analysis.unseen)).collect();
    let furiten_discards = analysis.discards.iter().filter(|it| it.furiten).map(|it| it.tile).collect();
    Ok(AnalyzeAnswer {
        analysis,
        furiten_discards,
        wait_values,
        safety,
        chances,
        names,
        notes,
        circumstances,
        language,
    })
}

/// Gives the discards their chances, and puts them in that order. Those without any stay behind, as they were.
fn rate(analysis: &mut Analysis, chances: &ChancesAnswer) -> HandRating {
    let lines = chances.lines();
    let place = |tile| lines.iter().position(|line| line.tile == Some(tile)).unwrap_or(lines.len());
    let rating = |line: Option<&Line>| {
        let numbers = line.map(|line| line.numbers);
        Rating {
            ready: numbers.map(|it| it.ready),
            win: numbers.map(|it| it.win),
            score: numbers.map(|it| it.score),
        }
    };
    analysis.rank_discards_by(|discard| place(discard.tile));
    analysis
        .discards
        .iter_mut()
        .for_each(|discard| discard.rating = Some(rating(lines.get(place(discard.tile)))));
    HandRating {
        turn: chances.turn,
        detour: chances.detour,
        riichi: chances.riichi,
        rating: rating(lines.first()),
    }
}
