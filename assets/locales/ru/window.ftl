### Окно.

## Новая партия

form_width = Ширина
form_height = Высота
form_komi = Коми: очки белым
form_handicap = Фора: камни чёрным
home_choose_game = Настроить партию…
form_players = Игроки и доска
form_rules_hint = { $rules ->
   *[basic] Правила как в уроках: побеждает тот, у кого больше площадь; ко нельзя отбивать сразу.
    [chinese] Считается площадь. Белые получают коми, а повторять позиции нельзя.
    [japanese] Считаются территория и пленные: камень в своей территории стоит очка.
    [korean] Считаются территория и пленные, так же как по японским правилам.
    [aga] Правила США, Франции и Британии. Считается площадь; повторять позиции нельзя.
    [new-zealand] Считается площадь, коми 7. Группа может закрыть своё последнее дыхание.
    [capture] Короткая игра для начинающих: побеждает тот, кто первым захватит камень.
}
form_rules = Правила и фора
form_clock = Часы
form_their_name = Имя соперника
form_engine = Внешний движок…
form_less = { $what }: меньше
form_more = { $what }: больше
form_own_rank = Ваш ранг
form_rank_advice = Ошибается, как люди этого ранга. Ранги кю убывают до первого, затем растут даны.
form_level = { $level ->
    [1] Играет мягко: для первых партий.
    [2] Отвечает на ваш последний ход и часто не замечает атари.
    [3] Знает основные формы, но ошибается в борьбе.
    [4] Играет как крепкий клубный игрок.
   *[5] Weiqi в полную силу, две секунды на ход.
    }

## Партия

player_to_move = Ходит
player_won = Победа
player_captured = захвачено { $stones }
player_compensation = +{ $points } за фору
still_counting = Считаем…
moves_heading = Ходы
no_moves = Пока нет
chip_pass = пас
saved_as = Записывается в { $name }
more_warnings = И ещё { $count }: все перечислит weiqi show.

## На доске

board_passes = { passes }
board_no_liberty = Не останется дыханий
board_ko = Ко: сначала другой ход
board_repeats = Повтор позиции
board_taken = Пункт занят

## Вопросы

cancel = Отмена
save_elsewhere = Сохранить в другом месте…
save_question = Сохранить партию в другом месте
save_advice = Укажите новый файл на диске, где есть место. Туда запишется вся партия и все следующие ходы.
save = Сохранить
save_first = Сохранить…

## Просмотр

switch_comment = Заметка
switch_tools = Правка
switch_numbers = Номера
switch_details = Инфо…
comment_done = Готово
comment_earlier = Назад
comment_more = Читать дальше
seek_start = В начало
seek_back = На ход назад
seek_next = На ход вперёд
seek_end = В конец
autoplay_start = Проиграть ходы
autoplay_pause = Пауза
autoplay_speed = Скорость: { $speed }
deleted_branch = { $nodes ->
    [one] Удалён { $nodes } ход.
    [few] Удалено { $nodes } хода.
   *[other] Удалено { $nodes } ходов.
}
offer_collection = Партия { $game } из { $games } в этом файле.
offer_choose = Выбрать…

## Сведения о партии

correct = Исправить…
correct_pass = Если это пас, нажмите P.
correct_title = Исправить запись
correct_advice = Любое исправление можно отменить: Ctrl+Z.
details_rules = Правила
details_title = Имена и сведения
details_rank = Ранг
details_name = Название
details_event = Турнир
details_place = Место
details_date = Дата
details_result = Результат, например B+R или W+2.5
details_bad_komi = Коми — это число, например 7,5.

## Партии

games_mine = Мои партии
games_files = Файлов: { $count }
games_search = Поиск
games_none_yet = Здесь пока пусто. Каждая сыгранная или разобранная партия сохранится сюда сама.
games_none_here = Здесь нет файлов с партиями.
games_none_found = Партий с такими словами нет. Попробуйте имя, дату или размер доски.
games_drop_advice = Перетащите в это окно файл с партией или целую папку. Weiqi читает SGF, GIB, NGF и UGF.
deleted_game = Удалена: { $title }
games_open = Открыть…
games_paste = Вставить
games_new_study = Пустая доска
new_study_advice = Расставьте любую позицию и пробуйте на ней ходы.
open = Открыть
open_question = Открыть партию
open_advice = Введите путь к файлу или папке или перетащите их в это окно.
game_files = Партии го
all_files = Все файлы

