//! The README and the manual: their commands print what they show, and their links lead somewhere.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths =
        docs.filter(|path| path.extension().is_some_and(|end| end == "md")).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// A line `...` stands for any number of lines.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

#[test]
fn commands_print_what_the_pages_show() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_suitwise")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let run = |path: &Path, page: &str| {
        let folder = tempfile::tempdir().unwrap();
        let blocks = page.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        for example in &examples {
            let lines: Vec<&str> = example.lines().collect();
            let mut shell = Command::new("sh");
            let output =
                shell.args(["-c", lines[0]]).env("PATH", &search_path).current_dir(&folder).output().unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            let place = format!("{}: {}", path.display(), lines[0]);
            assert!(output.status.success(), "{place}\n{}", String::from_utf8_lossy(&output.stderr));
            assert!(fits(&lines[1..], &printed.lines().collect::<Vec<_>>()), "{place} printed\n{printed}");
        }
        examples.len()
    };
    let pages = pages();
    let commands: usize = std::thread::scope(|scope| {
        let runs: Vec<_> = pages.iter().map(|(path, page)| scope.spawn(|| run(path, page))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).sum()
    });
    assert!(commands > 20);
}

#[test]
fn links_lead_somewhere() {
    let anchor = |heading: &str| -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-').collect()
    };
    for (path, page) in pages() {
        let prose = page.split("```").step_by(2).flat_map(|text| text.split("](").skip(1));
        for link in prose.map(|rest| rest.split_once(')').unwrap().0).filter(|link| !link.contains("://")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_section = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section)
            };
            assert!(target.exists() && (section.is_empty() || has_section()), "{}: {link}", path.display());
        }
    }
}

#[test]
fn every_page_with_rust_in_it_is_a_doctest() {
    let (_, listed) = include_str!("../src/lib.rs").split_once("pages!(").unwrap();
    for (path, _) in pages().iter().filter(|(_, page)| page.contains("```rust")) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(
            ["README", "rust"].contains(&name) || listed.split([' ', ')']).any(|page| page == name),
            "{name}"
        );
    }
}
