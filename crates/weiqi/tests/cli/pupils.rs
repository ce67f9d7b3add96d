//! Whose progress is whose: in a club, and on one computer.

use serde_json::json;

use crate::{
    Home,
    club::{Client, Server},
    eventually,
};

const PROBLEMS: &str = "(;SZ[9]AB[ab]AW[aa]C[First.](;B[ba]C[RIGHT])(;B[ee]C[WRONG]))\
    (;SZ[9]AB[ih]AW[ii]C[Second.];B[cc];W[dd];B[hi]C[RIGHT])";
const RANKED: &str = "play --ui plain --rules chinese --white 10k --seed 1";
const LOST: &str = "a1,j9,a9,j1,a2,j8,b9,resign";

fn club() -> (Home, Server) {
    let home = Home::new();
    home.write("w.sgf", PROBLEMS);
    home.run("homework w.sgf", "");
    let server = Server::start(&home);
    (home, server)
}

fn contents(server: &Server, name: &str, browser: u8) -> Client {
    server.visit_as(name, &format!("{}/learn", server.lobby), browser)
}

fn solved(contents: &Client) -> u64 {
    contents.page["sections"][0]["tiles"][0]["progress"][0].as_u64().unwrap()
}

fn solve_first(server: &Server, name: &str, browser: u8) -> Client {
    let mut page =
        server.visit_as(name, &contents(server, name, browser).tile("Homework", "w"), browser);
    page.click("B9");
    page.hears("Well done");
    page
}

#[test]
fn progress_belongs_to_a_browser_and_moves_by_its_personal_link() {
    let (home, server) = club();
    solve_first(&server, "Ann", 1);
    assert_eq!([1, 2].map(|browser| solved(&contents(&server, "Ann", browser))), [1, 0]);

    let link = contents(&server, "Ann", 1).link(0);
    let moved = server.visit_as("", &link, 3);
    assert_eq!((solved(&moved), &moved.page["name"]), (1, &json!("Ann")));
    assert_eq!(solved(&contents(&server, "Ann", 3)), 1);
    server.visit(&format!("{}/me/{}", server.lobby, "0".repeat(32)), 4).hears("leads nowhere");

    let pupil = server.visit(&format!("{}/class", server.host), 9).tile("Learner", "Ann");
    assert_eq!(server.visit(&pupil, 9).link(0), link);
    server.visit(&pupil.replace(&server.host, &server.lobby), 2).hears("leads nowhere");
    home.run("class", "").says("One learner");
}

#[test]
fn the_host_renames_merges_and_removes_pupils_and_sees_them_work() {
    let (home, server) = club();
    let mut class = server.visit(&format!("{}/class", server.host), 9);
    solve_first(&server, "Ann", 1);
    solve_first(&server, "Ann", 2);
    class.hears("2 learners");
    let mut pupil = server.visit(&class.tile("Learner", "Ann #"), 9);
    pupil.send(json!({"do": "enter", "text": "Anna"}));
    pupil.hears("Anna");
    let merged = pupil.token();
    pupil.tile("The same", "Ann");
    pupil.act("confirm");
    pupil.until(|it| it.token() != merged).unwrap();
    class.hears("One learner");
    assert_eq!([1, 2].map(|browser| solved(&contents(&server, "Ann", browser))), [1, 1]);
    pupil.press("Remove");
    pupil.act("confirm");
    class.hears("Nobody has solved");
    assert_eq!(home.files("home/club/trash").len(), 1);
}

#[test]
fn a_reload_goes_on_in_the_middle_of_a_step_and_a_missed_problem_still_comes_back() {
    let (_home, server) = club();
    let mut page = server.visit(&contents(&server, "Ann", 1).tile("Homework", "w"), 1);
    page.click("E5");
    page.hears("Not quite");
    page.act("lesson-next");
    page.hears("Second.");
    page.click("C7");
    page.until(|it| it.stones() == 4).unwrap();
    let mut page = server.visit(&page.token(), 1);
    page.until(|it| it.stones() == 4).unwrap();
    page.click("H1");
    page.hears("Well done");
    page.act("lesson-next");
    page.hears("First.");
}

#[test]
fn a_reload_goes_on_with_the_same_practice() {
    let (_home, server) = club();
    let address = format!("{}/learn/practise", server.lobby);
    let mut page = server.visit(&address, 1);
    page.act("lesson-hint");
    page.act("lesson-next");
    page.hears("Problem 2");
    let mut again = server.visit(&address, 1);
    again.hears("Problem 2");
    assert_eq!(again.page["board"]["rows"], page.page["board"]["rows"]);
}

#[test]
fn a_comment_sent_after_a_lost_connection_reaches_its_own_node() {
    let (home, server) = club();
    let mut editor = server.visit(&format!("{}/problems", server.host), 9);
    editor.press("Moves");
    editor.click("E5");
    editor.until(|it| it.page["entry"]["node"] == 1).unwrap();
    drop(server);
    let server = Server::start(&home);
    let mut again = eventually("the study", || {
        Some(server.visit(&editor.token(), 9)).filter(|it| it.stones() == 1)
    });
    again.send(json!({"do": "comment", "text": "Find the RIGHT move", "node": 0}));
    again
        .until(|it| it.page["entry"]["value"] == "Find the RIGHT move" && it.stones() == 0)
        .unwrap();
}

