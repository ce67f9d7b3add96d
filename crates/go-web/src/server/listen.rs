//! Where a server listens, and by which names it may be reached.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    str::FromStr,
};

use axum::http::{Uri, uri::Authority};
use go_app::{Address, Error, Reach};
use go_library::{Exposure, Links};

use crate::server::interfaces;

/// Where to listen. What is not given is chosen by the [`Club`](crate::Club) or the
/// [`Invitations`](crate::Invitations).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listen {
    /// One of this computer's addresses, or the unspecified one for all of them.
    pub address: Option<IpAddr>,
    /// The port, of which 0 takes a free one.
    pub port: Option<u16>,
    /// What links begin with, behind a proxy or a tunnel.
    pub public_url: Option<PublicUrl>,
}

/// An `http` or `https` URL, which may have a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    scheme: String,
    /// As a browser writes it: in lower case, and without the scheme's usual port.
    authority: String,
    path: String,
}

/// Text that is no [`PublicUrl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a public URL is like https://go.example.org/")]
#[non_exhaustive]
pub struct ParsePublicUrlError;

impl FromStr for PublicUrl {
    type Err = ParsePublicUrlError;

    fn from_str(text: &str) -> Result<PublicUrl, ParsePublicUrlError> {
        let uri: Uri = text.trim().parse().map_err(|_| ParsePublicUrlError)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            _ if text.contains(['?', '#', '@']) => return Err(ParsePublicUrlError),
            Some(scheme @ "http") => (scheme, ":80"),
            Some(scheme @ "https") => (scheme, ":443"),
            _ => return Err(ParsePublicUrlError),
        };
        let authority = uri.authority().ok_or(ParsePublicUrlError)?.as_str().to_lowercase();
        Ok(PublicUrl {
            scheme: scheme.into(),
            authority: authority.strip_suffix(usual_port).unwrap_or(&authority).into(),
            path: format!("{}/", uri.path().trim_end_matches('/')),
        })
    }
}

impl PublicUrl {
    fn origin(&self) -> String {
        format!("{}://{}", self.scheme, self.authority)
    }
}

impl Listen {
    /// Where a game with these links listens: as far as it did before, unless this says otherwise.
    pub(crate) fn for_game(&self, links: &Links) -> Listen {
        let is_new = links.port.is_none();
        if is_new || self.address.is_some() || self.public_url.is_some() {
            return self.clone();
        }
        // Links that do not say how far they reached may have been meant for this computer alone.
        let exposure = links.exposure.as_ref();
        Listen {
            address: Some(exposure.map_or(Ipv4Addr::LOCALHOST.into(), |it| it.listen)),
            public_url: exposure.and_then(|it| it.public_url.as_ref()?.parse().ok()),
            port: self.port,
        }
    }

    /// Listens on the port that is given, or else on the first of `ports` that is free.
    pub(crate) fn bind(
        &self,
        usual: IpAddr,
        ports: impl IntoIterator<Item = u16>,
    ) -> Result<(TcpListener, Address), Error> {
        let ports: Vec<u16> = self.port.map_or_else(|| Vec::from_iter(ports), |port| vec![port]);
        let mut address = SocketAddr::new(self.address.unwrap_or(usual), 0);
        let mut bound = Err(ErrorKind::AddrInUse.into());
        for port in ports {
            address.set_port(port);
            bound = TcpListener::bind(address).and_then(|it| Ok((it.local_addr()?, it)));
            if bound.is_ok() {
                break;
            }
        }
        let (local, listener) = bound.map_err(|cause| Error::Listen { address, cause })?;
        Ok((listener, self.address_of(local)))
    }

    /// Another site can have its own name lead here, but not a number, `localhost` or our name.
    pub(crate) fn allows_host(&self, host: &str) -> bool {
        let name_of = |text: &str| Some(text.parse::<Authority>().ok()?.host().to_lowercase());
        name_of(host).is_some_and(|name| {
            name == "localhost"
                || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
                || self.public_url.as_ref().and_then(|it| name_of(&it.authority)) == Some(name)
        })
    }

