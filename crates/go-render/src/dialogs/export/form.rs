//! What the export dialog shows.

use go_app::{Export, Medium};
use go_core::{Line, NodeId};
use go_diagram::{Corner, Crop, Diagram, Ink, Style};

use super::ExportChoices;
use crate::{
    art::Art,
    dialogs::sheet::{Sheet, answer},
    prelude::*,
    ui::widget::bitmap,
};

const PREVIEW: f32 = 330.0;
const CHOICES_WIDTH: f32 = 480.0;

/// What a preview is of, or why there can be none.
type Subject = Result<(NodeId, Style, Medium), String>;

pub(super) fn form(
    (app, layout, status): (Res<Controller>, Res<Layout>, Res<Status>),
    (dialog, choices, fields): (Res<OpenDialog>, Res<ExportChoices>, Res<Fields>),
    mut art: Art,
    mut drawn: Local<Option<(Subject, Widget)>>,
) -> Option<Widget> {
    if !dialog.is(Dialog::Export) {
        *drawn = None;
        return None;
    }
    let words = app.language();
    let has_preview = layout.window.x > CHOICES_WIDTH + PREVIEW + 70.0;
    let subject =
        choices.export(&app, &fields).map(|export| subject_of(&export, &app, choices.medium));
    drawn.take_if(|(shown, _)| *shown != subject || layout.is_changed());
    let preview = has_preview.then(|| {
        let (_, picture) = drawn.get_or_insert_with(|| {
            (subject.clone(), preview(&app, subject, layout.unit, &mut art))
        });
        block(PREVIEW, PREVIEW).filled(Paint::Field).child(picture.clone())
    });

    let media = [Medium::Png, Medium::Svg, Medium::Gif, Medium::Pdf, Medium::Sgf];
    let about = match choices.medium {
        Medium::Png => words.export_png(),
        Medium::Svg => words.export_svg(),
        Medium::Gif => words.export_gif(),
        Medium::Pdf => words.export_pdf(),
        _ => words.export_sgf(),
    };
    let options = column(8.0)
        .sharing()
        .with(|node| node.min_height = px(270))
        .child(one_of(
            choices.medium,
            ExportIntent::Medium,
            media.map(|it| (it, it.extension().to_uppercase())),
        ))
        .child(text(Type::SMALL, about))
        .child(match choices.medium {
            Medium::Pdf => {
                vec![row(10.0).child(number(words.export_per_diagram(), Field::MovesPerDiagram))]
            }
            medium if medium.is_picture() => picture_options(&app, &choices),
            _ => file_options(&app),
        });
    let browse =
        TextButton::new(words.export_browse(), Intent::Desktop(DesktopRequest::ChooseExportPath));
    let progress =
        choices.running.as_ref().map(|(running, _)| running.progress()).unwrap_or_default();
    let done = percent(100.0 * progress.done as f32 / progress.total.max(1) as f32);
    let path =
        row(8.0).child(Field::Path.editor(words.export_path(), true)).child(browse.compact());
    let bar = row(0.0).height(6.0).with(|it| it.width = done).rounded(3.0).filled(Paint::Accent);
    let body = [
        row(24.0).with(|node| node.align_items = AlignItems::Start).child(options).child(preview),
        column(6.0).child(path).child(bar),
    ];
    let replace =
        TextButton::new(words.replace(), Intent::Export(ExportIntent::Write { overwrites: true }));
    let answer = match choices.running {
        Some(_) => answer(words.export_running()).enabled(false),
        None if choices.obstacle == Some(choices.path(&fields)) => replace.with(Emphasis::Danger),
        None => answer(words.save()),
    };
    let width = CHOICES_WIDTH + if has_preview { PREVIEW + 24.0 } else { 0.0 };
    let sheet = Sheet { width, ..Sheet::asking(&app, words.export_title(), [answer]) };
    Some(sheet.around(&status, body))
}

fn one_of<T: Copy + PartialEq, const N: usize>(
    chosen: T,
    intent: fn(T) -> ExportIntent,
    options: [(T, String); N],
) -> Widget {
    TextButton::small_row(
        options
            .map(|(it, label)| TextButton::new(label, Intent::Export(intent(it))).on(it == chosen)),
    )
}

