//! The dialog that makes a file or a picture of the game.

use bevy::{input_focus::AutoFocus, prelude::*};
use go_app::Medium;
use go_core::NodeId;
use go_diagram::{Corner, Crop, Diagram, Ink, Style};

use super::Sheet;
use crate::{
    Step,
    art::image_of,
    desktop::Errand,
    intent::Intent,
    layout::Layout,
    messages::Messages,
    model::{Model, Question, Share},
    palette,
    panel::{
        card::{Card, Source},
        fields,
        widgets::{Emphasis, Key, Type, Ui, centered, column, row, share},
    },
    typed::Field,
};

const PREVIEW: f32 = 330.0;
const CHOICES_WIDTH: f32 = 480.0;

pub(in crate::panel) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_preview, show_progress).in_set(Step::Draw));
}

/// The numbers, the preview and the progress are not part of the card, which typing would undo.
#[derive(PartialEq)]
pub(in crate::panel) struct Exporter {
    sheet: Sheet,
    medium: Medium,
    has_range: bool,
    crop: Crop,
    ink: Ink,
    has_preview: bool,
}

/// What it was last drawn for.
#[derive(Component, Default)]
struct Preview(Option<Result<(NodeId, Style, Medium), String>>);

#[derive(Component)]
struct Bar;

