//! The Games screen: a grid of games where the board would be, and the picked one in the panel.

pub(super) mod grid;
pub(super) mod picked;

use bevy::prelude::*;
use go_app::Tone;
use go_core::Board;

use super::widgets::{Type, Ui, centered};
use crate::{Step, art::image_of, layout::Layout, palette};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(grid::plugin).add_systems(Update, draw_thumbnails.in_set(Step::Draw));
}

/// A board, and its side in units.
#[derive(Component)]
struct Thumbnail(Board, f32);

/// With no board, a mark that the file is at fault.
fn thumbnail(ui: &mut Ui<'_, '_, '_>, board: Option<&Board>, side: f32) {
    let node = Node { border_radius: BorderRadius::all(px(6)), ..centered(px(side), side) };
    match board {
        Some(board) => ui.add((node, Thumbnail(board.clone(), side))),
        None => ui.nest((node, BackgroundColor(palette::alert_well())), |ui| {
            ui.line(Type::title().sized(30.0).colored(palette::alert()), "!");
        }),
    };
}

fn ink_of(tone: Tone) -> Color {
    match tone {
        Tone::Alert => palette::alert_text(),
        Tone::Notable => palette::accent(),
        _ => palette::text(),
    }
}

fn draw_thumbnails(
    mut commands: Commands,
    (layout, mut images): (Res<Layout>, ResMut<Assets<Image>>),
    thumbnails: Query<(Entity, &Thumbnail), Added<Thumbnail>>,
) {
    for (entity, Thumbnail(board, side)) in &thumbnails {
        let bitmap = go_diagram::thumbnail(board, (side * layout.unit).round() as u32);
        let image = images.add(image_of(bitmap.width, bitmap.height, bitmap.rgba));
        commands.entity(entity).insert(ImageNode::new(image).with_mode(NodeImageMode::Stretch));
    }
}
