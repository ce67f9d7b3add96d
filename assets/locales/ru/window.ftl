### Окно.

tab_play = Игра
tab_replay = Просмотр
tab_new_game = Новая партия

## Новая партия

form_names = Имена игроков
form_width = Ширина
form_height = Высота
form_basic = Простые правила
form_basic_hint = Побеждает тот, у кого больше камней и окружённых пунктов; ко нельзя отбивать сразу.
form_chinese = Китайские правила
form_chinese_hint = Как на KGS и OGS: белые получают коми, а повторять прежние позиции нельзя.
form_komi = Коми: очки белым
form_handicap = Фора: камни чёрным
form_fixed = На звёздах
form_free = Свободно
start = Начать партию
resume_last = Продолжить прошлую
replay_last = Просмотреть прошлую

## Партия

player_to_move = Ваш ход
player_won = Победа
player_captured = захвачено { $stones }
player_compensation = +{ $points } за фору
still_counting = Считаем…
moves_heading = Ходы
no_moves = Пока нет
chip_pass = пас
saved_as = Записывается в { $name }
more_warnings = И ещё { $count }: все перечислит weiqi show.
count_advice = Щелчком отметьте мёртвые камни — те, что нельзя спасти. Если не согласны, доиграйте.

pass = Пас
undo = Отменить ход
resign = Сдаться
accept_draw = Принять ничью
play_on = Доиграть
accept_count = Принять подсчёт
watch_replay = Просмотреть
rematch = Реванш

## На доске

board_passes = { passes }
board_no_liberty = Не останется дыханий
board_ko = Ко: сначала другой ход
board_repeats = Повтор позиции
board_taken = Пункт занят

## Вопросы

cancel = Отмена
resign_question = { side } сдаются?
resign_warning = { side } победят, и партия закончится.
loose_ends_question = На доске не всё доиграно
accept_anyway = Всё равно принять
saved_to = Вся партия теперь сохранена в { $path }
save_elsewhere = Сохранить в другом месте…
save_question = Сохранить партию в другом месте
save_advice = Укажите новый файл на диске, где есть место. Туда запишется вся партия и все следующие ходы.
save = Сохранить
abandon_question = Партия не сохранена
abandon_warning = Если оставить её сейчас, несохранённые ходы пропадут.
abandon = Не сохранять
save_first = Сохранить…
