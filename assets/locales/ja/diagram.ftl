### Model-translated from English. Corrections from players are welcome.

diagram_move = { $number }手目
diagram_moves = { $first }–{ $last }手
diagram_at = （{ $place }の所）
diagram_to_play = { $color ->
    [black] 黒番
   *[white] 白番
    }
booklet_variation = 変化図{ $number }
booklet_see = 変化図{ $number }を参照。
booklet_origin = { $variation ->
    [0] 本譜
   *[other] 変化図{ $variation }
    }の{ $after ->
    [0] 最初から
   *[other] { $after }手目のあと
    }
booklet_komi = { komi }
worksheet_name_and_date = 名前：______________________________    日付：______________
worksheet_answers = { $title }：解答
