//! Every sentence that leaves the crate can be translated by its key and its arguments.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use plyground::Game;
use plyground::internals::core::Message;

fn sources(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|kind| kind == "rs") => {
            vec![fs::read_to_string(path).unwrap()]
        }
        Err(_) => Vec::new(),
    }
}

/// The key, the template and the names of the arguments, from the text after `message!(`.
fn read_call(call: &str) -> (String, String, BTreeSet<String>) {
    let call = call.replace("\\\"", "'");
    let [_, key, _, template, rest] = call.splitn(5, '"').collect::<Vec<_>>()[..] else { panic!("{call}") };
    let mut depth = 1;
    let outermost = rest.chars().map_while(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        (depth > 0).then_some(if depth == 1 { c } else { ' ' })
    });
    let args = String::from_iter(outermost);
    let names = args.split(',').filter_map(|arg| Some(arg.split_once('=')?.0.trim().into()));
    (key.into(), template.into(), names.collect())
}

#[test]
fn a_key_has_one_template_and_an_argument_for_each_placeholder() {
    let mut templates = HashMap::new();
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for (key, template, args) in source.split("message!(").skip(1).map(read_call) {
            let placeholders = template.split(['{', '}']).skip(1).step_by(2).filter(|&name| name != "cause");
            assert_eq!(args, placeholders.map(String::from).collect(), "{key}");
            assert_eq!(*templates.entry(key.clone()).or_insert(template.clone()), template, "{key}");
        }
    }
    assert!(templates.len() > 50, "only {} were found", templates.len());
}

#[test]
fn an_error_keeps_its_parts_and_the_users_braces() {
    let message = Message::from(Game::new("tictactoe").unwrap().play("{cause}").unwrap_err());
    assert_eq!((message.key(), message.args()), ("move.unreadable", &[("text", "{cause}".into())][..]));
    assert_eq!(message.cause().map(Message::key), Some("square.form"));
    assert_eq!(message.to_string(), "\"{cause}\" is not a move: a square is a letter and a number, as in b2");
}
