//! A folder with the logs of one run. It takes the rest of that run, and the games of no other.

use super::files::log_file;
use super::played::{Kept, Played};
use super::settings::{Keep, Seating};
use crate::riichi::logs::{self, Log};
use crate::riichi::{Event, Game, Rules, Seat, policy};
use crate::run::file::{NewFile, Sink, write_once};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The logs that are looked at as a run begins. All that are there have been let in by this same check.
const SAMPLE: usize = 3;
/// A simulation's logs name no players. The built-in ones are known by their play, and any other by this file.
const GUESTS: &str = ".players";

/// A folder with a file for each game: `N.jsonl`, or `N.jsonl.gz`.
#[derive(Clone, Debug)]
pub struct LogFolder {
    path: PathBuf,
    gzip: bool,
    rules: Rules,
    seed: u64,
    /// Four for a simulation, or an arena's two.
    players: Vec<String>,
    seating: Seating,
    /// The files that the last games made.
    made: Vec<PathBuf>,
}

/// The number of the game that a file's name stands for, and whether it is packed.
fn game_of(path: &Path) -> Option<(u64, bool)> {
    let (number, end) = path.file_name()?.to_str()?.split_once(".jsonl")?;
    number.parse().ok().filter(|_| matches!(end, "" | ".gz")).map(|number| (number, end == ".gz"))
}

impl LogFolder {
    /// Makes the folder if it is missing. Refuses one that cannot be written, or that holds another run.
    ///
    /// The `players` are a simulation's, by seat, or an arena's two.
    pub fn create(path: &Path, gzip: bool, rules: Rules, seed: u64, players: &[&str]) -> Result<Self> {
        let name = path.display();
        fs::create_dir_all(path).with_context(|| format!("cannot make the folder {name}"))?;
        tempfile::tempfile_in(path).with_context(|| format!("cannot write in {name}"))?;
        let seating = if players.len() == 2 { Seating::Rotating(rules.seats()) } else { Seating::Fixed };
        let players = players.iter().take(rules.seats().count()).map(|&name| name.into()).collect();
        let folder = Self { path: path.into(), gzip, rules, seed, players, seating, made: Vec::new() };
        folder
            .claim()
            .with_context(|| format!("{name} holds the logs of another run, so choose another folder"))?;
        Ok(folder)
    }

    /// Whether a file of this name in the folder would be taken for a game's log.
    pub fn is_log_name(path: &Path) -> bool {
        game_of(path).is_some()
    }

    fn claim(&self) -> Result<()> {
        let paths = fs::read_dir(&self.path)?.filter_map(|entry| Some(entry.ok()?.path()));
        let is_log = |path: &PathBuf| {
            Self::is_log_name(path) && path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
        };
        let sample: Vec<PathBuf> = paths.filter(is_log).take(SAMPLE).collect();
        for path in &sample {
            self.recognise(path)
                .with_context(|| path.file_name().unwrap_or_default().display().to_string())?;
        }
        let has_guests =
            self.seating == Seating::Fixed && self.players.iter().any(|name| policy::version(name).is_none());
        let own = has_guests.then(|| serde_json::json!({"version": 1, "players": self.players}).to_string());
        let list = self.path.join(GUESTS);
        if fs::read_to_string(&list).ok() != own {
            ensure!(sample.is_empty(), "they were played by other players");
            let _ = fs::remove_file(&list);
            own.map(|own| write_once(&list, own.as_bytes())).transpose()?;
        }
        Ok(())
    }

    /// Plays this run's game beside the log, which must have the same tiles, and the built-in players' moves.
    fn recognise(&self, path: &Path) -> Result<()> {
        let (number, gzip) = game_of(path).expect("it is a log's name");
        ensure!(gzip == self.gzip, "it is {}packed with gzip", if gzip { "" } else { "not " });
        let log = Log::read(&logs::files::bytes_of(File::open(path)?)?)?;
        ensure!(log.rules() == self.rules, "its rules are {}, {}", log.rules(), log.rules().length());
        ensure!(log.names() == self.logged_names(number).unwrap_or_default(), "it has other players");
        let mut policies = self.names(number).map(|name| policy::version(name).and(policy::named(name).ok()));
        let (mut game, mut replay) =
            (Game::new(self.rules, self.seed, number / self.seating.set()), log.replay());
        while let Some(step) = replay.step()? {
            let Some((decision, action)) = step.choice else { continue };
            let (seat, view) = (decision.seat, game.view(decision.seat));
            ensure!(view == step.round.view(seat), "it has the walls of another seed");
            if let Some(policy) = policies[seat.index()].as_mut().filter(|_| !step.overruled)
                && policy.choose(&view, &decision.choices).ok() != Some(action)
            {
                bail!("another player has seat {seat}");
            }
            game.apply(action)?;
        }
        Ok(())
    }

    fn names(&self, game: u64) -> [&str; 4] {
        let (players, seats) = (self.seating.of(game), self.rules.seats());
        Seat::ALL.map(|seat| if seats.has(seat) { self.players[players[seat.index()]].as_str() } else { "" })
    }

    fn logged_names(&self, game: u64) -> Option<[&str; 4]> {
        (self.seating != Seating::Fixed).then(|| self.names(game))
    }

    pub(super) const fn keep(&self) -> Keep {
        Keep::File { gzip: self.gzip }
    }

    /// Gives a game that the caller has played itself the log that this folder is to get.
    pub fn prepare(&self, game: &mut Played, events: &[Event]) {
        game.log = Kept::File(log_file(events, self.logged_names(game.number), self.rules, self.gzip));
    }
}

impl Sink<Played> for LogFolder {
    fn add(&mut self, games: &[Played]) -> Result<()> {
        self.made.clear();
        for game in games {
            let Kept::File(bytes) = &game.log else { panic!("the run was not set up for a folder") };
            let path = self.path.join(format!("{}.jsonl{}", game.number, if self.gzip { ".gz" } else { "" }));
            if write_once(&path, bytes)? {
                self.made.push(path);
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        Ok(self.made.drain(..).rev().try_for_each(fs::remove_file)?)
    }

    fn close(self: Box<Self>) -> Result<Option<NewFile>> {
        Ok(None)
    }
}
