//! What each action does, and which part of the app does it.

use go_core::{Action, ByColor, Color};
use go_library::{Destination, Library, is_bundle};
use go_session::{Command, Event, Fate, Seek, Speed, Study};
use go_tutor::{Aid, LessonCommand, Marking};
use web_time::Instant;

use super::App;
use crate::{
    DecimalMark, Effort, Error, Medium, Place, Screen, Seat, Setting, Tool, Update, UserAction,
    engines::is_network, print_worksheet, settings::network_path, user_action::Effect,
};

impl App {
    /// Does what a person has asked for, or first asks them to [confirm](App::confirmation) it.
    pub fn act(&mut self, action: UserAction, now: Instant) -> Update {
        let was_playing =
            self.overture.take_if(|_| action != UserAction::Open(Screen::Home)).is_some();
        let action = self.meaning_of(action);
        let mut update = Update {
            changes_board: was_playing || action.effect() != Effect::Passive,
            has_news: true,
            ..Update::default()
        };
        if matches!(action, UserAction::SetHomework(_)) {
            self.school.refresh_homework();
        }
        let had_study = self
            .studies
            .open
            .as_ref()
            .is_some_and(|it| it.recording().is_some() || it.is_earlier_study());
        if let Err(error) = self.attempt(action, &mut update, now) {
            update.error = Some(error);
        }
        if let Some(open) = self.shown_replay().filter(|it| !had_study && it.recording().is_some())
            && open.replay.view().save_failure().is_none()
        {
            update.news.get_or_insert_with(|| match open.original() {
                Some(_) => self.language().study_copied(),
                None => self.language().study_kept(),
            });
        }
        self.note_result();
        // A plain front end must print these events before anything else happens.
        if !self.shell.is_plain() {
            self.poll_into(&mut update, now);
        }
        update
    }

    /// Whether its role may take an action on the open screen.
    pub fn allows(&self, action: &UserAction) -> bool {
        self.role.allows(&self.meaning_of(action.clone()))
    }

    fn attempt(
        &mut self,
        action: UserAction,
        update: &mut Update,
        now: Instant,
    ) -> Result<(), Error> {
        if !self.role.allows(&action) {
            return Err(Error::NotAllowed);
        }
        if action.effect().is_aid() && self.play.forbids_aids() {
            return Err(Error::NoAidsYet);
        }
        if action.effect() != Effect::Passive
            && let Some(back) = self.studies.end_demonstration()
        {
            update.events.push(back);
            // It was meant for the position that has just gone.
            if matches!(action, UserAction::Study(_) | UserAction::Follow(_)) {
                return Ok(());
            }
        }
        let Some(action) = self.once_confirmed(action)? else { return Ok(()) };
        let news = self.news_of(&action);
        update.is_quitting = action == UserAction::Quit;
        if let UserAction::ImportEverything(path) = &action {
            update.news = Some(self.import_everything(path)?);
            return Ok(());
        }
        if let UserAction::Ask(question) = action {
            self.replay_mut()?;
            return self.studies.ask(question, update, now, &self.shell);
        }
        update.events.extend(self.perform(action, now)?);
        update.news = news;
        Ok(())
    }

    /// Sends a command straight to the match, if it is on the screen. Nothing is asked first.
    pub fn send(&mut self, command: Command, now: Instant) -> Vec<Event> {
        self.match_mut().map_or(Vec::new(), |open| open.send(command, now))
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
                if self.play.open.as_ref().is_some_and(|it| it.invitation.is_some()) =>
            {
                User::Command(Command::Rematch)
            }
            (_, User::OpenFiles(mut paths))
                if paths.len() == 1 && is_network(&paths[0]) && !self.shell.is_in_browser =>
            {
                User::UseNetwork(paths.pop())
            }
            (_, User::OpenFiles(mut paths)) if paths.len() == 1 && is_bundle(&paths[0]) => {
                User::ImportEverything(paths.remove(0))
            }
            (_, User::Fill(purpose, text))
                if let Some(action) = self.meaning_of_answer(&purpose, &text) =>
            {
                self.meaning_of(action)
            }
            (_, User::Set(Setting::Network, text)) => User::UseNetwork(network_path(&text)),
            (Screen::Replay, User::Command(Command::Place(point)))
                if let Some(play) =
                    self.shown_replay().and_then(|it| it.continuation_at(point)) =>
            {
                User::Follow(play)
            }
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
        Some(self.language().saved_to(match action {
            UserAction::SaveAs(path) => path,
            UserAction::PrintWorksheet(path)
            | UserAction::ExportClass(path)
            | UserAction::ExportEverything(path) => {
                return Some(self.language().exported_to(path));
            }
            UserAction::SetHomework(name) => {
                let replaced = self.school.homework_replaced_by(name, self.language());
                return Some(replaced.map_or(self.language().homework_set(), |it| {
                    self.language().homework_replaced(&it)
                }));
            }
            UserAction::RestoreHomework(_) => return Some(self.language().homework_restored()),
            UserAction::SaveOver => self.studies.open.as_ref()?.original()?.path(),
            _ => return None,
        }))
    }

