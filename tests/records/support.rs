use plyground::{ErrorCode, Format, GameTree, Record};

pub fn read(file: impl AsRef<[u8]>) -> Record {
    let file = file.as_ref();
    Record::read(file).unwrap_or_else(|error| panic!("{error}, in {:?}", String::from_utf8_lossy(file)))
}

pub fn moves(file: impl AsRef<[u8]>) -> String {
    read(file).game.history().join(" ")
}

pub fn notices(file: impl AsRef<[u8]>) -> String {
    read(file).notices.join(" ")
}

#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, expected: &str) {
    let error = Record::read(file.as_ref()).map(|record| record.game.history()).unwrap_err();
    assert_eq!(error.code(), ErrorCode::BadRecord);
    assert!(error.to_string().starts_with(expected), "{error}");
}

#[track_caller]
pub fn trees(file: impl AsRef<[u8]>) -> Vec<GameTree> {
    let file = file.as_ref();
    GameTree::read(file).unwrap_or_else(|error| panic!("{error}, in {:?}", String::from_utf8_lossy(file)))
}

/// The only game of a file.
#[track_caller]
pub fn tree(file: impl AsRef<[u8]>) -> GameTree {
    let mut trees = trees(file);
    assert_eq!(trees.len(), 1);
    trees.remove(0)
}

/// What follows the start in the text form, on one line.
pub fn spelled(tree: &GameTree) -> String {
    let text = tree.write(Format::Text).unwrap();
    Vec::from_iter(text.lines().skip(1).map(str::trim)).join(" ")
}

pub fn fact(tree: &GameTree, key: &str) -> String {
    tree.info().find(|&(known, _)| known == key).map_or("", |(_, value)| value).into()
}

#[track_caller]
pub fn assert_notice(tree: &GameTree, expected: &str) {
    assert!(tree.notices().iter().any(|notice| notice.contains(expected)), "{:?}", tree.notices());
}
