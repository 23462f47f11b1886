//! The crate compiled to wasm, in a real browser: `npm test -- wasm`.
#![cfg(all(target_arch = "wasm32", feature = "wasm"))]

use js_sys::{JSON, Reflect};
use plyground::Game;
use plyground::internals::core::fresh_seed;
use plyground::internals::session::bench::{CASES, Case};
use plyground::internals::wasm::Searcher;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

fn start(searcher: &mut Searcher, job: &str) {
    searcher.start(JSON::parse(job).unwrap()).unwrap();
}

/// The answer, and how many slices of `milliseconds` it took.
fn finish(searcher: &mut Searcher, milliseconds: f64) -> (String, usize) {
    (1..).find_map(|slices| Some((searcher.run(milliseconds).unwrap()?, slices))).unwrap()
}

fn field(json: &str, key: &str) -> JsValue {
    Reflect::get(&JSON::parse(json).unwrap(), &key.into()).unwrap()
}

/// `npm test` runs `plyground bench` first, and names its total in `NATIVE_BENCH_NODES`.
#[wasm_bindgen_test]
fn bench_counts_the_same_nodes_as_the_native_build() {
    let total = || CASES.iter().map(Case::nodes).sum::<u64>();
    let expected = option_env!("NATIVE_BENCH_NODES").map_or_else(total, |nodes| nodes.parse().unwrap());
    assert_eq!(total(), expected);
}

#[wasm_bindgen_test]
fn a_search_in_many_slices_equals_one_in_a_single_slice() {
    for variant in ["konane", "mnk:9x9x5"] {
        let job = format!(r#"{{ "kind": "best-move", "position": "{variant}", "nodes": 20000, "seed": 7 }}"#);
        let [(whole, one), (sliced, many)] = [f64::INFINITY, 0.0].map(|milliseconds| {
            let mut searcher = Searcher::new().unwrap();
            start(&mut searcher, &job);
            finish(&mut searcher, milliseconds)
        });
        assert_eq!(whole, sliced);
        assert!(one == 1 && many > 1, "{one} and {many} slices");
    }
}

#[wasm_bindgen_test]
fn a_job_dropped_halfway_leaves_the_engine_sound() {
    let mut searcher = Searcher::new().unwrap();
    start(&mut searcher, r#"{ "kind": "solve", "position": "mnk:6x6x4" }"#);
    assert_eq!(searcher.run(0.0).unwrap(), None);
    let position = "mnk:6x6x4 xxx.../ooo.../....../....../....../...... x";
    start(&mut searcher, &format!(r#"{{ "kind": "best-move", "position": "{position}" }}"#));
    assert_eq!(field(&finish(&mut searcher, 10.0).0, "move"), "d6");
}

#[wasm_bindgen_test]
fn the_browsers_clock_ends_a_timed_search_with_a_legal_move() {
    let mut searcher = Searcher::new().unwrap();
    start(&mut searcher, r#"{ "kind": "best-move", "position": "konane:20x20", "timeMs": 30 }"#);
    let name = field(&finish(&mut searcher, 10.0).0, "move").as_string().unwrap();
    Game::new("konane:20x20").unwrap().play(&name).unwrap();
}

#[wasm_bindgen_test]
fn seeds_come_from_the_browser() {
    assert_ne!(fresh_seed(), fresh_seed());
}
