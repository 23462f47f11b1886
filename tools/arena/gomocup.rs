//! A player that speaks the Gomocup protocol.

use std::time::{Duration, Instant};

use plyground::Game;
use plyground::internals::core::Move;
use plyground::internals::games::mnk::{LineRule, Mnk};

use crate::budget::Budget;
use crate::player::Player;
use crate::process::{Process, START_UP};

/// Some engines drop a command that comes straight after their move.
const PAUSE: Duration = Duration::from_millis(20);
/// No limit on the game's time. The protocol says 0, which some engines take for no time.
const AMPLE_MS: u64 = 1_000_000_000;

pub struct GomocupPlayer {
    process: Process,
    budget: Budget,
    knows_board: bool,
    replied: Instant,
}

impl GomocupPlayer {
    pub fn spawn(command: &[String], budget: Budget) -> Result<Self, String> {
        Ok(Self { process: Process::spawn(command)?, budget, knows_board: false, replied: Instant::now() })
    }

    fn ask(&mut self, request: &str, timeout: Duration) -> Result<String, String> {
        let is_reply =
            |line: &str| !(line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG"));
        let reply = self.process.ask(request, timeout, is_reply);
        self.replied = Instant::now();
        reply
    }

    /// The limits, then the stones in the order of play, which is all that some engines read.
    fn introduction(&self, game: &Game) -> String {
        let exact = game.now().variant().downcast::<Mnk>().is_some_and(|rules| rules.rule == LineRule::Exact);
        let (turn, rule) = (self.budget.ms.unwrap_or(0), u8::from(exact));
        let mut request = format!("INFO timeout_turn {turn}\nINFO timeout_match {AMPLE_MS}\n");
        request += &format!("INFO time_left {AMPLE_MS}\nINFO rule {rule}\nBOARD\n");
        for mv in game.board_moves().flatten() {
            let is_own = game.now().board()[mv.to] == Some(game.turn());
            request += &format!("{},{}\n", coordinates(game, mv), if is_own { 1 } else { 2 });
        }
        request + "DONE"
    }
}

fn coordinates(game: &Game, mv: Move) -> String {
    let (x, y) = game.now().board().grid.xy(mv.to);
    format!("{x},{y}")
}

impl Player for GomocupPlayer {
    fn new_game(&mut self, opening: &Game) -> Result<(), String> {
        let (width, height) = (opening.width(), opening.height());
        let start =
            if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") };
        self.knows_board = false;
        self.settle();
        let reply = self.ask(&start, START_UP)?;
        if reply == "OK" { Ok(()) } else { Err(format!("answered {start} with \"{reply}\"")) }
    }

    fn settle(&mut self) {
        std::thread::sleep(PAUSE.saturating_sub(self.replied.elapsed()));
    }

    fn choose(&mut self, game: &Game, _seed: u64) -> Result<String, String> {
        let request = match game.board_moves().flatten().last() {
            Some(last) if self.knows_board => format!("TURN {}", coordinates(game, last)),
            _ => self.introduction(game),
        };
        self.knows_board = true;
        let reply = self.ask(&request, self.budget.timeout())?;
        let grid = game.now().board().grid;
        let cell =
            reply.split_once(',').and_then(|(x, y)| grid.at(x.trim().parse().ok()?, y.trim().parse().ok()?));
        cell.map(|cell| grid.square(cell)).ok_or_else(|| format!("made an illegal move: \"{reply}\""))
    }
}
