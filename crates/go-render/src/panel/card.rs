//! A card is plain data that is described anew each frame, and built again only when that changes.

use bevy::prelude::*;
use go_app::Theme;

use super::widgets::Ui;
use crate::{
    Step,
    art::Art,
    layout::{GAP, Layout},
    model::Model,
};

pub(super) trait Card: PartialEq + Send + Sync + Sized + 'static {
    /// What the card says now; `None` hides it.
    fn describe(source: &Source<'_>) -> Option<Self>;

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>);

    /// Whether the card takes the height that the others leave.
    const GROWS: bool = false;

    /// Whether it touches the card above, so that the two look like one.
    const JOINS_ABOVE: bool = false;
}

/// What cards are described from.
pub(super) struct Source<'a> {
    pub(super) model: &'a Model,
    pub(super) layout: &'a Layout,
}

#[derive(Component)]
struct Slot<C>(Option<C>);

/// Gives a card its place, after those that `parent` has already.
pub(super) fn add_card<C: Card>(app: &mut App, parent: Entity) {
    let node = Node {
        display: Display::None,
        flex_direction: FlexDirection::Column,
        flex_grow: if C::GROWS { 1.0 } else { 0.0 },
        flex_shrink: 0.0,
        margin: UiRect::top(px(if C::JOINS_ABOVE { -GAP - 1.0 } else { 0.0 })),
        // Or text that was measured before it wrapped would count as something to scroll to.
        overflow: Overflow::clip(),
        ..default()
    };
    app.world_mut().spawn((Slot::<C>(None), node, ChildOf(parent)));
    app.add_systems(Update, refresh_card::<C>.in_set(Step::Describe));
}

fn refresh_card<C: Card>(
    mut commands: Commands,
    (model, layout, art): (Res<Model>, Res<Layout>, Res<Art>),
    mut look: Local<Option<(f32, Theme)>>,
    slot: Single<(Entity, &mut Slot<C>, &mut Node)>,
) {
    let (entity, mut slot, mut node) = slot.into_inner();
    let source = Source { model: &model, layout: &layout };
    let card = C::describe(&source);
    let wanted = Some((layout.unit, model.app.settings().theme));
    if card != slot.0 || *look != wanted {
        commands.entity(entity).despawn_children();
        node.display = if card.is_some() { Display::Flex } else { Display::None };
        if let Some(card) = &card {
            card.build(&source, &mut Ui::new(&mut commands, &art, layout.unit, entity));
        }
        (slot.0, *look) = (card, wanted);
    }
}
