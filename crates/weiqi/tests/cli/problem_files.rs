//! How teachers mark their files, and how those are graded.

use super::Home;

const START: &str = "(;CA[UTF-8]SZ[9]AB[ab]AW[aa]";

/// Whether a problem is solved by these answers.
fn solves(rest: &str, answers: &str) -> bool {
    let home = Home::new();
    home.write("a.sgf", format!("{START}{rest})"));
    home.run("learn a.sgf --ui plain", answers).output.ends_with("Solved. Type next.\n")
}

#[test]
fn each_way_of_marking_is_graded_as_meant() {
    for (rest, right, wrong) in [
        ("(;B[ee]TR[ee];W[ba])(;B[ba])(;B[cc])", &["b9", "c7"][..], "e5"),
        ("(;B[ba])(;B[cc]C[Also correct.])(;B[ee])", &["b9", "c7"], "e5"),
        ("(;B[ee];W[ba]C[黑失败])(;B[ba];W[cc]C[白失败])(;B[ff])", &["b9"], "e5"),
        ("(;B[ee])(;B[ba]C[White fails.])(;B[ff])", &["b9"], "e5"),
        ("(;B[ee])(;B[cc]C[正解图];W[dd];B[ba])(;B[ff])", &["c7,b9"], "c7"),
        (";B[cc](;W[dd];B[ee]C[RIGHT])(;W[ff];B[ba]C[CHOICE RIGHT])", &["c7,b9"], "c7,e5"),
        ("C[Find the RIGHT move](;B[ee])(;B[ba]C[RIGHT])", &["b9"], "e5"),
    ] {
        assert!(right.iter().all(|it| solves(rest, it)) && !solves(rest, wrong), "{rest}");
    }
}

#[test]
fn a_folder_is_taken_in_natural_order() {
    let home = Home::new();
    for number in [10, 2, 1] {
        home.write(&format!("set/p{number}.sgf"), format!("{START}C[Number {number}.];B[ba])"));
    }
    home.write("set/notes.txt", "not a problem");
    let ran = home.run("learn set --ui plain", "next,next");
    let tasks: Vec<_> = ran.output.lines().filter(|it| it.starts_with("> Number")).collect();
    assert_eq!((tasks, &*ran.errors), (vec!["> Number 1.", "> Number 2.", "> Number 10."], ""));
    home.run("homework set", "").says("set: 3 problems");
    assert_eq!(home.run("worksheet set a.pdf", "").status, 0);
}

#[test]
fn like_warnings_are_summed_up() {
    let home = Home::new();
    home.write("a.sgf", format!("{START}(;B[ba])(;B[ee]))").repeat(50));
    let ran = home.run("learn a.sgf --ui plain", "");
    assert_eq!(ran.says("49 more problems").errors.lines().count(), 1);
}

#[test]
fn a_small_board_does_not_show_the_answer() {
    let home = Home::new();
    home.write("a.sgf", format!("{START}C[Black to capture.];B[ba]C[RIGHT])"));
    let board = &home.json("games --in a.sgf")["board"];
    assert!(board[0] == "O........" && board[1] == "X........", "{board}");
}

#[test]
fn stones_set_up_after_a_move_belong_to_the_start() {
    let home = Home::new();
    home.run("--ui plain", "study 9,white a9,e5,black a8,f5,b9,right,try,homework w");
    let start = home.json("show home/homework/w.sgf --move 0");
    assert_eq!(start["board"][1], "X........");
}

#[test]
fn a_warning_about_a_folder_names_its_file() {
    let home = Home::new();
    home.write("set/1.sgf", format!("{START};B[ba])"));
    home.write("set/7.sgf", format!("{START};B[ba]"));
    home.run("homework set", "").says("7.sgf");
}
