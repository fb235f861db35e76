//! Many games on every core: simulations, arenas, and summaries that merge exactly.
