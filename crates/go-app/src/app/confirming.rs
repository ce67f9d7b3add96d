//! Which actions need confirming, and the guard on work that is not saved.

use std::path::Path;

use go_session::{Command, Event, SaveFailure};

use super::App;
use crate::{
    Error, FrontEndKind, OpenMatch, OpenReplay, PupilChange, Screen, UserAction,
    user_action::Effect,
};

/// An action that waits for [`UserAction::Confirm`]. Any other action drops it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Confirmation {
    /// Why it waits.
    pub kind: ConfirmationKind,
    /// The question.
    pub title: String,
    /// What going ahead would mean.
    pub body: String,
    /// The label of the button that goes ahead.
    pub answer: String,
    pub(crate) action: UserAction,
}

impl Confirmation {
    /// The command that waits, if it is a match's.
    pub(crate) fn command(&self) -> Option<Command> {
        if let UserAction::Command(command) = self.action { Some(command) } else { None }
    }

    /// Whether the question no longer fits the match. Nobody should accept a count that they have not seen.
    pub(crate) fn is_outdated_by(&self, event: &Event) -> bool {
        match event {
            Event::Ended(_) => self.command().is_some(),
            Event::Marked(..) | Event::Resumed | Event::ProofBegun(_) | Event::Undone(_) => {
                self.kind == ConfirmationKind::LooseEnds
            }
            _ => false,
        }
    }
}

/// Why an action needs confirming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConfirmationKind {
    /// It gives up the game.
    Resign,
    /// It accepts a count that has open borders or unfilled neutral points.
    LooseEnds,
    /// It replaces a file of the person's own.
    Overwrite,
    /// It drops a game that is not saved. [`UserAction::SaveAs`] would keep it.
    Unsaved,
    /// It closes an unfinished game that a friend has a link to.
    LeaveFriend,
    /// It takes homework away from every learner.
    Withdraw,
    /// It gives learners another version of their homework.
    Replace,
    /// It removes a pupil, or merges them into another.
    Pupil,
    /// It plays on under territory rules although nothing is open, which both players must want.
    Resume,
}

impl App {
    /// The action that the person is being asked to confirm.
    pub fn confirmation(&self) -> Option<&Confirmation> {
        self.confirmation.as_ref()
    }

    /// The file that a match or a study cannot be saved to and why, whichever screen is open.
    pub fn unsaved(&self) -> Option<(&Path, &SaveFailure)> {
        let of_match = self.play.open.as_ref().and_then(OpenMatch::unsaved);
        let of_study = self.studies.open.as_ref().and_then(OpenReplay::unsaved);
        if self.screen == Screen::Replay { of_study.or(of_match) } else { of_match.or(of_study) }
    }

    /// The action to perform now, if there is one. One that needs confirming is put by.
    pub(super) fn once_confirmed(
        &mut self,
        action: UserAction,
    ) -> Result<Option<UserAction>, Error> {
        if action.effect() == Effect::Passive {
            return Ok(Some(action));
        }
        let waiting = self.confirmation.take();
        if action == UserAction::Confirm {
            return Ok(waiting.map(|confirmation| confirmation.action));
        }
        match (self.confirmation_of(&action), self.shell.front_end) {
            (Some(needed), FrontEndKind::Interactive) => self.confirmation = Some(needed),
            (Some(needed), _) if needed.kind == ConfirmationKind::Unsaved => {
                return Err(Error::Unsaved);
            }
            _ => return Ok(Some(action)),
        }
        self.studies.pause();
        Ok(None)
    }

    fn confirmation_of(&self, action: &UserAction) -> Option<Confirmation> {
        let words = self.language();
        let study_is_at_risk = self.studies.open.as_ref().is_some_and(|it| it.unsaved().is_some());
        let (kind, title, body, answer) = match action {
            UserAction::Command(command) => return self.perspective()?.confirmation_of(*command),
            UserAction::SaveOver => {
                let open = self.studies.open.as_ref()?;
                let body = words.save_over_warning(open.original()?.path(), open.games);
                (ConfirmationKind::Overwrite, words.save_over_question(), body, words.overwrite())
            }
            UserAction::RemoveHomework(name) => {
                let title = words.withdraw_question(&self.school.lesson_named(name)?.title(words));
                (ConfirmationKind::Withdraw, title, words.withdraw_warning(), words.withdraw())
            }
            UserAction::DeleteHomework(name) => {
                let title =
                    words.homework_delete_question(&self.school.lesson_named(name)?.title(words));
                (
                    ConfirmationKind::Withdraw,
                    title,
                    words.homework_delete_warning(),
                    words.offer_delete(),
                )
            }
            UserAction::SetHomework(name) => {
                let title = words
                    .replace_question(&self.school.homework_replaced_by(name, self.language())?);
                (
                    ConfirmationKind::Replace,
                    title,
                    words.replace_warning(),
                    words.replace_homework(),
                )
            }
            UserAction::RestoreHomework(id) => {
                let earlier = self.school.homework_files().earlier_meant_by(id)?;
                let title = words.restore_question(earlier.short_name());
                (ConfirmationKind::Replace, title, words.restore_warning(), words.restore())
            }
            UserAction::ChangePupil(pupil, change) => {
                let name_of = |id| {
                    Some(
                        self.school.pupils(self.language()).into_iter().find(|(it, _)| it == id)?.1,
                    )
                };
                let (title, body, answer) = match change {
                    PupilChange::Rename(_) | PupilChange::UndoClaim => return None,
                    PupilChange::Remove => (
                        words.pupil_remove_question(&name_of(pupil)?),
                        words.pupil_remove_warning(),
                        words.pupil_remove(),
                    ),
                    PupilChange::MergeInto(other) => (
                        words.pupil_merge_question(&name_of(pupil)?, &name_of(other)?),
                        words.pupil_merge_warning(),
                        words.pupil_merge(),
                    ),
                };
                (ConfirmationKind::Pupil, title, body, answer)
            }
            _ if action.effect().closes_match() && self.play.is_at_risk()
                || action.effect().closes_replay() && study_is_at_risk =>
            {
                let body = words.abandon_warning();
                (ConfirmationKind::Unsaved, words.abandon_question(), body, words.abandon())
            }
            _ if action.effect().closes_match()
                && *action != UserAction::Quit
                && self.play.forbids_aids() =>
            {
                let title = words.leave_friend_question();
                let body = words.leave_friend_warning();
                (ConfirmationKind::LeaveFriend, title, body, words.abandon())
            }
            _ => return None,
        };
        Some(Confirmation { kind, title, body, answer, action: action.clone() })
    }
}
