//! The released methods that [`App::act`] and the app's parts have replaced. None of them asks first.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    deprecated,
    reason = "each points to its successor"
)]

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use go_core::{Rules, Size, Terms};
use go_library::{Listing, Original};
use go_session::{Event, Replay, SaveFailure, Seek, Speed, Study};
use go_tutor::{
    Advice, Aid, Challenge, Coach, Coaching, LessonCommand, LessonSession, Progress, Review,
};
use go_words::Language;

use crate::*;

impl Wording {
    #[deprecated(note = "renamed to `summary`")]
    pub fn blurb(self, listing: &Listing) -> GameSummary {
        self.summary(listing)
    }
}

impl App {
    #[deprecated(note = "use `App::act` with `UserAction::Set`")]
    pub fn set_language(&mut self, language: Language) {
        self.set(Setting::Language, language.tag()).ok();
    }

    #[deprecated(note = "use `App::act` with `UserAction::Open`")]
    pub fn open(&mut self, screen: Screen) {
        self.open_screen(screen);
    }

    #[deprecated(note = "use `App::act` with `UserAction::SaveAs`")]
    pub fn save_as(&mut self, path: &Path) -> Result<(), Error> {
        self.save_match_to(path)
    }

    #[deprecated(note = "use `OpenMatch::path`")]
    pub fn recording_path(&self) -> Option<&Path> {
        self.open_match.as_ref().map(OpenMatch::path)
    }

    #[deprecated(note = "use `App::unsaved`")]
    pub fn save_failure(&self) -> Option<&SaveFailure> {
        Some(self.open_match.as_ref()?.unsaved()?.1)
    }

    #[deprecated(note = "use `Terms::of`")]
    pub fn terms(&self) -> Option<Terms> {
        let of_match = self.open_match.as_ref().map(|open| open.game.timeline());
        Some(Terms::of(self.replaying().map(Replay::timeline).or(of_match)?.record()))
    }

    #[deprecated(note = "use `App::game_list`")]
    pub fn shelf(&self) -> &GameList {
        &self.games
    }

    #[deprecated(note = "use `App::act` with `UserAction::ListGames`")]
    pub fn browse(&mut self, sources: Vec<PathBuf>) {
        self.list_games(sources);
    }

    #[deprecated(note = "use `App::act` with `UserAction::Search`")]
    pub fn search(&mut self, query: String) {
        self.games.search(query, self.wording());
    }

    #[deprecated(note = "use `App::act` with `UserAction::OpenFiles`")]
    pub fn open_files(&mut self, paths: Vec<PathBuf>) -> Result<(), Error> {
        self.open_games(paths)
    }

    #[deprecated(note = "use `App::act` with `UserAction::Paste`")]
    pub fn paste(&mut self, text: &str) -> Result<(), Error> {
        self.open_pasted(text)
    }

    #[deprecated(note = "use `Library::owns`")]
    pub fn can_delete(&self, path: &Path) -> bool {
        self.library.owns(path)
    }

    #[deprecated(note = "use `App::act` with `UserAction::Delete`")]
    pub fn delete(&mut self, path: &Path) -> Result<(), Error> {
        self.delete_recording(path)
    }

    #[deprecated(note = "use `App::act` with `UserAction::Undelete`")]
    pub fn undelete(&mut self) -> Result<(), Error> {
        self.games.undelete(self.wording())
    }

    #[deprecated(note = "use `Library::settings_path`")]
    pub fn settings_path(&self) -> &Path {
        self.library.settings_path()
    }

    #[deprecated(note = "use `App::next_terms`")]
    pub fn usual_terms(&self) -> Terms {
        self.next_terms()
    }

    #[deprecated(note = "use `App::act` with `UserAction::StartGame`")]
    pub fn start_usual_game(&mut self) -> Result<(), Error> {
        self.start_game(self.next_opponent())
    }

    #[deprecated(note = "use `OpenMatch::coach`")]
    pub fn coach(&self) -> Option<&Coach> {
        self.shown_match().map(OpenMatch::coach)
    }

