use go_core::{Color, Line, MoveNumber, NodeId, Rules};
use go_formats::{Collection, Guess, write_sgf};

use crate::{game, games, warnings, written};

#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    for (file, expected, warned) in cases {
        let game = game(file);
        assert_eq!(
            (written(&game).as_str(), warnings(&game).as_str()),
            (*expected, *warned),
            "{file}"
        );
    }
}

#[test]
fn what_the_specifications_allow_is_read_in_silence() {
    check(&[
        ("(;)", "SZ[19]", ""),
        ("( ;\r\n SZ [9:9] ;\tB [ee]\r\n )", "SZ[9];B[ee]", ""),
        ("(;SZ[3:5];B[ae];W[ca])", "SZ[3:5];B[ae];W[ca]", ""),
        ("(;B[];W[tt])", "SZ[19];B[];W[]", ""),
        ("(;SZ[21];B[tt];W[])", "SZ[21];B[tt];W[]", ""),
        (
            "(;SZ[5]AB[bb:cc]AW[ee:de]AE[aa]PL[W])",
            "SZ[5]AB[bc][bb][cc][cb]AW[de][ee]AE[aa]PL[W]",
            "",
        ),
        (
            "(;GaMe[1]SiZe[9]PlayerBlack[Ann]Black[de];White[fe]Letter[aa][bb]Mark[cc])",
            "SZ[9]PB[Ann];B[de];W[fe]MA[cc]LB[aa:a][bb:b]",
            "",
        ),
        (
            "(;C[won\\\r\nderful\r\n:\\) \\] \\\\]PB[Ann\nLee])",
            "SZ[19]PB[Ann Lee]C[wonderful\n:) \\] \\\\]",
            "",
        ),
        (
            "(;B[aa](;W[bb];B[cc](;W[dd])(;W[ee]))(;W[ff]))",
            "SZ[19];B[aa](;W[bb];B[cc](;W[dd])(;W[ee]))(;W[ff])",
            "",
        ),
        ("(;B[aa](;W[bb](;B[cc])))", "SZ[19];B[aa];W[bb];B[cc]", ""),
        (
            "(;;B[aa]TR[bb]CR[cc]LB[dd:x\\:y]TB[]TW[aa])",
            "SZ[19];B[aa]CR[cc]TR[bb]LB[dd:x\\:y]TB[]TW[aa]",
            "",
        ),
        (
            "(;TM[60]RU[Japanese]XYZ[a\\:b][c\\]];B[aa]BL[59.5]GB[2])",
            "SZ[19]RU[Japanese]TM[60]XYZ[a\\:b][c\\]];B[aa]BL[59.5]GB[2]",
            "",
        ),
        (
            "(;RU[chinese]RE[Jigo]KM[7.50]PB[]HA[0])",
            "SZ[19]RU[Chinese]KM[7.5]RE[Draw]WQ[rules:chinese]",
            "",
        ),
        ("(;C[a [5k\\]: b]C[c [];B[aa])", "SZ[19]C[a [5k\\]: b\n\nc [];B[aa]", ""),
    ]);
}

#[test]
fn text_around_a_game_is_passed_over() {
    check(&[
        ("Subject: hi (; see (below)\n\n(;SZ[9];B[ee])\n-- \nAnn (;)", "SZ[9];B[ee]", ""),
        ("<html><script>for(;i[0];) f(a[1])</script><pre>(;SZ[9];B[ee])</pre>", "SZ[9];B[ee]", ""),
        ("\u{feff}(;SZ[9]\u{a0};B[ee]))\u{1a}\0\0", "SZ[9];B[ee]", ""),
        (";SZ[9];B[ee])", "SZ[9];B[ee]", ""),
        ("(GK[1]SZ[9];B[ee])", "SZ[9]GK[1];B[ee]", ""),
        (
            "(;SZ[9];B[ee]);W[cc])",
            "SZ[9];B[ee]",
            "1:15 moves after the end of the game are not read",
        ),
    ]);
}

