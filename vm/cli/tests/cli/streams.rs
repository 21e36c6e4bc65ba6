//! The standard streams, watched through pipes while the program runs.

use std::io::{self, BufRead, BufReader, Lines, PipeReader, Write};
use std::process::{Child, Command, Stdio};

use crate::Folder;

/// More lines than the console writes before it starts to buffer.
const MANY: usize = 500;

/// A running program, whose stdout and stderr share one pipe.
struct Running {
    child: Child,
    _folder: Folder,
}

impl Running {
    /// Runs `statements` after printing [`MANY`] lines, which are skipped.
    fn start(statements: &str) -> (Self, Lines<BufReader<PipeReader>>) {
        let source = format!(
            "void main() {{ for (int i = 0; i < {MANY}; i++) IO.println(i); {statements} }}"
        );
        let folder = Folder::with(&[("Main.java", &source)]);
        let (reader, writer) = io::pipe().unwrap();
        let child = Command::new(env!("CARGO_BIN_EXE_demi"))
            .arg(folder.0.path().join("Main.java"))
            .stdin(Stdio::piped())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        let running = Self { child, _folder: folder };
        let mut lines = BufReader::new(reader).lines();
        assert_eq!(lines.nth(MANY - 1).unwrap().unwrap(), (MANY - 1).to_string());
        (running, lines)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn a_program_that_spins_has_shown_its_last_line() {
    let (mut running, mut lines) = Running::start(
        "IO.println(\"spinning\"); while (System.nanoTime() < 60_000_000_000L) {} IO.println(0);",
    );
    assert_eq!(lines.next().unwrap().unwrap(), "spinning");
    running.child.kill().unwrap();
    assert!(lines.next().is_none(), "the line came only when the program ended");
}

#[test]
fn a_prompt_is_answered() {
    let (mut running, mut lines) =
        Running::start("IO.println(\"hello \" + IO.readln(\"who?\\n\"));");
    assert_eq!(lines.next().unwrap().unwrap(), "who?");
    writeln!(running.child.stdin.as_ref().unwrap(), "wörld").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "hello wörld");
    assert!(running.child.wait().unwrap().success());
}

#[test]
fn errors_keep_their_place_and_exit_loses_nothing() {
    let (mut running, lines) = Running::start(
        "IO.print('a'); System.err.print('b'); IO.print('c'); Runtime.getRuntime().halt(7);",
    );
    assert_eq!(lines.map(Result::unwrap).collect::<Vec<_>>(), ["abc"]);
    assert_eq!(running.child.wait().unwrap().code(), Some(7));
}

#[test]
fn a_closed_pipe_is_an_error_that_the_program_can_ask_about() {
    let (mut running, lines) =
        Running::start("while (!System.out.checkError()) IO.println(\"more\"); System.exit(5);");
    drop(lines);
    assert_eq!(running.child.wait().unwrap().code(), Some(5));
}
