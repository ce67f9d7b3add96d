### Model-translated from English. Corrections from players are welcome.

diagram_move = 第 { $number } 手
diagram_moves = 第 { $first }–{ $last } 手
diagram_at = 下在 { $place }
diagram_to_play = { $color ->
    [black] 黑先
   *[white] 白先
    }
booklet_variation = 变化图 { $number }
booklet_see = 见变化图 { $number }。
booklet_origin = { $variation ->
    [0] 实战
   *[other] 变化图 { $variation }
    }，{ $after ->
    [0] 从头开始
   *[other] 第 { $after } 手之后
    }
booklet_komi = { komi }
worksheet_name_and_date = 姓名：______________________________    日期：______________
worksheet_answers = { $title }：答案
