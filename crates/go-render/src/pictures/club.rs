//! The moments of practice and teaching that have a picture.

use std::{fs, path::Path};

use go_app::Marking;
use go_app::{Language, Library, Tool};
use go_core::Size;

use super::{
    scenes::{after, study},
    studio::Studio,
};
use crate::{prelude::*, tests::clicks};

const HOMEWORK: &str = "(;SZ[9]AB[ab]AW[aa];B[ba]C[RIGHT])(;SZ[9]AB[ih]AW[ii];B[hi]C[RIGHT])";

/// A language that has no variant of its own.
pub(super) fn tagged(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

/// The learner who is named last has played twelve even games.
fn class(home: &Path) {
    let game = |number: i32| {
        format!(
            r#"{{"name": "{number}", "opposition": {}, "won": {}}}"#,
            number * 70,
            number % 3 > 0
        )
    };
    let games: Vec<_> = (0..12).map(game).collect();
    let learners = [
        ("bo", r#""name": "Bo", "missed": ["nets/first-net", "ladders/long-ladder"]"#.to_owned()),
        (
            "小明",
            format!(
                r#""name": "小明", "missed": ["nets/first-net"], "games": [{}]"#,
                games.join(",")
            ),
        ),
    ];
    fs::create_dir_all(home.join("learners")).unwrap();
    for (name, keys) in learners {
        let json = format!(r#"{{"format": 1, "done": ["board/first-stone"], {keys}}}"#);
        fs::write(home.join(format!("learners/learner-{name}.json")), json).unwrap();
    }
    Library::at(home).set_homework("Week 1.sgf", HOMEWORK.as_bytes()).unwrap();
}

pub(super) fn at_the_club(language: Language, action: UserAction) -> Studio {
    let library = |home: &Path| {
        class(home);
        home.into()
    };
    let actions = [UserAction::ChooseLearner("小明".into()), action].map(Intent::Act);
    after(Studio::prepared(language, library, |_, _| {}), [actions.into()])
}

pub(super) fn guessing(language: Language) -> Studio {
    let start = [UserAction::Seek(Seek::To(MoveNumber(4))), UserAction::GuessMoves];
    after(study(language), [start.map(Intent::Act).into()])
}

pub(super) fn practising(language: Language) -> Studio {
    after(at_the_club(language, UserAction::Practise), [clicks("a1")])
}

/// One problem is finished, with a right line and a wrong one, and a second has been begun.
pub(super) fn building_problems(language: Language) -> Studio {
    let act = |action: UserAction| vec![action.into()];
    let take = |tool| act(UserAction::SelectTool(tool));
    let steps = [
        act(UserAction::NewStudy(Size::SMALL)),
        vec![Intent::Replay(ReplayIntent::ToggleTools)],
        clicks("a8"),
        take(Tool::Stone(Side::White)),
        clicks("a9"),
        take(Tool::Move),
        clicks("e5 b9"),
        act(UserAction::MarkLine(Marking::Wrong)),
        act(UserAction::Seek(Seek::Start)),
        clicks("b9"),
        act(UserAction::MarkLine(Marking::Right)),
        act(UserAction::NewProblem),
        clicks("c3"),
    ];
    after(Studio::new(language), steps)
}
