//! Times `suitwise distance --file` from start to exit, against one call of the peer on ready-made counts.

mod common;

use common::deal::{Dealer, Mix};
use common::{race, table, version_of, wanted};
use std::fmt::Write as _;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write as _;
use std::process::Command;
use suitwise::{Hand, Notation};
use xiangting::{PlayerCount, calculate_replacement_number};

/// Different hands: far more than a cache or a branch predictor can learn. A longer file repeats them.
const HANDS: usize = 1_000_000;

fn peer(counts: &[u8; 34]) -> u8 {
    calculate_replacement_number(counts, PlayerCount::Four).unwrap()
}

/// Prints the row for a file that holds `hands` this many times over.
fn row(hands: &[[u8; 34]], repeats: usize, notation: Notation) {
    let (mut text, mut expected) = (String::new(), String::new());
    for counts in hands {
        writeln!(text, "{}", Hand::from_counts(counts).unwrap().display(notation)).unwrap();
        writeln!(expected, "{}", peer(counts)).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("hands.txt"), folder.path().join("distances.txt"));
    let mut file = File::create(&input).unwrap();
    (0..repeats).for_each(|_| file.write_all(text.as_bytes()).unwrap());

    let lines = hands.len() * repeats;
    let [ours, theirs] = race([
        &mut || {
            let mut command = Command::new(env!("CARGO_BIN_EXE_suitwise"));
            command.args(["distance", "--file"]).arg(&input).stdout(File::create(&output).unwrap());
            assert!(command.status().unwrap().success());
            lines
        },
        &mut || {
            black_box(hands.iter().map(|counts| u64::from(peer(black_box(counts)))).sum::<u64>());
            hands.len()
        },
    ]);
    assert!(fs::read_to_string(&output).unwrap() == expected.repeat(repeats), "the peer disagrees");
    println!("| `{notation}` | {lines} | {ours} | {theirs} | {:.2} |", ours.over(&theirs));
}

fn main() {
    if !wanted("lines") {
        return;
    }
    let mut dealer = Dealer::new(1);
    let hands: Vec<_> = (0..HANDS).map(|_| dealer.deal(Mix::Uniform, 14, false)).collect();
    let peer_column = format!("xiangting {}, ns a call", version_of("xiangting"));
    table(
        "`suitwise distance` on a file of uniform 14-tile hands",
        &["Notation", "Lines", "suitwise, ns a line", &peer_column, "Peer calls a line"],
    );
    row(&hands, 10, Notation::Mpsz);
    for &notation in &Notation::ALL[1..] {
        row(&hands, 1, notation);
    }
}