    fn perform(&mut self, action: UserAction, now: Instant) -> Result<Vec<Event>, Error> {
        use UserAction as User;
        let words = self.language();
        let mut next_screen = None;
        match action {
            User::MoveCursor(right, up) => self.move_cursor(right, up),
            User::SetCursor(point) => self.cursor = point,
            User::Open(screen) => self.open_screen(screen),
            User::Cancel => {
                if self.screen == Screen::Games {
                    self.studies.stop_import();
                }
                self.play.pending = None;
                if let Some(open) = &mut self.studies.open {
                    open.put_down_momentary_tool();
                }
            }
            User::Proceed
            | User::Confirm
            | User::Quit
            | User::ImportEverything(_)
            | User::Ask(_) => {}
            // This keeps the code for pictures, and their typefaces, out of a browser's first download.
            User::Export(_) | User::PrintWorksheet(_) if cfg!(target_family = "wasm") => {
                return Err(Error::NotAllowed);
            }
            User::ExportEverything(path) => self.shell.library.export(&path)?,

            // Preferences.
            User::Set(setting, text) => self.preferences.set(setting, &text, &mut self.shell)?,
            User::UseNetwork(path) => self.preferences.choose_network(path, &mut self.shell),
            User::ForgetEngine(command) => {
                self.change_settings(|it| it.engines.retain(|it| *it != command))
            }
            User::SetAid(aid, is_on) => self.switch_aid(aid, is_on),
            // An answer is left as it is only where it means nothing.
            User::Fill(purpose, _) => return Err(Error::NoAnswer(purpose)),

            // Play. A click is left as it is only where it starts a game.
            User::Click(point) => {
                self.start_game(self.next_opponent())?;
                return Ok(self.send(Command::Place(point), now));
            }
            User::Command(command) => return Ok(self.match_mut()?.send(command, now)),
            User::Hint => {
                if !self.match_mut().is_ok_and(|open| open.coach.ask_for_hint(&open.game.view())) {
                    return Err(Error::NoHint);
                }
            }
            User::Say(text) => {
                let open = self.match_mut()?;
                let Place::Seat(side) = open.hosts_place() else { return Err(Error::NobodyToTell) };
                open.say(side, &text, words);
                open.show_guests(&[]);
            }
            User::NameOpponent(name) => self.play.opponent_name = name,
            User::StartGame => self.start_game(self.next_opponent())?,
            User::StartEvenGame => self.start_even_game()?,
            User::Invite => self.start_game(Seat::Friend)?,
            User::StartEasyGame(rules) => self.start_beginners_game(rules)?,
            User::Rematch => self.start_rematch()?,
            User::StateRank(rank) => self.state_rank(rank),
            User::PlayFromHere => self.start_from_replay()?,
            User::RetryMove => {
                self.replay_mut()?.seek(Seek::Back);
                self.start_from_replay()?
            }
            User::Resume(path, engine) => {
                let mut named = ByColor::<Option<Seat>>::default();
                while let Err(error) = self.resume(Some(&path), &named, Effort::default()) {
                    let Error::NeedsEngine { color, .. } = error else { return Err(error) };
                    named[color] = Some(engine.clone().ok_or(error)?);
                }
            }

            // Study.
            User::ReplayMatch | User::ReviewMatch => {
                self.studies
                    .replay_match(self.play.open.as_ref().ok_or(Error::NoGame)?, &self.shell);
                if action == User::ReviewMatch {
                    self.studies.show_review(&self.shell);
                }
                next_screen = Some(Screen::Replay);
            }
            User::NewStudy(size) => {
                self.studies.open_empty_board(size, &self.shell);
                next_screen = Some(Screen::Replay);
            }
            User::OpenFiles(paths) => match &paths[..] {
                [path] if self.is_learning() => self.learn_file(path, now)?,
                _ => next_screen = Some(self.studies.open_games(paths, &self.shell)?),
            },
            User::Paste(text) => next_screen = Some(self.studies.open_pasted(&text, &self.shell)?),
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
            User::ToggleOwnership => self.studies.set_overlay(!self.shows_ownership(), &self.shell),
            User::ToggleReview => {
                if self.replay_mut()?.review.take().is_none() {
                    self.studies.show_review(&self.shell);
                }
            }
            User::ToggleAnalysis => {
                let is_on = self.replay_mut()?.is_analysing();
                self.studies.set_analysis(!is_on, &self.shell);
            }
            User::ReviewWith(seat, effort) => self.studies.review_with(seat, effort, &self.shell),
            User::MarkLine(marking) => {
                let view = self.replay_mut()?.replay.view();
                view.last_step().ok_or(Error::NoLineToMark)?;
                let comment = go_tutor::marked(view.comment(), marking);
                self.edit_replay(Study::GatherStones, now)?;
                let events = self.edit_replay(Study::Comment(comment), now);
                if marking == Marking::Right {
                    self.studies.solve_problem(&self.shell);
                }
                return events;
            }
            User::NewProblem => {
                self.replay_mut()?.tool = Tool::Stone(Color::Black);
                return self.edit_replay(Study::NewProblem, now);
            }
            // A recording under such a name would open in no other program.
            User::SaveAs(path) if Medium::of(&path).is_some_and(|it| it != Medium::Recording) => {
                return Err(Error::NotForRecording(path));
            }
            // A session only learns that it is saved again when it is polled.
            User::SaveAs(path) => return self.save_to(&path).map(|()| self.poll_games(now)),
            User::SaveOver => self.studies.save_over_original(&self.shell)?,
            User::Export(path) => self.begin_export(path)?,
            User::ListGames(sources) => {
                next_screen = Some(self.studies.list_games(sources, &self.shell))
            }
            User::ImportGames(sources) => {
                self.studies.begin_import(sources, &self.shell);
                if !self.shell.is_plain() {
                    self.open_screen(Screen::Games);
                }
            }
            User::Survey(command) => self.send_to_survey(command),
            User::ReplayExample(game, number) => {
                next_screen = Some(self.studies.replay_example(&game, number, &self.shell)?)
            }
            User::ListFound => next_screen = Some(self.studies.list_found(&self.shell)?),
            User::Follow(play) => {
                if self.replay_mut()?.replay.view().position().to_move() != play.color {
                    self.edit_replay(Study::Play(Action::Pass), now)?;
                }
                return self.edit_replay(Study::Play(play.action), now);
            }
            User::Search(query) => self.studies.games.search(query, self.shell.wording()),
            User::SelectGame(index) => self.studies.games.select(index),
            User::ReplaySelected(at) => {
                next_screen = Some(self.studies.replay_selected(at, &self.shell)?)
            }
            User::Delete(path) => self.delete_recording(&path)?,
            User::Undelete => self.studies.games.undelete(self.shell.wording())?,

            // School.
            User::ContinueCourse => self.learn(self.school.next_lesson(), now),
            User::OpenLesson(name) => {
                self.learn(self.school.lesson_named(&name).ok_or(Error::NoSuchLesson(name))?, now)
            }
            User::PickProblem(set, number) => {
                self.school.pick_problem(set, number, now)?;
                next_screen = Some(Screen::Lesson);
            }
            User::FilterProblems(filter) => self.school.filter = filter,
            User::ReadOn => self.school.read_on(),
            User::TryLesson(name) => self.try_lesson(name, now)?,
            User::OpenProblem(name, number) => {
                self.try_lesson(name, now)?;
                return self.send_to_lesson(LessonCommand::Go(number), now);
            }
            User::Lesson(command) => return self.send_to_lesson(command, now),
            User::Practise => next_screen = Some(self.school.practise(now)?),
            User::GuessMoves | User::TryProblems => {
                let (Screen::Replay, Some(open)) = (self.screen, &self.studies.open) else {
                    return Err(Error::OnlyOn(Screen::Replay));
                };
                next_screen = Some(match action {
                    User::GuessMoves => self.school.guess_moves(&open.replay, now, &self.shell)?,
                    _ => self.school.try_problems(open, now, words)?,
                });
            }
            User::ChooseLearner(name) if self.screen == Screen::Play => {
                self.school.switch_learner(&name, self.play.open.as_mut())
            }
            User::ChooseLearner(name) => self.school.switch_learner(&name, None),
            User::IntroduceLearner(name) if self.screen == Screen::Play => {
                self.school.name_learner(&name, self.play.open.as_mut())
            }
            User::IntroduceLearner(name) => self.school.name_learner(&name, None),
            User::SetHomework(_) if self.screen != Screen::Lesson => {
                return Err(Error::NoOwnProblems);
            }
            User::SetHomework(name) => {
                if let Some(title) = self.school.set_homework(&name, now, words)? {
                    self.studies.edit(
                        Study::Describe(vec![title]),
                        now,
                        &mut self.play,
                        &self.shell,
                    );
                }
                next_screen = Some(Screen::Lesson);
            }
            User::EditHomework(name) => {
                self.studies
                    .replay(self.school.homework_to_edit(&name)?, &self.shell)
                    .replay
                    .treat_as_problems();
                next_screen = Some(Screen::Replay);
            }
            User::RenameHomework(name, new) => self.school.rename_homework(&name, &new, now)?,
            User::RemoveHomework(ref name) | User::DeleteHomework(ref name) => {
                let is_for_good = matches!(action, User::DeleteHomework(_));
                self.school.remove_homework(
                    name,
                    if is_for_good { Library::delete_homework } else { Library::withdraw_homework },
                )?;
                if !self.can_open(self.screen) {
                    next_screen = Some(Screen::Class);
                }
            }
            User::RestoreHomework(name) => self.school.restore_homework(&name)?,
            User::ShowPupil(pupil) => {
                self.school.shown_pupil = Some(pupil);
                // Showing the screen again would read every pupil's file.
                if self.screen != Screen::Class {
                    next_screen = Some(Screen::Class);
                }
            }
            User::ChangePupil(pupil, change) => self.school.change_pupil(&pupil, change)?,
            User::PrintWorksheet(path) => {
                self.shown_lesson().ok_or(Error::OnlyOn(Screen::Lesson))?;
                print_worksheet(&self.school.problems_to_print()?, &path, false, words)?
            }
            User::ExportClass(path) => {
                let table = self.school.class_csv(DecimalMark::of_system(words), words);
                Destination::check(&path, false)?.write(table.as_bytes())?
            }
        }
        match next_screen {
            Some(screen) => self.show(screen),
            None => self.leave_empty_screen(),
        }
        Ok(Vec::new())
    }

