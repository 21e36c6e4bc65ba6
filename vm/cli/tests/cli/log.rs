//! `-Xlog`, against lines that JDK 25 wrote for the same program and flags.

use crate::Folder;

const HEAP: &str = "-Xms40m -Xmx40m -Xmn10m";

/// One young collection, and then a full one.
const CHURN: (&str, &str) = (
    "Churn.java",
    r#"public class Churn {
        static Object kept;
        public static void main(String[] args) {
            for (int i = 0; i < 100; i++) kept = new byte[100_000];
            System.out.println("between");
            System.gc();
        }
    }"#,
);

const FROM_THE_JDK: &str = "\
[0.034s][info][gc,start    ] GC(0) Pause Young (Allocation Failure)
[0.034s][debug][gc,age      ] GC(0) Desired survivor size 524288 bytes, new threshold 15 (max threshold 15)
[0.035s][trace][gc,age      ] GC(0) Age table:
[0.035s][trace][gc,age      ] GC(0) - age   1:     180696 bytes,     180696 total
[0.035s][info ][gc,heap     ] GC(0) DefNew: 8141K(9216K)->176K(9216K) Eden: 8141K(8192K)->0K(8192K) From: 0K(1024K)->176K(1024K)
[0.035s][info ][gc,heap     ] GC(0) Tenured: 1156K(30720K)->1156K(30720K)
[0.035s][info ][gc,metaspace] GC(0) Metaspace: 77K(320K)->77K(320K) NonClass: 74K(192K)->74K(192K) Class: 3K(128K)->3K(128K)
[0.035s][info ][gc          ] GC(0) Pause Young (Allocation Failure) 9M->1M(39M) 0.404ms
[0.035s][info ][gc,cpu      ] GC(0) User=0.00s Sys=0.00s Real=0.00s
between
[0.035s][info ][gc,start    ] GC(1) Pause Full (System.gc())
[0.035s][info ][gc,phases,start] GC(1) Phase 1: Mark live objects
[0.036s][info ][gc,phases      ] GC(1) Phase 1: Mark live objects 1.027ms
[0.036s][info ][gc,phases,start] GC(1) Phase 2: Compute new object addresses
[0.036s][info ][gc,phases      ] GC(1) Phase 2: Compute new object addresses 0.203ms
[0.036s][info ][gc,phases,start] GC(1) Phase 3: Adjust pointers
[0.036s][info ][gc,phases      ] GC(1) Phase 3: Adjust pointers 0.289ms
[0.036s][info ][gc,phases,start] GC(1) Phase 4: Move objects
[0.036s][info ][gc,phases      ] GC(1) Phase 4: Move objects 0.086ms
[0.036s][info ][gc,heap        ] GC(1) DefNew: 2193K(9216K)->0K(9216K) Eden: 2017K(8192K)->0K(8192K) From: 176K(1024K)->0K(1024K)
[0.036s][info ][gc,heap        ] GC(1) Tenured: 1156K(30720K)->1332K(30720K)
[0.036s][info ][gc,metaspace   ] GC(1) Metaspace: 77K(320K)->77K(320K) NonClass: 74K(192K)->74K(192K) Class: 3K(128K)->3K(128K)
[0.036s][info ][gc             ] GC(1) Pause Full (System.gc()) 3M->1M(39M) 1.666ms
[0.036s][info ][gc,cpu         ] GC(1) User=0.00s Sys=0.00s Real=0.00s
[0.037s][info ][gc,exit        ] Heap
[0.037s][info ][gc,exit        ]  DefNew     total 9216K, used 163K [0x00000000fd800000, 0x00000000fe200000, 0x00000000fe200000)
[0.037s][info ][gc,exit        ]   eden space 8192K,   2% used [0x00000000fd800000, 0x00000000fd828fc8, 0x00000000fe000000)
[0.037s][info ][gc,exit        ]   from space 1024K,   0% used [0x00000000fe100000, 0x00000000fe100000, 0x00000000fe200000)
[0.037s][info ][gc,exit        ]   to   space 1024K,   0% used [0x00000000fe000000, 0x00000000fe000000, 0x00000000fe100000)
[0.037s][info ][gc,exit        ]  Tenured    total 30720K, used 1332K [0x00000000fe200000, 0x0000000100000000, 0x0000000100000000)
[0.037s][info ][gc,exit        ]   the  space 30720K,   4% used [0x00000000fe200000, 0x00000000fe34d2b0, 0x0000000100000000)
[0.037s][info ][gc,exit        ]  Metaspace       used 78K, committed 320K, reserved 1114112K
[0.037s][info ][gc,exit        ]   class space    used 3K, committed 128K, reserved 1048576K
";

