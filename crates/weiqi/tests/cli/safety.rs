use std::{
    io::{BufRead, BufReader, Write},
    process::Child,
};

use crate::{Home, finish};

/// Moves that capture nothing on 19×19.
fn quiet_moves() -> impl Iterator<Item = String> {
    (1..=8).flat_map(|row| {
        "abcdefghjklmnopqrst"
            .chars()
            .flat_map(move |column| [row, 20 - row].map(|row| format!("{column}{row}")))
    })
}

/// Starts a game, and returns once it has printed `moves` moves.
fn game_in_progress(home: &Home, moves: usize) -> Child {
    let mut child =
        home.command("play --ui plain --white human --size 19 --record g.weiqi").spawn().unwrap();
    let script: String = quiet_moves().map(|point| point + "\n").collect();
    child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    lines
        .find(|line| {
            line.starts_with(&format!("{moves} B ")) || line.starts_with(&format!("{moves} W "))
        })
        .unwrap();
    child
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_kill_loses_no_move_that_was_printed() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..8 {
        let home = Home::new();
        let printed = rng.usize(1..100);
        kill(game_in_progress(&home, printed));
        let kept = home.show("g.weiqi")["moves"].as_u64().unwrap();
        assert!(kept >= printed as u64);
        home.run("resume g.weiqi --ui plain", "k10");
        assert_eq!(home.show("g.weiqi")["moves"], kept + 1);
    }
}

#[test]
fn a_recording_in_use_can_be_read_but_not_written() {
    let home = Home::new();
    let first = game_in_progress(&home, 304);
    let second = home.run("resume g.weiqi --ui plain", "k10");
    let moves = home.show("g.weiqi")["moves"].clone();
    kill(first);
    assert_eq!(
        (second.status, second.errors.as_str()),
        (1, "weiqi: g.weiqi: Another program is recording to this file\n")
    );
    assert_eq!(moves, 304);
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_left_untouched() {
    let home = Home::new();
    home.write("letter", "Dear Ann");
    home.write("future", b"\x89WEIQI\r\n\x02\x00whatever comes");
    for (arguments, file, cause) in [
        ("play --ui plain --white human --record", "letter", "exists already"),
        ("resume --ui plain", "letter", "not a Weiqi recording"),
        ("resume --ui plain", "future", "newer format"),
        ("replay --ui plain", "future", "newer format"),
    ] {
        let before = home.read(file);
        let ran = home.run(&format!("{arguments} {file}"), "e5");
        assert!(
            ran.status == 1 && ran.errors.contains(file) && ran.errors.contains(cause),
            "{}",
            ran.errors
        );
        assert_eq!(home.read(file), before);
    }
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let home = Home::new();
    home.run("play --ui plain --white human --record g.weiqi", "e5,d4");
    let whole = home.read("g.weiqi");
    home.write("cut.weiqi", &whole[..whole.len() - 1]);
    let ran = home.run("show --json missing cut.weiqi g.weiqi", "");
    let lines: Vec<serde_json::Value> =
        ran.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.status, ran.errors.lines().count()), (1, 2));
    assert!(lines[0]["error"].is_string() && lines[1]["warnings"][0].is_string());
    assert!(lines[1]["moves"] == 1 && lines[2]["moves"] == 2);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_play_goes_on_marked_and_what_was_saved_still_opens() {
    let home = Home::new();
    let mut limited = home.program("sh");
    limited.args([
        "-c",
        "ulimit -f 1 && exec \"$0\" play --ui plain --white human --size 19 --record g.weiqi",
        env!("CARGO_BIN_EXE_weiqi"),
    ]);
    let ran = finish(&mut limited, &quiet_moves().take(150).collect::<Vec<_>>().join(","));
    assert!(ran.status == 1 && ran.errors.contains("no room on the disk"), "{}", ran.errors);
    assert!(ran.output.contains("\n150 W S16 (not saved)\n"), "{}", ran.output);
    let unsaved = ran.output.matches("(not saved)").count() as u64;
    assert!(home.show("g.weiqi")["moves"].as_u64().unwrap() >= 150 - unsaved);
}

#[test]
fn a_game_that_is_not_saved_can_be_saved_elsewhere_whole() {
    let home = Home::new();
    home.write("home", "not a folder");
    let ran = home.run("play --ui plain --white human", "e5,d4,undo,c3,save kept.weiqi,g7");
    assert!(
        ran.status == 0 && ran.errors.contains("not saved") && ran.output.contains("\n3 B G7\n")
    );
    assert_eq!(home.show("kept.weiqi")["moves"], 3);
}

#[test]
fn the_plain_front_end_refuses_to_drop_a_game_that_is_not_saved() {
    for command in ["rematch", "quit"] {
        let home = Home::new();
        home.write("home", "not a folder");
        let typed = format!("e5,d4,{command},save kept.weiqi");
        let ran = home.run("play --ui plain --white human", &typed);
        assert!(ran.status == 0 && ran.errors.contains("Type save FILE"), "{}", ran.errors);
        assert_eq!(home.show("kept.weiqi")["moves"], 2);
    }
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let home = Home::new();
    let name = "A\u{1b}[2J\u{9b}1m\u{202e}\n1 B D4";
    let played = finish(
        home.command("play --ui plain --white human --record g.weiqi").args(["--black-name", name]),
        "",
    );
    for text in [
        played.output,
        home.run("show g.weiqi", "").output,
        home.run("show g.weiqi --json", "").output,
    ] {
        assert!(
            !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']) && !text.contains("\n1 B"),
            "{text:?}"
        );
    }
    assert_eq!(home.show("g.weiqi")["black"], name);
}

#[test]
fn the_farewell_names_a_command_that_resumes_this_very_game() {
    let home = Home::new();
    home.write("home", "not a folder");
    let ran = home.run("play --ui plain --white human", "e5,save kept.weiqi");
    let command = ran.output.lines().last().unwrap().split_once("run: weiqi ").unwrap().1;
    home.run(&format!("{command} --ui plain"), "d4");
    assert_eq!(home.show("kept.weiqi")["moves"], 2);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_empty_recording() {
    let home = Home::new();
    let script = "ulimit -f 0 && exec \"$0\" play --ui plain --white human";
    finish(home.program("sh").args(["-c", script, env!("CARGO_BIN_EXE_weiqi")]), "e5");
    assert_eq!(std::fs::read_dir(home.0.path().join("home/games")).unwrap().count(), 0);
}

#[test]
fn warnings_stop_after_a_hundred_with_a_count_of_the_rest() {
    let home = Home::new();
    home.write("many.sgf", "(;SZ[9];B[aa];W[aa])".repeat(130));
    let errors = home.run("convert many.sgf out.sgf", "").errors;
    assert_eq!(errors.lines().count(), 101);
    assert!(errors.ends_with("and 30 more warnings\n"), "{errors}");
}
