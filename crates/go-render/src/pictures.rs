//! Picture snapshots of the real window, each at a fixed size and moment.
//!
//! The accepted pictures are in this crate's `pictures` folder, under their tests' names.

mod club;
mod compare;
mod friend;
mod scenes;
mod stock;
mod studio;

use go_app::Language;
use go_app::go_tutor::{Course, Kind, LessonCommand, Status};
use go_core::{Action, Size};

use self::studio::Studio;
use crate::{prelude::*, tests::clicks};

/// Windows, as a width, a height and a scale factor.
const USUAL: (u32, u32, f32) = (1280, 800, 1.0);
const NETBOOK: (u32, u32, f32) = (1024, 600, 1.0);
const SMALL: (u32, u32, f32) = (800, 600, 1.0);
const TALL: (u32, u32, f32) = (600, 900, 1.0);
const DENSE: (u32, u32, f32) = (1500, 1050, 1.5);

macro_rules! snapshots {
    ($($name:ident: $window:ident, $scene:expr;)*) => {
        mod snapshot {
            use super::{club::*, friend::*, scenes::*, *};
            $(
                #[test]
                #[ignore = "needs a display with software Vulkan: run `cargo xtask snapshots`"]
                fn $name() {
                    $scene.assert_picture(&stringify!($name).replace('_', "-"), $window);
                }
            )*
        }
    };
}

snapshots! {
    home: USUAL, Studio::new(Language::ENGLISH);
    home_ru: NETBOOK, with_library(russian());
    home_tall: TALL, with_library(Language::ENGLISH);
    new_game: USUAL, new_game_page(Language::ENGLISH, 0);
    new_game_ru: NETBOOK, new_game_page(russian(), 0);
    new_game_rules_ru: NETBOOK, new_game_page(russian(), 1);
    new_game_clock_ru: NETBOOK, new_game_page(russian(), 2);
    new_game_tall: TALL, new_game_page(Language::ENGLISH, 0);
    settings_ru: NETBOOK, settings();

    capture_explained: USUAL, capture().wait(480);
    capture_in_flight: USUAL, capture().wait(1040);
    ko_ru: NETBOOK, refused(russian(), "9", KO);
    no_liberty_tall: TALL, refused(Language::ENGLISH, "7x5", "a1 a2 b1 b2 e4 d1 f2 c2");
    coach_atari: USUAL, coached(Language::ENGLISH, "e5 f4 f5 d5 e4 e6 d7 f6 c6 g5 c5 d4");
    coach_ladder_ru: NETBOOK, coached(russian(), "c6 c7 j9 b6 j8 c5 h9 d7 d6");
    coach_switches_ru: NETBOOK, coached(russian(), "e5").act([Intent::Ask(Dialog::Coach)]);
    light_large_clock_ru: USUAL, light_with_clock();
    not_saved_ru: NETBOOK, not_saved();
    resign: SMALL, Studio::playing(Language::ENGLISH, |_| {}).act([UserAction::Command(Command::Resign)]);
    count_open: USUAL, Studio::playing(Language::ENGLISH, |_| {}).act(clicks(FINISHED)).act(clicks("j2")).wait(5000);
    result_ru: NETBOOK, finished();
    count_filling_ru: DENSE, finished().act([UserAction::ReplayMatch]).wait(5000).act([UserAction::Seek(Seek::End)]).wait(800);
    prisoners_in_flight: USUAL, by_territory().wait(2250);
    territory_ru: NETBOOK, lesson(russian(), "territory", 3, "b6");

    links_ru: NETBOOK, inviting(russian()).act([Intent::Ask(Dialog::Links)]);
    friend_asks_for_undo: USUAL, asked_for_undo();
    friend_count_ru: NETBOOK, counting_together(russian());
    friend_asks_for_rematch: USUAL, asked_for_rematch();

    replay: USUAL, long_replay();
    review_ru: NETBOOK, reviewed(russian()).act([UserAction::ToggleOwnership]);
    review_tall: TALL, reviewed(Language::ENGLISH);
    analysis_ru: USUAL, analysed();
    variations: USUAL, study(Language::ENGLISH);
    variations_tall: TALL, study(Language::ENGLISH);
    tools_ru: NETBOOK, with_tools();
    details_ru: SMALL, study(russian()).act([Intent::Ask(Dialog::Details)]);
    correct_ru: NETBOOK, study(russian()).act([Intent::Ask(Dialog::Correct)]);
    corrected_move: NETBOOK, corrected();
    export_ru: NETBOOK, exporting();
    keys_ru: NETBOOK, study(russian()).act([Intent::Ask(Dialog::Keys)]);

    games: USUAL, with_library(Language::ENGLISH).act([UserAction::Open(Screen::Games)]);
    games_ru: NETBOOK, after_deleting();
    games_tall_ru: TALL, after_deleting();
    search: USUAL, searched();
    games_empty_ru: NETBOOK, Studio::new(russian()).act([UserAction::Open(Screen::Games)]);

    course_ru: NETBOOK, lesson(russian(), "ko", 2, "a1").act([UserAction::Open(Screen::Course)]);
    course_tall_ru: TALL, Studio::new(russian()).act([UserAction::Open(Screen::Course)]);
    lesson_count_ru: USUAL, lesson(russian(), "counting", 1, "a3 j2");
    lesson_wrong_ru: NETBOOK, lesson(russian(), "ko", 2, "a1");
    lesson_tall_ru: TALL, lesson(russian(), "liberties", 4, "e6 f5 f6");
    problem_hint: USUAL, Studio::new(Language::ENGLISH).act(step("nets", 1)).act([UserAction::Hint]).wait(9000);

    course: USUAL, lesson(Language::ENGLISH, "board", 1, "e5").act([UserAction::Open(Screen::Course)]);
    first_thought: USUAL, Studio::new(Language::ENGLISH).act(step("board", 1)).wait(1000);
    problem_grid_ru: NETBOOK, at_the_club(russian(), UserAction::Open(Screen::Problems)).act([UserAction::Fill(go_app::Purpose::Filter(go_app::Facet::Theme), "traps".into())]);
    seaside: NETBOOK, themed("seaside");
    high_contrast: NETBOOK, themed("contrast");
    win: USUAL, won().act([UserAction::Confirm]).wait(1100);
    course_zh: USUAL, at_the_club(tagged("zh"), UserAction::Open(Screen::Course));
    lesson_zh: NETBOOK, lesson(tagged("zh"), "joseki", 1, "d3");
    practice_ko: NETBOOK, practising(tagged("ko"));
    guess_ja: NETBOOK, guessing(tagged("ja"));
    progress_ru: NETBOOK, at_the_club(russian(), UserAction::Open(Screen::Progress));
    problems_zh: USUAL, building_problems(tagged("zh"));
    homework_ru: NETBOOK, at_the_club(russian(), UserAction::TryLesson("Week 1".into()));
    class_zh: USUAL, at_the_club(tagged("zh"), UserAction::Open(Screen::Class));
    class_tall_ru: TALL, at_the_club(russian(), UserAction::Open(Screen::Class));
}

