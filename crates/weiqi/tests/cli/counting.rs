//! Disputes about the count, and the seki that it must see.

use super::Home;

/// Black fills column E and White column F, and then White plays B5 inside Black's side.
fn invasion() -> String {
    (1..=9).map(|row| format!("e{row},f{row},")).collect::<String>() + "pass,b5,pass,pass"
}

/// `turn` gives a point's SGF column and row from those in the diagram.
fn sgf(rules: &str, diagram: &str, turn: impl Fn(u8, u8) -> [u8; 2]) -> String {
    let stones = |letter| {
        let mut list = String::new();
        for (line, row) in diagram.split_whitespace().zip(0..) {
            for (_, column) in line.chars().zip(0..).filter(|it| it.0 == letter) {
                let [x, y] = turn(column, row).map(|it| char::from(b'a' + it));
                list += &format!("[{x}{y}]");
            }
        }
        list
    };
    format!("(;SZ[9]RU[{rules}]KM[6.5]AB{}AW{})", stones('X'), stones('O'))
}

/// A game against the computer, with the person to move on a finished board that White wins.
fn against_computer(home: &Home, rules: &str, lines: &str) -> super::Ran {
    let diagram = ".X.XO.O.O ".to_owned() + &"XXXXOOOOO ".repeat(7) + "X.XXO.O.O";
    home.write("end.sgf", sgf(rules, &diagram, |x, y| [x, y]));
    home.run("replay end.sgf --ui plain", &format!("play here,pass,{lines}"))
}

#[test]
fn the_computer_disputes_dead_marks_on_living_stones_and_records_no_result() {
    for rules in ["Chinese", "Japanese"] {
        let home = Home::new();
        let ran = against_computer(&home, rules, "dead e5,accept");
        ran.says("The computer does not accept this count")
            .says("It holds that these are alive")
            .never_says("Result:");
        let ran = against_computer(&home, rules, "dead e5,accept,alive e5,accept");
        ran.says("Result: W+");
    }
}

#[test]
fn proving_a_stone_dead_changes_no_result() {
    for rules in ["japanese", "korean"] {
        let home = Home::new();
        let play = |file: &str, lines: &str| {
            let ran = home.run(
                &format!("play --ui plain --white human --size 9 --rules {rules} --record {file}"),
                &format!("{},{lines}", invasion()),
            );
            (ran, home.show(file)["result"].clone())
        };
        assert_eq!(play("accepted.weiqi", "dead b5,accept").1, "B+3.5");
        let (ran, result) = play(
            "proved.weiqi",
            "dead b5,resume,prove,a5,pass,c5,pass,b4,pass,b6,pass,pass,accept",
        );
        ran.says("No border is open").says("Dead: B5");
        assert_eq!(result, "B+3.5", "{}", ran.output);
        assert_eq!(home.json("score proved.weiqi")["result"], "B+3.5");
        // A stone that is not captured in the proof is alive.
        play("failed.weiqi", "dead b5,prove,pass,pass").0.says("Alive: B5");
    }
}

#[test]
fn a_seki_with_two_kos_has_nothing_dead_and_no_eyes_however_it_is_turned() {
    let diagram =
        ".X.XO.OX. XXXOOOOX. OXO.OXXX. OXXOOX... OOOXXX... ".to_owned() + &"..OX..... ".repeat(4);
    let home = Home::new();
    let turns: [fn(u8, u8) -> [u8; 2]; 3] =
        [|x, y| [y, x], |x, y| [8 - x, y], |x, y| [8 - y, 8 - x]];
    for turn in turns {
        home.write("seki.sgf", sgf("Japanese", &diagram, turn));
        for flags in ["", "--dead none"] {
            let count = home.json(&format!("score seki.sgf {flags}"));
            assert!(
                count["dead"].as_array().unwrap().is_empty()
                    && count["result"] == "B+14.5"
                    && count["black"]["total"] == 29,
                "{count}"
            );
        }
    }
}

#[test]
fn a_new_zealand_handicap_game_has_no_komi() {
    let home = Home::new();
    home.run("play --ui plain --white human --rules new-zealand --handicap 2 --record a.weiqi", "");
    assert_eq!(home.show("a.weiqi")["komi"], 0);
}

#[test]
fn even_the_weakest_level_proves_its_claim_and_then_stops() {
    let diagram =
        ".....XO.O .....XOO. .....XO.. .....XO.. .....XO.X .....XO.. .....XO.. XXXXXXOO. .X.X.XO.O";
    for (claim, verdict) in [("alive j5", "Dead: J5"), ("dead g5", "Alive: ")] {
        let home = Home::new();
        home.write("a.sgf", sgf("Japanese", diagram, |x, y| [x, y]).replace(')', ";B[];W[])"));
        home.run("convert a.sgf a.weiqi", "");
        let lines = format!("{claim},prove,pass,pass,pass,pass,pass,accept");
        home.run("resume a.weiqi --ui plain --white level1 --playouts 200", &lines)
            .says(verdict)
            .says("Result: B+16.5");
    }
}

#[test]
fn a_proof_can_be_dropped_and_begun_again_and_outlasts_a_restart() {
    let home = Home::new();
    home.run(
        "play --ui plain --white human --size 9 --rules korean",
        &format!("{},alive b5,prove,undo,prove,pass", invasion()),
    )
    .never_says("nothing to prove");
    let output = home.run("resume --ui plain", "pass,time").output;
    assert!(
        output.rfind("The proof is over. Alive: B5") > output.rfind("time to count"),
        "{output}"
    );
}
