//! What the coach says, and when it keeps quiet.

use std::time::Instant;

use go_core::*;
use go_engine::{Engine, Level, Settings};
use go_session::{Command, Match, Unrecorded, Wake};
use go_tutor::*;
use go_words::Language;

/// What Black is told, after each of `words` in turn, in a game from this position.
fn told(rows: &str, words: &str) -> Vec<String> {
    let board: Board = rows.replace(' ', "\n").parse().unwrap();
    let mut record = Record::new(board.size());
    let mut setup = Setup::default();
    Color::BOTH.into_iter().for_each(|color| setup.put(board.stones(color), Some(color)));
    record.annotate(NodeId::ROOT, Note::Setup(Box::new(setup))).unwrap();
    let mut game = Match::new(Timeline::new(record), Box::new(Unrecorded), Wake::default());
    let mut settings = Settings::at(Level::Five);
    settings.seed = 1;
    settings.playouts = Some(200);
    settings.threads = std::num::NonZeroUsize::MIN;
    let mut coach = Coach::new(Box::new(Unhurried(Engine::new(settings))), Wake::default());
    coach.set_pupils(ByColor { black: true, white: false });
    coach.set_coaching(Coaching::FULL);
    let mut lines = Vec::new();
    for word in words.split(' ') {
        match word {
            "hint" => assert!(coach.ask_for_hint(&game.view())),
            _ => {
                let other = if word == "undo" { Command::Undo } else { Command::Pass };
                let events = game.send(word.parse().map_or(other, Command::Place), Instant::now());
                coach.watch(&events, &game.view());
            }
        }
        while coach.is_thinking() && !coach.poll() {
            std::thread::yield_now();
        }
        lines.extend(coach.take_news().iter().map(|it| {
            format!("{word}: {}. {}", it.title(Language::ENGLISH), it.body(Language::ENGLISH))
        }));
    }
    lines
}

/// A judge whose answer does not depend on how busy the machine is.
struct Unhurried(Engine);

impl Judge for Unhurried {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        let mut request = request.clone();
        request.time_limit = None;
        self.0.judge(&request)
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        self.0.dead_stones(request)
    }
}

const LADDER: &str =
    "......... ......... ..OO..... .OX...... ..O...... ......... ......... ......... .........";
const BROKEN_LADDER: &str =
    "......... ......... ..OO..... .OX...... ..O...... ......... ......X.. ......X.. .........";
const OPEN: &str = "..XO... ..XO... ..XO... ...O... ..XO... ..XO... ..XO...";
const NEUTRAL: &str = "..XO... ..XO... ..XOO.. ..X.O.. ..XXO.. ...XO.. ...XO..";
const FINISHED: &str = "..XO... O.XO... ..XOO.. ..XXO.. ..XXO.. ...XO.X ...XO..";

#[test]
fn it_says_what_is_true() {
    for (rows, words, expected) in [
        (
            "..... ..O.. .OXX. ..OO. .....",
            "a1 d4",
            "d4: Two of your stones are in atari. Their last liberty is E3. If White plays there, they leave the board. Running would only lose more.",
        ),
        ("..... .X... XOX.. ..O.. .....", "a1 d3", "You can capture first, at B2."),
        (
            "..... ..O.. .O... ..O.. .....",
            "c3",
            "c3: C3 left your stone in atari. One liberty was left, at D3: there White can capture the stone.",
        ),
        ("..... ..... XXXX. .X.X.", "a1", "a1: A1 was your own eye."),
        ("..... XXX.. X.X.. .XX..", "a1", "a1: A1 was your own eye."),
        ("....... ....... ..O.... .OX....", "d1", "d1: These stones cannot get away."),
        (LADDER, "d6", "d6: That is a ladder."),
        (LADDER, "pass", "pass: It is early to pass."),
        (OPEN, "pass", "pass: You passed with a border still open."),
        (NEUTRAL, "pass", "D4 is neutral: a point for whoever fills it."),
        (NEUTRAL, "hint", "hint: Hint: play D4. It takes a neutral point"),
        (OPEN, "hint", "hint: Hint: play C4. It keeps the marked stones from being cut off."),
        (FINISHED, "hint", "hint: Hint: pass."),
        (&["........."; 9].join(" "), "e1", "e1: The edge is too low so early."),
    ] {
        let lines = told(rows, words);
        assert!(matches!(&lines[..], [line] if line.contains(expected)), "{words}: {lines:?}");
    }
}

#[test]
fn a_hint_names_a_capture_and_a_rescue() {
    for (rows, expected) in [
        (
            "...XO.. .XXXXO. XOOOXO. .XX.OO. ..XO... ..XO.O. ..XO...",
            "play D4. It captures 3 stones.",
        ),
        ("...OX.. .OOOOX. OXXXOX. .OO.XX. ..OX... ..OX.X. ..OX...", "play D4. It saves 3 stones"),
    ] {
        let lines = told(rows, "hint");
        assert!(lines[0].contains(expected), "{lines:?}");
    }
}

#[test]
fn it_is_silent_where_there_is_no_mistake() {
    for (rows, words) in [
        (BROKEN_LADDER, "d6"),
        // A snapback's stone, a false eye that must be connected, a ko's capture, a finished game.
        ("....... .XXXO.. XOOXO.. X..OO..", "c1"),
        ("....... .OO.... OXX.... X.XXXX.", "b1"),
        ("....... .XO.... XO.O... .XO....", "c2"),
        (FINISHED, "pass"),
    ] {
        assert_eq!(told(rows, words), Vec::<String>::new(), "{rows}");
    }
}

#[test]
fn it_does_not_nag() {
    let speaks_of = |words, what| told(LADDER, words).iter().filter(|it| it.contains(what)).count();
    assert_eq!(speaks_of("d6 e6 d5 d4 e5", "ladder"), 1);
    assert_eq!(speaks_of("d6 undo d6", "ladder"), 1);
    assert_eq!(speaks_of("d6 e6 d5 d4 e5 f5", "in atari"), 1);
    // Once the stones have got out, a new atari is news again.
    let lines =
        told("......... ......... ......... ......... ...OX....", "a5 e2 f1 j5 f2 j4 b5 g1 c5 g2");
    assert!(
        lines.last().unwrap().starts_with("g2: Three of your stones are in atari"),
        "{lines:?}"
    );
    assert_eq!(speaks_of("g3 g7 g2 h7", "in atari"), 0);
}
