//! A replay, with its tree and the tools that edit it.

use go_app::{Offer, OpenReplay, Tool, Touch, UserAction};
use go_core::{Color, Symbol};
use go_session::Seek;

use super::{Solo, Wish, screen::wishing, sheets::SheetKind};
use crate::{
    page::{Button, Entry, Icon, Page, TreeNode},
    parts::add_transport,
};

/// So much of the tree is shown.
const COLUMNS: u32 = 9;
const ROWS: u32 = 4;
/// So many of the replay's offers stand under the board. The rest are on its sheet.
pub(super) const OFFERS_IN_SIGHT: usize = 2;

impl Solo {
    pub(super) fn replay_page(&self, mut described: go_app::Page) -> Page {
        let Some(open) = self.app.shown_replay() else { return self.plain(described) };
        let words = self.language();
        let view = open.replay().view();
        if matches!(
            open.tool(),
            Tool::Stone(_) | Tool::Mark(_) | Tool::Letter | Tool::Number | Tool::Replace
        ) {
            described.touch = Touch::Point;
        }
        described.buttons.iter_mut().for_each(|it| it.truncate(OFFERS_IN_SIGHT));
        let mut page = self.plain(described);
        if self.is_editing {
            page.offers = self.tools(open);
            page.notices.retain(|it| it.body != view.comment().trim());
            page.entry = Some(Entry {
                node: Some(view.node().0),
                label: words.switch_comment(),
                value: view.comment().into(),
                button: None,
            });
        } else {
            page.offers[0].push(wishing(words.switch_tools(), Wish::Edit(true)));
            page.offers[0].push(wishing(words.site_more(), Wish::Sheet(Some(SheetKind::More))));
        }
        if self.is_editing || open.replay().tree().extent().row > 1 {
            page.tree = self.tree(open);
        }
        add_transport(&mut page, &view, words);
        let (label, icon) = match open.replay().is_playing() {
            true => (words.autoplay_pause(), Icon::Pause),
            false => (words.autoplay_start(), Icon::Play),
        };
        let autoplay = self.buttons([Offer::new(label, UserAction::ToggleAutoplay)]);
        if let Some(transport) = page.offers.last_mut() {
            transport
                .splice(2..2, autoplay.into_iter().map(|it| Button { icon: Some(icon), ..it }));
        }
        page
    }

    fn tools(&self, open: &OpenReplay) -> Vec<Vec<Button>> {
        let words = self.language();
        let toolbox = open.toolbox(words);
        let tools = toolbox.tools.into_iter().flat_map(|(tool, offer)| {
            let sign = match tool {
                Tool::Stone(Color::Black) => Icon::Black,
                Tool::Stone(Color::White) => Icon::White,
                Tool::Mark(Symbol::Triangle) => Icon::Triangle,
                Tool::Mark(Symbol::Square) => Icon::Square,
                Tool::Mark(Symbol::Circle) => Icon::Circle,
                Tool::Mark(_) => Icon::Cross,
                Tool::Letter => Icon::Letter,
                Tool::Number => Icon::Number,
                _ => Icon::Moves,
            };
            self.buttons([offer]).into_iter().map(move |it| Button { icon: Some(sign), ..it })
        });
        let mut edits = self.buttons([toolbox.delete, toolbox.undo]);
        edits.push(wishing(words.site_more(), Wish::Sheet(Some(SheetKind::Edits))));
        edits.push(wishing(words.comment_done(), Wish::Edit(false)).suggested());
        vec![tools.collect(), edits]
    }

    fn tree(&self, open: &OpenReplay) -> Vec<TreeNode> {
        let (tree, record) = (open.replay().tree(), open.replay().timeline().record());
        let shown = open.replay().view().node();
        let middle = tree.cell_of(shown).unwrap_or_default();
        let (left, top) =
            (middle.column.saturating_sub(COLUMNS / 2), middle.row.saturating_sub(ROWS / 2));
        let mut nodes = Vec::new();
        for node in (left..left + COLUMNS).flat_map(|column| tree.within(column, top..top + ROWS)) {
            let parent = record[node.node].parent().and_then(|it| tree.cell_of(it));
            let play = record[node.node].play();
            let label = play.map_or("·".into(), |it| {
                format!("{} {}", node.number, self.app.wording().action(it.action))
            });
            let offer =
                Offer::new(label, UserAction::Seek(Seek::Node(node.node))).on(node.node == shown);
            let rows =
                [node.cell, parent.unwrap_or(node.cell)].map(|it| it.row as i32 - top as i32);
            nodes.extend(self.buttons([offer]).into_iter().map(|button| TreeNode {
                place: [(node.cell.column - left) as i32, rows[0], rows[1]],
                has_parent: parent.is_some(),
                side: play.map(|it| it.color.into()),
                number: node.number.0,
                button,
            }));
        }
        nodes
    }
}
