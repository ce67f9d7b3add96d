//! What stands after `#`, so that a reload, the Back button and a link all lead to a screen.

use std::path::{Path, PathBuf};

use go_app::{GameNumber, Opened, Screen, UserAction, go_tutor::Kind};
use go_core::NodeId;
use go_session::Seek;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use web_time::Instant;

use super::{HOME, Solo, link, opening::LINKED};
use crate::{
    page::{Notice, Tone},
    parts::open_lesson,
};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const SCREENS: [(&str, Screen); 7] = [
    ("mistakes", Screen::Survey),
    ("", Screen::Home),
    ("new", Screen::NewGame),
    ("games", Screen::Games),
    ("settings", Screen::Settings),
    ("learn", Screen::Course),
    ("replay", Screen::Replay),
];

/// As in `games:2027-01-02-190000-9x9.weiqi`, or `opened.sgf,3` for a collection's third game.
fn name_of(path: &Path, game: GameNumber) -> String {
    let parts = path.strip_prefix(HOME).unwrap_or(path).iter();
    let parts: Vec<String> =
        parts.map(|it| utf8_percent_encode(&it.to_string_lossy(), ESCAPED).to_string()).collect();
    let name = parts.join(":");
    if game == GameNumber::FIRST { name } else { format!("{name},{game}") }
}

fn file_named(name: &str) -> (PathBuf, GameNumber) {
    let (name, game) = name.split_once(',').unwrap_or((name, ""));
    let mut path = PathBuf::from(if name.contains(':') { HOME } else { "" });
    path.extend(name.split(':').map(|it| percent_decode_str(it).decode_utf8_lossy().into_owned()));
    (path, game.parse().map_or(GameNumber::FIRST, GameNumber))
}

impl Solo {
    /// There is none for a screen that cannot be come back to.
    pub(super) fn own_address(&self) -> Option<String> {
        if let Some(open) = self.app.shown_match() {
            return Some(format!("/play/{}", name_of(open.path(), GameNumber::FIRST)));
        }
        if let Some(open) = self.app.shown_replay()
            && let Some(file) = open.file()
        {
            let node = open.replay().view().node().0;
            // It stays a link that can be passed on.
            if file == Path::new(LINKED)
                && let ["", "game", data, ..] = self.address.split('/').collect::<Vec<_>>()[..]
            {
                return Some(format!("/game/{data}/{node}"));
            }
            let kind = if open.review().is_some() { "review" } else { "replay" };
            return Some(format!("/{kind}/{}/{node}", name_of(file, open.game_number())));
        }
        if let Some(session) = self.app.shown_lesson() {
            let name = session.lesson().name();
            return match session.lesson().kind() {
                _ if session.is_practice() => Some(format!("/learn/{name}")),
                Kind::Game | Kind::File => None,
                _ => Some(format!("/learn/{name}/{}", session.place())),
            };
        }
        match self.app.screen() {
            Screen::Progress => Some("/learn/progress".into()),
            Screen::Problems => Some("/learn/problems".into()),
            screen => SCREENS.iter().find(|it| it.1 == screen).map(|it| format!("/{}", it.0)),
        }
    }

    pub(super) fn go_to(&mut self, address: &str) {
        if self.own_address().as_deref() == Some(address) {
            return;
        }
        self.address = address.into();
        self.act(UserAction::Open(Screen::Home));
        let parts: Vec<&str> = address.strip_prefix('/').unwrap_or(address).split('/').collect();
        let number = parts.get(2).and_then(|it| it.parse::<u32>().ok());
        match parts[..] {
            [name] if let Some(&(_, screen)) = SCREENS.iter().find(|it| it.0 == name) => {
                self.act(UserAction::Open(screen))
            }
            ["play", name] => self.act(UserAction::Resume(file_named(name).0, None)),
            ["learn", name, ..] => {
                self.act(UserAction::Open(Screen::Course));
                open_lesson(&mut self.app, name, number.map(|it| it as usize));
            }
            [kind @ ("replay" | "review"), name, ..] => {
                let (path, game) = file_named(name);
                self.replay(&path, game, number);
                if kind == "review" && self.app.shown_replay().is_some() {
                    self.act(UserAction::ToggleReview);
                }
            }
            ["game", data, ..] if let Some(sgf) = link::unpack(data) => {
                self.with_files(vec![(LINKED.into(), sgf)], |solo, _| {
                    solo.replay(LINKED.as_ref(), GameNumber::FIRST, number)
                });
            }
            ["problem", data] if let Some(sgf) = link::unpack(data) => {
                self.with_files(vec![(LINKED.into(), sgf)], |solo, _| {
                    let opened = solo.app.learn_file(LINKED.as_ref(), Instant::now());
                    solo.message =
                        opened.err().map(|it| Notice::alert(solo.app.wording().error(&it)));
                });
            }
            _ => {
                let words = self.language();
                self.message = Some(Notice::new(
                    Tone::Alert,
                    words.web_wrong_link(),
                    words.web_wrong_link_advice(),
                ));
            }
        }
    }

    fn replay(&mut self, path: &Path, game: GameNumber, node: Option<u32>) {
        match Opened::read(path, game, Seek::Start) {
            Ok(opened) => self.app.replay(opened),
            Err(error) => {
                return self.message = Some(Notice::alert(self.app.wording().error(&error)));
            }
        }
        let has = |node: &NodeId| {
            self.app
                .shown_replay()
                .is_some_and(|it| it.replay().timeline().record().contains(*node))
        };
        if let Some(node) = node.map(NodeId).filter(has).filter(|&it| it != NodeId::ROOT) {
            self.act(UserAction::Seek(Seek::Node(node)));
        }
    }
}

#[test]
fn any_file_has_a_name_that_leads_back_to_it() {
    let third = GameNumber(3.try_into().unwrap());
    for (path, game) in
        [("library/games/a-9x9.weiqi", GameNumber::FIRST), ("Аня: 50%, #1.sgf", third)]
    {
        let name = name_of(path.as_ref(), game);
        assert!(name.is_ascii() && !name.contains(['/', ' ', '#']), "{name}");
        assert_eq!(file_named(&name), (path.into(), game));
    }
}
