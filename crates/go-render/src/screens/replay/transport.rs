//! A replay's controls: the scrubber, and the buttons under it.

use go_session::Replay;

use crate::{board::square, prelude::*, ui::widget::picture};

const THUMB: f32 = 18.0;
/// The most marks of captures that the track has room for.
const TICKS: usize = 110;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Foot, transport).add_observer(seek_to_pointer);
}

fn seek_to_pointer(intent: On<Intent>, mut actions: Actions) {
    if let Intent::Gesture(Pad::Scrubber, gesture) = *intent.event()
        && let Some((at, view)) = gesture.held_at().zip(actions.app.view())
    {
        let number = MoveNumber((at.x * view.last_number().0 as f32).round() as usize);
        actions.act(UserAction::Seek(if number == MoveNumber::START {
            Seek::Start
        } else {
            Seek::To(number)
        }));
    }
}

fn transport(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let replay = app.shown_replay()?.replay();
    let view = replay.view();
    let words = app.language();
    // It is as wide as its widest text, or the track would change its length during a drag.
    let counter_width = 26.0 + 17.0 * view.last_number().to_string().len() as f32;
    let counter = line(Type::SMALL, format!("{} / {}", view.number(), view.last_number()));
    let counter = block(counter_width, 20.0)
        .justified(JustifyContent::End)
        .with(|it| it.top = px(4))
        .child(counter);
    let scrubber = scrubber(replay, layout.panel.width() - 32.0 - THUMB / 2.0 - counter_width);

    let arrow = |is_backward, ink| picture(Picture::Arrow, ink, 17.0).flipped(is_backward);
    let seek = |name, seek| {
        let is_backward = matches!(seek, Seek::Start | Seek::Back);
        let end =
            matches!(seek, Seek::Start | Seek::End).then(|| block(3.0, 16.0).filled(Paint::Text));
        let direction = if is_backward { FlexDirection::RowReverse } else { FlexDirection::Row };
        let face = row(0.0)
            .with(|it| it.flex_direction = direction)
            .child(arrow(is_backward, Paint::Text))
            .child(end);
        TextButton::new(name, UserAction::Seek(seek)).showing(face)
    };
    let autoplay =
        |name| TextButton::new(name, UserAction::ToggleAutoplay).with(Emphasis::Suggested);
    let buttons = [
        seek(words.seek_start(), Seek::Start),
        seek(words.seek_back(), Seek::Back),
        match replay.is_playing() {
            true => autoplay(words.autoplay_pause()).showing(vec![
                block(5.0, 18.0)
                    .filled(Paint::OnAccent);
                2
            ]),
            false => autoplay(words.autoplay_start()).showing(arrow(false, Paint::OnAccent)),
        },
        seek(words.seek_next(), Seek::Next),
        seek(words.seek_end(), Seek::End),
        TextButton::new(
            words.autoplay_speed(&replay.speed().to_string()),
            UserAction::ChangeSpeed(1),
        )
        .showing(line(Type::LABEL, replay.speed())),
    ];
    let track = row(0.0).justified(JustifyContent::End).child(scrubber).child(counter);
    Some(
        card(4.0)
            .padded(16.0, 9.0)
            .child(track)
            .child(row(8.0).child(buttons.map(|it| it.height(38.0)))),
    )
}

fn scrubber(replay: &Replay, width: f32) -> Widget {
    let last = replay.view().last_number().0;
    let x = |number: MoveNumber| width * number.0 as f32 / last.max(1) as f32;
    let now = x(replay.view().number());
    let bar = |end, paint| row(0.0).at(Rect::new(0.0, 18.0, end, 24.0)).rounded(3.0).filled(paint);
    let thumb = row(0.0).at(square(Vec2::new(now, 21.0), THUMB)).rounded(THUMB).filled(Paint::Text);
    let mut scrubber = block(width, 34.0).sensing(Pad::Scrubber).child([
        bar(width, Paint::Divider),
        bar(now, Paint::Accent),
        thumb,
    ]);
    let mut captures = replay.captures();
    while let Some(&capture) = captures.first() {
        let tick = Rect::from_center_size(Vec2::new(x(capture), 7.0), Vec2::new(2.0, 8.0));
        scrubber = scrubber.child(row(0.0).at(tick).filled(Paint::Alert));
        captures = &captures[captures.partition_point(|it| it.0 <= capture.0 + last / TICKS)..];
    }
    scrubber
}
