//! `weiqi convert` to pictures, with no display.

use crate::Home;

const GAME: &str = "(;SZ[9]PB[Ann];B[ah];W[ai];B[bi])";

#[test]
fn each_kind_of_picture_is_written_once_unless_forced() {
    let home = Home::new();
    home.write("game.sgf", GAME);
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.gif", b"GIF89a")] {
        let ran = home.run(&format!("convert game.sgf {name}"), "");
        assert_eq!((ran.status, ran.errors), (0, String::new()));
        let whole = home.read(name);
        assert!(whole.starts_with(magic));

        let again = format!("convert game.sgf {name} --moves 2-50 --crop a1-e5 --black-and-white");
        assert!(home.run(&again, "").errors.contains("--force") && home.read(name) == whole);
        assert!(home.run(&(again + " --force"), "").status == 0 && home.read(name) != whole);
    }
    assert!(String::from_utf8(home.read("a.svg")).unwrap().contains("Moves 2–3"));
}

#[test]
fn a_picture_that_cannot_be_is_wrong_usage_and_leaves_no_file() {
    let home = Home::new();
    home.write("game.sgf", GAME);
    home.write("two.sgf", GAME.repeat(2));
    for (arguments, reason) in [
        ("game.sgf a.png --moves 4-9", "from 1 to 3"),
        ("game.sgf a.png --moves 3-2", "such as 1-50"),
        ("game.sgf a.gif --move 4", "0 to 3"),
        ("game.sgf a.png --move 1 --moves 1-2", "not both"),
        ("game.sgf a.svg --crop a1-k10", "A1 to J9"),
        ("game.sgf a.svg --crop middle", "top-left"),
        ("game.sgf a.sgf --crop auto", "are for pictures"),
        ("game.sgf a.jpg", ".png or .gif"),
        ("two.sgf a.png", "--game"),
    ] {
        let ran = home.run(&format!("convert {arguments}"), "");
        assert!(ran.status == 2 && ran.errors.contains(reason), "{arguments}: {}", ran.errors);
    }
    assert_eq!(std::fs::read_dir(&home.0).unwrap().count(), 2);
}
