//! The places that cards go in, and the two cameras that draw them.

use bevy::{
    camera::{CameraOutputMode, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    input_focus::tab_navigation::TabGroup,
    platform::collections::HashMap,
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{
    nodes::Nodes,
    theme::Theme,
    widget::{Widget, column},
};
use crate::{
    board::ink,
    controller::{Controller, Scene, WeiqiSystems},
    layout::{GAP, Layout},
};

pub(super) fn plugin(app: &mut App) {
    let slots = spawn_slots(app.world_mut());
    app.insert_resource(slots)
        .configure_sets(Update, DescribeCards.run_if(may_have_changed).in_set(WeiqiSystems::Draw))
        .add_systems(
            Update,
            (place_regions.in_set(DescribeCards), show_scrollbars.in_set(WeiqiSystems::Draw)),
        )
        .add_observer(|_: On<ScrollToTop>, areas: Query<&mut ScrollPosition, With<ScrollArea>>| {
            for mut position in areas {
                position.0 = Vec2::ZERO;
            }
        });
}

/// Where a card goes. The cards of one slot follow each other in the order in which they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// The whole window, for cards that [place themselves](Widget::at).
    Window,
    /// The part of the panel that scrolls.
    Panel,
    /// Under that, always in sight.
    Foot,
    /// What scrolls in the place of the board.
    Page,
    /// Over everything, the stones included.
    Dialog,
}

/// Takes whatever scrolls back to its start.
#[derive(Event)]
pub(crate) struct ScrollToTop;

#[derive(Resource)]
struct Slots(HashMap<Slot, Entity>);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct DescribeCards;

/// A node that lies on a rectangle of the layout.
#[derive(Component)]
struct Region(fn(&Layout) -> Rect);

pub(crate) trait AddCard {
    /// Adds a system that says what a card shows now. `None` hides the card.
    fn add_card<M>(
        &mut self,
        slot: Slot,
        card: impl IntoSystem<(), Option<Widget>, M>,
    ) -> &mut Self;
}

impl AddCard for App {
    fn add_card<M>(
        &mut self,
        slot: Slot,
        card: impl IntoSystem<(), Option<Widget>, M>,
    ) -> &mut App {
        let parent = self.world().resource::<Slots>().0[&slot];
        let hidden = Node { display: Display::None, ..default() };
        let holder = self.world_mut().spawn((hidden, Pickable::IGNORE, ChildOf(parent))).id();
        let show =
            move |In(new): In<Option<Widget>>, mut nodes: Nodes, mut old: Local<Option<Widget>>| {
                let growth = |card: &Option<Widget>| card.as_ref().map(|it| it.node.flex_grow);
                if growth(&old) != growth(&new) {
                    nodes.commands.entity(holder).insert(holder_node(slot, growth(&new)));
                }
                nodes.update_children(holder, old.as_slice(), new.as_slice());
                *old = new;
            };
        self.add_systems(Update, card.pipe(show).in_set(DescribeCards))
    }
}

fn holder_node(slot: Slot, growth: Option<f32>) -> Node {
    let Some(flex_grow) = growth else { return Node { display: Display::None, ..default() } };
    match slot {
        Slot::Window | Slot::Dialog => whole(),
        // Without the clip, text that was measured before it wrapped would count as something to scroll to.
        _ => Node { flex_grow, flex_shrink: 0.0, overflow: Overflow::clip_y(), ..column(0.0).node },
    }
}

fn whole() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    }
}

fn may_have_changed(
    app: Res<Controller>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    scene: Res<Scene>,
) -> bool {
    let is_counting_up =
        scene.is_changed() && app.view().is_some_and(|view| view.count().is_some());
    app.is_changed() || layout.is_changed() || theme.is_changed() || is_counting_up
}

/// Bevy draws a camera's UI over its sprites. So the panels have a camera of their own, under the
/// one that draws the board, and no panel can hide a stone on its way to a lid.
fn spawn_slots(world: &mut World) -> Slots {
    let plain = (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    let under = Camera { order: -1, output_mode: CameraOutputMode::Skip, ..default() };
    let under = world.spawn((plain.clone(), under, RenderLayers::none())).id();
    world.spawn((
        plain,
        Camera { clear_color: ClearColorConfig::None, ..default() },
        IsDefaultUiCamera,
    ));

    let region = |world: &mut World, order, area| {
        let group = (TabGroup::new(order), UiTargetCamera(under), Pickable::IGNORE);
        world.spawn((Region(area), Node::default(), group)).id()
    };
    let page = region(world, 0, |layout| layout.page);
    let panel = region(world, 1, |layout| layout.panel);
    let window = region(world, 2, |layout| Rect::from_corners(Vec2::ZERO, layout.window));
    Slots(HashMap::from([
        (Slot::Page, spawn_scrolling(world, page)),
        (Slot::Panel, spawn_scrolling(world, panel)),
        (Slot::Foot, panel),
        (Slot::Window, window),
        (Slot::Dialog, world.spawn((whole(), GlobalZIndex(1), Pickable::IGNORE)).id()),
    ]))
}

fn spawn_scrolling(world: &mut World, parent: Entity) -> Entity {
    let frame = Node { min_height: px(0), ..Widget::default().sharing().node };
    let frame = world.spawn((frame, ChildOf(parent))).id();
    let area = Node { overflow: Overflow::scroll_y(), width: percent(100), ..column(GAP).node };
    let area = world.spawn((area, ScrollArea, ChildOf(frame))).id();
    let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
    world.spawn((
        Node { right: px(-11), width: px(6), ..whole() },
        Scrollbar::new(area, ControlOrientation::Vertical, 24.0),
        ChildOf(frame),
        children![(thumb, BackgroundColor(ink::hex(0x85868a)))],
    ));
    area
}

fn place_regions(layout: Res<Layout>, regions: Query<(&Region, &mut Node)>) {
    for (region, mut node) in regions {
        node.set_if_neq(column(GAP).at(region.0(&layout)).node);
    }
}

fn show_scrollbars(scrollbars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (scrollbar, mut visibility) in scrollbars {
        let overflows =
            areas.get(scrollbar.target).is_ok_and(|it| it.content_size.y > it.size.y + 1.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
