mod guessing;
mod sitting;
mod sparring;

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use go_core::{Action, Judge, MoveNumber};
use go_session::{Event, Wake};
use go_words::Language;
use web_time::Instant;

use self::guessing::Guessing;
pub(crate) use self::guessing::Verdict;
pub use self::{guessing::GuessTally, sitting::Sitting};
use crate::{
    Course, Exercise, Kind, Lesson, Moment, Part, Progress, Status, lesson::LessonStep, practice,
};

/// How many other problems come before a missed one is back.
const INTERVAL: usize = 3;
/// How many problems that were missed in earlier sessions are mixed into a set.
const OLD_MISSES: usize = 2;
const PRACTICE_TIME: Duration = Duration::from_secs(600);
/// A longer silence than this is a break, and no part of the practice.
const LONGEST_THOUGHT: Duration = Duration::from_secs(90);

/// A learner's way through one [`Lesson`].
///
/// A problem that is missed, or needs a hint, comes back a few problems later. It stays among the
/// missed ones until it is solved at the first try in a later session.
#[derive(Debug)]
pub struct LessonSession {
    lesson: Lesson,
    index: usize,
    /// The steps that going on and going back pass over.
    left_out: BTreeSet<usize>,
    exercise: Exercise,
    /// Whether the exercise has come back, and so is not the one at `index`.
    is_comeback: bool,
    /// The missed problems, each with how many others are still to come before it.
    comebacks: VecDeque<(usize, Arc<LessonStep>)>,
    missed_now: BTreeSet<String>,
    /// The problems whose cards have been brought up to date.
    graded: BTreeSet<String>,
    pause: Duration,
    /// When it began, by both clocks.
    began: (Instant, Moment),
    practice: Option<Practice>,
    guessing: Option<Guessing>,
    opponent: Option<sparring::Opponent>,
    /// What has been done in the exercise since it was opened.
    answers: Vec<LessonCommand>,
}

/// A lesson that grows by a problem at a time, until its time is up.
#[derive(Debug)]
struct Practice {
    upcoming: Option<Arc<LessonStep>>,
    time_left: Duration,
    last_command: Instant,
}

/// What a learner asks of a [`LessonSession`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonCommand {
    /// Plays on a point, points it out, or passes. After a wrong answer it only takes that back.
    Answer(Action),
    /// Takes back a wrong answer, or else starts the step again.
    Retry,
    /// Gives a hint. A problem's are the idea, the area and then the move.
    Hint,
    /// Lets the learner play a wrong try out.
    PlayOn,
    /// Goes to the next step, solved or not.
    Next,
    /// Goes to the step before.
    Back,
    /// Goes to a step, from 1.
    Go(usize),
}

impl LessonSession {
    /// Opens a lesson at its first step that is not done. Moves that play themselves are `pause`
    /// apart.
    pub fn new(
        lesson: Lesson,
        progress: &Progress,
        pause: Duration,
        now: Instant,
    ) -> LessonSession {
        let new = lesson.steps.iter().position(|step| !progress.done.contains(&step.name));
        let index = new
            .or(lesson.steps.iter().position(|step| progress.missed.contains(&step.name)))
            .unwrap_or(0);
        let missed =
            (lesson.kind == Kind::Practice).then(|| Course::built_in().missed(progress)).flatten();
        let is_elsewhere =
            |step: &Arc<LessonStep>| lesson.steps[index..].iter().all(|it| it.name != step.name);
        let old = missed.into_iter().flat_map(|it| it.steps).filter(is_elsewhere).take(OLD_MISSES);
        LessonSession {
            exercise: Exercise::new(lesson.steps[index].clone(), pause, now),
            comebacks: (1..).step_by(INTERVAL).zip(old).collect(),
            lesson,
            index,
            left_out: BTreeSet::new(),
            is_comeback: false,
            missed_now: BTreeSet::new(),
            graded: BTreeSet::new(),
            pause,
            began: (now, Moment::now()),
            practice: None,
            guessing: None,
            opponent: None,
            answers: Vec::new(),
        }
    }

    /// Ten minutes of the learner's own mistakes, of problems that are due, and of new ones at their
    /// level. There is none if nothing is due and nothing is new.
    pub fn practice(
        progress: &Progress,
        pause: Duration,
        now: Instant,
        today: Moment,
    ) -> Option<LessonSession> {
        let steps = vec![practice::next(progress, &[], today)?];
        let upcoming = practice::next(progress, &steps, today);
        let lesson = Lesson::of_steps("practise", "lesson_practice", Kind::Practice, steps);
        Some(LessonSession {
            began: (now, today),
            practice: Some(Practice { upcoming, time_left: PRACTICE_TIME, last_command: now }),
            ..LessonSession::new(lesson, &Progress::default(), pause, now)
        })
    }

    /// Has `judge` score the guesses in a [game](Kind::Game). `wake` is called when it has.
    pub fn judged_by(self, judge: Box<dyn Judge>, wake: Wake) -> LessonSession {
        LessonSession { guessing: Some(Guessing::new(judge, wake)), ..self }
    }

