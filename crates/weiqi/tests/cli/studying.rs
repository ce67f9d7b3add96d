//! Games that people bring: counted by their own rules, put right, and printed.

use serde_json::json;

use crate::Home;

/// By area 24 to 25, and by territory 16 to 17, with A6 and F4 dead.
const GAME: &str = "AB[ca][cb][cc][cd][ce][bf][cf][df][bg][fd]AW[da][db][dc][dd][de][ee][ef][cg][dg][ab]\
    PL[B];B[eg];W[fg];B[dg];W[ff];B[bb];W[];B[]";

fn with_game(details: &str) -> Home {
    let home = Home::new();
    home.write("g.sgf", format!("(;SZ[7]KM[0]{details}{GAME})"));
    home
}

#[test]
fn a_file_is_counted_by_its_own_rules_unless_others_are_asked_for() {
    let home = with_game("RU[JP]");
    let count = home.json("score g.sgf --dead a6,f4");
    assert_eq!((&count["rules"], &count["result"]), (&json!("japanese"), &json!("W+2")));
    assert_eq!(count["black"], json!({"stones": 12, "points": 12, "prisoners": 3, "total": 15}));
    assert_eq!(home.json("score g.sgf --dead a6,f4 --rules chinese")["result"], "W+1");
}

#[test]
fn the_count_names_its_rules_and_says_why_the_record_differs() {
    let sheet = |details| with_game(details).run("score g.sgf --dead a6,f4", "").output;
    insta::assert_snapshot!(sheet("RU[Japanese]RE[W+1]") + &sheet("RU[Tibetan]RE[W+2]"));
}

#[test]
fn a_wrong_move_is_put_right_in_a_study_that_is_journalled_and_exported() {
    let home = Home::new();
    home.write("g.sgf", "(;SZ[9];B[ee];W[aa];B[cc];W[gg])");
    let typed = "go 2,replace c3,comment Поправка,comment A second line,mirror,undo,end,h8,\
        save fixed.weiqi,back,b8,main,export fixed.sgf,export fixed.sgf";
    let ran = home.run("replay g.sgf --ui plain", typed);
    insta::assert_snapshot!(ran.output);
    assert!(ran.errors.contains("exists already"), "{}", ran.errors);
    home.run("convert fixed.weiqi journalled.sgf", "");
    let sgf = String::from_utf8(home.read("fixed.sgf")).unwrap();
    assert_eq!(sgf.as_bytes(), home.read("journalled.sgf"));
    let moves = ";B[ee];W[cg]C[ПоправкаA second line];B[cc];W[gg](;B[bb])(;B[hb]))";
    assert!(sgf.replace('\n', "").ends_with(moves), "{sgf}");
}

#[test]
fn the_plain_replay_prints_a_review_and_the_likely_areas() {
    let output = with_game("").run("replay g.sgf --ui plain", "end,areas,review").output;
    for part in ["6  o X X O w w w", "likely area is 24, and White’s is 25", "The estimated score"]
    {
        assert!(output.contains(part), "{part}: {output}");
    }
}

#[test]
fn a_set_up_position_says_whose_turn_it_is() {
    let home = Home::new();
    home.write("g.sgf", "(;SZ[9]AB[aa]AW[bb]PL[W])");
    assert!(home.run("show g.sgf", "").output.contains("White to play"));
}

#[test]
fn a_game_becomes_a_pdf_and_flags_for_other_files_are_wrong_usage() {
    let home = with_game("");
    assert_eq!(home.run("convert g.sgf g.pdf --moves-per-diagram 2 --move 4", "").status, 0);
    assert!(home.read("g.pdf").starts_with(b"%PDF"));
    for flags in ["h.pdf --moves 1-2", "h.pdf --moves-per-diagram 0", "h.png --moves-per-diagram 2"]
    {
        assert_eq!(home.run(&format!("convert g.sgf {flags}"), "").status, 2, "{flags}");
    }
}

#[test]
fn a_studied_file_opens_as_its_one_study_under_any_name() {
    let home = Home::new();
    for name in ["a.sgf", "copy.sgf"] {
        home.write(name, "(;SZ[9];B[ee];W[cc])");
    }
    home.run("replay a.sgf --ui plain", "next,comment The middle.");
    home.run("replay copy.sgf --ui plain", "next,next,comment Low.")
        .says("studied this file before")
        .says("> The middle.");
    assert_eq!(home.files("home/studies").len(), 1);
    home.write("a.sgf", "(;SZ[9];B[ee];W[gg])");
    home.run("replay a.sgf --ui plain", "next").never_says("The middle.");
}

#[test]
fn turning_a_game_turns_the_points_in_its_comments_and_its_arrows() {
    let home = Home::new();
    home.write(
        "a.sgf",
        "(;SZ[9];B[cb]AR[cb:ce]DD[aa:ba]C[C8 is low; try c5. B52 stays, and so does Z9.])",
    );
    home.run("show a.sgf", "").says("An arrow leads from C8 to C5. Dimmed: ");
    home.run("replay a.sgf --ui plain", "next,mirror,board")
        .says("G8 is low")
        .says("B52 stays, and so does Z9.")
        .says("from G8 to G5");
}

#[test]
fn arrows_lines_and_dimming_are_in_pictures() {
    let home = Home::new();
    let pictures = ["", "AR[cc:gf]", "LN[cc:gf]", "DD[fa:ic]"].map(|drawn| {
        home.write("a.sgf", format!("(;SZ[9];B[cc]{drawn})"));
        home.run("convert a.sgf a.svg --force", "");
        home.read("a.svg")
    });
    assert_eq!(std::collections::BTreeSet::from(pictures).len(), 4);
}

#[test]
fn turning_a_game_spares_move_numbers_and_links() {
    let home = Home::new();
    home.write(
        "a.sgf",
        "(;CA[UTF-8]SZ[9];B[cb]C[B1, W2 and B3 lead to С8: http://example.org/C8 and C8.])",
    );
    home.run("replay a.sgf --ui plain", "next,mirror")
        .says("B1, W2 and B3 lead to G8: http://example.org/C8 and G8.");
}