    fn edit_replay(&mut self, study: Study, now: Instant) -> Result<Vec<Event>, Error> {
        self.replay_mut()?;
        Ok(self.studies.edit(study, now, &mut self.play, &self.shell))
    }

    fn try_lesson(&mut self, name: String, now: Instant) -> Result<(), Error> {
        let lesson = self.school.lesson_named(&name).ok_or(Error::NoSuchLesson(name))?;
        self.school.begin_trial(lesson, now);
        self.show(Screen::Lesson);
        Ok(())
    }

    fn send_to_lesson(
        &mut self,
        command: LessonCommand,
        now: Instant,
    ) -> Result<Vec<Event>, Error> {
        self.shown_lesson().ok_or(Error::OnlyOn(Screen::Lesson))?;
        if command == LessonCommand::PlayOn {
            self.school.seat_opponent(&self.shell);
        }
        let (events, screen) = self.school.send_to_lesson(command, now);
        match screen {
            Some(Screen::Replay) if self.studies.open.is_none() => self.show(Screen::Course),
            Some(screen) => self.show(screen),
            None => {}
        }
        Ok(events)
    }

    fn switch_aid(&mut self, aid: Aid, is_on: bool) {
        let Some(open) = &mut self.play.open else { return };
        let coaching = open.coach.coaching().with(aid, is_on);
        open.coach.set_coaching(coaching);
        match open.lineup.is_two_people() {
            true => self.change_settings(|it| it.coaching_together = coaching),
            false => self.change_settings(|it| it.coaching = coaching),
        }
    }
}
