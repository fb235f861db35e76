//! Each discard's chance of being ready, chance of winning and expected score.
