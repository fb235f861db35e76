//! A win in one line: `HAND + TILE`, then words such as `tsumo`, `riichi`, `seat=e`, `dora=4m` or `renhou=yes`.

use suitwise::scoring::{Circumstances, Flag, Preset, Rule, Rules, Score, ScoreError, Wind, score};
use suitwise::{Piece, TileCounts};

#[track_caller]
pub fn try_win(text: &str) -> Result<Score, ScoreError> {
    let (hand, rest) = text.split_once(" + ").unwrap();
    let mut words = rest.split(' ');
    let tile: Piece = words.next().unwrap().parse().unwrap();
    let (mut how, mut rules) = (Circumstances::new(), Rules::DEFAULT);
    let tiles = |text: &str| text.parse::<TileCounts>().unwrap().iter().collect::<Vec<_>>();
    for word in words {
        match word.split_once('=') {
            None if word == "tsumo" => how = how.with_self_draw(true),
            None if word == "three_player" => how = how.with_three_player(true),
            None => how = how.with_flag(Flag::from_name(word).unwrap()),
            Some(("seat", wind)) => how = how.with_seat(Wind::from_name(wind).unwrap()),
            Some(("round", wind)) => how = how.with_round(Wind::from_name(wind).unwrap()),
            Some(("dora", text)) => how = how.with_dora(&tiles(text)).unwrap(),
            Some(("ura", text)) => how = how.with_ura(&tiles(text)).unwrap(),
            Some(("honba", count)) => how = how.with_honba(count.parse().unwrap()),
            Some(("sticks", count)) => how = how.with_sticks(count.parse().unwrap()),
            Some(("norths", count)) => how = how.with_norths(count.parse().unwrap()),
            Some(("liable", wind)) => how = how.with_liable(Some(Wind::from_name(wind).unwrap())),
            Some(("rules", name)) => rules = Preset::from_name(name).unwrap().rules(),
            Some((rule, on)) => rules = rules.with(Rule::from_name(rule).unwrap(), on == "yes"),
        }
    }
    score(&hand.parse().unwrap(), tile, &how, rules)
}

#[track_caller]
pub fn win(text: &str) -> Score {
    try_win(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The winner's gain, or 0 for a complete hand without a yaku.
#[track_caller]
pub fn gain(text: &str) -> u32 {
    if try_win(text) == Err(ScoreError::NoYaku) { 0 } else { win(text).payments().gain() }
}
