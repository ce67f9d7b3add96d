//! The GTP server, which reads commands and frames answers.

mod analysis;
mod commands;
mod state;

use std::{
    fmt,
    io::{self, BufRead, Write},
    ops::ControlFlow,
    path::Path,
    sync::mpsc,
    thread,
};

use go_core::{Judge, Player, Record, Rules};

use self::{analysis::Analysis, state::ServerState};
use crate::lines::{self, Line};

type Loader = Box<dyn Fn(&Path) -> Option<Record>>;

/// Serves an engine to a controller.
pub struct Server {
    player: Box<dyn Player>,
    judge: Option<Box<dyn Judge>>,
    name: String,
    version: String,
    loader: Option<Loader>,
    state: ServerState,
    offers_analysis: bool,
    /// What the command that is being answered has asked for.
    analysis: Option<Analysis>,
}

impl Server {
    /// Starts on an empty 19×19 board, with the usual komi of `rules`.
    pub fn new(player: impl Player + 'static, name: &str, version: &str, rules: Rules) -> Server {
        Server {
            player: Box::new(player),
            judge: None,
            name: name.into(),
            version: version.into(),
            loader: None,
            state: ServerState::new(rules),
            offers_analysis: false,
            analysis: None,
        }
    }

    /// Has `judge` find the dead stones for `final_score` and `final_status_list`. Without a judge,
    /// every stone counts as alive.
    pub fn with_judge(self, judge: impl Judge + 'static) -> Server {
        Server { judge: Some(Box::new(judge)), ..self }
    }

    /// Also offers `loadsgf`, which reads a file's game with `load`.
    pub fn with_loader(self, load: impl Fn(&Path) -> Option<Record> + 'static) -> Server {
        Server { loader: Some(Box::new(load)), ..self }
    }

    /// Answers each line, until `quit` or the end of `input`.
    ///
    /// # Errors
    ///
    /// If `input` or `output` fails. A bad line is only answered with `?`.
    pub fn run(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        self.offers_analysis = false;
        while let Some(line) = next_line(&mut input)?
            && self.answer(line, &mut output)?.is_continue()
        {}
        Ok(())
    }

    /// Does what [`Server::run`] does, and with a judge also offers `lz-analyze` and `kata-analyze`.
    /// Their reports are written by another thread, while this one waits for the next line.
    ///
    /// # Errors
    ///
    /// If `input` or `output` fails.
    pub fn run_with_analysis(
        &mut self,
        mut input: impl BufRead,
        mut output: impl Write + Send,
    ) -> io::Result<()> {
        self.offers_analysis = self.judge.is_some();
        let mut next = next_line(&mut input)?;
        while let Some(line) = next
            && self.answer(line, &mut output)?.is_continue()
        {
            next = self.await_line(&mut input, &mut output)?;
        }
        Ok(())
    }

    /// Meanwhile it reports, if the last command has asked for that.
    fn await_line(
        &mut self,
        input: &mut impl BufRead,
        output: &mut (impl Write + Send),
    ) -> io::Result<Option<Line>> {
        let Some((analysis, judge)) = self.analysis.take().zip(self.judge.as_deref_mut()) else {
            return next_line(input);
        };
        let request = self.state.request(analysis.mover);
        let cancellation = request.cancellation.clone();
        let (running, stop) = mpsc::channel();
        let line = thread::scope(|scope| {
            let reporter = scope.spawn(|| analysis.report(judge, request, stop, output));
            let line = next_line(input);
            drop(running);
            cancellation.cancel();
            // A judge that panics has failed, which only ends the reports.
            reporter.join().unwrap_or(Ok(())).and(line)
        })?;
        output.write_all(b"\n").and_then(|()| output.flush())?;
        Ok(line)
    }

    fn answer(&mut self, line: Line, output: &mut impl Write) -> io::Result<ControlFlow<()>> {
        let mut send = |text: &str| output.write_all(text.as_bytes()).and_then(|()| output.flush());
        let Line::Text(line) = line else {
            return send("? line too long\n\n").map(ControlFlow::Continue);
        };
        let mut words: Vec<&str> =
            line.split('#').next().unwrap_or("").split_whitespace().collect();
        let Some(first) = words.first() else { return Ok(ControlFlow::Continue(())) };
        let id = if first.bytes().all(|it| it.is_ascii_digit()) { words.remove(0) } else { "" };
        let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
        let (sign, text) =
            self.execute(name, arguments).map_or_else(|it| ('?', it), |it| ('=', it));
        if self.analysis.is_some() {
            return send(&format!("={id}\n")).map(ControlFlow::Continue);
        }
        // An empty line would end the answer.
        let text =
            text.split('\n').enumerate().filter(|(index, it)| *index == 0 || !it.trim().is_empty());
        let text: Vec<String> = text.map(|(_, it)| it.replace(char::is_control, " ")).collect();
        send(&format!("{sign}{id} {}\n\n", text.join("\n")))?;
        Ok(if *name == "quit" { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }
}

/// The rest of a line that is too long is passed over.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let line = lines::read(input)?;
    if matches!(line, Some(Line::TooLong)) {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("name", &self.name).finish_non_exhaustive()
    }
}