fn number(label: String, field: Field) -> [Widget; 2] {
    [line(Type::BODY, &label), row(0.0).width(76.0).child(field.editor(label, false))]
}

fn file_options(app: &Controller) -> Vec<Widget> {
    let words = app.language();
    let copy = TextButton::new(words.export_copy(), Intent::Desktop(DesktopRequest::Copy));
    let mut buttons = vec![copy.compact()];
    if app.shown_replay().is_some_and(|open| open.can_save_over()) {
        buttons.push(TextButton::new(words.export_save_over(), UserAction::SaveOver).compact());
    }
    buttons
}

fn picture_options(app: &Controller, choices: &ExportChoices) -> Vec<Widget> {
    let words = app.language();
    let inks = [(Ink::Color, words.export_color()), (Ink::BlackAndWhite, words.export_plain())];
    let crops = [(Crop::Whole, words.export_whole()), (Crop::Fit, words.export_fit())];
    let corners = [
        (Corner::TopLeft, "top-left", Vec2::ZERO),
        (Corner::TopRight, "top-right", Vec2::X),
        (Corner::BottomLeft, "bottom-left", Vec2::Y),
        (Corner::BottomRight, "bottom-right", Vec2::ONE),
    ];
    let corners = corners.map(|(corner, name, place)| {
        let crop = Crop::Corner(corner);
        let quarter = row(0.0).at(Rect::from_corners(place * 9.0, place * 9.0 + 11.0));
        let quarter = quarter.filled(Paint::Fixed(ink::WOOD));
        let button =
            TextButton::new(words.export_corner(name), Intent::Export(ExportIntent::Crop(crop)));
        button
            .on(crop == choices.crop)
            .showing(block(20.0, 20.0).filled(Paint::DisabledText).child(quarter))
    });
    let numbering = [(false, words.export_position()), (true, words.export_numbered())];
    let moves = match choices.has_range() {
        true => row(10.0)
            .child(number(words.export_from(), Field::FirstMove))
            .child(number(words.export_to(), Field::LastMove)),
        false => row(10.0).child(number(words.export_after(), Field::LastMove)),
    };
    let mut rows = vec![
        one_of(choices.ink, ExportIntent::Ink, inks),
        one_of(choices.crop, ExportIntent::Crop, crops).child(corners.map(|it| it.height(36.0))),
    ];
    if choices.medium != Medium::Gif {
        rows.push(one_of(choices.is_numbered, ExportIntent::Numbered, numbering));
    }
    rows.push(moves);
    rows
}

/// A PDF is shown by its first diagram.
fn subject_of(export: &Export, app: &Controller, medium: Medium) -> (NodeId, Style, Medium) {
    let mut style = export.style;
    let (Some(open), Medium::Pdf) = (app.shown_replay(), medium) else {
        return (export.last, style, medium);
    };
    let line = Line::main(open.replay().timeline().record());
    let last = line.last_move().min(MoveNumber(export.moves_per_diagram.get()));
    style.first = (last > MoveNumber::START).then_some(MoveNumber(1));
    style.ink = Ink::BlackAndWhite;
    (line.node_after(last), style, medium)
}

fn preview(app: &Controller, subject: Subject, unit: f32, art: &mut Art) -> Widget {
    let drawn = subject.and_then(|(last, style, medium)| {
        let timeline = app.shown_replay().ok_or_else(String::new)?.replay().timeline();
        let diagram = Diagram::new(timeline, last, style)
            .map_err(|error| app.wording().error(&error.into()))?;
        Ok(if medium == Medium::Gif { diagram.unnumbered() } else { diagram }
            .bitmap((PREVIEW * unit) as u32))
    });
    match drawn {
        Ok(picture) => {
            let size = UVec2::new(picture.width, picture.height).as_vec2() / unit;
            bitmap(art.bitmap(picture), size)
        }
        Err(reason) => column(0.0).width(0.8 * PREVIEW).child(text(Type::QUIET.centered(), reason)),
    }
}
