//! Picture snapshots of the real window, each at a fixed size and moment.
//!
//! The accepted pictures are in this crate's `pictures` folder.

mod compare;
mod stock;
mod studio;
mod teaching;

use std::path::Path;

use go_app::{Screen, Setting};
use go_core::{MoveNumber, Rules, Size};
use go_diagram::Ink;
use go_session::{Command, Seek, Study};
use go_words::Language::{English, Russian};

use self::{
    compare::Album,
    studio::{Studio, clicks},
};
use crate::{
    choice::Choice,
    intent::Intent,
    model::{Adjust, Browse, Question, Share, Watch},
};

/// White's next move, E3, captures three stones.
const ATARI: &str = "e5 f4 f5 d5 e4 e6 d7 f6 c6 g5 c5 d4 c3 g3 f7 g6 d3 f2 g7 h6 b4";
/// Black's D1 has just captured C1.
const KO: &str = "b1 c1 c2 d2 c3 e1 g7 e3 d1";
/// White's A3 and Black's J2 are dead, and E9 is neutral.
const FINISHED: &str =
    "d9 f9 d8 e8 d7 e7 d6 f7 e6 f6 e5 g5 f5 g6 f4 g4 e4 f3 d3 e3 e2 f2 e1 f1 b7 a3 j2 h8 pass pass";

#[test]
#[ignore = "needs a display with software Vulkan: run `cargo xtask snapshots`"]
fn picture_snapshots() {
    Studio::open(|studio| {
        let mut album = Album::default();
        playing(studio, &mut album);
        counting(studio, &mut album);
        replaying(studio, &mut album);
        studying(studio, &mut album);
        browsing(studio, &mut album);
        around_a_game(studio, &mut album);
        teaching::lessons(studio, &mut album);
        teaching::coaching(studio, &mut album);
        adjusting(studio, &mut album);
        album.assert_all_match();
        teaching::no_russian_is_clipped(studio);
    });
}

fn playing(studio: &Studio, album: &mut Album) {
    studio.start(English, |terms| {
        (terms.names.black, terms.names.white) = ("Ann".into(), "Boris".into())
    });
    studio.act(clicks(ATARI)).wait(5000).act(clicks("e3"));
    album.add("capture-explained", &studio.wait(480).shoot(1280, 800, 1.0));
    album.add("capture-in-flight", &studio.wait(560).shoot(1280, 800, 1.0));

    studio.act([Intent::ReplayMatch, Intent::Speak(Russian)]).review();
    studio.act([Intent::Seek(Seek::To(MoveNumber(21))), Intent::Ownership]);
    album.add("review-ru", &studio.wait(5000).shoot(1024, 600, 1.0));

    studio.start(Russian, |_| {}).act(clicks(KO)).wait(5000).act(clicks("c1"));
    album.add("ko-ru", &studio.wait(1000).shoot(1024, 600, 1.0));

    studio.start(English, |terms| terms.size = "7x5".parse().unwrap());
    studio.act(clicks("a1 a2 b1 b2 e4 d1 f2 c2")).wait(5000).act(clicks("c1"));
    album.add("no-liberty-tall", &studio.wait(1000).shoot(600, 900, 1.0));
}

fn counting(studio: &Studio, album: &mut Album) {
    studio.start(English, |_| {}).act(clicks(FINISHED)).act(clicks("j2")).wait(5000);
    album.add("count-open", &studio.shoot(1280, 800, 1.0));

    studio.start(Russian, |terms| terms.rules = Rules::Chinese).act(clicks(FINISHED));
    studio.act([Intent::Send(Command::AcceptCount), Intent::Confirm]).wait(5000);
    album.add("result-ru", &studio.shoot(1024, 600, 1.0));
    studio.act([Intent::Open(Screen::Replay)]).wait(5000).act([Intent::Seek(Seek::End)]);
    album.add("count-filling-ru", &studio.wait(800).shoot(1500, 1050, 1.5));
}

fn replaying(studio: &Studio, album: &mut Album) {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut line = || rng.u8(..10) + rng.u8(..10);
    let attempts = (0..420).filter_map(|_| Size::FULL.point(line(), line())).map(Intent::Click);
    studio
        .start(English, |terms| (terms.size, terms.rules) = (Size::FULL, Rules::Chinese))
        .act(attempts);
    studio.act([Intent::Open(Screen::Replay), Intent::Seek(Seek::To(MoveNumber(180)))]).wait(5000);
    album.add("replay", &studio.shoot(1280, 800, 1.0));

    // The hardest case for the tolerance: a small white stone, nearly as light as the wood.
    let [here, there] = ["k10", "l10"].map(|point| {
        studio
            .start(English, |terms| terms.size = Size::FULL)
            .act(clicks(&format!("a1 {point} t1")));
        compare::board_part(&studio.wait(5000).shoot(1024, 600, 1.0))
    });
    assert!(compare::difference(&here, &there).is_some(), "a moved stone went unnoticed");
}

