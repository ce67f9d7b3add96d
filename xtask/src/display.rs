//! A display of our own, with software Vulkan, so that windows look the same on every machine.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{self, Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{packages, shell::target_folder};

pub(crate) struct VirtualDisplay {
    server: Child,
    name: String,
    folder: PathBuf,
}

impl VirtualDisplay {
    pub(crate) fn start() -> Result<VirtualDisplay> {
        packages::ensure(packages::WINDOW.iter().chain(packages::VIRTUAL_DISPLAY))?;
        let folder = target_folder().join(format!("display-{}", process::id()));
        fs::create_dir_all(&folder)?;
        let mut server = Command::new("Xvfb")
            .args(
                "-displayfd 1 -screen 0 1600x1200x24 -dpi 96 -nolisten tcp -noreset -fbdir"
                    .split(' '),
            )
            .arg(&folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start Xvfb")?;
        let mut number = String::new();
        let announcements = server.stdout.take().context("Xvfb has no output")?;
        BufReader::new(announcements).read_line(&mut number)?;
        let display = VirtualDisplay { server, name: format!(":{}", number.trim()), folder };
        ensure!(!number.is_empty(), "Xvfb ended without opening a display");
        Ok(display)
    }

    /// Makes `command` open its windows on this display.
    pub(crate) fn show(&self, command: &mut Command) {
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        if let Some(driver) = packages::vulkan_driver("lvp") {
            command.env("VK_ICD_FILENAMES", driver).env("WGPU_BACKEND", "vulkan");
        }
    }

    /// The file in which Xvfb keeps the screen's current pixels.
    pub(crate) fn screen_file(&self) -> PathBuf {
        self.folder.join("Xvfb_screen0")
    }
}

impl Drop for VirtualDisplay {
    fn drop(&mut self) {
        // `Child::kill` sends SIGKILL, which would leave the server's socket behind. SIGTERM does not.
        let asked = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        if !asked.is_ok_and(|status| status.success()) {
            self.server.kill().ok();
        }
        self.server.wait().ok();
        fs::remove_dir_all(&self.folder).ok();
    }
}
