//! `riichi check`, `convert` and `stats`.

use crate::common::suitwise;
use crate::games::{LOGS, gzipped, lines, text};
use libtest_mimic::Trial;
use serde_json::{Value, json};
use std::fs;

pub fn trials() -> Vec<Trial> {
    trials![
        check_goes_through_a_folder_in_order,
        check_passes_what_play_prints,
        convert_goes_both_ways,
        convert_says_what_it_drops,
        convert_takes_folders_rounds_and_one_of_several_games,
        stats_agree_with_the_simulation,
        stats_count_the_rounds_of_unfinished_games,
        names_stay_text,
        a_name_is_one_cell_whatever_the_separator,
    ]
}

fn with_wrong_payment() -> (String, usize) {
    let mut lines = lines(&LOGS[0]);
    let place = lines.iter().position(|line| line["type"] == "hora").unwrap();
    lines[place]["deltas"] = json!([1, 2, 3, 4]);
    (text(&lines), place + 1)
}

fn check_goes_through_a_folder_in_order() {
    let (folder, (faulty, event)) = (tempfile::tempdir().unwrap(), with_wrong_payment());
    fs::create_dir(folder.path().join("more")).unwrap();
    for (name, bytes) in [
        ("2.jsonl", faulty.into_bytes()),
        ("10.xml", gzipped(LOGS[1].to_tenhou().unwrap().as_bytes())),
        ("11", b"<mjloggm><INIT hai=\"0\"/>".into()),
        ("more/a.txt", b"notes".into()),
        ("more/b", (LOGS[2].to_mjai() + &LOGS[3].to_mjai()).into_bytes()),
        ("results.csv", b"game,score".into()),
        (".hidden", b"".into()),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let path = folder.path().to_str().unwrap();
    let run =
        suitwise(&["riichi", "check", path, "missing.xml"], "").fails(1, &["7 logs: 3 ok, 1 with a fault"]);
    let verdicts = [
        "2.jsonl: fault in East",
        "10.xml: ok",
        "11: not checked: a stream of Tenhou's client",
        "a.txt: unreadable: not a log",
        "b, game 1: ok",
        "b, game 2: ok",
        "missing.xml: unreadable",
    ];
    assert!(
        run.out.lines().count() == 7 && run.out.lines().zip(verdicts).all(|(line, part)| line.contains(part)),
        "{run:?}"
    );
    assert!(
        run.out.contains(&format!("event {event} {{\"type\":\"hora\"")) && run.out.contains("wrong payment")
    );
    assert_eq!(suitwise(&["riichi", "check", path, "missing.xml", "--threads", "3"], ""), run);

    let run = suitwise(&["riichi", "check", path, "--json", "--quiet"], "");
    let answers: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        answers.iter().map(|answer| &answer["verdict"]).collect::<Vec<_>>(),
        ["fault", "unsupported", "unreadable"]
    );
    assert_eq!(answers[0]["event_number"], event);

    let empty = tempfile::tempdir().unwrap();
    assert!(
        suitwise(&["riichi", "check", empty.path().to_str().unwrap()], "")
            .fails(1, &[])
            .out
            .contains("holds no log")
    );
}

fn check_passes_what_play_prints() {
    for (rules, length) in [("tenhou", "hanchan"), ("mahjong_soul", "east"), ("wrc", "round")] {
        let log = suitwise(
            &["riichi", "play", "--seed", "1", "--game", "0", "--rules", rules, "--length", length],
            "",
        )
        .ok();
        let verdict = suitwise(&["riichi", "check"], &log).ok();
        assert!(verdict.starts_with("standard input: ok") && !verdict.contains(';'), "{verdict}");
    }
    let run = suitwise(&["riichi", "check", "--length", "east"], LOGS[0].to_mjai()).fails(1, &[]);
    assert!(run.out.contains("the game is over after"), "{run:?}");
}

fn convert_goes_both_ways() {
    let mjai = LOGS[0].to_mjai();
    let tenhou = suitwise(&["riichi", "convert", "--to", "tenhou"], &mjai).ok();
    assert_eq!(suitwise(&["riichi", "convert", "-", "--to", "mjai"], tenhou).ok(), mjai);

    let first_round = text(&lines(&LOGS[0])[..30]);
    let address = suitwise(&["riichi", "convert", "--to", "address"], &first_round).ok();
    assert!(mjai.starts_with(&suitwise(&["riichi", "convert", address.trim(), "--to", "mjai"], "").ok()));

    let run = suitwise(&["riichi", "convert", "--to", "mjai"], with_wrong_payment().0)
        .fails(0, &["warning", "wrong payment"]);
    assert_eq!(
        run.out,
        mjai.replacen(
            mjai.lines().find(|line| line.contains("hora")).unwrap(),
            run.out.lines().find(|line| line.contains("[1,2,3,4]")).unwrap(),
            1
        )
    );
    suitwise(&["riichi", "convert", "--to", "mjai"], &first_round[..first_round.len() - 9])
        .fails(1, &["only a part"]);
}

fn convert_says_what_it_drops() {
    let mut lines = lines(&LOGS[0]);
    lines.iter_mut().find(|line| line["type"] == "hora").unwrap()["fu"] = json!(130);
    for format in ["mjai", "tenhou", "address"] {
        let convert = |log: String| suitwise(&["riichi", "convert", "--to", format], log);
        convert(text(&lines)).fails(0, &["no longer shows this fault", "wrong fu"]);
        convert(with_wrong_payment().0).fails(0, &["as it stands", "wrong payment"]);
    }
}

