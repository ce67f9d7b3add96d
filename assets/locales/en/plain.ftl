### The plain front end. Its commands are English words in every language.

plain_recording = Recording to { $path }
plain_saved = The game is saved in { $path }
plain_save_advice = Play goes on; to keep the whole game elsewhere, type save FILE.
plain_handicap_stone = Handicap stone on { $point }.
plain_handicap_removed = The handicap stone on { $point } is taken back.
plain_captured = Removed: { $stones }.
plain_marked_dead = Marked dead: { $stones }.
plain_marked_alive = Marked alive: { $stones }.
plain_captures = Captured by Black (X): { $black } · by White (O): { $white }
plain_dead = Dead stones: { $stones }
plain_result = Result: { $result }
plain_recorded_result = The recorded result: { $result }
plain_resume_advice = To go on with this game, run: weiqi resume
plain_end_of_replay = That is the last move.

plain_unknown = “{ $line }” is no point or command. Type help for the commands.
plain_cyrillic = “{ $line }” has Cyrillic letters. Switch to the Latin layout and type it again.
plain_needs_point = Name a stone from A1 to { $last }, as in: { $word } a1
plain_no_such_point = “{ $word }” is no point. The points run from A1 to { $last }, with no column I.
plain_needs_number = Name a move’s number, as in: go 12
plain_needs_file = Name a new file, as in: save game.weiqi
plain_only_in_replay = That is for a replay. Type replay to open one.
plain_only_in_play = This is a replay. Type next, back or go N.

plain_prompt_play = Type a point such as b2, or pass, undo, resign, board, help.
plain_prompt_draw = Type draw to agree, or { side }’s next move.
plain_prompt_count = Type dead POINT or alive POINT, then accept; or resume to play on.
plain_prompt_over = Type replay, rematch or quit.
plain_prompt_replay = Type next, back, go N, board, help or quit.
plain_help_play =
    d4           put a stone on column D, row 4
    pass         pass; two passes in a row open the count
    undo         take back the last move
    resign       give up, for the player whose turn it is
    draw         accept an offered draw
    dead d4      in the count, mark the chain on D4 dead
    alive d4     in the count, mark it alive again
    accept       agree to the count, for both players
    resume       leave the count and play on
    board        show the board: X is Black, O is White, x and o are dead
    replay       look through this game
    rematch      start another game on the same terms
    save FILE    record the whole game to a new file from now on
    quit         leave; the game can be resumed
plain_help_replay =
    next         one move on
    back         one move back
    go 12        the position after move 12
    start, end   the first and the last position
    board        show the board: X is Black, O is White, x and o are dead
    play         go back to the match
    quit         leave

## A review

plain_graph = The estimated score after each move, komi included:
plain_mistakes = The costliest moves:
plain_no_mistakes = No move lost enough to speak of.
