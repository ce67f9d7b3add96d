//! The processes that an engine has started, as when a script wraps it. Only Linux tells of them.
//!
//! A process group would hold them all, but would also shield them from Ctrl-C.

use std::fs;

/// Each with the time at which it started, since its number may pass to another when it ends.
#[derive(Debug, Default)]
pub(super) struct Family(Vec<(u32, String)>);

impl Family {
    /// Notes all that descend from `ancestor` now. They cannot be found once it has ended.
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
                let member = birth(child).map(|birth| (child, birth));
                self.0.extend(member.filter(|member| !self.0.contains(member)));
            }
        }
    }

    pub(super) fn end(&mut self) {
        self.0
            .drain(..)
            .filter(|(id, born)| birth(*id).as_ref() == Some(born))
            .for_each(|(id, _)| kill(id));
    }
}

fn birth(process: u32) -> Option<String> {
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
