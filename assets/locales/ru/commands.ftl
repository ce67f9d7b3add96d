### Командная строка: справка и ошибки в аргументах.

help_weiqi = Weiqi: уроки го, игра и просмотр партий
help_usage = Запуск
help_commands = Команды
help_options = Параметры
help_arguments = Аргументы
help_examples = Примеры
help_help = Показать эту справку
help_version = Показать версию
help_lang = Язык, например en, ru, zh, ja или ko; по умолчанию язык системы
help_ui = Интерфейс: window (окно), terminal (терминал) или plain — для экранных дикторов и сценариев
examples_weiqi =
    weiqi                    открыть окно
    weiqi learn              пройти уроки
    weiqi play --size 13     сразу начать партию
    weiqi resume             продолжить последнюю неоконченную партию
    weiqi game.sgf           просмотреть партию
help_home = Каждая партия записывается сама. Папку для записей можно сменить через WEIQI_HOME.

help_play = Начать новую партию
help_size = Доска: от 2 до 25 линий или прямоугольник, например 9x13; по умолчанию 9
help_rules = basic (простое ко, без коми; по умолчанию), chinese, japanese, korean, aga, new-zealand или capture (атари-го: до первого захвата)
help_score_rules = Считать по этим правилам, а не по указанным в файле: basic, chinese, japanese, korean, aga или new-zealand
help_komi = Дополнительные очки белых вместо принятых в правилах
help_handicap = Камни чёрных в начале партии
help_free_handicap = Чёрные сами выбирают, куда ставить камни форы
help_player = Кто играет { $color ->
    [black] чёрными
   *[white] белыми
    }: human (человек), friend (друг по ссылке), от level1 до level5, ранг от 30k до 9d или gtp:КОМАНДА
help_name = Имя того, кто играет { $color ->
    [black] чёрными
   *[white] белыми
    }
help_record = Записывать в этот новый файл, а не в библиотеку
help_seed = Вместе с --playouts и --threads 1 одно и то же зерно повторяет партию
examples_play =
    weiqi play --size 19 --rules chinese --black-name Аня --white-name Боря
    weiqi play --handicap 3 --record урок.weiqi
    echo d4 | weiqi play --ui plain

help_resume = Продолжить записанную партию
help_resume_file = Запись; по умолчанию последняя неоконченная
examples_resume =
    weiqi resume
    weiqi resume урок.weiqi --ui terminal

help_replay = Просмотреть партию
help_file = Запись или партия в SGF, GIB, NGF или UGF
help_game = Эта партия из сборника, а не первая
help_move = Позиция после этого хода; 0 — начало партии
examples_replay =
    weiqi replay урок.weiqi
    weiqi replay урок.weiqi --move 40 --ui plain

help_show = Напечатать позицию и сведения о партии
help_files = Записи или партии в SGF, GIB, NGF или UGF
help_json = Печатать по объекту JSON в строке, по строке на файл
examples_show =
    weiqi show урок.weiqi --move 40
    weiqi show --json *.sgf
game_of = { $path }, партия { $game } из { $games }

help_score = Подсчитать последнюю позицию партии
help_dead = По камню от каждой мёртвой группы, например A3,J2, или none; по умолчанию — согласованные в записи, а если их нет — по оценке программы
examples_score =
    weiqi score урок.weiqi
    weiqi score партия.sgf --rules japanese
    weiqi score финал.sgf --dead A3,J2 --json

help_games = Показать список записанных партий, начиная с последней
help_words = Только партии, у которых каждое из этих слов есть в именах, дате, турнире или результате
help_in = Вместо этого показать партии из файла или папки
help_boards = Нарисовать последнюю позицию каждой партии
help_games_json = По одному объекту JSON на партию
examples_games =
    weiqi games
    weiqi games аня 9x9 --boards
    weiqi games shusaku 1846 --in сборник.sgf
no_games = Записанных партий пока нет. Начать партию: weiqi play
no_games_found = Партий не найдено
unfinished_game = Есть недоигранная партия ({ $game }). Продолжить последнюю: weiqi resume

