//! Playing against engines, and being one.

use crate::{Home, finish};

fn moves(output: &str) -> Vec<&str> {
    let is_move =
        |line: &&str| matches!(line.split(' ').collect::<Vec<_>>()[..], [_, "B" | "W", _]);
    output.lines().filter(is_move).collect()
}

#[test]
fn level_one_answers_by_default_and_again_after_resuming() {
    let home = Home::new();
    assert_eq!(moves(&home.run("play --ui plain --record g.weiqi", "e5").output).len(), 2);
    assert_eq!(home.show("g.weiqi")["white"], "Weiqi level 1");
    home.run("resume --ui plain", "pass,pass,undo");
    assert_eq!(home.show("g.weiqi")["moves"], 4);
}

#[test]
fn two_engines_play_to_a_count_and_a_seed_repeats_it() {
    let game = |seed: u32| {
        let home = Home::new();
        let flags = format!(
            "--size 7 --black level5 --white level2 --playouts 20 --threads 1 --seed {seed}"
        );
        let ran = home.run(&format!("play --ui plain --record g.weiqi {flags}"), "");
        assert!(ran.status == 0 && home.show("g.weiqi")["result"].is_string());
        moves(&ran.output).join(" ")
    };
    assert!(game(1) == game(1) && game(1) != game(2));
}

#[test]
fn a_series_alternates_colours_records_each_game_and_can_play_our_own_gtp() {
    let home = Home::new();
    let outside = format!("gtp:'{}' gtp --level 1", env!("CARGO_BIN_EXE_weiqi"));
    let ran = finish(
        home.command("match --games 2 --size 7 --seed 1 --black level4")
            .args(["--white", &outside]),
        "",
    );
    let lines: Vec<&str> = ran.output.lines().collect();
    assert!(
        lines[0].starts_with("Game 1: level4 – gtp:") && lines[1].contains("– level4 · W+"),
        "{lines:?}"
    );
    assert_eq!(lines[2], "level4 won 2 of 2: 100% (95% interval: 34% to 100%)");
    assert_eq!(home.run("games weiqi", "").output.lines().count(), 2);
    assert_eq!(home.run("match --black level1", "").status, 2);
}

#[test]
fn a_position_of_set_up_stones_is_scored_and_a_blunder_is_reviewed() {
    let home = Home::new();
    home.write("end.sgf", "(;SZ[6:7]AB[ca:cg][fd]AW[da:dg][ac])");
    assert_eq!(home.json("score end.sgf")["dead"], serde_json::json!(["A5", "F4"]));
    home.write("game.sgf", "(;SZ[9]AB[ea:ei][af:df]AW[fa:fi][ag:dg][dh][ai:di];B[aa];W[bh])");
    let review = home.run("review game.sgf --playouts 200 --threads 1 --seed 1", "").output;
    assert!(
        review.contains("Move 1 · Black A9. This lost about") && review.contains("B2 was better."),
        "{review}"
    );
}

const BLUNDER: &str =
    "(;SZ[9]RU[Chinese]AB[ea:ei][af:df]AW[fa:fi][ag:dg][dh][ai:di];B[aa]C[Mine.];W[bh])";

#[test]
fn a_review_of_one_game_never_replaces_its_collection() {
    let home = Home::new();
    home.write("games.sgf", BLUNDER.repeat(2));
    let unchosen = home.run("review games.sgf --out one.sgf", "");
    assert!(unchosen.status == 2 && unchosen.errors.contains("--game"), "{}", unchosen.errors);
    let over = home.run("review games.sgf --game 2 --out ./games.sgf --force", "");
    assert!(over.status == 2 && over.errors.contains("other games"), "{}", over.errors);
    assert_eq!(home.read("games.sgf"), BLUNDER.repeat(2).as_bytes());
    assert_eq!(home.run("review games.sgf --game 2 --playouts 9 --out one.sgf", "").status, 0);
}

