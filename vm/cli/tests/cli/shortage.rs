//! A system that refuses memory or threads. Only Linux enforces `ulimit -v` and `ulimit -d`.

#![cfg(target_os = "linux")]

use demi_harness::process::Outcome;

use crate::Folder;
use crate::subjects::assert_says;

/// Fills the heap with a graph that is worth threads, after printing enough to get a buffer.
const FILL: &str = r#"for (int i = 0; i < 100; i++) System.out.println(i);
    var kept = new ArrayList<Object>();
    try {
        while (true) kept.add(new Object[] {new Object[1], new Object[1]});
    } catch (OutOfMemoryError e) {
        kept = null;
        System.out.println("caught");
    }"#;

/// No system has room for a stack of this size, so every thread is refused, even to root.
const NO_THREADS: &str = "RUST_MIN_STACK=1000000000000000000";

fn compiled(body: &str) -> Folder {
    let folder = Folder::with_main(body);
    folder.output("compile -d . Main.java");
    folder
}

fn limited(folder: &Folder, resource: char, kilobytes: usize, line: &str) -> Outcome {
    folder.shell(&format!("ulimit -{resource} {kilobytes}; exec demi {line}"))
}

fn has_caught(outcome: &Outcome) -> bool {
    outcome.status.success() && outcome.stdout.ends_with("99\ncaught\n")
}

fn is_refusal(outcome: &Outcome) -> bool {
    outcome.status.code() == Some(1)
        && ["demi: ", "error: "].iter().any(|start| outcome.stderr.starts_with(start))
        && outcome.stderr.lines().count() == 1
}

#[test]
fn a_heap_that_cannot_grow_leaves_the_collector_room_to_throw() {
    let folder = compiled(FILL);
    for kilobytes in (24_000..32_000).step_by(700) {
        let outcome = limited(&folder, 'd', kilobytes, "-Xmx100m -XX:ParallelGCThreads=4 Main");
        assert!(has_caught(&outcome), "{kilobytes}: {outcome:?}");
    }
    assert!(has_caught(&limited(&folder, 'v', 300 << 10, "Main")));
}

#[test]
fn what_there_is_no_room_for_is_refused_in_one_line() {
    let folder = compiled(FILL);
    for (resource, megabytes, line) in [
        ('v', 300, "-Xmx1g Main"),
        ('v', 300, "-Xss1g Main"),
        ('v', 80, "Main.java"),
        ('d', 3, "Main"),
        ('d', 6, "Main"),
        ('d', 6, "--report run.html Main"),
        ('d', 6, "stress Main"),
    ] {
        let outcome = limited(&folder, resource, megabytes << 10, line);
        assert!(is_refusal(&outcome), "{line}: {outcome:?}");
        assert_says(&outcome.stderr, &["the system has no room for"]);
    }
}

#[test]
fn a_long_text_prints_without_a_copy_and_a_refused_copy_loses_no_output() {
    let folder = compiled(
        r#"String text = "€".repeat(8 << 20);
        System.out.println(text);
        for (int i = 0; i < 100; i++) System.out.println(i);
        text.toUpperCase();"#,
    );
    let outcome = limited(&folder, 'd', 70 << 10, "-Xms48m -Xmx48m -Xmn1m Main");
    assert!(is_refusal(&outcome), "{}: {}", outcome.status, outcome.stderr);
    assert!(outcome.stdout.len() > 24 << 20 && outcome.stdout.ends_with("\n99\n"));
}

#[test]
fn a_program_can_catch_that_the_compiler_has_no_room() {
    let folder = compiled(
        r#"try { demi.Compiler.compile("class A {}"); } catch (RuntimeException e) { System.out.println(e); }"#,
    );
    let outcome = limited(&folder, 'd', 60 << 10, "-Xmx8m Main");
    assert!(outcome.status.success(), "{outcome:?}");
    assert_says(&outcome.stdout, &["no room for the compiler's stack"]);
}

#[test]
fn a_tiny_native_stack_is_enough() {
    let outcome = limited(&Folder::with_main(FILL), 's', 32, "-Xmx8m Main.java");
    assert!(has_caught(&outcome), "{outcome:?}");
}

#[test]
fn a_run_does_without_the_threads_that_it_is_refused() {
    let folder = compiled(FILL);
    let flags = "-Xmx16m -XX:+UseParallelGC -XX:ParallelGCThreads=4 --report run.html";
    let outcome = folder.shell(&format!("{NO_THREADS} demi {flags} Main"));
    assert!(has_caught(&outcome), "{outcome:?}");
    assert_says(&folder.read("run.html"), &["exit status 0"]);

    let outcome = folder.shell(&format!("{NO_THREADS} demi stress Main"));
    assert!(is_refusal(&outcome), "{outcome:?}");
}
