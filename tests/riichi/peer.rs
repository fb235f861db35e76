//! A round that riichienv-core plays too. Each step compares the legal actions, the events and the payments.

use riichienv_core::action::{Action as PeerAction, ActionType};
use riichienv_core::rule::GameRule;
use riichienv_core::state::GameState;
use riichienv_core::state::legal_actions::GameStateLegalActions;
use riichienv_core::state_3p::GameState3P;
use riichienv_core::state_3p::legal_actions::GameState3PLegalActions;
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};
use suitwise::riichi::{Action, Event, Length, Next, Round, Rules, Start, Wall};
use suitwise::scoring::Preset;
use suitwise::{Piece, Tile};

/// Where the two engines are known to differ. docs/riichi.md says what settles each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    IndicatorOfAKongBeforeARobbedOne,
    RobbedClosedKong,
    IndicatorOfAKongBeforeARobbedNorth,
    /// The peer has only Tenhou's and Mahjong Soul's.
    OtherRules,
}

/// It has an engine for each number of players.
enum Peer {
    Four(Box<GameState>),
    Three(Box<GameState3P>),
}

macro_rules! either {
    ($peer:expr, $state:ident => $value:expr) => {
        match $peer {
            Peer::Four($state) => $value,
            Peer::Three($state) => $value,
        }
    };
}

pub struct Twin {
    pub round: Round,
    pub events: Vec<Event>,
    /// After a known difference, the rest of the round is ours alone.
    pub difference: Option<Difference>,
    peer: Peer,
    answers: HashMap<u8, PeerAction>,
    compared: usize,
}

fn piece(id: u8) -> Piece {
    let tile = Tile::from_index(usize::from(id / 4)).unwrap();
    if matches!(id, 16 | 52 | 88) { Piece::red_five(tile.suit().unwrap()).unwrap() } else { tile.into() }
}

fn ids(wall: &Wall) -> Vec<u8> {
    let mut free: Vec<u8> = (0..136).collect();
    let mut take = |wanted| free.remove(free.iter().position(|&id| piece(id) == wanted).unwrap());
    wall.pieces().into_iter().map(&mut take).collect()
}

impl Twin {
    pub fn new(rules: Rules, start: Start, wall: &Wall) -> Self {
        let soul = rules.preset() == Preset::MahjongSoul;
        let rule = if soul { GameRule::default_mjsoul() } else { GameRule::default_tenhou() };
        let mode = [Length::Round, Length::East, Length::Hanchan].iter().position(|&it| it == rules.length());
        let mut peer = match rules.seats().is_three() {
            true => Peer::Three(GameState3P::new(3 + mode.unwrap() as u8, true, Some(0), 0, rule).into()),
            false => Peer::Four(GameState::new(mode.unwrap() as u8, true, Some(0), 0, rule).into()),
        };
        let (dealer, scores) =
            (start.dealer().index() as u8, Some(rules.seats().of(start.scores()).seated().into()));
        let (honba, sticks) = (start.honba() as u8, start.sticks().into());
        either!(&mut peer, peer => {
            peer.skip_mjai_logging = false;
            peer._initialize_round(dealer, start.wind() as u8, honba, sticks, Some(ids(wall)), scores);
        });
        let round = Round::new(rules, start, wall);
        let is_known = (soul || rules.preset() == Preset::Tenhou) && rules.changes().is_empty();
        Self {
            events: round.events().into(),
            round,
            difference: (!is_known).then_some(Difference::OtherRules),
            peer,
            answers: HashMap::new(),
            compared: 0,
        }
    }

    fn ours(&self, action: &PeerAction) -> Action {
        let tile = || -> Tile { piece(action.tile.unwrap()).tile() };
        let with = || [0, 1].map(|place| piece(action.consume_tiles[place]));
        let dealt = either!(&self.peer, peer => peer.rule.dealer_first_discard_is_tedashi)
            && self.events.iter().filter(|event| matches!(event, Event::Draw { .. })).count() == 1;
        match action.action_type {
            ActionType::Discard => Action::Discard {
                piece: piece(action.tile.unwrap()),
                drawn: action.tile == either!(&self.peer, peer => peer.drawn_tile) && !dealt,
            },
            ActionType::Chi => Action::Chow(with()),
            ActionType::Pon => Action::Pong(with()),
            ActionType::Daiminkan => Action::OpenKong,
            ActionType::Ron => Action::Ron,
            ActionType::Riichi => Action::Riichi,
            ActionType::Tsumo => Action::Tsumo,
            ActionType::Pass => Action::Pass,
            ActionType::Ankan => Action::ClosedKong(tile()),
            ActionType::Kakan => Action::AddedKong(tile()),
            ActionType::KyushuKyuhai => Action::NineTerminals,
            ActionType::Kita => Action::Kita,
        }
    }

