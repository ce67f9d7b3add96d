use go_engine::Rank;
use go_tutor::{EvenGame, Part, Strength};

use super::Wording;

impl Wording {
    /// A rank in words, such as "12 kyu".
    pub fn rank(self, rank: Rank) -> String {
        let number = rank.number().into();
        if rank.is_dan() { self.0.rank_dan(number) } else { self.0.rank_kyu(number) }
    }

    /// The opponent and any handicap, as in "12 kyu, handicap 3".
    pub fn even_game(self, game: EvenGame) -> String {
        self.0.even_game(&self.rank(game.opponent), game.handicap.stones().into())
    }

    /// A learner may be weaker than any rank that the engine has.
    pub(crate) fn strength(self, strength: Strength) -> String {
        match (-strength.0).round() as u32 {
            0 => self.rank(strength.rank()),
            below => self.0.rank_kyu(u32::from(Rank::WEAKEST.number()) + below),
        }
    }

    pub(crate) fn learner(self, name: &str) -> String {
        if name.is_empty() { self.0.class_nameless() } else { go_words::printable(name) }
    }

    pub(crate) fn part(self, part: Part) -> String {
        match part {
            Part::FirstCourse => self.0.part_first_course(),
            Part::Problems => self.0.part_problems(),
            Part::SecondCourse => self.0.part_second_course(),
            Part::Collection => self.0.part_collection(),
        }
    }
}
