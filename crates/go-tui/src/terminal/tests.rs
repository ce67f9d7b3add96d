//! Each screen at 80×24, driven by keys and clicks under a clock that the test moves.

use std::time::{Duration, Instant};

use go_app::{App, Lineup};
use go_core::Terms;
use go_library::Library;
use go_words::Language;
use ratatui::{
    buffer::Buffer,
    crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Rect,
    style::Color,
};

use super::{frame, state::State};

const FINISHED: &str =
    "d9 f9 d8 e8 d7 e7 d6 f7 e6 f6 e5 g5 f5 g6 f4 g4 e4 f3 d3 e3 e2 f2 e1 f1 b7 a3 j2 h8 pass pass";

/// Runs `test` in a game between two people.
fn at_a_board(
    language: Language,
    change: impl FnOnce(&mut Terms),
    test: impl FnOnce(&mut State<'_>),
) {
    let home = tempfile::tempdir().unwrap();
    let mut terms = Terms::default();
    let mut app = App::new(Library::at(home.path()), language);
    change(&mut terms);
    app.start(&terms, &Lineup::default(), None).unwrap();
    let mut state = State::new(&mut app, false, Instant::now());
    state.wait(0);
    test(&mut state);
}

impl State<'_> {
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(due) = self.deadline().filter(|&due| due < end) {
            self.poll(due);
        }
        self.poll(end);
        while self.app.is_busy() {
            self.poll(end);
        }
        self
    }

    fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().for_each(|&key| self.take(&Event::Key(key.into())));
        self.wait(0)
    }

    /// Types each word and Enter. `_` is a space.
    fn lines(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.keys(
                &word
                    .replace('_', " ")
                    .chars()
                    .map(KeyCode::Char)
                    .chain([KeyCode::Enter])
                    .collect::<Vec<_>>(),
            );
        }
        self
    }

    fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.screen();
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.take(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        self.wait(0)
    }

    fn drawn(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        frame::draw(self, &mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        text(&self.drawn(80, 24))
    }
}

/// Without the date, and the folder's name.
fn text(buffer: &Buffer) -> String {
    let row = |cells: &[ratatui::buffer::Cell]| {
        let line: String = cells.iter().map(|cell| cell.symbol()).collect();
        let line = if line.contains("settings.conf") { "[file]".into() } else { line };
        line.trim_end().replace(&go_library::today(), "YYYY-MM-DD") + "\n"
    };
    buffer.content.chunks(buffer.area.width.into()).map(row).collect()
}

#[test]
fn snapshots_of_a_match() {
    let full = |terms: &mut Terms| {
        (terms.size, terms.time_control) = (go_core::Size::FULL, "0s+2x30s".parse().ok())
    };
    at_a_board(Language::ENGLISH, full, |state| {
        state.lines("coach_on d4 d5 q16 c4 q4 e4").wait(22_000).keys(&[KeyCode::Up]);
        insta::assert_snapshot!("play-19", state.screen());
        assert!(state.wait(38_000).screen().contains("White wins on time"));
    });
    at_a_board(Language::ENGLISH, full, |state| {
        insta::assert_snapshot!("too-small", text(&state.lines("d4").drawn(60, 3)));
        state.wait(1000).wait(100_000);
        assert!(state.app.view().unwrap().is_paused(), "a clock that cannot be seen must stop");
    });
    at_a_board(
        russian(),
        |terms| terms.rules = go_core::Rules::Chinese,
        |state| {
            insta::assert_snapshot!("count-ru", state.lines(FINISHED).wait(3000).screen());
            insta::assert_snapshot!(
                "result-ru",
                state.lines("accept").keys(&[KeyCode::Enter]).screen()
            );
            insta::assert_snapshot!("games-ru", state.keys(&[KeyCode::F(5)]).screen());
        },
    );
}

#[test]
fn snapshots_of_the_other_screens() {
    at_a_board(
        Language::ENGLISH,
        |_| {},
        |state| {
            state.lines("e5 c3 g7 replay next g3 back c7 back").wait(1000);
            insta::assert_snapshot!("variations", state.screen());
            assert!(
                state.keys(&[KeyCode::Right, KeyCode::Up]).screen().contains("Move 2 · White G3")
            );
            insta::assert_snapshot!(
                "new-game",
                state.lines("new").keys(&[KeyCode::Down; 4]).lines("9x99").screen()
            );
            insta::assert_snapshot!(
                "help",
                state.keys(&[KeyCode::Esc, KeyCode::Char('?')]).screen()
            );
        },
    );
    at_a_board(
        russian(),
        |_| {},
        |state| {
            insta::assert_snapshot!(
                "settings-ru",
                state.keys(&[KeyCode::F(7), KeyCode::Down]).lines("Аня").screen()
            );
            insta::assert_snapshot!(
                "lesson-ru",
                state.keys(&[KeyCode::F(2)]).lines("learn_counting a3 j2").wait(3000).screen()
            );
            insta::assert_snapshot!("course-ru", state.keys(&[KeyCode::Esc]).screen());
        },
    );
}

