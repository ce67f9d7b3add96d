//! Homework that changes after it has been set.

use super::{Home, finish};

const CORNER: &str = "(;SZ[9]AB[ab]AW[aa]C[Corner.](;B[ba]C[RIGHT])(;B[ee]C[WRONG]))";
const CORRECTED: &str = "(;SZ[9]AB[ab]AW[aa]C[Corner.](;B[ba]C[WRONG])(;B[ee]C[RIGHT]))";
const FAR: &str = "(;SZ[9]AB[ih]AW[ii]C[Far.](;B[hi]C[RIGHT])(;B[ee]C[WRONG]))";

fn set(home: &Home, problems: &[&str]) -> super::Ran {
    home.write("w.sgf", problems.concat());
    let ran = home.run("homework w.sgf", "");
    std::fs::remove_file(home.0.path().join("w.sgf")).unwrap();
    ran
}

fn results(home: &Home) -> String {
    let csv = home.run("class --csv", "").output;
    csv.lines().nth(1).unwrap_or_default().splitn(6, ',').nth(5).unwrap_or_default().into()
}

#[test]
fn names_that_differ_are_different_sets() {
    let home = Home::new();
    let long = "x".repeat(50);
    let names = ["Week 1-2".into(), "Week 1.2".into(), format!("{long}a"), format!("{long}b")];
    for name in &names {
        home.write(&format!("{name}.sgf"), CORNER);
        finish(home.command("homework").arg(format!("{name}.sgf")), "").never_says("replaced");
    }
    let listed = home.run("homework", "");
    names.iter().for_each(|name| _ = listed.says(&format!("{name}: 1 problem")));
}

#[test]
fn a_replaced_or_withdrawn_set_comes_back_with_its_results() {
    let home = Home::new();
    set(&home, &[CORNER, FAR]);
    home.run("learn w --ui plain --learner Bo", "b9,next,h1");
    set(&home, &[FAR]).says("has replaced the homework “w”").says("w: 1 problem");
    home.run("homework --restore w", "").says("w: 2 problems");
    home.run("homework --remove w", "").says("No homework is set");
    home.run("homework --restore w", "").says("w: 2 problems");
    assert_eq!(results(&home), "2,solved,solved");
    assert_eq!(home.run("homework --restore other", "").says("“other”").status, 1);
}

#[test]
fn results_follow_their_problems_through_reordering_and_deletion() {
    let home = Home::new();
    set(&home, &[CORNER, FAR]);
    home.run("learn w --ui plain --learner Bo", "e5,next,h1");
    set(&home, &[FAR, CORNER]);
    assert_eq!(results(&home), "1,solved,tried but not solved");
    set(&home, &[FAR]);
    assert_eq!(results(&home), "1,solved");
    home.run("learn missed --ui plain", "").never_says("Corner.");
}

#[test]
fn a_corrected_answer_reaches_those_who_missed_the_old_one() {
    let home = Home::new();
    set(&home, &[CORNER]);
    home.run("learn w --ui plain --learner Bo", "e5").says("Not quite");
    set(&home, &[CORRECTED]);
    assert_eq!(results(&home), "0,", "a miss of the old answer is no miss");
    home.run("learn w --ui plain --learner Bo", "b9").says("Not quite");
    home.run("learn missed --ui plain", "e5").says("Solved");
}

#[test]
fn withdrawn_homework_does_not_come_back_in_practice() {
    let home = Home::new();
    set(&home, &[CORNER]);
    home.run("learn w --ui plain --learner Bo", "e5");
    home.run("learn missed --ui plain", "").says("Corner.");
    home.run("homework --remove w", "");
    home.run("learn missed --ui plain", "").never_says("Corner.");
}

#[test]
fn a_file_that_cannot_be_read_is_named_each_time_and_left_alone() {
    let home = Home::new();
    home.write("home/homework/w.sgf", "no game");
    home.write("home/learners/learner-bo.json", "{");
    for _ in 0..2 {
        home.run("class", "").says("w.sgf").says("learner-bo.json");
        home.run("class --csv", "").says("w.sgf").says("learner-bo.json");
        home.run("homework", "").says("w.sgf");
    }
    assert_eq!(home.files("home/learners"), ["learner-bo.json"]);
}

#[test]
fn the_csv_has_semicolons_where_the_decimal_mark_is_a_comma() {
    let home = Home::new();
    for (locale, head) in [("de_DE.UTF-8", "Learner;Lessons;"), ("en_GB.UTF-8", "Learner,Lessons,")]
    {
        if cfg!(target_os = "linux") {
            finish(home.command("class --csv --lang en").env("LANG", locale), "").says(head);
        }
    }
    assert!(home.run("class --csv --lang ru", "").output.contains(';'));
}

#[test]
fn a_worksheet_that_is_too_long_says_how_to_print_a_part() {
    let home = Home::new();
    home.write("many.sgf", CORNER.repeat(4000));
    home.run("worksheet many.sgf a.pdf", "").says("--problems");
}

#[test]
fn two_problems_on_one_position_keep_their_results_apart() {
    let home = Home::new();
    set(&home, &[CORNER, CORRECTED]);
    home.run("learn w --ui plain --learner Bo", "b9");
    set(&home, &[CORRECTED]);
    assert_eq!(results(&home), "0,");
}

#[test]
fn a_copy_of_a_stored_set_is_set_under_its_own_name() {
    let home = Home::new();
    set(&home, &[CORNER]);
    home.write("other.sgf", home.read("home/homework/w.sgf"));
    home.run("homework other.sgf", "").never_says("replaced").says("other: 1").says("w: 1");
}
