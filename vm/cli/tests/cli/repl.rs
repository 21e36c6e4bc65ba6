//! `demi repl`, on a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use demi_harness::process::{self, Outcome};

use crate::Folder;

const STRESS: &str = "--gc-every 13 --verify-heap -XX:CompileThreshold=2";

fn repl(folder: &Folder, flags: &str, input: &str) -> Outcome {
    let path = folder.0.path().join("input");
    std::fs::write(&path, input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_demi"));
    command.current_dir(&folder.0).arg("repl").args(flags.split_whitespace());
    process::run(&mut command, Some(&path)).unwrap()
}

/// The lines that start with `> ` are typed, and the others must be the answers.
fn converse_with(flags: &str, transcript: &str) {
    let lines = transcript.trim().lines().map(|line| format!("{}\n", line.trim_start()));
    let (typed, answers): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("> "));
    let outcome =
        repl(&Folder::with(&[]), flags, &String::from_iter(typed.iter().map(|it| &it[2..])));
    assert_eq!((outcome.stdout, outcome.stderr), (answers.concat(), String::new()), "with {flags}");
}

fn converse(transcript: &str) {
    ["", STRESS].into_iter().for_each(|flags| converse_with(flags, transcript));
}

#[test]
fn values_are_echoed_and_kept() {
    converse(
        r#"
        > 1 + 2
        $1 ==> 3
        > int x = $1, grid[][] = {{x}, null}, unset;
        x ==> 3
        grid ==> int[2][] { int[1] { 3 }, null }
        unset ==> 0
        > x = 7; x++; x
        x ==> 7
        $4 ==> 7
        x ==> 8
        > "a\"\n" + 'b'
        $6 ==> "a\"\nb"
        > null
        $7 ==> null
        > IO.println(IO.readln())
        > this line is the program's
        this line is the program's
        > var mixed = List.of(1, 2.0)
        mixed ==> [1, 2.0]
        > mixed.get(1).intValue()
        $10 ==> 2
        "#,
    );
}

#[test]
fn a_snippet_takes_as_many_lines_as_it_needs() {
    converse(
        r#"
        > static <T extends Comparable<T>> T larger(T a, T b)
        > {
        >     /* a } in
        >        a comment */
        >     return a.compareTo(b) > 0 ? a : b;
        > }
        |  created method larger(Comparable,Comparable)
        > larger(1,
        >     2) +
        >     3
        $2 ==> 5
        > if ($2 > 0)
        >     IO.println("""
        >         text""");
        text
        > import static java.lang.Math.*
        > switch (abs(-1)) { case 1 -> 'y'; default -> 'n'; }
        $5 ==> 'y'
        "#,
    );
}

#[test]
fn a_new_method_body_reaches_old_callers() {
    converse(
        "
        > int base() { return 1; }
        |  created method base()
        > class Counter { int count; int next() { return count += base(); } }
        |  created class Counter
        > Counter counter; IntSupplier lambda; { counter = new Counter(); lambda = () -> base(); }
        counter ==> null
        lambda ==> null
        > counter.next()
        $6 ==> 1
        > int base(int n) { return 2 * n; }
        |  created method base(int)
        > int base() { return base(5); }
        |  modified method base()
        > List.of(counter.next(), lambda.getAsInt())
        $9 ==> [11, 10]
        ",
    );
}

#[test]
fn a_new_class_resets_only_the_variables_that_depend_on_it() {
    converse(
        "
        > record Point(int x) { static final int SIZE = 1; }
        |  created record Point
        > var points = List.of(new Point(1))
        points ==> [Point[x=1]]
        > int size() { return Point.SIZE; }
        |  created method size()
        > int x = 4; String x = \"a name that Point has too\"
        x ==> 4
        x ==> \"a name that Point has too\"
        > points
        points ==> [Point[x=1]]
        > record Point(int x, int y) { static final int SIZE = 2; }
        |  replaced record Point
        |    update replaced variable points, reset to null
        > size() + x.length()
        $8 ==> 27
        ",
    );
}

