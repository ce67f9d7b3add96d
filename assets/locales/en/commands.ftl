### The command line: help, and what is wrong with the arguments.

help_weiqi = Weiqi: learn, play and replay Go
help_usage = Usage
help_commands = Commands
help_options = Options
help_arguments = Arguments
help_examples = Examples
help_help = Print this help
help_version = Print the version
help_lang = The language, such as en, ru, zh, ja or ko; the system’s by default
help_ui = The front end: window, terminal, or plain for screen readers and scripts
examples_weiqi =
    weiqi                    open the window
    weiqi learn              take the course
    weiqi play --size 13     start a game at once
    weiqi resume             go on with the last unfinished game
    weiqi game.sgf           replay a game
help_home = Every match records itself. WEIQI_HOME replaces the folder that it goes to.

help_play = Start a new game
help_size = The board: 2 to 25 lines, or a rectangle such as 9x13; 9 by default
help_rules = basic (simple ko, no komi; the default), chinese, japanese, korean, aga, new-zealand, or capture (the first capture wins)
help_score_rules = Count by these rules, not the file’s: basic, chinese, japanese, korean, aga or new-zealand
help_komi = White’s extra points, instead of those of the rules
help_handicap = Black’s stones at the start
help_free_handicap = Black chooses where the handicap stones go
# $color: Color
help_player = Who plays { side }: human, friend (who is sent a link), level1 to level5, a rank from 30k to 9d, or gtp:COMMAND
# $color: Color
help_name = The name of whoever plays { side }
help_record = Record to this new file, not to the library
help_seed = With --playouts and --threads 1, the same seed repeats a game
examples_play =
    weiqi play --size 19 --rules chinese --black-name Ann --white-name Bo
    weiqi play --handicap 3 --record lesson.weiqi
    echo d4 | weiqi play --ui plain

help_resume = Go on with a recorded game
help_resume_file = The recording; the last unfinished one by default
examples_resume =
    weiqi resume
    weiqi resume lesson.weiqi --ui terminal

help_replay = Replay a game
help_file = A recording, or a game in SGF, GIB, NGF or UGF
help_game = This game of a collection, not the first
help_move = The position after this move; 0 is the start
examples_replay =
    weiqi replay lesson.weiqi
    weiqi replay lesson.weiqi --move 40 --ui plain

help_show = Print a game’s position and details
help_files = Recordings, or games in SGF, GIB, NGF or UGF
help_json = Print one JSON object a line, one line a file
examples_show =
    weiqi show lesson.weiqi --move 40
    weiqi show --json *.sgf
# $path: &Path, $game: usize, $games: usize
game_of = { $path }, game { $game } of { $games }

help_score = Count a game’s last position
help_dead = A stone of each dead chain, as in A3,J2, or none; by default those agreed in the record, or else the engine’s judgement
examples_score =
    weiqi score lesson.weiqi
    weiqi score game.sgf --rules japanese
    weiqi score final.sgf --dead A3,J2 --json

help_games = List the recorded games, the latest first
help_words = Only games that have each of these words in their names, date, event or result
help_in = List the games of this file or folder instead
help_boards = Draw each game’s last position
help_games_json = One JSON object for each game
examples_games =
    weiqi games
    weiqi games ann unfinished --boards
    weiqi games shusaku 1846 --in collection.sgf
no_games = No games are recorded yet. weiqi play starts one
no_games_found = No games were found
# $game: &str
unfinished_game = An unfinished game is waiting ({ $game }). weiqi resume goes on with the last one

help_convert = Write a game as SGF, a recording, a picture, an animation or a PDF
help_output = The new file; .sgf, .weiqi, .svg, .png, .gif or .pdf chooses the format
help_convert_game = Only this game of a collection; all but SGF need one
help_convert_move = Only the main line, up to this move
help_moves = Number these moves in a picture, as a book does, or animate only them
help_crop = Show a part of the board: auto, top-left, top-right, bottom-left, bottom-right, or A1-K10
help_black_and_white = Draw without colour, for print
help_force = Replace OUT if it exists
only_for_pictures = --moves, --crop and --black-and-white are for pictures, not for .sgf or .weiqi
help_moves_per_diagram = How many moves each diagram of a PDF numbers [default: 50]
only_for_pdf = --moves-per-diagram is for .pdf
moves_not_for_pdf = A PDF numbers every move. Give --moves-per-diagram, or --move for where it ends
move_or_moves = Give --move or --moves, not both
examples_convert =
    weiqi convert tygem.gib tygem.sgf --force
    weiqi convert collection.sgf third.weiqi --game 3
    weiqi convert game.sgf opening.svg --moves 1-50 --black-and-white
    weiqi convert problem.sgf problem.png --move 0 --crop auto
    weiqi convert lesson.weiqi lesson.gif
    weiqi convert game.sgf game.pdf --moves-per-diagram 30
# $path: &Path, $game: usize
game_in = { $path }, game { $game }
# $path: &Path
needs_force = { $path }: The file exists already. Add --force to replace it

