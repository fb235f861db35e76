//! From han and fu to who pays what.

use super::circumstances::Circumstances;
use super::rules::{Rule, Rules};
use crate::names::named;
use core::fmt;
use core::hint::select_unpredictable;

named! {
    /// A value at which fu no longer matter.
    #[non_exhaustive]
    pub enum Limit {
        /// 5 han, or fewer with enough fu.
        Mangan = "mangan",
        /// 6 or 7 han.
        Haneman = "haneman",
        /// 8 to 10 han.
        Baiman = "baiman",
        /// 11 or 12 han.
        Sanbaiman = "sanbaiman",
        /// 13 han or more.
        CountedYakuman = "counted_yakuman",
        /// One or more yakuman.
        Yakuman = "yakuman",
    }
}

const MANGAN: u32 = 2000;
pub(crate) const YAKUMAN: u32 = 8000;
/// What a honba adds for each loser.
pub(super) const HONBA: u32 = 100;
pub(super) const STICK: u32 = 1000;

/// None, and then each limit from the lowest.
const LIMITS: [Option<Limit>; 7] = {
    use Limit::*;
    [None, Some(Mangan), Some(Haneman), Some(Baiman), Some(Sanbaiman), Some(CountedYakuman), Some(Yakuman)]
};
/// The least base points for each number of han.
const LIMITS_BY_HAN: [u32; 14] = [0, 0, 0, 0, 0, MANGAN, 3000, 3000, 4000, 4000, 4000, 6000, 6000, YAKUMAN];

/// The base points, of which every payment is a multiple. `fu` is already rounded.
#[inline]
pub(super) fn base(han: u32, fu: u32, rules: Rules) -> u32 {
    let by_fu = (fu << (han.min(5) + 2)).min(MANGAN);
    let rounds_up = (by_fu == 1920) & rules.has(Rule::RoundUpMangan);
    let by_han = LIMITS_BY_HAN[han.min(12 + u32::from(rules.has(Rule::CountedYakuman))) as usize];
    by_han.max(select_unpredictable(rounds_up, MANGAN, by_fu))
}

#[inline]
pub(crate) const fn round_fu(fu: u32) -> u32 {
    if fu == 25 { fu } else { fu.div_ceil(10) * 10 }
}

/// What a discarder pays, before honba.
#[inline]
pub(super) const fn from_discarder(base: u32, dealer_wins: bool) -> u32 {
    (if dealer_wins { 6 } else { 4 } * base).div_ceil(100) * 100
}

/// One loser's share of a self-draw, before honba. It is double if the dealer pays or receives it.
#[inline]
pub(super) const fn from_each(base: u32, dealer: bool) -> u32 {
    (if dealer { 2 } else { 1 } * base).div_ceil(100) * 100
}

/// What the winner gains and the others pay, honba and riichi sticks included.
///
/// It prints as `+1100 -500 -300 -300`. Among three players the last number is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Payments {
    gain: u32,
    losses: [u32; 3],
    limit: Option<Limit>,
}

impl Payments {
    #[inline]
    pub(super) fn new(base: u32, yakuman: bool, circumstances: &Circumstances) -> Self {
        let (honba, dealer) = (HONBA * u32::from(circumstances.honba()), circumstances.dealer());
        let fourth_player = u32::from(!circumstances.three_player());
        let (drawn, other) = (circumstances.self_draw(), from_each(base, dealer) + honba);
        let discarder = from_discarder(base, dealer) + (2 + fourth_player) * honba;
        let other = u32::from(drawn) * other;
        let losses = [
            select_unpredictable(drawn, from_each(base, true) + honba, discarder),
            other,
            fourth_player * other,
        ];
        let reached = [MANGAN, 3000, 4000, 6000, YAKUMAN].iter().filter(|&&least| base >= least).count();
        let limit = LIMITS[reached + usize::from(yakuman)];
        Self { gain: losses.iter().sum::<u32>() + STICK * u32::from(circumstances.sticks()), losses, limit }
    }

    /// The same win, paid by these changes of the seats' points.
    pub(super) fn paid_as(self, mut changes: [i32; 4]) -> Self {
        changes.sort_unstable();
        let [a, b, c, gain] = changes.map(i32::unsigned_abs);
        Self { gain, losses: [a, b, c], ..self }
    }

