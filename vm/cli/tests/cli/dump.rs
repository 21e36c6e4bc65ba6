//! Heap dumps. The test that needs `hprof-slurp` on the path runs with `-- --ignored`.

use std::fs;

use crate::Folder;
use crate::subjects::assert_says;

const ON_ERROR: &str = "-Xmx8m -XX:+HeapDumpOnOutOfMemoryError";

fn dumps(folder: &Folder) -> Vec<String> {
    let names = fs::read_dir(&folder.0).unwrap().map(|it| it.unwrap().file_name().into_string());
    names.flatten().filter(|name| name.ends_with(".hprof")).collect()
}

#[test]
fn the_first_out_of_memory_error_writes_one_dump() {
    let folder = Folder::with_main(
        "for (int i = 0; i < 3; i++)
            try { var all = new byte[1 << 30]; } catch (OutOfMemoryError e) {}",
    );
    let stdout = folder.output(&format!("{ON_ERROR} Main.java"));
    let [name] = &dumps(&folder)[..] else { panic!("{stdout}") };
    let bytes = fs::read(folder.0.path().join(name)).unwrap();
    assert!(name.starts_with("java_pid") && bytes.starts_with(b"JAVA PROFILE 1.0.2\0"));
    assert_says(&stdout, &[&format!("Dumping heap to {name}"), &format!("[{} bytes", bytes.len())]);
    assert_eq!(stdout.lines().count(), 3);
}

#[test]
fn a_run_with_enough_memory_leaves_no_file() {
    let folder = Folder::with_main("");
    folder.output(&format!("{ON_ERROR} -XX:HeapDumpPath=. Main.java"));
    assert_eq!(dumps(&folder), [""; 0]);
}

#[test]
fn no_file_is_replaced_and_a_bad_path_stops_the_run_before_it_starts() {
    let folder = Folder::with_main(r#"System.out.println("ran"); Heap.dump("old.hprof");"#);
    fs::write(folder.0.path().join("old.hprof"), "precious").unwrap();
    for (path, problem) in [("old.hprof", "the file exists"), ("missing/new.hprof", "no such file")]
    {
        let outcome = folder.run(&format!("{ON_ERROR} -XX:HeapDumpPath={path} Main.java"));
        assert_eq!((outcome.status.code(), &*outcome.stdout), (Some(1), ""));
        assert_says(&outcome.stderr, &["demi: cannot write the heap dump", path, problem]);
    }
    assert_says(&folder.run("Main.java").stderr, &["UncheckedIOException", "the file exists"]);
    assert_eq!(folder.read("old.hprof"), "precious");
}

#[test]
#[ignore = "needs hprof-slurp"]
fn another_reader_finds_the_live_objects_and_the_stack() {
    let folder = Folder::with_main(
        r#"record Point(long x, byte y, Object z) {}
        Point[] points = new Point[123_456];
        for (int i = 0; i < 2 * points.length; i++) points[i / 2] = new Point(i, (byte) i, points);
        double[] numbers = new double[1 << 20];
        Heap.dump("asked.hprof");"#,
    );
    folder.output("Main.java");
    let row = |table: &str, class: &str| -> Vec<String> {
        let row = table.lines().find(|line| line.contains(class)).expect(table);
        row.split('|').map(|cell| cell.trim().to_owned()).collect()
    };
    let table = folder.shell("hprof-slurp asked.hprof").stdout;
    assert_eq!(row(&table, "Point ")[2], "123456");
    assert_eq!(row(&table, "double[]")[1..3], ["8.00MiB", "1"]);
    assert_says(&table, &["demi.Heap.dump", "Main.main (Main.java:6)"]);

    let folder = Folder::with_subjects();
    folder.run(&format!("{ON_ERROR} -XX:HeapDumpPath=leak.hprof Leak.java"));
    let arrays: usize =
        row(&folder.shell("hprof-slurp leak.hprof").stdout, "long[]")[2].parse().unwrap();
    assert!((950..1050).contains(&arrays), "{arrays} arrays of 8 KB in 8 MB");
}