    #[deprecated(note = "use `App::act` with `UserAction::SetAid`")]
    pub fn set_aid(&mut self, aid: Aid, is_on: bool) {
        self.switch_aid(aid, is_on);
    }

    #[deprecated(note = "use `OpenMatch::coach_mut`")]
    pub fn set_coaching(&mut self, coaching: Coaching) {
        self.open_match.iter_mut().for_each(|open| open.coach.set_coaching(coaching));
    }

    #[deprecated(note = "use `App::act` with `UserAction::Hint`")]
    pub fn ask_for_hint(&mut self) -> bool {
        self.perform(UserAction::Hint, Instant::now()).is_ok()
    }

    #[deprecated(note = "use `OpenMatch::coach_mut`")]
    pub fn take_advice(&mut self) -> Vec<Advice> {
        self.open_match.as_mut().map_or(Vec::new(), |open| open.coach.take_news())
    }

    #[deprecated(note = "use `Wording::advice`")]
    pub fn advice_notice(&self, advice: &Advice) -> Notice {
        self.wording().advice(advice)
    }

    #[deprecated(note = "use `OpenMatch::next_challenge`")]
    pub fn next_challenge(&self) -> Option<Challenge> {
        self.open_match.as_ref()?.next_challenge()
    }

    #[deprecated(note = "use `App::act` with `UserAction::TakeChallenge`")]
    pub fn take_challenge(&mut self) -> Result<(), Error> {
        self.start_challenge()
    }

    #[deprecated(note = "use `App::act` with `UserAction::ToggleOwnership`")]
    pub fn show_ownership(&mut self, is_shown: bool) {
        self.set_overlay(is_shown);
    }

    #[deprecated(note = "use `App::act` with `UserAction::ReviewWith`")]
    pub fn start_review(&mut self, judge: &Seat, effort: Effort) {
        self.perform(UserAction::ReviewWith(judge.clone(), effort), Instant::now()).ok();
    }

    #[deprecated(note = "use `App::act` with `UserAction::ToggleReview`")]
    pub fn stop_review(&mut self) {
        self.open_replay.iter_mut().for_each(|open| open.review = None);
    }

    #[deprecated(note = "use `OpenReplay::review`")]
    pub fn review(&self) -> Option<&Review> {
        self.shown_replay()?.review()
    }

    #[deprecated(note = "use `OpenReplay::review_failure`")]
    pub fn review_failure(&self) -> Option<&str> {
        self.shown_replay()?.review_failure()
    }

    #[deprecated(note = "use `App::is_busy`")]
    pub fn is_judging(&self) -> bool {
        self.has_judge_at_work()
    }

    #[deprecated(note = "use `Library::is_unused`")]
    pub fn is_first_start(&self) -> bool {
        self.library.is_unused()
    }

    #[deprecated(note = "use `Learner::name`")]
    pub fn learner(&self) -> &str {
        self.current_learner().name()
    }

    #[deprecated(note = "use `Learner::others`")]
    pub fn other_learners(&self) -> &[String] {
        self.current_learner().others()
    }

    #[deprecated(note = "use `App::act` with `UserAction::ChooseLearner`")]
    pub fn choose_learner(&mut self, name: &str) {
        self.switch_learner(name);
    }

    #[deprecated(note = "use `App::act` with `UserAction::IntroduceLearner`")]
    pub fn introduce_learner(&mut self, name: &str) {
        self.name_learner(name);
    }

    #[deprecated(note = "use `Learner::progress`")]
    pub fn progress(&self) -> &Progress {
        self.current_learner().progress()
    }

    #[deprecated(note = "use `Learner::trouble`")]
    pub fn progress_trouble(&self) -> Option<String> {
        self.current_learner().trouble(self.wording())
    }

    #[deprecated(note = "use `App::shown_lesson`")]
    pub fn sitting(&self) -> Option<&LessonSession> {
        self.shown_lesson()
    }

    #[deprecated(note = "use `App::act` with `UserAction::Lesson`")]
    pub fn teach(&mut self, order: LessonCommand, now: Instant) -> Vec<Event> {
        self.send_to_lesson(order, now).unwrap_or_default()
    }

