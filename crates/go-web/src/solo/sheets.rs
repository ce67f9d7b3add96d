//! The dialogs that hold what a phone's screen has no room for.

use go_app::{Aid, GameDetail, Medium, Offer, OpenReplay, UserAction};
use go_core::{Record, Size, Timeline};
use go_library::Format;
use serde::{Deserialize, Serialize};

use super::{Solo, Wish, link, replay::OFFERS_IN_SIGHT, screen::wishing};
use crate::{
    page::{Button, Link, Page, Sharing, Sheet},
    parts::blocks,
};

const MEDIA: [Medium; 5] = [Medium::Sgf, Medium::Png, Medium::Svg, Medium::Gif, Medium::Pdf];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SheetKind {
    /// Of a match or a replay.
    More,
    Edits,
    Details,
    Share,
    /// Of the one that is selected in the list.
    Game,
    NewStudy,
}

impl Solo {
    pub(super) fn add_sheet(&mut self, page: &mut Page) {
        let words = self.language();
        page.sheet = match (self.sheet, self.app.shown_replay()) {
            (Some(SheetKind::More), _) => self.more(),
            (Some(SheetKind::Edits), Some(open)) => Some(self.edits(open)),
            (Some(SheetKind::Details), Some(open)) => {
                let view = open.replay().view();
                self.controls = GameDetail::ALL.map(|it| it.control(view.details(), words)).into();
                Some(Sheet {
                    title: words.details_title(),
                    body: self.message.clone().map_or(String::new(), |it| it.body),
                    fields: self.controls.iter().map(blocks::field).collect(),
                    ..Sheet::default()
                })
            }
            (Some(SheetKind::Game), _) => self.selected_game(),
            (Some(SheetKind::NewStudy), _) => {
                let study = |size: Size| Offer::new(size.to_string(), UserAction::NewStudy(size));
                let groups = vec![(
                    String::new(),
                    self.buttons([Size::SMALL, Size::MEDIUM, Size::FULL].map(study)),
                )];
                Some(Sheet {
                    title: words.games_new_study(),
                    body: words.new_study_advice(),
                    groups,
                    fields: Vec::new(),
                })
            }
            _ => None,
        };
        if self.sheet == Some(SheetKind::Share) {
            page.sharing = self.sharing();
        }
    }

    fn more(&self) -> Option<Sheet> {
        let words = self.language();
        let mut groups = Vec::new();
        if let Some(open) = self.app.shown_replay() {
            let mut offers: Vec<Offer> =
                self.app.offers().into_iter().flatten().skip(OFFERS_IN_SIGHT).collect();
            offers.push(
                Offer::new(words.switch_owners(), UserAction::ToggleOwnership)
                    .on(self.app.shows_ownership()),
            );
            offers.push(Offer::new(
                words.autoplay_speed(&open.replay().speed().to_string()),
                UserAction::ChangeSpeed(1),
            ));
            groups.push((String::new(), self.buttons(offers)));
            groups.extend(
                open.questions(words)
                    .into_iter()
                    .map(|(heading, offers)| (heading, self.buttons(offers))),
            );
        } else {
            self.app.shown_match()?;
            let mut switches = self.app.switches();
            // A page has no pointer to count liberties under.
            switches.retain(|it| !matches!(it.action, UserAction::SetAid(Aid::Liberties, _)));
            groups.push((words.coach(), self.buttons(switches)));
        }
        let export = |it: Medium| {
            wishing(it.extension().to_uppercase(), Wish::Export(it.extension().into()))
        };
        let mut exports: Vec<Button> = MEDIA.map(export).into();
        exports.push(wishing(words.site_link(), Wish::Sheet(Some(SheetKind::Share))));
        groups.push((words.export_title(), exports));
        Some(Sheet { groups, ..Sheet::default() })
    }

    fn edits(&self, open: &OpenReplay) -> Sheet {
        let words = self.language();
        let toolbox = open.toolbox(words);
        let mut first = self.buttons([toolbox.turn, toolbox.redo]);
        first.push(wishing(words.switch_details(), Wish::Sheet(Some(SheetKind::Details))));
        let mut groups = vec![
            (String::new(), first),
            (words.web_tab_problems(), self.buttons(toolbox.problems)),
        ];
        groups.extend(
            open.corrections(words)
                .into_iter()
                .map(|(heading, offers)| (heading, self.buttons(offers))),
        );
        Sheet { groups, ..Sheet::default() }
    }

    fn selected_game(&self) -> Option<Sheet> {
        let list = self.app.game_list();
        let summary = self.app.wording().summary(list.get(list.selected())?);
        let groups = vec![(String::new(), self.buttons(self.app.offers().pop()?))];
        Some(Sheet {
            title: summary.title,
            body: format!("{}\n{}", summary.facts, summary.status),
            groups,
            fields: Vec::new(),
        })
    }

    fn sharing(&self) -> Option<Sharing> {
        let words = self.language();
        let (export, timeline) = self.app.plain_export("game.sgf".as_ref())?;
        let record = timeline.record();
        let packed = |record: Record| link::pack(&Format::Sgf.encode(&Timeline::new(record)));
        let link = |label, address: String| Link {
            label,
            url: format!("{}#{address}", self.url),
            code: Vec::new(),
        };
        let so_far = record.up_to(export.last);
        let mut links = vec![
            link(words.site_link_game(), format!("/game/{}", packed(record.clone()))),
            link(
                words.site_link_position(),
                format!("/game/{}/{}", packed(so_far.clone()), so_far.newest().0),
            ),
        ];
        if self.app.shown_replay().is_some_and(OpenReplay::has_marked_line) {
            links.push(link(
                words.site_link_problem(),
                format!("/problem/{}", packed(record.clone())),
            ));
        }
        Some(Sharing {
            title: words.web_share(),
            is_urgent: true,
            note: words.site_link_advice(),
            links,
        })
    }
}