/// The hardest case for the tolerance is a small white stone, nearly as light as the wood.
#[test]
#[ignore = "needs a display with software Vulkan: run `cargo xtask test`"]
fn the_comparison_notices_a_stone_that_has_moved() {
    let [here, there] = ["a1 k10 t1", "a1 l10 t1"].map(|moves| {
        let studio = Studio::playing(Language::ENGLISH, |terms| terms.size = Size::FULL);
        compare::board_part(&studio.act(clicks(moves)).wait(5000).shoot(NETBOOK))
    });
    assert!(compare::difference(&here, &there).is_some());
}

#[test]
#[ignore = "needs a display with software Vulkan: run `cargo xtask test`"]
fn no_word_of_a_screen_is_clipped_in_any_language() {
    use Screen::*;

    for language in Language::all() {
        let studio = club::at_the_club(language, UserAction::Practise);
        studio.shoot(NETBOOK);
        for screen in [Lesson, Course, Progress, Class, NewGame, Games, Settings, Play] {
            studio.act([UserAction::Open(screen)]).wait(1000);
            studio.assert_nothing_is_clipped(&format!("{language:?} {screen:?}"), false);
        }
        for page in 0..3 {
            studio
                .act([
                    UserAction::Open(NewGame).into(),
                    crate::tests::set(Setting::Clock, "10m+3x30s"),
                    crate::tests::set(Setting::Opponent, "human"),
                    Intent::TurnForm(page),
                ])
                .wait(1000);
            studio.assert_nothing_is_clipped(&format!("{language:?} New game {page}"), false);
        }
        drop(studio);
        let studio = scenes::study(language);
        studio.shoot(NETBOOK);
        studio.assert_nothing_is_clipped(&format!("{language:?} Replay"), false);
    }
}

#[test]
#[ignore = "needs a display with software Vulkan: run `cargo xtask test`"]
fn no_word_of_a_dialog_is_clipped_in_any_language() {
    use Dialog::*;

    let look = |studio: Studio, dialogs: &[Dialog]| {
        studio.shoot(NETBOOK);
        for dialog in dialogs {
            studio.act([Intent::Ask(dialog.clone())]).wait(1000);
            studio.assert_nothing_is_clipped(&format!("{dialog:?}"), false);
        }
    };
    use go_app::Purpose::*;
    let of_study = [StudySize, Correct, Details, Keys, Export];
    let of_files = [OpponentEngine, Judge, SaveAs, Open, Worksheet, ClassTable].map(Prompt);
    for language in Language::all() {
        look(scenes::study(language), &[&of_study[..], &of_files].concat());
        look(Studio::playing(language, |_| {}), &[Coach]);
        look(friend::inviting(language), &[Links]);
    }
}

/// Each step is given a wrong answer first.
#[test]
#[ignore = "needs a display with software Vulkan: run `cargo xtask test`"]
fn no_word_of_a_russian_lesson_is_clipped_on_a_netbook() {
    let studio = Studio::new(russian());
    studio.shoot(NETBOOK);
    let answer = |action| [UserAction::Lesson(LessonCommand::Answer(action))];
    let look = |name: &str| {
        studio.assert_nothing_is_clipped(name, false);
        studio.in_frame(|world| {
            world.resource::<Controller>().shown_lesson().unwrap().exercise().status()
        })
    };
    let hinted = |world: &mut World| {
        world.resource::<Controller>().shown_lesson()?.exercise().hinted().iter().next()
    };
    for lesson in Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Lesson) {
        for number in 1..=lesson.step_count() {
            studio.act(scenes::step(lesson.name(), number));
            look(lesson.name());
            studio.act(answer(Action::Place("b5".parse().unwrap())));
            while look(lesson.name()) != Status::Solved {
                let point = studio.act([UserAction::Hint]).in_frame(hinted);
                studio.act(answer(point.map_or(Action::Pass, Action::Place)));
            }
        }
    }
}

fn russian() -> Language {
    Language::from_tag("ru").unwrap()
}
