### Pictures of a game.

diagram_move = Move { $number }
diagram_moves = Moves { $first }–{ $last }
diagram_at = at { $place }
diagram_pass = pass
