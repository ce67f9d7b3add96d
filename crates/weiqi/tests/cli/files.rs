use serde_json::json;

use crate::Home;

const STUDY: &str = "(;GM[1]SZ[5]KM[0.5]PB[Аня]RU[Japanese]RE[W+R]AB[ba][bb][bc][bd][be][ee]AW[ca][cb][cc][cd][ce][aa]XX[kept]\
                     ;B[ac]C[An eye.]BL[58](;W[dc]TR[ee])(;W[ed]LB[dd:a]))";
const TWO_GAMES: &str = "(;PB[First];B[aa])\n(;PB[Second]SZ[9];B[bb];W[cc])";

fn text(home: &Home, file: &str) -> String {
    String::from_utf8(home.read(file)).unwrap()
}

#[test]
fn a_game_goes_to_a_recording_and_back_whole_snapshot() {
    let home = Home::new();
    home.write("study.txt", STUDY);
    for files in ["study.txt direct.sgf", "study.txt study.weiqi", "study.weiqi back.SGF"] {
        let ran = home.run(&format!("convert {files}"), "");
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    }
    assert_eq!(
        (text(&home, "back.SGF"), text(&home, "study.txt").as_str()),
        (text(&home, "direct.sgf"), STUDY)
    );
    insta::assert_snapshot!(text(&home, "back.SGF").replace(env!("CARGO_PKG_VERSION"), "VERSION"));
}

#[test]
fn a_match_keeps_its_preset_and_its_count_through_sgf() {
    let home = Home::new();
    home.run(
        "play --ui plain --white human --handicap 2 --record g.weiqi",
        "a1,j9,undo,pass,pass,dead a1,accept",
    );
    home.run("convert g.weiqi g.sgf", "");
    home.run("convert g.sgf again.weiqi", "");
    let [first, second] = ["g", "again"].map(|name| {
        home.run(&format!("show {name}.weiqi"), "").output.replace(&format!("{name}.weiqi"), "")
    });
    assert!(first == second && first.contains("basic rules"), "{first}{second}");
    let counted = home.json("score g.sgf");
    assert_eq!((&counted["dead"], &counted["result"]), (&json!(["A1"]), &json!("B+79")));
}

#[test]
fn score_snapshot() {
    let home = Home::new();
    home.write("g.sgf", STUDY);
    let expected = json!({
        "file": "g.sgf", "dead": ["A5", "E1"], "result": "W+5.5", "rules": "chinese",
        "black": {"stones": 6, "points": 4, "prisoners": 1, "total": 10},
        "white": {"stones": 6, "points": 9, "prisoners": 1, "komi": 0.5, "compensation": 0, "total": 15.5},
    });
    assert_eq!(home.json("score g.sgf --dead a5,E1 --rules chinese"), expected);
    assert_eq!(home.json("score g.sgf --dead none --move 0")["black"]["stones"], 6);
    let runs = ["--dead A5,E1", "", "--dead E2", "--dead K1", "--dead five", "--lang ru --dead A5"]
        .map(|flags| {
            let ran = home.run(&format!("score g.sgf {flags}"), "");
            format!(
                "$ weiqi score g.sgf {flags}\n{}{}exit {}\n",
                ran.errors, ran.output, ran.status
            )
        });
    insta::assert_snapshot!(runs.join("\n"));
}

#[test]
fn one_game_of_a_collection_is_chosen_by_number() {
    let home = Home::new();
    home.write("two.sgf", TWO_GAMES);
    for (flag, black) in [("", "First"), ("--game 2", "Second")] {
        let shown = home.json(&format!("show two.sgf {flag}"));
        assert_eq!((&shown["games"], &shown["black"]), (&json!(2), &json!(black)));
    }
    assert!(
        home.run("replay two.sgf --game 2 --move 1 --ui plain", "next")
            .output
            .contains("\n2 W C7\n")
    );
    assert!(home.run("show two.sgf --game 3", "").errors.contains("games 1 to 2"));

    let unchosen = home.run("convert two.sgf one.weiqi", "");
    assert!(unchosen.status == 2 && unchosen.errors.contains("--game"));
    home.run("convert two.sgf one.weiqi --game 2 --move 1", "");
    home.run("convert two.sgf all.sgf", "");
    assert_eq!(
        (&home.show("one.weiqi")["moves"], &home.show("all.sgf")["games"]),
        (&json!(1), &json!(2))
    );
}

