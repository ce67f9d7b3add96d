//! Importing games, the survey of a player's mistakes, and the search by position.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use go_app::*;
use go_core::*;
use go_session::Seek;
use tempfile::tempdir;

/// Says that each of Black's stones on the first line loses ten points, and that E5 gains as many.
struct Stickler(Arc<AtomicU32>);

impl Judge for Stickler {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        self.0.fetch_add(1, Ordering::Relaxed);
        let (board, best) = (request.game.position().board(), "e5".parse()?);
        let low = board.stones(Color::Black).iter().filter(|it| it.row() == 0).count() as i32;
        let lead = Score::points(10 * (i32::from(board.get(best) == Some(Color::Black)) - low));
        let candidate = go_core::Candidate::new(vec![Action::Place(best), "e6".parse()?], lead, 1);
        Ok(Judgement::new(lead, Ownership::from_fn(board.size(), |_| 0.0), vec![candidate]))
    }

    fn dead_stones(&mut self, _: &Request) -> Result<PointSet, BoxError> {
        Ok(PointSet::EMPTY)
    }
}

fn app_at(home: &Path) -> (App, impl Fn() -> u32 + use<>) {
    let mut app = App::new(Library::at(home), Language::ENGLISH);
    app.set_front_end(FrontEndKind::Interactive);
    let calls = Arc::new(AtomicU32::new(0));
    let shared = Arc::clone(&calls);
    app.set_judge(move || Stickler(Arc::clone(&shared)));
    (app, move || calls.swap(0, Ordering::Relaxed))
}

/// Returns all that the person is told.
#[track_caller]
fn act(app: &mut App, action: UserAction) -> String {
    let mut updates = vec![app.act(action, Instant::now())];
    while app.is_busy() {
        updates.push(app.poll(Instant::now()));
    }
    assert!(updates.iter().all(|it| it.error().is_none()), "{updates:?}");
    updates.into_iter().filter_map(|it| it.news).collect()
}

/// Ann has Black in three games, and plays on the first line at move 3 of each. One file is no game.
fn games(folder: &Path) -> Vec<PathBuf> {
    for (day, (black, column)) in
        [("Ann", 'a'), ("ANN ", 'b'), ("ann", 'c'), ("Cy", 'd')].into_iter().enumerate()
    {
        let moves = format!(";B[gc];W[cc];B[{column}i];W[cg];B[gg];W[dc];B[gd];W[dg];B[gf];W[cd]");
        let sgf = format!("(;SZ[9]PB[{black}]PW[Bo{day}]DT[2026-01-0{day}]RE[W+R]{moves})");
        fs::write(folder.join(format!("{day}.sgf")), sgf).unwrap();
    }
    fs::write(folder.join("torn.sgf"), "?").unwrap();
    vec![folder.to_owned()]
}

fn chosen(app: &App, is_wanted: impl Fn(&UserAction) -> bool) -> UserAction {
    app.page().actions().into_iter().find(|it| is_wanted(it)).unwrap().clone()
}

#[test]
fn imported_games_are_surveyed_once_and_their_mistakes_are_practised() {
    let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let (mut app, calls) = app_at(home.path());
    let told = act(&mut app, UserAction::ImportGames(games(folder.path())));
    assert!(
        told.starts_with("Games imported: 4. Here already: 0.") && told.contains("torn.sgf"),
        "{told}"
    );

    let survey = chosen(&app, |it| matches!(it, UserAction::Survey(_)));
    act(&mut app, survey.clone());
    assert_eq!((app.survey().unwrap().players()[0].1, calls()), (3, 0));
    let claim = chosen(&app, |it| matches!(it, UserAction::Survey(SurveyCommand::Claim(..))));
    act(&mut app, claim);
    let kinds = |app: &App| {
        let kinds = app.survey().unwrap().weaknesses().by_cause();
        kinds.iter().map(|it| (it.cause, it.cost, it.examples.len())).collect::<Vec<_>>()
    };
    assert_eq!(kinds(&app), [(None, Score::points(10), 3)]);
    assert_eq!(app.school().current_learner().progress().training.problems.len(), 3);

    // The name and the reviews are kept.
    drop(app);
    let (mut app, calls) = app_at(home.path());
    act(&mut app, survey);
    assert_eq!((kinds(&app), calls()), (vec![(None, Score::points(10), 3)], 0));
    act(&mut app, UserAction::Survey(SurveyCommand::Show(SurveyPart::Examples(None))));
    let example = chosen(&app, |it| matches!(it, UserAction::ReplayExample(..)));
    act(&mut app, example);
    assert_eq!(app.shown_replay().unwrap().mistake().unwrap().number, MoveNumber(3));

    // Playing its lines out changes nothing.
    let before = app.sgf();
    act(&mut app, UserAction::Ask(Question::Why));
    let mut boards = Vec::new();
    while app.shown_replay().unwrap().is_interrupted() {
        app.poll(app.deadline().unwrap() + Duration::from_millis(1));
        boards.extend(app.position().board().get("e5".parse().unwrap()));
    }
    boards.dedup();
    assert_eq!((boards, app.sgf()), (vec![Color::White, Color::Black], before));
    act(&mut app, UserAction::Practise);
    let task = app.shown_lesson().unwrap().exercise().task(Language::ENGLISH);
    assert!(task.contains("your own game"), "{task}");
}

#[test]
fn a_search_is_followed_move_by_move_and_its_games_open_at_the_position() {
    let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let (mut app, _) = app_at(home.path());
    act(&mut app, UserAction::ListGames(games(folder.path())));
    act(&mut app, UserAction::NewStudy(Size::SMALL));
    act(&mut app, UserAction::Ask(Question::Search(Some(Scope::WholeBoard))));
    let next = |app: &App| {
        let found = app.shown_replay().unwrap().found().unwrap();
        found
            .next
            .iter()
            .map(|it| format!("{} {} {}", it.play, it.games, it.won))
            .collect::<Vec<_>>()
    };
    assert_eq!(next(&app), ["B G7 4 0"]);
    act(&mut app, UserAction::Click("g7".parse().unwrap()));
    assert_eq!(next(&app), ["W G3 4 4"]);
    act(&mut app, UserAction::Click("g3".parse().unwrap()));
    assert_eq!(next(&app).len(), 4);

    act(&mut app, UserAction::ListFound);
    assert_eq!(app.game_list().total(), 4);
    act(&mut app, UserAction::ReplaySelected(Seek::Start));
    assert_eq!(app.view().unwrap().number(), MoveNumber(2));
}
