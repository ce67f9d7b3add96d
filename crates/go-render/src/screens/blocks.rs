//! Draws the blocks of the controller's [`Page`](go_app::Page).

use go_app::{Block, Entry, Notice, Offer, Task, Tone};

use super::{
    figures,
    notices::{headline, strip},
    tiles::{self, ChosenShelf},
};
use crate::prelude::*;

/// On a lower panel than this, a screen's introduction gives way to its field.
const ROOM_FOR_BOTH: f32 = 620.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Page, main).add_card(Slot::Panel, panel).add_observer(submit_entry);
}

fn main(page: Res<Described>, layout: Res<Layout>, shelf: Res<ChosenShelf>) -> Option<Widget> {
    stack(page.main.iter().filter_map(|block| draw(block, &page, &layout, &shelf)))
}

fn panel(page: Res<Described>, layout: Res<Layout>, shelf: Res<ChosenShelf>) -> Option<Widget> {
    stack(page.panel.iter().filter_map(|block| draw(block, &page, &layout, &shelf)))
}

fn stack(cards: impl Iterator<Item = Widget>) -> Option<Widget> {
    let cards: Vec<Widget> = cards.collect();
    (!cards.is_empty()).then(|| column(GAP).child(cards))
}

fn draw(block: &Block, page: &Described, layout: &Layout, shelf: &ChosenShelf) -> Option<Widget> {
    let is_tight = layout.panel.height() <= ROOM_FOR_BOTH
        && page.entry().is_some_and(|it| !it.advice.is_empty());
    Some(match block {
        // These two have cards of their own, one beside the lids and one that moves.
        Block::Steps(_) | Block::Count { .. } => return None,
        Block::Heading(..) if is_tight => return None,
        Block::Heading(title, lines) => card(8.0)
            .child(text(Type::HEADING, shortened(title, 30.0)))
            .child(lines.iter().map(|line| text(Type::QUIET, line))),
        Block::Notice(told, _) if told.title.is_empty() => {
            strip(told.body.clone(), Paint::AlertBackground)
        }
        Block::Notice(told, offer) => notice(told, offer.as_ref(), layout),
        Block::Task(words) => task(words),
        Block::Tiles(shelves) => tiles::shelves(shelves, shelf, layout.page.width()),
        Block::Table(table) => figures::table(table, layout.page.width() - 40.0),
        Block::Graph(graph) => figures::graph(graph, layout.page.width() - 40.0),
        Block::Entry(field) => entry(field),
    })
}

/// It has room for two lines, so that the cards below stay put from move to move.
fn notice(notice: &Notice, offer: Option<&Offer>, layout: &Layout) -> Widget {
    card(6.0)
        .with(|node| node.min_height = px(if layout.is_low() { 0 } else { 100 }))
        .child(headline(notice))
        .child(text(Type::QUIET, &notice.body))
        .child(offer.map(|it| TextButton::from(it.clone()).compact()))
}

fn task(Task { task, verdict, score }: &Task) -> Widget {
    let paints = if verdict.title.is_empty() {
        [Paint::Text, Paint::Accent]
    } else {
        [Paint::QuietText, Paint::Text]
    };
    let [of_task, of_remark] = paints.map(|paint| Type::BODY.sized(16.0).painted(paint));
    let of_title = if verdict.tone == Tone::Good { Paint::GoodText } else { Paint::AlertText };
    card(8.0)
        .child(text(of_task, task))
        .child(text(Type::TITLE.painted(of_title), &verdict.title))
        .child(text(of_remark, &verdict.body))
        .child(text(Type::QUIET, score))
}

fn entry(entry: &Entry) -> Widget {
    let button = TextButton::new(&entry.button, Intent::Submit(Field::Entry)).compact();
    card(8.0)
        .child(text(Type::TITLE, &entry.label))
        .child(text(Type::SMALL, &entry.advice))
        .child(row(8.0).child(Field::Entry.editor(&entry.label, false)).child(button))
        .child(TextButton::wrapping_row(entry.shortcuts.clone()))
}

fn submit_entry(
    intent: On<Intent>,
    mut actions: Actions,
    page: Res<Described>,
    fields: Res<Fields>,
) {
    if *intent == Intent::Submit(Field::Entry)
        && let Some(action) = page.entry().and_then(|it| it.action(&fields[Field::Entry]))
    {
        actions.act(action);
    }
}
