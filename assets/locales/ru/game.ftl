### Что любой интерфейс говорит о партии и её файлах.

number = { $value }
side = { $color ->
    [black] Чёрные
   *[white] Белые
    }
komi = коми { $komi }
no_komi = без коми
handicap = фора { $handicap }

## Игра

first_move = { side } начинают
first_move_advice = Поставьте камень на любое свободное пересечение. Победит тот, кто займёт на доске больше места.
place_handicap = Осталось поставить { $left } { $left ->
    [one] камень
    [few] камня
   *[many] камней
    } форы
place_handicap_advice = Чёрные ставят их на любые свободные пункты. Затем начинают белые.
moved = Ход { $number } · { side } { $point }
moved_pass = Ход { $number } · { side } пасуют
turn_of = Ход { $color ->
    [black] чёрных
   *[white] белых
    }.
passes = { side } пасуют
passes_advice = { side } могут сделать ход или тоже спасовать — тогда начнётся подсчёт.
captures = { side } захватывают { $stones } { $stones ->
    [one] камень
    [few] камня
   *[many] камней
    }
captures_reason = Ход { $point } занял { $stones ->
    [1] его
   *[other] их
    } последнее дыхание.
undone = Ход { $number } отменён
resumed = Игра продолжается
resumed_advice = { turn_of } После двух пасов снова начнётся подсчёт.
draw_offered = Позиция возникла в третий раз
draw_offered_advice = Так может продолжаться вечно. Согласитесь на ничью или играйте дальше.
player_failed = Компьютер не смог сделать ход
replay_start = Начало партии
replay_set_up = Новая позиция
replay_length = { $moves ->
    [0] В ней нет ходов.
    [one] В ней { $moves } ход.
    [few] В ней { $moves } хода.
   *[many] В ней { $moves } ходов.
    }

## Подсчёт

count_opened = Два паса: пора считать
count_opened_advice = Проверьте, какие камни отмечены как мёртвые. Если не согласны, исправьте или доиграйте.
open_border = Область около { $point } граничит и с чёрными, и с белыми, поэтому она ничья: не закрыта граница или не отмечен мёртвый камень.
unsettled = Судьба не решена: { $stones }. Доиграйте, иначе эти камни сочтут живыми.
unfilled = { $count ->
    [1] { $points } — ничейный пункт: очко тому, кто его займёт.
   *[other] { $points } — ничейные пункты: по очку тому, кто их займёт.
    }
many_unfilled = Ничейных пунктов: { $count }. Каждый даст очко тому, кто его займёт.
tally_stones = Камни
tally_points = Окружённые пункты
tally_komi = Коми
tally_compensation = Компенсация за фору
tally_total = Всего
leads = { side } впереди, перевес { $margin }
level = Очков поровну
wins_by_points = Победа { $color ->
    [black] чёрных
   *[white] белых
    } с перевесом в { $margin } { $margin ->
    [one] очко
    [many] очков
   *[other] очка
    }
wins_by_resignation = { side } победили: { $color ->
    [black] белые
   *[white] чёрные
    } сдались
wins_on_time = { side } победили по времени
wins_by_forfeit = { side } победили: сопернику засчитано поражение
wins = { side } победили
drawn = Ничья
void = Партия без результата
unknown_result = Результат неизвестен
theme_missing = такой темы нет, поэтому используется обычная
theme_stray = в теме не бывает такого файла; её картинки — board.png, black.png, white.png и lid.png, а звуки — файлы WAV, например stone.wav
theme_format = файл повреждён, или его формат не соответствует имени
theme_color = строка { $line } должна задавать для board, lines или letters цвет вида #e3b96f
cheer_won = { $margin ->
    [0] Вы победили!
    *[other] Вы победили: +{ $margin }!
    }
cheer_lost = { $margin ->
    [0] В этот раз не вышло
    *[other] Вы уступили: −{ $margin }
    }
