//! A review, written into its game for other programs to show.

use go_core::{EditError, Mark, Move, MoveNumber, NodeId, Note, Record, Symbol};
use go_tutor::{Mistake, Review};
use go_words::Language;

use crate::Wording;

/// Keeps a review in its record. Each of the costliest moves also gets a comment, and the better
/// line as a variation.
///
/// # Errors
///
/// If the review is not of this record, or the record is full.
pub fn annotate(
    record: &mut Record,
    review: &Review,
    judge: &str,
    wording: Wording,
) -> Result<(), EditError> {
    if let Some((earlier, _)) = Review::stored_in(record, review.line()) {
        take_back(record, &earlier)?;
    }
    for edit in review.storing_in(record, judge) {
        record.apply(edit)?;
    }
    for mistake in review.costliest() {
        let Some(played) = review.line().node_of(mistake.number) else { continue };
        let parent = record.get(played).and_then(|it| it.parent());
        let parent = parent.ok_or(EditError::NoSuchNode(played))?;
        add_comment(record, played, &wording.verdict(review, mistake.number).unwrap_or_default())?;
        let mut marks = record[played].marks().to_vec();
        let unmarked =
            mistake.better.point().filter(|&it| marks.iter().all(|mark| mark.point != it));
        marks.extend(unmarked.map(|point| Mark { symbol: Symbol::Triangle, point }));
        record.annotate(played, Note::Marks(marks))?;
        add_better_line(record, parent, &mistake, review, wording)?;
    }
    Ok(())
}

/// Removes the comments and triangles of an earlier review, which might contradict the new one's.
/// Its variations stay, since a person may have added to them.
fn take_back(record: &mut Record, review: &Review) -> Result<(), EditError> {
    for number in (1..=review.last_move().0).map(MoveNumber) {
        let played = review.line().node_of(number);
        let Some((played, better)) = played.zip(review.better_than(number)) else { continue };
        let advised = record[played].play().map(|play| Move { action: better, ..play });
        let advised_after = |it| record.children(it).find(|&it| record[it].play() == advised);
        let variation = record[played].parent().and_then(advised_after);
        if let Some((node, before)) = variation.zip(review.judgement(number.previous())) {
            let lead = before.candidates.first().map(|best| best.lead);
            remove_comment(record, node, |wording| Some(wording.better_line(lead?)))?;
        }
        if remove_comment(record, played, |wording| wording.verdict(review, number))? {
            let mut marks = record[played].marks().to_vec();
            marks.retain(|it| it.symbol != Symbol::Triangle || Some(it.point) != better.point());
            record.annotate(played, Note::Marks(marks))?;
        }
    }
    Ok(())
}

/// Returns whether the node's comment had the text, in any language.
fn remove_comment(
    record: &mut Record,
    node: NodeId,
    text: impl Fn(Wording) -> Option<String>,
) -> Result<bool, EditError> {
    let comment = record[node].comment();
    let mut texts = Language::all().filter_map(|it| text(Wording::new(it)));
    let Some(text) = texts.find(|it| comment.contains(it)) else { return Ok(false) };
    record.annotate(node, Note::Comment(comment.replace(&text, "").trim_end().into()))?;
    Ok(true)
}

fn add_better_line(
    record: &mut Record,
    mut node: NodeId,
    mistake: &Mistake,
    review: &Review,
    wording: Wording,
) -> Result<(), EditError> {
    let judgement = review.judgement(mistake.number.previous());
    let Some(best) = judgement.and_then(|it| it.candidates.first()) else { return Ok(()) };
    let colors = [mistake.play.color, !mistake.play.color].into_iter().cycle();
    for (index, (&action, color)) in
        review.line_after(mistake.number.previous()).iter().zip(colors).enumerate()
    {
        let play = Some(Move { color, action });
        let known = record.children(node).find(|&child| record[child].play() == play);
        node = known.map_or_else(|| record.add(node, play), Ok)?;
        if index == 0 {
            let verdict = wording.better_line(best.lead);
            add_comment(record, node, &verdict)?;
        }
    }
    Ok(())
}

/// What a person wrote stays first.
fn add_comment(record: &mut Record, node: NodeId, text: &str) -> Result<(), EditError> {
    let comment = match record[node].comment() {
        "" => text.to_owned(),
        old if old.contains(text) => return Ok(()),
        old => format!("{old}\n\n{text}"),
    };
    record.annotate(node, Note::Comment(comment))
}
