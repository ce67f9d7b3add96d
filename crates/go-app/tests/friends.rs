//! Matches with a friend, through a door that needs no network.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use go_app::{
    Address, App, Audience, Call, Claim, ConfirmationKind, Door, Effort, Error, FrontEndKind,
    Gateway, GuestId, Language, Library, Lineup, OpenMatch, Opening, Reach, Screen, Seat,
    TurnedAway, UserAction, Visitor,
};
use go_core::{ByColor, Color, Terms};
use go_session::{Command, Event, Fate, Phase};
use go_tutor::Coaching;
use tempfile::TempDir;

/// The calls that wait, each audience so far, and the aids that the last one was shown.
#[derive(Clone, Debug, Default)]
struct Porch(
    Arc<Mutex<VecDeque<(GuestId, Call)>>>,
    Arc<Mutex<Vec<Audience>>>,
    Arc<Mutex<Coaching>>,
);

impl Gateway for Porch {
    fn open(&self, _: Opening<'_>) -> Result<(Box<dyn Door>, Address), Error> {
        let address = Address {
            url: "http://host/".into(),
            port: 1,
            reach: Reach::LocalNetwork,
            exposure: go_library::Exposure { listen: [0; 4].into(), public_url: None },
            other_urls: Vec::new(),
        };
        Ok((Box::new(self.clone()), address))
    }
}

impl Door for Porch {
    fn next_call(&mut self) -> Option<(GuestId, Call)> {
        self.0.lock().unwrap().pop_front()
    }

    fn turn_away(&mut self, _: GuestId, reason: TurnedAway) {
        panic!("{reason:?}");
    }

    fn show(&mut self, open: &OpenMatch, _: &[Event], audience: Audience) {
        *self.2.lock().unwrap() = open.coach().coaching();
        self.1.lock().unwrap().push(audience);
    }
}

/// The host has Black, and a minute on the clock.
struct Host {
    app: App,
    porch: Porch,
    now: Instant,
}

impl Host {
    fn at(home: &TempDir) -> Host {
        let mut app = App::new(Library::at(home.path()), Language::ENGLISH);
        let porch = Porch::default();
        app.set_front_end(FrontEndKind::Interactive);
        app.set_gateway(porch.clone());
        Host { app, porch, now: Instant::now() }
    }

    fn inviting(home: &TempDir) -> Host {
        let mut host = Host::at(home);
        let mut terms = Terms::default();
        terms.time_control = "1m".parse().ok();
        host.app.start(&terms, &Lineup::against(Seat::Friend, Color::Black), None).unwrap();
        host.wait(0);
        host
    }

    fn open(&mut self) -> &OpenMatch {
        self.app.open_match_mut().unwrap()
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.app.poll(self.now);
    }

    fn call(&mut self, call: Call) {
        self.porch.0.lock().unwrap().push_back((GuestId(1), call));
        self.wait(0);
    }

    fn friend_arrives(&mut self) {
        let token = self.open().invitation().unwrap().tokens().seats().white.unwrap().token;
        let name = " Bo\x1b\n".into();
        let language = Language::ENGLISH;
        self.call(Call::Arrive(Visitor {
            token,
            browser: token,
            is_hidden: false,
            name,
            language,
            claim: Claim::Invited,
        }));
    }

    fn friend_does(&mut self, action: UserAction) {
        let stamp = self.open().stamp();
        self.call(Call::Act(action, stamp));
    }

    fn does(&mut self, action: UserAction) -> Option<String> {
        self.app.act(action, self.now).error().map(Error::to_string)
    }

    fn seconds(&mut self) -> [u64; 2] {
        let clocks = self.open().view().clocks().unwrap();
        Color::BOTH.map(|it| clocks[it].seconds_shown())
    }
}

fn click(point: &str) -> UserAction {
    UserAction::Click(point.parse().unwrap())
}

