//! What moves when, and that it always ends on the position.

use std::time::Duration;

use go_core::*;
use go_motion::*;

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// White's G2 captures D2, E2 and F2. Returns the positions before and after.
fn capture() -> (Position, Position) {
    let before = Position::new("...OOO.\n..OXXX.\n...OOO.".parse().unwrap(), Color::White);
    let mut after = before.clone();
    after.force(Move { color: Color::White, action: Action::Place(point("g2")) });
    (before, after)
}

fn pose_from(animation: &BoardAnimation, name: &str, now: Duration) -> Pose {
    animation.poses(now).into_iter().find(|pose| pose.from == Spot::Board(point(name))).unwrap()
}

#[test]
fn a_chain_shudders_then_leaves_from_the_capturing_move_outward() {
    let (before, after) = capture();
    let mut animation = BoardAnimation::new(&before);
    animation.show(&after, Some(point("g2")), ms(0));

    let shuddering = pose_from(&animation, "d2", ms(330));
    assert!(shuddering.alarm == 1.0 && shuddering.sway != 0.0 && shuddering.progress == 0.0);

    let [near, middle, far] = ["f2", "e2", "d2"].map(|name| pose_from(&animation, name, ms(1000)));
    assert!(near.progress > middle.progress && middle.progress > far.progress && far.lift > 0.0);
    assert_eq!(near.to, Spot::Lid { captor: Color::White, slot: 0 });
    assert_eq!(animation.poses(ms(1000)).len(), 11, "a stone in flight is not also in the lid");
}

#[test]
fn stepping_back_flies_the_stones_home() {
    let (before, after) = capture();
    let mut animation = BoardAnimation::new(&after);
    animation.show(&before, Some(point("g2")), ms(0));
    let [early, late] = [100, 400].map(|time| pose_from(&animation, "f2", ms(time)));
    assert!(
        matches!(early.to, Spot::Lid { captor: Color::White, .. })
            && early.progress > late.progress
    );
    assert!(pose_from(&animation, "g2", ms(100)).opacity < 1.0);
}

#[test]
fn another_effect_changes_the_flight() {
    #[derive(Debug)]
    struct Slide;
    impl CaptureEffect for Slide {
        fn duration(&self, _: Rank) -> Duration {
            ms(1000)
        }
        fn flight(&self, _: Rank, elapsed: Duration) -> Flight {
            let mut flight = Flight::default();
            flight.progress = elapsed.as_secs_f32();
            flight
        }
    }
    let (before, after) = capture();
    let mut animation = BoardAnimation::new(&before).with_effect(std::sync::Arc::new(Slide));
    animation.show(&after, Some(point("g2")), ms(0));
    assert_eq!(pose_from(&animation, "d2", ms(250)).progress, 0.25);
}

#[test]
fn after_any_burst_of_input_the_poses_equal_the_position() {
    let mut rng = fastrand::Rng::with_seed(5);
    let size = Size::new(4, 4).unwrap();
    for _ in 0..100 {
        let mut game = Game::new(Position::empty(size), Rules::Basic);
        let mut animation = BoardAnimation::new(game.position());
        let mut now = ms(0);
        for _ in 0..rng.usize(1..90) {
            now += ms(rng.u64(0..200));
            let action = Action::Place(size.point(rng.u8(0..4), rng.u8(0..4)).unwrap());
            let cause = if rng.u8(0..4) == 0 {
                game.undo().map(|play| play.action)
            } else {
                game.play(action).ok().map(|_| action)
            };
            animation.show(game.position(), cause.and_then(Action::point), now);
            assert!(animation.poses(now).iter().all(|pose| (0.0..=1.0).contains(&pose.progress)));
        }
        now += ms(2500);
        assert!(!animation.is_moving(now));
        let mut board = Board::empty(size);
        let mut captures = ByColor::default();
        for pose in animation.poses(now) {
            assert_eq!(pose, Pose::resting(pose.color, pose.from));
            match pose.from {
                Spot::Board(point) => board.set(point, Some(pose.color)),
                Spot::Lid { captor, .. } => captures[captor] += 1,
            }
        }
        assert_eq!(
            &Position::new(board, game.position().to_move()).with_captures(captures),
            game.position()
        );
    }
}

#[test]
fn totals_run_up_when_a_count_opens_and_follow_a_change_at_once() {
    let board: Board = ".XO.\n.XO.\nOXO.".parse().unwrap();
    let count = Count::new(&board, PointSet::EMPTY, &Details::default());
    let mut fill = Fill::default();
    fill.show(Some(&count), &Position::new(board.clone(), Color::Black), ms(0));
    let totals = [0, 700, 2000].map(|time| fill.tally(&count, Color::White, ms(time)).total());
    assert!(totals[0] < totals[1] && totals[1] < totals[2] && !fill.is_moving(ms(2000)));

    let count = Count::new(&board, point("a1").into(), &Details::default());
    fill.show(Some(&count), &Position::new(board.clone(), Color::Black), ms(2000));
    for color in Color::BOTH {
        assert_eq!(fill.tally(&count, color, ms(2000)), count.tally(color));
    }
}

#[test]
fn a_refused_stone_shakes_and_comes_to_rest_as_a_ghost() {
    let refused = RefusedStone::new(Color::Black, point("a1"), ms(0));
    assert!(refused.pose(ms(200)).sway.abs() > 0.1);
    let last = refused.pose(ms(1000));
    assert!(last.sway == 0.0 && last.opacity < 0.5 && !refused.is_moving(ms(1000)));
}

#[test]
fn in_a_count_by_territory_the_prisoners_leave_the_lid_and_fill_their_own_points() {
    let board = ". X . X O . .\n. X O X O . .\n. X X X O . .";
    let mut position = Position::new(board.parse().unwrap(), Color::Black);
    position.force(Move { color: Color::Black, action: Action::Place(point("c3")) });
    let ending = |rules| {
        let count = Count::under(rules, &position, PointSet::EMPTY, &Details::default());
        let mut fill = Fill::default();
        fill.show(Some(&count), &position, ms(0));
        let mut poses = BoardAnimation::new(&position).poses(ms(0));
        assert!(fill.is_moving(ms(100)) && !fill.is_moving(ms(9000)));
        fill.move_prisoners(&mut poses, ms(9000));
        assert_eq!(fill.tally(&count, Color::Black, ms(9000)), count.tally(Color::Black));
        let whites = fill.points(ms(9000)).filter(|it| it.owner == Color::White && !it.is_stone);
        (poses.last().unwrap().to, whites.count())
    };
    assert!(matches!(ending(Rules::Chinese), (Spot::Lid { .. }, 6)));
    assert!(matches!(ending(Rules::Japanese), (Spot::Board(at), 5) if at.column() > 4));
}
