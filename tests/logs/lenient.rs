//! Only `check` is strict: the rest use what can be followed, and say what they did.

use crate::games::{LOGS, NAMES, check, lines, play, read, text};
use libtest_mimic::Trial;
use serde_json::{Value, json};
use suitwise::riichi::Rules;
use suitwise::riichi::logs::{Log, Note, Remark, RemarkKind, Stats};
use suitwise::riichi::page::Page;

pub fn trials() -> Vec<Trial> {
    trials![
        each_slip_is_mended_or_passed_over_and_said_once,
        a_missing_indicator_is_never_made_up,
        a_servers_error_stops_a_round_and_is_no_fault,
        faults_that_fit_another_rule_name_its_flag,
        a_dealer_may_be_dealt_fourteen_tiles_and_fu_may_be_unrounded,
        no_damage_to_a_line_loses_the_other_rounds,
    ]
}

/// The rounds that were followed to their end, and the remarks, which a page and the figures must give alike.
fn follow(lines: &[Value]) -> (usize, Vec<Remark>) {
    let log = read(text(lines));
    let mut replay = log.replay_leniently();
    while replay.step().unwrap().is_some() {}
    assert_eq!(Page::new(&log).unwrap().remarks(), replay.remarks());
    assert_eq!(Stats::default().add(&log), Ok(replay.remarks()));
    (replay.checked().rounds, replay.remarks())
}

fn kinds(remarks: &[Remark]) -> Vec<RemarkKind> {
    remarks.iter().map(|remark| remark.kind).collect()
}

fn nth<'a>(lines: &'a mut [Value], kind: &str, nth: usize) -> &'a mut Value {
    lines.iter_mut().filter(|line| line["type"] == kind).nth(nth).unwrap()
}

fn each_slip_is_mended_or_passed_over_and_said_once() {
    let (whole, rounds) = (lines(&LOGS[0]), LOGS[0].check().unwrap().rounds);
    assert_eq!(follow(&whole), (rounds, vec![]));
    type Slip = fn(&mut Vec<Value>);
    let slips: [(RemarkKind, usize, usize, Slip); 5] = [
        (RemarkKind::Result, 2, 0, |lines| {
            (0..2).for_each(|win| nth(lines, "hora", win)["deltas"][0] = json!(77))
        }),
        (RemarkKind::CallSource, 1, 0, |lines| {
            nth(lines, "pon", 0)["target"] = nth(lines, "pon", 0)["actor"].clone()
        }),
        (RemarkKind::Sequence, 1, 0, |lines| lines.last_mut().unwrap()["scores"][0] = json!(100)),
        (RemarkKind::PassedOver, 1, 1, |lines| {
            nth(lines, "dahai", 9)["actor"] = nth(lines, "dahai", 10)["actor"].clone()
        }),
        (RemarkKind::CutOff, 1, 1, |lines| lines.truncate(lines.len() - 6)),
    ];
    for (kind, named, lost, slip) in slips {
        let mut lines = whole.clone();
        slip(&mut lines);
        let (followed, remarks) = follow(&lines);
        assert_eq!((followed + lost, kinds(&remarks), remarks[0].rounds.len()), (rounds, vec![kind], named));
        assert_eq!(check(text(&lines)).is_ok(), kind == RemarkKind::CutOff, "{kind}");
    }
}

fn a_missing_indicator_is_never_made_up() {
    let mut lines = lines(&LOGS[0]);
    lines.retain(|line| line["type"] != "dora");
    assert!(kinds(&follow(&lines).1).contains(&RemarkKind::Indicator));
    let log = read(text(&lines));
    let mut replay = log.replay_leniently();
    while let Some(step) = replay.step().unwrap() {
        assert_eq!(step.round.table().indicators().len(), 1);
    }
    assert_eq!(replay.checked().rounds, LOGS[0].check().unwrap().rounds);
}

fn a_servers_error_stops_a_round_and_is_no_fault() {
    let whole = lines(&LOGS[0]);
    let error = json!({"type": "error", "message": "seat 2 is late"});
    let penalty = json!({"type": "ryukyoku", "reason": "error", "deltas": [4000, -8000, 2000, 2000]});
    let ends = [json!({"type": "end_kyoku"}), json!({"type": "end_game"})];
    for (rest, message, rounds) in [
        (vec![error], "seat 2 is late", 0),
        ([std::slice::from_ref(&penalty), &ends].concat(), "error", 0),
        ([&[penalty, ends[0].clone()], &whole[1..]].concat(), "error", LOGS[0].check().unwrap().rounds),
    ] {
        let lines = [&whole[..21], &rest].concat();
        for log in [read(text(&lines)), read(read(text(&lines)).to_mjai())] {
            let checked = log.check().unwrap();
            assert_eq!((checked.rounds, checked.message.as_deref()), (rounds, Some(message)));
            assert_eq!(checked.notes.contains(&Note::Unfinished), rounds == 0);
        }
        let remarks = follow(&lines).1;
        assert!(kinds(&remarks) == [RemarkKind::Stopped] && remarks[0].text.contains(message), "{remarks:?}");
    }
}

fn faults_that_fit_another_rule_name_its_flag() {
    for keys in [&["ippatsu"][..], &["kong_dora", "ippatsu"]] {
        let rules = keys.iter().fold(Rules::DEFAULT, |rules, key| rules.with(key, false).unwrap());
        let needs_all = |log: &Log| {
            log.check()
                .is_err_and(|fault| fault.fits().is_some_and(|it| it.matches("=no").count() == keys.len()))
        };
        let log = (0..20)
            .map(|number| Log::new(NAMES, Rules::DEFAULT, play(rules, number)))
            .find(needs_all)
            .unwrap();
        let (fault, page) = (log.check().unwrap_err().to_string(), Page::new(&log).unwrap());
        for flag in keys.iter().map(|key| format!("--rule {key}=no")) {
            assert!(fault.contains(&flag) && page.remarks().last().unwrap().text.contains(&flag), "{fault}");
        }
    }
}

fn a_dealer_may_be_dealt_fourteen_tiles_and_fu_may_be_unrounded() {
    let mut lines = lines(&LOGS[0]);
    let drawn = lines.remove(2)["pai"].take();
    lines[1]["tehais"][0].as_array_mut().unwrap().push(drawn);
    assert_eq!(read(text(&lines)).events(), read(LOGS[0].to_mjai()).events());

    let is_win = |event: &&_| matches!(event, suitwise::riichi::Event::Win(_));
    let Some(suitwise::riichi::Event::Win(win)) = LOGS[0].events().iter().find(is_win) else { panic!() };
    nth(&mut lines, "hora", 0)["fu"] = (win.score.unwrap().fu() - 2).into();
    assert_eq!(check(text(&lines)).unwrap().notes, [Note::UnroundedFu]);
    assert_eq!(kinds(&follow(&lines).1), [RemarkKind::UnroundedFu]);
}

fn no_damage_to_a_line_loses_the_other_rounds() {
    let (whole, rounds) = (lines(&LOGS[2]), LOGS[2].check().unwrap().rounds);
    for place in (3..whole.len() - 2).step_by(41) {
        let (mut shorter, mut longer) = (whole.clone(), whole.clone());
        longer.insert(place, shorter.remove(place));
        for lines in [shorter, longer] {
            let (followed, remarks) = follow(&lines);
            assert!(followed + 1 >= rounds && (followed == rounds || !remarks.is_empty()), "line {place}");
        }
    }
}
