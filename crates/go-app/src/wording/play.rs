use go_core::{Action, IllegalMove, Move, MoveNumber, Rules, Scoring};
use go_session::{Event, Phase, PlayedMove, Refusal, View};

use super::{Notice, Tone, Wording};

impl Wording {
    /// What to say about an event, if it needs more than the board shows. `view` is as it stands
    /// afterwards. For events about the recording, see [`Wording::save_failure`].
    pub fn event(self, event: &Event, view: &View<'_>) -> Option<Notice> {
        let words = self.0;
        let to_move = view.position().to_move();
        Some(match event {
            Event::Played(step) => return self.news_of(step, view),
            Event::Undone(step) => {
                Notice::new(Tone::Calm, words.undone(step.number), words.turn_of(to_move))
            }
            Event::Corrected { changed_capture, broken_move, .. } => {
                let warnings = [
                    broken_move.map(|it| words.corrected_broken(it)),
                    changed_capture.map(|it| words.corrected_capture(it)),
                ];
                match warnings.into_iter().flatten().collect::<Vec<_>>().join(" ") {
                    none if none.is_empty() => {
                        Notice::new(Tone::Notable, words.corrected(), words.corrected_cleanly())
                    }
                    warnings => Notice::new(Tone::Alert, words.corrected(), warnings),
                }
            }
            Event::UndoneTogether(first, last) => Notice::new(
                Tone::Calm,
                words.undone_together(*first, *last),
                words.turn_of(to_move),
            ),
            Event::ProofBegun(_) => self.situation(view),
            Event::Proved { dead, alive } => self.proved(*dead, *alive),
            Event::Refused(refusal) => self.refusal(refusal),
            Event::Resumed => {
                Notice::new(Tone::Notable, words.resumed(), words.resumed_advice(to_move))
            }
            Event::TimeShort(color) => {
                Notice::new(Tone::Alert, words.time_short(*color), String::new())
            }
            Event::Paused(true) => self.situation(view),
            Event::Paused(false) => {
                Notice::new(Tone::Calm, words.unpaused(), words.turn_of(to_move))
            }
            Event::PlayerFailed(_, cause) => {
                Notice::new(Tone::Alert, words.player_failed(), self.player_failure(cause))
            }
            Event::Proposed(side, proposal) => {
                self.proposal(*side, *proposal, crate::Place::Board, view)
            }
            Event::Declined(side, _) => {
                let turn = view.side_to_act().map(|it| words.turn_of(it));
                Notice::new(Tone::Notable, words.declines(*side), turn.unwrap_or_default())
            }
            Event::AcceptanceWithdrawn => {
                Notice::new(Tone::Notable, words.count_changed(), words.count_changed_advice())
            }
            Event::DrawOffered | Event::CountOpened | Event::Ended(_) => self.situation(view),
            Event::Jumped(_)
            | Event::Edited
            | Event::Deleted(_)
            | Event::HandicapPlaced(_)
            | Event::HandicapRemoved(_)
            | Event::Marked(..)
            | Event::SaveFailed(_)
            | Event::Saved
            | Event::RematchAgreed => return None,
        })
    }

    /// Where the game stands, and what to do next.
    pub fn situation(self, view: &View<'_>) -> Notice {
        let words = self.0;
        let to_move = view.position().to_move();
        let is_capture_go = view.details().rules() == Some(Rules::Capture);
        let (tone, title, body) = match (view.phase(), view.last_step()) {
            (Phase::Playing | Phase::Thinking, _) if view.is_paused() => {
                (Tone::Notable, words.paused(), words.paused_advice())
            }
            (Phase::Playing | Phase::Thinking, _) if !view.being_proved().is_empty() => {
                let advice = words.proof_advice(&self.stones(view.being_proved()));
                (Tone::Notable, words.proof_title(to_move), advice)
            }
            (Phase::PlacingHandicap(left), _) => {
                (Tone::Notable, words.place_handicap(left), words.place_handicap_advice())
            }
            (Phase::DrawOffered, _)
                if view.details().counting_rules().scoring() == Scoring::Territory =>
            {
                (Tone::Notable, words.draw_offered(), words.void_offered_advice())
            }
            (Phase::DrawOffered, _) => {
                (Tone::Notable, words.draw_offered(), words.draw_offered_advice())
            }
            (Phase::Judging, _) => (Tone::Notable, words.count_opened(), words.judging()),
            (Phase::Thinking, Some(step)) => {
                (Tone::Calm, self.step(&step), words.thinking(to_move))
            }
            (Phase::Thinking, None) => {
                (Tone::Calm, words.first_move(to_move), words.thinking(to_move))
            }
            (Phase::Counting, _) => {
                (Tone::Notable, words.count_opened(), words.count_opened_advice())
            }
            (Phase::Over(outcome), _) => {
                let body = view.count().map(|count| match self.count_notes(count, view) {
                    notes if notes.is_empty() => self.lids(count),
                    notes => notes.join(" "),
                });
                let capture =
                    view.last_step().filter(|it| is_capture_go && !it.captured.is_empty());
                let capture = capture.map(|_| words.first_capture_wins());
                (Tone::Notable, self.outcome(outcome), body.or(capture).unwrap_or_default())
            }
            (Phase::Replaying, None) if view.is_set_up() => {
                let body = format!(
                    "{} {}",
                    words.turn_of(to_move),
                    words.replay_length(view.last_number())
                );
                let is_first = view.node() == go_core::NodeId::ROOT;
                (
                    Tone::Calm,
                    if is_first { words.replay_start() } else { words.replay_set_up() },
                    body,
                )
            }
            (Phase::Replaying, None) => {
                (Tone::Calm, words.replay_start(), words.replay_length(view.last_number()))
            }
            (Phase::Replaying, Some(step)) => {
                let turn = (view.number() < view.last_number()).then(|| words.turn_of(to_move));
                let news = self.news_of(&step, view).map(|notice| notice.to_string());
                (Tone::Calm, self.step(&step), news.or(turn).unwrap_or_default())
            }
            (_, None) if is_capture_go => {
                (Tone::Calm, words.first_move(to_move), words.capture_go_advice())
            }
            (_, None) => (Tone::Calm, words.first_move(to_move), words.first_move_advice()),
            (_, Some(step)) => (Tone::Calm, self.step(&step), words.turn_of(to_move)),
        };
        Notice::new(tone, title, body)
    }

