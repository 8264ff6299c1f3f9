//! Each way of saving the same faces reads the same, and each doubt is raised.

use super::*;

const FACES: [u32; 5] = [17, 3, 20, 3, 1];

fn face_counts(faces: &[u32]) -> FaceCounts {
    let mut face_counts = FaceCounts::new(20);
    faces.iter().for_each(|&face| face_counts.add(face, 1));
    face_counts
}

fn d20(text: &str) -> Result<Sheet, Error> {
    read_d20(text.as_bytes(), None)
}

fn read_d20(bytes: &[u8], columns: Option<&str>) -> Result<Sheet, Error> {
    read(bytes, Options { sides: 20, columns, ..Options::default() })
}

fn column(position: usize, heading: &str) -> Column {
    (position, Some(heading.to_owned()).filter(|heading| !heading.is_empty()))
}

#[test]
fn a_list_reads_with_any_separator() {
    for text in [
        "17 3 20 3 1",
        "17,3,20,3,1\n",
        " 17, 3,  20 ,3, 1.",
        "17;3;20;3;1;",
        "17\t3\t20\t3\t1",
        "17 | 3 | 20 | 3 | 1",
        "17-3-20-3-1",
        "17 - 3 - 20 - 3 - 1",
        "17/3/20/3/1",
        "[17, 3, 20, 3, 1]",
        "`17 3 20 3 1`",
        "１７，３、２０\u{a0}٣ 1",
        "Roll 17 3 20 3 1",
        "d20 17 3 20 3 1",
        "Session 3: 17 3 20 3 1",
        "My d20, session 3\n\n17 3 20 3 1",
        "17, 3, 20, 3,\n1",
        "Monday: 17 3 20 3\n1",
    ] {
        assert_eq!(d20(text).map(|sheet| sheet.face_counts), Ok(face_counts(&FACES)), "{text:?}");
    }
}

#[test]
fn a_column_reads_as_spreadsheets_save_it() {
    for text in [
        "17\n3\n20\n3\n1",
        "17\r\n3\r\n20\r\n3\r\n1\r\n\x1a",
        "17\r3\r20\r3\r1\r",
        "\u{feff}17\n3\n\n\n20\n  3 \n1\n\n",
        "d20\n17\n3\n20\n3\n1",
        "1d20\n17\n3\n20\n3\n1",
        "Session 3, 2024\n2024-03-01\n\nRoll\n17\n3\n20\n3\n1",
        "\"Roll\"\n\"17\"\n\"3\"\n\"20\"\n\"3\"\n\"1\"",
        "Roll\n17.0\n3.00\n2E+01\n'03\n=\"1\"",
        "Wurf\n17,0\n3,0\n20,0\n3,0\n1,0",
        "sep=;\nMy die;;\n;;\n;Roll;\n;17;\n;3;\n;;\n;20;\n;3;\n;1;\n",
        "Roll,\n17,\n3,\n20,\n3,\n1,",
        "Who,Roll,When\n\"Doe, J\",17,2024-03-01\nAl,3,2024-03-01\nAl,20,\nAl,3,\n\"A\nl\",1,",
        "Sides,20\nYear,2024\n\nWho,Roll\nAl,17\nAl,3\nBo,20\nBo,3\nBo,1\nAverage,9",
        "Who   Roll\nAl    17\nAl     3\nBo    20\nBo     3\nBo     1",
        "| Roll |\n|---|\n| 17 |\n| 3 |\n| 20 |\n| 3 |\n| 1 |",
        "# 1 1 1 1 1\n17\n3\nUnknown\n#DIV/0!\n20\n\"# it's \"\"5\"\"\"\n3\n1",
        "Day,Pair\n3/1/20,\"17, 3\"\n3/2/20,20 3\n3/3/20,1",
        "Kind,Roll\nd6,2\nd20,17\nd20,3\n1d20,20\nD20,3\nd4,4\nd20,1",
        "- 17\n- 3\n- 20\n- 3\n- 1",
        "Roll\n17\n3\nn/a\nRoll\n20\n# new die\n3\n1\nTotal: 44\n\nSaved on 1 March",
    ] {
        assert_eq!(d20(text).map(|sheet| sheet.face_counts), Ok(face_counts(&FACES)), "{text:?}");
    }
}

#[test]
fn every_common_encoding_reads_the_same() {
    let text = "Würfel\r\n17\r\n3\r\n20\r\n3\r\n1\r\n";
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        mark.encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
    };
    for bytes in [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ] {
        let sheet = read_d20(&bytes, None).unwrap();
        assert_eq!((sheet.face_counts, sheet.skipped), (face_counts(&FACES), [1].into()));
    }
}

