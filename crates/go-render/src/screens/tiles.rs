//! Things to open, a shelf at a time.

use go_app::{Emphasis, Shelf, Tile};

use super::lesson::progress_bar;
use crate::{prelude::*, ui::widget::thumbnail};

const TILE_GAP: f32 = 8.0;
const TILE_HEIGHT: f32 = 96.0;
const PICTURE: f32 = 120.0;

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
    let has_boards = shelf.tiles.iter().any(|it| it.board.is_some());
    let columns = if width < 540.0 { 2 } else { 3 } - usize::from(has_boards);
    let width = ((width + TILE_GAP) / columns as f32 - TILE_GAP).floor();
    let rows = shelf
        .tiles
        .chunks(columns)
        .map(|tiles| row(TILE_GAP).child(tiles.iter().map(|it| tile(it).width(width))));
    let empty = shelf.tiles.is_empty().then(|| text(Type::QUIET, &shelf.empty));
    column(GAP).child(TextButton::small_row(turns)).child(column(TILE_GAP).child(rows)).child(empty)
}

fn tile(Tile { offer, standings, progress, board }: &Tile) -> Widget {
    if let Some(board) = board {
        let lines = offer.detail.lines().map(|it| line(Type::SMALL, shortened(it, 13.0)));
        let words = column(2.0).child(text(Type::LABEL.sized(14.0), &offer.label)).child(lines);
        return row(12.0)
            .height(PICTURE + 16.0)
            .padded(8.0, 0.0)
            .rounded(10.0)
            .filled(Paint::Card)
            .child(thumbnail(board, PICTURE))
            .child(words.sharing())
            .pressable(&offer.label, Intent::Act(offer.action.clone()));
    }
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