help_convert = Сохранить партию как SGF, запись, рисунок, анимацию или PDF
help_output = Новый файл; формат задаёт расширение: .sgf, .weiqi, .svg, .png, .gif или .pdf
help_convert_game = Только эта партия из сборника; для всего, кроме SGF, нужно выбрать одну
help_convert_move = Только основной вариант до этого хода
help_moves = Пронумеровать эти ходы на рисунке, как в книге, или показать в анимации только их
help_crop = Показать часть доски: auto, top-left, top-right, bottom-left, bottom-right или A1-K10
help_black_and_white = Без цвета, для печати
help_force = Заменить OUT, если он уже есть
only_for_pictures = --moves, --crop и --black-and-white нужны для рисунков, а не для .sgf или .weiqi
help_moves_per_diagram = Сколько ходов нумеровать на каждой диаграмме в PDF [по умолчанию: 50]
only_for_pdf = --moves-per-diagram нужен только для .pdf
moves_not_for_pdf = В PDF пронумерованы все ходы. Укажите --moves-per-diagram или последний ход в --move
move_or_moves = Укажите что-то одно: --move или --moves
examples_convert =
    weiqi convert tygem.gib tygem.sgf --force
    weiqi convert сборник.sgf третья.weiqi --game 3
    weiqi convert партия.sgf дебют.svg --moves 1-50 --black-and-white
    weiqi convert задача.sgf задача.png --move 0 --crop auto
    weiqi convert урок.weiqi урок.gif
    weiqi convert партия.sgf партия.pdf --moves-per-diagram 30
game_in = { $path }, партия { $game }
needs_force = { $path }: Такой файл уже есть. Чтобы заменить его, добавьте --force

usage_invalid_value = «{ $value }» не подходит для { $option }. { $reason }
usage_missing_value = Для { $option } нужно значение
usage_unknown_argument = У этой команды нет аргумента «{ $word }»
usage_unknown_command = «{ $word }» — не команда и не файл
usage_missing_argument = Нужно указать { $arguments }
usage_repeated = Параметр { $option } указан дважды
usage_suggestion = Может быть, { $word }?
usage_see_help = Команды и их параметры описаны в --help.
expected_size = На доске бывает от { $least } до { $most } линий в каждую сторону, например 9 или 9x13
expected_one_of = Возможные значения: { $choices }
expected_whole_number = Нужно целое число от { $least }
expected_points = Перечислите пункты через запятую, например A3,J2, или напишите none
expected_moves = Укажите первый и последний ход, например 1-50
expected_crop = Укажите auto, top-left, top-right, bottom-left, bottom-right или два угла, например A1-K10
expected_handicap = Фора может быть от 0 до 9 на стандартных пунктах или больше с --free-handicap

no_display = Дисплея нет, поэтому используется терминал.
no_window = Для окна нет дисплея. Попробуйте --ui terminal.
built_without_window = В этой сборке нет окна.
window_failed = Сбой окна: { $cause }. Все показанные ходы записаны. Чтобы продолжить без окна, добавьте --ui terminal.
output_failed = Сбой ввода или вывода: { $cause }
warning_in = { $path }: предупреждение: { $text }

## Движки

help_seconds = Сколько секунд встроенный движок думает над ходом [на уровне 5 по умолчанию: 2]
help_playouts = Сколько позиций он самое большее показывает нейросети за ход, если ведёт перебор
help_network = Нейросеть в формате KataGo: для уровня 5, подсказок, разбора и подсчёта
help_threads = В сколько потоков он думает [на уровне 5 по умолчанию: все ядра]
expected_seconds = Нужно число секунд больше 0, например 0.5
expected_threads = Нужно целое число от 1 до { $most }
help_gtp = Работать движком для Sabaki, GoGui и других программ по протоколу GTP
help_gtp_rules = basic, chinese, japanese, korean, aga, new-zealand или capture [по умолчанию: chinese]
help_level = От 1 до 5 [по умолчанию: 5]
examples_gtp =
    weiqi gtp --seconds 5
    weiqi gtp --level 3
