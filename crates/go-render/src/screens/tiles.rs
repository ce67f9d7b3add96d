//! Things to open, a shelf at a time.

use go_app::{Emphasis, Shelf, Tile};

use super::lesson::progress_bar;
use crate::prelude::*;

const TILE_GAP: f32 = 8.0;
const TILE_HEIGHT: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenShelf>().add_observer(choose_shelf);
}

/// Until one is chosen, the one with the suggested tile is shown.
#[derive(Resource, Default)]
pub(super) struct ChosenShelf(Option<usize>);

fn choose_shelf(intent: On<Intent>, mut chosen: ResMut<ChosenShelf>) {
    match *intent {
        Intent::Shelf(index) => chosen.0 = Some(index),
        Intent::Act(UserAction::ContinueCourse | UserAction::SetHomework(_)) => chosen.0 = None,
        _ => {}
    }
}

pub(super) fn shelves(shelves: &[Shelf], chosen: &ChosenShelf, width: f32) -> Widget {
    let suggested = shelves
        .iter()
        .position(|shelf| shelf.tiles.iter().any(|it| it.offer.emphasis == Emphasis::Suggested));
    let open = chosen.0.filter(|&it| it < shelves.len()).or(suggested).unwrap_or(0);
    let Some(shelf) = shelves.get(open) else { return column(0.0) };
    let turns = shelves
        .iter()
        .enumerate()
        .map(|(index, it)| TextButton::new(&it.title, Intent::Shelf(index)).on(index == open));
    let columns = if width < 540.0 { 2 } else { 3 };
    let width = ((width + TILE_GAP) / columns as f32 - TILE_GAP).floor();
    let rows = shelf
        .tiles
        .chunks(columns)
        .map(|tiles| row(TILE_GAP).child(tiles.iter().map(|it| tile(it).width(width))));
    let empty = shelf.tiles.is_empty().then(|| text(Type::QUIET, &shelf.empty));
    column(GAP).child(TextButton::small_row(turns)).child(column(TILE_GAP).child(rows)).child(empty)
}

fn tile(Tile { offer, standings, progress, .. }: &Tile) -> Widget {
    let foot = match progress {
        Some([solved, all]) => row(10.0)
            .child(progress_bar(standings, None).sharing())
            .child(line(Type::SMALL.sized(12.0), format!("{solved}/{all}"))),
        None => text(Type::SMALL, &offer.detail),
    };
    card(0.0)
        .padded(14.0, 12.0)
        .rounded(10.0)
        .height(TILE_HEIGHT)
        .justified(JustifyContent::SpaceBetween)
        .bordered(
            1.0,
            if offer.emphasis == Emphasis::Suggested { Paint::Accent } else { Paint::Card },
        )
        .child(text(Type::LABEL.sized(14.0), shortened(&offer.label, 29.0)))
        .child(foot)
        .pressable(&offer.label, Intent::Act(offer.action.clone()))
}
