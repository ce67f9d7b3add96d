use std::{io::ErrorKind, path::Path};

use go_core::{Handicap, Placement, Terms, TermsError};
use go_diagram::{Booklet, Diagram, DiagramError};
use go_library::{Cause, FileError, GameFile, Library, Warning};
use go_replay::ReadError;
use go_session::SaveFailure;
use go_words::shortened;

use super::{Notice, Tone, Wording};
use crate::{Error, Purpose};

impl Wording {
    /// An error as one line, which starts with the file if there is one.
    pub fn error(self, error: &Error) -> String {
        let words = self.0;
        match error {
            Error::Terms(TermsError::Handicap { size, placement, .. }) => {
                let [fixed, free] =
                    [Placement::Fixed, Placement::Free].map(|it| Handicap::largest(*size, it));
                match placement {
                    Placement::Fixed => words.fixed_handicap_range(*size, fixed, free),
                    Placement::Free => words.free_handicap_range(*size, free),
                }
            }
            Error::Terms(TermsError::Komi) => words.komi_range(Terms::MAX_KOMI),
            Error::File(error) => self.file_error(error),
            Error::Diagram(DiagramError::NoSuchMove { last }) => words.no_first_move(*last),
            Error::Diagram(DiagramError::TooManyMoves) => words.too_many_moves(Diagram::MAX_MOVES),
            Error::Diagram(DiagramError::OffBoard { point, size }) => {
                words.crop_off_board(*point, size.last_point())
            }
            Error::Diagram(DiagramError::TooManyPages) => words.too_many_pages(Booklet::MAX_PAGES),
            Error::Diagram(DiagramError::Font) => words.font_not_embedded(),
            Error::Diagram(other) => other.to_string(),
            Error::Engine { command, cause } => self.engine_error(command, cause),
            Error::Network { path, cause } => words.in_file(path, &self.network_error(cause)),
            Error::NetworkSetting { path, cause } => {
                words.network_replaced(&words.in_file(path, &self.network_error(cause)))
            }
            Error::NeedsEngine { path, color } => words.in_file(path, &words.needs_engine(*color)),
            Error::Lesson { path, cause } => words.in_file(path, &cause.in_words(words)),
            Error::UnreadableStep { path, step, cause } => {
                words.in_file(path, &words.unreadable_step(*step, &self.cause(cause)))
            }
            Error::NoSuchOpponent(name) => words.no_such_opponent(name),
            Error::NotForRecording(path) => self.0.not_for_recording(path),
            Error::NothingToPaste => words.nothing_to_paste(),
            Error::NothingToResume => words.nothing_to_resume(),
            Error::NoGame => words.no_game(),
            Error::Unsaved => words.refused_unsaved(),
            Error::OnlyOn(_) => words.other_screen(),
            Error::CannotInvite => words.cannot_invite(),
            Error::Listen { address, cause } => self.listen_error(*address, cause),
            Error::NoAidsYet => words.no_aids_yet(),
            Error::NotAllowed => words.web_refused(),
            Error::NobodyToTell => words.nobody_to_tell(),
            Error::NothingToPractise => words.nothing_to_practise(),
            Error::NothingToGuess => words.nothing_to_guess(),
            Error::NoMistake => words.no_mistake(),
            Error::NothingToShow => words.nothing_to_show(),
            Error::NoStone(point) => words.plain_no_stone(*point),
            Error::Unsolved(path, cause) => words.in_file(path, cause),
            Error::NoLineToMark => words.no_line_to_mark(),
            Error::NoOwnProblems => words.no_own_problems(),
            Error::EmptyProblem(number) => words.homework_empty_problem(*number),
            Error::HomeworkName(name) if name.is_empty() => words.homework_needs_name(),
            Error::HomeworkName(name) => words.homework_name_taken(name),
            Error::MixedBoards => words.homework_mixed_boards(),
            Error::NothingToPrint => words.nothing_to_print(),
            Error::NotForWorksheet(path) => words.in_file(path, &words.not_for_worksheet()),
            Error::WorksheetTooLong => words.worksheet_too_long(Booklet::MAX_PAGES),
            Error::NoProblemFiles(path) => words.in_file(path, &words.no_problem_files()),
            Error::NoSuchHomework(name) => words.no_such_homework(name),
            Error::NothingToRestore(name) => words.nothing_to_restore(name),
            Error::NoSuchPupil(name) => words.no_such_pupil(name),
            Error::SeveralPupils(names) => words.several_pupils(&names.join(", ")),
            Error::NameTaken(name) => words.name_taken(name),
            Error::CannotMerge => words.cannot_merge(),
            Error::NothingClaimed => words.nothing_claimed(),
            Error::NoAnswer(Purpose::Clock(_)) => words.clock_bad_number(),
            Error::NoAnswer(Purpose::OpponentEngine | Purpose::Resume(_)) => {
                words.form_needs_command()
            }
            Error::NoAnswer(Purpose::Detail(crate::GameDetail::Komi)) => words.details_bad_komi(),
            Error::NoAnswer(Purpose::Detail(_)) => words.details_bad_result(),
            Error::NoAnswer(Purpose::OwnRank) => words.no_rank(),
            Error::NoAnswer(_) => words.no_answer(),
            Error::NoHint => words.no_hint(),
            Error::NoSuchLesson(name) => words.unknown_lesson(name),
            Error::BadSetting(setting) => self.bad_setting(*setting),
            Error::Refused { path, refusal } => {
                words.in_file(path, self.refusal(refusal).to_string().trim_end_matches('.'))
            }
        }
    }

