//! The standings and the cross table as one sheet, by RFC 4180.

use super::data::{Report, figures};

pub fn write(report: &Report) -> String {
    let mut heading = vec!["rank".to_owned(), "name".to_owned()];
    heading.extend(figures(&report.standings[0]).map(|(name, _)| name.to_owned()));
    heading.push("firstFault".into());
    heading.extend(report.standings.iter().map(|other| text(&format!("vs {}", report.name(other.entrant)))));
    let rows = report.standings.iter().map(|standing| {
        let mut row = vec![standing.rank.to_string(), text(report.name(standing.entrant))];
        row.extend(figures(standing).map(|(_, figure)| figure.unwrap_or_default()));
        let first_fault = report.results.forfeits(standing.entrant).next();
        row.push(first_fault.map_or_else(String::new, |(_, forfeit)| text(&forfeit.fault.to_string())));
        row.extend(report.against(standing).map(Option::unwrap_or_default));
        row
    });
    [heading].into_iter().chain(rows).map(|row| row.join(",") + "\r\n").collect()
}

/// Quotes do not keep a spreadsheet from running a formula, and an apostrophe before it does.
fn text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_a_formula_nor_two_cells() {
        assert_eq!(text("=1+1"), r#""'=1+1""#);
        assert_eq!(text(" @SUM(A1)"), r#""' @SUM(A1)""#);
        assert_eq!(text(r#"a "b", 五"#), r#""a ""b"", 五""#);
    }
}
