//! Teachers' problems, and practice.

use std::time::{Duration, Instant};

use go_core::{Action, Candidate, Color, Judgement, Ownership, Request, Score};
use go_formats::Collection;
use go_tutor::*;
use go_words::Language;

struct TestSession(LessonSession, Progress);

fn read(sgf: &str) -> Result<Lesson, LessonError> {
    let collection = Collection::read(sgf.as_bytes()).unwrap();
    Lesson::of_file("a.sgf", collection.games().map(|game| game.unwrap().record).collect())
}

impl TestSession {
    fn new(lesson: Lesson, progress: Progress) -> TestSession {
        TestSession(LessonSession::new(lesson, &progress, Duration::ZERO, Instant::now()), progress)
    }

    fn send(&mut self, command: LessonCommand) -> (Status, String) {
        self.0.send(command, &mut self.1, Instant::now());
        while let Some(due) = self.0.deadline() {
            self.0.poll(&mut self.1, due);
        }
        (self.0.exercise().status(), self.0.exercise().remark(Language::ENGLISH))
    }

    fn answer(&mut self, point: &str) -> (Status, String) {
        self.send(LessonCommand::Answer(point.parse().map_or(Action::Pass, Action::Place)))
    }
}

#[test]
fn a_marked_answer_comes_before_the_main_line() {
    for (first, second, third, answer) in [
        ("", "", "", "a5"),
        ("", "TE[1]", "", "b5"),
        ("", "TE[1]", "C[Yes!RIGHT]", "c5"),
        ("C[COPYRIGHT]", "C[That is right]", "", "b5"),
        ("", "C[The right side is big]", "C[Not correct]", "a5"),
        ("", ";W[ee]C[RIGHT]", "", "b5"),
        ("C[NOT RIGHT]", "C[RIGHTGood]", "C[THE TOP RIGHT]", "b5"),
        ("", "", "C[CHOICERIGHT]", "c5"),
        ("", "TE[1]", ";W[ee]TE[1]", "b5"),
        ("BM[1]", "C[Wrong.]", "", "c5"),
    ] {
        let lesson =
            read(&format!("(;SZ[5]C[On the RIGHT](;B[aa]{first})(;B[ba]{second})(;B[ca]{third}))"))
                .unwrap();
        for point in ["a5", "b5", "c5", "d5", "pass"] {
            let mut session = TestSession::new(lesson.clone(), Progress::default());
            assert_eq!(
                session.0.exercise().task(Language::ENGLISH),
                "Black to play.\nOn the RIGHT"
            );
            let expected = if point == answer { Status::Solved } else { Status::Wrong };
            assert_eq!(session.answer(point).0, expected, "{point} for {answer}");
        }
    }
}

#[test]
fn a_wrong_line_is_played_out_and_a_retry_goes_back_one_choice() {
    let sgf = "(;SZ[5]RE[B+R];AB[cc]C[White to play.];W[aa];B[ab](;W[ba]C[RIGHT. Good])(;W[bb];B[ba]C[Captured.]))";
    let mut session = TestSession::new(read(sgf).unwrap(), Progress::default());
    assert_eq!(
        (session.0.exercise().learner(), session.0.exercise().task(Language::ENGLISH)),
        (Color::White, "White to play.".into())
    );
    assert_eq!(session.answer("c3"), (Status::Open, String::new()));
    assert_eq!(session.answer("a5"), (Status::Open, "Good so far. Keep going.".into()));
    assert_eq!(session.answer("b4"), (Status::Wrong, "Captured.".into()));
    assert_eq!(session.0.exercise().view().position().captures(Color::Black), 1);
    session.send(LessonCommand::Retry);
    assert_eq!(session.answer("e1").0, Status::Wrong);
    let hints = [LessonCommand::Hint; 3].map(|it| session.send(it));
    assert_eq!(hints[2], (Status::Open, "Look at B5.".into()));
    assert_eq!(session.answer("b5"), (Status::Solved, "Good".into()));
}

