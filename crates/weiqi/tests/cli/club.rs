//! A running `weiqi serve`, and pages that speak its protocol.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Child,
    time::{Duration, Instant},
};

use serde_json::{Map, Value, json};
use tungstenite::WebSocket;

use crate::Home;

pub(crate) struct Server {
    child: Child,
    pub(crate) address: String,
    pub(crate) lobby: String,
    pub(crate) host: String,
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) page: Map<String, Value>,
}

impl Server {
    pub(crate) fn start(home: &Home) -> Server {
        let mut child = home.command("serve --port 0").spawn().unwrap();
        let mut links = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let [(address, lobby), (_, host)] = [(); 2].map(|()| {
            let link = links.next().unwrap();
            let (address, token) = link.trim_start_matches("http://").split_once("/#").unwrap();
            (address.to_owned(), token.to_owned())
        });
        Server { child, address, lobby, host }
    }

    pub(crate) fn visit(&self, address: &str, browser: u8) -> Client {
        self.visit_as("Ann", address, browser)
    }

    pub(crate) fn visit_as(&self, name: &str, address: &str, browser: u8) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.set_nodelay(true).unwrap();
        let socket =
            tungstenite::client(format!("ws://{}/socket", self.address), stream).unwrap().0;
        let mut client = Client { socket, page: Map::new() };
        let browser = format!("{browser:032x}");
        client.send(json!({"do": "visit", "address": address, "browser": browser, "name": name}));
        client.read().unwrap();
        client
    }

    /// Black and White, in a game on 19×19.
    pub(crate) fn game(&self, browser: u8) -> [Client; 2] {
        let mut black = self.visit(&self.lobby, browser);
        black.send(json!({"do": "new-game", "fields": {"game-size": "19"}}));
        black.until(|it| !it.page["board"].is_null()).unwrap();
        let white = self.visit(&black.link(0), browser + 1);
        [black, white]
    }

    pub(crate) fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Client {
    pub(crate) fn send(&mut self, mut request: Value) {
        request["stamp"] = self.page.get("stamp").cloned().unwrap_or(0.into());
        self.socket.send(request.to_string().into()).ok();
    }

    pub(crate) fn click(&mut self, point: &str) {
        self.send(json!({"do": "click", "point": point}));
    }

    pub(crate) fn read(&mut self) -> Option<()> {
        let text = self.socket.read().ok()?.into_text().ok()?;
        self.page.extend(serde_json::from_str::<Map<_, _>>(&text).unwrap_or_default());
        Some(())
    }

    pub(crate) fn until(&mut self, is_met: impl Fn(&Client) -> bool) -> Option<()> {
        let start = Instant::now();
        while !is_met(self) {
            // The server's pings would keep this waiting for ever.
            assert!(
                start.elapsed() < Duration::from_secs(45),
                "waited in vain at {}",
                self.page["notices"]
            );
            self.read()?;
        }
        Some(())
    }

    pub(crate) fn hears(&mut self, words: &str) {
        let heard = self.until(|it| it.page["notices"].to_string().contains(words));
        assert!(heard.is_some(), "{words:?} is not in {}", self.page["notices"]);
    }

    pub(crate) fn link(&self, index: usize) -> String {
        let url = self.page["sharing"]["links"][index]["url"].as_str().unwrap();
        url.split_once('#').unwrap().1.into()
    }

    pub(crate) fn stones(&self) -> usize {
        self.page["board"]["rows"].to_string().matches(['X', 'O']).count()
    }

    pub(crate) fn token(&self) -> String {
        self.page["address"].as_str().unwrap().into()
    }
}

impl Client {
    pub(crate) fn act(&mut self, verb: &str) {
        self.send(json!({"do": "act", "verb": verb}));
    }

    /// Does what the tile or the row whose title starts like this does, or returns the address that it leads to.
    pub(crate) fn tile(&mut self, section: &str, title: &str) -> String {
        let starts = |text: &Value, start| text.as_str().unwrap().starts_with(start);
        self.choose(|client| {
let figures = &client.page["figures"];
for (table, effects) in figures["tables"].as_array().into_iter().flatten().zip(0..) {
if starts(&table[0][0], section) && let Some(row) = table.as_array()?.iter().position(|it| starts(&it[0], title)) {
return Some(figures["effects"][effects][row].clone());
}
}
let section = client.page["sections"].as_array()?.iter().find(|it| starts(&it["title"], section))?;
Some(section["tiles"].as_array()?.iter().find(|it| starts(&it["title"], title))?["effect"].clone())
})
    }

    pub(crate) fn press(&mut self, label: &str) -> String {
        self.choose(|client| {
            Some(
                client.page["offers"]
                    .as_array()?
                    .iter()
                    .flat_map(|it| it.as_array().unwrap())
                    .find(|it| it["label"] == label)?["effect"]
                    .clone(),
            )
        })
    }

    fn choose(&mut self, find: impl Fn(&Client) -> Option<Value>) -> String {
        self.until(|it| find(it).is_some()).unwrap();
        let effect = find(self).unwrap();
        if !effect["send"].is_null() {
            self.send(effect["send"].clone());
        }
        effect["open"].as_str().unwrap_or_default().into()
    }
}
