//! From source to exit, for programs that do next to nothing. Here `java` compiles the source too.

use super::table::{Table, time, times};
use super::{Bench, measure};

/// A few milliseconds are easily disturbed, and cheap to repeat.
const EXTRA_RUNS: usize = 50;

pub fn run(bench: &Bench) {
    // No column for memory: a child's peak starts from its parent's, which here is the larger.
    let mut table = Table::new("Start-up", ["demi", "java", "speed-up"]);

    for program in bench.programs("start-up", "programs/bench/start-up") {
        let mut java = bench.jdk.java();
        java.arg(&program.case.path);
        let [demi, java] = bench.race([bench.demi(&program, &[]), java], None);
        let repeats =
            (0..EXTRA_RUNS).map(|_| measure(&mut bench.demi(&program, &[]), None).elapsed);
        let fastest = repeats.fold(demi.elapsed, Ord::min);

        let speed_up = times(java.elapsed.div_duration_f64(fastest));
        table.row(program.name(), [time(fastest), time(java.elapsed), speed_up]);
    }
}