#[test]
fn a_broken_step_is_named_with_its_cause() {
    for (step, cause) in [
        ("AB[aa]C[Think.]", "it has no moves"),
        ("AB[aa];B[aa]", "its answer has B A5"),
        ("AW[ab][ba];B[aa]", "its answer has B A5"),
        ("XT[pick][Z9]", "XT[pick][Z9] makes no sense"),
        ("XT[try][A1]", "XT[try][A1] makes no sense"),
        ("XG[kill];B[aa]", "it has a goal"),
    ] {
        let error = read(&format!("(;SZ[5];B[aa])(;SZ[5]{step})")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("problem 2: {cause}")), "{error}");
    }
}

#[test]
fn a_missed_problem_comes_back_and_is_forgotten_only_when_a_later_session_solves_it() {
    let course = Course::built_in();
    let set = |name, progress: &Progress| {
        TestSession::new(course.find(name, progress).unwrap(), progress.clone())
    };
    let mut session = set("practice", &Progress::default());
    assert_eq!(
        session.answer("a1"),
        (
            Status::Wrong,
            "White answers at E4, and the marked stone can no longer be caught.".into()
        )
    );
    let numbers = [(); 4].map(|()| (session.send(LessonCommand::Next), session.0.number()).1);
    assert_eq!(numbers, [Some(2), Some(3), Some(4), None]);
    assert_eq!(session.answer("e4").0, Status::Solved);
    assert_eq!((session.1.done.len(), session.1.missed.len()), (1, 1));

    let mut other = set("ladders", &session.1);
    assert_eq!(
        [(); 2].map(|()| (other.send(LessonCommand::Next), other.0.number()).1),
        [Some(2), None]
    );
    let mut later = set("missed", &session.1);
    assert_eq!(later.answer("e4").0, Status::Solved);
    assert!(course.missed(&later.1).is_none());
}

#[test]
fn the_other_ways_in_which_files_are_written() {
    for (sgf, right, wrong) in [
        // Variations under headings; a move that leads in; the reply that the author prefers.
        ("(;SZ[5](;C[Failure];B[aa])(;C[One];B[ba]C[RIGHT])(;N[Two]C[RIGHT];B[ca]))", "c5", "a5"),
        ("(;SZ[5]PL[B];W[cc](;B[ba]C[RIGHT])(;B[aa]))", "b5", "a5"),
        ("(;SZ[5];B[cc](;W[aa]C[NOTTHIS];B[ee]C[RIGHT])(;W[ba];B[ca]C[RIGHT]))", "c3 c5", "c3 e1"),
        // A title page; problems as variations of one game.
        ("(;SZ[5]C[Twenty problems])(;SZ[5];B[ba])", "b5", "a5"),
        ("(;SZ[5](;AB[ee];B[aa])(;AW[ee];W[ba]))", "next b5", "next a5"),
    ] {
        let after = |words: &str| {
            let mut session = TestSession::new(read(sgf).unwrap(), Progress::default());
            session.send(LessonCommand::Go(1));
            let statuses = words.split(' ').map(|it| {
                if it == "next" { session.send(LessonCommand::Next) } else { session.answer(it) }
            });
            statuses.collect::<Vec<_>>().pop().unwrap().0
        };
        assert_eq!([right, wrong].map(after), [Status::Solved, Status::Wrong], "{sgf}");
    }
}

/// How each first move on the top line is graded: + for solved, and - for wrong.
fn grades(lines: [&str; 3]) -> String {
    let [first, second, third] = lines;
    let lesson = read(&format!("(;CA[UTF-8]SZ[5](;B[aa]{first})(;B[ba]{second})(;B[ca]{third}))"));
    let grade = |point| {
        let mut session = TestSession::new(lesson.clone().unwrap(), Progress::default());
        if session.answer(point).0 == Status::Solved { '+' } else { '-' }
    };
    ["a5", "b5", "c5"].map(grade).iter().collect()
}

