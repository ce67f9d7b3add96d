//! Problems on paper, six to a page, and then their answers.

use std::ops::ControlFlow;

use go_core::{Line, MoveNumber, NodeId, Timeline};
use go_words::Language;

use super::{
    pages::{Pages, Type},
    pdf,
};
use crate::{Crop, Diagram, DiagramError, Ink, Style, crop::VisibleArea, drawing, svg::Svg};

/// A larger board is shown only where its stones are.
const LARGEST_WHOLE: u16 = 13 * 13;

/// Problems to print.
#[derive(Clone, Debug)]
pub struct Worksheet {
    /// The heading.
    pub title: String,
    /// In order.
    pub problems: Vec<WorksheetProblem>,
    /// The language of the headings.
    pub language: Language,
}

/// One of them.
#[derive(Clone, Debug)]
pub struct WorksheetProblem {
    /// The number that it is known by.
    pub number: usize,
    /// The position.
    pub position: Timeline,
    /// What is to be done.
    pub task: String,
    /// Each right answer as a main line, with what the answer sheet says of it.
    pub answers: Vec<(Timeline, String)>,
}

impl WorksheetProblem {
    fn captioned_answers(&self) -> impl Iterator<Item = (&Timeline, String)> {
        let (number, all) = (self.number, self.answers.len());
        self.answers.iter().zip(1..).map(move |((line, words), place)| match all {
            1 => (line, format!("{number}. {words}")),
            _ => (line, format!("{number} ({place}/{all}). {words}")),
        })
    }
}

impl Worksheet {
    /// The answers start on a page of their own, so that they can be kept back.
    ///
    /// # Errors
    ///
    /// If there are too many pages.
    pub fn pdf(&self) -> Result<Vec<u8>, DiagramError> {
        let mut pages = Pages::default();
        pages.write(&self.title, Type::Title)?;
        pages.write(&self.language.worksheet_name_and_date(), Type::Body)?;
        let tasks =
            self.problems.iter().map(|it| (&it.position, format!("{}. {}", it.number, it.task)));
        self.cells(&mut pages, tasks)?;
        pages.turn()?;
        pages.write(&self.language.worksheet_answers(&self.title), Type::Title)?;
        self.cells(&mut pages, self.problems.iter().flat_map(WorksheetProblem::captioned_answers))?;
        pdf::write(&pages.finish(), &self.title, |_| ControlFlow::Continue(()))
    }

    fn cells<'a>(
        &self,
        pages: &mut Pages,
        lines: impl Iterator<Item = (&'a Timeline, String)>,
    ) -> Result<(), DiagramError> {
        let mut cells = lines.map(|(line, words)| {
            self.draw(line, Line::main(line.record()).end()).map(|svg| (svg, words))
        });
        while let Some(left) = cells.next() {
            pages.side_by_side([left?].into_iter().chain(cells.next().transpose()?).collect())?;
        }
        Ok(())
    }

    fn draw(&self, timeline: &Timeline, last: NodeId) -> Result<Svg, DiagramError> {
        let crop =
            if timeline.record().size().area() > LARGEST_WHOLE { Crop::Fit } else { Crop::Whole };
        let first = (last != NodeId::ROOT).then_some(MoveNumber(1));
        let style = Style { first, crop, ink: Ink::BlackAndWhite, language: self.language };
        let mut diagram =
            Diagram { is_bare: true, is_problem: true, ..Diagram::new(timeline, last, style)? };
        diagram.visible = VisibleArea::of(&diagram)?;
        Ok(drawing::still(&diagram))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The problem's picture, and its answer's.
    fn pictures(sgf: &str) -> [Svg; 2] {
        let games = go_formats::Collection::read(sgf.as_bytes()).unwrap();
        let timeline = Timeline::new(games.games().next().unwrap().unwrap().record);
        let sheet =
            Worksheet { title: String::new(), problems: vec![], language: Language::ENGLISH };
        [NodeId::ROOT, NodeId(1)].map(|node| sheet.draw(&timeline, node).unwrap())
    }

    #[test]
    fn an_answer_shows_as_much_of_the_board_as_its_problem() {
        let [problem, answer] =
            pictures("(;SZ[19]AB[ac][bc][cc][dc][ec][eb][ea]AW[ab][bb][cb][db][da];B[ba])");
        assert_eq!(answer.size, problem.size);
    }

    #[test]
    fn an_answer_keeps_the_marks_of_its_problem_but_not_under_a_number() {
        let answer = |marks: &str| {
            let [_, answer] = pictures(&format!("(;SZ[9]AB[ab]AW[aa]{marks};B[ba])"));
            answer.finish()
        };
        assert_ne!(answer("TR[aa]"), answer(""));
        assert_eq!(answer("TR[ba]"), answer(""));
    }
}
