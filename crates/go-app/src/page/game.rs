//! A match as one person sees it, and what a replay has in common with that.

use go_core::{ByColor, Color, Outcome, Score};
use go_session::{Command, Phase, Proposal, View};

use super::{
    Block, Page, Player, Touch,
    marks::{match_marks, refusal_marks},
};
use crate::{Perspective, Place, Presence, Tone, UserAction, Wording, offer::offer};

/// The coach may have more to say than there is room for.
const MOST_ADVICE: usize = 2;

impl Perspective<'_> {
    /// The match as a screen.
    pub fn page(&self) -> Page {
        let view = self.view();
        let players =
            players(&view, view.side_to_act(), self.wording(), |side| self.facts_about(side));
        let mut marks = match_marks(self.coach(), &view);
        marks.extend(refusal_marks(self.last_event()));
        let mut panel = self.advice();
        panel.extend(self.situation(!panel.is_empty()));
        panel.extend(count(&view, self.wording()));
        Page {
            title: format!("{} – {}", players.black.name, players.white.name),
            players: Some(players),
            marks,
            touch: match self.stone_in_hand() {
                Some(color) => Touch::Stone(color),
                None if self.marks_stones() => Touch::Point,
                None => Touch::Nothing,
            },
            panel,
            featured: Vec::from_iter(self.offer_of_next_game()),
            announcement: self.announcement(),
            ..Page::default()
        }
        .offering(self.offers())
    }

    fn facts_about(&self, side: Color) -> Vec<String> {
        let words = self.language;
        let view = self.view();
        let is_own = self.place == Place::Seat(side);
        let is_due = view.side_to_act() == Some(side);
        let mut facts = Vec::new();
        match self.open.invitation().and_then(|it| it.presence(side)) {
            _ if is_own && is_due => return vec![words.web_your_turn()],
            _ if is_own => facts.push(words.player_you()),
            None | Some(Presence::Here) => {}
            Some(presence) => facts.push(self.wording().presence(presence)),
        }
        if is_due {
            facts.push(if view.phase() == Phase::Thinking {
                words.player_thinking()
            } else {
                words.player_to_move()
            });
        }
        facts
    }

    fn advice(&self) -> Vec<Block> {
        let Some(coach) = self.coach() else { return Vec::new() };
        if coach.is_finding_hint() {
            return vec![Block::notice(Tone::Notable, self.language.finding_hint(), String::new())];
        }
        let mut blocks = Vec::new();
        for advice in coach.advice().take(MOST_ADVICE) {
            let undo = offer(self.language.take_back(), UserAction::Command(Command::Undo));
            let offers_undo = advice.offers_undo() && self.view().can_undo();
            blocks.push(Block::Notice(self.wording().advice(advice), offers_undo.then_some(undo)));
        }
        blocks
    }

    /// What just happened, or else what to do next.
    fn situation(&self, is_advised: bool) -> Vec<Block> {
        let view = self.view();
        let mut notice = self.notice();
        // The coach takes its place, unless there is more to tell than whose turn it is.
        if is_advised && notice.tone == Tone::Calm {
            return Vec::new();
        }
        let is_rematch_asked = matches!(view.proposal(), Some((_, Proposal::Rematch)));
        let count = match view.count() {
            Some(count) if !is_rematch_asked => count,
            _ => return vec![Block::Notice(notice, None)],
        };
        // Once the game is over, the table of the count has the result.
        if view.phase() != Phase::Counting {
            return Vec::new();
        }
        if self.marks_stones() && !self.has_news_of_count() {
            notice.body = self.language.count_advice();
        }
        let mut blocks = vec![Block::Notice(notice, None)];
        // Marks that the computer disputes are the cause of any loose end.
        let loose_ends = self.wording().loose_ends(count, view.unsettled()).join("\n");
        if !loose_ends.is_empty() && view.objection().is_empty() {
            blocks.push(Block::alert(loose_ends));
        }
        blocks
    }
}

/// `about` gives what there is to say of a side besides its stones and points.
pub(crate) fn players(
    view: &View<'_>,
    to_act: Option<Color>,
    wording: Wording,
    about: impl Fn(Color) -> Vec<String>,
) -> ByColor<Player> {
    let words = wording.language();
    let details = view.details();
    ByColor::from_fn(|side| {
        let has_won =
            matches!(view.phase(), Phase::Over(Outcome::Win(winner, _)) if winner == side);
        let mut facts = about(side);
        if has_won {
            facts.push(words.player_won());
        }
        let captured = view.stones_shown().captures(side);
        if captured > 0 {
            facts.push(words.player_captured(captured));
        }
        let komi = details.komi().unwrap_or(Score::ZERO);
        if side == Color::White && komi != Score::ZERO {
            facts.push(wording.komi(komi));
        }
        let compensation = details.counting_rules().compensation(details.handicap());
        if side == Color::White && compensation != Score::ZERO {
            facts.push(words.player_compensation(compensation));
        }
        Player {
            name: wording.ranked_player(details, side),
            facts,
            is_lit: has_won || to_act == Some(side),
            clock: view.clocks().map(|clocks| clocks[side]),
        }
    })
}

pub(crate) fn count(view: &View<'_>, wording: Wording) -> Option<Block> {
    let count = view.count()?;
    if let Phase::Over(_) = view.phase() {
        let result = wording.situation(view);
        return Some(Block::Count { verdict: result.title, notes: result.body });
    }
    Some(Block::Count {
        verdict: wording.lead(count),
        notes: wording.count_notes(count, view).join(" "),
    })
}
