//! `lz-analyze` and `kata-analyze`: reports on a position, until the controller sends another line.

use std::{
    fmt::Write as _,
    io::{self, Write},
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use go_core::{Candidate, Chance, Color, Judge, Judgement, Request};

use crate::words;

const USUAL_INTERVAL: Duration = Duration::from_secs(1);
const SHORTEST_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// Chances are in ten-thousandths, and there is no lead.
    LeelaZero,
    KataGo,
}

pub(super) struct Analysis {
    dialect: Dialect,
    pub(super) mover: Color,
    interval: Duration,
    most_moves: usize,
    has_root: bool,
    has_ownership: bool,
}

impl Analysis {
    /// Reads `[COLOUR] [CENTISECONDS] [KEY VALUE]…`.
    pub(super) fn read(
        dialect: Dialect,
        to_move: Color,
        words: &[&str],
    ) -> Result<Analysis, &'static str> {
        const SYNTAX: &str = "syntax error";
        let mut words = words.iter().copied().peekable();
        let mover = words.next_if(|it| words::color(it).is_some()).and_then(words::color);
        let mut analysis = Analysis {
            dialect,
            mover: mover.unwrap_or(to_move),
            interval: USUAL_INTERVAL,
            most_moves: usize::MAX,
            has_root: false,
            has_ownership: false,
        };
        let is_bare = words.peek().is_some_and(|it| it.parse::<u32>().is_ok());
        let mut words = is_bare.then_some("interval").into_iter().chain(words);
        while let Some(key) = words.next() {
            let value = words.next().ok_or(SYNTAX)?;
            let number = || value.parse::<u32>().map_err(|_| SYNTAX);
            let switch = || value.to_ascii_lowercase().parse::<bool>().map_err(|_| SYNTAX);
            match key {
                "interval" => {
                    analysis.interval = SHORTEST_INTERVAL.max(Duration::from_millis(10) * number()?)
                }
                "maxmoves" => analysis.most_moves = number()? as usize,
                "minmoves" => _ = number()?,
                "rootInfo" => analysis.has_root = switch()?,
                "ownership" => analysis.has_ownership = switch()?,
                "allow" | "avoid" => return Err("the moves to look at cannot be chosen"),
                // The other keys ask for further fields, which controllers can do without.
                _ => _ = switch()?,
            }
        }
        Ok(analysis)
    }

    /// Writes a line at each interval, until the sender of `stop` is dropped or the judge fails.
    pub(super) fn report(
        &self,
        judge: &mut dyn Judge,
        mut request: Request,
        stop: Receiver<()>,
        output: &mut impl Write,
    ) -> io::Result<()> {
        request.time_limit = Some(self.interval);
        loop {
            let start = Instant::now();
            // A judge that keeps its tree goes on from where it stopped.
            let Ok(judgement) = judge.judge(&request) else { return Ok(()) };
            let rest = self.interval.saturating_sub(start.elapsed());
            if stop.recv_timeout(rest) != Err(RecvTimeoutError::Timeout) {
                return Ok(());
            }
            writeln!(output, "{}", self.line(&judgement)).and_then(|()| output.flush())?;
        }
    }

    fn line(&self, judgement: &Judgement) -> String {
        let candidates = judgement.candidates.iter().take(self.most_moves.max(1));
        let mut parts: Vec<String> =
            candidates.zip(0..).map(|(it, order)| self.info(it, order)).collect();
        if let Some(best) = judgement.candidates.first().filter(|_| self.has_root) {
            let visits: u64 = judgement.candidates.iter().map(|it| u64::from(it.effort)).sum();
            parts.push(format!("rootInfo visits {visits} {}", self.standing(best)));
        }
        if self.has_ownership {
            let size = judgement.ownership.size();
            let mut owned = judgement.ownership.iter().peekable();
            let mut shares = String::from("ownership");
            for point in size.rows().flatten() {
                let owner = owned.next_if(|it| it.0 == point);
                let share = owner
                    .map_or(0.0, |(_, it, share)| if it == self.mover { share } else { -share });
                _ = write!(shares, " {share:.2}");
            }
            parts.push(shares);
        }
        parts.join(" ")
    }

    fn info(&self, candidate: &Candidate, order: usize) -> String {
        let line: Vec<String> = candidate.line.iter().map(ToString::to_string).collect();
        format!(
            "info move {} visits {} {} prior {} order {order} pv {}",
            candidate.action(),
            candidate.effort,
            self.standing(candidate),
            self.chance(candidate.prior.map_or(0.0, Chance::share)),
            line.join(" "),
        )
    }

    /// The mover's chance and lead.
    fn standing(&self, candidate: &Candidate) -> String {
        let black_wins = candidate.win_rate.map_or(0.5, Chance::share);
        let (wins, lead) = match self.mover {
            Color::Black => (black_wins, f64::from(candidate.lead)),
            Color::White => (1.0 - black_wins, 0.0 - f64::from(candidate.lead)),
        };
        let wins = self.chance(wins);
        match self.dialect {
            Dialect::LeelaZero => format!("winrate {wins}"),
            Dialect::KataGo => format!("winrate {wins} scoreMean {lead:.2} scoreLead {lead:.2}"),
        }
    }

    fn chance(&self, share: f32) -> String {
        match self.dialect {
            Dialect::LeelaZero => format!("{:.0}", share * 10_000.0),
            Dialect::KataGo => format!("{share:.4}"),
        }
    }
}