cheer_comfort = Каждая партия делает вас сильнее.
cheer_rank = Новый ранг: { $rank }
cheer_solved = Верно!
cheer_lesson = Урок пройден!
cheer_set = Всё решено!
area_count = Подсчёт площади
lids_score_nothing = Считается только доска: захваченные камни в крышках очков не дают.

## Отказы

off_board = { $point } — за краем доски
off_board_reason = Её пункты — от A1 до { $last }.
occupied = Пункт { $point } занят
occupied_reason = Камень ставят на свободное пересечение.
suicide = { $point } — запрещённый ход
suicide_reason = { $stones ->
    [1] У этого камня
   *[other] У этой группы
    } не останется ни одного дыхания, а ход ничего не захватывает.
ko = Ко: в { $point } пока нельзя
ko_reason = Иначе захваты повторялись бы вечно. Сначала сыграйте в другом месте.
superko = { $point } повторяет позицию
superko_reason = Доска стала бы такой же, как { $number ->
    [0] в начале
   *[other] после хода { $number }
    }, а эти правила такое запрещают.
not_your_turn = Сейчас не ваш ход
nothing_to_undo = Отменять нечего
handicap_first = Сначала поставьте камни форы
refused_counting = Идёт подсчёт
refused_counting_advice = Чтобы сделать ход, вернитесь к игре.
not_counting = Подсчёт начинается после двух пасов
no_stone = В пункте { $point } нет камня
no_draw_offered = Ничья не предлагалась
game_over = Партия окончена
record_full = Партия слишком длинная для ещё одного хода
no_such_move = В этой партии ходы от 0 до { $last }

## Файлы

not_saved = Партия не сохранена
not_saved_mark = не сохранено
not_saved_reason = { $path }: { $cause }.
in_file = { $path }: { $text }
komi_range = Коми может быть от -{ $limit } до { $limit }, с шагом в пол-очка
fixed_handicap_range = На доске { $size } фора может быть от 0 до { $fixed } на стандартных пунктах или до { $free } при свободной расстановке
free_handicap_range = На доске { $size } фора может быть от 0 до { $free }
nothing_to_resume = Неоконченных партий нет
no_game = Партия не открыта
disk_full = На диске нет места
read_only = Диск доступен только для чтения
no_permission = Нет прав доступа
not_found = Нет такого файла или папки
not_a_folder = В пути вместо папки стоит файл
is_folder = Это папка, а не файл
is_empty = Файл пуст
too_large = Файл больше предела в { $megabytes } МБ
too_much_memory = Партия слишком велика и не помещается в память
exists = Такой файл уже есть, он оставлен без изменений
in_use = В этот файл пишет другая программа
not_a_recording = Это не запись Weiqi (её можно сделать из файла партии командой weiqi convert)
newer_format = У этой записи более новый формат: обновите Weiqi, чтобы её открыть
broken_header = Заголовок записи обрезан или повреждён
recording_cut_short = Запись обрывается на байте { $offset }; она цела до хода { $last }
recording_damaged = Запись повреждена на байте { $offset }; она цела до хода { $last }
backed_up = Исходный файл сохранён как { $path }
changed = Файл изменился с тех пор, как был открыт: сохраните партию под другим именем
nothing_to_paste = В буфере обмена нет партии. Сначала скопируйте текст файла SGF
nothing_to_delete = Начало партии удалить нельзя
nothing_to_redo = Возвращать нечего
no_first_move = Первый ход на рисунке должен быть от 1 до { $last }
too_many_moves = На рисунке помещается не больше { $most } ходов: выберите их часть
crop_off_board = Фрагмент доходит до { $point }, а доска идёт от A1 до { $last }

## Список партий

listed_moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}
listed_unfinished = Не доиграна
listed_study = Разбор
listed_damaged = Повреждена
listed_unreadable = Не открывается

