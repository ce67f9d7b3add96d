### Изображения партии.

diagram_move = Ход { $number }
diagram_moves = Ходы { $first }–{ $last }
diagram_at = в { $place }
diagram_to_play = { $color ->
    [black] Ход чёрных
   *[white] Ход белых
    }
booklet_variation = Вариант { $number }
booklet_see = См. вариант { $number }.
booklet_origin = { $after ->
    [0] С начала
   *[other] После хода { $after }
    } { $variation ->
    [0] партии
   *[other] варианта { $variation }
    }
booklet_komi = { komi }
worksheet_name_and_date = Имя: ______________________________    Дата: ______________
worksheet_answers = { $title }: ответы