#[test]
fn clocks_wait_for_the_friend_and_then_for_nobody() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.wait(100);
    host.does(click("e5"));
    host.wait(100);
    assert_eq!(host.seconds(), [60, 60]);
    host.friend_arrives();
    host.wait(10);
    host.friend_does(click("c3"));
    host.call(Call::Leave);
    host.does(UserAction::Open(Screen::Settings));
    host.wait(20);
    assert_eq!(host.seconds(), [40, 50]);
    let links = host.open().invitation().unwrap().links();
    drop(host);

    let mut host = Host::at(&home);
    host.app.resume(None, &ByColor::default(), Effort::default()).unwrap();
    host.wait(0);
    host.wait(100);
    assert_eq!((host.open().invitation().unwrap().links(), host.seconds()), (links, [60, 50]));
    assert_eq!(host.open().view().details().name(Color::White), Some("Bo\u{fffd}"));
}

#[test]
fn no_aid_is_given_on_any_screen_until_the_game_ends() {
    use UserAction::*;
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.friend_arrives();
    host.does(click("e5"));
    host.friend_does(Hint);
    assert!(!host.open().coach().is_thinking());
    host.does(ReplayMatch);
    for aid in [Hint, ToggleOwnership, ToggleReview, ToggleAnalysis, ReviewMatch] {
        assert_eq!(host.does(aid), Some(Error::NoAidsYet.to_string()));
    }
    host.friend_does(Command(go_session::Command::Resign));
    host.friend_does(Confirm);
    assert_eq!(host.does(ToggleOwnership), None);
}

#[test]
fn a_guest_can_do_nothing_to_the_host() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.friend_arrives();
    let copy = home.path().join("copy.weiqi");
    for action in [UserAction::SaveAs(copy.clone()), UserAction::Open(Screen::Games), click("e5")] {
        host.friend_does(action);
    }
    assert!(!copy.exists());
    assert_eq!(host.app.notice().unwrap().title, "Black starts");
}

#[test]
fn the_host_is_asked_before_leaving_and_the_door_then_closes() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.does(UserAction::StartGame);
    assert_eq!(host.app.confirmation().unwrap().kind, ConfirmationKind::LeaveFriend);
    let holders = Arc::strong_count(&host.porch.0);
    host.does(UserAction::Confirm);
    assert_eq!(Arc::strong_count(&host.porch.0), holders - 1);
}

#[test]
fn a_question_about_the_count_is_dropped_when_the_friend_changes_it() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.friend_arrives();
    for [black, white] in
        [[click("g7"), click("c3")], [(); 2].map(|()| UserAction::Command(Command::Pass))]
    {
        host.does(black);
        host.friend_does(white);
    }
    while host.open().view().phase() == Phase::Judging {
        std::thread::sleep(Duration::from_millis(5));
        host.wait(0);
    }
    let mark = |point: &str, fate| UserAction::Command(Command::Mark(point.parse().unwrap(), fate));
    ["g7", "c3"].into_iter().for_each(|it| host.friend_does(mark(it, Fate::Alive)));
    host.does(UserAction::Command(Command::AcceptCount));
    assert_eq!(host.app.confirmation().unwrap().kind, ConfirmationKind::LooseEnds);
    host.friend_does(mark("g7", Fate::Dead));
    assert_eq!(host.app.confirmation(), None);
}

#[test]
fn a_crowd_of_watchers_is_let_in_by_turns_and_redraws_no_player() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.friend_arrives();
    let token = host.open().invitation().unwrap().tokens().watchers;
    let (name, language, claim) = (String::new(), Language::ENGLISH, Claim::Invited);
    let watcher = Visitor { token, browser: token, is_hidden: false, name, language, claim };
    let arrivals = (2..102).map(|id| (GuestId(id), Call::Arrive(watcher.clone())));
    host.porch.0.lock().unwrap().extend(arrivals);
    host.porch.1.lock().unwrap().clear();
    host.wait(0);
    assert!(host.open().invitation().unwrap().guest_count() < 101);
    host.wait(0);
    let each_alone: Vec<_> = (2..102).map(|id| Audience::Only(GuestId(id))).collect();
    assert_eq!(*host.porch.1.lock().unwrap(), each_alone);
}