    /// A warning about a file, without the file's name.
    pub fn warning(self, warning: &Warning) -> String {
        match warning {
            Warning::Damaged { damage, last_move, .. } if damage.is_cut_short => {
                self.0.recording_cut_short(damage.offset, *last_move)
            }
            Warning::Damaged { damage, last_move, .. } => {
                self.0.recording_damaged(damage.offset, *last_move)
            }
            Warning::BackedUp(copy) => self.0.backed_up(copy),
            Warning::Guessed(warning) => self.guess(warning),
            Warning::Irregular(irregularity) => self.irregularity(irregularity),
            Warning::MoreIrregular(count) => self.0.more_irregular(*count),
        }
    }

    /// That the match is not being saved to `path`, and why.
    pub fn save_failure(self, path: &Path, failure: &SaveFailure) -> Notice {
        let cause = self.system_error(failure.kind, &failure.message);
        Notice::new(Tone::Alert, self.0.not_saved(), self.0.not_saved_reason(path, &cause))
    }

    /// That a file is behind, and why.
    pub fn not_written(self, error: &FileError) -> String {
        self.0.not_written(&self.file_error(error))
    }

    /// The same of each file of a library that is behind.
    pub(crate) fn unwritten(self, library: &Library) -> Vec<String> {
        library.outbox().failures().iter().map(|it| self.not_written(it)).collect()
    }

    /// A file's path, and what is wrong with it.
    pub fn file_error(self, error: &FileError) -> String {
        self.0.in_file(&error.path, &self.cause(&error.cause))
    }

    /// Names a file, or one game of it, and says why that cannot be read.
    pub fn unreadable_game(
        self,
        error: &go_library::FileError,
        game: Option<go_library::GameNumber>,
    ) -> String {
        let file = go_words::printable(&error.path.to_string_lossy());
        let is_named = matches!(error.cause, Cause::InArchive(..));
        let number = game.filter(|&it| it != go_library::GameNumber::FIRST && !is_named);
        format!(
            "{file}{}: {}",
            number.map_or(String::new(), |it| format!(" #{it}")),
            self.cause(&error.cause)
        )
    }

    pub(super) fn cause(self, cause: &Cause) -> String {
        let words = self.0;
        match cause {
            Cause::Io(error) => self.system_error(error.kind(), &error.to_string()),
            Cause::Folder => words.is_folder(),
            Cause::Empty => words.is_empty(),
            Cause::TooLarge => words.too_large(GameFile::MAX_MEGABYTES),
            Cause::UnpacksTooLarge => words.unpacks_too_large(GameFile::MAX_MEGABYTES),
            Cause::NoGames => words.archive_has_no_games(),
            Cause::InArchive(name, cause) => {
                format!("{}: {}", shortened(name, 60.0), self.cause(cause))
            }
            Cause::Exists => words.exists(),
            Cause::Changed => words.changed(),
            Cause::Damaged(detail) => words.file_damaged(&shortened(detail, 90.0)),
            Cause::TooManyLearners => words.too_many_learners(Library::MOST_LEARNERS),
            Cause::AlreadyServed => words.already_served(),
            Cause::NewerProgress => words.newer_progress(),
            Cause::NotABundle => words.not_a_bundle(),
            Cause::InUse => words.in_use(),
            Cause::Recording(ReadError::NotARecording) => words.not_a_recording(),
            Cause::Recording(ReadError::Newer) => words.newer_format(),
            Cause::Recording(ReadError::BrokenHeader) => words.broken_header(),
            Cause::Recording(ReadError::TooLarge) => words.too_much_memory(),
            Cause::Format(error) => self.unreadable(error),
            Cause::NoSuchGame { games } => words.no_such_game(*games),
            Cause::NoSuchMove { last } => words.no_such_move(*last),
            Cause::SeveralGames { games } => words.several_games(*games),
            Cause::UnknownExtension => words.unknown_extension(),
        }
    }

    pub(super) fn system_error(self, kind: ErrorKind, message: &str) -> String {
        match kind {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                self.0.disk_full()
            }
            ErrorKind::ReadOnlyFilesystem => self.0.read_only(),
            ErrorKind::PermissionDenied => self.0.no_permission(),
            ErrorKind::NotFound => self.0.not_found(),
            ErrorKind::NotADirectory => self.0.not_a_folder(),
            ErrorKind::IsADirectory => self.0.is_folder(),
            ErrorKind::AlreadyExists => self.0.exists(),
            _ => message.to_owned(),
        }
    }
}
