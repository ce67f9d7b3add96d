//! The description of each screen, in each language.

use std::time::Instant;

use go_app::{
    App, Block, Error, FrontEndKind, Language, LessonCommand, Library, Page, Role, Screen, Setting,
    UserAction,
};
use go_core::{Rules, Score};
use go_session::Command;

fn check(page: &Page, context: &str) {
    let whole = format!("{page:?}");
    assert!(!page.title.is_empty(), "{context}: {whole}");
    assert!(
        page.blocks().next().is_some() || !page.featured.is_empty() || context.contains("Games"),
        "{context}"
    );
    // A message that lacks an argument shows it in braces, and one that is missing shows its id.
    for text in whole.split('"').skip(1).step_by(2).filter(|it| !it.ends_with(".zip")) {
        assert!(!text.contains(['{', '_']), "{context}: {text}");
    }
    for block in page.blocks() {
        if let Block::Table(table) = block {
            assert!(table.rows.iter().all(|row| row.cells.len() == table.head.len()), "{context}");
        }
    }
}

#[test]
fn each_described_screen_is_whole_in_each_language() {
    for language in Language::all() {
        let folder = tempfile::tempdir().unwrap();
        let mut app = App::new(Library::at(folder.path()), language);
        app.set_front_end(FrontEndKind::Interactive);
        let click = |point: &str| UserAction::Click(point.parse().unwrap());
        let pupil =
            go_app::PupilId { is_visitor: false, learner: app.library().learner_named("Ann") };
        for action in [
            UserAction::Open(Screen::Course),
            UserAction::ChooseLearner("Ann".into()),
            UserAction::ContinueCourse,
            click("e5"),
            UserAction::OpenLesson("life".into()),
            UserAction::Lesson(LessonCommand::Hint),
            UserAction::Open(Screen::Problems),
            UserAction::Practise,
            UserAction::Open(Screen::Progress),
            UserAction::Open(Screen::Class),
            UserAction::ShowPupil(pupil),
            UserAction::StartEasyGame(Rules::Basic),
            click("e5"),
            UserAction::Command(Command::Resign),
            UserAction::Confirm,
            UserAction::ReplayMatch,
            UserAction::ToggleAnalysis,
            UserAction::ToggleReview,
            UserAction::GuessMoves,
            UserAction::Open(Screen::Home),
            UserAction::Open(Screen::NewGame),
            UserAction::Open(Screen::Games),
            UserAction::Open(Screen::Settings),
            UserAction::Open(Screen::Survey),
        ] {
            let context = format!("{language:?} after {action:?}");
            assert!(app.act(action, Instant::now()).error().is_none(), "{context}");
            check(&app.page(), &context);
        }
        for role in [Role::Reader, Role::Teacher] {
            app.set_role(role);
            app.act(UserAction::Open(Screen::Replay), Instant::now());
            check(&app.page(), &format!("{language:?} for {role:?}"));
        }
    }
}

#[test]
fn a_visitor_can_start_no_game_and_name_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for role in [Role::Teacher, Role::Pupil, Role::Reader] {
        let mut app = App::new(Library::at(folder.path()), Language::ENGLISH);
        app.set_role(role);
        let file = folder.path().join("class.csv");
        for action in [
            UserAction::Click("e5".parse().unwrap()),
            UserAction::Proceed,
            UserAction::ExportClass(file.clone()),
            UserAction::OpenFiles(vec![file]),
            UserAction::ChooseLearner("Ann".into()),
        ] {
            assert!(matches!(app.act(action, Instant::now()).error(), Some(Error::NotAllowed)));
        }
    }
}

#[test]
fn other_rules_bring_their_own_komi() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new(Library::at(folder.path()), Language::ENGLISH);
    for (setting, value) in [(Setting::Komi, "3"), (Setting::Rules, "japanese")] {
        app.act(UserAction::Set(setting, value.into()), Instant::now());
    }
    assert_eq!(app.next_terms().effective_komi(), Score::from_hundredths(650));
}
