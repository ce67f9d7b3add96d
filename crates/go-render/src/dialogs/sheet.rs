//! What all dialogs have in common.

use crate::prelude::*;

/// What every dialog has around its own part.
pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) width: f32,
    pub(super) buttons: Vec<TextButton>,
}

impl Sheet {
    pub(super) fn asking(
        app: &Controller,
        title: String,
        answers: impl IntoIterator<Item = TextButton>,
    ) -> Sheet {
        let cancel = TextButton::new(app.language().cancel(), UserAction::Cancel);
        Sheet { title, width: 520.0, buttons: [cancel].into_iter().chain(answers).collect() }
    }

    /// For a dialog that needs no answer.
    pub(super) fn telling(app: &Controller, title: String) -> Sheet {
        Sheet { title, width: 520.0, buttons: vec![answer(app.language().close())] }
    }

    pub(super) fn around(self, status: &Status, body: impl IntoIterator<Item = Widget>) -> Widget {
        let trouble =
            text(Type::SMALL.painted(Paint::AlertText), status.trouble.clone().unwrap_or_default());
        let sheet = card(14.0)
            .padded(26.0, 20.0)
            .width(self.width)
            .with(|node| node.max_width = percent(96))
            .bordered(1.0, Paint::Divider)
            .child(text(Type::HEADING, self.title))
            .child(body)
            .child(trouble)
            .child(TextButton::large_row(self.buttons));
        let scrim = row(0.0).sharing().justified(JustifyContent::Center).modal();
        scrim.filled(Paint::Fixed(Color::BLACK.with_alpha(0.78))).child(sheet)
    }
}

/// The button that does what Enter does.
pub(super) fn answer(label: String) -> TextButton {
    TextButton::new(label, Intent::Enter).with(Emphasis::Suggested)
}
