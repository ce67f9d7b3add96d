//! The processes that an engine has started, as when a script wraps it. Only Linux lists them.
//!
//! A process group would hold them all, but would also shield them from Ctrl-C.

use std::{fs, path::PathBuf, process::Child};

#[derive(Debug)]
pub(super) struct Descendants {
    /// Each process id with its start time, since an id can be reused once its process ends.
    members: Vec<(u32, String)>,
    /// The engine's output pipes, by which a child that was never listed can still be found.
    pipes: Vec<PathBuf>,
}

impl Descendants {
    pub(super) fn of(engine: &Child) -> Descendants {
        Descendants { members: Vec::new(), pipes: pipes(engine) }
    }

    /// Records all current descendants of `ancestor`, which cannot be found once it has ended.
    pub(super) fn extend(&mut self, ancestor: u32) {
        let mut waiting = vec![ancestor];
        while let Some(parent) = waiting.pop() {
            let tasks =
                fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
            let lists: String = tasks
                .filter_map(|task| fs::read_to_string(task.path().join("children")).ok())
                .collect();
            for child in lists.split_whitespace().filter_map(|id| id.parse().ok()) {
                waiting.push(child);
                let member = start_time(child).map(|start_time| (child, start_time));
                self.members.extend(member.filter(|member| !self.members.contains(member)));
            }
        }
    }

    pub(super) fn end(&mut self) {
        let has_a_pipe = |id: &u32| {
            let mut outputs =
                [1, 2].into_iter().flat_map(|it| fs::read_link(format!("/proc/{id}/fd/{it}")));
            outputs.any(|output| self.pipes.contains(&output))
        };
        let everyone = fs::read_dir("/proc").into_iter().flatten().flatten();
        let strays = everyone.filter_map(|it| it.file_name().to_str()?.parse().ok());
        let members = self
            .members
            .drain(..)
            .filter(|(id, started)| start_time(*id).as_ref() == Some(started));
        members.map(|(id, _)| id).chain(strays.filter(has_a_pipe)).for_each(kill);
    }
}

#[cfg(target_os = "linux")]
fn pipes(engine: &Child) -> Vec<PathBuf> {
    use std::os::fd::AsRawFd;
    let ends = [
        engine.stdout.as_ref().map(AsRawFd::as_raw_fd),
        engine.stderr.as_ref().map(AsRawFd::as_raw_fd),
    ];
    ends.into_iter()
        .flatten()
        .flat_map(|end| fs::read_link(format!("/proc/self/fd/{end}")))
        .collect()
}

#[cfg(not(target_os = "linux"))]
fn pipes(_: &Child) -> Vec<PathBuf> {
    Vec::new()
}

fn start_time(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    status.rsplit(')').next()?.split_whitespace().nth(19).map(str::to_owned)
}

#[cfg(target_os = "linux")]
fn kill(process: u32) {
    use rustix::process::{Pid, Signal, kill_process};
    if let Some(id) = process.try_into().ok().and_then(Pid::from_raw) {
        kill_process(id, Signal::KILL).ok();
    }
}

#[cfg(not(target_os = "linux"))]
fn kill(_: u32) {}
