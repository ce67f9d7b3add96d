//! Makes a record of each problem of a game. Some files hold many, as variations that set up stones.

use go_core::{Action, Color, EditError, Game, Move, NodeId, Note, Record, Rules, Setup, Timeline};

use super::answers::branch;
use crate::set_up;

/// One problem of a game.
pub(super) struct Part {
    pub(super) problem: Record,
    /// The game's node for each of the problem's, by its id.
    pub(super) sources: Vec<NodeId>,
}

pub(super) fn problems(game: Record) -> Vec<Part> {
    let sets_up = |&id: &NodeId| game[id].play().is_none() && game[id].setup().is_some();
    // So the editor keeps a set. What stands before such a problem is no preface to it.
    let starts_afresh = |id: NodeId| game[id].setup().is_some_and(|it| it.covers(game.size()));
    let is_fork = |&id: &NodeId| {
        let has_several = game.children(id).nth(1).is_some();
        game.children(id).any(|it| sets_up(&it) && (has_several || starts_afresh(it)))
    };
    let fork = game.main_nodes().take_while(|&id| game[id].play().is_none()).find(is_fork);
    let Some(fork) = fork else {
        let sources = (0..=game.newest().0).map(NodeId).collect();
        return vec![Part { problem: game, sources }];
    };
    let (tops, others): (Vec<NodeId>, Vec<NodeId>) = game.children(fork).partition(sets_up);
    let timeline = Timeline::new(game.clone());
    let has_moves =
        others.iter().any(|&id| branch(&game, id).iter().any(|&it| game[it].play().is_some()));
    let are_apart = tops.iter().copied().all(starts_afresh);
    let has_own = has_moves || are_apart && !timeline.position(fork).board().occupied().is_empty();
    let own = has_own.then(|| copy(&timeline, fork, others, NodeId::ROOT));
    let later = tops.into_iter().map(|top| {
        let first_words = if has_own || are_apart { top } else { NodeId::ROOT };
        copy(&timeline, top, game.children(top).collect(), first_words)
    });
    // A part of a record is never too large for one.
    own.into_iter().chain(later).flatten().collect()
}

/// The position at `top` with these lines from it, and what is said from `first_words` down to there.
fn copy(
    timeline: &Timeline,
    top: NodeId,
    lines: Vec<NodeId>,
    first_words: NodeId,
) -> Result<Part, EditError> {
    let game = timeline.record();
    let way: Vec<NodeId> = game.ancestry(top).filter(|&id| id >= first_words).collect();
    let mut record = set_up(&timeline.position(top))?;
    let mut setup = record[NodeId::ROOT].setup().cloned().unwrap_or_default();
    setup.set_to_move(way.iter().find_map(|&id| game[id].setup()?.to_move()));
    game.details().iter().for_each(|it| record.describe(it));
    let comments = way.iter().rev().map(|&id| game[id].comment()).filter(|it| !it.is_empty());
    let own =
        [Note::Setup(Box::new(setup)), Note::Comment(comments.collect::<Vec<_>>().join("\n"))];
    for note in game[top].notes().into_iter().chain(own) {
        record.annotate(NodeId::ROOT, note)?;
    }
    let mut sources = vec![top];
    sources.extend(graft(game, lines, &mut record, NodeId::ROOT)?);
    Ok(Part { problem: record, sources })
}

/// Copies these lines of `game` to below `parent`, and returns the source of each new node in turn.
fn graft(
    game: &Record,
    lines: Vec<NodeId>,
    record: &mut Record,
    parent: NodeId,
) -> Result<Vec<NodeId>, EditError> {
    let mut sources = Vec::new();
    let mut waiting: Vec<_> = lines.into_iter().rev().map(|id| (id, parent)).collect();
    while let Some((id, parent)) = waiting.pop() {
        let node = record.add(parent, game[id].play())?;
        sources.push(id);
        game[id].notes().into_iter().try_for_each(|it| record.annotate(node, it))?;
        let children: Vec<NodeId> = game.children(id).collect();
        waiting.extend(children.into_iter().rev().map(|it| (it, node)));
    }
    Ok(sources)
}

/// The problems as one study, as the editor keeps a set. There is none if their boards differ in size.
pub fn as_study(games: Vec<Record>) -> Option<Record> {
    let problems: Vec<Record> = games.into_iter().flat_map(problems).map(|it| it.problem).collect();
    let (first, later) = problems.split_first()?;
    let mut study = first.clone();
    for problem in later {
        if problem.size() != study.size() {
            return None;
        }
        let top = study.add(NodeId::ROOT, None).ok()?;
        problem[NodeId::ROOT]
            .notes()
            .into_iter()
            .try_for_each(|it| study.annotate(top, it))
            .ok()?;
        graft(problem, problem.children(NodeId::ROOT).collect(), &mut study, top).ok()?;
        let (start, mut setup) = (problem.start(), Setup::default());
        setup.put(start.board().vacant(), None);
        Color::BOTH.into_iter().for_each(|it| setup.put(start.board().stones(it), Some(it)));
        setup.set_to_move(problem[NodeId::ROOT].setup().and_then(Setup::to_move));
        study.annotate(top, Note::Setup(Box::new(setup))).ok()?;
    }
    Some(study)
}

/// Cuts each line short of its first illegal move, and returns those. A ko may be retaken, since
/// files leave out threats.
pub(super) fn cut_illegal_moves(timeline: &mut Timeline) -> Vec<Move> {
    let mut illegal = Vec::new();
    let mut waiting = vec![NodeId::ROOT];
    while let Some(parent) = waiting.pop() {
        let position = timeline.position(parent);
        for id in timeline.record().children(parent).collect::<Vec<_>>() {
            let node = &timeline.record()[id];
            let is_illegal = |play: &Move| {
                let mut game = Game::new(position.clone(), Rules::Basic);
                game.set_to_move(play.color);
                node.setup().is_none()
                    && play.action != Action::Pass
                    && game.check(play.action).is_err()
            };
            match node.play().filter(is_illegal) {
                Some(play) => {
                    illegal.extend(timeline.apply(go_core::Edit::Remove(id)).ok().map(|()| play))
                }
                None => waiting.push(id),
            }
        }
    }
    illegal
}
