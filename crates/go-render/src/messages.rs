use std::path::Path;

use go_core::{Color, MoveNumber, Score};

go_words::messages! {
    pub(crate) trait Messages in "window" {
        tab_play();
        tab_replay();
        tab_new_game();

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

        play_from_here();
        switch_comment();
        switch_tools();
        switch_numbers();
        switch_details();
        comment_done();
        comment_earlier();
        comment_more();
        tool_move(color: Color);
        tool_stone(color: Color);
        tool_mark();
        tool_turn();
        tool_delete();
        tool_undo();
        tool_redo();
        study_kept();
        deleted_branch(nodes: usize);
        offer_collection(game: usize, games: usize);
        offer_choose();

        details_title();
        details_rank();
        details_name();
        details_event();
        details_place();
        details_date();
        details_result();
        details_komi();
        details_bad_komi();

        tab_games();
        games_mine();
        games_files(count: usize);
        games_search();
        games_none_yet();
        games_none_here();
        games_none_found();
        games_drop_advice();
        games_replay();
        games_resume();
        games_delete();
        games_open();
        games_paste();
        games_new_study();
        new_study_advice();
        deleted_game(title: &str);
        offer_unfinished(title: &str);
        open();
        open_question();
        open_advice();
        game_files();
        all_files();

        export();
        export_title();
        export_png();
        export_svg();
        export_gif();
        export_sgf();
        export_color();
        export_plain();
        export_whole();
        export_fit();
        export_position();
        export_numbered();
        export_after();
        export_from();
        export_to();
        export_browse();
        export_running();
        export_copy();
        export_save_over();
        export_bad_move(least: usize, last: MoveNumber);
        export_needs_name();
        export_exists();
        exported(path: &Path);
        replace();
        save_over_question();
        save_over_warning(path: &Path, games: usize);
        copied();
        no_clipboard();
        no_file_dialog();

        form_opponent();
        form_person();
        form_level(level: usize);
        form_your_name();
        form_command();
        form_needs_command();
        player_thinking();
        engine_starting();
        engine_question();
        engine_advice();
        who_owns_what();
        switch_owners();
        review();
        review_running();
        review_clean();
        review_failed();
        try_again();
        judge_question();
        judge_advice();
        study_copied();
        details_bad_result();
    }
}
