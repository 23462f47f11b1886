//! Where one game of a text file ends and the next begins.

use super::lines::{Kind, Line};
use super::syntax::{Number, Token};

/// What the lines of a game have held so far.
#[derive(Default)]
struct Seen {
    /// A variant with its size, which no title would have.
    start: bool,
    moves: bool,
    numbers: bool,
    /// A result or a tag, after moves.
    end: bool,
}

/// Parts `lines` at each new start, and where moves follow a result or are numbered from 1 again.
pub fn split<'a>(mut lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a [Line<'a>]> {
    std::iter::from_fn(move || {
        let game;
        (game, lines) = lines.split_at(first_length(lines));
        (!game.is_empty()).then_some(game)
    })
}

fn first_length(lines: &[Line]) -> usize {
    let mut seen = Seen::default();
    // Where the lines begin that would belong to a next game: its titles and tags.
    let mut gap = None;
    for (at, line) in lines.iter().enumerate() {
        let is_first =
            |token: &Token| matches!(token, Token::Number(Number { value: 1, is_reply: false, .. }));
        let begins = match line.kind {
            Kind::Start(_) => seen.moves || seen.start,
            Kind::Moves if seen.moves && line.items.iter().any(|item| item.is_square()) => {
                seen.end || seen.numbers && is_first(&line.items[0].token)
            }
            _ => false,
        };
        if begins {
            return gap.unwrap_or(at);
        }
        match line.kind {
            Kind::Start(head) => seen.start = head.contains(':'),
            Kind::Moves | Kind::Variation => {
                gap = None;
                for item in &line.items {
                    match item.token {
                        Token::Square(..) | Token::Choice(_) | Token::Colour(_) => seen.moves = true,
                        Token::Number(_) => seen.numbers = true,
                        Token::Result(_) => seen.end = seen.moves,
                        _ => {}
                    }
                }
            }
            _ if seen.moves => {
                let is_head = matches!(line.kind, Kind::Tag | Kind::Renju);
                seen.end |= is_head;
                gap = gap.or((is_head || line.follows_blank).then_some(at));
            }
            _ => {}
        }
    }
    lines.len()
}
