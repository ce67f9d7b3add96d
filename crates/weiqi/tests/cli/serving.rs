//! `weiqi serve` over its own protocol. The page itself is tested in a browser.

use std::{sync::mpsc, thread, time::Duration};

use serde_json::{Value, json};

use crate::{
    Home,
    club::{Client, Server},
};

/// Black fills the board from the bottom and White from the top, so nothing is captured.
fn point_of(moves: usize) -> String {
    let (row, column) = (moves / 2 / 19, moves / 2 % 19);
    let row = if moves.is_multiple_of(2) { row + 1 } else { 19 - row };
    format!("{}{row}", &"ABCDEFGHJKLMNOPQRST"[column..=column])
}

/// Returns once the other player has seen it.
fn play_next(players: &mut [Client; 2]) -> Option<()> {
    let moves = players[0].stones();
    players[moves % 2].click(&point_of(moves));
    players.iter_mut().try_for_each(|player| player.until(|it| it.stones() > moves))
}

#[test]
fn only_its_own_names_and_pages_are_answered() {
    let home = Home::new();
    let server = Server::start(&home);
    let host = format!("Host: {}", server.address);
    let page = server.get("/", &host);
    assert!(page.contains("200 OK") && page.contains("default-src 'none'"), "{page}");
    assert!(page.contains(&format!("connect-src 'self' ws://{}", server.address)), "{page}");
    assert!(server.get("/", "Host: example.org").contains("403 Forbidden"));
    let foreign = server.get("/socket", &format!("{host}\r\nOrigin: http://example.org"));
    assert!(foreign.contains("403 Forbidden") && foreign.contains("--public-url"), "{foreign}");
    for path in ["/..%2Fsettings.conf", "/links/club.json", "/package.json"] {
        assert!(server.get(path, &host).contains("404 Not Found"), "{path}");
    }

    let port = server.address.rsplit(':').next().unwrap();
    let second = Home::new().run(&format!("serve --port {port}"), "");
    assert!(second.status == 1 && second.errors.contains("is in use"), "{}", second.errors);
}

#[test]
fn a_token_opens_its_own_place_and_no_other() {
    let home = Home::new();
    let server = Server::start(&home);
    let [mut black, white] = server.game(1);
    let game = black.token();
    for address in ["", &"0".repeat(32), &format!("{game}/learn"), &format!("{game}/games")] {
        server.visit(address, 1).hears("This link leads nowhere");
    }
    let mut watcher = server.visit(&white.link(0), 3);
    watcher.click("D4");
    watcher.hears("Only the players");
    let everything = Value::Object(watcher.page).to_string();
    for secret in [&server.lobby, &server.host, &game, &white.token()] {
        assert!(!everything.contains(secret));
    }

    // Nobody can have a game reviewed while it is being played.
    let recording = std::fs::read_dir(home.0.path().join("home/club/games")).unwrap();
    let recording =
        recording.map(|it| it.unwrap().path()).find(|it| it.extension().unwrap() == "weiqi");
    let id = recording.unwrap().file_stem().unwrap().to_string_lossy().into_owned();
    server.visit(&format!("{}/review/{id}", server.lobby), 1).hears("This link leads nowhere");

    let mut stranger = server.visit_as("Eve", &game, 3);
    stranger.hears("has it open in another browser");
    stranger.send(json!({"do": "take-over"}));
    let mut second_tab = server.visit(&game, 1);
    second_tab.click("D4");
    black.until(|it| it.stones() == 1).unwrap();
    drop((black, second_tab));
    stranger.socket.get_ref().set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    crate::eventually("the seat to be left", || {
        stranger.send(json!({"do": "take-over"}));
        stranger.until(|it| it.stones() == 1)
    });
    assert_eq!(stranger.page["players"][0]["name"], "Eve");
}

#[test]
fn a_game_whose_links_file_has_gone_is_reopened_at_its_table() {
    let home = Home::new();
    let mut players = Server::start(&home).game(1);
    let server = Server::start(&home);
    std::fs::remove_dir_all(home.0.path().join("home/club/links")).unwrap();
    players = [0, 1].map(|it| server.visit(&players[usize::from(it)].token(), 1 + it));
    play_next(&mut players).unwrap();
    assert_eq!(players[1].stones(), 1);
}

#[test]
fn a_visitor_can_name_no_outside_engine() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut visitor = server.visit(&server.lobby, 1);
    visitor.send(json!({"do": "new-game", "fields": {"game-opponent": "gtp:touch started"}}));
    visitor.hears("Opponent: that is not one of the choices");
    assert!(!home.0.path().join("started").exists());
}

