//! The Games screen: a list where the board would be, and the selected game in the panel.
//!
//! A list may hold a hundred thousand games, so only the rows in sight are ever made.

use std::time::{Duration, Instant};

use go_app::{GameList, Listing, Tone};

use crate::{
    prelude::*,
    ui::widget::{name, thumbnail},
};

const HEADING_HEIGHT: f32 = 40.0;
/// The least that a game takes of the list, with its gap.
const ROW_HEIGHT: f32 = 92.0;
const ROW_GAP: f32 = 8.0;
const SCROLLBAR_WIDTH: f32 = 18.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(450);
/// In ems. A file may hold a name of any length.
const LONGEST_LINE: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstRow>()
        .add_card(Slot::Page, list)
        .add_card(Slot::Panel, selected)
        .add_observer(browse)
        .add_systems(Update, follow_list.run_if(resource_changed::<Controller>).in_set(Follow));
}

/// The row at the top of the list. A touchpad scrolls by parts of one.
#[derive(Resource, Default)]
struct FirstRow(f32);

pub(crate) fn games_in_sight(layout: &Layout) -> usize {
    ((layout.page.height() - HEADING_HEIGHT) / ROW_HEIGHT).max(1.0) as usize
}

fn rows_out_of_sight(list: &GameList, layout: &Layout) -> f32 {
    list.found().saturating_sub(games_in_sight(layout)) as f32
}

/// The length of the scrollbar's thumb, as a share of its track.
fn thumb_length(list: &GameList, layout: &Layout) -> f32 {
    (games_in_sight(layout) as f32 / list.found().max(1) as f32).clamp(0.06, 0.95)
}

fn browse(
    intent: On<Intent>,
    mut actions: Actions,
    layout: Res<Layout>,
    mut first_row: ResMut<FirstRow>,
    mut last_click: Local<Option<(usize, Instant)>>,
) {
    let list = actions.app.game_list();
    let hidden = rows_out_of_sight(list, &layout);
    match *intent.event() {
        Intent::Fill(Field::Search, ref query) => actions.act(UserAction::Search(query.clone())),
        Intent::Games(GamesIntent::Click(index)) => {
            let earlier = last_click.replace((index, Instant::now()));
            actions.act(match earlier {
                Some((same, time)) if same == index && time.elapsed() < DOUBLE_CLICK => {
                    UserAction::ReplaySelected(Seek::Start)
                }
                _ => UserAction::SelectGame(index),
            });
        }
        Intent::Games(GamesIntent::Step(games)) => {
            let index = list.selected().saturating_add_signed(games);
            actions.act(UserAction::SelectGame(index));
        }
        Intent::Games(GamesIntent::Export) => {
            actions.act(UserAction::ReplaySelected(Seek::End));
            if actions.app.screen() == Screen::Replay {
                actions.commands.trigger(Intent::Ask(Dialog::Export));
            }
        }
        Intent::Gesture(Pad::GameList, Gesture::Scroll(by)) => {
            first_row.0 = (first_row.0 + by.y).clamp(0.0, hidden)
        }
        Intent::Gesture(Pad::GameScrollbar, gesture) if let Some(at) = gesture.held_at() => {
            let share = 0.5 + (at.y - 0.5) / (1.0 - thumb_length(list, &layout));
            first_row.0 = (share.clamp(0.0, 1.0) * hidden).round();
        }
        _ => {}
    }
}

/// Brings a newly selected game into sight, and the search field into step with a new list.
fn follow_list(
    app: Res<Controller>,
    layout: Res<Layout>,
    mut first_row: ResMut<FirstRow>,
    mut fields: ResMut<Fields>,
    mut shown: Local<(usize, String)>,
) {
    let list = app.game_list();
    let selected = list.selected();
    if shown.0 != selected || shown.1 != list.query() {
        *shown = (selected, list.query().into());
        let highest = (selected + 1).saturating_sub(games_in_sight(&layout));
        first_row.0 = first_row.0.clamp(highest as f32, selected as f32);
        fields.set(Field::Search, list.query());
    }
}

fn list(
    app: Res<Controller>,
    layout: Res<Layout>,
    first_row: Res<FirstRow>,
    dialog: Res<OpenDialog>,
) -> Option<Widget> {
    if app.screen() != Screen::Games {
        return None;
    }
    let list = app.game_list();
    let words = app.language();
    let hidden = rows_out_of_sight(list, &layout);
    let first = first_row.0.min(hidden);
    let height = layout.page.height() - HEADING_HEIGHT - ROW_GAP - 1.0;
    let row_height = (height + ROW_GAP) / games_in_sight(&layout) as f32 - ROW_GAP;
    let size = Vec2::new(layout.page.width() - SCROLLBAR_WIDTH, row_height).floor();
    let indices = (first as usize..).take(games_in_sight(&layout));
    let rows = indices.map_while(|index| Some(game_row(&app, index, list.get(index)?, size)));
    let emptiness = match (list.total(), list.sources()) {
        _ if list.found() > 0 || list.is_loading() => None,
        (0, []) => Some(words.games_none_yet()),
        (0, _) => Some(words.games_none_here()),
        _ => Some(words.games_none_found()),
    };
    let emptiness = emptiness
        .map(|it| row(0.0).padded(70.0, 90.0).child(text(Type::QUIET.sized(17.0).centered(), it)));
    let rows = column(ROW_GAP)
        .width(size.x)
        .height(height)
        .sensing(Pad::GameList)
        .child(rows)
        .child(emptiness);

    let length = thumb_length(list, &layout) * height;
    let top = (height - length) * first / hidden.max(1.0);
    let thumb = row(0.0)
        .at(Rect::new(8.0, top, 16.0, top + length))
        .rounded(4.0)
        .filled(Paint::DisabledText);
    let scrollbar = block(SCROLLBAR_WIDTH, height)
        .sensing(Pad::GameScrollbar)
        .child((hidden > 0.0).then_some(thumb));
    let heading = heading(&app, size.x, !dialog.is_asking(&app));
    Some(column(ROW_GAP).child(heading).child(row(0.0).child(rows).child(scrollbar)))
}

