//! What each command does.

use std::io;
use std::time::Instant;

use super::inbox::{Command, Inbox};
use super::notation::{Dialect, numbers};
use super::settings::Settings;
use super::stones::{Owner, Stones};
use super::think::Thinking;
use crate::cli::console::{Failure, say};
use crate::core::{Cell, MAX_SIDE, Side};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::{Engine, Game, Position};

type Reply = Result<String, Failure>;

pub struct Brain {
    inbox: Inbox,
    dialect: Dialect,
    settings: Settings,
    stones: Option<Stones>,
    /// With the bytes that its tables may take.
    engine: Option<(usize, Engine)>,
}

impl Brain {
    pub fn new() -> Self {
        let (inbox, settings) = (Inbox::open(), Settings::default());
        Self { inbox, dialect: Dialect::Gomocup, settings, stones: None, engine: None }
    }

    pub fn next_command(&mut self) -> io::Result<Command> {
        self.inbox.next()
    }

    /// The reply, if the command has one.
    pub fn obey(&mut self, Command { name, argument, lines }: &Command) -> Result<Option<String>, Failure> {
        let mut reply = None;
        match name.as_str() {
            "info" => self.settings.note(argument),
            "yxboard" => self.stones = Some(self.read_board(lines)?),
            "yxshowinfo" => self.settings.counts_thousands = true,
            "yxhashclear" => self.engine = None,
            // The search that it was meant for has answered.
            "yxstop" => {}
            _ => reply = Some(self.reply_to(name, argument, lines)?),
        }
        Ok(reply)
    }

