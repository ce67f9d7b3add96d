//! The system packages that Weiqi and its tests need on Linux.

use std::{
    env, fs,
    io::{self, IsTerminal},
    path::Path,
    process::Command,
};

use anyhow::{Context, Result, bail};

use crate::shell::{command, output, run};

pub(crate) struct Package {
    sign: Sign,
    /// Its name for each of [`MANAGERS`].
    names: [&'static str; 3],
}

/// How to tell that a package is there, even if no package manager installed it.
enum Sign {
    Program(&'static str),
    /// A program that may be in `/usr/games`, which is not always on the path.
    Game(&'static str),
    Library(&'static str),
    /// A module that `python3` can import.
    PythonModule(&'static str),
    /// A library to build against, by its name for `pkg-config`.
    Headers(&'static str),
    /// A Vulkan driver whose name starts with this.
    VulkanDriver(&'static str),
    /// A file in Mesa's folder of OpenGL drivers.
    OpenGlDriver(&'static str),
}

const MANAGERS: [&[&str]; 3] = [
    &["apt-get", "install", "--yes", "--no-install-recommends"],
    &["dnf", "install", "--assumeyes"],
    &["pacman", "--sync", "--needed", "--noconfirm"],
];

const fn package(sign: Sign, names: [&'static str; 3]) -> Package {
    Package { sign, names }
}

pub(crate) const WINDOW: &[Package] = &[
    package(Sign::Library("libvulkan.so.1"), ["libvulkan1", "vulkan-loader", "vulkan-icd-loader"]),
    package(
        Sign::VulkanDriver(""),
        ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"],
    ),
    package(
        Sign::Library("libxkbcommon-x11.so.0"),
        ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"],
    ),
    package(Sign::Library("libX11-xcb.so.1"), ["libx11-xcb1", "libX11-xcb", "libx11"]),
    package(Sign::Library("libXcursor.so.1"), ["libxcursor1", "libXcursor", "libxcursor"]),
    package(Sign::Library("libXi.so.6"), ["libxi6", "libXi", "libxi"]),
    package(Sign::Library("libXrandr.so.2"), ["libxrandr2", "libXrandr", "libxrandr"]),
    package(Sign::Library("libfontconfig.so.1"), ["libfontconfig1", "fontconfig", "fontconfig"]),
];

pub(crate) const VIRTUAL_DISPLAY: &[Package] = &[
    package(Sign::Program("Xvfb"), ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
    package(Sign::Program("xdotool"), ["xdotool", "xdotool", "xdotool"]),
    package(
        Sign::VulkanDriver("lvp"),
        ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"],
    ),
    // One test hides Vulkan, and runs the window on Mesa's software OpenGL.
    package(Sign::Library("libEGL.so.1"), ["libegl1", "libglvnd-egl", "libglvnd"]),
    package(Sign::Library("libEGL_mesa.so.0"), ["libegl-mesa0", "mesa-libEGL", "mesa"]),
    package(Sign::OpenGlDriver("swrast_dri.so"), ["libgl1-mesa-dri", "mesa-dri-drivers", "mesa"]),
];

/// Debian keeps the part that makes environments in a package of its own.
pub(crate) const PYTHON: &[Package] =
    &[package(Sign::PythonModule("ensurepip"), ["python3-venv", "python3", "python"])];

/// What a build with sound needs.
pub(crate) const SOUND: &[Package] = &[
    package(Sign::Program("pkg-config"), ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
    package(Sign::Headers("alsa"), ["libasound2-dev", "alsa-lib-devel", "alsa-lib"]),
];

/// The terminal that the tests run the terminal front end in.
pub(crate) const TMUX: &[Package] = &[package(Sign::Program("tmux"), ["tmux", "tmux", "tmux"])];

/// What checks the page's code, and drives the browser.
pub(crate) const NODE: &[Package] = &[
    package(Sign::Program("node"), ["nodejs", "nodejs", "nodejs"]),
    package(Sign::Program("npm"), ["npm", "npm", "npm"]),
];

/// The browser that the page is tested in.
pub(crate) const CHROMIUM: &[Package] =
    &[package(Sign::Program("chromium"), ["chromium", "chromium", "chromium"])];

/// The browsers that each play one game through the page. WebKit needs a display.
pub(crate) const OTHER_BROWSERS: &[Package] = &[
    package(Sign::Program("firefox"), ["firefox-esr", "firefox", "firefox"]),
    package(
        Sign::Program("WebKitWebDriver"),
        ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"],
    ),
    package(Sign::Program("Xvfb"), ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
];

/// The outside engine that the tests play against.
pub(crate) const GNU_GO: &[Package] = &[package(Sign::Game("gnugo"), ["gnugo", "gnugo", "gnugo"])];

/// What cargo-deb uses to find the packages that the program depends on.
pub(crate) const DPKG: &[Package] =
    &[package(Sign::Program("dpkg-shlibdeps"), ["dpkg-dev", "dpkg-dev", "dpkg"])];

/// Installs what is missing if this user may, and otherwise fails with the command that would.
pub(crate) fn ensure<'a>(packages: impl IntoIterator<Item = &'a Package>) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let libraries =
        ["ldconfig", "/sbin/ldconfig"].into_iter().find_map(|program| ask(program, "-p"));
    let is_missing = |package: &&Package| match package.sign {
        Sign::Program(name) => !is_on_path(name),
        Sign::Game(name) => !is_on_path(name) && !Path::new("/usr/games").join(name).exists(),
        Sign::PythonModule(name) => {
            output(&mut command("python3", &["-c", &format!("import {name}")])).is_err()
        }
        Sign::Headers(name) => !Command::new("pkg-config")
            .args(["--exists", name])
            .status()
            .is_ok_and(|it| it.success()),
        Sign::Library(name) => !libraries.as_ref().is_some_and(|listed| listed.contains(name)),
        Sign::VulkanDriver(prefix) => vulkan_driver(prefix).is_none(),
        Sign::OpenGlDriver(name) => !has_opengl_driver(name),
    };
    let missing: Vec<&Package> = packages.into_iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let manager = MANAGERS.iter().position(|command| is_on_path(command[0]));
    let mut names: Vec<&str> =
        missing.iter().map(|package| package.names[manager.unwrap_or(0)]).collect();
    names.sort_unstable();
    names.dedup();
    let Some(manager) = manager else {
        eprintln!(
            "xtask: these were not found, and may be needed (by Debian's names): {}",
            names.join(" ")
        );
        return Ok(());
    };

    let install = [MANAGERS[manager], &names].concat();
    let steps = if install[0] == "apt-get" {
        vec![vec!["apt-get", "update"], install]
    } else {
        vec![install]
    };
    let by_hand: Vec<String> =
        steps.iter().map(|step| format!("sudo {}", step.join(" "))).collect();
    let advice = format!(
        "system packages are missing. Install them with:\n\n    {}\n",
        by_hand.join(" && ")
    );
    let elevation: &[&str] = match ask("id", "-u").as_deref().map(str::trim) {
        Some("0") => &[],
        _ if is_on_path("sudo") && (io::stdin().is_terminal() || ask("sudo", "-nv").is_some()) => {
            &["sudo"]
        }
        _ => bail!(advice),
    };
    eprintln!("xtask: installing {}", names.join(" "));
    for step in &steps {
        let words = [elevation, &["env", "DEBIAN_FRONTEND=noninteractive"], step].concat();
        run(&mut command(words[0], &words[1..])).with_context(|| advice.clone())?;
    }
    Ok(())
}

/// The manifest of an installed Vulkan driver whose name starts with `prefix`.
pub(crate) fn vulkan_driver(prefix: &str) -> Option<std::path::PathBuf> {
    let folders = ["/usr/share/vulkan/icd.d", "/etc/vulkan/icd.d"].map(fs::read_dir);
    let manifests = folders.into_iter().flatten().flatten().flatten();
    // A system may also hold the same driver for 32-bit programs.
    let is_wanted = |name: &str| name.starts_with(prefix) && !name.contains("i686");
    manifests
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .next()
}

fn has_opengl_driver(name: &str) -> bool {
    let debian = format!("lib/{}-linux-gnu", env::consts::ARCH);
    let folders = [debian.as_str(), "lib64", "lib"];
    folders.iter().any(|folder| Path::new(&format!("/usr/{folder}/dri/{name}")).exists())
}

fn is_on_path(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .any(|folder| Path::new(&folder).join(program).is_file())
}

/// What a program prints, or `None` if it is missing or fails.
fn ask(program: &str, argument: &str) -> Option<String> {
    output(&mut command(program, &[argument])).ok()
}
