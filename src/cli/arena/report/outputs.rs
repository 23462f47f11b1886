//! Where each form of the report goes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::data::Report;
use super::{csv, json, text};
use crate::cli::arena::options::Options;
use crate::cli::console::{Failure, remark};

pub struct Outputs<'a> {
    csv: Option<&'a Path>,
    json: Option<&'a Path>,
}

impl<'a> Outputs<'a> {
    /// Finds out before the match, and not after it, that a file cannot be written. What a file holds
    /// stays until then.
    pub fn open(options: &'a Options) -> Result<Self, Failure> {
        let (csv, json) = (options.csv.as_deref(), options.json.as_deref());
        if csv.is_some() && csv == json {
            return Err("--csv and --json need a place each".into());
        }
        for path in [csv, json].into_iter().flatten().filter(|&path| path != "-") {
            File::options().create(true).append(true).open(path).map_err(|error| failure(path, error))?;
        }
        Ok(Self { csv, json })
    }

    /// Text for people, which gives way to data on standard output.
    pub fn show(&self, text: &str) -> io::Result<()> {
        if [self.csv, self.json].contains(&Some(Path::new("-"))) {
            remark!("{text}");
            return Ok(());
        }
        io::stdout().write_all(text.as_bytes())
    }

    /// Writes each form, even if another fails.
    pub fn write(&self, report: &Report) -> Result<(), Failure> {
        // Without a byte-order mark, Excel does not read a file as UTF-8.
        let mark = |path: &Path| if path == "-" { "" } else { "\u{feff}" };
        let csv = self.csv.map_or(Ok(()), |path| put(path, &(mark(path).to_owned() + &csv::write(report))));
        let json = self.json.map_or(Ok(()), |path| put(path, &json::write(report)));
        let text = self.show(&text::write(report));
        csv.and(json).and(text.map_err(Failure::from))
    }
}

fn put(path: &Path, data: &str) -> Result<(), Failure> {
    if path == "-" {
        return Ok(io::stdout().write_all(data.as_bytes())?);
    }
    fs::write(path, data).map_err(|error| failure(path, error))
}

fn failure(path: &Path, error: io::Error) -> Failure {
    format!("{}: {error}", path.display()).into()
}
