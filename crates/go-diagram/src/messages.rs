use go_core::{Color, MoveNumber, Score};

go_words::messages! {
    pub(crate) trait Messages in "diagram" {
        diagram_move(number: MoveNumber);
        diagram_moves(first: MoveNumber, last: MoveNumber);
        diagram_at(place: &str);
        diagram_pass();
        diagram_to_play(color: Color);
        booklet_variation(number: usize);
        booklet_see(number: usize);
        booklet_origin(after: MoveNumber, variation: usize);
        booklet_komi(komi: Score);
        worksheet_name_and_date();
        worksheet_answers(title: &str);
    }
}