## Экспорт

export = Экспорт…
export_title = Экспорт
export_png = Рисунок для сообщения или слайда.
export_svg = Рисунок для печати, чёткий при любом размере.
export_gif = Анимация, в которой видно каждое взятие.
export_sgf = Партия с вариантами и комментариями для других программ.
export_pdf = Вся партия для печати: диаграммы с номерами ходов, комментарии и варианты.
export_per_diagram = Ходов на диаграмме
export_bad_count = Укажите, сколько ходов показывать на диаграмме, например 50.
export_color = Цветной
export_plain = Чёрно-белый
export_whole = Вся доска
export_fit = Обрезать
export_corner = { $corner ->
   *[top-left] Левый верхний угол
    [top-right] Правый верхний угол
    [bottom-left] Левый нижний угол
    [bottom-right] Правый нижний угол
}
export_path = Куда сохранить
export_position = Одна позиция
export_numbered = Ходы с номерами
export_after = После хода
export_from = С хода
export_to = по
export_browse = Обзор…
export_running = Сохранение…
export_copy = Скопировать в буфер обмена
export_save_over = Сохранить в исходный файл…
export_bad_move = Укажите номер хода от { $least } до { $last }.
export_needs_name = Укажите имя файла.
export_exists = Файл с таким именем уже есть. Замените его или измените имя.
exported = Сохранено: { $path }
replace = Заменить
copied = Партия скопирована в буфер обмена как SGF.
no_clipboard = Буфер обмена недоступен.
no_file_dialog = В этой системе нет окна выбора файлов. Введите путь вручную.

## Соперники и анализ

form_person = Человек
your_name = Ваше имя
form_needs_command =
    Введите команду, которая запускает движок. Для GNU Go:
    gnugo --mode gtp --chinese-rules --positional-superko
player_thinking = Думает…
engine_starting = Движок запускается…
engine_question = Какой движок играет?
engine_choose = Выбрать
engine_advice = Эта партия идёт против внешнего движка. В записи его команда не хранится, поэтому проверьте её.
who_owns_what = Зоны: чьи пункты
switch_owners = Зоны
analysis_running = Думаем…
review_clean = Заметных ошибок не найдено.
review_failed = Анализ остановлен.
review_costliest = Потери:
review_judge = Судья…
try_again = Переиграть отсюда
judge_question = Кто анализирует партию?
judge_advice = Оставьте поле пустым для встроенного движка. Для KataGo введите команду, например: katago gtp -model net.bin.gz -config gtp.cfg
details_bad_result = Результат пишется так: B+R, W+2.5, B+T, Draw или Void.

coach = Тренер
coach_button = Тренер…
finding_hint = Ищу подсказку…
take_back = Взять этот ход назад
aid_liberties = Показывать дыхания
aid_atari = Предупреждать об атари
aid_remarks = Объяснять ошибки
aid_hints = Кнопка «Подсказка»
switch_on = { $what }: включено
switch_off = { $what }: выключено
course_title = Научитесь играть в го
course_welcome = Первые десять уроков займут около 15 минут и закончатся целой партией. Знакомое можно пропускать. Нерешённые задачи вернутся позже.
course_open = Открыть файл задач
learner_is = Занимается: { $name }
learner_advice = У каждого ученика свой прогресс. Введите имя.
learner_switch = Сменить
lesson_solved = Готово
lesson_wrong = Не получилось
lesson_near_miss = Так тоже можно
lesson_read_on = Дальше
lesson_play_on = Доиграть

