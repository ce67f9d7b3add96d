use go_core::{Handicap, MoveNumber, Score, Size};

go_words::messages! {
    pub(crate) trait FormatMessages in "formats" {
        at_place(line: usize, column: usize, text: &str);

        guessed_encoding(encoding: &str);
        other_encoding(declared: &str, encoding: &str);
        broken_text(encoding: &str);
        cut_short();
        unclosed();
        skipped(text: &str);
        stray_moves();
        after_variation();
        bracket_in_text();
        value_end();
        letter_case(text: &str);
        several_moves();
        odd_komi(text: &str, komi: Score);
        handicap_stones_added(handicap: Handicap);
        handicap_stones_missing(handicap: Handicap);
        unreadable(text: &str);
        point_left_out(text: &str);
        more_guesses(count: usize);

        irregular(number: MoveNumber, play: &str, fault: &str);
        fault_occupied();
        fault_suicide();
        fault_ko();
        fault_out_of_turn();
        more_irregular(count: usize);

        is_picture();
        is_archive();
        is_web_page();
        has_no_game();
        other_game(code: &str);
        board_size(size: &str, least: u32, most: u32);
        point_off_board(point: &str, size: Size);
        no_such_game(games: usize);
        several_games(games: usize);
        unknown_extension();
    }
}
