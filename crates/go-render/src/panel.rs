//! The panel beside the board: a column of cards.

mod actions;
mod card;
mod coach;
mod course;
mod dialog;
mod fields;
mod form;
mod games;
mod lesson;
mod moves;
mod notices;
mod opponent;
mod players;
mod replay;
mod settings;
mod tabs;
mod tally;
mod widgets;

use bevy::{
    input_focus::tab_navigation::TabGroup,
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};
use go_app::Screen;
use go_core::{NodeId, TimeControl};

use self::{
    card::add_card,
    games::grid,
    replay::{commentary, review, tools, transport, tree},
};
use crate::{
    Step,
    layout::{GAP, Layout},
    model::Model,
    palette,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, fields::plugin, transport::plugin, tree::plugin))
        .add_plugins((review::plugin, games::plugin, dialog::export::plugin))
        .add_systems(
            Update,
            (place_regions, show_scrollbar, scroll_to_top, scroll_to_clock.before(scroll_to_top))
                .in_set(Step::Describe),
        );

    let column = Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..default() };
    let world = app.world_mut();
    let [tabs, black, white, body, table] = [
        Region::Tabs,
        Region::Player(go_core::Color::Black),
        Region::Player(go_core::Color::White),
        Region::Body,
        Region::Table,
    ]
    .map(|region| {
        world
            .spawn((
                region,
                Node { position_type: PositionType::Absolute, ..column.clone() },
                TabGroup::new(match region {
                    Region::Tabs => 2,
                    Region::Table => 1,
                    _ => 0,
                }),
            ))
            .id()
    });
    let frame = world
        .spawn((
            Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..default() },
            ChildOf(body),
        ))
        .id();
    let scrolling = Node { overflow: Overflow::scroll_y(), width: percent(100), ..column };
    let scrolling = world.spawn((scrolling, ScrollArea, ChildOf(frame))).id();
    world.spawn((
        Node {
            position_type: PositionType::Absolute,
            right: px(-11),
            width: px(6),
            height: percent(100),
            ..default()
        },
        Scrollbar::new(scrolling, ControlOrientation::Vertical, 24.0),
        ChildOf(frame),
        children![(
            ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() },
            BackgroundColor(palette::THUMB)
        )],
    ));
    let over_all = (
        Node { width: percent(100), height: percent(100), ..default() },
        GlobalZIndex(2),
        Pickable::IGNORE,
    );
    let over_all = world.spawn(over_all).id();

    let [heading, tiles] = [0.0, 1.0]
        .map(|flex_grow| world.spawn((Node { flex_grow, ..default() }, ChildOf(table))).id());

    add_card::<grid::Heading>(app, heading);
    add_card::<grid::Search>(app, heading);
    add_card::<grid::Tiles>(app, tiles);
    add_card::<grid::Scrollbar>(app, tiles);
    add_card::<course::Contents>(app, tiles);
    add_card::<lesson::Heading>(app, black);
    add_card::<tabs::Tabs>(app, tabs);
    add_card::<players::Player<true>>(app, black);
    add_card::<players::Player<false>>(app, white);
    add_card::<notices::Unsaved>(app, scrolling);
    add_card::<notices::Aside>(app, scrolling);
    add_card::<opponent::Players>(app, scrolling);
    add_card::<form::Choices>(app, scrolling);
    add_card::<course::Welcome>(app, scrolling);
    add_card::<course::Learners>(app, scrolling);
    add_card::<lesson::Words>(app, scrolling);
    add_card::<form::Clock>(app, scrolling);
    add_card::<settings::Name>(app, scrolling);
    add_card::<settings::Choices>(app, scrolling);
    add_card::<settings::Engines>(app, scrolling);
    add_card::<tally::Tally>(app, scrolling);
    add_card::<coach::Advising>(app, scrolling);
    add_card::<notices::Situation>(app, scrolling);
    add_card::<coach::NextGame>(app, scrolling);
    add_card::<coach::Switches>(app, scrolling);
    add_card::<moves::Moves>(app, scrolling);
    add_card::<commentary::Commentary>(app, scrolling);
    add_card::<commentary::CommentField>(app, scrolling);
    add_card::<games::picked::Picked>(app, scrolling);
    add_card::<tree::Variations>(app, body);
    add_card::<review::Graph>(app, body);
    add_card::<review::Mistakes>(app, body);
    add_card::<transport::Scrubber>(app, body);
    add_card::<transport::Transport>(app, body);
    add_card::<tools::Switches>(app, body);
    add_card::<tools::Tools>(app, body);
    add_card::<notices::Trouble>(app, body);
    add_card::<actions::Actions>(app, body);
    add_card::<dialog::Dialog>(app, over_all);
    add_card::<dialog::keys::Keys>(app, over_all);
    add_card::<dialog::details::Details>(app, over_all);
    add_card::<dialog::export::Exporter>(app, over_all);
}

/// A part of the panel whose place the layout decides.
#[derive(Component, Clone, Copy)]
enum Region {
    Tabs,
    Player(go_core::Color),
    Body,
    /// Where the board is, on a screen that has none.
    Table,
}

fn place_regions(layout: Res<Layout>, model: Res<Model>, mut regions: Query<(&Region, &mut Node)>) {
    let has_players = model.app.view().is_some();
    for (region, mut node) in &mut regions {
        let area = match *region {
            Region::Tabs => layout.tabs,
            Region::Player(color) if has_players => layout.players[color],
            Region::Table if !model.has_board() => layout.table,
            Region::Player(_) | Region::Table => Rect::default(),
            Region::Body if has_players => Rect {
                min: layout.panel.min.with_y(layout.players.white.max.y + GAP),
                ..layout.panel
            },
            Region::Body => layout.panel,
        };
        let placed = Node {
            left: px(area.min.x),
            top: px(area.min.y),
            width: px(area.width()),
            height: px(area.height()),
            ..node.clone()
        };
        node.set_if_neq(placed);
    }
}

/// Each position's comment, and each game's details, are read from their start.
fn scroll_to_top(
    model: Res<Model>,
    mut column: Single<&mut ScrollPosition, With<ScrollArea>>,
    mut shown: Local<Option<(Screen, Option<NodeId>, usize, usize)>>,
) {
    let node =
        model.app.view().filter(|_| model.app.screen() != Screen::Play).map(|view| view.node());
    let subject = Some((model.app.screen(), node, model.studying.page, model.browsing.picked));
    if std::mem::replace(&mut *shown, subject) != subject
        || model.is_changed() && model.news.is_some()
    {
        column.0 = Vec2::ZERO;
    }
}

/// A clock's field opens at the foot of the new-game screen.
fn scroll_to_clock(
    model: Res<Model>,
    column: Single<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    mut chosen: Local<Option<TimeControl>>,
) {
    let (mut position, area) = column.into_inner();
    let control = model.terms.time_control;
    if std::mem::replace(&mut *chosen, control) != control && control.is_some() {
        position.y = area.content_size.y * area.inverse_scale_factor;
    }
}

fn show_scrollbar(
    mut scrollbars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
) {
    for (scrollbar, mut visibility) in &mut scrollbars {
        let overflows =
            areas.get(scrollbar.target).is_ok_and(|area| area.content_size.y > area.size.y + 1.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
