### What every front end says about a game and its files.

# $value: Score
number = { $value }
# $color: Color
side = { $color ->
    [black] Black
   *[white] White
    }
# $komi: Score
komi = komi { $komi }
no_komi = no komi
# $handicap: Handicap
handicap = handicap { $handicap }

## Play

# $color: Color
first_move = { side } starts
first_move_advice = Put a stone on any empty crossing. Whoever holds more of the board wins.
# $left: u32
place_handicap = { $left ->
    [one] One handicap stone to place
   *[other] { $left } handicap stones to place
    }
place_handicap_advice = Black puts them on any empty crossings. Then White starts.
# $number: MoveNumber, $color: Color, $point: Point
moved = Move { $number } · { side } { $point }
# $number: MoveNumber, $color: Color
moved_pass = Move { $number } · { side } passes
# $color: Color
turn_of = { side } to play.
# $color: Color
passes = { side } passes
# $color: Color
passes_advice = { side } may play on, or pass too to count the game.
# $color: Color, $stones: u32
captures = { side } captures { $stones ->
    [one] a stone
   *[other] { $stones } stones
    }
# $point: Point, $stones: u32
captures_reason = { $point } filled { $stones ->
    [one] its
   *[other] their
    } last liberty.
# $number: MoveNumber
undone = Move { $number } is taken back
resumed = Play goes on
# $color: Color
resumed_advice = { side } to play. Two passes open the count again.
draw_offered = The same position for the third time
draw_offered_advice = This could repeat for ever. Agree to a draw, or play on.
player_failed = The computer could not move
replay_start = The start of the game
replay_set_up = A new position
# $moves: MoveNumber
replay_length = { $moves ->
    [0] It has no moves.
    [one] It has one move.
   *[other] It has { $moves } moves.
    }

## The count

count_opened = Both passed: time to count
count_opened_advice = Check which stones are marked as dead. If you disagree, change that or play on.
# $point: Point
open_border = Both colours reach the area around { $point }, so it counts for nobody: a border is open, or a dead stone is unmarked.
# $stones: &str
unsettled = The fate of { $stones } depends on who moves first. Play on, or they count as alive.
# $count: u32, $points: PointSet
unfilled = { $count ->
    [one] { $points } is neutral: a point for whoever fills it.
   *[other] { $points } are neutral: a point each for whoever fills them.
    }
# $count: u32
many_unfilled = { $count } points are neutral: a point each for whoever fills them.
tally_stones = Stones
tally_points = Surrounded points
tally_komi = Komi
tally_compensation = Handicap compensation
tally_total = Total
# $color: Color, $margin: Score
leads = { side } leads by { $margin }
level = The totals are equal
# $color: Color, $margin: Score
wins_by_points = { side } wins by { $margin } { $margin ->
    [one] point
   *[other] points
    }
# $color: Color
wins_by_resignation = { side } wins by resignation
# $color: Color
wins_on_time = { side } wins on time
# $color: Color
wins_by_forfeit = { side } wins by forfeit
# $color: Color
wins = { side } wins
drawn = The game is a draw
void = The game has no result
unknown_result = The result is unknown
theme_missing = there is no such theme, so the usual one is used
theme_stray = a theme has no file of this name; its pictures are board.png, black.png, white.png and lid.png, and its sounds are WAV files such as stone.wav
theme_format = it is damaged, or not of the format that its name says
# $line: usize
theme_color = line { $line } should set board, lines or letters to a colour such as #e3b96f
# $margin: Score
cheer_won = { $margin ->
    [0] You won!
    *[other] You won by { $margin }!
    }
# $margin: Score
cheer_lost = { $margin ->
    [0] Not this time
    *[other] You lost by { $margin }
    }
cheer_comfort = Every game makes you stronger.
# $rank: &str
cheer_rank = A new rank: { $rank }
cheer_solved = Yes!
cheer_lesson = Lesson finished!
cheer_set = All solved!
area_count = Area count
lids_score_nothing = Only the board counts: captured stones in the lids score nothing.

## Refusals

# $point: Point
off_board = { $point } is off the board
# $last: Point
off_board_reason = Its points run from A1 to { $last }.
# $point: Point
occupied = { $point } is taken
occupied_reason = A stone goes on an empty crossing.
# $point: Point
suicide = { $point } leaves no liberty
# $stones: u32
suicide_reason = { $stones ->
    [one] A stone there
   *[other] This chain of { $stones } stones
    } would have no empty point beside it, and would capture nothing.
