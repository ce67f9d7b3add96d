### What is amiss in a game file.

# $line: usize, $column: usize, $text: &str
at_place = Line { $line }, column { $column }: { $text }

## The game opens

# $encoding: &str
guessed_encoding = The file names no encoding; it is read as { $encoding }
# $declared: &str, $encoding: &str
other_encoding = The file names the encoding { $declared }, which does not fit; it is read as { $encoding }
# $encoding: &str
broken_text = Some bytes are not { $encoding } text, and show as �
cut_short = The file ends before the game does; the moves so far are read
unclosed = The game has no closing parenthesis before the next one
# $text: &str
skipped = “{ $text }” has no meaning here, and is skipped
stray_moves = Moves stand after the end of the game, and are not read
after_variation = Moves follow a closed variation; they are taken as another variation, not as the main line
bracket_in_text = A ] with no backslash is taken as part of the text
value_end = A value has no proper ], and is taken to end here
# $text: &str
letter_case = “{ $text }” and others like it are read in the usual letter case
several_moves = One node has several moves; they are taken in order
# $text: &str, $komi: Score
odd_komi = The komi “{ $text }” is read as { $komi } points
# $handicap: Handicap
handicap_stones_added = The handicap of { $handicap } has no stones; they are put on the fixed points
# $handicap: Handicap
handicap_stones_missing = The handicap of { $handicap } has no stones, and this board has no fixed points for them
# $text: &str
unreadable = “{ $text }” is not understood, and is kept as text
# $text: &str
point_left_out = “{ $text }” is no point of the board, and is left out
# $count: usize
more_guesses = More warnings follow, { $count } in all

# $number: MoveNumber, $play: &str, $fault: &str
irregular = Move { $number }, { $play }, { $fault }; it is played as recorded
fault_occupied = is on an occupied point
fault_suicide = is a suicide
fault_ko = retakes a ko at once
fault_out_of_turn = follows a move of the same colour
# $count: usize
more_irregular = More moves break the rules, { $count } in all

## It does not

is_picture = This is a picture, not a game
is_archive = This is an archive: unpack it first
is_web_page = This is a web page, not a game: the download may have failed
has_no_game = This is not a Weiqi recording, nor an SGF, GIB, NGF or UGF game
# $code: &str
other_game = This is a record of another game than Go: GM[{ $code }]
# $size: &str, $least: u32, $most: u32
board_size = The board’s size is “{ $size }”; a board has { $least } to { $most } lines each way
# $point: &str, $size: Size
point_off_board = The point “{ $point }” is off the { $size } board
# $games: usize
no_such_game = The file has { $games ->
    [one] only one game
   *[other] games 1 to { $games }
    }
# $games: usize
several_games = The file has { $games } games, and only one can be taken: choose it with --game
unknown_extension = The name must end in .sgf, .weiqi, .pdf, .svg, .png or .gif
