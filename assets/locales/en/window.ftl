### The window.

## The new-game screen

form_width = Width
form_height = Height
form_komi = Komi: points for White
form_handicap = Handicap: stones for Black
home_choose_game = Set up a game…
form_players = Players and board
# $rules: &str
form_rules_hint = { $rules ->
   *[basic] The rules as the course teaches them: the larger area wins, and a ko may not be retaken at once.
    [chinese] The larger area wins. White gets komi, and no earlier position may come back.
    [japanese] Territory and prisoners are counted, so a stone in your own territory costs a point.
    [korean] Territory and prisoners are counted, just as under the Japanese rules.
    [aga] The American rules, as in France and Britain too. Area is counted, and no position may come back.
    [new-zealand] Area is counted, with a komi of 7. A chain may fill its own last liberty.
    [capture] A short game for beginners: whoever first captures a stone wins.
}
form_rules = Rules and handicap
form_clock = Clock
form_their_name = Their name
form_engine = An outside engine…
# $what: &str
form_less = { $what }: less
# $what: &str
form_more = { $what }: more
form_own_rank = Your rank
form_rank_advice = It errs as people of this rank do. Kyu ranks count down to 1, and then dan ranks count up.
# $level: usize
form_level = { $level ->
    [1] Gentle, for your first games.
    [2] Answers your last move, and often misses an atari.
    [3] Knows the basic shapes, and misreads fights.
    [4] Plays like a steady club player.
   *[5] Weiqi at full strength, two seconds a move.
    }

## A game

player_to_move = To play
player_won = Winner
# $stones: u32
player_captured = { $stones } captured
# $points: Score
player_compensation = +{ $points } for the handicap
still_counting = Counting…
moves_heading = Moves
no_moves = None yet
chip_pass = pass
# $name: &str
saved_as = Recorded as { $name }
# $count: usize
more_warnings = And { $count } more: weiqi show lists them all.

## On the board

# $color: Color
board_passes = { passes }
board_no_liberty = No liberty left
board_ko = Ko: play elsewhere first
board_repeats = Repeats a position
board_taken = This point is taken

## Questions

cancel = Cancel
save_elsewhere = Save elsewhere…
save_question = Save the game elsewhere
save_advice = Name a new file on a disk with room. The whole game goes there, and so does each later move.
save = Save
save_first = Save it…

## A replay

switch_comment = Comment
switch_tools = Tools
switch_numbers = Numbers
switch_details = Details…
comment_done = Done
comment_earlier = Back
comment_more = Read on
seek_start = To the start
seek_back = One move back
seek_next = One move on
seek_end = To the end
autoplay_start = Play the moves
autoplay_pause = Pause
# $speed: &str
autoplay_speed = Speed: { $speed }
# $nodes: usize
deleted_branch = { $nodes ->
    [one] Deleted { $nodes } move.
   *[other] Deleted a branch of { $nodes } moves.
}
# $game: usize, $games: usize
offer_collection = Game { $game } of { $games } in this file.
offer_choose = Choose…

## A game’s details

correct = Fix move…
correct_pass = For a pass, press P.
correct_title = Correct the record
correct_advice = Ctrl+Z takes back any of these.
details_rules = Rules
details_title = Names and details
details_rank = Rank
details_name = Title
details_event = Event
details_place = Place
details_date = Date
details_result = Result, such as B+R or W+2.5
details_bad_komi = Komi is a number, such as 7.5.

## Games

games_mine = My games
# $count: usize
games_files = { $count } files
games_search = Search
games_none_yet = Nothing here yet. Every game that you play or study is kept here.
games_none_here = There are no game files here.
games_none_found = No game has all of these words. Try a name, a date or a board size.
games_drop_advice = Drop a game file on this window, or a whole folder of them. Weiqi reads SGF, GIB, NGF and UGF.
# $title: &str
deleted_game = Deleted: { $title }
games_open = Open…
games_paste = Paste SGF
games_new_study = Empty board
new_study_advice = Set up any position, and try out moves on it.
open = Open
open_question = Open a game
open_advice = Type the path of a file or a folder, or drop one on this window.
game_files = Go games
all_files = All files

## Exporting

export = Export…
export_title = Export
export_png = A picture, for a message or a slide.
export_svg = A picture that is sharp at any size, for print.
export_gif = An animation, in which captured stones fly.
export_sgf = The game with its variations and comments, for other programs.
export_pdf = The whole game on paper: numbered diagrams, with its comments and variations.
export_per_diagram = Moves in each diagram
export_bad_count = Give the number of moves in each diagram, such as 50.
export_color = Colour
export_plain = Black and white
export_whole = Whole board
export_fit = Fit the stones
# $corner: &str
export_corner = { $corner ->
   *[top-left] Top left corner
    [top-right] Top right corner
    [bottom-left] Bottom left corner
    [bottom-right] Bottom right corner
}
export_path = The file to save
export_position = One position
export_numbered = Numbered moves
export_after = After move
export_from = From move
export_to = to
export_browse = Browse…
export_running = Saving…
export_copy = Copy to the clipboard
export_save_over = Save over the original file…
# $least: usize, $last: MoveNumber
export_bad_move = Give a move’s number, from { $least } to { $last }.
export_needs_name = Give the file a name.
export_exists = There is a file of this name already. Replace it, or change the name.
# $path: &Path
exported = Saved as { $path }
replace = Replace
copied = The game is on the clipboard, as SGF.
no_clipboard = The clipboard cannot be reached.
no_file_dialog = This system has no dialog for choosing files. Type the path instead.

## Opponents and the review

