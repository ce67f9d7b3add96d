### Компьютерные игроки и судьи.

level_name = Weiqi, уровень { $level }
thinking = { side } думают…
judging = Ищем мёртвые камни…
estimate_even = Игра равная
estimate_lead = { side } впереди примерно на { $margin ->
        [one] { $margin } очко
        [few] { $margin } очка
       *[other] { $margin } очков
    }
mistake_cost = Потеря — примерно { $cost ->
        [one] { $cost } очко
        [few] { $cost } очка
       *[other] { $cost } очков
    }.
better_move = Лучше было { $point }.
better_pass = Лучше было спасовать.
better_line = Так было лучше. { $estimate }.
grade_best = Лучший ход.
grade_good = Хороший ход.
grade_inaccuracy = Неточность.
grade_mistake = Ошибка.
grade_blunder = Грубая ошибка.
average_loss = Потеря очков за ход
stage_opening = Начало
stage_middle = Середина
stage_end = Конец
tenths = { $whole },{ $tenth }
judged_by = Судья: { $name }
review_kept = Анализ сохранён вместе с копией партии в разделе «Партии».
column_move = Ход
column_lead = Перевес
column_chance = Шансы
column_visits = Визиты
column_pass = пас
needs_engine = За { $color ->
        [black] чёрных
       *[white] белых
    } играет внешний движок, а файл не может его запустить. Укажите его снова: { $color ->
        [black] --black
       *[white] --white
    } gtp:КОМАНДА
engine_error = Движок «{ $command }» { $cause }
engine_no_command = не задан: команда пуста или в ней не закрыта кавычка
engine_cannot_start = не запускается. { $cause }
engine_died = неожиданно завершился
engine_died_saying = неожиданно завершился с сообщением: { $complaint }
engine_silent = не ответил за { $seconds } с. Время ожидания задаёт WEIQI_ENGINE_TIMEOUT
engine_flood = выводит гораздо больше, чем бывает в ответе
engine_nonsense = ответил не по протоколу GTP: { $text }
engine_refused = отклонил команду «{ $command }»: { $reason }
engine_board = не умеет играть на доске { $size }
engine_illegal = выбрал запрещённый ход: { $play }
engine_no_analysis = не умеет анализировать партии: у него нет kata-analyze

network_own = встроенная
network_chosen = Теперь Weiqi использует сеть { $name }.
network_replaced = { $trouble }. Вместо неё используется встроенная сеть
network_unknown = Это не нейросеть. Сети KataGo — это файлы .bin.gz или .txt.gz, распаковывать их не нужно
network_cut_short = Файл нейросети обрывается: возможно, он не докачан
network_version = У нейросети формат версии { $version }, а читаются только версии с 8 по 17
network_too_large = Нейросети понадобилось бы больше 4 ГБ памяти
network_that_works = Подойдёт любая сеть b18c384nbt или b28c512nbt с katagotraining.org
network_unsupported = В нейросети есть часть, которую Weiqi не умеет вычислять ({ $part })
network_damaged = Файл нейросети повреждён ({ $fault })

no_such_opponent = В этой программе нет соперника по имени { $name }. Укажите другого: «weiqi resume --black» или «--white»
