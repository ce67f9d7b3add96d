//! Where work on a game is kept, and how games are found again.

mod support;

use std::{fs, path::Path, time::Instant};

use go_app::*;
use go_core::*;
use go_library::{GameFile, Library};
use go_session::{Command, Phase, Seek, Study};
use go_words::Language;
use support::act;

const GAME: &str = "(;SZ[9]PB[Ann]PW[Борис]BR[5k]DT[2026-01-02]RE[B+R];B[ee]C[Centre];W[cc];B[gg])";

fn app_in(folder: &Path) -> App {
    App::new(Library::at(folder.join("home")), Language::ENGLISH)
}

fn try_move(app: &mut App, name: &str) {
    act(app, UserAction::Study(Study::Play(Action::Place(name.parse().unwrap()))));
}

fn listed(app: &mut App) -> Vec<String> {
    while app.game_list().is_loading() {
        app.poll(Instant::now());
    }
    let summaries =
        (0..).map_while(|index| app.game_list().get(index)).map(|it| app.wording().summary(it));
    summaries
        .map(|it| {
            format!(
                "{}: {}",
                if it.title.ends_with(".weiqi") { "Study" } else { &it.title },
                it.status
            )
        })
        .collect()
}

fn library(folder: &Path) -> Vec<String> {
    let mut app = app_in(folder);
    act(&mut app, UserAction::Open(Screen::Games));
    let mut lines = listed(&mut app);
    lines.sort();
    lines
}

fn stored(path: &Path) -> Record {
    GameFile::open(path, GameNumber::FIRST).unwrap().timeline.record().clone()
}

#[test]
fn work_on_an_outside_file_is_kept_in_the_library_until_it_is_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    let file = folder.path().join("game.sgf");
    fs::write(&file, GAME).unwrap();
    act(&mut app, UserAction::OpenFiles(vec![file.clone()]));
    try_move(&mut app, "e5");
    assert_eq!((app.shown_replay().unwrap().recording(), library(folder.path())), (None, vec![]));

    try_move(&mut app, "a1");
    let study = app.shown_replay().unwrap().recording().unwrap().to_owned();
    assert_eq!(stored(&study), *app.shown_replay().unwrap().replay().timeline().record());
    assert_eq!(fs::read_to_string(&file).unwrap(), GAME);
    act(&mut app, UserAction::SaveOver);
    assert_eq!(stored(&file).children(NodeId(1)).count(), 2);

    let mut app = app_in(folder.path());
    app.replay(Opened::read(&study, GameNumber::FIRST, Seek::Start).unwrap());
    try_move(&mut app, "b2");
    assert_ne!(
        app.shown_replay().unwrap().recording(),
        Some(&*study),
        "the first app still holds that recording"
    );
}

#[test]
fn a_study_goes_on_in_its_own_recording_and_is_never_resumed_as_a_match() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    act(&mut app, UserAction::NewStudy(Size::SMALL));
    try_move(&mut app, "e5");
    let study = app.shown_replay().unwrap().recording().unwrap().to_owned();
    app.replay(Opened::read(&study, GameNumber::FIRST, Seek::End).unwrap());
    act(&mut app, UserAction::Study(Study::Delete));
    act(&mut app, UserAction::Study(Study::Undo));
    assert_eq!(stored(&study), *app.shown_replay().unwrap().replay().timeline().record());
    assert_eq!(library(folder.path()), ["Study: Study"]);
    assert!(matches!(
        app.resume(None, &Default::default(), Default::default()),
        Err(Error::NothingToResume)
    ));
}

#[test]
fn a_finished_match_takes_notes_itself_and_an_unfinished_one_is_copied() {
    for (ending, expected) in [
        (Command::Resign, &["Black – White: Black wins (B+R)"][..]),
        (Command::Pass, &["Black – White: Unfinished", "Study: Study"]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut app = app_in(folder.path());
        app.start(&Terms::default(), &Default::default(), None).unwrap();
        app.send(Command::Place("e5".parse().unwrap()), Instant::now());
        app.send(ending, Instant::now());
        let path = app.shown_match().unwrap().path().to_owned();
        let moves = Line::main(&stored(&path)).last_move();
        act(&mut app, UserAction::ReplayMatch);
        act(&mut app, UserAction::Seek(Seek::End));
        try_move(&mut app, "a1");
        assert_eq!(library(folder.path()), expected);
        assert_eq!(Line::main(&stored(&path)).last_move(), moves);
    }
}

#[test]
fn deleting_the_moves_of_a_real_match_changes_only_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    app.start(&Terms::default(), &Default::default(), None).unwrap();
    app.send(Command::Place("e5".parse().unwrap()), Instant::now());
    app.send(Command::Resign, Instant::now());
    let path = app.shown_match().unwrap().path().to_owned();
    act(&mut app, UserAction::ReplayMatch);
    try_move(&mut app, "e5");
    assert!(app.can_open(Screen::Play));
    act(&mut app, UserAction::Study(Study::Comment("Mine".into())));
    act(&mut app, UserAction::Study(Study::Delete));
    assert!(stored(&path).contains(NodeId(1)) && stored(&path)[NodeId(1)].comment() == "Mine");
    assert!(!stored(app.shown_replay().unwrap().recording().unwrap()).contains(NodeId(1)));
}

