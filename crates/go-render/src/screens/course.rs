//! The course's contents, and who is learning.

use go_tutor::{Course, Kind, Lesson};

use super::lesson::progress_bar;
use crate::prelude::*;

const TILE_GAP: f32 = 8.0;
const HEADING_HEIGHT: f32 = 32.0;
/// How many of the other learners have a button.
const MOST_OTHERS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Page, contents)
        .add_card(Slot::Panel, welcome)
        .add_card(Slot::Panel, learners)
        .add_observer(introduce_learner);
}

fn contents(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let course = (app.screen() == Screen::Course).then(Course::built_in)?;
    let words = app.language();
    let progress = app.current_learner().progress();
    let next = course.next_for(progress);
    let missed = course.missed(progress);
    let runs = course.lessons().chunk_by(|a, b| a.kind() == b.kind());
    let headings = [words.course_lessons(), words.course_problems(), words.course_further()];
    let mut sections: Vec<(_, Vec<_>)> =
        headings.into_iter().zip(runs.map(Vec::from_iter)).collect();
    sections[1].1.extend(&missed);

    let columns = if layout.page.width() < 540.0 { 2 } else { 3 };
    let rows: usize = sections.iter().map(|(_, lessons)| lessons.len().div_ceil(columns)).sum();
    let width = ((layout.page.width() + TILE_GAP) / columns as f32 - TILE_GAP).floor();
    let headings = sections.len() as f32 * (HEADING_HEIGHT + TILE_GAP);
    let height = (layout.page.height() - headings + TILE_GAP) / rows as f32 - TILE_GAP;
    let tile = |lesson: &&Lesson| {
        let number = course.number_of(lesson);
        let title = match number.filter(|_| lesson.kind() == Kind::Lesson) {
            Some(number) => format!("{number}. {}", lesson.title(words)),
            None => lesson.title(words),
        };
        let standings = progress.standings(lesson);
        let solved = number.map_or(0, |_| progress.solved(lesson));
        let score = line(Type::SMALL.sized(12.0), format!("{solved}/{}", standings.len()));
        card(0.0)
            .padded(12.0, 7.0)
            .rounded(10.0)
            .width(width)
            .height(height.clamp(72.0, 92.0).floor())
            .justified(JustifyContent::SpaceBetween)
            .bordered(1.0, if lesson.name() == next.name() { Paint::Accent } else { Paint::Card })
            .child(text(Type::LABEL.sized(14.0), &title))
            .child(row(10.0).child(progress_bar(&standings, None).sharing()).child(score))
            .pressable(title, Intent::Act(UserAction::OpenLesson(lesson.name().into())))
    };
    let mut page = column(TILE_GAP);
    for (heading, lessons) in sections {
        page = page.child(row(0.0).height(HEADING_HEIGHT).child(line(Type::TITLE, heading))).child(
            lessons.chunks(columns).map(|lessons| row(TILE_GAP).child(lessons.iter().map(tile))),
        );
    }
    Some(page)
}

fn welcome(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let words = (app.screen() == Screen::Course && !layout.is_low()).then(|| app.language())?;
    Some(
        card(8.0)
            .child(text(Type::HEADING, words.course_title()))
            .child(text(Type::QUIET, words.course_welcome())),
    )
}

fn learners(app: Res<Controller>) -> Option<Widget> {
    let learner = (app.screen() == Screen::Course).then(|| app.current_learner())?;
    let words = app.language();
    let shown = |name: &str| if name.is_empty() { words.learner_guest() } else { printable(name) };
    let switch = TextButton::new(words.learner_switch(), Intent::Submit(Field::Learner)).compact();
    let other = |name: &String| {
        TextButton::new(shown(name), UserAction::ChooseLearner(name.clone())).compact()
    };
    let others =
        row(6.0).with(|node| node.flex_wrap = FlexWrap::Wrap).with(|node| node.row_gap = px(6));
    Some(
        card(8.0)
            .child(text(Type::TITLE, words.learner_is(&shown(learner.name()))))
            .child(text(Type::SMALL, words.learner_advice()))
            .child(
                row(8.0).child(Field::Learner.editor(words.form_your_name(), false)).child(switch),
            )
            .child(
                (!learner.others().is_empty())
                    .then(|| others.child(learner.others().iter().take(MOST_OTHERS).map(other))),
            ),
    )
}

fn introduce_learner(intent: On<Intent>, mut actions: Actions, mut fields: ResMut<Fields>) {
    if *intent == Intent::Submit(Field::Learner) && !fields[Field::Learner].trim().is_empty() {
        actions.act(UserAction::IntroduceLearner(fields[Field::Learner].into()));
        fields.set(Field::Learner, "");
    }
}
