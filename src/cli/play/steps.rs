//! A tournament opening in words: what the player is to do, and what the computer did.

use crate::core::{Board, Cell, Side};
use crate::session::Position;
use crate::session::opening::OpeningState;
use crate::session::{Action, Choice};
use crate::traits::Phase;

/// One sentence that tells the player what is due, while an opening lasts.
pub fn instruction(position: &Position) -> Option<String> {
    let (opening, board) = (position.opening()?, position.board());
    Some(match opening.phase {
        Phase::Choosing => choice(opening, board),
        Phase::Offering => format!(
            "Offer fifth move {} of {}: no two may be mirror images, and the computer keeps one.",
            opening.offered.len() + 1,
            opening.fifths
        ),
        Phase::Selecting => "Name the offered square that gets Black's fifth stone.".into(),
        _ if opening.central_side(board) == Some(1) => {
            format!("Place the first stone, a black one, on {}.", board.grid.square(board.grid.centre()))
        }
        _ => format!(
            "Place stone {}, a {} one, {}; a colour is still to be chosen, so keep the game even.",
            board.cells().iter().flatten().count() + 1,
            Choice::Colour(board.turn),
            allowed_square(opening, board)
        ),
    })
}

fn choice(opening: &OpeningState, board: &Board) -> String {
    match (&opening.choices(board)[..], opening.fifths) {
        ([.., Choice::More], _) => {
            "Take black or white, or say more to place two more stones and let the computer choose.".into()
        }
        ([first @ Choice::Offer(_), .., last], _) => format!(
            "Say how many fifth moves Black must offer, from {first} to {last}; the computer then takes a colour."
        ),
        ([.., offer @ Choice::Offer(count)], _) => format!(
            "Take black or white, or say {offer} to offer {count} fifth moves as Black, of which the computer keeps one."
        ),
        (_, 0) => format!("Take black or white; the next stone is {}.", Choice::Colour(board.turn)),
        (_, 1) => "Take black or white; Black then names the fifth move.".into(),
        (_, count) => {
            format!("Take black or white; Black then offers {count} fifth moves, and White keeps one.")
        }
    }
}

fn allowed_square(opening: &OpeningState, board: &Board) -> String {
    let (grid, centre) = (board.grid, board.grid.xy(board.grid.centre()));
    let corner =
        |by: i32| grid.at(centre.0 + by, centre.1 - by).map_or_else(String::new, |cell| grid.square(cell));
    match opening.central_side(board) {
        None => "anywhere".into(),
        Some(side) => format!("within {} to {}", corner(-(side as i32 / 2)), corner(side as i32 / 2)),
    }
}

/// What the computer does by `action` in `position`, as the rest of a sentence.
pub fn deed(position: &Position, action: Action) -> String {
    let grid = position.board().grid;
    let name = action.name(grid);
    match (action, position.phase()) {
        (Action::Choice(Choice::Colour(_)), _) => format!("takes {name}"),
        (Action::Choice(Choice::More), _) => "will place two more stones, and let you choose".into(),
        (Action::Choice(Choice::Offer(1)), _) => "calls for 1 fifth move".into(),
        (Action::Choice(Choice::Offer(count)), _) => format!("calls for {count} fifth moves"),
        (_, Phase::Placing) => format!("places a {} stone on {name}", Choice::Colour(position.board().turn)),
        (_, Phase::Offering) => format!("offers {name}"),
        (_, Phase::Selecting) => format!("keeps {name}"),
        (Action::Move(mv), _) => match position.variant().rules().captures(mv) {
            captures if captures.is_empty() => format!("plays {name}"),
            captures => format!("plays {name}, taking {}", squares(position, &captures)),
        },
    }
}

pub fn squares(position: &Position, cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(|&cell| position.board().grid.square(cell))).join(", ")
}

/// `black (x)`
pub fn colour(position: &Position, side: Side) -> String {
    format!("{} ({})", Choice::Colour(side), position.variant().letter(side))
}
