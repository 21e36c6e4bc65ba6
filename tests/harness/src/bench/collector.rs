//! Pause times, read from both GC logs, against each of HotSpot's collectors at its best.
//!
//! A program's `// megabytes: Y young, O old` header sizes its heap. It runs as it is, and with ten
//! times the long-lived data in ten times the old generation.

use std::fs;
use std::process::Command;
use std::time::Duration;

use super::table::{Table, geometric_mean, megabytes, time, times};
use super::{Bench, Program, measure};

/// Demi under one set of flags, against the best of HotSpot under each of some others.
struct Contest {
    section: &'static str,
    title: &'static str,
    demi: &'static [&'static str],
    rivals: &'static [&'static str],
    sets_young_size: bool,
}

const CONTESTS: [Contest; 3] = [
    Contest {
        section: "gc-serial",
        title: "Pauses: one thread, against Serial",
        demi: &["-XX:+UseSerialGC"],
        rivals: &["-XX:+UseSerialGC"],
        sets_young_size: true,
    },
    Contest {
        section: "gc-parallel",
        title: "Pauses: all cores, against the better of Parallel and G1",
        demi: &["-XX:+UseParallelGC"],
        rivals: &["-XX:+UseParallelGC", "-XX:+UseG1GC"],
        sets_young_size: true,
    },
    Contest {
        section: "gc-default",
        title: "Pauses: no collector flag and no -Xmn, against Serial",
        demi: &[],
        rivals: &["-XX:+UseSerialGC"],
        sets_young_size: false,
    },
];

/// What one run printed and cost.
struct Pauses {
    stdout: String,
    total: Duration,
    longest: Duration,
    peak_resident: usize,
}

pub fn run(bench: &Bench) {
    CONTESTS.iter().for_each(|contest| contest.run(bench));
}

impl Contest {
    fn run(&self, bench: &Bench) {
        let heading = [
            "demi",
            "java",
            "speed-up",
            "demi longest",
            "java longest",
            "demi memory",
            "java memory",
        ];
        let mut table = Table::new(self.title, heading);
        let mut ratios = Vec::new();

        let programs = bench.programs(self.section, "programs/bench/gc");
        for program in programs {
            for (scale, name) in
                [(1, program.name().to_owned()), (10, format!("{} x10", program.name()))]
            {
                let [demi, java] = self.race(bench, &program, scale);
                let ratio = java.total.div_duration_f64(demi.total);
                let [demi_total, java_total, demi_longest, java_longest] =
                    [demi.total, java.total, demi.longest, java.longest].map(time);
                let [demi_memory, java_memory] =
                    [demi.peak_resident, java.peak_resident].map(megabytes);
                table.row(
                    &name,
                    [
                        demi_total,
                        java_total,
                        times(ratio),
                        demi_longest,
                        java_longest,
                        demi_memory,
                        java_memory,
                    ],
                );
                ratios.push(ratio);
            }
        }

        if !ratios.is_empty() {
            let mut cells: [String; 7] = Default::default();
            cells[2] = times(geometric_mean(&ratios));
            table.row("geometric mean", cells);
        }
    }

    /// The run with the least total pause, of Demi and of any rival. They take turns.
    fn race(&self, bench: &Bench, program: &Program, scale: usize) -> [Pauses; 2] {
        let sizes = self.size_flags(program, scale);
        let sizes: Vec<_> = sizes.iter().map(String::as_str).collect();
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..bench.runs {
            ours.push(pauses(scale, |log| {
                bench.demi(program, &[self.demi, &sizes, &[log]].concat())
            }));
            for rival in self.rivals {
                let flags = [rival, "-XX:+UseCompactObjectHeaders"];
                theirs.push(pauses(scale, |log| {
                    bench.java(program, &[&flags[..], &sizes, &[log]].concat())
                }));
            }
        }
        assert!(
            ours.iter().chain(&theirs).all(|run| run.stdout == ours[0].stdout),
            "{} disagrees",
            program.name()
        );
        [ours, theirs]
            .map(|runs| runs.into_iter().min_by_key(|run| run.total).expect("at least one run"))
    }

    fn size_flags(&self, program: &Program, scale: usize) -> Vec<String> {
        let numbers: Vec<usize> =
            program.case.header_words("megabytes").filter_map(|word| word.parse().ok()).collect();
        let [young, old] = numbers[..] else { panic!("{} does not size its heap", program.name()) };
        let heap = young + scale * old;
        let young = self.sets_young_size.then(|| format!("-Xmn{young}m"));
        [format!("-Xms{heap}m"), format!("-Xmx{heap}m")].into_iter().chain(young).collect()
    }
}

/// Runs the command that `with_flag` makes of a logging flag, and reads the log.
fn pauses(scale: usize, with_flag: impl FnOnce(&str) -> Command) -> Pauses {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let log = folder.path().join("gc.log");
    let outcome = measure(
        with_flag(&format!("-Xlog:gc:file={}", log.display())).arg(scale.to_string()),
        None,
    );
    let log = fs::read_to_string(log).expect("a log");
    let milliseconds =
        |line: &str| line.strip_suffix("ms")?.rsplit(' ').next()?.parse::<f64>().ok();
    let pauses = log.lines().filter(|line| line.contains(" Pause ")).filter_map(milliseconds);
    let pauses: Vec<_> = pauses.map(|pause| Duration::from_secs_f64(pause / 1000.0)).collect();
    Pauses {
        stdout: outcome.stdout,
        total: pauses.iter().sum(),
        longest: pauses.iter().copied().max().unwrap_or_default(),
        peak_resident: outcome.peak_resident,
    }
}
