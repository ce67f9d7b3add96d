//! The ways in which the game in a replay can be put right.

use go_core::Transform;
use go_session::Study;

use go_words::Language;

use crate::{Offer, OpenReplay, Tool, UserAction, offer::offer};

impl OpenReplay {
    /// What can be corrected in it, in groups with a heading each.
    pub fn corrections(&self, words: Language) -> Vec<(String, Vec<Offer>)> {
        let study = |label, study: Study| {
            offer(label, UserAction::Study(study.clone())).enabled(self.replay.can_correct(&study))
        };
        let has_move = self.replay.can_correct(&Study::RemoveMove);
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

    /// What to ask the person for, while a tool waits for its point.
    pub(crate) fn awaited_point(&self, words: Language) -> Option<String> {
        let view = self.replay.view();
        let correction = match self.tool {
            Tool::Replace => words.choose_replacement(view.number()),
            Tool::Insert => words.choose_insertion(view.number().next(), view.position().to_move()),
            Tool::Group => return Some(words.choose_group()),
            Tool::Region | Tool::Search => return Some(words.choose_region()),
            _ => return None,
        };
        Some(format!("{correction} {}", words.correct_pass()))
    }

    pub(crate) fn put_down_momentary_tool(&mut self) {
        if self.tool.is_momentary() {
            self.tool = Tool::Move;
        }
    }
}
