### Построчный и терминальный интерфейсы. Их команды — английские слова на любом языке.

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
plain_resume_advice = Чтобы продолжить эту партию, запустите: { $command }
plain_end_of_replay = Это последний ход.

plain_unknown = «{ $line }» — не пункт и не команда. Список команд: help.
plain_cyrillic = В «{ $line }» есть русские буквы. Переключите раскладку на латинскую и повторите.
plain_needs_point = Укажите камень от A1 до { $last }, например: { $word } a1
plain_no_such_point = Пункта «{ $word }» нет. Пункты идут от A1 до { $last }, вертикали I не бывает.
plain_needs_number = Укажите номер хода, например: go 12
plain_needs_file = Укажите новый файл, например: save game.weiqi
plain_needs_export = Укажите новый файл .sgf, .pdf, .png, .svg или .gif, например: export game.pdf
plain_needs_comment = Введите и сам текст, например: comment Хороший ход. Стереть его: uncomment.
plain_needs_size = Укажите размер доски, например: study 19
plain_edited = Запись изменена.
plain_deleted = { deleted_branch }
plain_areas = Вероятная площадь чёрных — { $black }, белых — { $white }.
plain_areas_key = Пустые пункты: b — скорее чёрных, w — белых. Камни x и o, скорее всего, мертвы.
review_running = Идёт анализ: { $done } из { $total }
plain_only_in_replay = Это команда просмотра. Чтобы открыть его, введите replay.
plain_only_in_play = Идёт просмотр. Введите next, back или go N.

plain_prompt_play = Введите пункт, например b2, или pass (пас), undo (отменить), hint (подсказка), resign (сдаться), board (доска), help (справка).
plain_prompt_draw = Введите draw, чтобы согласиться, или следующий ход.
plain_prompt_count = Введите dead ПУНКТ (мёртв) или alive ПУНКТ (жив), затем accept (принять); или resume, чтобы доиграть.
plain_prompt_over = Введите replay (просмотр), rematch (реванш) или quit (выход).
plain_prompt_replay = Введите next (вперёд), back (назад), go N, пункт для пробного хода, review (анализ), board (доска), help (справка) или quit (выход).
plain_help_replay =
    next         на ход вперёд
    back         на ход назад
    go 12        позиция после хода 12
    start, end   первая и последняя позиции
    up, down     вариант выше этого и вариант ниже
    board        показать доску: X — чёрные, O — белые, x и o — мёртвые
    play         вернуться к игре
    quit         выйти
plain_help_study =
    d4, pass     пробный ход; undo и redo отменяют и возвращают правки
    review       оценка партии и самые дорогие ошибки; review again — заново
    mistake      следующая ошибка; why — почему; mistakes black — только чёрных
    status d4    жива ли эта группа? first black покажет борьбу
    search d4    что играли в этом углу в других партиях; search: везде; found
    survey       ваши частые ошибки; me ИМЯ: кто вы; import ФАЙЛ
    analyse      лучшие ходы в этой позиции, их оценки и продолжения
    areas        кому, вероятно, достанется каждый пункт
    comment …    добавить строку в комментарий; uncomment стирает его
    replace d4   исправить этот ход, сохранив все следующие
    insert d4    вставить пропущенный ход после этого; remove убирает ход
    delete       удалить этот ход и всё, что за ним
    main         сделать вариант основным; raise и lower меняют их порядок
    rotate       повернуть партию; также mirror, flip и swap (обмен цветов)
    black d4     расставить камни; также white d4; turn меняет очередь хода
    triangle d4  метка; также square, circle, cross, letter, number
    right, wrong отметить вариант; problem — новая задача, try — проверить
    guess        угадывать ходы с этого места, с оценкой каждой догадки
    export ФАЙЛ  записать партию как .sgf, .pdf, .png, .svg или .gif
    save ФАЙЛ    писать в новый файл; overwrite — сохранить поверх открытого
    study 19     пустая доска для расстановки; play here — играть отсюда

## Анализ

plain_graph = Оценка счёта после хода, с учётом коми:
review_mistakes = Самые дорогие ошибки:

plain_offer_undo = Чтобы взять ход назад, введите undo.
plain_liberties = Группа: { $chain }. Дыхания ({ $count }): { $liberties }.
plain_no_stone = { no_stone }.
plain_coach = Тренер: { $switches }.
plain_coach_usage = Введите coach on или coach off; для отдельной части — coach atari off или coach remarks off.
plain_next_game = Что попробовать дальше: { $game }. Чтобы начать, введите next.
plain_only_in_game = Это команда для партии. Чтобы перейти к игре, введите play.
plain_only_in_lesson = Это команда для урока. Чтобы открыть его, введите learn.
plain_no_such_lesson = «{ $line }»: такого урока нет. Номера и названия покажет list.
plain_no_such_step = В этом уроке шаги от 1 до { $steps }.
plain_first_step = Это самый первый шаг.
plain_lesson_done = пройдено
plain_lesson_missed = повторить: { $missed }
plain_triangles = Отмечено треугольником: { $points }.
plain_circles = Отмечено кружком: { $points }.
plain_squares = Отмечено квадратом: { $points }.
plain_crosses = Отмечено крестиком: { $points }.
plain_label = Метка «{ $label }» стоит в { $point }.
plain_prompt_answer = Вы играете { $color ->
    [black] чёрными (X)
   *[white] белыми (O)
    }. Введите пункт, например b2, или pass (пас), hint (подсказка), next (дальше), help (справка).
plain_prompt_pointing = Вводите пункты по одному в строке, например b2; или hint (подсказка), next (дальше), help (справка).
plain_prompt_wrong = Не получилось. Введите retry (ещё раз) или другой пункт.
plain_prompt_solved = Решено. Введите next (дальше).
plain_prompt_invited = Решено. Введите play, чтобы сыграть, или next (дальше).
plain_prompt_course = Введите learn (продолжить), learn N (любой из списка), play (сыграть) или quit (выход).

plain_clocks = Осталось времени: у чёрных { $black }, у белых { $white }.
plain_no_clock = { no_clock }.

terminal_quit = Выход
terminal_autoplay = Пуск
terminal_more = ↓ Page Down — читать дальше
terminal_engine_starting = Движок запускается. Esc — отмена.
terminal_loose_ends_question = Пункты со знаком ? не достанутся никому. Enter — всё равно принять.
terminal_no_games = Записанных партий пока нет
terminal_type_point = Стрелки и Enter, мышь или пункт, например d4. Tab — к кнопкам.
terminal_type_replay = ←→ ходы, ↑↓ варианты, пробел — пуск, d4 — пробный ход, ? — команды.
terminal_type_search = Печатайте для поиска. ↑↓ — выбор, Enter — просмотр.
terminal_type_list = ↑↓ — выбор строки. Tab — к кнопкам.
terminal_found = Партий: { $found } из { $total }
move_of = Ход { $number } из { $last }
terminal_variations = Продолжения: { $moves }
terminal_too_small = Этому экрану нужен терминал { $least }, а сейчас он { $actual }. Увеличьте его или выйдите: Ctrl+C.

    Команды: pass, undo, hint, resign, pause, draw, dead d4, alive d4,
    accept, resume, liberties d4, coach on, coach off, next, back, go 12,
    retry, learn 5, rematch, review, areas, study 19, export ФАЙЛ,
    save ФАЙЛ, invite, links, say ТЕКСТ, practise, progress, even, class,
    print ФАЙЛ, homework, withdraw, quit. Команды разбора: ? в нём.

    Без цвета X — чёрные, O — белые; x и o — мёртвые камни, b и w —
    окружённые пункты. (X) — последний ход, [ ] — выбранный пункт.
    Знаки: * — подсказка, ! — группа в опасности, ? — неразыгранный пункт.
terminal_help_replay =
    ←→ ↑↓ пробел ходы, варианты, пуск; Home и End или go 12
    Tab, Enter   выбрать кнопку и нажать её; Page Up и Down — прокрутка
plain_unsaved = Партия не сохранена, поэтому остаётся открытой. Введите save ФАЙЛ, чтобы сохранить её в другом месте, или завершите ввод, чтобы отказаться от неё.
terminal_unsaved_question = Партия не сохранена. Enter — всё равно оставить её. Чтобы сохранить, нажмите Esc и введите save ФАЙЛ.
terminal_question = { $question } Enter — да, любая другая клавиша — нет.

## A game with a friend

