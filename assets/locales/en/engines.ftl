### Computer players and judges.

# $level: &str
level_name = Weiqi level { $level }
# $color: Color
thinking = { side } is thinking…
judging = Looking for the dead stones…
estimate_even = The game is even
# $color: Color, $margin: u32
estimate_lead = { side } leads by about { $margin ->
        [one] { $margin } point
       *[other] { $margin } points
    }
# $cost: u32
mistake_cost = This lost about { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }.
# $point: Point
better_move = { $point } was better.
better_pass = A pass was better.
# $estimate: &str
better_line = The better line. { $estimate }.
grade_best = The best move.
grade_good = A good move.
grade_inaccuracy = Not quite the best.
grade_mistake = A mistake.
grade_blunder = A blunder.
average_loss = Points lost a move
stage_opening = Opening
stage_middle = Middle
stage_end = End
# $whole: &str, $tenth: u32
tenths = { $whole }.{ $tenth }
# $name: &str
judged_by = Judged by { $name }
review_kept = The review is kept with a copy of the game, in Games.
column_move = Move
column_lead = Lead
column_chance = Wins
column_visits = Visits
column_pass = pass
# $color: Color
needs_engine = { side } is played by an outside engine, and no file may start a program. Name it again, with { $color ->
        [black] --black
       *[white] --white
    } gtp:COMMAND
# $command: &str, $cause: &str
engine_error = The engine “{ $command }” { $cause }
engine_no_command = is no command: it is empty, or a quote in it does not end
# $cause: &str
engine_cannot_start = cannot be started. { $cause }
engine_died = has ended unexpectedly
# $complaint: &str
engine_died_saying = has ended unexpectedly, saying: { $complaint }
# $seconds: u32
engine_silent = gave no answer in { $seconds } s. WEIQI_ENGINE_TIMEOUT sets a longer wait
engine_flood = wrote far more than any answer
# $text: &str
engine_nonsense = answered with something that is not GTP: { $text }
# $command: &str, $reason: &str
engine_refused = refused “{ $command }”: { $reason }
# $size: Size
engine_board = cannot play on { $size }
# $play: &str
engine_illegal = chose an illegal move: { $play }
engine_no_analysis = cannot review a game: it lacks kata-analyze

network_own = Weiqi’s own
# $name: &str
network_chosen = Weiqi now uses the network { $name }.
# $trouble: &str
network_replaced = { $trouble }. Weiqi’s own network is used instead
network_unknown = This is not a network. KataGo’s are .bin.gz or .txt.gz files, and are used still packed
network_cut_short = The network is cut short, as by a download that did not finish
# $version: u32
network_version = The network’s format is version { $version }, and only versions 8 to 17 can be read
network_too_large = The network would need over 4 GB of memory
network_that_works = Any b18c384nbt or b28c512nbt network from katagotraining.org works
# $part: &str
network_unsupported = The network has { $part }, which Weiqi cannot run
# $fault: &str
network_damaged = The network is damaged: { $fault }

# $name: &str
no_such_opponent = This program has no opponent called { $name }. Name another with “weiqi resume --black” or “--white”
