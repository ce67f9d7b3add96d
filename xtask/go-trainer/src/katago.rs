//! Asks KataGo's analysis engine what follows a move.

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
    thread,
};

use anyhow::{Context, Result, ensure};
use go_core::{Action, Color, Game, Point, PointSet, Score};
use serde_json::{Value, json};

const SETTINGS: &str = "numSearchThreadsPerAnalysisThread=1,nnMaxBatchSize=8,reportAnalysisWinratesAs=BLACK,wideRootNoise=0";

#[derive(clap::Args)]
#[group(id = "oracle")]
pub(crate) struct Options {
    /// The KataGo program
    #[arg(long)]
    katago: PathBuf,
    /// Its network
    #[arg(long)]
    network: PathBuf,
    /// Its visits for each question
    #[arg(long)]
    visits: u32,
}

pub(crate) struct Query {
    pub(crate) game: Game,
    pub(crate) komi: Score,
    pub(crate) first_move: FirstMove,
}

pub(crate) enum FirstMove {
    Only(Action),
    NoneOf(Vec<Action>),
}

/// What KataGo expects after the best move that it was allowed.
pub(crate) struct Verdict {
    /// Black's.
    pub(crate) lead: f32,
    ownership: Vec<(Point, f32)>,
}

impl Verdict {
    /// How surely a side gets these points, from -1 to 1.
    pub(crate) fn hold(&self, points: PointSet, side: Color) -> f32 {
        let blacks: f32 =
            self.ownership.iter().filter(|it| points.contains(it.0)).map(|it| it.1).sum();
        blacks / points.len() as f32 * if side == Color::Black { 1.0 } else { -1.0 }
    }
}

pub(crate) fn analyse(options: &Options, queries: Vec<Query>) -> Result<Vec<Verdict>> {
    let cores = thread::available_parallelism()?;
    let folder = tempfile::tempdir()?;
    let config = folder.path().join("analysis.cfg");
    std::fs::write(&config, format!("{SETTINGS},numAnalysisThreads={cores}").replace(',', "\n"))?;
    let mut katago = Command::new(&options.katago);
    katago.arg("analysis").arg("-model").arg(&options.network).arg("-config").arg(&config);
    katago.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child =
        katago.spawn().with_context(|| format!("cannot run {}", options.katago.display()))?;
    let mut input = child.stdin.take().context("KataGo has no input")?;
    let lines: String = queries
        .iter()
        .enumerate()
        .map(|(id, it)| format!("{}\n", it.json(id, options.visits)))
        .collect();
    // It may answer the first before it has read the last.
    thread::spawn(move || input.write_all(lines.as_bytes()));
    let output = child.wait_with_output()?.stdout;
    let mut answers: Vec<Value> =
        serde_json::Deserializer::from_slice(&output).into_iter().collect::<Result<_, _>>()?;
    answers.retain(|it| it.get("warning").is_none());
    ensure!(
        answers.len() == queries.len(),
        "KataGo answered {} of {} questions",
        answers.len(),
        queries.len()
    );
    answers.sort_by_key(|it| it["id"].as_str().and_then(|id| id.parse::<usize>().ok()));
    let verdict = |(query, answer): (&Query, &Value)| {
        let best = &answer["moveInfos"][0];
        let read = || {
            let shares =
                best["ownership"].as_array()?.iter().filter_map(|it| Some(it.as_f64()? as f32));
            let ownership =
                query.game.position().board().size().rows().flatten().zip(shares).collect();
            Some(Verdict { lead: best["scoreLead"].as_f64()? as f32, ownership })
        };
        read().with_context(|| format!("KataGo answered {answer}"))
    };
    queries.iter().zip(&answers).map(verdict).collect()
}

impl Query {
    fn json(&self, id: usize, visits: u32) -> Value {
        let start = self.game.start();
        let size = start.board().size();
        let stone = |point: Point| {
            Some([start.board().get(point)?.letter().to_string(), point.to_string()])
        };
        let moves =
            self.game.moves().map(|it| [it.color.letter().to_string(), it.action.to_string()]);
        let not_first = match &self.first_move {
            FirstMove::Only(action) => {
                self.game.legal_moves().chain([Action::Pass]).filter(|it| it != action).collect()
            }
            FirstMove::NoneOf(actions) => actions.clone(),
        };
        let not_first: Vec<String> = not_first.iter().map(Action::to_string).collect();
        let mover = self.game.position().to_move().letter();
        json!({
            "id": id.to_string(),
            "boardXSize": size.width(),
            "boardYSize": size.height(),
            "initialStones": start.board().occupied().iter().filter_map(stone).collect::<Vec<_>>(),
            "initialPlayer": start.to_move().letter(),
            "moves": moves.collect::<Vec<_>>(),
            "rules": "chinese",
            "whiteHandicapBonus": "0",
            "komi": f64::from(self.komi),
            "maxVisits": visits,
            "includeMovesOwnership": true,
            "avoidMoves": [{"player": mover, "moves": not_first, "untilDepth": 1}],
        })
    }
}
