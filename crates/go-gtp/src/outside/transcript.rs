use go_core::{Action, Board, Color, Move, PointSet, Request, Rules, Score, Size};

/// A game in the form in which it is sent to an engine.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Transcript {
    pub(super) size: Size,
    pub(super) komi: Score,
    pub(super) rules: Option<Rules>,
    pub(super) handicap: PointSet,
    pub(super) moves: Vec<Move>,
}

impl Transcript {
    pub(super) fn of(request: &Request) -> Transcript {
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
        let mut transcript = Transcript {
            size: now.size(),
            komi: details.komi().unwrap_or_default(),
            rules: details.rules(),
            handicap: PointSet::EMPTY,
            moves: as_moves(now),
        };
        // A game of legal moves is sent move by move. Any other is sent as its final stones.
        let mut replayed = go_core::Game::new(game.start().clone(), Rules::Basic);
        let is_legal = game.moves().all(|play| {
            replayed.set_to_move(play.color);
            replayed.play(play.action).is_ok()
        });
        if is_legal && replayed.position().board() == now {
            let is_handicap = details.handicap().stones() > 1
                && start.occupied().len() > 1
                && start.stones(Color::White).is_empty();
            if is_handicap {
                transcript.handicap = start.occupied();
                transcript.moves = Vec::new();
            } else {
                transcript.moves = as_moves(start);
            }
            transcript.moves.extend(game.moves());
        }
        transcript
    }

    pub(super) fn continues(&self, earlier: &Transcript) -> bool {
        let terms = |it: &Transcript| (it.size, it.komi, it.rules, it.handicap);
        terms(self) == terms(earlier) && self.moves.starts_with(&earlier.moves)
    }
}
