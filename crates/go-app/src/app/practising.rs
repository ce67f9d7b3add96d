//! What a learner's games lead to: a rank, an even game, and their mistakes as problems to practise.

use std::{num::NonZeroUsize, time::Instant};

use go_core::{Color, Judge, Line, Record};
use go_engine::Engine;
use go_formats::{Collection, write_sgf};
use go_session::{Background, Event};
use go_tutor::{EvenGame, Lesson, LessonSession, Moment, RatedGame, Strength, Training};

use super::{App, FrontEndKind, Screen, Update};
use crate::{
    Effort, Error, Learner, Lineup, Offer, OpenMatch, Seat, UserAction, app::offer,
    club_messages::ClubMessages, lineup::request_for,
};

/// A shorter game has nothing to learn from.
const FEWEST_MOVES: usize = 10;
/// Of the games that wait to be studied, only the latest are kept.
const MOST_UNSTUDIED: usize = 3;

/// The search for mistakes in one game of the present learner's.
#[derive(Debug)]
pub(super) struct MistakeSearch {
    game: String,
    judge: Background<Box<dyn Judge>, Vec<(String, String)>>,
}

impl App {
    /// Whether practice has been asked for, and waits for the mistakes of a game to be found.
    pub fn is_preparing_practice(&self) -> bool {
        self.is_practice_awaited
    }

    /// The game that suits the learner's results, on a board of this size.
    pub fn even_game(&self, size: go_core::Size) -> EvenGame {
        let games = &self.current_learner().progress.training.games;
        Strength::after_each(games).pop().unwrap_or_default().even_game(size, games.len())
    }

    pub(super) fn offer_of_even_game(&self) -> Offer {
        let game = self.even_game(self.settings.terms.size);
        let label = self
            .language
            .offer_even_game(&game.opponent.to_string(), game.handicap.stones().into());
        offer(label, UserAction::StartEvenGame)
    }

    pub(super) fn offer_of_practice(&self) -> Offer {
        let words = self.language;
        let label = if self.is_practice_awaited {
            words.offer_practise_now()
        } else {
            words.offer_practise()
        };
        offer(label, UserAction::Practise)
    }

    pub(super) fn start_even_game(&mut self) -> Result<(), Error> {
        let game = self.even_game(self.settings.terms.size);
        let mut terms = game.terms(&self.settings.terms);
        let learner = Some(self.current_learner().name()).filter(|it| !it.is_empty());
        terms.names[game.side] = learner.unwrap_or(&self.settings.name).to_owned();
        self.start(&terms, &Lineup::against(Seat::Rank(game.opponent), game.side), None)
    }

    /// Asked a second time, it does not wait.
    pub(super) fn practise(&mut self, now: Instant) -> Result<(), Error> {
        let progress = self.current_learner().progress();
        if !progress.training.unstudied.is_empty() && !self.is_practice_awaited {
            self.show(Screen::Course);
            self.is_practice_awaited = true;
            self.seek_mistakes();
            return Ok(());
        }
        let session = LessonSession::practice(progress, self.move_delay, now, Moment::now());
        self.is_practice_awaited = false;
        self.open_session(session.ok_or(Error::NothingToPractise)?);
        Ok(())
    }

    pub(super) fn guess_moves(&mut self, now: Instant) -> Result<(), Error> {
        let replay = &self.shown_replay().ok_or(Error::OnlyOn(Screen::Replay))?.replay;
        let from = |start| Lesson::of_game(replay.timeline().record(), start, replay.line().end());
        let lesson = from(replay.view().number()).or_else(|| from(go_core::MoveNumber::START));
        let session = LessonSession::new(
            lesson.ok_or(Error::NothingToGuess)?,
            self.current_learner().progress(),
            self.move_delay,
            now,
        );
        self.open_session(
            session.judged_by(self.judge(&Seat::Person, Effort::default()), self.wake()),
        );
        Ok(())
    }

