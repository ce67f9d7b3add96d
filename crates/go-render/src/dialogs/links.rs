//! The links to a game with a friend. It opens by itself while a seat is still to be taken.

use bevy::{clipboard::Clipboard, image::ImageSampler};
use go_app::{Link, LinkPrompt, Tone};

use super::sheet::Sheet;
use crate::{art::image_of, prelude::*, ui::widget::bitmap};

/// In modules, as the standard asks.
const MARGIN: usize = 4;
const CODE_SIDE: f32 = 205.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, links)
        .add_observer(copy_link)
        .add_systems(Update, follow_seats.in_set(Follow));
}

fn follow_seats(
    mut app: ResMut<Controller>,
    mut dialog: ResMut<OpenDialog>,
    mut prompt: Local<LinkPrompt>,
) {
    match prompt.follow(&app) {
        Some(true) => dialog.0 = Some(Dialog::Links),
        Some(false) => _ = dialog.0.take_if(|it| *it == Dialog::Links),
        None => return,
    }
    app.set_changed();
}

fn copy_link(intent: On<Intent>, mut actions: Actions, mut clipboard: ResMut<Clipboard>) {
    let Intent::CopyLink(url) = intent.event() else { return };
    let words = actions.app.language();
    match clipboard.set_text(url.clone()) {
        Ok(()) => actions.status.news = Some(words.link_copied()),
        Err(_) => actions.status.trouble = Some(words.no_clipboard()),
    }
}

fn links(
    app: Res<Controller>,
    dialog: Res<OpenDialog>,
    status: Res<Status>,
    mut images: ResMut<Assets<Image>>,
    mut code: Local<Option<(Link, Handle<Image>)>>,
) -> Option<Widget> {
    if !dialog.is(Dialog::Links) {
        return None;
    }
    let invitation = app.shown_match()?.invitation()?;
    let links = invitation.links();
    let first = links.first()?;
    code.take_if(|(link, _)| link != first);
    let (_, image) = code.get_or_insert_with(|| (first.clone(), images.add(qr_image(first))));
    let entry = |link: &Link| {
        let copy = TextButton::new(app.language().link_copy(), Intent::CopyLink(link.url.clone()));
        let heading = row(GAP).child(text(Type::LABEL, app.wording().link(link)).sharing());
        // Without a break here, a link is one word that is wider than the dialog.
        let url = text(Type::SMALL, link.url.replace('#', "\n#"));
        column(2.0).child(heading.child(copy.compact())).child(url)
    };
    let notice = app.wording().invitation(invitation);
    let paint = if notice.tone == Tone::Alert { Paint::AlertText } else { Paint::QuietText };
    let news = text(Type::SMALL.painted(Paint::GoodText), status.news.clone().unwrap_or_default());
    let body = [
        row(20.0)
            .child(bitmap(image.clone(), Vec2::splat(CODE_SIDE)))
            .child(column(GAP).sharing().child(links.iter().map(entry)).child(news)),
        text(Type::BODY.sized(14.0).painted(paint), notice.body),
    ];
    Some(Sheet { width: 620.0, ..Sheet::telling(&app, notice.title) }.around(&status, body))
}

fn qr_image(link: &Link) -> Image {
    let rows = link.qr_code(MARGIN);
    let size = UVec2::splat(rows.len() as u32);
    let pixel = |is_dark| if is_dark { [0, 0, 0, 255] } else { [255; 4] };
    let mut image = image_of(size, rows.into_iter().flatten().flat_map(pixel).collect());
    image.sampler = ImageSampler::nearest();
    image
}
