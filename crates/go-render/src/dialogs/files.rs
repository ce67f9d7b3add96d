//! The dialogs that ask for a path or a name, and the one that starts an empty study.

use go_core::Size;

use super::{Answered, Opened, Sheet, answer};
use crate::{game::Status, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, path)
        .add_card(Slot::Dialog, study_size)
        .add_observer(suggest_path)
        .add_observer(use_path);
}

fn suggest_path(opened: On<Opened>, app: Res<Controller>, mut fields: ResMut<Fields>) {
    match **opened {
        Dialog::SaveAs => {
            let name = app.unsaved().and_then(|(path, _)| path.file_name()).unwrap_or_default();
            fields.set(Field::Path, std::env::home_dir().unwrap_or_default().join(name).display());
        }
        Dialog::Worksheet => {
            fields.set(Field::Path, go_app::new_document("worksheet", "pdf").display())
        }
        Dialog::ClassCsv => fields.set(Field::Path, go_app::new_document("class", "csv").display()),
        Dialog::Homework => fields.set(Field::Name, app.homework_name().unwrap_or_default()),

        Dialog::OpenPath => fields.set(Field::Path, ""),
        _ => {}
    }
}

fn use_path(answered: On<Answered>, mut actions: Actions, fields: Res<Fields>) {
    match **answered {
        Dialog::SaveAs => actions.act(UserAction::SaveAs(fields.path())),
        Dialog::Worksheet => actions.act(UserAction::PrintWorksheet(fields.path())),
        Dialog::ClassCsv => actions.act(UserAction::ExportClass(fields.path())),
        Dialog::Homework => actions.act(UserAction::SetHomework(fields[Field::Name].into())),
        Dialog::OpenPath => actions.act(UserAction::OpenFiles(vec![fields.path()])),
        _ => {}
    }
}

fn path(app: Res<Controller>, dialog: Res<OpenDialog>, status: Res<Status>) -> Option<Widget> {
    let words = app.language();
    let (title, advice, label) = match dialog.0.as_ref()? {
        Dialog::SaveAs => (words.save_question(), words.save_advice(), words.save()),
        Dialog::OpenPath => (words.open_question(), words.open_advice(), words.open()),
        Dialog::Worksheet => (words.print_question(), words.print_advice(), words.save()),
        Dialog::ClassCsv => (words.csv_question(), words.csv_advice(), words.save()),
        Dialog::Homework => (words.homework_question(), words.homework_advice(), words.save()),
        _ => return None,
    };
    let field = if dialog.is(Dialog::Homework) { Field::Name } else { Field::Path };
    let body = [text(Type::QUIET, advice), field.editor(&title, true)];
    Some(Sheet::asking(&app, title, [answer(label)]).around(&status, body))
}

fn study_size(
    app: Res<Controller>,
    dialog: Res<OpenDialog>,
    status: Res<Status>,
) -> Option<Widget> {
    let words = dialog.is(Dialog::StudySize).then(|| app.language())?;
    let mut sizes = vec![Size::SMALL, Size::MEDIUM, Size::FULL];
    sizes.extend(Some(app.settings().terms.size).filter(|size| !sizes.contains(size)));
    let button = |size: Size| {
        TextButton::new(size.to_string(), UserAction::NewStudy(size)).with(Emphasis::Suggested)
    };
    let sheet = Sheet::asking(&app, words.games_new_study(), sizes.into_iter().map(button));
    Some(sheet.around(&status, text(Type::QUIET, words.new_study_advice())))
}
