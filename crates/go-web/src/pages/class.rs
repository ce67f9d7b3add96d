//! The class, and one of its pupils, for the host.

use go_app::{App, Language, PupilChange, PupilId, Reach, Report, Screen, UserAction};
use go_tutor::{Course, Kind, Lesson};

use super::{buttons, name_in_address, report};
use crate::{
    page::{Button, Effect, Entry, Link, Notice, Page, Section, Sharing, Tile},
    request::Request,
    site::Site,
};

pub(super) fn page(app: &App, address: &str, site: &Site) -> Option<Page> {
    let mut figures = app.report()?;
    // What a row of these would do is a tile here.
    let acts = |action: &Option<UserAction>| {
        matches!(action, Some(UserAction::RestoreHomework(_) | UserAction::ChangePupil(..)))
    };
    figures.tables.retain(|table| !table.rows.iter().any(|row| acts(&row.action)));
    let mut page = match app.shown_pupil() {
        Some((id, name)) => pupil(app, figures, (id, name), address, site)?,
        None => class(app, figures, address, site),
    };
    page.sections.retain(|it| !it.tiles.is_empty() || !it.empty.is_empty());
    Some(page)
}

fn class(app: &App, mut figures: Report, address: &str, site: &Site) -> Page {
    let words = app.language();
    let troubles = app.class_troubles();
    figures.lines.retain(|line| !troubles.contains(line));
    let tile = |lesson: &Lesson, effect| {
        Tile::new(lesson.title(words), vec![words.web_problem_count(lesson.step_count())], effect)
    };
    let tried = |lesson: &Lesson| {
        tile(lesson, Effect::Open(format!("{address}/{}", name_in_address(lesson))))
    };
    let restored = |lesson: &Lesson| {
        tile(lesson, Effect::Send(Request::Restore { name: name_in_address(lesson) }))
    };
    let pupil = |(id, name)| {
        Some(Tile::new(
            name,
            Vec::new(),
            Effect::Open(format!("{address}/pupil/{}", site.key_of(&id)?)),
        ))
    };
    let sets = Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Practice);
    let mut page = report::page(figures, app);
    page.address = address.into();
    page.notices.extend(troubles.into_iter().map(Notice::alert));
    page.sections = vec![
        Section {
            title: words.part_homework(),
            empty: words.web_no_homework(),
            tiles: app.homework().iter().map(tried).collect(),
        },
        section(words.class_earlier_homework(), app.earlier_homework().iter().map(restored)),
        section(words.web_pupils(), app.pupils().into_iter().filter_map(pupil)),
        section(words.web_to_print(), sets.map(tried)),
    ];
    let csv = Effect::Send(Request::Csv { half: String::new() });
    page.offers = vec![vec![Button::new(words.web_download_csv(), csv)]];
    page
}

fn pupil(
    app: &App,
    figures: Report,
    (id, name): (&PupilId, &str),
    address_of_class: &str,
    site: &Site,
) -> Option<Page> {
    let words = app.language();
    let mut page = report::page(figures, app);
    page.address = format!("{address_of_class}/pupil/{}", site.key_of(id)?);
    page.sharing =
        personal_link(site, id, words.web_pupils_link(name), words.web_pupils_link_advice(), words);
    let rename = app
        .offers()
        .concat()
        .into_iter()
        .find(|it| matches!(it.action, UserAction::ChangePupil(_, PupilChange::Rename(_))));
    page.entry = Some(Entry {
        node: None,
        label: words.web_pupils_name(),
        value: name.into(),
        button: Some(rename?.label),
    });
    page.offers = buttons(app.offers(), |action| match action {
        UserAction::Open(Screen::Class) => Some(Effect::Open(address_of_class.into())),
        UserAction::ChangePupil(_, PupilChange::Remove) => Some(Effect::Send(Request::Remove)),
        UserAction::ChangePupil(_, PupilChange::UndoClaim) => {
            Some(Effect::Send(Request::UndoClaim))
        }
        _ => None,
    });
    let others = app
        .pupils()
        .into_iter()
        .filter(|(other, _)| other != id && other.is_visitor == id.is_visitor);
    let merge = |(other, name)| {
        Some(Tile::new(
            name,
            Vec::new(),
            Effect::Send(Request::Merge { into: site.key_of(&other)? }),
        ))
    };
    page.sections = vec![section(words.web_merge_into(), others.filter_map(merge))];
    Some(page)
}

pub(super) fn personal_link(
    site: &Site,
    pupil: &PupilId,
    label: String,
    mut note: String,
    words: Language,
) -> Option<Sharing> {
    let url = site.personal_link(pupil)?;
    if site.address.reach == Reach::ThisComputer {
        note = go_words::sentences(&note, &words.web_this_computer_only());
    }
    let link = Link { label, code: super::qr_code(&url), url };
    Some(Sharing { title: words.web_share(), is_urgent: false, note, links: vec![link] })
}

fn section(title: String, tiles: impl Iterator<Item = Tile>) -> Section {
    Section { title, empty: String::new(), tiles: tiles.collect() }
}
