//! A teacher's problems as they are set for a class: each keeps its id from one version of the set
//! to the next, however it is moved or mended.

use std::collections::{BTreeMap, BTreeSet};

use go_core::{Color, Detail, Field, NodeId, Record};

use super::{
    Kind, Lesson, LessonStep, Marking, answers,
    origin::{GIVEN_NAME, IDENTITY, name_in_file, stored_identity},
    splitting::{self, Part},
    step_of,
};

/// The games to keep as the homework `id`, one problem each. `earlier` is the version that they replace.
pub fn as_homework(
    games: Vec<Record>,
    id: &str,
    name: &str,
    earlier: Option<&Lesson>,
) -> Vec<Record> {
    let is_collection = games.len() > 1;
    let title = games.first().and_then(|first| {
        let own = first.details().text(Field::Title).filter(|_| !is_collection);
        first.details().text(Field::Event).or(own).map(str::to_owned)
    });
    let games = games.into_iter().filter(|it| !is_collection || !answers::is_title_page(it));
    let mut problems: Vec<Record> =
        games.flat_map(splitting::problems).map(|it| it.problem).collect();
    let steps: Vec<LessonStep> =
        problems.iter().map(|it| step_of(String::new(), it.clone(), Kind::File).0).collect();
    let old: Vec<&LessonStep> = earlier.iter().flat_map(|it| &it.steps).map(|it| &**it).collect();

    let mut taken: BTreeSet<String> = old.iter().map(|it| it.name.clone()).collect();
    for (((problem, step), was), number) in
        problems.iter_mut().zip(&steps).zip(paired(&steps, &old)).zip(1..)
    {
        let (problem_id, revision) = match was {
            Some(was) => (was.name.clone(), revision_after(was, step)),
            None => {
                let mut ids = (number..).map(|it| name_in_file(id, it, problem.start().board()));
                (ids.find(|it| taken.insert(it.clone())).unwrap_or_default(), 0)
            }
        };
        set_property(problem, IDENTITY, vec![problem_id, revision.to_string()]);
        set_property(problem, GIVEN_NAME, Vec::new());
    }
    if let Some(first) = problems.first_mut() {
        set_property(first, GIVEN_NAME, vec![escaped(name)]);
        first.describe(Detail::Text(Field::Event, title.unwrap_or(name.into())));
    }
    problems
}

/// The earlier version of each problem. The surest signs are tried on all of them first.
fn paired<'a>(new: &[LessonStep], old: &[&'a LessonStep]) -> Vec<Option<&'a LessonStep>> {
    let new: Vec<Outline> =
        new.iter().map(|it| Outline::of(it, stored_identity(it.record()).map(|it| it.0))).collect();
    let mut free: Vec<_> = old.iter().map(|&it| (it, Outline::of(it, Some(&it.name)))).collect();
    let signs: [fn(&Outline, &Outline) -> bool; 4] = [
        |a, b| a.id == b.id,
        |a, b| a.stones == b.stones && a.answers == b.answers,
        |a, b| a.stones == b.stones && a.learner == b.learner,
        Outline::is_mended_from,
    ];
    let mut pairs = vec![None; new.len()];
    for is_same in signs {
        for (pair, outline) in pairs.iter_mut().zip(&new).filter(|(pair, _)| pair.is_none()) {
            let place = free.iter().position(|(_, was)| is_same(outline, was));
            *pair = place.map(|place| free.remove(place).0);
        }
    }
    pairs
}

/// What a problem is recognised by.
struct Outline {
    id: Option<String>,
    stones: go_core::Board,
    learner: Color,
    answers: BTreeSet<Vec<String>>,
}

impl Outline {
    fn of(step: &LessonStep, id: Option<&str>) -> Outline {
        Outline {
            id: id.map(str::to_owned),
            stones: step.timeline.position(answers::opening(step.record())).board().clone(),
            learner: step.learner,
            answers: step.right_lines(),
        }
    }

    /// A problem has been mended if it starts with the same move, and three stones in four have stayed.
    fn is_mended_from(&self, old: &Outline) -> bool {
        let kept = |side| (self.stones.stones(side) & old.stones.stones(side)).len();
        let all = (self.stones.occupied() | old.stones.occupied()).len();
        self.stones.size() == old.stones.size()
            && !self.answers.is_disjoint(&old.answers)
            && 4 * (kept(Color::Black) + kept(Color::White)) >= 3 * all
    }
}

/// Results stand for as long as every line that was right still is.
fn revision_after(old: &LessonStep, new: &LessonStep) -> u32 {
    let answers = new.right_lines();
    if old.right_lines().is_subset(&answers) {
        return old.revision;
    }
    crc32fast::hash(format!("{answers:?}").as_bytes())
}

fn set_property(problem: &mut Record, name: &str, values: Vec<String>) {
    let note = problem[NodeId::ROOT].with_property(name, values);
    // A few bytes more fit in any record that could be read.
    problem.annotate(NodeId::ROOT, note).ok();
}

/// A property's value keeps its escapes.
fn escaped(name: &str) -> String {
    name.replace('\\', r"\\").replace(']', r"\]")
}

pub(super) fn unescaped(value: &str) -> Option<String> {
    let mut letters = value.chars();
    let mut name = String::new();
    while let Some(letter) = letters.next() {
        name.push(if letter == '\\' { letters.next()? } else { letter });
    }
    Some(name)
}

/// How a learner who played each line of a study would be graded, by the line's last node. A line
/// that the opponent never chooses is left out.
pub fn graded_lines(study: &Record) -> BTreeMap<NodeId, Marking> {
    let mut grades = BTreeMap::new();
    for Part { problem, sources } in splitting::problems(study.clone()) {
        let step = step_of(String::new(), problem.clone(), Kind::File).0;
        let nodes = answers::branch(&problem, NodeId::ROOT).into_iter();
        for end in nodes.filter(|&id| problem[id].first_child().is_none()) {
            if !step.has_answer() {
                let marked = problem
                    .ancestry(end)
                    .any(|id| Marking::of(problem[id].comment()) == Some(Marking::Wrong));
                grades.extend(marked.then_some((sources[end.0 as usize], Marking::Wrong)));
                continue;
            }
            let astray: Vec<NodeId> =
                problem.ancestry(end).take_while(|&id| !step.is_right(id)).collect();
            let last_right = problem.ancestry(end).nth(astray.len()).unwrap_or(NodeId::ROOT);
            let first_move = astray.iter().rev().find_map(|&id| problem[id].play());
            if step.next_right_node(last_right).is_none() {
                grades.insert(sources[end.0 as usize], Marking::Right);
            } else if first_move.is_some_and(|play| play.color == step.learner) {
                grades.insert(sources[end.0 as usize], Marking::Wrong);
            }
        }
    }
    grades
}
