//! What a learner's games lead to: an even game, and their mistakes as problems to practise.

use std::{num::NonZeroUsize, time::Instant};

use go_core::{Color, Judge, Record};
use go_formats::Collection;
use go_session::{Background, Event};
use go_tutor::{EvenGame, Lesson, LessonSession, Moment, Strength};

use super::{App, FrontEndKind, Screen, Update};
use crate::{Effort, Error, Lineup, Offer, Seat, UserAction, app::offer, lineup::request_for};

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
        self.refresh_homework();
        let progress = self.current_learner().progress();
        if !progress.training.unstudied.is_empty() && !self.is_practice_awaited {
            self.show(Screen::Course);
            self.is_practice_awaited = true;
            self.seek_mistakes();
            return Ok(());
        }
        let session = LessonSession::practice(progress, self.move_delay, now, Moment::now());
        let follows_a_game = std::mem::take(&mut self.is_practice_awaited);
        self.open_session(session.ok_or(Error::NothingToPractise)?);
        if !follows_a_game {
            self.take_up_sitting(None, now);
        }
        Ok(())
    }

    /// Has Guess the move count on from guesses that were made before a break.
    pub fn take_up_guessing(&mut self, tally: go_tutor::GuessTally) {
        if let Some(open) = &mut self.open_lesson {
            open.session.set_guess_tally(tally);
        }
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

    pub(super) fn poll_practice(&mut self, update: &mut Update, now: Instant) {
        let answer = self.mistake_search.as_mut().and_then(|it| it.judge.take_answer());
        if let Some((found, learner)) = answer.zip(self.learner.get_mut()) {
            let training = &mut learner.progress.training;
            self.mistake_search.take().map(|search| training.unstudied.remove(&search.game));
            training.problems.extend(found.unwrap_or_default());
            learner.save();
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
