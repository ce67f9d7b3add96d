//! The GTP server, which reads commands and frames answers.

mod commands;
mod state;

use std::{
    fmt,
    io::{self, BufRead, Write},
    path::Path,
};

use go_core::{Judge, Player, Record, Rules};

use self::state::ServerState;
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
        while let Some(line) = lines::read(&mut input)? {
            let Line::Text(line) = line else {
                input.skip_until(b'\n')?;
                output.write_all(b"? line too long\n\n").and_then(|()| output.flush())?;
                continue;
            };
            let mut words: Vec<&str> =
                line.split('#').next().unwrap_or("").split_whitespace().collect();
            let Some(first) = words.first() else { continue };
            let id = if first.bytes().all(|it| it.is_ascii_digit()) { words.remove(0) } else { "" };
            let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
            let (sign, text) =
                self.execute(name, arguments).map_or_else(|it| ('?', it), |it| ('=', it));
            // An empty line would end the answer.
            let text = text
                .split('\n')
                .enumerate()
                .filter(|(index, it)| *index == 0 || !it.trim().is_empty());
            let text: Vec<String> = text.map(|(_, it)| it.replace(char::is_control, " ")).collect();
            write!(output, "{sign}{id} {}\n\n", text.join("\n")).and_then(|()| output.flush())?;
            if *name == "quit" {
                break;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("name", &self.name).finish_non_exhaustive()
    }
}
