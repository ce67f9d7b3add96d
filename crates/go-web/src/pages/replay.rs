//! A finished game, move by move, with its review.

use go_app::{App, Block, Language, Wording};

use go_library::Token;
use go_tutor::Review;

use super::{act, blocks, board, buttons};
use crate::{
    directory::GameId,
    page::{Button, Effect, Graph, Icon, Notice, Page, Slider, Tone},
    request::{Request, Verb},
};

/// The graph's half height is at least this many hundredths of a point.
const LEAST_SCALE: i32 = 1000;

pub(crate) fn replay(app: &App, token: Token, id: &GameId, may_judge: bool) -> Page {
    let Some((open, view)) = app.shown_replay().zip(app.view()) else { return Page::default() };
    let words = app.language();
    let wording = app.wording();
    let described = app.page();
    let way_back = match described.panel.first() {
        Some(Block::Notice(_, Some(offer))) => Some(offer.clone()),
        _ => None,
    };
    let mut page = blocks::page(described, Some(&view), words, &|_| None);
    // The count's table says who has won.
    page.notices.truncate(way_back.iter().len());
    if let Some(board) = &mut page.board {
        board.in_hand = Some(view.position().to_move().into());
        board.marks.extend(board::refused(open.last_change(), words));
    }
    let kind = if open.review().is_some() { "review" } else { "replay" };
    page.address = format!("{token}/{kind}/{}/{}", id.0, view.number());

    let mut notice = app.notice().map(Notice::from);
    if let Some((notice, verdict)) = notice.as_mut().zip(wording.review_of(open)) {
        notice.body = verdict;
    }
    let comment = view.comment().trim();
    let comment = Notice { tone: Tone::Calm, title: String::new(), body: comment.into() };
    page.notices.extend(notice.into_iter().chain(Some(comment).filter(|it| !it.body.is_empty())));
    page.graph = open.review().map(|review| graph(review, words));
    let (number, last) = (view.number().0, view.last_number().0);
    let label = format!("{number} / {last}");
    page.slider = Some(Slider { label, number, last });

    let seek = |label, icon, verb, is_enabled: bool| Button {
        icon: Some(icon),
        effect: is_enabled.then(|| act(verb)),
        ..Button::new(label, act(verb))
    };
    let save = Effect::Save { name: format!("{}.sgf", id.0), text: app.sgf().unwrap_or_default() };
    let mut tools = vec![
        Button::new(words.offer_review(), act(Verb::Review)).on(open.review().is_some()),
        Button::new(words.switch_owners(), act(Verb::Ownership)).on(app.shows_ownership()),
        Button::new(words.offer_guess(), act(Verb::Guess)),
        Button::new(words.web_download(), save),
    ];
    if !may_judge {
        tools[..3].iter_mut().for_each(|button| button.effect = None);
        let body = go_words::sentences(&wording.error(&go_app::Error::NoAidsYet), "");
        page.notices.push(Notice { tone: Tone::Calm, title: String::new(), body });
    }
    // It takes the place of two that make no sense here, since a phone has no room for more.
    if let Some(way_back) = way_back {
        tools.splice(
            2..,
            buttons(vec![vec![way_back]], &|it| Some(Effect::Send(Request::choosing(it)))).concat(),
        );
    }
    page.offers = vec![
        tools,
        vec![
            seek(words.seek_start(), Icon::Start, Verb::Start, number > 0),
            seek(words.seek_back(), Icon::Back, Verb::Back, number > 0),
            seek(words.seek_next(), Icon::Next, Verb::Next, number < last),
            seek(words.seek_end(), Icon::End, Verb::End, number < last),
        ],
    ];
    page
}

fn graph(review: &Review, words: Language) -> Graph {
    let scale = review.leads().map(|it| it.hundredths().abs()).fold(LEAST_SCALE, i32::max);
    let positions = review.last_move().0 + 1;
    let mistake = |it: go_tutor::Mistake| {
        let label = format!("{} · {}", it.number, Wording::new(words).side(it.play.color));
        Button::new(label, Effect::Send(Request::Seek { number: it.number.0 }))
    };
    let costliest: Vec<_> = review.costliest().into_iter().map(mistake).collect();
    let label = match review.is_complete() {
        false => words.web_reviewing(),
        true if costliest.is_empty() => words.web_no_mistakes(),
        true => words.web_costliest(),
    };
    let leads = review.leads().map(|it| (100 * it.hundredths() / scale) as i8).collect();
    Graph { label, leads, positions, costliest }
}
