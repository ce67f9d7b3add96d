//! Chinese, Japanese and Korean letters, on a machine that may have no font for them.

use std::sync::Arc;

use bevy::text::FontCx;
use fontique::{Blob, FallbackKey, FamilyId, Script};

use crate::prelude::*;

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
    let is_japanese = app.language().tag() == "ja";
    let Some(mut fonts) = fonts.filter(|_| was_japanese.replace(is_japanese) != Some(is_japanese))
    else {
        return;
    };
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
