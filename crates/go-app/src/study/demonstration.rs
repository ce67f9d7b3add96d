//! Lines that play themselves on a copy of the game, so that the game itself stays as it is.

use std::{collections::VecDeque, time::Duration};

use go_core::{Action, Color, Move, NodeId, Timeline};
use go_session::{Event, Replay, Seek};
use go_words::Language;
use web_time::Instant;

use crate::Wording;

const AFTER_A_MOVE: Duration = Duration::from_millis(900);
/// After a capture, and at the end of a line.
const TO_LOOK: Duration = Duration::from_millis(2000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Caption {
    Punishment,
    Better,
    Fight(Color),
}

/// One line to show.
pub(super) struct Showing {
    caption: Caption,
    from: NodeId,
    pub(super) moves: Vec<Move>,
}

#[derive(Debug)]
pub(crate) struct Demonstration {
    pub(crate) replay: Replay,
    pub(crate) caption: Caption,
    steps: VecDeque<(Caption, NodeId)>,
    pub(crate) due: Instant,
}

impl Caption {
    pub(crate) fn in_words(self, words: Language) -> String {
        match self {
            Caption::Punishment => words.showing_punishment(),
            Caption::Better => words.showing_better(),
            Caption::Fight(first) => words.ask_first(first),
        }
    }
}

impl Showing {
    pub(super) fn new(caption: Caption, from: NodeId, first: Color, line: &[Action]) -> Showing {
        let colors = [first, !first].into_iter().cycle();
        let moves = colors.zip(line).map(|(color, &action)| Move { color, action }).collect();
        Showing { caption, from, moves }
    }

    pub(super) fn in_words(&self, wording: Wording) -> String {
        let moves: Vec<String> = self.moves.iter().map(|it| wording.action(it.action)).collect();
        format!("{}: {}", self.caption.in_words(wording.language()), moves.join(" "))
    }
}

impl Demonstration {
    pub(super) fn new(of: &Replay, showings: &[Showing], now: Instant) -> Demonstration {
        let shown = of.view().node();
        let mut record = of.timeline().record().clone();
        let mut steps = VecDeque::new();
        for showing in showings {
            let mut node = showing.from;
            if node != shown {
                steps.push_back((showing.caption, node));
            }
            for &play in &showing.moves {
                let Ok(next) = record.add(node, Some(play)) else { break };
                node = next;
                steps.push_back((showing.caption, node));
            }
        }
        let mut replay = Replay::new(Timeline::new(record));
        replay.seek(Seek::Node(shown));
        let caption = showings.first().map_or(Caption::Better, |it| it.caption);
        Demonstration { replay, caption, steps, due: now }
    }

    /// There is none once it is over.
    pub(super) fn step(&mut self, now: Instant) -> Option<Event> {
        let (caption, node) = self.steps.pop_front()?;
        let goes_on = self.steps.front().is_some_and(|it| it.0 == caption);
        let is_quiet = self.replay.timeline().captured(node).is_empty();
        self.due = now + if goes_on && is_quiet { AFTER_A_MOVE } else { TO_LOOK };
        self.caption = caption;
        Some(self.replay.seek(Seek::Node(node)))
    }
}