# $value: &str, $option: &str, $reason: &str
usage_invalid_value = “{ $value }” is no value for { $option }. { $reason }
# $option: &str
usage_missing_value = { $option } needs a value
# $word: &str
usage_unknown_argument = “{ $word }” is no argument of this command
# $word: &str
usage_unknown_command = “{ $word }” is no command or file
# $arguments: &str
usage_missing_argument = { $arguments } must be given
# $option: &str
usage_repeated = { $option } is given twice
# $word: &str
usage_suggestion = Did you mean { $word }?
usage_see_help = See --help for the commands and their options.
# $least: u32, $most: u32
expected_size = A board has { $least } to { $most } lines each way, as in 9 or 9x13
# $choices: &str
expected_one_of = Choose from: { $choices }
# $least: u32
expected_whole_number = A whole number from { $least } is needed
expected_points = Name points with commas between them, as in A3,J2, or none
expected_moves = Give the first and the last move, such as 1-50
expected_crop = Give auto, top-left, top-right, bottom-left, bottom-right, or two corners such as A1-K10
expected_handicap = The handicap runs from 0 to 9 on the fixed points, or further with --free-handicap

no_display = There is no display, so the terminal is used.
no_window = There is no display for a window. Try --ui terminal.
built_without_window = This build has no window.
# $cause: &str
window_failed = The window failed: { $cause }. Every move that was shown is recorded. To go on without a window, add --ui terminal.
# $cause: &str
output_failed = Reading or printing failed: { $cause }
# $path: &Path, $text: &str
warning_in = { $path }: warning: { $text }

## Engines

help_seconds = The most that the built-in engine thinks about a move [default at level 5: 2]
help_playouts = The most positions that it shows the network for a move, where it searches
help_network = A network in KataGo’s format, for level 5, hints, the review and the count
help_threads = How many threads it thinks on [default at level 5: all cores]
expected_seconds = A number of seconds above 0 is needed, such as 0.5
# $most: usize
expected_threads = A whole number from 1 to { $most } is needed
help_gtp = Be an engine for Sabaki, GoGui and others, by the Go Text Protocol
help_gtp_rules = basic, chinese, japanese, korean, aga, new-zealand or capture [default: chinese]
help_level = From 1 to 5 [default: 5]
examples_gtp =
    weiqi gtp --seconds 5
    weiqi gtp --level 3
help_match = Play a series between two computer players, by default under Chinese rules
help_match_games = How many games; the players swap colours after each [default: 10]
examples_match =
    weiqi match --games 20 --black level3 --white level2
    weiqi match --black level5 --seconds 1 --white "gtp:gnugo --mode gtp --chinese-rules --positional-superko"
match_needs_computers = A match needs a computer player for each of --black and --white, and no --free-handicap
# $game: u32, $black: &str, $white: &str, $result: &str, $path: &Path
match_game = Game { $game }: { $black } – { $white } · { $result } · { $path }
# $player: &str, $wins: Score, $games: u32, $rate: u32, $low: u32, $high: u32
match_total = { $player } won { $wins } of { $games }: { $rate }% (95% interval: { $low }% to { $high }%)
help_review = Show the score through a game, and its costliest moves
help_engine = Judge with KataGo instead of the built-in engine
help_review_json = Print the leads and the costliest moves as one JSON object
help_review_out = Also write the game with the better lines as variations, to a .sgf or .weiqi file
help_review_force = Replace the file of --out if it exists
# $path: &Path
review_out_format = { $path }: a review is written to a .sgf or .weiqi file
# $path: &Path
review_out_collection = { $path } holds other games too, which would be lost: give --out another name
examples_review =
    weiqi review game.sgf
    weiqi review game.sgf --network net.bin.gz --out reviewed.sgf
    weiqi review game.sgf --seconds 2 --engine "gtp:katago gtp -model net.bin.gz -config gtp.cfg"

help_learn = Take the course, solve problems, or open a teacher’s problem file
help_lesson = A lesson’s number or name, practice, missed, or an SGF file; by default the next lesson
help_list = List the lessons, with progress
help_learner = Whose progress it is; by default, whoever learned last
examples_learn =
    weiqi learn
    weiqi learn ko --learner Ann
    weiqi learn problems.sgf
# $word: &str, $lessons: usize
no_such_lesson = There is no lesson or file “{ $word }”. The lessons run from 1 to { $lessons }: weiqi learn --list shows them
nothing_missed = There is no missed problem to repeat
course_offered = New to Go? Type learn for a 15-minute course
help_coach = The coach’s warnings and remarks; on by default against the computer

help_clock = Each player’s time: { clock_forms }
expected_clock = a clock is { clock_forms }

# $command: &str
resume_advice = { plain_resume_advice }

