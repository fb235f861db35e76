//! The options that say where a game stands, for `advise` and `needs`.

use crate::riichi::position::{Scores, SeatName, Setting};
use crate::riichi::{BySeat, RuleChanges};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct SettingArgs {
    /// Who asks: 0 to 3, where seat 0 dealt first, or this round's wind
    #[arg(long, value_name = "N|WIND")]
    pub seat: Option<String>,
    /// As E1 or S4
    #[arg(long)]
    pub round: Option<String>,
    /// The scores now: from seat 0 on, or some of them as east=31000,west=8000
    #[arg(long, value_name = "A,B,C,D", value_parser = scores, allow_hyphen_values = true)]
    pub scores: Option<Scores>,
    /// The repeat counters
    #[arg(long, value_name = "N")]
    pub honba: Option<u16>,
    /// The riichi sticks on the table; for `advise`, those that earlier rounds left
    #[arg(long, value_name = "N")]
    pub sticks: Option<u16>,
}

fn scores(text: &str) -> Result<Scores, &'static str> {
    let items = || text.split([',', ';', '/', ' ']).filter(|item| !item.is_empty());
    let number = |item: &str| item.replace('_', "").parse::<i32>().ok();
    let named =
        |item: &str| item.split_once('=').and_then(|(seat, score)| Some((seat.into(), number(score)?)));
    let all = items().map(number).collect::<Option<Vec<_>>>().and_then(BySeat::collect);
    let some = || items().map(named).collect::<Option<_>>().map(Scores::BySeat);
    all.map(Scores::All)
        .or_else(some)
        .ok_or("expected every score as 25000,25000,25000,25000, or some as east=31000")
}

impl SettingArgs {
    pub fn under(&self, rules: RuleChanges) -> Setting {
        Setting {
            rules: Some(rules),
            round: self.round.clone(),
            honba: self.honba.unwrap_or(0),
            sticks: self.sticks.unwrap_or(0),
            seat: self.seat.clone().map(SeatName::Text),
            scores: self.scores.clone(),
        }
    }
}
