//! The controller's tabs and offers as buttons, with those that only the window has.

use go_app::{Offer, Purpose};

use super::replay::ReplayPanel;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Window, tabs).add_card(Slot::Foot, trouble).add_card(Slot::Foot, buttons);
}

fn tabs(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let tab = |offer: Offer| {
        let (ink, underline) = match (offer.emphasis, offer.is_enabled) {
            (go_app::Emphasis::On, _) => (Paint::Text, Paint::Accent),
            (_, true) => (Paint::QuietText, Paint::None),
            (_, false) => (Paint::DisabledText, Paint::None),
        };
        let underline = row(0.0).height(3.0).rounded(2.0).filled(underline);
        let face = column(7.0)
            .growing()
            .padded(3.0, 0.0)
            .rounded(10.0)
            .height(38.0)
            .justified(JustifyContent::End);
        let label = row(0.0)
            .justified(JustifyContent::Center)
            .child(line(Type::LABEL.sized(14.0).painted(ink), &offer.label));
        face.child(label)
            .child(underline)
            .pressable(offer.label, offer.is_enabled.then_some(offer.action.into()))
    };
    Some(row(0.0).at(layout.tabs).child(app.tabs().into_iter().map(tab)))
}

/// Why the last thing that was asked for came to nothing. It is by the buttons, and never scrolls away.
fn trouble(app: Res<Controller>, status: Res<Status>, dialog: Res<OpenDialog>) -> Option<Widget> {
    if dialog.is_asking(&app) {
        return None;
    }
    Some(super::notices::strip(shortened(status.trouble.as_ref()?, 200.0), Paint::AlertBackground))
}

fn buttons(
    app: Res<Controller>,
    page: Res<Described>,
    layout: Res<Layout>,
    replay: Res<ReplayPanel>,
) -> Option<Widget> {
    let words = app.language();
    let mut rows: Vec<Vec<TextButton>> = Vec::new();
    for group in page.buttons.clone() {
        let button = |offer: Offer| match offer.action {
            UserAction::SetHomework(_) => TextButton::new(offer.label, Purpose::Homework),
            UserAction::RenameHomework(id, _) => {
                TextButton::new(offer.label, Purpose::HomeworkName(id))
            }
            _ => offer.into(),
        };
        rows.push(group.into_iter().map(button).collect());
    }
    let desktop = |label, request| TextButton::new(label, Intent::Desktop(request));
    match (app.screen(), &mut rows[..]) {
        (Screen::Play, _) if app.shown_match().is_some_and(|it| it.invitation().is_some()) => {
            let links = TextButton::new(words.links_button(), Intent::Ask(Dialog::Links));
            match rows.last_mut() {
                Some(last) => last.insert(0, links),
                None => rows.push(vec![links]),
            }
        }
        (Screen::Play, [_, last])
            if app.view().is_some_and(|it| it.details().outcome().is_none()) =>
        {
            last.insert(0, TextButton::new(words.coach_button(), Intent::Ask(Dialog::Coach)))
        }
        // The tools take the room of these buttons.
        (Screen::Replay, _) if replay.shows_tools => return None,
        (Screen::Replay, [only]) => {
            only.push(TextButton::new(words.export(), Intent::Ask(Dialog::Export)))
        }
        (Screen::Lesson, [.., last]) if app.school().can_print() => {
            last.insert(0, TextButton::new(words.print_button(), Purpose::Worksheet))
        }
        (Screen::Class, [.., last]) => {
            last.push(TextButton::new(words.csv_button(), Purpose::ClassTable))
        }
        (Screen::Course, [_, ..]) => {
            let folder = desktop(words.course_open_folder(), DesktopRequest::ChooseFolder);
            rows.insert(0, vec![desktop(words.course_open(), DesktopRequest::ChooseFiles), folder]);
        }
        (Screen::Settings, _) => {
            rows.push(vec![TextButton::new(words.keys_title(), Intent::Ask(Dialog::Keys))])
        }
        (Screen::Games, _) => {
            let list = app.game_list();
            let is_readable = list.get(list.selected()).is_some_and(|it| it.summary.is_ok());
            let export = TextButton::new(words.export(), Intent::Games(GamesIntent::Export));
            let paste = desktop(words.games_paste(), DesktopRequest::Paste);
            let study = TextButton::new(words.games_new_study(), Intent::Ask(Dialog::StudySize));
            rows.insert(0, vec![desktop(words.games_open(), DesktopRequest::ChooseFiles), paste]);
            rows.insert(1, vec![study, export.enabled(is_readable)]);
        }
        _ => {}
    }
    let is_tight = layout.is_low() && rows.len() > 1;
    let rows = rows.into_iter().map(|buttons| match is_tight || buttons.len() > 3 {
        true if buttons.len() > 4 => TextButton::tight_row(buttons),
        true => TextButton::small_row(buttons),
        false => TextButton::large_row(buttons),
    });
    (rows.len() > 0).then(|| column(if is_tight { 6.0 } else { GAP }).child(rows))
}
