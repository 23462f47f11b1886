//! The manager's commands, read on a thread of their own so that a search can be stopped.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use crate::cli::console::read_line;

/// A manager allows about a second after `END`. A script that pipes in its last request and `END`
/// together still wants a considered move.
const GRACE: Duration = Duration::from_millis(500);

/// A command, in lower case.
pub struct Command {
    pub name: String,
    pub argument: String,
    /// The lines up to `DONE`, for the commands that list stones.
    pub lines: Vec<String>,
}

impl Command {
    fn read() -> io::Result<Self> {
        let line = next_line()?;
        let (name, argument) = line.split_once(' ').unwrap_or((&line, ""));
        let has_lines = matches!(name, "board" | "yxboard" | "swap2board");
        let lines = if has_lines { lines_until_done()? } else { Vec::new() };
        Ok(Self { name: name.into(), argument: argument.trim().into(), lines })
    }

    fn asks_for_a_move(&self) -> bool {
        matches!(&*self.name, "begin" | "turn" | "board" | "swap2board")
    }

    /// Piskvork's way to say "move now" is a turn of no time.
    fn stops_the_search(&self) -> bool {
        self.name == "yxstop" || self.name == "info" && self.argument == "timeout_turn 0"
    }
}

/// The next line that is not blank.
fn next_line() -> io::Result<String> {
    loop {
        match read_line()? {
            line if line.is_empty() => {}
            line => return Ok(line),
        }
    }
}

fn lines_until_done() -> io::Result<Vec<String>> {
    let mut lines = Vec::new();
    loop {
        match next_line()? {
            line if line == "done" => return Ok(lines),
            line if line == "end" => return Err(io::ErrorKind::UnexpectedEof.into()),
            line => lines.push(line),
        }
    }
}

pub struct Inbox {
    incoming: Receiver<io::Result<Command>>,
    /// What came during a search.
    waiting: VecDeque<io::Result<Command>>,
    /// When `END` came, if that was during a search.
    ended: Option<Instant>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, incoming) = sync_channel(64);
        std::thread::spawn(move || {
            let mut is_open = true;
            while is_open {
                let command = Command::read();
                is_open = command.is_ok() & sender.send(command).is_ok();
            }
        });
        Self { incoming, waiting: VecDeque::new(), ended: None }
    }

    /// Waits for a command. `END` is the same as the end of input.
    pub fn next(&mut self) -> io::Result<Command> {
        match self.waiting.pop_front().or_else(|| self.incoming.recv().ok()).transpose()? {
            Some(command) if command.name != "end" => Ok(command),
            _ => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    /// Whether the manager wants the running search ended. What follows another request for a move
    /// is about that one, and is left unread.
    pub fn wants_a_stop(&mut self) -> bool {
        while !self.waiting.iter().flatten().any(Command::asks_for_a_move)
            && let Ok(command) = self.incoming.try_recv()
        {
            if command.as_ref().is_ok_and(|command| command.name == "end") {
                self.ended.get_or_insert_with(Instant::now);
            }
            self.waiting.push_back(command);
        }
        self.waiting.iter().flatten().any(Command::stops_the_search)
            || self.ended.is_some_and(|ended| ended.elapsed() > GRACE)
    }
}
