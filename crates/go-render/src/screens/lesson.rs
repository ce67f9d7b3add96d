//! A lesson: where the learner is in it, and what it says.

use go_app::{Block, Standing, Task, Tone};

use crate::{prelude::*, ui::widget::name};

/// More steps than this share a segment of the bar.
const MOST_SEGMENTS: usize = 30;
/// What the lids take of the heading.
const LIDS: f32 = 36.0;
/// What the buttons and a count take of the panel, and the largest letters of a task.
const AROUND_TASK: f32 = 230.0;
const COUNT_HEIGHT: f32 = 220.0;
const LARGEST: f32 = 24.0;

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

/// The newest words are as large as the panel has room for, and the others give way to them.
pub(super) fn task(
    Task { earlier, task, verdict, score }: &Task,
    layout: &Layout,
    has_count: bool,
) -> Widget {
    let is_answered = !verdict.title.is_empty();
    let room = (layout.panel.width() - 40.0)
        * (layout.panel.height() - AROUND_TASK - if has_count { COUNT_HEIGHT } else { 0.0 })
            .max(0.0);
    let ems = go_words::width_in_ems(task) + go_words::width_in_ems(&verdict.body);
    // The lines' ends and the verdict's title take some room too.
    let size = (room / (1.36 * (1.25 * ems + 50.0))).sqrt().clamp(16.0, LARGEST);
    let large = Type::BODY.sized((size / 2.0).floor() * 2.0);
    let (small, has_room) = (Type::QUIET.sized(16.0), !layout.is_low());
    let earlier = earlier.iter().filter(|_| has_room && verdict.body.is_empty());
    let of_title = if verdict.tone == Tone::Good { Paint::GoodText } else { Paint::AlertText };
    card(large.size / 2.0)
        .growing()
        .child(earlier.map(|it| text(small, it)))
        .child(text(if is_answered { small } else { large }, task))
        .child(text(Type::TITLE.sized(large.size + 1.0).painted(of_title), &verdict.title))
        .child(text(
            large.painted(if is_answered { Paint::Text } else { Paint::Accent }),
            &verdict.body,
        ))
        .child(text(Type::QUIET, score))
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
