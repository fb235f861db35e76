//! `riichi needs`

use super::rules::RulesArgs;
use super::setting::SettingArgs;
use crate::cli::layout::{Align, BOLD, Grid, styled};
use crate::cli::output::{self, Usage};
use crate::riichi::needs::{Draw, Needs, Win};
use crate::riichi::{Seat, Start};
use anyhow::Result;

const PLACES: [&str; 4] = ["1st", "2nd", "3rd", "4th"];

#[derive(clap::Args)]
#[command(mut_arg("scores", |arg| arg.required(true)), mut_arg("seat", |arg| arg.required(true)))]
#[command(mut_arg("round", |arg| arg.help("As E1 or S4 [default: the last, S4 or S3]")))]
pub struct Args {
    #[command(flatten)]
    setting: SettingArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let setting = args.setting.under(args.rules.changes()?);
    let (rules, start, seat) = setting.read().map_err(|error| Usage(error.to_string()))?;
    let needs = Needs::of(rules, start, seat);
    if args.json {
        return output::print_json(&needs);
    }
    let (wind, score) = (start.wind_of(seat), start.scores()[seat.index()]);
    let heading =
        styled(BOLD, format_args!("{start}: seat {seat}, {wind}, is {} with {score}", place(needs.place)));
    output::print(format_args!("{heading}\n\n{}\n{}", wins(&needs, &start), draws(&needs, &start)))
}

fn place(place: u8) -> &'static str {
    PLACES[usize::from(place) - 1]
}

fn worth(win: &Win) -> String {
    win.limit.map_or_else(|| format!("{} han {} fu", win.han, win.fu), |limit| limit.to_string())
}

fn wins(needs: &Needs, start: &Start) -> String {
    if needs.needs.is_empty() {
        return if needs.place == 1 {
            "Any win keeps first place.\n"
        } else {
            "No win gives a better place.\n"
        }
        .into();
    }
    let mut table = Grid::new([
        ("For", Align::Left),
        ("Win", Align::Left),
        ("Points", Align::Right),
        ("Such as", Align::Left),
    ]);
    for need in &needs.needs {
        let way = match need.from == needs.seat {
            true => "self-draw".into(),
            false => format!("ron from seat {}, {}", need.from, start.wind_of(Seat::ALL[need.from])),
        };
        let usual = need.usual.map(|win| format!(", or {} for {}", worth(&win), win.points));
        let sequel = match (need.ends, need.to_end) {
            (true, _) => String::new(),
            (_, None) => "; the game goes on".into(),
            (_, Some(win)) => format!("; the game goes on, unless it is {}", win.points),
        };
        let hand = format!("{}{}{sequel}", worth(&need.win), usual.unwrap_or_default());
        table.row([place(need.place).into(), way, need.win.points.to_string(), hand]);
    }
    format!("{table}Points are before honba and sticks.\n")
}

fn draws(needs: &Needs, start: &Start) -> Grid {
    let mut table =
        Grid::new(["At a draw, others ready", "You ready", "You not"].map(|name| (name, Align::Left)));
    let (ready, unready): (Vec<&Draw>, Vec<_>) = needs.draws.iter().partition(|draw| draw.ready[needs.seat]);
    for (ready, unready) in ready.into_iter().zip(unready) {
        let others = Seat::ALL.into_iter().filter(|seat| unready.ready[seat.index()]);
        let others: Vec<&str> = others.map(|seat| start.wind_of(seat).name()).collect();
        let [ready, unready] = [ready, unready]
            .map(|draw| format!("{}{}", place(draw.place), if draw.ends { "" } else { ", goes on" }));
        table.row([if others.is_empty() { "nobody".into() } else { others.join(", ") }, ready, unready]);
    }
    table
}