help_match = Провести матч двух движков, по умолчанию по китайским правилам
help_match_games = Число партий; после каждой игроки меняются цветом [по умолчанию: 10]
examples_match =
    weiqi match --games 20 --black level3 --white level2
    weiqi match --black level5 --seconds 1 --white "gtp:gnugo --mode gtp --chinese-rules --positional-superko"
match_needs_computers = Для матча нужны движки и в --black, и в --white, без --free-handicap
match_game = Партия { $game }: { $black } – { $white } · { $result } · { $path }
match_total = { $player }: побед — { $wins } из { $games }, то есть { $rate }% (95%-й интервал: от { $low }% до { $high }%)
help_review = Показать, как менялся счёт, и самые дорогие ошибки
help_engine = Оценивать с помощью KataGo вместо встроенного движка
help_review_json = Напечатать оценки счёта и самые дорогие ошибки одним объектом JSON
help_review_out = Записать партию с лучшими продолжениями в вариантах в файл .sgf или .weiqi
help_review_force = Заменить файл из --out, если он уже есть
review_out_format = { $path }: разбор записывается в файл .sgf или .weiqi
review_out_collection = В файле { $path } есть и другие партии, и они бы пропали: укажите в --out другое имя
examples_review =
    weiqi review партия.sgf
    weiqi review партия.sgf --network net.bin.gz --out разбор.sgf
    weiqi review партия.sgf --seconds 2 --engine "gtp:katago gtp -model net.bin.gz -config gtp.cfg"

help_learn = Пройти уроки, порешать задачи или открыть файл задач от учителя
help_lesson = Номер или имя урока, practice (задачи), missed (ошибки) или файл SGF; по умолчанию — следующий урок
help_list = Показать список уроков и успехи
help_learner = Имя ученика; по умолчанию — тот, кто занимался последним
examples_learn =
    weiqi learn
    weiqi learn ko --learner Аня
    weiqi learn задачи.sgf
no_such_lesson = Нет ни урока, ни файла «{ $word }». Уроки идут от 1 до { $lessons }; список: weiqi learn --list
nothing_missed = Задач для повторения нет
course_offered = Впервые играете в го? Введите learn: уроки займут 15 минут
help_coach = Предупреждения и советы тренера; в игре с компьютером по умолчанию включены

help_clock = Время каждого игрока: { clock_forms }
expected_clock = время задаётся так: { clock_forms }

resume_advice = { plain_resume_advice }

help_completions = Напечатать сценарий автодополнения команд Weiqi для оболочки
help_shell = bash, zsh, fish, powershell или elvish
examples_completions = weiqi completions bash > ~/.local/share/bash-completion/completions/weiqi
help_manual = Напечатать страницу руководства для man
examples_manual = weiqi manual | man -l -
manual_name = Имя
manual_summary = го: обучение, игра и разбор партий
manual_description =
    Без команды Weiqi открывает окно с доской и соперником, а без дисплея работает в терминале. Если указан файл, открывается разбор партии. Каждая партия записывается сама, и после сбоя её можно продолжить.
    Если вы ещё не играли, начните с weiqi learn. Остальное руководство лежит в share/doc/weiqi, там, куда установлена программа.
manual_status_heading = Код завершения
manual_status = 0 — готово, даже с предупреждениями; 1 — сбой файла, движка или окна; 2 — неверная команда.
manual_environment_heading = Окружение
manual_environment =
    WEIQI_HOME заменяет системные папки для партий, успехов и настроек.
    WEIQI_ENGINE_TIMEOUT — сколько секунд ждать внешний движок.
    NO_COLOR отключает цвет в терминале.
no_driver = Здесь не работают ни Vulkan, ни OpenGL, поэтому используется терминал.
window_needs_driver = Окну нужен Vulkan или OpenGL, а здесь не работает ни то ни другое. Попробуйте --ui terminal.

## Browsers

help_serve = Открыть партии и курс для браузеров: для клуба или класса
examples_serve =
    weiqi serve --listen 0.0.0.0
    weiqi serve --public-url https://go.example.org/
