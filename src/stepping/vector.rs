//! The games of a vector environment, which move on together by one decision of the learner's.

use super::episode::{Episode, Saved, Setup, Start};
use super::game::{Status, Steppable};
use super::host::{Host, StepError, refused};
use super::own::Occupant;
use super::threads::Threads;
use super::{arrays, masks, own, prefetch};

/// What is told of a game besides its observation.
#[derive(Clone, Copy, Default)]
pub struct Report<F> {
    /// A bit for each legal action.
    pub legal: u128,
    /// The game's number.
    pub number: u64,
    /// Where it stands.
    pub status: Status,
    /// The learner's, for this step.
    pub reward: f32,
    /// What this kind of game tells besides.
    pub figures: F,
}

type Observed<H, T> =
    Result<(<H as Host>::Arrays, Vec<Report<<T as Steppable>::Figures>>), <H as Host>::Error>;

/// Games that each take one action a step.
pub struct Vector<T: Steppable> {
    /// What they have in common.
    pub setup: Setup<T>,
    /// Empty until the first `start`.
    episodes: Vec<Episode<T>>,
    /// Each game's legal actions, kept apart so that reading them does not load the games.
    legal: Vec<u128>,
    threads: Threads,
}

impl<T: Steppable> Vector<T> {
    /// With no game yet.
    pub const fn new(setup: Setup<T>, threads: Threads) -> Self {
        Self { setup, episodes: Vec::new(), legal: Vec::new(), threads }
    }

    /// The game in a place.
    pub fn episode(&self, place: usize) -> Option<&Episode<T>> {
        self.episodes.get(place)
    }

    /// False before the first deal, and after an opponent's exception has left some games in mid-step.
    pub const fn is_ready(&self) -> bool {
        !self.legal.is_empty()
    }

    /// Deals in the chosen places: the game of its start, or with a stride of 0 the place's next game.
    /// The first call must start every place.
    pub fn deal<H: Host>(&mut self, host: &H, chosen: &[bool], starts: &[Start]) -> Observed<H, T> {
        if self.episodes.is_empty() {
            let Setup { seat, against, .. } = &self.setup;
            let is_unknown = against.iter().filter_map(Occupant::own).any(|place| place >= host.policies());
            let last = T::seats(&self.setup.rules) - 1;
            if *seat > Some(last) || ![0, last].contains(&against.len()) || is_unknown {
                return refused(
                    host,
                    format!("expected a seat from 0 to {last}, and no opponent or {last} that exist"),
                );
            }
            let first = |&start| Episode::first(&self.setup, start);
            self.episodes = host.aside(|| starts.iter().map(first).collect());
            return self.advance(host, |_, _, _| {});
        }
        self.advance(host, |setup, place, episode| match starts.get(place) {
            _ if chosen.get(place) != Some(&true) => {}
            None | Some([.., 0]) => episode.deal_next(setup),
            Some(&start) => *episode = Episode::first(setup, start),
        })
    }

    /// Takes an action in each game, and deals the next in place of one that is over. If `strict`, an
    /// illegal action is an error, after which no game has changed.
    pub fn step<H: Host>(&mut self, host: &H, actions: &[i64], strict: bool) -> Observed<H, T> {
        if actions.len() != self.episodes.len() {
            return refused(host, format!("{} actions for {} games", actions.len(), self.episodes.len()));
        }
        if let Some(place) = actions.iter().position(|action| !(0..T::ACTIONS as i64).contains(action)) {
            let (action, last) = (actions[place], T::ACTIONS - 1);
            return refused(host, format!("environment {place}: action {action}; expected 0 to {last}"));
        }
        let is_illegal = |(&legal, &action): (&u128, &i64)| legal != 1 << T::IDLE && legal >> action & 1 == 0;
        if strict && let Some(place) = self.legal.iter().zip(actions).position(is_illegal) {
            let action = actions[place];
            return refused(host, format!("environment {place}: action {action} is not in its action_mask"));
        }
        self.advance(host, |setup, place, episode| match episode.is_over() {
            true => episode.deal_next(setup),
            false => episode.act(setup, actions[place] as usize),
        })
    }

    /// Changes each game, lets the opponents play on, and observes it.
    fn advance<H: Host>(
        &mut self,
        host: &H,
        change: impl Fn(&Setup<T>, usize, &mut Episode<T>) + Sync,
    ) -> Observed<H, T> {
        self.legal.clear();
        let (setup, threads, alone) = (&self.setup, &self.threads, host.policies() == 0);
        if !alone {
            host.aside(|| threads.each(&mut self.episodes, |place, episode| change(setup, place, episode)));
            while own::answer(
                host,
                &mut Vec::from_iter(self.episodes.iter_mut().map(|it| &mut it.game)),
                threads,
            )? {
                let skipped = self.episodes.iter_mut().filter(|episode| episode.is_over() && !episode.begun);
                skipped.for_each(|episode| episode.deal_next(setup));
            }
        }
        let (arrays, reports) =
            arrays::fill(host, T::WIDTHS, &mut self.episodes, threads, |episodes, row| {
                let (episode, later) = episodes.split_first_mut().expect("it begins with the row's game");
                let load = |third| later.get(1).into_iter().for_each(|ahead| prefetch::third(ahead, third));
                load(0);
                // Without the host's opponents, one pass changes a game and observes it while it is in the cache.
                if alone {
                    change(setup, row.place, episode);
                }
                load(1);
                let (status, number) = (episode.status(), episode.game.number);
                let legal = episode.game.table.observe(episode.seat, !status.over, row.arrays, row.index);
                load(2);
                later.first().into_iter().for_each(Episode::prefetch);
                let (reward, figures) = episode.game.table.settle(&setup.rewards, status);
                Report { legal, number, status, reward, figures }
            })?;

        self.legal.extend(reports.iter().map(|report| report.legal));
        Ok((arrays, reports))
    }

    /// For each game, a flag for each action: whether it is legal.
    pub fn masks(&self) -> Vec<bool> {
        masks::flags(&self.legal, T::ACTIONS)
    }

    /// What a built-in policy would do in each game.
    pub fn ask(&self, player: &T::Player) -> Vec<i64> {
        let mut actions = vec![0; self.episodes.len()];
        self.threads.each(&mut actions, |place, action| {
            let episode = &self.episodes[place];
            let choice = if episode.is_over() { None } else { episode.game.table.ask(player) };
            *action = choice.unwrap_or(T::IDLE) as i64;
        });
        actions
    }

    /// For each game, the legal action that its number from 0 to below 1 picks.
    pub fn sample(&self, picks: &[f64]) -> Vec<i64> {
        self.legal.iter().zip(picks).map(|(&legal, &pick)| masks::pick(legal, pick).into()).collect()
    }

    /// What [`restore`](Self::restore) takes.
    pub fn save(&self) -> (Vec<Saved>, Vec<u128>) {
        (self.episodes.iter().map(Episode::save).collect(), self.legal.clone())
    }

    /// Takes up the games of another with the same setup.
    pub fn restore(&mut self, saved: &[Saved], legal: Vec<u128>) -> Result<(), StepError> {
        self.episodes =
            saved.iter().map(|saved| Episode::restore(&self.setup, saved)).collect::<Result<_, _>>()?;
        self.legal = legal;
        Ok(())
    }
}
