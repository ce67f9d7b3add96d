//! What the person asks for, by key, click or typed line alike, and what comes of it.

use go_app::{Effort, Error, Opened, Screen, Seat, Setting};
use go_core::{Action, ByColor, Point};
use go_session::{Command, Event, Phase, Seek, Speed, Study};
use go_tutor::Course;

use super::{lists, state::State};
use crate::{coach, messages::Messages, order::Order};

#[derive(Clone, Debug)]
pub(super) enum Deed {
    /// Anything that can also be typed in the plain front end.
    Order(Order),
    /// With no more questions.
    Confirmed(Command),
    Visit(Screen),
    Click(Point),
    Autoplay,
    NextSpeed,
    /// Picks a row of a list, or opens it if it is picked.
    Row(usize),
    Open,
    /// So many choices on, in the picked row of a form.
    Turn(isize),
    Start,
    ResumeLast,
    ResumePicked,
    /// Empties the picked row of a form, or takes the last from its list.
    Erase,
    DeletePicked,
    Undelete,
}

type Outcome = Result<Vec<Event>, Error>;

impl State<'_> {
    pub(super) fn act(&mut self, deed: Deed) {
        (self.message, self.question) = (None, None);
        let events = self.carry_out(deed).unwrap_or_else(|error| {
            self.message = Some(self.app.wording().error(&error));
            Vec::new()
        });
        if self.app.is_awaiting_engine() {
            self.message = Some(self.app.language().terminal_engine_starting());
        }
        self.show(&events);
        self.poll(self.now);
    }

    /// Acts on the line that has been typed.
    pub(super) fn submit(&mut self) {
        let line = std::mem::take(&mut self.line);
        let open = |screen| Ok(Order::Open(screen));
        let order = match (
            line.trim().to_lowercase().as_str(),
            lists::form(self.app.screen()).get(self.row),
        ) {
            ("new", _) => open(Screen::NewGame),
            ("games", _) => open(Screen::Games),
            ("settings", _) => open(Screen::Settings),
            ("resume", _) if self.app.screen() == Screen::NewGame => {
                return self.act(Deed::ResumeLast);
            }
            (_, None | Some(Setting::Opponent)) if Order::parse(line.trim(), self.app).is_ok() => {
                Order::parse(line.trim(), self.app)
            }
            ("quit" | "help" | "play" | "replay" | "learn", _) => {
                Order::parse(line.trim(), self.app)
            }
            (_, Some(&setting)) => return self.set(setting, &line),
            (_, None) => Order::parse(line.trim(), self.app),
        };
        match order {
            Ok(order) => self.act(Deed::Order(order)),
            Err(complaint) => self.message = Some(complaint),
        }
    }

    fn set(&mut self, setting: Setting, text: &str) {
        let mut is_valid = false;
        self.app.change_settings(|settings| is_valid = settings.set(setting, text).is_ok());
        let complaint = (!is_valid).then(|| self.app.wording().bad_setting(setting));
        self.message = complaint.or(self.app.settings_troubles().into_iter().next());
    }

    fn carry_out(&mut self, deed: Deed) -> Outcome {
        let picked = self.app.shelf().get(self.row).map(|it| (it.path.clone(), it.game));
        match (deed, picked) {
            (Deed::Order(order), _) => return self.obey(order.in_context(self.app)),
            (Deed::Confirmed(command), _) => return Ok(self.app.send(command, self.now)),
            (Deed::Visit(screen), _) => self.app.open(screen),
            (Deed::Click(point), _) => {
                let is_match = self.app.screen() == Screen::Play;
                let command = self.app.view().and_then(|view| view.command_at(point));
                let command = command.or((!is_match).then_some(Command::Place(point)));
                return command
                    .map_or(Ok(Vec::new()), |it| self.carry_out(Deed::Order(Order::Command(it))));
            }
            (Deed::Autoplay, _) => {
                return Ok(self.app.toggle_autoplay(self.now).into_iter().collect());
            }
            (Deed::NextSpeed, _) => {
                let speed = self.app.replaying().map(|it| it.speed());
                let later = Speed::ALL.iter().skip_while(|&&it| Some(it) != speed).nth(1);
                self.app.set_speed(*later.unwrap_or(&Speed::ALL[0]));
            }
            (Deed::Row(row), _) if row != self.row => self.row = row,
            (Deed::Row(_), _) if !lists::form(self.app.screen()).is_empty() => self.turn(1),
            (Deed::Turn(by), _) => self.turn(by),
            (Deed::Row(_) | Deed::Open, picked) => match (self.app.screen(), picked) {
                (Screen::Games, Some((path, game))) => {
                    self.app.replay(Opened::read(&path, game, Seek::Start)?)
                }
                (Screen::Course, _) => {
                    let course = Course::built_in();
                    let progress = self.app.progress();
                    if let Some(lesson) =
                        course.lessons().get(self.row).cloned().or_else(|| course.missed(progress))
                    {
                        self.app.learn(lesson, self.now);
                    }
                }
                (Screen::NewGame, _) => self.app.start_usual_game()?,
                _ => self.turn(1),
            },
            (Deed::Start, _) => self.app.start_usual_game()?,
            (Deed::ResumeLast, _) => {
                self.app.resume(None, &ByColor::default(), Effort::default())?
            }
            (Deed::Erase, _) => match lists::form(self.app.screen()).get(self.row) {
                Some(Setting::Engines) => self.app.change_settings(|it| _ = it.engines.pop()),
                Some(Setting::Name) => self.set(Setting::Name, ""),
                _ => {}
            },
            (Deed::ResumePicked, Some((path, _))) => {
                self.app.resume(Some(&path), &ByColor::default(), Effort::default())?
            }
            (Deed::DeletePicked, Some((path, _))) => self.app.delete(&path)?,
            (Deed::Undelete, _) => self.app.undelete()?,
            (Deed::ResumePicked | Deed::DeletePicked, None) => {}
        }
        Ok(Vec::new())
    }

    fn turn(&mut self, by: isize) {
        let Some(&setting) = lists::form(self.app.screen()).get(self.row) else { return };
        let mut choices: Vec<String> = setting.choices().into_iter().map(String::from).collect();
        if setting == Setting::Opponent {
            let added = self.app.added_opponents().map(|name| Seat::Added(name.into()));
            let outside = self.app.settings().engines.iter().cloned().map(Seat::Outside);
            choices.extend(added.chain(outside).map(|seat| seat.to_string()));
        }
        let place = choices.iter().position(|it| *it == self.app.settings().get(setting));
        let next =
            place.map_or(0, |it| it as isize + by).checked_rem_euclid(choices.len() as isize);
        if let Some(next) = next {
            self.set(setting, &choices[next as usize]);
        }
    }

    fn obey(&mut self, order: Order) -> Outcome {
        let language = self.app.language();
        let now = self.now;
        let view = self.app.view().filter(|_| self.app.screen() == Screen::Play);
        let is_on = view.is_some_and(|it| !matches!(it.phase(), Phase::Over(_)));
        let loose_ends = view.and_then(|it| it.count()).map(|it| self.app.wording().loose_ends(it));
        match (order, self.app.screen()) {
            (Order::Command(command @ Command::Resign), Screen::Play) if is_on => {
                self.question =
                    Some((Deed::Confirmed(command), language.terminal_resign_question()))
            }
            (Order::Command(command @ Command::AcceptCount), _)
                if is_on && loose_ends.is_some_and(|it| !it.is_empty()) =>
            {
                self.question =
                    Some((Deed::Confirmed(command), language.terminal_loose_ends_question()))
            }
            (Order::Command(command), Screen::Play) => return Ok(self.app.send(command, now)),
            (Order::Command(Command::Place(point)), Screen::Replay) => {
                return Ok(self.app.study(Study::Play(Action::Place(point)), now));
            }
            (Order::Command(Command::Pass), Screen::Replay) => {
                return Ok(self.app.study(Study::Play(Action::Pass), now));
            }
            (Order::Command(Command::Undo), Screen::Replay) => {
                return Ok(self.app.study(Study::Undo, now));
            }
            (Order::Seek(seek), Screen::Replay) => {
                return Ok(self.app.seek(seek).into_iter().collect());
            }
            (Order::Teach(order), Screen::Lesson) => return Ok(self.app.teach(order, now)),
            (Order::Command(_), _) => self.message = Some(language.plain_only_in_game()),
            (Order::Seek(_), _) => self.message = Some(language.plain_only_in_replay()),
            (Order::Teach(_), _) => self.message = Some(language.plain_only_in_lesson()),
            (Order::Learn(lesson), _) => self.app.learn(lesson, now),
            (Order::Hint, _) => {
                self.message = (!self.app.ask_for_hint()).then(|| language.plain_no_hint())
            }
            (Order::Liberties(point), _) => self.message = Some(coach::liberties(point, self.app)),
            (Order::Coach(switches), _) => {
                switches.into_iter().for_each(|(aid, is_on)| self.app.set_aid(aid, is_on));
                self.message = Some(coach::state(self.app));
            }
            (Order::EasyGame(rules), _) => self.app.start_easy_game(rules)?,
            (Order::Challenge, _) => self.app.take_challenge()?,
            (Order::Open(Screen::Replay), Screen::Play) => self.app.replay_match(),
            (Order::Open(screen), _) if self.app.can_open(screen) => self.app.open(screen),
            (Order::Open(Screen::Play), _) => self.app.open(Screen::NewGame),
            (Order::Open(_), _) => return Err(Error::NoGame),
            (Order::Rematch, _) => self.app.rematch()?,
            (Order::Save(path), _) => {
                self.app.save_as(&path)?;
                self.message = Some(language.plain_saved(&path));
            }
            (Order::Help, _) => self.shows_help = true,
            (Order::Quit, _) => self.is_closing = true,
            (Order::Board | Order::Time | Order::Nothing, _) => {}
        }
        Ok(Vec::new())
    }
}
