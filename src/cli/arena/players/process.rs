//! An outside program, spoken to in lines, which may do anything at any time.
//!
//! Each of its three pipes has a thread, so that none can block the referee, and what is kept of its
//! output is bounded.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::player::{Fault, Offence};
use crate::cli::arena::interrupt;
use crate::cli::arena::printable::printable;
use crate::cli::console::remark;

const LONGEST_LINE: usize = 64_000;
/// For one request.
const MOST_LINES: usize = 10_000;
const MOST_ERROR_BYTES: usize = 1_000_000;
/// How soon the end of the program, or Ctrl-C, is noticed.
const POLL: Duration = Duration::from_millis(20);

/// A line of standard output, or a flood on either stream.
type Heard = Result<String, Fault>;

pub struct Process {
    child: Child,
    /// Once it has ended.
    status: Option<ExitStatus>,
    requests: Sender<String>,
    heard: Receiver<Heard>,
    errors: Errors,
    echo: Echo,
}

impl Process {
    /// With an `echo`, every line in either direction is shown under that name.
    pub fn spawn(words: &[String], echo: Option<&str>) -> Result<Self, Fault> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python would otherwise keep an answer back until its buffer is full.
        command.env("PYTHONUNBUFFERED", "1");
        // A group of its own does not hear the terminal's Ctrl-C, and can be ended with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command
            .spawn()
            .map_err(|error| Offence::Start.because(format!("did not start: {}: {error}", words[0])))?;
        let (Some(mut input), Some(output), Some(error_output)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };

        let ((requests, to_write), (hear, heard)) = (channel::<String>(), sync_channel(256));
        let (errors, echo) = (Errors::default(), Echo(echo.map(Arc::from)));
        thread::spawn(move || to_write.iter().try_for_each(|request| input.write_all(request.as_bytes())));
        thread::spawn({
            let (errors, hear, echo) = (errors.clone(), hear.clone(), echo.clone());
            move || errors.read(error_output, &hear, &echo)
        });
        thread::spawn(move || read_lines(output, &hear));
        Ok(Self { child, status: None, requests, heard, errors, echo })
    }

    /// Sends `request`, and returns the next line that `is_reply`.
    pub fn ask(
        &mut self,
        request: &str,
        timeout: Duration,
        is_reply: fn(&str) -> bool,
    ) -> Result<String, Fault> {
        self.echo.show("<", request);
        self.errors.lock().since_request = 0;
        let (deadline, mut lines) = (Instant::now() + timeout, 0);
        // If it has closed its input, what it does next shows why.
        _ = self.requests.send(format!("{request}\n"));
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.heard.recv_timeout(left.min(POLL)) {
                Ok(heard) => {
                    let line = heard?;
                    self.echo.show(">", &line);
                    if is_reply(&line) {
                        return Ok(line);
                    }
                    lines += 1;
                }
                Err(RecvTimeoutError::Disconnected) if self.status.is_some() => break,
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(Duration::from_millis(1));
                    self.notice_end();
                }
                Err(RecvTimeoutError::Timeout) => self.notice_end(),
            }
            if lines > MOST_LINES {
                return Err(flood("output", &format!("over {MOST_LINES} lines, and no answer")));
            }
            if left.is_zero() || interrupt::has_come() {
                break;
            }
        }
        Err(match self.status {
            Some(status) if status.success() => Offence::Crash.because("ended without an answer"),
            Some(status) => Offence::Crash.because(format!("crashed ({status})")),
            None => Offence::Time.because(format!("did not answer within {} ms", timeout.as_millis())),
        })
    }

    /// Its children end with it. That closes the pipes, once all that it wrote has been read.
    fn notice_end(&mut self) {
        if self.status.is_none()
            && let Ok(Some(status)) = self.child.try_wait()
        {
            self.status = Some(status);
            self.kill();
        }
    }

    /// These fail only where nothing is left to end.
    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }

    /// The last lines of its standard error, made printable.
    pub fn error_output(&self) -> Vec<String> {
        let tail = String::from_utf8_lossy(&self.errors.lock().tail).into_owned();
        let lines: Vec<&str> = tail.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let clipped = |line: &&str| {
            let cut = line.floor_char_boundary(200);
            printable(&line[..cut]) + if cut < line.len() { "…" } else { "" }
        };
        lines[lines.len().saturating_sub(16)..].iter().map(clipped).collect()
    }
}

/// Some engines spin for ever once their input closes, so none is trusted to end by itself.
impl Drop for Process {
    fn drop(&mut self) {
        if self.status.is_none() {
            self.kill();
        }
    }
}

fn flood(stream: &str, how: &str) -> Fault {
    Offence::Flood.because(format!("flooded its standard {stream}: {how}"))
}

/// Ends with the stream, or when no one listens.
fn read_lines(output: impl Read, hear: &SyncSender<Heard>) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while let Ok(length @ 1..) = output.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line) {
        let heard = match length {
            ..=LONGEST_LINE => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
            _ => Err(flood("output", &format!("a line of over {} kB", LONGEST_LINE / 1000))),
        };
        if hear.send(heard).is_err() {
            break;
        }
        line.clear();
    }
}

/// A program's standard error, shared with the thread that reads it.
#[derive(Clone, Default)]
struct Errors(Arc<Mutex<ErrorLog>>);

#[derive(Default)]
struct ErrorLog {
    tail: Vec<u8>,
    since_request: usize,
}

impl Errors {
    fn lock(&self) -> MutexGuard<'_, ErrorLog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, stream: impl Read, hear: &SyncSender<Heard>, echo: &Echo) {
        const KEPT: usize = 4096;
        let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
        while let Ok(length @ 1..) = stream.by_ref().take(KEPT as u64).read_until(b'\n', &mut line) {
            echo.show("!", &String::from_utf8_lossy(&line));
            let mut log = self.lock();
            if log.tail.len() > 2 * KEPT {
                let old = log.tail.len() - KEPT;
                log.tail.drain(..old);
            }
            log.tail.append(&mut line);
            log.since_request += length;
            if log.since_request > MOST_ERROR_BYTES {
                drop(log);
                _ = hear.send(Err(flood("error", "over 1 MB for one move")));
                break;
            }
        }
    }
}

/// The name under which a program's lines are shown, if they are.
#[derive(Clone)]
struct Echo(Option<Arc<str>>);

impl Echo {
    fn show(&self, mark: &str, text: &str) {
        if let Some(name) = &self.0 {
            text.lines().for_each(|line| remark!("{name} {mark} {}\n", printable(line)));
        }
    }
}
