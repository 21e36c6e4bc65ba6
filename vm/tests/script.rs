//! The VM as a library.

use std::sync::mpsc;
use std::thread;

use demi_vm::event::Event;
use demi_vm::{Script, ScriptError};

#[test]
fn every_ending_gives_a_status_and_leaves_the_host_running() {
    let exited = Script::new("void main() { IO.print(1); System.exit(7); }").run().unwrap();
    assert_eq!((exited.status, exited.stdout.as_str()), (7, "1"));

    let failed = Script::new("void main() {\n assert false; }").flags(["-ea"]).run().unwrap();
    assert_eq!(failed.status, 1);
    assert!(failed.stderr.contains("AssertionError\n\tat Main.main(Main.java:2)"), "{failed:?}");
}

#[test]
fn events_reach_observers_and_the_log() {
    let (sender, loaded) = mpsc::channel();
    let script = Script::new("void main() { System.gc(); }").observe(move |event| {
        if let Event::ClassLoaded { name, .. } = event {
            sender.send(name.to_string()).unwrap();
        }
    });
    let outcome = script.flags(["-Xlog:gc"]).run().unwrap();
    assert!(loaded.iter().any(|name| name == "Main"));
    assert!(outcome.stdout.contains("GC(0) Pause Full (System.gc())"), "{outcome:?}");
}

#[test]
fn what_cannot_run_says_why() {
    let error = |source, flag| Script::new(source).flags([flag]).run().unwrap_err();
    assert!(matches!(error("void main() {}", "-Xmxlots"), ScriptError::Flags(_)));
    assert!(matches!(error("void main() {}", "--explain"), ScriptError::NeedsCommand));
    assert!(matches!(error("class Empty {}", "-ea"), ScriptError::NoMain(_)));
    assert!(error("void main() { nothing(); }", "-ea").to_string().contains("Main.java:1:15"));
}

#[test]
fn machines_in_one_process_share_nothing() {
    let source = "static int runs; void main() { IO.print(++runs + IO.readln()); }";
    let runs =
        ["a", "b"].map(|input| thread::spawn(move || Script::new(source).input(input).run()));
    assert_eq!(runs.map(|run| run.join().unwrap().unwrap().stdout), ["1a", "1b"]);
}
