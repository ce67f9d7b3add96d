//! Outside engines: a real one, and scripts that misbehave.
#![cfg(target_os = "linux")]

use std::{fs, path::Path, thread, time::Duration};

use go_core::*;
use go_gtp::{Outside, OutsideError};

const GNU_GO: &str =
    "sh -c 'PATH=$PATH:/usr/games exec gnugo --mode gtp --chinese-rules --level 1'";

fn request(size: &str, handicap: u16) -> Request {
    let mut terms = Terms::default();
    terms.size = size.parse().unwrap();
    terms.handicap = Handicap(handicap);
    let record = terms.record().unwrap();
    Request::new(Game::from_record(&record), record.details().clone())
}

/// An engine that agrees to everything, and runs `reaction` when it is asked for a move or an analysis.
fn script(folder: &Path, reaction: &str, patience: Duration) -> Outside {
    let text = format!(
        "while read word rest; do case $word in
            genmove|kata-analyze) {reaction} ;; list_commands) printf '= kata-analyze\\n\\n' ;; *) printf '=\\n\\n' ;;
        esac; done"
    );
    fs::write(folder.join("engine.sh"), text).unwrap();
    Outside::new(&format!("sh '{}/engine.sh'", folder.display()), patience)
}

#[test]
#[ignore = "needs GNU Go: run `cargo xtask test`"]
fn gnu_go_follows_a_handicap_game_through_an_undo_and_refuses_what_it_cannot_play() {
    let mut engine = Outside::new(GNU_GO, Outside::PATIENCE);
    let mut request = request("9", 2);
    assert_eq!(engine.prepare(&request).unwrap(), "GNU Go");
    for turn in 0..12 {
        let Reply::Act(action) = engine.choose(&request).unwrap() else { panic!("it resigned") };
        request.game.play(action).unwrap();
        if turn % 5 == 4 {
            request.game.undo();
        }
    }
    assert!(
        (engine.dead_stones(&request).unwrap() - request.game.position().board().occupied())
            .is_empty()
    );
    for size in ["9x13", "21"] {
        assert!(matches!(engine.prepare(&self::request(size, 0)), Err(OutsideError::Board(_))));
    }
}

#[test]
fn each_kind_of_failure_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (reaction, expected) in [
        ("echo 'out of memory' >&2; exit 1", "it has ended. out of memory"),
        ("sleep 600 & sleep 0.1; exit", "it has ended. "),
        ("yes '= more'", "it wrote far more than any answer"),
        ("yes ''", "it wrote far more than any answer"),
        ("cat /dev/zero", "it wrote far more than any answer"),
        ("echo Привет", "it answered with nonsense: Привет"),
        ("printf '= banana\\n\\n'", "it answered with nonsense: = banana"),
        ("printf '= Z25\\n\\n'", "it chose B Z25, which is illegal"),
        ("printf '? tired\\n\\n'", "it refused `genmove B`: tired"),
    ] {
        let failure = script(folder.path(), reaction, Outside::PATIENCE)
            .choose(&request("9", 0))
            .unwrap_err();
        assert_eq!(failure.to_string(), expected);
    }
    let resigning = script(folder.path(), "printf '\\r\\n= ReSign\\r\\n\\r\\n'", Outside::PATIENCE)
        .choose(&request("9", 0));
    assert_eq!(resigning.unwrap(), Reply::Resign);
    for (command, expected) in [("no-such-engine", "cannot be started"), ("'open", "open quote")] {
        let failure =
            Outside::new(command, Outside::PATIENCE).prepare(&request("9", 0)).unwrap_err();
        assert!(failure.to_string().contains(expected));
    }
}

