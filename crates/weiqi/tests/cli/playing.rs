use serde_json::json;

use crate::Home;

#[test]
fn a_counted_game_snapshot() {
    let home = Home::new();
    let play =
        "play --ui plain --white human --size 5x3 --komi -0.5 --black-name Аня --record game.weiqi";
    home.run(
        play,
        "a2,a1,b1,d2,e1,undo,c2,d1,c3,d3,c1,a3,e2,pass,pass,dead a3,alive d2,dead e2,accept",
    );
    let expected = json!({
        "file": "game.weiqi", "games": 1, "width": 5, "height": 3, "komi": -0.5, "handicap": 0,
        "black": "Аня", "white": null, "result": "B+3.5", "moves": 13,
        "board": ["O.XO.", "X.XOX", ".XXO."], "captured_by_black": 1, "captured_by_white": 0, "warnings": [],
    });
    assert_eq!(home.show("game.weiqi"), expected);
    assert_eq!(home.json("show game.weiqi --move 2")["board"], json!([".....", "X....", "O...."]));
    let text = home.run("show game.weiqi", "").output;
    insta::assert_snapshot!(text.replace(&go_library::today(), "TODAY"));
}

#[test]
fn each_script_has_its_result() {
    for (flags, lines, moves, result) in [
        ("--rules chinese --handicap 2", "pass,pass,accept", 2, json!("B+78.5")),
        ("--handicap 2 --free-handicap --size 5", "a1,b1,pass,pass,accept", 2, json!("B+23")),
        ("", "e5,undo,e5,resign", 1, json!("B+R")),
        ("", "e5,pass,pass,resume,d4", 4, json!(null)),
        ("--rules basic", "b1,a2,c2,b2,d1,j9,a1,c1,b1", 9, json!(null)),
        ("--rules chinese", "b1,a2,c2,b2,d1,j9,a1,c1,b1", 8, json!(null)),
        ("--size 5x2", "a1,d1,b1,e1,c1,d2,b2,pass,pass,alive a1,alive d1,accept", 9, json!("B+1")),
    ] {
        let home = Home::new();
        assert_eq!(
            home.run(&format!("play --ui plain --white human --record g.weiqi {flags}"), lines)
                .status,
            0
        );
        let shown = home.show("g.weiqi");
        assert_eq!(
            (&shown["moves"], &shown["result"]),
            (&json!(moves), &result),
            "{flags}: {lines}"
        );
    }
}

#[test]
fn a_match_records_itself_and_resume_finds_it() {
    let home = Home::new();
    assert_eq!(home.run("resume --ui plain", "").status, 1);
    home.run("play --ui plain --white human", "e5");
    home.run("play --ui plain --white human", "resign");
    assert!(home.run("resume --ui plain", "d4").output.contains("\n2 W D4\n"));
}

#[test]
fn a_game_that_has_moved_leaves_nothing_stale_to_resume() {
    let home = Home::new();
    home.run("play --ui plain --white human", "e5,save moved.weiqi,d4,resign");
    assert_eq!(
        (home.run("resume --ui plain", "").status, home.show("moved.weiqi")["moves"].as_u64()),
        (1, Some(2))
    );
}

#[test]
fn a_file_alone_is_replayed() {
    let home = Home::new();
    home.run("play --ui plain --white human --record g.weiqi", "e5,d4,c3");
    let before = home.read("g.weiqi");
    assert!(home.run("g.weiqi --ui plain --move 1", "next,e1").output.contains("\n2 W D4\n"));
    assert_eq!(home.read("g.weiqi"), before);
}

#[test]
fn with_no_display_the_terminal_is_used() {
    let ran = Home::new().run("", "e5");
    assert_eq!((ran.status, ran.errors.lines().count()), (0, 1));
    assert!(ran.output.starts_with("New to Go?"));
    assert!(ran.output.contains("\n5  . . . .(X). . . .\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_systems_unless_a_flag_says_otherwise() {
    let home = Home::new();
    for (flag, expected) in [("", "Чёрные пасуют"), ("--lang=en", "Black passes")] {
        let ran = crate::finish(
            home.command(&format!("play --ui plain --white human {flag}"))
                .env("LANG", "ru_RU.UTF-8"),
            "pass",
        );
        assert!(ran.output.contains(&format!("\n1 B pass\n{expected}")), "{}", ran.output);
    }
}
