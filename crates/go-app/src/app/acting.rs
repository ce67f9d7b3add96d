//! What each action does.

use std::time::Instant;

use go_core::{Action, ByColor, Color};
use go_session::{Command, Event, Fate, Seek, Speed, Study};
use go_tutor::LessonCommand;

use super::{App, FrontEndKind, Screen, Update};
use crate::{
    Effort, Error, Medium, Seat, Setting, Tool, UserAction, engines::is_network,
    settings::network_path, user_action::Effect,
};

impl App {
    /// Does what a person has asked for, or first asks them to [confirm](App::confirmation) it.
    pub fn act(&mut self, action: UserAction, now: Instant) -> Update {
        let action = self.meaning_of(action);
        let mut update = Update {
            changes_board: action.effect() != Effect::Passive,
            has_news: true,
            ..Update::default()
        };
        if matches!(action, UserAction::SetHomework(_)) {
            self.refresh_homework();
        }
        let had_study = self
            .open_replay
            .as_ref()
            .is_some_and(|it| it.recording().is_some() || it.is_earlier_study());
        let allowed = self.check_permission(&action).and_then(|()| self.once_confirmed(action));
        let done = allowed.and_then(|action| {
            action.map_or(Ok(Vec::new()), |action| {
                let news = self.news_of(&action);
                update.is_quitting = action == UserAction::Quit;
                self.perform(action, now).inspect(|_| update.news = news)
            })
        });
        match done {
            Ok(events) => update.events = events,
            Err(error) => update.error = Some(error),
        }
        if let Some(open) = self.shown_replay().filter(|it| !had_study && it.recording().is_some())
            && open.replay.view().save_failure().is_none()
        {
            update.news.get_or_insert_with(|| match open.original() {
                Some(_) => self.language.study_copied(),
                None => self.language.study_kept(),
            });
        }
        self.note_result();
        // A plain front end must print these events before anything else happens.
        if self.front_end == FrontEndKind::Interactive {
            self.poll_into(&mut update, now);
        }
        update
    }

    /// Sends a command straight to the match, if it is on the screen. Nothing is asked first.
    pub fn send(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let open = self.open_match.as_mut().filter(|_| self.screen == Screen::Play);
        open.map_or(Vec::new(), |open| open.send(command, now))
    }

    /// What an action comes to on the open screen. A pass, for instance, is a command in a match, a
    /// variation in a replay and an answer in a lesson. [`App::act`] works this out by itself.
    pub fn meaning_of(&self, action: UserAction) -> UserAction {
        use UserAction as User;
        let answer = |action| User::Lesson(LessonCommand::Answer(action));
        let tool = self.shown_replay().map_or(&Tool::Move, |open| open.tool());
        match (self.screen, action) {
            (_, User::Proceed) => self.meaning_of(self.meaning_of_proceed()),
            (_, User::Click(point)) => self.meaning_of_click(point),
            (_, User::Rematch)
                if self.open_match.as_ref().is_some_and(|it| it.invitation.is_some()) =>
            {
                User::Command(Command::Rematch)
            }
            (_, User::OpenFiles(mut paths)) if paths.len() == 1 && is_network(&paths[0]) => {
                User::UseNetwork(paths.pop())
            }
            (_, User::Fill(purpose, text))
                if let Some(action) = self.meaning_of_answer(&purpose, &text) =>
            {
                self.meaning_of(action)
            }
            (_, User::Set(Setting::Network, text)) => User::UseNetwork(network_path(&text)),
            (Screen::Replay, User::Command(command)) => match command {
                Command::Place(point) => User::Study(tool.playing(Action::Place(point))),
                Command::Pass => User::Study(tool.playing(Action::Pass)),
                Command::Undo => User::Study(Study::Undo),
                _ => User::Command(command),
            },
            (Screen::Lesson, User::Command(command)) => match command {
                Command::Place(at) | Command::Mark(at, Fate::Dead) => answer(Action::Place(at)),
                Command::Pass => answer(Action::Pass),
                Command::Undo => User::Lesson(LessonCommand::Retry),
                _ => User::Command(command),
            },
            (Screen::Lesson, User::Seek(Seek::Next)) => User::Lesson(LessonCommand::Next),
            (Screen::Lesson, User::Seek(Seek::Back)) => User::Lesson(LessonCommand::Back),
            (Screen::Lesson, User::Seek(Seek::To(step))) => User::Lesson(LessonCommand::Go(step.0)),
            (Screen::Lesson, User::Hint) => User::Lesson(LessonCommand::Hint),
            (_, action) => action,
        }
    }