#[test]
fn an_engine_that_hangs_is_ended_with_its_children_by_a_cancellation_or_by_time() {
    for patience in [Outside::PATIENCE, Duration::from_secs(1)] {
        let folder = tempfile::tempdir().unwrap();
        let request = request("9", 0);
        let note = folder.path().join("child");
        let mut engine = script(
            folder.path(),
            &format!("sleep 600 & echo $! > {}; wait", note.display()),
            patience,
        );
        let child = || fs::read_to_string(&note).ok().filter(|id| id.ends_with('\n'));
        thread::scope(|scope| {
            let answer = scope.spawn(|| engine.choose(&request).unwrap_err().to_string());
            while child().is_none() && !answer.is_finished() {
                thread::yield_now();
            }
            if patience == Outside::PATIENCE {
                request.cancellation.cancel();
            }
            assert!(["withdrawn", "no answer"].iter().any({
                let answer = answer.join().unwrap();
                move |it| answer.contains(it)
            }));
        });
        let is_asleep = || {
            fs::read_to_string(format!("/proc/{}/stat", child().unwrap().trim()))
                .is_ok_and(|it| it.contains(") S "))
        };
        assert!(!is_asleep());
    }
}

#[test]
fn a_child_that_an_engine_leaves_behind_at_once_is_ended() {
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("child");
    let command = format!("sh -c 'sleep 600 & echo $! > {}'", note.display());
    assert!(Outside::new(&command, Outside::PATIENCE).prepare(&request("9", 0)).is_err());
    let status =
        fs::read_to_string(format!("/proc/{}/stat", fs::read_to_string(note).unwrap().trim()));
    assert!(!status.is_ok_and(|it| it.contains(") S ")));
}

#[test]
fn an_engine_that_never_reads_cannot_hold_up_a_long_game() {
    let mut request = request("9", 0);
    // More commands than a pipe holds.
    assert!((0..10_000).all(|_| request.game.play(Action::Pass).is_ok()));
    let mut deaf = Outside::new("yes '=\n'", Outside::PATIENCE);
    assert_eq!(deaf.choose(&request).unwrap_err().to_string(), "it answered with nonsense: =");
}

#[test]
fn an_analysis_is_turned_to_blacks_side() {
    let folder = tempfile::tempdir().unwrap();
    let report = "info move B2 visits 9 scoreLead 2.51 pv B2 A1 info move pass visits 1 scoreLead -4 pv pass ownership 1 0 0 -0.5";
    let mut engine = script(
        folder.path(),
        &format!("printf '=\\n{report}\\n'; read stop; printf '\\n=\\n\\n'"),
        Outside::PATIENCE,
    );
    let mut request = request("2", 0);
    request.game.play(Action::Pass).unwrap();
    request.time_limit = Some(Duration::ZERO);
    for _ in 0..2 {
        let Judgement { lead, ownership, candidates, .. } = engine.judge(&request).unwrap();
        assert_eq!(
            (lead.to_string(), candidates[0].line.len(), candidates[1].action()),
            ("-2.5".into(), 2, Action::Pass)
        );
        let owners: Vec<_> = ownership
            .iter()
            .map(|(point, owner, share)| format!("{point} {owner:?} {share}"))
            .collect();
        assert_eq!(owners, ["A2 White 1", "B1 Black 0.5"]);
    }
}

#[test]
fn an_engine_is_told_its_time_in_the_best_words_that_it_knows() {
    for (known, control, expected) in [
        ("kata-time_settings", "5m+10s", "kata-time_settings fischer 300 10, time_left B 200 0"),
        ("kgs-time_settings", "5m+10s", "time_settings 300 0 0, time_left B 200 0"),
        ("kgs-time_settings", "1m+3x30s", "kgs-time_settings byoyomi 60 30 3, time_left B 20 2"),
        ("name", "1m+3x30s", "time_settings 60 30 1, time_left B 20 1"),
        ("name", "1m+25/5m", "time_settings 60 300 25, time_left B 260 25"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut request = request("9", 0);
        let script = folder.path().join("engine.sh");
        let log = folder.path().join("log");
        let text = format!(
            "while read line; do case $line in *time*) echo $line >> {}; printf '? no\\n\\n' ;;
             list_commands) printf '= {known}\\n\\n' ;; *) printf '= pass\\n\\n' ;; esac; done",
            log.display()
        );
        fs::write(&script, text).unwrap();
        request.clock = Some(Clock::new(control.parse().unwrap()).after(Duration::from_secs(100)));
        Outside::new(&format!("sh {}", script.display()), Outside::PATIENCE)
            .choose(&request)
            .unwrap();
        assert_eq!(fs::read_to_string(log).unwrap().trim().replace('\n', ", "), expected);
    }
}

