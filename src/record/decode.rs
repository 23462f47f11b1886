//! From a file's bytes to its text.

use super::charset;
use super::report::{Notices, refusal};
use crate::core::{Error, message};

/// Files that people take for game records, by bytes that stand near their start.
const FOREIGN: [(&[u8], &str); 14] = [
    (b"\xffRenLib", "RenLib"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"GIF8", "GIF"),
    (b"WEBPVP8", "WebP"),
    (b"ftyphei", "HEIC"),
    (b"%PDF-", "PDF"),
    (b"PK\x03\x04", "ZIP"),
    (b"\x1f\x8b\x08", "gzip"),
    (b"{\\rtf", "RTF"),
    (b"<database", "RenjuNet"),
    (b"<svg", "SVG"),
    (b"<html", "HTML"),
    (b"<?xml", "XML"),
];

/// The text of a file, with every line ending in `\n` and no other control character but the tab.
pub fn decode(bytes: &[u8], notices: &mut Notices) -> Result<String, Error> {
    refuse_foreign(bytes)?;
    let raw = match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [1..=0xff, 0, ..], _) => utf16(bytes, u16::from_le_bytes),
        ([0xfe, 0xff, ..] | [0, 1..=0xff, ..], _) => utf16(bytes, u16::from_be_bytes),
        (_, Ok(text)) => text.into(),
        _ => charset::decode(bytes, notices).unwrap_or_else(|| String::from_utf8_lossy(bytes).into()),
    };
    let mut text = String::with_capacity(raw.len());
    let (mut after_return, mut controls) = (false, 0);
    // A file may end in padding, or in the end-of-file mark of DOS.
    for c in raw.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']).chars() {
        match c {
            '\n' if after_return => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' => text.push('\n'),
            _ if c.is_control() && c != '\t' => {
                text.push(char::REPLACEMENT_CHARACTER);
                controls += 1;
            }
            _ => text.push(c),
        }
        after_return = c == '\r';
    }
    if controls > 2 + text.len() / 50 {
        return Err(refusal(message!(
            "record.binary",
            "this is not a text file; games are read from text, SGF and .psq"
        )));
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        notices.add(message!("notice.damaged", "Some characters in the file are damaged, and show as �."));
    }
    Ok(text)
}

fn refuse_foreign(bytes: &[u8]) -> Result<(), Error> {
    let head = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let is_at = |at: usize, magic| head.get(at..).is_some_and(|rest| rest.starts_with(magic));
    let found = FOREIGN.into_iter().find(|&(magic, name)| match name {
        "WebP" => is_at(8, magic),
        "HEIC" => is_at(4, magic),
        _ if magic[0] == b'<' => is_at(0, b"<") && (0..512).any(|at| is_at(at, magic)),
        _ => is_at(0, magic),
    });
    let Some((_, format)) = found else { return Ok(()) };
    Err(refusal(message!(
        "record.foreign",
        "the file's format is {format}, which is not read here; games are read from text, SGF and .psq",
        format = format
    )))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
