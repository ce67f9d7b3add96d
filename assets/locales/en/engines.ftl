### Computer players and judges.

level_name = Weiqi level { $level }
thinking = { side } is thinking…
judging = Looking for the dead stones…
estimate_even = The game is even
estimate_lead = { side } leads by about { $margin ->
        [one] { $margin } point
       *[other] { $margin } points
    }
mistake_cost = This lost about { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }.
better_move = { $point } was better.
better_pass = A pass was better.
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
tenths = { $whole }.{ $tenth }
judged_by = Judged by { $name }
review_kept = The review is kept with a copy of the game, in Games.
column_move = Move
column_lead = Lead
column_chance = Wins
column_visits = Visits
column_pass = pass
needs_engine = { side } is played by an outside engine, and no file may start a program. Name it again, with { $color ->
        [black] --black
       *[white] --white
    } gtp:COMMAND
engine_error = The engine “{ $command }” { $cause }
engine_no_command = is no command: it is empty, or a quote in it does not end
engine_cannot_start = cannot be started. { $cause }
engine_died = has ended unexpectedly
engine_died_saying = has ended unexpectedly, saying: { $complaint }
engine_silent = gave no answer in { $seconds } s. WEIQI_ENGINE_TIMEOUT sets a longer wait
engine_flood = wrote far more than any answer
engine_nonsense = answered with something that is not GTP: { $text }
engine_refused = refused “{ $command }”: { $reason }
engine_board = cannot play on { $size }
engine_illegal = chose an illegal move: { $play }
engine_no_analysis = cannot review a game: it lacks kata-analyze

network_own = Weiqi’s own
network_chosen = Weiqi now uses the network { $name }.
network_replaced = { $trouble }. Weiqi’s own network is used instead
network_unknown = This is not a network. KataGo’s are .bin.gz or .txt.gz files, and are used still packed
network_cut_short = The network is cut short, as by a download that did not finish
network_version = The network’s format is version { $version }, and only versions 8 to 16 can be read
network_too_large = The network would need over 4 GB of memory
network_unsupported = The network has { $part }, which Weiqi cannot run
network_damaged = The network is damaged: { $fault }

no_such_opponent = This program has no opponent called { $name }. Name another with “weiqi resume --black” or “--white”
