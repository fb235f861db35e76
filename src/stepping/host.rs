//! What the caller of a run of steps provides, and what can go wrong.

/// Why games could not move on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StepError(pub(super) String);

/// The caller's side: where observations go, and its own policies, which answer in batches. `()` has vectors, and no policy.
pub trait Host {
    /// The arrays of a batch of observations.
    type Arrays;
    /// Its own errors, and ours.
    type Error;

    /// Makes one of ours its own.
    fn refuse(error: StepError) -> Self::Error;

    /// Makes flat arrays of these lengths, and has `fill` write every cell.
    fn arrays(
        &self,
        lengths: impl Iterator<Item = usize>,
        fill: impl FnOnce(Vec<&mut [i8]>) + Send,
    ) -> Result<Self::Arrays, Self::Error>;

    /// How many policies it has.
    fn policies(&self) -> u8 {
        0
    }

    /// A policy's action for each row, and its name for a message.
    fn choose(&self, policy: u8, _observations: Self::Arrays) -> Result<(Vec<i64>, String), Self::Error> {
        Err(Self::refuse(StepError(format!("there is no policy {policy}"))))
    }

    /// Runs work that calls nothing of the host's, so that an interpreter can let go of its lock.
    fn aside<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        work()
    }
}

impl Host for () {
    type Arrays = Vec<Vec<i8>>;
    type Error = StepError;

    fn refuse(error: StepError) -> StepError {
        error
    }

    fn arrays(
        &self,
        lengths: impl Iterator<Item = usize>,
        fill: impl FnOnce(Vec<&mut [i8]>) + Send,
    ) -> Result<Self::Arrays, StepError> {
        let mut arrays: Self::Arrays = lengths.map(|length| vec![0; length]).collect();
        fill(arrays.iter_mut().map(Vec::as_mut_slice).collect());
        Ok(arrays)
    }
}

pub(super) fn refused<H: Host, T>(_: &H, reason: String) -> Result<T, H::Error> {
    Err(H::refuse(StepError(reason)))
}