help_listen = Принимать браузеры на этом адресе: 0.0.0.0 — локальная сеть, 127.0.0.1 — только этот компьютер
help_port = Принимать браузеры на этом порту; 0 — любой свободный
help_public_url = С чего начинаются ссылки за прокси или туннелем
expected_address = нужен IP-адрес, например 0.0.0.0; порт указывается в --port
expected_port = нужен порт от 0 до 65535
expected_url = нужен адрес вида https://go.example.org/
serving = Первая ссылка — зал, для всех. Вторая — ваша, на ней видны все доски. Ctrl+C останавливает сервер; партии продолжатся, когда вы запустите его снова.

## Practice and teaching

help_even = Подобрать ранг компьютера и фору по вашим результатам
help_guess = Угадывать ходы стороны, чья очередь; каждая догадка оценивается
help_rank = Играть в силу ранга от 30k до 9d; это оценка
help_progress = Показать оценку ранга и пройденное
help_practise = Десять минут: ваши ошибки, задачи на повторение и новые
examples_practise =
    weiqi practise
    weiqi practise --learner Аня
help_worksheet = Напечатать задачи в PDF, с листом ответов
help_worksheet_output = Файл PDF, который нужно записать
help_worksheet_range = Только эти задачи
examples_worksheet =
    weiqi worksheet неделя1.sgf неделя1.pdf
    weiqi worksheet life life.pdf --problems 1-12
no_such_problems = Задачи идут от 1 до { $count }
help_homework = Задать задачи всем ученикам, здесь и в клубе, или показать заданное
help_homework_remove = Снять задание с этим именем
examples_homework =
    weiqi homework неделя1.sgf
    weiqi homework --remove неделя1
homework_line = { $name }: задач — { $count }
no_homework = Заданий нет
help_class = Показать, кто что прошёл и в каких задачах ошибаются
help_class_csv = Вывести в формате CSV, по столбцу на задачу
examples_class =
    weiqi class
    weiqi class --csv > класс.csv
serving_privately = Открыть их можно только с этого компьютера. Для других устройств подключитесь к сети и добавьте --listen 0.0.0.0.
homework_replaced_here = Задание «{ $name }» заменено. Результаты по оставшимся задачам сохранены, а --restore вернёт прежнюю версию.
help_homework_restore = Вернуть это задание таким, каким оно было до замены или снятия
help_homework_file = Файл SGF с задачами или папка с такими файлами
help_worksheet_source = Файл SGF с задачами или папка с такими файлами, либо имя или номер набора
help_class_rename = Дать ученику другое имя
help_class_merge = Добавить запись одного ученика к записи другого
help_class_remove = Переместить запись ученика в корзину
help_class_unclaim = Отвязать прежнюю запись, которую ученик привязал к себе по имени
help_export = Записать ваши партии, успехи и настройки в один файл
help_export_file = Файл, который нужно создать
help_import = Добавить в библиотеку партии или то, что выгружено на другом устройстве
help_import_file = Файл с партиями, папка, архив или выгрузка
solution_move = { $color ->
    [black] Чёрные
   *[white] Белые
    } играют { $answer }.
solution_line = Лучшая игра: { $line }.
solution_also = Похоже, не хуже и эти ходы: { $points }.
help_solve = Найти решение задачи
examples_solve =
    weiqi solve problem.sgf
    weiqi solve game.sgf --move 80 --seconds 20 --json
help_search = Найти партии с такой позицией и узнать, что в них играли дальше
help_search_in = Искать в этом файле, папке или архиве, а не в библиотеке
help_search_list = Вывести и сами партии
examples_search =
    weiqi search game.sgf --move 6 --in pro.sgf.xz
    weiqi search joseki.sgf --crop top-right --in games --list
help_review_player = Разобрать все партии этого игрока, подвести итог ошибкам и добавить худшие в тренировку
review_needs_player = { $path } — папка: укажите, чьи партии разбирать, через --player ИМЯ
review_no_players = в { $path } нет партий от десяти ходов с именами игроков
review_no_such_player = в { $path } нет партий игрока «{ $name }». Чаще всего там играют: { $names }
