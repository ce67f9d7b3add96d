//! Reads a scene's fight, and writes the lines that answer it.

use go_core::{
    Action, Game, IllegalMove, Mark, Move, NodeId, Note, Point, PointSet, Record, Symbol,
};
use go_engine::{Fight, workshop::first_impressions};
use go_tutor::{property, set_up};

use super::{
    scenes::{Goal, Scene},
    sieve::{Sieve, after},
};

/// The most positions in any one reading, in the open and in a shut-in space.
const OPEN_BUDGET: u32 = 3_000;
const ENCLOSED_BUDGET: u32 = 20_000;
const MOST_ANSWERS: usize = 2;
const MOST_ASKED: usize = 4;
const LONGEST_LINE: usize = 21;
const LONGEST_WAY_TO_KO: usize = 4;
/// In the open, stones may escape the reader and still die. So the network must be this sure that an
/// answer works, and that each of a few tempting other moves fails.
const SURE_OF_ANSWER: f32 = 0.6;
const SURE_OF_MISTAKE: f32 = 0.3;
const MISTAKES_TRIED: usize = 4;

/// What a position comes to for the learner.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum End {
    Lost,
    Ko,
    Won,
}

pub(super) struct Reading<'a> {
    scene: &'a Scene,
    fight: Fight,
}

