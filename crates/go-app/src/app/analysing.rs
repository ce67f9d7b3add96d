//! The analysis of the position in a replay, which grows better for as long as it stays.

use std::time::Duration;

use go_core::{Details, Judgement, NodeId, Position};
use go_session::{Background, View};

use super::{
    App, FrontEndKind,
    judging::{BackgroundJudge, consult},
};
use crate::Effort;

/// After so long at one position, a window that has been left alone lets the processor rest.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);
/// Answers come quickly at first, and then more seldom, as they change less.
const SHORTEST_ROUND: Duration = Duration::from_millis(100);
const LONGEST_ROUND: Duration = Duration::from_secs(1);
/// A plain front end prints one answer.
const ONLY_ROUND: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(crate) struct RunningAnalysis {
    judge: BackgroundJudge,
    effort: Effort,
    subject: Option<(NodeId, Position, Details)>,
    /// The time that the judge has been given for the subject.
    thought: Duration,
    /// Of the subject.
    answer: Option<Result<Judgement, String>>,
}

impl RunningAnalysis {
    pub(super) fn is_thinking(&self) -> bool {
        self.judge.is_asked()
    }

    pub(crate) fn answer_for(&self, view: &View<'_>) -> Option<&Result<Judgement, String>> {
        self.answer.as_ref().filter(|_| self.is_of(view))
    }

    fn is_of(&self, view: &View<'_>) -> bool {
        self.subject.as_ref().is_some_and(|(node, position, details)| {
            (*node, position, details) == (view.node(), view.position(), view.details())
        })
    }

    fn next_round(&self, front_end: FrontEndKind) -> Option<Duration> {
        let is_limited = self.effort.playouts.is_some() || self.effort.time.is_some();
        if is_limited || front_end == FrontEndKind::Plain {
            return self.thought.is_zero().then_some(ONLY_ROUND);
        }
        let goes_on = self.thought < LONGEST_THOUGHT && !matches!(self.answer, Some(Err(_)));
        goes_on.then(|| (self.thought / 2).clamp(SHORTEST_ROUND, LONGEST_ROUND))
    }
}

impl App {
    /// The judge is the one that reviews.
    pub(super) fn set_analysis(&mut self, is_on: bool) {
        let (ref seat, effort) = self.judges.reviewer;
        let analysis = is_on.then(|| RunningAnalysis {
            judge: Background::new(self.judge(seat, effort), self.wake()),
            effort,
            subject: None,
            thought: Duration::ZERO,
            answer: None,
        });
        if let Some(open) = &mut self.open_replay {
            open.analysis = analysis;
        }
    }

    /// If the analysis is on, begins it again with the present judge.
    pub(super) fn restart_analysis(&mut self) {
        self.set_analysis(self.open_replay.as_ref().is_some_and(|open| open.is_analysing()));
    }

    /// Returns whether an answer has come. The analysis rests while it is out of sight.
    pub(super) fn poll_analysis(&mut self) -> bool {
        let may_go_on =
            self.shown_replay().is_some() && self.is_visible && !self.is_loading_network();
        let Some(open) = &mut self.open_replay else { return false };
        let Some(analysis) = &mut open.analysis else { return false };
        let view = open.replay.view();
        if !analysis.is_of(&view) {
            analysis.judge.withdraw();
            analysis.subject = Some((view.node(), view.position().clone(), view.details().clone()));
            analysis.thought = Duration::ZERO;
            analysis.answer = None;
        }
        let answer = analysis.judge.take_answer();
        let has_news = answer.is_some();
        analysis.answer = answer.or(analysis.answer.take());
        if may_go_on
            && !analysis.is_thinking()
            && let Some(round) = analysis.next_round(self.front_end)
        {
            analysis.thought += round;
            let mut request = view.request();
            request.time_limit = Some(round);
            consult(&mut analysis.judge, analysis.effort.applied_to(request));
        }
        has_news
    }
}