    fn reply_to(&mut self, name: &str, argument: &str, lines: &[String]) -> Reply {
        match name {
            "start" => match argument.split_once(' ') {
                None => self.start([numbers::<1>(argument)?[0]; 2], Dialect::Gomocup),
                Some((width, height)) => {
                    self.start([numbers::<1>(width)?[0], numbers::<1>(height)?[0]], Dialect::Yixin)
                }
            },
            "rectstart" => self.start(numbers(argument)?, Dialect::Gomocup),
            "restart" => {
                let grid = self.stones()?.grid;
                self.start([grid.width() as i32, grid.height() as i32], self.dialect)
            }
            "begin" => self.answer(self.stones()?),
            "turn" => self.turn(argument),
            "board" => self.answer(self.read_board(lines)?),
            "swap2board" => self.swap2(lines),
            "takeback" => self.take_back(argument),
            "yxshowforbid" => self.forbidden_points(),
            "about" => Ok(format!("name=\"Plyground\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            _ => Ok("UNKNOWN".into()),
        }
    }

    fn start(&mut self, size: [i32; 2], dialect: Dialect) -> Reply {
        let [width, height] = size.map(|side| side.max(0) as usize);
        let rules = Mnk::new(width, height, 5, LineRule::Freestyle)
            .map_err(|_| format!("unsupported size: boards run from 5x5 to {MAX_SIDE}x{MAX_SIDE}"))?;
        (self.stones, self.dialect) = (Some(Stones::new(rules.grid)), dialect);
        self.settings.start_game();
        Ok("OK".into())
    }

    /// A copy to change, and to keep if the command succeeds.
    fn stones(&self) -> Result<Stones, Failure> {
        self.stones.clone().ok_or_else(|| "there is no game yet: send START first".into())
    }

    fn place(&self, stones: &mut Stones, [x, y]: [i32; 2], owner: Owner) -> Result<(), Failure> {
        let cell = self.dialect.cell(stones.grid, x, y)?;
        if stones.place(cell, owner) { Ok(()) } else { Err(format!("{x},{y} is already taken").into()) }
    }

    fn turn(&mut self, argument: &str) -> Reply {
        let mut stones = self.stones()?;
        self.place(&mut stones, numbers(argument)?, Owner::Opponent)?;
        self.answer(stones)
    }

    fn read_board(&self, lines: &[String]) -> Result<Stones, Failure> {
        let mut stones = Stones::new(self.stones()?.grid);
        for line in lines {
            match numbers(line)? {
                [x, y, 1] => self.place(&mut stones, [x, y], Owner::Brain)?,
                [x, y, 2] => self.place(&mut stones, [x, y], Owner::Opponent)?,
                [.., field] => {
                    return Err(format!("field {field} is neither 1, own, nor 2, the opponent's").into());
                }
            }
        }
        stones.take_turn();
        Ok(stones)
    }

    fn take_back(&mut self, argument: &str) -> Reply {
        let (mut stones, [x, y]) = (self.stones()?, numbers(argument)?);
        if !stones.remove(self.dialect.cell(stones.grid, x, y)?) {
            return Err(format!("there is no stone on {x},{y}").into());
        }
        self.stones = Some(stones);
        Ok("OK".into())
    }

    fn position(&self, stones: &Stones, turn: Side) -> Result<Position, Failure> {
        Ok(Position::new(self.settings.variant(stones.grid, self.dialect)?, stones.board(turn))?)
    }

    /// `FORBID 07080912.` stands for 7,8 and 9,12.
    fn forbidden_points(&self) -> Reply {
        let stones = self.stones()?;
        let bans = self.position(&stones, Side::Dark)?.forbidden_points();
        let points = bans.iter().map(|point| self.dialect.coordinates(stones.grid, point.cell));
        Ok(format!("FORBID {}.", String::from_iter(points.map(|(x, y)| format!("{x:02}{y:02}")))))
    }

    fn search(&mut self) -> Thinking<'_> {
        let memory = self.settings.memory();
        self.engine.take_if(|(known, _)| *known != memory);
        let (_, engine) = self.engine.get_or_insert_with(|| (memory, Engine::with_memory(memory)));
        Thinking { engine, inbox: &mut self.inbox, settings: &self.settings, dialect: self.dialect }
    }

    fn answer(&mut self, mut stones: Stones) -> Reply {
        let asked = Instant::now();
        stones.take_turn();
        let position = self.position(&stones, stones.colour)?;
        let cell = match last_resort(&position) {
            Some(cell) => say!("MESSAGE Black has no legal move, which is a draw").map(|()| cell)?,
            None => {
                let time = self.settings.clock.allowance();
                position.read_move(&self.search().best(&position, time)?)?.to
            }
        };
        _ = stones.place(cell, Owner::Brain);
        let reply = self.dialect.write(stones.grid, cell);
        self.stones = Some(stones);
        self.settings.charge(asked.elapsed());
        Ok(reply)
    }

    /// The game of Swap2 that has come to the stones of `lines`.
    fn read_swap2(&self, lines: &[String]) -> Result<Game, Failure> {
        if !matches!(lines.len(), 0 | 3 | 5) {
            return Err(format!("SWAP2BOARD lists 0, 3 or 5 stones, and not {}", lines.len()).into());
        }
        let grid = self.stones()?.grid;
        let mut game = Game::new(&format!("{}:swap2", self.settings.variant(grid, self.dialect)?))?;
        for line in lines {
            if !game.choices().is_empty() {
                game.play("more")?;
            }
            let [x, y] = numbers(line)?;
            game.play(&grid.square(self.dialect.cell(grid, x, y)?))?;
        }
        Ok(game)
    }

    /// Takes a whole turn of the opening. The reply is the stones that it places, and `SWAP` if it
    /// takes Black, which places none.
    fn swap2(&mut self, lines: &[String]) -> Reply {
        let (asked, allowance) = (Instant::now(), self.settings.clock.allowance());
        let mut game = self.read_swap2(lines)?;
        let seat = game.seat();
        while game.seat() == seat {
            // Only the last stone of a turn is searched for, so a choice leaves it half of the time.
            let shares = if game.choices().is_empty() { 1 } else { 2 };
            let time = allowance.map(|time| time.saturating_sub(asked.elapsed()) / shares);
            game.play(&self.search().best(game.now(), time)?)?;
        }
        // Where the colours are still open, a `TURN` can only be White's.
        let stones = Stones::of(&game, game.side_of(seat).unwrap_or(Side::Dark));
        let placed = game.board_moves().flatten().skip(lines.len());
        let reply = Vec::from_iter(placed.map(|mv| self.dialect.write(stones.grid, mv.to))).join(" ");
        self.stones = Some(stones);
        self.settings.charge(asked.elapsed());
        Ok(if reply.is_empty() { "SWAP".into() } else { reply })
    }
}

/// A forbidden point, if Black has nothing else. The protocol has no pass, and managers wait past an
/// `ERROR` until the time is up.
fn last_resort(position: &Position) -> Option<Cell> {
    position.ending().filter(|ending| ending.winner.is_none()).and(position.board().holes().next())
}
