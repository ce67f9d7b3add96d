use go_core::{Action, Game, Position, Rules, Score, Size};
use go_network::{Evaluation, Evaluator, Inputs, Network, Symmetry};

use crate::sample::{Numbers, pack, transformer, unpacked};

const KOMI: Score = Score::from_hundredths(650);

fn network(version: u32, numbers: Numbers) -> Network {
    let bytes = if version == 17 { transformer(numbers) } else { unpacked(version, numbers) };
    Network::read_exact(&pack(&bytes)[..]).unwrap()
}

/// On seven lines by six, with chains in ladders. The last move takes a ko.
fn ko_fight(rules: Rules) -> Game {
    let mut game = Game::new(Position::empty(Size::new(7, 6).unwrap()), rules);
    for action in "B1 E1 C2 D2 F2 G2 pass C1 D1".split(' ') {
        game.play(action.parse().map_or(Action::Pass, Action::Place)).unwrap();
    }
    game
}

fn evaluate(network: &Network, game: &Game) -> Evaluation {
    Evaluator::default().evaluate(network, &[Inputs::new(game, KOMI)]).remove(0)
}

#[test]
fn text_and_binary_files_hold_the_same_network() {
    let game = ko_fight(Rules::Chinese);
    let text = evaluate(&network(8, Numbers::Text), &game);
    assert_eq!(text, evaluate(&network(8, Numbers::Binary), &game));
}

#[test]
fn the_policy_is_over_the_legal_moves() {
    let game = ko_fight(Rules::Japanese);
    let evaluation = evaluate(&network(15, Numbers::Binary), &game);
    assert!(game.check(Action::Place("C1".parse().unwrap())).is_err());
    assert!(evaluation.policy().all(|(action, _)| game.check(action).is_ok()));
    assert_eq!(evaluation.policy().len(), game.legal_moves().count());
    assert!((evaluation.policy().map(|(_, chance)| chance).sum::<f32>() - 1.0).abs() < 1e-5);
}

#[test]
fn a_batch_of_mixed_sizes_gives_what_each_position_gives_alone() {
    for version in [15, 17] {
        compare_batch_with_single_positions(&network(version, Numbers::Binary));
    }
}

fn compare_batch_with_single_positions(network: &Network) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut games = Vec::new();
    for (width, height) in [(25, 25), (2, 2), (9, 9), (3, 19)] {
        let mut game = Game::new(Position::empty(Size::new(width, height).unwrap()), Rules::Aga);
        for _ in 0..20 {
            game.play(rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap()).unwrap();
            games.push(game.clone());
        }
    }
    let batch: Vec<Inputs> = games.iter().map(|game| Inputs::new(game, KOMI)).collect();
    let together = Evaluator::default().evaluate(network, &batch);
    assert_eq!(together.len(), games.len());
    for (together, game) in together.iter().zip(&games) {
        let alone = evaluate(network, game);
        assert!((together.lead() - alone.lead()).abs() < 1e-3);
        let policies = together.policy().zip(alone.policy()).map(|(a, b)| a.1 - b.1);
        let owners = together.ownership().zip(alone.ownership()).map(|(a, b)| a.1 - b.1);
        assert!(policies.chain(owners).all(|difference| difference.abs() < 1e-4));
    }
}

#[test]
fn a_position_seen_through_a_symmetry_is_evaluated_as_its_image_is() {
    let network = network(8, Numbers::Binary);
    let game = |rows: &str| {
        let board = rows.replace(' ', "\n").parse().unwrap();
        Game::new(Position::new(board, go_core::Color::White), Rules::Chinese)
    };
    let turned = Inputs::new(&game(".X.. ..O. .... ...."), KOMI).seen_through(Symmetry::all()[5]);
    let turned = Evaluator::default().evaluate(&network, &[turned]).remove(0);
    let image = evaluate(&network, &game(".... ...X ..O. ...."));
    assert_eq!(turned.lead(), image.lead());
    // The symmetry takes A4 to D4.
    assert_eq!(turned.ownership().next().unwrap().1, image.ownership().nth(3).unwrap().1);
    assert!((turned.policy().next().unwrap().1 - image.policy().nth(3).unwrap().1).abs() < 1e-6);
}

/// The numbers are what `kata-raw-nn 0` of KataGo 1.16.4, or 1.17.2 for version 17, gives for these
/// files: the lead, then the chances of a pass and of A6, and the ownership of A6.
#[test]
fn katago_gives_the_same_numbers() {
    for (version, rules, expected) in [
        (8, Rules::Chinese, [-2.978, 0.131312, 0.028486, 0.58637]),
        (8, Rules::Japanese, [-3.265, 0.06417, 0.021979, 0.672932]),
        (8, Rules::NewZealand, [-3.283, 0.115648, 0.027324, 0.682256]),
        (15, Rules::Chinese, [-1.956, 0.000357, 0.028229, 0.862993]),
        (15, Rules::Japanese, [-0.399, 0.000773, 0.030578, 0.659023]),
        (15, Rules::NewZealand, [0.614, 0.001379, 0.042836, 0.846883]),
        (17, Rules::Chinese, [-8.199, 0.028001, 0.026047, -0.65233]),
        (17, Rules::Japanese, [-6.499, 0.015579, 0.024717, -0.065913]),
    ] {
        let evaluation = evaluate(&network(version, Numbers::Binary), &ko_fight(rules));
        let ours = [
            evaluation.lead(),
            evaluation.policy().last().unwrap().1,
            evaluation.policy().next().unwrap().1,
            evaluation.ownership().next().unwrap().1,
        ];
        let is_near = ours.iter().zip(expected).all(|(ours, theirs)| (ours - theirs).abs() < 1e-3);
        assert!(is_near, "version {version}, {rules}: {ours:?}");
    }
}

/// Black's corner is safe only because White may not fill it. The lead is KataGo's.
#[test]
fn a_network_that_assumes_suicide_is_shown_the_areas_of_such_rules() {
    let board = "OOX.X.O\nO.XXX.O\nXXXXX.O".parse().unwrap();
    let game = Game::new(Position::new(board, go_core::Color::Black), Rules::Chinese);
    let lead = evaluate(&network(17, Numbers::Binary), &game).lead();
    assert!((lead - 5.882).abs() < 1e-3, "{lead}");

    let text = String::from_utf8(transformer(Numbers::Text)).unwrap();
    let plain = pack(text.replacen("150.0\n0\n1", "150.0\n0\n0", 1).as_bytes());
    assert!((evaluate(&Network::read(&plain[..]).unwrap(), &game).lead() - lead).abs() > 0.01);
}

#[test]
fn rounding_changes_the_answers_little() {
    let game = ko_fight(Rules::Chinese);
    for (version, bytes) in
        [(15, unpacked(15, Numbers::Binary)), (17, transformer(Numbers::Binary))]
    {
        let exact = evaluate(&network(version, Numbers::Binary), &game);
        let rounded = evaluate(&Network::read(&pack(&bytes)[..]).unwrap(), &game);
        assert!((exact.lead() - rounded.lead()).abs() < 0.05);
        assert!(exact.policy().zip(rounded.policy()).all(|(a, b)| (a.1 - b.1).abs() < 0.002));
    }
}