    pub fn apply(&mut self, action: Action) {
        let decision = self.round.decision().unwrap();
        if self.difference.is_none() {
            let seat = decision.seat.index() as u8;
            assert!(self.asked().contains(&seat), "only we ask {decision:?}\n{}", self.story());
            let legal = either!(&self.peer, peer => peer._get_legal_actions_internal(seat));
            let theirs: HashSet<Action> = legal.iter().map(|action| self.ours(action)).collect();
            assert_eq!(
                decision.choices.iter().collect::<HashSet<_>>(),
                theirs,
                "seat {seat}\n{}",
                self.story()
            );
            let same = legal.into_iter().find(|theirs| self.ours(theirs) == action);
            self.answers.insert(seat, same.unwrap_or_else(|| panic!("{action} is not in {decision:?}")));
        }
        let events = self.round.apply(action).unwrap();
        let stepped = !events.is_empty();
        self.events.extend_from_slice(events);
        self.difference =
            self.difference.or_else(|| known_difference(&self.events, self.round.table().rules()));
        if self.difference.is_none() && stepped {
            assert_eq!(self.answers.len(), self.asked().len(), "the peer asks more\n{}", self.story());
            either!(&mut self.peer, peer => peer.step(&std::mem::take(&mut self.answers)));
            self.compare_events();
        }
    }

    /// Either engine may be an event ahead while a kong is on offer.
    fn compare_events(&mut self) {
        let log = either!(&self.peer, peer => &peer.mjai_log);
        let theirs = |number: usize| serde_json::from_str::<Value>(&log[number]).unwrap();
        for number in self.compared..self.events.len().min(log.len()) {
            assert_eq!(json!(self.events[number]), theirs(number), "\n{}", self.story());
            self.compared = number + 1;
        }
        let Some(next) = self.round.next() else { return };
        let after = theirs(self.events.len());
        match next {
            Next::Round(start) => {
                let ours = json!([
                    start.wind().name()[..1].to_uppercase(),
                    start.dealer().index(),
                    start.honba(),
                    start.sticks(),
                    start.seats().of(start.scores())
                ]);
                let keys = ["bakaze", "oya", "honba", "kyotaku", "scores"];
                assert_eq!(ours, json!(keys.map(|key| &after[key])), "\n{}", self.story());
            }
            Next::End(standings) => {
                assert_eq!(after["type"], "end_game", "\n{}", self.story());
                // After a single round, the peer leaves the sticks on the table.
                let scores = either!(&self.peer, peer => std::array::from_fn(|seat| peer.players.get(seat).map_or(0, |it| it.score)));
                assert_eq!(
                    standings,
                    suitwise::riichi::Standings::new(
                        &self.round.table().rules(),
                        scores,
                        either!(&self.peer, peer => peer.riichi_sticks) as u16
                    )
                );
            }
        }
    }

    fn asked(&self) -> &[u8] {
        either!(&self.peer, peer => &peer.active_players)
    }

    fn story(&self) -> String {
        self.events.iter().map(|event| json!(event).to_string() + "\n").collect()
    }
}

fn known_difference(events: &[Event], rules: Rules) -> Option<Difference> {
    let before_wins = events.iter().position(|event| matches!(event, Event::Win(_) | Event::NoWin(_)))?;
    match events[..before_wins] {
        [.., Event::ClosedKong { .. }] => Some(Difference::RobbedClosedKong),
        [
            ..,
            Event::AddedKong { .. } | Event::OpenKong { .. },
            Event::Draw { .. },
            Event::AddedKong { .. },
        ]
        | [.., Event::AddedKong { .. }, Event::Dora { .. }, Event::Draw { .. }, Event::AddedKong { .. }] => {
            Some(Difference::IndicatorOfAKongBeforeARobbedOne)
        }
        [.., Event::AddedKong { .. } | Event::OpenKong { .. }, Event::Draw { .. }, Event::Kita { .. }]
        | [.., Event::AddedKong { .. }, Event::Dora { .. }, Event::Draw { .. }, Event::Kita { .. }]
            if rules.preset() == Preset::Tenhou =>
        {
            Some(Difference::IndicatorOfAKongBeforeARobbedNorth)
        }
        _ => None,
    }
}
