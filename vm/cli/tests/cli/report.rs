//! `--report`. The tests that need `chromium` on the path run with `-- --ignored`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::Folder;
use crate::subjects::assert_says;

const LONG_RUN: &str = "-Xmx8m --gc-every 1 --report run.html Window.java 10 8 100000";

fn data(folder: &Folder) -> Value {
    let page = folder.read("run.html");
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// The page's body once its own script, and then `script`, have run.
fn rendered(folder: &Folder, script: &str) -> String {
    let page = format!("{}<script>{script}</script>", folder.read("run.html"));
    fs::write(folder.0.path().join("probe.html"), page).unwrap();
    // Chromium refuses to start as root with its sandbox on.
    let outcome = folder.shell(
        r#"chromium --headless --disable-gpu --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --user-data-dir="$PWD/profile" \
            $([ "$(id -u)" = 0 ] && echo --no-sandbox) --dump-dom "file://$PWD/probe.html""#,
    );
    let body = outcome.stdout.split_once("<body").and_then(|(_, it)| it.split_once("<script"));
    body.unwrap_or_else(|| panic!("{outcome:?}")).0.to_owned()
}

#[test]
fn it_is_written_however_the_program_ends() {
    for (ending, status) in [("", 0), ("System.exit(7);", 7), ("throw new Error();", 1)] {
        let folder = Folder::with_main(&format!("System.gc(); {ending}"));
        assert_eq!(folder.run("--report run.html Main.java").status.code(), Some(status));
        assert_eq!(data(&folder)["outcome"], format!("exit status {status}"));
        assert_eq!(data(&folder)["figures"]["full"], 1);
    }
}

#[test]
fn it_is_written_on_ctrl_c_in_an_endless_loop() {
    let folder = Folder::with_subjects();
    let mut command = Command::new(env!("CARGO_BIN_EXE_demi"));
    command.args(["--report", "run.html", "Endless.java"]).current_dir(&folder.0);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
    assert_eq!(first_line.unwrap().unwrap(), "looping");

    folder.shell(&format!("kill -INT {}", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(signal_hook::consts::SIGINT));
    assert_eq!(data(&folder)["outcome"], "interrupted");
    assert_eq!(data(&folder)["figures"]["full"], 1);
}

#[test]
fn a_path_that_cannot_be_written_stops_the_run_before_it_starts() {
    for path in ["missing/run.html", "."] {
        let outcome = Folder::with_subjects().run(&format!("--report {path} Leak.java"));
        assert_eq!((outcome.status.code(), &*outcome.stdout), (Some(1), ""));
        assert_says(&outcome.stderr, &[&format!("demi: cannot write the report {path}: ")]);
    }
}

#[test]
fn what_was_freed_in_tenured_had_reached_it() {
    let folder = Folder::with_subjects();
    folder.output("-XX:MetaspaceSize=1m --report run.html Loaders.java 3000");
    let figures = &data(&folder)["figures"];
    let bytes =
        ["diedInTenured", "tenured", "allocated"].map(|name| figures[name].as_u64().unwrap());
    assert!(bytes[0] > 0 && bytes.is_sorted(), "{bytes:?}");
}

#[test]
fn it_stays_small_after_100_000_collections() {
    let folder = Folder::with_subjects();
    folder.output(LONG_RUN);
    let (data, size) = (data(&folder), folder.read("run.html").len());
    let counted = ["young", "full"].map(|kind| data["figures"][kind].as_u64().unwrap());
    assert!(counted[0] + counted[1] > 100_000 && size < 500_000, "{counted:?} in {size} bytes");
    let last = data["timeline"]["steps"].as_array().unwrap().last().unwrap()["id"].as_u64();
    assert!(last > Some(99_000));
}

#[test]
#[ignore = "needs chromium"]
fn the_page_draws_the_run_and_steps_through_it() {
    let folder = Folder::with_subjects();
    folder.output("-Xmx20m -Xmn5m --report run.html Window.java 1500 1000 100000");
    let body = rendered(&folder, "");
    let parts =
        ["Try a larger young", "GC(0) young", "Before", "After", "Ages", "Metaspace", "Pauses"];
    assert_says(&body, &parts);
    assert_says(&body, &["Window.java:5", "byte[]", "Survivor overflow", "Unloaded loaders"]);
    assert!(!body.contains("NaN") && !body.contains("undefined"), "{body}");
    assert_says(&rendered(&folder, "byId('next').click()"), &["GC(1) young"]);
    assert_says(&rendered(&folder, "byId('next-full').click()"), &[") full</span> ran because"]);
}

#[test]
#[ignore = "needs chromium"]
fn the_page_draws_the_shortest_and_the_longest_runs() {
    let folder = Folder::with_subjects();
    for (line, story) in [
        ("--report run.html Window.java 1 1 1", "No collection ran."),
        (LONG_RUN, "the longest of 128"),
    ] {
        folder.output(line);
        let body = rendered(&folder, "");
        assert_says(&body, &[story]);
        assert!(!body.contains("NaN") && body.matches('<').count() < 2000, "{body}");
    }
}

#[test]
#[ignore = "needs chromium"]
fn names_stay_text() {
    let name = "<!--<script><img src=x>{data}.java";
    let folder = Folder::with_subjects();
    fs::write(folder.0.path().join(name), folder.read("Leak.java")).unwrap();
    folder.shell(&format!("demi -Xmx8m -Xmn1m --report run.html './{name}' '</script><img>'"));
    let (body, escaped) = (rendered(&folder, ""), name.replace('<', "&lt;").replace('>', "&gt;"));
    assert_says(
        &body,
        &[&escaped, "&lt;/script&gt;", "static field Leak.cache", &format!("{escaped}:5")],
    );
    assert!(!body.contains("<img"), "{body}");
}
