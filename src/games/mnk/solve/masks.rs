//! Windows of k cells on a board that fits one word. Bit `n` is cell `n`.

use crate::core::{DIRECTIONS, Grid};
use crate::games::mnk::Mnk;

/// A set of cells.
pub type Cells = u64;

pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

/// The windows that run one way.
#[derive(Clone, Copy, Default)]
pub struct Direction {
    /// The distance in bits between neighbours.
    pub stride: u32,
    /// The cells at which a window starts.
    starts: Cells,
    /// The window that starts at bit 0, were there one.
    pub shape: Cells,
    /// The starts of the windows that have a cell before them, and of those with one after them.
    flanked: [Cells; 2],
}

pub struct Masks {
    pub all: Cells,
    pub directions: [Direction; 4],
    k: u32,
    /// The windows through each cell.
    through: Vec<Vec<Cells>>,
    /// Where each cell goes under each of the board's symmetries, the identity left out.
    symmetries: Vec<Vec<u8>>,
}

impl Masks {
    pub fn new(Mnk { grid, k, .. }: Mnk) -> Self {
        let direction = |(dx, dy)| {
            let stride = (dy * grid.width() as i32 + dx) as u32;
            let with_room = |step, room| {
                grid.cells()
                    .filter(|&cell| grid.ray(cell, step).count() >= room)
                    .fold(0, |set, cell| set | 1 << cell.0)
            };
            let starts: Cells = with_room((dx, dy), k - 1);
            if starts == 0 {
                return Direction::default();
            }
            let shape = (0..k as u32).fold(0, |shape, n| shape | 1 << (n * stride));
            Direction { stride, starts, shape, flanked: [with_room((-dx, -dy), 1), with_room((dx, dy), k)] }
        };
        let (all, directions) = (Cells::MAX >> (64 - grid.area()), DIRECTIONS.map(direction));
        let mut masks =
            Self { all, directions, k: k as u32, through: Vec::new(), symmetries: symmetries(grid) };
        let mut through = vec![Vec::new(); grid.area()];
        masks.for_each_window(masks.open_starts(0, 0), |window| {
            each(window).for_each(|cell| through[cell].push(window))
        });
        masks.through = through;
        masks
    }

    #[inline]
    pub fn through(&self, cell: usize) -> &[Cells] {
        &self.through[cell]
    }

    /// For each direction, the starts of the windows that avoid `blocked` and have none of
    /// `spoilers` just past either end.
    #[inline]
    pub fn open_starts(&self, blocked: Cells, spoilers: Cells) -> [Cells; 4] {
        self.directions.map(|Direction { stride, starts, flanked: [before, after], .. }| {
            let spoilt = spoilers << stride & before | spoilers.wrapping_shr(self.k * stride) & after;
            (0..self.k).fold(starts & !spoilt, |starts, n| starts & !(blocked >> (n * stride)))
        })
    }

    #[inline]
    pub fn for_each_window(&self, starts: [Cells; 4], mut visit: impl FnMut(Cells)) {
        for (direction, starts) in self.directions.iter().zip(starts) {
            each(starts).for_each(|start| visit(direction.shape << start));
        }
    }

    /// The cells of all the windows with these `starts`.
    #[inline]
    pub fn cover(&self, starts: [Cells; 4]) -> Cells {
        let spread = |(direction, starts): (&Direction, Cells)| {
            (0..self.k).fold(0, |cells, n| cells | starts << (n * direction.stride))
        };
        self.directions.iter().zip(starts).map(spread).fold(0, |all, cells| all | cells)
    }

    /// Of `cells`, one from each group that the symmetries of the position make alike.
    pub fn up_to_symmetry(&self, mut cells: Cells, stones: [Cells; 2]) -> Cells {
        for image in &self.symmetries {
            if stones.iter().all(|&own| each(own).all(|cell| own >> image[cell] & 1 == 1)) {
                for cell in each(cells) {
                    if usize::from(image[cell]) < cell && cells >> image[cell] & 1 == 1 {
                        cells ^= 1 << cell;
                    }
                }
            }
        }
        cells
    }
}

fn symmetries(grid: Grid) -> Vec<Vec<u8>> {
    let (width, height) = (grid.width() as i32, grid.height() as i32);
    let image = |turn: u8, cell| {
        let (x, y) = grid.xy(cell);
        let (x, y) =
            (if turn & 1 == 0 { x } else { width - 1 - x }, if turn & 2 == 0 { y } else { height - 1 - y });
        (if turn & 4 == 0 { y * width + x } else { x * width + y }) as u8
    };
    let turns = if width == height { 1..8 } else { 1..4 };
    turns.map(|turn| grid.cells().map(|cell| image(turn, cell)).collect()).collect()
}
