//! The Gomocup protocol, by which tournament managers run a gomoku engine.
//!
//! A cell is `x,y`, from 0 at the top left. A command that fails is answered with `ERROR` and a
//! reason, and changes nothing.

use std::io;
use std::time::Instant;

use super::clock::Clock;
use super::console::{Failure, read_line, say};
use crate::core::{Board, Cell, Grid, MAX_SIDE, Side, excerpt};
use crate::games::mnk::{LineRule, Mnk};
use crate::search::Limits;
use crate::session::{Engine, Game, Position};

/// The protocol knows no colours, only whose a stone is.
const OWN: Side = Side::Dark;
/// The tables' size where the manager allows more.
const MOST_MEMORY: usize = 96 << 20;

type Reply = Result<String, Failure>;

struct Brain {
    board: Option<Board>,
    /// Bits: 1 exactly five, 2 continuous, 4 Renju, 8 Caro.
    rule: i64,
    clock: Clock,
    memory: usize,
    engine: Engine,
}

pub fn run() -> Result<(), Failure> {
    let engine = Engine::with_memory(MOST_MEMORY);
    let mut brain = Brain { board: None, rule: 0, clock: Clock::default(), memory: MOST_MEMORY, engine };
    loop {
        let line = next_line()?;
        let (command, argument) = line.split_once(' ').unwrap_or((&line, ""));
        let reply = match command {
            "start" => numbers(argument).and_then(|[side]| brain.start(side, side)),
            "rectstart" => numbers(argument).and_then(|[width, height]| brain.start(width, height)),
            "restart" => brain.restart(),
            "begin" => brain.board().and_then(|board| brain.answer(board)),
            "turn" => brain.turn(argument),
            "board" => brain.set_up(&lines_until_done()?),
            "takeback" => brain.take_back(argument),
            "about" => Ok(format!("name=\"Plyground\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            "info" => {
                brain.note(argument);
                continue;
            }
            _ => Ok("UNKNOWN".into()),
        };
        match reply {
            Ok(reply) => say!("{reply}")?,
            Err(reason) => say!("ERROR {reason}")?,
        }
    }
}

/// The next line that is not blank. `END` is the same as the end of input.
fn next_line() -> io::Result<String> {
    loop {
        match read_line()? {
            line if line == "end" => return Err(io::ErrorKind::UnexpectedEof.into()),
            line if line.is_empty() => {}
            line => return Ok(line),
        }
    }
}

fn lines_until_done() -> io::Result<Vec<String>> {
    std::iter::repeat_with(next_line).take_while(|line| !matches!(line.as_deref(), Ok("done"))).collect()
}

fn numbers<const N: usize>(text: &str) -> Result<[i32; N], Failure> {
    let numbers: Option<Vec<i32>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    let form = ["a number", "two numbers with a comma between", "x,y,field"][N - 1];
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("\"{}\" is not {form}", excerpt(text)).into())
}

fn cell(grid: Grid, x: i32, y: i32) -> Result<Cell, Failure> {
    grid.at(x, y).ok_or_else(|| format!("{x},{y} is off the {grid} board").into())
}

fn place(board: &mut Board, x: i32, y: i32, side: Side) -> Result<(), Failure> {
    let cell = cell(board.grid, x, y)?;
    board[cell].replace(side).map_or(Ok(()), |_| Err(format!("{x},{y} is already taken").into()))
}

impl Brain {
    fn start(&mut self, width: i32, height: i32) -> Reply {
        let rules = Mnk::new(width.max(0) as usize, height.max(0) as usize, 5, LineRule::Freestyle)
            .map_err(|_| format!("unsupported size: boards run from 5x5 to {MAX_SIDE}x{MAX_SIDE}"))?;
        self.board = Some(Board::empty(rules.grid, OWN));
        self.clock.left = None;
        Ok("OK".into())
    }

    fn restart(&mut self) -> Reply {
        let grid = self.board()?.grid;
        self.start(grid.width() as i32, grid.height() as i32)
    }

    /// A copy to change, and to keep if the command succeeds.
    fn board(&self) -> Result<Board, Failure> {
        self.board.clone().ok_or_else(|| "there is no game yet: send START first".into())
    }

    fn turn(&mut self, argument: &str) -> Reply {
        let (mut board, [x, y]) = (self.board()?, numbers(argument)?);
        place(&mut board, x, y, !OWN)?;
        self.answer(board)
    }

    fn set_up(&mut self, lines: &[String]) -> Reply {
        let mut board = Board::empty(self.board()?.grid, OWN);
        for line in lines {
            match numbers(line)? {
                [x, y, 1] => place(&mut board, x, y, OWN)?,
                [x, y, 2] => place(&mut board, x, y, !OWN)?,
                [.., field] => {
                    return Err(format!("field {field} is neither 1, own, nor 2, the opponent's").into());
                }
            }
        }
        self.answer(board)
    }

    fn take_back(&mut self, argument: &str) -> Reply {
        let (mut board, [x, y]) = (self.board()?, numbers(argument)?);
        let cell = cell(board.grid, x, y)?;
        board[cell].take().ok_or_else(|| format!("there is no stone on {x},{y}"))?;
        self.board = Some(board);
        Ok("OK".into())
    }

    /// `INFO` has no reply, so a rule that is not played is refused when a move is asked for.
    fn note(&mut self, argument: &str) {
        let Some((key, Ok(value))) =
            argument.trim().split_once(' ').map(|(key, value)| (key, value.trim().parse()))
        else {
            return;
        };
        match key {
            "timeout_turn" => self.clock.turn = Some(value),
            "timeout_match" => self.clock.game = Some(value),
            "time_left" => self.clock.left = Some(value),
            "rule" => self.rule = value,
            "max_memory" => self.limit_memory(usize::try_from(value).ok().filter(|&bytes| bytes > 0)),
            _ => {}
        }
    }

    fn limit_memory(&mut self, bytes: Option<usize>) {
        // For the program itself, its stack and its patterns.
        const RESERVE: usize = 8 << 20;
        let memory =
            bytes.map_or(MOST_MEMORY, |bytes| bytes.saturating_sub(RESERVE).clamp(1 << 18, MOST_MEMORY));
        if memory != self.memory {
            (self.memory, self.engine) = (memory, Engine::with_memory(memory));
        }
    }

    fn answer(&mut self, mut board: Board) -> Reply {
        let asked = Instant::now();
        if !matches!(self.rule, 0 | 1) {
            return Err(format!(
                "unsupported rule {}: only 0, freestyle, and 1, exactly five, are played",
                self.rule
            )
            .into());
        }
        let rule = if self.rule == 1 { LineRule::Exact } else { LineRule::Freestyle };
        let variant = Mnk { grid: board.grid, k: 5, rule, opening: None }.into();
        let game = Game::starting_at(Position::new(variant, board.clone())?);
        let limits = self.clock.allowance().map_or(Limits::new(), |time| Limits::new().time(time));
        let best = self.engine.best_move(&game, &limits)?;
        let cell = game.now().read_move(&best.name)?.to;
        let (x, y) = board.grid.xy(cell);
        board[cell] = Some(OWN);
        self.board = Some(board);
        self.clock.charge(asked.elapsed());
        Ok(format!("{x},{y}"))
    }
}