    /// What to say once an action has succeeded, where nothing else would show that.
    fn news_of(&self, action: &UserAction) -> Option<String> {
        Some(self.language.saved_to(match action {
            UserAction::SaveAs(path) => path,
            UserAction::PrintWorksheet(path) | UserAction::ExportClass(path) => {
                return Some(self.language.exported_to(path));
            }
            UserAction::SetHomework(name) => {
                let replaced = self.homework_replaced_by(name);
                return Some(replaced.map_or(self.language.homework_set(), |it| {
                    self.language.homework_replaced(&it)
                }));
            }
            UserAction::RestoreHomework(_) => return Some(self.language.homework_restored()),
            UserAction::SaveOver => self.open_replay.as_ref()?.original()?.path(),
            _ => return None,
        }))
    }

    pub(super) fn perform(
        &mut self,
        action: UserAction,
        now: Instant,
    ) -> Result<Vec<Event>, Error> {
        use UserAction as User;
        match action {
            // A click is left as it is only where it starts a game.
            User::Click(point) => {
                self.start_game(self.next_opponent())?;
                return Ok(self.send(Command::Place(point), now));
            }
            User::MoveCursor(right, up) => self.move_cursor(right, up),
            User::SetCursor(point) => self.cursor = point,
            User::Command(command) => return Ok(self.match_mut()?.send(command, now)),
            User::Hint => {
                let open = self.match_mut().map_err(|_| Error::NoHint)?;
                open.coach.ask_for_hint(&open.game.view()).then_some(()).ok_or(Error::NoHint)?
            }
            User::Say(text) => self.say(&text)?,
            User::SetAid(aid, is_on) => self.switch_aid(aid, is_on),
            User::ToggleOwnership => self.set_overlay(self.overlay.is_none()),

            User::Open(screen) => self.open_screen(screen),
            User::Set(setting, text) => self.set(setting, &text)?,
            User::UseNetwork(path) => self.choose_network(path),
            // An answer is left as it is only where it means nothing.
            User::Fill(purpose, _) => return Err(Error::NoAnswer(purpose)),
            User::ForgetEngine(command) => {
                self.change_settings(|it| it.engines.retain(|it| *it != command))
            }
            User::NameOpponent(name) => self.opponent_name = name,
            User::StartGame => self.start_game(self.next_opponent())?,
            User::StartEvenGame => self.start_even_game()?,
            User::Invite => self.start_game(Seat::Friend)?,
            User::StartEasyGame(rules) => self.start_beginners_game(rules)?,
            User::Rematch => self.start_rematch()?,
            User::TakeChallenge => self.start_challenge()?,
            User::PlayFromHere => self.start_from_replay(None)?,
            User::RetryMove => {
                self.replay_mut()?.seek(Seek::Back);
                self.start_from_replay(None)?
            }
            User::Resume(path, engine) => {
                let mut named = ByColor::<Option<Seat>>::default();
                while let Err(error) = self.resume(Some(&path), &named, Effort::default()) {
                    let Error::NeedsEngine { color, .. } = error else { return Err(error) };
                    named[color] = Some(engine.clone().ok_or(error)?);
                }
            }

            User::ReplayMatch => self.open_replay_of_match(),
            User::ReviewMatch => {
                self.open_replay_of_match();
                self.show_review();
            }
            User::NewStudy(size) => self.open_empty_board(size),
            User::OpenFiles(paths) => match &paths[..] {
                [path] if self.is_learning() => self.learn_file(path, now)?,
                _ => self.open_games(paths)?,
            },
            User::Paste(text) => self.open_pasted(&text)?,
            User::Seek(seek) => return Ok(vec![self.replay_mut()?.seek(seek)]),
            User::Study(study) => return self.edit_replay(study, now),
            User::SelectTool(tool) => self.replay_mut()?.tool = tool,
            User::ToggleAutoplay => return Ok(self.replay_mut()?.toggle_autoplay(now)),
            User::ChangeSpeed(steps) => {
                let replay = &mut self.replay_mut()?.replay;
                let place = Speed::ALL.iter().position(|&it| it == replay.speed()).unwrap_or(0);
                let next = (place as isize + isize::from(steps)).rem_euclid(Speed::ALL.len() as _);
                replay.set_speed(Speed::ALL[next as usize]);
            }
            User::ToggleReview => {
                if self.replay_mut()?.review.take().is_none() {
                    self.show_review();
                }
            }
            User::ToggleAnalysis => {
                let is_on = self.replay_mut()?.is_analysing();
                self.set_analysis(!is_on);
            }
            User::ReviewWith(seat, effort) => {
                self.judges.reviewer = (seat, effort);
                self.begin_review();
                self.restart_analysis();
            }
            // A recording under such a name would open in no other program.
            User::SaveAs(path) if Medium::of(&path).is_some_and(|it| it != Medium::Recording) => {
                return Err(Error::NotForRecording(path));
            }
            // A session only learns that it is saved again when it is polled.
            User::SaveAs(path) => return self.save_to(&path).map(|()| self.poll_games(now)),
            User::SaveOver => self.save_over_original()?,
            User::Export(path) => self.begin_export(path)?,

            User::ListGames(sources) => self.list_games(sources),
            User::Search(query) => self.games.search(query, self.wording()),
            User::SelectGame(index) => self.games.select(index),
            User::ReplaySelected(at) => self.replay_selected(at)?,
            User::Delete(path) => self.delete_recording(&path)?,
            User::Undelete => self.games.undelete(self.wording())?,

            User::ContinueCourse => self.learn(self.next_lesson(), now),
            User::OpenLesson(name) => {
                self.learn(self.lesson_named(&name).ok_or(Error::NoSuchLesson(name))?, now)
            }
            User::OpenProblem(name, number) => {
                self.try_lesson(name, now)?;
                return self.send_to_lesson(LessonCommand::Go(number), now);
            }
            User::Practise => self.practise(now)?,
            User::GuessMoves => self.guess_moves(now)?,
            User::Lesson(command) => return self.send_to_lesson(command, now),
            User::ChooseLearner(name) => self.switch_learner(&name),
            User::IntroduceLearner(name) => self.name_learner(&name),

            User::MarkLine(marking) => return self.mark_line(marking, now),
            User::NewProblem => {
                self.replay_mut()?.tool = Tool::Stone(Color::Black);
                return self.edit_replay(Study::NewProblem, now);
            }
            User::TryLesson(name) => self.try_lesson(name, now)?,
            User::TryProblems => self.try_problems(now)?,
            User::SetHomework(name) => self.set_homework(&name, now)?,
            User::RemoveHomework(name) => self.withdraw_homework(&name)?,
            User::RestoreHomework(name) => self.restore_homework(&name)?,
            User::ShowPupil(pupil) => {
                if self.screen != Screen::Class {
                    self.show(Screen::Class);
                }
                self.shown_pupil = Some(pupil);
            }
            User::ChangePupil(pupil, change) => self.change_pupil(&pupil, change)?,
            User::PrintWorksheet(path) => self.print_lesson(&path)?,
            User::ExportClass(path) => self.export_class(&path)?,

            User::Cancel => {
                self.pending_match = None;
                self.put_down_correcting_tool();
            }
            User::Proceed | User::Confirm | User::Quit => {}
        }
        Ok(Vec::new())
    }

    /// An outside engine that has started once is kept in the settings, for another time.
    pub(super) fn remember_engines(&mut self) {
        for color in Color::BOTH {
            let seat = self.open_match.as_ref().map(|open| open.lineup.seats[color].clone());
            if let Some(Seat::Outside(command)) = seat {
                self.set(Setting::Engines, &command).ok();
            }
        }
    }
}