impl Card for Exporter {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Exporter> {
        let model = source.model;
        let language = source.model.app.language();
        let layout = source.layout;
        let sharing = Some(&model.sharing).filter(|_| model.question == Some(Question::Export))?;
        let answer = match (&sharing.job, model.would_replace()) {
            (Some(_), _) => Key::new(language.export_running(), None),
            (None, true) => {
                Key::new(language.replace(), Intent::Share(Share::Replace)).with(Emphasis::Danger)
            }
            (None, false) => Key::new(language.save(), Intent::Confirm).with(Emphasis::Primary),
        };
        Some(Exporter {
            sheet: Sheet::new(source, language.export_title(), vec![answer]),
            medium: sharing.medium,
            has_range: sharing.has_range(),
            crop: sharing.crop,
            ink: sharing.ink,
            has_preview: layout.table.union(layout.panel).width() > CHOICES_WIDTH + PREVIEW + 40.0,
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let model = source.model;
        let language = source.model.app.language();
        let width = CHOICES_WIDTH + if self.has_preview { PREVIEW + 24.0 } else { 0.0 };
        self.sheet.build(ui, width, |ui| {
            ui.nest(Node { align_items: AlignItems::Start, ..row(24.0) }, |ui| {
                ui.nest(Node { min_height: px(262), ..share(column(8.0)) }, |ui| {
                    let media = [Medium::Png, Medium::Svg, Medium::Gif, Medium::Sgf];
                    choose(
                        ui,
                        self.medium,
                        Share::Medium,
                        media.map(|it| (it, it.extension().to_uppercase())),
                    );
                    ui.text(
                        Type::small(),
                        match self.medium {
                            Medium::Png => language.export_png(),
                            Medium::Svg => language.export_svg(),
                            Medium::Gif => language.export_gif(),
                            _ => language.export_sgf(),
                        },
                    );
                    if self.medium.is_picture() {
                        self.picture_choices(ui, model)
                    } else {
                        file_choices(ui, model)
                    }
                });
                if self.has_preview {
                    ui.add((
                        Preview::default(),
                        centered(px(PREVIEW), PREVIEW),
                        BackgroundColor(palette::well()),
                    ));
                }
            });
            ui.nest(column(6.0), |ui| {
                ui.nest(row(8.0), |ui| {
                    fields::add(ui, Field::Path, model, AutoFocus);
                    let node =
                        Node { padding: UiRect::horizontal(px(14)), ..centered(auto(), 38.0) };
                    ui.key(
                        node,
                        &Key::new(language.export_browse(), Intent::Run(Errand::ChooseExportPath)),
                    );
                });
                ui.add((Bar, centered(percent(0), 6.0), BackgroundColor(palette::accent())));
            });
        });
    }
}

fn choose<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui<'_, '_, '_>,
    chosen: T,
    share: fn(T) -> Share,
    options: [(T, String); N],
) {
    ui.small_keys(
        &options.map(|(it, label)| Key::new(label, Intent::Share(share(it))).lit_if(it == chosen)),
    );
}

fn file_choices(ui: &mut Ui<'_, '_, '_>, model: &Model) {
    let language = model.app.language();
    ui.small_keys(&[Key::new(language.export_copy(), Intent::Run(Errand::Copy))]);
    if model.can_save_over() {
        ui.small_keys(&[Key::new(language.export_save_over(), Intent::Ask(Question::SaveOver))]);
    }
}

impl Exporter {
    fn picture_choices(&self, ui: &mut Ui<'_, '_, '_>, model: &Model) {
        let language = model.app.language();
        choose(
            ui,
            self.ink,
            Share::Ink,
            [(Ink::Color, language.export_color()), (Ink::BlackAndWhite, language.export_plain())],
        );
        ui.nest(row(6.0), |ui| {
            for (crop, label) in
                [(Crop::Whole, language.export_whole()), (Crop::Fit, language.export_fit())]
            {
                let key =
                    Key::new(label, Intent::Share(Share::Crop(crop))).lit_if(crop == self.crop);
                ui.small_key(&key).entry::<Node>().and_modify(|mut node| node.flex_grow = 2.0);
            }
            for corner in
                [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight]
            {
                let crop = Crop::Corner(corner);
                ui.option(crop == self.crop, Some(Intent::Share(Share::Crop(crop))), |ui| {
                    quarter(ui, corner)
                });
            }
        });
        if self.medium != Medium::Gif {
            choose(
                ui,
                self.has_range,
                Share::Numbered,
                [(false, language.export_position()), (true, language.export_numbered())],
            );
        }
        ui.nest(row(10.0), |ui| {
            let mut number = |label, field| {
                ui.line(Type::body(), label);
                ui.nest(Node { width: px(76), ..row(0.0) }, |ui| fields::add(ui, field, model, ()));
            };
            if self.has_range {
                number(language.export_from(), Field::FirstMove);
            }
            number(
                if self.has_range { language.export_to() } else { language.export_after() },
                Field::LastMove,
            );
        });
    }
}

fn quarter(ui: &mut Ui<'_, '_, '_>, corner: Corner) {
    let is_left = matches!(corner, Corner::TopLeft | Corner::BottomLeft);
    let is_top = matches!(corner, Corner::TopLeft | Corner::TopRight);
    let board = Node {
        width: px(20),
        height: px(20),
        justify_content: if is_left { JustifyContent::Start } else { JustifyContent::End },
        align_items: if is_top { AlignItems::Start } else { AlignItems::End },
        ..default()
    };
    ui.nest((board, BackgroundColor(palette::disabled_text())), |ui| {
        ui.add((
            Node { width: px(11), height: px(11), ..default() },
            BackgroundColor(palette::board(go_app::Wood::Kaya)),
        ));
    });
}

fn draw_preview(
    mut commands: Commands,
    (model, layout, art): (Res<Model>, Res<Layout>, Res<crate::art::Art>),
    mut images: ResMut<Assets<Image>>,
    preview: Single<(Entity, &mut Preview)>,
) {
    let (entity, mut preview) = preview.into_inner();
    let export = model.export().map(|it| (it.last, it.style, model.sharing.medium));
    let Some(replay) = model.app.replaying().filter(|_| preview.0.as_ref() != Some(&export)) else {
        return;
    };
    let bitmap = preview.0.insert(export).clone().and_then(|(last, style, medium)| {
        let describe = |error: go_diagram::DiagramError| model.app.wording().error(&error.into());
        let diagram = Diagram::new(replay.timeline(), last, style).map_err(describe)?;
        let diagram = if medium == Medium::Gif { diagram.unnumbered() } else { diagram };
        Ok(diagram.bitmap((PREVIEW * layout.unit) as u32))
    });
    commands.entity(entity).despawn_children();
    let mut ui = Ui::new(&mut commands, &art, layout.unit, entity);
    match bitmap {
        Ok(bitmap) => {
            let [width, height] =
                [bitmap.width, bitmap.height].map(|it| px(it as f32 / layout.unit));
            let image =
                ImageNode::new(images.add(image_of(bitmap.width, bitmap.height, bitmap.rgba)));
            ui.add((
                image,
                Node { width, height, ..default() },
                Outline::new(px(1), px(0), palette::rule()),
            ));
        }
        Err(reason) => {
            ui.nest(Node { width: percent(80), ..default() }, |ui| {
                ui.text(Type::quiet(), reason).insert(TextLayout::justify(Justify::Center));
            });
        }
    }
}

fn show_progress(model: Res<Model>, mut bar: Single<&mut Node, With<Bar>>) {
    let progress = model.sharing.job.as_ref().map(|(job, _)| job.progress()).unwrap_or_default();
    let width = percent(100.0 * progress.done as f32 / progress.total.max(1) as f32);
    bar.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(width);
}
