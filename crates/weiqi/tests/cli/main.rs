//! The real binary, end to end.

mod asking;
mod clocks;
mod club;
mod counting;
mod engines;
mod examples;
mod files;
mod games;
mod homework;
mod learning;
mod pictures;
mod playing;
mod practising;
mod problem_files;
mod pupils;
mod released;
mod safety;
mod serving;
mod studying;
mod teaching;
#[cfg(unix)]
mod terminal;
mod usage;
#[cfg(feature = "window")]
mod window;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run in, with a library of its own and no display.
struct Home(TempDir);

struct Ran {
    status: i32,
    output: String,
    errors: String,
}

impl Ran {
    #[track_caller]
    fn says(&self, words: &str) -> &Ran {
        assert!(
            self.output.contains(words) || self.errors.contains(words),
            "no {words:?} in:\n{}{}",
            self.output,
            self.errors
        );
        self
    }

    #[track_caller]
    fn never_says(&self, words: &str) -> &Ran {
        assert!(
            !self.output.contains(words) && !self.errors.contains(words),
            "{words:?} in:\n{}{}",
            self.output,
            self.errors
        );
        self
    }
}

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("WEIQI_HOME", self.0.path().join("home"))
            .env("COLUMNS", "100");
        command.env("LANG", "en_US.UTF-8");
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_weiqi"));
        command.args(arguments.split_whitespace());
        command
    }

    /// Runs `weiqi`, typing `lines`, which are split at commas.
    fn run(&self, arguments: &str, lines: &str) -> Ran {
        finish(&mut self.command(arguments), lines)
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json"), "").output).unwrap()
    }

    fn show(&self, file: &str) -> Value {
        self.json(&format!("show {file}"))
    }

    fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.0.path().join(file)).unwrap()
    }

    /// The names in a folder, in order.
    fn files(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|it| !it.starts_with('.'));
        names.sort();
        names
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.path().join(file).parent().unwrap()).unwrap();
        fs::write(self.0.path().join(file), bytes).unwrap();
    }
}

fn finish(command: &mut Command, lines: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    // A program that refuses to start reads nothing.
    child.stdin.take().unwrap().write_all(lines.replace(',', "\n").as_bytes()).ok();
    let ran = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: ran.status.code().unwrap(), output: text(ran.stdout), errors: text(ran.stderr) }
}

fn eventually<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    use std::{
        thread::sleep,
        time::{Duration, Instant},
    };

    let started = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "waited in vain for {what}");
        sleep(Duration::from_millis(100));
    }
}
