//! The replay and the work on it, the list of games, and what judges say of a position.

mod analysis;
mod browsing;
mod corrections;
mod demonstration;
mod importing;
mod inquiry;
mod overlay;
mod question;
mod review;
mod search;
mod toolbox;

use std::path::PathBuf;

use go_core::{Color, Detail, Field, NodeId, Record, Size, Timeline};
use go_library::{GameDigest, GameNumber, Kind, Original, Warning};
use go_session::{Event, Seek, Study};
use go_tutor::Marking;
use web_time::Instant;

pub(crate) use self::{
    analysis::RunningAnalysis,
    demonstration::Demonstration,
    inquiry::{Finding, Inquiry},
    review::RunningReview,
    search::PositionSearch,
};
use self::{importing::Import, overlay::OwnershipOverlay};
pub use self::{question::Question, search::Scope, toolbox::Toolbox};
use crate::{
    Effort, Error, Exporting, GameList, OpenMatch, OpenReplay, Opened, Seat, Tool, Update,
    open_replay::is_same_file, play::Play, preferences::Reason, shell::Shell,
};

#[derive(Debug, Default)]
pub(crate) struct Studies {
    pub(crate) open: Option<OpenReplay>,
    pub(crate) games: GameList,
    pub(crate) export: Option<(Exporting, PathBuf)>,
    pub(crate) import: Option<Import>,
    pub(crate) overlay: Option<OwnershipOverlay>,
    /// Who reviews and analyses.
    reviewer: (Seat, Effort),
}

impl Studies {
    pub(crate) fn replay(&mut self, opened: Opened, shell: &Shell) -> &mut OpenReplay {
        self.open.insert(OpenReplay::new(opened, &shell.library))
    }

    pub(crate) fn replay_match(&mut self, played: &OpenMatch, shell: &Shell) {
        let mut opened = Opened::of(played.latest_timeline());
        opened.original = Some(Original::at(&played.path, GameNumber::FIRST));
        self.replay(opened, shell).mirrors_match = true;
    }

    pub(crate) fn open_empty_board(&mut self, size: Size, shell: &Shell) {
        let mut record = Record::new(size);
        record.describe(Detail::Text(Field::Date, go_library::today()));
        self.replay(Opened::of(Timeline::new(record)), shell).tool = Tool::Stone(Color::Black);
    }

    pub(crate) fn pause(&mut self) {
        if let Some(open) = &mut self.open {
            open.replay.pause();
        }
    }

    /// Goes back to the game, if a line is being played out.
    pub(crate) fn end_demonstration(&mut self) -> Option<Event> {
        let open = self.open.as_mut()?;
        open.demonstration.take().map(|_| Event::Jumped(open.replay.view().number()))
    }

    pub(crate) fn poll_demonstration(&mut self, now: Instant) -> Option<Event> {
        let demonstration =
            self.open.as_mut()?.demonstration.as_mut().filter(|it| it.due <= now)?;
        demonstration.step(now).or_else(|| self.end_demonstration())
    }

    pub(crate) fn review_with(&mut self, seat: Seat, effort: Effort, shell: &Shell) {
        self.reviewer = (seat, effort);
        self.begin_review(shell);
        self.restart_analysis(shell);
    }

    /// A finished review stands, unless the person has just asked for another opinion.
    pub(crate) fn follow_network(&mut self, reason: Reason, shell: &Shell) {
        self.set_overlay(self.overlay.is_some(), shell);
        if matches!(self.reviewer.0, Seat::Outside(_)) {
            return;
        }
        self.restart_analysis(shell);
        let review = self.open.as_ref().and_then(OpenReplay::review);
        if review.is_some_and(|it| reason == Reason::Choice || !it.is_complete()) {
            self.begin_review(shell);
        }
    }

    pub(crate) fn put_judges_away(&mut self) {
        self.overlay = None;
        if let Some(open) = &mut self.open {
            open.review = None;
            open.analysis = None;
            open.inquiry = None;
            open.search = None;
        }
    }

    pub(crate) fn edit(
        &mut self,
        study: Study,
        now: Instant,
        play: &mut Play,
        shell: &Shell,
    ) -> Vec<Event> {
        let Some(open) = &mut self.open else { return Vec::new() };
        if matches!(study, Study::Stone(..) | Study::Turn(_)) && open.has_marked_line() {
            open.replay.treat_as_problems();
        }
        // The better point belongs to the player who missed it, so it is played in place of their move.
        if let Study::Play(action) = study
            && open.mistake().is_some_and(|it| it.better == action)
        {
            open.replay.seek(Seek::Back);
        }
        // The moves that were really played stay as they were.
        let is_match = open.file().is_some_and(|it| shell.library.kind_of(it) == Some(Kind::Match));
        if is_match && open.replay.cuts_main_line(&study) {
            open.record_to(None, &shell.library);
        }
        play.hand_recording_to(open);
        let events = open.replay.study(study, now);
        open.warnings.clear();
        open.last_change = events.last().cloned();
        open.review.take_if(|it| !it.review.is_of(open.replay.timeline().record()));
        // The match's own copy of the game is then out of date, but its guests still need it.
        play.open.take_if(|played| {
            played.invitation.is_none()
                && open.recording().is_some_and(|it| is_same_file(it, &played.path))
        });
        if !matches!(events.last(), Some(Event::Refused(_))) {
            open.put_down_momentary_tool();
        }
        events
    }

    pub(crate) fn poll_export(&mut self, update: &mut Update, shell: &Shell) {
        let Some((export, path)) = &mut self.export else { return };
        match export.poll() {
            None => return,
            Some(Ok(())) => update.news = Some(shell.language.exported_to(path)),
            Some(Err(error)) => update.error = Some(error),
        }
        update.has_news = true;
        self.export = None;
    }

    pub(crate) fn save_over_original(&mut self, shell: &Shell) -> Result<(), Error> {
        let open = self.open.as_mut().ok_or(Error::NoGame)?;
        let copy = open.original.as_mut().ok_or(Error::NoGame)?.replace(open.replay.timeline())?;
        open.warnings.extend(copy.map(Warning::BackedUp));
        if let Some(study) = open.file().filter(|it| shell.library.kind_of(it) == Some(Kind::Study))
        {
            shell.library.link_study(&GameDigest::of(open.replay.timeline().record()), study);
        }
        self.games.is_stale = true;
        Ok(())
    }
}

impl OpenReplay {
    /// Whether a line of it is marked as right or wrong, as a problem's are.
    pub fn has_marked_line(&self) -> bool {
        let record = self.replay.timeline().record();
        let mut nodes = (0..=record.newest().0).map(NodeId).filter(|&id| record.contains(id));
        nodes.any(|id| record[id].play().is_some() && Marking::of(record[id].comment()).is_some())
    }
}
