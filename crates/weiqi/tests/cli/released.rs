//! A whole library as Weiqi 0.1 wrote it: homework, a class, games with their links, and a review.

use std::{fs, path::Path};

use crate::{Home, club::Server};

const LOBBY: &str = "8675bbecb6ce62b3cd5f5147d7974be4";
const BLACKS_SEAT: &str = "ff4b9cb51236f4fb4dd65c67b7eff042";

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn library() -> Home {
    let home = Home::new();
    copy(Path::new("tests/samples/library-1"), &home.0.path().join("home"));
    home
}

#[test]
fn the_class_has_its_results_also_when_the_homework_is_set_again() {
    let home = library();
    home.write("week1.sgf", home.read("home/homework/week1.sgf"));
    for _ in 0..2 {
        home.run("class --csv", "")
            .says("Bo (browser),0,0,,2027-01-02,1,solved,tried but not solved\n")
            .says("Аня,0,0,,2027-01-02,1,tried but not solved,solved\n");
        home.run("homework week1.sgf", "").says("replaced");
    }
    home.run("learn missed --ui plain --learner Аня", "b9").says("> Catch it.").says("Solved");
}

#[test]
fn a_review_opens_and_an_invitation_keeps_its_links_on_this_computer() {
    let home = library();
    home.run("review home/games/2027-01-02-100705-9x9.weiqi", "")
        .says("B+19.8")
        .says("G5 was better");
    home.run("resume --ui plain", "")
        .says("http://127.0.0.1:")
        .says("/#e4c556ef0cd51fe53435af154dffb019");
}

#[test]
fn the_club_keeps_its_links_and_games() {
    let home = library();
    let server = Server::start(&home);
    assert_eq!(server.lobby, LOBBY);
    assert_eq!(server.visit_as("Bo", BLACKS_SEAT, 1).stones(), 3);
    server.visit(&format!("{LOBBY}/games"), 1).tile("Finished", "Bo – Di");
}

#[test]
fn a_pupils_record_is_claimed_once_and_the_teacher_can_undo_that() {
    let home = library();
    let server = Server::start(&home);
    let solved = |browser| {
        server.visit_as("bo", &format!("{LOBBY}/learn"), browser).page["sections"][0]["tiles"][0]["progress"][0].clone()
    };
    assert_eq!([5, 1, 5].map(solved), [1, 0, 1]);
    assert_eq!(home.run("class --unclaim Bo", "").status, 0);
    assert_eq!([5, 1].map(solved), [0, 1]);
}
