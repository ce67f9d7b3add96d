//! The names under which progress is kept, which say where a step comes from.

use go_core::Board;

const FILE: &str = "file/";
const OWN: &str = "own/";

/// Where a step comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin<'a> {
    /// The course, or something that this version does not know.
    Course,
    /// A teacher's file, by its name without `.sgf`, and the problem's number in it.
    File(&'a str, usize),
    /// One of the learner's own games.
    OwnGame,
}

impl Origin<'_> {
    /// The origin of the step that has this name.
    pub fn of(name: &str) -> Origin<'_> {
        let in_file = || {
            let (file, step) = name.strip_prefix(FILE)?.rsplit_once('/')?;
            Some(Origin::File(stem(file), step.split('-').next()?.parse().ok()?))
        };
        in_file().or(name.starts_with(OWN).then_some(Origin::OwnGame)).unwrap_or(Origin::Course)
    }
}

/// A hash of the stones tells apart two files that have the same name.
pub(super) fn name_in_file(file: &str, number: usize, stones: &Board) -> String {
    format!("{FILE}{file}/{number}-{:08x}", crc32fast::hash(stones.to_string().as_bytes()))
}

pub(crate) fn name_in_own_game(game: &str, number: usize) -> String {
    format!("{OWN}{game}/{number}")
}

/// What people call a file of problems.
pub(super) fn stem(file: &str) -> &str {
    file.strip_suffix(".sgf").unwrap_or(file)
}

#[test]
fn a_name_tells_its_origin() {
    let in_file = name_in_file("week 1.sgf", 12, &Board::empty(go_core::Size::SMALL));
    assert_eq!(Origin::of(&in_file), Origin::File("week 1", 12));
    assert_eq!(Origin::of(&name_in_own_game("1-B", 3)), Origin::OwnGame);
    assert_eq!(Origin::of("nets/first-net"), Origin::Course);
}
