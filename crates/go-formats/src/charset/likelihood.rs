//! Finds the encoding that makes the most sense of some bytes.
//!
//! A game often has no text but two names, too little for a general detector alone. So each
//! candidate's reading is priced in bits, by how common its characters are in that encoding's
//! language and in Go records. What the file declares and what `chardetng` says earn a discount.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, IBM866, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1251,
    WINDOWS_1252,
};

/// The encodings that are tried, each with a penalty in bits for how rare it is.
const CANDIDATES: [(&Encoding, f32); 10] = [
    (UTF_8, 0.0),
    (GBK, 0.0),
    (SHIFT_JIS, 1.0),
    (EUC_KR, 1.0),
    (WINDOWS_1252, 1.0),
    (WINDOWS_1251, 1.5),
    (BIG5, 2.0),
    (KOI8_R, 3.0),
    (EUC_JP, 4.0),
    (IBM866, 6.0),
];
/// How many bits worse than the best a declared encoding may score without causing a warning.
const TOLERATED_EXCESS: f32 = 2.0;
const SAMPLE_BYTES: usize = 4096;

/// Surnames, given names and the words of the game, in simplified, traditional and Japanese forms.
const COMMON_HAN: &str = "黑黒白棋碁围圍囲手段级級初一二三四五六七八九十第届屆回期局盘盤胜勝负負中半目子贴貼让讓先方赛賽战戰戦杯盃\
名人本因坊王位天元圣聖冠军軍决決选選预預联聯世界国國日韩韓台院的是不了在有这這这个個上下左右角边邊大小好活死劫吃打可以也就后後着著\
要没沒对對我你他时時分秒年月如果但图圖变變化形势勢地空厚实實外提长長飞飛断斷接应應该該很能会會到为為来來多最无無和与與\
李张張刘劉陈陳杨楊黄黃赵趙周吴吳徐孙孫马馬朱胡郭何林高罗羅郑鄭梁谢謝宋唐许許邓鄧曹彭曾萧蕭田董潘袁蔡蒋蔣余俞丁江范孔常古柯聂聶芈辜连連檀邱\
朴金崔申姜安尹山井川村藤木野原松石加武宫宮依羽根坂桥橋内岛島谷河佐伊竹芝沢澤仲上光秀清源正明文平华華伟偉东東海龙龍昊力洁潔卫衛晓曉春俊志宇浩\
杰傑昌镐鎬治勋勳裕太郎雄男夫英敬吾直树樹行道策哲新越耀廷强強云雲成德家生玉立铭銘栩虎丸辽遼嘉君彦彥佳慧美芳";
/// Surnames, given names and the words of the game, in Korean.
const COMMON_HANGUL: &str = "흑백승패불계집반단급국대전기제회배수선호덤공초읽시간분바둑한중일세결본예차번리그타젬\
김이박최정강조윤장임오서신권황안송류유홍고문양손허남심노하곽성주우구민나진지엄채원천방변목창돌훈현환철영동준상재석혁용태형희명경광종병규연은윤\
가는을를에의도로으다고면과와것있없했었니습입요어아여사자게해내면서만라러렇데되될좋않보마무부모소점실착후음각거더또위인적치할합";

/// The likeliest encoding. If the declared one wins only because it is declared, the second value
/// is the encoding that would have won otherwise.
pub(super) fn most_likely(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> (&'static Encoding, Option<&'static Encoding>) {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let detected = detector.guess(None, Utf8Detection::Allow);
    let foreign = sample.iter().filter(|byte| !byte.is_ascii()).count() as f32;

    let read = |encoding: &'static Encoding| encoding.decode_without_bom_handling(&sample).0;
    let total = |(encoding, prior): (&'static Encoding, f32)| {
        let discount = match encoding {
            _ if encoding != detected => 0.0,
            // Text in another encoding is seldom valid UTF-8 by chance.
            _ if encoding == UTF_8 => 2.0 + 2.0 * foreign,
            _ => 1.0 + 0.25 * foreign,
        };
        (encoding, prior + price(&read(encoding), encoding) - discount)
    };
    let priced = CANDIDATES.into_iter().chain([(detected, 5.0)]).map(total);
    let (best, least) = priced.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((UTF_8, 0.0));
    let Some((declared, asked)) = declared.map(|declared| total((declared, 0.0))) else {
        return (best, None);
    };

    // Latin-1 is SGF's default, which programs declare whatever the text is.
    let trust = if declared == WINDOWS_1252 { 4.0 } else { 6.0 + 0.5 * foreign };
    match asked - least {
        excess if excess <= TOLERATED_EXCESS || read(declared) == read(best) => (declared, None),
        excess if excess <= trust => (declared, Some(best)),
        _ => (best, None),
    }
}

/// The first stretches that are not ASCII, each with a little of what is around it.
fn sample(bytes: &[u8]) -> Vec<u8> {
    const CONTEXT: usize = 6;
    let mut sample = Vec::new();
    for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        if run[0].is_ascii() && run.len() > 2 * CONTEXT {
            sample.extend(run[..CONTEXT].iter().chain(&run[run.len() - CONTEXT..]));
        } else {
            sample.extend(run.iter().take(2 * SAMPLE_BYTES));
        }
        if sample.len() > SAMPLE_BYTES && run[0].is_ascii() || sample.len() > 2 * SAMPLE_BYTES {
            break;
        }
    }
    sample
}