    /// Where a page that was fetched from `host` opens its socket, as a content security policy says it.
    pub(crate) fn sockets(&self, host: &str) -> String {
        let public = self.public_url.as_ref().map(|it| it.origin().replacen("http", " ws", 1));
        format!("ws://{host}{}", public.unwrap_or_default())
    }

    /// Whether a request from a page of `origin` is from our own.
    pub(crate) fn allows_origin(&self, origin: &str, host: &str) -> bool {
        origin.strip_prefix("http://").is_some_and(|it| it.eq_ignore_ascii_case(host))
            || self.public_url.as_ref().is_some_and(|it| it.origin() == origin)
    }

    fn address_of(&self, local: SocketAddr) -> Address {
        let port = local.port();
        let public_url = self.public_url.as_ref().map(|it| it.origin() + &it.path);
        let exposure = Exposure { listen: local.ip(), public_url: public_url.clone() };
        if let Some(url) = public_url {
            return Address { url, port, reach: Reach::Proxy, exposure, other_urls: Vec::new() };
        }
        let mut ips =
            if local.ip().is_unspecified() { interfaces::addresses() } else { vec![local.ip()] }
                .into_iter();
        let best = ips.next().unwrap_or(Ipv4Addr::LOCALHOST.into());
        let url_of = |ip| format!("http://{}/", SocketAddr::new(ip, port));
        let reach = if best.is_loopback() { Reach::ThisComputer } else { Reach::LocalNetwork };
        Address { url: url_of(best), port, reach, exposure, other_urls: ips.map(url_of).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn behind(url: &str) -> Listen {
        Listen { public_url: url.parse().ok(), ..Listen::default() }
    }

    #[test]
    fn a_public_url_is_read_as_people_type_it() {
        let link = |url| behind(url).address_of("127.0.0.1:1".parse().unwrap()).url;
        assert_eq!(link("https://Go.Example.org:443"), "https://go.example.org/");
        assert_eq!(link(" http://example.org:81/club "), "http://example.org:81/club/");
        for wrong in ["example.org", "ftp://example.org", "https://a@b/", "https://a/#b", ""] {
            assert_eq!(wrong.parse::<PublicUrl>(), Err(ParsePublicUrlError), "{wrong}");
        }
    }

    #[test]
    fn a_resumed_game_reaches_no_further_than_it_did() {
        let proxied = behind("https://go.example.org/club");
        let mut links = Links::default();
        assert_eq!(Listen::default().for_game(&links), Listen::default());
        links.port = Some(1);
        let loopback = Some(Ipv4Addr::LOCALHOST.into());
        assert_eq!(
            Listen::default().for_game(&links),
            Listen { address: loopback, ..Listen::default() }
        );
        links.exposure = Some(proxied.address_of("127.0.0.1:1".parse().unwrap()).exposure);
        assert_eq!(Listen::default().for_game(&links), Listen { address: loopback, ..proxied });
        let asked = Listen { address: Some(Ipv4Addr::UNSPECIFIED.into()), ..Listen::default() };
        assert_eq!(asked.for_game(&links), asked);
    }

    #[test]
    fn only_our_own_names_and_pages_are_allowed() {
        let listen = behind("https://go.example.org/club");
        for host in ["localhost:1", "10.0.0.2:1", "[::1]:1", "GO.example.org"] {
            assert!(listen.allows_host(host), "{host}");
        }
        for host in ["example.org", "localhost.example.org", "10.0.0.2.example.org", ""] {
            assert!(!listen.allows_host(host), "{host}");
        }
        let origins =
            ["http://localhost:1", "https://go.example.org", "http://localhost:2", "null"];
        let allowed = origins.map(|it| listen.allows_origin(it, "localhost:1"));
        assert_eq!(allowed, [true, true, false, false]);
    }
}