    /// Has it go only through the steps with these numbers, from 1, and mix in no old misses.
    pub fn keep_to(&mut self, numbers: &[usize]) {
        self.left_out =
            (0..self.lesson.step_count()).filter(|it| !numbers.contains(&(it + 1))).collect();
        self.comebacks.clear();
    }

    /// Whether it is ten minutes of practice.
    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    /// Whether a guess is waiting for its score, or a move for a judge's reply.
    pub fn is_weighing(&self) -> bool {
        self.guessing.as_ref().is_some_and(|it| it.judge.is_asked())
            || self.opponent.as_ref().is_some_and(|it| it.is_asked())
    }

    /// The score of the guesses so far, which is empty if there are none.
    pub fn score(&self, language: Language) -> String {
        self.guessing.as_ref().map_or(String::new(), |it| it.score(language))
    }

    /// The figures behind that score.
    pub fn guess_tally(&self) -> GuessTally {
        self.guessing.as_ref().map(|it| it.tally).unwrap_or_default()
    }

    /// Counts on from guesses that were made before a break.
    pub fn set_guess_tally(&mut self, tally: GuessTally) {
        if let Some(guessing) = &mut self.guessing {
            guessing.tally = tally;
        }
    }

    /// The lesson.
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The step that is being done.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The current step's place in the lesson, from 1, or `None` for a problem that has come back.
    pub fn number(&self) -> Option<usize> {
        (!self.is_comeback).then_some(self.index + 1)
    }

    /// The place in the lesson that it goes on from, from 1, also while a problem has come back.
    pub fn place(&self) -> usize {
        self.index + 1
    }

    /// The heading of the current step, as in "Lesson 3 of 12 · step 2 of 4".
    pub fn heading(&self, language: Language) -> String {
        let course = Course::built_in();
        let step = self.index + 1;
        let steps = self.lesson.step_count();
        let part = course.part_of(&self.lesson).filter(|_| self.lesson.kind == Kind::Lesson);
        let exercise = &self.exercise;
        match (course.number_of(&self.lesson), part, &self.practice) {
            _ if self.is_comeback => language.heading_comeback(),
            _ if self.lesson.kind == Kind::Game => language.heading_guess(
                exercise.view().number(),
                go_core::Line::main(exercise.step.record()).last_move(),
            ),
            (.., Some(practice)) => {
                language.heading_practice(step, practice.time_left.as_secs().div_ceil(60))
            }
            (Some(lesson), Some(Part::FirstCourse), _) => {
                language.heading_lesson(lesson, course.part(Part::FirstCourse).count(), step, steps)
            }
            (Some(lesson), Some(_), _) => language.heading_further(lesson, step, steps),
            _ if course.part_of(&self.lesson) == Some(Part::Collection) => {
                let rank = exercise.step.difficulty.to_string();
                language.heading_ranked_problem(step, steps, &rank)
            }
            _ => language.heading_problem(step, steps),
        }
    }

    /// Whether [`LessonCommand::Next`] has nowhere to go.
    pub fn is_at_end(&self) -> bool {
        match self.lesson.kind {
            Kind::Game => self.exercise.status() == Status::Solved,
            _ => self.is_at_last_step() && self.comebacks.is_empty(),
        }
    }

    fn is_at_last_step(&self) -> bool {
        let goes_on = self.practice.as_ref().is_some_and(|it| it.upcoming.is_some());
        self.following().is_none() && !goes_on
    }

    /// Sets the time between moves that play themselves.
    pub fn set_pause(&mut self, pause: Duration) {
        self.pause = pause;
        self.exercise.set_pause(pause);
    }

    /// When [`LessonSession::poll`] is next due.
    pub fn deadline(&self) -> Option<Instant> {
        self.exercise.due
    }

    /// Plays the next move that plays itself, if it is due.
    pub fn poll(&mut self, progress: &mut Progress, now: Instant) -> Vec<Event> {
        let events = match self.guessing.as_mut().and_then(Guessing::take_verdict) {
            Some(verdict) => self.exercise.reveal(Some(verdict), now),
            None => self.take_reply(now).unwrap_or_else(|| self.exercise.poll(now)),
        };
        self.grade(progress, now);
        events
    }

