//! Ordinary programs, against HotSpot's interpreter and against its JIT.

use super::Bench;
use super::table::{Table, geometric_mean, time, times};

pub fn run(bench: &Bench) {
    let heading = ["demi", "java -Xint", "speed-up", "java (JIT)", "speed-up"];
    let mut table = Table::new("Interpreter", heading);
    let (mut over_interpreter, mut over_jit) = (Vec::new(), Vec::new());

    for program in bench.programs("interpreter", "programs/bench") {
        let commands = [
            bench.demi(&program, &[]),
            bench.java(&program, &["-Xint"]),
            bench.java(&program, &[]),
        ];
        let [demi, interpreter, jit] =
            bench.race(commands, program.case.stdin().as_deref()).map(|outcome| outcome.elapsed);
        let ratios = [interpreter, jit].map(|java| java.div_duration_f64(demi));
        let cells = [time(demi), time(interpreter), times(ratios[0]), time(jit), times(ratios[1])];
        table.row(program.name(), cells);
        over_interpreter.push(ratios[0]);
        over_jit.push(ratios[1]);
    }

    if !over_jit.is_empty() {
        let [interpreter, jit] =
            [over_interpreter, over_jit].map(|all| times(geometric_mean(&all)));
        table
            .row("geometric mean", [String::new(), String::new(), interpreter, String::new(), jit]);
    }
}
