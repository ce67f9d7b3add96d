//! A replay: what is said of the position, with the review and the analysis.

use go_core::{Color, Line, NodeId};
use go_session::{Event, Seek};
use go_words::{Language, printable, sentences, shortened};

use super::{Block, Commentary, Page, ReviewSummary, Touch, game, marks, review};
use crate::{
    Notice, Offer, OpenReplay, Role, Screen, Tone, Tool, UserAction, Wording, offer::offer,
};

/// In ems. A file may hold a name of any length.
const LONGEST_DETAIL: f32 = 600.0;

pub(crate) fn replay(open: &OpenReplay, role: Role, words: Language) -> Page {
    let view = open.replay().view();
    let wording = Wording::new(words);
    let to_move = view.position().to_move();
    let mut panel = Vec::from_iter(game::count(&view, wording));
    // The table of the count has the result.
    if panel.is_empty() || open.search.is_some() || !view.comment().trim().is_empty() {
        panel.push(Block::Commentary(commentary(open, role, words)));
    }
    if let Some(failure) = open.analysis_failure() {
        panel.push(Block::alert(printable(failure)));
    } else if open.is_analysing() {
        panel.push(Block::Table(review::analysis(open.analysis(), to_move, words)));
    }
    panel.extend(open.table_of_continuations(words).map(Block::Table));
    if let Some(review) = open.review() {
        let mut summary =
            ReviewSummary::of_side(review, open.reviewed_side, open.reviewer(), words);
        summary.shown = review.number_at(view.node());
        if open.review_failure().is_some() {
            summary.state = words.review_failed();
        }
        // A panel has no room for two tables, nor for this one under the reason for a mistake.
        let losses = summary
            .losses
            .take_if(|_| !open.is_analysing() && open.search.is_none() && open.mistake().is_none());
        panel.push(Block::Review(summary));
        panel.extend(losses.map(Block::Table));
    }
    Page {
        title: Color::BOTH.map(|side| wording.player(view.details(), side)).join(" – "),
        players: Some(game::players(&view, view.side_to_act(), wording, |_| Vec::new())),
        marks: marks::replay_marks(open, wording),
        touch: if open.demonstration.is_some()
            || matches!(open.tool, Tool::Group | Tool::Region | Tool::Search)
        {
            Touch::Point
        } else {
            Touch::Stone(to_move)
        },
        panel,
        ..Page::default()
    }
}

fn commentary(open: &OpenReplay, role: Role, words: Language) -> Commentary {
    if let Some(demonstration) = &open.demonstration {
        return Commentary {
            notice: Notice::new(
                Tone::Notable,
                demonstration.caption.in_words(words),
                String::new(),
            ),
            verdict: String::new(),
            is_mistake: false,
            offers: vec![offer(words.offer_back_to_game(), UserAction::Cancel)],
            comment: String::new(),
        };
    }
    let view = open.replay.view();
    let wording = Wording::new(words);
    let turn = words.turn_of(view.position().to_move());
    let comment = view.comment().trim().to_owned();
    let is_searched = open.shown_search().is_some();
    let verdict = match open.awaits_finding() {
        _ if is_searched => open.found().map_or(words.survey_reading(), |it| {
            words.search_found(it.count(), &open.searched_in())
        }),
        true => words.analysis_running(),
        false => wording.finding_in(open).or_else(|| wording.review_of(open)).unwrap_or_default(),
    };
    let mut notice = open.notice(wording);
    if role == Role::Reader && back_to_game(open, words).is_some() && notice.tone != Tone::Alert {
        notice =
            Notice::new(Tone::Notable, words.trying_variation(), words.trying_variation_advice());
    } else if view.node() == NodeId::ROOT && notice.tone == Tone::Calm && !open.is_earlier_study() {
        let mut lines = wording.about(view.position().board().size(), view.details());
        lines.extend(view.is_set_up().then_some(turn));
        notice.body =
            lines.iter().map(|it| shortened(it, LONGEST_DETAIL)).collect::<Vec<_>>().join("\n");
    } else if notice.body == turn && !(comment.is_empty() && verdict.is_empty()) {
        // The player who is lit says whose turn it is, and these words need the room.
        notice.body.clear();
    }
    if is_searched && notice.tone == Tone::Calm {
        notice.body.clear();
    }
    let is_mistake = open.mistake().is_some() && !open.is_asked_about_group() && !is_searched;
    let mut offers = open.offers_to_show(words);
    offers.extend(
        (is_mistake && role == Role::Owner)
            .then(|| offer(words.try_again(), UserAction::RetryMove)),
    );
    offers.extend(
        (open.is_example && !is_searched)
            .then(|| offer(words.survey_examples(), UserAction::Open(Screen::Survey))),
    );
    Commentary { notice, verdict, is_mistake, offers, comment }
}

/// A visitor has no tree to show where they are, and no match to try a move again in.
pub(crate) fn way_back(open: &OpenReplay, words: Language) -> Option<Offer> {
    let retry = open.mistake().map(|_| offer(words.try_again(), UserAction::Seek(Seek::Back)));
    back_to_game(open, words).or(retry)
}

fn back_to_game(open: &OpenReplay, words: Language) -> Option<Offer> {
    let record = open.replay.timeline().record();
    let game = Line::main(record);
    let shown = open.replay.view().node();
    let fork = record.ancestry(shown).find(|&id| game.number_at(id).is_some())?;
    let back = UserAction::Seek(Seek::Node(game.next(fork).unwrap_or(fork)));
    (fork != shown).then(|| offer(words.offer_back_to_game(), back).suggested(true))
}

impl OpenReplay {
    /// What came of the last change, or else where the game stands.
    pub(crate) fn notice(&self, wording: Wording) -> Notice {
        let view = self.replay.view();
        if let Some(event @ (Event::Refused(_) | Event::Corrected { .. })) = &self.last_change
            && let Some(news) = wording.event(event, &view)
        {
            return news;
        }
        let mut notice = wording.situation(&view);
        if view.node() == NodeId::ROOT && self.is_earlier_study() {
            notice.body = sentences(&wording.language().earlier_study(), &notice.body);
        }
        notice
    }
}
