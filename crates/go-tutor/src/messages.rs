use go_core::{Color, Point, PointSet};

go_words::messages! {
    pub(crate) trait Messages in "tutor" {
        flaw_in_step(step: usize, cause: &str);
        flaw_no_answer();
        flaw_illegal_move(play: &str);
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
        refuted_capture(color: Color, point: Point);
        refuted_save(color: Color, point: Point);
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
        hint_saves(stones: u32, color: Color);
        hint_traps(stones: u32);
        hint_closes(points: u32);
        hint_connects();
        hint_atari(stones: u32);
        hint_neutral();
        hint_liberties(liberties: u32);
        hint_open_ground();
        hint_did_best();
        challenge(level: &str, stones: u32);

        coach_early_pass();
        coach_early_pass_reason();
        hint_presses(liberties: u32);
        hint_extends();
    }
}
