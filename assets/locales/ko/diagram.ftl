### Model-translated from English. Corrections from players are welcome.

diagram_move = { $number }수
diagram_moves = { $first }–{ $last }수
diagram_at = { $place }의 곳
diagram_to_play = { $color ->
    [black] 흑 차례
   *[white] 백 차례
    }
booklet_variation = 변화도 { $number }
booklet_see = 변화도 { $number } 참고.
booklet_origin = { $variation ->
    [0] 실전
   *[other] 변화도 { $variation }
    }의 { $after ->
    [0] 처음부터
   *[other] { $after }수째 이후
    }
booklet_komi = { komi }
worksheet_name_and_date = 이름: ______________________________    날짜: ______________
worksheet_answers = { $title }: 정답
