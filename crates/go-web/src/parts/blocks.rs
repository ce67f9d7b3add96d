//! Turns the controller's description of a screen into the parts that a browser draws.

use go_app::{
    Block, Commentary, Control, CostlyMove, Emphasis, Input, Language, Offer, ReviewSummary,
    Standing, UserAction,
};
use go_session::View;

use super::{board, button, buttons, count};
use crate::page::{
    Chart, Effect, Entry, Field, Figures, Form, Graph, Look, Notice, Page, Section, Side, Tile,
    Tone,
};

/// What choosing an action does in a browser. With none, it is not offered there.
pub(crate) type Effects<'a> = &'a dyn Fn(&UserAction) -> Option<Effect>;

pub(crate) fn page(
    described: go_app::Page,
    view: Option<&View<'_>>,
    words: Language,
    effect_of: Effects<'_>,
) -> Page {
    let mut page = match view {
        Some(view) => board::page(&described, view, words),
        None => Page::titled(&described.title, words),
    };
    page.announcement = described.announcement;
    let mut heading = String::new();
    for block in described.panel.into_iter().chain(described.main) {
        match block {
            Block::Heading(title, lines) => {
                page.notices.push(Notice::new(Tone::Calm, title, lines.join("\n")))
            }
            Block::Notice(notice, offer) => page.notices.push(Notice {
                buttons: Vec::from_iter(offer.and_then(|it| button(it, effect_of))),
                ..notice.into()
            }),
            Block::Steps(steps) => heading = format!("{} · {}", steps.title, steps.caption),
            // A phone has room for one thing, which should be the newest.
            Block::Task(go_app::Task { task, mut verdict, score, .. }) => {
                verdict.body = format!("{}\n{score}", verdict.body).trim().into();
                page.notices
                    .extend([verdict.into(), Notice::new(Tone::Calm, heading.clone(), task)]);
            }
            Block::Count { verdict, notes } => {
                page.tally = view.and_then(|view| count::tally(view, verdict.clone(), words));
                // On a phone the table is out of sight, so who leads is said here too.
                match page.notices.first_mut() {
                    Some(_) if !heading.is_empty() => {}
                    Some(first) => first.body = go_words::sentences(&verdict, &first.body),
                    None => page.notices.push(Notice::new(Tone::Notable, verdict, notes)),
                }
            }
            Block::Tiles(shelves) => {
                page.sections.extend(shelves.into_iter().map(|it| section(it, effect_of)))
            }
            Block::Table(table) => {
                add_table(page.figures.get_or_insert_default(), table, words, effect_of)
            }
            Block::Graph(go_app::RankGraph { caption, heights, ticks }) => {
                page.figures.get_or_insert_default().chart = Some(Chart { caption, heights, ticks })
            }
            Block::Form(forms) => add_form(&mut page, forms, view),
            Block::Commentary(Commentary { mut notice, verdict, comment, offers, .. }) => {
                notice.body = format!("{verdict}\n{}", notice.body).trim().into();
                page.notices.push(Notice {
                    buttons: offers.into_iter().filter_map(|it| button(it, effect_of)).collect(),
                    ..notice.into()
                });
                page.notices.push(Notice::new(Tone::Calm, String::new(), comment));
            }
            Block::Review(review) => page.graph = Some(graph(review, effect_of)),
        }
    }
    let featured = section(
        go_app::Shelf::new(String::new(), described.featured.into_iter().map(Into::into)),
        effect_of,
    );
    if !featured.tiles.is_empty() {
        page.sections.push(featured);
    }
    page.notices.retain(|it| !it.title.is_empty() || !it.body.is_empty());
    Page { offers: buttons(described.buttons, effect_of), ..page }
}

fn section(shelf: go_app::Shelf, effect_of: Effects<'_>) -> Section {
    let tile = |go_app::Tile { offer, progress, board, standings }| {
        let Offer { label, detail, action, emphasis, .. } = offer;
        let look = if emphasis == Emphasis::Suggested { Look::Suggested } else { Look::Plain };
        Some(Tile {
            is_done: progress.map_or(standings == [Standing::Done], |[solved, all]| solved == all),
            is_missed: standings == [Standing::Missed],
            progress,
            look,
            rows: board.map_or(Vec::new(), |it| board::rows(&it, Default::default())),
            ..Tile::new(label, detail.lines().map(String::from).collect(), effect_of(&action)?)
        })
    };
    Section {
        title: shelf.title,
        empty: shelf.empty,
        arrangement: shelf.arrangement,
        tiles: shelf.tiles.into_iter().filter_map(tile).collect(),
    }
}

fn add_table(figures: &mut Figures, table: go_app::Table, words: Language, effect_of: Effects<'_>) {
    let mut rows = vec![table.head];
    let mut effects = vec![table.offer.and_then(|it| effect_of(&it.action))];
    for mut row in table.rows {
        // Moves of both sides may be in one table.
        if let (Some(side), Some(_), Some(name)) = (row.stone, &row.action, row.cells.first_mut()) {
            *name = format!("{name} · {}", words.side(side));
        }
        rows.push(row.cells);
        effects.push(row.action.as_ref().and_then(effect_of));
    }
    figures.tables.push(rows);
    figures.effects.push(effects);
}

fn graph(review: ReviewSummary, effect_of: Effects<'_>) -> Graph {
    let costly = |CostlyMove { number, color, cost, offer }| {
        Some((Side::from(color), number.0, cost, button(offer, effect_of)?))
    };
    let height =
        |lead: &go_core::Score| (100 * lead.hundredths() / review.reach.hundredths()) as i8;
    Graph {
        leads: review.leads.iter().map(height).collect(),
        label: review.state,
        positions: review.positions,
        costliest: review.costliest.into_iter().filter_map(costly).collect(),
    }
}

/// A single text is an entry, which outlasts a lost connection. Anything more is a form of lists and fields.
fn add_form(page: &mut Page, forms: Vec<go_app::Form>, view: Option<&View<'_>>) {
    let controls: Vec<&Control> = forms.iter().flat_map(|it| &it.groups).flatten().collect();
    if let [control] = &controls[..]
        && control.choices().is_empty()
    {
        let (node, button) = match &control.input {
            Input::Line(button, _) => (None, Some(button.clone())),
            _ => (view.map(|it| it.node().0), None),
        };
        page.entry = Some(Entry {
            node,
            label: control.label.clone(),
            value: control.value.clone(),
            button,
        });
        return;
    }
    let mut fields = Vec::new();
    for form in forms {
        let mut heading = form.title;
        for control in form.groups.iter().flatten() {
            fields.push(Field { heading: std::mem::take(&mut heading), ..field(control) });
        }
    }
    page.form = Some(Form { title: String::new(), body: String::new(), fields, submit: None });
}

pub(crate) fn field(control: &Control) -> Field {
    let mut choices: Vec<_> =
        control.choices().iter().map(|it| [it.value.clone(), it.in_full()]).collect();
    if !choices.is_empty() && choices.iter().all(|it| it[0] != control.value) {
        choices.insert(0, [control.value.clone(), control.shown()]);
    }
    Field {
        label: control.label.clone(),
        hint: control.hint.clone(),
        value: control.value.clone(),
        choices,
        ..Field::default()
    }
}
