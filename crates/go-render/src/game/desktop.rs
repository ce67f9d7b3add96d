//! What the window asks of the desktop: its file dialogs, its clipboard and its whole screen.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    clipboard::Clipboard,
    window::{MonitorSelection, PrimaryWindow, WindowMode},
};
use rfd::FileDialog;

use crate::prelude::*;

/// A dialog that the system lacks comes back as if it were cancelled, only sooner than anyone could.
const QUICKEST_PERSON: Duration = Duration::from_millis(600);
const GAME_FILES: [&str; 7] = ["sgf", "weiqi", "gib", "ngf", "ugf", "ugi", "zip"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemDialog>()
        .add_systems(Update, hear_system_dialog.in_set(WeiqiSystems::Input))
        .add_observer(carry_out);
}

enum Answer {
    Files(Vec<PathBuf>),
    ExportPath(PathBuf),
    Cancelled,
    NoDialog,
}

/// The answer of the system's dialog that is open, once it has one.
#[derive(Resource, Default)]
struct SystemDialog(Option<Arc<OnceLock<Answer>>>);

impl SystemDialog {
    /// The window goes on meanwhile. One dialog is open at a time.
    fn open(&mut self, app: &Controller, ask: impl FnOnce() -> Option<Answer> + Send + 'static) {
        if self.0.is_none() {
            let answer = Arc::clone(self.0.insert(Arc::default()));
            let wake = app.wake();
            thread::spawn(move || {
                let opened = Instant::now();
                answer.get_or_init(|| match ask() {
                    Some(answer) => answer,
                    None if opened.elapsed() < QUICKEST_PERSON => Answer::NoDialog,
                    None => Answer::Cancelled,
                });
                wake.call();
            });
        }
    }
}

fn hear_system_dialog(
    mut system_dialog: ResMut<SystemDialog>,
    mut actions: Actions,
    mut intents: MessageWriter<Intent>,
) {
    let Some(answer) = system_dialog.0.take_if(|answer| answer.get().is_some()) else { return };
    let is_exporting = actions.dialog.0 == Some(Dialog::Export);
    intents.write(match answer.get() {
        Some(Answer::Files(paths)) => UserAction::OpenFiles(paths.clone()).into(),
        Some(Answer::ExportPath(path)) if is_exporting => {
            Intent::Fill(Field::Path, path.display().to_string())
        }
        Some(Answer::NoDialog) if is_exporting => {
            actions.status.trouble = Some(actions.app.language().no_file_dialog());
            return actions.app.set_changed();
        }
        Some(Answer::NoDialog) => go_app::Purpose::Open.into(),
        _ => return,
    });
}

fn carry_out(
    intent: On<Intent>,
    mut actions: Actions,
    fields: Res<Fields>,
    mut clipboard: ResMut<Clipboard>,
    mut system_dialog: ResMut<SystemDialog>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let Intent::Desktop(request) = intent.event() else { return };
    let words = actions.app.language();
    match request {
        DesktopRequest::ChooseFiles => system_dialog.open(&actions.app, move || {
            let endings =
                [GAME_FILES.map(String::from), GAME_FILES.map(str::to_uppercase)].concat();
            let dialog = FileDialog::new().set_title(words.open_question());
            let dialog = dialog.add_filter(words.game_files(), &endings);
            dialog.add_filter(words.all_files(), &["*"]).pick_files().map(Answer::Files)
        }),
        DesktopRequest::ChooseFolder => system_dialog.open(&actions.app, || {
            FileDialog::new().pick_folder().map(|path| Answer::Files(vec![path]))
        }),
        DesktopRequest::ChooseNetwork => system_dialog.open(&actions.app, move || {
            let dialog = FileDialog::new().add_filter(words.network_files(), &["gz"]);
            dialog.pick_file().map(|path| Answer::Files(vec![path]))
        }),
        DesktopRequest::ChooseExportPath => {
            let path = fields.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            system_dialog.open(&actions.app, move || {
                let dialog = FileDialog::new().set_title(words.export_title()).set_file_name(name);
                dialog
                    .set_directory(path.parent().unwrap_or(&path))
                    .save_file()
                    .map(Answer::ExportPath)
            });
        }
        DesktopRequest::Copy => match actions.app.sgf().map(|sgf| clipboard.set_text(sgf)) {
            Some(Ok(())) => {
                actions.dialog.0 = None;
                actions.status.news = Some(words.copied());
            }
            Some(Err(_)) => actions.status.trouble = Some(words.no_clipboard()),
            None => {}
        },
        DesktopRequest::Paste => {
            let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
            actions.act(UserAction::Paste(text.unwrap_or_default()));
        }
        DesktopRequest::Fullscreen => {
            window.mode = match window.mode {
                WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
                _ => WindowMode::Windowed,
            }
        }
    }
}
