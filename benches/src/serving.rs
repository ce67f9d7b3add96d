//! `weiqi serve` under the load of many games, each with two players and two watchers.

use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use tungstenite::{WebSocket, client::client_with_config, protocol::WebSocketConfig};

use crate::{
    figure::{Figure, Target},
    process::{self, Running},
};

const GAMES: usize = 500;
/// Enough games against level 5 that its pool is never idle.
const ENGINE_GAMES: usize = 4;
const MOVES: usize = 30;
const PACE: Duration = Duration::from_secs(1);
const IDLE_TIME: Duration = Duration::from_secs(5);

struct Load {
    /// In milliseconds, for the move that is slower than 99% of them.
    delay: f64,
    megabytes: f64,
    idle_percent: f64,
}

struct Client {
    socket: WebSocket<TcpStream>,
    stamp: String,
}

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let tenth = serve(GAMES / 10)?;
    let full = serve(GAMES)?;
    let figure = |what, unit, of: fn(&Load) -> f64, most| Figure {
        what,
        unit,
        ours: of(&full),
        baseline: ("a tenth of them", of(&tenth)),
        target: Target::AtMost(most),
    };
    Ok(vec![
        figure("99% of 500 games' moves reach the other seat in", "ms", |it| it.delay, 50.0),
        figure("The server's peak memory", "MB", |it| it.megabytes, 500.0),
        figure("Its time once they have left", "% of a core", |it| it.idle_percent, 0.0),
    ])
}

fn serve(games: usize) -> Result<Load> {
    let home = tempfile::tempdir()?;
    let mut command = Command::new(process::program("weiqi")?);
    command.args(["serve", "--port", "0"]).env("WEIQI_HOME", home.path());
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let mut link = String::new();
    BufReader::new(server.0.stdout.as_mut().context("it has no output")?).read_line(&mut link)?;
    let (address, lobby) =
        link.trim().trim_start_matches("http://").split_once("/#").context("no link")?;
    let tables: Result<Vec<_>> = (0..games).map(|game| sit_down(address, lobby, game)).collect();
    let mut tables = tables.context("2,000 sockets may need a higher `ulimit -n`")?;

    let start = Instant::now() + PACE;
    let delays: Result<Vec<Vec<f64>>> = thread::scope(|scope| {
        let engines = (games..games + ENGINE_GAMES)
            .map(|game| scope.spawn(move || keep_engine_busy(address, lobby, game, start)));
        let engines: Vec<_> = engines.collect();
        let mut rng = fastrand::Rng::with_seed(1);
        let threads = tables.iter_mut().map(|table| {
            let start = start + PACE.mul_f32(rng.f32());
            scope.spawn(move || play(table, start))
        });
        let threads: Vec<_> = threads.collect();
        for engine in engines {
            engine.join().map_err(|_| anyhow!("a player panicked"))??;
        }
        threads.into_iter().map(|it| it.join().map_err(|_| anyhow!("a player panicked"))?).collect()
    });
    // Nobody leaves until all have finished, or the last moves would be timed amid 2,000 departures.
    drop(tables);
    let mut delays = delays?.concat();
    ensure!(delays.len() == games * MOVES, "a move was lost");
    delays.sort_by(f64::total_cmp);
    let [median, slowest] = [delays[delays.len() / 2], delays[delays.len() - 1]];
    println!("{games} games: the median move took {median:.2} ms, and the slowest {slowest:.1}");

    thread::sleep(PACE);
    Ok(Load {
        idle_percent: process::percent_of_core(server.0.id(), IDLE_TIME)?,
        delay: delays[delays.len() * 99 / 100],
        megabytes: process::peak_megabytes(server.0.id())?,
    })
}

/// Black, White and two watchers of a new game on 19×19.
fn sit_down(address: &str, lobby: &str, game: usize) -> Result<Vec<Client>> {
    let mut black = Client::visit(address, lobby, 4 * game)?;
    black
        .socket
        .send(json!({"do": "new-game", "fields": {"game-size": "19"}}).to_string().into())?;
    let page: Value = serde_json::from_str(&black.await_position()?)?;
    let mut table = vec![black];
    for link in [0, 1, 1] {
        let url = page["sharing"]["links"][link]["url"].as_str().context("no link")?;
        let token = url.rsplit('#').next().unwrap_or_default();
        let mut client = Client::visit(address, token, 4 * game + table.len())?;
        client.await_position()?;
        table.push(client);
    }
    Ok(table)
}

/// Returns the milliseconds that each move took to reach the other seat. Every page must get it.
fn play(table: &mut [Client], start: Instant) -> Result<Vec<f64>> {
    let mut delays = Vec::new();
    for number in 0..MOVES {
        thread::sleep((start + PACE * number as u32).saturating_duration_since(Instant::now()));
        let (mover, column) = (number % 2, number / 2);
        let point = format!("{}{}", &"ABCDEFGHJKLMNOPQRST"[column..=column], [4, 16][mover]);
        let click = format!(r#"{{"do":"click","point":"{point}","stamp":{}}}"#, table[mover].stamp);
        let sent = Instant::now();
        table[mover].socket.send(click.into())?;
        for seat in [1 - mover, mover, 2, 3] {
            ensure!(
                table[seat].await_position()?.contains(&format!(r#""{point}""#)),
                "{point} is lost"
            );
            delays.extend((seat == 1 - mover).then(|| sent.elapsed().as_secs_f64() * 1e3));
        }
    }
    Ok(delays)
}

/// Passes to level 5 for as long as the other games last.
fn keep_engine_busy(address: &str, lobby: &str, game: usize, start: Instant) -> Result<()> {
    let mut client = Client::visit(address, lobby, 4 * game)?;
    let fields = json!({"game-size": "19", "game-opponent": "level5"});
    client.socket.send(json!({"do": "new-game", "fields": fields}).to_string().into())?;
    while Instant::now() < start + PACE * MOVES as u32 {
        if client.await_position()?.contains(r#""in_hand":"black""#) {
            client.act("pass")?;
        }
    }
    client.act("resign")?;
    client.act("confirm")?;
    while !client.socket.read()?.to_text()?.contains("wins by resignation") {}
    Ok(())
}

impl Client {
    fn act(&mut self, verb: &str) -> Result<()> {
        let request = format!(r#"{{"do":"act","verb":"{verb}","stamp":{}}}"#, self.stamp);
        Ok(self.socket.send(request.into())?)
    }

    fn visit(address: &str, token: &str, browser: usize) -> Result<Client> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(20)))?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let opened = client_with_config(format!("ws://{address}/socket"), stream, Some(config));
        let mut socket = opened.map_err(|error| anyhow!("{error}"))?.0;
        let browser = format!("{browser:032x}");
        let hello =
            json!({"do": "visit", "address": token, "browser": browser, "name": "A player"});
        socket.send(hello.to_string().into())?;
        Ok(Client { socket, stamp: String::new() })
    }

    /// Returns the message that has the next position. It is not parsed, to leave the cores to the server.
    fn await_position(&mut self) -> Result<String> {
        loop {
            let text = self.socket.read()?.into_text()?;
            // The parts come in the order of their names, so the page's own stamp is the last.
            let stamp = text.rsplit_once(r#""stamp":"#).filter(|_| text.contains(r#""board":{"#));
            if let Some((_, rest)) = stamp {
                self.stamp = rest.chars().take_while(char::is_ascii_digit).collect();
                return Ok(text.as_str().into());
            }
        }
    }
}
