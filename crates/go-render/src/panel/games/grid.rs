//! The games that are in sight, with the heading and the search above them.

use bevy::{
    input_focus::AutoFocus, math::USizeVec2, prelude::*, text::FontWeight,
    ui::RelativeCursorPosition,
};
use go_app::{GameSummary, Screen};
use go_core::Board;
use go_words::{Language, printable, shortened};

use super::{ink_of, thumbnail};
use crate::{
    Step,
    intent::Intent,
    layout::{GAP, Layout},
    messages::Messages,
    model::{Browse, Model},
    palette,
    panel::{
        card::{Card, Source},
        fields,
        widgets::{Key, Type, Ui, centered, column, row, share},
    },
    typed::Field,
};

const HEADING_HEIGHT: f32 = 40.0;
/// The least that one game takes, with its gaps.
const TILE: Vec2 = Vec2::new(330.0, 106.0);
const SCROLLBAR_WIDTH: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (measure_page.in_set(Step::Measure), place_thumb.in_set(Step::Draw)));
}

fn is_open(source: &Source<'_>) -> bool {
    source.model.app.screen() == Screen::Games
}

fn room(layout: &Layout) -> Vec2 {
    layout.table.size() - Vec2::new(SCROLLBAR_WIDTH - GAP, HEADING_HEIGHT)
}

fn search_width(layout: &Layout) -> f32 {
    (layout.table.width() * 0.45).min(330.0)
}

fn measure_page(layout: Res<Layout>, mut model: ResMut<Model>) {
    let page = (room(&layout) / TILE).as_usizevec2().max(USizeVec2::ONE);
    if model.browsing.page != page {
        (model.browsing.page, model.browsing.first_row) =
            (page, model.browsing.picked / page.element_product() * page.y);
    }
}

#[derive(PartialEq)]
pub(in crate::panel) struct Heading {
    back: Option<Key>,
    title: String,
    count: String,
}

