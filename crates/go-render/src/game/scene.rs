//! Keeps the game's board, and what moves on it, in step with the controller.

use bevy::window::RequestRedraw;
use go_app::Sound;
use go_core::{NodeId, Position};

use super::sound::PlaySound;
use crate::{BoardLook, BoardStyle, Goban, prelude::*};

/// The position by which the settings' board is judged.
const SAMPLE: &str = ". . . . . . . . .
                      . . . . X O . . .
                      . . X . X O . . .
                      . . . X O . O . .
                      . . . X O . . . .
                      . . X O . . . . .
                      . . X O . . O . .
                      . . . X O . . . .
                      . . . . . . . . .";

pub(super) fn plugin(app: &mut App) {
    let controller = app.world().resource::<Controller>();
    let mut scene = go_app::Scene::new(controller);
    scene.follow(controller, &[]);
    let goban = Goban::new(&controller.position()).with_effect(controller.effects().capture);
    app.insert_resource(LastScreen(controller.screen()));
    app.world_mut().spawn((GameBoard, goban));
    app.insert_resource(Scene(scene))
        .add_systems(PreUpdate, advance_scene)
        .add_systems(
            Update,
            follow_controller.run_if(resource_changed::<Controller>).in_set(Follow),
        )
        .add_systems(Update, move_prisoners.run_if(resource_changed::<Scene>).in_set(Follow))
        .add_systems(Update, follow_theme.run_if(resource_changed::<Controller>).in_set(Follow))
        .add_systems(Update, keep_moving.in_set(WeiqiSystems::Draw))
        .add_observer(follow_update);
}

#[derive(Resource)]
struct LastScreen(Screen);

fn advance_scene(time: Res<Time>, app: Res<Controller>, mut scene: ResMut<Scene>) {
    if scene.is_moving() {
        scene.advance(&app, time.delta());
    }
}

/// A program's own look stays until the person chooses another theme.
fn follow_theme(
    app: Res<Controller>,
    mut look: ResMut<BoardLook>,
    mut status: ResMut<Status>,
    mut chosen: Local<BoardLook>,
) {
    if chosen.name == app.board_theme().name {
        return;
    }
    *chosen = BoardLook(app.board_theme().clone());
    *look = chosen.clone();
    if let Some(file) = look.broken_file() {
        let fault = go_app::ThemeFault::Format(file.into());
        status.trouble = Some(app.wording().theme_fault(&look.name, &fault, app.library()));
    }
}

fn move_prisoners(scene: Res<Scene>, mut goban: Single<&mut Goban, With<GameBoard>>) {
    let (fill, now) = scene.fill();
    if goban.fill.is_some() || fill.has_prisoners() {
        goban.fill = fill.has_prisoners().then(|| (fill.clone(), now));
    }
}

fn keep_moving(scene: Res<Scene>, mut redraws: MessageWriter<RequestRedraw>) {
    redraws.write_batch(scene.is_moving().then_some(RequestRedraw));
}

/// The board sees each update, so that every move of a burst is shown as a move.
fn follow_update(
    update: On<Updated>,
    mut commands: Commands,
    app: Res<Controller>,
    mut scene: ResMut<Scene>,
) {
    if update.changes_board {
        if app.view().is_none() {
            scene.preview(&app, &app.position());
        } else if let Some(occasion) = scene.follow(&app, &update.events) {
            commands.write_message(PlaySound(Sound::marking(occasion)));
        }
        commands.run_system_cached(follow_controller);
    }
}

fn follow_controller(
    app: Res<Controller>,
    board: Single<(&mut Goban, &mut BoardStyle), With<GameBoard>>,
    mut last_screen: ResMut<LastScreen>,
) {
    let (mut goban, mut style) = board.into_inner();
    let position = match app.screen() {
        Screen::Settings => Position::new(SAMPLE.parse().expect("it is a board"), Side::Black),
        _ => app.position(),
    };
    // The stones of one screen, or of one step of a lesson, have nothing to do with the next one's.
    let is_new_step =
        app.shown_lesson().and(app.view()).is_some_and(|it| it.node() == NodeId::ROOT);
    // A click on the first screen starts a game with its stone, which is a move like any other.
    let last_screen = std::mem::replace(&mut last_screen.0, app.screen());
    let is_new_screen = last_screen != app.screen() && last_screen != Screen::Home;
    match goban.position() == &position {
        true => {}
        false if is_new_step || is_new_screen => goban.jump_to(&position),
        false => goban.show(&position),
    }
    goban.dead = app.view().map(|view| view.faint_stones()).unwrap_or_default();

    let settings = app.settings();
    let BoardStyle { size, .. } = *style;
    let shows_coordinates = settings.shows_coordinates;
    style.set_if_neq(BoardStyle { size, shows_coordinates, animation: settings.animation });
}
