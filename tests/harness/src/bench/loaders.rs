//! Loaders that come and go, against HotSpot's Serial collector at its best; and what they cost in Demi.

use std::process::Command;

use super::table::{Table, megabytes, time, times};
use super::{Bench, measure};

pub fn run(bench: &Bench) {
    against_hotspot(bench);
    if bench.is_wanted("loaders", "metaspace") {
        metaspace_figures(bench);
    }
}

fn against_hotspot(bench: &Bench) {
    let heading = ["demi", "java", "speed-up", "demi memory", "java memory"];
    let mut table = Table::new("Loaders", heading);

    for program in bench.programs("loaders", "programs/bench/loaders") {
        let java = bench.java(&program, &["-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders"]);
        let [demi, java] = bench.race([bench.demi(&program, &[]), java], None);
        let speed_up = times(java.elapsed.div_duration_f64(demi.elapsed));
        let [demi_memory, java_memory] = [demi.peak_resident, java.peak_resident].map(megabytes);
        let cells = [time(demi.elapsed), time(java.elapsed), speed_up, demi_memory, java_memory];
        table.row(program.name(), cells);
    }
}

fn metaspace_figures(bench: &Bench) {
    let mut table = Table::new("Metaspace", ["demi"]);
    let demi = |words: &[&str]| {
        let folder = crate::root().join("programs/bench");
        measure(Command::new(bench.binary).current_dir(folder).args(words), None)
    };

    let figures = "metaspace/Figures.java";
    for words in [&[figures][..], &["-XX:MaxMetaspaceSize=16777216", figures, "16777216"]] {
        for (name, figure) in demi(words).stdout.lines().filter_map(|line| line.split_once(": ")) {
            table.row(name, [figure.to_owned()]);
        }
    }
    for loaders in ["100000", "1000000"] {
        let peak = demi(&["loaders/Churn.java", loaders]).peak_resident;
        table.row(&format!("peak memory, {loaders} loaders gone"), [megabytes(peak)]);
    }
}
