//! The choices for the next game, on three pages. Each is kept in the settings as it is made.

mod clock;
mod terms;

use go_app::{Level, Seat};
use go_core::{Placement, Rules, Size};

pub(crate) use self::{clock::ClockPart, terms::TermsChange};
use super::home::explained;
use crate::{dialogs::EngineRole, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_card(Slot::Page, form)
        .add_card(Slot::Panel, summary)
        .add_observer(change_form)
        .add_plugins(clock::plugin);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NewGameIntent {
    Turn(Page),
    Change(TermsChange),
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Players,
    Rules,
    Clock,
}

fn change_form(intent: On<Intent>, mut actions: Actions, mut page: ResMut<Page>) {
    match intent.event() {
        Intent::NewGame(NewGameIntent::Turn(next)) => *page = *next,
        Intent::NewGame(NewGameIntent::Change(change)) => {
            let terms = change.applied_to(&actions.app.next_terms());
            terms.into_iter().for_each(|terms| actions.app.change_settings(|it| it.terms = terms));
        }
        Intent::Fill(Field::OpponentName, name) => {
            actions.act(UserAction::NameOpponent(name.clone()))
        }
        _ => {}
    }
}

fn form(app: Res<Controller>, page: Res<Page>) -> Option<Widget> {
    let words = (app.screen() == Screen::NewGame).then(|| app.language())?;
    let pages = [
        (Page::Players, words.form_players()),
        (Page::Rules, words.form_rules()),
        (Page::Clock, words.form_clock()),
    ];
    let turn = |(other, label)| {
        TextButton::new(label, Intent::NewGame(NewGameIntent::Turn(other))).on(other == *page)
    };
    let sections = match *page {
        Page::Players => players(&app),
        Page::Rules => rules(&app),
        Page::Clock => clock::sections(&app),
    };
    // Several sections fill the height between them. One alone would look lost in it.
    let fills = sections.len() > 1;
    let spread = |section: Widget| {
        if fills { section.growing().justified(JustifyContent::SpaceEvenly) } else { section }
    };
    Some(
        column(GAP)
            .growing()
            .child(TextButton::large_row(pages.map(turn)))
            .child(sections.into_iter().map(spread)),
    )
}

fn section(title: String) -> Widget {
    card(10.0).child(line(Type::CAPTION, title))
}

fn players(app: &Controller) -> Vec<Widget> {
    let words = app.language();
    let wording = app.wording();
    let chosen = app.next_opponent();
    let choose = |label, seat: Seat| {
        TextButton::new(label, UserAction::Set(Setting::Opponent, seat.to_string()))
            .on(seat == chosen)
    };
    let level = |&level: &Level| {
        let button = choose(wording.level_title(level), Seat::Level(level));
        let name = line(Type::LABEL.sized(14.0).painted(button.ink()), wording.level_title(level));
        let face =
            block(0.0, 58.0).sharing().with(|node| node.flex_direction = FlexDirection::Column);
        button.around(
            face.child(name)
                .child(line(Type::SMALL.sized(12.0), words.form_level_number(&level.to_string()))),
        )
    };
    // With a level chosen, the stepper starts from the rank that is about as strong.
    let rank = chosen.strength().unwrap_or_default().rank();
    let step = |name, sign, by| {
        let next = rank.stronger_by(by);
        let button = choose(name, Seat::Rank(next)).with(Emphasis::Plain).enabled(next != rank);
        let sign = line(Type::TITLE.painted(button.ink()), sign);
        button.around(block(58.0, 36.0).child(sign))
    };
    let ranks = row(6.0)
        .child(step(words.form_weaker(), "−", -1))
        .child(choose(words.form_rank(&wording.rank(rank)), Seat::Rank(rank)).compact().sharing())
        .child(step(words.form_stronger(), "+", 1));
    let engine =
        TextButton::new(words.form_engine(), Intent::Ask(Dialog::Engine(EngineRole::Opponent)));
    let mut others = vec![
        choose(words.form_person(), Seat::Person),
        engine.on(matches!(chosen, Seat::Outside(_))),
    ];
    if app.can_invite() {
        others.insert(1, choose(words.form_friend(), Seat::Friend));
    }
    others.extend(app.added_opponents().map(|name| choose(name.into(), Seat::Added(name.into()))));
    let about = match &chosen {
        Seat::Level(level) => {
            text(Type::QUIET, words.form_level(Level::ALL.partition_point(|it| it <= level)))
        }
        Seat::Person => row(GAP)
            .child(line(Type::BODY, words.form_their_name()))
            .child(Field::OpponentName.editor(words.form_their_name(), false)),
        Seat::Rank(_) => text(Type::QUIET, words.form_rank_advice()),
        Seat::Friend => text(Type::QUIET, words.form_friend_advice()),
        seat => text(Type::QUIET, wording.choice(Setting::Opponent, &seat.to_string())),
    };
    // It is as high whoever is chosen, so that no button moves under the pointer.
    let about = column(0.0)
        .justified(JustifyContent::Center)
        .with(|node| node.min_height = px(42))
        .child(about);
    let side = |color| {
        let value = if color == Side::Black { "black" } else { "white" };
        let button =
            TextButton::new(wording.side(color), UserAction::Set(Setting::Side, value.into()));
        let button = button.on(app.settings().side == color);
        let name = line(Type::LABEL.sized(14.0).painted(button.ink()), wording.side(color));
        button.showing([stone(color, 22.0), name]).height(38.0)
    };
    let you = row(GAP)
        .child(Field::OwnName.editor(words.your_name(), false).sharing())
        .child(row(6.0).width(220.0).child(Side::BOTH.map(side)));
    let terms = app.next_terms();
    let size =
        |size: Size| change(app, size.to_string(), TermsChange::Size(size)).on(terms.size == size);
    vec![
        section(words.form_opponent())
            .child(row(6.0).child(Level::ALL.iter().map(level)))
            .child(ranks)
            .child(others.chunks(3).map(|buttons| TextButton::small_row(buttons.to_vec())))
            .child(about),
        section(words.form_you()).child(you),
        section(words.form_board())
            .child(TextButton::large_row([Size::SMALL, Size::MEDIUM, Size::FULL].map(size))),
    ]
}

fn rules(app: &Controller) -> Vec<Widget> {
    let words = app.language();
    let terms = app.next_terms();
    let hint = text(Type::QUIET.sized(14.0), words.form_rules_hint(terms.rules.name()));
    let rule_set = |&rules: &Rules| {
        let name = app.wording().choice(Setting::Rules, rules.name());
        change(app, name, TermsChange::Rules(rules)).on(terms.rules == rules)
    };
    let placement = |(placement, label)| {
        let button =
            change(app, label, TermsChange::Placement(placement)).on(terms.placement == placement);
        button.enabled(terms.handicap.stones() > 0)
    };
    let stepper = |label: String, value: String, step: fn(i8) -> TermsChange| {
        let button = |name, sign, by| {
            let button = change(app, name, step(by));
            let sign = line(Type::TITLE.painted(button.ink()), sign);
            button.around(block(44.0, 36.0).child(sign))
        };
        row(0.0)
            .child(text(Type::BODY, &label).sharing())
            .child(button(words.form_less(&label), "−", -1))
            .child(block(60.0, 36.0).child(line(Type::LABEL, value)))
            .child(button(words.form_more(&label), "+", 1))
    };
    let width = terms.size.width();
    let height = terms.size.height();
    let placements = [(Placement::Fixed, words.form_fixed()), (Placement::Free, words.form_free())];
    vec![
        section(words.form_rules())
            .child(column(6.0).child(
                Rules::ALL.chunks(4).map(|row| TextButton::small_row(row.iter().map(rule_set))),
            ))
            .child(column(0.0).with(|node| node.min_height = px(42)).child(hint)),
        card(10.0)
            .child(stepper(
                words.form_komi(),
                app.wording().score(terms.effective_komi()),
                TermsChange::Komi,
            ))
            .child(stepper(
                words.form_handicap(),
                terms.handicap.to_string(),
                TermsChange::Handicap,
            ))
            .child(TextButton::small_row(placements.map(placement))),
        section(words.form_any_size()).child(
            row(24.0).child(
                [
                    stepper(words.form_width(), width.to_string(), TermsChange::Width),
                    stepper(words.form_height(), height.to_string(), TermsChange::Height),
                ]
                .map(Widget::sharing),
            ),
        ),
    ]
}

fn change(app: &Controller, label: String, change: TermsChange) -> TextButton {
    TextButton::new(label, Intent::NewGame(NewGameIntent::Change(change)))
        .enabled(change.applied_to(&app.next_terms()).is_some())
}

fn summary(app: Res<Controller>, page: Res<Described>, layout: Res<Layout>) -> Option<Widget> {
    let description = (app.screen() == Screen::NewGame).then(|| app.describe_next_game())?;
    let (players, terms) = description.split_once('\n')?;
    let resume = if layout.panel.height() > 250.0 { page.featured.first().cloned() } else { None };
    let next = card(4.0)
        .child(text(Type::TITLE, shortened(players, 40.0)))
        .child(text(Type::QUIET.sized(14.0), terms));
    Some(column(GAP).child(next).child(resume.map(|offer| explained(offer, Type::TITLE, None))))
}
