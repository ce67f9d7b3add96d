//! Taking games, progress and settings to another device.

use std::{fs, path::Path, time::Instant};

use go_app::{App, Language, Library, Lineup, Setting, UserAction};
use go_core::Terms;
use tempfile::TempDir;

fn device() -> (App, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (App::new(Library::at(home.path().join("library")), Language::ENGLISH), home)
}

/// What is said of it.
fn act(app: &mut App, action: UserAction) -> String {
    let update = app.act(action, Instant::now());
    update.error().map(|it| app.wording().error(it)).or(update.news.clone()).unwrap_or_default()
}

fn play(app: &mut App, point: &str) {
    assert_eq!(act(app, UserAction::Click(point.parse().unwrap())), "");
}

fn carry(from: &mut App, to: &mut App) -> String {
    let folder = tempfile::tempdir().unwrap();
    act(from, UserAction::ExportEverything(folder.path().join("all.zip")));
    act(to, UserAction::OpenFiles(vec![folder.path().join("all.zip")]))
}

fn lengths_of_games(app: &App) -> Vec<usize> {
    let mut lengths: Vec<_> =
        app.library().unfinished(9).map(|it| it.summary.unwrap().moves.0).collect();
    lengths.sort();
    lengths
}

fn resume(app: &mut App) {
    app.resume(None, &Default::default(), Default::default()).unwrap();
}

const NOTHING: &str = "Everything in that file is here already.";

#[test]
fn a_game_goes_on_elsewhere_and_one_that_went_on_in_both_places_is_kept_both_ways() {
    let ((mut phone, _a), (mut desk, _b)) = (device(), device());
    phone.start(&Terms::default(), &Lineup::default(), None).unwrap();
    play(&mut phone, "E5");
    assert!(carry(&mut phone, &mut desk).contains("up to date: 1."));
    resume(&mut desk);
    play(&mut desk, "C3");
    assert_eq!(carry(&mut phone, &mut desk), NOTHING);
    carry(&mut desk, &mut phone);
    assert_eq!(lengths_of_games(&phone), [2]);

    for (app, points) in [(&mut phone, &["G7"][..]), (&mut desk, &["G3", "C7"])] {
        resume(app);
        points.iter().for_each(|point| play(app, point));
    }
    carry(&mut phone, &mut desk);
    assert_eq!(carry(&mut phone, &mut desk), NOTHING);
    assert_eq!(lengths_of_games(&desk), [3, 4]);
}

#[test]
fn progress_adds_up_and_settings_that_were_chosen_here_stay() {
    let ((mut phone, _a), (mut desk, _b)) = (device(), device());
    for (app, lesson, point, wood) in
        [(&mut phone, "board", "E5", "maple"), (&mut desk, "capture", "E4", "cherry")]
    {
        act(app, UserAction::OpenLesson(lesson.into()));
        play(app, point);
        act(app, UserAction::Set(Setting::Board, wood.into()));
    }
    act(&mut phone, UserAction::Set(Setting::Theme, "light".into()));
    act(&mut phone, UserAction::Set(Setting::Opponent, "gtp:some-program".into()));
    act(&mut phone, UserAction::Set(Setting::Engines, "some-program".into()));
    carry(&mut phone, &mut desk);
    let done = &desk.school().current_learner().progress().done;
    assert_eq!(Vec::from_iter(done), ["board/first-stone", "capture/one-stone"]);
    let settings = [Setting::Board, Setting::Theme, Setting::Opponent, Setting::Engines];
    assert_eq!(settings.map(|it| desk.settings().get(it)), ["cherry", "light", "level1", ""]);
    assert_eq!(carry(&mut phone, &mut desk), NOTHING);
}

#[test]
fn the_first_format_opens_and_a_damaged_copy_changes_nothing() {
    let sample = Path::new("tests/samples/export-1.zip");
    let (mut app, home) = device();
    let bytes = fs::read(sample).unwrap();
    let mut flipped = bytes.clone();
    flipped[130] ^= 4;
    for (damaged, cause) in [
        (&bytes[..bytes.len() / 2], "damaged"),
        (&flipped, "damaged"),
        (b"a list", "not a file that Weiqi has exported"),
    ] {
        fs::write(home.path().join("bad.zip"), damaged).unwrap();
        let said = act(&mut app, UserAction::ImportEverything(home.path().join("bad.zip")));
        assert!(said.contains(cause), "{said}");
        assert!(!home.path().join("library").exists());
    }
    act(&mut app, UserAction::ImportEverything(sample.into()));
    assert_eq!(
        (lengths_of_games(&app), app.settings().get(Setting::Theme)),
        (vec![2], "light".into())
    );
    let progress = app.school().current_learner().progress();
    assert!(progress.done.contains("board/first-stone"));
    assert_eq!(progress.training.strength().unwrap().rank().to_string(), "6k");
}
