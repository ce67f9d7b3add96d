use std::path::Path;

use go_core::{Color, MoveNumber, Point, PointSet};

go_words::messages! {
    pub(crate) trait Messages in "plain" {
        plain_recording(path: &Path);
        plain_saved(path: &Path);
        plain_save_advice();
        plain_handicap_stone(point: Point);
        plain_handicap_removed(point: Point);
        plain_captured(stones: PointSet);
        plain_marked_dead(stones: PointSet);
        plain_marked_alive(stones: PointSet);
        plain_captures(black: u32, white: u32);
        plain_dead(stones: PointSet);
        plain_result(result: &str);
        plain_recorded_result(result: &str);
        plain_resume_advice(command: &str);
        plain_end_of_replay();

        plain_unknown(line: &str);
        plain_cyrillic(line: &str);
        plain_needs_point(word: &str, last: Point);
        plain_no_such_point(word: &str, last: Point);
        plain_needs_number();
        plain_needs_file();
        plain_needs_export();
        plain_needs_comment();
        plain_needs_size();
        plain_edited();
        plain_deleted(nodes: usize);
        plain_areas(black: u32, white: u32);
        plain_areas_key();
        plain_reviewing(done: usize, total: usize);
        plain_only_in_replay();
        plain_only_in_play();

        plain_prompt_play();
        plain_prompt_draw(color: Color);
        plain_prompt_count();
        plain_prompt_over();
        plain_prompt_replay();
        plain_help_play();
        plain_help_replay();
        plain_help_study();

        plain_graph();
        plain_mistakes();
        plain_no_mistakes();

        plain_offer_undo();
        plain_liberties(chain: PointSet, count: u32, liberties: PointSet);
        plain_no_stone(point: Point);
        plain_coach(switches: &str);
        plain_coach_usage();
        plain_challenge(game: &str);
        plain_only_in_game();
        plain_only_in_lesson();
        plain_no_such_lesson(line: &str);
        plain_no_such_step(steps: usize);
        plain_first_step();
        plain_lesson_done();
        plain_lesson_missed(missed: usize);
        plain_triangles(points: PointSet);
        plain_circles(points: PointSet);
        plain_squares(points: PointSet);
        plain_crosses(points: PointSet);
        plain_label(label: &str, point: Point);
        plain_prompt_answer(color: Color);
        plain_prompt_pointing();
        plain_prompt_wrong();
        plain_prompt_solved();
        plain_prompt_invited();
        plain_prompt_course();
        plain_help_lesson();

        plain_clocks(black: &str, white: &str);
        plain_no_clock();

        terminal_keys();
        terminal_quit();
        terminal_undo();
        terminal_pause();
        terminal_autoplay();
        terminal_solved();
        terminal_wrong();
        terminal_finding_hint();
        terminal_more();
        terminal_count_advice();
        terminal_engine_starting();
        terminal_loose_ends_question();
        terminal_no_games();
        terminal_type_point();
        terminal_type_replay();
        terminal_type_search();
        terminal_type_list();
        terminal_new_game_advice();
        terminal_settings_advice();
        terminal_captured(stones: u32);
        terminal_found(found: usize, total: usize);
        terminal_move_of(number: MoveNumber, last: MoveNumber);
        terminal_variations(moves: &str);
        terminal_too_small(least: &str, actual: &str);
        terminal_help();
        terminal_help_replay();
        plain_unsaved();
        terminal_unsaved_question();
        terminal_question(question: &str);
        plain_prompt_proposal();
        plain_needs_words();
        terminal_links_advice();
        plain_needs_pdf();
        plain_prompt_prove();
        plain_change_learner();
        plain_arrow(from: Point, to: Point);
        plain_line(from: Point, to: Point);
        plain_dimmed(points: PointSet);
        plain_dimmed_but(points: PointSet);
    }
}
