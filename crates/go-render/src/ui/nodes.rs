//! Turns widgets into entities, changing as little as it can.

use std::mem::discriminant;

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode,
    ecs::system::SystemParam,
    input_focus::tab_navigation::TabGroup,
    prelude::*,
    text::{FontWeight, LineHeight},
};

use super::{
    buttons,
    fields::{self, Fields},
    theme::{Paint, Theme},
    widget::{Kind, Type, Widget},
};
use crate::{art::Art, layout::Layout};

#[derive(SystemParam)]
pub(super) struct Nodes<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) art: Art<'w>,
    pub(super) theme: Res<'w, Theme>,
    pub(super) fields: Res<'w, Fields>,
    layout: Res<'w, Layout>,
    children: Query<'w, 's, &'static Children>,
}

impl Nodes<'_, '_> {
    /// Makes the children of `parent`, which show `old`, show `new`.
    pub(super) fn update_children(&mut self, parent: Entity, old: &[Widget], new: &[Widget]) {
        let entities = self.children.get(parent).map_or(Vec::new(), |children| children.to_vec());
        let is_restyled = self.theme.is_changed() || self.layout.is_changed();
        for (index, widget) in new.iter().enumerate() {
            match entities.get(index).zip(old.get(index)) {
                Some((&entity, old)) if can_become(&old.kind, &widget.kind) => {
                    let is_same = old.kind == widget.kind
                        && old.look == widget.look
                        && old.node == widget.node;
                    if is_restyled || !is_same {
                        self.dress(entity, widget, false);
                    }
                    self.update_children(entity, &old.children, &widget.children);
                }
                outdated => {
                    if let Some((&entity, _)) = outdated {
                        self.commands.entity(entity).despawn();
                    }
                    let entity = self.commands.spawn_empty().id();
                    self.commands.entity(parent).insert_children(index, &[entity]);
                    self.dress(entity, widget, true);
                    self.update_children(entity, &[], &widget.children);
                }
            }
        }
        for &entity in entities.iter().skip(new.len()) {
            self.commands.entity(entity).despawn();
        }
    }

    fn dress(&mut self, id: Entity, widget: &Widget, is_new: bool) {
        let unit = self.layout.unit;
        let mut node = widget.node.clone();
        if widget.look.border_width > 0.0 {
            // A border is made of whole pixels, since a fraction of one would break up.
            node.border =
                px((widget.look.border_width * unit).round().max(1.0) / unit + 0.01).all();
        }
        let fill = self.theme.color(widget.look.fill);
        let border = BorderColor::all(self.theme.color(widget.look.border));
        let stretched = |image| ImageNode::new(image).with_mode(NodeImageMode::Stretch);
        let mut entity = self.commands.entity(id);
        entity.insert((node, BackgroundColor(fill), border));
        match &widget.kind {
            Kind::Plain => {}
            Kind::Text { text, style, wraps } => {
                let color = self.theme.color(style.paint);
                // Dark text on a light ground comes out thinner than the other way round.
                let is_dark =
                    matches!(style.paint, Paint::OnAccent) != (self.theme.card.luminance() > 0.5);
                let weight = FontWeight(style.weight.0 + if is_dark { 100 } else { 0 });
                let breaks = if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                let layout = (
                    TextLayout::new(style.justify, breaks),
                    LineHeight::RelativeToFont(style.leading),
                );
                entity.insert((
                    Text::new(text),
                    self.art.font(style.size, weight),
                    TextColor(color),
                    layout,
                ));
            }
            &Kind::Picture { picture, tint, is_flipped } => {
                let color = self.theme.color(tint);
                entity.insert(ImageNode {
                    flip_x: is_flipped,
                    color,
                    ..stretched(self.art.image(picture))
                });
            }
            Kind::Bitmap(image) => _ = entity.insert(stretched(image.clone())),
            Kind::Thumbnail(board, side) => {
                let bitmap = go_diagram::thumbnail(board, (side * unit).round() as u32);
                entity.insert(stretched(self.art.bitmap(bitmap)));
            }
            Kind::Button { name, intent } => {
                buttons::insert(&mut entity, intent.clone(), fill);
                entity.insert(AccessibleLabel::new(name));
            }
            Kind::Field { field, name, takes_focus } => {
                if is_new {
                    entity.insert(AccessibilityNode(accesskit::Node::new(Role::TextInput)));
                    fields::insert_editor(
                        &mut entity,
                        field.clone(),
                        &self.fields[field.clone()],
                        *takes_focus,
                    );
                }
                let font = self.art.font(Type::BODY.size, Type::BODY.weight);
                entity.insert((font, fields::colors(&self.theme), AccessibleLabel::new(name)));
            }
            Kind::Pad(pad) => _ = entity.insert(*pad),
            Kind::Modal => _ = entity.insert(TabGroup::modal()),
        }
    }
}

/// A field is made anew when it is to take the focus again.
fn can_become(old: &Kind, new: &Kind) -> bool {
    match (old, new) {
        (
            Kind::Field { field, takes_focus, .. },
            Kind::Field { field: other, takes_focus: takes, .. },
        ) => field == other && takes_focus == takes,
        _ => discriminant(old) == discriminant(new),
    }
}
