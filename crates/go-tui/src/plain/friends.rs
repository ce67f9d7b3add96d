//! What the plain front end says of a friend: the links, their coming and going, and the chat.

use std::io;

use go_app::{App, Presence};
use go_core::{ByColor, Color};

use super::report::Report;
use crate::links;

/// How much has been printed already.
#[derive(Default)]
pub(super) struct Told {
    presence: ByColor<Option<Presence>>,
    last_chat_line: u32,
}

impl Report<'_> {
    pub(super) fn links(&mut self, app: &App) -> io::Result<()> {
        let Some(invitation) = app.shown_match().and_then(|it| it.invitation()) else {
            return Ok(());
        };
        let mut lines = links::lines(invitation, app.wording());
        if self.draws_board {
            lines.extend(invitation.links().iter().take(1).flat_map(links::qr_code));
        }
        self.text(&(lines.join("\n") + "\n"))?;
        self.line(app.wording().invitation(invitation).body)
    }

    pub(super) fn friends(&mut self, app: &App) -> io::Result<()> {
        let Some((invitation, view)) =
            app.shown_match().and_then(|it| it.invitation()).zip(app.view())
        else {
            return Ok(());
        };
        let wording = app.wording();
        for side in Color::BOTH {
            let presence = invitation.presence(side);
            let is_new = std::mem::replace(&mut self.told.presence[side], presence) != presence;
            if let Some(presence) = presence.filter(|&it| is_new && it != Presence::Awaited) {
                let name = wording.player(view.details(), side);
                self.line(format!("* {name}: {}", wording.presence(presence)))?;
            }
        }
        let told = self.told.last_chat_line;
        for line in invitation.chat().filter(|it| it.number > told) {
            self.told.last_chat_line = line.number;
            // Never broken, so that nothing a friend says can pass for the line of a move.
            self.text(&format!("<{}> {}\n", line.speaker, line.text))?;
        }
        Ok(())
    }
}
