//! The folder that keeps a run: its sets of games, and the weights that were learned after each.
//!
//! ```text
//! 0001.games  0001.weights  0002.games  …
//! ```

use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        Ok(Self(path.into()))
    }

    /// The games of `round`: those that an earlier run kept, or else those that `play` makes. `parse`
    /// refuses bytes that are damaged.
    pub fn games<T>(
        &self,
        round: usize,
        play: impl FnOnce() -> Vec<u8>,
        parse: impl FnOnce(Vec<u8>) -> Option<T>,
    ) -> io::Result<T> {
        let name = format!("{round:04}.games");
        parse(self.kept(&name, play)?).ok_or_else(|| self.damaged(&name))
    }

    /// The weights after `round`, likewise. They have this `length`.
    pub fn weights(
        &self,
        round: usize,
        length: usize,
        learn: impl FnOnce() -> Vec<u8>,
    ) -> io::Result<Vec<u8>> {
        let name = format!("{round:04}.weights");
        Some(self.kept(&name, learn)?)
            .filter(|bytes| bytes.len() == length)
            .ok_or_else(|| self.damaged(&name))
    }

    /// A file appears whole or not at all, whenever the run is stopped.
    fn kept(&self, name: &str, make: impl FnOnce() -> Vec<u8>) -> io::Result<Vec<u8>> {
        let path = self.0.join(name);
        if path.exists() {
            println!("{} is kept from an earlier run", path.display());
        } else {
            let part = self.0.join(format!("{name}.part"));
            fs::write(&part, make())?;
            fs::rename(part, &path)?;
        }
        fs::read(path)
    }

    fn damaged(&self, name: &str) -> io::Error {
        io::Error::other(format!("{} is damaged, or of another net; remove it", self.0.join(name).display()))
    }
}