    #[deprecated(note = "use `App::offers`")]
    pub fn can_go_back(&self) -> bool {
        self.has_step_before()
    }

    #[deprecated(note = "use `App::act` with `UserAction::StartEasyGame`")]
    pub fn start_easy_game(&mut self, rules: Rules) -> Result<(), Error> {
        self.start_beginners_game(rules)
    }

    #[deprecated(note = "use `App::set_front_end`")]
    pub fn animate(&mut self, pause: Duration) {
        self.front_end = FrontEndKind::Interactive;
        self.set_move_delay(pause);
    }

    #[deprecated(note = "use `App::act` with `UserAction::Rematch`")]
    pub fn rematch(&mut self) -> Result<(), Error> {
        self.start_rematch()
    }

    #[deprecated(note = "use `OpenMatch::lineup`")]
    pub fn lineup(&self) -> Option<&Lineup> {
        self.open_match.as_ref().map(OpenMatch::lineup)
    }

    #[deprecated(note = "use `App::act` with `UserAction::Cancel`")]
    pub fn stop_awaiting_engine(&mut self) {
        self.pending_match = None;
    }

    #[deprecated(note = "use `App::act` with `UserAction::ReplayMatch`")]
    pub fn replay_match(&mut self) {
        self.open_replay_of_match();
    }

    #[deprecated(note = "use `App::act` with `UserAction::NewStudy`")]
    pub fn new_study(&mut self, size: Size) {
        self.open_empty_board(size);
    }

    #[deprecated(note = "use `OpenReplay::replay`")]
    pub fn replaying(&self) -> Option<&Replay> {
        self.shown_replay().map(OpenReplay::replay)
    }

    #[deprecated(note = "use `App::act` with `UserAction::Seek`")]
    pub fn seek(&mut self, seek: Seek) -> Option<Event> {
        Some(self.replay_mut().ok()?.seek(seek))
    }

    #[deprecated(note = "use `App::act` with `UserAction::ToggleAutoplay`")]
    pub fn toggle_autoplay(&mut self, now: Instant) -> Option<Event> {
        self.replay_mut().ok()?.toggle_autoplay(now).pop()
    }

    #[deprecated(note = "use `App::act` with `UserAction::ChangeSpeed`")]
    pub fn set_speed(&mut self, speed: Speed) {
        self.open_replay.iter_mut().for_each(|open| open.replay.set_speed(speed));
    }

    #[deprecated(note = "use `App::act` with `UserAction::Study`")]
    pub fn study(&mut self, study: Study, now: Instant) -> Vec<Event> {
        self.edit_replay(study, now).unwrap_or_default()
    }

    #[deprecated(note = "use `OpenReplay::last_change`")]
    pub fn last_change(&self) -> Option<&Event> {
        self.shown_replay()?.last_change()
    }

    #[deprecated(note = "use `OpenReplay::recording`")]
    pub fn study_path(&self) -> Option<&Path> {
        self.open_replay.as_ref()?.recording()
    }

    #[deprecated(note = "use `App::unsaved`")]
    pub fn study_failure(&self) -> Option<&SaveFailure> {
        Some(self.open_replay.as_ref()?.unsaved()?.1)
    }

    #[deprecated(note = "use `OpenReplay::original`")]
    pub fn original(&self) -> Option<&Original> {
        self.open_replay.as_ref()?.original()
    }

    #[deprecated(note = "use `OpenReplay::games_in_original`")]
    pub fn games_in_original(&self) -> usize {
        self.open_replay.as_ref().map_or(0, OpenReplay::games_in_original)
    }

    #[deprecated(note = "use `App::act` with `UserAction::SaveOver`")]
    pub fn save_over(&mut self) -> Result<(), Error> {
        self.save_over_original()
    }

    #[deprecated(note = "use `App::act` with `UserAction::PlayFromHere`")]
    pub fn play_from_here(&mut self, lineup: &Lineup) -> Result<(), Error> {
        self.start_from_replay(Some(lineup.clone()))
    }
}
