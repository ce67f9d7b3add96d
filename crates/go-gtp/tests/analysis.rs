//! Reports that go on until the controller's next line.

use std::{
    io::{self, BufRead, BufReader, Write},
    thread,
};

use go_core::*;
use go_gtp::Server;

/// Thinks that Black leads by 2.5 and owns A1, and looks further each time that it is asked.
#[derive(Default)]
struct Optimist(u32);

impl Player for Optimist {
    fn choose(&mut self, _: &Request) -> Result<Reply, BoxError> {
        Ok(Reply::Resign)
    }
}

impl Judge for Optimist {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        self.0 += 1;
        let corner: Point = "a1".parse()?;
        let lead = Score::from_hundredths(250);
        let mut best = Candidate::new(vec![Action::Place(corner), Action::Pass], lead, self.0);
        best.win_rate = Some(Chance::new(0.75));
        best.prior = Some(Chance::new(0.5));
        let size = request.game.position().board().size();
        let ownership = Ownership::from_fn(size, |point| f32::from(point == corner));
        let pass = Candidate::new(vec![Action::Pass], Score::ZERO, 1);
        Ok(Judgement::new(lead, ownership, vec![best, pass]))
    }

    fn dead_stones(&mut self, _: &Request) -> Result<PointSet, BoxError> {
        Ok(PointSet::EMPTY)
    }
}

fn server() -> Server {
    Server::new(Optimist(0), "Optimist", "1", Rules::Chinese).with_judge(Optimist(0))
}

/// The first two reports on a 2×2 board, after which the server must answer again.
fn reports(command: &str) -> [String; 2] {
    let (input, mut commands) = io::pipe().unwrap();
    let (answers, output) = io::pipe().unwrap();
    let served = thread::spawn(|| server().run_with_analysis(BufReader::new(input), output));
    let mut lines = BufReader::new(answers).lines().map(Result::unwrap);
    writeln!(commands, "boardsize 2\n7 {command}").unwrap();
    assert_eq!(lines.by_ref().take(3).collect::<Vec<_>>(), ["= ", "", "=7"]);
    let reports = [(); 2].map(|()| lines.next().unwrap());
    writeln!(commands, "name").unwrap();
    drop(commands);
    assert_eq!(
        lines.skip_while(|it| it.starts_with("info")).collect::<Vec<_>>(),
        ["", "= Optimist", ""]
    );
    served.join().unwrap().unwrap();
    reports
}

#[test]
fn leela_zeros_reports_grow_and_give_chances_in_ten_thousandths() {
    let [first, second] = reports("lz-analyze b 5");
    assert_eq!(
        first,
        "info move A1 visits 1 winrate 7500 prior 5000 order 0 pv A1 pass \
         info move pass visits 1 winrate 5000 prior 0 order 1 pv pass"
    );
    assert!(second.starts_with("info move A1 visits 2 "));
}

#[test]
fn katagos_reports_are_from_the_movers_side() {
    let command = "kata-analyze W interval 5 maxmoves 1 ownership true rootInfo true pvVisits true";
    let standing = "winrate 0.2500 scoreMean -2.50 scoreLead -2.50";
    assert_eq!(
        reports(command)[0],
        format!(
            "info move A1 visits 1 {standing} prior 0.5000 order 0 pv A1 pass \
             rootInfo visits 2 {standing} ownership 0.00 0.00 -1.00 0.00"
        )
    );
}

#[test]
fn a_bad_request_is_refused_and_a_server_that_cannot_report_does_not_offer_to() {
    let mut output = Vec::new();
    let input = "kata-analyze interval\nlz-analyze 5 avoid b a1 1\nknown_command lz-analyze\n";
    server().run_with_analysis(input.as_bytes(), &mut output).unwrap();
    server().run(&b"known_command lz-analyze\n"[..], &mut output).unwrap();
    assert_eq!(
        String::from_utf8(output).unwrap(),
        "? syntax error\n\n? the moves to look at cannot be chosen\n\n= true\n\n= false\n\n"
    );
}

#[test]
fn stones_in_seki_are_listed_apart_from_the_living() {
    let status_lists = |black: &str, white: &str| {
        let plays = |color, points: &str| {
            points.split(' ').map(|it| format!("play {color} {it}\n")).collect::<String>()
        };
        let input = format!(
            "rectangular_boardsize 5 2\n{}{}final_status_list seki\nfinal_status_list alive\n",
            plays("b", black),
            plays("w", white)
        );
        let mut output = Vec::new();
        server().run(input.as_bytes(), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        let answers: Vec<&str> = output.split_terminator("\n\n").collect();
        answers[answers.len() - 2..].join("|")
    };
    assert_eq!(status_lists("a1 b1 c1 b2", "d1 e1 d2"), "= A1 B1 B2 C1\nD1 D2 E1|= ");
    assert_eq!(status_lists("a1", "e2"), "= |= A1\nE2");
}
