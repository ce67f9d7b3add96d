//! All that the window knows, and how each intent changes it.

mod adjusting;
mod aiming;
mod asking;
mod browsing;
mod details;
mod learning;
mod opposing;
mod sharing;
mod studying;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use bevy::prelude::Resource;
use go_app::{App, Error, Level, Listing, Scene, Screen, Seat, Update};
use go_core::{Action, Color, Placement, Point, Terms};
use go_session::{Command, Event, Phase};
use go_tutor::{Exercise, LessonCommand};

pub(crate) use self::{
    adjusting::Adjust,
    aiming::Stroke,
    asking::Question,
    browsing::Browse,
    learning::{Coached, Learn},
    opposing::{Opponent, Reviewing},
    sharing::Share,
    studying::{Tool, Watch},
};
use self::{browsing::Browsing, sharing::Sharing, studying::Studying};
use crate::{
    desktop::Errand,
    intent::Intent,
    messages::Messages,
    sound::Sound,
    typed::{Field, Typed},
};

/// Before a computer's move, so that the person's own stone has settled.
const PAUSE: Duration = Duration::from_millis(550);

#[derive(Resource)]
pub(crate) struct Model {
    pub(crate) app: App,
    pub(crate) scene: Scene,
    /// The choices on the new-game screen, but for the names.
    pub(crate) terms: Terms,
    pub(crate) opponent: Opponent,
    /// The person's colour, against a computer.
    pub(crate) side: Color,
    /// The unfinished game that the first screen offers.
    pub(crate) offer: Option<Listing>,
    /// Whether it offers the course.
    pub(crate) is_first_start: bool,
    wants_switches: Option<bool>,
    pub(crate) typed: Typed,
    pub(crate) question: Option<Question>,
    /// What went wrong with the last intent, in the user's words.
    pub(crate) trouble: Option<String>,
    /// What came of it, if nothing else shows that.
    pub(crate) news: Option<String>,
    pub(crate) studying: Studying,
    pub(crate) browsing: Browsing,
    pub(crate) sharing: Sharing,
    /// The point that the arrow keys, or a first touch, have chosen.
    pub(crate) aim: Option<Point>,
    /// On the dial, while it counts down aloud.
    seconds_left: Option<u64>,
    pub(crate) sounds: Vec<Sound>,
    pub(crate) errands: Vec<Errand>,
    pub(crate) is_closing: bool,
}

/// Why an intent came to nothing.
enum Trouble {
    App(Error),
    Said(String),
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Trouble {
        Trouble::App(error)
    }
}

type Outcome = Result<Vec<Event>, Trouble>;

impl Model {
    pub(crate) fn new(mut app: App) -> Model {
        app.animate(PAUSE);
        let settings = app.settings();
        let mut typed = Typed::default();
        let (side, seat) = match app.lineup().map(|lineup| &lineup.seats) {
            Some(seats) if seats.black == Seat::Person => (Color::Black, &seats.white),
            Some(seats) => (Color::White, &seats.black),
            None => (settings.side, &settings.opponent),
        };
        typed.set(Field::Command, settings.engines.first().map_or("", String::as_str));
        let opponent = match seat {
            Seat::Level(level) => Opponent::Level(*level),
            Seat::Outside(command) => {
                typed.set(Field::Command, command);
                Opponent::Outside
            }
            Seat::Added(name) => app
                .added_opponents()
                .position(|it| it == name)
                .map_or(Opponent::Level(Level::One), Opponent::Added),
            _ => Opponent::Person,
        };
        let of_match =
            app.terms().filter(|terms| app.screen() == Screen::Play && terms.record().is_ok());
        let mut terms = of_match.unwrap_or_else(|| app.usual_terms());
        let names = std::mem::take(&mut terms.names);
        let is_named = |color: Color| opponent == Opponent::Person && !names[color].is_empty();
        typed.set(
            Field::Name(Color::Black),
            if is_named(Color::Black) { &names.black } else { &settings.name },
        );
        typed
            .set(Field::Name(Color::White), if is_named(Color::White) { &names.white } else { "" });
        typed.set(Field::OwnName, &settings.name);
        typed.set(Field::Clock, terms.time_control.map_or(String::new(), |it| it.to_string()));
        let trouble = app.settings_troubles().into_iter().next();
        let mut model = Model {
            offer: (app.screen() == Screen::NewGame).then(|| app.unfinished()).flatten(),
            is_first_start: app.screen() == Screen::NewGame && app.is_first_start(),
            wants_switches: None,
            scene: Scene::new(&app),
            app,
            terms,
            opponent,
            side,
            typed,
            question: None,
            trouble,
            news: None,
            studying: Studying::default(),
            browsing: Browsing::default(),
            sharing: Sharing::default(),
            aim: None,
            seconds_left: None,
            sounds: Vec::new(),
            errands: Vec::new(),
            is_closing: false,
        };
        model.show(&[]);
        model
    }