fn price(text: &str, encoding: &'static Encoding) -> f32 {
    let characters: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    characters.windows(3).map(|around| price_of(around[0], around[1], around[2], encoding)).sum()
}

fn price_of(before: char, character: char, after: char, encoding: &'static Encoding) -> f32 {
    let touches_latin = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
    let inside_word =
        if before.is_ascii_alphabetic() && after.is_ascii_lowercase() { 6.0 } else { 0.0 };
    let odd_case = if before.is_lowercase() && character.is_uppercase() { 7.0 } else { 0.0 };
    match character {
        // A bracket that closes nothing was most likely the second byte of a character.
        ']' if !after.is_ascii() || after == ']' => 12.0,
        '[' | ']' | ';' | ' ' => 2.0,
        _ if character.is_ascii() => 5.0,
        char::REPLACEMENT_CHARACTER => {
            if encoding == UTF_8 {
                19.0
            } else {
                30.0
            }
        }
        'ぁ'..='ヿ' if encoding == SHIFT_JIS || encoding == EUC_JP || encoding == UTF_8 => 8.8,
        'ぁ'..='ヿ' => 15.0,
        '\u{ff61}'..='\u{ff9f}' => 12.0,
        '\u{3000}'..='\u{3011}' | '！'..='～' => 9.0,
        '一'..='\u{9fff}' if COMMON_HAN.contains(character) => {
            inside_word + if encoding == EUC_KR { 12.0 } else { 9.0 }
        }
        '가'..='힣' if COMMON_HANGUL.contains(character) => 8.0 + inside_word,
        '一'..='\u{9fff}' | '가'..='힣' => price_by_tier(character, encoding) + inside_word,
        '’' | '‘' | '“' | '”' | '–' | '—' | '…' | '«' | '»' | '·' | '°' | '½' | '№' | '©' | '×'
        | '\u{a0}' => 9.0,
        _ if !encoding.is_single_byte() && encoding != UTF_8 => 18.0,
        'Ѐ'..='ԯ' => {
            cyrillic_price(before, character) + odd_case + if touches_latin { 8.0 } else { 0.0 }
        }
        'À'..='ɏ' if character.is_alphabetic() => {
            6.0 + odd_case + if touches_latin { 0.0 } else { 6.0 }
        }
        _ if character.is_alphabetic() && character > 'ɏ' => {
            7.0 + odd_case + if touches_latin { 8.0 } else { 0.0 }
        }
        _ => 16.0,
    }
}

/// Prices a character by its tier, since each national standard puts everyday ones in the first.
fn price_by_tier(character: char, encoding: &'static Encoding) -> f32 {
    let mut buffer = [0; 4];
    let (bytes, _, _) = encoding.encode(character.encode_utf8(&mut buffer));
    let lead = bytes[0];
    let trail = bytes.get(1).copied().unwrap_or(0);
    let (first, second) = match encoding {
        _ if encoding == UTF_8 => return 13.5,
        _ if encoding == SHIFT_JIS => (0x88..=0x98, 0x99..=0xea),
        _ if encoding == BIG5 => (0xa4..=0xc6, 0xc9..=0xf9),
        // These byte ranges are the extensions of GBK and EUC-KR.
        _ if trail < 0xa1 || lead < 0xa1 => {
            return if encoding == GBK || encoding == GB18030 { 17.5 } else { 22.0 };
        }
        _ if encoding == EUC_KR => (0xb0..=0xc8, 0xca..=0xfd),
        _ if encoding == EUC_JP => (0xb0..=0xcf, 0xd0..=0xf4),
        _ => (0xb0..=0xd7, 0xd8..=0xf7),
    };
    if first.contains(&lead) {
        13.0
    } else if second.contains(&lead) {
        16.5
    } else {
        20.0
    }
}

fn cyrillic_price(before: char, letter: char) -> f32 {
    let lower = letter.to_lowercase().next().unwrap_or(letter);
    let frequency = match lower {
        _ if "оеаинтсрвл".contains(lower) => 3.8,
        _ if "кмдпуяыьгзбчй".contains(lower) => 5.5,
        'а'..='я' | 'ё' | 'і' | 'ї' | 'є' => 7.5,
        _ => 13.0,
    };
    // Names start with a capital, and words are seldom all capitals.
    let case = match (before.is_alphabetic(), letter.is_uppercase()) {
        (true, true) => 2.0,
        (false, false) if before == '[' => 2.0,
        _ => 0.0,
    };
    frequency + case
}
