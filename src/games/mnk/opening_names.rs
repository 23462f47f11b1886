//! The 26 openings of Renju, which its first three stones make.

use crate::core::{Board, Cell, Grid, Side};

/// Each third stone and its name, in their customary order.
type Thirds = [(&'static str, &'static str); 13];

/// With Black on h8: the letter, the second stone, and what can follow.
#[rustfmt::skip]
const OPENINGS: [(char, &str, Thirds); 2] = [
    ('D', "h9", [
        ("h10", "Kansei"), ("i10", "Keigetsu"), ("j10", "Sosei"), ("i9", "Kagetsu"), ("j9", "Zangetsu"),
        ("i8", "Ugetsu"), ("j8", "Kinsei"), ("h7", "Shōgetsu"), ("i7", "Kyūgetsu"), ("j7", "Shingetsu"),
        ("h6", "Zuisei"), ("i6", "Sangetsu"), ("j6", "Yūsei"),
    ]),
    ('I', "i9", [
        ("j10", "Chōsei"), ("j9", "Kyōgetsu"), ("j8", "Kōsei"), ("j7", "Suigetsu"), ("j6", "Ryūsei"),
        ("i8", "Ungetsu"), ("i7", "Hogetsu"), ("i6", "Rangetsu"), ("h7", "Gingetsu"), ("h6", "Myōjō"),
        ("g7", "Shagetsu"), ("g6", "Meigetsu"), ("f6", "Suisei"),
    ]),
];

/// The name of the opening on a `board` of three stones, such as `Kagetsu (D4)`: D is for direct,
/// and I for indirect.
pub fn name(board: &Board) -> Option<String> {
    let grid = Grid::new(15, 15);
    let (black, white) =
        (Vec::from_iter(board.pieces(Side::Dark)), Vec::from_iter(board.pieces(Side::Light)));
    let (&[one, other], &[second], true) = (&black[..], &white[..], board.grid == grid) else { return None };
    let third = [(one, other), (other, one)].into_iter().find(|&(first, _)| first == grid.centre())?.1;
    (0..8).find_map(|symmetry| {
        let square = |cell: Cell| grid.square(grid.mirrored(cell, symmetry));
        let (kind, _, thirds) = OPENINGS.iter().find(|(_, known, _)| *known == square(second))?;
        let (number, (_, name)) = (1..).zip(thirds).find(|(_, (known, _))| *known == square(third))?;
        Some(format!("{name} ({kind}{number})"))
    })
}
