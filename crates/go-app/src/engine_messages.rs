use go_core::{Color, Point, Size};

go_words::messages! {
    pub(crate) trait EngineMessages in "engines" {
        level_name(level: &str);
        thinking(color: Color);
        judging();
        estimate_even();
        estimate_lead(color: Color, margin: u32);
        mistake_cost(cost: u32);
        better_move(point: Point);
        better_pass();
        needs_engine(color: Color);
        engine_error(command: &str, cause: &str);
        engine_no_command();
        engine_cannot_start(cause: &str);
        engine_died();
        engine_died_saying(complaint: &str);
        engine_silent(seconds: u32);
        engine_flood();
        engine_nonsense(text: &str);
        engine_refused(command: &str, reason: &str);
        engine_board(size: Size);
        engine_illegal(play: &str);
        engine_no_analysis();

        no_such_opponent(name: &str);
    }
}
