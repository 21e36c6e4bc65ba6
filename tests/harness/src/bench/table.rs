//! Printing results as Markdown tables, a row at a time.

use std::time::Duration;

const NAME_WIDTH: usize = 36;
const CELL_WIDTH: usize = 12;

/// A table that prints its title and heading before its first row, and so nothing if it has none.
pub struct Table<const N: usize> {
    title: Option<&'static str>,
    heading: [&'static str; N],
}

impl<const N: usize> Table<N> {
    pub fn new(title: &'static str, heading: [&'static str; N]) -> Self {
        Self { title: Some(title), heading }
    }

    pub fn row(&mut self, name: &str, cells: [String; N]) {
        if let Some(title) = self.title.take() {
            println!("\n{title}\n");
            print_row("", self.heading);
            print_row("---", ["---:"; N]);
        }
        print_row(name, cells);
    }
}

fn print_row(name: &str, cells: impl IntoIterator<Item = impl AsRef<str>>) {
    print!("| {name:NAME_WIDTH$} |");
    cells.into_iter().for_each(|cell| print!(" {:>CELL_WIDTH$} |", cell.as_ref()));
    println!();
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() * 1000.0 {
        milliseconds @ ..100.0 => format!("{milliseconds:.1} ms"),
        milliseconds => format!("{milliseconds:.0} ms"),
    }
}

pub fn megabytes(bytes: usize) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

pub fn times(ratio: f64) -> String {
    format!("{ratio:.2}x")
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}
