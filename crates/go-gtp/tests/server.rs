//! A controller's lines, and what it is answered.

use std::{sync::mpsc, time::Duration};

use go_core::*;
use go_gtp::Server;

/// Plays the first point that it may, and calls White's stones dead.
struct Simpleton;

impl Player for Simpleton {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        let mut moves = request.game.position().board().vacant().iter().map(Action::Place);
        Ok(moves.find(|&it| request.game.check(it).is_ok()).map_or(Reply::Resign, Reply::Act))
    }
}

impl Judge for Simpleton {
    fn judge(&mut self, _: &Request) -> Result<Judgement, BoxError> {
        Err("no idea".into())
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        Ok(request.game.position().board().stones(Color::White))
    }
}

fn answers(input: &[u8]) -> String {
    let load = |path: &std::path::Path| {
        let mut record = Record::new("3".parse().unwrap());
        for (name, color) in [("a1", Color::Black), ("b2", Color::Black)] {
            record
                .add(
                    record.newest(),
                    Some(Move { color, action: Action::Place(name.parse().unwrap()) }),
                )
                .unwrap();
        }
        path.ends_with("game.sgf").then_some(record)
    };
    let mut output = Vec::new();
    Server::new(Simpleton, "Simple", "1", Rules::Chinese)
        .with_judge(Simpleton)
        .with_loader(load)
        .run(input, &mut output)
        .unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn a_conversation_snapshot() {
    let script = "1 protocol_version; name # who?; known_command undo; known_command dance; list_commands; dance; 7
        boardsize 26; boardsize nine; boardsize 7; komi 0.5; komi much; undo
        fixed_handicap 5; fixed_handicap 2; fixed_handicap 2; undo; final_score
        clear_board; place_free_handicap 6; clear_board; set_free_handicap a1 a1; set_free_handicap a1 pass
        rectangular_boardsize 5 2; play B b1; play black A2; play w a1; play w z9; play w c1; play w c2; play W e2
        reg_genmove b; genmove b; undo; showboard; final_status_list dead; final_status_list alive; final_score
        komi 10; final_score; play b pass; play w PASS; kgs-genmove_cleanup w
        time_settings 60 10 5; time_settings 60; time_left b 5 2; kgs-time_settings byoyomi 60 30 3
        kata-time_settings fischer 60 0.5; kgs-time_settings sundial
        loadsgf missing.sgf; loadsgf game.sgf 2; showboard; loadsgf game.sgf; undo; 99 quit; name";
    let lines: Vec<&str> = script.split([';', '\n']).map(str::trim).collect();
    let output = answers(lines.join("\n").as_bytes());
    let pairs = lines.iter().zip(output.split_terminator("\n\n"));
    insta::assert_snapshot!(
        pairs.map(|(line, answer)| format!("{line}\n{}\n", answer.trim_end())).collect::<String>()
    );
}

#[test]
fn blank_lines_get_no_answer_and_bad_ones_do_not_end_the_conversation() {
    let input = [b"\n  # note\r\n\tna\x01me\r\n\xff\xfe\n", &vec![b'x'; 1 << 20][..], b"\nversion"]
        .concat();
    assert_eq!(answers(&input), "= Simple\n\n? unknown command\n\n? line too long\n\n= 1\n\n");
}

/// The last answer to these lines, which are split at semicolons.
fn last_answer(script: &str) -> String {
    let output = answers(script.replace(';', "\n").as_bytes());
    output.split_terminator("\n\n").last().unwrap().to_owned()
}

#[test]
fn a_handicap_that_is_sent_as_moves_is_compensated_as_any_other() {
    for (rules, expected) in [("chinese", "= B+22"), ("aga", "= B+23"), ("japanese", "= B+22")] {
        for stones in ["set_free_handicap a1 b2 c3", "play b a1; play b b2; play b c3"] {
            let script = format!("kgs-rules {rules}; boardsize 5; komi 0; {stones}; final_score");
            assert_eq!(last_answer(&script), expected, "{script}");
        }
    }
    assert_eq!(last_answer("kgs-rules tibetan"), "? unknown rules");
}

/// Resigns, and tells how long it was given.
struct Timekeeper(mpsc::Sender<Option<Duration>>);

impl Player for Timekeeper {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        self.0.send(request.time_limit)?;
        Ok(Reply::Resign)
    }
}

#[test]
fn a_cap_on_a_move_is_obeyed_and_no_limit_stays_no_limit() {
    let time_after = |settings: &str| {
        let (sender, times) = mpsc::channel();
        let mut server = Server::new(Timekeeper(sender), "Timekeeper", "1", Rules::Chinese);
        server.run(format!("{settings}\ngenmove b").as_bytes(), Vec::new()).unwrap();
        times.recv().unwrap()
    };
    let cap = Duration::from_secs(2);
    assert!(time_after("kata-time_settings fischer-capped 3600 30 -1 2").unwrap() < cap);
    assert!(time_after("kata-time_settings fischer-capped 3600 30 -1 -1").unwrap() > cap);
    assert_eq!(time_after("time_settings 0 1 0\ntime_left b 1 0"), None);
}
