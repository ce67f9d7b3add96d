//! The coach's switches.

use go_app::{Emphasis, Offer};

use super::sheet::Sheet;
use crate::prelude::*;

pub(super) fn switches(app: &Controller, status: &Status) -> Option<Widget> {
    app.shown_match()?;
    let words = app.language();
    let switch = |Offer { label, action, emphasis, .. }| {
        let is_on = emphasis == Emphasis::On;
        let knob = block(20.0, 20.0).rounded(10.0).filled(Paint::Fixed(ink::LIGHT_WORDS));
        let track = block(42.0, 24.0).padded(2.0, 2.0).rounded(12.0).child(knob);
        let track = match is_on {
            true => track.justified(JustifyContent::End).filled(Paint::Accent),
            false => track.justified(JustifyContent::Start).filled(Paint::Divider),
        };
        let name = if is_on { words.switch_on(&label) } else { words.switch_off(&label) };
        let face = row(GAP).height(42.0).padded(8.0, 0.0).rounded(10.0);
        face.child(text(Type::BODY, label).sharing())
            .child(track)
            .pressable(name, Intent::Act(action))
    };

    let sheet = Sheet { width: 440.0, ..Sheet::telling(app, words.coach()) };
    Some(sheet.around(
        status,
        column(0.0).child(app.switches().into_iter().map(switch).collect::<Vec<_>>()),
    ))
}
