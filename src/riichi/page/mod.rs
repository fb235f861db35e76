//! The web page that shows a game.
