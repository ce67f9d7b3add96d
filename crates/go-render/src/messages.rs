use std::path::Path;

use go_core::{Color, Score};

go_words::messages! {
    pub(crate) trait Messages in "window" {
        tab_play();
        tab_replay();
        tab_new_game();

        form_names();
        form_width();
        form_height();
        form_basic();
        form_basic_hint();
        form_chinese();
        form_chinese_hint();
        form_komi();
        form_handicap();
        form_fixed();
        form_free();
        start();
        resume_last();
        replay_last();

        player_to_move();
        player_won();
        player_captured(stones: u32);
        moves_heading();
        no_moves();
        chip_pass();
        saved_as(name: &str);
        count_advice();
        still_counting();
        player_compensation(points: Score);
        more_warnings(count: usize);

        pass();
        undo();
        resign();
        accept_draw();
        play_on();
        accept_count();
        watch_replay();
        rematch();

        board_passes(color: Color);
        board_no_liberty();
        board_ko();
        board_repeats();
        board_taken();

        cancel();
        resign_question(color: Color);
        resign_warning(color: Color);
        loose_ends_question();
        accept_anyway();
        saved_to(path: &Path);
        save_elsewhere();
        save_question();
        save_advice();
        save();
        abandon_question();
        abandon_warning();
        abandon();
        save_first();
    }
}
