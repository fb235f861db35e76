//! Wins for the `riichienv-core` crate. The benchmark uses them too.

use super::wins::Win;
use riichienv_core::types::{self as peer, Conditions, MeldType, WinResult};
use suitwise::scoring::{Flag, Rule, Rules, Score, ScoreError};
use suitwise::{MeldKind, Piece};

/// The peer's evaluator always counts the double yakuman.
pub const RULES: Rules = Rules::DEFAULT.with(Rule::DoubleYakuman, true);

/// A win as the peer takes it: tiles are numbered four to a kind, and the first five is the red one.
pub struct PeerWin {
    pub concealed: Vec<u8>,
    pub melds: Vec<peer::Meld>,
    pub tile: u8,
    pub dora: Vec<u8>,
    pub ura: Vec<u8>,
    pub conditions: Conditions,
}

fn number(piece: impl Into<Piece>) -> u8 {
    let piece = piece.into();
    4 * piece.tile().index() as u8 + u8::from(!piece.is_red())
}

impl PeerWin {
    pub fn new(Win { hand, tile, circumstances }: &Win) -> Self {
        let melds = hand.melds().iter().map(|meld| {
            let kind = match meld.kind() {
                MeldKind::Chow => MeldType::Chi,
                MeldKind::Pong => MeldType::Pon,
                MeldKind::Kong => MeldType::Daiminkan,
                MeldKind::ConcealedKong => MeldType::Ankan,
            };
            peer::Meld::new(kind, meld.pieces().map(number).collect(), kind != MeldType::Ankan, -1, None)
        });
        Self {
            concealed: hand.pieces().map(number).collect(),
            melds: melds.collect(),
            tile: number(*tile),
            dora: circumstances.dora().iter().copied().map(number).collect(),
            ura: circumstances.ura().iter().copied().map(number).collect(),
            conditions: Conditions {
                tsumo: circumstances.self_draw(),
                riichi: circumstances.has(Flag::Riichi),
                ippatsu: circumstances.has(Flag::Ippatsu),
                player_wind: (circumstances.seat() as u8).into(),
                round_wind: (circumstances.round() as u8).into(),
                honba: circumstances.honba().into(),
                kita_count: circumstances.norths(),
                is_sanma: circumstances.three_player(),
                num_players: 4 - u8::from(circumstances.three_player()),
                ..Conditions::default()
            },
        }
    }
}

pub fn agree(ours: Result<Score, ScoreError>, theirs: &WinResult) -> bool {
    let Ok(ours) = ours else { return ours == Err(ScoreError::NoYaku) && !theirs.is_win };
    let largest = theirs.ron_agari.max(theirs.tsumo_agari_oya).max(theirs.tsumo_agari_ko);
    let same_count =
        ours.yakuman() > 0 || (u32::from(ours.han()), u32::from(ours.fu())) == (theirs.han, theirs.fu);
    theirs.is_win && same_count && ours.payments().losses()[0] == largest
}
