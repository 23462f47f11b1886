//! Columns that line up in a terminal, in any script.

use unicode_width::UnicodeWidthStr;

/// The second column holds names, and is flush left. The others are flush right.
pub fn table(rows: &[Vec<String>], gap: usize) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if column == 1 { format!("{cell}{}{padding}", direction_mark(cell)) } else { padding + cell }
        });
        Vec::from_iter(cells).join(&" ".repeat(gap)).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// After a name in a script such as Hebrew or Arabic, a left-to-right mark keeps the numbers in order.
fn direction_mark(name: &str) -> &'static str {
    if name.contains(|c| matches!(c, '\u{590}'..='\u{8ff}')) { "\u{200e}" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_combining_letters_line_up() {
        let rows = [["1", "五目", "7"], ["2", "Ko\u{304}", "10"], ["10", "abcde", ""]];
        let rows = rows.map(|row| row.map(String::from).to_vec());
        assert_eq!(table(&rows, 1), " 1 五目   7\n 2 Ko\u{304}    10\n10 abcde\n");
    }
}
