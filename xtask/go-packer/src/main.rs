//! Packs the static site, or serves it. It is run at the top of the workspace.

mod contents;
mod front;

use std::{env, fs, path::Path};

use anyhow::{Result, bail, ensure};
use tower_http::services::ServeDir;

use crate::contents::{Contents, gzip};

/// In bytes, compressed.
const LARGEST_SITE: usize = 15_000_000;

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["pack", modules, site] => pack(modules.as_ref(), site.as_ref()),
        ["serve", site] => serve(site.as_ref()),
        _ => bail!("usage: go-packer pack MODULES SITE, or go-packer serve SITE"),
    }
}

fn pack(modules: &Path, site: &Path) -> Result<()> {
    let mut total = 0;
    for (name, bytes) in front::with_front(Contents::gather(modules)?)? {
        total += if name.ends_with(".bin") { bytes.len() } else { gzip(&bytes)?.len() };
        let path = site.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    ensure!(total <= LARGEST_SITE, "the site has {total} bytes compressed, over {LARGEST_SITE}");
    println!("The site is in {}: {:.1} MB, compressed", site.display(), total as f64 / 1e6);
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn serve(site: &Path) -> Result<()> {
    // A browser keeps a site's games by its port too, so that stays the same.
    let listener = tokio::net::TcpListener::bind("127.0.0.1:8919").await?;
    let url = format!("http://{}/", listener.local_addr()?);
    println!("Weiqi is at {url} until Ctrl+C");
    open::that_detached(&url).ok();
    Ok(axum::serve(listener, axum::Router::new().fallback_service(ServeDir::new(site))).await?)
}
