use go_core::{Action, Board, Color, Move, PointSet, Request, Rules, Score, Size};

/// A game as an engine is told it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Story {
    pub(super) size: Size,
    pub(super) komi: Score,
    pub(super) rules: Option<Rules>,
    pub(super) handicap: PointSet,
    pub(super) moves: Vec<Move>,
}

impl Story {
    pub(super) fn of(request: &Request) -> Story {
        let game = &request.game;
        let details = &request.details;
        let start = game.start().board();
        let now = game.position().board();
        let as_moves = |board: &Board| -> Vec<Move> {
            let stones = Color::BOTH
                .into_iter()
                .flat_map(|color| board.stones(color).iter().map(move |it| (color, it)));
            stones.map(|(color, point)| Move { color, action: Action::Place(point) }).collect()
        };
        let mut story = Story {
            size: now.size(),
            komi: details.komi().unwrap_or_default(),
            rules: details.rules(),
            handicap: PointSet::EMPTY,
            moves: as_moves(now),
        };
        // Only a game of legal moves can be told as it went; any other, as its stones.
        let mut retold = go_core::Game::new(game.start().clone(), Rules::Basic);
        let is_legal = game.moves().all(|play| {
            retold.set_to_move(play.color);
            retold.play(play.action).is_ok()
        });
        if is_legal && retold.position().board() == now {
            let is_handicap = details.handicap().stones() > 1
                && start.occupied().len() > 1
                && start.stones(Color::White).is_empty();
            (story.handicap, story.moves) = if is_handicap {
                (start.occupied(), Vec::new())
            } else {
                (PointSet::EMPTY, as_moves(start))
            };
            story.moves.extend(game.moves());
        }
        story
    }

    pub(super) fn continues(&self, earlier: &Story) -> bool {
        let terms = |it: &Story| (it.size, it.komi, it.rules, it.handicap);
        terms(self) == terms(earlier) && self.moves.starts_with(&earlier.moves)
    }
}
