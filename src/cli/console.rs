//! Lines in and out, with a failed stream as an error where `println!` would panic.

use std::io::{self, BufRead, IsTerminal, Write};

use crate::session::text::fold;

/// As `println!`, but its result is for `?`.
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($format)*)
    }};
}
pub(super) use say;

/// As `eprint!`, but a remark that cannot be made is dropped: there is nowhere left to report that,
/// and the answer still stands.
macro_rules! remark {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = write!(std::io::stderr(), $($format)*);
    }};
}
pub(super) use remark;

/// The next line, folded and trimmed. The end of input is the error `UnexpectedEof`.
pub fn read_line() -> io::Result<String> {
    let mut line = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(fold(&String::from_utf8_lossy(&line)).trim().into())
}

/// Asks until `read` accepts the answer, and gives its reason each time that it does not.
/// Answering `quit` is the same as ending the input.
pub fn ask<T>(question: &str, mut read: impl FnMut(&str) -> Result<T, String>) -> io::Result<T> {
    loop {
        write!(io::stdout(), "{question} ")?;
        io::stdout().flush()?;
        let answer = read_line();
        // Only a terminal echoes the line's end, and then only if there was one.
        if answer.is_err() || !io::stdin().is_terminal() {
            say!()?;
        }
        match answer?.as_str() {
            "quit" | "q" | "exit" => return Err(io::ErrorKind::UnexpectedEof.into()),
            answer => match read(answer) {
                Ok(value) => return Ok(value),
                Err(reason) => say!("{reason}")?,
            },
        }
    }
}

/// Asks for one of `words`, which may be cut short, and returns its index. The first is the default.
pub fn choose(question: &str, words: &[&str]) -> io::Result<usize> {
    let (others, last) = words.split_at(words.len() - 1);
    let options = format!("{} or {}", others.join(", "), last[0]);
    ask(&format!("{question}: {options}? [{}]", words[0]), |answer| {
        words.iter().position(|word| word.starts_with(answer)).ok_or_else(|| format!("Answer {options}."))
    })
}

/// Why a command stopped: bad input, or a stream that failed.
pub type Failure = Box<dyn std::error::Error>;
