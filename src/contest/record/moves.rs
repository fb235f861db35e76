//! A game's decisions, one byte each, and the game that they make.
//!
//! Draws and wins follow from the wall, and an offer that the next move does not take was declined.

use crate::contest::game::{Action, Decision, Event, Game, IllegalAction, Log, Seat, Wall, WallError};
use crate::meld::Claim;
use crate::tile::Tile;

/// Below this, the index of the discarded tile. From here, `PASS` on A, B, C or D.
const FIRST_PASS: u8 = 36;
/// From here, four claims for each seat.
const FIRST_CLAIM: u8 = 40;
/// The stored order, which stays whatever becomes of the type's own.
const CLAIMS: [Claim; 4] = [Claim::Pong, Claim::ChowLow, Claim::ChowMiddle, Claim::ChowHigh];

#[derive(Debug, thiserror::Error)]
pub(super) enum BadGame {
    #[error("{0} is no tile")]
    Tile(u8),
    #[error(transparent)]
    Wall(#[from] WallError),
    #[error("{0} is no move")]
    Move(u8),
    #[error(transparent)]
    Illegal(#[from] IllegalAction),
    #[error("the moves end before the game does")]
    Unfinished,
}

pub(super) fn of(log: &Log) -> impl Iterator<Item = u8> {
    log.events().iter().filter_map(|event| match *event {
        Event::Discard { tile, .. } => Some(tile.0),
        Event::Pass { target, .. } => Some(FIRST_PASS + target as u8),
        Event::Claim { seat, claim, .. } => {
            let kind = CLAIMS.iter().position(|&stored| stored == claim).expect("every claim is listed");
            Some(FIRST_CLAIM + 4 * seat as u8 + kind as u8)
        }
        Event::Draw { .. } | Event::End(_) => None,
    })
}

/// The action, and who takes it if it is a claim.
fn decode(byte: u8) -> Result<(Action, Option<Seat>), BadGame> {
    Ok(match byte {
        ..FIRST_PASS => (Action::Discard(Tile(byte)), None),
        FIRST_PASS..FIRST_CLAIM => (Action::Pass(Seat::ALL[usize::from(byte - FIRST_PASS)]), None),
        FIRST_CLAIM.. => {
            let code = usize::from(byte - FIRST_CLAIM);
            (Action::Claim(CLAIMS[code % 4]), Some(*Seat::ALL.get(code / 4).ok_or(BadGame::Move(byte))?))
        }
    })
}

/// Plays the moves by the rules. They must last exactly to the end of the game.
pub(super) fn replay(wall: &[u8; Wall::TILES], moves: &[u8]) -> Result<Log, BadGame> {
    if let Some(&byte) = wall.iter().find(|&&byte| usize::from(byte) >= Tile::KINDS) {
        return Err(BadGame::Tile(byte));
    }
    let mut game = Game::new(Wall::new(wall.map(Tile))?);
    for &byte in moves {
        let (action, claimant) = decode(byte)?;
        decline_offers(&mut game, claimant)?;
        game.act(action)?;
    }
    decline_offers(&mut game, None)?;
    game.into_log().ok_or(BadGame::Unfinished)
}

/// Declines until the game wants a discard, makes an offer to `until`, or ends.
fn decline_offers(game: &mut Game, until: Option<Seat>) -> Result<(), IllegalAction> {
    while matches!(game.decision(), Some(Decision::Claim { seat, .. }) if Some(seat) != until) {
        game.act(Action::Decline)?;
    }
    Ok(())
}
