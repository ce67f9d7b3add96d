//! The tools and buttons with which a study is edited, and made into problems.

use go_core::{Color, Symbol};
use go_session::{Command, Study};
use go_tutor::Marking;

use go_words::Language;

use crate::{Offer, OpenReplay, Tool, UserAction, offer::offer};

/// What a front end with a pointer offers for editing the replay.
#[derive(Clone, Debug)]
pub struct Toolbox {
    /// Each tool, with the offer to take it up.
    pub tools: [(Tool, Offer); 9],
    /// It passes or, while stones are being set up, changes whose turn it is.
    pub turn: Offer,
    /// It deletes the move that is shown, and all that follows.
    pub delete: Offer,
    /// It takes back an edit.
    pub undo: Offer,
    /// It makes that edit again.
    pub redo: Offer,
    /// They mark a line as right or wrong, start another problem, and try the problems.
    pub problems: [Offer; 4],
    /// What a click on the board would do.
    pub advice: String,
}

impl OpenReplay {
    /// What there is to edit it with.
    pub fn toolbox(&self, words: Language) -> Toolbox {
        let view = self.replay().view();

        let to_move = view.position().to_move();
        let study = |label, study| offer(label, UserAction::Study(study));
        let pass = offer(words.offer_pass(), UserAction::Command(Command::Pass));
        let (turn, advice) = match self.tool() {
            Tool::Move => (pass, words.tool_move(to_move)),
            Tool::Stone(_) => {
                (study(words.tool_turn(), Study::Turn(!to_move)), words.tool_stone(to_move))
            }
            _ => (pass, words.tool_mark()),
        };
        let mark = |label, marking| {
            let is_marked = Marking::of(view.comment()) == Some(marking);
            let offer = offer(label, UserAction::MarkLine(marking));
            offer.on(is_marked).enabled(view.last_step().is_some())
        };
        let tools = [
            (Tool::Move, "move"),
            (Tool::Stone(Color::Black), "black"),
            (Tool::Stone(Color::White), "white"),
            (Tool::Mark(Symbol::Triangle), "triangle"),
            (Tool::Mark(Symbol::Square), "square"),
            (Tool::Mark(Symbol::Circle), "circle"),
            (Tool::Mark(Symbol::Cross), "cross"),
            (Tool::Letter, "letter"),
            (Tool::Number, "number"),
        ];
        let tools = tools.map(|(tool, name)| {
            let take_up = offer(words.tool_name(name), UserAction::SelectTool(tool.clone()));
            (tool.clone(), take_up.on(tool == *self.tool()))
        });
        Toolbox {
            tools,
            turn,
            delete: study(words.tool_delete(), Study::Delete).enabled(self.replay().can_delete()),
            undo: study(words.tool_undo(), Study::Undo).enabled(view.can_undo()),
            redo: study(words.tool_redo(), Study::Redo).enabled(self.replay().can_redo()),
            problems: [
                mark(words.tool_right(), Marking::Right),
                mark(words.tool_wrong(), Marking::Wrong),
                offer(words.tool_new_problem(), UserAction::NewProblem),
                offer(words.tool_try(), UserAction::TryProblems),
            ],
            advice,
        }
    }
}
