//! Checks every file of the course.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use go_core::{Action, Count, Game, NodeId, PointSet, Transform};
use go_words::Language;

use super::*;
use crate::{
    Exercise, Status,
    lesson::{Goal, LessonStep, Prompt, Target, Text},
};

fn steps() -> impl Iterator<Item = &'static std::sync::Arc<LessonStep>> {
    Course::built_in().lessons().iter().flat_map(|lesson| &lesson.steps)
}

fn mined() -> impl Iterator<Item = &'static std::sync::Arc<LessonStep>> {
    Course::built_in().part(Part::Collection).flat_map(|lesson| &lesson.steps)
}

fn nodes(step: &LessonStep) -> impl Iterator<Item = NodeId> + use<> {
    (0..=step.record().newest().0).map(NodeId)
}

fn legal_moves(game: &Game) -> Vec<(Action, Game)> {
    let actions = game.position().board().vacant().iter().map(Action::Place).chain([Action::Pass]);
    let after = |action| {
        let mut game = game.clone();
        game.play(action).ok().map(|_| (action, game))
    };
    actions.filter_map(after).collect()
}

#[test]
fn the_course_is_whole() {
    let of_kind = |kind| Course::built_in().lessons().iter().filter(move |it| it.kind() == kind);
    let problems: Vec<_> = of_kind(Kind::Practice).flat_map(|it| &it.steps).collect();
    let sizes = Part::ALL.map(|it| Course::built_in().part(it).count());
    assert_eq!(sizes, [12, 8, 11, 10]);
    assert!(Course::built_in().part(Part::SecondCourse).all(|it| it.step_count() >= 8));
    assert!(mined().count() >= 1000);
    for band in [25, 20, 15, 10] {
        let is_in_band = |it: &&Arc<LessonStep>| it.difficulty.number().next_multiple_of(5) == band;
        assert!(mined().filter(is_in_band).count() >= 200, "{band} kyu");
    }
    assert!(mined().all(|it| !Course::retired().contains_key(&it.name)));
    for step in problems.iter().filter(|it| it.target.is_none()) {
        assert!(step.reason.is_some(), "{}", step.name);
        let start = Exercise::at_rest((*step).clone()).view().request().game;
        let asked_at = nodes(step).find(|&id| step.prompt(id) == Some(Prompt::Move)).unwrap();
        let unweighed = legal_moves(&start).into_iter().map(|it| it.0);
        let unweighed = unweighed.filter(|&it| step.loss_of(asked_at, it).is_none());
        assert_eq!(unweighed.collect::<Vec<_>>(), Vec::from_iter(step.right_moves(asked_at)));
    }
    assert_eq!(steps().map(|it| &it.name).collect::<BTreeSet<_>>().len(), steps().count());
}

#[test]
fn english_has_just_the_messages_that_the_files_name() {
    let texts = steps().flat_map(|step| {
        nodes(step)
            .flat_map(|id| [step.text(id), step.wrong_move_response(id).map(|it| it.text.clone())])
    });
    let titles = Course::built_in().lessons().iter().map(|it| it.title.clone());
    let id = |text| if let Text::Message(id) = text { id } else { unreachable!() };
    let ids: BTreeSet<String> = texts
        .flatten()
        .chain(titles)
        .map(id)
        .chain(["lesson_missed", "lesson_practice", "lesson_guess"].map(String::from))
        .collect();
    let english =
        go_assets::MESSAGES.iter().find(|it| it.language == "en" && it.name == "course").unwrap();
    let written = english.text.lines().filter_map(|line| Some(line.split_once(" =")?.0.to_owned()));
    assert_eq!(ids, written.filter(|id| !id.contains(' ')).collect());
}

/// Wherever the learner chooses, every legal move on the board is read out.
#[test]
fn the_accepted_answers_are_exactly_those_that_work() {
    for step in steps() {
        let Some(mut fight) = step.fight() else { continue };
        for id in
            nodes(step).filter(|&id| step.is_right(id) && step.prompt(id) == Some(Prompt::Move))
        {
            for (action, game) in legal_moves(&Game::at(step.record(), id)) {
                let is_accepted = step.child_with(id, action).is_some_and(|it| step.is_right(it));
                let winner = match is_accepted {
                    true if nodes(step).any(|id| step.record()[id].comment() == "proved_ko") => {
                        assert!(fight.depends_on_ko(&game), "{}", step.name);
                        None
                    }
                    true => Some(step.learner),
                    false => Some(step.learner.opponent()),
                };
                assert_eq!(
                    fight.winner(&game),
                    winner,
                    "{}: {action:?} in {:?}",
                    step.name,
                    game.position().board()
                );
            }
        }
    }
}

