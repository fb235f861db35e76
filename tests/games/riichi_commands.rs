//! `riichi play`, `simulate` and `arena`, and `merge` for them, as a user runs them.

use crate::common::{Run, data, suitwise};
use serde_json::{Value, json};
use std::fs;
use std::io::Read;
use std::path::Path;
use tempfile::tempdir;

/// Runs `riichi` with a line whose `@name` words are files in `folder`.
fn riichi_in(folder: impl AsRef<Path>, line: &str) -> Run {
    let path = |name| folder.as_ref().join(name).to_str().unwrap().to_owned();
    let words: Vec<_> =
        line.split(' ').map(|word| word.strip_prefix('@').map_or(word.into(), path)).collect();
    suitwise(&["riichi"].into_iter().chain(words.iter().map(String::as_str)).collect::<Vec<_>>(), "")
}

fn riichi(line: &str) -> Run {
    riichi_in("", line)
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// A seat's place, score, wins, deal-ins, riichis and calls, then the rounds and draws, from a log's text alone.
fn counted(log: &str, seat: usize) -> [i64; 8] {
    let events: Vec<Value> = log.lines().map(parsed).collect();
    let rounds_with = |test: &dyn Fn(&Value) -> bool| {
        events.split(|event| event["type"] == "end_kyoku").filter(|round| round.iter().any(test)).count()
            as i64
    };
    let does = |kinds: &'static [&str]| {
        rounds_with(&|event| kinds.iter().any(|&kind| event["type"] == kind) && event["actor"] == seat)
    };
    let scores: Vec<i64> = serde_json::from_value(events.last().unwrap()["scores"].clone()).unwrap();
    let ahead =
        (0..4).filter(|&other| scores[other] > scores[seat] || scores[other] == scores[seat] && other < seat);
    [
        ahead.count() as i64 + 1,
        scores[seat],
        does(&["hora"]),
        rounds_with(&|event| event["type"] == "hora" && event["target"] == seat && event["actor"] != seat),
        does(&["reach"]),
        does(&["chi", "pon", "daiminkan"]),
        rounds_with(&|event| event["type"] == "start_kyoku"),
        rounds_with(&|event| event["type"] == "ryukyoku"),
    ]
}

#[test]
fn threads_change_no_byte() {
    for line in ["simulate --games 101 --length round", "arena random --games 16 --length east --json"] {
        let [one, two, seven] = [1, 2, 7].map(|threads| {
            let folder = tempdir().unwrap();
            let summary = riichi_in(
                &folder,
                &format!("{line} --seed 1 --threads {threads} --results @rows --logs @logs"),
            );
            (summary.ok(), ["rows", "logs/15.jsonl"].map(|name| fs::read(folder.path().join(name)).unwrap()))
        });
        assert!(one == two && one == seven, "{line}");
    }
}

#[test]
fn summary_and_rows_count_what_the_logs_show() {
    let (folder, table) = (tempdir().unwrap(), "--seed 3 --players efficiency,random,efficiency,efficiency");
    let line = format!("simulate {table} --first-game 7 --games 12 --json --logs @new/logs --results @rows");
    let summary = parsed(&riichi_in(&folder, &line).ok());
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("new/logs/9.jsonl"), riichi(&format!("play {table} --game 9")).ok());
    assert_eq!(fs::read_dir(folder.path().join("new/logs")).unwrap().count(), 12);

    let games: Vec<_> = (7..19)
        .map(|game| [0, 1, 2, 3].map(|seat| counted(&read(&format!("new/logs/{game}.jsonl")), seat)))
        .collect();
    let rows = (7..).zip(&games).map(|(game, seats)| {
        let columns = (0..6).flat_map(|figure| seats.map(|seat| format!(",{}", seat[figure])));
        let with_uma =
            seats.map(|seat| seat[1] - 30_000 + [40_000, 10_000, -10_000, -20_000][seat[0] as usize - 1]);
        let columns = columns.chain(with_uma.map(|result| format!(",{result}")));
        format!("{game},{},{}{}", seats[0][6], seats[0][7], columns.collect::<String>())
    });
    assert!(read("rows").starts_with("game,rounds,draws,place_0,place_1,place_2,place_3,score_0,"));
    assert!(read("rows").lines().skip(1).eq(rows));

    let total = |seat: usize, figure: usize| games.iter().map(|game| game[seat][figure]).sum::<i64>();
    for (key, figure) in [("wins", 2), ("deal_ins", 3), ("riichis", 4), ("calls", 5)] {
        assert_eq!(summary[key], json!([0, 1, 2, 3].map(|seat| total(seat, figure))), "{key}");
    }
    let places =
        |seat: usize| [1, 2, 3, 4].map(|place| games.iter().filter(|game| game[seat][0] == place).count());
    assert_eq!(summary["places"], json!([0, 1, 2, 3].map(places)));
    assert_eq!([&summary["games"], &summary["rounds"], &summary["draws"]], [12, total(0, 6), total(0, 7)]);
    assert_eq!(summary["seats"][2]["total_score"], total(2, 1));
}

