//! Whole conversations with the plain front end.

use std::io::Cursor;

use go_app::App;
use go_core::{Handicap, Placement, Rules, Terms};
use go_library::Library;
use go_tui::Plain;
use go_words::Language;

/// What is printed for `script`, whose lines are split at commas.
fn transcript(
    plain: Plain,
    language: Language,
    change: impl FnOnce(&mut Terms),
    script: &str,
) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new(Library::at(folder.path()), language);
    let mut terms = Terms::default();
    terms.size = "5".parse().unwrap();
    change(&mut terms);
    app.start(&terms, &Default::default(), Some(&folder.path().join("game.weiqi"))).unwrap();
    let mut output = Vec::new();
    let mut warnings = Vec::new();
    plain
        .run(&mut app, Cursor::new(script.replace(',', "\n")), &mut output, &mut warnings)
        .unwrap();
    assert_eq!(warnings, b"");
    let folder = format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR);
    String::from_utf8(output).unwrap().replace(&folder, "").replace(&go_library::today(), "TODAY")
}

const WHOLE_GAME: &str = "b1,c1,c2,d2,c3,e1,d1,c1,d3,c4,a5,c5,pass,e5,pass,pass,d5,\
                          dead a5,alive a5,dead a5,board,accept,undo,replay,next,go 6,next,back,go 99,end";

#[test]
fn whole_game_snapshot() {
    for language in Language::all() {
        let terms =
            |terms: &mut Terms| (terms.rules, terms.names.black) = (Rules::Chinese, "Ann".into());
        insta::assert_snapshot!(
            language.tag(),
            transcript(Plain::default(), language, terms, WHOLE_GAME)
        );
    }
}

#[test]
fn mistakes_snapshot() {
    let script = "\u{feff}A2\r, e5 ,b1,a1,b1,f1,i3,a0,в4,,\u{1b}[2Jhello,dead,dead a2,next,go,draw,save,help,quit,c3";
    insta::assert_snapshot!(transcript(Plain::default(), Language::ENGLISH, |_| {}, script));
}

#[test]
fn drawn_boards_snapshot() {
    let terms =
        |terms: &mut Terms| (terms.handicap, terms.placement) = (Handicap(2), Placement::Free);
    insta::assert_snapshot!(transcript(
        Plain::default().drawing_the_board(),
        Language::ENGLISH,
        terms,
        "b2,pass,d4,e3,undo,resign"
    ));
}

#[test]
fn a_very_long_line_is_one_mistake() {
    let text = transcript(
        Plain::default(),
        Language::ENGLISH,
        |_| {},
        &format!("{},c3", "x".repeat(100_000)),
    );
    assert!(text.len() < 1000 && text.contains("\n1 B C3\n"), "{text}");
}

#[test]
fn a_form_is_printed_and_answered_by_its_labels() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = go_app::App::new(go_app::Library::at(folder.path()), go_app::Language::ENGLISH);
    app.act(go_app::UserAction::Open(go_app::Screen::Settings), std::time::Instant::now());
    go_tui::Plain::default()
        .run(&mut app, "text size large\n".as_bytes(), Vec::new(), Vec::new())
        .unwrap();
    let text = go_tui::page(&app.page(), app.language());
    assert!(text.lines().any(|it| it.starts_with("Text size") && it.contains("Large")), "{text}");
}
