//! Runs the commands of `tests/data/games/commands.txt`, which says how to read it.

use crate::common::{command, data};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

/// The output of a command, which must succeed.
fn run(line: &str, folder: &Path) -> Result<String, String> {
    let (line, saved) = line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file)));
    let (args, input) = line.split_once(" < ").unwrap_or((line, ""));
    fs::write(folder.join("input"), input).unwrap();
    let mut command = command();
    command.args(shlex::split(args).unwrap()).stdin(File::open(folder.join("input")).unwrap());
    let output = command.current_dir(folder).output().unwrap();
    if let Some(file) = saved {
        fs::write(folder.join(file), &output.stdout).unwrap();
    }
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Every `KEY:TYPE` and `KEY=VALUE` that holds within a value.
fn note_facts(key: &str, value: &Value, facts: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(entries) => {
            let dot = if key.is_empty() { "" } else { "." };
            entries.iter().for_each(|(name, value)| note_facts(&format!("{key}{dot}{name}"), value, facts));
            "object"
        }
        Value::Array(values) => {
            values.iter().for_each(|value| note_facts(&format!("{key}[]"), value, facts));
            "list"
        }
        Value::String(_) => "text",
        Value::Number(number) if number.is_f64() => "real",
        Value::Number(_) => "integer",
        Value::Bool(_) => "bool",
        Value::Null => "null",
    };
    facts.extend([format!("{key}:{kind}"), format!("{key}={value}")]);
}

#[test]
fn commands_keep_their_flags_and_keys() {
    let (listed, folder) = (fs::read_to_string(data("games/commands.txt")).unwrap(), tempfile::tempdir());
    let (folder, mut faults) = (folder.unwrap(), Vec::new());
    for case in listed.split("\n$ ").skip(1) {
        let line = case.lines().next().unwrap();
        let output = match run(line, folder.path()) {
            Ok(output) => output,
            Err(message) => {
                faults.push(format!("{line}\n    fails: {message}"));
                continue;
            }
        };
        let mut facts: BTreeSet<String> = output.lines().map(String::from).collect();
        if let Ok(json) = serde_json::from_str(&output) {
            note_facts("", &json, &mut facts);
        }
        let lines = case.lines().filter_map(|line| line.strip_prefix("| "));
        let keys = case.lines().filter_map(|line| line.strip_prefix("json ")).flat_map(str::split_whitespace);
        let missing = lines.chain(keys).filter(|&fact| !facts.contains(fact));
        faults.extend(missing.map(|fact| format!("{line}\n    no longer gives {fact}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    for table in ["games.csv", "arena.csv"] {
        let table = fs::read_to_string(folder.path().join(table)).unwrap();
        assert!(table.starts_with("game,outcome,winner,discarder,turns,chows,pongs"), "{table}");
    }
}
