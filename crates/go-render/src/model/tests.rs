use std::path::Path;

use go_core::{MoveNumber, NodeId};
use go_library::Library;
use go_session::{Seek, Study};
use go_words::Language;

use super::*;
use crate::choice::Choice;
use go_app::Setting;
use go_core::Size;

fn after(home: &Path, intents: impl IntoIterator<Item = Intent>) -> Model {
    let mut model = Model::new(App::new(Library::at(home), Language::English));
    model.opponent = Opponent::Person;
    intents.into_iter().for_each(|intent| act(&mut model, [intent]));
    model
}

fn click(name: &str) -> Intent {
    Intent::Click(name.parse().unwrap())
}

#[test]
fn a_click_starts_the_first_game_but_never_replaces_an_open_one() {
    let home = tempfile::tempdir().unwrap();
    let model = after(
        home.path(),
        [
            click("e5"),
            click("d4"),
            Intent::Open(Screen::NewGame),
            click("c3"),
            Intent::Open(Screen::Play),
        ],
    );
    assert_eq!(model.app.view().unwrap().number(), MoveNumber(2));
}

#[test]
fn resigning_waits_for_an_answer() {
    let home = tempfile::tempdir().unwrap();
    for (answer, phase) in
        [(Intent::Cancel, Phase::Playing), (Intent::Confirm, Phase::Over("W+R".parse().unwrap()))]
    {
        let model = after(home.path(), [Intent::Start, Intent::Ask(Question::Resign), answer]);
        assert_eq!((model.app.view().unwrap().phase(), model.question.clone()), (phase, None));
    }
}

#[test]
fn a_count_with_loose_ends_is_accepted_only_on_second_thought() {
    let home = tempfile::tempdir().unwrap();
    let [pass, accept] = [Command::Pass, Command::AcceptCount].map(Intent::Send);
    let mut model = after(home.path(), [click("e5"), click("d4"), pass.clone(), pass, accept]);
    assert_eq!(
        (model.app.view().unwrap().phase(), model.question.clone()),
        (Phase::Counting, Some(Question::LooseEnds))
    );
    model.act(Intent::Confirm);
    assert_eq!(model.app.view().unwrap().phase(), Phase::Over(go_core::Outcome::Draw));
}

#[test]
fn closing_on_a_game_that_is_not_saved_asks_until_it_is_saved_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    std::fs::write(&home, "not a folder").unwrap();
    let mut model = after(&home, [click("e5"), Intent::Close]);
    assert!(!model.is_closing && matches!(model.question, Some(Question::Abandon(_))));

    model.act(Intent::Ask(Question::SaveWhere));
    for (path, is_saved) in [(home, false), (folder.path().join("kept.weiqi"), true)] {
        model.typed.set(Field::Path, path.display());
        model.act(Intent::Confirm);
        assert_eq!((model.question.is_none(), model.trouble.is_none()), (is_saved, is_saved));
    }
    model.act(Intent::Close);
    assert!(model.is_closing);
}

fn opened(folder: &Path, sgf: &str) -> Model {
    std::fs::write(folder.join("game.sgf"), sgf).unwrap();
    after(&folder.join("home"), [Intent::OpenFiles(vec![folder.join("game.sgf")])])
}

fn act(model: &mut Model, intents: impl IntoIterator<Item = Intent>) {
    intents.into_iter().for_each(|intent| model.act(intent));
    while model.is_busy() {
        model.poll();
    }
}

#[test]
fn a_comment_goes_to_the_move_that_it_was_begun_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = opened(folder.path(), "(;SZ[9];B[ee]C[Old];W[cc])");
    act(&mut model, [Intent::Seek(Seek::Next), Intent::Watch(Watch::Comment)]);
    assert_eq!((&model.typed[Field::Comment], model.app.study_path()), ("Old", None));
    model.take_typing(Field::Comment, "New".into());
    assert!(model.deadline().is_some());
    act(&mut model, [Intent::Seek(Seek::Next)]);
    let record = model.app.replaying().unwrap().timeline().record();
    assert_eq!([1, 2].map(|id| record[NodeId(id)].comment()), ["New", ""]);
    assert!(model.studying.draft.is_none() && model.deadline().is_none());
}