#[test]
fn a_point_is_played_by_arrows_a_click_or_its_name_and_resigning_asks_first() {
    at_a_board(
        Language::ENGLISH,
        |_| {},
        |state| {
            state
                .keys(&[KeyCode::Up, KeyCode::Up, KeyCode::Left, KeyCode::Enter])
                .click(36, 18)
                .lines("C3");
            let view = state.app.view().unwrap();
            assert_eq!(view.position().board().occupied().to_string(), "C3, D6, J1");
            assert!(
                state
                    .lines("resign")
                    .keys(&[KeyCode::Char('n')])
                    .app
                    .view()
                    .unwrap()
                    .details()
                    .outcome()
                    .is_none()
            );
            state.keys(&[KeyCode::BackTab, KeyCode::BackTab, KeyCode::Enter, KeyCode::Enter]);
            assert!(state.screen().contains("Black wins by resignation"));
        },
    );
}

#[test]
fn a_captured_stone_is_marked_flies_to_its_captor_and_then_all_is_still() {
    at_a_board(
        Language::ENGLISH,
        |_| {},
        |state| {
            state.lines("a2 a1 b1");
            let mut places = Vec::new();
            while let Some(due) = state.deadline() {
                state.poll(due);
                let buffer = state.drawn(80, 24);
                let mut stones =
                    buffer.area.positions().filter(|&it| buffer[it].symbol() == "O" && it.x < 38);
                places.extend(stones.next().filter(|it| !places.contains(it)));
            }
            assert!(places.len() > 5 && places.is_sorted_by_key(|it| it.x), "{places:?}");
            assert!(state.screen().contains("1 captured"));
        },
    );
}

#[test]
fn any_size_is_drawn_and_colour_is_only_on_the_boards_own_wood_or_red() {
    at_a_board(
        russian(),
        |terms| terms.time_control = "5s".parse().ok(),
        |state| {
            state.lines("a2 a1 b1 a1").wait(4000);
            for (key, has_color) in (2..=7).flat_map(|key| [(key, false), (key, true)]) {
                state.keys(&[KeyCode::F(key)]).has_color = has_color;
                for (width, height) in [(0, 0), (1, 1), (79, 30), (80, 20), (80, 24), (300, 100)] {
                    for cell in state.drawn(width, height).content {
                        let is_own = cell.bg != Color::Reset
                            || [Color::Reset, Color::Red].contains(&cell.fg);
                        assert!(if has_color {
                            is_own
                        } else {
                            (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
                        });
                    }
                }
            }
        },
    );
}

#[test]
fn the_clock_stands_while_another_screen_is_open() {
    at_a_board(
        Language::ENGLISH,
        |terms| terms.time_control = "10s".parse().ok(),
        |state| {
            state.wait(2000).keys(&[KeyCode::F(7)]).wait(60_000).lines("play");
            assert!(state.screen().contains("0:08"), "{}", state.screen());
            assert!(state.wait(8000).screen().contains("White wins on time"));
        },
    );
}

#[test]
fn no_move_is_made_on_a_board_that_cannot_be_seen() {
    at_a_board(
        Language::ENGLISH,
        |_| {},
        |state| {
            state.drawn(40, 10);
            assert!(state.lines("e5").app.view().unwrap().last_step().is_none());
            state.screen();
            assert!(state.lines("e5").app.view().unwrap().last_step().is_some());
        },
    );
}

#[test]
fn a_name_outlives_the_arrows_and_goes_with_delete() {
    at_a_board(
        Language::ENGLISH,
        |_| {},
        |state| {
            state
                .keys(&[KeyCode::F(7), KeyCode::Down])
                .lines("Ann")
                .keys(&[KeyCode::Left])
                .lines("help");
            assert_eq!(state.app.settings().name, "Ann");
            assert_eq!(state.keys(&[KeyCode::Esc, KeyCode::Delete]).app.settings().name, "");
        },
    );
}

#[test]
fn delete_removes_the_last_engine_or_the_network() {
    at_a_board(
        Language::ENGLISH,
        |_| {},
        |state| {
            state.keys(&[KeyCode::F(7), KeyCode::PageDown]).lines("one two");
            assert_eq!(state.keys(&[KeyCode::Delete]).app.settings().engines, ["one"]);
            state.app.change_settings(|it| it.network = Some("missing.gz".into()));
            assert_eq!(state.keys(&[KeyCode::Up, KeyCode::Delete]).app.settings().network, None);
        },
    );
}

#[test]
fn snapshots_of_a_replay_that_is_corrected_commented_and_reviewed() {
    at_a_board(
        russian(),
        |_| {},
        |state| {
            let mut effort = go_app::Effort::default();
            effort.playouts = Some(30);
            effort.threads = Some(std::num::NonZeroUsize::MIN);
            effort.seed = Some(1);
            state.lines("e5 a1 c3 g7 j9 replay go_2 replace_c7 comment_Здесь_была_описка");
            state.app.set_judge(move || effort.engine(go_app::Level::Four).exact());
            state.act(go_app::UserAction::ReviewWith(go_app::Seat::Person, effort));
            insta::assert_snapshot!("review-ru", state.wait(0).lines("end").wait(1000).screen());
            assert!(state.lines("go_2").screen().contains("Здесь была описка"));
            assert!(state.lines("areas").screen().contains("Вероятная площадь чёрных"));
            insta::assert_snapshot!("help-replay-ru", state.keys(&[KeyCode::F(1)]).screen());
        },
    );
}

#[test]
fn an_export_says_when_it_is_done() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.svg");
    at_a_board(
        Language::ENGLISH,
        |_| {},
        |state| {
            state.lines("e5").act(go_app::UserAction::Export(path.clone()));
            assert!(state.wait(0).screen().contains("Saved as") && path.is_file());
        },
    );
}

fn russian() -> Language {
    Language::from_tag("ru").unwrap()
}