    /// Adds a match that has just ended to the progress of those who played it.
    pub(super) fn note_result(&mut self) {
        let Some(open) = self.open_match.as_mut().filter(|it| it.outcome().is_some()) else {
            return;
        };
        if std::mem::replace(&mut open.is_result_noted, true) {
            return;
        }
        for side in Color::BOTH {
            let Some(open) = &self.open_match else { return };
            let name = open.view().details().name(side).unwrap_or_default().to_lowercase();
            match open.lineup.seats[side] {
                Seat::Friend if self.library.is_club() && !name.is_empty() => {
                    let mut learner = Learner::read(
                        &self.library,
                        open.view().details().name(side).unwrap_or_default(),
                    );
                    add_result(&mut learner.progress.training, open, side);
                    learner.save_if_behind(&self.library);
                }
                // Of two people at one board, the learner is the one who has their name.
                Seat::Person
                    if !open.lineup.is_two_people()
                        || !name.is_empty()
                            && self.current_learner().name().to_lowercase() == name =>
                {
                    self.current_learner();
                    if let Some(learner) = self.learner.get_mut() {
                        add_result(&mut learner.progress.training, open, side);
                        learner.save_if_behind(&self.library);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn poll_practice(&mut self, update: &mut Update, now: Instant) {
        let answer = self.mistake_search.as_mut().and_then(|it| it.judge.take_answer());
        if let Some((found, learner)) = answer.zip(self.learner.get_mut()) {
            let training = &mut learner.progress.training;
            self.mistake_search.take().map(|search| training.unstudied.remove(&search.game));
            training.problems.extend(found.unwrap_or_default());
            learner.save(&self.library);
            update.has_news = true;
        }
        // Its judge would take time from an opponent or a review.
        let is_playing = self.open_match.as_ref().is_some_and(|it| it.outcome().is_none())
            && self.screen == Screen::Play;
        let is_idle =
            self.front_end == FrontEndKind::Interactive && !is_playing && !self.has_judge_at_work();
        if !self.is_practice_awaited && !is_idle {
            self.mistake_search.iter_mut().for_each(|it| it.judge.withdraw());
            return;
        }
        self.seek_mistakes();
        if self.is_practice_awaited && self.mistake_search.is_none() {
            update.note_opening(self.practise(now));
            update.events.push(Event::Jumped(go_core::MoveNumber::START));
        }
    }

    fn seek_mistakes(&mut self) {
        if self.mistake_search.as_ref().is_some_and(|it| it.judge.is_asked()) {
            return;
        }
        let latest =
            self.learner.get().and_then(|it| it.progress.training.unstudied.last_key_value());
        self.mistake_search = latest.map(|(name, sgf)| {
            let effort = Effort { threads: Some(NonZeroUsize::MIN), ..Effort::default() };
            let mut judge = Background::new(self.judge(&Seat::Person, effort), self.wake());
            let side =
                if name.ends_with(Color::White.letter()) { Color::White } else { Color::Black };
            let (game, sgf) = (name.clone(), sgf.clone());
            // Only the request's cancellation is of any use here.
            judge.ask(request_for(&Record::new(go_core::Size::SMALL)), move |judge, request| {
                let record = Collection::read(sgf.as_bytes())?
                    .games()
                    .next()
                    .ok_or("there is no game")??
                    .record;
                go_tutor::own_mistakes(&game, &record, side, judge.as_mut(), &request.cancellation)
            });
            MistakeSearch { game: name.clone(), judge }
        });
    }
}

impl OpenMatch {
    /// Whether it is a game whose mistakes could be made into problems.
    pub fn is_worth_studying(&self) -> bool {
        let game = self.view().request().game;
        game.moves().len() >= FEWEST_MOVES && Engine::suits_a_network(&game)
    }
}

fn add_result(training: &mut Training, open: &OpenMatch, side: Color) {
    let record = open.timeline().record();
    let sgf = write_sgf(&record.up_to(Line::main(record).end()));
    let name = format!("{}-{}", Moment::now().0, side.letter());
    let opponent = open.lineup.seats[side.opponent()].strength();
    // A game that began from a replay has moves that neither player made.
    let is_own_work = !open.coach.has_helped_much() && !open.has_lost_player && !open.began_midway;
    let rated = opponent.filter(|_| is_own_work && open.is_worth_studying());
    training.games.extend(rated.and_then(|it| RatedGame::new(name.clone(), record, side, it)));
    if open.is_worth_studying() {
        training.unstudied.insert(name, sgf);
    }
    while training.unstudied.len() > MOST_UNSTUDIED {
        training.unstudied.pop_first();
    }
}