#[test]
fn the_usual_words_and_marks_are_read_and_several_answers_may_be_right() {
    for word in ["Correct!", "Правильно!", "ВЕРНО.", "正解", "正解图", "正解です。", "정답입니다."]
    {
        assert_eq!(grades([";W[bc]C[White lives.]", &format!("C[{word}]"), ""]), "-+-", "{word}");
    }
    for word in ["Incorrect", "Неправильно!", "失败", "失敗図", "不正解", "실패", "오답입니다"]
    {
        let wrong = format!("C[{word}]");
        assert_eq!(grades([&wrong, &wrong, ""]), "--+", "{word}");
    }
    for (lines, expected) in [
        (["", "C[Correct]", "C[Also correct.]"], "-++"),
        (["GW[1]", "GB[1]", ";W[ee];B[de]GW[1]"], "-+-"),
        (["WV[]", "", ""], "-++"),
        (["TE[1];W[ee]C[Wrong]", "", "N[Solution]"], "--+"),
    ] {
        assert_eq!(grades(lines), expected, "{lines:?}");
    }
}

#[test]
fn a_flawed_problem_opens_with_a_warning_that_names_it() {
    for (step, cause) in [
        ("AB[aa]C[Think.]", "it has no moves"),
        ("AB[aa];B[aa]C[RIGHT]", "B A5"),
        ("(;B[aa])(;B[bb])", "marked"),
        ("PL[B];W[aa]C[RIGHT]", "Black"),
    ] {
        let sgf = format!("(;SZ[5];B[aa]C[RIGHT])(;SZ[5]GN[Bent four]{step})");
        let collection = Collection::read(sgf.as_bytes()).unwrap();
        let games = collection.games().map(|game| game.unwrap().record).collect();
        let (lesson, flaws) = Lesson::of_flawed_file("a.sgf", games).unwrap();
        let warnings: Vec<_> = flaws.iter().map(|it| it.in_words(Language::ENGLISH)).collect();
        assert_eq!((lesson.step_count(), warnings.len()), (2, 1), "{warnings:?}");
        assert!(
            ["2, “Bent four”", cause].iter().all(|it| warnings[0].contains(it)),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_problem_for_white_says_so_once() {
    for (task, expected) in
        [("Live.", "White to play.\nLive."), ("White to live.", "White to live.")]
    {
        let lesson = read(&format!("(;SZ[5]C[{task}];W[aa])")).unwrap();
        assert_eq!(
            TestSession::new(lesson, Progress::default()).0.exercise().task(Language::ENGLISH),
            expected
        );
    }
}

#[test]
fn practice_brings_back_what_is_due_and_ends_after_ten_minutes() {
    let (start, today) = (Instant::now(), Moment(1_800_000_000));
    let open = |progress: &Progress, today| {
        let session = LessonSession::practice(progress, Duration::ZERO, start, today);
        TestSession(session.unwrap(), progress.clone())
    };
    let first = |session: &TestSession| session.0.lesson().step_names().next().unwrap().to_owned();
    let mut session = open(&Progress::default(), today);
    let missed = first(&session);
    assert_eq!(session.answer("pass").0, Status::Wrong);
    assert_ne!(first(&open(&session.1, today)), missed);
    assert_eq!(first(&open(&session.1, Moment(today.0 + 86_400))), missed);
    assert_eq!(first(&open(&session.1, Moment(0))), missed);

    let TestSession(mut session, mut progress) = open(&Progress::default(), today);
    let minutes = (1..99).find(|&minute| {
        session.send(LessonCommand::Next, &mut progress, start + Duration::from_secs(60 * minute));
        session.is_at_end()
    });
    assert_eq!(minutes, Some(10));
}

#[test]
fn new_problems_grow_harder_for_one_who_solves_them() {
    let session =
        LessonSession::practice(&Progress::default(), Duration::ZERO, Instant::now(), Moment(0));
    let mut session = TestSession(session.unwrap(), Progress::default());
    for _ in 0..12 {
        // A twin takes the hints, which would count as misses.
        let place = session.0.lesson().step_count() - 1;
        let lesson = session.0.lesson().part(place..place + 1).unwrap();
        let mut twin = TestSession::new(lesson, Progress::default());
        session.send(LessonCommand::Retry);
        while twin.send(LessonCommand::Hint).0 != Status::Solved {
            let Some(point) = twin.0.exercise().hinted().iter().next() else { continue };
            session.answer(&point.to_string());
            if twin.answer(&point.to_string()).0 == Status::Solved {
                break;
            }
        }
        session.send(LessonCommand::Next);
    }
    assert!(session.1.missed.is_empty() && session.1.problem_strength().0 > 13.0);
}

#[test]
fn a_step_that_speaks_of_a_mark_has_one_also_after_a_wrong_answer() {
    let mut checked = 0;
    for lesson in Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Lesson) {
        for step in 1..=lesson.step_count() {
            let mut session = TestSession::new(lesson.clone(), Progress::default());
            session.send(LessonCommand::Go(step));
            for answer in ["", "a1"] {
                if !answer.is_empty() && session.answer(answer).0 == Status::Solved {
                    break;
                }
                let exercise = session.0.exercise();
                let task = exercise.task(Language::ENGLISH);
                let is_captured =
                    exercise.view().last_step().is_some_and(|it| !it.captured.is_empty());
                if task.contains("marked") && !is_captured {
                    checked += 1;
                    assert!(
                        !exercise.marks().is_empty(),
                        "{} {step} {answer}: {task}",
                        lesson.name()
                    );
                }
            }
        }
    }
    assert!(checked > 10);
}

#[test]
fn the_editors_list_of_lines_agrees_with_the_grading() {
    for [first, second, third] in [
        ["", "", ""],
        ["C[WRONG]", "C[WRONG]", ""],
        ["", "C[Also correct.]", ""],
        ["", "", "C[White fails]"],
    ] {
        let sgf = format!("(;SZ[5]C[RIGHT now](;B[aa]{first})(;B[ba]{second})(;B[ca]{third}))");
        let record =
            Collection::read(sgf.as_bytes()).unwrap().games().next().unwrap().unwrap().record;
        let listed: Vec<_> =
            graded_lines(&record).into_values().map(|it| it == Marking::Right).collect();
        let graded = ["a5", "b5", "c5"].map(|point| {
            TestSession::new(read(&sgf).unwrap(), Progress::default()).answer(point).0
                == Status::Solved
        });
        assert_eq!(listed, graded, "{sgf}");
    }
}

/// Three points in a row in the corner, of which B1 is the middle.
const THREE_IN_A_ROW: &str =
    "(;SZ[7]AB[ae][be][ce][de][ee][ef][eg]AW[af][bf][cf][df][dg]TR[af]XG[kill];B[bg]TE[1])";

#[test]
fn hints_give_the_idea_then_the_area_and_then_the_move() {
    let mut session = TestSession::new(read(THREE_IN_A_ROW).unwrap(), Progress::default());
    let answer = "b1".parse().unwrap();
    let shown = |it: &TestSession| (it.0.exercise().hinted_area(), it.0.exercise().hinted());
    assert!(session.send(LessonCommand::Hint).1.contains("vital point"));
    assert_eq!(shown(&session), Default::default());
    // A wrong try does not take the learner back to the first hint.
    session.answer("a1");
    session.send(LessonCommand::Hint);
    let (area, point) = shown(&session);
    assert!(area.len() == 9 && area.contains(answer) && point.is_empty());
    assert_eq!(session.send(LessonCommand::Hint).1, "Look at B1.");
    assert_eq!(
        session.answer("b1").1,
        "B1 takes the vital point of the space for eyes. Now the group cannot live, whatever it tries."
    );
}

#[test]
fn a_wrong_try_is_played_out_until_the_stones_are_captured() {
    let to_live = THREE_IN_A_ROW.replace("kill", "live").replace(";B[", ";W[");
    let mut session = TestSession::new(read(&to_live).unwrap(), Progress::default());
    assert_eq!(session.answer("a1").0, Status::Wrong);
    assert_eq!(session.0.exercise().stone_in_hand(), None);
    session.send(LessonCommand::PlayOn);
    assert_eq!(session.0.exercise().stone_in_hand(), Some(Color::White));
    assert_eq!(
        session.answer("pass"),
        (Status::Wrong, "The marked stones have been captured.".into())
    );
    assert_eq!(session.0.exercise().stone_in_hand(), None);
    session.send(LessonCommand::Retry);
    assert_eq!(session.answer("b1").0, Status::Solved);
}

/// It passes once so many stones are on the board, and until then plays on the first free point.
struct Filler(u32);

impl go_core::Judge for Filler {
    fn dead_stones(&mut self, _: &Request) -> Result<go_core::PointSet, go_core::BoxError> {
        Ok(go_core::PointSet::EMPTY)
    }

    fn judge(&mut self, request: &Request) -> Result<Judgement, go_core::BoxError> {
        let board = request.game.position().board();
        let point = board.vacant().iter().next().filter(|_| board.occupied().len() < self.0);
        let best = Candidate::new(vec![point.map_or(Action::Pass, Action::Place)], Score::ZERO, 1);
        Ok(Judgement::new(Score::ZERO, Ownership::from_fn(board.size(), |_| 0.0), vec![best]))
    }
}

#[test]
fn a_whole_board_is_played_out_against_a_judge_and_its_answer_says_why() {
    let sgf = "(;SZ[5]AB[dd]XY[died D2]XL[7 C3 E5][9 C3 pass];B[cc]TE[1])";
    let mut session = TestSession::new(read(sgf).unwrap(), Progress::default());
    assert_eq!(session.answer("e5").1, "That loses about 7 points: White answers at C3.");
    assert!(session.0.exercise().can_play_on() && session.0.lacks_opponent());
    session.0.set_opponent(Box::new(Filler(5)), go_session::Wake::default());
    session.send(LessonCommand::PlayOn);
    for (point, reply, is_over) in [("e4", "A1", false), ("e3", "pass", true)] {
        session.answer(point);
        assert_eq!(session.0.exercise().stone_in_hand(), None);
        while session.0.is_weighing() {
            session.0.poll(&mut session.1, Instant::now());
        }
        let exercise = session.0.exercise();
        assert_eq!(exercise.view().last_step().unwrap().play.action.to_string(), reply);
        assert_eq!(exercise.stone_in_hand().is_none(), is_over);
    }
    session.send(LessonCommand::Retry);
    assert_eq!(
        session.answer("c3").1,
        "It saves a stone that White could otherwise take. Any other move loses about 7 points, or more."
    );
}

#[test]
fn a_lesson_tells_a_sound_alternative_from_a_slack_move_and_from_nonsense() {
    let joseki = Course::built_in().find("joseki", &Progress::default()).unwrap();
    for (point, is_near_miss, start) in [
        ("d6", true, "The one-point jump is joseki too."),
        ("c17", true, "That is about as good"),
        ("k10", false, "That loses about"),
        ("a1", false, "That move misses the point"),
    ] {
        let mut session = TestSession::new(joseki.clone(), Progress::default());
        session.send(LessonCommand::Go(2));
        let (status, remark) = session.answer(point);
        assert_eq!((status, session.0.exercise().is_near_miss()), (Status::Wrong, is_near_miss));
        assert!(remark.starts_with(start), "{remark}");
    }
}

#[test]
fn paper_keeps_a_problems_number_and_has_each_right_line() {
    let two_ways = "(;SZ[5](;B[aa](;W[ee];B[ab]TE[1])(;W[dd];B[ba]TE[1]))(;B[cc]TE[1])(;B[ed]))";
    let lesson = read(&format!("{THREE_IN_A_ROW}{two_ways}")).unwrap();
    let [problem] = &lesson.part(1..2).unwrap().printed(Language::ENGLISH)[..] else { panic!() };
    let lengths: Vec<_> = problem.answers.iter().map(|it| it.0.record().newest().0).collect();
    assert_eq!((problem.number, &problem.task[..], lengths), (2, "Black to play.", vec![3, 3, 1]));
}

#[test]
fn a_set_as_one_study_keeps_each_line_in_its_order() {
    let sgf = "(;SZ[5]AB[cc];B[aa])(;SZ[5]AW[dd]C[Two](;B[ba];W[ca]C[No])(;B[da]C[RIGHT]))";
    let collection = Collection::read(sgf.as_bytes()).unwrap();
    let study = as_study(collection.games().map(|game| game.unwrap().record).collect()).unwrap();
    let written = go_formats::write_sgf(&study).replace('\n', "");
    assert!(written.contains("(;B[aa])"), "{written}");
    assert!(written.contains("C[Two]"), "{written}");
    assert!(written.ends_with("(;B[ba];W[ca]C[No])(;B[da]C[RIGHT])))"), "{written}");
}