# $point: Point
ko = Ko: { $point } cannot be retaken yet
ko_reason = The two captures could repeat for ever. Play elsewhere first.
# $point: Point
superko = { $point } repeats a position
# $number: MoveNumber
superko_reason = The board would be as it was { $number ->
    [0] at the start
   *[other] after move { $number }
    }, which these rules forbid.
not_your_turn = It is not your turn
nothing_to_undo = There is no move to take back
handicap_first = The handicap stones come first
refused_counting = The count is open
refused_counting_advice = Resume play to make another move.
not_counting = The count opens after two passes
# $point: Point
no_stone = There is no stone on { $point }
no_draw_offered = No draw is on offer
game_over = The game is over
record_full = The game is too long to take another move
# $last: MoveNumber
no_such_move = The moves of this game run from 0 to { $last }

## Files

not_saved = The game is not saved
not_saved_mark = not saved
# $path: &Path, $cause: &str
not_saved_reason = { $path }: { $cause }.
# $path: &Path, $text: &str
in_file = { $path }: { $text }
# $limit: Score
komi_range = Komi runs from -{ $limit } to { $limit }, in halves of a point
# $size: Size, $fixed: Handicap, $free: Handicap
fixed_handicap_range = On { $size } the handicap runs from 0 to { $fixed } on the fixed points, or to { $free } with free placement
# $size: Size, $free: Handicap
free_handicap_range = On { $size } the handicap runs from 0 to { $free }
nothing_to_resume = There is no unfinished game to resume
no_game = No game is open
disk_full = There is no room on the disk
read_only = The disk is read-only
no_permission = Permission is denied
not_found = There is no such file or folder
not_a_folder = The path has a file where a folder should be
is_folder = This is a folder, not a file
is_empty = The file is empty
# $megabytes: u32
too_large = The file is larger than the limit of { $megabytes } MB
too_much_memory = The game is too large to hold in memory
exists = The file exists already, and is left as it is
in_use = Another program is recording to this file
not_a_recording = This is not a Weiqi recording (weiqi convert makes one from a game file)
newer_format = This recording has a newer format: update Weiqi to open it
broken_header = The recording’s header is cut short or damaged
# $offset: usize, $last: MoveNumber
recording_cut_short = The recording is cut short at byte { $offset }; it is whole up to move { $last }
# $offset: usize, $last: MoveNumber
recording_damaged = The recording is damaged at byte { $offset }; it is whole up to move { $last }
# $path: &Path
backed_up = The file as it was is kept as { $path }
changed = The file has changed since it was opened: export the game under another name
nothing_to_paste = The clipboard holds no game. Copy the text of an SGF file first
nothing_to_delete = The start of a game cannot be deleted
nothing_to_redo = There is nothing to redo
# $last: MoveNumber
no_first_move = The first move of the picture must be from 1 to { $last }
# $most: usize
too_many_moves = A picture holds { $most } moves at most: choose a range of them
# $point: Point, $last: Point
crop_off_board = The crop reaches { $point }, and the board runs from A1 to { $last }

## A list of games

# $moves: MoveNumber
listed_moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
listed_unfinished = Unfinished
listed_study = Study
listed_damaged = Damaged
listed_unreadable = Cannot be opened

capture_go_advice = Surround an opposing stone to capture it. The first capture wins.
first_capture_wins = In Capture Go, the first capture ends the game.
# $step: usize, $cause: &str
unreadable_step = { flaw_in_step }
newer_progress = This progress has a newer format: update Weiqi to use it
# $trouble: &str
progress_not_saved = Progress is not saved. { $trouble }

# $color: Color
time_short = { side } is short of time
paused = The clocks are stopped
paused_advice = Start them again, or simply move.
unpaused = The clocks run again
no_clock = This game has no clock

clock_forms = 10m (absolute), 5m+10s (Fischer), 10m+3x30s (byo-yomi) or 10m+25/5m (Canadian)

# $key: &str
setting_name = { $key ->
    [language] Language
    [name] Your name
    [theme] Theme
    [board] Board
    [coordinates] Coordinates
    [animation] Animation
    [volume] Volume
    [text-size] Text size
    [confirm-moves] Confirm each move
    [engine] Outside engines
    [network] Network
    [game-opponent] Opponent
    [game-side] You play
    [game-size] Board
    [game-rules] Rules
    [game-komi] Komi
    [game-handicap] Handicap
    [game-placement] Handicap stones
    [game-clock] Clock
   *[other] { $key }
    }
