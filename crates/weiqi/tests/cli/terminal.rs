//! The terminal front end, in a real terminal.

use crate::{Home, eventually};

/// A tmux server of its own, with a shell that runs `weiqi` and then reports on the terminal.
pub(crate) struct Tmux<'a>(&'a Home);

impl<'a> Tmux<'a> {
    pub(crate) fn run(home: &'a Home, arguments: &str) -> Tmux<'a> {
        let script = format!(
            "before=$(stty -g); sh -c 'echo $$ > pid; exec \"$0\" {arguments}' '{}'
             echo exit $?; [ $before = $(stty -g) ] && echo restored; sleep 600",
            env!("CARGO_BIN_EXE_weiqi")
        );
        home.write("run.sh", script);
        let tmux = Tmux(home);
        tmux.say("new-session -d -x 80 -y 24 sh run.sh");
        tmux.see("F7");
        tmux
    }

    pub(crate) fn say(&self, words: &str) -> String {
        let mut tmux = self.0.program("tmux");
        let ran =
            tmux.args(["-u", "-f", "/dev/null", "-S", "socket"]).args(words.split(' ')).output();
        String::from_utf8(ran.unwrap().stdout).unwrap()
    }

    pub(crate) fn see(&self, words: &str) {
        eventually(words, || self.say("capture-pane -p").contains(words).then_some(()));
    }
}

impl Drop for Tmux<'_> {
    fn drop(&mut self) {
        self.say("kill-server");
    }
}

#[test]
#[ignore = "needs tmux: run `cargo xtask test`"]
fn however_it_ends_the_terminal_is_restored_and_the_game_goes_on_elsewhere() {
    for ending in ["quit", "C-c", "TERM", "INT", "HUP"] {
        let home = Home::new();
        let tmux = Tmux::run(&home, "play --white human --record g.weiqi");
        tmux.say("send-keys e5 Enter");
        tmux.see("Move 1");
        let modes =
            || tmux.say("display-message -p #{alternate_on}#{mouse_any_flag}#{cursor_flag}");
        assert_eq!(modes(), "110\n");
        match ending {
            "quit" | "C-c" => drop(tmux.say(&format!("send-keys {ending} Enter"))),
            signal => assert!(
                home.program("sh")
                    .args(["-c", &format!("kill -{signal} $(cat pid)")])
                    .status()
                    .unwrap()
                    .success()
            ),
        }
        tmux.see("exit 0\nrestored");
        assert_eq!(modes(), "001\n", "{ending}");
        assert!(home.run("resume g.weiqi --ui plain", "d5").output.contains("2 W D5"));
    }
}

#[test]
#[ignore = "needs tmux: run `cargo xtask test`"]
fn it_follows_a_resize() {
    let home = Home::new();
    let tmux = Tmux::run(&home, "play --size 19");
    tmux.say("resize-window -x 79 -y 22");
    tmux.see("needs a terminal of 80×23, and it is 79×22");
    tmux.say("resize-window -x 130 -y 44");
    tmux.see("19 ┌───┬");
}

#[test]
#[ignore = "needs tmux: run `cargo xtask test`"]
fn a_rematch_asks_before_it_drops_a_game_that_is_not_saved() {
    let home = Home::new();
    home.write("home", "not a folder");
    let tmux = Tmux::run(&home, "play --white human");
    tmux.say("send-keys e5 Enter d4 Enter rematch Enter");
    tmux.see("This game is not saved. Enter leaves it");
    tmux.say("send-keys n save Space kept.weiqi Enter quit Enter");
    tmux.see("exit 0");
    assert_eq!(home.show("kept.weiqi")["moves"], 2);
}
