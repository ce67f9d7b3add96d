//! The choices of the export dialog, and the export that they start.

use std::path::PathBuf;

use go_app::{Export, Exporting, Medium, Screen};
use go_core::MoveNumber;
use go_diagram::{Crop, Ink};
use go_session::Replay;

use super::{Model, Question, Trouble};
use crate::{messages::Messages, typed::Field};

/// How many moves are numbered until the person says otherwise.
const FIGURE: usize = 50;

pub(crate) struct Sharing {
    pub(crate) medium: Medium,
    pub(crate) is_numbered: bool,
    pub(crate) crop: Crop,
    pub(crate) ink: Ink,
    pub(crate) job: Option<(Exporting, PathBuf)>,
    /// The file that the last attempt found in its way.
    obstacle: Option<PathBuf>,
    /// Where the last export went.
    folder: Option<PathBuf>,
}

impl Default for Sharing {
    fn default() -> Sharing {
        Sharing {
            medium: Medium::Png,
            is_numbered: false,
            crop: Crop::Whole,
            ink: Ink::Color,
            job: None,
            obstacle: None,
            folder: None,
        }
    }
}

impl Sharing {
    pub(crate) fn has_range(&self) -> bool {
        self.is_numbered || self.medium == Medium::Gif
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Share {
    Medium(Medium),
    Numbered(bool),
    Crop(Crop),
    Ink(Ink),
    Path(PathBuf),
    Write,
    Replace,
}

impl Model {
    /// The export that the dialog describes, or what is wrong with it.
    pub(crate) fn export(&self) -> Result<Export, String> {
        let sharing = &self.sharing;
        let language = self.app.language();
        let replay = self.app.replaying().ok_or_else(String::new)?;
        let view = replay.view();
        let line = replay.line();
        let mut export = Export::new(&self.export_path(), view.node());
        if !sharing.medium.is_picture() {
            return Ok(export);
        }
        let number = |field, least: usize| {
            let number = self.typed[field].trim().parse().ok().map(MoveNumber);
            let number = number.filter(|it| (MoveNumber(least)..=line.last_move()).contains(it));
            number.ok_or_else(|| language.export_bad_move(least, line.last_move()))
        };
        let last = number(Field::LastMove, 0)?;
        if last != view.number() {
            export.last = line.node_after(last);
        }
        if sharing.has_range() && last > MoveNumber::START {
            export.style.first = Some(number(Field::FirstMove, 1)?);
        }
        (export.style.crop, export.style.ink, export.style.language) =
            (sharing.crop, sharing.ink, language);
        Ok(export)
    }

    /// Whether there is work that could go back into the file that it was begun on.
    pub(crate) fn can_save_over(&self) -> bool {
        self.app.study_path().is_some()
            && self.app.original().is_some_and(|it| it.can_be_replaced())
    }

    /// Whether the file that is named was found to exist.
    pub(crate) fn would_replace(&self) -> bool {
        self.sharing.obstacle == Some(self.export_path())
    }

    pub(super) fn export_sgf(&mut self) {
        self.app.open(Screen::Replay);
        self.sharing.medium = Medium::Sgf;
        self.ask(Question::Export);
    }

    pub(super) fn prepare_export(&mut self) {
        let Some(view) = self.app.view() else { return };
        let mut path = Export::suggested_path(view.details(), self.sharing.medium);
        if let Some((folder, name)) = self.sharing.folder.as_ref().zip(path.file_name()) {
            path = folder.join(name);
        }
        self.typed.set(Field::Path, path.display());
        self.sharing.obstacle = None;
        self.suggest_moves();
    }

    pub(super) fn share(&mut self, share: Share) -> Result<(), Trouble> {
        let path = self.export_path();
        let sharing = &mut self.sharing;
        match share {
            _ if sharing.job.is_some() => {}
            Share::Medium(medium) => {
                let changes_range = (medium == Medium::Gif) != (sharing.medium == Medium::Gif);
                sharing.medium = medium;
                self.typed.set(Field::Path, path.with_extension(medium.extension()).display());
                if changes_range {
                    self.suggest_moves();
                }
            }
            Share::Numbered(is_numbered) => sharing.is_numbered = is_numbered,
            Share::Crop(crop) => sharing.crop = crop,
            Share::Ink(ink) => sharing.ink = ink,
            Share::Path(path) => self.typed.set(Field::Path, path.display()),
            Share::Write | Share::Replace => self.write(share == Share::Replace)?,
        }
        Ok(())
    }

    /// Returns whether the export has ended.
    pub(super) fn poll_export(&mut self) -> bool {
        let Some(written) = self.sharing.job.as_mut().and_then(|(job, _)| job.poll()) else {
            return false;
        };
        let path = self.sharing.job.take().map(|(_, path)| path).unwrap_or_default();
        match written {
            Ok(()) => {
                (self.question, self.news) = (None, Some(self.app.language().exported(&path)));
                self.sharing.folder = path.parent().map(PathBuf::from);
            }
            Err(error) => self.trouble = Some(self.app.wording().error(&error)),
        }
        true
    }

    fn write(&mut self, overwrites: bool) -> Result<(), Trouble> {
        let mut export = self.export().map_err(Trouble::Said)?;
        let language = self.app.language();
        let path = export.path.clone();
        if self.typed.path().file_name().is_none() || self.typed.path().is_dir() {
            return Err(Trouble::Said(language.export_needs_name()));
        }
        if !overwrites && path.is_file() {
            self.sharing.obstacle = Some(path);
            return Err(Trouble::Said(language.export_exists()));
        }
        export.overwrites = overwrites;
        self.sharing.job = self.app.export(export).map(|job| (job, path));
        Ok(())
    }

    /// The path that is typed, with the ending of the medium that is chosen.
    fn export_path(&self) -> PathBuf {
        let path = self.typed.path();
        let medium = self.sharing.medium;
        match Medium::of(&path) {
            Some(named) if named == medium => path,
            Some(_) => path.with_extension(medium.extension()),
            None => path.with_added_extension(medium.extension()),
        }
    }

    /// A picture is of the position, unless the board is still empty. An animation is of it all.
    fn suggest_moves(&mut self) {
        let Some(view) = self.app.replaying().map(Replay::view) else { return };
        let is_animation = self.sharing.medium == Medium::Gif;
        let is_empty = view.position().board().occupied().is_empty() && view.marks().is_empty();
        let last = if is_animation || is_empty { view.last_number() } else { view.number() };
        let first = if is_animation { 1 } else { last.previous().0 / FIGURE * FIGURE + 1 };
        self.typed.set(Field::FirstMove, first);
        self.typed.set(Field::LastMove, last);
    }
}
