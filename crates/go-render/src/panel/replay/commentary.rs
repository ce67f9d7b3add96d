//! What is said of the position, and the field in which it is written.

use bevy::{input_focus::AutoFocus, prelude::*};
use go_app::Notice;
use go_core::NodeId;
use go_words::{printable, shortened};

use crate::{
    intent::Intent,
    messages::Messages,
    model::{Model, Reviewing, Watch},
    palette,
    panel::{
        card::{Card, Source},
        fields,
        notices::headline,
        widgets::{Emphasis, Key, Type, Ui, card, centered, column, row},
    },
    typed::Field,
};

/// In bytes. More text at once would make every frame slow.
const PAGE: usize = 6000;
/// In ems. The dialog of details has the rest.
const LONGEST_DETAIL: f32 = 600.0;

#[derive(PartialEq)]
pub(in crate::panel) struct Commentary {
    notice: Notice,
    details: Vec<String>,
    comment: String,
    pages: Vec<Key>,
    /// What the review says here, and what it offers.
    verdict: Option<(String, Option<Key>)>,
}

impl Card for Commentary {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Commentary> {
        let app = &source.model.app;
        let studying = &source.model.studying;
        let view = app.replaying().filter(|_| studying.draft.is_none())?.view();
        let mut notice = app.notice()?;
        let whole = view.comment().trim();
        let page = studying.page;
        let verdict = verdict(source.model);
        // The table of the count has the result.
        if view.count().is_some() && whole.is_empty() {
            return None;
        }
        // The lit card says whose turn it is, and a comment needs the room.
        if (!whole.is_empty() || verdict.is_some())
            && notice.body == app.wording().turn(view.position().to_move())
        {
            notice.body.clear();
        }
        let mut details = Vec::new();
        if view.node() == NodeId::ROOT && notice.tone == go_app::Tone::Calm {
            notice.body.clear();
            let lines = app.wording().about(view.position().board().size(), view.details());
            details.extend(lines.iter().map(|line| shortened(line, LONGEST_DETAIL)));
        }
        let turn = |label, page| Key::new(label, Intent::Watch(Watch::Page(page)));
        let pages = [
            page.checked_sub(1).map(|page| turn(app.language().comment_earlier(), page)),
            (page_start(whole, page + 1) < whole.len())
                .then(|| turn(app.language().comment_more(), page + 1)),
        ];
        let shown = &whole[page_start(whole, page)..page_start(whole, page + 1)];
        Some(Commentary {
            notice,
            verdict,
            details,
            comment: shown.trim().lines().map(printable).collect::<Vec<_>>().join("\n"),
            pages: pages.into_iter().flatten().collect(),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(6.0), palette::card()), |ui| {
            headline(ui, &self.notice);
            if let Some((words, key)) = &self.verdict {
                ui.text(
                    Type::body().colored(if key.is_some() {
                        palette::alert_text()
                    } else {
                        palette::text()
                    }),
                    words,
                );
                key.iter().for_each(|key| ui.small_keys(std::slice::from_ref(key)));
            }
            let details = self.details.join("\n");
            for (style, text) in [
                (Type::quiet(), &self.notice.body),
                (Type::quiet().sized(14.0), &details),
                (Type::body(), &self.comment),
            ] {
                if !text.is_empty() {
                    ui.text(style, text);
                }
            }
            if !self.pages.is_empty() {
                ui.keys(&self.pages);
            }
        });
    }
}

fn verdict(model: &Model) -> Option<(String, Option<Key>)> {
    let app = &model.app;
    let review = model.app.review()?;
    if let Some(failure) = app.review_failure() {
        return Some((printable(failure), None));
    }
    let number = review.number_at(app.view()?.node())?;
    let again = || {
        Key::new(app.language().try_again(), Intent::Review(Reviewing::TryAgain))
            .with(Emphasis::Primary)
    };
    Some(match review.mistake(number) {
        Some(mistake) => (app.wording().mistake(&mistake), Some(again())),
        None => (format!("{}.", app.wording().estimate(review.judgement(number)?.lead)), None),
    })
}

/// Between two words, if there is a space near.
fn page_start(text: &str, page: usize) -> usize {
    let cut = text.ceil_char_boundary(page * PAGE);
    let near = &text[cut..text.ceil_char_boundary(cut + 200)];
    cut + near.find(char::is_whitespace).filter(|_| page > 0).unwrap_or(0)
}

/// A card of its own, so that saving the comment does not disturb the typing.
#[derive(PartialEq)]
pub(in crate::panel) struct CommentField {
    title: String,
    done: Key,
}

impl Card for CommentField {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<CommentField> {
        let app = &source.model.app;
        let view = app.replaying().filter(|_| source.model.studying.draft.is_some())?.view();
        Some(CommentField {
            title: app.wording().situation(&view).title,
            done: Key::new(app.language().comment_done(), Intent::Watch(Watch::Comment)),
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(card(column(8.0), palette::card()), |ui| {
            ui.nest(row(8.0), |ui| {
                ui.text(Type::title(), &self.title);
                ui.key(
                    Node { padding: UiRect::horizontal(px(12)), ..centered(auto(), 28.0) },
                    &self.done,
                );
            });
            fields::add(ui, Field::Comment, source.model, AutoFocus);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_of_a_comment_are_all_of_it() {
        for text in ["слово ".repeat(3000), "碁".repeat(7001), String::new()] {
            let pages =
                (0..9).map(|page| &text[page_start(&text, page)..page_start(&text, page + 1)]);
            assert!(pages.clone().all(|page| page.len() < PAGE + 210));
            assert_eq!(pages.collect::<String>(), text);
        }
    }
}
