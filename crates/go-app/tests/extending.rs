//! An opponent, a capture effect and a front end from outside.

mod support;

use std::{
    path::Path,
    sync::mpsc,
    time::{Duration, Instant},
};

use go_app::{App, Error, Export, Language, Library, Lineup, Scene, Screen, UserAction};
use go_core::{Action, BoxError, Color, Player, Reply, Request, Terms};
use go_motion::{CaptureEffect, Flight, Rank};
use go_session::{Command, Wake};
use support::act;

/// Always plays A1.
struct Stubborn;

impl Player for Stubborn {
    fn choose(&mut self, _: &Request) -> Result<Reply, BoxError> {
        Ok(Reply::Act(Action::Place("A1".parse()?)))
    }
}

#[derive(Debug)]
struct Ghost;

impl CaptureEffect for Ghost {
    fn duration(&self, _: Rank) -> Duration {
        Duration::from_secs(5)
    }

    fn flight(&self, _: Rank, _: Duration) -> Flight {
        let mut flight = Flight::default();
        (flight.opacity, flight.scale) = (0.25, 0.0);
        flight
    }
}

fn app_in(home: &Path) -> App {
    App::new(Library::at(home), Language::from_tag("ru").unwrap())
}

/// Plays, and waits for the reply as a front end that has just taken over would.
fn play(app: &mut App, point: &str) {
    let (woken, wake_ups) = mpsc::channel();
    app.on_wake(Wake::new(move || woken.send(()).unwrap_or(())));
    app.send(Command::Place(point.parse().unwrap()), Instant::now());
    while app.poll(Instant::now()).events.is_empty() {
        wake_ups.recv_timeout(Duration::from_secs(60)).unwrap();
    }
}

#[test]
fn an_added_opponent_plays_is_resumed_by_its_name_and_is_held_to_the_rules() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in(home.path());
    let seat = app.add_opponent("Stubborn", || Stubborn);
    app.start(&Terms::default(), &Lineup::against(seat, Color::Black), None).unwrap();
    play(&mut app, "e5");
    assert_eq!(app.view().unwrap().details().name(Color::White), Some("Stubborn"));

    app = app_in(home.path());
    let resume = |app: &mut App| app.resume(None, &Default::default(), Default::default());
    assert!(matches!(resume(&mut app), Err(Error::NoSuchOpponent(name)) if name == "Stubborn"));
    app.add_opponent("Stubborn", || Stubborn);
    resume(&mut app).unwrap();
    app.on_wake(Wake::default());
    play(&mut app, "c3");
    let notice = app.notice().unwrap().to_string();
    assert!(notice.contains("занят"), "{notice}");
}

#[test]
fn a_capture_effect_reaches_the_scene_and_an_exported_animation() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in(home.path());
    let gif_of_capture = |app: &mut App, name: &str| {
        app.start(&Terms::default(), &Lineup::default(), None).unwrap();
        let mut scene = Scene::new(app);
        for point in ["a2", "a1", "b1"] {
            let events = app.send(Command::Place(point.parse().unwrap()), Instant::now());
            scene.follow(app, &events);
        }
        scene.advance(app, Duration::from_secs(4));
        let path = home.path().join(name);
        let mut job = app.export(Export::new(&path, app.view().unwrap().node())).unwrap();
        std::iter::repeat_with(|| job.poll()).flatten().next().unwrap().unwrap();
        (scene.poses().iter().any(|it| it.opacity == 0.25), std::fs::read(path).unwrap())
    };
    let usual = gif_of_capture(&mut app, "usual.gif");
    app.set_capture_effect(Ghost);
    let ghostly = gif_of_capture(&mut app, "ghostly.gif");
    assert!(!usual.0 && ghostly.0 && usual.1 != ghostly.1);
}

#[test]
fn a_rematch_is_of_the_match_whatever_is_being_replayed() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in(home.path());
    app.start(&Terms::default(), &Lineup::default(), None).unwrap();
    act(&mut app, UserAction::NewStudy(go_core::Size::FULL));
    act(&mut app, UserAction::Rematch);
    assert_eq!((app.screen(), app.position().board().size()), (Screen::Play, go_core::Size::SMALL));
}
