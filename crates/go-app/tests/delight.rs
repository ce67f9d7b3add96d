//! What makes a game an event, and a lesson easy to read and to find.

mod support;

use std::time::{Duration, Instant};

use go_app::{
    App, Block, Facet, FrontEndKind, Language, LessonCommand, Library, Lineup, Purpose, Rank,
    Scene, Screen, Seat, Setting, Sign, Task, UserAction,
};
use go_core::{Action, Outcome, Player, Reply, Rules, Terms, Victory};
use go_motion::{Celebration, Flourish, Occasion};
use go_session::{Command, Phase};

use self::support::act;

fn app() -> (App, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new(Library::at(folder.path()), Language::ENGLISH);
    app.set_front_end(FrontEndKind::Interactive);
    (app, folder)
}

fn click(point: &str) -> UserAction {
    UserAction::Click(point.parse().unwrap())
}

fn task(app: &App) -> Task {
    let of = |block| if let Block::Task(task) = block { Some(task) } else { None };
    app.page().panel.into_iter().find_map(of).unwrap()
}

/// Returns the occasions that begin.
fn follow(app: &mut App, scene: &mut Scene, actions: &[UserAction]) -> Vec<Occasion> {
    let occasion = |action: &UserAction| {
        let events = act(app, action.clone()).events;
        if app.view().is_none() {
            scene.preview(app, &app.position());
        }
        scene.follow(app, &events)
    };
    actions.iter().filter_map(occasion).collect()
}

#[test]
fn a_loss_is_announced_once_in_the_players_terms_and_then_all_is_still() {
    let (mut app, _folder) = app();
    let mut scene = Scene::new(&app);
    let resigning = [
        UserAction::StartEasyGame(Rules::Basic),
        UserAction::Command(Command::Resign),
        UserAction::Confirm,
    ];
    assert_eq!(follow(&mut app, &mut scene, &resigning), [Occasion::Ended]);
    assert_eq!(scene.announced().unwrap().0.headline, "Not this time");
    scene.advance(&app, Duration::from_secs(5));
    assert!(!scene.is_moving());
    let away_and_back = [Screen::Settings, Screen::Play].map(UserAction::Open);
    assert_eq!(follow(&mut app, &mut scene, &away_and_back), []);
}

#[derive(Debug)]
struct Huge;

impl Celebration for Huge {
    fn duration(&self, _: Occasion) -> Duration {
        Duration::from_secs(1)
    }

    fn flourish(&self, _: Occasion, _: Duration) -> Flourish {
        let mut flourish = Flourish::default();
        flourish.scale = 3.0;
        flourish
    }
}

#[test]
fn a_programs_own_celebration_marks_a_solved_step_unless_motion_is_off() {
    for (animation, scale) in [("normal", 3.0), ("none", 1.0)] {
        let (mut app, _folder) = app();
        app.set_celebration(Huge);
        act(&mut app, UserAction::Set(Setting::Animation, animation.into()));
        let mut scene = Scene::new(&app);
        let solving = [UserAction::ContinueCourse, click("c3")];
        assert_eq!(follow(&mut app, &mut scene, &solving), [Occasion::Solved]);
        let (announcement, flourish) = scene.announced().unwrap();
        assert_eq!((announcement.point, flourish.scale), ("c3".parse().ok(), scale));
        follow(&mut app, &mut scene, &[UserAction::Proceed]);
        assert!(scene.announced().is_none());
    }
}

#[test]
fn the_first_screen_plays_once_with_a_capture_and_then_sleeps() {
    let (mut app, _folder) = app();
    app.play_overture();
    act(&mut app, UserAction::Open(Screen::Home));
    let mut captured = 0;
    while let Some(due) = app.deadline() {
        app.poll(due);
        captured = captured.max(app.position().captures(go_core::Color::Black));
    }
    assert_eq!((captured, app.position().board().occupied().len()), (2, 0));
}

#[test]
fn a_click_on_a_stone_of_that_game_starts_the_persons_own_there() {
    let (mut app, _folder) = app();
    app.play_overture();
    act(&mut app, UserAction::Open(Screen::Home));
    app.poll(Instant::now() + Duration::from_secs(2));
    assert_eq!(app.position().board().occupied().len(), 1);
    act(&mut app, click("e5"));
    assert_eq!((app.screen(), app.view().unwrap().number().0), (Screen::Play, 1));
}