#[test]
fn a_move_sent_twice_is_played_once_and_an_outdated_one_is_refused() {
    let home = Home::new();
    let server = Server::start(&home);
    let [mut black, mut white] = server.game(1);
    black.click("D4");
    black.click("D4");
    white.until(|it| it.stones() == 1).unwrap();
    white.click("Q16");
    white.until(|it| it.stones() == 2).unwrap();
    black.click("C3");
    black.hears("The position has changed");
    assert_eq!(black.stones(), 2);
}

#[test]
fn what_is_past_a_limit_is_refused_with_the_reason() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut long = server.visit(&server.lobby, 1);
    long.send(json!({"do": "say", "text": "a".repeat(4100)}));
    long.hears("too long");
    let mut wrong = server.visit(&server.lobby, 1);
    wrong.send(json!({"do": "open-files"}));
    wrong.hears("not understood");

    let mut greedy = server.visit(&server.lobby, 1);
    for _ in 0..10 {
        let before = greedy.token();
        greedy.send(json!({"do": "new-game"}));
        greedy.until(|it| it.token() != before).unwrap();
    }
    greedy.send(json!({"do": "new-game"}));
    greedy.hears("You have 10 games open");
}

#[test]
fn a_watcher_who_never_reads_holds_up_nobody() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut players = server.game(1);
    let _deaf = server.visit(&players[1].link(0), 3);
    // Each line sends the whole chat again: ten megabytes in all, which no socket has room for.
    for moves in 0..280 {
        players[moves % 2].send(json!({"do": "say", "text": "🙂".repeat(200)}));
        play_next(&mut players).unwrap();
        // This keeps each player under the limit on messages.
        thread::sleep(Duration::from_millis(15));
    }
    assert_eq!(players[1].stones(), 280);
}

#[test]
fn no_move_that_was_seen_is_lost_in_200_kills() {
    const GAMES: u8 = 4;
    const LONGEST_GAME: usize = 300;
    let home = Home::new();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut tables: Vec<Option<([String; 2], usize)>> = vec![None; GAMES.into()];
    for _ in 0..200 {
        let server = Server::start(&home);
        let seated = (0..GAMES).zip(&tables).map(|(game, table)| {
            let Some((tokens, seen)) = table else { return server.game(2 * game) };
            let players = [0, 1].map(|it| server.visit(&tokens[usize::from(it)], 2 * game + it));
            assert!(players[0].stones() >= *seen, "{} of {seen} moves", players[0].stones());
            players
        });
        let mut games: Vec<_> = seated.collect();
        let (moved, moves) = mpsc::channel();
        thread::scope(|scope| {
            for players in &mut games {
                let moved = moved.clone();
                scope.spawn(move || {
                    while players[0].stones() < LONGEST_GAME && play_next(players).is_some() {
                        moved.send(()).unwrap();
                    }
                });
            }
            drop(moved);
            moves.recv().unwrap();
            thread::sleep(Duration::from_micros(rng.u64(..5000)));
            drop(server);
        });
        let table = |players: &[Client; 2]| {
            let seen = players[0].stones().max(players[1].stones());
            (seen < LONGEST_GAME - 20).then(|| (players.each_ref().map(Client::token), seen))
        };
        tables = games.iter().map(table).collect();
    }
}

#[test]
fn finished_games_do_not_count_against_the_ten_and_tabs_cannot_race_past_them() {
    let home = Home::new();
    let server = Server::start(&home);
    for _ in 0..11 {
        let [mut black, _] = server.game(1);
        black.until(|it| it.page["players"][1]["name"] == "Ann").unwrap();
        black.act("resign");
        black.act("confirm");
        black.hears("resignation");
    }
    let mut tabs: Vec<_> = (0..20).map(|_| server.visit(&server.lobby, 1)).collect();
    tabs.iter_mut().for_each(|tab| tab.send(json!({"do": "new-game"})));
    tabs.iter_mut().for_each(|tab| tab.until(|it| it.token() != server.lobby).unwrap());
    assert_eq!(tabs.iter().filter(|tab| !tab.token().ends_with("refused")).count(), 10);
}

#[test]
fn whoever_comes_second_to_an_open_seat_is_told_that_it_is_taken() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut opener = server.visit(&server.lobby, 1);
    opener.send(json!({"do": "new-game"}));
    opener.until(|it| !it.page["board"].is_null()).unwrap();
    let seat = opener.link(0);
    let mut first = server.visit(&server.lobby, 2);
    first.tile("Waiting", "Ann");
    first.until(|it| !it.page["board"].is_null()).unwrap();
    server.visit(&seat, 3).hears("Someone else has just joined");
}