impl<'a> Reading<'a> {
    pub(super) fn of(scene: &'a Scene) -> Option<Reading<'a>> {
        let fight = Fight::over(&scene.board, scene.key_stone)?;
        let budget = match fight.is_enclosed() {
            true => ENCLOSED_BUDGET,
            false if scene.goal.is_about_group() => return None,
            false => OPEN_BUDGET,
        };
        Some(Reading { scene, fight: fight.within(budget) })
    }

    pub(super) fn end(&mut self, game: &Game) -> Option<End> {
        match self.fight.winner(game) {
            Some(winner) if winner == self.scene.learner() => Some(End::Won),
            Some(_) => Some(End::Lost),
            None => (self.fight.is_enclosed() && self.fight.depends_on_ko(game)).then_some(End::Ko),
        }
    }

    fn aim(&self) -> End {
        if self.scene.is_by_ko { End::Ko } else { End::Won }
    }

    /// The moves in `area` that reach the goal, if they are few, and a pass and each other one lose outright.
    pub(super) fn answers(&mut self, game: &Game, area: PointSet) -> Option<PointSet> {
        (self.end(&after(game, Action::Pass)?)? == End::Lost).then_some(())?;
        let mut answers = PointSet::EMPTY;
        for point in (area & game.position().board().vacant()).iter() {
            let Some(next) = after(game, Action::Place(point)) else { continue };
            match self.end(&next)? {
                End::Lost => {}
                end if end == self.aim() && answers.len() < MOST_ANSWERS as u32 => {
                    answers.insert(point)
                }
                _ => return None,
            }
        }
        Some(answers).filter(|it| !it.is_empty())
    }

    /// Whether the answers of a record are the only ones on the whole board, wherever it asks.
    pub(super) fn proves(&mut self, record: &Record, node: NodeId) -> bool {
        let listed = record.children(node).filter_map(|it| record[it].play()?.action.point());
        let all = PointSet::all(record.size());
        let open = record.children(node).filter(|&it| record[it].property("TE").is_none());
        self.answers(&Game::at(record, node), all) == Some(listed.collect())
            && open.filter_map(|it| record[it].first_child()).all(|it| self.proves(record, it))
    }

    /// The problem, with the moves near its stones read out.
    pub(super) fn record(&mut self, sieve: &mut Sieve<'_>) -> Option<Record> {
        let game = self.scene.game();
        let mut record = set_up(game.position()).ok()?;
        let marks = self.scene.stones.iter().map(|point| Mark { symbol: Symbol::Triangle, point });
        let goal = property("XG", self.scene.goal.name());
        for note in [Note::Marks(marks.collect()), Note::Properties(vec![goal])] {
            record.annotate(NodeId::ROOT, note).ok()?;
        }
        self.write_lines(&mut record, sieve)?;
        Some(record)
    }

    /// Adds the answers to a record that has only the scene.
    pub(super) fn write_lines(&mut self, record: &mut Record, sieve: &mut Sieve<'_>) -> Option<()> {
        let answers = self.plain_answers(&self.scene.game(), sieve)?;
        self.ask(record, NodeId::ROOT, &answers, sieve)
    }

    /// The answers, the most natural first, if the network sees the fight in the same way.
    fn plain_answers(&mut self, game: &Game, sieve: &mut Sieve<'_>) -> Option<Vec<Point>> {
        let answers = self.answers(game, self.scene.area())?;
        let favorites = sieve.favorites(game).into_iter().map(|it| it.0);
        let (right, wrong): (Vec<_>, Vec<_>) = favorites.partition(|&it| answers.contains(it));
        let mut hold = |&point: &Point| {
            sieve.outlook(game, Action::Place(point), self.scene.stones).map_or(0.0, |it| it.hold)
        };
        let is_plain = self.scene.goal.is_about_group()
            || right.iter().all(|it| hold(it) > SURE_OF_ANSWER)
                && wrong.iter().take(MISTAKES_TRIED).all(|it| hold(it) < -SURE_OF_MISTAKE);
        is_plain.then_some(right)
    }

    /// Adds each answer, with the toughest reply for as long as that leaves something to find.
    fn ask(
        &mut self,
        record: &mut Record,
        node: NodeId,
        answers: &[Point],
        sieve: &mut Sieve<'_>,
    ) -> Option<()> {
        for &answer in answers {
            let node = add(record, node, Action::Place(answer))?;
            let game = Game::at(record, node);
            let may_ask = !self.scene.is_by_ko && game.moves().len() / 2 + 1 < MOST_ASKED;
            match may_ask.then(|| self.toughest_reply(&game, sieve)).flatten() {
                Some((reply, answers)) => {
                    let node = add(record, node, reply)?;
                    self.ask(record, node, &answers, sieve)?;
                }
                None => self.conclude(record, node, sieve)?,
            }
        }
        Some(())
    }

    /// The natural reply whose answers are least to be expected, and those answers.
    fn toughest_reply(
        &mut self,
        game: &Game,
        sieve: &mut Sieve<'_>,
    ) -> Option<(Action, Vec<Point>)> {
        let replies = match self.scene.goal {
            Goal::Capture => vec![self.fight.best_move(game)],
            _ => self.natural_moves(game, sieve),
        };
        let mut rated = Vec::new();
        for reply in replies.into_iter().filter(|&it| it != Action::Pass) {
            let next = after(game, reply)?;
            if let Some(answers) = self.plain_answers(&next, sieve) {
                let glance =
                    first_impressions(&next).into_iter().filter(|it| answers.contains(&it.0));
                rated.push((glance.map(|it| it.1).sum::<f32>(), (reply, answers)));
            }
        }
        Some(rated.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// The network's first choices among the moves that touch the fight.
    fn natural_moves(&self, game: &Game, sieve: &mut Sieve<'_>) -> Vec<Action> {
        let board = game.position().board();
        let near = match self.scene.goal.is_about_group() {
            true => self.scene.stones.spread(3, &(PointSet::all(board.size()) - self.wall())),
            false => self.scene.stones.around(2, board.size()),
        };
        let favorites = sieve.favorites(game).into_iter().filter(|it| near.contains(it.0));
        favorites.take(4).map(|it| Action::Place(it.0)).collect()
    }

    fn wall(&self) -> PointSet {
        self.scene.board.stones(!self.scene.owner)
    }

    /// Marks an answer. A capture is then played to its end, and a ko until it is taken.
    fn conclude(
        &mut self,
        record: &mut Record,
        mut node: NodeId,
        sieve: &mut Sieve<'_>,
    ) -> Option<()> {
        record.annotate(node, Note::Properties(vec![property("TE", 1)])).ok()?;
        let mut game = Game::at(record, node);
        if self.scene.is_by_ko {
            record.annotate(node, Note::Comment("proved_ko".into())).ok()?;
            while !is_ko_taken(&game) {
                (game.moves().len() <= LONGEST_WAY_TO_KO).then_some(())?;
                let moves = self.natural_moves(&game, sieve).into_iter();
                let mut futures = moves.filter_map(|it| Some((it, after(&game, it)?)));
                let (action, next) = futures.find(|it| self.end(&it.1) == Some(End::Ko))?;
                (node, game) = (add(record, node, action)?, next);
            }
        }
        let is_there = |game: &Game| {
            game.position().board().get(self.scene.key_stone) == Some(self.scene.owner)
        };
        while self.scene.goal == Goal::Capture && is_there(&game) {
            let action = self.fight.best_move(&game);
            (action != Action::Pass && game.moves().len() < LONGEST_LINE).then_some(())?;
            game.play(action).ok()?;
            node = add(record, node, action)?;
        }
        Some(())
    }
}

fn add(record: &mut Record, node: NodeId, action: Action) -> Option<NodeId> {
    let color = Game::at(record, node).position().to_move();
    record.add(node, Some(Move { color, action })).ok()
}

fn is_ko_taken(game: &Game) -> bool {
    let mut vacant = game.position().board().vacant().iter();
    vacant.any(|it| matches!(game.check(Action::Place(it)), Err(IllegalMove::Ko { .. })))
}
