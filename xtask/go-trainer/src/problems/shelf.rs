//! The problems so far: a file for each theme, with room for so many in each band of ranks.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, fs,
    path::Path,
};

use anyhow::{Context, Result};
use clap::ValueEnum;
use go_core::{Color, Detail, Field, Game, NodeId, Note, Point, Record, Transform};
use go_engine::Rank;
use go_tutor::property;

use super::Theme;
use crate::games;

/// Each is five ranks, by the kyu of the weakest.
const BANDS: [u8; 4] = [25, 20, 15, 10];
/// No stone of a problem is more lines than this from its answer.
const SIGHT: i8 = 10;
/// A band that has so many problems takes only those of a theme that is scarce in it.
const FULL_BAND: usize = 260;
const SCARCE: usize = 20;
/// Problems of a theme have one idea if they are alike within so many steps of the answer. So they have if
/// they are alike next to it, and their marked stones are too.
const IDEA_STEPS: i8 = 2;

pub(super) struct Problem {
    pub(super) theme: Theme,
    pub(super) difficulty: Rank,
    pub(super) record: Record,
}

#[derive(Default)]
pub(super) struct Shelf {
    pub(super) problems: Vec<Problem>,
    ideas: BTreeSet<(Option<Theme>, String)>,
    counts: BTreeMap<(Theme, u8), usize>,
    /// The most that a theme may have in a band.
    room: BTreeMap<Theme, usize>,
}

impl Problem {
    /// The node at which the learner is first asked.
    pub(super) fn asked_at(&self) -> NodeId {
        let is_prelude = |&id: &NodeId| self.record[id].property("XA").is_some();
        self.record.main_nodes().filter(is_prelude).last().unwrap_or(NodeId::ROOT)
    }

    pub(super) fn answers(&self) -> Vec<Point> {
        let nodes = self.record.children(self.asked_at());
        nodes.filter_map(|it| self.record[it].play()?.action.point()).collect()
    }

    /// A hash of its whole position.
    pub(super) fn name(&self) -> String {
        let seen = self.seen_from_answer(|_, _| true);
        format!("{:08x}", crc32fast::hash(seen.as_bytes()))
    }

    fn band(&self) -> u8 {
        self.difficulty.number().next_multiple_of(5)
    }

    /// Two problems repeat each other if they share one of these.
    fn ideas(&self) -> [(Option<Theme>, String); 3] {
        let near = self.seen_from_answer(|[x, y], _| x.abs() + y.abs() <= IDEA_STEPS);
        let marks = self.record[NodeId::ROOT].marks();
        let marked = self.seen_from_answer(|[x, y], point| {
            x.abs().max(y.abs()) <= 1 || marks.iter().any(|it| Some(it.point) == point)
        });
        let marked = if marks.is_empty() { near.clone() } else { marked };
        [(Some(self.theme), near), (Some(self.theme), marked), (None, self.stones())]
    }

    /// The same text for its board however that is turned or mirrored.
    fn stones(&self) -> String {
        let mut record = self.record.up_to(NodeId::ROOT);
        let turns = [Transform::RotateRight, Transform::Mirror, Transform::Mirror];
        let views = turns.into_iter().cycle().take(12).map(|turn| {
            record.transform(turn);
            record.start().board().to_string()
        });
        views.min().unwrap_or_default()
    }

    /// The points that are `heeded`, by their offsets from an answer. Turning, mirroring and swapping
    /// colours leave it the same.
    fn seen_from_answer(&self, heeded: impl Fn([i8; 2], Option<Point>) -> bool) -> String {
        let game = Game::at(&self.record, self.asked_at());
        let (board, learner) = (game.position().board(), game.position().to_move());
        let letter = |from: Point, [x, y]: [i8; 2]| {
            let lines = from.column().checked_add_signed(x).zip(from.row().checked_add_signed(y));
            let point = lines.and_then(|(x, y)| board.size().point(x, y));
            match point.map(|it| board.get(it)) {
                _ if !heeded([x, y], point) => ' ',
                None => '#',
                Some(None) => '.',
                Some(Some(color)) if color == learner => 'X',
                Some(Some(_)) => 'O',
            }
        };
        let mut views = Vec::new();
        for answer in self.answers() {
            for [a, b] in [[1, 1], [1, -1], [-1, 1], [-1, -1]] {
                let offsets =
                    (-SIGHT..=SIGHT).flat_map(|y| (-SIGHT..=SIGHT).map(move |x| [a * x, b * y]));
                views.push(offsets.clone().map(|it| letter(answer, it)).collect::<String>());
                views.push(offsets.map(|[x, y]| letter(answer, [y, x])).collect());
            }
        }
        views.into_iter().min().unwrap_or_default()
    }

