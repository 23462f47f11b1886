//! The evaluations of the textbooks, and the engine's own beside them.

use crate::core::{Board, Error, ErrorCode, Side, excerpt};
use crate::games::mnk::rules::Window;
use crate::session::Variant;
use crate::traits::Rules;

/// The worth of a board whose game is not over, to the side to move.
pub type Evaluation = Box<dyn FnMut(&Board) -> i32>;

/// The names of the evaluations for `variant`, the best to start with first.
pub fn evaluations(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::Mnk(_) => &["lines", "results", "engine"],
        Variant::Konane(_) => &["mobility", "stones", "edges", "engine"],
    }
}

pub fn named(variant: Variant, name: &str) -> Result<Evaluation, Error> {
    Ok(match (variant, name) {
        (_, "engine") => {
            let mut search = variant.thinker().into_search();
            Box::new(move |board| {
                search.load(board);
                search.evaluate().0
            })
        }
        (Variant::Mnk(_), "results") => Box::new(|_| 0),
        (Variant::Mnk(rules), "lines") => {
            let windows = rules.windows();
            lead(move |board, side| windows.iter().filter(|window| is_open(window, board, side)).count())
        }
        (Variant::Konane(_), "stones") => lead(|board, side| board.pieces(side).count()),
        (Variant::Konane(_), "edges") => lead(|board, side| {
            let (right, bottom) = (board.grid.width() as i32 - 1, board.grid.height() as i32 - 1);
            let places = board.pieces(side).map(|cell| board.grid.xy(cell));
            places.filter(|&(x, y)| x == 0 || y == 0 || x == right || y == bottom).count()
        }),
        (Variant::Konane(rules), "mobility") => lead(move |board, side| {
            let mut board = board.clone();
            board.turn = side;
            rules.moves(&board).len()
        }),
        _ => {
            let (name, known) = (excerpt(name), evaluations(variant).join(", "));
            let cause = format!("\"{name}\" is not an evaluation of {variant}; try {known}");
            return Err(Error::new(ErrorCode::BadLimit, cause));
        }
    })
}

/// How much more the side to move has than the other of what `count` counts.
fn lead(count: impl Fn(&Board, Side) -> usize + 'static) -> Evaluation {
    Box::new(move |board| count(board, board.turn) as i32 - count(board, !board.turn) as i32)
}

fn is_open(window: &Window, board: &Board, side: Side) -> bool {
    window.cells.iter().all(|&cell| board[cell] != Some(!side))
        && window.flanks.iter().all(|&cell| board[cell] != Some(side))
}