#[test]
fn details_are_changed_as_one_and_a_bad_komi_changes_none() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = opened(folder.path(), "(;SZ[9]PB[Ann]KM[6.5]RE[B+R])");
    act(&mut model, [Intent::Ask(Question::Details)]);
    let before = model.app.view().unwrap().details().clone();
    model.typed.set(Field::Detail(go_core::Field::Name(Color::White)), " Борис ");
    model.typed.set(Field::Detail(go_core::Field::Result), "");
    model.typed.set(Field::Komi, "much");
    act(&mut model, [Intent::Confirm]);
    assert!(model.question.is_some() && *model.app.view().unwrap().details() == before);

    model.typed.set(Field::Komi, "7,5");
    act(&mut model, [Intent::Confirm]);
    let details = model.app.view().unwrap().details();
    assert_eq!(
        (details.name(Color::White), details.komi(), details.outcome()),
        (Some("Борис"), "7.5".parse().ok(), Some(go_core::Outcome::Unknown))
    );
    act(&mut model, [Intent::Study(Study::Undo)]);
    assert_eq!(*model.app.view().unwrap().details(), before);
}

#[test]
fn an_export_replaces_a_file_only_by_its_own_button() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = opened(folder.path(), "(;SZ[9];B[ee])");
    let path = folder.path().join("a.svg");
    std::fs::write(&path, "mine").unwrap();
    act(
        &mut model,
        [Intent::Ask(Question::Export), Intent::Share(Share::Medium(go_app::Medium::Svg))],
    );
    model.typed.set(Field::Path, folder.path().join("a").display());
    for _ in 0..2 {
        act(&mut model, [Intent::Confirm]);
        assert!(model.would_replace() && std::fs::read(&path).unwrap() == b"mine");
    }
    act(&mut model, [Intent::Share(Share::Replace)]);
    assert!(model.question.is_none() && std::fs::read_to_string(&path).unwrap().contains("Move 1"));
}

#[test]
fn leaving_a_study_that_is_not_saved_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("home"), "not a folder").unwrap();
    let mut model = opened(folder.path(), "(;SZ[9])");
    for leaving in [Intent::Close, Intent::NewStudy(go_core::Size::FULL)] {
        act(&mut model, [click("e5"), leaving]);
        assert!(matches!(model.question, Some(Question::Abandon(_))));
        act(&mut model, [Intent::Cancel]);
    }
}

#[test]
fn the_picked_game_stays_in_sight_and_in_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let games: String = (0..30).map(|number| format!("(;PB[n{number}])")).collect();
    let mut model = opened(folder.path(), &games);
    model.browsing.page = bevy::math::USizeVec2::new(2, 5);
    act(&mut model, [Intent::Browse(Browse::Step(99))]);
    assert_eq!((model.browsing.picked, model.browsing.first_row), (29, 10));
    model.take_typing(Field::Search, "n17".into());
    act(&mut model, [Intent::Browse(Browse::Replay)]);
    assert_eq!(model.app.view().unwrap().details().name(Color::Black), Some("n17"));
}

impl Model {
    /// Whether something on another thread has yet to change the screen.
    pub(crate) fn is_busy(&self) -> bool {
        let phase = self.app.view().map(|view| view.phase());
        matches!(phase, Some(Phase::Thinking | Phase::Judging))
            || self.app.shelf().is_loading()
            || self.app.is_judging()
            || self.app.is_awaiting_engine()
            || self.sharing.job.is_some()
    }

    /// The same, once a lesson's moves have played themselves without their pauses.
    pub(crate) fn hurry(&mut self) -> bool {
        while let Some(due) = self.app.sitting().and_then(|it| it.deadline()) {
            self.catch_up(due);
        }
        self.is_busy()
    }
}

#[test]
fn the_first_click_is_answered_by_level_one_and_undo_takes_back_both() {
    let home = tempfile::tempdir().unwrap();
    let mut model = Model::new(App::new(Library::at(home.path()), Language::English));
    act(&mut model, [click("e5")]);
    let view = model.app.view().unwrap();
    assert_eq!(
        (view.number(), view.details().name(Color::White)),
        (MoveNumber(2), Some("Weiqi level 1"))
    );
    act(&mut model, [click("a1"), Intent::Send(Command::Undo), Intent::Send(Command::Undo)]);
    assert_eq!(model.app.view().unwrap().number(), MoveNumber::START);
}