# $word: &str
setting_value = { $word ->
    [system] System
    [dark] Dark
    [light] Light
    [kaya] Kaya
    [maple] Maple
    [cherry] Cherry
    [seaside] Seaside
    [contrast] High contrast
    [on] On
    [off] Off
    [none] None
    [fast] Fast
    [normal] Normal
    [slow] Slow
    [small] Small
    [medium] Medium
    [large] Large
    [human] A person
    [friend] A friend, by a link
    [black] Black
    [white] White
    [basic] Basic
    [chinese] Chinese
    [japanese] Japanese
    [korean] Korean
    [aga] AGA
    [new-zealand] New Zealand
    [capture] Capture Go
    [usual] As the rules say
    [fixed] On star points
    [free] Placed freely
   *[other] { $word }
    }
# $name: &str, $allowed: &str
bad_setting = { $name }: type { $allowed }
# $line: usize, $key: &str, $allowed: &str
bad_setting_on_line = line { $line }: { $key } takes { $allowed }; the default is used
# $line: usize
no_setting_on_line = line { $line }: this is not “key = value” in UTF-8, and is passed over
# $trouble: &str
settings_not_kept = Settings are not kept. { $trouble }

## Tabs, and what is on offer

tab_play = Play
tab_replay = Replay
tab_learn = Learn
tab_games = Games
tab_new_game = New game
tab_settings = Settings
course_begin = Start the course
course_continue = Go on
play_capture_go = Play Capture Go
play_a_game = Play the computer
offer_lessons = Lessons
lesson_next = Next
lesson_skip = Skip
lesson_contents = All lessons
lesson_retry = Try again
lesson_back = Back
offer_review = Review
offer_analyse = Analyse
offer_play_from_here = Play from here
offer_start = Start the game
offer_play_on = Play on
offer_accept_count = Accept the count
offer_rematch = Rematch
offer_pause = Pause
offer_unpause = Unpause
offer_hint = Hint
offer_draw = Agree to a draw
offer_undo = Undo
offer_resign = Resign
offer_delete = Delete
offer_resume = Resume
offer_pass = Pass
offer_next_game = The next game
# $title: &str, $rank: &str
setting_level = { $title } ({ $rank })
offer_undelete = Bring back

## The first screen

home_learn_new = New to Go? The course takes 15 minutes.
home_learn_more = Your next lesson, and problems to solve.
home_play = Play
home_resume = Go on
home_replay = Replay
home_replay_detail = Your own games, or any game file.
next_game_together = Two people at this board
# $color: Color, $opponent: &str
next_game_against = { side } against { $opponent }
# $level: u32
level_title = { $level ->
    [1] Beginner
    [2] Casual
    [3] Steady
    [4] Tough
   *[5] Expert
    }

## Asking first, and what came of an action

# $color: Color
resign_question = Does { side } resign?
resign_own_question = Resign this game?
# $color: Color
resign_warning = { side } wins, and the game ends here.
loose_ends_question = The board is not settled
accept_anyway = Accept anyway
save_over_question = Save over the original?
# $path: &Path, $games: usize
save_over_warning = { $games ->
    [1] Everything in { $path } will be replaced by this game.
   *[other] This game in { $path } will be as it is here. The other games stay.
}
abandon_question = This game is not saved
abandon_warning = If you leave it now, the moves that are not saved are lost.
abandon = Leave it
# $path: &Path
saved_to = The whole game is now saved in { $path }
study_kept = Your changes save themselves, in Games.
study_copied = A copy with your changes is kept in Games. The file stays as it was.
overwrite = Replace
no_hint = A hint is for your own turn in a game.
refused_unsaved = The game is not saved, so it stays open
other_screen = That belongs to another screen
# $name: &str
unknown_lesson = There is no lesson “{ $name }”
# $rules: &str
rules_name = { $rules ->
    [basic] basic rules
    [capture] Capture Go
    [japanese] Japanese rules
    [korean] Korean rules
    [aga] AGA rules
    [new-zealand] New Zealand rules
   *[chinese] Chinese rules
    }