#[test]
fn broken_grammar_gives_the_clean_game_and_a_warning() {
    let bracket = "a ] is taken as part of the text";
    check(&[
        ("(;sz[9];b[ee];w[CC])", "SZ[9];B[ee];W[cc]", "1:6 “sz” is read in another letter case"),
        (
            "(;Sz[9]Pb[Ann];BLACK[ee])",
            "SZ[9]PB[Ann];B[ee]",
            "1:6 “Sz” is read in another letter case",
        ),
        ("(;B[PD];W[TT])", "SZ[19];B[pd];W[]", "1:5 “PD” is read in another letter case"),
        (
            "(;C[guest [5k]: hi];B[aa])",
            "SZ[19]C[guest [5k\\]: hi];B[aa]",
            &format!("1:14 {bracket}"),
        ),
        (
            "(;C[see [1] (nice); ok];B[aa])",
            "SZ[19]C[see [1\\] (nice); ok];B[aa]",
            &format!("1:11 {bracket}"),
        ),
        (
            "(;C[a [1k] bo [2k]: hi];B[aa])",
            "SZ[19]C[a [1k\\] bo [2k\\]: hi];B[aa]",
            &format!("1:10 {bracket}; 1:18 {bracket}"),
        ),
        ("(;C[bo [2k]];B[aa])", "SZ[19]C[bo [2k\\]];B[aa]", &format!("1:11 {bracket}")),
        (
            "(;PB[Ann], PW[Bo];B[aa] 2. ;W[bb])",
            "SZ[19]PB[Ann]PW[Bo];B[aa];W[bb]",
            "1:10 skipped “,”; 1:25 skipped “2.”",
        ),
        ("(;B[aa;W[bb])", "SZ[19];B[aa];W[bb]", "1:7 a value is taken to end here"),
        (
            "(;;B[aa]W[bb])",
            "SZ[19];B[aa];W[bb]",
            "1:11 several moves in one node are taken in order",
        ),
        (
            "(;B[aa](;W[bb]);W[cc])",
            "SZ[19];B[aa](;W[bb])(;W[cc])",
            "1:16 what follows a closed variation is taken as another",
        ),
        ("(;GM[1];C[x];SZ[9];B[aa]SZ[13])", "SZ[9];C[x];;B[aa]", "1:28 skipped “SZ[13]”"),
        (
            "(;PB[Ann]PB[Bo]PW[Cy]PW[Cy]KM[1]KM[2])",
            "SZ[19]KM[1]PB[Ann, Bo]PW[Cy]",
            "1:36 skipped “KM[2]”",
        ),
        ("(;US[me]B[aa]C[x]BL[30])", "SZ[19]US[me];B[aa]C[x]BL[30]", ""),
        ("(;B[aa]C[see [a\\] B[b];W[bb])", "SZ[19];B[aa]C[see [a\\] B[b];W[bb]", ""),
        ("(;B[aa](W[bb])(W[cc]))", "SZ[19];B[aa](;W[bb])(;W[cc])", ""),
        (
            "(;SZ[9];B[aa]TR[zz](;W[bb])(;W[kk]))",
            "SZ[9];B[aa](;W[bb])(;)",
            "1:17 “zz” is no point of the board, and is left out; 1:32 “kk” is no point of the board, and is left out",
        ),
    ]);
}

#[test]
fn komi_and_handicap_are_read_as_their_servers_mean_them() {
    check(&[
        ("(;KM[6,5]RE[W+2,5])", "SZ[19]KM[6.5]RE[W+2.5]", ""),
        (
            "(;AP[GNU Go:3.8]KM[375]AP[foxwq]RE[B+0.75])",
            "SZ[19]KM[7.5]RE[B+1.5]WQ[result:B+0.75]",
            "",
        ),
        ("(;AP[foxwq]KM[325]GN[\\u003ca\\u003e])", "SZ[19]KM[6.5]GN[<a>]", ""),
        ("(;AP[foxwq]KM[50]HA[1])", "SZ[19]KM[0.5]HA[1]", ""),
        ("(;AP[foxwq]KM[7.5]HA[2];AB[pd][dp];W[dd])", "SZ[19]KM[7.5]HA[2]AB[dp][pd];W[dd]", ""),
        ("(;AP[foxwq]HA[2];W[dd])", "SZ[19]HA[2]AB[dp][pd];W[dd]", ""),
        ("(;KM[650])", "SZ[19]KM[6.5]", "1:6 komi “650” is read as 6.5 points"),
        ("(;KM[3.75])", "SZ[19]KM[7.5]", "1:6 komi “3.75” is read as 7.5 points"),
        ("(;AP[foxwq]C[\\ud83d\\ude00 \\u005d])", "SZ[19]C[😀 \\]]", ""),
        (
            "(;GM[1];HA[2];W[dd])",
            "SZ[19]HA[2]AB[dp][pd];;W[dd]",
            "1:12 the 2 handicap stones are put on the fixed points",
        ),
        ("(;KM[50])", "SZ[19]KM[50]", ""),
        (
            "(;KM[none]HA[-1])",
            "SZ[19]HA[-1]KM[none]",
            "1:6 “KM[none]” is not understood, and is kept as text; 1:14 “HA[-1]” is not understood, and is kept as text",
        ),
        (
            "(;HA[3];W[pp])",
            "SZ[19]HA[3]AB[dp][dd][pd];W[pp]",
            "1:6 the 3 handicap stones are put on the fixed points",
        ),
        ("(;HA[2];B[aa];B[bb];W[cc])", "SZ[19]HA[2];B[aa];B[bb];W[cc]", ""),
        ("(;SZ[5]HA[2];W[cc])", "SZ[5]HA[2];W[cc]", "1:11 the 2 handicap stones are missing"),
        (
            "(TE[Cup]RD[2020-05-01]KO[黒6目半];B[pd]TE[1]KO[])",
            "SZ[19]KM[6.5]EV[Cup]DT[2020-05-01];B[pd]KO[]TE[1]",
            "1:26 komi “黒6目半” is read as 6.5 points",
        ),
        ("(;GM[1];SZ[9]PB[Ann];B[ee]RE[B+R])", "SZ[9]PB[Ann]RE[B+R];;B[ee]", ""),
    ]);
}

