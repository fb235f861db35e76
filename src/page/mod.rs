//! What the web pages share: the tile art, the shell and the controls.
