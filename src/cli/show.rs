//! `plyground show`: each game of a file, as it was understood.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::console::{Failure, remark, say};
use crate::record::{MAX_BYTES, unseen_result};
use crate::session::{Game, GameTree};
use crate::traits::Format;

pub fn show(path: &Path) -> Result<(), Failure> {
    let trees = read(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    for (index, tree) in trees.iter().enumerate() {
        if index > 0 {
            say!("\nGame {} of {}\n", index + 1, trees.len())?;
        }
        let game = tree.game();
        say!("{}\n\n{game}\n", game.position())?;
        let plies = game.board_moves().flatten().count();
        say!("After {plies} {}, {}.", if plies == 1 { "move" } else { "moves" }, state(&game))?;
        if let Some(result) = unseen_result(tree) {
            say!("{result}")?;
        }
        say!("\n{}", tree.write(Format::Text)?.trim_end())?;
        tree.notices().iter().for_each(|notice| remark!("note: {notice}\n"));
    }
    Ok(())
}

fn state(game: &Game) -> String {
    let letter = |side| game.now().variant().letter(side);
    match game.outcome().map(|outcome| outcome.winner) {
        None if game.now().opening().is_some() => {
            format!("the opening goes on with the {} player", game.seat().name())
        }
        None => format!("{} is to move", letter(game.turn())),
        Some(Some(winner)) => format!("{} has won", letter(winner)),
        Some(None) => "it is a draw".into(),
    }
}

fn read(path: &Path) -> Result<Vec<GameTree>, Failure> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(GameTree::read(&bytes)?)
}
