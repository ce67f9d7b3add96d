//! The ids under which progress is kept. Each is made of the id of a set, and of a step's own.

use go_core::{Board, NodeId, Record};

const FILE: &str = "file/";
const OWN: &str = "own/";
/// The property of a problem in homework that has its id, and the revision of its answer.
pub(super) const IDENTITY: &str = "WQI";
/// The property of a set's first problem that has the name that its teacher gave it.
pub(super) const GIVEN_NAME: &str = "WQN";

/// Where a step comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin<'a> {
    /// The course, or something that this version does not know.
    Course,
    /// A teacher's file, and the number that the problem had in it when it got its id.
    File(&'a str, usize),
    /// One of the learner's own games.
    OwnGame,
}

impl Origin<'_> {
    /// The origin of the step that has this name.
    pub fn of(name: &str) -> Origin<'_> {
        let in_file = || {
            let (file, step) = name.strip_prefix(FILE)?.rsplit_once('/')?;
            Some(Origin::File(file, step.split('-').next()?.parse().ok()?))
        };
        in_file().or(name.starts_with(OWN).then_some(Origin::OwnGame)).unwrap_or(Origin::Course)
    }
}

/// A hash of the stones tells apart two files that have the same name.
pub(super) fn name_in_file(file: &str, number: usize, stones: &Board) -> String {
    format!("{FILE}{file}/{number}-{:08x}", crc32fast::hash(stones.to_string().as_bytes()))
}

/// Whether two ids are of the same stones in the same file, at whichever numbers.
pub(crate) fn differ_only_in_number(a: &str, b: &str) -> bool {
    fn without_number(name: &str) -> Option<(&str, &str)> {
        let (file, step) = name.strip_prefix(FILE)?.rsplit_once('/')?;
        Some((file, step.split_once('-')?.1))
    }
    without_number(a).is_some_and(|a| without_number(b) == Some(a))
}

/// The id and the revision that a problem was given when it was set as homework.
pub(super) fn stored_identity(problem: &Record) -> Option<(&str, u32)> {
    let [id, revision] = problem[NodeId::ROOT].property(IDENTITY)? else { return None };
    matches!(Origin::of(id), Origin::File(..)).then_some((id, revision.parse().ok()?))
}

/// The id of a problem that is made from the learner's game of that name.
pub fn name_in_own_game(game: &str, number: usize) -> String {
    format!("{OWN}{game}/{number}")
}

/// Whether the problem with this id was made from the learner's game of that name.
pub fn is_mistake_of(problem: &str, game: &str) -> bool {
    problem.strip_prefix(OWN).and_then(|it| it.rsplit_once('/')).is_some_and(|it| it.0 == game)
}

/// What people call a file of problems.
pub(super) fn stem(file: &str) -> &str {
    file.strip_suffix(".sgf").unwrap_or(file)
}

#[test]
fn a_name_tells_its_origin() {
    let in_file = name_in_file("week 1.sgf", 12, &Board::empty(go_core::Size::SMALL));
    assert_eq!(Origin::of(&in_file), Origin::File("week 1.sgf", 12));
    assert_eq!(Origin::of(&name_in_own_game("1-B", 3)), Origin::OwnGame);
    assert_eq!(Origin::of("nets/first-net"), Origin::Course);
}