    /// Whether a click on `point` would put a stone there. On the new-game screen it starts the
    /// game, unless that would push aside one that is open.
    pub(crate) fn takes_stone(&self, point: Point) -> bool {
        let is_free = self.question.is_none() && self.scene.position().board().get(point).is_none();
        is_free
            && match (self.app.screen(), self.app.view()) {
                (Screen::NewGame, _) => !self.app.can_open(Screen::Play),
                (Screen::Lesson, _) => {
                    self.exercise().is_some_and(|it| it.is_waiting() && !it.is_pointing())
                }
                (Screen::Replay, _) => matches!(self.studying.tool, Tool::Move | Tool::Stone(_)),
                (_, view) => {
                    view.and_then(|it| it.command_at(point)) == Some(Command::Place(point))
                }
            }
    }

    pub(crate) fn has_board(&self) -> bool {
        !matches!(self.app.screen(), Screen::Games | Screen::Course)
    }

    /// The colour of the next stone to go on the board.
    pub(crate) fn color_to_place(&self) -> Color {
        match (self.app.screen(), self.app.view().map(|view| view.phase()), &self.studying.tool) {
            (Screen::Replay, _, Tool::Stone(color)) => *color,
            (Screen::Lesson, ..) => self.exercise().map_or(Color::Black, Exercise::learner),
            (_, Some(Phase::PlacingHandicap(_)), _) => Color::Black,
            (_, None, _) if self.terms.placement == Placement::Free => Color::Black,
            _ => self.scene.position().to_move(),
        }
    }

    /// What the players should look at before they accept the count that is open.
    pub(crate) fn loose_ends(&self) -> Vec<String> {
        let count = self
            .app
            .view()
            .filter(|view| view.phase() == Phase::Counting)
            .and_then(|view| view.count());
        count.map_or(Vec::new(), |count| self.app.wording().loose_ends(count))
    }

    pub(crate) fn take_typing(&mut self, field: Field, text: String) {
        self.typed.set(field, &text);
        match field {
            Field::Search => self.search(text),
            Field::Comment => self.studying.note_typing(),
            Field::OwnName => {
                self.typed.set(Field::Name(Color::Black), &text);
                self.app.change_settings(|settings| settings.name = text.trim().into());
            }
            _ => {}
        }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.app.deadline().into_iter().chain(self.studying.deadline()).min()
    }

    /// Returns whether anything happened meanwhile.
    pub(crate) fn poll(&mut self) -> bool {
        let is_due = self.studying.deadline().is_some_and(|due| due <= Instant::now());
        if is_due {
            self.save_comment();
        }
        is_due | self.catch_up(Instant::now()) | self.poll_export()
    }

    fn catch_up(&mut self, now: Instant) -> bool {
        let Update { events, arrival, has_news, .. } = self.app.poll(now);
        if let Some(arrival) = &arrival {
            (self.question, self.trouble) =
                (None, arrival.as_ref().err().map(|error| self.app.wording().error(error)));
        }
        if matches!(arrival, Some(Ok(()))) {
            self.keep_engines();
        }
        if arrival.is_some() || !events.is_empty() {
            self.show(&events);
        }
        self.count_down();
        has_news
    }