form_person = A person
your_name = Your name
form_needs_command =
    Type the command that starts a Go engine. For GNU Go:
    gnugo --mode gtp --chinese-rules --positional-superko
player_thinking = Thinking…
engine_starting = Starting the engine…
engine_question = Which engine plays?
engine_choose = Choose
engine_advice = This game is against an outside engine. Recordings do not keep its command, so check it here.
who_owns_what = Areas: who owns what
switch_owners = Areas
analysis_running = Thinking…
review_clean = No move lost enough to speak of.
review_failed = The review has stopped.
review_costliest = Costliest:
review_judge = Judge…
try_again = Try again from here
judge_question = Who reviews the game?
judge_advice = Leave this empty for the built-in engine. For KataGo, type its command, such as: katago gtp -model net.bin.gz -config gtp.cfg
details_bad_result = A result reads like B+R, W+2.5, B+T, Draw or Void.

coach = Coach
coach_button = Coach…
finding_hint = Looking for a hint…
take_back = Take that move back
aid_liberties = Liberties under the pointer
aid_atari = Atari warnings
aid_remarks = A word after a mistake
aid_hints = The Hint button
# $what: &str
switch_on = { $what }: on
# $what: &str
switch_off = { $what }: off
course_title = Learn to play Go
course_welcome = The first ten lessons take about 15 minutes, and end with a whole game. Skip any that you know. Problems that you miss come back later.
course_open = Open a problem file
# $name: &str
learner_is = Learning now: { $name }
learner_advice = Each name keeps its own progress. Type one to learn under it.
learner_switch = Switch
lesson_solved = Well done
lesson_wrong = Not quite
lesson_near_miss = Also playable
lesson_read_on = Go on
lesson_play_on = Play it out

lesson_comes_back = This one will come back later.
clock_none = No clock
clock_presets = How fast a game?
clock_blitz = Blitz
clock_rapid = Rapid
clock_slow = Slow
clock_none_hint = Each player thinks for as long as they like.
clock_system = The clock in detail
clock_main = Main time for each player, in minutes
clock_increment = Seconds added by each move
clock_periods = Number of periods
clock_period_seconds = Length of a period, in seconds
clock_stones = Moves in each period
clock_period_minutes = Length of a period, in minutes
clock_bad_number = The clock needs a number above 0 here. Until then, it stays as it was.
clock_absolute = Absolute
clock_fischer = Fischer
clock_byoyomi = Byo-yomi
clock_canadian = Canadian
clock_absolute_hint = The main time must last for the whole game.
clock_fischer_hint = Each move adds a little to your time.
clock_byoyomi_hint = After the main time, each move must be made within a period. A slower move uses one up, and the last loses.
clock_canadian_hint = After the main time, a number of moves must be made in each period.
built_without_sound = This copy of Weiqi was built without sound.
network_advice = Level 5, hints, the review and the count use it. KataGo’s networks, from katagotraining.org, are stronger and slower. Choose a .bin.gz file, or drop one on this window.
network_files = Networks
network_loading = Reading the network…
engines_heading = Outside engines: the command that starts each
engine_add = Add
engine_remove = Remove
# $path: &Path
settings_file = Settings are kept in { $path }
keys_title = Keys
close = Close
keys_always =
    Tab, Shift+Tab, Enter  go from button to button, and press one
    Esc  leave a button or a field, or go back
    Ctrl+O, Ctrl+V  open a file, paste a game
    F1, F11, Ctrl+Q  this list, full screen, quit
keys_play =
    Arrows, Enter  choose a point, and play there
    P, U, H  pass, undo, hint
    T  stop the clocks, or start them
    O  who owns what
    Space, Enter  in the count: change the chosen chain, accept
keys_lesson =
    Arrows, Enter  choose a point, and answer with it
    Enter  go on once it is solved, or try again
    Page Up, Page Down  the step before, and the next
    H, P, U  hint, pass, try again
keys_replay =
    ← →, ↑ ↓  a move back or on, another variation
    Page Up, Page Down  ten moves; Home and End go all the way
    Space, + and −  run or pause, faster and slower
    Shift+arrows, Enter  choose a point, and play or mark it
    C, M, T, I  comment, numbers, tools, details
    A, V, O  review, analyse the position, who owns what
    J, K, W  previous mistake, next mistake, show why
    D, Q  is a group alive, other questions
    X, E  correct, export
    P, Delete  pass, delete the branch
    Ctrl+Z, Y, S, C  undo, redo, save, copy as SGF
keys_games =
    Arrows, Enter  choose a game, and replay it
    Letters  search; Esc clears the words
    Ctrl+Z  bring back the game that was deleted

keys_new_game =
    Enter  take the highlighted choice
    Arrows, Enter  start it with a stone on the chosen point
keys_letters =
    N, G, L, R  new game, Games, lessons, replay
    Ctrl+comma, ?  settings, this list

## A game with a friend

form_friend_advice = You get a link and a QR code. Your friend plays in a browser, on a phone or a computer on your network.
links_button = Links…
link_copy = Copy
link_copied = The link is copied.
chat_heading = Chat
chat_send = Send
player_you = You

## Ranks, and a teacher’s tools

print_button = Print…
print_question = Print a worksheet
print_advice =
    A PDF with six problems to a page, and then their answers. From a long set, only this problem
    and the next eleven are printed.
csv_button = Save as CSV…
csv_question = Save the class as CSV
csv_advice = A row for each learner, and a column for each problem that is homework or has been missed.
homework_question = Name this homework
homework_advice = Such as “Week 1”. It replaces any homework of that name.
owner_question = Whose game is this?
owner_change = Change
course_open_folder = Open a folder
form_friend = Invite a friend
review_deepening = Looking closer…