territory_count = Territory count
tally_prisoners = Prisoners
prisoners_fill_in = Each prisoner, captured or dead, fills a point of its own side’s territory. Stones on the board score nothing.
# $points: PointSet
seki_eyes = The eyes of groups in seki count for nobody: { $points }.
# $points: PointSet
forced_connections = A false eye is no territory if it must be filled once the neutral points are: { $points }.
rules_not_given = The record names no rules, so it is counted by the Chinese ones.
# $words: &str
rules_not_known = The rules “{ $words }” are not known here, so the game is counted by the Chinese ones.
# $counted: &str, $recorded: &str
count_differs = The count gives { $counted }, and the record says { $recorded }.
# $rules: &str
differs_by_rules = That is what { rules_name } give.
# $komi: Score
differs_by_komi = The record gives no komi, and { $komi } would explain it.
differs_unfinished = The board is not settled: the last moves may be missing from the record.
differs_by_a_move = A point or two is what a last move inside one’s own territory costs, which records often leave out.
differs_by_dead_stones = The players may have taken other stones for dead, or miscounted.
# $recorded: &str
not_counted = The game ended with { $recorded }, and was not counted.
void_offered_advice = This could repeat for ever. Agree that the game has no result, or play on.
offer_void = Agree to no result
# $color: Color
gives_up = { side } fills the last liberty of their own stones
gives_up_reason = These rules allow that. The stones are captured.
no_move_here = There is no move here to change
no_variation = This line cannot move that way among the variations
corrected = The record is corrected
corrected_cleanly = The later moves are kept, and capture the same stones.
# $number: MoveNumber
corrected_capture = Move { $number } now captures other stones than it did.
# $number: MoveNumber
corrected_broken = Move { $number } is no longer legal: its point is taken, or has no liberty.
correct_replace = Replace…
correct_insert = Insert after…
correct_remove = Take out
correct_promote = Make main line
correct_up = Move up
correct_down = Move down
correct_rotate = Rotate
correct_mirror = Mirror
correct_swap = Swap colours
correct_move = This move, keeping all that follows
correct_variation = This variation
correct_game = The whole game
# $number: MoveNumber
choose_replacement = Choose the right point for move { $number }.
# $number: MoveNumber, $color: Color
choose_insertion = Choose the point for the missing move { $number }. { turn_of }
# $most: usize
too_many_pages = A PDF holds { $most } pages at most: choose more moves for a diagram, or a part of the game
font_not_embedded = One of this system’s fonts cannot be put into a PDF
# $path: &Path
exported_to = { exported }
# $line: usize, $key: &str
unknown_setting_on_line = line { $line }: there is no setting “{ $key }”, so the line is passed over
# $key: &str
similar_setting = Did you mean { $key }?
# $count: usize
more_troubles = and { $count } more warnings
# $path: &Path
not_for_recording = { $path }: A game goes on recording only to a .weiqi file. For other formats, use export.
# $first: MoveNumber, $last: MoveNumber
undone_together = Moves { $first } and { $last } are taken back
# $count: u32, $points: PointSet
many_stones = { $count } stones, at { $points }
count_disputed = The computer does not accept this count
# $stones: &str
count_disputed_advice = It disputes { $stones }. Mark them as they were, or play it out.
# $stones: &str
objection_alive = It holds that these are alive: { $stones }.
# $stones: &str
objection_dead = It holds that these are dead: { $stones }.
objection_play_on = Mark them as they were, or play on to settle it.
objection_prove = Mark them as they were, or prove it by playing it out, which costs no points.
objection_proved = That has been played out, so mark them as they were.
offer_prove = Prove it
# $color: Color
proof_title = Playing it out: { side } to play
# $stones: &str
proof_advice = In dispute: { $stones }. They are dead if they are captured. Two passes end the proof, and the board is then counted as it stood.
proof_over = The proof is over
# $stones: &str
proved_dead = Dead: { $stones }.
# $stones: &str
proved_alive = Alive: { $stones }.
proved_advice = The board is back as it stood.
nothing_open = No border is open
nothing_open_advice = Under these rules, capturing dead stones in play would cost points. Prove their fate instead, which costs nothing.
nothing_to_prove = There is nothing to prove
nothing_to_prove_advice = A proof is for rules that count territory. First change the mark of the chain that you disagree about.
resume_question = Do both players want to play on?
resume_warning = No border is open, and every stone played inside your own territory costs a point. To settle which stones are dead, choose “Prove it” instead.
# $path: &Path
set_aside = Damaged progress has been set aside as { $path }. Mend it and put it back, or delete it.
# $trouble: &str
progress_not_read = Progress cannot be read. { $trouble }
# $trouble: &str
not_written = Not saved yet, and tried again every ten seconds: { $trouble }
# $detail: &str
file_damaged = the file is damaged ({ $detail })
# $count: usize
too_many_learners = there are { $count } learners’ files, which is the limit; remove some under Class
already_served = another weiqi serve is using this folder. Stop it first, or give this one another WEIQI_HOME
earlier_study = You have studied this file before, so this is your study of it.
trying_variation = You are trying a variation
trying_variation_advice = The game itself is unchanged.
home_learn = Learn
no_answer = nothing has been typed
no_rank = a rank is from 30k to 1k, or from 1d to 9d
moving_title = Take it with you
moving_advice = One file holds your games, progress and settings. Open it in Weiqi on another device, and go on there.
offer_export_everything = Export everything
# $games: usize, $learners: usize
imported = Imported. Games added or brought up to date: { $games }. Learners with new progress: { $learners }.
imported_nothing = Everything in that file is here already.
not_a_bundle = this is not a file that Weiqi has exported
ask = Ask…
ask_title = Ask the computer
ask_of_position = This position
ask_group = Is a group alive?
ask_region = Analyse one region
ask_whole_board = Analyse the whole board
ask_previous_mistake = Previous mistake
ask_next_mistake = Next mistake
ask_whose = Whose mistakes
ask_both_sides = Both
ask_why = Show why
# $color: Color
ask_first = { side } first
showing_punishment = What follows that move
showing_better = The better line
choose_group = Choose a stone of the group.
choose_region = Choose a corner or a side.
no_mistake = there is no mistake to go to until a review has named one
nothing_to_show = there is nothing to play out here: go to a mistake, or ask about a group
life_alive = This group is alive, even if the opponent moves first.
life_seki = This group lives in seki: whoever fills the shared liberties is captured.
life_dead = This group is dead, even if its owner moves first.
life_ko = This group’s life depends on a ko.
life_unsettled = Whoever moves first decides whether this group lives.
life_unsure = The computer is not sure whether this group lives.
# $lives: Point, $kills: Point
life_moves = Its owner would play { $lives }, and the opponent { $kills }.
# $point: Point
answer_missing = The computer would answer { $point }, and none of your right lines starts there. See whether it works too.
# $black: usize, $white: usize
areas_total = Areas, with stones: Black { $black }, White { $white }.
mistake_lost_lead = The lead changed hands here.
# $times: usize
mistake_repeated = { $times ->
    [one] The same thing was missed once more.
   *[other] The same thing was missed { $times } more times.
    }
