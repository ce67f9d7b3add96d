### Model-translated from English. Corrections from players are welcome.

level_name = Weiqi 레벨 { $level }
thinking = { side }이 생각 중…
judging = 죽은 돌을 찾는 중…
estimate_even = 형세가 팽팽합니다
estimate_lead = { side }이 약 { $margin }집 앞섭니다
mistake_cost = 이 수로 약 { $cost }집을 손해 보았습니다.
better_move = { $point } 자리가 더 좋았습니다.
better_pass = 패스가 더 좋았습니다.
better_line = 더 좋은 수순입니다. { $estimate }.
grade_best = 최선의 수입니다.
grade_good = 좋은 수입니다.
grade_inaccuracy = 조금 아쉬운 수입니다.
grade_mistake = 실수입니다.
grade_blunder = 큰 실수입니다.
average_loss = 한 수당 손해(집)
stage_opening = 초반
stage_middle = 중반
stage_end = 종반
tenths = { $whole }.{ $tenth }
judged_by = 판단: { $name }
review_kept = 복기 내용은 기보 사본과 함께 기보함에 보관됩니다.
column_move = 수
column_lead = 집 차이
column_chance = 승률
column_visits = 탐색 수
column_pass = 패스
needs_engine = { side }은 외부 엔진이 두는데, 파일에서 프로그램을 실행할 수는 없습니다. 다음 옵션으로 다시 지정하세요: { $color ->
        [black] --black
       *[white] --white
    } gtp:COMMAND
engine_error = “{ $command }” 엔진: { $cause }
engine_no_command = 올바른 명령이 아닙니다. 비어 있거나 따옴표가 닫히지 않았습니다
engine_cannot_start = 시작할 수 없습니다. { $cause }
engine_died = 갑자기 종료되었습니다
engine_died_saying = 다음 메시지를 남기고 갑자기 종료되었습니다: { $complaint }
engine_silent = { $seconds }초 동안 응답이 없습니다. 더 기다리려면 WEIQI_ENGINE_TIMEOUT 값을 늘리세요
engine_flood = 응답이라기에는 너무 많은 내용을 출력했습니다
engine_nonsense = GTP가 아닌 응답을 보냈습니다: { $text }
engine_refused = “{ $command }” 명령을 거부했습니다: { $reason }
engine_board = { $size } 판에서는 둘 수 없습니다
engine_illegal = 규칙에 어긋나는 수를 골랐습니다: { $play }
engine_no_analysis = kata-analyze 기능이 없어 복기할 수 없습니다

network_own = Weiqi 내장
network_chosen = 이제 Weiqi가 { $name } 신경망을 씁니다.
network_replaced = { $trouble }. 대신 Weiqi 내장 신경망을 씁니다
network_unknown = 신경망 파일이 아닙니다. KataGo 신경망은 .bin.gz 또는 .txt.gz 파일이며, 압축을 풀지 않고 씁니다
network_cut_short = 신경망 파일이 잘렸습니다. 내려받기가 끝나지 않았을 수 있습니다
network_version = 신경망 형식이 버전 { $version }입니다. 버전 8부터 17까지만 읽을 수 있습니다
network_too_large = 이 신경망은 4 GB가 넘는 메모리가 필요합니다
network_that_works = katagotraining.org의 b18c384nbt나 b28c512nbt 신경망은 쓸 수 있습니다
network_unsupported = 신경망에 Weiqi가 실행할 수 없는 부분이 있습니다: { $part }
network_damaged = 신경망이 손상되었습니다: { $fault }

no_such_opponent = 이 프로그램에는 이름이 { $name }인 상대가 없습니다. “weiqi resume --black” 또는 “--white” 옵션으로 다른 상대를 지정하세요
