//! From the items of a text record to a game tree.

use super::numbering::Numbering;
use super::syntax::{Item, Link, MARK_TAG, Number, PROPERTY_TAG, Token};
use crate::core::{Error, Message, excerpt, message};
use crate::record::builder::Builder;
use crate::session::notes::Mark;
use crate::session::text::{not_a_move, read_move, read_square};
use crate::session::{Action, Choice, Position};
use crate::traits::Phase;

pub fn feed(mut items: &[&Item], builder: &mut Builder) -> Result<(), Error> {
    let (start, grid) = (&builder.place().position, builder.tree.grid());
    let moves_stones = start.variant().describe().moves_stones;
    let mut numbering = Numbering::new(*start != Position::start(start.variant()), moves_stones);
    // A colour that labels the next move.
    let mut label: Option<(&Item, _)> = None;
    while let Some(&item) = items.first() {
        let (line, mut length) = (item.line, 1);
        if let Some((label, _)) =
            label.take_if(|_| !matches!(item.token, Token::Square(..) | Token::Number(_)))
        {
            builder.reject(label.line, not_a_word(label.text))?;
        }
        let position = &builder.place().position;
        match item.token {
            Token::Open => builder.open_alternative(line)?,
            Token::Close => builder.close(),
            _ if builder.is_cut() => {}
            Token::Square(first, _) => {
                length = if moves_stones { jump_length(position, items) } else { 1 };
                let mut name = String::from(first);
                for (stop, _) in items[1..length].iter().filter_map(|item| square(item)) {
                    name.extend(["-", stop]);
                }
                let action =
                    read_move(grid, &name).map(Action::Move).map_err(|cause| not_a_move(&name, cause));
                builder.play(line, action, label.take().map(|(_, side)| side))?;
            }
            Token::Colour(side) if position.phase() == Phase::Choosing => {
                builder.play(line, Ok(Choice::Colour(side).into()), None)?;
            }
            Token::Colour(side) => label = Some((item, side)),
            Token::Choice(choice) => builder.play(line, Ok(choice.into()), None)?,
            Token::Pass => builder.pass(line),
            Token::Number(number) => {
                if !numbering.fits(number, builder.place().counts, builder.is_main()) {
                    builder.reject(line, misnumbered(item, number))?;
                }
            }
            Token::Verdict(verdict) => builder.verdict(verdict),
            Token::Comment(ref text) => builder.comment(text),
            Token::Remark(text) => builder.comment(text),
            Token::Tag(MARK_TAG, ref mark) => builder.mark(line, Mark::read(grid, mark)),
            Token::Tag(PROPERTY_TAG, ref property) => {
                let (name, value) = property.split_once(':').unwrap_or((property, ""));
                builder.keep(line, name, value);
            }
            // The game's own result and tags have been taken out, so these are in a variation.
            Token::Result(_) | Token::Tag(..) => builder.comment(item.text),
            Token::Word => builder.reject(line, not_a_word(item.text))?,
        }
        items = &items[length..];
    }
    label.map_or(Ok(()), |(label, _)| builder.reject(label.line, not_a_word(label.text)))
}

fn square<'a>(item: &Item<'a>) -> Option<(&'a str, Link)> {
    if let Token::Square(name, link) = item.token { Some((name, link)) } else { None }
}

/// How many squares the next move names. Where one jump ends and the next begins can take the board
/// to tell: in `d3d5d7`, d7 is a second landing if it is empty.
fn jump_length(position: &Position, items: &[&Item]) -> usize {
    let board = position.board();
    let goes_on = |&(index, (name, link)): &(usize, (&str, Link))| match link {
        _ if index < 2 => true,
        Link::Apart => false,
        Link::Touching => read_square(board.grid, name).is_ok_and(|cell| board[cell].is_none()),
        Link::Dash => true,
    };
    let stops = items.iter().map_while(|item| square(item)).enumerate().take_while(goes_on);
    if position.phase() == Phase::Lifting { 1 } else { stops.count() }
}

pub fn not_a_word(text: &str) -> Message {
    message!("text.word", "\"{text}\" is not a move, such as h8 or d3-d5", text = excerpt(text))
}

pub fn misnumbered(item: &Item, number: Number) -> Message {
    if !number.is_marked {
        return not_a_word(item.text);
    }
    message!(
        "text.number",
        "the number {number} does not agree with the moves before it; one may be missing, or there twice",
        number = number.value
    )
}
