//! HTTP: who is answered at all, and with which headers.

use std::{io, net, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use go_app::{Error, Language};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
    sync::Semaphore,
};

use crate::{
    files,
    server::{limits, site::Site, socket},
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// It serves until it is dropped, and has then closed its port and every connection.
#[derive(Debug)]
pub(crate) struct Server(Option<Runtime>);

impl Server {
    pub(crate) fn start(listener: net::TcpListener, site: Arc<Site>) -> Result<Server, Error> {
        let address = listener.local_addr().unwrap_or(([0; 4], site.address.port).into());
        let start = || {
            let runtime = Builder::new_multi_thread().thread_name("web").enable_all().build()?;
            listener.set_nonblocking(true)?;
            let inside = runtime.enter();
            runtime.spawn(accept(TcpListener::from_std(listener)?, router(site)));
            drop(inside);
            io::Result::Ok(Server(Some(runtime)))
        };
        start().map_err(|cause| Error::Listen { address, cause })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_timeout(Duration::from_secs(1));
        }
    }
}

async fn accept(listener: TcpListener, router: Router) {
    // A connection gives up its place here when it becomes a socket, and those have their own limit.
    let room = Arc::new(Semaphore::new(limits::MOST_CONNECTIONS - limits::MOST_SOCKETS));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The process may be out of descriptors, and would otherwise spin until one is free.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(place) = Arc::clone(&room).try_acquire_owned() else { continue };
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits::TIME_TO_BEGIN);
            http.max_buf_size(1 << 16);
            http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok();
            drop(place);
        });
    }
}

fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/", get(index))
        .route("/socket", get(upgrade))
        .route("/{name}", get(file))
        .fallback(async |headers: HeaderMap| not_found(&headers))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard))
        .with_state(site)
}

async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let text = |name| headers.get(name).map(|it: &HeaderValue| it.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    // A browser always names the origin of a socket. Any other program still needs a token.
    let is_own_page = text(header::ORIGIN).is_none_or(|it| site.listen.allows_origin(it, host));
    let is_allowed = site.listen.allows_host(host) && is_own_page;
    // The Safari of iOS 15 does not count a page's own socket as 'self'.
    let sockets = if is_allowed { site.listen.sockets(host) } else { String::new() };
    let policy = HeaderValue::from_str(&format!("{POLICY}; connect-src 'self' {sockets}"));
    let mut response = if is_allowed {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, language_of(headers).web_wrong_host()).into_response()
    };
    response.headers_mut().insert(
        header::CONTENT_SECURITY_POLICY,
        policy.unwrap_or(HeaderValue::from_static(POLICY)),
    );
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn index(headers: HeaderMap) -> Response {
    let caching = [(header::CACHE_CONTROL, "no-cache"), (header::VARY, "accept-language")];
    (caching, Html(files::index(language_of(&headers)))).into_response()
}

async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    let Some((kind, bytes)) = files::named(&name) else { return not_found(&headers) };
    // The code must be of the same version as the server. An old picture does no harm.
    let caching = if kind.starts_with("text/") { "no-cache" } else { "max-age=86400" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], bytes).into_response()
}

async fn upgrade(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let language = language_of(&headers);
    upgrade
        .max_message_size(limits::LONGEST_MESSAGE)
        .max_frame_size(limits::LONGEST_MESSAGE)
        .read_buffer_size(limits::LONGEST_MESSAGE)
        .write_buffer_size(0)
        .on_upgrade(move |it| socket::serve(it, site, language))
}

fn not_found(headers: &HeaderMap) -> Response {
    (StatusCode::NOT_FOUND, language_of(headers).web_wrong_link_advice()).into_response()
}

/// Browsers list languages from the most wanted down.
fn language_of(headers: &HeaderMap) -> Language {
    let listed = headers.get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let mut tags = listed.unwrap_or_default().split(',').filter_map(|it| it.split(';').next());
    tags.find_map(|tag| Language::from_tag(tag.trim())).unwrap_or_default()
}