#[test]
fn an_arena_meets_the_same_walls_from_every_seat() {
    let folder = tempdir().unwrap();
    let line = "arena random --seed 2 --length east --first-game 4 --games 8 --json --logs @logs --gzip";
    let (summary, mut total) = (parsed(&riichi_in(&folder, line).ok()), [0; 8]);
    for game in 4..12 {
        let (file, mut log) =
            (fs::File::open(folder.path().join(format!("logs/{game}.jsonl.gz"))).unwrap(), String::new());
        flate2::read::GzDecoder::new(file).read_to_string(&mut log).unwrap();
        let names = [0, 1, 2, 3].map(|seat| if seat == game % 4 { "random" } else { "efficiency" });
        let played =
            riichi(&format!("play --seed 2 --length east --game {} --players {}", game / 4, names.join(",")))
                .ok();
        assert!(log.lines().skip(1).eq(played.lines().skip(1)));
        assert_eq!(
            parsed(log.lines().next().unwrap()),
            json!({"type": "start_game", "names": names, "length": "east"})
        );
        assert_eq!(parsed(played.lines().next().unwrap()), json!({"type": "start_game", "length": "east"}));
        total.iter_mut().zip(counted(&log, game % 4)).for_each(|(total, count)| *total += count);
    }
    let near = |key: &str, expected: f64| {
        assert!((summary[key].as_f64().unwrap() - expected).abs() < 1e-12, "{key}")
    };
    near("mean_place", total[0] as f64 / 8.0);
    near("mean_score", total[1] as f64 / 8.0);
    near("win_rate", total[2] as f64 / total[6] as f64);
    near("deal_in_rate", total[3] as f64 / total[6] as f64);
}

#[test]
fn merged_shards_equal_the_whole_run() {
    for line in ["simulate --seed 1 --length round", "arena random --seed 1 --length round"] {
        let shard =
            |(first, games)| riichi(&format!("{line} --json --first-game {first} --games {games}")).ok();
        let shards = [(40, 60), (0, 0), (0, 4), (4, 36)].map(shard).concat();
        assert_eq!(suitwise(&["merge", "--json"], &shards).ok(), shard((0, 100)));
        assert_eq!(suitwise(&["merge"], &shards).ok(), riichi(&format!("{line} --games 100")).ok());
        suitwise(&["merge"], shards + &shard((96, 8))).fails(1, &["games 96 to 99 overlap"]);
    }
    let first = riichi("simulate --seed 1 --games 4 --length round --json").ok();
    for (line, reason) in [
        ("simulate --length east", "different lengths: round and east"),
        ("simulate --length round --rules mahjong_soul", "different rules: tenhou and mahjong_soul"),
        ("simulate --length round --players random", "different players"),
        ("arena random --length round", "a riichi simulation's summary and a riichi arena's summary"),
    ] {
        let other = riichi(&format!("{line} --seed 1 --first-game 4 --games 4 --json")).ok();
        suitwise(&["merge"], first.clone() + &other).fails(1, &[reason]);
    }
}

fn sample(name: &str) -> Value {
    parsed(&fs::read_to_string(data(&format!("games/riichi-{name}-v1.json"))).unwrap())
}

/// Whether `newer` has all that `stored` has. It may have more keys.
fn holds(newer: &Value, stored: &Value) -> bool {
    match stored {
        Value::Object(keys) => keys.iter().all(|(key, value)| key == "version" || holds(&newer[key], value)),
        Value::Array(items) => items.iter().enumerate().all(|(at, item)| holds(&newer[at], item)),
        _ => newer == stored,
    }
}

