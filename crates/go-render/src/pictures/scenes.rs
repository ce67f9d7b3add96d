//! How the window is brought to each moment that has a picture.

use std::path::Path;

use go_app::{Aid, LessonCommand};
use go_app::{Effort, Language, Level, Seat, Tool};
use go_core::{Rules, Size};
use go_diagram::Ink;

use super::{russian, stock, studio::Studio};
use crate::{
    prelude::*,
    tests::{clicks, set},
};

/// White's next move, E3, captures three stones.
const ATARI: &str = "e5 f4 f5 d5 e4 e6 d7 f6 c6 g5 c5 d4 c3 g3 f7 g6 d3 f2 g7 h6 b4";
/// Black's D1 has just captured C1.
pub(super) const KO: &str = "b1 c1 c2 d2 c3 e1 g7 e3 d1";
/// White's A3 and Black's J2 are dead, and E9 is neutral.
pub(super) const FINISHED: &str =
    "d9 f9 d8 e8 d7 e7 d6 f7 e6 f6 e5 g5 f5 g6 f4 g4 e4 f3 d3 e3 e2 f2 e1 f1 b7 a3 j2 h8 pass pass";

/// Sends each group of intents in a frame of its own, and lets its motion end.
pub(super) fn after<const N: usize>(studio: Studio, groups: [Vec<Intent>; N]) -> Studio {
    groups.into_iter().for_each(|intents| _ = studio.act(intents).wait(9000));
    studio
}

pub(super) fn with_library(language: Language) -> Studio {
    let library = |home: &Path| {
        stock::fill(home);
        home.into()
    };
    Studio::prepared(language, library, |_, _| {})
}

pub(super) fn after_deleting() -> Studio {
    let open = UserAction::Open(Screen::Games).into();
    let studio =
        after(with_library(russian()), [vec![open], vec![Intent::Games(GamesIntent::Step(1))]]);
    let path = studio
        .in_frame(|world| world.resource::<Controller>().game_list().get(3).unwrap().path.clone());
    after(studio, [vec![UserAction::Delete(path).into()]])
}

pub(super) fn new_game_page(language: Language, page: usize) -> Studio {
    let choices = vec![
        UserAction::Open(Screen::NewGame).into(),
        set(Setting::Size, "13"),
        set(Setting::Rules, "chinese"),
        set(Setting::Handicap, "3"),
        set(Setting::Clock, "10m+3x30s"),
        Intent::TurnForm(page),
    ];
    after(Studio::new(language), [choices])
}

pub(super) fn settings() -> Studio {
    // Its path is in the picture, and nothing is written to it.
    after(
        Studio::prepared(russian(), |_| "weiqi".into(), |_, _| {}),
        [vec![UserAction::Open(Screen::Settings).into()]],
    )
}

pub(super) fn capture() -> Studio {
    let names = go_core::ByColor { black: "Ann".into(), white: "Boris".into() };
    let studio =
        after(Studio::playing(Language::ENGLISH, |terms| terms.names = names), [clicks(ATARI)]);
    studio.act(clicks("e3"));
    studio
}

pub(super) fn refused(language: Language, size: &str, moves: &str) -> Studio {
    after(
        Studio::playing(language, |terms| terms.size = size.parse().unwrap()),
        [clicks(moves), clicks("c1")],
    )
}

pub(super) fn coached(language: Language, moves: &str) -> Studio {
    let aids = Aid::ALL.iter().map(|&aid| UserAction::SetAid(aid, true).into());
    after(Studio::playing(language, |_| {}), [aids.collect(), clicks(moves)])
}

pub(super) fn light_with_clock() -> Studio {
    let start_paused = |app: &mut go_app::App, home: &Path| {
        let mut terms = go_core::Terms::default();
        terms.time_control = "10m+25/5m".parse().ok();
        let lineup = go_app::Lineup::against(Seat::Level(Level::One), Side::Black);
        app.start(&terms, &lineup, Some(&home.join("game.weiqi"))).unwrap();
        app.send(Command::Pause(true), std::time::Instant::now());
    };
    let looks = vec![
        set(Setting::Theme, "light"),
        set(Setting::Board, "maple"),
        set(Setting::TextSize, "large"),
        UserAction::MoveCursor(0, 1).into(),
    ];
    after(Studio::prepared(russian(), |home| home.into(), start_paused), [looks])
}

pub(super) fn not_saved() -> Studio {
    let start = |app: &mut go_app::App, _: &Path| {
        app.start(&default(), &default(), Some(Path::new("/dev/null/game.weiqi"))).unwrap()
    };
    let studio = Studio::prepared(russian(), |home| home.into(), start);
    studio.act(clicks("e5 pass")).wait(600);
    studio
}

pub(super) fn finished() -> Studio {
    let accept = vec![UserAction::Command(Command::AcceptCount).into(), UserAction::Confirm.into()];
    after(
        Studio::playing(russian(), |terms| terms.rules = Rules::Chinese),
        [clicks(FINISHED), accept],
    )
}

