use go_core::{Color, MoveNumber, Point, PointSet, Score};

go_words::messages! {
    pub(crate) trait Messages in "tutor" {
        flaw_in_step(step: usize, cause: &str);
        flaw_bad_property(property: &str);
        flaw_no_target();

        heading_lesson(lesson: usize, lessons: usize, step: usize, steps: usize);
        heading_further(lesson: usize, step: usize, steps: usize);
        heading_problem(step: usize, steps: usize);
        heading_comeback();
        exercise_to_play(color: Color);
        exercise_right();
        exercise_go_on();
        exercise_left(left: u32);
        exercise_not_there();
        exercise_fails();
        exercise_not_in_tree();
        exercise_hint(point: Point);
        exercise_hint_pass();
        refuted_capture(color: Color, point: Point, stones: u32);
        refuted_save(color: Color, point: Point, stones: u32);
        refuted_kill(color: Color, point: Point);
        refuted_live(color: Color, point: Point);

        coach_atari(stones: u32);
        coach_atari_reason(stones: u32, points: PointSet, color: Color);
        coach_capture_instead(point: Point);
        coach_no_escape();
        coach_self_atari(point: Point, stones: u32);
        coach_self_atari_reason(stones: u32, points: PointSet, color: Color);
        coach_filled_eye(points: PointSet);
        coach_filled_eye_reason(color: Color);
        coach_ladder();
        coach_chased();
        coach_chased_reason(color: Color);
        coach_open_border();
        coach_open_border_reason(points: PointSet);
        coach_neutral_left();
        coach_neutral_reason(count: u32, points: PointSet);
        coach_many_neutral(count: u32);
        hint_at(points: PointSet);
        hint_pass();
        hint_pass_reason();
        hint_captures(stones: u32);
        hint_neutral();
        challenge(level: &str, stones: u32);

        coach_early_pass();
        coach_early_pass_reason();
        hint_saves(stones: u32, color: Color);
        hint_traps(stones: u32);
        hint_keeps(stones: u32, color: Color);
        hint_worth(points: u32);
        hint_did_best();
        coach_first_line();
        coach_first_line_reason();
        flaw_no_answer();
        flaw_illegal_move(play: &str);
        flaw_illegal_answer(play: &str);
        flaw_in_problem(step: usize, title: &str, cause: &str);
        flaw_unmarked();
        flaw_wrong_color(color: Color);
        exercise_unjudged();
        words_for_right();
        words_for_wrong();
        words_for_turn(color: Color);
        heading_practice(step: usize, minutes: u64);
        heading_ranked_problem(step: usize, steps: usize, rank: &str);
        exercise_a_pass();
        exercise_loses(loss: Score);
        exercise_loses_to(loss: Score, reply: &str, color: Color);
        exercise_own(date: &str, number: MoveNumber, played: &str, loss: Score);
        exercise_own_reply(played: Point, reply: Point);
        exercise_good_enough(count: usize, moves: &str);
        heading_guess(number: MoveNumber, last: MoveNumber);
        guess_task(color: Color);
        guess_weighing();
        guess_same(guess: &str, loss: Score);
        guess_other(guess: &str, own: Score, played: &str, theirs: Score);
        guess_best(best: &str);
        guess_failed(cause: &str);
        guess_over();
        guess_score(matches: usize, count: usize, own: Score, theirs: Score);
    }
}
