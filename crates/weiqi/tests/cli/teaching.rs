//! A teacher's problems, homework, worksheets and the class.

use super::Home;

const PROBLEMS: &str = "(;CA[UTF-8]SZ[9]AB[ab]AW[aa]C[Catch it.](;B[ia];W[ba]C[White runs.])(;B[ba]C[Correct!]))\
    (;CA[UTF-8]SZ[9]AB[ih]AW[ii]C[提子](;B[aa]C[Ошибка])(;B[hi]C[Правильно!]))";

fn home() -> Home {
    let home = Home::new();
    home.write("week1.sgf", PROBLEMS);
    home
}

#[test]
fn a_missed_problem_comes_back_even_when_its_file_has_gone() {
    let home = home();
    let ran = home.run("learn week1.sgf --ui plain", "j9,next,h1");
    assert!(
        ran.errors.is_empty() && ran.output.ends_with("Solved. Type next.\n"),
        "{}",
        ran.output
    );
    assert_eq!(ran.output.matches("Not quite").count(), 1);
    std::fs::remove_file(home.0.path().join("week1.sgf")).unwrap();
    let output = home.run("learn missed --ui plain", "b9").output;
    assert!(output.contains("> Catch it.") && output.contains("> Correct!"), "{output}");
}

#[test]
fn the_class_shows_homework_and_a_name_stays_text_in_its_csv() {
    let home = home();
    assert_eq!(home.run("homework week1.sgf", "").status, 0);
    home.run("learn week1 --ui plain --learner =1+1", "j9,retry,b9");
    home.run("learn week1 --ui plain --learner Аня", "j9,next,h1");
    insta::assert_snapshot!(home.run("class", "").output);
    let csv = home.run("class --csv", "").output;
    let rows: Vec<_> = csv.lines().collect();
    assert!(rows[0].ends_with(r#",week1: solved of 2,"week1, problem 1","week1, problem 2""#));
    assert!(rows[1].starts_with("'=1+1,"), "{csv}");
    assert!(rows[1].ends_with(",1,solved after a miss or a hint,"), "{csv}");
    assert!(rows[2].starts_with("Аня,") && rows[2].ends_with(",1,tried but not solved,solved"));
    assert_eq!(home.run("homework --remove week1", "").status, 0);
    assert!(home.run("homework", "").errors.contains("No homework is set"));
}

#[test]
fn a_worksheet_has_its_answers_on_a_page_of_their_own_and_overwrites_nothing() {
    let home = home();
    assert_eq!(home.run("worksheet week1.sgf a.pdf", "").status, 0);
    let pdf = home.read("a.pdf");
    assert!(pdf.starts_with(b"%PDF") && String::from_utf8_lossy(&pdf).contains("/Count 2"));
    for (arguments, status) in
        [("life a.pdf", 1), ("life b.png", 2), ("life b.pdf --problems 900-901", 2)]
    {
        let ran = home.run(&format!("worksheet {arguments}"), "");
        assert_eq!(ran.status, status, "{}", ran.errors);
    }
    assert_eq!(home.read("a.pdf"), pdf);
}

#[test]
fn a_problem_is_built_and_marked_in_a_study_and_then_set() {
    let home = Home::new();
    let built = "study 9,white a9,black a8,comment Take it.,e5,wrong,back,b9,right";
    let ran = home.run("--ui plain", &format!("{built},try,e5,retry,b9,homework Week 1"));
    let verdicts: Vec<_> =
        ran.output.lines().filter(|it| it.starts_with("Not q") || it.starts_with("Sol")).collect();
    assert!(verdicts[0].starts_with("Not quite") && verdicts[1].starts_with("Solved"));
    assert!(ran.errors.is_empty(), "{}", ran.errors);
    assert_eq!(home.run("homework", "").output, "Week 1: 1 problem\n");
    assert!(home.run("class", "").output.contains("Nobody has solved anything"));
    assert_eq!(home.run("--ui plain", "withdraw Week 1").errors, "");
    assert_eq!(home.run("homework", "").output, "");
}

#[test]
fn a_problem_with_no_answer_is_no_part_of_a_total() {
    let home = Home::new();
    home.write("week2.sgf", format!("{PROBLEMS}(;SZ[9]AB[ee]C[Think.])"));
    assert!(home.run("homework week2.sgf", "").errors.contains('3'));
    home.run("learn week2 --ui plain --learner Bo", "b9,next,h1");
    let class = home.run("class", "").output;
    assert!(class.contains("2 / 2"), "{class}");
}
