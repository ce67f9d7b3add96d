//! The tabs along the top, and the buttons along the bottom.

use go_app::Screen;
use go_core::Rules;
use go_session::{Command, Phase, Seek};
use go_tutor::{Aid, Course, Status};

use super::{deed::Deed, state::State};
use crate::{messages::Messages, order::Order};

/// With no deed it is disabled.
pub(super) struct Button {
    pub(super) label: String,
    pub(super) deed: Option<Deed>,
    pub(super) is_open: bool,
}

fn button(label: String, deed: Deed) -> Button {
    Button { label, deed: Some(deed), is_open: false }
}

fn order(label: String, order: Order) -> Button {
    button(label, Deed::Order(order))
}

impl Button {
    fn only_if(self, is_enabled: bool) -> Button {
        Button { deed: self.deed.filter(|_| is_enabled), ..self }
    }
}

/// In the order of their keys, from F2.
pub(super) fn tabs(state: &State<'_>) -> Vec<Button> {
    let app = &*state.app;
    let language = state.app.language();
    let resumes_lesson =
        app.can_open(Screen::Lesson) && !matches!(app.screen(), Screen::Lesson | Screen::Course);
    let tabs = [
        (Screen::Play, language.terminal_play()),
        (Screen::Replay, language.terminal_replay()),
        (if resumes_lesson { Screen::Lesson } else { Screen::Course }, language.terminal_learn()),
        (Screen::Games, language.terminal_games()),
        (Screen::NewGame, language.terminal_new_game()),
        (Screen::Settings, language.terminal_settings()),
    ];
    let tab = |((screen, label), key): ((Screen, String), u8)| Button {
        is_open: screen == app.screen()
            || (screen, app.screen()) == (Screen::Course, Screen::Lesson),
        ..button(format!("F{key} {label}"), Deed::Visit(screen)).only_if(app.can_open(screen))
    };
    tabs.into_iter().zip(2..).map(tab).collect()
}

pub(super) fn actions(state: &State<'_>) -> Vec<Button> {
    let app = &*state.app;
    let language = state.app.language();
    let quit = order(language.terminal_quit(), Order::Quit);
    let mut buttons = match app.screen() {
        Screen::Play => of_match(state),
        Screen::Lesson => of_lesson(state),
        Screen::Replay => {
            let (is_playing, speed) =
                app.replaying().map(|it| (it.is_playing(), it.speed())).unwrap_or_default();
            let seek = |label: &str, seek| order(label.into(), Order::Seek(seek));
            let autoplay =
                if is_playing { language.terminal_pause() } else { language.terminal_autoplay() };
            vec![
                seek("|<", Seek::Start),
                seek("<", Seek::Back),
                button(autoplay, Deed::Autoplay),
                seek(">", Seek::Next),
                seek(">|", Seek::End),
                button(speed.to_string(), Deed::NextSpeed),
                order(language.terminal_undo(), Order::Command(Command::Undo))
                    .only_if(app.view().is_some_and(|it| it.can_undo())),
            ]
        }
        Screen::Games => {
            let picked = app.shelf().get(state.row);
            vec![
                button(language.terminal_replay(), Deed::Open).only_if(picked.is_some()),
                button(language.terminal_resume(), Deed::ResumePicked)
                    .only_if(picked.is_some_and(|it| it.is_unfinished())),
                button(language.terminal_delete(), Deed::DeletePicked)
                    .only_if(picked.is_some_and(|it| app.can_delete(&it.path))),
                button(language.terminal_restore(), Deed::Undelete)
                    .only_if(app.shelf().last_deleted().is_some()),
            ]
        }
        Screen::Course => vec![
            order(
                language.terminal_go_on(),
                Order::Learn(Course::built_in().next_for(app.progress())),
            ),
            order(language.terminal_capture_go(), Order::EasyGame(Rules::Capture)),
        ],
        Screen::NewGame => vec![
            button(language.terminal_start(), Deed::Start),
            button(language.terminal_resume(), Deed::ResumeLast).only_if(state.can_resume),
        ],
        _ => Vec::new(),
    };
    buttons.push(quit);
    buttons
}

fn of_match(state: &State<'_>) -> Vec<Button> {
    let (app, language, Some(view)) = (&*state.app, state.app.language(), state.app.view()) else {
        return Vec::new();
    };
    let send = |label, command| order(label, Order::Command(command));
    match view.phase() {
        Phase::Counting => vec![
            send(language.terminal_accept(), Command::AcceptCount),
            send(language.terminal_play_on(), Command::Resume),
        ],
        Phase::Over(_) => vec![
            order(language.terminal_rematch(), Order::Rematch),
            order(language.terminal_replay(), Order::Open(Screen::Replay)),
            order(language.terminal_challenge(), Order::Challenge)
                .only_if(app.next_challenge().is_some()),
        ],
        phase => {
            let is_due = matches!(phase, Phase::Playing | Phase::DrawOffered);
            let pause = if view.is_paused() {
                language.terminal_go_on()
            } else {
                language.terminal_pause()
            };
            let has_hints = app.coach().is_some_and(|it| it.coaching().has(Aid::Hints));
            let buttons = [
                Some(send(language.terminal_pass(), Command::Pass).only_if(is_due)),
                Some(send(language.terminal_undo(), Command::Undo).only_if(view.can_undo())),
                has_hints.then(|| order(language.terminal_hint(), Order::Hint).only_if(is_due)),
                view.clocks().map(|_| send(pause, Command::Pause(!view.is_paused()))),
                Some(send(language.terminal_resign(), Command::Resign)),
                (phase == Phase::DrawOffered)
                    .then(|| send(language.terminal_draw(), Command::AcceptDraw)),
            ];
            buttons.into_iter().flatten().collect()
        }
    }
}

fn of_lesson(state: &State<'_>) -> Vec<Button> {
    use go_tutor::LessonCommand::*;
    let (language, Some(exercise)) =
        (state.app.language(), state.app.sitting().map(|it| it.exercise()))
    else {
        return Vec::new();
    };
    let teach = |label, it| order(label, Order::Teach(it));
    let is_solved = exercise.status() == Status::Solved;
    let buttons = [
        Some(teach(language.terminal_next(), Next)),
        Some(teach(language.terminal_back(), Back).only_if(state.app.can_go_back())),
        Some(teach(language.terminal_retry(), Retry)),
        Some(teach(language.terminal_hint(), Hint).only_if(!is_solved)),
        exercise
            .offers_pass()
            .then(|| teach(language.terminal_pass(), Answer(go_core::Action::Pass))),
        exercise
            .invitation()
            .filter(|_| is_solved)
            .map(|rules| order(language.terminal_start(), Order::EasyGame(rules))),
    ];
    buttons.into_iter().flatten().collect()
}
