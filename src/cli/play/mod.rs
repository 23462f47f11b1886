//! A game against the computer, in the terminal.

mod screen;
mod steps;

use screen::Numbering;

use super::args::Choices;
use super::console::{Failure, ask, say};
use super::setup::Setup;
use crate::core::{Cell, Seat, Side};
use crate::search::Limits;
use crate::session::{Action, Choice};
use crate::session::{Engine, Game};
use crate::traits::{Ending, Phase, Reason};

enum Request {
    Play(Action),
    Undo,
    Hint,
    New,
}

struct Terminal {
    game: Game,
    human: Seat,
    engine: Engine,
    limits: Limits,
}

pub fn run(choices: &Choices) -> Result<(), Failure> {
    let Setup { start, human, limits } = Setup::new(choices)?;
    let mut terminal = Terminal { game: Game::starting_at(start), human, engine: Engine::new(), limits };
    say!("\n{}: {}.", terminal.game.variant(), terminal.part())?;
    say!("{}", terminal.help())?;
    loop {
        if terminal.game.seat() == terminal.human || terminal.game.outcome().is_some() {
            terminal.human_turn()?;
        } else {
            terminal.computer_turn()?;
        }
    }
}

impl Terminal {
    fn computer_turn(&mut self) -> Result<(), Failure> {
        say!("\n{}\n", screen::marked(self.game.now()))?;
        while self.game.seat() != self.human && self.game.outcome().is_none() {
            let best = self.engine.best_move(&self.game, &self.limits)?;
            let action = self.game.now().read_action(&best.name)?;
            say!("The computer {}.", steps::deed(self.game.now(), action))?;
            self.play(action)?;
        }
        Ok(())
    }

    fn human_turn(&mut self) -> Result<(), Failure> {
        let question = self.show()?;
        loop {
            match ask(&question, |answer| self.read(answer))? {
                Request::Play(action) => self.play(action)?,
                Request::Undo => while self.game.undo() && self.game.seat() != self.human {},
                Request::New => self.game = Game::starting_at(self.game.start().clone()),
                Request::Hint => {
                    say!("Try {}.", self.engine.best_move(&self.game, &Limits::new())?.name)?;
                    continue;
                }
            }
            return Ok(());
        }
    }

    /// Plays `action`, and says what it settles: the name of a Renju opening, or the colours.
    fn play(&mut self, action: Action) -> Result<(), Failure> {
        let (was_named, was_opening) =
            (self.game.opening_name().is_some(), self.game.now().opening().is_some());
        self.game.play(&action.name(self.game.now().board().grid))?;
        if let Some(name) = self.game.opening_name().filter(|_| !was_named) {
            say!("This opening is {name}.")?;
        }
        let now = self.game.now();
        match self.side().map(|side| steps::colour(now, side)) {
            Some(colour) if was_opening && now.opening().is_none() => {
                say!("The opening is over: you play {colour}.")?
            }
            Some(colour) if matches!(action, Action::Choice(Choice::Colour(_))) => {
                say!("You have {colour} for now.")?
            }
            _ => {}
        }
        Ok(())
    }

    fn read(&self, answer: &str) -> Result<Request, String> {
        let now = self.game.now();
        let has_moved = self.game.seats().take(self.game.played().len()).any(|seat| seat == self.human);
        let name = match answer {
            "" | "help" | "?" => return Err(self.help()),
            "undo" | "u" if has_moved => return Ok(Request::Undo),
            "undo" | "u" => return Err("You have no move to take back.".into()),
            "new" | "n" => return Ok(Request::New),
            _ if now.ending().is_some() => return Err("The game is over.".into()),
            "hint" | "h" => return Ok(Request::Hint),
            _ if answer.bytes().all(|byte| byte.is_ascii_digit()) => self.numbered(answer)?,
            _ => self.completed(answer),
        };
        now.read_action(&name).map(Request::Play).map_err(|error| error.to_string())
    }

    fn numbered(&self, digits: &str) -> Result<String, String> {
        let keys = screen::keys(&self.game);
        let name = digits.parse::<usize>().ok().and_then(|number| keys.get(number.checked_sub(1)?));
        name.cloned().ok_or_else(|| match keys.len() {
            0 => "On this board a move is a letter and a number, as in b2.".into(),
            last => format!("The numbers run from 1 to {last}."),
        })
    }

    /// A colour or `more` may be cut short. An offer may not: `o` is also White's letter.
    fn completed(&self, answer: &str) -> String {
        let mut choices = self.game.choices().into_iter();
        choices
            .find(|choice| !choice.contains('-') && choice.starts_with(answer))
            .unwrap_or_else(|| answer.into())
    }

    /// Shows the position, and returns the question to ask about it.
    fn show(&self) -> Result<String, Failure> {
        let now = self.game.now();
        if let Some(ending) = now.ending() {
            say!("\n{}\n\n{}", self.game, self.result(&ending))?;
            return Ok("Type new, undo or quit:".into());
        }
        say!("\n{}", screen::for_the_player(&self.game))?;
        steps::instruction(now).map_or(Ok(()), |instruction| say!("{instruction}"))?;
        Ok(match now.phase() {
            Phase::Choosing | Phase::Selecting => "Your choice:".into(),
            Phase::Offering => "Your offer:".into(),
            _ => format!("Your move ({}):", self.letter(self.game.turn())),
        })
    }

    fn result(&self, ending: &Ending) -> String {
        let stuck = format!("{} has no move left", self.letter(self.game.turn()));
        let Some(winner) = ending.winner else {
            return if ending.reason == Reason::NoMoves {
                format!("It is a draw: {stuck}.")
            } else {
                "It is a draw.".into()
            };
        };
        let square = |&cell: &Cell| self.game.now().board().grid.square(cell);
        let how = match ending.line() {
            line @ [first, .., last] => {
                format!("{} in a row, from {} to {}", line.len(), square(first), square(last))
            }
            _ => stuck,
        };
        format!("{}: {how}.", if Some(winner) == self.side() { "You win" } else { "The computer wins" })
    }

    fn part(&self) -> String {
        match self.side() {
            Some(side) => format!("you play {}", self.letter(side)),
            None => "x is black and o is white, and the opening settles who has which".into(),
        }
    }

    fn help(&self) -> String {
        let ways = match screen::numbering(&self.game) {
            Numbering::Moves => "by its number or its name, as in d3-d5",
            Numbering::Cells => "by its number or its square, as in b2",
            Numbering::None if self.game.now().opening().is_some() => {
                "by its square, as in b2, and a choice by its word"
            }
            Numbering::None => "by its square, as in b2",
        };
        format!("Give a move {ways}.\nOr type undo, hint, new or quit.")
    }

    /// The player's colour, once there is one.
    fn side(&self) -> Option<Side> {
        self.game.side_of(self.human)
    }

    fn letter(&self, side: Side) -> char {
        self.game.now().variant().letter(side)
    }
}