#[test]
fn results_are_read_in_four_languages() {
    for (words, expected) in [
        ("黑胜2又3/4子", "B+5.5"),
        ("白胜3/4子", "W+1.5"),
        ("黑胜四分之一子", "B+0.5"),
        ("白中盘胜", "W+R"),
        ("黑超时负", "W+T"),
        ("257手完, 黒中押し勝ち", "B+R"),
        ("白半目勝ち", "W+0.5"),
        ("黒十二目半勝ち", "B+12.5"),
        ("白３目勝ち（250手）", "W+3"),
        ("흑 시간승", "B+T"),
        ("백 6집반승", "W+6.5"),
        ("백 불계승", "W+R"),
        ("和棋", "Draw"),
        ("無勝負", "Void"),
        ("Black wins by 0.5!", "B+0.5"),
        ("White resigns", "B+R"),
        ("Black loses on time", "W+T"),
        ("B+2.5 (moves beyond 200 not known)", "B+2.5"),
        ("W+ (jigo counts as a win)", "W+"),
        ("W+Res", "W+R"),
        ("黑超时，白胜", "W+T"),
        ("白の反則で黒勝ち", "B+F"),
        ("Black forfeits, White wins", "W+F"),
        ("黑贴3又3/4子，白胜1/4子", "W+0.5"),
        ("黑185子胜", "B+"),
        ("Black wins after 211 moves", "B+"),
        ("White wins, Black withdrawn", "W+"),
    ] {
        let game = game(format!("(;RE[{words}])"));
        assert_eq!(
            game.record.details().outcome().map(|it| it.to_string()).as_deref(),
            Some(expected),
            "{words}"
        );
        assert!(written(&game).contains(words), "the words are lost");
    }
    check(&[(
        "(;RE[Unfinished])",
        "SZ[19]RE[Unfinished]",
        "1:6 “Unfinished” is not understood, and is kept as text",
    )]);
}

#[test]
fn a_file_cut_anywhere_gives_the_moves_that_it_has_and_says_so() {
    let whole = "(;GM[1]SZ[9]C[a \\] b];B[ee];W[cc]C[hm];B[gg](;W[];B[dd])(;W[aa]))";
    for length in "(;".len()..whole.len() {
        let game = game(&whole[..length]);
        let complete = ["B[ee]", "W[cc]", "B[gg]", "W[]", "B[dd]"]
            .iter()
            .filter(|play| whole[..length].contains(**play))
            .count();
        assert_eq!(
            Line::main(&game.record).last_move(),
            MoveNumber(complete),
            "{}",
            &whole[..length]
        );
        assert!(game.warnings.iter().any(|warning| warning.guess == Guess::CutShort));
    }
}

#[test]
fn each_game_of_a_collection_stands_alone() {
    let file = b"(;PB[One];B[aa]\n(;GM[1]SZ[30])\nand then\n(;PB[Three]C[(;)]);\n(;SZ[9]PB[Four])";
    let collection = Collection::read(file).unwrap();
    let name =
        |game: go_formats::Game| game.record.details().name(Color::Black).unwrap().to_owned();
    let names: Vec<_> = collection.games().map(|game| game.map(name).ok()).collect();
    assert_eq!(names, [Some("One".into()), None, Some("Three".into()), Some("Four".into())]);
    assert_eq!(
        (collection.games().count(), name(collection.games().nth(3).unwrap().unwrap())),
        (4, "Four".into())
    );
    assert_eq!(
        warnings(&collection.games().next().unwrap().unwrap()),
        "2:1 the game has no closing parenthesis"
    );
}

