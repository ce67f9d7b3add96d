### Pictures of a game.

diagram_move = Move { $number }
diagram_moves = Moves { $first }–{ $last }
diagram_at = at { $place }
diagram_pass = pass
diagram_to_play = { $color ->
    [black] Black to play
   *[white] White to play
    }
booklet_variation = Variation { $number }
booklet_see = See variation { $number }.
booklet_origin = { $after ->
    [0] From the start
   *[other] After move { $after }
    } of { $variation ->
    [0] the game
   *[other] variation { $variation }
    }
booklet_komi = { komi }
worksheet_name_and_date = Name: ______________________________    Date: ______________
worksheet_answers = { $title }: answers