    /// Lets time pass for whatever is moving.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.scene.advance(&self.app, elapsed);
    }

    pub(crate) fn act(&mut self, intent: Intent) {
        (self.trouble, self.news) = (None, None);
        let was_kept = self.app.study_path().is_some();
        self.save_comment();
        let intent = self.in_context(intent);
        let asked = self.question.clone();
        if !matches!(intent, Intent::Share(_) | Intent::Run(_) | Intent::Adjust(Adjust::Fill(..))) {
            (self.question, self.sharing.job) = (None, None);
        }
        if !matches!(intent, Intent::Watch(_) | Intent::Run(_)) {
            self.studying.leave_position();
        }
        if intent.leaves_replay() {
            self.put_tools_away();
        }
        let is_answer = matches!(intent, Intent::Confirm | Intent::Share(_));
        match self.carry_out(intent, asked.as_ref()) {
            Ok(events) => self.show(&events),
            Err(trouble) => {
                self.trouble = Some(match trouble {
                    Trouble::App(error) => self.app.wording().error(&error),
                    Trouble::Said(words) => words,
                });
                self.question = asked.filter(|_| is_answer);
                self.show(&[]);
            }
        }
        self.catch_up(Instant::now());
        if !was_kept && self.app.study_path().is_some() && self.app.study_failure().is_none() {
            let language = self.app.language();
            self.news = Some(if self.app.original().is_some() {
                language.study_copied()
            } else {
                language.study_kept()
            });
        }
    }

    fn carry_out(&mut self, intent: Intent, asked: Option<&Question>) -> Outcome {
        match intent {
            Intent::Click(point) if self.needs_confirming(point) => self.aim = Some(point),
            Intent::Strike(_) => {}
            Intent::Aim(across, up) => self.move_aim(across, up),
            Intent::Adjust(adjust) => self.adjust(adjust),
            Intent::Click(point) => return self.click(point),
            Intent::Send(command) => return Ok(self.app.send(command, Instant::now())),
            Intent::Seek(seek) => return Ok(self.app.seek(seek).into_iter().collect()),
            Intent::Study(study) => return Ok(self.app.study(study, Instant::now())),
            Intent::Watch(watch) => return Ok(self.watch(watch)),
            Intent::Learn(learn) => return self.learn(learn),
            Intent::Coach(coached) => self.be_coached(coached)?,
            Intent::Browse(browse) => self.browse(browse)?,
            Intent::Share(share) => self.share(share)?,
            Intent::Open(screen) => self.app.open(screen),
            Intent::Speak(language) => self.app.set_language(language),
            Intent::Choose(choice) => {
                self.terms = choice.applied_to(&self.terms).unwrap_or_else(|| self.terms.clone())
            }
            Intent::Start => self.start()?,
            Intent::Rematch => self.app.rematch()?,
            Intent::Resume(path) => self.resume(path, false)?,
            Intent::Oppose(opponent) => self.opponent = opponent,
            Intent::Take(side) => self.side = side,
            Intent::Ownership => self.app.show_ownership(!self.app.shows_ownership()),
            Intent::Review(reviewing) => self.review(reviewing)?,
            Intent::ReviewMatch => {
                self.app.replay_match();
                self.start_review();
            }
            Intent::PlayFromHere => self.play_from_here()?,
            Intent::ReplayMatch => self.app.replay_match(),
            Intent::NewStudy(size) => self.new_study(size),
            Intent::OpenFiles(paths) => self.open_files(paths)?,
            Intent::Paste(text) => match self.app.paste(&text) {
                // The field for searching has taken it.
                Err(Error::NothingToPaste)
                    if !text.is_empty() && self.app.shelf().query().contains(&text) => {}
                pasted => pasted?,
            },
            Intent::ExportSgf => self.export_sgf(),
            Intent::Run(errand) => self.errands.push(errand),
            Intent::Ask(question) => self.ask(question),
            Intent::Confirm => self.answer(asked)?,
            Intent::Cancel => self.app.stop_awaiting_engine(),
            Intent::Close => self.is_closing = true,
        }
        Ok(Vec::new())
    }

    fn click(&mut self, point: Point) -> Outcome {
        if self.app.screen() == Screen::Replay {
            return Ok(self.app.study(self.studying.tool.applied_to(point), Instant::now()));
        }
        if self.app.screen() == Screen::Lesson {
            return self.learn(Learn::LessonCommand(LessonCommand::Answer(Action::Place(point))));
        }
        if self.app.screen() == Screen::NewGame && self.takes_stone(point) {
            self.start()?;
            self.show(&[]);
        }
        let command = self.app.view().and_then(|view| view.command_at(point));
        Ok(command.map_or(Vec::new(), |command| self.app.send(command, Instant::now())))
    }

    fn show(&mut self, events: &[Event]) {
        self.follow_shelf();
        self.offer.take_if(|_| self.app.can_open(Screen::Play));
        self.is_first_start &=
            !self.app.can_open(Screen::Lesson) && !self.app.can_open(Screen::Play);
        self.sounds.extend(events.iter().flat_map(Sound::of));
        if events.iter().any(|event| matches!(event, Event::Ended(_))) {
            self.question.take_if(|it| *it == Question::Resign);
        }
        if self.app.view().is_some() {
            self.scene.follow(&self.app, events);
        } else if let Ok(record) = self.terms.record() {
            let board = if self.app.screen() == Screen::Settings {
                Model::sample()
            } else {
                record.start()
            };
            self.scene.preview(&self.app, &board);
        }
        self.aim.take_if(|it| !self.scene.position().board().size().contains(*it));
    }
}
