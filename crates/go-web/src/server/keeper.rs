//! Tries again to write what a club's outbox holds, while no game is open to do so, and tells the host.

use std::{
    sync::{Arc, Weak, mpsc},
    thread,
    time::{Duration, Instant},
};

use go_app::{Language, Wording};

use crate::server::site::Site;

/// The keeper ends this long after its site, at the latest.
const LONGEST_REST: Duration = Duration::from_secs(60);

/// Returns each trouble as it begins, and word that all is saved again.
pub(crate) fn start(site: &Arc<Site>, language: Language) -> mpsc::Receiver<String> {
    let (wake, woken) = mpsc::sync_channel(1);
    let (tell, told) = mpsc::channel();
    site.resources.library.outbox().on_change(move || wake.try_send(()).unwrap_or(()));
    let site = Arc::downgrade(site);
    thread::Builder::new()
        .name("keeper".into())
        .spawn(move || keep(&site, &woken, &tell, language))
        .ok();
    told
}

fn keep(
    site: &Weak<Site>,
    woken: &mpsc::Receiver<()>,
    tell: &mpsc::Sender<String>,
    language: Language,
) {
    let mut known = Vec::new();
    let mut was_behind = false;
    while let Some(site) = site.upgrade() {
        let outbox = site.resources.library.outbox();
        outbox.retry_if_due(Instant::now());
        let troubles = site.troubles(Wording::new(language));
        for trouble in troubles.iter().filter(|it| !known.contains(*it)) {
            tell.send(trouble.clone()).ok();
        }
        if std::mem::replace(&mut was_behind, !outbox.failures().is_empty()) && !was_behind {
            tell.send(language.web_all_saved()).ok();
        }
        if std::mem::replace(&mut known, troubles) != known {
            site.directory.announce();
        }
        let rest = outbox
            .retry_at()
            .map_or(LONGEST_REST, |due| due.saturating_duration_since(Instant::now()));
        drop(site);
        woken.recv_timeout(rest).ok();
    }
}
