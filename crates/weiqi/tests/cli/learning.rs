//! The course, teachers' files, progress, the coach and Capture Go.

use std::{
    io::{BufRead, BufReader, Write},
    process::{ChildStdin, ChildStdout},
};

use super::Home;

/// The first words of each prompt, and of a hint, in one language.
struct Phrases {
    solved: &'static str,
    wrong: &'static str,
    open: [&'static str; 2],
    /// What is in the heading of a mined problem.
    mined: &'static str,
}

const ENGLISH: Phrases = Phrases {
    solved: "Solved.",
    wrong: "Not quite.",
    open: ["You play ", "Type one point"],
    mined: " · about ",
};
const RUSSIAN: Phrases = Phrases {
    solved: "Решено.",
    wrong: "Не получилось.",
    open: ["Вы играете ", "Вводите пункты"],
    mined: " · около ",
};

struct Learner(ChildStdin, BufReader<ChildStdout>, Phrases);

impl Learner {
    /// The lines up to the next prompt, which is the last of them.
    fn read(&mut self) -> Vec<String> {
        let Phrases { solved, wrong, open, .. } = self.2;
        let mut lines = Vec::<String>::new();
        while !lines.last().is_some_and(|line| {
            [solved, wrong, open[0], open[1]].iter().any(|it| line.starts_with(it))
        }) {
            lines.push(String::new());
            assert!(
                self.1.read_line(lines.last_mut().unwrap()).unwrap() > 0,
                "it ended after {lines:?}"
            );
        }
        // A message that is missing shows as its id, and a missing argument in braces.
        assert!(!lines.concat().contains(['_', '{']), "{lines:?}");
        lines
    }

    fn say(&mut self, line: &str) -> Vec<String> {
        writeln!(self.0, "{line}").unwrap();
        self.read()
    }

    /// What a hint says to do.
    fn answer(&mut self) -> String {
        let [.., lines] = ["hint"; 3].map(|it| self.say(it));
        let word = lines[lines.len() - 2].split_whitespace().last().unwrap().trim_end_matches('.');
        if word.ends_with(|it: char| it.is_ascii_digit()) { word.into() } else { "pass".into() }
    }
}

fn take_both_courses(language: &str, phrases: Phrases) {
    let home = Home::new();
    let mut child = home.command(&format!("learn --ui plain --lang {language}")).spawn().unwrap();
    let mut learner =
        Learner(child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()), phrases);
    let mut screen = learner.read();
    let mut steps = 0;
    let mut seen = Vec::new();
    while !screen.concat().contains(learner.2.mined) {
        let task: Vec<_> = screen.iter().filter(|it| it.starts_with("> ")).collect();
        assert!(
            !task.is_empty()
                && task
                    .iter()
                    .all(|it| it.contains(|it| ('а'..='я').contains(&it)) == (language == "ru")),
            "{screen:?}"
        );
        // First the wrong way round: a pass where a stone is wanted, or a stone where a pass is.
        if !seen.contains(&screen[2..].to_vec()) {
            seen.push(screen[2..].to_vec());
            let corner = if screen.iter().any(|it| it.starts_with("9 ")) { "a9" } else { "a7" };
            let wrong = if learner.answer() == "pass" { corner } else { "pass" };
            let reply = learner.say(wrong);
            assert!(!reply.last().unwrap().starts_with(learner.2.solved), "{screen:?} {reply:?}");
            assert!(reply.iter().any(|it| it.starts_with("> ")), "{screen:?} {reply:?}");
            learner.say("retry");
        }
        let is_solved = (0..12).any(|_| {
            let answer = learner.answer();
            learner.say(&answer).last().unwrap().starts_with(learner.2.solved)
        });
        assert!(is_solved && steps < 500, "{screen:?}");
        (screen, steps) = (learner.say("next"), steps + 1);
    }
    drop(learner);
    assert!(child.wait().unwrap().success() && seen.len() > 100);
    let list = home.run("learn --list", "").output;
    let parts: Vec<&str> =
        list.lines().filter(|it| it.starts_with(' ') && !it.starts_with("  missed")).collect();
    assert!(parts.len() == 41 && parts[12].contains("13. "), "{list}");
    for line in &parts[..31] {
        let (solved, steps) = line.split_whitespace().find_map(|it| it.split_once('/')).unwrap();
        assert_eq!(solved, steps, "{line}");
    }
}

#[test]
fn both_courses_in_english() {
    take_both_courses("en", ENGLISH);
}

#[test]
fn both_courses_in_russian() {
    take_both_courses("ru", RUSSIAN);
}

#[test]
fn the_three_worked_examples() {
    let lines = "go 2,e4,learn ko,go 2,a1,d1,next,c1,g7,c1,next,c1,learn counting,a1,a3,dead j2";
    insta::assert_snapshot!(Home::new().run("learn capture --ui plain", lines).output);
}

