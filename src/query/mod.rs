//! A request in and an answer out, as serde data: what every front end calls.