    fn as_sgf(&self, title: &str) -> Result<String> {
        let mut record = self.record.clone();
        record.describe(Detail::Text(Field::Title, self.name()));
        record.describe(Detail::Text(Field::Event, title.into()));
        let mut properties = record[NodeId::ROOT].properties().to_vec();
        properties.retain(|it| it.name != "XD");
        properties.push(property("XD", self.difficulty));
        record.annotate(NodeId::ROOT, Note::Properties(properties))?;
        Ok(go_formats::write_sgf(&record))
    }
}

impl Shelf {
    pub(super) fn read(folder: &Path) -> Result<Shelf> {
        let mut shelf = Shelf::default();
        for &theme in Theme::value_variants() {
            let path = folder.join(theme.file());
            for record in if path.exists() { games::read(&path)? } else { Vec::new() } {
                let rank = record[NodeId::ROOT].property("XD").and_then(|it| it.first());
                let difficulty = rank.context("a problem has no difficulty")?.parse()?;
                let problem = Problem { theme, difficulty, record };
                if shelf.is_new(&problem) {
                    shelf.put(problem);
                }
            }
        }
        Ok(shelf)
    }

    /// With room for `each` problem of these themes, or of all, in a band.
    pub(super) fn limited(self, each: usize, themes: &[Theme]) -> Shelf {
        let themes = if themes.is_empty() { Theme::value_variants() } else { themes };
        Shelf { room: themes.iter().map(|&it| (it, each)).collect(), ..self }
    }

    pub(super) fn wants_any(&self, themes: &[Theme]) -> bool {
        themes.iter().any(|&theme| BANDS.iter().any(|&band| self.has_room(theme, band)))
    }

    pub(super) fn wants_easy_ones(&self) -> bool {
        self.sum(BANDS[0]) < FULL_BAND
    }

    pub(super) fn wants(&self, problem: &Problem) -> bool {
        self.has_room(problem.theme, problem.band()) && self.is_new(problem)
    }

    pub(super) fn offer(&mut self, problem: Problem) {
        if self.wants(&problem) {
            self.put(problem);
        }
    }

    /// Each file has its easiest problems first.
    pub(super) fn write(&mut self, folder: &Path) -> Result<()> {
        let order = |it: &Problem| (it.theme, it.difficulty, it.record.size().area(), it.name());
        self.problems.sort_by_cached_key(order);
        for set in self.problems.chunk_by(|a, b| a.theme == b.theme) {
            let mut sgf = set[0].as_sgf(&set[0].theme.title())?;
            for problem in &set[1..] {
                sgf += &problem.as_sgf("")?;
            }
            let path = folder.join(set[0].theme.file());
            fs::write(&path, sgf).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn is_new(&self, problem: &Problem) -> bool {
        problem.ideas().iter().all(|it| !self.ideas.contains(it))
    }

    fn put(&mut self, problem: Problem) {
        self.ideas.extend(problem.ideas());
        *self.counts.entry((problem.theme, problem.band())).or_default() += 1;
        self.problems.push(problem);
    }

    fn count(&self, theme: Theme, band: u8) -> usize {
        self.counts.get(&(theme, band)).copied().unwrap_or(0)
    }

    fn sum(&self, band: u8) -> usize {
        Theme::value_variants().iter().map(|&it| self.count(it, band)).sum()
    }

    fn has_room(&self, theme: Theme, band: u8) -> bool {
        BANDS.contains(&band)
            && (self.sum(band) < FULL_BAND || self.count(theme, band) < SCARCE)
            && self.room.get(&theme).is_some_and(|&it| self.count(theme, band) < it)
    }
}

/// A table of the themes and the bands.
impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &theme in Theme::value_variants() {
            writeln!(f, "{:24}{:4?}", theme.file(), BANDS.map(|it| self.count(theme, it)))?;
        }
        let sums = BANDS.map(|it| self.sum(it));
        let small = self.problems.iter().filter(|it| it.record.size().width() == 9).count();
        let is_whites = |it: &&Problem| {
            Game::at(&it.record, it.asked_at()).position().to_move() == Color::White
        };
        let whites = self.problems.iter().filter(is_whites).count();
        writeln!(f, "{:24}{sums:4?}; {small} on 9×9, {whites} for White", self.problems.len())
    }
}