#[test]
fn stored_summaries_open_whole() {
    for name in ["simulation-v1", "arena-v1", "m-league-v1", "simulation-v2", "arena-v2"] {
        let stored = fs::read_to_string(data(&format!("games/riichi-{name}.json"))).unwrap();
        let merged = suitwise(&["merge", "--json"], &stored).ok();
        assert!(holds(&parsed(&merged), &parsed(&stored)), "{name}");
        assert_eq!(suitwise(&["merge", "--json"], &merged).ok(), merged);
    }
}

#[test]
fn a_summary_merges_only_with_games_of_the_same_rules_and_policies() {
    let stored = fs::read_to_string(data("games/riichi-m-league-v1.json")).unwrap();
    let later = riichi("simulate --rules m_league --seed 1 --first-game 8 --games 2 --json").ok();
    suitwise(&["merge"], stored + &later).fails(1, &["different rules: m_league (version 1) and m_league"]);

    // Mahjong Soul's play is as it was, and so are the results that follow from the stored places.
    let line = "arena efficiency --against random --rules mahjong_soul --length east --seed 1 --json";
    let rest = riichi(&format!("{line} --first-game 20 --games 4")).ok();
    let merged = parsed(&suitwise(&["merge", "--json"], sample("arena").to_string() + &rest).ok());
    let whole = parsed(&riichi(&format!("{line} --games 24")).ok());
    assert_eq!(
        (&merged["total_result"], &merged["result_ci95"]),
        (&whole["total_result"], &json!([null, null]))
    );

    let mut newer = parsed(&rest);
    newer["policy_versions"][0] = json!(2);
    suitwise(&["merge"], format!("{}{newer}", sample("arena")))
        .fails(1, &["versions of the policies: 1,1 and 2,1"]);
}

/// When this fails, raise the policy's version, and then pin its new games.
#[test]
fn a_policy_keeps_its_play_while_it_keeps_its_version() {
    let pinned = ["tsumogiri", "random", "efficiency", "expert"].map(|name| {
        let log = riichi(&format!("play --seed 1 --length east --players {name}")).ok();
        (suitwise::riichi::policy::version(name).unwrap(), crc32fast::hash(log.as_bytes()))
    });
    assert_eq!(pinned, [(1, 0xa2abf1ad), (1, 0x9e47263e), (1, 0x180811f4), (2, 0x43259211)]);
}

#[test]
fn a_summary_that_does_not_add_up_is_refused() {
    let changed = |name: &str, pointer: &str, value: Value| {
        let mut summary = sample(name);
        *summary.pointer_mut(pointer).unwrap() = value;
        suitwise(&["merge"], summary.to_string())
    };
    let of_a_player = [
        "games",
        "rounds",
        "draws",
        "aborted",
        "places/0",
        "wins",
        "self_drawn",
        "deal_ins",
        "riichis",
        "calls",
        "total_score",
        "yaku/riichi",
        "squares/samples",
    ];
    for key in of_a_player {
        changed("simulation", &format!("/seats/0/{key}"), json!(i64::MAX)).fails(1, &["does not add up"]);
        changed("arena", &format!("/{key}"), json!(i64::MAX)).fails(1, &["does not add up"]);
    }
    for pointer in ["/games", "/rounds", "/wins/0", "/places/0/0", "/seats/0/squares/place"] {
        changed("simulation", pointer, json!(1)).fails(1, &["does not add up"]);
    }
    changed("arena", "/ranges/0/first_game", json!(2)).fails(1, &["splits"]);
    changed("arena", "/version", json!(3)).fails(1, &["format version 3"]);
    assert!(changed("arena", "/challenger", json!("\u{1b}[2J")).ok().contains("\\u{1b}[2J"));
    changed("arena", "/rules", json!("\u{1b}[2J")).fails(1, &["\\u{1b}[2J"]);
}

#[test]
fn wrong_usage_is_status_2() {
    riichi("arena random --games 10").fails(2, &["multiples of 4"]);
    riichi("arena best").fails(2, &["\"best\"", "efficiency", "--bot"]);
    riichi("simulate --players random,random").fails(2, &["four policies"]);
    riichi("simulate --gzip").fails(2, &["--logs"]);
    riichi("simulate --logs -").fails(2, &["--logs"]);
    riichi("play --length west").fails(2, &["hanchan"]);
    riichi("play --rules mine").fails(2, &["tenhou"]);
}

#[test]
fn a_folder_that_cannot_take_logs_is_refused_before_the_run() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "older").unwrap();
    assert_eq!(
        riichi_in(&folder, "simulate --seed 1 --logs @file").fails(1, &["cannot make the folder"]).out,
        ""
    );
}
