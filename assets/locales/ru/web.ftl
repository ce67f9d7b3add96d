### The page.

## The connection

web_connecting = Подключение…
web_offline = Нет связи. Пробуем снова… Если хозяин закрыл партию, она вернётся сюда, когда он её продолжит.
web_needs_script = Weiqi нужен JavaScript. Включите его и обновите страницу.
web_wrong_host = Weiqi не отвечает на это имя или этой странице. Откройте ссылку, которую она напечатала. За прокси запускайте её с --public-url.
web_wrong_link = Эта ссылка никуда не ведёт
web_wrong_link_advice = Проверьте, что ссылка скопирована целиком, со всем, что стоит после #, или попросите новую.
web_refused = Сейчас сервер не может этого сделать
web_full = На нём уже слишком много посетителей. Обновите страницу через несколько минут.
web_too_fast = Страница отправила слишком много сообщений. Обновите её, чтобы продолжить.
web_bad_message = Страница отправила слишком длинное или непонятное сообщение. Обновите её, чтобы продолжить.
web_cannot_open = Партию не удаётся открыть. Возможно, её запись удалена или открыта в другой программе: спросите хозяина.
web_too_many_games = Открыто слишком много партий. Попробуйте через несколько минут.
web_too_many_of_yours = Открытых партий у вас уже { $count }. Сначала закончите одну из них или сдайтесь.
web_no_game = Партия не началась
web_no_longer_open = К этой партии уже кто-то присоединился, или её игрок ушёл. Выберите в зале другую.
web_bad_choice = { $setting }: такого варианта нет.

## Getting in

web_welcome = Добро пожаловать в Weiqi
web_invited_by = { $name } приглашает вас сыграть в го
web_invited = Вас приглашают сыграть в го
web_name_advice = Ваше имя увидят другие игроки, и оно попадёт в записи ваших партий.
web_enter = Войти
web_rename = Вы не { $name }? Сменить имя
web_seat_taken = Это место занято
web_seat_in_use = { $name } играет на нём в другом браузере. Если это вы, закройте партию там и попробуйте снова.
web_seat_left = Его занимает { $name } в другом браузере, но сейчас там никого нет. Если это вы, продолжайте здесь.
web_take_over = Это моё место
web_watch = Смотреть партию

## Lists

web_tab_lobby = Зал
web_tab_boards = Доски
web_usual_komi = Обычное
web_start = Начать
web_your_games = Ваши партии
web_open_games = Ждут соперника
web_no_open_games = Никто не ждёт. Откройте партию, и другие увидят её здесь.
web_join_as = Играть { $color ->
    [black] чёрными
   *[white] белыми
    }
web_in_progress = Идут сейчас
web_no_boards = Сейчас никто не играет. Поделитесь ссылкой на зал, и каждая доска появится здесь.
web_finished = Законченные партии
web_no_finished = Ещё ни одна партия не закончилась.
web_newer = Новее
web_older = Старше
web_moves = { $number ->
    [0] Ходов ещё нет
   *[other] Ход { $number }
    }
web_lobby_link = Зал

## A game

web_your_turn = Ваш ход
count_advice = Бледные камни мертвы. Если это не так, нажмите на группу, чтобы изменить отметку.
web_not_saved = Хозяин не может сохранить партию
web_not_saved_advice = Можно играть дальше. После каждого хода будет новая попытка сохранить.
web_invite = Отправьте это сопернику
web_share = Поделиться
web_copied = Скопировано
web_play_here = Сыграть
web_sound = Звук
web_say = Напишите что-нибудь

## The board, for a screen reader

web_board = Доска. Стрелки — выбор пункта, Enter — ход.
web_dead = мёртвый
web_last_move = последний ход
web_point_of = очко { $color ->
    [black] чёрных
   *[white] белых
    }
web_nobodys = ничей
web_filled_in = занят пленным камнем
web_marked = отмечен
web_better = лучший ход
web_symbol = { $symbol ->
    [triangle] треугольник
    [square] квадрат
    [cross] крестик
   *[circle] кружок
    }

