//! Users' own policies: Python functions from a batch of observations to a batch of actions.

use super::{Playing, Table, arrays};
use crate::convert::invalid;
use crate::threads::Threads;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use std::collections::VecDeque;
use std::fmt::Display;
use std::str::FromStr;

/// What `suitwise._policies.OwnPolicy` wraps a user's function in. It returns an `int64` for each game.
pub type OwnPolicy<'py> = Bound<'py, PyAny>;

/// Who has a seat: a built-in policy, or the one at this place in the list of the user's own.
pub enum Occupant<P> {
    BuiltIn(P),
    Own(u8),
}

impl<P: FromStr<Err: Display>> Occupant<P> {
    /// From a list of names and places.
    pub fn all(values: &Bound<'_, PyAny>) -> PyResult<Vec<Self>> {
        let read = |value: Bound<'_, PyAny>| match value.extract() {
            Ok(place) => Ok(Self::Own(place)),
            Err(_) => value.extract::<String>()?.parse().map(Self::BuiltIn).map_err(invalid),
        };
        values.try_iter()?.map(|value| read(value?)).collect()
    }
}

impl<P> Occupant<P> {
    pub const fn built_in(&self) -> Option<&P> {
        if let Self::BuiltIn(player) = self { Some(player) } else { None }
    }

    pub const fn own(&self) -> Option<u8> {
        if let Self::Own(place) = self { Some(*place) } else { None }
    }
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
        Ok(Self { occupants: Occupant::all(&seats.getattr("occupants")?)?, names, own })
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
    pub fn seat<T: Table>(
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
pub fn arena_order(game: u64) -> [usize; 4] {
    [0, 1, 2, 3].map(|seat| usize::from(seat != game % 4))
}

/// Gathers an arena's games, which count only as whole walls.
pub fn in_fours<G>(mut whole: impl FnMut(&[G; 4]) -> PyResult<()>) -> impl FnMut(G) -> PyResult<()> {
    let mut games = Vec::new();
    move |game| {
        games.push(game);
        games.first_chunk().map(&mut whole).map_or(Ok(()), |counted| counted.map(|()| games.clear()))
    }
}

/// Calls each policy once, with all the games that wait for it. Returns whether any did.
pub(super) fn answer<T: Table>(
    policies: &[OwnPolicy<'_>],
    games: &mut [&mut Playing<T>],
    threads: &Threads,
) -> PyResult<bool> {
    let mut asked = false;
    for (place, policy) in (0..).zip(policies) {
        let mut waiting: Vec<_> = games.iter_mut().filter(|game| game.awaited() == Some(place)).collect();
        if waiting.is_empty() {
            continue;
        }
        let (arrays, legal) = arrays::fill(policy.py(), T::WIDTHS, &mut waiting, threads, |games, row| {
            let table = &games[0].table;
            table.observe(table.waiting().expect("it waits for the policy"), true, row.arrays, row.index)
        })?;
        let actions = policy.call1((arrays,))?.extract::<PyReadonlyArray1<'_, i64>>()?.as_array().to_vec();
        let is_illegal =
            |(&legal, &action): (&u128, &i64)| !(0..128).contains(&action) || legal >> action & 1 == 0;
        if let Some(row) = legal.iter().zip(&actions).position(is_illegal) {
            let (name, game, action) = (policy.getattr("name")?, waiting[row].number, actions[row]);
            return Err(invalid(format!(
                "in game {game}, the policy {name} chose action {action}, which is not in row {row} of its action_mask"
            )));
        }
        policy.py().detach(|| {
            threads.each(&mut waiting, |row, game| {
                assert!(game.act(actions[row] as usize), "it is in the mask")
            });
        });
        asked = true;
    }
    Ok(asked)
}

/// Plays the games to their ends, `batch_size` at a time, and hands them to `finished` in their order.
pub fn play<T: Table>(
    policies: &[OwnPolicy<'_>],
    batch_size: usize,
    threads: &Threads,
    games: impl Iterator<Item = Playing<T>>,
    mut finished: impl FnMut(Playing<T>) -> PyResult<()>,
) -> PyResult<()> {
    // A game that has ended waits here for the earlier ones, while a new one keeps the batch full.
    let (mut games, mut window) = (games.fuse(), VecDeque::<Playing<T>>::new());
    let goes_on = |game: &Playing<T>| game.table.waiting().is_some();
    loop {
        let mut in_play = window.iter().filter(|game| goes_on(game)).count();
        while in_play < batch_size
            && let Some(game) = games.next()
        {
            in_play += usize::from(goes_on(&game));
            window.push_back(game);
        }
        let ended = window.iter().take_while(|game| !goes_on(game)).count();
        window.drain(..ended).try_for_each(&mut finished)?;
        if window.is_empty() {
            return Ok(());
        }
        answer(policies, &mut Vec::from_iter(&mut window), threads)?;
    }
}

/// Plays one game to its end.
pub fn play_one<T: Table>(policies: &[OwnPolicy<'_>], mut game: Playing<T>) -> PyResult<T> {
    let threads = Threads::start(1)?;
    while answer(policies, &mut [&mut game], &threads)? {}
    Ok(game.table)
}
