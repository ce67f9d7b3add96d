//! What the program around an app gives it: a front end, opponents, judges, a network and a gateway.

use std::{path::Path, sync::Arc};

use go_core::{Judge, Player};
use go_motion::{CaptureEffect, Celebration};

use super::App;
use crate::{
    Effects, Effort, Engines, Error, FrontEndKind, Gateway, Role, Screen, Seat, Update,
    lineup::AddedOpponent,
};

impl App {
    /// Tells the app what kind of front end drives it.
    pub fn set_front_end(&mut self, kind: FrontEndKind) {
        self.shell.front_end = kind;
        if kind == FrontEndKind::Interactive {
            let wake = self.wake();
            self.shell.engines.startup.listen(move |_| wake.call());
        }
        self.school.set_move_delay(self.shell.move_delay());
        if let Some(open) = &mut self.play.open {
            open.game.set_pause(self.shell.move_delay());
        }
    }

    /// From now on, refuses each action that this role may not take.
    pub fn set_role(&mut self, role: Role) {
        self.role = role;
    }

    /// Tells the app whether the screen can be seen. While it cannot, the clocks stand still.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.shell.is_visible = is_visible;
    }

    /// How captures and announcements are shown.
    pub fn effects(&self) -> Effects {
        self.shell.effects.clone()
    }

    /// Shows captures another way, in each front end that starts from now on and in exported
    /// animations.
    pub fn set_capture_effect(&mut self, effect: impl CaptureEffect + 'static) {
        self.shell.effects.capture = Arc::new(effect);
    }

    /// Marks results and solved problems another way, in each front end that starts from now on.
    pub fn set_celebration(&mut self, celebration: impl Celebration + 'static) {
        self.shell.effects.celebration = Arc::new(celebration);
    }

    /// Offers another opponent, under a name that people will see and recordings will keep. `make` is
    /// called for each side of each match that it plays. Every front end then lists it.
    pub fn add_opponent<P: Player + 'static>(
        &mut self,
        name: &str,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Seat {
        let name = go_words::printable(name).trim().to_owned();
        self.play.added.retain(|it| it.name != name);
        self.play
            .added
            .push(AddedOpponent { name: name.clone(), make: Arc::new(move || Box::new(make())) });
        Seat::Added(name)
    }

    /// Replaces the built-in judge in every count, coach, ownership overlay, analysis and review
    /// that begins from now on. `make` is called for each, since they may think at the same time.
    pub fn set_judge<J: Judge + 'static>(&mut self, make: impl Fn() -> J + Send + Sync + 'static) {
        self.shell.added_judge = Some(Box::new(move || Box::new(make())));
        let judge = self.shell.judge(&Seat::Person, Effort::default());
        if let Some(open) = &mut self.play.open {
            open.game.set_judge(judge);
        }
    }

    /// Lets matches with a [friend](Seat::Friend) be started and resumed.
    pub fn set_gateway(&mut self, gateway: impl Gateway + 'static) {
        self.play.gateway = Some(Arc::new(gateway));
    }

    /// Says whether the person is playing someone elsewhere. Meanwhile no judge helps them here,
    /// since a position from that game could be set up in any replay.
    pub fn set_playing_elsewhere(&mut self, is_playing: bool) {
        self.play.is_playing_elsewhere = is_playing;
        if is_playing {
            self.studies.put_judges_away();
            if self.screen == Screen::Lesson {
                self.show(Screen::Replay);
            }
        }
    }

    /// Whether a [friend](Seat::Friend) can be invited.
    pub fn can_invite(&self) -> bool {
        self.play.gateway.is_some()
    }

    /// Has the built-in engine use the network in a file of KataGo's format, without changing the
    /// settings. This waits while the file is read.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is no network that can be run.
    pub fn use_network(&mut self, path: &Path) -> Result<(), Error> {
        self.preferences.use_network(path, &self.shell)
    }

    /// The name of the network that the built-in engine uses, unless that is Weiqi's own.
    pub fn network_name(&self) -> Option<String> {
        self.shell.engines.network_name()
    }

    /// The engines for a command that opens no front end, and why they lack the settings' network.
    pub fn await_engines(&mut self) -> (Engines, Option<Error>) {
        let mut update = Update::default();
        self.preferences.poll_network(&mut update, &mut self.shell);
        (self.shell.engines.clone(), update.error)
    }

    /// Where its built-in engines come from.
    pub fn engines(&self) -> &Engines {
        &self.shell.engines
    }

    /// Has the app use engines that it shares with others.
    pub fn set_engines(&mut self, engines: Engines) {
        self.shell.engines = engines;
    }
}
