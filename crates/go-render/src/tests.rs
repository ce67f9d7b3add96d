//! What only the window does, tried in the real plugin with no display.

use std::{fs, path::Path, time::Instant};

use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    app::Plugins,
    log::LogPlugin,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};
use go_app::{ClockPart, Language, Library, Medium, Purpose, Seat};
use go_core::{NodeId, Outcome};
use tempfile::{TempDir, tempdir};

use go_app::Sound;

use crate::{Act, ChainCaptured, WeiqiPlugin, game::sound::PlaySound, prelude::*};

pub(crate) fn headless<M>(plugins: impl Plugins<M>) -> App {
    let render_creation = WgpuSettings { backends: None, ..default() }.into();
    let bevy = DefaultPlugins.set(RenderPlugin { render_creation, ..default() });
    let mut app = App::new();
    app.add_plugins(bevy.disable::<WinitPlugin>().disable::<LogPlugin>()).add_plugins(plugins);
    app.finish();
    app
}

pub(crate) fn heard<M: Message>(app: &mut App) -> Vec<M> {
    app.world_mut().resource_mut::<bevy::prelude::Messages<M>>().drain().collect()
}

pub(crate) fn clicks(words: &str) -> Vec<Intent> {
    let action =
        |word: &str| word.parse().map_or(UserAction::Command(Command::Pass), UserAction::Click);
    words.split(' ').map(|word| action(word).into()).collect()
}

pub(crate) fn set(setting: Setting, value: &str) -> Intent {
    UserAction::Set(setting, value.into()).into()
}

fn fill(field: Field, text: impl ToString) -> Intent {
    Intent::Fill(field, text.to_string())
}

struct Game(App);

impl Game {
    fn at(home: &Path) -> Game {
        let mut game = Game(headless(WeiqiPlugin::new(go_app::App::new(
            Library::at(home),
            Language::ENGLISH,
        ))));
        game.send([set(Setting::Opponent, "human")]);
        game
    }

    fn replaying(sgf: &str) -> (Game, TempDir) {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("game.sgf"), sgf).unwrap();
        let mut game = Game::at(&folder.path().join("home"));
        game.send([UserAction::OpenFiles(vec![folder.path().join("game.sgf")])]);
        (game, folder)
    }

    fn send(&mut self, intents: impl IntoIterator<Item: Into<Intent>>) -> &mut Game {
        self.0.world_mut().write_message_batch(intents.into_iter().map(Into::<Intent>::into));
        self.0.update();
        while self.app().is_busy() {
            self.0.update();
        }
        self
    }

    fn app(&self) -> &Controller {
        self.0.world().resource()
    }

    fn dialog(&self) -> Option<Dialog> {
        self.0.world().resource::<OpenDialog>().0.clone()
    }

    fn trouble(&self) -> &str {
        self.0.world().resource::<Status>().trouble.as_deref().unwrap_or_default()
    }

    fn typed(&self, field: Field) -> &str {
        &self.0.world().resource::<Fields>()[field]
    }

    /// Every button and field, with what a screen reader calls it.
    fn names(&mut self) -> Vec<(Entity, String)> {
        let world = self.0.world_mut();
        let mut controls = world.query_filtered::<(Entity, &AccessibilityNode), Or<(With<bevy::ui_widgets::Button>, With<Field>)>>();
        controls
            .iter(world)
            .map(|(entity, node)| (entity, node.label().unwrap_or_default().into()))
            .collect()
    }

    /// Presses a button as a screen reader does.
    fn press(&mut self, name: &str) -> &mut Game {
        let names = self.names();
        let (entity, _) = names
            .iter()
            .find(|it| it.1 == name)
            .unwrap_or_else(|| panic!("no {name} in {names:?}"));
        self.0.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node: accesskit::NodeId(entity.to_bits()),
            data: None,
        }));
        self.send(None::<Intent>)
    }
}

#[test]
fn a_plugin_can_act_and_hears_of_the_capture() {
    let home = tempdir().unwrap();
    let Game(mut app) = Game::at(home.path());
    app.world_mut().write_message_batch(
        ["a2", "a1", "b1"].map(|it| Act(UserAction::Click(it.parse().unwrap()))),
    );
    app.update();
    assert_eq!(
        heard::<ChainCaptured>(&mut app).iter().map(|it| it.stones.to_string()).collect::<Vec<_>>(),
        ["A1"]
    );
    assert_eq!(
        heard::<PlaySound>(&mut app),
        [Sound::Stone, Sound::Stone, Sound::Stone, Sound::CaptureOne].map(PlaySound)
    );
}

