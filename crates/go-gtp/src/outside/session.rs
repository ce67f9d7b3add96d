//! The conversation with an engine that is running.

use std::{
    mem,
    time::{Duration, Instant},
};

use go_core::{Chance, Clock, Color, Judgement, Move, PointSet, Reply, Request, Score, Size};

use super::{
    OutsideError,
    analysis::{self, Viewpoint},
    process::{Answer, Process, Wait, excerpt},
    transcript::Transcript,
};
use crate::{time, words};

/// How long an analysis runs, unless the request says.
const ANALYSIS: Duration = Duration::from_millis(500);

const PROBE_KOMI: Score = Score::points(40);

#[derive(Debug)]
pub(super) struct Session {
    pub(super) process: Process,
    /// Those of the request that is being answered.
    pub(super) limits: Wait,
    pub(super) name: String,
    commands: Vec<String>,
    /// The game that is on the engine's board.
    sent: Option<Transcript>,
    time_settings: Option<String>,
    /// Whether it has answered its first command.
    pub(super) has_started: bool,
    /// Whose side its analysis takes, once that has been found out.
    viewpoint: Option<Viewpoint>,
}

impl Session {
    pub(super) fn start(command: &str, limits: Wait) -> Result<Session, OutsideError> {
        let mut process = Process::start(command)?;
        process.send("name");
        Ok(Session {
            process,
            limits,
            name: String::new(),
            commands: Vec::new(),
            sent: None,
            time_settings: None,
            has_started: false,
            viewpoint: None,
        })
    }

    /// If this is cancelled before the engine has answered, it can be called again.
    pub(super) fn await_start(&mut self, report: &dyn Fn(&str)) -> Result<(), OutsideError> {
        let wait = Wait { grace: Duration::ZERO, ..self.wait() };
        let name = self.process.first_line_at_start(&wait, report)?;
        self.has_started = true;
        let rest = self.process.rest(&self.wait())?;
        self.name = excerpt(&name.map(|name| name + &rest).unwrap_or_default());
        let commands = self.ask("list_commands")?.unwrap_or_default();
        self.commands = commands.split_whitespace().map(str::to_owned).collect();
        Ok(())
    }

    fn wait(&self) -> Wait {
        Wait { since: Instant::now(), ..self.limits.clone() }
    }

    fn knows(&self, command: &str) -> bool {
        self.commands.iter().any(|known| known == command)
    }

    /// Sends a command and reads its answer.
    fn ask(&mut self, command: &str) -> Result<Answer, OutsideError> {
        let wait = &self.wait();
        self.process.send(command);
        let first_line = self.process.first_line(wait)?;
        let rest = self.process.rest(wait)?;
        Ok(first_line.map(|text| text + &rest))
    }

    pub(super) fn require(&mut self, command: &str) -> Result<String, OutsideError> {
        self.ask(command)?.map_err(|reason| OutsideError::Refused {
            command: excerpt(command),
            reason: excerpt(&reason),
        })
    }

    pub(super) fn synchronize(&mut self, transcript: Transcript) -> Result<(), OutsideError> {
        let known = match self.sent.take().filter(|sent| transcript.continues(sent)) {
            Some(sent) => sent.moves.len(),
            None => self.set_up(&transcript).map(|()| 0)?,
        };
        for play in &transcript.moves[known..] {
            self.require(&format!("play {play}"))?;
        }
        self.sent = Some(transcript);
        Ok(())
    }

    fn set_up(&mut self, transcript: &Transcript) -> Result<(), OutsideError> {
        let width = transcript.size.width();
        let height = transcript.size.height();
        let unfit = OutsideError::Board(transcript.size);
        let resize = match width == height {
            true => format!("boardsize {width}"),
            // GNU Go would take two numbers, and heed only the first.
            false if self.knows("rectangular_boardsize") => {
                format!("rectangular_boardsize {width} {height}")
            }
            false => return Err(unfit),
        };
        self.ask(&resize)?.map_err(|_| unfit)?;
        self.require("clear_board")?;
        if self.knows("kata-set-rules") {
            self.require(&format!("kata-set-rules {}", words::of_rules(transcript.rules)))?;
            // KataGo would take Black's first stones for a handicap, and give White points for them.
            if transcript.handicap.is_empty() && self.knows("kata-set-rule") {
                self.require("kata-set-rule whiteHandicapBonus 0")?;
            }
        }
        self.require(&format!("komi {}", transcript.komi))?;
        if !transcript.handicap.is_empty() && self.knows("set_free_handicap") {
            let points = words::of_points(transcript.handicap);
            return self.require(&format!("set_free_handicap {points}")).map(drop);
        }
        for point in transcript.handicap.iter() {
            self.require(&format!("play B {point}"))?;
        }
        Ok(())
    }

