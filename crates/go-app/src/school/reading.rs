//! A lesson's task, told one thought at a time.

use go_tutor::Kind;
use go_words::{Language, width_in_ems};

use super::lessons::OpenLesson;

/// Sentences stay together while they fit this many ems, which is about four lines of a phone.
const LONGEST_THOUGHT: f32 = 74.0;

/// How far a learner has read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    /// They have gone on so many times.
    Paced(usize),
    /// They have answered, or the board has moved, so the task must be in sight.
    Done,
}

impl OpenLesson {
    /// The thoughts that have been told, the newest last, and whether there are more.
    pub(crate) fn thoughts(&self, words: Language) -> (Vec<String>, bool) {
        let exercise = self.session.exercise();
        let task = exercise.task(words);
        if self.session.lesson().kind() != Kind::Lesson {
            return (vec![task], false);
        }
        let mut thoughts = thoughts_in(&task);
        let all = thoughts.len();
        if let Reading::Paced(turns) = self.reading
            && exercise.is_waiting()
        {
            thoughts.truncate(turns + 1);
        }
        let has_more = thoughts.len() < all;
        (thoughts, has_more)
    }
}

fn thoughts_in(text: &str) -> Vec<String> {
    let mut thoughts: Vec<String> = Vec::new();
    let mut sentence = String::new();
    for word in text.split_inclusive([' ', '。', '！', '？']) {
        sentence.push_str(word);
        if !word.trim_end().ends_with(['.', '!', '?', '。', '！', '？']) {
            continue;
        }
        let sentence = std::mem::take(&mut sentence);
        match thoughts.last_mut() {
            Some(last) if width_in_ems(last) + width_in_ems(&sentence) <= LONGEST_THOUGHT => {
                last.push_str(&sentence)
            }
            _ => thoughts.push(sentence),
        }
    }
    thoughts.extend((!sentence.is_empty()).then_some(sentence));
    thoughts.iter().map(|it| it.trim_end().into()).collect()
}

#[test]
fn a_long_task_is_parted_between_its_sentences_in_any_script() {
    for sentence in [
        "White has a komi of 6.5 points, so look at D4 again, and count. ",
        "这一盘棋里，白棋有六目半的贴目，所以再看看这里有没有更大的地方可以下呢？",
    ] {
        let thoughts = thoughts_in(&sentence.repeat(3));
        assert_eq!(thoughts, [sentence.repeat(2).trim_end(), sentence.trim_end()]);
    }
}