    /// Carries out a command and updates `progress`. A move to a step that does not exist is
    /// ignored.
    pub fn send(
        &mut self,
        command: LessonCommand,
        progress: &mut Progress,
        now: Instant,
    ) -> Vec<Event> {
        if self.lesson.kind == Kind::Game {
            return self.send_to_game(command, now);
        }
        self.note(command);
        let events = match command {
            LessonCommand::Answer(action) => self.exercise.answer(action, now),
            LessonCommand::Retry => self.exercise.retry(now),
            LessonCommand::Hint => self.exercise.hint(now),
            LessonCommand::PlayOn if self.lacks_opponent() => Vec::new(),
            LessonCommand::PlayOn => self.exercise.play_on(now),
            LessonCommand::Next => self.next(now),
            LessonCommand::Back if self.is_comeback => self.go(self.index, now),
            LessonCommand::Back => {
                let earlier = (0..self.index).rfind(|it| !self.left_out.contains(it));
                earlier.map_or(Vec::new(), |index| self.go(index, now))
            }
            LessonCommand::Go(number) => self.go(number.wrapping_sub(1), now),
        };
        self.consult_opponent();
        self.grade(progress, now);
        self.plan(progress, now);
        progress.training.sitting = Some(self.sitting(now));
        events
    }

    fn send_to_game(&mut self, command: LessonCommand, now: Instant) -> Vec<Event> {
        let played = self.exercise.right_move().filter(|_| self.exercise.is_waiting());
        match (command, played, &mut self.guessing) {
            (LessonCommand::Answer(guess), Some(played), Some(guessing)) => {
                let (request, events) = self.exercise.guess(guess, now);
                request.into_iter().for_each(|it| guessing.weigh(it, guess, played));
                events
            }
            (LessonCommand::Next | LessonCommand::Hint, _, guessing)
                if self.exercise.due.is_none() =>
            {
                guessing.iter_mut().for_each(|it| it.judge.withdraw());
                self.exercise.reveal(None, now)
            }
            _ => self.exercise.hurry(),
        }
    }

    /// Chooses the next problem of a practice anew, since the last answer may have changed the level.
    fn plan(&mut self, progress: &Progress, now: Instant) {
        let today = self.today(now);
        let Some(practice) = &mut self.practice else { return };
        let thought =
            now.saturating_duration_since(std::mem::replace(&mut practice.last_command, now));
        practice.time_left = practice.time_left.saturating_sub(thought.min(LONGEST_THOUGHT));
        let has_time = !practice.time_left.is_zero();
        practice.upcoming =
            has_time.then(|| practice::next(progress, &self.lesson.steps, today)).flatten();
    }

    fn today(&self, now: Instant) -> Moment {
        self.began.1.after(now.saturating_duration_since(self.began.0))
    }

    fn next(&mut self, now: Instant) -> Vec<Event> {
        let is_last = self.is_at_last_step();
        if let Some((_, step)) = self.comebacks.pop_front_if(|&mut (wait, _)| wait == 0 || is_last)
        {
            return self.open(step, true, now);
        }
        self.comebacks.iter_mut().for_each(|(wait, _)| *wait = wait.saturating_sub(1));
        if let Some(practice) =
            self.practice.as_mut().filter(|_| self.index + 1 == self.lesson.steps.len())
        {
            self.lesson.steps.extend(practice.upcoming.take());
        }
        self.following().map_or(Vec::new(), |index| self.go(index, now))
    }

    fn following(&self) -> Option<usize> {
        (self.index + 1..self.lesson.step_count()).find(|it| !self.left_out.contains(it))
    }

    fn go(&mut self, index: usize, now: Instant) -> Vec<Event> {
        let Some(step) = self.lesson.steps.get(index).cloned() else { return Vec::new() };
        self.index = index;
        self.open(step, false, now)
    }

    fn open(&mut self, step: Arc<LessonStep>, is_comeback: bool, now: Instant) -> Vec<Event> {
        self.exercise = Exercise::new(step, self.pause, now);
        self.is_comeback = is_comeback;
        self.answers.clear();
        vec![Event::Jumped(MoveNumber::START)]
    }

    fn grade(&mut self, progress: &mut Progress, now: Instant) {
        let step = &self.exercise.step;
        let is_solved = self.exercise.status() == Status::Solved;
        let is_missed = !self.exercise.is_flawless;
        if step.kind == Kind::Game {
            return;
        }
        if step.kind != Kind::Lesson
            && (is_solved || is_missed)
            && self.graded.insert(step.name.clone())
        {
            progress.training.review(&step.name, !is_missed, self.today(now));
            if step.revision != 0 {
                progress.training.revisions.insert(step.name.clone(), step.revision);
            }
            // A teacher's file may be gone by the time that its problem is due.
            if is_missed && step.kind == Kind::File {
                let kept = progress.training.problems.entry(step.name.clone());
                kept.or_insert_with(|| go_formats::write_sgf(step.record()));
            }
        }
        if is_solved {
            progress.done.insert(step.name.clone());
        }
        if self.lesson.kind != Kind::Lesson && is_missed {
            progress.missed.insert(step.name.clone());
            let has_others = self.lesson.step_count() > 1 || self.practice.is_some();
            if self.missed_now.insert(step.name.clone()) && has_others {
                self.comebacks.retain(|(_, it)| it.name != step.name);
                self.comebacks.push_back((INTERVAL, step.clone()));
            }
        } else if is_solved && !self.missed_now.contains(&step.name) {
            progress.missed.remove(&step.name);
        }
    }
}
