//! A match, for one of its guests.

use go_app::{Invitation, Language, OpenMatch, Perspective, Place, Presence, Sound, UserAction};
use go_core::Color;
use go_library::Token;
use go_session::Phase;

use super::{board, buttons};
use crate::{
    directory::GameId,
    files,
    page::{Chat, Effect, Link, Mark, MarkKind, Notice, Page, Sharing, Tone},
};

pub(crate) fn game(open: &OpenMatch, seen: &Perspective<'_>, token: Token, id: &GameId) -> Page {
    let words = seen.language();
    let view = seen.view();
    let invitation = open.invitation();
    let is_own = |side| seen.place() == Place::Seat(side);
    let title = match seen.stone_in_hand() {
        Some(_) => words.web_your_turn(),
        None => Color::BOTH.map(|it| seen.wording().player(view.details(), it)).join(" – "),
    };
    let mut page = board::page(&view, &title, marks(seen), words);
    if let Some(board) = &mut page.board {
        board.in_hand = seen.stone_in_hand().map(Into::into);
        board.takes_clicks = seen.marks_stones();
    }
    page.address = token.to_string();
    page.stamp = open.stamp().0;
    page.players = board::players(&view, words, |side| match invitation?.presence(side) {
        _ if seen.stone_in_hand() == Some(side) => Some(words.web_your_turn()),
        _ if is_own(side) => Some(words.player_you()),
        presence => {
            presence.filter(|&it| it != Presence::Here).map(|it| seen.wording().presence(it))
        }
    });
    for (player, side) in page.players.iter_mut().zip(Color::BOTH) {
        let is_ticking = seen.stone_in_hand() == Some(side) && Sound::countdown(&view).is_some();
        player.tick = is_ticking.then(|| files::name_of(Sound::Tick));
    }
    page.notices = notices(seen);
    let mut offers = seen.offers();
    // The course is reached from the lobby, which a guest may not have the link to.
    offers.iter_mut().for_each(|group| group.retain(|it| it.action != UserAction::ContinueCourse));
    page.offers = buttons(offers, |action| match action {
        UserAction::ReplayMatch => Some(Effect::Open(format!("{token}/replay/{}", id.0))),
        UserAction::ReviewMatch => Some(Effect::Open(format!("{token}/review/{}", id.0))),
        _ => None,
    });
    page.question = seen.confirmation().map(|it| super::question(it, words));
    page.leads_to_practice = seen.place() != Place::Watcher
        && view.details().outcome().is_some()
        && open.is_worth_studying();
    page.chat = invitation.and_then(|it| chat(it, seen.may_speak()));
    page.sharing = Some(sharing(seen, words));
    page
}

fn marks(seen: &Perspective<'_>) -> Vec<Mark> {
    let words = seen.language();
    let mut marks = board::refused(seen.last_event(), words);
    let Some(coach) = seen.coach().filter(|_| seen.view().count().is_none()) else { return marks };
    marks.extend(board::marks(coach.stones_in_atari(), MarkKind::Alert, &words.web_in_atari()));
    if let Some(advice) = coach.advice().next() {
        let kind = if advice.is_hint() { MarkKind::Good } else { MarkKind::Alert };
        marks.extend(board::marks(advice.stones() | advice.points(), kind, &words.web_marked()));
    }
    marks
}

fn notices(seen: &Perspective<'_>) -> Vec<Notice> {
    let words = seen.language();
    let view = seen.view();
    let mut notices = Vec::from_iter(view.save_failure().map(|_| Notice {
        tone: Tone::Alert,
        title: words.web_not_saved(),
        body: words.web_not_saved_advice(),
    }));
    let advice = seen.coach().into_iter().flat_map(|coach| coach.advice().take(1));
    notices.extend(advice.map(|it| Notice::from(seen.wording().advice(it))));
    let mut notice = Notice::from(seen.notice());
    if let Some(count) = view.count().filter(|_| view.phase() == Phase::Counting) {
        let advice = if seen.marks_stones() && !seen.has_news_of_count() {
            words.web_count_advice()
        } else {
            notice.body
        };
        // On a phone the table is out of sight, so who leads is said here too.
        let lead = go_words::sentences(&seen.wording().lead(count), &advice);
        notice.body = lead;
        let loose_ends = seen.wording().loose_ends(count).join("\n");
        notices.push(notice);
        notices.extend((!loose_ends.is_empty()).then(|| Notice {
            tone: Tone::Alert,
            title: String::new(),
            body: loose_ends,
        }));
        return notices;
    }
    notices.push(notice);
    notices
}

fn chat(invitation: &Invitation, may_speak: bool) -> Option<Chat> {
    let lines: Vec<_> =
        invitation.chat().map(|it| (it.number, it.speaker.clone(), it.text.clone())).collect();
    (may_speak || !lines.is_empty()).then_some(Chat { lines, may_speak })
}

fn sharing(seen: &Perspective<'_>, words: Language) -> Sharing {
    let links = seen.links();
    let is_urgent =
        links.iter().any(|it| it.seat.is_some()) && seen.view().details().outcome().is_none();
    let link = |link: go_app::Link| Link {
        label: seen.wording().link(&link),
        // The watchers' link is on every page, and its code would be made again for each move.
        code: link.seat.map_or(Vec::new(), |_| super::qr_code(&link.url)),
        url: link.url,
    };
    let title = if is_urgent { words.web_invite() } else { words.web_share() };
    Sharing { title, is_urgent, note: String::new(), links: links.into_iter().map(link).collect() }
}
