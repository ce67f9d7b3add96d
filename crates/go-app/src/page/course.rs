//! The course's contents, and the sets that a teacher can try.

use go_tutor::{Course, Kind, Lesson, Part, Progress};
use go_words::Language;

use super::{Arrangement, Block, Shelf, Tile};
use crate::{Emphasis, Screen, UserAction, Wording, offer::offer};

/// Homework comes first, since on a phone nothing at the end would be seen.
pub(crate) fn course(
    progress: &Progress,
    homework: &[Lesson],
    next: &Lesson,
    numbers_all: bool,
    words: Language,
) -> Block {
    let course = Course::built_in();
    let tile = |lesson: &Lesson| {
        let title = match course.number_of(lesson) {
            Some(number) if numbers_all || lesson.kind() == Kind::Lesson => {
                format!("{number}. {}", lesson.title(words))
            }
            _ => lesson.title(words),
        };
        let offer = offer(title, UserAction::OpenLesson(lesson.name().into()))
            .suggested(lesson.name() == next.name());
        Tile {
            standings: progress.standings(lesson),
            progress: Some(progress.tally(lesson)),
            ..offer.into()
        }
    };

    let mut shelves = Vec::new();
    if !homework.is_empty() {
        shelves.push(Shelf::new(words.part_homework(), homework.iter().map(tile)));
    }
    for part in Part::ALL {
        let mut tiles: Vec<Tile> = course.part(part).map(tile).collect();
        if part == Part::Problems {
            tiles.extend(course.missed(progress).as_ref().map(tile));
        }
        if part == Part::Collection && !numbers_all {
            let all = offer(words.problems_all(), UserAction::Open(Screen::Problems));
            tiles.insert(0, all.detailed(words.problems_all_detail()).into());
        }
        let mut shelf = Shelf::new(Wording::new(words).part(part), tiles);
        if matches!(part, Part::FirstCourse | Part::SecondCourse) {
            lay_path(&mut shelf, words);
        }
        shelves.push(shelf);
    }
    Block::Tiles(shelves)
}

fn lay_path(shelf: &mut Shelf, words: Language) {
    shelf.arrangement = Arrangement::Path;
    let ahead = shelf.tiles.iter_mut().skip_while(|it| it.offer.emphasis != Emphasis::Suggested);
    for (tile, detail) in ahead.zip([words.path_here(), words.path_next()]) {
        tile.offer.detail = detail;
    }
}

pub(crate) fn to_try(homework: &[Lesson], words: Language) -> Block {
    let tile = |lesson: &Lesson| {
        let offer = offer(lesson.title(words), UserAction::TryLesson(lesson.name().into()));
        Tile::from(offer.detailed(words.web_problem_count(lesson.step_count())))
    };
    let sets = Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Practice);
    Block::Tiles(vec![
        Shelf {
            empty: words.web_no_homework(),
            ..Shelf::new(words.part_homework(), homework.iter().map(tile))
        },
        Shelf::new(words.web_to_print(), sets.map(tile)),
    ])
}
