//! `--explain`: what it says, and that its advice works.

use crate::Folder;
use crate::subjects::assert_says;

const SMALL: &str = "-Xms20m -Xmx20m -Xmn5m";

fn explain(line: &str) -> String {
    Folder::with_subjects().run(&format!("--explain {line}")).stderr
}

/// The flags that are advised for a run, and its full collections without them and with them.
fn follow_advice(flags: &str, program: &str) -> (String, usize, usize) {
    let explanation = explain(&format!("{flags} {program}"));
    let remedy = explanation.lines().skip_while(|line| !line.contains("Advice:")).nth(1);
    let (_, advised) = remedy.and_then(|line| line.split_once(": ")).expect(&explanation);
    let [before, after] = ["", advised]
        .map(|extra| Folder::with_subjects().run(&format!("{flags} {extra} -Xlog:gc {program}")));
    assert!(after.status.success(), "{advised}: {after:?}");
    let [before, after] = [before, after].map(|run| run.stdout.matches("Pause Full").count());
    (advised.to_owned(), before, after)
}

#[test]
fn a_young_collection_says_what_state_eden_was_in() {
    for (line, reason) in [
        ("-Xmn5m Window.java 1 1000 5000", "because Eden was full"),
        ("-Xmn5m Window.java 1 3000000 2", "because Eden had no room for a large object"),
        ("Window.java 1 1000 5000", "because Eden had used the budget"),
    ] {
        assert_says(&explain(line), &["GC(0) young collection", reason]);
    }
}

#[test]
fn each_early_promotion_has_its_reason_class_and_line() {
    for (arguments, reason) in [
        ("1 4500000 3", "went straight to Tenured: larger than Eden"),
        ("1 1000000 9", "(larger than a Survivor)"),
        ("1000 1000 9000", "(Survivor overflow)"),
    ] {
        let explanation = explain(&format!("{SMALL} Window.java {arguments}"));
        assert_says(&explanation, &["byte[]", "from Window.java:5", reason]);
    }
}

#[test]
fn a_lowered_threshold_and_a_failed_promotion_are_named() {
    let ageing = Folder::with_main("var kept = new int[100_000]; Heap.youngGc(); Heap.youngGc();");
    let explanation = ageing.run(&format!("--explain {SMALL} Main.java")).stderr;
    assert_says(&explanation, &["threshold is 1", "int[] from Main.java:2 (lowered tenuring"]);

    let failing = Folder::with_main(
        "var kept = new byte[14_000_000]; kept = new byte[3_000_000]; Heap.youngGc();",
    );
    let explanation = failing.run(&format!("--explain {SMALL} Main.java")).stderr;
    assert_says(
        &explanation,
        &["Promotion failure", "byte[] from Main.java:2 (promotion failure)"],
    );
}

#[test]
fn the_library_s_allocations_are_charged_to_the_program_s_line() {
    let folder =
        Folder::with_main("var list = new ArrayList<Object>();\n\nlist.ensureCapacity(2_000_000);");
    let explanation = folder.run(&format!("--explain {SMALL} Main.java")).stderr;
    assert_says(&explanation, &["java.lang.Object[]", "from Main.java:4"]);
}

#[test]
fn a_site_outlives_its_unloaded_class() {
    let folder = Folder::with_main(
        r#"for (int i = 0; i < 20; i++) {
            String method = "public static Object make() { return new char[3_000_000]; }";
            String source = "public class Maker" + i + " { " + method + " }";
            byte[] bytes = demi.Compiler.compile(source).get("Maker" + i);
            new ClassLoader() {{
                defineClass(null, bytes, 0, bytes.length).getMethod("make").invoke(null);
            }};
            System.gc();
        }"#,
    );
    let outcome = folder.run(&format!("--explain --verify-heap {SMALL} Main.java"));
    assert!(outcome.status.success(), "{outcome:?}");
    assert_says(
        &outcome.stderr,
        &["Unloaded 1 loader", "Maker0", "Summary", "20 objects of char[] from Source.java:1"],
    );
}