#[test]
fn declarations_may_come_in_any_order() {
    converse(
        "
        > boolean even(int n) { return n == 0 || odd(n - 1); }
        |  created method even(int), however, it cannot be used until `odd` is declared
        > even(2)
        |  Exception java.lang.IllegalStateException: even(int) needs something that is not declared yet
        |        at (#2:1)
        > boolean odd(int n) { return n != 0 && even(n - 1); }
        |  created method odd(int)
        |    update modified method even(int)
        > abstract class Tree { Leaf first; abstract int size(); }
        |  created class Tree, however, it cannot be used until `Leaf` is declared
        > class Leaf extends Tree { int size() { return even(2) ? 1 : 0; } }
        |  created class Leaf
        |    update replaced class Tree
        > ((Tree) new Leaf()).size()
        $6 ==> 1
        > /drop odd
        |  dropped method odd(int)
        |    update modified method even(int), however, it cannot be used until `odd` is declared
        ",
    );
}

#[test]
fn failures_change_nothing() {
    converse(
        r#"
        > int x = 1; int inverse(int n) { return x / n; }
        x ==> 1
        |  created method inverse(int)
        > long x = inverse(0)
        |  Exception java.lang.ArithmeticException: / by zero
        |        at inverse (#2:1)
        |        at (#3:1)
        > int inverse(int n) {
        >     return "no"; }
        |  error: incompatible types: `String` cannot be converted to `int`
        |   --> snippet:2:12
        |    |
        |  2 |     return "no"; }
        |    |            ^^^^
        |    |
        |    = help: read a number with `Integer.parseInt(..)`
        > inverse(1 2)
        |  error: expected `)`
        |   --> snippet:1:10
        |    |
        |  1 | inverse(1 2)
        |    |          ^
        > inverse(1)
        $4 ==> 1
        > /vars
        |    int x = 1
        |    int $4 = 1
        "#,
    );
}

#[test]
fn a_full_heap_can_be_emptied() {
    let input = "var all = new LinkedList<Object>()\nwhile (true) all.add(null);\nall = null\nnew byte[1 << 20].length";
    let answers = repl(&Folder::with(&[]), "-Xmx4m", input).stdout;
    assert!(
        answers.contains("OutOfMemoryError") && answers.ends_with("$4 ==> 1048576\n"),
        "{answers}"
    );
}

#[test]
fn tail_calls_between_methods_stay_in_constant_stack() {
    converse_with(
        "--enable-preview -Xss256k",
        "
        > int down(int n) { if (n == 0) return 0; become down(n - 1); }
        |  created method down(int)
        > down(50_000)
        $2 ==> 0
        ",
    );
}

#[test]
fn replaced_snippets_are_unloaded() {
    let round = "record R(int n) {}\nint f() { return new R(1).n(); }\nint x = f();\n/gc\n";
    let answers =
        repl(&Folder::with(&[]), "-Xlog:class+unload", &(round.repeat(4) + "/reset\n/gc")).stdout;
    let counts =
        Vec::from_iter(answers.lines().filter_map(|line| Some(line.split_once(", with ")?.1)));
    // The record, the method's header and its body, and the variable.
    assert_eq!(counts, ["4 loaders", "4 loaders", "4 loaders", "4 loaders", "0 loaders"]);
    assert_eq!(answers.matches("unloading class REPL.R ").count(), 4, "{answers}");
}

#[test]
fn commands_show_code_and_objects() {
    let input = "int twice(int n) { return n * 2; }\nvar cell = new long[1]\n/bytecode twice\n/heap\n/l\n/h\n/exit 4\n5";
    let outcome = repl(&Folder::with(&[]), "", input);
    assert_eq!(outcome.status.code(), Some(4));
    for part in [
        "Binary Multiply Int",
        "Tenured",
        "cell: 24 bytes in EDEN",
        "   2 : var cell",
        "/heap, /help",
    ] {
        assert!(outcome.stdout.contains(part), "no {part} in {}", outcome.stdout);
    }
    assert!(!outcome.stdout.contains("==> 5"));
}

#[test]
fn a_saved_session_can_be_opened() {
    let folder = Folder::with(&[("loop.jsh", "/open loop.jsh\n/open loop.jsh")]);
    repl(&folder, "", "int n = 1\nint n = 2\nint get() {\nreturn n; }\n/save saved.jsh");
    assert_eq!(folder.read("saved.jsh"), "int n = 2;\nint get() {\nreturn n; }\n");
    assert!(repl(&folder, "saved.jsh", "get()").stdout.ends_with("$3 ==> 2\n"));
    assert!(repl(&folder, "", "/open saved.jsh\nget()").stdout.ends_with("$3 ==> 2\n"));
    assert!(repl(&folder, "", "/open loop.jsh").stdout.contains("loop.jsh opens itself"));
}

#[test]
fn ctrl_c_stops_any_code_and_keeps_the_state() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demi"));
    let mut child =
        command.arg("repl").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut await_line =
        |wanted: &str| assert!(lines.any(|line| line.ends_with(wanted)), "no {wanted}");

    writeln!(input, "int kept = 42\nvoid fork() {{ try {{ fork(); }} finally {{ fork(); }} }}")
        .unwrap();
    for endless in [
        "for (long n = 0; ; n++) if (n == 100_000) IO.println(\"running\");",
        "{ IO.println(\"running\"); for (;;) try { for (;;) kept += 0; } catch (Throwable any) {} }",
        "{ IO.println(\"running\"); fork(); }",
        "{ IO.println(\"running\"); Thread.sleep(Long.MAX_VALUE); }",
    ] {
        writeln!(input, "{endless}").unwrap();
        await_line("running");
        Folder::with(&[]).shell(&format!("kill -INT {}", child.id()));
        await_line("Interrupted");
    }
    writeln!(input, "kept").unwrap();
    await_line("kept ==> 42");
    drop(input);
    assert!(child.wait().unwrap().success());
}
