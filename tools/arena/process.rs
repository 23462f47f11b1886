//! An outside program, spoken to in lines, which may crash or hang at any time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// How long a program may take to load.
pub const START_UP: Duration = Duration::from_secs(30);

pub struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Process {
    pub fn spawn(command: &[String]) -> Result<Self, String> {
        let mut child = Command::new(&command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| format!("did not start: {error}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { child, input, lines })
    }

    /// Sends `request`, and returns the first line after it that `is_reply`.
    pub fn ask(
        &mut self,
        request: &str,
        timeout: Duration,
        is_reply: fn(&str) -> bool,
    ) -> Result<String, String> {
        let deadline = Instant::now() + timeout;
        self.input.write_all(format!("{request}\n").as_bytes()).map_err(|_| "crashed")?;
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if is_reply(&line) => return Ok(line),
                Ok(_) if Instant::now() < deadline => {}
                Err(RecvTimeoutError::Disconnected) => return Err("crashed".into()),
                _ => return Err(format!("hung: no reply in {timeout:?}")),
            }
        }
    }
}

/// Some engines spin for ever once their input closes, so none is trusted to end by itself.
impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
