//! The choices of the export dialog, and the export that they start.

mod form;

use std::path::PathBuf;

use go_app::{Export, Exporting, Medium};
use go_diagram::{Crop, Ink};

use crate::prelude::*;

/// How many moves are numbered until the person says otherwise.
const FIGURE: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExportChoices>()
        .add_card(Slot::Dialog, form::form)
        .add_systems(Update, follow_export.in_set(WeiqiSystems::Input))
        .add_observer(choose);
}

#[derive(Resource)]
struct ExportChoices {
    medium: Medium,
    is_numbered: bool,
    crop: Crop,
    ink: Ink,
    running: Option<(Exporting, PathBuf)>,
    /// The file that the last attempt found in its way.
    obstacle: Option<PathBuf>,
    /// Where the last export went.
    folder: Option<PathBuf>,
}

impl Default for ExportChoices {
    fn default() -> ExportChoices {
        ExportChoices {
            medium: Medium::Png,
            is_numbered: false,
            crop: Crop::Whole,
            ink: Ink::Color,
            running: None,
            obstacle: None,
            folder: None,
        }
    }
}

impl ExportChoices {
    fn has_range(&self) -> bool {
        self.is_numbered || self.medium == Medium::Gif
    }

    /// The path that is typed, with the ending of the medium that is chosen.
    fn path(&self, fields: &Fields) -> PathBuf {
        let path = fields.path();
        match Medium::of(&path) {
            Some(named) if named == self.medium => path,
            Some(_) => path.with_extension(self.medium.extension()),
            None => path.with_added_extension(self.medium.extension()),
        }
    }

    /// The export that the dialog describes, or what is wrong with it.
    fn export(&self, app: &Controller, fields: &Fields) -> Result<Export, String> {
        let replay = app.shown_replay().ok_or_else(String::new)?.replay();
        let line = replay.line();
        let mut export = Export::new(&self.path(fields), replay.view().node());
        export.style.language = app.language();
        if self.medium == Medium::Pdf {
            let count = fields[Field::MovesPerDiagram].trim().parse();
            export.moves_per_diagram = count.map_err(|_| app.language().export_bad_count())?;
        }
        if !self.medium.is_picture() {
            return Ok(export);
        }
        let number = |field, least: usize| {
            let number = fields[field].trim().parse().ok().map(MoveNumber);
            let number = number.filter(|it| (MoveNumber(least)..=line.last_move()).contains(it));
            number.ok_or_else(|| app.language().export_bad_move(least, line.last_move()))
        };
        let last = number(Field::LastMove, 0)?;
        if last != replay.view().number() {
            export.last = line.node_after(last);
        }
        if self.has_range() && last > MoveNumber::START {
            export.style.first = Some(number(Field::FirstMove, 1)?);
        }
        export.style.crop = self.crop;
        export.style.ink = self.ink;
        Ok(export)
    }

    fn write(&mut self, app: &Controller, fields: &Fields, overwrites: bool) -> Result<(), String> {
        let mut export = self.export(app, fields)?;
        let path = export.path.clone();
        if fields.path().file_name().is_none() || fields.path().is_dir() {
            return Err(app.language().export_needs_name());
        }
        if !overwrites && path.is_file() {
            self.obstacle = Some(path);
            return Err(app.language().export_exists());
        }
        export.overwrites = overwrites;
        self.running = app.export(export).map(|running| (running, path));
        Ok(())
    }

    /// A picture is of the position, unless the board is still empty. An animation is of it all.
    fn suggest_moves(&self, app: &Controller, fields: &mut Fields) {
        let Some(view) = app.view() else { return };
        let is_animation = self.medium == Medium::Gif;
        let is_empty = view.position().board().occupied().is_empty() && view.marks().is_empty();
        let last = if is_animation || is_empty { view.last_number() } else { view.number() };
        fields.set(
            Field::FirstMove,
            if is_animation { 1 } else { last.previous().0 / FIGURE * FIGURE + 1 },
        );
        fields.set(Field::LastMove, last);
    }
}

/// Fills in the fields of a dialog that has just been opened.
fn prepare(app: &Controller, choices: &mut ExportChoices, fields: &mut Fields) {
    let Some(view) = app.view() else { return };
    let path = Export::suggested_path(view.details(), choices.medium);
    let beside_last =
        choices.folder.as_ref().zip(path.file_name()).map(|(folder, name)| folder.join(name));
    fields.set(Field::Path, beside_last.unwrap_or(path).display());
    if fields[Field::MovesPerDiagram].is_empty() {
        fields.set(Field::MovesPerDiagram, FIGURE);
    }
    choices.obstacle = None;
    choices.suggest_moves(app, fields);
}

fn choose(
    intent: On<Intent>,
    mut actions: Actions,
    mut choices: ResMut<ExportChoices>,
    mut fields: ResMut<Fields>,
) {
    if *intent == Intent::Ask(Dialog::Export) {
        prepare(&actions.app, &mut choices, &mut fields);
    }
    let Intent::Export(intent) = *intent.event() else { return };
    match intent {
        _ if choices.running.is_some() => {}
        ExportIntent::OpenForSgf => {
            choices.medium = Medium::Sgf;
            actions.commands.trigger(Intent::Ask(Dialog::Export));
        }
        ExportIntent::Medium(medium) => {
            let changes_range = (medium == Medium::Gif) != (choices.medium == Medium::Gif);
            let path = choices.path(&fields).with_extension(medium.extension());
            fields.set(Field::Path, path.display());
            choices.medium = medium;
            if changes_range {
                choices.suggest_moves(&actions.app, &mut fields);
            }
        }
        ExportIntent::Numbered(is_numbered) => choices.is_numbered = is_numbered,
        ExportIntent::Crop(crop) => choices.crop = crop,
        ExportIntent::Ink(ink) => choices.ink = ink,
        ExportIntent::Write { overwrites } => {
            actions.status.trouble = choices.write(&actions.app, &fields, overwrites).err()
        }
    }
}

/// Closing the dialog drops the export, which stops it.
fn follow_export(mut actions: Actions, mut choices: ResMut<ExportChoices>) {
    let Some((mut running, path)) = choices.running.take() else { return };
    if !actions.dialog.is(Dialog::Export) {
        return;
    }
    actions.app.set_changed();
    match running.poll() {
        None => choices.running = Some((running, path)),
        Some(Ok(())) => {
            actions.dialog.0 = None;
            actions.status.news = Some(actions.app.language().exported(&path));
            choices.folder = path.parent().map(PathBuf::from);
        }
        Some(Err(error)) => actions.status.trouble = Some(actions.app.wording().error(&error)),
    }
}
