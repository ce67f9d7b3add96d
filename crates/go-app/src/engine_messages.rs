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
        better_line(estimate: &str);
        grade_best();
        grade_good();
        grade_inaccuracy();
        grade_mistake();
        grade_blunder();
        average_loss();
        stage_opening();
        stage_middle();
        stage_end();
        tenths(whole: &str, tenth: u32);
        judged_by(name: &str);
        review_kept();
        column_move();
        column_lead();
        column_chance();
        column_visits();
        column_pass();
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

        network_own();
        network_chosen(name: &str);
        network_replaced(trouble: &str);
        network_unknown();
        network_cut_short();
        network_version(version: u32);
        network_too_large();
        network_unsupported(part: &str);
        network_damaged(fault: &str);

        no_such_opponent(name: &str);
    }
}
