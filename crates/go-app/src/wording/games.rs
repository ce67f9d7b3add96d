use go_core::{Color, Details, Field, Outcome, Size};
use go_library::{GameNumber, Kind, Listing, Summary};
use go_words::printable;

use super::{Tone, Wording};

/// A listed game in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSummary {
    /// The players; failing those the game's title, or its file.
    pub title: String,
    /// The date, the board and the length; or why the file gave no game.
    pub facts: String,
    /// The result, or what stands in its place.
    pub status: String,
    /// Notable for a match that could go on, and an alert for damage.
    pub tone: Tone,
}

impl Wording {
    /// What a list says of a game.
    pub fn summary(self, listing: &Listing) -> GameSummary {
        let summary = match &listing.summary {
            Ok(summary) => summary,
            Err(cause) => {
                let title = self.file_of(listing);
                let status = self.0.listed_unreadable();
                return GameSummary { title, facts: self.cause(cause), status, tone: Tone::Alert };
            }
        };
        let Summary { details, board, moves, is_damaged, .. } = summary;
        let is_named = Color::BOTH.into_iter().any(|color| details.name(color).is_some());
        let title = match (details.text(Field::Title), listing.kind) {
            (Some(title), _) if !is_named => printable(title),
            (None, Kind::File | Kind::Study) if !is_named => self.file_of(listing),
            _ => Color::BOTH.map(|color| self.player(details, color)).join(" – "),
        };
        let date = details.text(Field::Date).map(printable);
        let facts = [date, Some(board.size().to_string()), Some(self.0.listed_moves(*moves))];
        let status = [
            is_damaged.then(|| self.0.listed_damaged()),
            listing.is_unfinished().then(|| self.0.listed_unfinished()),
            (listing.kind == Kind::Study).then(|| self.0.listed_study()),
            match details.outcome() {
                Some(outcome @ Outcome::Win(winner, _)) => {
                    Some(format!("{} ({outcome})", self.0.wins(winner)))
                }
                _ => self.result(details),
            },
        ];
        let tone = match (is_damaged, listing.is_unfinished()) {
            (true, _) => Tone::Alert,
            (false, true) => Tone::Notable,
            (false, false) => Tone::Calm,
        };
        GameSummary { title, facts: joined(facts), status: joined(status), tone }
    }

    /// Whether a game has a word that starts with each word of `query`, in any letter case: in its
    /// details, in what [`Wording::summary`] says of it, or in its file's name.
    pub fn finds(self, query: &str, listing: &Listing) -> bool {
        if query.trim().is_empty() {
            return true;
        }
        let GameSummary { title, facts, status, .. } = self.summary(listing);
        let mut text = [title, facts, status, self.file_of(listing)].join("\n");
        if let Ok(Summary { details, .. }) = &listing.summary {
            let ranks = Color::BOTH.map(Field::Rank).into_iter();
            let fields = ranks.chain([Field::Event, Field::Place, Field::Title]);
            text.extend(fields.filter_map(|field| details.text(field)).flat_map(|it| ["\n", it]));
            text.extend(self.result(details).map(|result| format!("\n{result}")));
        }
        let plain = |text: &str| text.to_lowercase().replace('×', "x").replace('ё', "е");
        let text = plain(&text);
        // Chinese, Japanese and Korean put no spaces between the parts of a name.
        let is_in_word = |letter: char| letter.is_alphanumeric() && letter < '\u{1100}';
        let starts_word = |(at, _)| !text[..at].ends_with(is_in_word);
        plain(query).split_whitespace().all(|word| text.match_indices(word).any(starts_word))
    }

    /// A player's name or side, with their rank if it is known.
    pub fn ranked_player(self, details: &Details, color: Color) -> String {
        let rank = details.text(Field::Rank(color)).map(|rank| format!(" ({})", printable(rank)));
        self.player(details, color) + &rank.unwrap_or_default()
    }

    /// What a record says of its game, a line for each of the players, the occasion, the terms and
    /// the result.
    pub fn about(self, size: Size, details: &Details) -> Vec<String> {
        let is_named = Color::BOTH.into_iter().any(|color| details.name(color).is_some());
        let occasion = [Field::Title, Field::Event, Field::Place, Field::Date];
        let lines = [
            is_named.then(|| Color::BOTH.map(|it| self.ranked_player(details, it)).join(" – ")),
            Some(joined(occasion.map(|field| details.text(field).map(printable)))),
            Some(self.terms(size, details)),
            self.result(details),
        ];
        lines.into_iter().flatten().filter(|line| !line.is_empty()).collect()
    }

    fn result(self, details: &Details) -> Option<String> {
        let outcome = details.outcome().map(|outcome| self.outcome(outcome));
        outcome.or_else(|| details.text(Field::Result).map(printable))
    }

    fn file_of(self, listing: &Listing) -> String {
        let name = printable(&listing.path.file_name().unwrap_or_default().to_string_lossy());
        if listing.game == GameNumber::FIRST { name } else { format!("{name} #{}", listing.game) }
    }
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
