//! How long a problem takes to answer a move.

use std::time::{Duration, Instant};

use anyhow::Result;
use go_core::Action;
use go_tutor::{Course, Kind, Lesson, LessonCommand, LessonSession, Progress};

use crate::figure::{Figure, Target};

/// In milliseconds. A slow try is made again, in case the machine paused, and is then named.
const SLOW: f64 = 60.0;

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let sets = Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Practice);
    let problems = sets.flat_map(|set| (0..set.step_count()).filter_map(|it| set.part(it..it + 1)));
    let mut times = Vec::new();
    for problem in problems {
        let vacant = open(&problem).exercise().view().position().board().vacant();
        for action in vacant.iter().map(Action::Place).chain([Action::Pass]) {
            let first = answer(&problem, action);
            let again = (0..2).filter(|_| first > SLOW).map(|_| answer(&problem, action));
            let time = again.fold(first, f64::min);
            if time > SLOW {
                println!("{} {action}: {time:.0} ms", problem.step_names().collect::<String>());
            }
            times.push(time);
        }
    }
    times.sort_by(f64::total_cmp);
    println!("{} first moves were tried", times.len());
    Ok(vec![Figure {
        what: "The slowest answer of any problem",
        unit: "ms",
        ours: times[times.len() - 1],
        baseline: ("the median", times[times.len() / 2]),
        target: Target::AtMost(100.0),
    }])
}

fn open(problem: &Lesson) -> LessonSession {
    let mut progress = Progress::default();
    let mut session =
        LessonSession::new(problem.clone(), &progress, Duration::ZERO, Instant::now());
    while let Some(due) = session.deadline() {
        session.poll(&mut progress, due);
    }
    session
}

/// The milliseconds until a move is graded, and its refutation is ready.
fn answer(problem: &Lesson, action: Action) -> f64 {
    let mut session = open(problem);
    let asked = Instant::now();
    session.send(LessonCommand::Answer(action), &mut Progress::default(), asked);
    asked.elapsed().as_secs_f64() * 1e3
}
