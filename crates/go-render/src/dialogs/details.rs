//! A game's names and details, to their fields and back.

use go_core::{Detail, Details, Field as Text, Outcome, Rules};
use go_words::Language;

use super::sheet::{Sheet, answer};
use crate::prelude::*;

const TEXTS: [Text; 9] = [
    Text::Name(Side::Black),
    Text::Name(Side::White),
    Text::Rank(Side::Black),
    Text::Rank(Side::White),
    Text::Title,
    Text::Event,
    Text::Place,
    Text::Date,
    Text::Result,
];

fn spelled(details: &Details, text: Text) -> String {
    match details.result() {
        Some(result) if text == Text::Result => result,
        _ => details.text(text).unwrap_or_default().to_owned(),
    }
}

pub(super) fn fill_in(app: &Controller, fields: &mut Fields) {
    let Some(view) = app.view() else { return };
    let details = view.details();
    for text in TEXTS {
        fields.set(Field::Detail(text), spelled(details, text));
    }
    fields.set(Field::Rules, details.rules().map_or("", Rules::name));
    fields.set(Field::Komi, details.komi().map(|komi| komi.to_string()).unwrap_or_default());
}

pub(super) fn apply(actions: &mut Actions, fields: &Fields) {
    let Some(view) = actions.app.view() else { return };
    match changes(view.details(), fields, actions.app.language()) {
        Ok(changes) => actions.act(UserAction::Study(Study::Describe(changes))),
        Err(trouble) => actions.status.trouble = Some(trouble),
    }
}

fn changes(details: &Details, fields: &Fields, words: Language) -> Result<Vec<Detail>, String> {
    let komi = Some(fields[Field::Komi].trim().replace(',', ".")).filter(|it| !it.is_empty());
    let komi = komi.map(|komi| komi.parse()).transpose().map_err(|_| words.details_bad_komi())?;
    let mut changes = vec![Detail::Komi(komi)];
    if let Some(rules) = fields[Field::Rules].parse().ok().filter(|&it| Some(it) != details.rules())
    {
        changes.extend([Detail::Rules(Some(rules)), Detail::Text(Text::Rules, String::new())]);
    }
    for text in TEXTS.into_iter().filter(|&it| fields[Field::Detail(it)] != spelled(details, it)) {
        let typed = fields[Field::Detail(text)].trim();
        if text != Text::Result {
            changes.push(Detail::Text(text, typed.into()));
            continue;
        }
        let outcome = match typed {
            // A game that has ended stays ended, or it would be offered for resuming.
            "" => details.outcome().map(|_| Outcome::Unknown),
            _ => Some(typed.replace(',', ".").parse().map_err(|_| words.details_bad_result())?),
        };
        changes.extend([Detail::Outcome(outcome), Detail::Text(text, String::new())]);
    }
    Ok(changes)
}

pub(super) fn form(app: &Controller, status: &Status, fields: &Fields) -> Widget {
    let words = app.language();
    let field = |label, text| Field::Detail(text).labelled(label, text == TEXTS[0]);
    let wide = |field: Widget| field.with(|node| node.flex_grow = 3.0);
    let player = |color| {
        [
            wide(field(app.wording().side(color), Text::Name(color))),
            field(words.details_rank(), Text::Rank(color)),
        ]
    };
    let rows = [
        player(Side::Black),
        player(Side::White),
        [field(words.details_name(), Text::Title), field(words.details_event(), Text::Event)],
        [field(words.details_place(), Text::Place), field(words.details_date(), Text::Date)],
        [
            wide(field(words.details_result(), Text::Result)),
            Field::Komi.labelled(words.tally_komi(), false),
        ],
    ];
    let sheet =
        Sheet { width: 720.0, ..Sheet::asking(app, words.details_title(), [answer(words.save())]) };
    let choose = |rules: &Rules| {
        let name = app.wording().choice(Setting::Rules, rules.name());
        TextButton::new(name, Intent::Fill(Field::Rules, rules.name().into()))
            .on(&fields[Field::Rules] == rules.name())
    };
    let body = column(6.0)
        .child(rows.map(|fields| row(GAP).child(fields)))
        .child(line(Type::SMALL, words.details_rules()))
        .child(TextButton::small_row(Rules::ALL.iter().map(choose)));
    sheet.around(status, body)
}