#[test]
fn every_button_and_field_has_a_name_with_words_in_it() {
    let (mut game, _folder) = Game::replaying("(;SZ[9];B[ee])");
    let screens = [
        Screen::Home,
        Screen::NewGame,
        Screen::Settings,
        Screen::Games,
        Screen::Course,
        Screen::Replay,
    ];
    let visits = screens.map(|it| UserAction::Open(it).into()).into_iter().chain([
        Intent::Replay(ReplayIntent::ToggleTools),
        Intent::Ask(Dialog::Export),
        Intent::Ask(Dialog::Details),
        UserAction::ContinueCourse.into(),
        UserAction::StartGame.into(),
        Intent::Ask(Dialog::Coach),
    ]);
    for visit in visits {
        let names = game.send([visit.clone()]).names();
        assert!(
            names.len() > 6 && names.iter().all(|it| it.1.contains(char::is_alphanumeric)),
            "{visit:?}: {names:?}"
        );
    }
}

#[test]
fn a_game_is_chosen_with_named_buttons_and_number_fields_and_is_remembered() {
    let home = tempdir().unwrap();
    let mut game = Game::at(home.path());
    game.press("Set up a game…")
        .press("Casual")
        .press("13×13")
        .send([fill(Field::Of(Setting::Name.into()), "Ann")]);
    game.press("Clock")
        .press("Rapid")
        .send([fill(Field::Of(Purpose::Clock(ClockPart::Periods)), "many")]);
    assert!(game.trouble().contains("number"));
    game.send([fill(Field::Of(Purpose::Clock(ClockPart::Periods)), 5)]).press("Start the game");
    let details = game.app().view().unwrap().details();
    assert_eq!(
        (details.name(Side::Black), details.name(Side::White)),
        (Some("Ann"), Some("Weiqi level 2"))
    );
    assert_eq!(details.time_control(), "10m+5x30s".parse().ok());

    let mut next = Game::at(home.path());
    next.press("Set up a game…");
    assert_eq!(
        (
            next.typed(Field::Of(Setting::Name.into())),
            next.typed(Field::Of(Purpose::Clock(ClockPart::Periods)))
        ),
        ("Ann", "5")
    );
    assert_eq!(next.app().position().board().size(), go_core::Size::MEDIUM);
}

