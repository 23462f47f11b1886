//! PlayOK's records, which list turns and not stones.
//!
//! ```text
//! [GameType "61,15"]                         five in a row, on 15×15
//! 1. h8 a1 2. i8 white 3. -- a3 4. j8 a5     the second player takes White, so the first waits
//! 1. h8 a1 2. i8 black 3. a3 j8              or takes Black, and the first goes on as White
//! ```
//!
//! Turns alternate between the two players, whom the tags and the result name in that order.

use super::moves::misnumbered;
use super::syntax::{Item, Token};
use crate::core::{Error, Side, excerpt, message};
use crate::record::info::{Info, result_of, winner};
use crate::record::report::{Notices, fault};

/// The side of the board, from the tag `GameType`.
pub fn board_side(game_type: &str, line: usize) -> Result<usize, Error> {
    let mut fields = game_type.split(',').map(str::trim);
    let side =
        fields.next().filter(|&kind| kind == "61").and_then(|_| fields.next().unwrap_or("15").parse().ok());
    side.ok_or_else(|| {
        let cause = message!(
            "playok.game",
            "GameType \"{value}\" is a game that is not played here; five in a row is \"61,15\"",
            value = excerpt(game_type)
        );
        fault(line, cause)
    })
}

/// Leaves the stones in `items`, and gives the names and the result in `info` by colour.
pub fn read_turns(items: &mut Vec<&Item>, info: &mut Info, notices: &mut Notices) -> Result<(), Error> {
    let (mut turns, mut stones, mut is_swapped) = (0, 0, false);
    for item in items.iter() {
        match item.token {
            Token::Number(number) if 2 * number.value + usize::from(number.is_reply) != turns + 2 => {
                return Err(fault(item.line, misnumbered(item, number)));
            }
            Token::Square(..) => (turns, stones) = (turns + 1, stones + 1),
            Token::Pass => turns += 1,
            Token::Colour(side) => {
                is_swapped = (side == Side::Dark) == (turns % 2 == 1);
                turns += 1;
            }
            _ => {}
        }
        // Once the opening is over, the turn that a stone is placed in settles it.
        if item.is_square() && stones > 5 {
            is_swapped = turns % 2 != stones % 2;
        }
    }
    items.retain(|item| !matches!(item.token, Token::Number(_) | Token::Pass | Token::Colour(_)));
    if is_swapped {
        swap_colours(info);
        notices.add(message!(
            "notice.swapped",
            "The players swapped in the opening. Their names and the result are given by the colours that they then had."
        ));
    }
    Ok(())
}

fn swap_colours(info: &mut Info) {
    for (key, value) in &mut info.0 {
        if let Some(rest) = key.strip_prefix("black") {
            *key = ["white", rest].concat();
        } else if let Some(rest) = key.strip_prefix("white") {
            *key = ["black", rest].concat();
        } else if let Some(Some(side)) = winner(value).filter(|_| key == "result") {
            *value = result_of(Some(!side)).into();
        }
    }
}
