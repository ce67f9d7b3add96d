//! The panel beside the board: a column of cards.

mod actions;
mod card;
mod dialog;
mod fields;
mod form;
mod moves;
mod notices;
mod players;
mod tabs;
mod tally;
mod transport;
mod widgets;

use bevy::{
    input_focus::tab_navigation::TabGroup,
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};
use go_app::Screen;

use self::card::add_card;
use crate::{
    Step,
    layout::{GAP, Layout},
    model::Model,
    palette,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, fields::plugin, transport::plugin))
        .add_systems(Update, (place_regions, show_scrollbar).in_set(Step::Describe));

    let column = Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..default() };
    let world = app.world_mut();
    let [tabs, black, white, body] = [
        Region::Tabs,
        Region::Player(go_core::Color::Black),
        Region::Player(go_core::Color::White),
        Region::Body,
    ]
    .map(|region| {
        world
            .spawn((
                region,
                Node { position_type: PositionType::Absolute, ..column.clone() },
                TabGroup::new(0),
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
            BackgroundColor(palette::DISABLED_TEXT)
        )],
    ));
    let over_all = (
        Node { width: percent(100), height: percent(100), ..default() },
        GlobalZIndex(2),
        Pickable::IGNORE,
    );
    let over_all = world.spawn(over_all).id();

    add_card::<tabs::Tabs>(app, tabs);
    add_card::<players::Player<true>>(app, black);
    add_card::<players::Player<false>>(app, white);
    add_card::<notices::Unsaved>(app, scrolling);
    add_card::<notices::Aside>(app, scrolling);
    add_card::<form::Names>(app, scrolling);
    add_card::<form::Choices>(app, scrolling);
    add_card::<tally::Tally>(app, scrolling);
    add_card::<notices::Situation>(app, scrolling);
    add_card::<moves::Moves>(app, scrolling);
    add_card::<transport::Transport>(app, body);
    add_card::<actions::Actions>(app, body);
    add_card::<dialog::Dialog>(app, over_all);
}

/// A part of the panel whose place the layout decides.
#[derive(Component, Clone, Copy)]
enum Region {
    Tabs,
    Player(go_core::Color),
    Body,
}

fn place_regions(layout: Res<Layout>, model: Res<Model>, mut regions: Query<(&Region, &mut Node)>) {
    let has_players = model.app.screen() != Screen::NewGame;
    for (region, mut node) in &mut regions {
        let area = match *region {
            Region::Tabs => layout.tabs,
            Region::Player(color) if has_players => layout.players[color],
            Region::Player(_) => Rect::default(),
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