    pub(super) fn generate(&mut self, request: &Request) -> Result<Reply, OutsideError> {
        let color = request.game.position().to_move();
        if let Some(clock) = request.clock {
            // Time commands are optional, so a refusal is ignored.
            let [settings, left] = time::commands(clock, color, |it| self.knows(it));
            if self.time_settings.replace(settings.clone()).as_ref() != Some(&settings) {
                self.ask(&settings)?.ok();
            }
            self.ask(&left)?.ok();
        }
        // The engine may stay silent for as long as its clock allows.
        let allowance = request.clock.map_or(Duration::ZERO, Clock::allowance);
        self.limits.patience = self.limits.patience.saturating_add(allowance);
        let is_cleanup = request.captures_dead_stones && self.knows("kgs-genmove_cleanup");
        let command = if is_cleanup { "kgs-genmove_cleanup" } else { "genmove" };
        let answer = self.require(&format!("{command} {}", color.letter()))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Reply::Resign);
        }
        let action =
            answer.parse().map_err(|_| OutsideError::Nonsense(excerpt(&format!("= {answer}"))))?;
        request.game.check(action).map_err(|_| OutsideError::Illegal(Move { color, action }))?;
        if let Some(sent) = &mut self.sent {
            sent.moves.push(Move { color, action });
        }
        Ok(Reply::Act(action))
    }

    /// There is no judgement if the request is cancelled meanwhile. The engine can then be asked again.
    pub(super) fn analyse(&mut self, request: &Request) -> Result<Option<Judgement>, OutsideError> {
        if !self.knows("kata-analyze") {
            return Err(OutsideError::NoAnalysis);
        }
        let mover = request.game.position().to_move();
        let transcript = Transcript::of(request);
        let viewpoint = match self.viewpoint {
            Some(viewpoint) => viewpoint,
            None => self.find_viewpoint(&transcript)?,
        };
        self.viewpoint = Some(viewpoint);
        self.synchronize(transcript)?;
        let time = request.time_limit.unwrap_or(ANALYSIS);
        self.report(mover, time, request.game.position().board().size(), viewpoint.side(mover))
    }

    /// KataGo's configuration chooses whose side its figures take, and no command says which. So it
    /// is shown an empty board on which White is far ahead, with each side to move.
    fn find_viewpoint(&mut self, game: &Transcript) -> Result<Viewpoint, OutsideError> {
        let probe = Transcript {
            komi: PROBE_KOMI,
            handicap: PointSet::EMPTY,
            moves: Vec::new(),
            ..game.clone()
        };
        self.synchronize(probe)?;
        // The probe is finished even if the request is cancelled.
        let cancellation = mem::take(&mut self.limits.cancellation);
        let mut chance = |mover| -> Result<Chance, OutsideError> {
            let judgement = self.report(mover, Duration::ZERO, game.size, Color::Black)?;
            Ok(judgement.and_then(|it| it.candidates.first()?.win_rate).unwrap_or(Chance::new(0.5)))
        };
        let viewpoint = Viewpoint::of_chances(chance(Color::Black)?, chance(Color::White)?);
        self.limits.cancellation = cancellation;
        Ok(viewpoint)
    }

    /// The first report that comes after `time`, unless the request is cancelled before. Its figures
    /// are read as `side`'s.
    fn report(
        &mut self,
        mover: Color,
        time: Duration,
        size: Size,
        side: Color,
    ) -> Result<Option<Judgement>, OutsideError> {
        let wait = &Wait { patience: self.limits.patience.saturating_add(time), ..self.wait() };
        let command = format!("kata-analyze {} interval 10 ownership true", mover.letter());
        self.process.send(&command);
        self.process
            .first_line(wait)?
            .map_err(|reason| OutsideError::Refused { command, reason: excerpt(&reason) })?;
        let judgement = loop {
            let report = match self.process.line(&Wait { grace: Duration::ZERO, ..wait.clone() }) {
                Err(OutsideError::Cancelled) => break None,
                report => report?,
            };
            match analysis::read(&report, size, side) {
                Some(judgement) if wait.since.elapsed() >= time => break Some(judgement),
                None if !report.starts_with("info") => {
                    return Err(OutsideError::Nonsense(excerpt(&report)));
                }
                _ => {}
            }
        };
        // Any command ends the reports.
        let wait = &self.wait();
        self.process.send("name");
        while !self.process.line(wait)?.trim().is_empty() {}
        self.process.first_line(wait).and_then(|_| self.process.rest(wait))?;
        Ok(judgement)
    }
}
