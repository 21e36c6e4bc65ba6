//! The JDK in `JAVA_HOME`: the tests' oracle and the benchmarks' peer.

use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone)]
pub struct Jdk {
    home: PathBuf,
}

impl Jdk {
    pub fn from_environment() -> Self {
        let home = std::env::var_os("JAVA_HOME").expect("JAVA_HOME must name a JDK 25");
        Self { home: home.into() }
    }

    /// `java`, with text in UTF-8 and English whatever the machine's locale.
    pub fn java(&self) -> Command {
        let mut command = Command::new(self.home.join("bin/java"));
        command.args([
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Dstdin.encoding=UTF-8",
        ]);
        command.args(["-Duser.language=en", "-Duser.country=US"]);
        command
    }

    /// `javac`, writing to the folder `classes`.
    pub fn javac(&self, classes: &Path) -> Command {
        let mut command = Command::new(self.home.join("bin/javac"));
        command.arg("-d").arg(classes);
        command
    }
}
