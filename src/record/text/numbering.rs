//! Move numbers, which count single moves or pairs, with or without the choices of an opening.

use super::syntax::{Item, Number, Token};

/// The four ways to count that the numbers so far agree with.
pub struct Numbering {
    /// For each way, by how many moves the numbers run ahead of the game. `None` before the first number.
    leads: Option<[Option<isize>; 4]>,
    /// The first number may be any, as from a position in the middle of a game.
    starts_anywhere: bool,
    /// Some moves may come before move 1, as Kōnane's lifts do.
    starts_late: bool,
}

impl Numbering {
    pub fn new(starts_anywhere: bool, starts_late: bool) -> Self {
        Self { leads: None, starts_anywhere, starts_late }
    }

    /// Whether `number` can stand after so many actions and moves. One that `binds` rules out the ways
    /// that it does not fit.
    pub fn fits(&mut self, number: Number, counts: [usize; 2], binds: bool) -> bool {
        let single = number.value as isize - 1;
        let leads = [0, 1, 2, 3].map(|way| {
            let place = if way < 2 { single } else { 2 * single + isize::from(number.is_reply) };
            let lead = place - counts[way % 2] as isize;
            let is_free = self.starts_anywhere && number.is_marked || self.starts_late && single == 0;
            self.leads.map_or(lead == 0 || is_free, |leads| leads[way] == Some(lead)).then_some(lead)
        });
        let fits = leads.iter().any(Option::is_some);
        if fits && binds {
            self.leads = Some(leads);
        }
        fits
    }
}

/// `items` in the order of their numbers, if that is another and leaves no gap: as in two columns.
pub fn reordered<'a, 'b>(items: &[&'b Item<'a>]) -> Option<Vec<&'b Item<'a>>> {
    let (mut depth, mut starts) = (0_isize, Vec::new());
    for (at, item) in items.iter().enumerate() {
        match item.token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Number(Number { value, is_reply: false, .. }) if depth == 0 => starts.push((value, at)),
            _ => {}
        }
    }
    let &(least, first) = starts.first().filter(|_| !starts.is_sorted())?;
    let mut runs = vec![None; starts.len()];
    for (index, &(value, at)) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(items.len(), |next| next.1);
        *runs.get_mut(value.checked_sub(least)?)? = Some(&items[at..end]);
    }
    let mut ordered = items[..first].to_vec();
    for run in runs {
        ordered.extend_from_slice(run?);
    }
    Some(ordered)
}
