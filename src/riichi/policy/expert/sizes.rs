//! The sizes of a win that the networks tell apart.

/// In base points: one, two and three han, and then each limit.
pub(super) const SIZES: [u32; 8] = [240, 480, 960, 2000, 3000, 4000, 6000, 8000];

/// A number for each of the [`SIZES`].
pub(super) type BySize = [f32; SIZES.len()];

pub(super) const THREE_HAN: usize = 2;
pub(super) const MANGAN: usize = 3;
pub(super) const YAKUMAN: usize = 7;

/// The shares of the two nearest sizes whose mean is these base points.
pub(super) fn shares(base: u32) -> BySize {
    let base = base.clamp(SIZES[0], SIZES[YAKUMAN]);
    let low = SIZES[1..YAKUMAN].iter().filter(|&&size| size <= base).count();
    let above = (base - SIZES[low]) as f32 / (SIZES[low + 1] - SIZES[low]) as f32;
    let mut shares = BySize::default();
    (shares[low], shares[low + 1]) = (1.0 - above, above);
    shares
}

/// The least size that a win of this many han has a share in.
pub(super) const fn least_with(han: usize) -> usize {
    match han {
        ..=1 => 0,
        2 => 1,
        3 | 4 => THREE_HAN,
        5 => MANGAN,
        6 | 7 => 4,
        8..=10 => 5,
        _ => 6,
    }
}

/// The points of a win of each size, before they are rounded. A self-draw among three lacks a share.
pub(super) fn points(dealer: bool, lacks_a_share: bool) -> BySize {
    let shares = if dealer { [6.0, 4.0] } else { [4.0, 3.0] };
    SIZES.map(|base| base as f32 * shares[usize::from(lacks_a_share)])
}
