//! Things to open, a shelf at a time.

use go_app::{Arrangement, Emphasis, Shelf, Standing, Tile};

use super::lesson::progress_bar;
use crate::{prelude::*, ui::widget::thumbnail};

const TILE_GAP: f32 = 8.0;
const TILE_HEIGHT: f32 = 96.0;
const PICTURE: f32 = 120.0;
const CELL: f32 = 40.0;
const STAGE_HEIGHT: f32 = 78.0;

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
    if shelves.iter().all(|it| it.arrangement == Arrangement::Grid) {
        return column(GAP).child(shelves.iter().map(grid));
    }
    let suggested = shelves
        .iter()
        .position(|shelf| shelf.tiles.iter().any(|it| it.offer.emphasis == Emphasis::Suggested));
    let open = chosen.0.filter(|&it| it < shelves.len()).or(suggested).unwrap_or(0);
    let Some(shelf) = shelves.get(open) else { return column(0.0) };
    let turns = shelves
        .iter()
        .enumerate()
        .map(|(index, it)| TextButton::new(&it.title, Intent::Shelf(index)).on(index == open));
    let turns = TextButton::small_row(turns);
    if shelf.arrangement == Arrangement::Path {
        return column(GAP).child(turns).child(path(&shelf.tiles, width));
    }
    let has_boards = shelf.tiles.iter().any(|it| it.board.is_some());
    let columns = if width < 540.0 { 2 } else { 3 } - usize::from(has_boards);
    let width = ((width + TILE_GAP) / columns as f32 - TILE_GAP).floor();
    let rows = shelf
        .tiles
        .chunks(columns)
        .map(|tiles| row(TILE_GAP).child(tiles.iter().map(|it| tile(it).width(width))));
    let empty = shelf.tiles.is_empty().then(|| text(Type::QUIET, &shelf.empty));
    column(GAP).child(turns).child(column(TILE_GAP).child(rows)).child(empty)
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

fn grid(shelf: &Shelf) -> Widget {
    let cell = |Tile { offer, standings, .. }: &Tile| {
        let (radius, fill, rim, ink) = match standings[..] {
            [Standing::Done] => (CELL, Paint::Accent, Paint::Accent, Paint::OnAccent),
            [Standing::Missed] => (CELL, Paint::Card, Paint::Accent, Paint::Text),
            _ => (6.0, Paint::Button, Paint::Button, Paint::Text),
        };
        block(CELL, CELL)
            .rounded(radius)
            .filled(fill)
            .bordered(3.0, rim)
            .child(line(Type::LABEL.sized(13.0).painted(ink), &offer.label))
            .pressable(
                format!("{} {}", shelf.title, offer.label),
                Intent::Act(offer.action.clone()),
            )
    };
    let cells = row(5.0).with(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(5)));
    card(10.0)
        .child(line(Type::TITLE, &shelf.title))
        .child(cells.child(shelf.tiles.iter().map(cell)))
}

/// A line runs down through the lessons, and goes on in a second column.
fn path(tiles: &[Tile], width: f32) -> Widget {
    let mut stages = Vec::new();
    let mut is_reached = true;
    for (index, tile) in tiles.iter().enumerate() {
        let is_done = tile.progress.is_some_and(|[solved, all]| solved == all);
        let road = |is_walked| if is_walked { Paint::Accent } else { Paint::Divider };
        let above = if index == 0 { Paint::None } else { road(is_reached) };
        let below = if index + 1 == tiles.len() { Paint::None } else { road(is_done) };
        stages.push(stage(tile, is_done, [above, below]));
        is_reached = is_done;
    }
    let each = stages.len().div_ceil(if width < 500.0 { 1 } else { 2 }).max(1);
    let columns = stages.chunks(each).map(|it| column(0.0).sharing().child(it.to_vec()));
    card(0.0)
        .padded(10.0, 6.0)
        .child(row(GAP).with(|it| it.align_items = AlignItems::Start).child(columns))
}

/// A finished lesson has a black stone with a tick, and the one to go on with has a white stone.
fn stage(tile: &Tile, is_done: bool, [above, below]: [Paint; 2]) -> Widget {
    let Tile { offer, standings, .. } = tile;
    let is_here = offer.emphasis == Emphasis::Suggested;
    let marker = match (is_here, is_done) {
        (true, _) => block(48.0, 48.0)
            .rounded(24.0)
            .bordered(3.0, Paint::Accent)
            .child(stone(Side::White, 38.0)),
        (_, true) => block(40.0, 40.0).rounded(20.0).filled(Paint::Accent).child(
            stone(Side::Black, 36.0)
                .child(line(Type::TITLE.painted(Paint::Fixed(ink::LIGHT_WORDS)), "✓")),
        ),
        _ => block(24.0, 24.0).rounded(12.0).bordered(3.0, Paint::Divider),
    };
    let road = |paint| row(0.0).width(4.0).growing().filled(paint);
    let way =
        column(0.0).width(48.0).height(STAGE_HEIGHT).with(|it| it.align_items = AlignItems::Center);
    let words = column(2.0)
        .sharing()
        .child(text(Type { leading: 1.15, ..Type::LABEL.sized(16.0) }, &offer.label))
        .child(text(
            Type::SMALL.painted(if is_here { Paint::Accent } else { Paint::QuietText }),
            &offer.detail,
        ))
        .child(is_here.then(|| progress_bar(standings, None).width(140.0)));
    row(GAP)
        .padded(8.0, 0.0)
        .rounded(10.0)
        .filled(Paint::Card)
        .child(way.child([road(above), marker, road(below)]))
        .child(words)
        .pressable(&offer.label, Intent::Act(offer.action.clone()))
}
