//! Moments of a game with a friend, who comes through a door that needs no network.

use std::{path::Path, sync::Mutex};

use go_app::{
    Address, Audience, Call, Claim, Door, Error, Gateway, GuestId, Language, Lineup, OpenMatch,
    Opening, Reach, Seat, TurnedAway, Visitor,
};
use go_library::{Links, SeatLink, Token};
use go_session::Event;

use super::{scenes::FINISHED, studio::Studio};
use crate::prelude::*;

/// The tests take turns with the window, so they can share this.
static NEXT_CALL: Mutex<Option<Call>> = Mutex::new(None);

#[derive(Debug)]
struct Porch;

impl Gateway for Porch {
    fn open(&self, _: Opening<'_>) -> Result<(Box<dyn Door>, Address), Error> {
        let url = "http://192.168.1.20:8362/".into();
        Ok((
            Box::new(Porch),
            Address {
                url,
                port: 8362,
                reach: Reach::LocalNetwork,
                exposure: go_library::Exposure { listen: [0; 4].into(), public_url: None },
                other_urls: Vec::new(),
            },
        ))
    }
}

impl Door for Porch {
    fn next_call(&mut self) -> Option<(GuestId, Call)> {
        Some((GuestId(1), NEXT_CALL.lock().unwrap().take()?))
    }

    fn turn_away(&mut self, _: GuestId, reason: TurnedAway) {
        panic!("{reason:?}");
    }

    fn show(&mut self, _: &OpenMatch, _: &[Event], _: Audience) {}
}

fn token(digits: &str) -> Token {
    digits.repeat(4).parse().unwrap()
}

/// A new game's tokens are random, so this one is resumed with tokens that are not.
pub(super) fn inviting(language: Language) -> Studio {
    let resume = |app: &mut go_app::App, home: &Path| {
        let path = home.join("game.weiqi");
        let mut terms = go_core::Terms::default();
        terms.names.black = "Ann".into();
        app.set_gateway(Porch);
        app.start(&terms, &Lineup::against(Seat::Friend, Side::Black), Some(&path)).unwrap();
        app.act(UserAction::Click("d9".parse().unwrap()), std::time::Instant::now());
        let mut links = Links::default();
        links.watchers = token("0badcafe");
        *links.seat_mut(Side::White) = Some(SeatLink { token: token("12345678"), holder: None });
        app.library().keep_links(&path, &links);
        *app = go_app::App::new(app.library().clone(), language);
        app.set_gateway(Porch);
        app.resume(Some(&path), &default(), default()).unwrap();
    };
    Studio::prepared(language, |home| home.into(), resume)
}

fn friend_does(studio: &Studio, action: UserAction) {
    let stamp =
        studio.in_frame(|world| world.resource::<Controller>().shown_match().unwrap().stamp());
    call(studio, Call::Act(action, stamp));
}

fn call(studio: &Studio, call: Call) {
    *NEXT_CALL.lock().unwrap() = Some(call);
    studio.act([UserAction::Cancel]);
}

fn after_moves(language: Language, count: usize) -> Studio {
    let studio = inviting(language);
    let token = token("12345678");
    let (name, claim) = ("Boris".into(), Claim::Invited);
    call(
        &studio,
        Call::Arrive(Visitor { token, browser: token, name, language, claim, is_hidden: false }),
    );
    studio.act([UserAction::Say("Have a good game".into())]);
    friend_does(
        &studio,
        UserAction::Say("Thanks, you too! It is my first in a year, so be patient.".into()),
    );
    for (index, point) in FINISHED.split(' ').enumerate().take(count).skip(1) {
        let action = point.parse().map_or(UserAction::Command(Command::Pass), UserAction::Click);
        if index % 2 == 0 {
            studio.act([action]);
        } else {
            friend_does(&studio, action);
        }
    }
    studio.wait(9000);
    studio
}

pub(super) fn asked_for_undo() -> Studio {
    let studio = after_moves(Language::ENGLISH, 6);
    friend_does(&studio, UserAction::Command(Command::Undo));
    studio
}

pub(super) fn counting_together(language: Language) -> Studio {
    let studio = after_moves(language, usize::MAX);
    friend_does(&studio, UserAction::Command(Command::AcceptCount));
    friend_does(&studio, UserAction::Confirm);
    studio
}

pub(super) fn asked_for_rematch() -> Studio {
    let studio = counting_together(Language::ENGLISH);
    studio.act([UserAction::Command(Command::AcceptCount), UserAction::Confirm]);
    friend_does(&studio, UserAction::Rematch);
    studio.wait(9000);
    studio
}
