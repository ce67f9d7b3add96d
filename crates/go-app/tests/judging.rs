//! Analysis, reviews that are kept with their games, and the choice of a network.

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Instant,
};

use go_app::{
    App, Effort, Error, FrontEndKind, Language, Library, Screen, Seat, Setting, UserAction,
};
use go_core::*;
use go_session::{Command, Seek, Study};
use tempfile::tempdir;

/// Says that Black leads by a point for each stone, and that E5 is best. Its effort is its calls.
struct Counter(Arc<AtomicU32>);

impl Judge for Counter {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        let board = request.game.position().board();
        let lead = Score::points(board.occupied().len() as i32);
        let calls = 1 + self.0.fetch_add(1, Ordering::Relaxed);
        let best = Candidate::new(vec![Action::Place("e5".parse()?)], lead, calls);
        Ok(Judgement::new(lead, Ownership::from_fn(board.size(), |_| 0.0), vec![best]))
    }

    fn dead_stones(&mut self, _: &Request) -> Result<PointSet, BoxError> {
        Ok(PointSet::EMPTY)
    }
}

fn app_at(home: &Path) -> App {
    let mut app = App::new(Library::at(home), Language::ENGLISH);
    app.set_front_end(FrontEndKind::Interactive);
    app
}

fn with_counter(home: &Path) -> (App, impl Fn() -> u32 + use<>) {
    let mut app = app_at(home);
    let calls = Arc::new(AtomicU32::new(0));
    let shared = Arc::clone(&calls);
    app.set_judge(move || Counter(Arc::clone(&shared)));
    (app, move || calls.swap(0, Ordering::Relaxed))
}

/// Returns all that the person is told.
fn act(app: &mut App, action: UserAction) -> String {
    let mut updates = vec![app.act(action, Instant::now())];
    while app.is_busy() {
        updates.push(app.poll(Instant::now()));
    }
    let words =
        |it: &go_app::Update| it.error().map(|it| app.wording().error(it)).or(it.news.clone());
    updates.iter().filter_map(words).collect()
}

fn leads(app: &App) -> Vec<i32> {
    let review = app.shown_replay().unwrap().review().unwrap();
    review.leads().map(|it| it.hundredths() / 100).collect()
}

#[test]
fn analysis_grows_follows_the_position_and_comes_to_rest() {
    let home = tempdir().unwrap();
    let (mut app, calls) = with_counter(home.path());
    act(&mut app, UserAction::Paste("(;SZ[9];B[aa];W[bb])".into()));
    act(&mut app, UserAction::ToggleAnalysis);
    let analysis = |app: &App| app.shown_replay().unwrap().analysis().cloned();
    assert!(analysis(&app).unwrap().candidates[0].effort > 20 && calls() < 100);

    app.set_front_end(FrontEndKind::Plain);
    app.act(UserAction::Seek(Seek::End), Instant::now());
    assert_eq!(analysis(&app), None, "that of another position is never shown");
    app.set_front_end(FrontEndKind::Interactive);
    act(&mut app, UserAction::Click("c3".parse().unwrap()));
    assert_eq!(analysis(&app).unwrap().lead, Score::points(3));
    act(&mut app, UserAction::ToggleAnalysis);
    assert_eq!(analysis(&app), None);
}

#[test]
fn a_review_does_not_ask_for_a_frame_after_each_position() {
    let home = tempdir().unwrap();
    let (mut app, _) = with_counter(home.path());
    let moves: String = ('a'..='s').map(|it| format!(";B[{it}a];W[{it}s]")).collect();
    act(&mut app, UserAction::Paste(format!("(;SZ[19]{moves})")));
    app.act(UserAction::ToggleReview, Instant::now());
    let mut frames = 0;
    while app.is_busy() {
        frames += usize::from(app.poll(Instant::now()).has_news);
    }
    assert_eq!(leads(&app).len(), 39);
    assert!((1..19).contains(&frames), "{frames}");
}

#[test]
fn a_review_is_kept_with_its_match_and_leaves_that_open() {
    let home = tempdir().unwrap();
    let (mut app, calls) = with_counter(home.path());
    app.start(&Terms::default(), &Default::default(), None).unwrap();
    for point in ["a1", "b2"] {
        act(&mut app, UserAction::Click(point.parse().unwrap()));
    }
    act(&mut app, UserAction::ReviewMatch);
    assert_eq!(app.shown_replay().unwrap().recording(), None, "the match may still go on");
    act(&mut app, UserAction::Open(Screen::Play));
    app.send(Command::Resign, Instant::now());
    let path = app.shown_match().unwrap().path().to_owned();

    assert_eq!(act(&mut app, UserAction::ReviewMatch), "");
    assert!(calls() > 0 && !app.view().unwrap().can_undo());
    act(&mut app, UserAction::Open(Screen::Play));
    act(&mut app, UserAction::ReviewMatch);
    assert_eq!((leads(&app), calls()), (vec![0, 1, 2], 0));
    drop(app);

    let (mut app, calls) = with_counter(home.path());
    act(&mut app, UserAction::OpenFiles(vec![path]));
    act(&mut app, UserAction::ToggleReview);
    assert_eq!((leads(&app), calls()), (vec![0, 1, 2], 0));
    assert!(!home.path().join("studies").exists());
    act(&mut app, UserAction::ReviewWith(Seat::Person, Effort::default()));
    assert!(calls() > 0);
}

