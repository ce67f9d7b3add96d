//! A Go board inside an ordinary Bevy app: two people click in turn, and R starts again.

use bevy::prelude::*;
use go_render::{
    BoardPlugin, BoardStyle, BoardSystems, ChainCaptured, Goban, PointClicked,
    go_core::{Action, Game, Position, Rules, Size},
};

/// The rules are the app's business. The board only shows the positions that it is given.
#[derive(Resource)]
struct CurrentGame(Game);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, BoardPlugin))
        .insert_resource(CurrentGame(new_game()))
        .add_systems(Startup, spawn_board)
        .add_systems(
            Update,
            (play, restart).after(BoardSystems::Input).before(BoardSystems::Animate),
        )
        .add_systems(Update, announce_captures)
        .run();
}

fn new_game() -> Game {
    Game::new(Position::empty(Size::SMALL), Rules::Chinese)
}

fn spawn_board(mut commands: Commands, game: Res<CurrentGame>) {
    commands.spawn(Camera2d);
    commands.spawn((
        Goban::new(game.0.position()),
        BoardStyle::sized(Vec2::splat(640.0)),
        // A little to the left, to leave room for the lids.
        Transform::from_xyz(-70.0, 0.0, 0.0),
    ));
}

fn play(
    mut clicks: MessageReader<PointClicked>,
    mut game: ResMut<CurrentGame>,
    mut goban: Single<&mut Goban>,
) {
    for click in clicks.read() {
        match game.0.play(Action::Place(click.point)) {
            Ok(_) => goban.show(game.0.position()),
            Err(illegal) => warn!("{illegal}"),
        }
    }
}

fn restart(
    keys: Res<ButtonInput<KeyCode>>,
    mut game: ResMut<CurrentGame>,
    mut goban: Single<&mut Goban>,
) {
    if keys.just_pressed(KeyCode::KeyR) {
        game.0 = new_game();
        goban.show(game.0.position());
    }
}

fn announce_captures(mut captures: MessageReader<ChainCaptured>) {
    for capture in captures.read() {
        info!("{:?} has lost {}", capture.color, capture.stones);
    }
}
