//! Draws a game as a picture, an animation or a PDF. It has the typefaces, and so is fetched only when it is needed.

#![allow(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "it is public only for JavaScript"
)]

use std::ops::ControlFlow;

use go_app::{Export, Language, Wording};
use go_core::NodeId;
use go_replay::Recording;
use wasm_bindgen::prelude::*;

fn main() {
    go_site::report_panics();
}

/// Makes the file that `name` asks for. `messages` are those of the language, unless it is English.
#[wasm_bindgen]
pub fn paint(
    name: &str,
    recording: &[u8],
    node: u32,
    language: &str,
    messages: &str,
) -> Result<Vec<u8>, String> {
    let timeline = Recording::read(recording).map_err(|it| it.to_string())?.timeline;
    let language = Language::from_tag(language).unwrap_or_default();
    if !language.is_at_hand() {
        language.supply(messages);
    }
    let mut export = Export::new(name.as_ref(), NodeId(node));
    export.style.language = language;
    export
        .bytes(&timeline, |_| ControlFlow::Continue(()))
        .map_err(|it| Wording::new(language).error(&it))
}
