//! What follows from a learner's own games.

use serde_json::Value;

use super::Home;

/// Progress with every key that practice and games add, frozen.
const SAMPLE: &str = include_str!("../samples/learner-1-training.json");
const FILE: &str = "home/learners/learner.json";
const RANKED: &str = "play --ui plain --rules chinese --white 10k --seed 1";

fn progress(home: &Home) -> Value {
    serde_json::from_slice(&home.read(FILE)).unwrap()
}

#[test]
fn a_lost_game_lowers_the_rank_and_its_mistakes_come_back_as_problems() {
    let home = Home::new();
    home.run(RANKED, "a1,j9,a9,j1,a2,j8,b9,resign");
    assert_eq!(progress(&home)["games"][0]["won"], false);
    let output = home.run("practise --ui plain", "a5,hint").output;
    // A5 has only been glanced at, so it gets no figure.
    assert!(
        output.contains("This is your own game") && output.contains("not one of the best"),
        "{output}"
    );
    let kept = progress(&home);
    assert!(kept["unstudied"].is_null() && !kept["problems"].as_object().unwrap().is_empty());
    assert!(home.run("learn --progress", "").output.contains("You have won 0 of 1"));
    assert!(home.run("play --even --ui plain", "").output.contains("Weiqi level 2"));
}

#[test]
fn a_stated_rank_is_kept_and_gets_an_even_game_with_the_usual_komi_on_the_full_board() {
    let home = Home::new();
    assert!(home.run("play --ui plain", "rank 77k").errors.contains("30k"));
    home.run("play --ui plain", "rank 8 kyu");
    assert!(home.run("learn --progress", "").output.contains("about 8 kyu"));
    let output = home.run("play --even --size 19 --ui plain", "").output;
    assert!(output.contains("Weiqi 8k") && output.contains("komi 7.5"), "{output}");
}

#[test]
fn a_game_with_many_moves_taken_back_is_not_rated() {
    let home = Home::new();
    home.run(RANKED, "a1,undo,a1,undo,a1,undo,a1,j9,a9,j1,a2,j8,b9,resign");
    assert!(progress(&home)["games"].is_null());
}

#[test]
fn a_guess_is_scored_by_what_it_loses() {
    let home = Home::new();
    home.write("a.sgf", "(;SZ[9]KM[7];B[ee];W[cc];B[gc];W[cg])");
    let output = home.run("replay a.sgf --guess --ui plain", "a1,g7").output;
    let loss = output.split("Your guess, A1, loses ").nth(1).unwrap().split(". ").next().unwrap();
    assert!(loss.parse::<f32>().unwrap() > 5.0, "{output}");
    assert!(output.contains("Guessed exactly: 1 of 2"), "{output}");
}

#[test]
fn a_mended_mistake_says_what_the_move_of_the_game_allowed() {
    let home = Home::new();
    home.run("learn --ui plain", "e5");
    home.write(FILE, SAMPLE.replace("[12 pass", "[12 G7"));
    let output = home.run("learn missed --ui plain", "g7").output;
    assert!(output.contains("Your B9 let the opponent play G7."), "{output}");
}

#[test]
fn stored_practice_opens_whole() {
    let home = Home::new();
    home.run("learn --ui plain", "e5");
    home.write(FILE, SAMPLE);
    assert!(home.run("learn --progress", "").output.contains("You have won 0 of 1"));
    assert!(home.run("learn missed --ui plain", "").output.contains("This is your own game"));
    home.run("learn 1 --ui plain", "e5");
    let (before, after) = (serde_json::from_str::<Value>(SAMPLE).unwrap(), progress(&home));
    assert_ne!(before["done"], after["done"]);
    for key in ["missed", "cards", "problems", "unstudied", "games"] {
        assert!(!before[key].is_null() && before[key] == after[key], "{key}");
    }
}

#[test]
fn a_stored_rank_alias_and_reason_open_whole() {
    let sample = include_str!("../samples/learner-1-reasons.json");
    let home = Home::new();
    home.write(FILE, sample);
    home.run("learn --progress", "").says("You have won 0 of 1");
    home.run("practise --ui plain", "next,next,c5").says("2 stones at D5 in atari");
    let (before, after) = (serde_json::from_str::<Value>(sample).unwrap(), progress(&home));
    for key in ["stated", "aliases", "games"] {
        assert!(!before[key].is_null() && before[key] == after[key], "{key}");
    }
    home.write("a.weiqi", include_bytes!("../samples/review-with-reasons.weiqi"));
    home.run("review a.weiqi", "")
        .says("W+38.6")
        .says("2 stones at D5 in atari")
        .never_says("Judged");
}
