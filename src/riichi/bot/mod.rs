//! Bots that speak MJAI: ours at another table, and others at ours.