#[test]
fn enter_on_a_game_that_is_not_saved_leads_to_saving_it() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "not a folder").unwrap();
    let mut game = Game::at(&home);
    game.send(clicks("e5")).send([UserAction::Quit.into(), Intent::Enter]);
    assert_eq!(
        (game.dialog(), game.0.should_exit()),
        (Some(Dialog::Prompt(Purpose::SaveAs)), None)
    );

    game.send([fill(Field::Prompt, home.display()), Intent::Enter]);
    assert!(game.dialog().is_some() && !game.trouble().is_empty());
    game.send([fill(Field::Prompt, folder.path().join("kept.weiqi").display()), Intent::Enter]);
    assert_eq!((game.dialog(), game.trouble()), (None, ""));
    assert_eq!(game.send([UserAction::Quit]).0.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_comment_goes_to_the_move_that_it_was_begun_on() {
    let (mut game, _folder) = Game::replaying("(;SZ[9];B[ee]C[Old];W[cc])");
    game.send([UserAction::Seek(Seek::Next).into(), Intent::Replay(ReplayIntent::ToggleComment)]);
    assert_eq!(
        (game.typed(Field::Comment), game.app().shown_replay().unwrap().recording()),
        ("Old", None)
    );
    game.send([fill(Field::Comment, "New"), UserAction::Seek(Seek::Next).into()]);
    let record = game.app().shown_replay().unwrap().replay().timeline().record();
    assert_eq!([1, 2].map(|id| record[NodeId(id)].comment()), ["New", ""]);
}

#[test]
fn a_comment_saves_itself_after_a_moment() {
    let (mut game, _folder) = Game::replaying("(;SZ[9])");
    game.send([Intent::Replay(ReplayIntent::ToggleComment)])
        .send([fill(Field::Comment, "Half a th")]);
    assert!(game.0.world_mut().resource_mut::<Reminder>().0.replace(Instant::now()).is_some());
    game.0.update();
    assert_eq!(game.app().view().unwrap().comment(), "Half a th");
}

#[test]
fn details_are_changed_as_one_and_a_bad_komi_changes_none() {
    let (mut game, _folder) = Game::replaying("(;SZ[9]PB[Ann]KM[6.5]RE[B+R])");
    let before = game.send([Intent::Ask(Dialog::Details)]).app().view().unwrap().details().clone();
    let white = fill(Field::Detail(go_core::Field::Name(Side::White)), " Борис ");
    game.send([
        white,
        fill(Field::Detail(go_core::Field::Result), ""),
        fill(Field::Komi, "much"),
        Intent::Enter,
    ]);
    assert!(game.dialog().is_some() && *game.app().view().unwrap().details() == before);

    let details =
        game.send([fill(Field::Komi, "7,5"), Intent::Enter]).app().view().unwrap().details();
    assert_eq!(
        (details.name(Side::White), details.komi(), details.outcome()),
        (Some("Борис"), "7.5".parse().ok(), Some(Outcome::Unknown))
    );
    assert_eq!(
        *game.send([UserAction::Study(Study::Undo)]).app().view().unwrap().details(),
        before
    );
}

#[test]
fn an_export_replaces_a_file_only_by_its_own_button() {
    let (mut game, folder) = Game::replaying("(;SZ[9];B[ee])");
    let path = folder.path().join("a.svg");
    fs::write(&path, "mine").unwrap();
    game.send([Intent::Ask(Dialog::Export), Intent::Export(ExportIntent::Medium(Medium::Svg))]);
    game.send([fill(Field::Path, folder.path().join("a").display()), Intent::Enter, Intent::Enter]);
    assert_eq!(fs::read(&path).unwrap(), b"mine");
    game.press("Replace");
    while game.dialog().is_some() && game.trouble().is_empty() {
        game.0.update();
    }
    assert!(fs::read_to_string(&path).unwrap().contains("Move 1"));
}

#[test]
fn the_selected_game_stays_in_sight() {
    let (mut game, _folder) =
        Game::replaying(&(0..30).map(|it| format!("(;PB[n{it}])")).collect::<String>());
    let is_listed = |game: &mut Game, name| game.names().iter().any(|it| it.1.starts_with(name));
    assert!(is_listed(&mut game, "n0 ") && !is_listed(&mut game, "n29 "));
    assert!(is_listed(game.send([Intent::Games(GamesIntent::Step(99))]), "n29 "));
    game.send([fill(Field::Search, "n17"), Intent::Enter]);
    assert_eq!(game.app().view().unwrap().details().name(Side::Black), Some("n17"));
}

#[test]
fn an_outside_engine_is_named_in_a_dialog_and_a_missing_one_starts_no_game() {
    let home = tempdir().unwrap();
    let mut game = Game::at(home.path());
    game.send([Purpose::OpponentEngine.into(), Intent::Enter]);
    assert!(game.dialog().is_some() && game.trouble().contains("gnugo"));
    game.send([fill(Field::Prompt, "no-such-engine --gtp"), Intent::Enter]);
    assert_eq!(game.app().next_opponent(), Seat::Outside("no-such-engine --gtp".into()));
    assert!(
        game.send([UserAction::StartGame]).trouble().contains("no-such-engine")
            && !game.app().can_open(Screen::Play)
    );
}

#[test]
fn several_clicks_on_a_stepper_within_one_frame_all_count() {
    let home = tempdir().unwrap();
    let mut game = Game::at(home.path());
    game.press("Set up a game…").send(vec![Intent::Step(Purpose::Width, 1); 3]);
    assert_eq!(game.app().next_terms().size.to_string(), "12×9");
}

#[test]
fn a_volume_is_heard_when_it_is_chosen() {
    let home = tempdir().unwrap();
    let mut game = Game::at(home.path());
    game.send([UserAction::Open(Screen::Settings)]).press("25");
    assert_eq!(heard::<PlaySound>(&mut game.0), [PlaySound(Sound::Stone)]);
}

#[test]
fn the_button_for_an_engine_is_lit_once_one_is_named() {
    let home = tempdir().unwrap();
    let mut game = Game::at(home.path());
    let label = Language::ENGLISH.form_engine();
    game.press("Set up a game…").press(&label);
    let names = game.send([fill(Field::Prompt, "some-engine"), Intent::Enter]).names();
    let (button, _) = names.iter().find(|it| it.1 == label).unwrap();
    let world = game.0.world();
    let lit = world.resource::<crate::Theme>().accent_background;
    assert_eq!(world.get::<BackgroundColor>(*button).unwrap().0, lit);
}

#[test]
fn a_lesson_keeps_its_heading_under_a_warning() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("problems.sgf");
    let problems = "(;SZ[9]AB[ab]AW[aa];B[ba]C[RIGHT])(;SZ[9]AB[cc]AW[dd])";
    fs::write(&path, problems).unwrap();
    let mut game = Game::at(&folder.path().join("home"));
    game.send([UserAction::Open(Screen::Course), UserAction::OpenFiles(vec![path])]);
    game.0.update();

    assert!(!game.app().troubles().is_empty());
    let caption = game.app().shown_lesson().unwrap().heading(game.app().language());
    let world = game.0.world_mut();
    assert!(world.query::<&Text>().iter(world).any(|text| text.0 == caption), "{caption}");
}