#[test]
fn a_warning_from_a_collection_names_its_game() {
    let home = Home::new();
    home.write("three.sgf", format!("{TWO_GAMES}(;B[aa];W[aa])"));
    assert!(
        home.run("convert three.sgf out.sgf", "")
            .errors
            .starts_with("weiqi: three.sgf, game 3: warning: Move 2")
    );
}

#[test]
fn output_is_written_whole_or_not_at_all() {
    let home = Home::new();
    home.write("good.sgf", TWO_GAMES);
    home.write("bad.sgf", format!("{TWO_GAMES}(;SZ[30])"));
    home.write("out.sgf", "precious");
    for (arguments, status, cause) in [
        ("good.sgf out.sgf", 1, "--force"),
        ("bad.sgf out.sgf --force", 1, "Line 2"),
        ("bad.sgf new.sgf", 1, "2 to 25"),
        ("good.sgf out.txt", 2, ".sgf, .weiqi"),
        ("good.sgf nowhere/out.sgf", 1, "no such file or folder"),
    ] {
        let ran = home.run(&format!("convert {arguments}"), "");
        assert!(ran.status == status && ran.errors.contains(cause), "{}", ran.errors);
        assert_eq!(
            (text(&home, "out.sgf").as_str(), home.0.path().read_dir().unwrap().count()),
            ("precious", 3)
        );
    }
    assert_eq!(home.run("convert good.sgf out.sgf --force", "").status, 0);
    assert_eq!(home.show("out.sgf")["games"], 2);
}

#[test]
fn trouble_with_files_snapshot() {
    let home = Home::new();
    let files: [(&str, &[u8]); 9] = [
        ("empty", b""),
        ("picture", b"\x89PNG\r\n\x1a\n"),
        ("letter", b"Dear Ann"),
        ("chess", b"(;GM[3])"),
        ("huge", b"(;SZ[37])"),
        ("off", b"(;SZ[9];B[kk])"),
        ("cut", b"(;SZ[9];B[ee];W[c"),
        ("illegal", b"(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb];W[dd];B[da];W[ba])"),
        ("old", b"(;PB[\xc8\xe2\xe0\xed]KM[375]HA[2];W[dd])"),
    ];
    files.iter().for_each(|(name, bytes)| home.write(name, bytes));
    let names = files.map(|(name, _)| name).join(" ");
    let [english, russian] = ["en", "ru"]
        .map(|language| home.run(&format!("show --json --lang {language} . {names}"), ""));
    assert_eq!((english.status, english.output.lines().count()), (1, 10));
    insta::assert_snapshot!(english.errors + &russian.errors);
}

#[test]
fn control_characters_in_a_file_never_reach_the_terminal() {
    let home = Home::new();
    let nasty = "\u{1b}]0;x\u{7}\u{9b}2J\r\u{8}".replace(']', "\\]");
    home.write("g.sgf", format!("(;PB[{nasty}]BR[{nasty}]EV[{nasty}]RE[{nasty}]KM[{nasty}]C[{nasty}]?\u{1b}?;B[aa]C[{nasty}\n9 W D4])"));
    for command in ["show", "show --json", "score", "replay --ui plain"] {
        let ran = home.run(&format!("{command} g.sgf"), "next,back,end");
        let all = ran.output + &ran.errors;
        assert!(
            ran.status == 0
                && !all.contains(|it: char| it.is_control() && it != '\n')
                && !all.contains("\n9 W"),
            "{all:?}"
        );
    }
}
