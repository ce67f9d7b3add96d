//! Letters on a machine that has no font for Chinese, Japanese and Korean, or no font at all.

use std::sync::{Arc, Mutex};

use bevy::text::FontCx;
use fontique::{Blob, FallbackKey, FamilyId, Script};

use crate::prelude::*;

/// The system's fonts, from when they are found until the window takes them.
static FOUND: Mutex<Option<FontCx>> = Mutex::new(None);

/// Looks for the system's fonts, which Bevy cannot do without. If there are none, this starts the
/// program again with the game's own font as the system's, so call it before anything else is done.
pub fn find_fonts() {
    let report = std::panic::take_hook();
    // Bevy's font library panics if fontconfig lists no font, and there is no other way to ask it.
    #[cfg(unix)]
    std::panic::set_hook(Box::new(|panic| eprintln!("{panic}\n{:?}", restart_with_own_font())));
    let fonts = FontCx::default();
    std::panic::set_hook(report);
    if let Ok(mut found) = FOUND.lock() {
        *found = Some(fonts);
    }
}

#[cfg(unix)]
fn restart_with_own_font() -> std::io::Result<()> {
    use std::{env, fs, os::unix::process::CommandExt, process::Command};

    let folder = go_app::Library::of_user().settings_path().with_file_name("fonts");
    let configuration = folder.join("fonts.conf");
    if env::var_os("FONTCONFIG_FILE").is_some_and(|it| it == configuration) {
        return Ok(());
    }
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("Inter.ttf"), damascene_fonts_inter::INTER_VARIABLE)?;
    fs::write(&configuration, include_str!("fonts.conf"))?;
    Err(Command::new(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env("FONTCONFIG_FILE", configuration)
        .exec())
}

/// This must come before Bevy's own plugins, which would look for the fonts again.
pub(crate) fn use_found_fonts(app: &mut App) {
    if let Some(fonts) = FOUND.lock().ok().and_then(|mut found| found.take()) {
        app.insert_resource(fonts);
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_han_font.in_set(Follow));
}

/// Text falls back on the Han font for any letter that nothing else has.
fn choose_han_font(
    app: Res<Controller>,
    fonts: Option<ResMut<FontCx>>,
    mut own: Local<Vec<FamilyId>>,
    mut was_japanese: Local<Option<bool>>,
) {
    let Some(mut fonts) = fonts else { return };
    let is_japanese = app.language().tag() == "ja";
    if was_japanese.replace(is_japanese) == Some(is_japanese) {
        return;
    }
    if own.is_empty() {
        let families =
            fonts.collection.register_fonts(Blob::new(Arc::new(go_words::cjk_typeface())), None);
        own.extend(families.into_iter().map(|(family, _)| family));
    }
    let han = Script::from_bytes(*b"Hani");
    // Our font draws some characters as they are written in China, so a Japanese one comes first.
    let japanese =
        is_japanese.then(|| fonts.collection.fallback_families((han, "ja")).collect::<Vec<_>>());
    let families = japanese.into_iter().flatten().chain(own.iter().copied());
    fonts.collection.set_fallbacks(FallbackKey::new(han, None), families);
}
