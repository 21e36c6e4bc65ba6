//! Compile speed against `javac`, on copies of the benchmark's programs in packages of their own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::table::{Table, time, times};
use super::{Bench, sources};

pub fn run(bench: &Bench) {
    let mut table = Table::new("Compiler", ["demi", "javac", "speed-up"]);

    for lines in [10_000, 100_000] {
        let name = format!("{lines} lines");
        if !bench.is_wanted("compile", &name) {
            continue;
        }
        let folder = tempfile::tempdir().expect("a temporary folder");
        let files = write_sources(folder.path(), lines).expect("writing to a temporary folder");
        let mut demi = Command::new(bench.binary);
        demi.args(["compile", "-d"]).arg(folder.path().join("demi")).args(&files);
        let mut javac = bench.jdk.javac(&folder.path().join("javac"));
        javac.args(&files);

        let [demi, javac] = bench.race([demi, javac], None).map(|outcome| outcome.elapsed);
        table.row(&name, [time(demi), time(javac), times(javac.div_duration_f64(demi))]);
    }
}

fn write_sources(folder: &Path, wanted_lines: usize) -> std::io::Result<Vec<PathBuf>> {
    let originals: Vec<_> = sources("programs/bench").collect();
    let (mut files, mut lines) = (Vec::new(), 0);
    for (index, original) in originals.iter().cycle().enumerate() {
        if lines >= wanted_lines {
            break;
        }
        let package = format!("copy{index}");
        let file = folder.join(&package).join(original.file_name());
        fs::create_dir(folder.join(&package))?;
        fs::write(&file, format!("package {package};\n{}", original.source()))?;
        files.push(file);
        lines += original.source().lines().count();
    }
    Ok(files)
}