#[test]
fn a_review_is_given_as_json_and_written_with_the_better_line_as_a_variation() {
    let home = Home::new();
    home.write("game.sgf", BLUNDER);
    let command = "review game.sgf --playouts 200 --threads 1 --seed 1 --out out.sgf";
    let review = home.json(command);
    assert_eq!(review["lead"].as_array().unwrap().len(), 3);
    let mistake = &review["mistakes"][0];
    assert!(mistake["move"] == 1 && mistake["played"] == "A9" && mistake["better"] == "B2");
    assert!(mistake["loss"].as_f64().unwrap() > 5.0, "{review}");

    let written = String::from_utf8(home.read("out.sgf")).unwrap();
    for part in ["Mine.\n\nA blunder. This lost about", "TR[bh]", "(;B[bh]C[The better line."] {
        assert!(written.contains(part), "{written}");
    }
    assert_eq!(home.show("out.sgf")["board"], home.show("game.sgf")["board"]);
    let stored = home.json("review out.sgf");
    assert!(stored["lead"] == review["lead"] && stored["grades"][0] == "blunder", "{stored}");
    home.run("review out.sgf --playouts 90 --lang ru --out anew.sgf", "");
    let anew = String::from_utf8(home.read("anew.sgf")).unwrap();
    assert!(anew.contains("Mine.\n\nГрубая") && !anew.contains("blunder"), "{anew}");
    assert!(!anew.contains("The better line"), "{anew}");
    let again = home.run(command, "");
    assert!(again.status == 1 && again.errors.contains("--force"));
    assert_eq!(home.run("review game.sgf --out out.png", "").status, 2);
    assert!(home.json("review missing.sgf")["error"].is_string());
    assert_eq!(
        home.json("review game.sgf --move 1 --playouts 9")["lead"].as_array().unwrap().len(),
        2
    );
}

#[test]
fn the_plain_front_end_analyses_a_position() {
    let home = Home::new();
    home.write("game.sgf", BLUNDER);
    let output = home.run("replay game.sgf --ui plain", "analyse,next").output;
    let (_, table) = output.split_once("Visits\n").expect(&output);
    assert!(table.starts_with("B2 ") && output.matches("Visits").count() == 1, "{output}");
}

#[test]
fn our_own_analysis_over_gtp_can_review_a_game() {
    let home = Home::new();
    home.write("game.sgf", BLUNDER);
    let outside = format!("gtp:'{}' gtp --playouts 200", env!("CARGO_BIN_EXE_weiqi"));
    let ran = finish(home.command("review game.sgf --json --engine").arg(outside), "");
    let review: serde_json::Value = serde_json::from_str(&ran.output).expect(&ran.errors);
    assert_eq!(review["lead"].as_array().unwrap().len(), 3);
}

#[test]
fn a_network_counts_and_a_bad_one_is_refused_with_the_cause() {
    let home = Home::new();
    home.write("net.bin.gz", go_assets::NETWORK);
    home.write("end.sgf", "(;SZ[6:7]AB[ca:cg][fd]AW[da:dg][ac])");
    assert_eq!(
        home.json("score end.sgf --network net.bin.gz")["dead"],
        serde_json::json!(["A5", "F4"])
    );

    home.write("short.bin.gz", &go_assets::NETWORK[..100_000]);
    for (command, cause) in [
        ("play --ui plain --network short.bin.gz", "short.bin.gz: The network is cut short"),
        ("--network end.sgf replay end.sgf", "end.sgf: This is not a network"),
        ("review end.sgf --network gone.bin.gz", "gone.bin.gz: There is no such"),
    ] {
        let ran = home.run(command, "");
        assert!(ran.status == 1 && ran.errors.contains(cause), "{}", ran.errors);
    }
    assert!(!home.0.path().join("home").exists());

    std::fs::create_dir(home.0.path().join("home")).unwrap();
    home.write("home/settings.conf", "network = \"gone.bin.gz\"\r\n");
    for command in ["score end.sgf", "replay end.sgf --ui plain"] {
        let ran = home.run(command, "");
        assert!(ran.status == 0 && ran.errors.contains("own network is used"), "{}", ran.errors);
    }
    assert_eq!(home.run("show end.sgf", "").errors, "");
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_leaves_a_game_that_runs_nothing_until_it_is_named_again() {
    let home = Home::new();
    home.write(
        "engine.sh",
        "touch ran; while read word rest; do [ $word = genmove ] && exit; printf '=\\n\\n'; done",
    );
    let play = |command: &str, engine: &str, lines| {
        finish(home.command(command).args(["--white", engine]), lines)
    };
    let missing = play("play --ui plain --record g.weiqi", "gtp:./missing", "");
    assert!(
        missing.status == 1
            && missing.errors.contains("./missing")
            && !home.0.path().join("g.weiqi").exists()
    );

    let died = play("play --ui plain --record g.weiqi", "gtp:sh engine.sh", "e5,d4");
    assert!(died.status == 1 && died.errors.contains("has ended unexpectedly"), "{}", died.errors);
    assert!(!String::from_utf8_lossy(&home.read("g.weiqi")).contains("engine.sh"));

    std::fs::remove_file(home.0.path().join("ran")).unwrap();
    let unnamed = home.run("resume --ui plain", "");
    assert!(
        unnamed.status == 1
            && unnamed.errors.contains("--white gtp:COMMAND")
            && !home.0.path().join("ran").exists()
    );
    assert_eq!(play("resume --ui plain", "level2", "").status, 0);
    let shown = home.show("g.weiqi");
    assert!(shown["moves"] == 2 && shown["white"] == "Weiqi level 2");
}