fn convert_takes_folders_rounds_and_one_of_several_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let riichi = |line: &str| {
        let words: Vec<String> =
            line.split(' ').map(|word| word.strip_prefix('@').map_or(word.into(), path)).collect();
        suitwise(&["riichi"].into_iter().chain(words.iter().map(String::as_str)).collect::<Vec<_>>(), "")
    };
    let [first, second] = [0, 1].map(|game| LOGS[game].to_mjai());
    ["rounds", "games/more"].iter().for_each(|name| fs::create_dir_all(path(name)).unwrap());
    fs::write(path("games/a.jsonl.gz"), gzipped(first.as_bytes())).unwrap();
    fs::write(path("games/more/b"), first.clone() + &second).unwrap();
    let mut game: Value = LOGS[0].to_tenhou().unwrap().parse().unwrap();
    let (rounds, scores) = (game["log"].take(), game["sc"].take());
    for (number, round) in rounds.as_array().unwrap().iter().enumerate() {
        game["log"] = json!([round]);
        game["sc"] = if rounds[number + 1].is_null() { scores.clone() } else { Value::Null };
        fs::write(path(&format!("rounds/{number}.json")), game.to_string()).unwrap();
    }

    assert_eq!(riichi("convert @rounds --to mjai").ok(), first);
    assert_eq!(riichi("review @rounds --seat 1").ok(), riichi("review @games/a.jsonl.gz --seat 1").ok());
    assert_eq!(riichi("convert @games/more/b --to mjai --game 2").ok(), second);
    assert!(riichi("review --seat 0 @games/more/b").ok().contains("Games: 2"));
    for command in ["convert --to mjai", "replay --html -"] {
        riichi(&format!("{command} @games/more/b")).fails(1, &["several games", "--game"]);
    }
    for command in ["convert --to mjai", "review --seat 0", "replay --html -"] {
        riichi(&format!("{command} @games/more/b --game 3")).fails(2, &["holds 2"]);
        riichi(&format!("{command} @games/more/b --game 1")).ok();
    }
    riichi("convert @games --to mjai --out @out").fails(0, &["3 games"]);
    let written = ["a", "more/b-1", "more/b-2"]
        .map(|name| fs::read_to_string(path(&format!("out/{name}.jsonl"))).unwrap());
    assert!(written == [first.clone(), first, second]);
    fs::write(path("out/a.jsonl"), "older").unwrap();
    riichi("convert @games --to mjai --out @out").fails(1, &["holds another game"]);
    riichi("convert @games --to mjai --out @games/more").fails(2, &["within"]);
}

fn stats_agree_with_the_simulation() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let json = |args: &[&str]| serde_json::from_str::<Value>(&suitwise(args, "").ok()).unwrap();
    let summary = json(&["riichi", "simulate", "--games", "12", "--seed", "3", "--logs", path, "--json"]);
    let stats = json(&["riichi", "stats", path, "--json"]);
    assert_eq!((&stats["games"], stats["players"].as_array().unwrap().len()), (&json!(12), 4));
    for seat in 0..4 {
        let player = &stats["players"][seat];
        assert_eq!(
            (&player["name"], &player["rounds"]),
            (&json!(format!("Seat {seat}")), &summary["rounds"])
        );
        for key in ["places", "wins", "deal_ins", "riichis"] {
            assert_eq!(player[key], summary[key][seat], "{key}");
        }
        let [rate, low, high] =
            [&player["win_rate"], &player["win_rate_ci95"][0], &player["win_rate_ci95"][1]]
                .map(|number| number.as_f64().unwrap());
        assert!(
            low < rate
                && rate < high
                && (rate * player["rounds"].as_f64().unwrap()).round() == player["wins"]
        );
    }
    let csv = suitwise(&["riichi", "stats", path, "--csv", "--player", "Seat 1"], "").ok();
    assert!(
        csv.starts_with("name,games,place_1,") && csv.lines().count() == 2 && csv.contains("\nSeat 1,12,"),
        "{csv}"
    );
}

fn stats_count_the_rounds_of_unfinished_games() {
    let lines = lines(&LOGS[0]);
    let third = (0..).filter(|&place| lines[place]["type"] == "start_kyoku").nth(2).unwrap();
    let logs = text(&lines[..third + 9]) + &with_wrong_payment().0;
    let run = suitwise(&["riichi", "stats", "--json"], logs);
    assert!(
        run.err.contains("game 1: East 3: the log breaks off") && run.err.contains("game 2: East 1"),
        "{run:?}"
    );
    let stats: Value = serde_json::from_str(&run.out).unwrap();
    let (player, rounds) = (&stats["players"][0], LOGS[0].check().unwrap().rounds);
    assert_eq!(json!([stats["left_out"], player["games"], player["rounds"]]), json!([0, 1, 2 + rounds]));
}

fn names_stay_text() {
    let mut lines = lines(&LOGS[0]);
    lines[0]["names"] = json!(["=1+1", "a\u{1b}[2Jb", "two\nlines", "x,\"y\""]);
    for options in [&[][..], &["--csv"]] {
        let out = suitwise(&[&["riichi", "stats"], options].concat(), text(&lines)).ok();
        assert!(out.contains("a\\u{1b}[2Jb") && out.contains("two\\nlines"), "{out}");
        assert!(options.is_empty() || out.contains("\n'=1+1,") && out.contains("\"x,\"\"y\"\"\""), "{out}");
    }
}

fn a_name_is_one_cell_whatever_the_separator() {
    let mut lines = lines(&LOGS[0]);
    lines[0]["names"] = json!(["x;=1+1", "b", "c", "d"]);
    assert!(suitwise(&["riichi", "stats", "--csv"], text(&lines)).ok().contains("\n\"x;=1+1\",1,"));
}
