use std::path::Path;

use go_core::{Color, Handicap, MoveNumber, Point, PointSet, Score, Size};

go_words::messages! {
    pub(crate) trait Messages in "game" {
        number(value: Score);
        side(color: Color);
        rules_basic();
        rules_chinese();
        komi(komi: Score);
        no_komi();
        handicap(handicap: Handicap);

        first_move(color: Color);
        first_move_advice();
        place_handicap(left: u32);
        place_handicap_advice();
        moved(number: MoveNumber, color: Color, point: Point);
        moved_pass(number: MoveNumber, color: Color);
        turn_of(color: Color);
        passes(color: Color);
        passes_advice(color: Color);
        captures(color: Color, stones: u32);
        captures_reason(point: Point, stones: u32);
        undone(number: MoveNumber);
        resumed();
        resumed_advice(color: Color);
        draw_offered();
        draw_offered_advice();
        player_failed();
        replay_start();
        replay_length(moves: MoveNumber);

        count_opened();
        count_opened_advice();
        open_border(point: Point);
        unfilled(count: u32, points: PointSet);
        many_unfilled(count: u32);
        tally_stones();
        tally_points();
        tally_komi();
        tally_compensation();
        tally_total();
        leads(color: Color, margin: Score);
        level();
        wins_by_points(color: Color, margin: Score);
        wins_by_resignation(color: Color);
        wins_on_time(color: Color);
        wins_by_forfeit(color: Color);
        wins(color: Color);
        drawn();
        void();
        unknown_result();
        lids_score_nothing();
        count_differs(result: &str);
        area_count();

        off_board(point: Point);
        off_board_reason(last: Point);
        occupied(point: Point);
        occupied_reason();
        suicide(point: Point);
        suicide_reason(stones: u32);
        ko(point: Point);
        ko_reason();
        superko(point: Point);
        superko_reason(number: MoveNumber);
        not_your_turn();
        nothing_to_undo();
        handicap_first();
        refused_counting();
        refused_counting_advice();
        not_counting();
        no_stone(point: Point);
        no_draw_offered();
        game_over();
        record_full();
        no_such_move(last: MoveNumber);

        not_saved();
        not_saved_mark();
        not_saved_reason(path: &Path, cause: &str);
        in_file(path: &Path, text: &str);
        komi_range(limit: Score);
        fixed_handicap_range(size: Size, fixed: Handicap, free: Handicap);
        free_handicap_range(size: Size, free: Handicap);
        nothing_to_resume();
        no_game();
        disk_full();
        read_only();
        no_permission();
        not_found();
        not_a_folder();
        is_folder();
        is_empty();
        too_large(megabytes: u32);
        too_much_memory();
        exists();
        in_use();
        not_a_recording();
        newer_format();
        broken_header();
        recording_cut_short(offset: usize, last: MoveNumber);
        recording_damaged(offset: usize, last: MoveNumber);
        backed_up(path: &Path);
        changed();
        nothing_to_paste();
        nothing_to_delete();
        nothing_to_redo();
        no_first_move(last: MoveNumber);
        too_many_moves(most: usize);
        crop_off_board(point: Point, last: Point);

        listed_moves(moves: MoveNumber);
        listed_unfinished();
        listed_study();
        listed_damaged();
        listed_unreadable();

        rules_capture();
        capture_go_advice();
        first_capture_wins();
        unreadable_step(step: usize, cause: &str);
        set_aside(path: &Path);
        newer_progress();
        progress_not_saved(trouble: &str);

        time_short(color: Color);
        paused();
        paused_advice();
        unpaused();
        no_clock();

        clock_forms();

        setting_name(key: &str);
        setting_value(word: &str);
        setting_level(level: &str);
        bad_setting(name: &str, allowed: &str);
        bad_setting_on_line(line: usize, key: &str, allowed: &str);
        no_setting_on_line(line: usize);
        settings_not_kept(trouble: &str);
    }
}
