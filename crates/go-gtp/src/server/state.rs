//! The game and the clocks that the controller has set up.

use go_core::{
    Action, Board, ByColor, Clock, Color, Detail, Details, Game, Handicap, IllegalMove, Line, Move,
    MoveNumber, PointSet, Position, Record, Request, Rules, Size,
};

use crate::time::TimeSettings;

pub(super) struct ServerState {
    pub(super) game: Game,
    /// The rules, the komi and the handicap.
    pub(super) terms: Details,
    /// `None` until the controller has said anything of time.
    pub(super) time: Option<TimeSettings>,
    pub(super) clocks: ByColor<Option<Clock>>,
}

impl ServerState {
    pub(super) fn new(rules: Rules) -> ServerState {
        let mut terms = Details::default();
        terms.set(Detail::Rules(Some(rules)));
        terms.set(Detail::Komi(Some(rules.default_komi(Handicap::NONE))));
        ServerState {
            game: Game::new(Position::empty(Size::FULL), rules),
            terms,
            time: None,
            clocks: ByColor::default(),
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.game.position().board()
    }

    pub(super) fn set_time(&mut self, time: Option<TimeSettings>) {
        self.time = time;
        self.clocks = ByColor::from_fn(|_| time?.control.map(Clock::new));
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        let mut game = Game::new(self.game.start().clone(), rules);
        self.game.moves().for_each(|play| _ = game.force(play));
        self.game = game;
        self.terms.set(Detail::Rules(Some(rules)));
    }

    pub(super) fn clear(&mut self, size: Size) {
        self.game = Game::new(Position::empty(size), self.game.rules());
        self.terms.set(Detail::Handicap(Handicap::NONE));
        self.set_time(self.time);
    }

    pub(super) fn give_handicap(&mut self, stones: PointSet) {
        let mut board = Board::empty(self.board().size());
        stones.iter().for_each(|point| board.set(point, Some(Color::Black)));
        self.game = Game::new(Position::new(board, Color::White), self.game.rules());
        self.terms.set(Detail::Handicap(Handicap(stones.len() as u16)));
    }

    /// Sets up a record's game as it stood before a move.
    pub(super) fn load(&mut self, record: &Record, before: MoveNumber) {
        let mut record = record.up_to(Line::main(record).end());
        let line = Line::main(&record);
        let rules = Detail::Rules(record.details().rules().or(Some(self.game.rules())));
        self.terms.set(rules.clone());
        record.describe(rules);
        self.game = Game::at(&record, line.node_after(before.previous()));
        if let Some(play) = line.node_of(before).and_then(|id| record[id].play()) {
            self.game.set_to_move(play.color);
        }
        self.terms.set(Detail::Handicap(record.details().handicap()));
        self.terms.set(Detail::Komi(record.details().komi().or(self.terms.komi())));
    }

    /// Plays a move and returns whether it was legal. An illegal move changes nothing. A controller
    /// may repeat a position, since it may have other rules than it has told of.
    pub(super) fn play(&mut self, color: Color, action: Action) -> bool {
        let to_move = self.game.position().to_move();
        self.game.set_to_move(color);
        if !matches!(self.game.check(action), Ok(()) | Err(IllegalMove::Superko { .. })) {
            self.game.set_to_move(to_move);
            return false;
        }
        self.game.force(Move { color, action });
        true
    }

    /// Some controllers send a handicap as Black's first few moves. If White's stones follow in a
    /// row too, it is a position being set up.
    fn played_handicap(&self) -> Option<Handicap> {
        let stone_of =
            |color| move |play: &Move| play.color == color && play.action != Action::Pass;
        let stones = self.game.moves().take_while(stone_of(Color::Black)).count();
        let replies =
            self.game.moves().skip(stones).take_while(stone_of(Color::White)).take(2).count();
        let is_handicap =
            stones > 1 && replies < 2 && self.game.start().board().occupied().is_empty();
        is_handicap.then_some(Handicap(stones as u16))
    }

    pub(super) fn request(&self, color: Color) -> Request {
        let mut request = Request::new(self.game.clone(), self.terms.clone());
        self.played_handicap().into_iter().for_each(|it| request.details.set(Detail::Handicap(it)));
        request.game.set_to_move(color);
        let budget = self.clocks[color].map(|clock| clock.budget(self.board().vacant().len()));
        request.time_limit =
            budget.into_iter().chain(self.time.and_then(TimeSettings::move_budget)).min();
        request
    }
}
