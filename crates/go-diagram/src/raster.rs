//! Rasterises SVG.

use std::sync::{Arc, LazyLock};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{
        FontdbResolver, Options, Resolvers, Tree,
        fontdb::{Database, FaceInfo, ID, Language, Source, Stretch, Style, Weight},
    },
};

/// A picture as pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bitmap {
    /// The width in pixels.
    pub width: u32,
    /// The height in pixels.
    pub height: u32,
    /// Red, green, blue and alpha for each pixel, row by row from the top. All are opaque.
    pub rgba: Vec<u8>,
}

impl Bitmap {
    pub(crate) fn of(pixmap: Pixmap) -> Bitmap {
        Bitmap { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take() }
    }
}

pub(crate) fn rasterize(svg: &str, scale: f32) -> Pixmap {
    render(&parse(svg), scale)
}

pub(crate) fn rasterize_within(svg: &str, side: u32) -> Bitmap {
    let tree = parse(svg);
    Bitmap::of(render(&tree, side as f32 / tree.size().width().max(tree.size().height())))
}

/// The system's fonts are slow to list, and so are left out where our own has every letter.
pub(crate) fn parse(svg: &str) -> Tree {
    static OWN: LazyLock<FontdbResolver> = LazyLock::new(|| with_own_font(Database::new()));
    static ALL: LazyLock<FontdbResolver> = LazyLock::new(|| {
        let mut system = Database::new();
        system.load_system_fonts();
        with_fallbacks(&system)
    });
    let is_own = |letter| matches!(letter, '\0'..='\u{52f}' | '\u{2010}'..='\u{2026}');
    parse_with(svg, if svg.chars().all(is_own) { &OWN } else { &ALL })
}

fn parse_with(svg: &str, font: &FontdbResolver) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers { font, ..Resolvers::default() })
        .expect("our own SVG is well formed")
}

fn render(tree: &Tree, scale: f32) -> Pixmap {
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|it| (it * scale + 0.01) as u32);
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a picture has a size");
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn with_fallbacks(system: &Database) -> FontdbResolver {
    // A missing letter comes from the first face that has it, which should look like our own.
    let mut faces: Vec<_> = system.faces().cloned().collect();
    faces.sort_by_key(|it| {
        let is_plain = it.style == Style::Normal && it.stretch == Stretch::Normal;
        (!it.post_script_name.contains("Sans"), !is_plain, it.weight.0.abs_diff(400))
    });
    let mut sorted = Database::new();
    for face in faces.into_iter().chain([cjk_face()]) {
        sorted.push_face_info(face);
    }
    with_own_font(sorted)
}

/// The font has no PostScript name, without which fontdb will not load it, so it is described here.
fn cjk_face() -> FaceInfo {
    FaceInfo {
        id: ID::dummy(),
        source: Source::Binary(Arc::new(go_words::cjk_typeface())),
        index: 0,
        families: vec![("Droid Sans Fallback".into(), Language::English_UnitedStates)],
        post_script_name: "DroidSansFallback".into(),
        style: Style::Normal,
        weight: Weight::NORMAL,
        stretch: Stretch::Normal,
        monospaced: false,
    }
}

fn with_own_font(mut database: Database) -> FontdbResolver {
    let own =
        database.load_font_source(Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
    let family = own.first().and_then(|&id| Some(database.face(id)?.families.first()?.0.clone()));
    database.set_sans_serif_family(family.unwrap_or_default());
    FontdbResolver::new(move || database)
}

#[cfg(test)]
mod tests {
    use resvg::usvg::Node;

    use super::*;
    use crate::{
        Ink,
        svg::{Anchor, Svg},
    };

    #[test]
    fn every_language_is_drawn_on_a_machine_with_no_fonts() {
        let font = with_fallbacks(&Database::new());
        for words in ["1. 黑先。做活", "黒番、コウで生きる", "이창호 9p: 흑 차례", "Иван – 小明"]
        {
            let mut svg = Svg::new([400.0, 40.0], Ink::BlackAndWhite);
            svg.text(words, [0.0, 20.0], Anchor::Start, 20.0, "#000");
            let tree = parse_with(&svg.finish(), &font);
            let Some(Node::Text(text)) = tree.root().children().last() else { panic!("no text") };
            let glyphs = text.layouted().iter().flat_map(|it| &it.positioned_glyphs);
            let drawn: String = glyphs.filter(|it| it.id.0 != 0).map(|it| &*it.text).collect();
            assert_eq!(drawn, words);
        }
    }
}
