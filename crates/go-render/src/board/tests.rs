use std::time::Duration;

use bevy::{time::TimeUpdateStrategy, window::WindowEvent};
use go_core::{Action, Color as Side, Game, Point, PointSet, Position, Rules, Size};
use go_motion::Spot;

use super::*;
use crate::tests::{headless, heard};

fn app_with(position: &Position) -> (App, Entity) {
    let mut app = headless(BoardPlugin);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    app.world_mut().spawn(Camera2d);
    let board = app.world_mut().spawn(Goban::new(position)).id();
    app.update();
    (app, board)
}

fn show(app: &mut App, board: Entity, position: &Position) {
    app.world_mut().get_mut::<Goban>(board).unwrap().show(position);
    app.update();
}

fn settle(app: &mut App, board: Entity) {
    while app.world().get::<Goban>(board).unwrap().is_moving() {
        app.update();
    }
}

fn after(moves: &str) -> Position {
    let mut game = Game::new(Position::empty(Size::SMALL), Rules::Basic);
    moves
        .split_whitespace()
        .for_each(|it| _ = game.play(Action::Place(it.parse().unwrap())).unwrap());
    game.position().clone()
}

fn points(names: &str) -> PointSet {
    names.split(' ').map(|name| name.parse::<Point>().unwrap()).collect()
}

fn stones(app: &mut App) -> Vec<(Entity, Stone, Vec2)> {
    let mut query = app.world_mut().query_filtered::<(Entity, &Stone, &Transform), With<Sprite>>();
    query
        .iter(app.world())
        .map(|(entity, stone, at)| (entity, *stone, at.translation.truncate()))
        .collect()
}

fn assert_shows(app: &mut App, board: Entity, position: &Position) {
    let stones = stones(app);
    let grid = app.world().get::<Grid>(board).unwrap();
    for color in Side::BOTH {
        let own = || stones.iter().filter(|(_, stone, _)| stone.color() == color);
        let drawn: Vec<_> = own()
            .filter(|it| it.1.point().is_some())
            .map(|it| grid.point_at(it.2).unwrap())
            .collect();
        assert_eq!(drawn.iter().copied().collect::<PointSet>(), position.board().stones(color));
        assert_eq!(drawn.len() as u32, position.board().stones(color).len());
        let in_lid = own().filter(|it| it.2.distance(grid.lid_translation(!color)) < 54.0);
        assert_eq!(in_lid.count() as u32, position.captures(!color).min(56));
    }
}

#[test]
fn any_position_of_any_size_at_any_moment_ends_up_shown_exactly() {
    let mut rng = fastrand::Rng::with_seed(13);
    let mut games = ["5", "9", "7x4"]
        .map(|size| vec![Game::new(Position::empty(size.parse().unwrap()), Rules::Basic)]);
    let (mut app, board) = app_with(games[0][0].position());
    for _ in 0..25 {
        let mut last = None;
        for _ in 0..rng.usize(1..12) {
            let history = &mut games[if rng.u8(..8) == 0 { rng.usize(..3) } else { 0 }];
            let mut game = history.last().unwrap().clone();
            let moves: Vec<Action> = game.legal_moves().collect();
            match rng.u8(..6) {
                0 => history.truncate(history.len().saturating_sub(rng.usize(1..4)).max(1)),
                _ => history
                    .extend(rng.choice(moves).and_then(|it| game.play(it).ok()).map(|_| game)),
            }
            show(&mut app, board, last.insert(history.last().unwrap().position().clone()));
        }
        settle(&mut app, board);
        assert_shows(&mut app, board, &last.unwrap());
    }
    assert!(games[0].last().unwrap().position().captures(Side::Black) > 0);
}

#[test]
fn a_captured_stone_is_one_entity_from_its_point_to_the_lid_and_back() {
    let (mut app, board) = app_with(&after("a2 a1"));
    let white =
        |app: &mut App| stones(app).into_iter().find(|it| it.1.color() == Side::White).unwrap();
    let (entity, ..) = white(&mut app);
    for (moves, spot) in [
        ("a2 a1 b1", Spot::Lid { captor: Side::Black, slot: 0 }),
        ("a2 a1", Spot::Board("a1".parse().unwrap())),
    ] {
        show(&mut app, board, &after(moves));
        assert_ne!(white(&mut app).1.pose().from, white(&mut app).1.pose().to, "it should fly");
        settle(&mut app, board);
        assert_eq!((white(&mut app).0, white(&mut app).1.pose().to), (entity, spot));
    }
}

#[test]
fn a_move_is_told_with_each_chain_that_it_captures_and_a_jump_is_not() {
    let before = after("a2 a1 c2 c1 e1 d1 d2 j9");
    let (mut app, board) = app_with(&before);
    show(&mut app, board, &after("a2 a1 c2 c1 e1 d1 d2 j9 b1"));
    let point = "b1".parse().unwrap();
    assert_eq!(heard::<StonePlaced>(&mut app), [StonePlaced { board, color: Side::Black, point }]);
    let chains =
        ["a1", "c1 d1"].map(|it| ChainCaptured { board, color: Side::White, stones: points(it) });
    assert_eq!(heard::<ChainCaptured>(&mut app), chains);

    for position in [before, after("e5 d4 f6"), Position::empty(Size::FULL)] {
        show(&mut app, board, &position);
        assert_eq!(
            (heard::<StonePlaced>(&mut app), heard::<ChainCaptured>(&mut app)),
            (vec![], vec![])
        );
    }
}

#[test]
fn each_of_several_clicks_in_one_frame_lands_on_its_own_point_of_a_moved_board() {
    let (mut app, board) = app_with(&after(""));
    let offset = Vec2::new(-150.0, 20.0);
    app.world_mut().entity_mut(board).insert(Transform::from_translation(offset.extend(0.0)));
    app.update();
    let (window, size) = app
        .world_mut()
        .query::<(Entity, &Window)>()
        .single(app.world())
        .map(|it| (it.0, it.1.size()))
        .unwrap();
    let grid = app.world().get::<Grid>(board).unwrap().clone();
    let clicked: [Point; 3] = ["a1", "j9", "c7"].map(|it| it.parse().unwrap());
    for place in clicked.map(|it| grid.translation(it)).into_iter().chain([Vec2::X * 400.0]) {
        let position = size / 2.0 + (place + offset) * Vec2::new(1.0, -1.0);
        let state = bevy::input::ButtonState::Pressed;
        app.world_mut().write_message_batch([
            WindowEvent::from(CursorMoved { window, position, delta: None }),
            bevy::input::mouse::MouseButtonInput { button: MouseButton::Left, state, window }
                .into(),
        ]);
    }
    app.update();
    assert_eq!(heard::<PointClicked>(&mut app), clicked.map(|point| PointClicked { board, point }));
}
