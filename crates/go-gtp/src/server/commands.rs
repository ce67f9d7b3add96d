//! What each command does. One that fails changes nothing.

use std::{path::Path, str::FromStr, time::Instant};

use go_core::{
    Action, Color, Count, Detail, Game, Handicap, MoveNumber, Outcome, PointSet, Position, Reply,
    Request, Rules, Size,
};

use super::{
    Server,
    analysis::{Analysis, Dialect},
};
use crate::{time::TimeSettings, words};

type Answer = Result<String, String>;
type Command = fn(&mut Server, &[&str]) -> Answer;

const SYNTAX: &str = "syntax error";

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |server, _| Ok(server.name.clone())),
    ("version", |server, _| Ok(server.version.clone())),
    ("known_command", |server, words| {
        Ok(server.commands().any(|it| Some(&it.0) == words.first()).to_string())
    }),
    ("list_commands", |server, _| {
        Ok(server.commands().map(|it| it.0).collect::<Vec<_>>().join("\n"))
    }),
    ("quit", |_, _| Ok(String::new())),
    ("boardsize", Server::resize),
    ("rectangular_boardsize", Server::resize),
    ("clear_board", Server::clear_board),
    ("komi", Server::komi),
    ("kgs-rules", Server::set_rules),
    ("kata-set-rules", Server::set_rules),
    ("fixed_handicap", Server::fixed_handicap),
    ("place_free_handicap", Server::place_free_handicap),
    ("set_free_handicap", Server::set_free_handicap),
    ("play", Server::play),
    ("genmove", |server, words| server.generate(words, |_| {})),
    ("kgs-genmove_cleanup", |server, words| {
        server.generate(words, |it| it.captures_dead_stones = true)
    }),
    ("reg_genmove", Server::suggest),
    ("undo", |server, _| {
        server.state.game.undo().map(|_| String::new()).ok_or("cannot undo".into())
    }),
    ("time_settings", |server, words| server.set_time(&[&["canadian"], words].concat())),
    ("kgs-time_settings", Server::set_time),
    ("kata-time_settings", Server::set_time),
    ("time_left", Server::time_left),
    ("final_score", Server::final_score),
    ("final_status_list", Server::final_status_list),
    ("loadsgf", Server::load),
    ("showboard", Server::show_board),
    ("lz-analyze", |server, words| server.analyze(Dialect::LeelaZero, words)),
    ("kata-analyze", |server, words| server.analyze(Dialect::KataGo, words)),
];

fn parse<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| SYNTAX.into())
}

fn seconds(word: &str) -> Result<f64, String> {
    parse(word).ok().filter(|it: &f64| it.is_finite()).map(|it| it.max(0.0)).ok_or(SYNTAX.into())
}

fn only<'a>(words: &[&'a str]) -> Result<&'a str, String> {
    if let [word] = words { Ok(word) } else { Err(SYNTAX.into()) }
}

fn color(word: &str) -> Result<Color, String> {
    words::color(word).ok_or(SYNTAX.into())
}

