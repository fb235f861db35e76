//! Logs of games: reading, checking, converting and counting.