/// Runs `ask` on an engine that notes each command, and takes its time over `quit`.
fn heard(ask: impl FnOnce(&mut Outside)) -> String {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let text = r#"while read line; do case $line in
        quit) sleep 0.5; echo "$line" >> "$1"; printf '=\n\n'; exit ;;
        genmove*) printf '= pass\n\n' ;; *) echo "$line" >> "$1"; printf '=\n\n' ;;
    esac; done"#;
    fs::write(folder.path().join("engine.sh"), text).unwrap();
    let command = format!("sh '{}/engine.sh' '{}'", folder.path().display(), log.display());
    ask(&mut Outside::new(&command, Outside::PATIENCE));
    Outside::await_quitting();
    fs::read_to_string(log).unwrap()
}

#[test]
fn a_set_up_position_is_not_sent_as_a_handicap_and_an_engine_has_time_to_quit() {
    let position = Position::new("X X .\n. . .\n. . .".parse().unwrap(), Color::White);
    let request = Request::new(Game::new(position, Rules::Chinese), Details::default());
    let log = heard(|engine| _ = engine.choose(&request).unwrap());
    assert!(log.ends_with("play W pass\nplay B A3\nplay B B3\nquit\n"), "{log}");
}

/// Thinks that White leads by five points, reports for `side`, and counts its starts.
fn analyst(folder: &Path, side: &str) -> Outside {
    let text = format!(
"echo >> '{0}/starts'
while read word first rest; do
  [ -n \"$open\" ] && echo && open=
  case $word in
  list_commands) printf '= kata-analyze\\n\\n' ;;
  kata-analyze) lead=5 chance=0.99; [ {side} = B ] && lead=-5 chance=0.01; open=1; echo =
    echo info move A1 visits 9 winrate $chance scoreLead $lead order 0 pv A1 ownership $(yes 0 | head -81) ;;
  *) printf '=\\n\\n' ;;
esac; done", folder.display());
    fs::write(folder.join("engine.sh"), text).unwrap();
    Outside::new(&format!("sh '{}/engine.sh'", folder.display()), Outside::PATIENCE)
}

#[test]
fn a_lead_is_blacks_whichever_side_the_engine_reports_for() {
    for side in ["$first", "B", "W"] {
        let folder = tempfile::tempdir().unwrap();
        let mut engine = analyst(folder.path(), side);
        let mut request = request("9", 0);
        request.time_limit = Some(Duration::ZERO);
        for _ in 0..2 {
            assert_eq!(engine.judge(&request).unwrap().lead, Score::points(-5), "{side}");
            request.game.play(Action::Pass).unwrap();
        }
    }
}

#[test]
fn a_cancelled_analysis_keeps_its_process() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = analyst(folder.path(), "$first");
    for _ in 0..3 {
        let mut request = request("9", 0);
        request.time_limit = Some(Duration::from_secs(60));
        thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(Duration::from_millis(100));
                request.cancellation.cancel();
            });
            assert!(engine.judge(&request).is_err());
        });
    }
    assert_eq!(fs::read(folder.path().join("starts")).unwrap(), b"\n");
}

#[test]
fn an_engine_that_writes_while_it_starts_is_waited_for_and_heard() {
    let command =
        r#"sh -c 'echo tuning >&2; sleep 2; while read line; do printf "= Slow\n\n"; done'"#;
    let mut engine = Outside::new(command, Duration::from_millis(700));
    let (tell, told) = std::sync::mpsc::channel();
    engine.on_startup(move |line| tell.send(line.map(str::to_owned)).unwrap_or(()));
    assert_eq!(engine.prepare(&request("9", 0)).unwrap(), "Slow");
    assert_eq!(told.try_iter().collect::<Vec<_>>(), [Some("tuning".into()), None]);
}
