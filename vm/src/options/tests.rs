//! Command lines as people type them.

use super::Options;

const M: usize = 1 << 20;

fn parse(line: &str) -> Options {
    Options::parse(line.split_whitespace()).unwrap()
}

#[test]
fn sizes_may_be_spelt_in_any_unit() {
    for line in [
        "-Xmx20m",
        "-Xmx20M",
        "-Xmx20480k",
        "-Xmx20971520",
        "-XX:MaxHeapSize=20m",
        "-Xmx1g -Xmx20m",
    ] {
        assert_eq!(parse(line).heap.max_heap, Some(20 * M), "{line}");
    }
    let heap = parse("-Xmn10M").heap;
    assert_eq!((heap.initial_young, heap.max_young), (Some(10 * M), Some(10 * M)));
    assert_eq!(parse("-XX:ThreadStackSize=256").stack_size, parse("-Xss256k").stack_size);
}

#[test]
fn older_log_options_stand_for_xlog() {
    for (old, new) in [
        ("-verbose:gc", "-Xlog:gc"),
        ("-verbosegc -XX:+PrintGCTimeStamps", "-Xlog:gc"),
        ("-XX:+PrintTenuringDistribution", "-Xlog:gc,gc+age=trace"),
        ("-Xlog:gc+heap+exit", "-Xlog:gc+exit"),
        ("-XX:+TraceClassUnloading", "-Xlog:class+unload"),
        ("-verbose:class", "-Xlog:class+load -Xlog:class+unload"),
        ("-verbose:gc -XX:+PrintGCDateStamps", "-Xlog:gc::time,uptime,level,tags"),
    ] {
        assert_eq!(parse(old).log, parse(new).log, "{old}");
    }
    assert!(parse("").log.is_silent() && parse("-Xlog:gc -Xlog:disable").log.is_silent());
    assert!(!parse("-Xlog:gc").log.is_silent());
}

#[test]
fn an_option_with_no_meaning_here_gets_one_note() {
    for line in [
        "-XX:+UseG1GC",
        "-XX:+UseConcMarkSweepGC",
        "-XX:MaxPermSize=10M",
        "-XX:G1HeapRegionSize=1m",
        "-XX:-HandlePromotionFailure",
        "-server",
        "-Xshare:off",
        "--add-opens java.base/java.lang=ALL-UNNAMED",
        "-Xlog:safepoint",
        "-Xmx20m -Xmn20m",
        "-XX:MetaspaceSize=16m -XX:MaxMetaspaceSize=8m",
    ] {
        assert_eq!(parse(line).notes.len(), 1, "{line}");
    }
    assert!(parse("-XX:+NoSuchThing -XX:+IgnoreUnrecognizedVMOptions").notes.is_empty());
}

#[test]
fn an_error_names_the_fix() {
    for (line, fix) in [
        ("-XX:+PrintGCDetail", "did you mean -XX:+PrintGCDetails?"),
        ("-XX:MaxMetaSpaceSize=8m", "did you mean -XX:MaxMetaspaceSize=8m?"),
        ("-XX:SurviorRatio=8", "did you mean -XX:SurvivorRatio=8?"),
        ("-XX:+NoSuchThing", "-XX:+PrintFlagsFinal"),
        ("-XX:PrintGCDetails", "write -XX:+PrintGCDetails"),
        ("-XX:+SurvivorRatio=8", "write -XX:SurvivorRatio=8"),
        ("-xx:+PrintGC", "did you mean -XX:+PrintGC?"),
        ("-xmx20m", "did you mean -Xmx20m?"),
        ("-Xmx20mb", "as in 20m"),
        ("-Xmx1.5g", "as in 1536m"),
        ("-Xmx99999999999999g", "too large"),
        ("-Xmx1m", "Too small maximum heap"),
        ("-Xms40m -Xmx20m", "lower -Xms or raise -Xmx"),
        ("-Xss1k", "-Xss32k"),
        ("-XX:MaxTenuringThreshold=17", "from 0 to 16"),
        ("-XX:MinMetaspaceFreeRatio=80", "lower the first"),
        ("-XX:+UseSerialGC -XX:+UseParallelGC", "not both"),
        ("-Xlog:gcc", "did you mean `gc`?"),
        ("-Xlog:gc=loud", "trace, debug"),
        ("-Xlog:gc::uptme", "uptime"),
        ("-verbose:cg", "-verbose:gc"),
        ("--explian", "did you mean --explain?"),
        ("--explain=yes", "write --explain"),
        ("--gc-every", "a value must follow"),
        ("--gc-every 0", "from 1 to"),
        ("--report Main.java", "--report run.html"),
    ] {
        let error = Options::parse(line.split_whitespace()).unwrap_err().to_string();
        assert!(error.contains(fix), "{line} gave: {error}");
    }
}

#[test]
fn the_narrowest_assertion_rule_wins() {
    let assertions = parse("-da:shop.Cart -ea:shop... -da:shop.old... -ea:Main").assertions;
    let enabled = ["Main", "Main$1", "shop.Till", "shop.tax.Rate"];
    let disabled = ["Mains", "shop.Cart", "shop.old.Till", "shopping.List"];
    assert!(enabled.iter().all(|class| assertions.are_enabled_for(class)));
    assert!(!disabled.iter().any(|class| assertions.are_enabled_for(class)));
    assert!(parse("-ea").assertions.are_enabled_for("shop.Cart"));
}

#[test]
fn the_listing_shows_what_is_in_force_in_hotspots_columns() {
    let listing = parse("-Xmx20m -XX:+PrintFlagsFinal").flag_listing;
    let expected = "   size_t MaxHeapSize                              = 20971520                       \
                    \x20          {product} {command line}\n";
    assert!(listing.contains(expected), "{listing}");
    let young = listing.lines().find(|line| line.contains(" MaxNewSize ")).unwrap();
    assert!(young.contains("= 6946816 ") && young.ends_with("{ergonomic}"), "{young}");
}

#[test]
fn no_mixture_of_fragments_panics() {
    let fragments = [
        "-",
        "--",
        "-X",
        "-XX:",
        "-Xlog:",
        "-Xmx",
        "-Xmn",
        "-Xss",
        "-D",
        "-ea:",
        "+",
        "=",
        ":",
        ",",
        "*",
        "\"",
        "é",
        "0",
        "1",
        "9999999999",
        "18446744073709551615",
        "k",
        "t",
        "gc",
        "NewRatio",
        "NewSize",
        "file=",
        "MaxMetaspaceSize",
        "+PrintFlagsFinal",
        "gc-every",
        "1e99",
        "inf",
        "...",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut word =
        || (0..random.usize(1..5)).filter_map(|_| random.choice(fragments)).collect::<String>();
    let accepted = (0..20_000).filter(|_| Options::parse([word()]).is_ok()).count();
    assert!((100..10_000).contains(&accepted), "{accepted}");
}
