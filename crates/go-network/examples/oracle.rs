//! Compares our evaluations with KataGo's `kata-raw-nn`, over seeded games under each set of rules.
//!
//! `cargo xtask oracle NETWORK [POSITIONS]` runs it, with `KATAGO` naming the program.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use go_core::{Action, Board, Color, Game, PointSet, Position, Rules, Score, Size};
use go_network::{Evaluation, Evaluator, Inputs, Network};

const SIZES: [(u8, u8); 9] =
    [(9, 9), (5, 5), (19, 19), (7, 12), (4, 3), (13, 13), (6, 6), (17, 8), (2, 7)];
const RULES: [Rules; 5] =
    [Rules::Chinese, Rules::Japanese, Rules::Aga, Rules::NewZealand, Rules::Basic];
const SHARE_TOLERANCE: f32 = 0.002;
const LEAD_TOLERANCE: f32 = 0.05;

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let path = arguments.next().context("name a network file")?;
    let wanted: u32 = arguments.next().map_or(Ok(2000), |number| number.parse())?;
    let network =
        Network::read_exact(File::open(&path).context(path.clone())?).context(path.clone())?;
    let folder = tempfile::tempdir()?;
    let mut katago = KataGo::start(&path, folder.path())?;
    let mut evaluator = Evaluator::default();
    let mut rng = Rng::with_seed(1);
    let mut largest = Differences::default();
    let mut compared = 0;
    let mut failed = 0;

    for (&(width, height), &rules) in SIZES.iter().cycle().zip(RULES.iter().cycle()) {
        let mut game = Game::new(start(Size::new(width, height)?, &mut rng), rules);
        let komi = Score::from_hundredths(50 * rng.i32(-10..30));
        katago.set_up(&game, komi)?;
        while compared < wanted && !is_over(&game) {
            let ours = evaluator.evaluate(&network, &[Inputs::new(&game, komi)]).remove(0);
            let differences = Differences::between(&ours, &katago.send("kata-raw-nn 0")?, &game)?;
            if !differences.are_small() {
                failed += 1;
                let last: Vec<_> = game.moves().rev().take(6).map(|it| it.to_string()).collect();
                let board = game.position().board();
                println!("{rules}, komi {komi}, last moves {last:?}: {differences:?}\n{board}");
            }
            largest = largest.max(differences);
            compared += 1;
            let action = choose(&ours, &game, &mut rng);
            katago.send(&format!("play {} {action}", game.position().to_move().letter()))?;
            game.play(action)?;
        }
        if compared == wanted {
            break;
        }
    }
    katago.quit()?;
    println!("{}: over {compared} positions, at most {largest:?}", network.name());
    ensure!(failed == 0, "{failed} positions differ by too much");
    Ok(())
}

/// One game in three starts from scattered black stones, as a handicap game does.
fn start(size: Size, rng: &mut Rng) -> Position {
    if rng.u8(..3) != 0 {
        return Position::empty(size);
    }
    let mut board = Board::empty(size);
    for point in PointSet::all(size).iter().filter(|_| rng.u8(..25) == 0) {
        board.set(point, Some(Color::Black));
    }
    Position::new(board, Color::White)
}

/// KataGo has rules that ours lack for play after two passes, and in a position that has come back.
fn is_over(game: &Game) -> bool {
    let area = usize::from(game.position().board().size().area());
    let now = game.position();
    let mut earlier = game.positions().rev().skip(1);
    let is_repeated = earlier.any(|it| it.board() == now.board() && it.to_move() == now.to_move());
    is_repeated || game.moves().len() > area + 40
}

/// Mostly the network's moves, which make real fights, with enough others to leave stones in atari.
fn choose(evaluation: &Evaluation, game: &Game, rng: &mut Rng) -> Action {
    let is_careless = rng.u8(..5) == 0;
    let weight = |(action, chance): (Action, f32)| match action {
        Action::Pass if game.trailing_passes() > 0 => 1e-9,
        _ if is_careless => 1.0,
        _ => chance,
    };
    let mut left = rng.f32() * evaluation.policy().map(weight).sum::<f32>();
    let chosen = evaluation.policy().find(|&choice| {
        left -= weight(choice);
        left <= 0.0
    });
    chosen.map_or(Action::Pass, |(action, _)| action)
}

#[derive(Clone, Copy, Debug, Default)]
struct Differences {
    policy: f32,
    ownership: f32,
    win_rate: f32,
    lead: f32,
}

