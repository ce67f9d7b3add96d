//! The conversation with an engine that is running.

use std::time::{Duration, Instant};

use go_core::{Cancellation, Clock, Judgement, Move, Reply, Request, Rules};

use super::{
    OutsideError, analysis,
    process::{Process, Wait, excerpt},
    story::Story,
};
use crate::{time, words};

/// How long an analysis runs, unless the request says.
const ANALYSIS: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(super) struct Session {
    process: Process,
    pub(super) name: String,
    commands: Vec<String>,
    /// What is on the engine's board.
    told: Option<Story>,
    time_settings: Option<String>,
}

pub(super) struct Talk<'a> {
    pub(super) patience: Duration,
    pub(super) cancellation: &'a Cancellation,
}

impl Talk<'_> {
    fn wait(&self) -> Wait<'_> {
        Wait { since: Instant::now(), patience: self.patience, cancellation: self.cancellation }
    }
}

impl Session {
    pub(super) fn start(command: &str, talk: &Talk<'_>) -> Result<Session, OutsideError> {
        let mut session = Session {
            process: Process::start(command)?,
            name: String::new(),
            commands: Vec::new(),
            told: None,
            time_settings: None,
        };
        session.name = excerpt(&session.ask("name", talk)?.unwrap_or_default());
        let commands = session.ask("list_commands", talk)?.unwrap_or_default();
        session.commands = commands.split_whitespace().map(str::to_owned).collect();
        Ok(session)
    }

    fn knows(&self, command: &str) -> bool {
        self.commands.iter().any(|known| known == command)
    }

    /// The inner `Err` is a refusal.
    fn ask(
        &mut self,
        command: &str,
        talk: &Talk<'_>,
    ) -> Result<Result<String, String>, OutsideError> {
        let wait = talk.wait();
        self.process.send(command);
        let opening = self.process.opening(wait)?;
        let rest = self.process.rest(wait)?;
        Ok(opening.map(|text| text + &rest))
    }

    pub(super) fn order(&mut self, command: &str, talk: &Talk<'_>) -> Result<String, OutsideError> {
        self.ask(command, talk)?.map_err(|reason| OutsideError::Refused {
            command: excerpt(command),
            reason: excerpt(&reason),
        })
    }

    pub(super) fn tell(&mut self, story: Story, talk: &Talk<'_>) -> Result<(), OutsideError> {
        let known = match self.told.take().filter(|told| story.continues(told)) {
            Some(told) => told.moves.len(),
            None => self.set_up(&story, talk).map(|()| 0)?,
        };
        for play in &story.moves[known..] {
            self.order(&format!("play {play}"), talk)?;
        }
        self.told = Some(story);
        Ok(())
    }

    fn set_up(&mut self, story: &Story, talk: &Talk<'_>) -> Result<(), OutsideError> {
        let width = story.size.width();
        let height = story.size.height();
        let unfit = OutsideError::Board(story.size);
        let resize = match width == height {
            true => format!("boardsize {width}"),
            // GNU Go would take two numbers, and heed only the first.
            false if self.knows("rectangular_boardsize") => {
                format!("rectangular_boardsize {width} {height}")
            }
            false => return Err(unfit),
        };
        self.ask(&resize, talk)?.map_err(|_| unfit)?;
        self.order("clear_board", talk)?;
        if self.knows("kata-set-rules") {
            let rules = if story.rules == Some(Rules::Basic) { "chinese" } else { "chinese-kgs" };
            self.order(&format!("kata-set-rules {rules}"), talk)?;
        }
        self.order(&format!("komi {}", story.komi), talk)?;
        if !story.handicap.is_empty() && self.knows("set_free_handicap") {
            return self
                .order(&format!("set_free_handicap {}", words::of_points(story.handicap)), talk)
                .map(drop);
        }
        story
            .handicap
            .iter()
            .try_for_each(|point| self.order(&format!("play B {point}"), talk).map(drop))
    }

    pub(super) fn generate(
        &mut self,
        request: &Request,
        talk: &Talk<'_>,
    ) -> Result<Reply, OutsideError> {
        let color = request.game.position().to_move();
        if let Some(clock) = request.clock {
            // Times are a courtesy, which an engine may refuse.
            let [settings, left] = time::commands(clock, color, |it| self.knows(it));
            if self.time_settings.replace(settings.clone()).as_ref() != Some(&settings) {
                self.ask(&settings, talk)?.ok();
            }
            self.ask(&left, talk)?.ok();
        }
        // Silence is no fault while its clock runs.
        let allowance = request.clock.map_or(Duration::ZERO, Clock::allowance);
        let talk = &Talk { patience: talk.patience.saturating_add(allowance), ..*talk };
        let is_cleanup = request.captures_dead_stones && self.knows("kgs-genmove_cleanup");
        let command = if is_cleanup { "kgs-genmove_cleanup" } else { "genmove" };
        let answer = self.order(&format!("{command} {}", color.letter()), talk)?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Reply::Resign);
        }
        let action = words::action(&answer)
            .ok_or_else(|| OutsideError::Nonsense(excerpt(&format!("= {answer}"))))?;
        request.game.check(action).map_err(|_| OutsideError::Illegal(Move { color, action }))?;
        if let Some(told) = &mut self.told {
            told.moves.push(Move { color, action });
        }
        Ok(Reply::Act(action))
    }

    pub(super) fn analyse(
        &mut self,
        request: &Request,
        talk: &Talk<'_>,
    ) -> Result<Judgement, OutsideError> {
        if !self.knows("kata-analyze") {
            return Err(OutsideError::NoAnalysis);
        }
        let position = request.game.position();
        let time = request.time_limit.unwrap_or(ANALYSIS);
        let wait = Wait { patience: talk.patience.saturating_add(time), ..talk.wait() };
        let command =
            format!("kata-analyze {} interval 10 ownership true", position.to_move().letter());
        self.process.send(&command);
        self.process
            .opening(wait)?
            .map_err(|reason| OutsideError::Refused { command, reason: excerpt(&reason) })?;
        let judgement = loop {
            let report = self.process.line(wait)?;
            let judgement = analysis::read(&report, position.board().size(), position.to_move());
            match judgement {
                Some(it) if wait.since.elapsed() >= time => {
                    break it;
                }
                None if !report.starts_with("info") => {
                    return Err(OutsideError::Nonsense(excerpt(&report)));
                }
                _ => {}
            }
        };
        // Any command ends the reports.
        self.process.send("name");
        while !self.process.line(wait)?.trim().is_empty() {}
        self.process.opening(wait).and_then(|_| self.process.rest(wait))?;
        Ok(judgement)
    }
}
