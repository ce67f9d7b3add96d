//! Where one page is: which place its address leads to, and whether its token opens that.

use std::{future, sync::Arc, time::Duration};

use go_app::{Claim, Invitation, Language, Presence, Visitor};
use go_core::{Color, MoveNumber, NodeId};
use go_library::Token;
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use crate::{
    page::{Button, Effect, Page},
    request::{Fields, Hello, Request},
    server::{
        Screen,
        directory::{Game, GameId},
        inbox::Line,
        limits,
        pages::{self, List},
        site::Site,
        study::{Manner, Study, Subject},
        tables,
        teacher::Task,
    },
};

/// A list is drawn at most this often, however many games change.
const LIST_INTERVAL: Duration = Duration::from_millis(300);

pub(crate) struct Visit {
    site: Arc<Site>,
    language: Language,
    hello: Option<Hello>,
    /// The address of the last page.
    shown: String,
    /// This comes before `place`, so that a study finds it closed when it is told to end.
    pages: watch::Receiver<Page>,
    place: Place,
}

enum Place {
    /// No token has been accepted. The screen holds the reason, if one was tried.
    Outside(#[expect(dead_code, reason = "a dropped screen closes its socket")] Screen),
    /// A page that does not change.
    Notice(#[expect(dead_code, reason = "a dropped screen closes its socket")] Screen),
    List {
        list: List,
        changes: watch::Receiver<()>,
        is_stale: bool,
        next_at: Instant,
    },
    Game(Line),
    Study(Study),
}

impl Visit {
    pub(crate) fn new(site: Arc<Site>, language: Language) -> Visit {
        let (screen, pages) = watch::channel(Page::default());
        Visit {
            site,
            language,
            hello: None,
            shown: String::new(),
            pages,
            place: Place::Outside(screen),
        }
    }

    pub(crate) fn is_let_in(&self) -> bool {
        !matches!(self.place, Place::Outside(_))
    }

    pub(crate) async fn take(&mut self, request: Request) {
        match (request, &mut self.hello, &self.place) {
            (Request::Visit(hello), ..) => {
                self.hello = Some(Hello { name: Invitation::tidy_name(&hello.name), ..hello });
                self.follow_personal_link();
                self.go(Claim::Invited);
            }
            (Request::Name { fields }, Some(hello), _) => {
                hello.name = Invitation::tidy_name(fields.get("name").map_or("", String::as_str));
                hello.address = hello.address.trim_end_matches("/name").into();
                self.go(Claim::Invited);
            }
            (Request::Hide { is_hidden }, Some(hello), place) => {
                hello.is_hidden = is_hidden;
                if let Place::Game(line) = place {
                    line.hide(is_hidden);
                }
            }
            (Request::TakeOver, ..) => self.go(Claim::TakingOver),
            (Request::NewGame { fields }, ..) => self.start_game(&fields).await,
            (Request::Join { game }, ..) => self.join(GameId(game)),
            (request, _, Place::Game(line)) => {
                if let Some((action, stamp)) = request.action() {
                    line.act(action, stamp);
                }
            }
            (request, _, Place::Study(study)) => study.take(request),
            _ => {}
        }
    }

    /// Waits until there is something new to show. There is nothing more once a room has closed.
    /// This may be cancelled, and then loses nothing.
    pub(crate) async fn next_page(&mut self) -> Option<Page> {
        let mut page = match (&mut self.place, &self.hello) {
            (Place::List { list, changes, is_stale, next_at }, Some(hello)) => {
                if !*is_stale {
                    changes.changed().await.ok()?;
                    *is_stale = true;
                }
                sleep_until(*next_at).await;
                changes.mark_unchanged();
                (*is_stale, *next_at) = (false, Instant::now() + LIST_INTERVAL);
                list.page(&self.site, hello, self.language)
            }
            (_, Some(_)) => {
                self.pages.changed().await.ok()?;
                self.pages.borrow_and_update().clone()
            }
            (_, None) => future::pending().await,
        };
        let hello = self.hello.as_ref()?;
        if page.address.is_empty() {
            page.address = hello.address.clone();
        }
        page.name = hello.name.clone();
        page.home = self.home().map(String::from).unwrap_or_default();
        // Only someone who has the lobby's link has progress to practise with.
        if page.leads_to_practice
            && self.member().is_some()
            && let Some(last) = page.offers.last_mut()
        {
            let address = format!("{}/learn/practise", page.home);
            last.insert(0, Button::new(self.language.offer_practise(), Effect::Open(address)));
        }
        page.tabs = self.tabs(&page.address);
        page.is_final = !self.is_let_in();
        self.shown.clone_from(&page.address);
        Some(page)
    }

    /// The browser and the name of a club's pupil, unless a clock is running in their game.
    pub(crate) fn free_pupil(&self) -> Option<(Token, String)> {
        let pupil = (self.member()?, self.hello.as_ref()?.name.clone());
        let page = self.pages.borrow();
        let is_timed = page.players.iter().any(|it| it.clock.is_some()) && page.cheer.is_none();
        (!is_timed && !self.shown.is_empty()).then_some(pupil)
    }

    /// Another page, which leaves the browser's address and what it keeps as they are.
    pub(crate) fn in_place_of_own(&self, page: Page) -> Page {
        let name = self.hello.as_ref().map(|it| it.name.clone()).unwrap_or_default();
        Page {
            address: self.shown.clone(),
            name,
            home: self.home().map(String::from).unwrap_or_default(),
            ..page
        }
    }

    pub(crate) fn show_again(&mut self) {
        match &mut self.place {
            Place::List { is_stale, .. } => *is_stale = true,
            _ => self.pages.mark_changed(),
        }
    }

    fn token(&self) -> Option<Token> {
        self.hello.as_ref()?.address.split('/').next()?.parse().ok()
    }

    /// The token of the lobby or of the host's page, if the visitor has shown one.
    fn home(&self) -> Option<Token> {
        let club = self.site.club?;
        let shown = self.token().into_iter().chain(self.hello.as_ref()?.home.parse().ok());
        shown.into_iter().find(|&it| it == club.lobby || it == club.host)
    }

    fn tabs(&self, address: &str) -> Vec<Button> {
        let words = self.language;
        let tab = |label, target: String| {
            let is_open = target == address || target.contains('/') && address.starts_with(&target);
            Button::new(label, Effect::Open(target)).on(is_open)
        };
        let Some(home) = self.home() else {
            let game = self.token().filter(|_| matches!(self.place, Place::Study(_)));
            return Vec::from_iter(game.map(|it| tab(words.offer_back_to_game(), it.to_string())));
        };
        let is_host = self.site.club.is_some_and(|it| it.host == home);
        let mut tabs = vec![
            tab(
                if is_host { words.web_tab_boards() } else { words.web_tab_lobby() },
                home.to_string(),
            ),
            tab(words.tab_games(), format!("{home}/games")),
        ];
        if is_host {
            tabs.push(tab(words.offer_class(), format!("{home}/class")));
            tabs.push(tab(words.web_tab_problems(), format!("{home}/problems")));
        } else {
            tabs.push(tab(words.tab_learn(), format!("{home}/learn")));
        }
        tabs
    }

    /// A pupil's own link gives this browser their name and their progress, and leads on to the course.
    fn follow_personal_link(&mut self) -> Option<()> {
        let lobby = self.site.club?.lobby;
        let hello = self.hello.as_mut()?;
        let key = hello.address.strip_prefix(&format!("{lobby}/me/"))?.parse().ok()?;
        hello.name = go_app::move_to_browser(
            &self.site.resources.library,
            self.site.visitor_with(key)?,
            hello.browser,
        )?;
        hello.address = format!("{lobby}/learn");
        Some(())
    }

    fn go(&mut self, claim: Claim) {
        let home = self.home();
        let Some(hello) = &mut self.hello else { return };
        hello.home = home.map(String::from).unwrap_or_default();
        let hello = hello.clone();
        let screen = self.new_screen();
        self.place = match self.find_place(&hello, &screen, claim) {
            Ok(place) => place,
            Err(page) => {
                screen.send_replace(*page);
                let is_known = self.home().is_some()
                    || self
                        .token()
                        .is_some_and(|it| self.site.directory.lock().table(it).is_some());
                if is_known { Place::Notice(screen) } else { Place::Outside(screen) }
            }
        };
    }

    fn new_screen(&mut self) -> Screen {
        let screen;
        (screen, self.pages) = watch::channel(Page::default());
        screen
    }

    fn find_place(&self, hello: &Hello, screen: &Screen, claim: Claim) -> Result<Place, Box<Page>> {
        let words = self.language;
        let wrong_link = || Box::new(pages::wrong_link(words));
        let token = self.token().ok_or_else(wrong_link)?;
        let is_lobby = self.site.club.is_some_and(|it| it.lobby == token);
        let is_host = self.site.club.is_some_and(|it| it.host == token);
        let path: Vec<&str> = hello.address.split('/').skip(1).collect();
        let number = |index: usize| path.get(index).and_then(|it| it.parse().ok());
        let is_seat = self.site.directory.lock().is_seat(token);
        if path.first() == Some(&"me") {
            return Err(wrong_link());
        }
        if (is_lobby || is_seat) && (hello.name.is_empty() || path == ["name"]) {
            let game = self.site.directory.lock().table(token).and_then(|it| it.latest.clone());
            let is_awaited = |game: &Arc<Game>| {
                Color::BOTH.into_iter().any(|it| game.presence[it] == Some(Presence::Awaited))
            };
            return Err(Box::new(pages::name_form(
                &hello.name,
                game.filter(is_awaited).as_deref(),
                words,
            )));
        }
        let list = |list| {
            let changes = self.site.directory.changes();
            Ok(Place::List { list, changes, is_stale: true, next_at: Instant::now() })
        };
        let subject = match path[..] {
            [] | ["refused"] if is_lobby => return list(List::Lobby),
            [] if is_host => return list(List::Boards),
            ["games", ..] if is_lobby || is_host => {
                return list(List::Finished(number(1).unwrap_or(0)));
            }
            [] => {
                let Hello { browser, name, is_hidden, .. } = hello.clone();
                let visitor = Visitor { token, browser, name, language: words, claim, is_hidden };
                return self.enter_game(visitor, screen).map(Place::Game);
            }
            ["class"] if is_host => Subject::Teaching(Task::Class),
            ["class", name] if is_host => Subject::Teaching(Task::Trial(name.into())),
            ["class", "pupil", key] if is_host => {
                Subject::Teaching(Task::Pupil(key.parse().map_err(|_| wrong_link())?))
            }
            ["problems", "of", name] if is_host => Subject::Teaching(Task::Edit(name.into())),
            ["show", id] if is_host => {
                let game =
                    self.site.directory.lock().game(&GameId(id.into())).filter(|it| it.is_over());
                Subject::Teaching(Task::Show(game.ok_or_else(wrong_link)?))
            }
            ["problems", ..] if is_host => Subject::Teaching(Task::Editor {
                study: path.get(1).map(|&it| it.into()),
                node: number(2).map(|it| NodeId(it as u32)),
            }),
            ["learn", ..] if is_lobby => Subject::Course {
                browser: hello.browser,
                learner: hello.name.clone(),
                lesson: path.get(1).map(|&it| it.into()),
                step: number(2),
            },
            [kind @ ("replay" | "review" | "guess"), id, ..] => {
                let mut contents = self.site.directory.lock();
                let table =
                    contents.table(token).and_then(|it| Some(it.latest.as_ref()?.links.watchers));
                let game = contents.game(&GameId(id.into())).filter(|game| {
                    game.is_over() && (is_lobby || is_host || table == Some(game.links.watchers))
                });
                let number = MoveNumber(number(2).unwrap_or(0));
                Subject::Replay {
                    browser: hello.browser,
                    game: game.ok_or_else(wrong_link)?,
                    number,
                    manner: match kind {
                        "review" => Manner::Review,
                        "guess" => {
                            Manner::Guess(pages::tally_in_address(path.get(3).unwrap_or(&"")))
                        }
                        _ => Manner::Replay,
                    },
                }
            }
            _ => return Err(wrong_link()),
        };
        let study = Study::open(&self.site, subject, token, words, screen.clone());
        let full = || Box::new(pages::refusal(words, words.web_refused(), words.web_full()));
        study.map(Place::Study).ok_or_else(full)
    }

    fn enter_game(&self, visitor: Visitor, screen: &Screen) -> Result<Line, Box<Page>> {
        let words = self.language;
        let mut contents = self.site.directory.lock();
        let is_closed = contents.table(visitor.token).is_some_and(|it| it.inbox.is_none());
        let has_room = !is_closed || contents.open_games().count() < limits::MOST_GAMES;
        let table = contents.table(visitor.token).ok_or_else(|| pages::wrong_link(words))?;
        let inbox =
            table.inbox.clone().or_else(|| has_room.then(|| tables::reopen(&self.site, table))?);
        let full = || pages::refusal(words, words.web_refused(), words.web_too_many_games());
        Ok(inbox.ok_or_else(full)?.arrive(visitor, screen.clone()))
    }

    /// The browser of a visitor who has the lobby's token and a name.
    fn member(&self) -> Option<Token> {
        let hello = self.hello.as_ref().filter(|it| !it.name.is_empty())?;
        (self.home()? == self.site.club?.lobby).then_some(hello.browser)
    }

    async fn start_game(&mut self, fields: &Fields) {
        let Some(browser) = self.member() else { return };
        let seat = match pages::game_of_form(fields, self.language) {
            Ok(game) => tables::start_game(&self.site, game, browser, self.language).await,
            Err(reason) => Err(reason),
        };
        self.take_seat(seat);
    }

    fn join(&mut self, id: GameId) {
        if self.member().is_some() {
            let seat = self.site.directory.lock().game(&id).and_then(|it| it.open_seat());
            self.take_seat(seat.map(|it| it.1).ok_or_else(|| self.language.web_no_longer_open()));
        }
    }

    fn take_seat(&mut self, seat: Result<Token, String>) {
        let words = self.language;
        match (seat, self.home().zip(self.hello.as_mut())) {
            (Ok(token), Some((_, hello))) => {
                hello.address = token.to_string();
                self.go(Claim::Joining);
            }
            (Err(reason), Some((home, _))) => {
                let mut page = pages::refusal(words, words.web_no_game(), reason);
                // With an address of its own, the page's tabs lead away from it.
                page.address = format!("{home}/refused");
                let screen = self.new_screen();
                screen.send_replace(page);
                self.place = Place::Notice(screen);
            }
            (_, None) => {}
        }
    }
}
