//! The window, driven from outside with a real pointer and keyboard.

use std::{
    env,
    fs::DirEntry,
    process::{Child, Command, Stdio},
    sync::Mutex,
    thread::sleep,
    time::Duration,
};

use crate::{Home, eventually};

struct Window(Child);

impl Drop for Window {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn xdotool(words: &str) -> String {
    String::from_utf8(Command::new("xdotool").args(words.split(' ')).output().unwrap().stdout)
        .unwrap()
}

/// A window with nothing to move uses no processor time at all.
fn wait_until_asleep(process: u32) {
    let time_used = || {
        let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
        stat.rsplit(')')
            .next()
            .unwrap()
            .split_whitespace()
            .skip(11)
            .take(2)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    eventually("the window to fall asleep", || {
        let before = time_used();
        sleep(Duration::from_secs(1));
        (time_used() == before).then_some(())
    });
}

/// Returns the window with its id.
fn open(command: &mut Command) -> (Window, String) {
    command
        .env("DISPLAY", env::var("DISPLAY").unwrap())
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .stderr(Stdio::inherit());
    let window = Window(command.spawn().unwrap());
    let search = format!("search --all --onlyvisible --pid {} --name Weiqi", window.0.id());
    let id = eventually("the window", || xdotool(&search).lines().next().map(str::to_owned));
    xdotool(&format!("windowmove {id} 0 0 windowfocus {id}"));
    (window, id)
}

/// There is one pointer and one keyboard.
static INPUT: Mutex<()> = Mutex::new(());

#[cfg(unix)]
#[test]
#[ignore = "needs a display, xdotool and tmux: run `cargo xtask test`"]
fn one_game_gives_the_same_record_in_all_three_front_ends_and_needs_no_mouse() {
    let _turn = INPUT.lock();
    let home = Home::new();
    let play = "play --white human --size 5 --record";
    let lines = "c3,c4,d4,b3,undo,b4,pass,d3,pass,pass,accept";
    home.run(&format!("{play} plain.weiqi --ui plain"), lines);

    let tmux = crate::terminal::Tmux::run(&home, &format!("{play} terminal.weiqi"));
    let moves = lines.trim_end_matches(",accept");
    tmux.say(&format!("send-keys {} Enter", moves.replace(',', " Enter ")));
    tmux.see("Total");
    tmux.say("send-keys accept Enter Enter");
    tmux.see("Rematch");

    let (window, _) = open(&mut home.command(&format!("{play} window.weiqi")));
    wait_until_asleep(window.0.id());
    xdotool(
        "key Up Return Up Return Right Return Down Left Left Return u Up Return p Down Right Right Return p p",
    );
    wait_until_asleep(window.0.id());
    xdotool("key Return Return");
    eventually("the result", || home.show("window.weiqi")["result"].as_str().map(drop));

    let [plain, terminal, window] = ["plain", "terminal", "window"].map(|it| {
        home.run(&format!("convert {it}.weiqi {it}.sgf"), "");
        (
            String::from_utf8(home.read(&format!("{it}.sgf"))).unwrap(),
            home.read(&format!("{it}.weiqi")),
        )
    });
    assert_eq!([&terminal, &window], [&plain; 2]);
}

#[test]
#[ignore = "needs a display and xdotool: run `cargo xtask test`"]
fn a_game_is_played_and_counted_with_clicks_and_keys() {
    let _turn = INPUT.lock();
    let home = Home::new();
    let (mut window, id) = open(&mut home.command(""));
    let click = |x: u32, y: u32| xdotool(&format!("mousemove --window {id} {x} {y} click 1"));
    let process = window.0.id();

    let click_widget = |x: u32, y: u32| {
        wait_until_asleep(process);
        click(x, y);
    };

    // "Set up a game", a person to play against, and a name with Enter on its heels.
    click_widget(1040, 714);
    click_widget(150, 222);
    click_widget(500, 490);
    wait_until_asleep(process);
    xdotool("key --delay 0 a n n Return");
    let games = home.0.path().join("home/games");
    // A recording is first written under a temporary name.
    let is_recording = |entry: &DirEntry| entry.path().extension().is_some_and(|it| it == "weiqi");
    let recording =
        eventually("a game to start", || games.read_dir().ok()?.flatten().find(is_recording));
    let recording = format!("home/games/{}", recording.file_name().display());
    let shown = |key: &str, value: serde_json::Value| {
        eventually(key, || (home.show(&recording)[key] == value).then_some(()))
    };

    shown("black", "ann".into());

    // A2, A1, B1 captures, A1 is refused, E5: faster than any animation.
    for (column, row) in [(0, 1), (0, 0), (1, 0), (0, 0), (4, 4)] {
        click(88 + 78 * column, 712 - 78 * row);
    }
    shown("moves", 4.into());
    shown("captured_by_black", 1.into());
    xdotool("key p key u key p key p");
    shown("moves", 6.into());
    wait_until_asleep(process);
    click(400, 400);
    click_widget(1150, 754);
    shown("result", "B+81".into());

    xdotool("key ctrl+q");
    assert!(eventually("the window to close", || window.0.try_wait().unwrap()).success());
    assert!(
        String::from_utf8(home.read("home/settings.conf")).unwrap().contains("window = 1280x800")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_that_cannot_open_says_so_without_a_panic() {
    let home = Home::new();
    for display in ["", "no display at all"] {
        let ran = crate::finish(home.command("play --ui window").env("DISPLAY", display), "");
        assert!(
            ran.status == 1
                && ran.errors.contains("--ui terminal")
                && !ran.errors.contains("panicked"),
            "{}",
            ran.errors
        );
    }
}

/// The Vulkan loader finds no driver if it is told to use one that is not there.
#[cfg(target_os = "linux")]
fn without_vulkan(mut command: Command) -> Command {
    command.env("VK_ICD_FILENAMES", "/nowhere.json").env("VK_DRIVER_FILES", "/nowhere.json");
    command.env_remove("WGPU_BACKEND");
    command
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a display, xdotool and Mesa's OpenGL: run `cargo xtask test`"]
fn without_vulkan_the_window_runs_on_opengl() {
    let _turn = INPUT.lock();
    let home = Home::new();
    let (mut window, id) =
        open(&mut without_vulkan(home.command("play --white human --record a.weiqi")));
    wait_until_asleep(window.0.id());
    xdotool(&format!("mousemove --window {id} 400 400 click 1"));
    eventually("the move", || (home.show("a.weiqi")["moves"] == 1).then_some(()));
    let libraries = std::fs::read_to_string(format!("/proc/{}/maps", window.0.id())).unwrap();
    assert!(libraries.contains("libEGL_mesa") && !libraries.contains("libvulkan_"));
    xdotool("key ctrl+q");
    assert!(eventually("the window to close", || window.0.try_wait().unwrap()).success());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_graphics_driver_the_game_goes_on_in_the_terminal() {
    let home = Home::new();
    let mut command = without_vulkan(home.command("play --white human --record a.weiqi"));
    command.env("DISPLAY", "unused").env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere.json");
    let ran = crate::finish(&mut command, "e5");
    assert_eq!((ran.status, home.show("a.weiqi")["moves"].as_u64()), (0, Some(1)));
    assert!(ran.errors.lines().count() == 1 && ran.errors.contains("OpenGL"), "{}", ran.errors);
}