    /// "Move 17 · Black D4".
    pub fn step(self, step: &PlayedMove) -> String {
        self.play(step.number, step.play)
    }

    pub(crate) fn play(self, number: MoveNumber, Move { color, action }: Move) -> String {
        match action {
            Action::Place(point) => self.0.moved(number, color, point),
            Action::Pass => self.0.moved_pass(number, color),
        }
    }

    fn news_of(self, step: &PlayedMove, view: &View<'_>) -> Option<Notice> {
        let words = self.0;
        let color = step.play.color;
        let stones = step.captured.len();
        let (title, body) = match step.play.action {
            Action::Place(point) if stones > 0 => {
                (words.captures(color, stones), words.captures_reason(point, stones))
            }
            Action::Place(point)
                if step.number == view.number()
                    && view.position().board().get(point).is_none()
                    && view.details().counting_rules().allows_suicide() =>
            {
                (words.gives_up(color), words.gives_up_reason())
            }
            Action::Pass if view.phase() == Phase::Playing && view.being_proved().is_empty() => {
                (words.passes(color), words.passes_advice(color.opponent()))
            }
            _ => return None,
        };
        Some(Notice::new(Tone::Notable, title, body))
    }

    pub(crate) fn refusal(self, refusal: &Refusal) -> Notice {
        let words = self.0;
        let alone = |title| (title, String::new());
        let (title, body) = match *refusal {
            Refusal::Illegal(IllegalMove::OffBoard { point, size }) => {
                (words.off_board(point), words.off_board_reason(size.last_point()))
            }
            Refusal::Illegal(IllegalMove::Occupied { point }) => {
                (words.occupied(point), words.occupied_reason())
            }
            Refusal::Illegal(IllegalMove::Suicide { point, chain }) => {
                (words.suicide(point), words.suicide_reason(chain.len()))
            }
            Refusal::Illegal(IllegalMove::Ko { point, .. }) => (words.ko(point), words.ko_reason()),
            Refusal::Illegal(IllegalMove::Superko { point, repeats }) => {
                (words.superko(point), words.superko_reason(repeats))
            }
            Refusal::Counting => (words.refused_counting(), words.refused_counting_advice()),
            Refusal::Disputed(stones) => {
                (words.count_disputed(), words.count_disputed_advice(&self.stones(stones)))
            }
            Refusal::NothingOpen => (words.nothing_open(), words.nothing_open_advice()),
            Refusal::NothingToProve => (words.nothing_to_prove(), words.nothing_to_prove_advice()),
            Refusal::NotYourTurn => alone(words.not_your_turn()),
            Refusal::NothingToUndo => alone(words.nothing_to_undo()),
            Refusal::NothingToRedo => alone(words.nothing_to_redo()),
            Refusal::NothingToDelete => alone(words.nothing_to_delete()),
            Refusal::NoMoveHere => alone(words.no_move_here()),
            Refusal::NoVariation => alone(words.no_variation()),
            Refusal::HandicapFirst => alone(words.handicap_first()),
            Refusal::NotCounting => alone(words.not_counting()),
            Refusal::NoStone(point) => alone(words.no_stone(point)),
            Refusal::NoDrawOffered => alone(words.no_draw_offered()),
            Refusal::NoClock => alone(words.no_clock()),
            Refusal::Over => alone(words.game_over()),
            Refusal::RecordFull => alone(words.record_full()),
            Refusal::NoSuchMove { last } => alone(words.no_such_move(last)),
            Refusal::NothingProposed => alone(words.nothing_proposed()),
            Refusal::NotOver => alone(words.not_over()),
            Refusal::NotAPlayer => alone(words.not_a_player()),
            Refusal::Outdated => (words.outdated(), words.outdated_advice()),
        };
        Notice::new(Tone::Alert, title, body)
    }
}
