//! What must hold for any bytes that are opened as a game file.

use plyground::{Format, Record};

/// Reads `bytes` after `header`, which steers them to one reader. That must not panic, and a game
/// that opens must come back the same from every format that can hold it.
pub fn check(header: &[u8], bytes: &[u8]) {
    let Ok(record) = Record::read(&[header, bytes].concat()) else { return };
    for format in [Format::Text, Format::Sgf, Format::Psq] {
        if let Ok(file) = record.game.to_record(format) {
            assert_eq!(Record::read(file.as_bytes()).map(|again| again.game).as_ref(), Ok(&record.game));
        }
    }
}
