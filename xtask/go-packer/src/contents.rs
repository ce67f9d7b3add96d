//! The files of one version of the site.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Read},
    num::NonZeroU64,
    path::Path,
};

use anyhow::{Context, Result};
use flate2::{Compression, bufread::GzEncoder};
use go_tutor::Course;
use go_words::Language;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

pub(crate) const PAGE: &str = "crates/go-web/page";

const MODULES: [&str; 3] = ["controller", "evaluator", "painter"];
/// A download that breaks off loses no more than one such part of the network.
const PART: usize = 1 << 19;
const NOT_FOR_THE_SITE: [&str; 6] =
    ["eslint.config.js", "messages.js", "protocol.js", "served.js", "check.js", "service.js"];

/// Each file's path in the site, and its bytes.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// A file's folder is named after its content, so no cache can ever mix two versions.
pub(crate) struct Contents {
    pub(crate) version: String,
    pub(crate) files: Files,
}

impl Contents {
    pub(crate) fn gather(modules: &Path) -> Result<Contents> {
        let mut own = Files::new();
        for folder in ["", "site/", "site/workers/"] {
            copy(&Path::new(PAGE).join(folder), &["js", "css"], folder, &mut own)?;
        }
        copy("assets/sprites".as_ref(), &["png"], "", &mut own)?;
        copy("assets/sounds".as_ref(), &["wav"], "", &mut own)?;
        let style = String::from_utf8(own.remove("style.css").unwrap_or_default())?;
        own.insert("style.css".into(), style.replace("wood.png", "wood.jpg").into());
        let wood = own.remove("wood.png").context("there is no wood")?;
        own.insert("wood.jpg".into(), as_jpeg(&wood)?);
        for file in go_assets::THEMES {
            match file.name {
                "board.png" => {
                    own.insert(format!("themes/{}/board.jpg", file.theme), as_jpeg(file.bytes)?)
                }
                name => own.insert(format!("themes/{}/{name}", file.theme), file.bytes.into()),
            };
        }
        for (_, png) in own
            .iter_mut()
            .filter(|it| it.0.contains("stone") && it.0.ends_with(".png") || it.0 == "lid.png")
        {
            *png = coarser(png)?;
        }
        own.insert("cjk.ttf".into(), go_words::cjk_typeface().into());
        for language in Language::all().filter(|&it| it != Language::ENGLISH) {
            let files = go_assets::MESSAGES.iter().filter(|it| it.language == language.tag());
            let messages = files.map(|it| it.text).collect::<Vec<_>>().join("\n");
            own.insert(format!("language-{}.bin", language.tag()), gzip(messages.as_bytes())?);
        }
        own.insert("collection.bin".into(), gzip(Course::packed_collection().as_bytes())?);
        for name in MODULES {
            let (glue, module) = bind(&modules.join(name).with_extension("wasm"))?;
            own.insert(format!("site/workers/{name}-glue.js"), glue);
            let pack = if name == "controller" { gzip_tightly } else { gzip };
            own.insert(format!("{name}.bin"), pack(&module)?);
        }

        // What lies outside the folder is part of the version too.
        let templates = ["index.html", "site/check.js", "site/workers/service.js"];
        let templates = templates.map(|it| fs::read(Path::new(PAGE).join(it)).unwrap_or_default());
        let version =
            digest(own.values().chain(&templates).map(Vec::as_slice).chain([go_assets::NETWORK]));
        let mut files: Files =
            own.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)).collect();
        // The network has a folder of its own, so that a new version need not fetch it again.
        let network = digest([go_assets::NETWORK]);
        for (number, part) in go_assets::NETWORK.chunks(PART).enumerate() {
            files.insert(format!("network-{network}/{number:02}.bin"), part.into());
        }
        Ok(Contents { version, files })
    }
}

fn copy(from: &Path, endings: &[&str], to: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(from).with_context(|| format!("cannot read {}", from.display()))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_wanted = endings.iter().any(|it| path.extension() == Some(it.as_ref()));
        if is_wanted && !NOT_FOR_THE_SITE.contains(&&*name) {
            files.insert(format!("{to}{name}"), fs::read(&path)?);
        }
    }
    Ok(())
}

/// The JavaScript that calls a module, and the module as that needs it.
fn bind(module: &Path) -> Result<(Vec<u8>, Vec<u8>)> {
    let folder = tempfile::tempdir()?;
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("bound")
        .web(true)?
        .remove_name_section(true)
        .generate(&folder)?;
    let read = |name| fs::read(folder.path().join(name));
    Ok((read("bound.js")?, read("bound_bg.wasm")?))
}

/// The site unpacks its large files itself, since a host may not compress them.
pub(crate) fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut packed)?;
    Ok(packed)
}

/// It is slow, and 4% smaller, which counts for what a first lesson waits for.
fn gzip_tightly(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// A wood is opaque, and a fraction of the size as JPEG.
fn as_jpeg(png: &[u8]) -> Result<Vec<u8>> {
    let (frame, pixels) = decode(png)?;
    let mut jpeg = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 78);
    encoder.set_optimized_huffman_tables(true);
    encoder.encode(
        &pixels,
        frame.width.try_into()?,
        frame.height.try_into()?,
        jpeg_encoder::ColorType::Rgba,
    )?;
    Ok(jpeg)
}

/// The last two bits of a colour cannot be seen, and take a third of a sprite's bytes.
fn coarser(png: &[u8]) -> Result<Vec<u8>> {
    let (frame, mut pixels) = decode(png)?;
    for pixel in pixels.as_chunks_mut::<4>().0 {
        pixel[..3].iter_mut().for_each(|it| *it = *it & !3 | 2);
    }
    let mut coarse = Vec::new();
    let mut encoder = png::Encoder::new(&mut coarse, frame.width, frame.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(coarse)
}

fn decode(png: &[u8]) -> Result<(png::OutputInfo, Vec<u8>)> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    Ok((reader.next_frame(&mut pixels)?, pixels))
}

fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    format!("{:.10x}", parts.into_iter().fold(Sha256::new(), Digest::chain_update).finalize())
}
