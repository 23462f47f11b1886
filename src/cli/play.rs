//! A game against the computer, in the terminal.

use std::io;

use super::args::Choices;
use super::console::{Failure, ask, say};
use super::setup::Setup;
use crate::core::{Cell, Side};
use crate::search::Limits;
use crate::session::{Engine, Game};
use crate::traits::Ending;

/// The largest board whose cells have numbers as well as names.
const MOST_KEYS: usize = 36;

/// What a number stands for when it is typed as a move.
enum Numbering {
    Moves,
    Cells,
    None,
}

enum Request {
    Play(String),
    Undo,
    Hint,
    New,
}

struct Terminal {
    game: Game,
    human: Side,
    engine: Engine,
    limits: Limits,
}

pub fn run(choices: &Choices) -> Result<(), Failure> {
    let Setup { start, human, limits } = Setup::new(choices)?;
    let mut terminal = Terminal { game: Game::starting_at(start), human, engine: Engine::new(), limits };
    say!("\n{}: you play {}.", terminal.game.variant(), terminal.letter(human))?;
    say!("{}", terminal.help())?;
    loop {
        if terminal.game.turn() == terminal.human || terminal.game.outcome().is_some() {
            terminal.human_turn()?;
        } else {
            terminal.computer_turn()?;
        }
    }
}

impl Terminal {
    fn computer_turn(&mut self) -> Result<(), Failure> {
        say!("\n{}\n", self.game)?;
        let best = self.engine.best_move(&self.game, &self.limits)?;
        let played = self.game.play(&best.name)?;
        let grid = self.game.now().board().grid;
        let captures: Vec<String> =
            played.captures.iter().map(|&cell| grid.square(Cell(cell as u16))).collect();
        let taking =
            if captures.is_empty() { String::new() } else { format!(", taking {}", captures.join(", ")) };
        Ok(say!("The computer plays {}{taking}.", played.name)?)
    }

    fn human_turn(&mut self) -> Result<(), Failure> {
        self.show()?;
        let question = match self.game.outcome() {
            Some(_) => "Type new, undo or quit:".into(),
            None => format!("Your move ({}):", self.letter(self.human)),
        };
        loop {
            match ask(&question, |answer| self.read(answer))? {
                Request::Play(name) => drop(self.game.play(&name)?),
                Request::Undo => while self.game.undo() && self.game.turn() != self.human {},
                Request::New => self.game = Game::starting_at(self.game.start().clone()),
                Request::Hint => {
                    say!("Try {}.", self.engine.best_move(&self.game, &Limits::new())?.name)?;
                    continue;
                }
            }
            return Ok(());
        }
    }

    fn read(&self, answer: &str) -> Result<Request, String> {
        let now = self.game.now();
        let has_moved = self.game.played().len() > usize::from(self.game.start().board().turn != self.human);
        let name = match answer {
            "" | "help" | "?" => return Err(self.help()),
            "undo" | "u" if has_moved => return Ok(Request::Undo),
            "undo" | "u" => return Err("You have no move to take back.".into()),
            "new" | "n" => return Ok(Request::New),
            _ if now.ending().is_some() => return Err("The game is over.".into()),
            "hint" | "h" => return Ok(Request::Hint),
            _ if answer.bytes().all(|byte| byte.is_ascii_digit()) => self.numbered(answer)?,
            _ => answer.into(),
        };
        now.read_move(&name).map(|_| Request::Play(name)).map_err(|error| error.to_string())
    }

    /// The names of the moves that go by number: every cell of a small board, or a list of jumps.
    fn keys(&self) -> Vec<String> {
        let grid = self.game.now().board().grid;
        match self.numbering() {
            Numbering::Moves => self.game.legal_moves().into_iter().map(|mv| mv.name).collect(),
            Numbering::Cells => grid.cells().map(|cell| grid.square(cell)).collect(),
            Numbering::None => Vec::new(),
        }
    }

    fn numbering(&self) -> Numbering {
        match self.game.now().variant() {
            variant if variant.describe().moves_stones => Numbering::Moves,
            variant if variant.grid().area() <= MOST_KEYS => Numbering::Cells,
            _ => Numbering::None,
        }
    }

    fn numbered(&self, digits: &str) -> Result<String, String> {
        let keys = self.keys();
        let name = digits.parse::<usize>().ok().and_then(|number| keys.get(number.checked_sub(1)?));
        name.cloned().ok_or_else(|| match keys.len() {
            0 => "On this board a move is a letter and a number, as in b2.".into(),
            last => format!("The numbers run from 1 to {last}."),
        })
    }

    fn show(&self) -> io::Result<()> {
        say!()?;
        match (self.game.now().ending(), self.numbering()) {
            (Some(ending), _) => say!("{}\n\n{}", self.game, self.result(&ending)),
            (None, Numbering::Cells | Numbering::None) => say!("{}\n", self.beside_key_grid()),
            (None, Numbering::Moves) => {
                let items: Vec<String> =
                    (1..).zip(self.keys()).map(|(number, name)| format!("{number:>3}. {name:<8}")).collect();
                say!("{}\n", self.game)?;
                items.chunks(6).try_for_each(|row| say!("{}", row.concat().trim_end()))
            }
        }
    }

    fn beside_key_grid(&self) -> String {
        let (width, count) = (self.game.width(), self.keys().len());
        let digits = count.to_string().len();
        let row = |(y, row): (usize, &str)| {
            let keys = (y * width + 1..=count).take(width).map(|key| format!(" {key:>digits$}"));
            format!("{row}     {}", String::from_iter(keys)).trim_end().to_owned()
        };
        self.game.to_string().lines().enumerate().map(row).collect::<Vec<_>>().join("\n")
    }

    fn result(&self, ending: &Ending) -> String {
        let Some(winner) = ending.winner else { return "It is a draw.".into() };
        let square = |&cell: &Cell| self.game.now().board().grid.square(cell);
        let how = match ending.line() {
            line @ [first, .., last] => {
                format!("{} in a row, from {} to {}", line.len(), square(first), square(last))
            }
            _ => format!("{} has no move left", self.letter(!winner)),
        };
        format!("{}: {how}.", if winner == self.human { "You win" } else { "The computer wins" })
    }

    fn help(&self) -> String {
        let ways = match self.numbering() {
            Numbering::Moves => "by its number or its name, as in d3-d5",
            Numbering::Cells => "by its number or its square, as in b2",
            Numbering::None => "by its square, as in b2",
        };
        format!("Give a move {ways}.\nOr type undo, hint, new or quit.")
    }

    fn letter(&self, side: Side) -> char {
        self.game.now().variant().letter(side)
    }
}
