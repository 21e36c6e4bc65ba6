//! Loaders that come and go, against HotSpot's Serial collector at its best.

use super::Bench;
use super::table::{Table, megabytes, time, times};

pub fn run(bench: &Bench) {
    let heading = ["demi", "java", "speed-up", "demi memory", "java memory"];
    let mut table = Table::new("Loaders", heading);

    for program in bench.programs("loaders", "programs/bench/loaders") {
        let java = bench.java(&program, &["-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders"]);
        let [demi, java] = bench.race([bench.demi(&program, &[]), java], None);
        let speed_up = times(java.elapsed.div_duration_f64(demi.elapsed));
        let [demi_memory, java_memory] = [demi.peak_resident, java.peak_resident].map(megabytes);
        table.row(
            program.name(),
            [time(demi.elapsed), time(java.elapsed), speed_up, demi_memory, java_memory],
        );
    }
}
