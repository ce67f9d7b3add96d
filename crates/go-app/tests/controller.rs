//! What every front end relies on: the meaning of a click, the offers, and the guard on unsaved work.

use std::{fs, path::Path, time::Instant};

use go_app::{
    App, ConfirmationKind, Emphasis, Error, FrontEndKind, Language, Library, Screen, Setting, Tool,
    Update, UserAction,
};
use go_core::{
    BoxError, Color, Judge, Judgement, MoveNumber, Ownership, Player, Point, PointSet, Reply,
    Request, Rules, Score, Size,
};
use go_session::{Command, Phase, Seek};
use tempfile::{TempDir, tempdir};

fn app_at(home: &Path, kind: FrontEndKind) -> App {
    let mut app = App::new(Library::at(home), Language::ENGLISH);
    app.set_front_end(kind);
    act(&mut app, UserAction::Set(Setting::Opponent, "human".into()));
    app
}

fn app() -> (App, TempDir) {
    let home = tempdir().unwrap();
    (app_at(home.path(), FrontEndKind::Interactive), home)
}

/// Its library is a file, so nothing can be saved there.
fn homeless_app(kind: FrontEndKind) -> (App, TempDir) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("home"), "not a folder").unwrap();
    fs::write(folder.path().join("other.sgf"), "(;SZ[9];B[cc];W[gg])").unwrap();
    (app_at(&folder.path().join("home"), kind), folder)
}