pub(super) fn long_replay() -> Studio {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut line = || rng.u8(..10) + rng.u8(..10);
    let attempts = (0..420)
        .filter_map(|_| Size::FULL.point(line(), line()))
        .map(|it| UserAction::Click(it).into());
    let studio = Studio::playing(Language::ENGLISH, |terms| {
        terms.size = Size::FULL;
        terms.rules = Rules::Chinese;
    });
    let seek = UserAction::Seek(Seek::To(MoveNumber(180)));
    after(studio, [attempts.collect(), vec![UserAction::ReplayMatch.into(), seek.into()]])
}

/// The judge has fixed playouts and rounds nothing, so that it says the same on any processor.
pub(super) fn reviewed(language: Language) -> Studio {
    let mut effort = Effort::default();
    effort.playouts = Some(30);
    effort.seed = Some(1);
    let studio = Studio::playing(language, |_| {});
    studio.in_frame(move |world| {
        world.resource_mut::<Controller>().set_judge(move || effort.engine(Level::Four).exact())
    });
    let review = [UserAction::ReplayMatch, UserAction::ReviewWith(Seat::Person, effort)];
    let look = UserAction::Seek(Seek::To(MoveNumber(21)));
    after(studio, [clicks(ATARI), clicks("e3"), review.map(Intent::Act).into(), vec![look.into()]])
}

pub(super) fn analysed() -> Studio {
    let look = [UserAction::Seek(Seek::To(MoveNumber(6))), UserAction::ToggleAnalysis];
    after(reviewed(russian()), [look.map(Intent::Act).into()])
}

pub(super) fn study(language: Language) -> Studio {
    let long = "A very long name ".repeat(30);
    let game = format!(
        "(;SZ[9]PB[Аня]BR[12k]PW[{long}]DT[2026-01-02]EV[Club evening]KM[7.5]RE[B+R]
        ;B[ee];W[ec];B[dc];W[dd];B[de];W[cc];B[cd];W[db];B[ed]
        C[Black threatens the cutting stone. White now has A and B to think about.\nЧёрные ставят атари.]
        LB[fb:A][bb:B]TR[ec]SQ[cc]CR[db]MA[gg]
        (;W[fb];B[gc](;W[gb];B[hb])(;W[fc]C[Slow.];B[fd]))(;W[cb];B[fc];W[eb])(;W[gd]))"
    );
    after(
        Studio::new(language),
        [vec![UserAction::Paste(game).into(), UserAction::Seek(Seek::To(MoveNumber(9))).into()]],
    )
}

pub(super) fn with_tools() -> Studio {
    let switches = [ReplayIntent::ToggleTools, ReplayIntent::ToggleNumbers].map(Intent::Replay);
    after(
        study(russian()),
        [switches.into(), clicks("g3 c7 c3"), vec![UserAction::Study(Study::Delete).into()]],
    )
}

pub(super) fn exporting() -> Studio {
    let choices =
        [ExportIntent::Numbered(true), ExportIntent::Ink(Ink::BlackAndWhite)].map(Intent::Export);
    let path = Intent::Fill(Field::Path, "партия.png".into());
    after(study(russian()), [vec![Intent::Ask(Dialog::Export)], choices.into(), vec![path]])
}

pub(super) fn step(lesson: &str, number: usize) -> Vec<Intent> {
    vec![
        UserAction::OpenLesson(lesson.into()).into(),
        UserAction::Lesson(LessonCommand::Go(number)).into(),
    ]
}

pub(super) fn lesson(language: Language, name: &str, number: usize, answers: &str) -> Studio {
    after(Studio::new(language), [step(name, number), clicks(answers)])
}

/// The count has just opened, with two white stones in Black's lid.
pub(super) fn by_territory() -> Studio {
    let moves = FINISHED.replace("pass pass", "a2 a1 b1 j9 b3 a5 a4 pass a6 pass");
    let studio = Studio::playing(Language::ENGLISH, |terms| terms.rules = Rules::Japanese);
    let studio = after(studio, [clicks(&moves)]);
    studio.act(clicks("pass"));
    studio
}

/// Move 3 has been moved, so that a later move captures nothing.
pub(super) fn corrected() -> Studio {
    let third = [UserAction::Seek(Seek::To(MoveNumber(3))), UserAction::SelectTool(Tool::Replace)];
    after(study(Language::ENGLISH), [third.map(Intent::Act).into(), clicks("g3")])
}

pub(super) fn searched() -> Studio {
    let corner = go_app::Scope::Around("c3".parse().unwrap());
    let search =
        [UserAction::NewStudy(Size::FULL), UserAction::Ask(go_app::Question::Search(Some(corner)))];
    after(
        with_library(Language::ENGLISH),
        [search.map(Intent::Act).into(), vec![Intent::Replay(ReplayIntent::ToggleTools)]],
    )
}

pub(super) fn won() -> Studio {
    let resign = vec![UserAction::Command(Command::Resign).into()];
    after(Studio::playing(Language::ENGLISH, |_| {}), [clicks("e5 c3 d4"), resign])
}

pub(super) fn themed(name: &str) -> Studio {
    after(
        Studio::playing(Language::ENGLISH, |_| {}),
        [clicks("e5 e4 d4 f4 f5 c6 g4 d7 e3 f7 f3 c3"), vec![set(Setting::Board, name)]],
    )
}
