//! A riichi policy of your own enters the arena: `cargo run --release --example own_riichi_policy`.

use suitwise::riichi::policy::{Efficiency, Policy, PolicyError};
use suitwise::riichi::simulation::{Arena, Player};
use suitwise::riichi::{Action, Choices, Rules, View};

/// Plays for speed, but gives up a slow hand against a riichi, and throws what that player has thrown.
#[derive(Clone)]
struct Careful;

impl Policy for Careful {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let table = view.table();
        let threat = view.seat().others().into_iter().find(|&seat| table.in_riichi(seat));
        let safe = threat.and_then(|seat| (table.discarded(seat) & choices.discardable()).iter().next());
        match safe.and_then(|tile| choices.discard(tile)) {
            Some(discard) if view.hand().distance().shanten() > 0 => Ok(discard),
            _ => Efficiency.choose(view, choices),
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arena = Arena::new(Rules::DEFAULT, Player::new("careful", Careful), "efficiency".parse()?);
    let summary = arena.run(1, 0..10_000)?;
    let (place, deal_ins) = (summary.challenger().mean_place(), summary.challenger().deal_in_rate());
    println!("mean place {:.3} ({:.3} to {:.3})", place.value, place.low, place.high);
    println!("dealt in in {:.1} % of rounds", 100.0 * deal_ins.value);
    Ok(())
}