fn act(app: &mut App, action: UserAction) -> Update {
    let update = app.act(action, Instant::now());
    while app.is_busy() {
        app.poll(Instant::now());
    }
    update
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn click(app: &mut App, words: &str) {
    for word in words.split(' ') {
        act(app, word.parse().map_or(UserAction::Command(Command::Pass), UserAction::Click));
    }
}

fn moves(app: &App) -> usize {
    app.view().unwrap().number().0
}

fn labels(app: &App) -> Vec<String> {
    let offers = app.offers().concat().into_iter().filter(|offer| offer.is_enabled);
    offers
        .map(
            |it| {
                if it.emphasis == Emphasis::Suggested { format!("*{}", it.label) } else { it.label }
            },
        )
        .collect()
}

fn asked(app: &App) -> Option<ConfirmationKind> {
    app.confirmation().map(|it| it.kind)
}

#[test]
fn a_click_starts_the_first_game_but_never_replaces_an_open_one() {
    let (mut app, _home) = app();
    click(&mut app, "e5 d4");
    act(&mut app, UserAction::Open(Screen::NewGame));
    assert_eq!(app.stone_for_click(point("c3")), None);
    click(&mut app, "c3");
    act(&mut app, UserAction::Open(Screen::Play));
    assert_eq!(moves(&app), 2);
}

#[test]
fn a_click_marks_a_chain_in_the_count_uses_the_tool_in_a_replay_and_answers_a_lesson() {
    let (mut app, _home) = app();
    click(&mut app, "e5 d4 pass pass");
    let dead = |app: &App| app.view().unwrap().count().unwrap().dead().contains(point("d4"));
    let was_dead = dead(&app);
    click(&mut app, "d4");
    assert_ne!(dead(&app), was_dead);

    act(&mut app, UserAction::NewStudy(Size::SMALL));
    act(&mut app, UserAction::SelectTool(Tool::Stone(Color::White)));
    click(&mut app, "a1 b1");
    assert_eq!((app.position().board().stones(Color::White).len(), moves(&app)), (2, 0));

    act(&mut app, UserAction::ContinueCourse);
    click(&mut app, "e5");
    assert_eq!(app.school().current_learner().progress().done.len(), 1);
}

#[test]
fn a_move_that_must_be_confirmed_takes_two_touches() {
    let (mut app, _home) = app();
    act(&mut app, UserAction::StartGame);
    act(&mut app, UserAction::Set(Setting::ConfirmMoves, "on".into()));
    click(&mut app, "e5 d4");
    assert_eq!((moves(&app), app.cursor()), (0, Some(point("d4"))));
    click(&mut app, "d4");
    assert_eq!(app.position().board().get(point("d4")), Some(Color::Black));
}

#[test]
fn the_offers_follow_the_game_and_the_tabs_stay() {
    let (mut app, _home) = app();
    let tabs = |app: &App| app.tabs().into_iter().map(|tab| tab.label).collect::<Vec<_>>();
    let first_tabs = tabs(&app);
    act(&mut app, UserAction::Open(Screen::Home));
    assert_eq!(labels(&app)[..], ["*Learn", "Play", "Replay"]);
    act(&mut app, UserAction::StartGame);
    assert_eq!(labels(&app), ["Resign", "Pass"]);
    click(&mut app, "e5 pass pass");
    assert_eq!(labels(&app), ["Play on", "*Accept the count"]);
    act(&mut app, UserAction::Proceed);
    assert_eq!(labels(&app), ["Replay", "Review", "*Rematch"]);
    assert_eq!(tabs(&app), first_tabs);
}

#[test]
fn an_unfinished_game_is_offered_first() {
    let (mut app, home) = app();
    click(&mut app, "e5 d4");
    drop(app);
    let mut app = app_at(home.path(), FrontEndKind::Interactive);
    act(&mut app, UserAction::Open(Screen::Home));
    assert_eq!(labels(&app), ["Learn", "Play", "*Go on", "Replay"]);
    act(&mut app, UserAction::Proceed);
    assert_eq!(moves(&app), 2);
}

#[test]
fn resigning_and_a_count_with_loose_ends_wait_for_an_answer() {
    for (moves, command, kind) in [
        ("e5", Command::Resign, ConfirmationKind::Resign),
        ("e5 d4 pass pass", Command::AcceptCount, ConfirmationKind::LooseEnds),
    ] {
        let (mut app, _home) = app();
        click(&mut app, moves);
        for (answer, ends) in [(UserAction::Cancel, false), (UserAction::Confirm, true)] {
            act(&mut app, UserAction::Command(command));
            assert_eq!(asked(&app), Some(kind));
            act(&mut app, answer);
            assert_eq!(
                (matches!(app.view().unwrap().phase(), Phase::Over(_)), asked(&app)),
                (ends, None)
            );
        }
    }
}

/// Every action that opens another game, or ends the program.
fn ways_out(folder: &Path) -> Vec<UserAction> {
    let other = folder.join("other.sgf");
    vec![
        UserAction::StartGame,
        UserAction::StartEasyGame(Rules::Basic),
        UserAction::Rematch,
        UserAction::StartEvenGame,
        UserAction::PlayFromHere,
        UserAction::RetryMove,
        UserAction::Resume(other.clone(), None),
        UserAction::ReplayMatch,
        UserAction::ReviewMatch,
        UserAction::NewStudy(Size::FULL),
        UserAction::OpenFiles(vec![other.clone()]),
        UserAction::Paste("(;SZ[5])".into()),
        UserAction::ListGames(vec![other]),
        UserAction::ReplaySelected(Seek::Start),
        UserAction::ContinueCourse,
        UserAction::Proceed,
        UserAction::Quit,
    ]
}

#[test]
fn no_two_actions_drop_an_unsaved_match_or_study_unasked() {
    for kind in [FrontEndKind::Plain, FrontEndKind::Interactive] {
        for screen in [Screen::Play, Screen::Replay] {
            let (mut app, folder) = homeless_app(kind);
            act(&mut app, UserAction::StartGame);
            if screen == Screen::Replay {
                act(&mut app, UserAction::OpenFiles(vec![folder.path().join("other.sgf")]));
            }
            click(&mut app, "e5 d4");
            let before = app.sgf();
            let ways = ways_out(folder.path());
            for pair in ways.iter().flat_map(|first| ways.iter().map(move |second| [first, second]))
            {
                for action in pair {
                    assert!(!app.act(action.clone(), Instant::now()).is_quitting);
                    // Enter is how a person answers the question.
                    app.act(UserAction::Cancel, Instant::now());
                }
                app.act(UserAction::Open(screen), Instant::now());
                assert_eq!(app.sgf(), before, "{kind:?}, {screen:?}, {pair:?}");
            }
        }
    }
}

#[test]
fn a_plain_front_end_is_refused_and_an_interactive_one_asks_until_the_game_is_saved_elsewhere() {
    for kind in [FrontEndKind::Plain, FrontEndKind::Interactive] {
        let (mut app, folder) = homeless_app(kind);
        click(&mut app, "e5 d4");
        let is_refused = matches!(act(&mut app, UserAction::Rematch).error(), Some(Error::Unsaved));
        assert_eq!(
            (is_refused, asked(&app).is_some()),
            (kind == FrontEndKind::Plain, kind != FrontEndKind::Plain)
        );

        let kept = folder.path().join("kept.weiqi");
        assert!(act(&mut app, UserAction::SaveAs(kept.clone())).news.is_some());
        act(&mut app, UserAction::Rematch);
        assert_eq!(moves(&app), 0);
        act(&mut app, UserAction::Resume(kept, None));
        assert_eq!(moves(&app), 2);
    }
}

#[test]
fn an_unsaved_game_is_dropped_once_that_is_confirmed() {
    let (mut app, _folder) = homeless_app(FrontEndKind::Interactive);
    click(&mut app, "e5");
    act(&mut app, UserAction::Quit);
    assert_eq!(asked(&app), Some(ConfirmationKind::Unsaved));
    assert!(act(&mut app, UserAction::Confirm).is_quitting);
}

#[test]
fn a_first_name_takes_over_what_was_done_without_one_and_a_second_starts_afresh() {
    let (mut app, _home) = app();
    act(&mut app, UserAction::ContinueCourse);
    click(&mut app, "e5");
    for (name, done) in [("Ann", 1), ("Bo", 0), ("ann", 1)] {
        act(&mut app, UserAction::IntroduceLearner(name.into()));
        assert_eq!(app.school().current_learner().progress().done.len(), done, "{name}");
    }
}

/// Thinks that every black stone is dead, and that White leads by 42.
struct Biased;

impl Judge for Biased {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        let ownership = Ownership::from_fn(request.game.position().board().size(), |_| -1.0);
        Ok(Judgement::new(Score::from_hundredths(-4200), ownership, Vec::new()))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        Ok(request.game.position().board().stones(Color::Black))
    }
}

