use std::time::Duration;

use go_core::{Color, Count, IllegalMove, NodeId, Position, Size, Tally};
use go_motion::{BoardAnimation, Fill, Filled, Flourish, Occasion, Pose, RefusedStone};
use go_session::{Event, Refusal};

use crate::{Announcement, App, announcement::Herald};

/// How long a pass is announced on the board, and how much of that it takes to fade.
const ANNOUNCEMENT: Duration = Duration::from_millis(1500);
const FADE: Duration = Duration::from_millis(250);
/// Longer than any motion.
const AGE: Duration = Duration::from_secs(3600);

/// The motion on a front end's board: what is on its way where. It keeps its own time, which runs
/// at the speed of the app's settings.
#[derive(Debug)]
pub struct Scene {
    now: Duration,
    position: Position,
    stones: BoardAnimation,
    fill: Fill,
    refusal: Option<(IllegalMove, RefusedStone)>,
    pass: Option<(Color, Duration)>,
    herald: Herald,
}

/// A refused move, shown on the board until anything else happens.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Refused {
    /// Why, and where to look.
    pub reason: IllegalMove,
    /// The stone, which shakes and then stays as a ghost.
    pub pose: Pose,
}

/// A pass, shown on the board for a moment.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Passed {
    /// Who passed.
    pub color: Color,
    /// From 1 down to 0.
    pub opacity: f32,
}

impl Scene {
    /// The game on the app's screen at rest, or else an empty board.
    pub fn new(app: &App) -> Scene {
        let position = app.view().map_or(Position::empty(Size::SMALL), |view| view.stones_shown());
        Scene {
            now: Duration::ZERO,
            stones: BoardAnimation::new(&position).with_effect(app.effects().capture),
            position,
            fill: Fill::default(),
            refusal: None,
            pass: None,
            herald: Herald::new(app),
        }
    }

    /// Lets real time pass.
    pub fn advance(&mut self, app: &App, elapsed: Duration) {
        self.herald.advance(elapsed);
        self.now += app.settings().animation.rate().map_or(AGE, |rate| elapsed.mul_f32(rate));
    }

    /// Catches up with the game on the app's screen, to which `events` have led. Returns the
    /// occasion that it begins to mark.
    pub fn follow(&mut self, app: &App, events: &[Event]) -> Option<Occasion> {
        let view = app.view()?;
        // One step's stones have nothing to do with the next one's.
        if app.shown_lesson().is_some()
            && view.node() == NodeId::ROOT
            && !matches!(events, [.., Event::Refused(_)])
        {
            let Scene { stones, fill, .. } = Scene::new(app);
            (self.stones, self.fill) = (stones, fill);
        }
        let position = &view.stones_shown();
        let now = self.now;
        let mut cause = None;
        self.refusal = None;
        self.pass = None;
        for event in events {
            match event {
                Event::Played(step) | Event::Undone(step) if step.play.action.point().is_some() => {
                    cause = step.play.action.point()
                }
                Event::Played(step) if view.count().is_none() => {
                    self.pass = Some((step.play.color, now))
                }
                Event::Refused(Refusal::Illegal(illegal)) => {
                    self.refusal = Some((
                        *illegal,
                        RefusedStone::new(position.to_move(), illegal.point(), now),
                    ));
                }
                _ => {}
            }
        }
        self.stones.show(position, cause, now);
        self.fill.show(view.count(), position, now);
        self.position = position.clone();
        self.advance(app, Duration::ZERO);
        self.herald.follow(app)
    }

    /// Shows a position that is no part of a game.
    pub fn preview(&mut self, app: &App, position: &Position) {
        self.stones.show(position, None, self.now);
        self.position = position.clone();
        self.fill = Fill::default();
        self.refusal = None;
        self.pass = None;
        self.herald.follow(app);
        self.advance(app, Duration::ZERO);
    }

    /// Whether anything will still change.
    pub fn is_moving(&self) -> bool {
        self.stones.is_moving(self.now)
            || self.fill.is_moving(self.now)
            || self.refusal.is_some_and(|(_, stone)| stone.is_moving(self.now))
            || self.passed().is_some()
            || self.herald.is_busy()
    }

    /// The position that it is on its way to.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every stone, those at rest first.
    pub fn poses(&self) -> Vec<Pose> {
        let mut poses = self.stones.poses(self.now);
        self.fill.move_prisoners(&mut poses, self.now);
        poses
    }

    /// The count and its time, for a board that moves its stones by itself.
    pub fn fill(&self) -> (&Fill, Duration) {
        (&self.fill, self.now)
    }

    /// How long it is, at the usual speed, until the first of the stones on their way to a lid is there.
    pub fn time_to_lid(&self) -> Option<Duration> {
        self.stones.time_to_lid(self.now)
    }

    /// The points that the count has reached.
    pub fn filled(&self) -> impl Iterator<Item = Filled> {
        self.fill.points(self.now)
    }

    /// One player's column of `count`, as far as the board has been filled.
    pub fn tally(&self, count: &Count, color: Color) -> Tally {
        self.fill.tally(count, color, self.now)
    }

    /// The move that has just been refused.
    pub fn refused(&self) -> Option<Refused> {
        self.refusal.map(|(reason, stone)| Refused { reason, pose: stone.pose(self.now) })
    }

    /// What is being announced, and its pose.
    pub fn announced(&self) -> Option<(&Announcement, Flourish)> {
        self.herald.pose()
    }

    /// The pass that has just been made.
    pub fn passed(&self) -> Option<Passed> {
        let (color, since) = self.pass?;
        let left = (since + ANNOUNCEMENT).saturating_sub(self.now);
        (!left.is_zero()).then(|| Passed { color, opacity: left.div_duration_f32(FADE).min(1.0) })
    }
}
