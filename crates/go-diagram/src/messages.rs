use go_core::MoveNumber;

go_words::messages! {
    pub(crate) trait Messages in "diagram" {
        diagram_move(number: MoveNumber);
        diagram_moves(first: MoveNumber, last: MoveNumber);
        diagram_at(place: &str);
        diagram_pass();
    }
}
