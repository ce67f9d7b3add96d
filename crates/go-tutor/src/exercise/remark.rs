use go_core::{Action, Color, Point};
use go_words::Language;

use crate::{
    lesson::{Goal, Text},
    messages::Messages,
};

/// A message from an exercise, kept as a value so that it can be shown in any language.
#[derive(Clone, Debug)]
pub(super) enum Remark {
    Said(Text),
    ToPlay(Color),
    Right,
    GoOn,
    /// This many more points are to be picked.
    Left(u32),
    NotThere,
    /// A wrong line of the tree has ended without a comment.
    Fails,
    NotInTree,
    /// The opponent's answer, which has been read to win the fight.
    Refuted(Goal, Color, Point),
    Hint(Action),
}

impl Remark {
    pub(super) fn in_words(&self, language: Language) -> String {
        match *self {
            Remark::Said(ref text) => text.in_words(language),
            Remark::ToPlay(color) => language.exercise_to_play(color),
            Remark::Right => language.exercise_right(),
            Remark::GoOn => language.exercise_go_on(),
            Remark::Left(left) => language.exercise_left(left),
            Remark::NotThere => language.exercise_not_there(),
            Remark::Fails => language.exercise_fails(),
            Remark::NotInTree => language.exercise_not_in_tree(),
            Remark::Refuted(Goal::Capture, color, point) => language.refuted_capture(color, point),
            Remark::Refuted(Goal::Save, color, point) => language.refuted_save(color, point),
            Remark::Refuted(Goal::Kill, color, point) => language.refuted_kill(color, point),
            Remark::Refuted(Goal::Live, color, point) => language.refuted_live(color, point),
            Remark::Hint(Action::Place(point)) => language.exercise_hint(point),
            Remark::Hint(Action::Pass) => language.exercise_hint_pass(),
        }
    }
}

pub(super) fn joined(remarks: &[Remark], language: Language) -> String {
    remarks.iter().map(|it| it.in_words(language)).collect::<Vec<_>>().join("\n")
}
