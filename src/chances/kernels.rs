//! The loops of a pass, each over one group of short hands whose lists lie one after the other.

use super::lanes::Lanes;
use super::reach::Draw;

/// By copies, less one.
static WEIGHTS: [Lanes; 4] = [Lanes::splat(1.0), Lanes::splat(2.0), Lanes::splat(3.0), Lanes::splat(4.0)];

/// A draw that completes the hand with a yaku.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Win {
    pub(super) draw: Draw,
    pub(super) pay: f32,
}

/// A full hand's best discard at an even and at an odd turn. A pass reads one and raises the other.
///
/// No number falls as draws are added, so what was offered two passes ago need not be cleared.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Offers([Lanes; 2]);

/// Runs `$body` with `$length` as a constant if it is one of these, so that the loops over a list unroll.
macro_rules! unrolled {
    ($length:ident in [$($common:literal)*] => $body:expr) => {
        match $length {
            0 => {}
            $($common => {
                let $length = $common;
                $body
            })*
            _ => $body,
        }
    };
}

#[derive(Clone, Copy)]
pub(super) struct Pass {
    /// The chance of drawing one particular tile.
    share: Lanes,
    tiles: usize,
    odd: bool,
}

impl Pass {
    /// `tiles` are those that this turn's draw comes from; the last turn has no draw.
    pub(super) fn new(turn: u8, tiles: Option<usize>) -> Self {
        let share = Lanes::splat(tiles.map_or(0.0, |tiles| 1.0 / tiles as f32));
        Self { share, tiles: tiles.unwrap_or(usize::MAX), odd: turn % 2 == 1 }
    }

    /// Whether the chances of so many sorts of draw can add up to more than 1. The model forgets what was
    /// thrown back, so they can, and a hand's numbers must then be held to those of its best draw.
    pub(super) const fn may_overshoot(self, draws: usize) -> bool {
        4 * draws > self.tiles
    }

    /// For hands without wins that cannot overshoot, which are most.
    #[inline(never)]
    pub(super) fn play(self, values: &mut [Lanes], links: &[Draw], length: usize, offers: &mut [Offers]) {
        unrolled!(length in [1 2 3 4 5 6 7 8 9 10 11 12] => {
            for (value, links) in values.iter_mut().zip(links.chunks_exact(length)) {
                let mut sum = gain(links[0], self.best(offers, links[0]), *value);
                for &draw in &links[1..] {
                    sum = sum + gain(draw, self.best(offers, draw), *value);
                }
                *value = *value + sum * self.share;
                links.iter().for_each(|&draw| self.raise(offers, draw, *value));
            }
        });
    }

    #[inline(never)]
    pub(super) fn play_any(
        self,
        values: &mut [Lanes],
        (links, link_count): (&[Draw], usize),
        (wins, win_count): (&[Win], usize),
        offers: &mut [Offers],
    ) {
        for (hand, value) in values.iter_mut().enumerate() {
            let (links, wins) =
                (&links[hand * link_count..][..link_count], &wins[hand * win_count..][..win_count]);
            // A stand-in knows nothing of this hand, which may throw the draw back.
            let kept = links.iter().map(|&draw| (draw, self.best(offers, draw).max(*value)));
            let won = wins.iter().map(|win| (win.draw, self.best(offers, win.draw).max(Lanes::won(win.pay))));
            *value = self.capped(*value, kept.chain(won));
            links.iter().filter(|draw| draw.is_real()).for_each(|&draw| self.raise(offers, draw, *value));
            wins.iter().for_each(|win| self.raise(offers, win.draw, *value));
        }
    }

    /// For hands in riichi, which draw only their wins, and let one pass if waiting is worth more.
    #[inline(never)]
    pub(super) fn wait(self, values: &mut [Lanes], wins: &[Win], length: usize) {
        unrolled!(length in [1 2 3] => {
            for (value, wins) in values.iter_mut().zip(wins.chunks_exact(length)) {
                *value = self.capped(*value, wins.iter().map(|win| (win.draw, Lanes::won(win.pay).max(*value))));
            }
        });
    }

    /// For hands in riichi, which can still be discarded to.
    #[inline(never)]
    pub(super) fn offer(self, values: &[Lanes], links: &[Draw], length: usize, offers: &mut [Offers]) {
        unrolled!(length in [1 2 3 4 5 6 7 8] => {
            for (&value, links) in values.iter().zip(links.chunks_exact(length)) {
                links.iter().for_each(|&draw| self.raise(offers, draw, value));
            }
        });
    }

    #[inline(always)]
    fn capped(self, value: Lanes, draws: impl Iterator<Item = (Draw, Lanes)>) -> Lanes {
        let (mut sum, mut most) = (Lanes::ZERO, value);
        for (draw, got) in draws {
            (sum, most) = (sum + gain(draw, got, value), most.max(got));
        }
        (value + sum * self.share).min(most)
    }

    #[inline(always)]
    fn best(self, offers: &[Offers], draw: Draw) -> Lanes {
        offers[draw.full()].0[usize::from(!self.odd)]
    }

    #[inline(always)]
    fn raise(self, offers: &mut [Offers], draw: Draw, value: Lanes) {
        let best = &mut offers[draw.full()].0[usize::from(self.odd)];
        *best = best.max(value);
    }
}

#[inline(always)]
fn gain(draw: Draw, got: Lanes, value: Lanes) -> Lanes {
    (got - value) * WEIGHTS[draw.copies() - 1]
}
