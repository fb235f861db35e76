//! The three networks, and the file that holds them.

use crate::neural::Network;
use crate::riichi::game::Seats;
use std::sync::{Arc, LazyLock};

pub(super) type GameNetwork = Network<32, 16, 8>;
pub(super) type OpponentNetwork = Network<64, 16, 16>;
pub(super) type HandNetwork = Network<128, 48, 16>;

/// How many inputs the game's, the opponent's and the hand's network have.
pub(super) const fn inputs(seats: Seats) -> [usize; 3] {
    if seats.is_three() { [83, 688, 1284] } else { [104, 681, 1288] }
}

const MAGIC: &[u8; 16] = b"suitwise weights";
const VERSION: u32 = 1;
/// A stored weight is a little-endian `i16`, in steps of one over this.
const STEPS: f32 = 2048.0;

/// All that an [`Expert`](super::Expert) has learnt.
///
/// ```
/// use suitwise::riichi::policy::{Weights, WeightsError};
///
/// let file = Weights::built_in().to_bytes();
/// assert_eq!(Weights::from_bytes(&file)?, *Weights::built_in());
/// assert_eq!(Weights::from_bytes(&file[..1000]), Err(WeightsError::Damaged));
/// # Ok::<(), WeightsError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Weights {
    pub(super) game: GameNetwork,
    pub(super) opponent: OpponentNetwork,
    pub(super) hand: HandNetwork,
    pub(super) rounds: u64,
    seats: Seats,
}

/// Bytes that are no weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// Another kind of file.
    #[error("this is no file of suitwise's weights; `suitwise riichi train` writes those")]
    Foreign,
    /// A file of a later release.
    #[error("these weights have format version {0}, and this suitwise reads only {VERSION}; upgrade it")]
    Version(u32),
    /// A file that was cut off or changed.
    #[error("these weights are damaged: the file was cut off or changed")]
    Damaged,
    /// Weights for this number of players, at a table of the other.
    #[error("these weights are for {0} players, and the game is not")]
    Seats(Seats),
}

impl Weights {
    /// Those that ship with suitwise, for four players.
    pub fn built_in() -> Arc<Self> {
        Self::built_in_for(Seats::Four)
    }

    /// The same for so many.
    pub fn built_in_for(seats: Seats) -> Arc<Self> {
        Self::shipped(seats).clone()
    }

    pub(super) fn shipped(seats: Seats) -> &'static Arc<Self> {
        fn read(bytes: &[u8]) -> Arc<Weights> {
            Arc::new(Weights::from_bytes(bytes).expect("a test reads them"))
        }
        static THREE: LazyLock<Arc<Weights>> = LazyLock::new(|| read(include_bytes!("three.weights")));
        static FOUR: LazyLock<Arc<Weights>> = LazyLock::new(|| read(include_bytes!("four.weights")));
        if seats.is_three() { &THREE } else { &FOUR }
    }

    /// How many players they are for.
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// An error unless they are for so many.
    pub fn check(&self, seats: Seats) -> Result<(), WeightsError> {
        if seats == self.seats { Ok(()) } else { Err(WeightsError::Seats(self.seats)) }
    }

    /// The rounds of self-play that they were learnt from.
    pub const fn rounds(&self) -> u64 {
        self.rounds
    }

    /// Reads the file at this path. The error names it.
    #[cfg(feature = "files")]
    pub fn open(path: &std::path::Path) -> anyhow::Result<Self> {
        use std::io::Read;
        let read = || {
            // No file of weights is as long, so more would only be refused later.
            let (mut file, mut bytes) = (std::fs::File::open(path)?.take(1 << 20), Vec::new());
            file.read_to_end(&mut bytes)?;
            anyhow::Ok(Self::from_bytes(&bytes)?)
        };
        anyhow::Context::with_context(read(), || path.display().to_string())
    }

    /// Reads the bytes of a file of weights.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(WeightsError::Foreign)?;
        let (version, rest) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
        if u32::from_le_bytes(*version) != VERSION {
            return Err(WeightsError::Version(u32::from_le_bytes(*version)));
        }
        let (rest, checksum) = rest.split_last_chunk().ok_or(WeightsError::Damaged)?;
        let (rounds, stored) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
        // The length says how many players they are for.
        let seats = Seats::three_if(stored.len() != 2 * Self::zeros(Seats::Four).count());
        let mut weights = Self { rounds: u64::from_le_bytes(*rounds), ..Self::zeros(seats) };
        if stored.len() != 2 * weights.count() || crc32fast::hash(rest) != u32::from_le_bytes(*checksum) {
            return Err(WeightsError::Damaged);
        }
        for (weight, &stored) in weights.rows_mut().flatten().zip(stored.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STEPS;
        }
        Ok(weights)
    }

    /// The file: a signature, the version, the rounds, the weights, and a CRC-32 of those last two.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = self.rows().flatten().flat_map(|weight| ((weight * STEPS).round() as i16).to_le_bytes());
        let body: Vec<u8> = self.rounds.to_le_bytes().into_iter().chain(stored).collect();
        [MAGIC, &VERSION.to_le_bytes()[..], &body, &crc32fast::hash(&body).to_le_bytes()].concat()
    }

    pub(super) fn zeros(seats: Seats) -> Self {
        let [game, opponent, hand] = inputs(seats);
        Self {
            game: Network::zeros(game),
            opponent: Network::zeros(opponent),
            hand: Network::zeros(hand),
            rounds: 0,
            seats,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.rows().map(<[f32]>::len).sum()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.game.rows().chain(self.opponent.rows()).chain(self.hand.rows())
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.game.rows_mut().chain(self.opponent.rows_mut()).chain(self.hand.rows_mut())
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Weights")
            .field("seats", &self.seats)
            .field("rounds", &self.rounds)
            .finish_non_exhaustive()
    }
}
