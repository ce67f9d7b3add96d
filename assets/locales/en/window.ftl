### The window.

tab_play = Play
tab_replay = Replay
tab_new_game = New game

## The new-game screen

form_names = The players’ names
form_width = Width
form_height = Height
form_basic = Basic rules
form_basic_hint = As a first course teaches them: the larger area wins, and a ko may not be retaken at once.
form_chinese = Chinese rules
form_chinese_hint = As on KGS and OGS: White gets komi, and no earlier position may come back.
form_komi = Komi: points for White
form_handicap = Handicap: stones for Black
form_fixed = On star points
form_free = Placed freely
start = Start the game
resume_last = Resume the last game
replay_last = Replay the last game

## A game

player_to_move = To play
player_won = Winner
player_captured = { $stones } captured
player_compensation = +{ $points } for the handicap
still_counting = Counting…
moves_heading = Moves
no_moves = None yet
chip_pass = pass
saved_as = Saves itself as { $name }
more_warnings = And { $count } more: weiqi show lists them all.
count_advice = Click the stones that cannot be saved to mark them dead. If you disagree, play on.

pass = Pass
undo = Undo
resign = Resign
accept_draw = Agree to a draw
play_on = Play on
accept_count = Accept the count
watch_replay = Watch the replay
rematch = Rematch

## On the board

board_passes = { passes }
board_no_liberty = No liberty left
board_ko = Ko: play elsewhere first
board_repeats = Repeats a position
board_taken = This point is taken

## Questions

cancel = Cancel
resign_question = Does { side } resign?
resign_warning = { side } wins, and the game ends here.
loose_ends_question = The board is not settled
accept_anyway = Accept anyway
saved_to = The whole game is now saved in { $path }
save_elsewhere = Save elsewhere…
save_question = Save the game elsewhere
save_advice = Name a new file on a disk with room. The whole game goes there, and so does each later move.
save = Save
abandon_question = This game is not saved
abandon_warning = If you leave it now, the moves that are not saved are lost.
abandon = Leave it
save_first = Save it…