#[test]
fn play_from_here_starts_a_match_of_its_own_at_a_variation() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    act(&mut app, UserAction::Paste(GAME.into()));
    ["e5", "a1"].into_iter().for_each(|name| try_move(&mut app, name));
    let position = app.view().unwrap().position().clone();
    act(&mut app, UserAction::Set(Setting::Opponent, "human".into()));
    act(&mut app, UserAction::PlayFromHere);
    app.poll(Instant::now());
    let view = app.view().unwrap();
    assert_eq!((view.position(), view.phase()), (&position, Phase::Playing));
    let record = stored(app.shown_match().unwrap().path());
    assert_eq!((record.details().name(Color::Black), record[NodeId(1)].comment()), (None, ""));
    act(&mut app, UserAction::Open(Screen::Replay));
    assert_eq!(app.view().unwrap().details().name(Color::Black), Some("Ann"));
}

#[test]
fn a_collection_is_listed_and_searched_by_every_word() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    let pasted = app.act(UserAction::Paste("Dear Ann".into()), Instant::now());
    assert!(matches!(pasted.error(), Some(Error::NothingToPaste)));
    act(&mut app, UserAction::Paste(format!("(;SZ[99]){GAME}(;CA[GB2312]PB[柯洁]PW[Ann])")));
    assert_eq!((app.screen(), listed(&mut app).len()), (Screen::Games, 3));
    for (query, found) in
        [("ANN", 2), ("ann БОРИС 5k", 1), ("9x9 b+r 2026-01", 1), ("洁", 1), ("x y", 0)]
    {
        act(&mut app, UserAction::Search(query.into()));
        assert_eq!(app.game_list().found(), found, "{query}");
    }
}

#[test]
fn a_deleted_game_closes_and_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    app.start(&Terms::default(), &Default::default(), None).unwrap();
    assert!(app.unfinished().is_none());
    app.send(Command::Pass, Instant::now());
    act(&mut app, UserAction::Open(Screen::Games));
    let path = app.unfinished().unwrap().path.clone();
    let before = listed(&mut app);
    act(&mut app, UserAction::Delete(path));
    assert!(
        !app.can_open(Screen::Play)
            && listed(&mut app).is_empty()
            && library(folder.path()).is_empty()
    );
    act(&mut app, UserAction::Undelete);
    assert_eq!((listed(&mut app), library(folder.path())), (before.clone(), before));
}

#[test]
fn no_name_leads_an_export_out_of_its_folder() {
    let long = "𠮷".repeat(500);
    for (name, stem) in [
        ("../x", "go_x_x"),
        ("<script>", "go_script_script"),
        ("/", "go"),
        ("Ли Ча", "go_Ли-Ча_Ли-Ча"),
        (&long, ""),
    ] {
        let mut record = Record::new(Size::SMALL);
        Color::BOTH
            .into_iter()
            .for_each(|it| record.describe(Detail::Text(Field::Name(it), name.into())));
        let path = Export::suggested_path(record.details(), Medium::Png);
        assert_eq!(path.parent(), Some(&*go_library::documents()));
        let file = path.file_name().unwrap().to_str().unwrap();
        assert!(file.starts_with(stem) && file.len() < 200, "{file}");
    }
}

#[test]
fn a_comment_that_another_program_has_written_meanwhile_is_not_written_over() {
    let home = tempfile::tempdir().unwrap();
    let open = || App::new(Library::at(home.path()), Language::ENGLISH);
    let comment = |app: &mut App, text: &str| {
        app.act(UserAction::Study(Study::Comment(text.into())), Instant::now());
        app.shown_replay().unwrap().recording().unwrap().to_owned()
    };
    let mut first = open();
    first.act(UserAction::NewStudy(Size::SMALL), Instant::now());
    let path = comment(&mut first, "old");
    let mut second = open();
    second.act(UserAction::OpenFiles(vec![path.clone()]), Instant::now());
    comment(&mut first, "first");
    drop(first);
    assert_ne!(comment(&mut second, "second"), path);

    let refused = second.act(UserAction::SaveAs(home.path().join("game.sgf")), Instant::now());
    assert!(matches!(refused.error(), Some(Error::NotForRecording(_))));
}

#[test]
fn a_poor_guess_at_a_poor_move_is_shown_a_better_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = app_in(folder.path());
    let guess = UserAction::Click("j1".parse().unwrap());
    for action in [UserAction::Paste("(;SZ[9];B[aa];W[ai])".into()), UserAction::GuessMoves, guess]
    {
        app.act(action, Instant::now());
    }
    while app.shown_lesson().unwrap().is_weighing() {
        std::thread::sleep(std::time::Duration::from_millis(5));
        app.poll(Instant::now());
    }
    let exercise = app.shown_lesson().unwrap().exercise();
    let square = exercise.marks().into_iter().find(|it| it.symbol == Symbol::Square).unwrap();
    assert!(exercise.remark(Language::ENGLISH).contains(&format!("prefers {}", square.point)));
}