#[test]
fn a_second_server_on_one_folder_is_refused() {
    let home = Home::new();
    let _first = Server::start(&home);
    let second = home.run("serve --port 0", "");
    assert!(
        second.status == 1 && second.errors.contains("another weiqi serve"),
        "{}",
        second.errors
    );
}

#[test]
fn a_review_is_kept_for_every_visitor_and_guessing_outlasts_a_reload() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut players = server.game(1);
    (0..6).for_each(|_| play_next(&mut players).unwrap());
    players[0].act("resign");
    players[0].act("confirm");
    players[0].hears("resignation");
    let replay = server.visit(&format!("{}/games", server.lobby), 3).tile("Finished", "Ann");
    let is_reviewed = |it: &Client| it.page["graph"]["label"] == "The costliest moves:";
    let mut first = server.visit(&replay.replace("replay", "review"), 3);
    first.until(is_reviewed).unwrap();
    crate::eventually("the review to be kept", || {
        home.files("home/club/reviews").into_iter().find(|it| it.ends_with(".weiqi"))
    });

    let mut guesser = server.visit(&replay, 3);
    guesser.press("Guess");
    guesser.click("A1");
    guesser.hears("Guessed exactly: 1 of 1");
    guesser.until(|it| it.stones() == 2).unwrap();
    drop(server);

    let server = Server::start(&home);
    let second = server.visit(&replay.replace("replay", "review"), 4);
    assert!(is_reviewed(&second));
    assert_eq!(second.page["graph"], first.page["graph"]);
    let mut guesser = server.visit(&guesser.token(), 3);
    guesser.hears("Guessed exactly: 1 of 1");
    assert_eq!(guesser.stones(), 2);
}

#[test]
fn links_that_cannot_be_written_are_named_to_the_host_and_written_later() {
    let home = Home::new();
    let server = Server::start(&home);
    let [links, aside] = ["home/club/links", "aside"].map(|it| home.0.path().join(it));
    std::fs::rename(&links, &aside).unwrap();
    home.write("home/club/links", "in the way");
    let mut host = server.visit(&server.host, 9);
    let mut players = server.game(1);
    play_next(&mut players).unwrap();
    host.hears("Not saved yet");
    std::fs::remove_file(&links).unwrap();
    std::fs::rename(&aside, &links).unwrap();
    host.until(|it| it.page["notices"] == json!([])).unwrap();
    drop(server);
    assert_eq!(Server::start(&home).visit(&players[1].token(), 2).stones(), 1);
}

#[test]
fn an_open_game_and_a_rematch_request_can_be_withdrawn() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut opener = server.visit(&server.lobby, 1);
    opener.send(json!({"do": "new-game"}));
    opener.press("Withdraw");
    opener.until(|it| it.page["offers"].to_string().contains("Rematch")).unwrap();
    assert!(!opener.page["notices"].to_string().contains("wins"));
    let mut late = server.visit_as("Bo", &opener.link(0), 2);
    assert_eq!(late.page["players"][1]["name"], "Bo");
    late.press("Rematch");
    opener.hears("like a rematch");
    late.press("Withdraw");
    opener.until(|it| !it.page["notices"].to_string().contains("like a rematch")).unwrap();
}

#[test]
fn the_better_point_is_tried_in_place_of_the_mistake_and_has_a_way_back() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut players = server.game(1);
    (0..4).for_each(|_| play_next(&mut players).unwrap());
    players[0].act("resign");
    players[0].act("confirm");
    players[0].hears("resignation");
    let replay = server.visit(&format!("{}/games", server.lobby), 1).tile("Your games", "Ann");
    let mut page = server.visit(&format!("{}/1", replay.replace("replay", "review")), 1);
    let better = |it: &Client| {
        Some(
            it.page["board"]["marks"].as_array()?.iter().find(|it| it["kind"] == "good")?["point"]
                .as_str()?
                .to_owned(),
        )
    };
    page.until(|it| better(it).is_some()).unwrap();
    page.click(&better(&page).unwrap());
    page.hears("trying a variation");
    assert!(page.stones() == 1 && page.page["board"]["in_hand"] == "white");
    page.press("Back to the game");
    page.until(|it| it.page["slider"]["last"] == 4).unwrap();
}

#[test]
fn after_a_loss_to_the_computer_an_easier_game_is_suggested_and_can_be_started() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut page = server.visit(&server.lobby, 1);
    page.send(json!({"do": "new-game", "fields": {"game-opponent": "level2"}}));
    page.until(|it| !it.page["board"].is_null()).unwrap();
    page.act("resign");
    page.act("confirm");
    page.hears("resignation");
    let lost = page.token();
    page.tile("", "");
    page.until(|it| it.token() != lost).unwrap();
    assert!(page.page["players"].to_string().contains("Weiqi level 1"));
}
