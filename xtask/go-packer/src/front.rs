//! The few files whose names never change, and which lead to one version's.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use go_words::Language;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::contents::{Contents, Files, PAGE};

/// The page asks no other host for anything, and runs no text as code.
const POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";

pub(crate) fn with_front(Contents { version, mut files }: Contents) -> Result<Files> {
    let read = |name| fs::read_to_string(Path::new(PAGE).join(name));
    let words =
        |it: Language| (it.tag(), [it.site_loading(), it.site_restarting(), it.site_too_old()]);
    let integrity = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let checked = files.iter().filter(|it| it.0.ends_with(".bin"));
    let digests: BTreeMap<_, _> =
        checked.map(|(name, bytes)| (name.clone(), integrity(bytes))).collect();
    let release = json!({ "version": version, "digests": digests });
    let words = json!(Language::all().map(words).collect::<BTreeMap<_, _>>());
    let check =
        format!("var RELEASE = {release};\nvar WORDS = {words};\n{}", read("site/check.js")?);

    let index = index(&read("index.html")?, &version, &files);
    files.insert(format!("{version}/site/check.js"), check.into());
    files.insert("manifest.webmanifest".into(), manifest(&version).into());
    // Few browsers need the font, and they keep it when they do.
    let offline = json!(files.keys().filter(|it| !it.ends_with(".ttf")).collect::<Vec<_>>());
    let service = read("site/workers/service.js")?;
    let service = format!(
        "const RELEASE = {release};\nconst FILES = {offline};\nconst INDEX = {};\n{service}",
        json!(index)
    );
    files.insert("service.js".into(), service.into());
    files.insert("index.html".into(), index.into());
    Ok(files)
}

fn index(template: &str, version: &str, files: &Files) -> String {
    let mut head = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="{version}/icon-256.png">
    <script defer src="{version}/site/check.js"></script>
    <script type="module" src="{version}/site/main.js"></script>"#
    );
    // Otherwise each module would be asked for only once the one that imports it has come.
    for module in files.keys().filter(|it| it.ends_with(".js") && !it.contains("/workers/")) {
        head += &format!("\n    <link rel=\"modulepreload\" href=\"{module}\">");
    }
    let words = Language::ENGLISH;
    template
        .replace("{language}", words.tag())
        .replace("{folder}", &format!("{version}/"))
        .replace("{head}", &head)
        .replace("{connecting}", &words.site_loading())
        .replace("{offline}", "")
        .replace("{needs_script}", &words.web_needs_script())
}

fn manifest(version: &str) -> String {
    let icon = json!({ "src": format!("{version}/icon-256.png"), "sizes": "256x256", "type": "image/png" });
    let manifest = json!({
        "name": "Weiqi",
        "description": Language::ENGLISH.site_description(),
        "start_url": "./",
        "display": "standalone",
        "background_color": "#1b1c20",
        "theme_color": "#1b1c20",
        "icons": [icon],
    });
    manifest.to_string()
}
