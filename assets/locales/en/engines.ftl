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

no_such_opponent = This program has no opponent called { $name }. Name another with “weiqi resume --black” or “--white”
