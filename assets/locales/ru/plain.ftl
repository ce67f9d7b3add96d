### Построчный интерфейс. Его команды — английские слова на любом языке.

plain_recording = Запись идёт в { $path }
plain_saved = Партия сохранена в { $path }
plain_save_advice = Игра продолжается; чтобы сохранить всю партию в другом месте, введите save ФАЙЛ.
plain_handicap_stone = Камень форы поставлен в { $point }.
plain_handicap_removed = Камень форы в { $point } убран.
plain_captured = Снято с доски: { $stones }.
plain_marked_dead = Отмечены как мёртвые: { $stones }.
plain_marked_alive = Отмечены как живые: { $stones }.
plain_captures = Захвачено чёрными (X): { $black } · белыми (O): { $white }
plain_dead = Мёртвые камни: { $stones }
plain_result = Результат: { $result }
plain_recorded_result = Результат в записи: { $result }
plain_resume_advice = Чтобы продолжить эту партию, запустите: weiqi resume
plain_end_of_replay = Это последний ход.

plain_unknown = «{ $line }» — не пункт и не команда. Список команд: help.
plain_cyrillic = В «{ $line }» есть русские буквы. Переключите раскладку на латинскую и повторите.
plain_needs_point = Укажите камень от A1 до { $last }, например: { $word } a1
plain_no_such_point = Пункта «{ $word }» нет. Пункты идут от A1 до { $last }, вертикали I не бывает.
plain_needs_number = Укажите номер хода, например: go 12
plain_needs_file = Укажите новый файл, например: save game.weiqi
plain_only_in_replay = Это команда просмотра. Чтобы открыть его, введите replay.
plain_only_in_play = Идёт просмотр. Введите next, back или go N.

plain_prompt_play = Введите пункт, например b2, или pass (пас), undo (отменить), resign (сдаться), board (доска), help (справка).
plain_prompt_draw = Введите draw, чтобы согласиться, или следующий ход.
plain_prompt_count = Введите dead ПУНКТ (мёртв) или alive ПУНКТ (жив), затем accept (принять); или resume, чтобы доиграть.
plain_prompt_over = Введите replay (просмотр), rematch (реванш) или quit (выход).
plain_prompt_replay = Введите next (вперёд), back (назад), go N, board (доска), help (справка) или quit (выход).
plain_help_play =
    d4           поставить камень на вертикаль D, горизонталь 4
    pass         пас; после двух пасов подряд начинается подсчёт
    undo         отменить последний ход
    resign       сдаться за того, чей сейчас ход
    draw         принять предложенную ничью
    dead d4      при подсчёте отметить группу в D4 как мёртвую
    alive d4     при подсчёте снова отметить её как живую
    accept       принять подсчёт за обоих игроков
    resume       прервать подсчёт и доиграть
    board        показать доску: X — чёрные, O — белые, x и o — мёртвые
    replay       просмотреть эту партию
    rematch      начать новую партию на тех же условиях
    save ФАЙЛ    записать всю партию в новый файл и писать дальше в него
    quit         выйти; партию можно будет продолжить
plain_help_replay =
    next         на ход вперёд
    back         на ход назад
    go 12        позиция после хода 12
    start, end   первая и последняя позиции
    board        показать доску: X — чёрные, O — белые, x и o — мёртвые
    play         вернуться к игре
    quit         выйти

## Анализ

plain_graph = Оценка счёта после хода, с учётом коми:
plain_mistakes = Самые дорогие ошибки:
plain_no_mistakes = Заметных ошибок не найдено.
