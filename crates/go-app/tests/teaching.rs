//! Building problems, and setting them as homework.

use std::{path::Path, time::Instant};

use go_app::*;
use go_core::*;
use go_library::Library;
use go_session::{Seek, Study};
use go_tutor::{Marking, Status};
use go_words::Language;

fn app_in(folder: &Path) -> App {
    App::new(Library::at(folder.join("home")), Language::ENGLISH)
}

fn act(app: &mut App, actions: impl IntoIterator<Item = UserAction>) {
    for action in actions {
        let update = app.act(action.clone(), Instant::now());
        assert!(update.error().is_none(), "{action:?}: {:?}", update.error());
    }
}

fn stone(name: &str, color: Color) -> UserAction {
    UserAction::Study(Study::Stone(name.parse().unwrap(), color))
}

/// A white stone in atari, a task, and the capture marked as right.
fn capture([white, black, answer]: [&str; 3], task: &str) -> [UserAction; 5] {
    [
        stone(white, Color::White),
        stone(black, Color::Black),
        UserAction::Study(Study::Comment(task.into())),
        UserAction::Study(Study::Play(Action::Place(answer.parse().unwrap()))),
        UserAction::MarkLine(Marking::Right),
    ]
}

fn two_problems(folder: &Path) -> App {
    let mut app = app_in(folder);
    act(&mut app, [UserAction::NewStudy(Size::SMALL)]);
    act(&mut app, capture(["a1", "a2", "b1"], "First."));
    act(&mut app, [UserAction::NewProblem]);
    act(&mut app, capture(["j9", "j8", "h9"], "Second."));
    app
}

/// The task and the stones of each problem, as a learner would have them.
fn tried(app: &mut App) -> Vec<String> {
    act(app, [UserAction::TryProblems]);
    let problems = app.shown_lesson().unwrap().lesson().printed(Language::ENGLISH);
    act(app, [UserAction::Open(Screen::Replay)]);
    let described = problems.into_iter().map(|it| {
        let stones = it.position.record().start().board().occupied();
        let mut names: Vec<_> = stones.iter().map(|it| it.to_string()).collect();
        names.sort();
        format!("{} {}", it.task, names.join(" "))
    });
    described.collect()
}

#[test]
fn a_forgotten_stone_joins_its_own_problem_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = two_problems(folder.path());
    let [back, start] = [Seek::Back, Seek::Start].map(UserAction::Seek);
    act(&mut app, [back, stone("e5", Color::Black), stone("e5", Color::Black)]);
    act(&mut app, [stone("g7", Color::White), start, stone("e5", Color::Black)]);
    let problems = tried(&mut app);
    assert!(problems[0].ends_with("First. A1 A2 E5"), "{problems:?}");
    assert!(problems[1].ends_with("Second. G7 J8 J9") && problems.len() == 2, "{problems:?}");
}

#[test]
fn the_first_problem_can_be_deleted_and_brought_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = two_problems(folder.path());
    let both = tried(&mut app);
    act(&mut app, [UserAction::Seek(Seek::Start), UserAction::Study(Study::Delete)]);
    assert_eq!(tried(&mut app), both[1..]);
    act(&mut app, [UserAction::Study(Study::Undo)]);
    assert_eq!(tried(&mut app), both);
}

#[test]
fn a_first_problem_with_no_lines_is_warned_of_and_is_no_preface() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    act(&mut app, [UserAction::NewStudy(Size::SMALL)]);
    act(&mut app, capture(["a1", "a2", "b1"], "First.").into_iter().take(3));
    act(&mut app, [UserAction::NewProblem]);
    act(&mut app, capture(["j9", "j8", "h9"], "Second."));
    act(&mut app, [UserAction::TryProblems]);
    assert!(matches!(&app.troubles()[..], [only] if only.starts_with("problem 1:")));
    act(&mut app, [UserAction::Open(Screen::Replay)]);
    assert!(!tried(&mut app).last().unwrap().contains("First"));
}

#[test]
fn a_typed_name_is_the_title_of_the_homework_and_of_its_study() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    let problem = UserAction::Paste("(;SZ[9]EV[Old]AB[ab]AW[aa];B[ba]C[RIGHT])".into());
    let name = "Week 2: nets / ladders";
    act(&mut app, [problem, UserAction::TryProblems, UserAction::SetHomework(name.into())]);
    assert_eq!(app.school().homework()[0].title(Language::ENGLISH), name);
    act(&mut app, [UserAction::Open(Screen::Replay), UserAction::TryProblems]);
    assert_eq!(app.school().homework_name(app.language()).as_deref(), Some(name));
    act(&mut app, [UserAction::SetHomework(String::new())]);
    assert_eq!(app.school().homework().len(), 1);
}

#[test]
fn homework_is_offered_its_title_and_trying_it_is_nobodys_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    let now = Instant::now();
    for (title, suggested) in [("", ""), ("GN[20 ladders]", "20 ladders")] {
        let problem = format!("(;SZ[9]{title}AB[ab]AW[aa];B[ba]C[RIGHT])");
        app.act(UserAction::Paste(problem), now);
        app.act(UserAction::TryProblems, now);
        assert_eq!(app.school().homework_name(app.language()).as_deref(), Some(suggested));
    }
    app.act(UserAction::SetHomework(String::new()), now);
    app.act(UserAction::TryLesson("20 ladders".into()), now);
    app.act(UserAction::Click("b9".parse().unwrap()), now);
    assert_eq!(app.shown_lesson().unwrap().exercise().status(), Status::Solved);
    assert!(app.school().current_learner().progress().done.is_empty());
}
