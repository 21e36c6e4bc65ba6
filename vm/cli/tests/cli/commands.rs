//! Running, checking and compiling, and what is said when that cannot be done.

use crate::Folder;

const ECHO: (&str, &str) = (
    "Echo.java",
    r#"public class Echo {
        public static void main(String[] args) {
            assert args.length > 0 : "no arguments";
            System.out.println(String.join("|", args) + System.getProperty("end", ""));
        }
    }"#,
);

#[test]
fn words_after_the_program_are_its_own() {
    let folder = Folder::with(&[ECHO]);
    assert_eq!(
        folder.output("-Dend=. -Dend=! Echo.java -Xmx1m --help check"),
        "-Xmx1m|--help|check!\n"
    );
}

#[test]
fn assertions_are_off_until_asked_for() {
    let folder = Folder::with(&[ECHO]);
    assert_eq!(folder.output("Echo.java"), "\n");
    assert!(folder.run("-ea Echo.java").stderr.contains("java.lang.AssertionError: no arguments"));
}

#[test]
fn compiled_classes_run_from_the_class_path_and_serve_other_sources() {
    let folder = Folder::with(&[
        (
            "src/shop/Till.java",
            "package shop; class Till { void main() { IO.println(Tax.on(50)); } }",
        ),
        (
            "src/shop/Tax.java",
            "package shop; public class Tax { public static int on(int n) { return n / 5; } }",
        ),
        ("User.java", "void main() { IO.println(shop.Tax.on(100)); }"),
    ]);
    assert_eq!(folder.output("compile -d out src/shop/Till.java"), "");
    assert_eq!(folder.output("-cp missing:out shop.Till"), "10\n");
    assert_eq!(folder.output("--class-path=out User.java"), "20\n");
}

#[test]
fn a_url_class_loader_reads_the_files_of_demi_compile() {
    let host = r#"import java.net.*;
        void main() throws Exception {
            try (var loader = new URLClassLoader(new URL[] {new java.io.File("plugins").toURI().toURL()})) {
                IO.println(loader.loadClass("a.Plugin").getDeclaredConstructor().newInstance());
                IO.println(loader.getResourceAsStream("a/Plugin$Part.class").readAllBytes().length > 0);
            }
        }"#;
    let plugin = r#"package a;
        public class Plugin { record Part() {} public String toString() { return "" + new Part(); } }"#;
    let folder = Folder::with(&[("Host.java", host), ("src/a/Plugin.java", plugin)]);
    folder.output("compile src/a/Plugin.java -d plugins");
    assert_eq!(folder.output("Host.java"), "Part[]\ntrue\n");
}

#[test]
fn check_reports_errors_and_runs_nothing() {
    let folder = Folder::with(&[ECHO, ("Bad.java", "class Bad {\n    int size = \"big\";\n}\n")]);
    assert_eq!(folder.output("check Echo.java"), "");
    let outcome = folder.run("check Bad.java");
    assert_eq!((outcome.status.code(), outcome.stdout.as_str()), (Some(1), ""));
    assert!(outcome.stderr.contains("Bad.java:2:16"), "{}", outcome.stderr);
}

#[test]
fn a_mistake_gets_one_line_that_names_it() {
    let folder =
        Folder::with(&[ECHO, ("Idle.java", "class Idle {}"), ("jvm/Old.class", "not a class")]);
    for (line, words) in [
        ("Missing.java", "cannot read Missing.java: no such file"),
        ("Idle.java", "main"),
        ("Echo", "demi Echo.java"),
        ("Echo.class", "name the class, not its file"),
        ("-cp jvm Old", "ClassFormatError"),
        ("chekc Echo.java", "did you mean `demi check`"),
        ("check", "name a source file"),
        ("compile Echo.java", "-d out"),
        ("compile -d Echo.java/out Echo.java", "cannot write"),
        ("-Xmx20mb Echo.java", "as in 20m"),
        ("-Xlog:gc:file=missing/gc.log Echo.java", "cannot write the log file missing/gc.log"),
    ] {
        let outcome = folder.run(line);
        assert_eq!((outcome.status.code(), outcome.stdout.as_str()), (Some(1), ""), "{line}");
        assert!(
            outcome.stderr.contains(words) && outcome.stderr.lines().count() == 1,
            "{line}: {outcome:?}"
        );
    }
}

#[test]
fn a_flag_with_no_meaning_here_does_not_stop_the_run() {
    let outcome = Folder::with(&[ECHO]).run("-XX:PermSize=10M -XX:+UseG1GC Echo.java hello");
    assert_eq!((outcome.status.code(), outcome.stdout.as_str()), (Some(0), "hello\n"));
    assert_eq!(outcome.stderr.lines().count(), 2);
}

#[test]
fn help_fits_a_screen_and_the_version_is_the_packages() {
    let folder = Folder::with(&[]);
    let help = folder.output("--help");
    assert!(help.contains("Examples:") && help.lines().count() <= 32);
    assert!(help.lines().all(|line| line.len() <= 80));
    assert_eq!(folder.output("check --help"), help);
    assert_eq!(folder.run("").stderr, help);
    assert_eq!(folder.output("--version"), format!("demi {}\n", env!("CARGO_PKG_VERSION")));
    assert!(folder.output("-XX:+PrintFlagsFinal -version").starts_with("[Global flags]\n"));
}