#[test]
fn a_lesson_tells_one_thought_at_a_time_and_lights_the_points_that_it_names() {
    let (mut app, _folder) = app();
    act(&mut app, UserAction::ContinueCourse);
    assert!(
        task(&app).task.starts_with("Go is a game") && !task(&app).task.contains("any crossing")
    );
    act(&mut app, UserAction::Proceed);
    assert!(task(&app).task.ends_with("any crossing.") && !task(&app).earlier.is_empty());
    for action in [UserAction::Lesson(LessonCommand::Next), click("e3")] {
        act(&mut app, action);
    }
    let lit = app.page().marks.into_iter().filter(|it| it.sign == Sign::Named);
    assert_eq!(lit.map(|it| it.point.to_string()).collect::<Vec<_>>(), ["A1"]);
}

#[test]
fn going_on_from_a_picked_problem_keeps_to_the_filter_and_ends_at_the_grid() {
    let (mut app, _folder) = app();
    let filter = |facet, answer: &str| UserAction::Fill(Purpose::Filter(facet), answer.into());
    for action in [
        UserAction::Open(Screen::Problems),
        filter(Facet::Theme, "Life"),
        filter(Facet::Level, "18"),
    ] {
        act(&mut app, action);
    }
    let number = |action: &UserAction| match action {
        UserAction::PickProblem(set, number) => (set == "life").then_some(*number),
        _ => None,
    };
    let listed: Vec<usize> = app.page().actions().into_iter().filter_map(number).collect();
    assert!(listed[0] > 1 && listed.len() > 10);
    act(&mut app, UserAction::PickProblem("life".into(), listed[0]));
    let mut seen = Vec::new();
    while let Some(session) = app.shown_lesson() {
        seen.push(session.place());
        act(&mut app, UserAction::Lesson(LessonCommand::Next));
    }
    assert_eq!((seen, app.screen()), (listed, Screen::Problems));
    assert!(app.act(filter(Facet::Level, "hard"), Instant::now()).error().is_some());
}

#[test]
fn a_win_is_told_by_its_margin_with_the_rank_that_it_has_brought() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new(Library::at(folder.path()), Language::ENGLISH);
    let (woken, wakes) = std::sync::mpsc::channel();
    app.on_wake(go_session::Wake::new(move || woken.send(()).unwrap_or(())));
    act(&mut app, UserAction::StateRank(Rank::kyu(30)));
    let mut lineup = Lineup::default();
    (lineup.seats.white, lineup.effort.seed) = (Seat::Rank(Rank::kyu(25)), Some(1));
    app.start(&Terms::default(), &lineup, None).unwrap();
    let mut settings = go_engine::Settings::ranked(Rank::kyu(1));
    settings.seed = 1;
    let mut learner = go_engine::Engine::new(settings);
    while app.announcement().is_none() {
        let view = app.view().unwrap();
        let command = match view.phase() {
            Phase::Counting => Command::AcceptCount,
            Phase::Playing => match learner.choose(&view.request()).unwrap() {
                Reply::Act(Action::Place(point)) => Command::Place(point),
                _ => Command::Pass,
            },
            _ => {
                wakes.recv_timeout(Duration::from_millis(20)).ok();
                app.poll(Instant::now());
                continue;
            }
        };
        act(&mut app, UserAction::Command(command));
    }
    let Some(Outcome::Win(_, Victory::Points(margin))) = app.view().unwrap().details().outcome()
    else {
        panic!("the game was not counted")
    };
    let announcement = app.announcement().unwrap();
    assert_eq!(
        (announcement.occasion, announcement.headline),
        (Occasion::Promoted, format!("You won by {margin}!"))
    );
    assert!(announcement.detail.starts_with("A new rank: "));
    let suggested =
        app.offers().into_iter().flatten().filter(|it| it.emphasis == go_app::Emphasis::Suggested);
    assert_eq!(suggested.map(|it| it.action).collect::<Vec<_>>(), [UserAction::StartEvenGame]);
}
