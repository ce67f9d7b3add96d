//! Keyframes and sounds for what has just happened.

use std::{sync::Arc, time::Duration};

use go_app::{Effects, Sound};
use go_core::{Color, Position};
use go_motion::{BoardAnimation, Pose, RefusedStone, Spot};
use go_session::{Event, Refusal, View};

use super::{Cheer, board::thousandths, count};
use crate::page::{Motion, Page, Track};

const SHAKE_STEP: Duration = Duration::from_millis(20);

#[derive(Debug)]
pub(crate) struct Animator {
    effects: Effects,
    /// The position that was shown last, and whether it was being counted.
    shown: Option<(Position, bool)>,
}

/// What there is to play after one change.
pub(crate) struct Motions {
    shared: Option<Motion>,
    refusal: Option<Motion>,
}

impl Animator {
    pub(crate) fn new(effects: Effects) -> Animator {
        Animator { effects, shown: None }
    }

    /// The page with its motion, and with the keyframes of what it announces.
    pub(crate) fn staging(&self, mut page: Page, motion: &Motion) -> Page {
        page.cheer = page.announcement.take().map(|it| Cheer::of(it, &*self.effects.celebration));
        Page { motion: motion.clone(), ..page }
    }

    pub(crate) fn follow(&mut self, view: &View<'_>, events: &[Event]) -> Motions {
        Motions { shared: self.way_to(view, events), refusal: shake(view.position(), events) }
    }

    fn way_to(&mut self, view: &View<'_>, events: &[Event]) -> Option<Motion> {
        let position = &view.stones_shown();
        let (before, was_counted) =
            self.shown.replace((position.clone(), view.count().is_some()))?;
        let cause = events.iter().rev().find_map(|event| match event {
            Event::Played(step) | Event::Undone(step) => step.play.action.point(),
            _ => None,
        });
        let mut animation =
            BoardAnimation::new(&before).with_effect(Arc::clone(&self.effects.capture));
        animation.show(position, cause, Duration::ZERO);
        let to_lid = animation.time_to_lid(Duration::ZERO);
        let shared = events.iter().filter(|it| !matches!(it, Event::Refused(_)));
        let sounds: Vec<_> = shared.flat_map(Sound::of).map(|it| heard(it, to_lid)).collect();
        let moves =
            animation.tracks().filter_map(|it| track(&it.keyframes, it.destination, it.duration));
        let fill = count::fill(view);
        let prisoners =
            fill.prisoner_tracks().filter(|_| !was_counted).filter_map(|(leaves, it)| {
                Some(Track {
                    delay: leaves.as_millis() as u32,
                    ..track(&it.keyframes, None, it.duration)?
                })
            });
        let tracks: Vec<_> = moves.chain(prisoners).collect();
        let is_jump = cause.is_none() && before.board() != position.board();
        (is_jump || !tracks.is_empty() || !sounds.is_empty()).then_some(Motion {
            number: 0,
            tracks,
            is_jump,
            sounds,
        })
    }
}

impl Motions {
    /// Gives one page its next motion, if there is one. A refusal is for the caller alone.
    pub(crate) fn play_on(&self, motion: &mut Motion, is_caller: bool) {
        if let Some(next) = self.refusal.as_ref().filter(|_| is_caller).or(self.shared.as_ref()) {
            *motion = Motion { number: motion.number + 1, ..next.clone() };
        }
    }
}

/// The shake of a stone that the rules have refused.
fn shake(position: &Position, events: &[Event]) -> Option<Motion> {
    let Some(Event::Refused(Refusal::Illegal(illegal))) = events.last() else { return None };
    let stone = RefusedStone::new(position.to_move(), illegal.point(), Duration::ZERO);
    let times = (0..).map(|step| SHAKE_STEP * step).take_while(|&it| stone.is_moving(it));
    let poses: Vec<Pose> = times.map(|time| stone.pose(time)).collect();
    let tracks = Vec::from_iter(track(&poses, None, SHAKE_STEP * poses.len() as u32));
    Some(Motion { tracks, sounds: vec![heard(Sound::Refusal, None)], ..Motion::default() })
}

fn heard(sound: Sound, to_lid: Option<Duration>) -> (&'static str, u32) {
    (sound.name(), sound.delay(to_lid).as_millis() as u32)
}

fn track(poses: &[Pose], destination: Option<Spot>, duration: Duration) -> Option<Track> {
    let first = poses.first()?;
    let keyframe = |it: &Pose| {
        [it.progress, it.lift, it.sway, it.alarm, it.opacity, it.scale].map(thousandths)
    };
    Some(Track {
        side: first.color.into(),
        from: name_of(first.from),
        to: name_of(first.to),
        hides: destination.map(name_of),
        delay: 0,
        milliseconds: duration.as_millis() as u32,
        keyframes: poses.iter().map(keyframe).collect(),
    })
}

fn name_of(spot: Spot) -> String {
    match spot {
        Spot::Board(point) => point.to_string(),
        Spot::Lid { captor: Color::Black, slot } => format!("black-{slot}"),
        Spot::Lid { slot, .. } => format!("white-{slot}"),
    }
}

#[cfg(test)]
mod tests {
    use go_core::{Terms, Timeline};
    use go_motion::{CaptureEffect, Flight, Rank};
    use go_session::{Command, Match, Unrecorded, Wake};

    use super::*;

    #[derive(Debug)]
    struct Shrink;

    impl CaptureEffect for Shrink {
        fn duration(&self, _: Rank) -> Duration {
            Duration::from_millis(100)
        }

        fn flight(&self, _: Rank, elapsed: Duration) -> Flight {
            let mut flight = Flight::default();
            flight.scale = 1.0 - elapsed.as_secs_f32() * 10.0;
            flight
        }
    }

    #[test]
    fn a_capture_flies_by_the_programs_own_effect() {
        let timeline = Timeline::new(Terms::default().record().unwrap());
        let mut game = Match::new(timeline, Box::new(Unrecorded), Wake::default());
        let mut effects = Effects::default();
        effects.capture = Arc::new(Shrink);
        let mut animator = Animator::new(effects);
        let [.., motion] = ["a2", "a1", "b1"].map(|point| {
            let events =
                game.send(Command::Place(point.parse().unwrap()), std::time::Instant::now());
            animator.follow(&game.view(), &events).shared
        });
        let Motion { tracks, sounds, .. } = motion.unwrap();
        let captured = tracks.iter().find(|it| it.from == "A1" && it.to == "black-0").unwrap();
        let scales: Vec<_> = captured.keyframes.iter().map(|it| it[5]).collect();
        assert_eq!(scales, [1000, 750, 500, 250, 0]);
        assert_eq!(sounds, [("stone.wav", 110), ("capture-one.wav", 100)]);
    }
}
