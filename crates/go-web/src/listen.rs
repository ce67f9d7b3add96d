//! Where a server listens, and by which names it may be reached.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    str::FromStr,
};

use axum::http::{Uri, uri::Authority};
use go_app::{Address, Error, Reach};

/// An address that is set aside for examples. Connecting a UDP socket to it sends nothing, and
/// shows which of this computer's addresses leads outward.
const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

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

    /// Whether a request from a page of `origin` is from our own.
    pub(crate) fn allows_origin(&self, origin: &str, host: &str) -> bool {
        origin.strip_prefix("http://").is_some_and(|it| it.eq_ignore_ascii_case(host))
            || self.public_url.as_ref().is_some_and(|it| it.origin() == origin)
    }

    fn address_of(&self, mut local: SocketAddr) -> Address {
        if local.ip().is_unspecified() {
            local.set_ip(outward_address().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        let (url, reach) = match &self.public_url {
            Some(public) => (public.origin() + &public.path, Reach::Proxy),
            None if local.ip().is_loopback() => (format!("http://{local}/"), Reach::ThisComputer),
            None => (format!("http://{local}/"), Reach::LocalNetwork),
        };
        Address { url, port: local.port(), reach }
    }
}

fn outward_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(ELSEWHERE).and_then(|()| socket.local_addr()).ok().map(|it| it.ip())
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
