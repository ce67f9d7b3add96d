//! A review as properties of its game's nodes, so that it goes wherever the game does.
//! `docs/reference/stored-formats.md` gives the format.

use go_core::{
    Action, Candidate, Color, Edit, Judgement, Line, MoveNumber, Note, Ownership, PointSet,
    Property, Record, Score, Size,
};

use super::Review;
use crate::{Reason, property};

const JUDGEMENT: &str = "WQR";
const JUDGE: &str = "WQJ";
const REASON: &str = "WQW";
const MOST_CANDIDATES: usize = 4;

const LONGEST_NAME: usize = 60;
/// No board and komi give such a lead.
const WILDEST_LEAD: Score = Score::points(10_000);

impl Review {
    /// The edits that keep this review in `record`, which it must be [of](Review::is_of).
    pub fn storing_in(&self, record: &Record, judge: &str) -> Vec<Edit> {
        let numbers = (0..=self.last_move().0).map(MoveNumber);
        let all: Vec<Vec<String>> = numbers.clone().map_while(|it| self.values(it)).collect();
        let sum = checksum(&all.concat().join(" "));
        let edit = |(number, values)| {
            let id = self.line.node_after(number);
            let mut properties = record.get(id)?.properties().to_vec();
            properties.retain(|it| ![JUDGEMENT, JUDGE, REASON].contains(&it.name.as_str()));
            properties.extend(self.reason(number).map(|it| property(REASON, it)));
            properties.push(Property { name: JUDGEMENT.into(), values });
            if number == self.last_move() {
                properties
                    .push(Property { name: JUDGE.into(), values: vec![tame(judge), sum.clone()] });
            }
            Some(Edit::Annotate(id, Note::Properties(properties)))
        };
        numbers.zip(all).filter_map(edit).collect()
    }

    /// The review that a record keeps of a whole line, and the name of its judge. There is none if
    /// the game has changed since. Its judgements do not say who owns what.
    pub fn stored_in(record: &Record, line: &Line) -> Option<(Review, String)> {
        let mut review = Review::new(record, line);
        let values = |number, name: &str| record[line.node_after(number)].property(name);
        let [judge, sum] = values(review.last_move(), JUDGE)? else { return None };
        let mut all = Vec::new();
        for number in (0..=review.last_move().0).map(MoveNumber) {
            all.extend(values(number, JUDGEMENT)?.iter().map(String::as_str));
            let (heading, candidates) = values(number, JUDGEMENT)?.split_first()?;
            let lead = read_lead(heading.strip_prefix(&review.fingerprint(number))?)?;
            let candidates = candidates.iter().take(MOST_CANDIDATES + 1);
            let candidates: Option<_> =
                candidates.map(|it| read_candidate(it, record.size())).collect();
            let ownership = Ownership::from_fn(record.size(), |_| 0.0);
            review.judgements.push(Judgement::new(lead, ownership, candidates?));
            let reason = values(number, REASON).and_then(|it| it.first()?.parse::<Reason>().ok());
            let reason = reason.filter(|it| (it.points - PointSet::all(record.size())).is_empty());
            review.reasons.extend(reason.map(|it| (number, it)));
        }
        // The review of another line may have replaced the judgements of the moves that both have.
        (checksum(&all.join(" ")) == *sum).then(|| (review, tame(judge)))
    }

    /// Whether `stored` is what a review by this judge is stored under.
    pub fn is_same_judge(stored: &str, judge: &str) -> bool {
        stored == tame(judge)
    }

    /// The move that was played is always kept, since its grade depends on it.
    fn values(&self, number: MoveNumber) -> Option<Vec<String>> {
        let judgement = self.judgement(number)?;
        let played = self.play(number.next()).map(|play| play.action);
        let candidates = judgement.candidates.iter().enumerate();
        let kept =
            candidates.filter(|(rank, it)| *rank < MOST_CANDIDATES || Some(it.action()) == played);
        let heading = format!("{} {}", self.fingerprint(number), judgement.lead);
        Some([heading].into_iter().chain(kept.map(|(_, it)| write_candidate(it))).collect())
    }

    /// Stands for all that a judgement depends on, so that one of another position is never shown.
    fn fingerprint(&self, number: MoveNumber) -> String {
        let game = self.game_after(number);
        let position = game.position();
        let details = self.record.details();
        let board = position.board();
        let stones =
            board.size().rows().flatten().map(|it| board.get(it).map_or('.', Color::letter));
        let text = format!(
            "{} {} {} {} {} {} {}",
            stones.collect::<String>(),
            position.to_move().letter(),
            position.captures(Color::Black),
            position.captures(Color::White),
            details.komi().unwrap_or_default(),
            details.handicap(),
            details.counting_rules().name(),
        );
        checksum(&text)
    }
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

/// What is left needs no escape, in SGF or on a screen.
fn tame(name: &str) -> String {
    let is_tame = |letter: &char| letter.is_alphanumeric() || " -_.".contains(*letter);
    name.chars().filter(is_tame).take(LONGEST_NAME).collect()
}

fn write_candidate(candidate: &Candidate) -> String {
    let line: Vec<String> =
        candidate.line.iter().take(Review::LONGEST_LINE).map(Action::to_string).collect();
    format!("{} {} {}", candidate.lead, candidate.effort, line.join(" "))
}

fn read_candidate(text: &str, size: Size) -> Option<Candidate> {
    let mut words = text.split_whitespace();
    let lead = read_lead(words.next()?)?;
    let effort = words.next()?.parse().ok()?;
    let is_on_board = |action: &Action| action.point().is_none_or(|it| size.contains(it));
    let action = |word: &str| word.parse().ok().filter(is_on_board);
    let line: Option<_> = words.take(Review::LONGEST_LINE).map(action).collect();
    Some(Candidate::new(line?, lead, effort))
}

fn read_lead(text: &str) -> Option<Score> {
    text.trim().parse().ok().filter(|it| (Score::ZERO - WILDEST_LEAD..WILDEST_LEAD).contains(it))
}