plain_prompt_proposal = Введите yes или no.
plain_needs_words = Введите слова после say, например: say хорошая партия
terminal_links_advice = Любая клавиша покажет доску. Введите links, чтобы вернуться сюда, и say привет, чтобы написать в чат.
plain_needs_pdf = Укажите имя файла после print, например: print week1.pdf
plain_help_play =
    d4           поставить камень на вертикаль D, горизонталь 4
    pass         пас; после двух пасов подряд начинается подсчёт
    undo         отменить последний ход
    resign       сдаться за того, чей сейчас ход
    hint         подсказать хороший ход и объяснить его
    liberties d4 группа в D4 и её дыхания
    coach off    выключить тренера (on — включить); часть: coach atari off
    time, pause  показать часы; остановить их или запустить снова
    draw         принять предложенную ничью
    dead d4      при подсчёте отметить группу в D4 как мёртвую
    alive d4     при подсчёте снова отметить её как живую
    accept       принять подсчёт за обоих игроков
    resume       прервать подсчёт и доиграть
    prove        японские и корейские правила: решить спор игрой без потерь
    resume both  доиграть по этим правилам, если оба за доской согласны
    learner Аня  засчитать эту партию Ане
    invite       начать партию с другом; links снова покажет её ссылки
    yes, no      ответить на просьбу друга
    say привет   написать в чат
    board        показать доску: X — чёрные, O — белые, x и o — мёртвые
    areas        кому, вероятно, достанется каждый пункт
    replay       просмотреть эту партию; review — с анализом движка
    export ФАЙЛ  записать её как .sgf, .pdf, .png, .svg или .gif
    rematch      начать новую партию на тех же условиях
    learn        продолжить уроки
    save ФАЙЛ    записать всю партию в новый файл и писать дальше в него
    quit         выйти; партию можно будет продолжить
plain_help_lesson =
    d4           сыграть на вертикаль D, горизонталь 4 или указать пункт
    pass         пас
    hint         подсказка; третья называет ход
    on           доиграть неверную попытку
    retry        отменить неверный ответ или начать шаг заново
    next, back   следующий и предыдущий шаг, решать необязательно
    go 3         шаг 3 этого урока
    board        показать доску: X — чёрные, O — белые
    list         список уроков и ваши успехи
    learn 5      урок 5; можно и по имени, а также practice или missed
    practise     десять минут: ваши ошибки, повторение и новые задачи
    progress     оценка вашего ранга; even начнёт равную партию
    rank 12k     указать свой ранг
    print ФАЙЛ   эти задачи в PDF; homework задаёт задачи учителя всем
    withdraw X   снять задание с именем X
    restore X    вернуть снятое или заменённое задание
    learner Аня  сохранять успехи под этим именем
    class        кто что прошёл; class ФАЙЛ запишет это в CSV
    play         сыграть партию
    quit         выйти; успехи сохраняются
terminal_help =
    Стрелки, Enter   выбрать пункт и сыграть; или мышью, или ввести d4
    Tab, Enter       выбрать кнопку и нажать её
    Page Up, Down    прокрутить текст или список
    F2 – F7          экраны; или введите play, replay, learn, games, new,
                     settings
    Esc              очистить строку или вернуться
    Ctrl+C           выйти; партию можно будет продолжить

    Команды: pass, undo, hint, resign, pause, draw, dead d4, alive d4,
    accept, resume, liberties d4, coach on, coach off, next, back, go 12,
    retry, learn 5, rematch, review, areas, study 19, export ФАЙЛ,
    save ФАЙЛ, invite, links, say ТЕКСТ, practise, progress, even, class,
    print ФАЙЛ, homework, withdraw, restore, prove, learner ИМЯ, quit.
    Команды разбора: ? в нём.

    Без цвета X — чёрные, O — белые; x и o — мёртвые камни, b и w —
    окружённые пункты. (X) — последний ход, [ ] — выбранный пункт.
    Знаки: * — подсказка, ! — группа в опасности, ? — неразыгранный пункт.
plain_prompt_prove = Введите dead ПУНКТ (мёртв) или alive ПУНКТ (жив), затем accept (принять); или prove, чтобы решить спор игрой.
plain_change_learner = Чтобы это изменить, введите learner ИМЯ.
plain_arrow = Стрелка ведёт из { $from } в { $to }.
plain_line = Линия соединяет { $from } и { $to }.
plain_dimmed = Затенены: { $points }.
plain_dimmed_but = Затенено всё, кроме { $points }.
terminal_type_form = ↑↓ — строка; ←→ или ввод — значение.
plain_needs_import = Укажите файл, папку или архив, например: import games.zip
