//! What must hold for any bytes that are opened as a game file.

use plyground::{Format, GameTree, Record};

/// Reads `bytes` after `header`, which steers them to one reader. That must not panic, and each tree
/// that opens must come back the same from every format that can hold it.
pub fn check(header: &[u8], bytes: &[u8]) {
    let file = [header, bytes].concat();
    let record = Record::read(&file);
    let Ok(trees) = GameTree::read(&file) else { return assert!(record.is_err()) };
    if let Ok(record) = record {
        assert_eq!(record.game, trees[0].game());
    }
    for tree in &trees {
        for format in [Format::Text, Format::Sgf, Format::Psq] {
            let Ok(written) = tree.write(format) else { continue };
            let again = GameTree::read(written.as_bytes()).unwrap();
            assert_eq!((again.len(), again[0].game()), (1, tree.game()));
            if format != Format::Psq {
                assert_eq!(contents(&again[0]), contents(tree));
            }
        }
    }
}

/// The info and the nodes, but for the order of tags and of marks, which SGF does not keep.
fn contents(tree: &GameTree) -> Vec<String> {
    let mut lines = Vec::from_iter(tree.info().map(|fact| format!("{fact:?}")));
    lines.sort();
    let mut due = vec![tree.root()];
    while let Some(node) = due.pop() {
        let mut marks = node.marks();
        marks.sort();
        let children = node.children().len();
        lines.push(format!("{:?}", (node.move_name(), node.comment(), node.verdict(), marks, children)));
        due.extend(node.children());
    }
    lines
}
