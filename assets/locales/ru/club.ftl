### Тренировка, ранги и то, что видит учитель.

## Ranks

rank_kyu = { $number } кю
rank_dan = { $number } дан
rank_about = Weiqi, примерно { $rank }
offer_even_game = Равная партия: { $game }
even_game = { $rank }{ $stones ->
    [0] { "" }
   *[other] , фора { $stones }
    }
progress_stated = Вы указали ранг примерно { $rank }. Партии уточнят эту оценку.

## Practice

offer_practise = Тренировка
offer_practise_now = Начать сразу
offer_practise_mistakes = Работа над ошибками
practice_preparing = Ищем ошибки в вашей последней партии…
nothing_to_practise = На сегодня повторять нечего, а все задачи вы уже пробовали
offer_guess = Угадать
offer_back_to_game = К партии
offer_show_move = Показать ход
nothing_to_guess = В этой партии нет ходов, которые можно угадывать

## The course’s parts

part_first_course = Первый курс
part_problems = Задачи
part_second_course = Второй курс
part_collection = Сборник
class_not_started = не начато
class_not_started_list = Ещё не начали: { $names }
homework_empty_problem = в задаче { $number } нет камней; расставьте их или удалите её
homework_needs_name = домашнему заданию нужно название
homework_name_taken = название «{ $name }» уже занято другим заданием
homework_mixed_boards = в нём доски разного размера, поэтому его нельзя править как один набор
homework_delete_question = Удалить «{ $name }» навсегда?
homework_delete_warning = Ни его, ни прежние версии нельзя будет вернуть. Чтобы сохранить их, отзовите задание.
problems_all = Все задачи
problems_all_detail = По теме, уровню и результату
problems_listed = { $listed ->
    [0] Таких задач нет.
    *[other] Задач: { $listed }. В каждой теме сначала лёгкие.
    }
problems_legend = Круг — решена, кольцо — была ошибка.
problems_any = Все
problems_theme = Тема
problems_level = Уровень
problems_result = Результат
problems_band = { $weakest }–{ $strongest } кю
problems_standing = { $standing ->
    [new] Новые
    [missed] С ошибкой
    *[solved] Решённые
    }
path_here = Вы здесь
path_next = Следующий
part_homework = Задания

## A learner’s progress

offer_progress = Мои успехи
progress_own_title = Ваши успехи
progress_title = Успехи: { $name }
progress_no_games = Доиграйте партию с компьютером почти без подсказок и отмен, и здесь появится оценка вашего ранга.
progress_rank = Судя по партиям, у вас примерно { $rank }. Побед: { $wins } из { $games }. Это оценка: в клубе или на сервере ранг может оказаться другим.
progress_level = Задачи уровня { $rank } вы решаете примерно в половине случаев.
progress_due = { $count ->
    [0] Сегодня повторять нечего.
   *[other] Задач, которые пора повторить: { $count }.
    }
progress_graph = Оценка вашего ранга; партий: { $count }

## A teacher

offer_class = Класс
class_title = Класс
class_about = Учеников: { $count }. Задача считается вызвавшей ошибку, если ученик хоть раз ответил неверно или взял подсказку.
class_empty = Пока никто ничего не решил. Каждый ученик появится здесь под своим именем — с этого компьютера или из браузера.
class_learner = Ученик
class_lessons = Уроки
class_problems = Задачи
class_rank = Ранг
class_done = Пройдено
class_solved_count = Решено
class_missed_count = С ошибкой
class_numbers = № { $numbers }
class_last_seen = Последнее занятие
class_most_missed = Чаще всего ошибаются
class_missed_by = Ошиблись / решали
class_problem = { $set }, задача { $place }
class_total = { $set }: решено из { $count }
class_nameless = гость
class_visitor = { $name } (браузер)
class_solved = решена
class_solved_later = решена после ошибки или подсказки
class_missed = пока не решена
offer_set_homework = Задать на дом
offer_edit = Править
offer_open_homework = Решать, печатать или снять
withdraw_question = Снять задание «{ $name }»?
withdraw = Снять
homework_set = Задание выдано. Каждый ученик найдёт его в курсе — здесь и в браузере.
no_line_to_mark = Сначала сыграйте ходы варианта, а потом отметьте последний
no_own_problems = Сначала откройте файл с задачами или проверьте разбор как задачи
nothing_to_print = Здесь нет шагов, где нужен ход, поэтому печатать нечего
not_for_worksheet = имя листа с задачами должно оканчиваться на .pdf
worksheet_no_answer = В файле нет ответа.

tool_move = Нажмите, чтобы попробовать ход. { turn_of }
tool_stone = Нажатие ставит или убирает камень. { turn_of }
tool_mark = Нажатие ставит или убирает пометку.
tool_turn = Чей ход
tool_delete = Удалить ветку
tool_undo = Отменить
tool_redo = Вернуть
tool_name = { $tool ->
   *[move] Попробовать ход
    [black] Поставить чёрный камень
    [white] Поставить белый камень
    [triangle] Отметить треугольником
    [square] Отметить квадратом
    [circle] Отметить кругом
    [cross] Отметить крестом
    [letter] Подписать буквой
    [number] Подписать числом
}
tool_right = Верно
tool_wrong = Неверно
tool_new_problem = + Задача
tool_try = Решать
like_warnings = { $first } (и ещё таких же: { $count })
game_counts_for = Эта партия идёт в зачёт ученику: { $name }.
homework_not_read = Ученики не получат это задание, пока его не исправят или не снимут: { $trouble }
homework_replaced = Задание «{ $name }» заменено. Прежнюю версию можно вернуть.
homework_restored = Задание возвращено.
replace_question = Заменить задание «{ $name }»?
replace_warning = Результаты по оставшимся задачам сохранятся. Прежнюю версию можно вернуть в разделе «Класс».
replace_homework = Заменить
restore_question = Вернуть задание «{ $name }»?
restore_warning = Ученики снова получат эту версию. Если задана более новая, они поменяются местами.
restore = Вернуть
withdraw_warning = Ученики его больше не увидят. Его можно вернуть в разделе «Класс» вместе с их результатами.
class_earlier_homework = Прежние задания, которые можно вернуть
no_such_homework = Задания «{ $name }» нет
nothing_to_restore = Среди заменённых и снятых заданий нет задания «{ $name }»
no_problem_files = в этой папке нет файлов с партиями
worksheet_too_long = В листе с задачами получится слишком много страниц: больше { $pages }. Напечатайте часть задач, например с --problems 1-60
pupil_rename = Сменить имя
pupil_remove = Удалить
pupil_merge = Объединить
pupil_undo_claim = Отменить привязку
pupil_merge_into = Тот же человек, что и
pupil_has_claimed = Этот ученик привязал к себе прежнюю запись, назвав её имя. Если она чужая, отмените привязку.
pupil_remove_question = Удалить ученика «{ $name }» из класса?
pupil_remove_warning = Запись ученика попадёт в корзину библиотеки, папку trash.
pupil_merge_question = Добавить запись «{ $name }» к записи «{ $other }»?
pupil_merge_warning = Их результаты объединятся, и дальше у обоих будет одна запись.
no_such_pupil = В классе нет ученика с именем «{ $name }»
several_pupils = Так зовут нескольких учеников. Укажите одного из них: { $names }
name_taken = Имя «{ $name }» пустое или уже занято другим учеником на этом компьютере
cannot_merge = Объединить можно две разные записи, если обе они из браузеров или обе с этого компьютера
nothing_claimed = Этот ученик не привязывал к себе прежнюю запись