#[test]
fn every_move_that_is_marked_as_good_is_an_answer() {
    for step in steps() {
        let is_good =
            |&id: &NodeId| step.record()[id].properties().iter().any(|it| it.name == "TE");
        assert!(nodes(step).filter(is_good).all(|id| step.is_right(id)), "{}", step.name);
    }
}

#[test]
fn a_capture_is_played_to_its_end_and_a_count_is_the_true_one() {
    for step in steps() {
        for id in nodes(step).filter(|&id| step.is_right(id) || step.target.is_some()) {
            let node = &step.record()[id];
            let position = step.timeline.position(id);
            if let Some(Target { goal: Goal::Capture, key_stone, .. }) =
                step.target.filter(|_| node.first_child().is_none())
            {
                assert_ne!(
                    position.board().get(key_stone),
                    Some(step.learner.opponent()),
                    "{}",
                    step.name
                );
            }
            if ["idea_take", "idea_counter", "idea_snapback", "atari_counter_right"]
                .contains(&node.comment())
            {
                assert!(position.captures(step.learner) > 0, "{} speaks of a capture", step.name);
            }
            if let Some(dead) = node.dead_stones(position.board()) {
                let count = Count::of(&position, dead, step.record().details());
                assert_eq!(node.territory(), Some(&count.territory()), "{}", step.name);
                assert_eq!(
                    count.unfilled() | count.open_regions(),
                    PointSet::EMPTY,
                    "{}",
                    step.name
                );
            }
        }
    }
}

#[test]
fn a_wrong_first_answer_is_always_explained_and_a_problem_plays_it_out() {
    let now = Instant::now();
    let settled = |mut exercise: Exercise| {
        while exercise.due.is_some() {
            exercise.poll(now);
        }
        exercise
    };
    for step in steps() {
        let open = || settled(Exercise::new(step.clone(), Duration::ZERO, now));
        let start = open().view().number();
        for (action, _) in legal_moves(&open().view().request().game).into_iter().step_by(7) {
            let mut exercise = open();
            exercise.answer(action, now);
            let exercise = settled(exercise);
            if exercise.status() == Status::Wrong {
                let remark = exercise.remark(Language::ENGLISH);
                assert!(
                    !remark.is_empty() && !remark.contains("not among"),
                    "{}: {action:?}",
                    step.name
                );
                assert!(
                    step.target.is_none() || exercise.view().number() > start.next(),
                    "{}: {action:?}",
                    step.name
                );
            }
        }
    }
}

#[test]
fn no_problem_is_another_turned_or_mirrored() {
    let mut seen = BTreeSet::new();
    for step in Course::built_in().part(Part::Problems).flat_map(|it| &it.steps).chain(mined()) {
        let mut record = step.record().clone();
        let turns = [Transform::RotateRight, Transform::Mirror, Transform::Mirror];
        let views = turns.into_iter().cycle().take(12).map(|turn| {
            record.transform(turn);
            record.start().board().to_string()
        });
        // The first sets ask on purpose how to kill a shape, and how the same shape lives.
        let is_new = seen.insert(views.min());
        assert!(is_new || mined().all(|it| it.name != step.name), "{}", step.name);
    }
}

#[test]
fn every_step_is_solved_by_its_hints_in_the_words_of_every_language() {
    let now = Instant::now();
    for step in steps() {
        let mut exercise = Exercise::new(step.clone(), Duration::ZERO, now);
        for turn in 0.. {
            assert!(turn < 99 && exercise.status() != Status::Wrong, "{}", step.name);
            let english = [exercise.task(Language::ENGLISH), exercise.remark(Language::ENGLISH)];
            for language in ["ru", "zh", "ja", "ko"].map(|it| Language::from_tag(it).unwrap()) {
                let said = [exercise.task(language), exercise.remark(language)];
                for (text, english) in said.iter().zip(&english).filter(|it| !it.1.is_empty()) {
                    // A message that is missing shows as its id, and a missing argument in braces.
                    let is_sound = text != english && !text.contains(['_', '{']);
                    assert!(is_sound && !text.is_ascii(), "{}: {text}", step.name);
                }
            }
            assert!(!english[0].is_empty() && !english.concat().contains(['_', '{']));
            if exercise.due.is_some() {
                exercise.poll(now);
            } else if exercise.status() == Status::Solved {
                break;
            } else if exercise.hinted().is_empty() && !english[1].contains("pass.") {
                exercise.hint(now);
            } else {
                exercise.hint(now);
                let hinted = exercise.hinted().iter().next();
                exercise.answer(hinted.map_or(Action::Pass, Action::Place), now);
            }
        }
    }
}
