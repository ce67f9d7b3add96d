use go_core::{Fault, Irregularity, Size};
use go_formats::{Guess, Place, Problem, ReadError};

use super::Wording;

impl Wording {
    pub(super) fn guess(self, warning: &go_formats::Warning) -> String {
        let words = self.0;
        let text = match &warning.guess {
            Guess::Encoding(encoding) => words.guessed_encoding(encoding),
            Guess::OtherEncoding(declared, encoding) => words.other_encoding(declared, encoding),
            Guess::BrokenText(encoding) => words.broken_text(encoding),
            Guess::CutShort => words.cut_short(),
            Guess::Unclosed => words.unclosed(),
            Guess::Skipped(text) => words.skipped(text),
            Guess::StrayMoves => words.stray_moves(),
            Guess::AfterVariation => words.after_variation(),
            Guess::BracketInText => words.bracket_in_text(),
            Guess::ValueEnd => words.value_end(),
            Guess::LetterCase(text) => words.letter_case(text),
            Guess::SeveralMoves => words.several_moves(),
            Guess::Komi(text, komi) => words.odd_komi(text, *komi),
            Guess::HandicapStones(handicap) => words.handicap_stones_added(*handicap),
            Guess::NoHandicapStones(handicap) => words.handicap_stones_missing(*handicap),
            Guess::Unreadable(text) => words.unreadable(text),
            Guess::PointLeftOut(text) => words.point_left_out(text),
            Guess::More(count) => words.more_guesses(*count),
            other => other.to_string(),
        };
        self.at(Some(warning.place), text)
    }

    pub(super) fn irregularity(self, irregularity: &Irregularity) -> String {
        let words = self.0;
        let fault = match irregularity.fault {
            Fault::Occupied => words.fault_occupied(),
            Fault::Suicide => words.fault_suicide(),
            Fault::Ko => words.fault_ko(),
            _ => words.fault_out_of_turn(),
        };
        words.irregular(irregularity.number, &irregularity.play.to_string(), &fault)
    }

    pub(super) fn unreadable(self, error: &ReadError) -> String {
        let words = self.0;
        let text = match &error.problem {
            Problem::Empty => words.is_empty(),
            Problem::Picture => words.is_picture(),
            Problem::Archive => words.is_archive(),
            Problem::WebPage => words.is_web_page(),
            Problem::NoGame => words.has_no_game(),
            Problem::OtherGame(code) => words.other_game(code),
            Problem::BoardSize(size) => {
                words.board_size(size, Size::MIN_SIDE.into(), Size::MAX_SIDE.into())
            }
            Problem::OffBoard(point, size) => words.point_off_board(point, *size),
            Problem::TooLarge => words.too_much_memory(),
        };
        self.at(error.place, text)
    }

    fn at(self, place: Option<Place>, text: String) -> String {
        place.map_or_else(|| text.clone(), |place| self.0.at_place(place.line, place.column, &text))
    }
}
