//! A lesson: where the learner is in it.

use go_app::{Block, Standing};

use crate::{prelude::*, ui::widget::name};

/// More steps than this share a segment of the bar.
const MOST_SEGMENTS: usize = 30;
/// What the lids take of the heading.
const LIDS: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Window, heading);
}

fn heading(page: Res<Described>, layout: Res<Layout>) -> Option<Widget> {
    let steps = page.panel.iter().find_map(|block| match block {
        Block::Steps(steps) => Some(steps),
        _ => None,
    })?;
    let area = layout.players.black;
    let bar = (!steps.standings.is_empty()).then(|| progress_bar(&steps.standings, steps.current));
    Some(
        card(6.0)
            .at(area)
            .with(|node| node.padding.right = px(20.0 + LIDS))
            .child(line(Type::CAPTION.sized(13.0), &steps.caption))
            .child(bar)
            .child(name(Type::HEADING, &steps.title, area.width() - 40.0 - LIDS)),
    )
}

/// Each step has a segment. That of the step with the number `current` is taller.
pub(super) fn progress_bar(standings: &[Standing], current: Option<usize>) -> Widget {
    let most = if current.is_some() { MOST_SEGMENTS } else { MOST_SEGMENTS / 2 };
    let each = standings.len().div_ceil(most).max(1);
    let segment = |(index, steps): (usize, &[Standing])| {
        let is_current = current.is_some_and(|number| (number - 1) / each == index);
        let (fill, rim) = match steps {
            // One that is to come back is hollow.
            _ if steps.contains(&Standing::Missed) => (Paint::None, Paint::Accent),
            _ if !steps.contains(&Standing::New) => (Paint::Accent, Paint::Accent),
            _ if is_current => (Paint::QuietText, Paint::QuietText),
            _ => (Paint::Divider, Paint::Divider),
        };
        row(0.0)
            .height(if is_current { 9.0 } else { 5.0 })
            .sharing()
            .rounded(5.0)
            .filled(fill)
            .bordered(1.0, rim)
    };
    row(3.0).height(9.0).child(standings.chunks(each).enumerate().map(segment))
}
