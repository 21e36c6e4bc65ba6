//! The VM under caps on memory and time: huge programs run, and endless ones get an error.

use std::time::Duration;

use demi_harness::process::{self, Outcome};

use crate::Folder;

/// Many times what a debug build needs for work that grows with the program's size.
const TIME: Duration = Duration::from_secs(15);

fn capped(folder: &Folder, megabytes: usize, line: &str) -> Outcome {
    let mut command = process::capped(env!("CARGO_BIN_EXE_demi"), megabytes, TIME);
    process::run(command.current_dir(&folder.0).args(line.split(' ')), None).unwrap()
}

fn compiled(members: &str, body: &str) -> Folder {
    let source =
        format!("static int z; {members} void main() throws Exception {{ {body} IO.println(z); }}");
    let folder = Folder::with(&[("Main.java", &source)]);
    folder.output("compile -d . Main.java");
    folder
}

fn assert_prints(members: &str, body: &str, expected: &str) {
    let outcome = capped(&compiled(members, body), 1000, "Main");
    assert_eq!(outcome.stdout.trim(), expected, "{outcome:?}");
}

/// `count` copies of `line`, with `#` counting from zero and `@` from one.
fn numbered(count: usize, line: &str) -> String {
    let copy =
        |index: usize| line.replace('#', &index.to_string()).replace('@', &(index + 1).to_string());
    (0..count).map(copy).collect()
}

#[test]
fn huge_classes_and_methods_are_linked_in_time() {
    let count = 60_000;
    assert_prints(&numbered(count, "static int f#;"), &numbered(count, "z += ++f#;"), "60000");
    assert_prints("", &"synchronized (this) { z++; }".repeat(count), "60000");
}

#[test]
fn recursion_through_the_runtime_overflows_the_stack() {
    let attempt = |call| {
        format!(
            "try {{ {call}; }} catch (Throwable e) {{
                while (e.getCause() != null) e = e.getCause();
                if (e instanceof StackOverflowError) z = 1;
            }}"
        )
    };
    let initialisers = numbered(3000, "static class C# { static int v = C@.v; }");
    assert_prints(
        &(initialisers + "static class C3000 { static int v; }"),
        &attempt("z = C0.v"),
        "1",
    );

    let reflection = r#"public static class R {
        public static void f() throws Exception { R.class.getMethod("f").invoke(null); }
    }"#;
    assert_prints(reflection, &attempt("R.f()"), "1");

    let loader = "static class L extends ClassLoader {
        public Class<?> loadClass(String n) throws ClassNotFoundException { return Class.forName(n, false, new L()); }
    }";
    assert_prints(loader, &attempt(r#"new L().loadClass("C")"#), "1");
}
