//! The ways in which the game in a replay can be put right.

use go_core::Transform;
use go_session::Study;

use super::{App, Offer, offers::offer};
use crate::{Tool, UserAction};

impl App {
    /// What can be corrected in the replay on the screen, in groups with a heading each.
    pub fn corrections(&self) -> Vec<(String, Vec<Offer>)> {
        let Some(open) = self.shown_replay() else { return Vec::new() };
        let words = self.language;
        let study = |label, study: Study| {
            offer(label, UserAction::Study(study.clone())).enabled(open.replay.can_correct(&study))
        };
        let has_move = open.replay.can_correct(&Study::RemoveMove);
        let of_move = vec![
            offer(words.correct_replace(), UserAction::SelectTool(Tool::Replace)).enabled(has_move),
            offer(words.correct_insert(), UserAction::SelectTool(Tool::Insert)),
            study(words.correct_remove(), Study::RemoveMove),
        ];
        let of_variation = vec![
            study(words.correct_promote(), Study::Promote),
            study(words.correct_up(), Study::MoveUp),
            study(words.correct_down(), Study::MoveDown),
        ];
        let of_game = vec![
            study(words.correct_rotate(), Study::Transform(Transform::RotateRight)),
            study(words.correct_mirror(), Study::Transform(Transform::Mirror)),
            study(words.correct_swap(), Study::Transform(Transform::SwapColors)),
        ];
        vec![
            (words.correct_move(), of_move),
            (words.correct_variation(), of_variation),
            (words.correct_game(), of_game),
        ]
    }

    /// What to ask the person for, while a correction waits for its point.
    pub fn awaited_point(&self) -> Option<String> {
        let open = self.shown_replay()?;
        let view = open.replay.view();
        match open.tool {
            Tool::Replace => Some(self.language.choose_replacement(view.number())),
            Tool::Insert => Some(
                self.language.choose_insertion(view.number().next(), view.position().to_move()),
            ),
            _ => None,
        }
    }

    pub(super) fn put_down_correcting_tool(&mut self) {
        if let Some(open) = self.open_replay.as_mut().filter(|open| open.tool.corrects()) {
            open.tool = Tool::Move;
        }
    }
}