#[test]
fn the_review_of_a_file_is_kept_in_a_copy_until_a_move_changes() {
    let home = tempdir().unwrap();
    let (mut app, calls) = with_counter(&home.path().join("home"));
    let path = home.path().join("game.sgf");
    fs::write(&path, "(;SZ[9];B[aa];W[bb])").unwrap();
    act(&mut app, UserAction::OpenFiles(vec![path.clone()]));
    assert!(act(&mut app, UserAction::ToggleReview).contains("kept with a copy"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "(;SZ[9];B[aa];W[bb])");

    act(&mut app, UserAction::SaveOver);
    act(&mut app, UserAction::Confirm);
    act(&mut app, UserAction::OpenFiles(vec![path]));
    calls();
    act(&mut app, UserAction::ToggleReview);
    assert_eq!((leads(&app), calls()), (vec![0, 1, 2], 0));

    act(&mut app, UserAction::Seek(Seek::End));
    act(&mut app, UserAction::Study(Study::Replace(Action::Pass)));
    act(&mut app, UserAction::ToggleReview);
    assert_eq!(leads(&app), [0, 1, 1]);
}

#[test]
fn a_review_that_cannot_be_kept_is_no_unsaved_work() {
    let home = tempdir().unwrap();
    let path = home.path().join("game.sgf");
    fs::write(&path, "(;SZ[9];B[aa])").unwrap();
    let (mut app, _) = with_counter(&path.join("home"));
    act(&mut app, UserAction::OpenFiles(vec![path]));
    assert_eq!(act(&mut app, UserAction::ToggleReview), "");
    assert!(leads(&app) == [0, 1] && app.unsaved().is_none());
}

#[test]
fn a_dropped_network_becomes_the_setting_and_one_that_has_gone_is_replaced() {
    let home = tempdir().unwrap();
    let [sound, short] = ["net.bin (1).gz", "short.bin.gz"].map(|name| home.path().join(name));
    fs::write(&sound, go_assets::NETWORK).unwrap();
    fs::write(&short, &go_assets::NETWORK[..9000]).unwrap();
    let mut app = app_at(home.path());
    assert!(act(&mut app, UserAction::OpenFiles(vec![sound.clone()])).contains("now uses"));
    assert!(act(&mut app, UserAction::OpenFiles(vec![short])).contains("cut short"));
    assert!(app.network_name().is_some() && app.settings().network == Some(sound.clone()));

    let mut app = app_at(home.path());
    assert_eq!(act(&mut app, UserAction::Cancel), "");
    assert!(app.network_name().is_some());
    fs::remove_file(&sound).unwrap();
    assert!(matches!(app.use_network(&sound), Err(Error::Network { .. })));

    let mut app = app_at(home.path());
    assert!(act(&mut app, UserAction::Cancel).ends_with("own network is used instead"));
    assert!(app.network_name().is_none() && app.settings().network.is_some());
    act(&mut app, UserAction::Set(Setting::Network, " ".into()));
    assert_eq!(app_at(home.path()).settings().network, None);
}

#[test]
fn practice_that_waits_for_mistakes_starts_the_search_without_a_poll() {
    let home = tempdir().unwrap();
    let mut app = App::new(Library::at(home.path()), Language::ENGLISH);
    let judges = Arc::new(AtomicU32::new(0));
    let made = Arc::clone(&judges);
    app.set_judge(move || {
        made.fetch_add(1, Ordering::Relaxed);
        Counter(Arc::default())
    });
    let now = Instant::now();
    app.act(UserAction::ChooseLearner("Ann".into()), now);
    let mut terms = Terms::default();
    terms.names.black = "Ann".into();
    app.start(&terms, &Default::default(), None).unwrap();
    for point in ["a3", "a7", "b3", "b7", "c3", "c7", "d3", "d7", "e3", "e7"] {
        app.send(Command::Place(point.parse().unwrap()), now);
    }
    app.act(UserAction::Command(Command::Resign), now);

    judges.store(0, Ordering::Relaxed);
    app.act(UserAction::Practise, now);
    assert!(app.school().is_preparing_practice());
    assert_eq!(judges.load(Ordering::Relaxed), 1);
}