fn studying(studio: &Studio, album: &mut Album) {
    let long = "A very long name ".repeat(30);
    let game = format!(
        "(;SZ[9]PB[Аня]BR[12k]PW[{long}]DT[2026-01-02]EV[Club evening]KM[7.5]RE[B+R]
        ;B[ee];W[ec];B[dc];W[dd];B[de];W[cc];B[cd];W[db];B[ed]
        C[Black threatens the cutting stone. White now has A and B to think about, and the marked \
        stones are short of liberties.\n\nЧёрные ставят атари.]
        LB[fb:A][bb:B]TR[ec]SQ[cc]CR[db]MA[gg]
        (;W[fb];B[gc](;W[gb];B[hb])(;W[fc]C[Slow.];B[fd]))(;W[cb];B[fc];W[eb])(;W[gd]))"
    );
    studio.reset(English, None).act([Intent::Paste(game), Intent::Seek(Seek::To(MoveNumber(9)))]);
    album.add("variations", &studio.wait(5000).shoot(1280, 800, 1.0));
    album.add("variations-tall", &studio.shoot(600, 900, 1.0));

    studio.act([Watch::Tools, Watch::Numbers].map(Intent::Watch)).act([Intent::Speak(Russian)]);
    studio.act(clicks("g3 c7 c3")).act([Intent::Study(Study::Delete)]);
    album.add("tools-ru", &studio.wait(5000).shoot(1024, 600, 1.0));
    album.add("details-ru", &studio.act([Intent::Ask(Question::Details)]).shoot(800, 600, 1.0));
    let choices =
        [Share::Numbered(true), Share::Ink(Ink::BlackAndWhite), Share::Path("партия.png".into())];
    studio.act([Intent::Ask(Question::Export)]).act(choices.map(Intent::Share));
    album.add("export-ru", &studio.shoot(1024, 600, 1.0));
}

fn browsing(studio: &Studio, album: &mut Album) {
    studio.reset(Russian, None).act([Intent::Open(Screen::Games)]);
    album.add("games-empty-ru", &studio.shoot(1024, 600, 1.0));

    let home = studio.new_folder();
    stock::fill(&home);
    studio.reset_in(English, &home);
    album.add("unfinished-offered", &studio.shoot(1280, 800, 1.0));
    studio.act([Intent::Open(Screen::Games)]);
    album.add("games", &studio.shoot(1280, 800, 1.0));
    studio.act([
        Intent::Browse(Browse::Step(1)),
        Intent::Browse(Browse::Delete),
        Intent::Speak(Russian),
    ]);
    album.add("games-tall-ru", &studio.shoot(600, 900, 1.0));
}

fn around_a_game(studio: &Studio, album: &mut Album) {
    studio.reset(English, None);
    album.add("new-game", &studio.wait(1000).shoot(1280, 800, 1.0));
    let choices = [Choice::Size(Size::MEDIUM), Choice::Rules(Rules::Chinese), Choice::Handicap(3)];
    studio.act(choices.map(Intent::Choose)).act([Intent::Speak(Russian)]);
    album.add("new-game-ru", &studio.wait(1000).shoot(1024, 600, 1.0));

    studio.reset(Russian, Some((&Default::default(), Path::new("/dev/null/game.weiqi"))));
    album.add("not-saved-ru", &studio.act(clicks("e5 pass")).wait(600).shoot(1024, 600, 1.0));
    studio.start(English, |_| {}).act([Intent::Ask(Question::Resign)]);
    album.add("resign", &studio.shoot(800, 600, 1.0));
}

fn adjusting(studio: &Studio, album: &mut Album) {
    let set = |setting, value| Intent::Adjust(Adjust::Set(setting, value));
    // Its path is in the picture, and nothing is written to it.
    studio.reset_in(Russian, Path::new("weiqi"));
    album.add(
        "settings-ru",
        &studio.act([Intent::Open(Screen::Settings)]).wait(1000).shoot(1024, 600, 1.0),
    );
    assert_eq!(studio.in_frame(teaching::clipped), Vec::<String>::new());
    studio.reset(Russian, None).act([Intent::Adjust(Adjust::Clock("10m+25/5m"))]);
    // In one frame, so that no time goes by.
    studio.act([Intent::Start, Intent::Send(Command::Pause(true))]);
    studio.act([
        set(Setting::Theme, "light"),
        set(Setting::Wood, "maple"),
        set(Setting::TextSize, "large"),
    ]);
    studio.act([Intent::Open(Screen::Play), Intent::Aim(0, 1)]);
    album.add("light-large-clock-ru", &studio.wait(1000).shoot(1280, 800, 1.0));
    assert_eq!(studio.in_frame(teaching::clipped), Vec::<String>::new());
    studio.act([Intent::ReplayMatch, Intent::Ask(Question::Keys)]);
    album.add("keys-ru", &studio.shoot(1024, 600, 1.0));
}
