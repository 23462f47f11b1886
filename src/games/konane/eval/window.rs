//! The 4×4 windows through which the network sees a board.

use crate::core::Grid;
use crate::games::konane::bitboard::{Bits, Stones};

/// The cells along a window's side.
pub const SPAN: usize = 4;
/// The bits of a window that is full, with the mover's colour on its first cell.
const CHECKERED: u64 = 0x5aa5_5aa5;

const TOP: u64 = 8 << 32;
const LEFT: u64 = 4 << 32;
const BOTTOM: u64 = 2 << 32;
const RIGHT: u64 = 1 << 32;

/// The stones of a 4×4 square, a row to a byte, and above them the edges of the board that it touches.
///
/// ```text
/// bits 35–32    31–24    23–16    15–8     7–4      3–0
///      edges    row 3    row 2    row 1    theirs   mine
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window(pub u64);

impl Window {
    /// In the open, along an edge and in a corner, each with inputs of its own.
    pub const INPUTS: usize = 3 * 33;

    /// The window in a [`place`](Self::place) with stones on the cells of `occupancy`. They keep to the
    /// pattern that starts with the mover's colour, but for those on `others`.
    pub fn posed(place: u8, occupancy: u16, others: u16) -> Window {
        let cells = |bits: u16| (u64::from(bits) & 0x0f0f | (u64::from(bits) & 0xf0f0) << 12) * 0x11;
        Window([0, TOP, TOP | LEFT][usize::from(place)] | cells(occupancy) & (CHECKERED ^ cells(others)))
    }

    /// The window whose top left cell is at `(x, y)`. Of two opposite edges it sees only the first.
    #[inline(never)]
    pub fn at<B: Bits>(stones: &Stones<B>, grid: Grid, (x, y): (usize, usize)) -> Window {
        let edge = |start: usize, side: usize, near: u64, far: u64| match start {
            0 => near,
            _ if start + SPAN == side => far,
            _ => 0,
        };
        let edges = edge(x, grid.width(), LEFT, RIGHT) | edge(y, grid.height(), TOP, BOTTOM);
        Window((0..SPAN).fold(edges, |bits, row| {
            let bit = (y + row) * B::STRIDE + x;
            bits | (stones.mine.nibble(bit) | stones.theirs.nibble(bit) << 4) << (8 * row)
        }))
    }

    /// The one of this window's mirror images that stands for them all, so that the network learns
    /// each shape once; and for each corner, the one that stands for it there. Corners that are each
    /// other's images get the same, and one on an edge of the board gets the one across from it.
    pub fn canonical(self) -> (Window, [usize; 4]) {
        let images = self.images();
        let (canonical, mut corners) = (images[self.canonical_image()], [usize::MAX; 4]);
        let inwards = [0, 2, 3][canonical.place()];
        for image in (0..8).filter(|&image| images[image] == canonical) {
            for (corner, least) in corners.iter_mut().enumerate() {
                *least = (Self::corner_in(image, corner) | inwards).min(*least);
            }
        }
        (canonical, corners)
    }

    /// Where a corner goes in one of the [`images`](Self::images). Corners are in reading order.
    pub fn corner_in(image: usize, corner: usize) -> usize {
        (1..=image)
            .fold(corner, |corner, i| if i % 2 == 0 { corner % 2 * 2 + corner / 2 } else { corner ^ 2 })
    }

    /// Edges go to the top and the left, and then the mover's colour to the first cell.
    #[inline(never)]
    pub fn canonical_image(self) -> usize {
        let mut best = 0;
        for (image, Window(bits)) in self.images().into_iter().enumerate() {
            let rank =
                bits >> 32 << 40 | u64::from((bits & CHECKERED).count_ones()) << 32 | bits & 0xffff_ffff;
            best = best.max(rank << 3 | image as u64);
        }
        best as usize % 8
    }

    #[inline(never)]
    pub fn images(self) -> [Window; 8] {
        let mut images = [self; 8];
        for i in 1..8 {
            images[i] = if i % 2 == 0 { images[i - 1].transposed() } else { images[i - 1].flipped() };
        }
        images
    }

    /// In the open 0, along an edge 1, in a corner 2; for a canonical window.
    pub fn place(self) -> usize {
        (self.0 & (TOP | LEFT)).count_ones() as usize
    }

    /// Whether the mover has a stone on the first cell.
    pub fn starts_with_mine(self) -> bool {
        self.0 & 1 != 0
    }

    /// A bit for each cell with a stone of either side.
    pub fn occupancy(self) -> u16 {
        let rows = (self.0 | self.0 >> 4) & 0x0f0f_0f0f;
        (rows | rows >> 12) as u16
    }

    fn flipped(self) -> Window {
        let edges = self.0 & (LEFT | RIGHT) | (self.0 & TOP) >> 2 | (self.0 & BOTTOM) << 2;
        Window(edges | u64::from((self.0 as u32).swap_bytes()))
    }

    fn transposed(self) -> Window {
        let exchange = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Window(exchange(exchange(exchange(self.0, 0x00aa_00aa, 7), 0xcccc, 14), LEFT | RIGHT, 1))
    }

    /// Visits the inputs that a canonical window turns on: one for its place, and one for each stone.
    #[inline(always)]
    pub fn for_each_input(self, mut visit: impl FnMut(usize)) {
        (self.0 & 0xffff_ffff | 1 << 32).for_each(|bit| visit(33 * self.place() + bit));
    }
}
