use go_core::{Action, Board, Color, Game, Move, PointSet, Request, Rules, Score, Scoring, Size};

/// A game in the form in which it is sent to an engine.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Transcript {
    pub(super) size: Size,
    pub(super) komi: Score,
    pub(super) rules: Rules,
    pub(super) handicap: PointSet,
    pub(super) moves: Vec<Move>,
}

impl Transcript {
    pub(super) fn of(request: &Request) -> Transcript {
        let game = &request.game;
        let details = &request.details;
        let rules = details.counting_rules();
        let start = game.start().board();
        let now = game.position().board();
        let mut komi = details.komi().unwrap_or_default();
        let mut handicap = PointSet::EMPTY;
        // A game of legal moves is sent move by move. Any other is sent as its final stones.
        let mut replayed = Game::new(
            game.start().clone(),
            if rules.allows_suicide() { rules } else { Rules::Basic },
        );
        let is_legal = game.moves().all(|play| {
            replayed.set_to_move(play.color);
            replayed.play(play.action).is_ok()
        });
        let moves = if !is_legal || replayed.position().board() != now {
            if rules.scoring() == Scoring::Territory {
                let captures = |color| Score::points(game.position().captures(color) as i32);
                komi = komi + captures(Color::White) - captures(Color::Black);
            }
            setting_up(now)
        } else if start.stones(Color::Black).len() == u32::from(details.handicap().stones())
            && start.stones(Color::White).is_empty()
        {
            handicap = start.occupied();
            game.moves().collect()
        } else {
            setting_up(start).into_iter().chain(game.moves()).collect()
        };
        if handicap.is_empty() {
            komi = komi + rules.compensation(details.handicap());
        }
        let mut transcript = Transcript { size: now.size(), komi, rules, handicap, moves };
        // Engines take a run of Black's stones at the start for a handicap. A pass before it says that it is none.
        if handicap.is_empty()
            && transcript.moves.iter().take(2).filter(|it| it.color == Color::Black).count() == 2
        {
            transcript.moves.insert(0, Move { color: Color::White, action: Action::Pass });
        }
        transcript
    }

    pub(super) fn continues(&self, earlier: &Transcript) -> bool {
        let terms = |it: &Transcript| (it.size, it.komi, it.rules, it.handicap);
        terms(self) == terms(earlier) && self.moves.starts_with(&earlier.moves)
    }
}

/// The stones of a board as moves, White's first.
fn setting_up(board: &Board) -> Vec<Move> {
    let moves =
        |color| board.stones(color).iter().map(move |it| Move { color, action: Action::Place(it) });
    moves(Color::White).chain(moves(Color::Black)).collect()
}
