use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, IBM866, ISO_2022_JP, ISO_8859_7, KOI8_R, SHIFT_JIS, UTF_8,
    WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use go_core::Color;

use crate::{game, games, warnings, written};

/// Two names and nothing else are the hardest case. Some end in a byte that is `]` or `\`.
const NAMES: &[(&Encoding, &str, &str)] = &[
    (GBK, "古力", "柯洁"),
    (GBK, "聂卫平", "马晓春"),
    (GBK, "連笑", "誠"),
    // These bytes are valid UTF-8 too.
    (GBK, "谢", "陆"),
    (BIG5, "許皓鋐", "成功"),
    (BIG5, "周俊勳", "因也"),
    (SHIFT_JIS, "井山 裕太", "一力遼"),
    (SHIFT_JIS, "本因坊能", "表"),
    (SHIFT_JIS, "ソゾ", "十段の評"),
    (EUC_JP, "ひかる", "塔矢アキラ"),
    (EUC_KR, "이세돌", "박정환"),
    (EUC_KR, "조훈현", "서봉수"),
    (WINDOWS_1251, "Иван", "Пётр"),
    (WINDOWS_1251, "Илья Шикшин", "Динерштейн"),
    (KOI8_R, "Иван", "Пётр"),
    (KOI8_R, "Илья Шикшин", "Динерштейн"),
    (IBM866, "Илья Шикшин", "Динерштейн"),
    (WINDOWS_1252, "José", "Müller"),
    (WINDOWS_1252, "Carl", "André"),
    (UTF_8, "常昊", "Ёлкин"),
    (UTF_8, "é", "🙂"),
];

fn file(encoding: &'static Encoding, label: &str, black: &str, white: &str) -> Vec<u8> {
    let declared = if label.is_empty() { String::new() } else { format!("CA[{label}]") };
    let text = format!("(;GM[1]PB[{black}]{declared}PW[{white}];B[pd];W[dp])");
    let (bytes, _, is_lossy) = encoding.encode(&text);
    assert!(!is_lossy, "{text}");
    bytes.into_owned()
}

#[test]
fn an_encoding_that_is_given_is_believed_however_short_the_names() {
    for &(encoding, black, white) in NAMES {
        let game = game(file(encoding, encoding.name(), black, white));
        assert_eq!(written(&game), format!("SZ[19]PB[{black}]PW[{white}];B[pd];W[dp]"));
        assert_eq!(warnings(&game), "");
    }
}

#[test]
fn a_sentence_is_read_when_the_encoding_is_missing_or_cannot_be_true() {
    let japanese = "この手は急ぎすぎで、先に右辺を守るべきでした。";
    let russian = "Этот ход слишком поспешный, сначала надо защитить угол.";
    for (encoding, text) in [
        (GBK, "这手棋太急了，应该先在右边补一手。"),
        (BIG5, "這手棋太急了，應該先在右邊補一手。"),
        (SHIFT_JIS, japanese),
        (EUC_JP, japanese),
        (EUC_KR, "이 수는 너무 급했고 먼저 우변을 지켜야 했습니다."),
        (WINDOWS_1251, russian),
        (KOI8_R, russian),
        (IBM866, russian),
        (WINDOWS_1252, "Ce coup est trop pressé, il fallait protéger le côté."),
    ] {
        for label in ["", "UTF-8", "ISO-8859-1", "nonsense"] {
            let game = game(file(encoding, label, text, "Bo"));
            assert_eq!(game.record.details().name(Color::Black), Some(text), "{label}");
            let is_true = Encoding::for_label(label.as_bytes()) == Some(encoding);
            assert_eq!(game.warnings.is_empty(), is_true, "{text} as “{label}”");
        }
    }
}

#[test]
fn a_file_that_an_editor_saved_as_utf_8_is_read_so_whatever_it_says() {
    for (label, name) in
        [("GB2312", "古力"), ("Shift_JIS", "井山"), ("windows-1251", "Иван"), ("latin1", "José")]
    {
        let game = game(file(UTF_8, label, name, "Bo"));
        assert_eq!(game.record.details().name(Color::Black), Some(name));
        assert!(warnings(&game).ends_with("read as UTF-8"));
    }
}

#[test]
fn a_rarer_encoding_is_believed_when_it_is_given() {
    for (encoding, label, name) in [
        (WINDOWS_1250, "cp1250", "Paweł Żółć"),
        (ISO_8859_7, "ISO-8859-7", "Νίκος"),
        (ISO_2022_JP, "ISO-2022-JP", "本因坊"),
        (EUC_KR, "CP949", "李昌鎬"),
    ] {
        let game = game(file(encoding, label, name, "Bo"));
        assert_eq!(game.record.details().name(Color::Black), Some(name));
    }
}

#[test]
fn a_guess_names_the_first_place_where_it_matters() {
    let game = game(file(WINDOWS_1251, "UTF-8", "Ann", "Борис Петрович"));
    assert_eq!(warnings(&game), "1:27 the encoding is given as UTF-8; read as windows-1251");
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    for mark in ["\u{feff}", ""] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("{mark}(;CA[UTF-8]PB[古力]\r\n;B[pd])")
                .encode_utf16()
                .flat_map(order)
                .collect();
            let game = game(bytes);
            assert_eq!(
                (written(&game).as_str(), warnings(&game).as_str()),
                ("SZ[19]PB[古力];B[pd]", "")
            );
        }
    }
}

#[test]
fn a_broken_byte_in_utf_8_spoils_one_character() {
    let game = game([b"(;PB[\xe7\xbb".as_slice(), "艺指导]PW[时越];B[pd])".as_bytes()].concat());
    assert_eq!(written(&game), "SZ[19]PB[\u{fffd}艺指导]PW[时越];B[pd]");
    assert_eq!(warnings(&game), "1:6 some bytes are not UTF-8 text");
}

#[test]
fn files_pasted_together_keep_their_own_encodings() {
    let parts = [(GBK, "古力"), (KOI8_R, "Иван"), (UTF_8, "Zoë")];
    let pasted =
        games(parts.map(|(encoding, name)| file(encoding, encoding.name(), name, "Bo")).concat())
            .unwrap();
    let names: Vec<_> =
        pasted.iter().filter_map(|game| game.record.details().name(Color::Black)).collect();
    assert_eq!(names, parts.map(|(_, name)| name));
}

#[test]
fn a_sound_utf_8_game_is_not_spoiled_by_its_neighbour() {
    for start in ["(;GM[1]", "(CA[gb2312]", "(\n;CA[GBK]"] {
        let old = GBK.encode(&format!("{start}PB[聂卫平]PW[马晓春];B[aa])")).0.into_owned();
        let pasted = games([file(UTF_8, "UTF-8", "柯洁", "李世石"), old].concat()).unwrap();
        let names: Vec<_> =
            pasted.iter().filter_map(|game| game.record.details().name(Color::White)).collect();
        assert_eq!(names, ["李世石", "马晓春"]);
    }
}
