//! The wait values that `suitwise analyze` shows.

use super::super::output;
use crate::analysis::Analysis;
use crate::scoring::{Circumstances, Rules, ScoreError, WaitValue, wait_values};
use crate::{Distance, Piece};
use serde::Serializer;

#[derive(serde::Serialize)]
pub struct Wait {
    /// What a hand of 14 tiles gives up for this wait.
    #[serde(serialize_with = "spelled")]
    pub discard: Option<Piece>,
    #[serde(flatten)]
    pub value: WaitValue,
}

fn spelled<S: Serializer>(piece: &Option<Piece>, serializer: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&piece.map(|piece| piece.to_string()), serializer)
}

/// The waits of a ready hand, or those after each discard that leaves it ready. There are none for a hand
/// that Japanese scoring does not cover, since `analyze` serves those too; whoever gave a scoring option is told why.
pub fn of(analysis: &Analysis, circumstances: &Circumstances, rules: Rules) -> Result<Vec<Wait>, ScoreError> {
    let mut ready = Vec::new();
    if analysis.distance == Distance::READY && !analysis.hand.must_discard() {
        ready.push((None, analysis.hand));
    }
    for discard in &analysis.discards {
        if analysis.distance == Distance::READY && discard.distance == Distance::READY {
            let mut hand = analysis.hand;
            ready.push((hand.discard(discard.tile).ok(), hand));
        }
    }
    let mut waits = Vec::new();
    for (discard, hand) in ready {
        match wait_values(&hand, circumstances, rules) {
            Ok(values) => waits.extend(values.map(|value| Wait { discard, value })),
            Err(reason @ (ScoreError::WrongSize(_) | ScoreError::ThreePlayer | ScoreError::Special(_))) => {
                if (circumstances, rules) != (&Circumstances::new(), Rules::DEFAULT) {
                    output::message(format_args!("note: the waits are not scored: {reason}"));
                }
                break;
            }
            Err(conflict) => return Err(conflict),
        }
    }
    Ok(waits)
}