#[test]
fn lines_without_a_face_are_reported() {
    let sheet = d20("My die\n\nWho,Roll\nAl,17\nBo,\n,\nAl,3\nTotal,20").unwrap();
    assert_eq!((sheet.face_counts, sheet.skipped), (face_counts(&[17, 3]), [1, 3, 5, 8].into()));
}

#[test]
fn a_first_roll_that_was_not_made_is_not_taken_for_the_heading() {
    for gap in ["", "n/a", "NaN"] {
        let text = format!("Who,Wurf\nAl,{gap}\nBo,17\nAl,3");
        let sheet = read_d20(text.as_bytes(), Some("Wurf")).unwrap();
        assert_eq!((sheet.face_counts, sheet.skipped), (face_counts(&[17, 3]), [1, 2].into()));
    }
}

#[test]
fn several_columns_of_numbers_ask_which() {
    let asks = |text, columns: &[Column]| {
        assert_eq!(d20(text), Err(Error::WhichColumn(columns.to_vec())), "{text:?}");
    };
    asks("No;Who;Roll\n1;Al;17\n2;Bo;3", &[column(1, "No"), column(3, "Roll")]);
    asks("1,17 hit\n2,3 miss\n3,20 hit", &[column(1, "")]);
    asks("Roll,Bonus\n17,3", &[column(1, "Roll"), column(2, "Bonus")]);
    for text in ["1,17\n2,3\n3,20", "1. 17\n2. 3", "17 5\n3 2\n20", "1,10\n2,20\n3,10"] {
        asks(text, &[column(1, ""), column(2, "")]);
    }
    for text in ["1 17 3 4\n2 3 20", "9,17,3,4\n9,,20,1", "a b c d\n9 17 3 4\n9 3 20"] {
        assert!(matches!(d20(text), Err(Error::WhichColumn(_))), "{text:?}");
    }
}

#[test]
fn a_column_is_chosen_by_heading_or_position_or_all_are_read() {
    let pick =
        |wanted| read_d20(b"No,Roll\n1,17\n2,3", Some(wanted)).map(|sheet| sheet.face_counts);
    assert_eq!(pick("roll"), Ok(face_counts(&[17, 3])));
    assert_eq!(pick("2"), Ok(face_counts(&[17, 3])));
    assert_eq!(pick("all"), Ok(face_counts(&[1, 17, 2, 3])));
    assert_eq!(pick("3"), Err(Error::NoSuchColumn(vec![column(1, "No"), column(2, "Roll")])));
    assert_eq!(pick("no, 2"), pick("all"));
    assert!(matches!(read_d20(b"a,A\n1,2\n3,4", Some("a")), Err(Error::NoSuchColumn(_))));
}

#[test]
fn what_is_not_a_face_is_named_with_its_line() {
    for (text, line, culprit) in [
        ("Roll\r\n\r\n17\r\n\r\n\r\n21\r\n3", 6, "21"),
        ("17\n0\n3", 2, "0"),
        ("17\n-3\n3", 2, "-3"),
        ("17\n3.5\n3", 2, "3.5"),
        ("1O\n17\n3", 1, "1O"),
        ("1O\nl7\n3\n4", 1, "1O"),
        ("17\n3\n\n2O", 4, "2O"),
        ("Who,Roll\n\"A\nl\",17\nBo,3x\nBo,3", 4, "3x"),
        ("17 3 -4", 1, "-4"),
        ("l7 3 4", 1, "l7"),
        ("17 3 1/2", 1, "1/2"),
        ("1 2 3 4 5\n6 77", 2, "77"),
        ("99999999999999999999999", 1, "99999999999999999999999"),
    ] {
        let Err(Error::NotAFace(at, found, _)) = d20(text) else { panic!("{text:?}") };
        assert_eq!((at, &*found), (line, culprit), "{text:?}");
    }
}

#[test]
fn a_stray_quote_cannot_swallow_the_rows_below_it() {
    assert_eq!(d20("17,ok\n3,\"oh\n20,ok\n1,ok"), Err(Error::UnclosedQuote(2)));
}

#[test]
fn input_without_faces_is_refused() {
    for text in ["", "\n\n", "Roll", "Who,Roll\nAl,\n"] {
        assert_eq!(d20(text), Err(Error::NoFaces), "{text:?}");
    }
    assert_eq!(d20("PK\x03\x04\x14\0\x06\0 17"), Err(Error::NotText));
}