#[test]
fn a_judge_from_outside_counts_shows_ownership_and_reviews() {
    let (mut app, _home) = app();
    app.set_judge(|| Biased);
    click(&mut app, "e5 d4");
    act(&mut app, UserAction::ToggleOwnership);
    assert!(app.ownership().unwrap().iter().all(|(_, owner, _)| owner == Color::White));
    click(&mut app, "pass pass");
    assert_eq!(app.view().unwrap().count().unwrap().dead(), point("e5").into());
    act(&mut app, UserAction::ReviewMatch);
    let review = app.shown_replay().unwrap().review().unwrap();
    assert_eq!(review.judgement(MoveNumber(1)).unwrap().lead, Score::from_hundredths(-4200));
}

struct Panicking;

impl Player for Panicking {
    fn choose(&mut self, _: &Request) -> Result<Reply, BoxError> {
        panic!("out of ideas")
    }
}

#[test]
fn a_player_that_panics_leaves_its_side_to_the_person() {
    let home = tempdir().unwrap();
    let mut app = app_at(home.path(), FrontEndKind::Plain);
    let seat = app.add_opponent("Fragile", || Panicking);
    act(&mut app, UserAction::Set(Setting::Opponent, seat.to_string()));
    click(&mut app, "e5");
    app.poll(Instant::now());
    assert!(app.notice().unwrap().to_string().contains("out of ideas"), "{:?}", app.notice());
    click(&mut app, "d4");
    assert_eq!(moves(&app), 2);
    assert_eq!(Library::at(home.path()).unfinished(1).count(), 1);
}
