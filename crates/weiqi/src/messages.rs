use std::path::Path;

use go_core::{Color, Score};

go_words::messages! {
    pub(crate) trait Messages in "commands" {
        help_weiqi();
        help_usage();
        help_commands();
        help_options();
        help_arguments();
        help_examples();
        help_help();
        help_version();
        help_lang();
        help_ui();
        help_home();
        examples_weiqi();

        help_play();
        help_size();
        help_rules();
        help_komi();
        help_handicap();
        help_free_handicap();
        help_player(color: Color);
        help_name(color: Color);
        help_record();
        help_seed();
        examples_play();

        help_resume();
        help_resume_file();
        examples_resume();

        help_replay();
        help_file();
        help_game();
        help_move();
        examples_replay();

        help_games();
        help_words();
        help_in();
        help_boards();
        help_games_json();
        examples_games();
        no_games();
        no_games_found();
        unfinished_game(game: &str);

        help_show();
        help_files();
        help_json();
        examples_show();
        game_of(path: &Path, game: usize, games: usize);

        help_score();
        help_dead();
        help_score_rules();
        help_moves_per_diagram();
        only_for_pdf();
        moves_not_for_pdf();
        examples_score();

        help_convert();
        help_output();
        help_convert_game();
        help_convert_move();
        help_moves();
        help_crop();
        help_black_and_white();
        help_force();
        only_for_pictures();
        move_or_moves();
        examples_convert();
        game_in(path: &Path, game: usize);
        needs_force(path: &Path);

        usage_invalid_value(value: &str, option: &str, reason: &str);
        usage_missing_value(option: &str);
        usage_unknown_argument(word: &str);
        usage_unknown_command(word: &str);
        usage_missing_argument(arguments: &str);
        usage_repeated(option: &str);
        usage_suggestion(word: &str);
        usage_see_help();
        expected_size(least: u32, most: u32);
        expected_one_of(choices: &str);
        expected_whole_number(least: u32);
        expected_handicap();
        expected_points();
        expected_moves();
        expected_crop();

        no_display();
        no_window();
        built_without_window();
        window_failed(cause: &str);
        output_failed(cause: &str);
        warning_in(path: &Path, text: &str);

        help_seconds();
        help_playouts();
        help_network();
        help_threads();
        expected_seconds();
        expected_threads(most: usize);
        help_gtp();
        help_gtp_rules();
        help_level();
        examples_gtp();
        help_match();
        help_match_games();
        examples_match();
        match_needs_computers();
        match_game(game: u32, black: &str, white: &str, result: &str, path: &Path);
        match_total(player: &str, wins: Score, games: u32, rate: u32, low: u32, high: u32);
        help_review();
        help_review_json();
        help_review_out();
        help_review_force();
        review_out_format(path: &Path);
        review_out_collection(path: &Path);
        help_engine();
        examples_review();

        help_learn();
        help_lesson();
        help_list();
        help_learner();
        examples_learn();
        no_such_lesson(word: &str, lessons: usize);
        nothing_missed();
        course_offered();
        help_coach();

        help_clock();
        expected_clock();

        resume_advice(command: &str);

        help_completions();
        help_shell();
        examples_completions();
        help_manual();
        examples_manual();
        manual_name();
        manual_summary();
        manual_description();
        manual_status_heading();
        manual_status();
        manual_environment_heading();
        manual_environment();
        no_driver();
        window_needs_driver();
        help_serve();
        examples_serve();
        help_listen();
        help_port();
        help_public_url();
        expected_address();
        expected_port();
        expected_url();
        serving();
        help_even();
        help_guess();
        help_rank();
        help_progress();
        help_practise();
        examples_practise();
        help_worksheet();
        help_worksheet_output();
        help_worksheet_range();
        examples_worksheet();
        no_such_problems(count: usize);
        help_homework();
        help_homework_remove();
        examples_homework();
        homework_line(name: &str, count: usize);
        no_homework();
        help_class();
        help_class_csv();
        examples_class();
        serving_privately();
        opened_study();
        homework_replaced_here(name: &str);
        help_homework_restore();
        help_homework_file();
        help_worksheet_source();
        help_class_rename();
        help_class_merge();
        help_class_remove();
        help_class_unclaim();
    }
}
