### The plain and terminal front ends. Their commands are English words in every language.

# $path: &Path
plain_recording = Recording to { $path }
# $path: &Path
plain_saved = The game is saved in { $path }
plain_save_advice = Play goes on; to keep the whole game elsewhere, type save FILE.
# $point: Point
plain_handicap_stone = Handicap stone on { $point }.
# $point: Point
plain_handicap_removed = The handicap stone on { $point } is taken back.
# $stones: PointSet
plain_captured = Removed: { $stones }.
# $stones: PointSet
plain_marked_dead = Marked dead: { $stones }.
# $stones: PointSet
plain_marked_alive = Marked alive: { $stones }.
# $black: u32, $white: u32
plain_captures = Captured by Black (X): { $black } · by White (O): { $white }
# $stones: PointSet
plain_dead = Dead stones: { $stones }
# $result: &str
plain_result = Result: { $result }
# $result: &str
plain_recorded_result = The recorded result: { $result }
# $command: &str
plain_resume_advice = To go on with this game, run: { $command }
plain_end_of_replay = That is the last move.

# $line: &str
plain_unknown = “{ $line }” is no point or command. Type help for the commands.
# $line: &str
plain_cyrillic = “{ $line }” has Cyrillic letters. Switch to the Latin layout and type it again.
# $word: &str, $last: Point
plain_needs_point = Name a stone from A1 to { $last }, as in: { $word } a1
# $word: &str, $last: Point
plain_no_such_point = “{ $word }” is no point. The points run from A1 to { $last }, with no column I.
plain_needs_number = Name a move’s number, as in: go 12
plain_needs_file = Name a new file, as in: save game.weiqi
plain_needs_export = Name a new .sgf, .pdf, .png, .svg or .gif file, as in: export game.pdf
plain_needs_comment = Type the words too, as in: comment A good move. Type uncomment to clear them.
plain_needs_size = Name a board’s size, as in: study 19
plain_edited = The record is changed.
# $nodes: usize
plain_deleted = { deleted_branch }
# $black: u32, $white: u32
plain_areas = Black’s likely area is { $black }, and White’s is { $white }.
plain_areas_key = Empty points: b is likely Black’s, and w White’s. Stones x and o are likely dead.
# $done: usize, $total: usize
review_running = Reviewing: { $done } of { $total }
plain_only_in_replay = That is for a replay. Type replay to open one.
plain_only_in_play = This is a replay. Type next, back or go N.

plain_prompt_play = Type a point such as b2, or pass, undo, hint, resign, board, help.
# $color: Color
plain_prompt_draw = Type draw to agree, or { side }’s next move.
plain_prompt_count = Type dead POINT or alive POINT, then accept; or resume to play on.
plain_prompt_over = Type replay, rematch or quit.
plain_prompt_replay = Type next, back, go N, a point to try, review, board, help or quit.
plain_help_play =
    d4           put a stone on column D, row 4
    pass         pass; two passes in a row open the count
    undo         take back the last move
    resign       give up, for the player whose turn it is
    hint         a good move, and the reason for it
    liberties d4 the chain on D4 and its liberties
    coach off    or on; coach atari off and coach remarks off switch one part
    time, pause  show the clocks; stop them, or start them again
    draw         accept an offered draw
    dead d4      in the count, mark the chain on D4 dead
    alive d4     in the count, mark it alive again
    accept       agree to the count, for both players
    resume       leave the count and play on
    prove        under Japanese or Korean rules, play out a dispute for free
    resume both  play on under those rules, if both at this board want to
    learner Ann  this game counts for Ann
    invite       start a game with a friend; links shows its links again
    yes, no      answer what a friend asks for
    say hello    write in the chat
    board        show the board: X is Black, O is White, x and o are dead
    areas        who is likely to own each point
    replay       look through this game; review does so with the engine
    export FILE  write it as .sgf, .pdf, .png, .svg or .gif
    rematch      start another game on the same terms
    learn        go on with the course
    save FILE    record the whole game to a new file from now on
    quit         leave; the game can be resumed