impl Differences {
    fn between(ours: &Evaluation, answer: &str, game: &Game) -> Result<Differences> {
        let size = game.position().board().size();
        let numbers = |name: &str, count: u16| -> Result<Vec<f32>> {
            let words = answer.split_whitespace().skip_while(|&word| word != name).skip(1);
            let numbers: Vec<f32> =
                words.take(count.into()).map(str::parse).collect::<Result<_, _>>()?;
            ensure!(numbers.len() == usize::from(count), "KataGo's answer lacks {name}");
            Ok(numbers)
        };
        let actions = size.rows().flatten().map(Action::Place).chain([Action::Pass]);
        let chances = [numbers("policy", size.area())?, numbers("policyPass", 1)?].concat();
        let policy = actions.zip(chances).map(|(action, theirs)| {
            // KataGo gives no number for an illegal move, so to disagree on that is the worst.
            match (ours.policy().find(|&(other, _)| other == action), theirs.is_nan()) {
                (None, true) => 0.0,
                (Some((_, chance)), false) => (chance - theirs).abs(),
                _ => 1.0,
            }
        });
        let ownership = ours.ownership().zip(numbers("whiteOwnership", size.area())?);
        let black_wins = numbers("whiteLoss", 1)?[0] + numbers("noResult", 1)?[0] / 2.0;
        Ok(Differences {
            policy: policy.fold(0.0, f32::max),
            ownership: ownership
                .map(|((_, black), white)| (black + white).abs())
                .fold(0.0, f32::max),
            win_rate: (ours.win_rate() - black_wins).abs(),
            lead: (ours.lead() + numbers("whiteLead", 1)?[0]).abs(),
        })
    }

    fn are_small(self) -> bool {
        [self.policy, self.ownership, self.win_rate].iter().all(|&it| it <= SHARE_TOLERANCE)
            && self.lead <= LEAD_TOLERANCE
    }

    fn max(self, other: Differences) -> Differences {
        Differences {
            policy: self.policy.max(other.policy),
            ownership: self.ownership.max(other.ownership),
            win_rate: self.win_rate.max(other.win_rate),
            lead: self.lead.max(other.lead),
        }
    }
}

struct KataGo {
    process: Child,
    commands: ChildStdin,
    answers: BufReader<ChildStdout>,
    log: PathBuf,
}

impl KataGo {
    fn start(network: &str, folder: &Path) -> Result<KataGo> {
        let program = env::var_os("KATAGO").context("set KATAGO to KataGo's program")?;
        let settings = folder.join("gtp.cfg");
        fs::write(
            &settings,
            "rules = chinese\nnumSearchThreads = 1\nmaxVisits = 1\nponderingEnabled = false\n\
             logAllGTPCommunication = false\nlogSearchInfo = false\nlogToStderr = false\n\
             policyOptimism = 0\nrootPolicyOptimism = 0\n",
        )?;
        let mut command = Command::new(program);
        command.args(["gtp", "-model", network, "-config"]).arg(settings);
        let log = folder.join("log");
        command.stderr(File::create(&log)?);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let commands = process.stdin.take().context("KataGo has no input")?;
        let answers = BufReader::new(process.stdout.take().context("KataGo has no output")?);
        Ok(KataGo { process, commands, answers, log })
    }

    fn set_up(&mut self, game: &Game, komi: Score) -> Result<()> {
        let board = game.position().board();
        let size = board.size();
        let (ko, scoring, tax) = match game.rules() {
            Rules::Chinese => ("POSITIONAL", "AREA", "NONE"),
            Rules::Aga | Rules::NewZealand => ("SITUATIONAL", "AREA", "NONE"),
            Rules::Japanese => ("SIMPLE", "TERRITORY", "SEKI"),
            _ => ("SIMPLE", "AREA", "NONE"),
        };
        let suicide = game.rules().allows_suicide();
        self.send(&format!("rectangular_boardsize {} {}", size.width(), size.height()))?;
        self.send("clear_board")?;
        self.send(&format!(
            r#"kata-set-rules {{"ko":"{ko}","scoring":"{scoring}","tax":"{tax}","suicide":{suicide},"hasButton":false,"whiteHandicapBonus":"0","friendlyPassOk":true}}"#
        ))?;
        self.send(&format!("komi {}", f64::from(komi.hundredths()) / 100.0))?;
        if game.position().to_move() == Color::White {
            let stones: Vec<_> = board.occupied().iter().map(|it| it.to_string()).collect();
            self.send(&format!("set_free_handicap {}", stones.join(" ")))?;
        }
        Ok(())
    }

    fn send(&mut self, command: &str) -> Result<String> {
        writeln!(self.commands, "{command}")?;
        let mut answer = String::new();
        while !answer.ends_with("\n\n") {
            if self.answers.read_line(&mut answer)? == 0 {
                bail!("KataGo ended at `{command}`:\n{}", fs::read_to_string(&self.log)?);
            }
        }
        match answer.trim().strip_prefix('=') {
            Some(answer) => Ok(answer.to_owned()),
            None => bail!("KataGo refused `{command}`: {answer}"),
        }
    }

    fn quit(mut self) -> Result<()> {
        self.send("quit")?;
        self.process.wait()?;
        Ok(())
    }
}
