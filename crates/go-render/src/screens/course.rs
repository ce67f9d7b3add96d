//! The course's contents, and who is learning.

use go_tutor::{Course, Kind, Lesson};

use super::lesson::progress_bar;
use crate::prelude::*;

const TILE_GAP: f32 = 8.0;
const TILE_HEIGHT: f32 = 96.0;
/// How many of the other learners have a button.
const MOST_OTHERS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenPage>()
        .add_card(Slot::Page, contents)
        .add_card(Slot::Panel, welcome)
        .add_card(Slot::Panel, learners)
        .add_observer(turn_page)
        .add_observer(introduce_learner);
}

/// Until a chapter is chosen, the one with the learner's next lesson is shown.
#[derive(Resource, Default)]
struct ChosenPage(Option<usize>);

fn turn_page(intent: On<Intent>, mut chosen: ResMut<ChosenPage>) {
    match *intent {
        Intent::Course(page) => chosen.0 = Some(page),
        Intent::Act(UserAction::ContinueCourse | UserAction::SetHomework(_)) => chosen.0 = None,
        _ => {}
    }
}

fn contents(app: Res<Controller>, layout: Res<Layout>, chosen: Res<ChosenPage>) -> Option<Widget> {
    let course = (app.screen() == Screen::Course).then(Course::built_in)?;
    let words = app.language();
    let progress = app.current_learner().progress();
    let next = app.next_lesson();
    let chapters = app.chapters();
    let has_next =
        chapters.iter().position(|it| it.lessons.iter().any(|it| it.name() == next.name()));
    let page = chosen.0.filter(|&it| it < chapters.len()).or(has_next)?;
    let lessons = &chapters[page].lessons;
    let turns = chapters
        .iter()
        .enumerate()
        .map(|(index, it)| TextButton::new(&it.title, Intent::Course(index)).on(index == page));

    let columns = if layout.page.width() < 540.0 { 2 } else { 3 };
    let width = ((layout.page.width() + TILE_GAP) / columns as f32 - TILE_GAP).floor();
    let tile = |lesson: &Lesson| {
        let number = course.number_of(lesson);
        let title = match number.filter(|_| lesson.kind() == Kind::Lesson) {
            Some(number) => format!("{number}. {}", lesson.title(words)),
            None => shortened(&lesson.title(words), 26.0),
        };
        let standings = progress.standings(lesson);
        let [solved, all] = progress.tally(lesson);
        let score = line(Type::SMALL.sized(12.0), format!("{solved}/{all}"));
        card(0.0)
            .padded(14.0, 12.0)
            .rounded(10.0)
            .width(width)
            .height(TILE_HEIGHT)
            .justified(JustifyContent::SpaceBetween)
            .bordered(1.0, if lesson.name() == next.name() { Paint::Accent } else { Paint::Card })
            .child(text(Type::LABEL.sized(14.0), &title))
            .child(row(10.0).child(progress_bar(&standings, None).sharing()).child(score))
            .pressable(title, Intent::Act(UserAction::OpenLesson(lesson.name().into())))
    };
    let rows = lessons.chunks(columns).map(|lessons| row(TILE_GAP).child(lessons.iter().map(tile)));
    Some(column(GAP).child(TextButton::small_row(turns)).child(column(TILE_GAP).child(rows)))
}

fn welcome(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    if app.is_preparing_practice() {
        return Some(card(8.0).child(text(Type::TITLE, app.wording().preparing_practice())));
    }
    let has_room = layout.panel.height() > 620.0;
    let words = (app.screen() == Screen::Course && has_room).then(|| app.language())?;
    Some(
        card(8.0)
            .child(text(Type::HEADING, words.course_title()))
            .child(text(Type::QUIET, words.course_welcome())),
    )
}

fn learners(app: Res<Controller>) -> Option<Widget> {
    let learner = (app.screen() == Screen::Course).then(|| app.current_learner())?;
    let words = app.language();
    let switch = TextButton::new(words.learner_switch(), Intent::Submit(Field::Learner)).compact();
    Some(
        card(8.0)
            .child(text(Type::TITLE, words.learner_is(&shown(learner.name(), &app))))
            .child(text(Type::SMALL, words.learner_advice()))
            .child(row(8.0).child(Field::Learner.editor(words.your_name(), false)).child(switch))
            .child(other_learners(&app)),
    )
}

fn shown(name: &str, app: &Controller) -> String {
    if name.is_empty() { app.language().class_nameless() } else { printable(name) }
}

/// A button for each of those who have learned here lately.
pub(crate) fn other_learners(app: &Controller) -> Option<Widget> {
    let names = app.other_learners();
    let button = |name: &String| {
        TextButton::new(shown(name, app), UserAction::ChooseLearner(name.clone())).compact()
    };
    let buttons =
        row(6.0).with(|node| node.flex_wrap = FlexWrap::Wrap).with(|node| node.row_gap = px(6));
    (!names.is_empty()).then(|| buttons.child(names.iter().take(MOST_OTHERS).map(button)))
}

fn introduce_learner(intent: On<Intent>, mut actions: Actions, mut fields: ResMut<Fields>) {
    if *intent == Intent::Submit(Field::Learner) && !fields[Field::Learner].trim().is_empty() {
        actions.act(UserAction::IntroduceLearner(fields[Field::Learner].into()));
        fields.set(Field::Learner, "");
    }
}
