//! `weiqi games`.

use serde_json::{Value, json};

use crate::Home;

#[test]
fn every_match_is_listed_wherever_it_is_recorded_and_a_damaged_file_hides_none() {
    let home = Home::new();
    assert!(home.run("games", "").errors.contains("No games are recorded yet"));
    home.run("play --ui plain --white human --black-name Ann", "e5,resign");
    for name in ["first", "second"] {
        home.run(
            &format!(
                "play --ui plain --white human --size 5 --record {name}.weiqi --white-name {name}"
            ),
            "c3",
        );
    }
    home.write("home/games/junk.weiqi", "junk");

    let ran = home.run("games", "");
    assert_eq!((ran.status, ran.output.lines().count()), (0, 3));
    assert!(ran.errors.contains("junk.weiqi") && ran.errors.contains("not a Weiqi recording"));
    let found = home.run("games ann resignation --boards", "").output;
    assert!(
        found.starts_with("Ann – White · ") && found.contains("5  . . . . X . . . ."),
        "{found}"
    );

    let lines = home.run("games first --json", "").output;
    let listed: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [game] = &listed[..] else { panic!("{lines}") };
    assert_eq!(
        ["kind", "white", "result", "moves", "damaged"].map(|key| &game[key]),
        [&json!("match"), &json!("first"), &Value::Null, &json!(1), &json!(false)]
    );
    assert!(home.run("", "quit").output.contains("An unfinished game is waiting (Black – second"));
}

#[test]
fn a_collection_is_listed_with_the_flag_that_opens_each_game() {
    let home = Home::new();
    home.write("all.sgf", "(;PB[Ann]RE[0])(;PB[Ли\u{1b}[2J\\]]DT[1846];B[aa])");
    assert_eq!(
        home.run("games --in all.sgf", "").output,
        "Ann – White · 19×19 · 0 moves · The game is a draw · all.sgf\n\
         Ли\u{fffd}[2J] – White · 1846 · 19×19 · 1 move · all.sgf --game 2\n"
    );
    assert_eq!(home.run("games --in missing.sgf --in all.sgf", "").status, 1);
}