plain_help_replay =
    next         one move on
    back         one move back
    go 12        the position after move 12
    start, end   the first and the last position
    up, down     the variation above this one, and the one below
    board        show the board: X is Black, O is White, x and o are dead
    play         go back to the match
    quit         leave
plain_help_study =
    d4, pass     try a move; undo and redo go through your changes
    review       the score and the costliest moves; review again judges anew
    mistake      the next mistake; why gives its lines; mistakes black: one side’s
    status d4    is that group alive? first black gives its fight
    search d4    what other games played in that corner; search: everywhere; found
    survey       what you keep getting wrong; me NAME says who you are; import FILE
    analyse      the best moves here, with their leads and lines
    areas        who is likely to own each point
    comment TEXT add a line to this move’s comment; uncomment clears it
    replace d4   put this move right, and keep all that follows
    insert d4    put a missing move after this one; remove takes one out
    delete       delete this move and all that follows
    main         make this line the main one; raise and lower reorder it
    rotate       turn the whole game; also mirror, flip, and swap (colours)
    black d4     set up a stone; also white d4, and turn to change who moves
    triangle d4  mark a point; also square, circle, cross, letter, number
    right, wrong mark this line; problem starts another, and try opens them
    guess        guess the moves from here, each scored by what it loses
    export FILE  write the game as .sgf, .pdf, .png, .svg or .gif
    save FILE    record to a new file; overwrite saves over the opened one
    study 19     an empty board to set up; play here starts a game from this

## A review

plain_graph = The estimated score after each move, komi included:
review_mistakes = The costliest moves:

plain_offer_undo = Type undo to take it back.
# $chain: PointSet, $count: u32, $liberties: PointSet
plain_liberties = Chain: { $chain }. Liberties ({ $count }): { $liberties }.
# $point: Point
plain_no_stone = { no_stone }.
# $switches: &str
plain_coach = The coach: { $switches }.
plain_coach_usage = Type coach on or coach off; or for one part, coach atari off or coach remarks off.
# $game: &str
plain_next_game = A game to try next: { $game }. Type next to start it.
plain_only_in_game = That is for a game. Type play to go to one.
plain_only_in_lesson = That is for a lesson. Type learn to open one.
# $line: &str
plain_no_such_lesson = “{ $line }” names no lesson that there is. Type list for their numbers and names.
# $steps: usize
plain_no_such_step = The steps of this lesson run from 1 to { $steps }.
plain_first_step = This is the first step.
plain_lesson_done = done
# $missed: usize
plain_lesson_missed = { $missed } to repeat
# $points: PointSet
plain_triangles = Marked with a triangle: { $points }.
# $points: PointSet
plain_circles = Circled: { $points }.
# $points: PointSet
plain_squares = Marked with a square: { $points }.
# $points: PointSet
plain_crosses = Marked with a cross: { $points }.
# $label: &str, $point: Point
plain_label = Label “{ $label }” is on { $point }.
# $color: Color
plain_prompt_answer = You play { $color ->
    [black] Black (X)
   *[white] White (O)
    }. Type a point such as b2, or pass, hint, next, help.
plain_prompt_pointing = Type one point a line, such as b2; or hint, next, help.
plain_prompt_wrong = Not quite. Type retry, or another point.
plain_prompt_solved = Solved. Type next.
plain_prompt_invited = Solved. Type play for that game, or next to go on.
plain_prompt_course = Type learn to go on, learn N for any of these, play for a game, or quit.
plain_help_lesson =
    d4           play on column D, row 4, or point it out
    pass         pass
    hint         give a hint; a third one names the move
    on           play a wrong try out
    retry        take back a wrong answer, or start the step again
    next, back   the next step and the one before, solved or not
    go 3         step 3 of this lesson
    board        show the board: X is Black, O is White
    list         the lessons, with your progress
    learn 5      lesson 5; also by name, or practice, or missed
    practise     ten minutes of your mistakes, missed problems and new ones
    progress     your estimated rank; even starts a game at that rank
    rank 12k     say what your rank is
    print FILE   these problems as a PDF; homework sets a teacher’s for all
    withdraw X   take back the homework named X
    restore X    bring back homework that was withdrawn or replaced
    learner Ann  keep progress under this name
    class        who has done what; class FILE writes that as CSV
    play         play a game
    quit         leave; your progress is kept