capture_go_advice = Окружите камень соперника, чтобы его захватить. Побеждает первый захват.
first_capture_wins = В атари-го первый же захват заканчивает партию.
unreadable_step = { flaw_in_step }
newer_progress = У этого файла более новый формат: обновите Weiqi, чтобы им пользоваться
progress_not_saved = Успехи не сохраняются. { $trouble }

time_short = У { $color ->
    [black] чёрных
   *[white] белых
    } мало времени
paused = Часы остановлены
paused_advice = Запустите их снова или просто сделайте ход.
unpaused = Часы снова идут
no_clock = Эта партия идёт без часов

clock_forms = 10m (обычные), 5m+10s (Фишер), 10m+3x30s (бёёми) или 10m+25/5m (канадские)

setting_name = { $key ->
    [language] Язык
    [name] Ваше имя
    [theme] Тема
    [board] Доска
    [coordinates] Координаты
    [animation] Анимация
    [volume] Громкость
    [text-size] Размер текста
    [confirm-moves] Подтверждать ходы
    [engine] Внешние движки
    [network] Нейросеть
    [game-opponent] Соперник
    [game-side] Вы играете
    [game-size] Доска
    [game-rules] Правила
    [game-komi] Коми
    [game-handicap] Фора
    [game-placement] Камни форы
    [game-clock] Часы
   *[other] { $key }
    }
setting_value = { $word ->
    [system] Системный
    [dark] Тёмная
    [light] Светлая
    [kaya] Кайя
    [maple] Клён
    [cherry] Вишня
    [seaside] Морской берег
    [contrast] Контрастная
    [on] Да
    [off] Нет
    [none] Нет
    [fast] Быстро
    [normal] Средне
    [slow] Медленно
    [small] Мелкий
    [medium] Средний
    [large] Крупный
    [human] Человек
    [friend] Друг по ссылке
    [black] Чёрными
    [white] Белыми
    [basic] Простые
    [chinese] Китайские
    [capture] Атари-го
    [japanese] Японские
    [korean] Корейские
    [aga] AGA
    [new-zealand] Новозеландские
    [usual] По правилам
    [fixed] На звёздных пунктах
    [free] Свободно
   *[other] { $word }
    }
bad_setting = { $name }: введите { $allowed }
bad_setting_on_line = строка { $line }: у { $key } бывают значения { $allowed }; взято значение по умолчанию
no_setting_on_line = строка { $line }: это не «ключ = значение» в UTF-8, она пропущена
settings_not_kept = Настройки не сохраняются. { $trouble }

## Tabs, and what is on offer

tab_play = Игра
tab_replay = Разбор
tab_learn = Уроки
tab_games = Партии
tab_new_game = Новая игра
tab_settings = Настройки
course_begin = Начать с первого урока
course_continue = Продолжить
play_capture_go = Сыграть в атари-го
play_a_game = Сыграть с компьютером
offer_lessons = К урокам
lesson_next = Дальше
lesson_skip = Пропустить
lesson_contents = Все уроки
lesson_retry = Ещё раз
lesson_back = Назад
offer_review = Анализ
offer_analyse = Оценка
offer_play_from_here = Доиграть
offer_start = Начать партию
offer_play_on = Доиграть
offer_accept_count = Принять подсчёт
offer_rematch = Реванш
offer_pause = Пауза
offer_unpause = Продолжить
offer_hint = Подсказка
offer_draw = Принять ничью
offer_undo = Отменить ход
offer_resign = Сдаться
offer_delete = Удалить
offer_resume = Доиграть
offer_pass = Пас
offer_next_game = Следующая партия
setting_level = { $title } ({ $rank })
offer_undelete = Вернуть

## The first screen

home_learn_new = Впервые играете в го? Курс займёт 15 минут.
home_learn_more = Следующий урок и задачи.
home_play = Играть
home_resume = Доиграть
home_replay = Разобрать
home_replay_detail = Свои партии или любой файл с партией.
next_game_together = Двое за этой доской
next_game_against = { $color ->
    [black] Чёрными
   *[white] Белыми
    }, соперник: { $opponent }
