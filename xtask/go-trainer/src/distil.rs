//! Teaches a network: the teacher labels new positions, the student takes some steps, and so on.

use std::{
    fs::{self, File},
    io::ErrorKind,
    num::NonZeroU64,
    path::{Path, PathBuf},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use go_network::workshop::{Sample, Shape, Student};

use crate::{exam::Exam, games::Games, read_network, self_play::SelfPlay, window::Window};

const SAMPLES_A_STEP: usize = 128;
/// Sizes are drawn for this many samples at once, since a lone board is slow to run.
const FEWEST_OF_A_SIZE: usize = 4;
/// More points in a batch no longer fit in the processor's caches.
const POINTS_A_BATCH: usize = 1500;
const STEPS_A_ROUND: u32 = 25;
const STEPS_A_REPORT: u32 = 1000;
const WARM_UP_STEPS: f32 = 200.0;
/// The first steps draw from at least this many samples, or they would learn single games.
const FIRST_SAMPLES: usize = 30_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The network whose answers are learned
    #[arg(long)]
    teacher: PathBuf,
    /// An SGF collection of 19×19 games, plain or xz
    #[arg(long)]
    games: PathBuf,
    /// The student's file, which is gone on from if it exists, and written at each report
    #[arg(long)]
    student: PathBuf,
    /// Steps of 128 samples; with none, the student is only examined, and may be any network
    #[arg(long)]
    steps: u32,
    /// Choose another for each run, or the same positions are made again
    #[arg(long)]
    seed: NonZeroU64,
    /// The learning rate at the start of the run
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The learning rate at its end; a student is at its best only after a fall to nothing
    #[arg(long, default_value_t = 0.0)]
    last_rate: f32,
    /// How often a labelled position is learned from, on average
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    reuse: u8,
    /// A new student's blocks
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..))]
    blocks: u8,
    /// A new student's channels
    #[arg(long, default_value_t = 64)]
    channels: u8,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let teacher = read_network(&options.teacher)?;
    let games = Games::read(&options.games)?;
    if options.steps == 0 {
        let student = read_network(&options.student)?;
        print!("{}", Exam::set(&teacher, &games.tests).report(&student));
        return Ok(());
    }
    let mut student = open_student(options)?;
    let exam = Exam::set(&teacher, &games.tests);
    let mut rng = Rng::with_seed(options.seed.get());
    let threads = thread::available_parallelism()?.get().min(SAMPLES_A_STEP / FEWEST_OF_A_SIZE);
    let mut players: Vec<SelfPlay> =
        (0..threads).map(|_| SelfPlay::new(&teacher, &games.lessons, rng.u64(1..))).collect();
    let mut window = Window::default();
    label(&mut players, FIRST_SAMPLES, &mut window);

    let start = Instant::now();
    let mut losses = Vec::new();
    for step in 1..=options.steps {
        if step % STEPS_A_ROUND == 1 {
            let drawn = STEPS_A_ROUND as usize * SAMPLES_A_STEP;
            label(&mut players, drawn / usize::from(options.reuse), &mut window);
        }
        let done = (step - 1) as f32 / options.steps as f32;
        let warmth = (step as f32 / WARM_UP_STEPS).min(1.0);
        let rate = warmth * (options.rate + done * (options.last_rate - options.rate));
        let loss = student.learn(&draw(&window, threads, &mut rng), rate);
        ensure!(loss.is_finite(), "the loss is no longer a number: try a lower rate");
        losses.push(loss);
        if step % STEPS_A_REPORT == 0 || step == options.steps {
            save(&student, &options.student)?;
            let loss = losses.iter().sum::<f32>() / losses.len() as f32;
            println!("step {step}, after {} s: loss {loss:.3}", start.elapsed().as_secs());
            print!("{}", exam.report(&read_network(&options.student)?));
            losses.clear();
        }
    }
    Ok(())
}

fn open_student(options: &Options) -> Result<Student> {
    let shape = Shape { blocks: options.blocks.into(), channels: options.channels.into() };
    let open = || match fs::read(&options.student) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let student = Student::new(shape, options.seed.get());
            // A path that cannot be written is better found now than at the first report.
            save(&student, &options.student).map(|()| student)
        }
        bytes => Ok(Student::read(&bytes?)?),
    };
    open().with_context(|| format!("cannot teach {}", options.student.display()))
}

/// An interrupted run leaves the last whole file.
fn save(student: &Student, path: &Path) -> Result<()> {
    let unfinished = path.with_added_extension("unfinished");
    student.write("weiqi", File::create(&unfinished)?)?;
    Ok(fs::rename(unfinished, path)?)
}

fn label(players: &mut [SelfPlay], count: usize, window: &mut Window) {
    let share = count.div_ceil(players.len());
    let label_share = |player: &mut SelfPlay| {
        let mut samples = Vec::new();
        while samples.len() < share {
            samples.extend(player.label().into_iter().map(|(it, answer)| Sample::new(it, &answer)));
        }
        samples
    };
    thread::scope(|scope| {
        let handles: Vec<_> =
            players.iter_mut().map(|it| scope.spawn(|| label_share(it))).collect();
        for handle in handles {
            handle
                .join()
                .expect("the thread has ended well")
                .into_iter()
                .for_each(|it| window.add(it));
        }
    });
}

/// Each thread gets batches of the same sizes, so that none waits for another.
fn draw(window: &Window, threads: usize, rng: &mut Rng) -> Vec<Vec<Vec<Sample>>> {
    let draws = SAMPLES_A_STEP / FEWEST_OF_A_SIZE / threads;
    let mut sizes: Vec<_> = (0..draws).map(|_| window.draw_size(rng)).collect();
    sizes.sort_by_key(|size| (size.width(), size.height()));
    let batches = sizes.chunk_by(|first, second| first == second).flat_map(|alike| {
        alike.chunks(POINTS_A_BATCH / FEWEST_OF_A_SIZE / usize::from(alike[0].area()))
    });
    let batches: Vec<_> = batches.map(|it| (it[0], FEWEST_OF_A_SIZE * it.len())).collect();
    let share = |_| batches.iter().map(|&(size, count)| window.draw(size, count, rng)).collect();
    (0..threads).map(share).collect()
}
