//! How a round ended, as the page's script reads it.

use crate::page::Face;
use crate::riichi::{DrawReason, NoWin, Win};
use crate::scoring::{Language, Yaku};
use serde::Serialize;

/// One win, or the end of a round without one.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Outcome {
    step: usize,
    /// What each seat gains, with honba and sticks.
    changes: [i32; 4],
    #[serde(flatten)]
    details: Details,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Details {
    Won {
        winner: usize,
        from: usize,
        liable: Option<usize>,
        /// Without honba and sticks.
        points: u32,
        limit: Option<&'static str>,
        /// As `3 han` or `2 yakuman`.
        total: String,
        fu: u8,
        /// Each one's name as players say it, its name in English, and its value.
        yaku: Vec<(String, &'static str, String)>,
        fu_items: Vec<(String, u8)>,
        ura: Vec<Face>,
    },
    Drawn {
        reason: &'static str,
        /// The seats that were ready, where the wall ran out.
        ready: Option<Vec<usize>>,
    },
}

impl Outcome {
    pub(super) fn of_win(step: usize, win: &Win) -> Self {
        let score = win.score.expect("the engine scores each win");
        let yaku = score.yaku().map(|(yaku, value)| (spoken(yaku), yaku.english(), value.to_string()));
        let details = Details::Won {
            winner: win.seat.index(),
            from: win.from.index(),
            liable: win.liable.map(|seat| seat.index()),
            points: score.payments().gain(),
            limit: score.limit().map(|limit| limit.name_in(Language::English)),
            total: match score.yakuman() {
                0 => format!("{} han", score.han()),
                count => format!("{count} yakuman"),
            },
            fu: score.fu(),
            yaku: yaku.collect(),
            fu_items: score.fu_items().map(|(item, fu)| (item.to_string().replace('_', "-"), fu)).collect(),
            ura: win.ura.iter().copied().map(Face::from).collect(),
        };
        Self { step, changes: win.deltas.unwrap_or_default(), details }
    }

    pub(super) fn of_no_win(step: usize, no_win: &NoWin) -> Self {
        let reason = no_win.reason.expect("the engine gives each reason");
        let ready = no_win.ready.filter(|_| !reason.is_abortive());
        let details = Details::Drawn {
            reason: match reason {
                DrawReason::Exhaustive => "The wall ran out",
                DrawReason::NagashiMangan => "Nagashi mangan",
                DrawReason::NineTerminals => "Drawn: nine terminals",
                DrawReason::FourWinds => "Drawn: four winds",
                DrawReason::FourRiichi => "Drawn: four riichi",
                DrawReason::FourKongs => "Drawn: four kongs",
                DrawReason::TripleRon => "Drawn: triple ron",
            },
            ready: ready.map(|ready| (0..4).filter(|&seat| ready[seat]).collect()),
        };
        Self { step, changes: no_win.deltas.unwrap_or_default(), details }
    }
}

/// `Menzen tsumo` for `menzen_tsumo`.
fn spoken(yaku: Yaku) -> String {
    let mut name = yaku.name().replace('_', " ");
    name[..1].make_ascii_uppercase();
    name
}