#[test]
fn each_learner_has_their_own_progress_and_the_last_goes_on() {
    let home = Home::new();
    home.run("learn --ui plain --learner Аня", "e5");
    home.run("learn 3 --ui plain --learner ../Bo", "e4");
    let solved = |flags| {
        let list = home.run(&format!("learn --list {flags}"), "").output;
        list.lines()
            .filter(|it| it.contains(" 1/"))
            .map(|it| it.split_whitespace().nth(1).unwrap())
            .collect::<String>()
    };
    assert_eq!(["--learner аня", "--learner nobody", ""].map(solved), ["1.", "", "3."]);
    assert!(home.run("learn --ui plain", "").output.contains("Lesson 3 of 12 · step 2 of 3"));
    assert_eq!(home.0.path().join("home/learners").read_dir().unwrap().count(), 2);
}

#[test]
fn damaged_progress_is_set_aside_and_newer_progress_is_left_alone() {
    let file = "home/learners/learner.json";
    let home = Home::new();
    home.run("learn --ui plain", "e5");
    for (damage, number) in ["{\"format\": 1, \"do", ""].into_iter().zip(1..) {
        home.write(file, damage);
        let ran = home.run("learn --ui plain", "e5");
        assert!(
            ran.status == 0 && ran.errors.contains(&format!("learner.json.damaged-{number}")),
            "{}",
            ran.errors
        );
        assert_eq!(home.read(&format!("{file}.damaged-{number}")), damage.as_bytes());
        assert!(home.run("learn --list", "").output.contains("1/3"));
    }
    home.write(file, "{\"format\": 2}");
    assert!(home.run("learn --ui plain", "e5").errors.contains("newer format"));
    assert_eq!(home.read(file), b"{\"format\": 2}");
}

#[test]
fn a_teachers_file_is_an_exercise_and_a_broken_one_names_its_step() {
    let home = Home::new();
    let problem = "(;SZ[5]AB[ab]AW[aa]LB[ba:A]C[Ловите!\n1 B A1\x1bc];B[ba]C[RIGHT])";
    home.write("good.sgf", problem);
    insta::assert_snapshot!(home.run("learn good.sgf --ui plain", "c3,retry,b5").output);
    home.write("bad.sgf", format!("{problem}(;SZ[5]AB[aa];B[aa])"));
    home.write("worse.sgf", format!("{problem}{problem}(;SZ[99];B[aa])"));
    for (word, status, words) in [
        ("bad.sgf", 0, "2: its answer has B A5"),
        ("worse.sgf", 1, "worse.sgf: problem 3: "),
        ("99", 2, "from 1 to 41"),
    ] {
        let ran = home.run(&format!("learn {word} --ui plain"), "");
        assert!(ran.status == status && ran.errors.contains(words), "{}", ran.errors);
    }
}

#[test]
fn the_first_start_offers_the_course() {
    let home = Home::new();
    assert!(home.run("--ui plain", "learn").output.contains("New to Go?"));
    assert!(!home.run("--ui plain", "").output.contains("New to Go?"));
}

#[test]
fn between_two_people_the_coach_waits_to_be_asked() {
    let home = Home::new();
    let game = "e5,e6,a1,e4,a2,d5";
    assert!(!home.run("play --ui plain --white human", game).output.contains("atari"));
    let coached = home
        .run("play --ui plain --white human", &format!("coach on,{game},liberties a1,hint"))
        .output;
    for words in [
        "6 W D5\nOne of your stones is in atari. Its last liberty is F5.",
        "Liberties (3): A3, B1, B2.",
        "Hint: play ",
    ] {
        assert!(coached.contains(words), "{coached}");
    }
}

#[test]
fn after_a_game_the_next_is_suggested_and_can_be_started() {
    let output = Home::new().run("play --ui plain --white level2", "resign,next").output;
    assert!(
        output.contains("next: 30 kyu.") && output.contains("White: Weiqi level 1"),
        "{output}"
    );
}

#[test]
fn the_first_capture_wins_capture_go_and_the_rules_survive_a_file() {
    let home = Home::new();
    let ran =
        home.run("play --ui plain --rules capture --white human --record a.weiqi", "a2,a1,b1,c3");
    assert!(ran.output.contains("the first capture ends the game") && !ran.output.contains("4 W"));
    home.run("convert a.weiqi a.sgf", "");
    assert_eq!(home.show("a.sgf")["result"], "B+");
    assert!(home.run("show a.sgf", "").output.contains("Capture Go"));
}

#[test]
fn a_button_is_pressed_by_typing_its_label() {
    let home = Home::new();
    home.run("learn --ui plain", "list,my progress").says("Second course");
    home.run("learn --ui plain --lang ru", "list,Мои успехи").never_says("раскладк");
}
