//! The host's own policies, which decide for many games at once.

use super::arrays;
use super::game::{Playing, Steppable};
use super::host::{Host, refused};
use super::threads::Threads;
use std::collections::VecDeque;

/// Who has a seat.
pub enum Occupant<P> {
    /// A built-in policy.
    BuiltIn(P),
    /// The host's policy at this place.
    Own(u8),
}

impl<P> Occupant<P> {
    /// The policy, if it is built in.
    pub const fn built_in(&self) -> Option<&P> {
        if let Self::BuiltIn(player) = self { Some(player) } else { None }
    }

    /// Its place, if it is the host's.
    pub const fn own(&self) -> Option<u8> {
        if let Self::Own(place) = self { Some(*place) } else { None }
    }
}

/// Calls each policy once, with all the games that wait for it. Returns whether any did.
pub(super) fn answer<H: Host, T: Steppable>(
    host: &H,
    games: &mut [&mut Playing<T>],
    threads: &Threads,
) -> Result<bool, H::Error> {
    let mut asked = false;
    for place in 0..host.policies() {
        let mut waiting: Vec<_> = games.iter_mut().filter(|game| game.awaited() == Some(place)).collect();
        if waiting.is_empty() {
            continue;
        }
        let (arrays, legal) = arrays::fill(host, T::WIDTHS, &mut waiting, threads, |games, row| {
            let table = &games[0].table;
            table.observe(table.waiting().expect("it waits for the policy"), true, row.arrays, row.index)
        })?;
        let (actions, name) = host.choose(place, arrays)?;
        if actions.len() != legal.len() {
            return refused(
                host,
                format!("the policy {name} gave {} actions for {} rows", actions.len(), legal.len()),
            );
        }
        let is_illegal =
            |(&legal, &action): (&u128, &i64)| !(0..128).contains(&action) || legal >> action & 1 == 0;
        if let Some(row) = legal.iter().zip(&actions).position(is_illegal) {
            let (game, action) = (waiting[row].number, actions[row]);
            return refused(
                host,
                format!(
                    "in game {game}, the policy {name} chose action {action}, which is not in row {row} of its action_mask"
                ),
            );
        }
        host.aside(|| {
            threads.each(&mut waiting, |row, game| {
                assert!(game.act(actions[row] as usize), "it is in the mask")
            });
        });
        asked = true;
    }
    Ok(asked)
}

/// Plays the games to their ends, `batch_size` at a time, and hands them to `finished` in their order.
pub fn play<H: Host, T: Steppable>(
    host: &H,
    batch_size: usize,
    threads: &Threads,
    games: impl Iterator<Item = Playing<T>>,
    mut finished: impl FnMut(Playing<T>) -> Result<(), H::Error>,
) -> Result<(), H::Error> {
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
        if !answer(host, &mut Vec::from_iter(&mut window), threads)? {
            return refused(host, "a game waits for a seat that has no policy".into());
        }
    }
}
