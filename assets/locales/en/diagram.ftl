### Pictures of a game.

# $number: MoveNumber
diagram_move = Move { $number }
# $first: MoveNumber, $last: MoveNumber
diagram_moves = Moves { $first }–{ $last }
# $place: &str
diagram_at = at { $place }
# $color: Color
diagram_to_play = { $color ->
    [black] Black to play
   *[white] White to play
    }
# $number: usize
booklet_variation = Variation { $number }
# $number: usize
booklet_see = See variation { $number }.
# $after: MoveNumber, $variation: usize
booklet_origin = { $after ->
    [0] From the start
   *[other] After move { $after }
    } of { $variation ->
    [0] the game
   *[other] variation { $variation }
    }
# $komi: Score
booklet_komi = { komi }
worksheet_name_and_date = Name: ______________________________    Date: ______________
# $title: &str
worksheet_answers = { $title }: answers
