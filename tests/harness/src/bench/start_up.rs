//! From source to exit, for programs that do next to nothing. Here `java` compiles the source too.

use super::table::{Table, megabytes, time, times};
use super::{Bench, measure};

/// A few milliseconds are easily disturbed, and cheap to repeat.
const EXTRA_RUNS: usize = 50;

pub fn run(bench: &Bench) {
    let heading = ["demi", "java", "speed-up", "demi memory", "java memory"];
    let mut table = Table::new("Start-up", heading);

    for program in bench.programs("start-up", "programs/bench/start-up") {
        let mut java = bench.jdk.java();
        java.arg(&program.case.path);
        let [demi, java] = bench.race([bench.demi(&program, &[]), java], None);
        let repeats =
            (0..EXTRA_RUNS).map(|_| measure(&mut bench.demi(&program, &[]), None).elapsed);
        let fastest = repeats.fold(demi.elapsed, Ord::min);

        let speed_up = times(java.elapsed.div_duration_f64(fastest));
        let [demi_memory, java_memory] = [demi.peak_resident, java.peak_resident].map(megabytes);
        table.row(
            program.name(),
            [time(fastest), time(java.elapsed), speed_up, demi_memory, java_memory],
        );
    }
}