impl Card for Heading {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Heading> {
        let shelf = source.model.app.shelf();
        let language = source.model.app.language();
        let title = match shelf.sources() {
            _ if !is_open(source) => return None,
            [] => language.games_mine(),
            [path] => printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()),
            paths => language.games_files(paths.len()),
        };
        let mut count = match shelf.query().trim() {
            "" => shelf.total().to_string(),
            _ => format!("{} / {}", shelf.found(), shelf.total()),
        };
        count.extend(shelf.is_loading().then_some('…').or(shelf.is_full().then_some('+')));
        let back = Key::new(
            format!("‹ {}", language.games_mine()),
            Intent::Browse(Browse::List(Vec::new())),
        );
        let back = (!shelf.sources().is_empty()).then_some(back);
        let taken = search_width(source.layout)
            + 9.0 * count.len() as f32
            + if back.is_some() { 180.0 } else { 44.0 };
        Some(Heading {
            title: shortened(&title, (source.layout.table.width() - taken) / 20.0),
            back,
            count,
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(Node { height: px(HEADING_HEIGHT), ..row(10.0) }, |ui| {
            self.back.iter().for_each(|back| {
                ui.key(Node { padding: UiRect::horizontal(px(12)), ..centered(auto(), 36.0) }, back)
            });
            ui.line(Type(20.0, FontWeight::SEMIBOLD, palette::text()), &self.title);
            ui.line(Type::quiet(), &self.count);
        });
    }
}

#[derive(PartialEq)]
pub(in crate::panel) struct Search {
    language: Language,
    width: f32,
    /// A dialog takes the keyboard, and the field is built anew to take it back.
    has_keyboard: bool,
}

impl Card for Search {
    fn describe(source: &Source<'_>) -> Option<Search> {
        is_open(source).then(|| Search {
            language: source.model.app.language(),
            width: search_width(source.layout),
            has_keyboard: source.model.question.is_none(),
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let margin = UiRect::right(px(SCROLLBAR_WIDTH));
        ui.nest(
            Node { width: px(self.width), height: px(HEADING_HEIGHT), margin, ..row(10.0) },
            |ui| {
                ui.line(Type::quiet(), self.language.games_search());
                match self.has_keyboard {
                    true => fields::add(ui, Field::Search, source.model, AutoFocus),
                    false => fields::add(ui, Field::Search, source.model, ()),
                }
            },
        );
    }
}

#[derive(PartialEq)]
pub(in crate::panel) struct Tiles {
    tiles: Vec<(usize, GameSummary, Option<Board>)>,
    picked: usize,
    size: Vec2,
    across: usize,
    emptiness: Option<String>,
}

impl Card for Tiles {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Tiles> {
        let app = &source.model.app;
        let browsing = &source.model.browsing;
        let shelf = is_open(source).then(|| app.shelf())?;
        let page = browsing.page;
        let tile = |index| {
            let listing = shelf.get(index)?;
            Some((
                index,
                app.wording().blurb(listing),
                listing.summary.as_ref().ok().map(|it| it.board.clone()),
            ))
        };
        let emptiness = match (shelf.total(), shelf.sources()) {
            _ if shelf.found() > 0 || shelf.is_loading() => None,
            (0, []) => Some(app.language().games_none_yet()),
            (0, _) => Some(app.language().games_none_here()),
            _ => Some(app.language().games_none_found()),
        };
        Some(Tiles {
            tiles: (browsing.first_row * page.x..)
                .take(page.element_product())
                .map_while(tile)
                .collect(),
            picked: browsing.picked,
            size: room(source.layout) / page.as_vec2() - GAP,
            across: page.x,
            emptiness,
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(
            Node { width: px((self.size.x + GAP) * self.across as f32 - GAP), ..column(GAP) },
            |ui| {
                if let Some(emptiness) = &self.emptiness {
                    let node = Node {
                        width: percent(100),
                        padding: UiRect::axes(percent(15), px(90)),
                        ..default()
                    };
                    ui.nest(node, |ui| {
                        ui.text(Type::quiet().sized(17.0), emptiness)
                            .insert(TextLayout::justify(Justify::Center));
                    });
                }
                for tiles in self.tiles.chunks(self.across) {
                    ui.nest(row(GAP), |ui| tiles.iter().for_each(|tile| self.tile(ui, tile)));
                }
            },
        );
    }
}

impl Tiles {
    fn tile(
        &self,
        ui: &mut Ui<'_, '_, '_>,
        (index, blurb, board): &(usize, GameSummary, Option<Board>),
    ) {
        let side = (self.size.y - 20.0).min(96.0).floor();
        let node = Node {
            padding: UiRect::horizontal(px(8)),
            border: ui.border(2.0),
            column_gap: px(14),
            justify_content: JustifyContent::Start,
            ..centered(px(self.size.x), self.size.y)
        };
        let room = self.size.x - side - 38.0;
        let intent = Intent::Browse(Browse::Pick(*index));
        ui.button(node, palette::card(), Some(intent), |ui| {
            thumbnail(ui, board.as_ref(), side);
            ui.nest(Node { overflow: Overflow::clip(), ..share(column(3.0)) }, |ui| {
                let status = Type::small().colored(ink_of(blurb.tone));
                for (style, text) in [
                    (Type::label(), &blurb.title),
                    (Type::small(), &blurb.facts),
                    (status, &blurb.status),
                ] {
                    ui.line(style, shortened(text, room / style.0));
                }
            });
        })
        .insert(BorderColor::all(if *index == self.picked {
            palette::accent()
        } else {
            Color::NONE
        }));
    }
}

/// The place in the list is not part of this card: building it anew would end a drag.
#[derive(PartialEq)]
pub(in crate::panel) struct Scrollbar;

#[derive(Component)]
struct Thumb;

impl Card for Scrollbar {
    fn describe(source: &Source<'_>) -> Option<Scrollbar> {
        (is_open(source) && source.model.rows() > source.model.browsing.page.y).then_some(Scrollbar)
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let track = Node { width: px(SCROLLBAR_WIDTH), flex_grow: 1.0, ..default() };
        ui.nest((track, RelativeCursorPosition::default()), |ui| {
            let thumb = Node {
                position_type: PositionType::Absolute,
                right: px(2),
                ..centered(px(8), 0.0)
            };
            ui.add((Thumb, thumb, BackgroundColor(palette::disabled_text()), Pickable::IGNORE));
        })
        .observe(scroll_to_pointer::<Press>)
        .observe(scroll_to_pointer::<Drag>);
    }
}

/// As a share of the track.
fn thumb_length(model: &Model) -> f32 {
    (model.browsing.page.y as f32 / model.rows().max(1) as f32).clamp(0.06, 0.95)
}

fn scroll_to_pointer<E: std::fmt::Debug + Clone + Reflect>(
    event: On<Pointer<E>>,
    model: Res<Model>,
    tracks: Query<&RelativeCursorPosition>,
    mut intents: MessageWriter<Intent>,
) {
    if let Some(place) = tracks.get(event.entity).ok().and_then(|pointer| pointer.normalized) {
        let share = 0.5 + place.y / (1.0 - thumb_length(&model));
        intents.write(Intent::Browse(Browse::ScrollTo(share.clamp(0.0, 1.0))));
    }
}

fn place_thumb(model: Res<Model>, mut thumb: Single<&mut Node, With<Thumb>>) {
    let length = thumb_length(&model);
    let hidden = model.rows().saturating_sub(model.browsing.page.y);
    let top = (1.0 - length) * model.browsing.first_row as f32 / hidden.max(1) as f32;
    let placed =
        Node { top: percent(100.0 * top), height: percent(100.0 * length), ..thumb.clone() };
    thumb.set_if_neq(placed);
}
