//! A hand as the page holds it, which may still lack tiles.

use crate::Result;
use serde::Serialize;
use suitwise::scoring::{Flag, ScoreError};
use suitwise::{Hand, Meld, MeldKind, ParseError, Piece, TileCounts, parse_pieces};

const FULL: usize = 14;

#[derive(Serialize)]
pub struct Draft {
    /// In the order of the text, so that the drawn or winning tile is the last.
    tiles: Vec<String>,
    melds: Vec<DraftMeld>,
}

#[derive(Serialize)]
struct DraftMeld {
    tiles: Vec<String>,
    concealed: bool,
}

/// Whatever is no whole hand, nor part of one, gets the message of the parser of hands.
pub fn read_hand(text: &str) -> Result<Draft> {
    let (tiles, melds) = match (Hand::parse_with_tile(text, None), part(text)) {
        (Ok((hand, _)), Some(part)) if part.1.len() == hand.melds().len() => part,
        (Err(_), Some(part)) => part,
        (Ok((hand, last)), _) => (hand.pieces().chain(last).collect(), hand.melds().to_vec()),
        (Err(error), None) => return Err(error.into()),
    };
    if let Some(special) = tiles.iter().map(|piece| piece.tile()).find(|tile| tile.is_special()) {
        return Err(ScoreError::Special(special).into());
    }
    let meld = |meld: Meld| DraftMeld {
        tiles: meld.pieces().map(|piece| piece.to_string()).collect(),
        concealed: meld.kind() == MeldKind::ConcealedKong,
    };
    Ok(Draft {
        tiles: tiles.iter().map(Piece::to_string).collect(),
        melds: melds.into_iter().map(meld).collect(),
    })
}

/// From the text of the melds, whether the win is self-drawn, and whether riichi was declared.
pub fn win_flags(request: &str) -> Result<Vec<Flag>> {
    let (melds, self_draw, riichi): (String, bool, bool) = serde_json::from_str(request)?;
    let (_, melds) = part(&melds).unwrap_or_default();
    Ok(Flag::ALL.iter().copied().filter(|flag| flag.fits(&melds, self_draw, riichi)).collect())
}

/// Loose tiles and then melds in brackets, as the page writes them, of any number that a hand has room for.
fn part(text: &str) -> Option<(Vec<Piece>, Vec<Meld>)> {
    let (loose, groups) = text.split_at(text.find(['[', '(']).unwrap_or(text.len()));
    let meld = |group: &str| match group.strip_prefix('(') {
        Some(kong) => Meld::concealed_kong(&pieces(kong.strip_suffix(')')?)?),
        None => Meld::called(&pieces(group.strip_prefix('[')?.strip_suffix(']')?)?),
    };
    let groups = groups.split_inclusive([']', ')']).map(str::trim).filter(|group| !group.is_empty());
    let (tiles, melds) = (pieces(loose)?, groups.map(meld).collect::<Option<Vec<_>>>()?);
    // Some spellings are judged by the whole text, which also must not hold a fifth copy.
    let sound = text.trim().is_empty() || TileCounts::parse(text, None).is_ok();
    (sound && tiles.len() + 3 * melds.len() <= FULL).then_some((tiles, melds))
}

fn pieces(text: &str) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    let read = parse_pieces::<ParseError>(text, None, |piece, _| {
        pieces.push(piece);
        Ok(())
    });
    (read.is_ok() || text.trim().is_empty()).then_some(pieces)
}