level_title = { $level ->
    [1] Новичок
    [2] Любитель
    [3] Упорный
    [4] Сильный
   *[5] Знаток
    }

## Asking first, and what came of an action

resign_question = { side } сдаются?
resign_own_question = Сдаться?
resign_warning = { side } победят, и партия закончится.
loose_ends_question = На доске не всё доиграно
accept_anyway = Всё равно принять
save_over_question = Сохранить в исходный файл?
save_over_warning = { $games ->
    [1] Всё содержимое файла { $path } заменится партией в том виде, как здесь.
   *[other] Эта партия в файле { $path } станет такой, как здесь. Остальные партии останутся.
}
abandon_question = Партия не сохранена
abandon_warning = Если оставить её сейчас, несохранённые ходы пропадут.
abandon = Не сохранять
saved_to = Вся партия теперь сохранена в { $path }
study_kept = Изменения сохраняются сами, в разделе «Партии».
study_copied = Копия с изменениями хранится в «Партиях». Файл остаётся прежним.
overwrite = Заменить
no_hint = Подсказку можно попросить только в свой ход.
refused_unsaved = Партия не сохранена, поэтому остаётся открытой
other_screen = Это действие для другого экрана
unknown_lesson = Урока «{ $name }» нет
rules_name = { $rules ->
    [basic] простые правила
    [capture] атари-го
    [japanese] японские правила
    [korean] корейские правила
    [aga] правила AGA
    [new-zealand] новозеландские правила
   *[chinese] китайские правила
    }
territory_count = Подсчёт территории
tally_prisoners = Пленные
prisoners_fill_in = Каждый пленный камень, снятый или мёртвый, занимает пункт своей территории. Камни на доске очков не дают.
seki_eyes = Глаза групп в сэки не считаются: { $points }.
forced_connections = Ложный глаз — не территория, если после заполнения ничейных пунктов его придётся закрыть: { $points }.
rules_not_given = В записи не указаны правила, поэтому подсчёт идёт по китайским.
rules_not_known = Правила «{ $words }» неизвестны, поэтому подсчёт идёт по китайским.
count_differs = Подсчёт даёт { $counted }, а в записи стоит { $recorded }.
differs_by_rules = Такой результат дают { rules_name }.
differs_by_komi = В записи нет коми, а коми { $komi } объяснило бы разницу.
differs_unfinished = Позиция не доиграна: возможно, в записи нет последних ходов.
differs_by_a_move = Одно-два очка — цена последних ходов в свою территорию, которые часто не записывают.
differs_by_dead_stones = Возможно, игроки сочли мёртвыми другие камни или ошиблись в подсчёте.
not_counted = Партия закончилась с результатом { $recorded }, без подсчёта.
void_offered_advice = Так может повторяться без конца. Согласитесь, что партия осталась без результата, или играйте дальше.
offer_void = Без результата
gives_up = { side } закрывают последнее дыхание своих камней
gives_up_reason = Эти правила так разрешают. Камни снимаются с доски.
no_move_here = Здесь нет хода, который можно изменить
no_variation = Этот вариант нельзя так переставить
corrected = Запись исправлена
corrected_cleanly = Следующие ходы сохранены и снимают те же камни.
corrected_capture = Ход { $number } теперь снимает не те камни, что раньше.
corrected_broken = Ход { $number } стал невозможен: его пункт занят или лишён дыханий.
correct_replace = Заменить…
correct_insert = Вставить после…
correct_remove = Убрать
correct_promote = Сделать главным
correct_up = Выше
correct_down = Ниже
correct_rotate = Повернуть
correct_mirror = Отразить
correct_swap = Поменять цвета
correct_move = Этот ход, с сохранением следующих
correct_variation = Этот вариант
correct_game = Вся партия
choose_replacement = Выберите верный пункт для хода { $number }.
choose_insertion = Выберите пункт для пропущенного хода { $number }. { turn_of }
too_many_pages = В PDF помещается не больше { $most } страниц: возьмите больше ходов на диаграмму или часть партии
font_not_embedded = Один из системных шрифтов не удаётся встроить в PDF
exported_to = { exported }
unknown_setting_on_line = строка { $line }: настройки «{ $key }» нет, строка пропущена
similar_setting = Может быть, { $key }?
more_troubles = и ещё предупреждений: { $count }
not_for_recording = { $path }: Запись партии ведётся только в файл .weiqi. Для других форматов есть экспорт (export).
undone_together = Ходы { $first } и { $last } отменены
many_stones = { $count } { $count ->
    [one] камень
    [few] камня
   *[many] камней
    } около { $points }
