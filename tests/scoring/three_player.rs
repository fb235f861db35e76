//! Three-player scores, against `riichienv-core` and worked examples.

use super::common::deal::Dealer;
use super::peer::{PeerWin, RULES, agree};
use super::spelled::{try_win, win};
use super::wins::{Win, wins};
use riichienv_core::hand_evaluator_3p::HandEvaluator3P;
use suitwise::scoring::{Wind, Yaku, score};
use suitwise::{MeldKind, Tile, TileSet};

const PINFU: &str = "23567p23467899s + 1p three_player";

/// Wins of these tiles that three players can have, with any number of the norths that are left extracted.
fn three_player_wins(kinds: &[usize]) -> impl Iterator<Item = Win> {
    let mut dealer = Dealer::new(3);
    wins(3, kinds).filter_map(move |Win { hand, tile, circumstances }| {
        let indicators = [circumstances.dora(), circumstances.ura()].concat();
        let possible = circumstances.seat() != Wind::North
            && hand.melds().iter().all(|meld| meld.kind() != MeldKind::Chow)
            && indicators.iter().all(|indicator| !(1..8).contains(&indicator.index()));
        let visible = hand.all_tiles().iter().chain(indicators).chain([tile.tile()]).collect::<Vec<_>>();
        let left = 4 - visible.iter().filter(|&&tile| tile == Tile::NORTH).count();
        let circumstances = circumstances.with_three_player(true).with_norths(dealer.below(left + 1) as u8);
        possible.then_some(Win { hand, tile, circumstances })
    })
}

#[test]
fn ten_thousand_wins_agree_with_riichienv() {
    let all: Vec<usize> = [0].into_iter().chain(8..34).collect();
    let (one_suit, orphans) =
        (Vec::from_iter(18..34), Vec::from_iter(TileSet::ORPHANS.iter().map(Tile::index)));
    let (mut scored, mut with_norths) = (0, 0);
    for (kinds, count) in [(&all, 8000), (&one_suit, 2000), (&orphans, 1000)] {
        for win in three_player_wins(kinds).take(count) {
            let ours = score(&win.hand, win.tile, &win.circumstances, RULES);
            let PeerWin { concealed, melds, tile, dora, ura, conditions } = PeerWin::new(&win);
            let theirs = HandEvaluator3P::new(concealed, melds).calc(tile, dora, ura, Some(conditions));
            let case =
                || format!("{} + {}, {:?}: {ours:?}, {theirs:?}", win.hand, win.tile, win.circumstances);
            assert!(agree(ours, &theirs), "{}", case());
            let Ok(ours) = ours else { continue };
            let [first, second] = match (win.circumstances.self_draw(), win.circumstances.dealer()) {
                (false, _) => [theirs.ron_agari, 0],
                (true, true) => [theirs.tsumo_agari_ko; 2],
                (true, false) => [theirs.tsumo_agari_oya, theirs.tsumo_agari_ko],
            };
            let paid = (ours.payments().gain(), ours.payments().losses());
            assert_eq!(paid, (first + second, [first, second, 0]), "{}", case());
            scored += 1;
            with_norths += usize::from(ours.has(Yaku::NukiDora));
        }
    }
    assert!(scored >= 10_000 && with_norths > 5000, "{scored}, {with_norths}");
}

#[test]
fn nobody_pays_the_fourth_share() {
    let paid = |words: &str| win(&format!("{PINFU} {words}")).payments().to_array();
    assert_eq!(paid("honba=1"), [1200, -1200, 0, 0]);
    assert_eq!(paid("honba=1 tsumo"), [1300, -800, -500, 0]);
    assert_eq!(paid("tsumo seat=e"), [1400, -700, -700, 0]);
}

#[test]
fn norths_are_dora_and_are_replaced() {
    assert_eq!(win(&format!("{PINFU} norths=2 dora=3z")).han(), 5);
    assert!(win(&format!("{PINFU} norths=1 rinshan tsumo")).has(Yaku::Rinshan));
    assert_eq!(win("99m23567p234678s + 1p three_player dora=1m").han(), 3);
    assert_eq!(try_win("13567p23467899s + 2p three_player norths=4").unwrap_err().answer(), Some("no_yaku"));
}

#[test]
fn what_three_players_cannot_have_is_refused() {
    for (text, message) in [
        ("23567m234p67899s + 1m three_player", "has no 2m"),
        ("23567p23467899s + 4m three_player", "has no 4m"),
        (&*format!("{PINFU} dora=5m"), "has no 5m"),
        ("23567p99s [234s] [777z] + 1p three_player", "no chows"),
        (&*format!("{PINFU} seat=n"), "no north seat"),
        (&*format!("{PINFU} norths=4 dora=4z"), "4 extracted norths"),
        (&*format!("{PINFU} norths=255"), "255 extracted norths"),
        ("123567p234678s4z + 4z three_player norths=3", "a fifth copy of 4z"),
        (&*format!("{PINFU} norths=1 first_draw tsumo"), "first_draw with an extracted north"),
        ("23567p23467899s + 1p norths=1", "in a game of four"),
    ] {
        assert!(try_win(text).unwrap_err().to_string().contains(message), "{text}");
    }
}
