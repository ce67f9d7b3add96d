//! One page's WebSocket. It holds only the newest page that is still to be sent, so one that is
//! read slowly, or never, costs nobody else anything.

use std::{sync::Arc, time::Instant};

use axum::extract::ws::{Message, WebSocket};
use go_app::Language;

use tokio::time::{self, timeout};

use crate::{
    page::{Page, Sent},
    request::Request,
    server::{
        lecture::Attendance,
        limits::{self, Allowance},
        pages,
        site::Site,
        visit::Visit,
    },
};

struct Socket {
    inner: WebSocket,
    sent: Sent,
}

/// The connection is over.
struct Closed;

pub(crate) async fn serve(inner: WebSocket, site: Arc<Site>, language: Language) {
    let mut socket = Socket { inner, sent: Sent::default() };
    let refusal = match site.sockets.try_acquire() {
        Ok(_place) => socket.converse(&site, language).await.ok(),
        Err(_) => Some(language.web_full()),
    };
    if let Some(reason) = refusal {
        let page = pages::refusal(language, language.web_refused(), reason);
        socket.show(Page { is_final: true, ..page }).await.ok();
        socket.send(Message::Close(None)).await.ok();
    }
}

impl Socket {
    /// Returns why the page is not listened to any longer, unless it has simply gone.
    async fn converse(&mut self, site: &Arc<Site>, language: Language) -> Result<String, Closed> {
        let mut visit = Visit::new(Arc::clone(site), language);
        let mut attendance = Attendance::new(site);
        let mut heard_at = Instant::now();
        let mut allowance = Allowance::new(heard_at);
        let first_beat = (heard_at + limits::TIME_TO_BEGIN).into();
        let mut heartbeat = time::interval_at(first_beat, limits::HEARTBEAT);
        heartbeat.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
        loop {
            attendance.seat(visit.free_pupil());
            tokio::select! {
                message = self.inner.recv() => {
                    heard_at = Instant::now();
                    let request = match message.ok_or(Closed)? {
                        _ if !allowance.spend(heard_at) => return Ok(language.web_too_fast()),
                        Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => continue,
                        Ok(Message::Text(text)) => serde_json::from_str(&text).ok(),
                        Ok(Message::Binary(_)) | Err(_) => None,
                    };
                    match request {
                        Some(Request::Ping) => self.send("{}".into()).await?,
                        Some(request) => {
                            if let Some(request) = attendance.take(request) {
                                visit.take(request).await;
                            }
                        }
                        None => return Ok(language.web_bad_message()),
                    }
                }
                page = visit.next_page(), if !attendance.is_watching() => {
                    self.show(page.ok_or(Closed)?).await?
                }
                page = attendance.next_page(language) => match page {
                    Some(page) => self.show(visit.in_place_of_own(page)).await?,
                    None => visit.show_again(),
                },
                _ = heartbeat.tick() => {
                    if !visit.is_let_in() || heard_at.elapsed() > limits::LONGEST_SILENCE {
                        return Err(Closed);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Sends the parts that have changed.
    async fn show(&mut self, page: Page) -> Result<(), Closed> {
        let Some(text) = self.sent.changes(page) else { return Ok(()) };
        self.send(text.into()).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        let sent = timeout(limits::LONGEST_SILENCE, self.inner.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(Closed)
    }
}
