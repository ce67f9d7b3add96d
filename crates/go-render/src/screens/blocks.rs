//! Draws the blocks of the controller's [`Page`](go_app::Page).

use bevy::ecs::system::SystemParam;
use go_app::{Block, Input, Notice, Offer, Tone};

use super::{
    figures,
    form::{self, FormPage},
    home::explained,
    notices::{headline, strip},
    tiles::{self, ChosenShelf},
};
use crate::prelude::*;

/// On a lower panel than this, a screen's introduction gives way to its field.
const ROOM_FOR_BOTH: f32 = 620.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Page, |it: Blocks| it.stack(&it.page.main))
        .add_card(Slot::Panel, |it: Blocks| it.stack(&it.page.panel))
        .add_card(Slot::Panel, featured);
}

#[derive(SystemParam)]
struct Blocks<'w> {
    app: Res<'w, Controller>,
    page: Res<'w, Described>,
    layout: Res<'w, Layout>,
    shelf: Res<'w, ChosenShelf>,
    form: Res<'w, FormPage>,
}

impl Blocks<'_> {
    fn stack(&self, blocks: &[Block]) -> Option<Widget> {
        let cards: Vec<Widget> = blocks.iter().filter_map(|block| self.draw(block)).collect();
        let grows = matches!(blocks, [Block::Form(_)] | [.., Block::Task(_)]);
        (!cards.is_empty())
            .then(|| column(GAP).with(|it| it.flex_grow = f32::from(grows)).child(cards))
    }

    fn draw(&self, block: &Block) -> Option<Widget> {
        let Blocks { app, page, layout, shelf, form } = self;
        let has_long_field =
            page.controls().any(|it| matches!(it.input, Input::Line(..)) && !it.hint.is_empty());
        let is_tight = layout.panel.height() <= ROOM_FOR_BOTH
            && (has_long_field || app.screen() == Screen::Problems);
        Some(match block {
            // These have cards of their own: beside the lids, moving, or among a replay's controls.
            Block::Steps(_) | Block::Count { .. } | Block::Commentary(_) | Block::Review(_) => {
                return None;
            }
            Block::Table(_) if app.screen() == Screen::Replay => return None,
            Block::Heading(..) if is_tight => return None,
            Block::Heading(title, lines) => card(8.0)
                .child(text(Type::HEADING, shortened(title, 30.0)))
                .child(lines.iter().map(|line| text(Type::QUIET, line))),
            Block::Notice(told, offer) if told.title.is_empty() => {
                let fill = match told.tone {
                    Tone::Alert => Paint::AlertBackground,
                    Tone::Calm => Paint::Card,
                    _ => Paint::AccentBackground,
                };
                strip(told.body.clone(), fill)
                    .child(offer.clone().map(|it| TextButton::from(it).compact()))
            }
            Block::Notice(told, offer) => notice(told, offer.as_ref(), layout),
            Block::Task(words) => super::lesson::task(
                words,
                layout,
                app.view().is_some_and(|it| it.count().is_some()),
            ),
            Block::Tiles(shelves) => tiles::shelves(shelves, shelf, layout.page.width()),
            Block::Table(table) => figures::table(table, layout.page.width() - 40.0),
            Block::Graph(graph) => figures::graph(graph, layout.page.width() - 40.0),
            Block::Form(forms) => form::pages(forms, form, app, layout.page.width()),
        })
    }
}

/// The first screen has these in a larger size, and the list of games has its own in a notice.
fn featured(app: Res<Controller>, page: Res<Described>, layout: Res<Layout>) -> Option<Widget> {
    let has_room = app.screen() == Screen::Play
        || app.screen() == Screen::NewGame && layout.panel.height() > 250.0;
    let offer = page.featured.first()?;
    has_room.then(|| explained(offer.clone(), Type::TITLE, None))
}

/// It has room for two lines, so that the cards below stay put from move to move.
fn notice(notice: &Notice, offer: Option<&Offer>, layout: &Layout) -> Widget {
    card(6.0)
        .with(|node| node.min_height = px(if layout.is_low() { 0 } else { 100 }))
        .child(headline(notice))
        .child(text(Type::QUIET, &notice.body))
        .child(offer.map(|it| TextButton::from(it.clone()).compact()))
}
