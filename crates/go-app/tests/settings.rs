//! The settings' file.

use std::fs;

use go_app::*;
use go_library::Library;
use go_words::Language;

/// Every key of the first format, frozen.
const FIRST: &str = include_str!("samples/settings-1.conf");
/// It has the key `network` too.
const SAMPLE: &str = include_str!("samples/settings-2.conf");

fn open(text: &[u8]) -> (tempfile::TempDir, App) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.conf"), text).unwrap();
    let app = App::new(Library::at(home.path()), Language::ENGLISH);
    (home, app)
}

#[test]
fn the_first_format_opens_whole() {
    let (_home, app) = open(FIRST.as_bytes());
    let mut expected = open(SAMPLE.as_bytes()).1.settings().clone();
    expected.network = None;
    assert_eq!((app.settings(), app.settings_troubles()), (&expected, Vec::new()));
}

#[test]
fn every_setting_is_read_and_written_back_the_same() {
    let (_home, app) = open(SAMPLE.as_bytes());
    assert_eq!(app.settings_troubles(), Vec::<String>::new());
    assert!(Setting::ALL.iter().all(|&it| app.settings().get(it) != Settings::default().get(it)));
    let (_home, mut fresh) = open(b"");
    fresh.change_settings(|settings| *settings = app.settings().clone());
    let written = fs::read_to_string(fresh.library().settings_path()).unwrap();
    assert!(written.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).eq(SAMPLE.lines()));
    assert_eq!(fresh.language(), Language::from_tag("ru").unwrap());
}

#[test]
fn every_kind_of_line_ending_gives_the_same_settings() {
    let (_home, clean) = open(SAMPLE.as_bytes());
    for ending in ["\r\n", "\r"] {
        let (_home, app) = open(SAMPLE.replace('\n', ending).as_bytes());
        assert_eq!(app.settings(), clean.settings());
    }
}

#[test]
fn a_bad_line_is_named_and_falls_back_and_nothing_of_the_file_is_lost() {
    let text =
        b"\xef\xbb\xbf# mine\r\nTheme = LIGHT\r\nvolume = 101\nfuture = 1\n\xff\nboard = maple";
    let (_home, mut app) = open(text);
    assert_eq!(
        (app.settings().theme, app.settings().volume, app.settings().board.as_str()),
        (Theme::Light, 50, "maple")
    );
    let troubles = app.settings_troubles();
    assert!(
        troubles.len() == 3
            && troubles[0].contains("settings.conf: line 3: volume takes 0…100")
            && troubles[1].contains("line 4: there is no setting “future”")
            && troubles[2].contains("line 5")
    );
    app.change_settings(|settings| {
        (settings.board, settings.name) = ("cherry".into(), "A\ntheme = dark".into())
    });
    let kept = &text[3..text.len() - 5];
    assert_eq!(
        fs::read(app.library().settings_path()).unwrap(),
        [kept, b"cherry\n\n# NAME\nname = A theme = dark\n"].concat()
    );
}

#[test]
fn every_choice_of_a_form_can_be_made_and_is_then_the_chosen_one() {
    let (_home, mut app) = open(b"");
    let now = std::time::Instant::now();
    for screen in [go_app::Screen::NewGame, go_app::Screen::Settings] {
        app.act(go_app::UserAction::Open(screen), now);
        for control in app.page().controls() {
            for choice in control.choices() {
                assert!(
                    app.act(control.action(&choice.value), now).error().is_none(),
                    "{choice:?}"
                );
                assert!(app.next_terms().record().is_ok(), "{choice:?}");
                let is_chosen = |it: &go_app::Control| {
                    it.purpose == control.purpose && it.value == choice.value
                };
                assert!(app.page().controls().any(is_chosen), "{control:?} {choice:?}");
            }
        }
    }
}

#[test]
fn two_programs_keep_each_others_changes() {
    let (home, mut one) = open(b"# mine");
    App::new(Library::at(home.path()), Language::ENGLISH).change_settings(|it| it.volume = 10);
    one.change_settings(|it| it.theme = Theme::Light);
    let settings = Settings::of(&Library::at(home.path()));
    assert_eq!((settings.volume, settings.theme), (10, Theme::Light));
}

#[test]
fn settings_that_cannot_be_written_still_hold_and_say_so() {
    let mut app = App::new(Library::at("/dev/null/home"), Language::ENGLISH);
    app.change_settings(|it| it.volume = 0);
    assert!(
        app.settings().volume == 0
            && app.settings_troubles()[0].starts_with("Settings are not kept.")
    );
}

#[test]
fn two_programs_keep_each_others_settings() {
    let (home, mut first) = open(b"");
    let mut second = App::new(Library::at(home.path()), Language::ENGLISH);
    first.change_settings(|it| it.name = "Ann".into());
    second.change_settings(|it| it.board = "cherry".into());
    let kept = Settings::of(&Library::at(home.path()));
    assert_eq!((kept.name.as_str(), kept.board.as_str()), ("Ann", "cherry"));
}

#[test]
fn an_unknown_setting_is_named_with_the_one_that_was_probably_meant() {
    let troubles = open(b"volum = 3").1.settings_troubles().concat();
    assert!(troubles.contains("“volum”") && troubles.contains("mean volume?"), "{troubles}");
}

#[test]
fn settings_and_progress_that_could_not_be_written_are_written_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let mut app = App::new(Library::at(&home), Language::ENGLISH);
    app.change_settings(|it| it.name = "Ann".into());
    let click = UserAction::Click("e5".parse().unwrap());
    for action in [UserAction::OpenLesson("1".into()), click] {
        app.act(action, std::time::Instant::now());
    }
    assert_eq!(app.save_pending().len(), 2);
    fs::remove_file(&home).unwrap();
    drop(app);
    let library = Library::at(&home);
    assert_eq!(Settings::of(&library).name, "Ann");
    assert_eq!(go_app::Learner::load(&library, None).progress().done.len(), 1);
}

#[test]
fn a_folder_is_a_theme_and_each_fault_in_it_is_named() {
    let png = go_app::BoardTheme::built_in("contrast").unwrap().file("black.png").unwrap().to_vec();
    let cases: [(&str, &[u8], &str); 6] = [
        ("Black.PNG", &png, ""),
        ("colors.conf", b"\xef\xbb\xbfLines = #FF0000\r\n", ""),
        ("notes.txt", b"by Ann", ""),
        ("board.jpg", b"JFIF", "board.jpg: a theme has no file of this name"),
        ("stone.wav", b"ID3", "stone.wav: it is damaged"),
        ("colors.conf", b"\nlines = red", "colors.conf: line 2 should"),
    ];
    for (file, bytes, trouble) in cases {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::at(folder.path());
        let own = library.themes_folder().join("Ann’s");
        std::fs::create_dir_all(&own).unwrap();
        std::fs::write(own.join(file), bytes).unwrap();
        App::new(library.clone(), Language::ENGLISH)
            .change_settings(|it| it.board = "ann’s".into());
        let app = App::new(library, Language::ENGLISH);
        let (theme, troubles) = (app.board_theme(), app.settings_troubles().concat());
        assert!(
            troubles.contains(trouble) && troubles.is_empty() == trouble.is_empty(),
            "{troubles}"
        );
        assert_eq!(theme.name, if trouble.is_empty() { "Ann’s" } else { "kaya" });
        assert_eq!(theme.file("black.png").is_some(), file == "Black.PNG");
        assert_eq!(theme.lines == [255, 0, 0], file == "colors.conf" && trouble.is_empty());
    }
}