impl Server {
    fn commands(&self) -> impl Iterator<Item = &'static (&'static str, Command)> + use<> {
        let can_load = self.loader.is_some();
        let can_analyze = self.offers_analysis;
        COMMANDS.iter().filter(move |(name, _)| match *name {
            "loadsgf" => can_load,
            "lz-analyze" | "kata-analyze" => can_analyze,
            _ => true,
        })
    }

    pub(super) fn execute(&mut self, name: &str, words: &[&str]) -> Answer {
        self.commands().find(|it| it.0 == name).ok_or("unknown command")?.1(self, words)
    }

    fn resize(&mut self, words: &[&str]) -> Answer {
        let (&[width @ height] | &[width, height]) = words else { return Err(SYNTAX.into()) };
        let [width, height] =
            [parse::<u64>(width)?, parse(height)?].map(|it| it.try_into().unwrap_or(0));
        self.state.clear(Size::new(width, height).map_err(|_| "unacceptable size")?);
        Ok(String::new())
    }

    fn clear_board(&mut self, _: &[&str]) -> Answer {
        self.state.clear(self.state.board().size());
        Ok(String::new())
    }

    fn komi(&mut self, words: &[&str]) -> Answer {
        self.state.terms.set(Detail::Komi(Some(words::score(only(words)?).ok_or(SYNTAX)?)));
        Ok(String::new())
    }

    fn set_rules(&mut self, words: &[&str]) -> Answer {
        self.state.set_rules(words::rules(only(words)?).ok_or("unknown rules")?);
        Ok(String::new())
    }

    fn empty_board(&self) -> Result<Size, String> {
        let board = self.state.board();
        board.occupied().is_empty().then_some(board.size()).ok_or("board not empty".into())
    }

    fn handicap(&self, words: &[&str]) -> Result<(Handicap, Size), String> {
        let stones = parse::<u64>(only(words)?)?;
        let size = self.empty_board()?;
        if !(2..size.area().into()).contains(&stones) {
            return Err("invalid number of stones".into());
        }
        Ok((Handicap(stones as u16), size))
    }

    fn fixed_handicap(&mut self, words: &[&str]) -> Answer {
        let (handicap, size) = self.handicap(words)?;
        let stones = handicap.fixed_points(size).ok_or("invalid number of stones")?;
        self.state.give_handicap(stones);
        Ok(words::of_points(stones))
    }

    /// Uses the fixed points as far as they go, then the engine's moves until it passes.
    fn place_free_handicap(&mut self, words: &[&str]) -> Answer {
        let (handicap, size) = self.handicap(words)?;
        let fixed =
            (2..=handicap.0.min(9)).rev().find_map(|stones| Handicap(stones).fixed_points(size));
        let mut board = go_core::Board::empty(size);
        for point in fixed.unwrap_or_default().iter() {
            board.set(point, Some(Color::Black));
        }
        while board.occupied().len() < handicap.0.into() {
            let game = Game::new(Position::new(board.clone(), Color::Black), Rules::Basic);
            let mut request = Request::new(game, self.state.terms.clone());
            request.time_limit = Some(std::time::Duration::from_millis(100));
            let point = match self.player.choose(&request) {
                Ok(Reply::Act(Action::Place(point))) => Some(point),
                _ => board.vacant().iter().next().filter(|_| board.occupied().len() < 2),
            };
            let Some(point) = point.filter(|&it| board.vacant().contains(it)) else { break };
            board.set(point, Some(Color::Black));
        }
        self.state.give_handicap(board.occupied());
        Ok(words::of_points(board.occupied()))
    }

    fn set_free_handicap(&mut self, words: &[&str]) -> Answer {
        let size = self.empty_board()?;
        let mut stones = PointSet::EMPTY;
        for word in words {
            stones.extend(parse::<Action>(word)?.point().filter(|&it| size.contains(it)));
        }
        if stones.len() as usize != words.len() || !(2..size.area().into()).contains(&stones.len())
        {
            return Err("bad vertex list".into());
        }
        self.state.give_handicap(stones);
        Ok(String::new())
    }

    fn play(&mut self, words: &[&str]) -> Answer {
        let [side, vertex] = words else { return Err(SYNTAX.into()) };
        let is_legal = self.state.play(color(side)?, parse(vertex)?);
        is_legal.then(String::new).ok_or("illegal move".into())
    }

    fn choose(&mut self, request: &Request) -> Result<Option<Action>, String> {
        match self.player.choose(request).map_err(|error| error.to_string())? {
            Reply::Act(action) => Ok(Some(action)),
            _ => Ok(None),
        }
    }

    fn suggest(&mut self, words: &[&str]) -> Answer {
        let request = self.state.request(color(only(words)?)?);
        Ok(self.choose(&request)?.map_or("resign".into(), |action| action.to_string()))
    }

    fn generate(&mut self, words: &[&str], adjust: fn(&mut Request)) -> Answer {
        let color = color(only(words)?)?;
        let start = Instant::now();
        let mut request = self.state.request(color);
        adjust(&mut request);
        let Some(action) = self.choose(&request)? else { return Ok("resign".into()) };
        if let Some(clock) = &mut self.state.clocks[color] {
            *clock = clock.after(start.elapsed()).pressed();
            let most = self.state.time.and_then(|it| it.most_time);
            clock.left.time = most.map_or(clock.left.time, |most| most.min(clock.left.time));
        }
        self.state.play(color, action).then(|| action.to_string()).ok_or("illegal move".into())
    }

    fn analyze(&mut self, dialect: Dialect, words: &[&str]) -> Answer {
        self.analysis = Some(Analysis::read(dialect, self.state.game.position().to_move(), words)?);
        Ok(String::new())
    }

    fn set_time(&mut self, words: &[&str]) -> Answer {
        let (kind, numbers) = words.split_first().ok_or(SYNTAX)?;
        // A cap of a Fischer clock may be -1 for none, which is read as 0.
        let numbers = numbers.iter().map(|it| seconds(it)).collect::<Result<Vec<_>, _>>()?;
        let time = TimeSettings::read(&kind.to_ascii_lowercase(), &numbers).ok_or(SYNTAX)?;
        self.state.set_time(Some(time));
        Ok(String::new())
    }

    fn time_left(&mut self, words: &[&str]) -> Answer {
        let [side, time, stones] = words else { return Err(SYNTAX.into()) };
        let color = color(side)?;
        let time = seconds(time)?;
        let stones = seconds(stones)?;
        // Settings with no limit hold, whatever time is said to be left.
        if self.state.time.map_or(time > 0.0, |it| it.control.is_some()) {
            self.state.clocks[color] =
                Some(crate::time::corrected(self.state.clocks[color], time, stones));
        }
        Ok(String::new())
    }

    fn count(&mut self) -> Result<Count, String> {
        let request = self.state.request(self.state.game.position().to_move());
        let dead = match &mut self.judge {
            Some(judge) => judge.dead_stones(&request).map_err(|_| "cannot score")?,
            None => PointSet::EMPTY,
        };
        Ok(Count::of(self.state.game.position(), dead, &request.details))
    }

    fn final_score(&mut self, _: &[&str]) -> Answer {
        let outcome = self.count()?.outcome();
        Ok(if outcome == Outcome::Draw { "0".into() } else { outcome.to_string() })
    }

    fn final_status_list(&mut self, words: &[&str]) -> Answer {
        let mut stones = match only(words)?.to_ascii_lowercase().as_str() {
            "dead" => self.count()?.dead(),
            "alive" => {
                let count = self.count()?;
                self.state.board().occupied() - count.dead() - count.seki_stones()
            }
            "seki" => self.count()?.seki_stones(),
            _ => return Err(SYNTAX.into()),
        };
        let mut chains = Vec::new();
        while let Some(chain) = stones.iter().next().map(|point| self.state.board().chain(point)) {
            chains.push(words::of_points(chain));
            stones -= chain;
        }
        Ok(chains.join("\n"))
    }

    fn load(&mut self, words: &[&str]) -> Answer {
        let (file, before) = match words {
            [file] => (file, usize::MAX),
            [file, before] => (file, parse(before)?),
            _ => return Err(SYNTAX.into()),
        };
        let record = self.loader.as_ref().and_then(|load| load(Path::new(file)));
        let record = record.ok_or("cannot load file")?;
        self.state.load(&record, MoveNumber(before));
        // Answer with the side to move, as GNU Go does and as GoGui expects.
        Ok(if self.state.game.position().to_move() == Color::Black { "black" } else { "white" }
            .into())
    }

    fn show_board(&mut self, _: &[&str]) -> Answer {
        let board = self.state.board().to_string();
        let size = self.state.board().size();
        let spaced = |row: &str| row.chars().flat_map(|it| [' ', it]).collect::<String>();
        let letters: String = size.rows().take(1).flatten().map(|it| it.column_letter()).collect();
        let rows = board
            .lines()
            .zip((1..=size.height()).rev())
            .map(|(row, it)| format!("\n{it:>2}{}", spaced(row)));
        Ok(format!("\n  {}{}", spaced(&letters), rows.collect::<String>()))
    }
}
