//! `demi stress`.

use crate::Folder;
use crate::subjects::assert_says;

/// Goes on as if nothing could clear the reference in between.
const FRAGILE: &str = "var weak = new WeakReference<>(new Object());
    for (int i = 0; i < 200; i++) args = new String[1];";

#[test]
fn runs_that_agree_all_get_the_same_input_and_arguments() {
    let folder = Folder::with_main(
        r#"if (!new String(System.in.readAllBytes()).equals(args[0])) throw new Error();"#,
    );
    let outcome = folder.shell("printf 'a b' | demi stress --seeds=6 -Xmx8m Main.java 'a b'");
    assert!(outcome.status.success() && !outcome.stdout.contains("fails"), "{outcome:?}");
    assert_says(&outcome.stdout, &["All 60 runs agree", "to one every 3."]);
}

#[test]
fn a_difference_is_shown_with_a_command_that_replays_it() {
    let folder = Folder::with_main(&format!(
        r#"String word = args[0]; {FRAGILE}
        System.out.println(word + System.in.read() + (weak.get() == null));"#
    ));
    let outcome = folder.shell("echo A | demi stress --timeout 30 -Xmx8m Main.java \"it's \"");
    assert_eq!(outcome.status.code(), Some(1));
    assert_says(&outcome.stdout, &["-it's 65false", "+it's 65true", "demi -Xmx8m ", "--gc-seed"]);
    assert_eq!(folder.shell(outcome.stdout.lines().last().unwrap()).stdout, "it's 65true\n");
}

#[test]
fn a_different_status_or_a_hang_is_a_difference() {
    for (reaction, words) in [
        ("System.exit(3);", "exit status: 3"),
        ("while (true) {}", "time limit of 1 s"),
        ("Thread.sleep(1_000_000);", "time limit of 1 s"),
    ] {
        let folder = Folder::with_main(&format!("{FRAGILE} if (weak.get() == null) {reaction}"));
        let outcome = folder.run("stress --timeout 1 Main.java");
        assert_eq!(outcome.status.code(), Some(1));
        assert_says(&outcome.stdout, &[words, "To replay it"]);
    }
}

/// The run is stopped for twice the limit, as if no processor were free for it.
#[test]
#[cfg(target_os = "linux")]
fn time_in_which_a_run_is_kept_waiting_does_not_count() {
    let folder = Folder::with_main("Thread.sleep(200);");
    let outcome = folder.shell(
        r#"demi stress --seeds 1 --timeout 1 Main.java &
        until run=$(grep -ls "^PPid:.$!\$" /proc/[0-9]*/status | cut -d/ -f3); kill -STOP $run
        do kill -0 $! || exit 2; done
        sleep 2; kill -CONT $run; wait $!"#,
    );
    assert!(outcome.status.success(), "{outcome:?}");
}

#[test]
fn a_program_that_never_repeats_itself_is_not_blamed_on_the_collector() {
    let outcome =
        Folder::with_main("System.out.println(System.nanoTime());").run("stress Main.java");
    assert_eq!(outcome.status.code(), Some(1));
    assert_says(&outcome.stdout, &["Two undisturbed runs differ"]);
}

#[test]
fn what_cannot_be_compared_is_refused() {
    for (line, problem) in [
        ("stress", "name a program"),
        ("stress Missing", "could not find the main class"),
        ("stress Missing.java", "cannot read"),
        ("stress --seeds 0 Leak.java", "--seeds"),
        ("stress --gc-seed 1 Leak.java", "itself"),
        ("stress -Xlog:gc Leak.java", "replay"),
        ("stress --timeout 1 Endless.java", "did not end within 1 s"),
    ] {
        let outcome = Folder::with_subjects().run(line);
        assert_eq!(outcome.status.code(), Some(1), "{line}");
        assert_says(&outcome.stderr, &["demi: ", problem]);
    }
}
