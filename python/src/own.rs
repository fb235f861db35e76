//! Users' own policies: Python functions from a batch of observations to a batch of actions.

use crate::convert::invalid;
use crate::threads;
use numpy::prelude::*;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use std::fmt::Display;
use std::str::FromStr;
use suitwise::stepping::{self, Host, Occupant, Playing, StepError, Steppable};

/// What `suitwise._policies.OwnPolicy` wraps a user's function in. It returns an `int64` for each game.
pub type OwnPolicy<'py> = Bound<'py, PyAny>;

/// The arrays of a batch of observations. Each is flat.
pub type Arrays<'py> = Vec<Bound<'py, PyArray1<i8>>>;

pub struct Interpreter<'a, 'py>(pub Python<'py>, pub &'a [OwnPolicy<'py>]);

impl<'py> Host for Interpreter<'_, 'py> {
    type Arrays = Arrays<'py>;
    type Error = PyErr;

    fn refuse(error: StepError) -> PyErr {
        invalid(error)
    }

    fn arrays(
        &self,
        lengths: impl Iterator<Item = usize>,
        fill: impl FnOnce(Vec<&mut [i8]>) + Send,
    ) -> PyResult<Arrays<'py>> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let (empty, dtype) = (EMPTY.import(self.0, "numpy", "empty")?, numpy::dtype::<i8>(self.0));
        let arrays = lengths.map(|length| Ok(empty.call1((length, &dtype))?.cast_into()?));
        let arrays: Arrays<'py> = arrays.collect::<PyResult<_>>()?;
        let mut writable: Vec<_> = arrays.iter().map(|array| array.readwrite()).collect();
        let cells = writable.iter_mut().map(|array| array.as_slice_mut()).collect::<Result<_, _>>()?;
        self.0.detach(|| fill(cells));
        drop(writable);
        Ok(arrays)
    }

    fn policies(&self) -> u8 {
        self.1.len() as u8
    }

    fn choose(&self, place: u8, arrays: Arrays<'py>) -> PyResult<(Vec<i64>, String)> {
        let policy = &self.1[usize::from(place)];
        let actions = policy.call1((arrays,))?.extract::<PyReadonlyArray1<'_, i64>>()?.as_array().to_vec();
        Ok((actions, policy.getattr("name")?.extract()?))
    }

    fn aside<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        self.0.detach(work)
    }
}

/// From a list of names and places.
pub fn occupants<P: FromStr<Err: Display>>(values: &Bound<'_, PyAny>) -> PyResult<Vec<Occupant<P>>> {
    let read = |value: Bound<'_, PyAny>| match value.extract() {
        Ok(place) => Ok(Occupant::Own(place)),
        Err(_) => value.extract::<String>()?.parse().map(Occupant::BuiltIn).map_err(invalid),
    };
    values.try_iter()?.map(|value| read(value?)).collect()
}

/// `suitwise._policies.Seats`: the four players of a simulation, or the two of an arena.
pub struct Seats<'py, P, const N: usize> {
    occupants: Vec<Occupant<P>>,
    names: [String; N],
    pub own: Vec<OwnPolicy<'py>>,
}

impl<'py, P: FromStr<Err: Display> + Clone, const N: usize> Seats<'py, P, N> {
    pub fn read(seats: &Bound<'py, PyAny>) -> PyResult<Self> {
        let (names, own) = (seats.getattr("names")?.extract()?, seats.getattr("own")?.extract()?);
        Ok(Self { occupants: occupants(&seats.getattr("occupants")?)?, names, own })
    }

    pub fn names(&self) -> [&str; N] {
        self.names.each_ref().map(String::as_str)
    }

    /// The players, if none is the user's own.
    pub fn built_in(&self) -> Option<[P; N]> {
        let players = self.occupants.iter().map(|occupant| occupant.built_in().cloned());
        players.collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    /// A game in which seat N has the player `order[N]`.
    pub fn seat<T: Steppable>(
        &self,
        game: u64,
        order: [usize; 4],
        deal: impl FnOnce([Option<&P>; 4]) -> T,
    ) -> Playing<T> {
        let seats = order.map(|player| &self.occupants[player]);
        Playing::new(game, deal(seats.map(Occupant::built_in)), seats.map(Occupant::own))
    }
}

/// The order of an arena's two players in a game, for [`Seats::seat`].
pub fn arena_order(game: u64, set: u64) -> [usize; 4] {
    [0, 1, 2, 3].map(|seat| usize::from(seat != game % set))
}

/// Gathers an arena's games, which count only as whole walls.
pub fn in_sets<G>(set: usize, mut whole: impl FnMut(&[G]) -> PyResult<()>) -> impl FnMut(G) -> PyResult<()> {
    let mut games = Vec::new();
    move |game| {
        games.push(game);
        if games.len() == set { whole(&games).map(|()| games.clear()) } else { Ok(()) }
    }
}

/// Plays the games to their ends, `batch_size` at a time, and hands them to `finished` in their order.
pub fn play<T: Steppable>(
    policies: &[OwnPolicy<'_>],
    batch_size: usize,
    threads: usize,
    games: impl Iterator<Item = Playing<T>>,
    finished: impl FnMut(Playing<T>) -> PyResult<()>,
) -> PyResult<()> {
    let host = Interpreter(policies[0].py(), policies);
    stepping::play(&host, batch_size, &threads::start(threads)?, games, finished)
}

/// Plays one game to its end.
pub fn play_one<T: Steppable>(policies: &[OwnPolicy<'_>], game: Playing<T>) -> PyResult<T> {
    let mut ended = None;
    play(policies, 1, 1, [game].into_iter(), |game| {
        ended = Some(game.table);
        Ok(())
    })?;
    Ok(ended.expect("it was played"))
}
