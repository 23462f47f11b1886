//! Where the games of a match start.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::cli::console::{Failure, remark};
use crate::core::{Move, Random};
use crate::session::{Action, Game, GameTree, Position, Variant};

/// `count` different positions after `plies` random moves, or as many as can be found. Before the
/// first move, each stone changes its colour with a chance of `strays` in a hundred.
pub fn random(
    variant: Variant,
    plies: usize,
    strays: u8,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Game>, Failure> {
    if strays > 0 && !variant.describe().moves_stones {
        return Err(format!("--strays is for Kōnane: {variant} starts with no stones").into());
    }
    let mut seen = HashSet::new();
    let attempts =
        std::iter::repeat_with(|| random_opening(variant, plies, strays, random)).take(100 * count);
    let openings: Vec<Game> =
        attempts.flatten().filter(|game| seen.insert(game.position())).take(count).collect();
    if openings.is_empty() && count > 0 {
        return Err(format!(
            "no random game of {variant} was still going after {plies} plies; try fewer --plies"
        )
        .into());
    }
    Ok(openings)
}

fn random_opening(variant: Variant, plies: usize, strays: u8, random: &mut Random) -> Option<Game> {
    let (mut board, grid) = (variant.rules().start(), variant.grid());
    for cell in grid.cells().filter(|_| strays > 0 && random.below(100) < strays.into()) {
        board[cell] = board[cell].map(|side| !side);
    }
    let mut game = Game::starting_at(Position::new(variant, board).ok()?);
    // Marks that are far apart would not make a fight.
    let is_central = |mv: &Move| {
        let (x, y) = grid.xy(mv.to);
        (x - grid.width() as i32 / 2).abs().max((y - grid.height() as i32 / 2).abs()) <= 3
    };
    let moves_stones = variant.describe().moves_stones;
    for _ in 0..plies {
        let mut actions = game.now().actions();
        actions.retain(|action| moves_stones || !matches!(action, Action::Move(mv) if !is_central(mv)));
        game.play(&actions.get(random.below(actions.len()))?.name(grid)).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

/// Reads one opening a line. Those that do not fit the board are passed over, with a remark.
pub fn read(variant: Variant, files: &[PathBuf]) -> Result<Vec<Game>, Failure> {
    let mut openings = Vec::new();
    for path in files {
        let file = std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let lines = (1..).zip(file.trim_start_matches('\u{feff}').lines().map(str::trim));
        for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            match read_line(variant, line) {
                Ok(game) => openings.push(game),
                Err(cause) => remark!("{}:{number} is passed over: {cause}\n", path.display()),
            }
        }
    }
    if openings.is_empty() {
        Err(format!("the files hold no opening of {variant}").into())
    } else {
        Ok(openings)
    }
}

/// Reads moves by name, or as Gomocup lists them: `0,0, 1,-2`, in steps from the centre.
fn read_line(variant: Variant, line: &str) -> Result<Game, Failure> {
    let grid = variant.grid();
    let mut moves = line.to_owned();
    if let Ok(numbers) = line.split(',').map(|number| number.trim().parse()).collect::<Result<Vec<i8>, _>>() {
        let (offsets, []) = numbers.as_chunks() else { return Err("an x has no y".into()) };
        moves.clear();
        for &[x, y] in offsets {
            let cell =
                grid.at(grid.width() as i32 / 2 + i32::from(x), grid.height() as i32 / 2 + i32::from(y));
            moves += &grid.square(cell.ok_or_else(|| format!("{x},{y} is off the board"))?);
        }
    }
    let tree = GameTree::read(format!("{variant} {moves}").as_bytes())?.remove(0);
    // An opening is taken whole, and not up to a forbidden move.
    if let Some(notice) = tree.notices().pop() {
        return Err(notice.into());
    }
    let game = tree.game();
    game.now().check_open()?;
    if game.played().is_empty() { Err("it holds no moves".into()) } else { Ok(game) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_count_from_the_centre_with_y_downwards() {
        let gomoku = "gomoku".parse().unwrap();
        assert_eq!(read_line(gomoku, "0,0, 1,-2, -7,7").unwrap().history(), ["h8", "i10", "a1"]);
        assert_eq!(read_line(gomoku, "h8 i10").unwrap().history(), ["h8", "i10"]);
        assert!(read_line(gomoku, "0,0, 8,0").is_err());
    }

    #[test]
    fn random_openings_differ() {
        let openings = random("tictactoe".parse().unwrap(), 1, 0, 50, &mut Random::new(1)).unwrap();
        assert_eq!(openings.len(), 9);
    }

    #[test]
    fn the_share_of_strays_is_as_asked() {
        let start = Game::new("konane:20x20").unwrap();
        let openings = random(start.now().variant(), 0, 25, 10, &mut Random::new(1)).unwrap();
        let cells = openings.iter().flat_map(|game| game.cells().iter().zip(start.cells()));
        let strays = cells.filter(|(cell, usual)| cell != usual).count();
        assert!((900..1100).contains(&strays), "{strays} of 3,980");
        assert!(random("gomoku".parse().unwrap(), 0, 25, 1, &mut Random::new(1)).is_err());
    }
}
