//! `distance --column` on tables as spreadsheets and data frames save them.

use crate::common::{Run, suitwise};

const ANSWERS: &str = "1\n0\n3\n";

fn column(name: &str, table: impl AsRef<[u8]>) -> Run {
    suitwise(&["distance", "--column", name], table)
}

/// `~` stands for the separator.
const TABLE: &str = "id~hand~note\n#1~123m456p789s1122z~\"two\nlines, \"\"quoted\"\"; ~\"\n2~\"[\"\"E\"\", \"\"E\"\"]\"~5\" wide\n3~ 1234z ~\n";

#[test]
fn every_way_of_saving_gives_the_same_numbers() {
    for separator in [",", ";", "\t", "|", ", "] {
        let table = TABLE.replace('~', separator);
        let files: [(&str, Vec<u8>); 8] = [
            ("clean", table.clone().into()),
            ("CRLF with a mark", format!("\u{feff}{}", table.replace('\n', "\r\n")).into()),
            ("CR", table.replace('\n', "\r").trim_end().into()),
            ("UTF-16", format!("\u{feff}{table}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
            ("Latin-1", table.bytes().map(|byte| if byte == b'w' { 0xe9 } else { byte }).collect()),
            ("declared", format!("sep={}\n{table}", &separator[..1]).into()),
            ("titled", format!("Hands of May\n\n# saved by hand, with care\n{table}").into()),
            ("gaps", table.replace("\n3", &format!("\n\n{separator}{separator}\n# the last\n3")).into()),
        ];
        for (name, bytes) in files {
            for wanted in ["hand", "HAND", "2"] {
                let run = column(wanted, &bytes);
                assert_eq!((&*run.out, &*run.err), (ANSWERS, ""), "{name}, {separator:?}, --column {wanted}");
            }
        }
    }
}

#[test]
fn a_first_row_is_a_heading_only_if_it_is_no_attempt_at_a_hand() {
    for heading in ["", "手牌,x\n", "b,c\n", "0,1\n", "hand_13,x\n", "Start,x\n", "tehai,x\n"] {
        assert_eq!(column("1", format!("{heading}1z,a\n11z,b\n")).ok(), "1\n0\n", "{heading}");
    }
    for slip in ["123m", "8z", "x123m1z", "123", "EEEEE", "東東東東東", ""] {
        column("2", format!("1,{slip}\n2,11z\n")).fails(1, &["line 1"]);
    }
    assert_eq!(column("2", "1;1m,2m,3m,4m\n2;1z,1z\n").ok(), "1\n0\n");
    assert_eq!(column("hand", "hand\n1m,2m,3m,4m\n\"11z\"\n").ok(), "1\n0\n");
}

#[test]
fn what_is_wrong_with_a_table_is_named() {
    column("tiles", "id,hand\n1,1z\n").fails(1, &["no column is headed \"tiles\"", "\"id\", \"hand\""]);
    column("3", "id,hand\n1,1z\n").fails(1, &["no column 3"]);
    column("hand", "hand,hand\n1z,1z\n").fails(1, &["columns 1 and 2"]);
    column("0", "").fails(2, &["from 1"]);
    column("hand", "hand,note\n1z,\"open\n11z,\n").fails(1, &["line 2", "never closed"]);
    column("hand", "hand,note\n1z,\"open\n11z,\n1z,\"other\n").fails(1, &["line 2", "never closed"]);
    suitwise(&["distance", "--column", "hand", "11z"], "").fails(2, &["--file"]);
    assert_eq!(column("hand", "id,hand\n").err, "warning: standard input holds no hands\n");
}

#[test]
fn each_bad_row_keeps_its_place() {
    let table = b"id,hand\n1,\n2,1m,2m,3m,4m\n3,8z\n4\n5,\xff1z\n6,11z\n";
    let run = suitwise(&["distance", "--column", "hand", "--keep-going"], table);
    let reasons =
        ["line 2: column 2 is empty", "line 3: 5 cells", "\"8z\"", "line 5", "line 6: this is binary"];
    assert_eq!(run.fails(1, &reasons).out, "error\n".repeat(5) + "0\n");
}

#[test]
fn without_the_option_a_table_names_it() {
    for table in ["id,hand\n1,11z\n", "hand\n11z\n", "7;11z\n", "11z\tgood\n"] {
        suitwise(&["distance"], table).fails(1, &["line 1", "--column"]);
    }
    assert!(!suitwise(&["distance"], "123m8z").err.contains("--column"));
    let joined = suitwise(&["distance"], "123m456p789s1122z,1z\n");
    assert!(joined.out == "0\n" && joined.err.contains("--column"), "{joined:?}");
    assert_eq!(suitwise(&["distance"], "123m,456p,789s,1122z\n").err, "");
}
