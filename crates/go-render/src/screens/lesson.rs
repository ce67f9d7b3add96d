//! A lesson: where the learner is in it, and what it says.

use go_tutor::{Kind, Standing, Status};

use crate::{prelude::*, ui::widget::name};

/// More steps than this share a segment of the bar.
const MOST_SEGMENTS: usize = 30;
/// What the lids take of the heading.
const LIDS: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Window, heading).add_card(Slot::Panel, words);
}

fn heading(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let session = app.shown_lesson()?;
    let area = layout.players.black;
    let standings = app.current_learner().progress().standings(session.lesson());
    let title = session.lesson().title(app.language());
    let bar =
        (session.lesson().kind() != Kind::Game).then(|| progress_bar(&standings, session.number()));
    Some(
        card(6.0)
            .at(area)
            .with(|node| node.padding.right = px(20.0 + LIDS))
            .child(line(Type::CAPTION.sized(13.0), session.heading(app.language())))
            .child(bar)
            .child(name(Type::HEADING, &title, area.width() - 40.0 - LIDS)),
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

fn words(app: Res<Controller>) -> Option<Widget> {
    let session = app.shown_lesson()?;
    let exercise = session.exercise();
    let words = app.language();
    let mut task = exercise.task(words);
    let mut remark = exercise.remark(words);
    let verdict = match (exercise.status(), app.notice()) {
        (Status::Solved, _) if session.lesson().kind() == Kind::Game => {
            task.clear();
            None
        }
        (Status::Solved, _) => {
            let standings = app.current_learner().progress().standings(session.lesson());
            if session.number().is_some_and(|number| standings[number - 1] == Standing::Missed) {
                remark = format!("{remark}\n{}", words.lesson_comes_back());
            }
            task.clear();
            Some(text(Type::TITLE.painted(Paint::GoodText), words.lesson_solved()))
        }
        (Status::Wrong, _) => {
            Some(text(Type::TITLE.painted(Paint::AlertText), words.lesson_wrong()))
        }
        (_, Some(refusal)) => {
            remark = refusal.body;
            Some(text(Type::TITLE.painted(Paint::AlertText), refusal.title))
        }
        _ => None,
    };
    let paints = if verdict.is_some() {
        [Paint::QuietText, Paint::Text]
    } else {
        [Paint::Text, Paint::Accent]
    };
    let [of_task, of_remark] = paints.map(|paint| Type::BODY.sized(16.0).painted(paint));
    let score = text(Type::QUIET, session.score(words));
    Some(
        card(8.0)
            .child(text(of_task, task))
            .child(verdict)
            .child(text(of_remark, remark))
            .child(score),
    )
}
