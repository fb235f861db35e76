//! A past for a sample: the deal and the draws that would have led to its hidden hands.

use super::sampler::Deal;
use crate::riichi::dice::Dice;
use crate::riichi::game::{self, Event, Moment};
use crate::tile::{Piece, Tile};

/// What a seat's last draw must have been, by what it did next.
#[derive(Clone, Copy)]
enum Drew {
    This(Piece),
    /// Any of its tiles but the one that it then threw from the hand, which is the last of its pieces.
    Another,
}

/// Goes backwards through the events that a seat saw, and takes each move of the others back. None without events.
pub(super) fn unmasked(seen: &[Event], moment: &Moment, deal: &Deal, dice: &mut Dice) -> Option<Vec<Event>> {
    let (viewer, mut events) = (moment.view().seat(), [&[Event::StartGame], seen].concat());
    let (mut hands, mut drew) = (<[Vec<Piece>; 4]>::default(), [Drew::Another; 4]);
    for (seat, hand) in moment.view().table().seats().others(viewer).into_iter().zip(&deal.hands) {
        hands[seat.index()].extend(hand.pieces());
    }
    if let Some((seat, piece)) = moment.taker().zip(deal.taken) {
        hands[seat.index()].push(piece);
        drew[seat.index()] = Drew::This(piece);
    }
    for event in events.iter_mut().rev() {
        if let Event::StartRound(dealt) = event {
            let pieces = |seat: game::Seat| dealt.pieces(seat).or(hands[seat.index()][..].try_into().ok());
            *dealt = game::Deal::new(*dealt.start(), dealt.indicator(), game::Seat::ALL.map(pieces));
            return Some(events);
        }
        let Some(seat) = event.seat().filter(|&seat| seat != viewer) else { continue };
        let (hand, drew) = (&mut hands[seat.index()], &mut drew[seat.index()]);
        match event {
            Event::Draw { piece, .. } => {
                let place = match *drew {
                    Drew::This(piece) => hand.iter().position(|&held| held == piece)?,
                    Drew::Another => dice.below(hand.len() - 1),
                };
                *piece = Some(hand.swap_remove(place));
            }
            &mut Event::Discard { piece, drawn, .. } => {
                hand.push(piece);
                *drew = if drawn { Drew::This(piece) } else { Drew::Another };
            }
            &mut Event::AddedKong { piece, .. } => {
                hand.push(piece);
                *drew = Drew::This(piece);
            }
            Event::Kita { .. } => {
                hand.push(Tile::NORTH.into());
                *drew = Drew::This(Tile::NORTH.into());
            }
            &mut Event::ClosedKong { with, .. } => {
                hand.extend(with);
                *drew = Drew::This(with[0]);
            }
            Event::Chow { .. } | Event::Pong { .. } | Event::OpenKong { .. } => {
                hand.extend(event.own_pieces())
            }
            _ => {}
        }
    }
    None
}
