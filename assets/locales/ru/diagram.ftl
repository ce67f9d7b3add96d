### Изображения партии.

diagram_move = Ход { $number }
diagram_moves = Ходы { $first }–{ $last }
diagram_at = в { $place }
diagram_pass = пас