count_disputed = Компьютер не принимает этот подсчёт
count_disputed_advice = Он оспаривает отметки: { $stones }. Верните их как было или разыграйте позицию.
objection_alive = Он считает эти камни живыми: { $stones }.
objection_dead = Он считает эти камни мёртвыми: { $stones }.
objection_play_on = Верните прежние отметки или доиграйте, чтобы решить спор.
objection_prove = Верните прежние отметки или докажите свою правоту игрой: очков это не стоит.
objection_proved = Это уже разыграно, поэтому верните прежние отметки.
offer_prove = Доказать
proof_title = Доказательство: ход { $color ->
    [black] чёрных
   *[white] белых
    }
proof_advice = Под вопросом: { $stones }. Эти камни мертвы, если их захватят. После двух пасов доказательство закончится, и подсчёт пойдёт по прежней позиции.
proof_over = Доказательство окончено
proved_dead = Мёртвые: { $stones }.
proved_alive = Живые: { $stones }.
proved_advice = На доске снова прежняя позиция.
nothing_open = Все границы закрыты
nothing_open_advice = По этим правилам захват мёртвых камней в игре стоил бы очков. Лучше докажите, живы они или мертвы: это ничего не стоит.
nothing_to_prove = Доказывать нечего
nothing_to_prove_advice = Доказательство нужно в правилах с подсчётом территории. Сначала измените отметку группы, о которой вы спорите.
resume_question = Оба игрока хотят доиграть?
resume_warning = Все границы закрыты, а каждый камень, поставленный в свою территорию, стоит очко. Чтобы выяснить, какие камни мертвы, лучше выберите «Доказать».
set_aside = Повреждённый файл с успехами отложен как { $path }. Исправьте его и верните на место или удалите.
progress_not_read = Не удаётся прочитать файл с успехами. { $trouble }
not_written = Пока не сохранено, попытка повторяется каждые десять секунд: { $trouble }
file_damaged = файл повреждён ({ $detail })
too_many_learners = файлов учеников уже { $count }, и это предел; удалите лишние в разделе «Класс»
already_served = эту папку уже использует другой weiqi serve. Сначала остановите его или задайте этому другой WEIQI_HOME
earlier_study = Вы уже разбирали этот файл, поэтому открыт ваш разбор.
trying_variation = Вы пробуете вариант
trying_variation_advice = Сама партия не меняется.
home_learn = Научиться
no_answer = ничего не введено
no_rank = ранг бывает от 30k до 1k или от 1d до 9d
moving_title = Возьмите с собой
moving_advice = Ваши партии, успехи и настройки помещаются в один файл. Откройте его в Weiqi на другом устройстве и продолжайте там.
offer_export_everything = Выгрузить всё
imported = Загружено. Добавлено или обновлено партий: { $games }. Учеников с новыми успехами: { $learners }.
imported_nothing = Всё, что есть в этом файле, здесь уже есть.
not_a_bundle = этот файл выгружен не из Weiqi
ask = Вопрос…
ask_title = Спросить компьютер
ask_of_position = Эта позиция
ask_group = Жива ли группа?
ask_region = Оценить часть доски
ask_whole_board = Оценить всю доску
ask_previous_mistake = Предыдущая ошибка
ask_next_mistake = Следующая ошибка
ask_whose = Чьи ошибки
ask_both_sides = Обоих
ask_why = Почему?
ask_first = { $color ->
    [black] Первый ход чёрных
   *[white] Первый ход белых
    }
