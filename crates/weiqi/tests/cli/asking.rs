//! Questions to the engine about a fight, and to a collection about a position or a player.

use serde_json::json;

use crate::Home;

/// White's corner has these points as its inside, on the first line.
fn corner(inside: usize) -> String {
    let [wall, beyond] = [inside + 1, inside + 2].map(|it| char::from(b'`' + it as u8));
    format!(
        "(;SZ[9]KM[0]PL[B]AW[ah:{wall}h][{wall}i]AB[ag:{beyond}g][{beyond}h:{beyond}i][cc][gc])"
    )
}

#[test]
fn a_group_is_called_dead_unsettled_or_alive() {
    let home = Home::new();
    for (inside, status) in [(2, "is dead"), (3, "Whoever moves first"), (5, "is alive")] {
        home.write("corner.sgf", corner(inside));
        home.run("replay corner.sgf --ui plain", "status a2,status e5").says(status).says("E5");
    }
}

#[test]
fn a_problem_is_solved_at_its_vital_point() {
    let home = Home::new();
    home.write("three.sgf", corner(3));
    assert_eq!(home.json("solve three.sgf --playouts 200 --threads 1 --seconds 60")["move"], "B1");
}

#[test]
fn a_search_gives_points_as_on_the_board_of_the_file() {
    let home = Home::new();
    home.write("games/a.sgf", "(;RE[B+R];B[pd];W[dp];B[qf];W[qc])(;RE[W+R];B[jj];W[dd];B[cc])");
    home.write("games/b.sgf", "(;SZ[9];B[dd])");
    home.write("joseki.sgf", "(;B[dp])");
    let found = home.json("search joseki.sgf --crop A1-G7 --in games");
    let next = |color, point, won| json!({"color": color, "point": point, "games": 1, "won": won});
    assert_eq!(found, json!({"games": 2, "next": [next("B", "F3", 1), next("W", "C3", 0)]}));
    home.run("search joseki.sgf --in games --list", "")
        .says("a.sgf --game 1 --move 1")
        .never_says("--game 2");
    assert_eq!(home.run("search joseki.sgf --in nowhere", "").says("nowhere").status, 1);
}

#[test]
fn a_folder_is_reviewed_for_one_of_its_players() {
    let home = Home::new();
    home.write(
        "games/a.sgf",
        "(;SZ[7]PB[Ann]PW[Bo];B[aa];W[dd];B[ga];W[cc];B[ag];W[ee];B[gg];W[ce];B[ab];W[ec])",
    );
    assert_eq!(home.run("review games", "").says("--player").status, 2);
    assert_eq!(home.run("review games --player Cy", "").says("Ann, Bo").status, 2);
    let summary = home.json("review games --player ann --playouts 2");
    assert_eq!((&summary["games"], &summary["stages"][0]["stage"]), (&json!(1), &json!("opening")));
    assert!(summary["kinds"][0]["examples"][0]["move"].as_u64().unwrap() % 2 == 1, "{summary}");
    home.run("import games", "").says("imported: 1");
    home.run("import games", "").says("already: 1");
}