help_completions = Print a script that completes Weiqi’s commands in a shell
help_shell = bash, zsh, fish, powershell or elvish
examples_completions = weiqi completions bash > ~/.local/share/bash-completion/completions/weiqi
help_manual = Print the manual page, for man
examples_manual = weiqi manual | man -l -
manual_name = Name
manual_summary = learn, play and replay Go
manual_description =
    With no command, Weiqi opens a window with a board and an opponent; with no display, it uses the terminal. Given a file, it replays it. Every match records itself, and can be resumed after a crash.
    If you have never played, start with weiqi learn. The rest of the manual is in share/doc/weiqi, where Weiqi is installed.
manual_status_heading = Exit status
manual_status = 0 when done, warnings or not; 1 when a file, an engine or the window failed; 2 for wrong usage.
manual_environment_heading = Environment
manual_environment =
    WEIQI_HOME replaces the platform’s folders for games, progress and settings.
    WEIQI_ENGINE_TIMEOUT is how many seconds to wait for an outside engine.
    NO_COLOR turns off colour in the terminal.
no_driver = Neither Vulkan nor OpenGL works here, so the terminal is used.
window_needs_driver = The window needs Vulkan or OpenGL, and neither works here. Try --ui terminal.

## Browsers

help_serve = Serve games and the course to browsers, for a club or a class
examples_serve =
    weiqi serve --listen 0.0.0.0
    weiqi serve --public-url https://go.example.org/
help_listen = Serve browsers at this address: 0.0.0.0 is the local network, and 127.0.0.1 this computer alone
help_port = Serve browsers on this port; 0 takes a free one
help_public_url = What the links begin with, behind a proxy or a tunnel
expected_address = expected an IP address such as 0.0.0.0; a port goes in --port
expected_port = expected a port from 0 to 65535
expected_url = expected a URL such as https://go.example.org/
serving = The first link is the lobby, for everyone. The second is yours, and shows every board. Ctrl+C ends the server, and its games go on when it is started again.

## Practice and teaching

help_even = Choose the computer’s rank and the handicap from your results
help_guess = Guess the moves of the side to play; each guess is scored
help_rank = Play at a rank from 30k to 9d, which is an estimate
help_progress = Show the estimated rank, and what is done
help_practise = Ten minutes of your own mistakes, missed problems and new ones
examples_practise =
    weiqi practise
    weiqi practise --learner Ann
help_worksheet = Print problems as a PDF, with an answer sheet
help_worksheet_output = The PDF file to write
help_worksheet_range = Only these problems
examples_worksheet =
    weiqi worksheet week1.sgf week1.pdf
    weiqi worksheet life life.pdf --problems 1-12
# $count: usize
no_such_problems = The problems run from 1 to { $count }
help_homework = Give problems to every learner, here and in the club; or list them
help_homework_remove = Withdraw the homework of this name
examples_homework =
    weiqi homework week1.sgf
    weiqi homework --remove week1
# $name: &str, $count: usize
homework_line = { $name }: { $count } { $count ->
    [one] problem
   *[other] problems
    }
no_homework = No homework is set
help_class = Show who has done what, and which problems are missed
help_class_csv = Print it as CSV, with a column for each problem
examples_class =
    weiqi class
    weiqi class --csv > class.csv
serving_privately = Only this computer can open them. For other devices, join a network and add --listen 0.0.0.0.
# $name: &str
homework_replaced_here = This has replaced the homework “{ $name }”. Results on the problems that stay are kept, and --restore brings the earlier version back.
help_homework_restore = Bring back what this homework was before it was replaced or withdrawn
help_homework_file = An SGF file of problems, or a folder of such files
help_worksheet_source = An SGF file of problems or a folder of them, or a set’s name or number
help_class_rename = Give a pupil another name
help_class_merge = Add one pupil’s record to another’s
help_class_remove = Move a pupil’s record to the trash
help_class_unclaim = Give back the older record that a pupil took over by its name
help_export = Write your games, progress and settings to one file
help_export_file = The file to make
help_import = Add games to the library, or what another device has exported
help_import_file = A game file, a folder, an archive or an export
# $color: Color, $answer: &str
solution_move = { side } plays { $answer }.
# $line: &str
solution_line = The best play is { $line }.
# $points: PointSet
solution_also = These seem as good: { $points }.
help_solve = Find the answer to a problem
examples_solve =
    weiqi solve problem.sgf
    weiqi solve game.sgf --move 80 --seconds 20 --json
help_search = Find the games that had a position, and what they played next
help_search_in = Search this file, folder or archive, and not the library
help_search_list = Also list the games
examples_search =
    weiqi search game.sgf --move 6 --in pro.sgf.xz
    weiqi search joseki.sgf --crop top-right --in games --list
help_review_player = Review all of this player’s games, sum up their mistakes and add the worst to practice
# $path: &Path
review_needs_player = { $path } is a folder: say whose games to review, with --player NAME
# $path: &Path
review_no_players = { $path } has no game of ten moves or more that names its players
# $path: &Path, $name: &str, $names: &str
review_no_such_player = { $path } has no game of “{ $name }”. Its commonest players are { $names }
