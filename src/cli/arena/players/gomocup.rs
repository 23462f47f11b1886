//! A player that speaks the Gomocup protocol.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::player::{Fault, Offence, Player};
use super::process::Process;
use crate::cli::arena::budget::{Budget, Timeouts};
use crate::core::{Move, excerpt};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::Game;

/// Some engines drop a command that comes straight after their move.
const PAUSE: Duration = Duration::from_millis(20);
/// No limit on the game's time. The protocol says 0, which some engines take for no time.
const AMPLE_MS: u64 = 1_000_000_000;

pub struct GomocupPlayer {
    process: Process,
    budget: Budget,
    timeouts: Timeouts,
    knows_board: bool,
    /// The rest of a turn of Swap2.
    planned: VecDeque<String>,
    replied: Instant,
}

impl GomocupPlayer {
    pub fn new(process: Process, budget: Budget, timeouts: Timeouts) -> Self {
        Self {
            process,
            budget,
            timeouts,
            knows_board: false,
            planned: VecDeque::new(),
            replied: Instant::now(),
        }
    }

    fn ask(&mut self, request: &str, timeout: Duration) -> Result<String, Fault> {
        let is_reply =
            |line: &str| !(line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG"));
        let reply = self.process.ask(request, timeout, is_reply);
        self.replied = Instant::now();
        reply
    }

    fn settings(&self, game: &Game) -> String {
        let rule = match game.now().variant().downcast::<Mnk>().map(|rules| rules.rule) {
            Some(LineRule::Exact) => 1,
            Some(LineRule::Renju) => 4,
            _ => 0,
        };
        let turn = self.budget.ms.unwrap_or(0);
        format!(
            "INFO timeout_turn {turn}\nINFO timeout_match {AMPLE_MS}\nINFO time_left {AMPLE_MS}\nINFO rule {rule}"
        )
    }

    /// The limits, then the stones in the order of play, which is all that some engines read.
    fn introduction(&self, game: &Game) -> String {
        let stones = game.board_moves().flatten().map(|mv| {
            let is_own = game.now().board()[mv.to] == Some(game.turn());
            format!("{},{}\n", coordinates(game, mv), if is_own { 1 } else { 2 })
        });
        format!("{}\nBOARD\n{}DONE", self.settings(game), String::from_iter(stones))
    }

    /// A whole turn of Swap2, which the engine gives in one reply.
    fn swap2_turn(&mut self, game: &Game) -> Result<VecDeque<String>, Fault> {
        let stones = game.board_moves().flatten().map(|mv| coordinates(game, mv) + "\n");
        let request = format!("{}\nSWAP2BOARD\n{}DONE", self.settings(game), String::from_iter(stones));
        let reply = self.ask(&request, self.timeouts.turn)?;
        swap2_actions(game, &reply).ok_or_else(|| {
            Offence::Illegal.because(format!("answered SWAP2BOARD with \"{}\"", excerpt(&reply)))
        })
    }
}

fn swap2_actions(game: &Game, reply: &str) -> Option<VecDeque<String>> {
    let cells = reply.split_whitespace().filter(|_| !reply.eq_ignore_ascii_case("swap"));
    let mut actions: VecDeque<String> = cells.map(|cell| square(game, cell)).collect::<Option<_>>()?;
    match (game.choices().is_empty(), actions.len()) {
        (true, 3) => {}
        (false, count @ 0..=2) => actions.push_front(["black", "white", "more"][count].into()),
        _ => return None,
    }
    Some(actions)
}

fn coordinates(game: &Game, mv: Move) -> String {
    let (x, y) = game.now().board().grid.xy(mv.to);
    format!("{x},{y}")
}

/// The inverse of [`coordinates`], as a name.
fn square(game: &Game, coordinates: &str) -> Option<String> {
    let (grid, (x, y)) = (game.now().board().grid, coordinates.split_once(',')?);
    grid.at(x.trim().parse().ok()?, y.trim().parse().ok()?).map(|cell| grid.square(cell))
}

impl Player for GomocupPlayer {
    fn new_game(&mut self, opening: &Game) -> Result<(), Fault> {
        let (width, height) = (opening.width(), opening.height());
        let start =
            if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") };
        self.knows_board = false;
        self.planned.clear();
        self.settle();
        let reply = self.ask(&start, self.timeouts.start)?;
        let refusal = || Offence::Start.because(format!("answered {start} with \"{}\"", excerpt(&reply)));
        if reply == "OK" { Ok(()) } else { Err(refusal()) }
    }

    fn settle(&mut self) {
        std::thread::sleep(PAUSE.saturating_sub(self.replied.elapsed()));
    }

    fn choose(&mut self, game: &Game, _seed: u64) -> Result<String, Fault> {
        if self.planned.is_empty() && game.now().opening().is_some() {
            self.planned = self.swap2_turn(game)?;
        }
        if let Some(action) = self.planned.pop_front() {
            return Ok(action);
        }
        let request = match game.board_moves().flatten().last() {
            Some(last) if self.knows_board => format!("TURN {}", coordinates(game, last)),
            _ => self.introduction(game),
        };
        self.knows_board = true;
        let reply = self.ask(&request, self.timeouts.turn)?;
        square(game, &reply).ok_or_else(|| {
            Offence::Illegal
                .because(format!("answered \"{}\", which is no cell of the board", excerpt(&reply)))
        })
    }

    fn error_output(&self) -> Vec<String> {
        self.process.error_output()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_to_swap2board_implies_its_choice() {
        let mut game = Game::new("mnk:15x15x5:swap2").unwrap();
        assert_eq!(swap2_actions(&game, "SWAP"), None);
        for square in swap2_actions(&game, "7,7 8,7 9,9").unwrap() {
            game.play(&square).unwrap();
        }
        assert_eq!(game.history(), ["h8", "i8", "j6"]);
        assert_eq!(swap2_actions(&game, "SWAP").unwrap(), ["black"]);
        assert_eq!(swap2_actions(&game, "8,8").unwrap(), ["white", "i7"]);
        assert_eq!(swap2_actions(&game, "8,8 8,6").unwrap(), ["more", "i7", "i9"]);
        assert_eq!(swap2_actions(&game, "UNKNOWN"), None);
    }
}