# $black: &str, $white: &str
plain_clocks = Time left: Black { $black }, White { $white }.
plain_no_clock = { no_clock }.

terminal_quit = Quit
terminal_autoplay = Run
terminal_more = ↓ Page Down for more
terminal_engine_starting = The engine is starting. Esc gives up.
terminal_loose_ends_question = The points marked ? count for nobody. Enter accepts all the same.
terminal_no_games = No games are recorded yet
terminal_type_point = Arrows and Enter, a click, or a point such as d4. Tab for the buttons.
terminal_type_replay = ←→ moves, ↑↓ variations, Space runs. d4 tries a move. ? lists commands.
terminal_type_search = Type to search. ↑↓ picks, and Enter replays.
terminal_type_list = ↑↓ picks a row. Tab for the buttons.
# $found: usize, $total: usize
terminal_found = Games: { $found } of { $total }
# $number: MoveNumber, $last: MoveNumber
move_of = Move { $number } of { $last }
# $moves: &str
terminal_variations = Next moves: { $moves }
# $least: &str, $actual: &str
terminal_too_small = This screen needs a terminal of { $least }, and it is { $actual }. Make it larger, or quit with Ctrl+C.
terminal_help =
    Arrows, Enter    choose a point and play it; or click it, or type d4
    Tab, Enter       choose a button and press it
    Page Up, Down    scroll the words, or a list
    F2 to F7         the screens; or type play, replay, learn, games, new,
                     settings
    Esc              clear the line, or go back
    Ctrl+C           quit; a game can be resumed

    Typed commands: pass, undo, hint, resign, pause, draw, dead d4,
    alive d4, accept, resume, liberties d4, coach on, coach off, next, back,
    go 12, retry, learn 5, rematch, review, areas, study 19, export FILE,
    save FILE, invite, links, say TEXT, practise, progress, even, class,
    print FILE, homework, withdraw, restore, prove, learner NAME, quit.
    In a replay, ? lists more.

    Without colour, X is Black and O is White; x and o are dead, and b and w
    are surrounded points. (X) is the last move, and [ ] the chosen point.
    Signs: * is a hint, ! a chain in danger, and ? a point that is still open.
terminal_help_replay =
    ←→ ↑↓ Space  moves, variations, run; Home and End, or go 12
    Tab, Enter   choose a button and press it; Page Up and Down scroll
plain_unsaved = This game is not saved, so it stays open. Type save FILE to keep it elsewhere, or end the input to give it up.
terminal_unsaved_question = This game is not saved. Enter leaves it all the same. To keep it, press Esc and type save FILE.
# $question: &str
terminal_question = { $question } Enter for yes, any other key for no.

## A game with a friend

plain_prompt_proposal = Type yes or no.
plain_needs_words = Type the words after say, as in: say good game
terminal_links_advice = Any key shows the board. Type links to see this again, and say hello to chat.
plain_needs_pdf = Type a file’s name after print, as in: print week1.pdf
plain_prompt_prove = Type dead POINT or alive POINT, then accept; or prove to play a dispute out.
plain_change_learner = To change that, type learner NAME.
# $from: Point, $to: Point
plain_arrow = An arrow leads from { $from } to { $to }.
# $from: Point, $to: Point
plain_line = A line joins { $from } and { $to }.
# $points: PointSet
plain_dimmed = Dimmed: { $points }.
# $points: PointSet
plain_dimmed_but = All is dimmed but { $points }.
terminal_type_form = ↑↓ picks a row; ←→ or typing changes it.
plain_needs_import = Say which file, folder or archive to import, as in: import games.zip