    /// What the winner gains.
    #[inline]
    pub const fn gain(&self) -> u32 {
        self.gain
    }

    /// What the other three pay, largest first: the discarder, on a self-draw the dealer, or a liable player.
    #[inline]
    pub const fn losses(&self) -> [u32; 3] {
        self.losses
    }

    /// The gain, then the losses as negative numbers.
    #[inline]
    pub const fn to_array(&self) -> [i32; 4] {
        let [a, b, c] = self.losses;
        [self.gain as i32, -(a as i32), -(b as i32), -(c as i32)]
    }

    /// The limit that the win reaches, if any.
    #[inline]
    pub const fn limit(&self) -> Option<Limit> {
        self.limit
    }
}

impl fmt::Display for Payments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [gain, a, b, c] = self.to_array();
        write!(f, "+{gain} {a} {b} {c}")
    }
}

/// Han or fu that no win has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PayError {
    /// Zero han.
    #[error("0 han; expected 1 to 13, or more, which pays as 13")]
    NoHan,
    /// Fu that are odd or out of range.
    #[error("{fu} fu; expected 25, or an even number from 20 to 130 (at most 110 at 1 or 2 han)")]
    Fu {
        /// The fu.
        fu: u32,
    },
}

/// The payments for han and fu. Of the circumstances, only the seat, self-draw, honba, sticks and
/// the number of players count.
///
/// Fu other than 25 round up to a multiple of ten, and han above 13 pay as 13.
///
/// ```
/// use suitwise::scoring::{Circumstances, Rules, pay};
///
/// let self_drawn = Circumstances::new().with_self_draw(true);
/// assert_eq!(pay(1, 22, &self_drawn, Rules::DEFAULT)?.to_array(), [1100, -500, -300, -300]);
/// # Ok::<(), suitwise::scoring::PayError>(())
/// ```
pub fn pay(han: u32, fu: u32, circumstances: &Circumstances, rules: Rules) -> Result<Payments, PayError> {
    if han == 0 {
        return Err(PayError::NoHan);
    }
    let most = if han <= 2 { 110 } else { 130 };
    if fu != 25 && !(fu.is_multiple_of(2) && (20..=most).contains(&fu)) {
        return Err(PayError::Fu { fu });
    }
    Ok(Payments::new(base(han, round_fu(fu), rules), false, circumstances))
}

/// Whether any hand scores these han and fu. [`pay`] follows the formula even where none does.
///
/// 20 fu is self-drawn pinfu and 25 is seven pairs, and a self-draw with 110 fu has two yaku.
pub const fn is_possible(han: u32, fu: u32, self_draw: bool) -> bool {
    match (round_fu(fu), self_draw) {
        (20, false) => han >= 5,
        (20, true) | (25, false) | (110, true) => han >= 2,
        (25, true) => han >= 3,
        _ => han >= 1,
    }
}

/// Han and fu, with their base points. A yakuman counts as 13 han.
#[cfg(feature = "std")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Worth {
    pub(crate) han: u32,
    pub(crate) fu: u32,
    pub(crate) base: u32,
}

#[cfg(feature = "std")]
impl Worth {
    pub(crate) fn payments(self, circumstances: &Circumstances) -> Payments {
        Payments::new(self.base, self.han >= 13, circumstances)
    }
}

/// What a win in this way can be worth, with some payments more than once. No hand has more than six yakuman.
#[cfg(feature = "std")]
pub(crate) fn worths(self_draw: bool, rules: Rules) -> impl Iterator<Item = Worth> {
    let fu = || [25].into_iter().chain((20..=110).step_by(10));
    let hands = (1..=4).flat_map(move |han| fu().map(move |fu| (han, fu)));
    let hands = hands
        .filter(move |&(han, fu)| is_possible(han, fu, self_draw))
        .chain([6, 8, 11].map(|han| (han, 30)));
    let most =
        if rules.has(Rule::MultipleYakuman) { 6 } else { 1 + u32::from(rules.has(Rule::DoubleYakuman)) };
    let yakuman = (1..=most).map(|count| Worth { han: 13 * count, fu: 30, base: count * YAKUMAN });
    hands.map(move |(han, fu)| Worth { han, fu, base: base(han, fu, rules) }).chain(yakuman)
}