# $first: MoveNumber, $last: MoveNumber, $cost: u32
mistake_sequence = It is the worst of a run from move { $first } to { $last }, which lost about { $cost } points in all.
# $megabytes: u32
unpacks_too_large = it unpacks to more than { $megabytes } MB, which is the limit
archive_has_no_games = the archive has no game file
offer_import_all = Import all
# $games: usize
import_running = Importing… Games so far: { $games }.
# $added: usize, $known: usize
import_done = Games imported: { $added }. Here already: { $known }.
offer_survey = My mistakes
survey_title = What you keep getting wrong
survey_reading = Reading the games…
survey_advice = Choose your name. The computer then reviews all your games, and sums up your mistakes.
survey_who = Which player is you?
survey_nobody = No finished game here names its players. Play one, or open some in Games.
# $games: usize
survey_games = { $games ->
    [one] { $games } game
   *[other] { $games } games
    }
# $games: usize
survey_is_me = { $games ->
    [one] This is me · { $games } game
   *[other] This is me · { $games } games
    }
# $done: usize, $all: usize
survey_reviewed = Games reviewed: { $done } of { $all }.
# $kind: &str, $points: &str
survey_worst = { $kind } costs you most: { $points } points a game.
survey_goes_on = Each review is kept, so you can stop and go on later.
survey_making_problems = Making problems from the worst mistakes…
# $problems: usize
survey_problems = Mistakes that are now in Practise: { $problems }.
survey_summary = Summary
survey_players = Who am I?
survey_pause = Stop
survey_resume = Go on
survey_kind = Kind of mistake
survey_stage = Stage
survey_times = Mistakes
survey_loss_a_game = Points lost a game
survey_trend = Earlier → later
survey_examples = Examples
survey_examples_advice = The costliest come first. Open one to see why it was a mistake.
search_question = What did other games play here?
search_region = In a corner or side
search_board = On the whole board
# $games: usize, $source: &str
search_found = Games with this position in “{ $source }”: { $games }.
# $color: Color, $point: &str, $games: usize, $won: usize
search_move = { side } { $point }: { $games }, won { $won }%
search_list = List the games
search_end = End the search
search_listed = Each of these games opens at the position.
search_list_all = All games
column_games = Games
column_won = Won
