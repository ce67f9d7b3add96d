//! Moving between screens with a match open.

mod support;

use std::time::Instant;

use go_app::{App, GameNumber, Opened, Screen, Seat, Setting, UserAction};
use go_core::{ByColor, Color, MoveNumber, Size, Terms};
use go_library::Library;
use go_session::{Command, Seek};
use go_words::Language;
use support::act;

fn app_after_one_move(home: &std::path::Path) -> App {
    let mut app = App::new(Library::at(home), Language::ENGLISH);
    let mut terms = Terms::default();
    terms.names.black = "Ann".into();
    app.start(&terms, &Default::default(), None).unwrap();
    app.send(Command::Place("e5".parse().unwrap()), Instant::now());
    app
}

#[test]
fn a_match_waits_behind_its_replay_and_the_next_replay_is_fresh() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_after_one_move(home.path());
    act(&mut app, UserAction::Open(Screen::Replay));
    assert_eq!(app.send(Command::Resign, Instant::now()), []);
    act(&mut app, UserAction::Open(Screen::Play));
    assert!(app.act(UserAction::Seek(Seek::End), Instant::now()).error().is_some());
    app.send(Command::Pass, Instant::now());
    act(&mut app, UserAction::Open(Screen::Replay));
    assert_eq!(app.view().unwrap().last_number(), MoveNumber(2));
}

#[test]
fn a_rematch_swaps_the_colours_and_gets_its_own_recording() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_after_one_move(home.path());
    let first = app.shown_match().unwrap().path().to_owned();
    act(&mut app, UserAction::Rematch);
    assert_eq!(app.view().unwrap().details().name(Color::White), Some("Ann"));
    assert_ne!(app.shown_match().unwrap().path(), first);
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_can_be_saved_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    let elsewhere = folder.path().join("elsewhere.weiqi");
    std::fs::write(&home, "not a folder").unwrap();
    let mut app = app_after_one_move(&home);
    assert!(app.unsaved().is_some());
    assert!(app.act(UserAction::SaveAs(home), Instant::now()).error().is_some());

    act(&mut app, UserAction::SaveAs(elsewhere.clone()));
    app.send(Command::Pass, Instant::now());
    assert_eq!(app.unsaved(), None);
    app.replay(Opened::read(&elsewhere, GameNumber::FIRST, Seek::End).unwrap());
    assert_eq!(app.notice().unwrap().title, "Move 2 · White passes");
}

#[test]
fn moving_a_damaged_recording_keeps_the_original_in_the_trash() {
    let home = tempfile::tempdir().unwrap();
    let path = app_after_one_move(home.path()).shown_match().unwrap().path().to_owned();
    std::fs::write(&path, [std::fs::read(&path).unwrap(), b"damage".to_vec()].concat()).unwrap();
    let mut app = App::new(Library::at(home.path()), Language::ENGLISH);
    app.resume(None, &Default::default(), Default::default()).unwrap();
    act(&mut app, UserAction::SaveAs(home.path().join("moved.weiqi")));
    assert!(!path.exists() && home.path().join("trash").join(path.file_name().unwrap()).exists());
}

#[test]
fn the_engine_is_named_in_todays_language_and_a_new_match_has_no_overlay() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_after_one_move(home.path());
    act(&mut app, UserAction::ToggleOwnership);
    act(&mut app, UserAction::StartGame);
    act(&mut app, UserAction::Set(Setting::Language, "ru".into()));
    assert_eq!(
        app.wording().player(app.view().unwrap().details(), Color::White),
        "Weiqi, уровень 1"
    );
    assert!(!app.shows_ownership());
}

#[test]
fn a_study_stays_on_the_screen_if_the_players_to_resume_it_cannot_be_had() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("study.weiqi");
    let mut app = App::new(Library::at(home.path()), Language::ENGLISH);
    act(&mut app, UserAction::NewStudy(Size::SMALL));
    act(&mut app, UserAction::Click("e5".parse().unwrap()));
    act(&mut app, UserAction::SaveAs(path.clone()));
    let named = ByColor { black: Some(Seat::Added("absent".into())), white: None };
    assert!(app.resume(Some(&path), &named, Default::default()).is_err());
    assert!(app.shown_replay().is_some());
}

#[test]
fn guessing_ends_in_the_course_if_its_replay_has_been_closed() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_after_one_move(home.path());
    act(&mut app, UserAction::ReplayMatch);
    act(&mut app, UserAction::Seek(Seek::Start));
    act(&mut app, UserAction::GuessMoves);
    act(&mut app, UserAction::Open(Screen::Play));
    act(&mut app, UserAction::Open(Screen::Lesson));
    for _ in 0..5 {
        if app.screen() == Screen::Lesson {
            act(&mut app, UserAction::Seek(Seek::Next));
        }
    }
    assert_eq!(app.screen(), Screen::Course);
}

#[test]
fn the_match_on_the_screen_counts_for_a_learner_who_is_introduced() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::new(Library::at(home.path()), Language::ENGLISH);
    act(&mut app, UserAction::StartEasyGame(Terms::default().rules));
    act(&mut app, UserAction::IntroduceLearner("Ann".into()));
    assert!(app.whose_game().unwrap().contains("Ann"));
}
