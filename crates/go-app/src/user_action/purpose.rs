use std::path::PathBuf;

use crate::{ClockPart, PupilId, Setting};

/// What the answer to a [`Control`](crate::Control) is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// It is a setting's value.
    Setting(Setting),
    /// It is the width of the next game's board.
    Width,
    /// It is its height.
    Height,
    /// It is one number of its clock.
    Clock(ClockPart),
    /// It names the second person in a game between two people.
    OpponentName,
    /// It is the learner's own rank.
    OwnRank,
    /// It is the command of the engine that is to play.
    OpponentEngine,
    /// It is that of the engine that is to review, or else empty.
    Judge,
    /// It is that of the engine that played in this recording, which then goes on.
    Resume(PathBuf),
    /// It names who learns from now on.
    Learner,
    /// It names whom the match counts for.
    Owner,
    /// It is this pupil's new name.
    PupilName(PupilId),
    /// It is the name that the open problems are set under.
    Homework,
    /// It is the new name of this homework.
    HomeworkName(String),
    /// It is the comment on the position in a teacher's editor, without the mark of its line.
    Comment,
    /// It is one of the details of the game in the replay.
    Detail(crate::GameDetail),
    /// It narrows the grid of problems.
    Filter(crate::Facet),
    /// It is a file or a folder to open.
    Open,
    /// It is the file that a game which is not saved should go to.
    SaveAs,
    /// It is the file for a worksheet.
    Worksheet,
    /// It is the file for the class's table.
    ClassTable,
}

impl From<Setting> for Purpose {
    fn from(setting: Setting) -> Purpose {
        Purpose::Setting(setting)
    }
}
