//! MJAI as other programs write it, and files as people save them.

use crate::games::{LOGS, NAMES, check, gzipped, lines, play, read, text};
use crate::mjlog_writer;
use libtest_mimic::Trial;
use serde_json::{Value, json};
use suitwise::riichi::logs::{Log, Note, ReadError, Unsupported};
use suitwise::riichi::{Event, Length, Rules};

pub fn trials() -> Vec<Trial> {
    trials![
        any_layout_of_the_json,
        a_data_frame_gives_the_same_game,
        the_red_marks_of_a_kong_do_not_matter,
        any_encoding_and_packing,
        fields_may_be_missing,
        missing_ura_are_fitted_and_never_shown,
        dora_and_winners_come_in_any_order,
        the_length_is_inferred,
        an_excerpt_passes,
        a_red_five_may_show_only_as_an_indicator,
        several_games_in_one_file,
        house_rules_are_named,
        a_file_that_is_cut_off_is_read_that_far,
    ]
}

fn a_data_frame_gives_the_same_game() {
    let log = Log::new(["NaN", "\"NaN\\", "c", "d"], Rules::DEFAULT, play(Rules::DEFAULT, 0));
    let events = lines(&log);
    let columns: std::collections::BTreeSet<&String> =
        events.iter().flat_map(|line| line.as_object().unwrap().keys()).collect();
    for (absent, truths_are_numbers) in [("null", false), ("NaN", false), ("null", true)] {
        let cell = |value: &Value| match value {
            Value::Null => absent.into(),
            Value::Number(number) => format!("{number}.0"),
            Value::Bool(truth) if truths_are_numbers => format!("{}.0", u8::from(*truth)),
            other => other.to_string(),
        };
        let row = |event: &Value| {
            columns.iter().map(|&key| format!("{key:?}: {}", cell(&event[key]))).collect::<Vec<_>>()
        };
        let rows: String = events.iter().map(|event| format!("{{{}}}\n", row(event).join(", "))).collect();
        assert!(read(rows).to_mjai() == log.to_mjai(), "{absent}");
    }
}

/// Mortal names a red five in every kong of fives.
fn the_red_marks_of_a_kong_do_not_matter() {
    let (rules, mut marked) = (Rules::DEFAULT.with("red_fives", false).unwrap(), 0);
    for log in (0..60).map(|number| Log::new(NAMES, rules, play(rules, number))) {
        let mut events = lines(&log);
        for event in events.iter_mut().filter(|event| event["type"].as_str().unwrap().ends_with("kan")) {
            if let Some(five) = event["consumed"][0].as_str().filter(|tile| tile.starts_with('5')) {
                (event["consumed"][0], marked) = (json!(format!("{five}r")), marked + 1);
            }
        }
        assert!(read(text(&events)).to_mjai() == log.to_mjai());
    }
    assert!(marked > 0);
}

fn any_layout_of_the_json() {
    let (mjai, lines) = (LOGS[0].to_mjai(), lines(&LOGS[0]));
    let talk = "{\"type\":\"hello\",\"protocol\":\"mjsonp\"}\n{\"type\":\"none\"}\n";
    for layout in [
        text(&lines),
        json!(lines).to_string(),
        format!("{:#}", json!(lines)),
        json!(mjai.lines().collect::<Vec<_>>()).to_string(),
        lines.chunks(7).map(|batch| format!("{}\n", json!(batch))).collect(),
        mjai.replace("\":", "\": ").replace(",\"", ", \""),
        mjai.replace("}\n", ",\"meta\":{\"q\":[[0.5],\"}\"]}}\n"),
        mjai.replace('\n', "\r\n\r\n# a comment\r"),
        mjai.replace("\"ura_markers\":[]", "\"ura_markers\":[],\"uradora_markers\":[]"),
        format!("{talk}{}", mjai.trim_end()),
    ] {
        assert_eq!(read(&layout).to_mjai(), mjai, "{layout:.300}");
    }
}

fn any_encoding_and_packing() {
    let mjai = LOGS[1].to_mjai();
    let xml = format!(
        "<?xml version=\"1.0\"?>\r\n{}",
        mjlog_writer::write(&LOGS[1]).unwrap().replace("><", ">\r\n<")
    );
    for plain in [mjai.clone(), LOGS[1].to_tenhou().unwrap(), xml] {
        let marked = format!("\u{feff}{plain}");
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let (first, second) = plain.as_bytes().split_at(999);
        for bytes in [
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            gzipped(marked.as_bytes()),
            gzipped(&gzipped(plain.as_bytes())),
            [gzipped(first), gzipped(second)].concat(),
        ] {
            assert_eq!(read(bytes).to_mjai(), mjai);
        }
        for unmarked in [wide(&plain, u16::to_le_bytes), wide(&plain, u16::to_be_bytes)] {
            assert!(Log::read(&unmarked).unwrap_err().to_string().ends_with("save it as UTF-8"));
        }
    }
}

fn without(log: &Log, keys: &[&str]) -> Vec<Value> {
    let mut lines = lines(log);
    lines.iter_mut().for_each(|line| line.as_object_mut().unwrap().retain(|key, _| !keys.contains(&&**key)));
    lines
}

