//! The numbers that were fitted or compared by play, apart from the network's. `docs/policies.md` says how.
//!
//! Floors that only keep the arithmetic sane stand where they are used.

/// Something that can be measured of a choice. The *threat* is the chance that an opponent wins in a round.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trait {
    /// The logarithm of the chance of winning, as estimated from the hand's distance and width.
    Estimate,
    /// What a search of the next tile adds to that logarithm.
    Searched,
    /// What the [`IMPROVING`] search adds to the searched one.
    Improved,
    /// What the [`DEEP`] search adds to the searched one.
    Deep,
    /// The logarithm of the weighted number of ways to win.
    Ways,
    /// Arrivals a round of the tiles that the hand could pong.
    Pongs,
    /// Arrivals a round of the tiles that the hand could chow.
    Chows,
    /// The mean chance that a spare tile which stays would deal in three turns from now.
    SpareDanger,

    /// 1 if the discard lengthens the distance.
    Setback,
    /// The chance that the discard deals in.
    Danger,
    /// The chance that the next player chows it.
    FeedsChow,
    /// Each opponent's chance to claim it, times their share of the threat.
    FeedsThreat,
    /// Its place in tile order, from 0 to 1. Opponents throw high tiles first, so those make better waits.
    Height,
    /// 1 if it could share a set with no tile that stays.
    Lone,

    /// 1 for playing `PASS` now. Kept, a special is a safe discard for later.
    Pass,
    /// The threat, for `PASS`.
    PassThreat,
    /// 1 for playing `REVERSE` now.
    Reverse,
    /// The useful chows a round that the change of neighbour gains.
    ReverseChows,
    /// 1 for playing `DOUBLE` now.
    Double,
    /// The threat, for `DOUBLE`.
    DoubleThreat,
    /// The chance that the extra draw is useful.
    DoubleDraws,

    /// 1 for declining a claim when another player draws next.
    Decline,
    /// 1 for declining a claim that would have cost our own draw.
    DeclineAndDraw,
    /// The threat, for declining.
    DeclineThreat,
    /// 1 for declining a claim that shortens the distance.
    DeclineGain,
}

impl Trait {
    /// The worth of one unit, for a hand that can be at distance 1, 2, 3, and 4 or more. A score of 0.01 is
    /// about a hundredth of the present chance of winning.
    pub(super) const fn weights(self) -> [f32; 4] {
        match self {
            Self::Estimate => [0.602, 0.452, 0.416, 0.260],
            Self::Searched => [0.479, 0.391, 0.347, 0.314],
            Self::Improved => [0.244, 0.317, 0.275, 0.252],
            Self::Deep => [0.000, 0.000, 0.122, 0.000],
            Self::Ways => [0.000, 0.017, 0.030, 0.045],
            Self::Pongs => [-0.105, 0.051, 0.085, 0.247],
            Self::Chows => [-0.056, -0.032, -0.018, 0.083],
            Self::SpareDanger => [-0.541, -0.386, -0.568, -0.363],
            Self::Setback => [-0.066, -0.087, 0.000, 0.000],
            Self::Danger => [-0.644, -0.328, -0.116, -0.311],
            Self::FeedsChow => [-0.078, -0.054, -0.042, -0.067],
            Self::FeedsThreat => [-2.815, -3.345, -4.591, -5.224],
            Self::Height => [-0.022, -0.013, -0.016, -0.018],
            Self::Lone => [-0.003, 0.000, -0.004, -0.001],
            Self::Pass => [-0.021, -0.022, -0.030, -0.026],
            Self::PassThreat => [0.089, 0.098, -0.038, 0.194],
            Self::Reverse => [-0.017, -0.020, -0.033, -0.037],
            Self::ReverseChows => [0.403, 0.403, 0.380, 0.622],
            Self::Double => [-0.028, -0.027, -0.048, -0.049],
            Self::DoubleThreat => [0.483, 0.429, 0.738, 1.286],
            Self::DoubleDraws => [0.008, 0.018, 0.021, 0.022],
            Self::Decline => [-0.009, 0.011, 0.011, 0.004],
            Self::DeclineAndDraw => [0.020, 0.052, 0.066, 0.061],
            Self::DeclineThreat => [-0.008, 0.229, 0.279, 0.246],
            Self::DeclineGain => [0.003, -0.097, -0.125, -0.083],
        }
    }
}

/// Before each of the two searches: the most choices that stay, and how far behind the best they may be.
pub(super) const SHORTLISTS: [(usize, f32); 2] = [(8, 0.25), (3, 0.06)];

/// How far to search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Depth {
    /// Tiles to come, at least one, after which the chance is estimated.
    pub(super) tiles: u8,
    /// How many of the first of them may be an improvement: a tile that widens the hand at the same distance.
    pub(super) improving: u8,
}

/// The search with improvements, by column of the weights.
pub(super) const IMPROVING: [Option<Depth>; 4] = [
    Some(Depth { tiles: 2, improving: 2 }),
    Some(Depth { tiles: 2, improving: 1 }),
    Some(Depth { tiles: 1, improving: 1 }),
    Some(Depth { tiles: 1, improving: 1 }),
];
/// The search through useful tiles alone. It pays only where it just reaches the final wait.
pub(super) const DEEP: [Option<Depth>; 4] = [None, None, Some(Depth { tiles: 2, improving: 0 }), None];

/// Beyond this distance, no discard that lengthens it is weighed.
pub(super) const FURTHEST_SETBACK: u8 = 2;

/// `PASS` names the opponent with the largest share of the threat, plus this times their chance of winning.
pub(super) const PASS_THE_FAVOURITE: f32 = 0.2;

/// The race between a hand and the end of the game.
pub(super) mod race {
    /// The rate a round at which the game ends, without any threat. A delay costs the rate at the time when
    /// the hand would win, so this is high even in the first round.
    pub const HAZARD: f32 = 0.3;
    /// What each unit of threat adds to it.
    pub const HAZARD_BY_THREAT: f32 = 0.4;
    /// The share of the next two turns, against the four after them, in what an opponent is expected to throw.
    pub const SOON: f32 = 0.3;
    /// The same for a ready hand.
    pub const SOON_WHEN_READY: f32 = 0.6;
    /// Useful tiles a round for a typical ready hand.
    pub const READY_WIDTH: f32 = 0.15;
    /// What each further tile of distance adds to them.
    pub const WIDTH_BY_DISTANCE: f32 = 0.1;
    /// How much of being wider than is typical carries over to the rest of the way.
    pub const WIDTH_LASTS: f32 = 0.25;
}

/// The weights of the ways to win.
pub(super) mod ways {
    /// A missing tile weighs as much as its arrivals in this many rounds.
    pub const ROUNDS: f32 = 4.0;
    /// A further factor for the triplet that grows from a lone tile.
    pub const LONE_TRIPLET: f32 = 0.67;
    /// A further factor for the pair that grows from a lone tile, since it is often the wait.
    pub const LONE_PAIR: f32 = 1.5;
    /// All the sets that use no held tile, together.
    pub const FRESH_SET: f32 = 0.05;
    /// All such pairs, together.
    pub const FRESH_PAIR: f32 = 0.15;
}