/// The text with `#` for each number, and for each digit of a fraction or an address.
fn form(text: &str) -> String {
    let (mut form, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, number) = rest.split_at(start);
        let is_address = number.starts_with("0x");
        let is_part = |c: char| c.is_ascii_digit() || is_address && c.is_ascii_alphabetic();
        rest = number.trim_start_matches(is_part);
        let has_fixed_width = is_address || before.ends_with('.');
        form += before;
        form += &"#".repeat(if has_fixed_width { number.len() - rest.len() } else { 1 });
    }
    form + rest
}

#[test]
fn every_line_has_the_jdks_form() {
    let log = Folder::with(&[CHURN]).output(&format!("{HEAP} -Xlog:gc*,gc+age=trace Churn.java"));
    let (start, rest) = log.split_at(log.find("][info][gc,start").unwrap() - "[0.000s".len());
    assert!(form(start).contains("[#.###s][info][gc     ] Using Serial\n"), "{start}");
    assert!(start.contains("[info][gc,init] Heap Max Capacity: 40M\n"), "{start}");
    assert_eq!(form(rest), form(FROM_THE_JDK));
    assert!(rest.contains("Desired survivor size 524288 bytes") && rest.contains("M(39M)"));
}

#[test]
fn selectors_levels_and_decorators_choose_what_is_written() {
    let folder = Folder::with(&[CHURN]);
    let young = "GC(#) Pause Young (Allocation Failure) #M->#M(#M) #.###ms";
    for (option, expected) in [
        ("-verbose:gc", format!("[#.###s][info][gc] {young}")),
        (
            "-XX:+PrintHeapAtGC -Xlog:gc=off::none",
            "GC(#) Heap Before GC invocations=# (full #):".to_owned(),
        ),
        ("-Xlog:gc::none", young.to_owned()),
        (
            "-Xlog:gc*,gc=off,gc+init=off,gc+metaspace=off::tags",
            "[gc,start] GC(#) Pause Young (Allocation Failure)".to_owned(),
        ),
        ("-Xlog:gc:stdout:p,um,time", format!("[#-#-#T#:#:#.###+#][#ms][#] {young}")),
        ("-Xlog:age+gc=debug::l", "[debug] GC(#) Desired survivor size # bytes".to_owned()),
    ] {
        let log =
            form(&folder.output(&format!("{HEAP} {option} Churn.java"))).replace("#-#]", "#+#]");
        let first = log.lines().find(|line| line.contains("GC(")).unwrap();
        assert!(first.starts_with(&expected), "{option}: {first}");
    }
}

#[test]
fn a_log_file_takes_the_lines_and_an_earlier_one_is_kept() {
    let folder = Folder::with(&[CHURN, ("gc.log", "earlier")]);
    assert_eq!(folder.output(&format!("{HEAP} -Xlog:gc:file=gc.log Churn.java")), "between\n");
    assert_eq!(folder.read("gc.log").lines().count(), 3);
    assert_eq!(folder.read("gc.log.0"), "earlier");

    folder.output(&format!("{HEAP} -Xlog:gc:small.log::filesize=1,filecount=2 Churn.java"));
    assert!(
        folder.read("small.log.1").contains("Pause Young")
            && folder.read("small.log").contains("Pause Full")
    );
}

#[test]
fn jdk_8_spellings_warn_as_jdk_25_does() {
    let folder = Folder::with(&[CHURN]);
    let stdout = folder.output(&format!("{HEAP} -Xloggc:old.log -XX:+PrintGCDetails Churn.java"));
    let expected = "[#.###s][warning][gc] -Xloggc is deprecated. Will use -Xlog:gc:old.log instead.\n\
                    [#.###s][warning][gc] -XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.\n\
                    between\n";
    assert_eq!(form(&stdout), expected);
    assert!(folder.read("old.log").contains("eden space 8192K"));
}

#[test]
fn loaded_classes_are_logged_with_their_source() {
    let folder = Folder::with(&[CHURN]);
    folder.output("compile -d out Churn.java");
    let log = folder.output("-verbose:class -cp out Churn");
    let line = log.lines().find(|line| line.contains("] Churn source: ")).unwrap();
    assert!(
        line.contains("[info][class,load] Churn source: file:/") && line.ends_with("/out/"),
        "{line}"
    );
}

#[test]
fn explicit_collections_can_be_turned_off() {
    let log = Folder::with(&[CHURN])
        .output(&format!("{HEAP} -Xlog:gc -XX:+DisableExplicitGC Churn.java"));
    assert!(log.contains("Pause Young") && !log.contains("Pause Full"), "{log}");
}