#[test]
fn a_rematch_does_not_drop_a_game_that_is_not_saved() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::at(&home);
    let nowhere = home.path().join("file/game.weiqi");
    std::fs::write(home.path().join("file"), "").unwrap();
    let lineup = Lineup::against(Seat::Friend, Color::Black);
    host.app.start(&Terms::default(), &lineup, Some(&nowhere)).unwrap();
    host.friend_arrives();
    for action in [click("e5"), UserAction::Command(Command::Resign), UserAction::Confirm] {
        host.does(action);
    }
    host.app.send(Command::Rematch, host.now);
    host.friend_does(UserAction::Rematch);
    assert_eq!(host.open().path(), nowhere);
}

#[test]
fn the_links_are_shown_until_the_friend_has_come() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    let mut prompt = go_app::LinkPrompt::default();
    assert_eq!([prompt.follow(&host.app), prompt.follow(&host.app)], [Some(true), None]);
    host.friend_arrives();
    assert_eq!(prompt.follow(&host.app), Some(false));
}

#[test]
fn no_clock_starts_while_a_page_is_out_of_sight() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.does(click("e5"));
    let token = host.open().invitation().unwrap().tokens().seats().white.unwrap().token;
    let (name, language, claim) = ("Bo".into(), Language::ENGLISH, Claim::Invited);
    host.call(Call::Arrive(Visitor {
        token,
        browser: token,
        name,
        language,
        claim,
        is_hidden: true,
    }));
    host.wait(100);
    assert_eq!(host.seconds(), [60, 60]);
    host.call(Call::Hide(false));
    host.wait(10);
    assert_eq!(host.seconds(), [60, 50]);
}

#[test]
fn an_agreed_pause_outlasts_a_restart_and_a_loss_on_time_shows_no_time_left() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.friend_arrives();
    host.wait(10);
    host.does(UserAction::Command(Command::Pause(true)));
    host.friend_does(UserAction::Command(Command::Agree(go_session::Proposal::Pause)));
    drop(host);

    let mut host = Host::at(&home);
    host.app.resume(None, &ByColor::default(), Effort::default()).unwrap();
    host.friend_arrives();
    host.wait(100);
    assert_eq!((host.open().view().is_paused(), host.seconds()), (true, [50, 60]));
    host.does(click("e5"));
    host.wait(61);
    assert_eq!(host.seconds(), [50, 0]);
    host.does(UserAction::ReplayMatch);
    host.does(UserAction::Seek(go_session::Seek::End));
    assert!(host.app.view().unwrap().clocks().is_none_or(|it| it.white.seconds_shown() == 0));
}

#[test]
fn an_undo_of_two_moves_is_asked_for_and_announced_as_two() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.friend_arrives();
    host.does(click("e5"));
    host.friend_does(click("c3"));
    host.does(UserAction::Command(Command::Undo));
    assert!(host.app.notice().unwrap().title.contains("two moves"));
    host.friend_does(UserAction::Command(Command::Agree(go_session::Proposal::Undo)));
    assert_eq!(host.app.notice().unwrap().title, "Moves 1 and 2 are taken back");
}

#[test]
fn the_clocks_of_a_rematch_wait_for_a_page_that_is_out_of_sight() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::inviting(&home);
    host.friend_arrives();
    host.does(UserAction::Command(Command::Resign));
    host.does(UserAction::Confirm);
    host.friend_does(UserAction::Rematch);
    host.call(Call::Hide(true));
    host.does(UserAction::Rematch);
    host.wait(0);
    host.wait(100);
    assert_eq!((host.open().view().details().outcome(), host.seconds()), (None, [60, 60]));
}

#[test]
fn a_guest_who_plays_the_computer_is_shown_their_aids_from_the_start() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::at(&home);
    let mut lineup = Lineup::against(Seat::Level(go_app::Level::One), Color::Black);
    lineup.seats.black = Seat::Friend;
    host.app.start(&Terms::default(), &lineup, None).unwrap();
    assert_eq!(*host.porch.2.lock().unwrap(), Coaching::FULL);
}
