//! The course and the coach, and that no word of any lesson is cut off.

use std::time::Instant;

use bevy::{prelude::*, text::TextLayoutInfo};
use go_app::Screen;
use go_core::Action;
use go_tutor::{Aid, Course, Kind, LessonCommand, Status};
use go_words::Language::{English, Russian};

use super::{
    ATARI,
    compare::Album,
    studio::{Studio, clicks},
};
use crate::{
    intent::Intent,
    model::{Coached, Learn, Model},
};

fn step(lesson: &str, number: usize) -> [Intent; 2] {
    [Learn::Lesson(lesson.into()), Learn::LessonCommand(LessonCommand::Go(number))]
        .map(Intent::Learn)
}

pub(super) fn lessons(studio: &Studio, album: &mut Album) {
    studio.reset(Russian, None).act(step("counting", 1)).act(clicks("a3 j2")).wait(9000);
    album.add("lesson-count-ru", &studio.shoot(1280, 800, 1.0));
    studio.act(step("ko", 2)).act(clicks("a1")).wait(9000);
    album.add("lesson-wrong-ru", &studio.shoot(1024, 600, 1.0));
    studio.act(step("liberties", 4)).act(clicks("e6 f5 f6")).wait(9000);
    album.add("lesson-tall-ru", &studio.shoot(600, 900, 1.0));
    studio
        .act(step("nets", 1))
        .act([Intent::Learn(Learn::LessonCommand(LessonCommand::Hint)), Intent::Speak(English)]);
    album.add("problem-hint", &studio.wait(9000).shoot(1280, 800, 1.0));
    studio.act([Intent::Open(Screen::Course), Intent::Speak(Russian)]);
    album.add("course-ru", &studio.shoot(1024, 600, 1.0));
    assert_eq!(studio.in_frame(clipped), Vec::<String>::new());
    album.add("course-tall-ru", &studio.shoot(600, 900, 1.0));
}

pub(super) fn coaching(studio: &Studio, album: &mut Album) {
    let on = || Aid::ALL.iter().map(|&aid| Intent::Coach(Coached::Switch(aid, true)));
    let (before_atari, _) = ATARI.split_once(" c3").unwrap();
    studio.start(English, |_| {}).act(on()).act(clicks(before_atari));
    album.add("coach-atari", &studio.wait(5000).shoot(1280, 800, 1.0));
    studio.start(Russian, |_| {}).act(on()).act(clicks("c6 c7 j9 b6 j8 c5 h9 d7 d6"));
    album.add("coach-ladder-ru", &studio.wait(5000).shoot(1024, 600, 1.0));
    assert_eq!(studio.in_frame(clipped), Vec::<String>::new());
}

/// Goes through every step of every lesson in the smallest usual window, with a wrong answer first.
pub(super) fn no_russian_is_clipped(studio: &Studio) {
    studio.reset(Russian, None).shoot(1024, 600, 1.0);
    let answer = |action: Option<Action>| {
        studio.in_frame(move |world| {
            let app = &mut world.resource_mut::<Model>().app;
            if action.is_none() {
                app.teach(LessonCommand::Hint, Instant::now());
            }
            let hinted = app.sitting().unwrap().exercise().hinted().iter().next();
            app.teach(
                LessonCommand::Answer(action.or(hinted.map(Action::Place)).unwrap_or(Action::Pass)),
                Instant::now(),
            );
        });
    };
    let look = |name: &str| {
        studio.act([]).in_frame(|_| ());
        assert_eq!(studio.in_frame(clipped), Vec::<String>::new(), "in {name}");
        studio.in_frame(|world| world.resource::<Model>().exercise().unwrap().status())
    };
    for lesson in Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Lesson) {
        for number in 1..=lesson.step_count() {
            studio.act(step(lesson.name(), number));
            look(lesson.name());
            answer(Some(Action::Place("b5".parse().unwrap())));
            while look(lesson.name()) != Status::Solved {
                answer(None);
            }
        }
    }
}

/// The texts that overflow anything that they are in, or would have to be scrolled to.
pub(super) fn clipped(world: &mut World) -> Vec<String> {
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
    let area = |entity| {
        let (node, place) =
            world.get::<ComputedNode>(entity).zip(world.get::<UiGlobalTransform>(entity))?;
        Some(Rect::from_center_size(place.translation, node.size))
    };
    let is_in_panel = |&entity: &Entity| {
        world.get::<Node>(entity).is_some_and(|it| !it.overflow.is_visible())
            || world.get::<BackgroundColor>(entity).is_some_and(|it| !it.0.is_fully_transparent())
    };
    let overflows = |&(entity, _, layout): &(Entity, &Text, &TextLayoutInfo)| {
        let Some(own) = area(entity).filter(|it| !it.is_empty()) else { return false };
        let words = Rect::from_corners(own.min, own.min + layout.size * layout.scale_factor);
        let ancestors =
            std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.0));
        ancestors
            .filter(is_in_panel)
            .filter_map(area)
            .any(|it| it.inflate(1.5).union(words) != it.inflate(1.5))
    };
    texts.iter(world).filter(overflows).map(|(_, text, _)| text.0.clone()).collect()
}
