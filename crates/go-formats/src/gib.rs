//! Tygem's GIB: a header of `\[KEY=value\]` lines, then one move a line.

use go_core::{Action, Color, Detail, Field, Handicap, Outcome, Record, Score, Size, Victory};

use crate::{
    Guess,
    builder::RecordBuilder,
    lines::{Line, find_marker, lines, strip_prefix},
    phrases,
    report::{Failure, Log, Offset, quote},
};

pub(crate) fn find(text: &str) -> Option<Offset> {
    find_marker(text, &["\\HS", "\\GS"])
}

pub(crate) fn read(text: &str, log: &mut Log) -> Result<Record, Failure> {
    let mut builder = RecordBuilder::new(Size::FULL);
    let is_marker = |line: &Line<'_>, marker| line.text.eq_ignore_ascii_case(marker);
    let header =
        Header(lines(text).take_while(|line| !is_marker(line, "\\GS")).take(1000).collect());
    header.describe(&mut builder, log)?;
    // The format names no rules. These are the server's.
    builder.set_rules("Korean");

    let mut is_closed = false;
    for line in lines(text).skip_while(|line| !is_marker(line, "\\GS")).skip(1) {
        is_closed = is_marker(&line, "\\GE");
        if is_closed || !line.is_whole {
            break;
        }
        read_line(&mut builder, line, log)?;
    }
    if !is_closed {
        log.warn(text.len(), Guess::CutShort);
    }
    builder.place_missing_handicap(0, log)?;
    Ok(builder.record)
}

fn read_line(builder: &mut RecordBuilder, line: Line<'_>, log: &mut Log) -> Result<(), Failure> {
    let mut words = line.text.split_whitespace();
    let kind = words.next().unwrap_or_default().to_ascii_uppercase();
    let numbers: Vec<u16> = words.take(5).map_while(|word| word.parse().ok()).collect();
    match (kind.as_str(), &numbers[..]) {
        ("INI", &[_, _, handicap, ..]) => {
            builder.record.describe(Detail::Handicap(Handicap(handicap)))
        }
        ("STO", &[_, _, side @ (1 | 2), column, row]) => {
            let point = || builder.point_from_top(column.try_into().ok()?, row.try_into().ok()?);
            let point =
                point().ok_or_else(|| builder.off_board(&format!("{column} {row}"), line.at))?;
            let color = if side == 1 { Color::Black } else { Color::White };
            builder.play(color, Action::Place(point), line.at)?;
        }
        ("SKI", _) => {
            let last = builder.record[builder.tip].play();
            let color =
                last.map_or_else(|| builder.record.start().to_move(), |play| play.color.opponent());
            builder.play(color, Action::Pass, line.at)?;
        }
        // Lines of bare numbers count the lines that follow.
        _ if kind.bytes().all(|byte| byte.is_ascii_digit()) => {}
        _ => log.warn(line.at, Guess::Skipped(quote(line.text))),
    }
    Ok(())
}

struct Header<'a>(Vec<Line<'a>>);

impl<'a> Header<'a> {
    fn line(&self, key: &str) -> Option<(Offset, &'a str)> {
        self.0.iter().find_map(|line| {
            let value = strip_prefix(line.text.strip_prefix("\\[")?, key)?.strip_prefix('=')?;
            Some((line.at, value.strip_suffix("\\]")?.trim()))
                .filter(|(_, value)| !value.is_empty())
        })
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.line(key).map(|(_, value)| value)
    }

    /// The value of one `KEY:value` pair in the `GAMEINFOMAIN` list.
    fn summary(&self, key: &str) -> Option<&'a str> {
        self.get("GAMEINFOMAIN")?
            .split(',')
            .find_map(|pair| strip_prefix(pair.trim(), key)?.strip_prefix(':'))
    }

    fn tenths(&self, key: &str) -> Option<Score> {
        let tenths: i16 =
            self.summary(key).or_else(|| self.get(&format!("GAME{key}")))?.trim().parse().ok()?;
        Some(Score::from_hundredths(i32::from(tenths) * 10))
    }

    fn describe(&self, builder: &mut RecordBuilder, log: &mut Log) -> Result<(), Failure> {
        for (color, key) in [(Color::Black, "GAMEBLACKNAME"), (Color::White, "GAMEWHITENAME")] {
            let player = self.get(key).unwrap_or_default();
            let (name, rank) =
                player.strip_suffix(')').and_then(|it| it.rsplit_once('(')).unwrap_or((player, ""));
            builder.set_text(Field::Name(color), name);
            builder.set_text(Field::Rank(color), rank);
        }
        builder.set_text(Field::Title, self.get("GAMENAME").unwrap_or_default());
        builder.set_text(Field::Place, self.get("GAMEPLACE").unwrap_or_default());
        builder.set_text(
            Field::Date,
            &self.get("GAMEDATE").and_then(phrases::date).unwrap_or_default(),
        );
        builder.record.describe(Detail::Komi(self.tenths("GONGJE")));

        let margin = self.tenths("ZIPSU").map_or(Victory::Unspecified, Victory::Points);
        let win = match self.summary("GRLT").map(str::trim) {
            Some("0") => Some((Color::Black, margin)),
            Some("1") => Some((Color::White, margin)),
            Some("3") => Some((Color::Black, Victory::Resignation)),
            Some("4") => Some((Color::White, Victory::Resignation)),
            Some("7") => Some((Color::Black, Victory::Time)),
            Some("8") => Some((Color::White, Victory::Time)),
            _ => None,
        };
        match (win, self.line("GAMERESULT")) {
            (Some((winner, victory)), _) => {
                builder.record.describe(Detail::Outcome(Some(Outcome::Win(winner, victory))))
            }
            (None, Some((at, words))) => builder.set_result(words, at, log),
            (None, None) => {}
        }

        // Main time, the length of a period, and the number of periods.
        let clock: Vec<&str> =
            self.summary("GTIME").map_or(Vec::new(), |clock| clock.splitn(3, '-').collect());
        let overtime = clock
            .get(1)
            .zip(clock.get(2))
            .map(|(seconds, periods)| format!("{periods}x{seconds} byo-yomi"));
        let remarks = ["GAMECONDITION", "GAMECOMMENT"].into_iter().filter_map(|key| self.get(key));
        let remarks = remarks.collect::<Vec<_>>().join("\n");
        let main_time = clock.first().copied();
        builder.keep(&[
            ("GC", Some(remarks.as_str())),
            ("OT", overtime.as_deref()),
            ("TM", main_time),
        ])
    }
}