showing_punishment = Что следует за этим ходом
showing_better = Лучший вариант
choose_group = Выберите камень этой группы.
choose_region = Выберите угол или сторону.
no_mistake = ошибок для перехода нет, пока анализ партии их не назвал
nothing_to_show = здесь нечего показать: перейдите к ошибке или спросите о группе
life_alive = Эта группа жива, даже если первым ходит соперник.
life_seki = Эта группа живёт в сэки: кто займёт общие дыхания, будет захвачен.
life_dead = Эта группа мертва, даже если её хозяин ходит первым.
life_ko = Жизнь этой группы зависит от ко.
life_unsettled = Судьбу этой группы решает тот, кто ходит первым.
life_unsure = Компьютер не уверен, живёт ли эта группа.
life_moves = Её хозяин сыграл бы { $lives }, а соперник — { $kills }.
answer_missing = Компьютер ответил бы { $point }, а ни один из ваших верных вариантов так не начинается. Проверьте, не подходит ли и этот ход.
areas_total = Зоны вместе с камнями: чёрные — { $black }, белые — { $white }.
mistake_lost_lead = Здесь перевес перешёл к сопернику.
mistake_repeated = То же самое упущено и в других ходах ({ $times }).
mistake_sequence = Это худший ход серии с { $first } по { $last }; всего потеряно очков: около { $cost }.
unpacks_too_large = в распакованном виде он больше { $megabytes } МБ, а это предел
archive_has_no_games = в архиве нет файлов с партиями
offer_import_all = Добавить все
import_running = Добавляем… Пройдено партий: { $games }.
import_done = Добавлено партий: { $added }. Уже были здесь: { $known }.
offer_survey = Мои ошибки
survey_title = Ваши частые ошибки
survey_reading = Читаем партии…
survey_advice = Выберите своё имя. Компьютер разберёт все ваши партии и подведёт итог ошибкам.
survey_who = Кто из игроков — вы?
survey_nobody = Здесь нет доигранных партий с именами игроков. Сыграйте партию или откройте файлы в разделе «Партии».
survey_games = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
    }
survey_is_me = { $games ->
    [one] Это я · { $games } партия
    [few] Это я · { $games } партии
   *[other] Это я · { $games } партий
    }
survey_reviewed = Разобрано партий: { $done } из { $all }.
survey_worst = Дороже всего обходится «{ $kind }». Потеря очков за партию: { $points }.
survey_goes_on = Каждый разбор сохраняется: можно остановиться и продолжить потом.
survey_making_problems = Составляем задачи из самых дорогих ошибок…
survey_problems = Ошибок добавлено в тренировку: { $problems }.
survey_summary = Итоги
survey_players = Кто я?
survey_pause = Остановить
survey_resume = Продолжить
survey_kind = Вид ошибки
survey_stage = Стадия
survey_times = Ошибок
survey_loss_a_game = Потеря очков за партию
survey_trend = Раньше → позже
survey_examples = Примеры
survey_examples_advice = Сначала идут самые дорогие. Откройте пример, чтобы увидеть, в чём ошибка.
search_question = Что здесь играли в других партиях?
search_region = В углу или на стороне
search_board = На всей доске
search_found = Партий с этой позицией в «{ $source }»: { $games }.
search_move = { side } { $point }: { $games }, побед { $won }%
search_list = Показать партии
search_end = Закончить поиск
search_listed = Каждая из этих партий откроется на найденной позиции.
search_list_all = Все партии
column_games = Партий
column_won = Побед