#[test]
fn what_is_no_game_of_go_is_named() {
    for (file, expected) in [
        (b" \r\n".as_slice(), "the file is empty"),
        (b"\x89PNG\r\n\x1a\n(;B[aa])", "this is a picture, not a game"),
        (b"\xff\xd8\xff\xe0", "this is a picture, not a game"),
        (b"PK\x03\x04(;B[aa])", "this is an archive; unpack it first"),
        (b"<!DOCTYPE html><p>Sign in (free)", "this is a web page, not a game"),
        (b"[Header]\nTitle=A list", "there is no SGF, GIB, NGF or UGF game here"),
        (b"(;GM[3];W[e2e4])", "line 1, column 6: this is a record of another game than Go (GM[3])"),
        (
            b"(;SZ[26])",
            "line 1, column 6: the board's size is “26”, and must be 2 to 25 lines each way",
        ),
        (b"(;SZ[9]\n;B[aa];W[jj];B[bb])", "line 2, column 10: the point “jj” is off the 9×9 board"),
        (b"(;SZ[9]AB[aa:ak])", "line 1, column 11: the point “aa:ak” is off the 9×9 board"),
    ] {
        assert_eq!(games(file).unwrap_err().to_string(), expected);
    }
}

#[test]
fn endless_warnings_are_counted() {
    let game = game(format!("(;{})", "B[aa]?;".repeat(250)));
    assert_eq!((game.warnings.len(), &game.warnings[100].guess), (101, &Guess::More(150)));
}

#[test]
fn a_very_deep_game_is_read_written_and_dropped_without_recursion() {
    const DEPTH: usize = 100_000;
    let deep = game(format!("(;{}{})", "(;B[aa]".repeat(DEPTH), ")(;W[bb])".repeat(DEPTH)));
    assert_eq!(deep.record.newest(), NodeId(2 * DEPTH as u32));
    assert!(game(write_sgf(&deep.record)).record == deep.record);
}

#[test]
fn a_valid_file_is_never_repaired_and_what_it_says_is_kept() {
    check(&[
        (r"(;B[aa]C[x\] B[cc])", r"SZ[19];B[aa]C[x\] B[cc]", ""),
        (r"(;SZ[9];B[aa]C[x\] B[cc];W[dd])", r"SZ[9];B[aa]C[x\] B[cc];W[dd]", ""),
        (r"(;C[D:\go\];B[aa])", r"SZ[19]C[D:go\];B[aa]", ""),
        ("(;RE[W+6.125])", "SZ[19]RE[W+6.125]", ""),
        ("(;C[a\tb]PB[c\td])", "SZ[19]PB[c d]C[a b]", ""),
    ]);
    let text = written(&game("(;N[one]LB[aa:A];N[two]AB[aa]LB[aa:B])"));
    assert_eq!(text, "SZ[19]LB[aa:A]N[one];AB[aa]LB[aa:B]N[two]");
}

#[test]
fn details_inside_a_variation_hold_for_the_lines_through_it() {
    let file = "(;SZ[9]PW[Bo];B[aa](;W[bb]PB[Ann]KM[6.5]RE[B+R];B[cc])(;W[dd]PB[Cy]RE[W+2]))";
    for record in [game(file).record, game(write_sgf(&game(file).record)).record] {
        let of = |id| {
            let details = record.details_through(NodeId(id));
            let names = Color::BOTH.map(|it| details.name(it).unwrap_or_default()).join(" ");
            format!("{names} {:?} {:?}", details.komi().map(f64::from), details.result())
        };
        assert_eq!(of(3), r#"Ann Bo Some(6.5) Some("B+R")"#);
        assert_eq!(of(4), r#"Cy Bo None Some("W+2")"#);
    }
}

#[test]
fn komi_and_the_result_are_read_in_one_unit() {
    let record = game("(;KM[2.75]RE[B+0.75])").record;
    assert_eq!(record.details().komi(), "5.5".parse().ok());
    assert_eq!(record.details().outcome(), "B+1.5".parse().ok());
}

#[test]
fn rules_are_known_in_their_usual_spellings_and_unknown_ones_are_kept() {
    for (rules, spellings) in [
        (Rules::Japanese, &["Japanese", "japanese", "JP", " Japanese rules"][..]),
        (Rules::Korean, &["Korean", "KR"]),
        (Rules::Aga, &["AGA", "French", "British"]),
        (Rules::NewZealand, &["NZ", "New Zealand", "new-zealand"]),
        (Rules::Chinese, &["Chinese", "CN"]),
    ] {
        for spelling in spellings {
            let record = game(format!("(;RU[{spelling}])")).record;
            assert_eq!(record.details().rules(), Some(rules), "{spelling}");
            assert_eq!(game(write_sgf(&record)).record.details().rules(), Some(rules));
        }
    }
    let unknown = game("(;RU[Tibetan])");
    assert_eq!(unknown.record.details().counting_rules(), Rules::Chinese);
    assert_eq!(written(&unknown), "SZ[19]RU[Tibetan]");
}

#[test]
fn a_true_charset_is_believed_even_where_its_bytes_could_be_utf_8() {
    let record = game(b"(;CA[GB2312]PB[\xc2\xbd])").record;
    assert_eq!(record.details().name(Color::Black), Some("陆"));
}
