//! What the net learns from, and its form in a file: one line of numbers for each sample.

use std::path::Path;
use std::{fmt, fs, io};

use plyground::internals::core::Cell;

/// A position, and what the net should say of it.
pub struct Sample {
    /// The points that the side to move can expect, from 0 to 1.
    pub value: f32,
    /// `None` when every move loses.
    pub best: Option<Cell>,
    /// The moves from the empty board.
    pub stones: Vec<Cell>,
}

impl Sample {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let cell = |word: &str| word.parse().ok().map(Cell);
        let (value, best) = (words.next()?.parse().ok()?, cell(words.next()?));
        Some(Self { value, best, stones: words.map(cell).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.best {
            Some(best) => write!(f, "{} {}", self.value, best.0)?,
            None => write!(f, "{} -", self.value)?,
        }
        self.stones.iter().try_for_each(|stone| write!(f, " {}", stone.0))
    }
}

pub fn read(path: &Path) -> io::Result<Vec<Sample>> {
    let samples: Option<_> = fs::read_to_string(path)?.lines().map(Sample::parse).collect();
    samples.ok_or_else(|| io::Error::other(format!("{} is damaged; remove its folder", path.display())))
}

pub fn write(path: &Path, samples: &[Sample]) -> io::Result<()> {
    fs::write(path, samples.iter().map(|sample| format!("{sample}\n")).collect::<String>())
}
