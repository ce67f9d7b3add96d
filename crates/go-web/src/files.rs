//! The page's files, which are all in the program.

use go_app::{Language, Sound};
use go_assets::sprites;

const SCRIPT: &str = "text/javascript; charset=utf-8";
const PICTURE: &str = "image/png";

macro_rules! of_page {
    ($name:literal, $kind:expr) => {
        ($name, $kind, include_bytes!(concat!("../page/", $name)))
    };
}

const FILES: &[(&str, &str, &[u8])] = &[
    of_page!("style.css", "text/css; charset=utf-8"),
    of_page!("main.js", SCRIPT),
    of_page!("served.js", SCRIPT),
    of_page!("form.js", SCRIPT),
    of_page!("sheet.js", SCRIPT),
    of_page!("tree.js", SCRIPT),
    of_page!("board.js", SCRIPT),
    of_page!("cheer.js", SCRIPT),
    of_page!("connection.js", SCRIPT),
    of_page!("dom.js", SCRIPT),
    of_page!("entry.js", SCRIPT),
    of_page!("figures.js", SCRIPT),
    of_page!("layout.js", SCRIPT),
    of_page!("motion.js", SCRIPT),
    of_page!("panel.js", SCRIPT),
    of_page!("sound.js", SCRIPT),
    of_page!("taps.js", SCRIPT),
    of_page!("tiles.js", SCRIPT),
    of_page!("typeface.js", SCRIPT),
    ("icon-48.png", PICTURE, sprites::SMALL_ICON),
    ("wood.png", PICTURE, sprites::WOOD),
    ("lid.png", PICTURE, sprites::LID),
    ("black-stone.png", PICTURE, sprites::BLACK_STONE),
    ("white-stone-1.png", PICTURE, sprites::WHITE_STONES[0]),
    ("white-stone-2.png", PICTURE, sprites::WHITE_STONES[1]),
    ("white-stone-3.png", PICTURE, sprites::WHITE_STONES[2]),
];

/// A file's media type and bytes.
pub(crate) fn named(name: &str) -> Option<(&'static str, &'static [u8])> {
    let sound =
        || Sound::ALL.into_iter().find(|it| it.name() == name).map(|it| ("audio/wav", it.file()));
    let font = || (name == "cjk.ttf").then(|| ("font/ttf", go_words::cjk_typeface()));
    FILES.iter().find(|it| it.0 == name).map(|it| (it.1, it.2)).or_else(sound).or_else(font)
}

/// It has the words that the page needs before it has a connection.
pub(crate) fn index(language: Language) -> String {
    let escaped = |text: String| text.replace('&', "&amp;").replace('<', "&lt;");
    include_str!("../page/index.html")
        .replace("{language}", language.tag())
        .replace("{folder}", "")
        .replace("{head}", r#"<script type="module" src="served.js"></script>"#)
        .replace("{connecting}", &escaped(language.web_connecting()))
        .replace("{offline}", &escaped(language.web_offline()))
        .replace("{needs_script}", &escaped(language.web_needs_script()))
}