#[test]
fn a_game_says_whose_it_is_and_can_be_given_to_another_after_its_end() {
    let home = Home::new();
    home.run("learn --ui plain --learner Ann", "e5");
    home.run(RANKED, &format!("{LOST},learner Bo"))
        .says("This game counts for Ann.")
        .says("This game counts for Bo.");
    home.run("learn --progress --learner Bo", "").says("You have won 0 of 1");
    home.run("learn --progress --learner Ann", "").never_says("You have won");
}

#[test]
fn a_resumed_game_keeps_its_learner_its_undos_and_its_opponent() {
    let games = |start: &str, flags: &str| {
        let home = Home::new();
        home.run(&format!("{RANKED} --learner Ann"), start);
        home.run("learn --ui plain --learner Bo", "e5");
        home.run(&format!("resume --ui plain {flags}"), LOST).says("counts for Ann");
        home.run("learn --progress --learner Ann", "").output.contains("You have won 0 of 1")
    };
    assert!(games("b1", ""));
    assert!(!games("b1", "--white 5d"));
    assert!(!games("b1,undo,b1,undo,b1,undo,b1", ""));
}

#[test]
fn a_learner_is_found_under_a_corrected_name_and_can_be_renamed_and_merged() {
    let home = Home::new();
    home.run("learn --ui plain --learner Anm", "e5");
    home.run("learn --ui plain --learner Bo", "e5");
    let file = "home/learners/learner-anm.json";
    home.write(file, String::from_utf8(home.read(file)).unwrap().replace("Anm", "Ann"));
    home.run("class", "").says("Ann");
    home.run("class --rename Ann Anna", "").says("Anna").says("2 learners");
    home.run("class --rename Anna Bo", "").says("another learner");
    home.run("class --merge Anna Bo", "").says("One learner");
    home.run("class --remove Cy", "").says("nobody called “Cy”");
}

#[test]
fn no_problem_rank_is_claimed_for_someone_who_has_solved_none() {
    let home = Home::new();
    home.run("practise --ui plain", "hint,next,hint,next,hint,next");
    home.run("learn --progress", "").never_says("You solve about half");
}

#[test]
fn open_pages_follow_corrected_new_and_withdrawn_homework() {
    let (home, server) = club();
    let mut list = contents(&server, "Ann", 1);
    let mut page = server.visit(&list.tile("Homework", "w"), 1);
    home.write("w.sgf", PROBLEMS.replace("B[ba]C[RIGHT])(;B[ee]", "B[ee]C[RIGHT])(;B[ba]"));
    home.run("homework w.sgf", "");
    page.click("E5");
    page.hears("Well done");
    home.write("next.sgf", PROBLEMS);
    home.run("homework next.sgf", "");
    list.tile("Homework", "next");
    home.run("homework --remove w", "");
    page.act("lesson-next");
    page.until(|it| it.page["board"].is_null()).unwrap();
}

#[test]
fn a_removed_pupils_open_page_does_not_bring_their_results_back() {
    let (home, server) = club();
    let mut page = solve_first(&server, "Ann", 1);
    home.run("class --remove Ann", "");
    page.act("lesson-next");
    page.hears("Second.");
    home.run("class", "").never_says("1 / 2");
}

#[test]
fn a_pupil_cannot_choose_what_only_the_host_is_offered() {
    let (home, server) = club();
    let mut page = solve_first(&server, "Ann", 1);
    let pupil =
        server.visit(&server.visit(&format!("{}/class", server.host), 9).tile("Learner", "Ann"), 9);
    page.send(pupil.page["offers"][0][0]["effect"]["send"].clone());
    page.act("confirm");
    let editor = server.visit(&format!("{}/problems", server.host), 9);
    page.send(editor.page["sections"][2]["tiles"][0]["effect"]["send"].clone());
    page.act("lesson-next");
    page.hears("Second.");
    home.run("class", "").says("Ann");
    assert_eq!(home.files("home/club/studies"), [""; 0]);
}

#[test]
fn the_host_is_asked_before_a_set_is_replaced_and_can_bring_it_back() {
    let (home, server) = club();
    let mut editor = server.visit(&format!("{}/problems", server.host), 9);
    editor.press("Moves");
    editor.click("E5");
    editor.press("Try out");
    editor.send(json!({"do": "enter", "text": "w"}));
    editor.until(|it| it.page["question"]["title"] == "Replace the homework “w”?").unwrap();
    home.run("homework", "").says("w: 2 problems");
    editor.act("confirm");
    editor.hears("has replaced");
    home.run("homework", "").says("w: 1 problem");

    let mut class = server.visit(&format!("{}/class", server.host), 9);
    class.tile("Earlier homework", "w");
    class.act("confirm");
    class.hears("is back");
    home.run("homework", "").says("w: 2 problems");
}
