//! The learned evaluation: a small network reads each 4×4 window, and a smaller one their totals.
//!
//! A search meets the same windows again and again, so their readings are remembered, and most
//! evaluations cost a look-up for each window and the last layers.

pub mod network;
mod view;
pub mod window;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use self::network::{Pool, QUANTUM, Reading, Traits, Verdict, WEIGHTS, Weights, counts};
use self::view::{PATTERNS, View};
use self::window::{SPAN, Window};
use super::bits::Bits;
use super::evaluation::{Evaluation, POINTS_PER_LOGIT};
use super::stones::Stones;
use crate::grid::Grid;
use crate::random::scramble;

/// Made by `tools/train-konane`: a signed byte for each weight.
pub static SHIPPED_WEIGHTS: &[u8; WEIGHTS] = include_bytes!("weights.bin");
static SHIPPED: LazyLock<Book> = LazyLock::new(|| Book::new(SHIPPED_WEIGHTS));

/// How many windows are remembered on boards with stones off the checker pattern.
const ODDITIES: usize = 1 << 14;

/// Weights, and the traits that they give each checkered window, filled in as they are met.
/// An entry can only ever get one value, so all the searches of a program share one book.
pub struct Book {
    weights: Box<Weights>,
    traits: Box<[AtomicU64; PATTERNS]>,
}

impl Book {
    pub fn new(bytes: &[u8; WEIGHTS]) -> Self {
        Self { weights: boxed(|i| f32::from(bytes[i] as i8) * QUANTUM), traits: boxed(|_| AtomicU64::new(0)) }
    }

    #[cold]
    #[inline(never)]
    fn read(&self, window: Window) -> Traits {
        Reading::new(&self.weights, window.canonical()).traits
    }
}

/// An array that is too large to build on the stack.
fn boxed<T, const N: usize>(item: impl FnMut(usize) -> T) -> Box<[T; N]> {
    (0..N).map(item).collect::<Box<[T]>>().try_into().unwrap_or_else(|_| unreachable!())
}

/// The network at work on boards of one size.
pub struct Net<'a, B> {
    book: &'a Book,
    grid: Grid,
    views: [View<B>; 2],
    oddities: Box<[(Window, Traits); ODDITIES]>,
}

impl<'a, B: Bits> Net<'a, B> {
    pub fn with_book(book: &'a Book, grid: Grid) -> Self {
        let oddities = boxed(|_| (Window(u64::MAX), Traits(0)));
        Self { book, grid, views: [0, 1].map(|parity| View::new(grid, parity)), oddities }
    }

    /// The worth of `stones` to the side to move.
    #[inline(never)]
    pub fn points(&mut self, stones: &Stones<B>) -> i32 {
        let pool = self.pool_checkered(stones).unwrap_or_else(|| self.pool_any(stones));
        (Verdict::new(&self.book.weights, &pool, counts(stones)).logit * POINTS_PER_LOGIT) as i32
    }

    #[inline(always)]
    fn pool_checkered(&mut self, stones: &Stones<B>) -> Option<Pool> {
        let (book, grid) = (self.book, self.grid);
        let view = self.views.iter_mut().find(|view| view.suits(stones))?;
        view.show(stones);
        // A call inside the loop, however rare, would push the pool out of its registers.
        loop {
            let (mut pool, mut least) = (Pool::EMPTY, u64::MAX);
            for index in view.indices() {
                let traits = book.traits[index].load(Relaxed);
                pool.add(Traits(traits));
                least = least.min(traits);
            }
            if least != 0 {
                return Some(pool);
            }
            Self::fill(book, view, stones, grid);
        }
    }

    /// Writes the windows of `stones` into the book, where they are missing.
    #[cold]
    #[inline(never)]
    fn fill(book: &Book, view: &View<B>, stones: &Stones<B>, grid: Grid) {
        let across = grid.width() + 1 - SPAN;
        for (i, index) in view.indices().enumerate() {
            if book.traits[index].load(Relaxed) == 0 {
                let window = Window::at(stones, grid, (i % across, i / across));
                book.traits[index].store(book.read(window).0, Relaxed);
            }
        }
    }

    #[inline(never)]
    fn pool_any(&mut self, stones: &Stones<B>) -> Pool {
        let mut pool = Pool::EMPTY;
        for corner in Window::corners(self.grid) {
            let window = Window::at(stones, self.grid, corner);
            let known = &mut self.oddities[scramble(window.0) as usize % ODDITIES];
            if known.0 != window {
                *known = (window, self.book.read(window));
            }
            pool.add(known.1);
        }
        pool
    }
}

impl<B: Bits> Evaluation<B> for Net<'static, B> {
    fn new(grid: Grid) -> Self {
        Self::with_book(&SHIPPED, grid)
    }

    #[inline(always)]
    fn evaluate(&mut self, stones: &Stones<B>) -> i32 {
        self.points(stones)
    }
}
