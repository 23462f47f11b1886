//! The board as the player sees it, and the numbers that stand for moves.

use super::steps::squares;
use crate::core::Cell;
use crate::session::{Game, Position};
use crate::traits::Foul;

/// The largest board whose cells have numbers as well as names.
const MOST_KEYS: usize = 36;
const FORBIDDEN: char = '#';
const OFFERED: char = '?';

/// What a number stands for when it is typed as a move.
pub enum Numbering {
    Moves,
    Cells,
    None,
}

pub fn numbering(game: &Game) -> Numbering {
    match game.now().variant() {
        variant if variant.describe().moves_stones => Numbering::Moves,
        variant if variant.grid().area() <= MOST_KEYS => Numbering::Cells,
        _ => Numbering::None,
    }
}

/// The names that go by number: every cell of a small board, a list of jumps, or the choices.
pub fn keys(game: &Game) -> Vec<String> {
    let grid = game.now().board().grid;
    match numbering(game) {
        Numbering::Moves => game.legal_moves().into_iter().map(|mv| mv.name).collect(),
        Numbering::Cells => grid.cells().map(|cell| grid.square(cell)).collect(),
        Numbering::None => game.choices(),
    }
}

/// The board, with all that helps to choose a move on it.
pub fn for_the_player(game: &Game) -> String {
    match numbering(game) {
        Numbering::None => marked(game.now()) + "\n",
        Numbering::Cells => beside_key_grid(game) + "\n",
        Numbering::Moves => {
            let items = (1..).zip(keys(game)).map(|(number, name)| format!("{number:>3}. {name:<8}"));
            let rows = Vec::from_iter(items)
                .chunks(6)
                .map(|row| row.concat().trim_end().into())
                .collect::<Vec<String>>();
            format!("{game}\n\n{}", rows.join("\n"))
        }
    }
}

fn beside_key_grid(game: &Game) -> String {
    let (width, count) = (game.width(), game.cells().len());
    let digits = count.to_string().len();
    let row = |(y, row): (usize, &str)| {
        let keys = (y * width + 1..=count).take(width).map(|key| format!(" {key:>digits$}"));
        format!("{row}     {}", String::from_iter(keys)).trim_end().to_owned()
    };
    game.to_string().lines().enumerate().map(row).collect::<Vec<_>>().join("\n")
}

/// The diagram with the offered and the forbidden points, and a line on each kind that it has.
pub fn marked(position: &Position) -> String {
    let (grid, bans) = (position.board().grid, position.forbidden_points());
    let offered = position.opening().map_or(&[][..], |opening| &opening.offered);
    let mut lines = Vec::from_iter(position.diagram().lines().map(String::from));
    let mut mark = |cell: Cell, sign: char| {
        let (x, y) = grid.xy(cell);
        let line = &mut lines[y as usize];
        let at = line.len() + 1 - 2 * (grid.width() - x as usize);
        line.replace_range(at..=at, &sign.to_string());
    };
    offered.iter().for_each(|&cell| mark(cell, OFFERED));
    bans.iter().for_each(|point| mark(point.cell, FORBIDDEN));
    if !offered.is_empty() {
        lines.push(format!("{OFFERED} is offered: {}", squares(position, offered)));
    }
    if !bans.is_empty() {
        let points =
            bans.iter().map(|point| format!("{} ({})", grid.square(point.cell), made_by(point.foul)));
        lines.push(format!("{FORBIDDEN} is forbidden to Black: {}", Vec::from_iter(points).join(", ")));
    }
    lines.join("\n")
}

fn made_by(foul: Foul) -> &'static str {
    match foul {
        Foul::Overline => "six or more",
        Foul::DoubleFour => "two fours",
        Foul::DoubleThree => "two threes",
    }
}
