//! What the window asks of the desktop: its file dialogs, its clipboard and its whole screen.

use std::{
    mem,
    sync::{Arc, OnceLock},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    clipboard::Clipboard,
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use rfd::FileDialog;

use crate::{
    Step,
    intent::Intent,
    messages::Messages,
    model::{Model, Question, Share},
};

/// A dialog that the system lacks comes back as if it were cancelled, only sooner than anyone could.
const QUICKEST_PERSON: Duration = Duration::from_millis(600);
const GAME_FILES: [&str; 6] = ["sgf", "weiqi", "gib", "ngf", "ugf", "ugi"];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Choosing>().add_systems(
        Update,
        (hear_dialog.in_set(Step::Listen), run_errands.after(Step::Act).before(Step::Describe)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Errand {
    ChooseFiles,
    ChooseExportPath,
    Copy,
    Paste,
    Fullscreen,
}

enum Chosen {
    Intent(Intent),
    Nothing,
    NoDialog,
}

/// The answer of the dialog that is open, once it has one.
#[derive(Resource, Default)]
struct Choosing(Option<Arc<OnceLock<Chosen>>>);

impl Choosing {
    /// The window goes on meanwhile. One dialog is open at a time.
    fn open(&mut self, model: &Model, dialog: impl FnOnce() -> Option<Intent> + Send + 'static) {
        if self.0.is_none() {
            let answer = Arc::clone(self.0.insert(Arc::default()));
            let wake = model.app.wake();
            thread::spawn(move || {
                let opened = Instant::now();
                answer.get_or_init(|| match dialog() {
                    Some(intent) => Chosen::Intent(intent),
                    None if opened.elapsed() < QUICKEST_PERSON => Chosen::NoDialog,
                    None => Chosen::Nothing,
                });
                wake.call();
            });
        }
    }
}

fn hear_dialog(
    mut choosing: ResMut<Choosing>,
    mut model: ResMut<Model>,
    mut intents: MessageWriter<Intent>,
) {
    let Some(answer) = choosing.0.take_if(|answer| answer.get().is_some()) else { return };
    match (answer.get(), model.question == Some(Question::Export)) {
        (Some(Chosen::Intent(Intent::Share(_))), false) => {}
        (Some(Chosen::Intent(intent)), _) => drop(intents.write(intent.clone())),
        (Some(Chosen::NoDialog), true) => {
            model.trouble = Some(model.app.language().no_file_dialog())
        }
        (Some(Chosen::NoDialog), false) => drop(intents.write(Intent::Ask(Question::OpenWhat))),
        _ => {}
    }
}

fn run_errands(
    mut model: ResMut<Model>,
    (mut clipboard, mut choosing): (ResMut<Clipboard>, ResMut<Choosing>),
    mut window: Single<&mut Window>,
    mut intents: MessageWriter<Intent>,
) {
    let language = model.app.language();
    for errand in mem::take(&mut model.bypass_change_detection().errands) {
        match errand {
            Errand::ChooseFiles => choosing.open(&model, move || {
                let endings =
                    [GAME_FILES.map(String::from), GAME_FILES.map(str::to_uppercase)].concat();
                let dialog = FileDialog::new().set_title(language.open_question());
                let dialog = dialog.add_filter(language.game_files(), &endings);
                dialog.add_filter(language.all_files(), &["*"]).pick_files().map(Intent::OpenFiles)
            }),
            Errand::ChooseExportPath => {
                let path = model.typed.path();
                choosing.open(&model, move || {
                    let dialog = FileDialog::new()
                        .set_title(language.export_title())
                        .set_directory(path.parent().unwrap_or(&path))
                        .set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
                    dialog.save_file().map(|path| Intent::Share(Share::Path(path)))
                });
            }
            Errand::Copy => match model.app.sgf().map(|sgf| clipboard.set_text(sgf)) {
                Some(Ok(())) => (model.question, model.news) = (None, Some(language.copied())),
                Some(Err(_)) => model.trouble = Some(language.no_clipboard()),
                None => {}
            },
            Errand::Paste => {
                let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
                intents.write(Intent::Paste(text.unwrap_or_default()));
            }
            Errand::Fullscreen => {
                window.mode = match window.mode {
                    WindowMode::Windowed => {
                        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
                    }
                    _ => WindowMode::Windowed,
                }
            }
        }
    }
}