fn fields_may_be_missing() {
    for log in &LOGS[..8] {
        for keys in [
            &["deltas", "reason", "tsumo"][..],
            &["scores", "kyotaku"],
            &["scores", "deltas", "kyotaku", "kyoku"],
        ] {
            let mut lines = without(log, keys);
            lines.retain(|line| line["type"] != "end_kyoku");
            let again = read(text(&lines));
            assert_eq!(again.check(), log.check(), "without {keys:?}");
            assert!(again.to_mjai().lines().skip(1).eq(log.to_mjai().lines().skip(1)), "without {keys:?}");
        }
        assert_eq!(check(text(&without(log, &["tsumogiri"])[1..])), log.check());
    }
}

fn missing_ura_are_fitted_and_never_shown() {
    let mut fitted = 0;
    for log in &LOGS[..10] {
        for keys in [&["ura_markers"][..], &["ura_markers", "deltas"]] {
            let bare = read(text(&without(log, keys)));
            let checked = bare.check().unwrap();
            assert_eq!(checked.standings, log.check().unwrap().standings);
            assert!(!bare.to_mjai().contains("\"ura_markers\":[\""));
            fitted += usize::from(checked.notes == [Note::NoUra]);
        }
    }
    assert!(fitted > 10);
}

fn dora_and_winners_come_in_any_order() {
    let mut swapped = [0; 3];
    for log in LOGS.iter() {
        for (count, pair) in swapped.iter_mut().zip([["dora", "dahai"], ["tsumo", "dora"], ["hora", "hora"]])
        {
            let (mut lines, before) = (lines(log), *count);
            for place in 1..lines.len() {
                let is_pair = lines[place - 1]["type"] == pair[0] && lines[place]["type"] == pair[1];
                if is_pair && before < 3 {
                    lines.swap(place - 1, place);
                    *count += 1;
                }
            }
            assert!(*count == before || read(text(&lines)).to_mjai() == log.to_mjai(), "{pair:?}");
        }
    }
    assert!(!swapped.contains(&0), "{swapped:?}");
}

fn the_length_is_inferred() {
    let mut reached_south = false;
    for (length, games) in [(Length::East, 40), (Length::Round, 3)] {
        for number in 0..games {
            let rules = Rules::DEFAULT.with_length(length);
            let log = Log::new(NAMES, rules, play(rules, number));
            let bare = log.to_mjai().replace(&format!(",\"length\":\"{length}\""), "");
            assert_eq!(check(&bare), log.check(), "{length} {number}");
            reached_south |= bare.contains("\"bakaze\":\"S\"");
        }
    }
    assert!(reached_south);
}

fn an_excerpt_passes() {
    let lines = lines(&LOGS[0]);
    let deals: Vec<usize> = (0..lines.len()).filter(|&place| lines[place]["type"] == "start_kyoku").collect();
    let checked =
        check(text(&[&lines[deals[1]..deals[3]], &[json!({"type": "end_game"})]].concat())).unwrap();
    assert_eq!(
        (checked.rounds, checked.standings, &*checked.notes),
        (2, None, &[Note::Excerpt, Note::Unfinished][..])
    );
}

fn a_red_five_may_show_only_as_an_indicator() {
    let mut deal = lines(&LOGS[0]).swap_remove(1).to_string().replace("5pr", "5p").parse::<Value>().unwrap();
    deal["dora_marker"] = json!("5pr");
    assert_eq!(check(deal.to_string()).unwrap().notes, [Note::Unfinished]);
}

fn several_games_in_one_file() {
    let writers: [fn(&Log) -> String; 3] =
        [Log::to_mjai, |log| log.to_tenhou().unwrap(), |log| mjlog_writer::write(log).unwrap()];
    for write in writers {
        let file: String = LOGS[..3].iter().map(write).collect();
        let logs = Log::read_all(file.as_bytes()).unwrap();
        assert!(logs.iter().map(Log::to_mjai).eq(LOGS[..3].iter().map(Log::to_mjai)));
        assert_eq!(Log::read(file.as_bytes()).unwrap_err(), ReadError::SeveralGames(3));
    }
}

fn house_rules_are_named() {
    let xml = mjlog_writer::write(&LOGS[0]).unwrap().replace("lobby=\"0\"", "csrule=\"00010000,0\"");
    for log in [xml.clone(), read(&xml).to_mjai(), read(&xml).to_tenhou().unwrap()] {
        assert_eq!(check(log).unwrap().notes, [Note::HouseRules(Unsupported::CustomLobby)]);
    }
    let differs = check(xml.replacen(" sc=\"", " sc=\"1", 1)).unwrap_err();
    assert_eq!(differs.unsupported(), Some(Unsupported::CustomLobby));
}

fn a_file_that_is_cut_off_is_read_that_far() {
    for (whole, inside) in
        [(LOGS[0].to_mjai(), "\"reach\""), (mjlog_writer::write(&LOGS[0]).unwrap(), "step=")]
    {
        let fault = check(&whole[..whole.find(inside).unwrap()]).unwrap_err();
        let riichi = LOGS[0].events().iter().position(|event| matches!(event, Event::Riichi { .. }));
        assert_eq!((Some(fault.place()), fault.event()), (riichi, None));
        assert!(fault.rule().contains("cut off"), "{fault}");
    }
}