#[test]
fn moves_of_the_boundary_and_the_mark_have_reasons() {
    let explanation = explain("-Xmx20m Window.java 1 18000000 1");
    assert_says(&explanation, &["The boundary moved up", "because a new object needed the room"]);
    let explanation = explain("-XX:MetaspaceSize=1m Loaders.java 2000 keep");
    assert_says(&explanation, &["because class metadata reached", "high-water mark moved up"]);
}

#[test]
fn repeats_are_folded_and_counted() {
    let explanation = explain("-Xmx20m --gc-every 1 Window.java 1 8 5000");
    assert!(explanation.lines().count() < 40, "{explanation}");
    assert_says(&explanation, &["GC(0)", "more of the same", "Summary"]);
    assert!(!explanation.contains("Advice"), "{explanation}");
}

#[test]
fn observing_changes_no_collection() {
    let collections = |observers: &str| {
        let line = format!("{SMALL} -Xlog:gc::none {observers} Window.java 2000 1000 60000");
        let log = Folder::with_subjects().run(&line).stdout;
        log.lines().map(|line| line.rsplit_once(' ').unwrap().0.to_owned()).collect::<Vec<_>>()
    };
    assert!(collections("").len() > 10);
    assert_eq!(collections(""), collections("--explain --report run.html"));
}

#[test]
fn out_of_memory_names_the_largest_classes_and_their_holders() {
    let held = ["static field Leak.cache -> java.util.ArrayList", "element [", "-> long[]"];
    let explanation = explain("-Xmx8m Leak.java");
    assert_says(&explanation, &[&["Java heap space", "objects of long[]"][..], &held].concat());

    let explanation = explain("-XX:MaxMetaspaceSize=2m Loaders.java 100000 keep");
    assert_says(&explanation, &["Metaspace", "objects of Loaders", "static field Loaders.kept"]);
}

#[test]
fn a_larger_young_generation_is_advised_for_short_lived_data() {
    for (flags, arguments) in [
        ("-Xms40m -Xmx40m -Xmn5m", "1500 1000 300000"),
        ("-Xms40m -Xmx40m -Xmn2m", "5000 1000 300000"),
        (SMALL, "1 1000000 300"),
        (SMALL, "1 4200000 60"),
        ("-Xms8m -Xmx32m", "2000 1000 400000"),
    ] {
        let (advised, before, after) = follow_advice(flags, &format!("Window.java {arguments}"));
        assert!(
            advised.contains("-Xmn") && 2 * after < before,
            "{arguments}: {advised}: {before} to {after}"
        );
    }
}

#[test]
fn a_larger_heap_is_advised_when_live_data_fills_it() {
    for (flags, program) in [("-Xmx16m", "Window.java 12000 1000 100000"), ("-Xmx8m", "Leak.java")]
    {
        let (advised, before, after) = follow_advice(flags, program);
        assert!(advised.contains("-Xmx") && 2 * after < before, "{advised}: {before} to {after}");
    }
}

#[test]
fn other_flags_are_advised_where_they_are_the_cause() {
    for (flags, program, flag) in [
        ("-XX:MetaspaceSize=1m", "Loaders.java 4000", "-XX:MetaspaceSize"),
        ("-XX:MaxMetaspaceSize=2m", "Loaders.java 1500 keep", "-XX:MaxMetaspaceSize"),
        ("-Xmx8m", "Tidy.java", "-XX:+DisableExplicitGC"),
        ("-Xmx20m -XX:PretenureSizeThreshold=500", "Window.java 1 1000 90000", "Pretenure"),
        ("-Xmx8m -Xmn1m -XX:MaxTenuringThreshold=0", "Window.java 40 1000 300000", "MaxTenuring"),
    ] {
        let (advised, before, after) = follow_advice(flags, program);
        assert!(advised.contains(flag) && 2 * after < before, "{advised}: {before} to {after}");
    }
}