## A replay

web_download = Скачать

## The course

web_progress_not_saved = Ваши успехи сейчас не сохраняются
web_download_csv = Скачать CSV
web_no_homework = Заданий пока нет. Составьте их на вкладке «Задачи».
web_to_print = Задачи для печати
web_problem_count = Задач: { $count }
web_print = Лист PDF
web_print_some = Лист PDF: { $first }–{ $last }
web_homework_name = Название, например «Неделя 1»
web_comment = { $about ->
   *[task] Условие, например «Чёрные живут»
    [move] Что сказать после этого хода
    }
web_tool_moves = Ходы
web_lines = Варианты
web_no_lines = Расставьте камни. Затем выберите «Ходы», сыграйте вариант и отметьте, верен ли он.
web_unmarked = Ещё не отмечен
web_problem = Задача { $number }
web_new_study = Начать новый набор
web_earlier_studies = Другие ваши наборы
web_all_saved = Теперь всё сохранено.
web_not_read = Одну из партий клуба не удаётся открыть: { $trouble }
web_someone_joined = К этой партии только что присоединился кто-то другой. Можно посмотреть её или найти другую.
web_this_computer_only = Эта ссылка работает только на этом компьютере. Для других устройств подключитесь к сети и запустите сервер с --listen 0.0.0.0.
web_dimmed = затенён
web_disputed = спорный
web_own_link = Ваша личная ссылка
web_own_link_advice = Откройте её на другом устройстве, чтобы продолжить там. Никому её не давайте: она открывает доступ к вашим успехам.
web_pupils_link = Личная ссылка: { $name }
web_pupils_link_advice = Она открывает успехи этого ученика в любом браузере, поэтому отправьте её только ему.
web_course_advice = Каждый шаг вы проходите на доске. Решённое сохраняется в этом браузере под именем { $name }. Ссылка для переноса на другое устройство есть в разделе «Поделиться».
web_pupils_name = Имя ученика
web_mark_here = Изменить
web_tab_problems = Задачи
site_loading = Weiqi открывается…
site_too_old = Этот браузер слишком стар для Weiqi. Нужен Chrome или Edge 110, Firefox 115, Safari 16.4 (iOS 16.4) или новее.
site_restarting = Weiqi остановилась и запускается снова. Все показанные ходы сохранены.
site_description = Учитесь играть в го, играйте и разбирайте партии.
site_crashed = Что-то пошло не так
site_crashed_advice = Weiqi продолжает с того, что было записано. Причина: { $cause }
site_import = Загрузить…
site_more = Ещё…
site_not_stored = Браузер ничего не сохраняет
site_not_stored_advice = Его хранилище заполнено или отключено. Освободите место или выгрузите всё в настройках, прежде чем закрывать вкладку.
site_unpromised = Браузер не обещал хранить ваши партии и успехи, а приватное окно забудет их при закрытии. Установите Weiqi через меню браузера или выгрузите всё в настройках.
site_downloading = Загрузка движка: { $percent }%
site_no_network = На этом устройстве движок не работает. Уроки, задачи, просмотр партий, самый мягкий соперник и игра вдвоём доступны, а мёртвые камни вы отмечаете сами.
site_link = Ссылка…
site_link_game = Вся партия
site_link_position = Эта позиция, без продолжения
site_link_problem = Как задача
site_link_advice = Партия содержится в самой ссылке. Ни один сервер её не видит.
lecture_begin = Показать классу
lecture_stop = Закончить показ
lecture_hand_to = Класс видит эту доску. Передать её:
lecture_nobody = Учеников пока нет.
lecture_take_back = Доска у этого ученика. Нажмите, чтобы забрать.
lecture_shown = Учитель показывает эту доску
lecture_yours = Доска у вас: ходите!
lecture_held_by = Ходит { $name }
web_edited_elsewhere = Редактор теперь открыт в другой вкладке
web_edit_here = Править здесь
