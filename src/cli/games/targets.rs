//! What the commands that write records share.

use crate::game::Player;
use crate::record::Header;
use crate::simulation::Simulation;

/// A record's header with the players of a simulation.
pub fn header_of(simulation: &Simulation) -> Header {
    Header::new(simulation.players().each_ref().map(Player::name))
}
