//! Each player's area if the game ended now, with only the provably dead stones taken off.

use go_core::{Board, ByColor, Color, PointSet};

pub(crate) fn area(board: &Board, allows_suicide: bool) -> ByColor<PointSet> {
    let safe = ByColor::from_fn(|color| safe_regions(board, color, allows_suicide));
    ByColor::from_fn(|color| {
        let stones = board.stones(color);
        let is_surrounded = |region: &PointSet| {
            !stones.is_empty() && region.touching(&board.stones(!color)).is_empty()
        };
        let surrounded = board.vacant().regions().filter(is_surrounded);
        (surrounded.fold(stones, |area, region| area | region) - safe[!color]) | safe[color]
    })
}

/// A connected part of the board that has none of one player's stones.
struct Region {
    points: PointSet,
    /// That player's stones around it.
    border: PointSet,
    /// The points that a chain must touch for the region to be one of its eyes.
    eye_space: PointSet,
}

/// The regions that stay a player's even if they pass for ever, by Benson's algorithm.
fn safe_regions(board: &Board, color: Color, allows_suicide: bool) -> PointSet {
    let stones = board.stones(color);
    let others = PointSet::all(board.size()) - stones;
    let far_from_stones = others - stones.touching(&others);
    // Where suicide is allowed, the opponent can empty the points under their own stones.
    let fillable = if allows_suicide { others } else { board.vacant() };
    let mut regions: Vec<Region> = others
        .regions()
        .map(|points| Region {
            points,
            border: points.touching(&stones),
            eye_space: points & fillable,
        })
        .filter(|region| !region.border.is_empty() && !region.eye_space.is_empty())
        .collect();

    let mut chains: Vec<PointSet> = stones.regions().collect();
    loop {
        let mut mortal = PointSet::EMPTY;
        chains.retain(|chain| {
            let reach = chain.touching(&others);
            let eyes = regions.iter().filter(|region| (region.eye_space - reach).is_empty());
            let lives = eyes.count() >= 2;
            if !lives {
                mortal |= *chain;
            }
            lives
        });
        if mortal.is_empty() {
            break;
        }
        regions.retain(|region| (region.border & mortal).is_empty());
    }
    // With two points away from the border, the opponent might still make two eyes inside.
    let safe = regions.iter().filter(|region| (region.points & far_from_stones).len() <= 1);
    safe.fold(PointSet::EMPTY, |all, region| all | region.points)
}

#[cfg(test)]
mod tests {
    use go_core::Rules;

    use super::*;

    fn areas(diagram: &str, rules: Rules) -> String {
        let board: Board = diagram.parse().unwrap();
        let area = area(&board, rules.allows_suicide());
        let mut owners = Board::empty(board.size());
        for color in Color::BOTH {
            area[color].iter().for_each(|point| owners.set(point, Some(color)));
        }
        owners.to_string().trim().replace('\n', " ")
    }

    #[test]
    fn a_stone_inside_a_group_with_two_eyes_is_dead() {
        let diagram = ".X.OX.O.\nXXXXX.O.";
        assert_eq!(areas(diagram, Rules::Chinese), "XXXXX.OO XXXXX.OO");
    }

    #[test]
    fn a_stone_inside_a_group_with_one_eye_stays() {
        assert_eq!(areas("O.X.O.\nXXX.O.", Rules::Chinese), "O.X.OO XXX.OO");
    }

    #[test]
    fn suicide_can_spoil_an_eye() {
        let diagram = "OOX.X.O\nO.XXX.O\nXXXXX.O";
        assert_eq!(areas(diagram, Rules::Chinese), "XXXXX.O XXXXX.O XXXXX.O");
        assert_eq!(areas(diagram, Rules::NewZealand), "OOXXX.O O.XXX.O XXXXX.O");
    }
}
