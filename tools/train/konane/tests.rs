use std::fs;
use std::rc::Rc;

use clap::Parser;
use plyground::internals::core::{Grid, Random};
use plyground::internals::games::konane::bitboard::{Bits, Narrow, Stones, Wide};
use plyground::internals::games::konane::eval::cache::{SHIPPED, SHIPPED_WEIGHTS};
use plyground::internals::games::konane::eval::{Evaluation, Judgement, Net};
use plyground::internals::games::konane::{Konane, Opening};
use plyground::internals::traits::Rules;

use super::sample::{self, Sample, Target};
use super::trainer::{Trainer, random_weights};
use super::{Options, selfplay, train};

fn play(games: usize, seed: u64) -> Vec<u8> {
    selfplay::play_round(&SHIPPED.with(Rc::clone), games, 1, &mut Random::new(seed))
}

fn full<B: Bits>(grid: Grid) -> Stones<B> {
    Stones::new(&Konane { grid, opening: Opening::Traditional }.start())
}

#[test]
fn a_sample_is_read_as_it_was_written_and_a_damaged_one_is_refused() {
    let (grid, target) = (Grid::new(13, 20), Target::Value { chance: 1.0, searched: -2.5 });
    let start = full::<Wide>(grid);
    let (stones, mut bytes) = (start.only(start.mine | start.theirs.lowest()), Vec::new());
    sample::write(&stones, grid, target, &mut bytes);
    let read = sample::read(&bytes).unwrap()[0];
    assert_eq!((read.grid(), read.target(), read.stones(start.mine | start.theirs)), (grid, target, stones));

    assert!(sample::read(&bytes[..bytes.len() - 1]).is_none());
    // Too wide a board, too narrow for its stones, and a stone on top of another.
    for (at, damage) in [(0, 21), (0, 12), (bytes.len() - 8, 0xff)] {
        let mut damaged = bytes.clone();
        damaged[at] = damage;
        assert!(sample::read(&damaged).is_none(), "byte {at}");
    }
}

#[test]
fn the_trainers_floats_give_what_the_engines_integers_do() {
    fn judge<B: Bits>(sample: Sample) -> Judgement {
        let start = full::<B>(sample.grid());
        Net::<B>::new(sample.grid()).judge(&sample.stones(start.mine | start.theirs))
    }
    let bytes = play(300, 1);
    let samples = Vec::from_iter(sample::read(&bytes).unwrap().into_iter().step_by(7));
    assert!(samples.iter().any(|sample| !Narrow::fits(sample.grid())));
    // Apart for the two kinds of bitboard, since most samples are of the narrow one.
    let mut sums = [(0.0, [0.0; 3]); 2];
    for (&sample, outputs) in samples.iter().zip(Trainer::new(SHIPPED_WEIGHTS).outputs(&samples)) {
        let floats = Judgement::new(outputs);
        let whole = if Narrow::fits(sample.grid()) { judge::<Narrow>(sample) } else { judge::<Wide>(sample) };
        let (count, gaps) = &mut sums[usize::from(Narrow::fits(sample.grid()))];
        *count += 1.0;
        gaps[0] += (floats.logit - whole.logit).abs();
        gaps[1] += (floats.fall - whole.fall).abs();
        gaps[2] += (floats.effort - whole.effort).abs();
    }
    for ((count, gaps), bound) in sums.into_iter().zip([0.15, 0.05]) {
        assert!(gaps.iter().all(|gap| gap / count < bound), "{gaps:?} in {count}");
    }
}

#[test]
fn learning_lowers_the_errors_on_other_games() {
    let (bytes, mut random) = ([play(200, 2), play(40, 3)], Random::new(1));
    let [known, fresh] = bytes.each_ref().map(|bytes| sample::read(bytes).unwrap());
    let mut trainer = Trainer::new(&random_weights(&mut random));
    let before = trainer.validate(&fresh).typical();
    for _ in 0..60 {
        trainer.train(&known, 128, [0.03; 2], &mut random);
    }
    let after = trainer.validate(&fresh).typical();
    assert!(after[0] < 0.9 * before[0] && after[1] < 0.9 * before[1], "from {before:?} to {after:?}");
}

#[test]
fn a_run_that_was_stopped_ends_as_an_unbroken_one_does() {
    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        options: Options,
    }
    let root = std::env::temp_dir().join(format!("plyground-train-konane-{}", std::process::id()));
    let run = |name: &str, rounds: &str| {
        let (folder, output) = (root.join(name), root.join("weights.bin"));
        let paths = ["--folder", folder.to_str().unwrap(), "--output", output.to_str().unwrap()];
        let words =
            "train --games 10 --depth 1 --draws 100".split(' ').chain(paths).chain(["--rounds", rounds]);
        train(&Command::parse_from(words).options).unwrap();
        fs::read(output).unwrap()
    };
    let (unbroken, stopped) = (run("unbroken", "2"), run("stopped", "1"));
    assert!(stopped != unbroken, "the second round changed nothing");
    assert!(run("stopped", "2") == unbroken, "the weights differ");
    fs::remove_dir_all(root).unwrap();
}
