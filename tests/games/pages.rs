//! What the commands and the library write as pages. `web/tests` looks at them in browsers.

use crate::common;
use std::path::Path;
use suitwise::game::Wall;
use suitwise::record::Page;
use suitwise::simulation::Simulation;

#[test]
fn a_title_and_names_add_no_markup() {
    let log = Simulation::new().play(Wall::seeded(1, 0)).unwrap();
    let awkward = "</title></h1></script><img src=x><!-- {script}";
    let marked = Page::new(&log).with_title(awkward).with_players([awkward; 4]).to_string();
    let plain = Page::new(&log).with_title("A game").to_string();
    assert_eq!(marked.matches('<').count(), plain.matches('<').count());
}

#[test]
fn a_log_without_a_move_gets_no_page() {
    let log = common::suitwise(&["riichi", "play", "--seed", "1", "--length", "round"], "").ok();
    let folder = tempfile::tempdir().unwrap();
    let (source, out) = (folder.path().join("game.jsonl"), folder.path().join("game.html"));
    let replay = |log: &str, out: &Path| {
        std::fs::write(&source, log).unwrap();
        common::suitwise(&["riichi", "replay", source.to_str().unwrap(), "--html", out.to_str().unwrap()], "")
    };
    replay(log.lines().next().unwrap(), &out).fails(1, &["game.jsonl"]);
    replay(&log, &source).fails(2, &["would replace"]);
    assert!(!out.exists());
    replay(&log, &out).ok();
    assert!(std::fs::read_to_string(out).unwrap().contains("<h1>game.jsonl</h1>"));
}
