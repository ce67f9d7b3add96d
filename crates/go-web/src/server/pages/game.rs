//! A match, for one of its guests.

use go_app::{Invitation, Language, OpenMatch, Perspective, Place, Sound, UserAction};
use go_core::{Color, Terms};
use go_library::Token;

use super::{blocks, by_verb, new_game::even_game};
use crate::{
    page::{Chat, Effect, Link, Notice, Page, Sharing, Tone},
    server::directory::GameId,
};

pub(crate) fn game(open: &OpenMatch, seen: &Perspective<'_>, token: Token, id: &GameId) -> Page {
    let words = seen.language();
    let view = seen.view();
    let invitation = open.invitation();
    let effect_of = |action: &UserAction| match action {
        UserAction::ReplayMatch => Some(Effect::Open(format!("{token}/replay/{}", id.0))),
        UserAction::ReviewMatch => Some(Effect::Open(format!("{token}/review/{}", id.0))),
        // The course is reached from the lobby, which a guest may not have the link to.
        UserAction::ContinueCourse => None,
        UserAction::StartEvenGame => {
            let next = open.next_game()?;
            Some(even_game(next, &next.terms(&Terms::of(open.timeline().record()))))
        }
        _ => by_verb(action),
    };
    let mut described = seen.page();
    if seen.stone_in_hand().is_some() {
        described.title = words.web_your_turn();
    }
    let mut page = blocks::page(described, Some(&view), words, &effect_of);

    page.address = token.to_string();
    page.stamp = open.stamp().0;
    for (player, side) in page.players.iter_mut().zip(Color::BOTH) {
        let is_ticking = seen.stone_in_hand() == Some(side) && Sound::countdown(&view).is_some();
        player.tick = is_ticking.then(|| Sound::Tick.name());
    }
    if view.save_failure().is_some() {
        page.notices.insert(
            0,
            Notice::new(Tone::Alert, words.web_not_saved(), words.web_not_saved_advice()),
        );
    }
    page.question = seen.confirmation().map(|it| super::question(it, words));
    page.leads_to_practice = seen.place() != Place::Watcher
        && view.details().outcome().is_some()
        && open.is_worth_studying();
    page.chat = invitation.and_then(|it| chat(it, seen.may_speak()));
    page.sharing = Some(sharing(seen, words));
    page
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
