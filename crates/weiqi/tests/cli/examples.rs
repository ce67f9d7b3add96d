//! The examples of extending Weiqi. `capture-effect` is only built: `go-app` tests what it shows.

use std::{fs, path::Path};

use crate::{Home, finish};

fn run(home: &Home, example: &str, lines: &str) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_weiqi")).with_file_name("examples").join(example);
    let ran = finish(&mut home.program(program.to_str().unwrap()), lines);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    ran.output
}

#[test]
#[ignore = "needs the examples built: run `cargo xtask test`"]
fn the_front_end_and_the_opponent_play_games_that_weiqi_lists() {
    let home = Home::new();
    let output = run(&home, "front-end", "e5,e5,nowhere,resign");
    assert!(
        output.contains("B E5\nW ") && output.contains("White wins by resignation"),
        "{output}"
    );
    let output = run(&home, "opponent", "a1,pass");
    assert!(output.contains("captur"), "{output}");
    assert!(home.run("games", "").output.contains("Glutton"));
}

#[test]
fn each_example_is_under_a_hundred_lines() {
    let lengths = fs::read_dir("examples")
        .unwrap()
        .map(|it| fs::read_to_string(it.unwrap().path()).unwrap().lines().count());
    assert_eq!(lengths.filter(|&lines| lines < 100).count(), 3);
}