#[test]
fn an_engine_that_is_missing_is_named_and_starts_no_game() {
    let home = tempfile::tempdir().unwrap();
    let mut model = after(home.path(), [Intent::Oppose(Opponent::Outside)]);
    model.typed.set(Field::Command, "no-such-engine --gtp");
    act(&mut model, [Intent::Start]);
    assert!(
        model.trouble.as_ref().unwrap().contains("no-such-engine")
            && !model.app.can_open(Screen::Play)
    );
}

#[test]
fn a_first_name_takes_over_what_was_done_without_one_and_a_second_starts_afresh() {
    let home = tempfile::tempdir().unwrap();
    let mut model = Model::new(App::new(Library::at(home.path()), Language::English));
    assert!(model.is_first_start);
    act(&mut model, [Intent::Learn(Learn::Continue), Intent::Click("e5".parse().unwrap())]);
    for (name, done) in [("Ann", 1), (" ", 1), ("Bo", 0), ("ann", 1)] {
        model.take_typing(Field::Learner, name.into());
        act(&mut model, [Intent::Learn(Learn::As(None))]);
        assert_eq!(model.app.progress().done.len(), done, "{name}");
    }
}

#[test]
fn a_new_games_choices_are_remembered_and_a_bad_clock_shows_the_four_forms() {
    let home = tempfile::tempdir().unwrap();
    let open = || Model::new(App::new(Library::at(home.path()), Language::English));
    let mut model = open();
    model.take_typing(Field::Clock, "soon".into());
    act(
        &mut model,
        [
            Intent::Choose(Choice::Size(Size::MEDIUM)),
            Intent::Oppose(Opponent::Person),
            Intent::Start,
        ],
    );
    assert!(
        model.trouble.as_ref().unwrap().contains("10m+25/5m (Canadian)")
            && model.app.view().is_none()
    );
    model.take_typing(Field::Clock, "3m + 2s".into());
    act(&mut model, [Intent::Start]);
    let next = open();
    assert_eq!(
        (next.terms.size, next.opponent, &next.typed[Field::Clock]),
        (Size::MEDIUM, Opponent::Person, "3m+2s")
    );
}

#[test]
fn a_move_that_must_be_confirmed_takes_two_touches_and_each_deed_has_its_sound() {
    let home = tempfile::tempdir().unwrap();
    let mut model = Model::new(App::new(Library::at(home.path()), Language::English));
    act(
        &mut model,
        [
            Intent::Oppose(Opponent::Person),
            Intent::Start,
            Intent::Adjust(Adjust::Set(Setting::ConfirmMoves, "on")),
        ],
    );
    act(
        &mut model,
        "e5 a2 a2 a1 a1 b1 b1 a1 a1".split(' ').map(|it| Intent::Click(it.parse().unwrap())),
    );
    assert_eq!(
        model.sounds,
        [Sound::Stone, Sound::Stone, Sound::Stone, Sound::Capture(1), Sound::Refusal]
    );
}

#[test]
fn the_name_that_a_game_is_started_under_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let open = || Model::new(App::new(Library::at(home.path()), Language::English));
    let mut model = open();
    model.take_typing(Field::Name(Color::Black), "Ann".into());
    act(&mut model, [Intent::Start]);
    assert_eq!(
        [&model.typed[Field::OwnName], &open().typed[Field::Name(Color::Black)]],
        ["Ann"; 2]
    );
}

#[test]
fn an_added_opponent_can_be_chosen_and_is_forgotten_by_a_program_that_lacks_it() {
    let home = tempfile::tempdir().unwrap();
    let app = || App::new(Library::at(home.path()), Language::English);
    let mut model = Model::new(app());
    let seat = model.app.add_opponent("Twin", || go_app::Effort::default().engine(Level::Two));
    act(&mut model, [Intent::Oppose(Opponent::Added(0)), click("e5")]);
    assert_eq!(
        (&model.app.lineup().unwrap().seats.white, model.app.view().unwrap().number()),
        (&seat, MoveNumber(2))
    );
    assert_eq!(Model::new(app()).opponent, Opponent::Level(Level::One));
}

#[test]
fn choosing_a_known_engine_fills_the_question_and_leaves_it_open() {
    let home = tempfile::tempdir().unwrap();
    let fill = Intent::Adjust(Adjust::Fill(Field::Judge, "katago gtp".into()));
    let model =
        after(home.path(), [Intent::NewStudy(Size::SMALL), Intent::Ask(Question::Judge), fill]);
    assert_eq!(
        (&model.question, &model.typed[Field::Judge]),
        (&Some(Question::Judge), "katago gtp")
    );
}