lesson_comes_back = Эта задача ещё вернётся.
clock_none = Без часов
clock_presets = Темп игры
clock_blitz = Блиц
clock_rapid = Быстрая
clock_slow = Долгая
clock_none_hint = Каждый думает сколько захочет.
clock_system = Часы подробно
clock_main = Основное время каждого, в минутах
clock_increment = Добавка за ход, в секундах
clock_periods = Число периодов
clock_period_seconds = Длина периода, в секундах
clock_stones = Ходов за период
clock_period_minutes = Длина периода, в минутах
clock_bad_number = Здесь нужно число больше нуля. Пока его нет, часы остаются прежними.
clock_absolute = Обычные
clock_fischer = Фишер
clock_byoyomi = Бёёми
clock_canadian = Канадские
clock_absolute_hint = Основного времени должно хватить на всю партию.
clock_fischer_hint = Каждый ход немного прибавляет вам времени.
clock_byoyomi_hint = После основного времени ход надо делать за один период. Не успели — период сгорает; сгорел последний — поражение.
clock_canadian_hint = После основного времени за каждый период надо сделать заданное число ходов.
built_without_sound = Эта сборка Weiqi сделана без звука.
network_advice = Нужна пятому уровню, подсказкам, анализу и подсчёту. Сети KataGo с katagotraining.org сильнее, но медленнее. Выберите файл .bin.gz или перетащите его в окно.
network_files = Нейросети
network_loading = Читаем сеть…
engines_heading = Внешние движки: команда запуска каждого
engine_add = Добавить
engine_remove = Убрать
settings_file = Настройки хранятся в { $path }
keys_title = Клавиши
close = Закрыть
keys_always =
    Tab, Shift+Tab, Enter  переход по кнопкам и нажатие
    Esc  уйти с кнопки или поля, вернуться назад
    Ctrl+O, Ctrl+V  открыть файл, вставить партию
    F1, F11, Ctrl+Q  этот список, во весь экран, выход
keys_play =
    Стрелки, Enter  выбрать пункт и сыграть
    P, U, H  пас, отмена хода, подсказка
    T  остановить или запустить часы
    O  зоны
    Пробел, Enter  при подсчёте: изменить выбранную группу, принять
keys_lesson =
    Стрелки, Enter  выбрать пункт и ответить
    Enter  дальше, если решено, или ещё раз
    Page Up, Page Down  предыдущий и следующий шаг
    H, P, U  подсказка, пас, ещё раз
keys_replay =
    ← →, ↑ ↓  ход назад или вперёд, другой вариант
    Page Up, Page Down  на десять ходов; Home и End — до конца
    Пробел, + и −  пуск или пауза, быстрее и медленнее
    Shift+стрелки, Enter  выбрать пункт и сыграть или отметить его
    C, M, T, I  заметка, номера, правка, сведения
    A, V, O  анализ партии, оценка позиции, зоны
    J, K, W  предыдущая ошибка, следующая, почему
    D, Q  жива ли группа, другие вопросы
    X, E  исправить, экспорт
    P, Delete  пас, удалить ветку
    Ctrl+Z, Y, S, C  отменить, вернуть, сохранить, скопировать как SGF
keys_games =
    Стрелки, Enter  выбрать партию и открыть её
    Буквы  поиск; Esc стирает запрос
    Ctrl+Z  вернуть удалённую партию

keys_new_game =
    Enter  выбрать то, что выделено
    Стрелки, Enter  начать её ходом в выбранный пункт
keys_letters =
    N, G, L, R  новая игра, партии, уроки, разбор
    Ctrl+запятая, ?  настройки, этот список

## A game with a friend

form_friend_advice = Вы получите ссылку и QR-код. Друг играет в браузере, с телефона или компьютера в вашей сети.
links_button = Ссылки…
link_copy = Копировать
link_copied = Ссылка скопирована.
chat_heading = Чат
chat_send = Отправить
player_you = Вы

## Ranks, and a teacher’s tools

print_button = Печать…
print_question = Лист с задачами
print_advice = PDF: по шесть задач на странице, затем ответы. Из большого набора берутся двенадцать, начиная с этой.
csv_button = Сохранить CSV…
csv_question = Сохранить класс в CSV
csv_advice = По строке на ученика и по столбцу на каждую задачу, которая задана или вызвала ошибку.
homework_question = Назовите задание
homework_advice = Например, «Неделя 1». Задание с тем же названием будет заменено.
owner_question = Чья это партия?
owner_change = Сменить
course_open_folder = Открыть папку
form_friend = Пригласить друга
review_deepening = Проверяем ошибки…