fn heading(app: &Controller, width: f32, has_keyboard: bool) -> Widget {
    let list = app.game_list();
    let words = app.language();
    let title = list.title(words);
    let mut count = match list.query().trim() {
        "" => list.total().to_string(),
        _ => format!("{} / {}", list.found(), list.total()),
    };
    count.extend(list.is_loading().then_some('…').or(list.is_full().then_some('+')));
    let back =
        TextButton::new(format!("‹ {}", words.games_mine()), UserAction::ListGames(Vec::new()));
    let back = (!list.sources().is_empty()).then(|| back.compact());
    let search_width = (width * 0.4).min(330.0);
    let room =
        width - search_width - 9.0 * count.len() as f32 - if back.is_some() { 160.0 } else { 30.0 };
    let title = name(Type::HEADING, &title, room).with(|node| node.max_width = px(room));
    let search = row(10.0)
        .width(search_width)
        .child(line(Type::QUIET, words.games_search()))
        .child(Field::Search.editor(words.games_search(), has_keyboard));
    let titles = row(10.0).sharing().child(back).child(title).child(line(Type::QUIET, count));
    row(10.0).width(width).height(HEADING_HEIGHT).child(titles).child(search)
}

fn ink_of(tone: Tone) -> Paint {
    match tone {
        Tone::Alert => Paint::AlertText,
        Tone::Notable => Paint::Accent,
        _ => Paint::Text,
    }
}

fn game_row(app: &Controller, index: usize, listing: &Listing, size: Vec2) -> Widget {
    let summary = app.wording().summary(listing);
    let side = (size.y - 16.0).min(84.0);
    let picture = match &listing.summary {
        Ok(game) => thumbnail(&game.board, side),
        Err(_) => block(side, side)
            .rounded(6.0)
            .filled(Paint::AlertBackground)
            .child(line(Type::HEADING.painted(Paint::Alert), "!")),
    };
    let room = size.x - side - 38.0;
    let small = |style, words: &str| line(style, shortened(words, room / Type::SMALL.size));
    let words = column(1.0)
        .sharing()
        .child(name(Type::LABEL.sized(16.0), &summary.title, room))
        .child(small(Type::SMALL, &summary.facts))
        .child(small(Type::SMALL.painted(ink_of(summary.tone)), &summary.status));
    let rim = if index == app.game_list().selected() { Paint::Accent } else { Paint::Card };
    let label = format!("{}. {}", summary.title, summary.status);
    row(14.0)
        .height(size.y)
        .padded(8.0, 0.0)
        .rounded(10.0)
        .filled(Paint::Card)
        .bordered(2.0, rim)
        .child(picture)
        .child(words)
        .pressable(label, Intent::Games(GamesIntent::Click(index)))
}

fn selected(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    if app.screen() != Screen::Games {
        return None;
    }
    let list = app.game_list();
    let wording = app.wording();
    let Some(listing) = list.get(list.selected()) else {
        return Some(card(0.0).child(text(Type::QUIET, app.language().games_drop_advice())));
    };
    let mut summary = wording.summary(listing);
    let game = listing.summary.as_ref().ok();
    let mut lines =
        game.map_or(vec![summary.facts], |it| wording.about(it.board.size(), &it.details));
    if let Some(game) =
        game.filter(|it| Side::BOTH.iter().any(|&side| it.details.name(side).is_some()))
    {
        summary.title =
            Side::BOTH.map(|side| wording.ranked_player(&game.details, side)).join(" – ");
    }
    // The status has the result.
    lines.pop_if(|_| game.is_some_and(|it| it.details.outcome().is_some()));
    lines.retain(|line| *line != summary.title);
    let words = if list.last_deleted().is_some() { 506.0 } else { 446.0 };
    let side = (layout.panel.height() - words).min(layout.panel.width() - 40.0).floor();
    let mut card = card(4.0).growing();
    if let Some(game) = game
        && side > 120.0
    {
        let picture = block(side, side + GAP).child(thumbnail(&game.board, side));
        card = card.child(picture.with(|node| node.align_self = AlignSelf::Center));
    }
    let paragraph = |style, words: &str| text(style, shortened(words, LONGEST_LINE));
    let file = printable(&listing.path.file_name().unwrap_or_default().to_string_lossy());
    Some(
        card.child(paragraph(Type::TITLE, &summary.title))
            .child(paragraph(Type::BODY.painted(ink_of(summary.tone)), &summary.status))
            .child(lines.iter().map(|it| paragraph(Type::QUIET.sized(14.0), it)))
            .child(text(Type::SMALL, file)),
    )
}
