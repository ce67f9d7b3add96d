//! The game and the clocks that the controller has set up.

use go_core::{
    Action, Board, ByColor, Clock, Color, Detail, Game, Handicap, Line, MoveNumber, PointSet,
    Position, Record, Request, Rules, Size,
};

pub(super) struct ServerState {
    /// The game always uses the basic rules, since a controller may repeat a position.
    pub(super) game: Game,
    /// An empty record that holds the rules, the komi and the handicap.
    pub(super) terms: Record,
    /// The clock that each player starts a game with.
    pub(super) time: Option<Clock>,
    pub(super) clocks: ByColor<Option<Clock>>,
}

impl ServerState {
    pub(super) fn new(rules: Rules) -> ServerState {
        let mut terms = Record::new(Size::FULL);
        terms.describe(Detail::Rules(Some(rules)));
        terms.describe(Detail::Komi(Some(rules.default_komi(Handicap::NONE))));
        ServerState {
            game: Game::new(Position::empty(Size::FULL), Rules::Basic),
            terms,
            time: None,
            clocks: ByColor::default(),
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.game.position().board()
    }

    pub(super) fn set_time(&mut self, time: Option<Clock>) {
        self.time = time;
        self.clocks = ByColor::from_fn(|_| time);
    }

    pub(super) fn clear(&mut self, size: Size) {
        self.game = Game::new(Position::empty(size), Rules::Basic);
        self.terms.describe(Detail::Handicap(Handicap::NONE));
        self.set_time(self.time);
    }

    pub(super) fn give_handicap(&mut self, stones: PointSet) {
        let mut board = Board::empty(self.board().size());
        stones.iter().for_each(|point| board.set(point, Some(Color::Black)));
        self.game = Game::new(Position::new(board, Color::White), Rules::Basic);
        self.terms.describe(Detail::Handicap(Handicap(stones.len() as u16)));
    }

    /// Sets up a record's game as it stood before a move.
    pub(super) fn load(&mut self, mut record: Record, before: MoveNumber) {
        record.describe(Detail::Rules(Some(Rules::Basic)));
        let line = Line::main(&record);
        self.game = Game::at(&record, line.node_after(before.previous()));
        if let Some(play) = line.node_of(before).and_then(|id| record[id].play()) {
            self.game.set_to_move(play.color);
        }
        self.terms.describe(Detail::Handicap(record.details().handicap()));
        self.terms.describe(Detail::Komi(record.details().komi().or(self.terms.details().komi())));
    }

    /// Plays a move and returns whether it was legal. An illegal move changes nothing.
    pub(super) fn play(&mut self, color: Color, action: Action) -> bool {
        let to_move = self.game.position().to_move();
        self.game.set_to_move(color);
        self.game.play(action).inspect_err(|_| self.game.set_to_move(to_move)).is_ok()
    }

    pub(super) fn request(&self, color: Color) -> Request {
        let mut request = Request::new(self.game.clone(), self.terms.details().clone());
        request.game.set_to_move(color);
        request.time_limit =
            self.clocks[color].map(|clock| clock.budget(self.board().vacant().len()));
        request
    }
}
