//! The `-XX:` flags. One table says where each is stored, and so serves both to set and to list them.

use std::fmt::Write;

use super::flag_value::Value;
use super::{Error, Parser, nearest, parse_size};

/// The flags of HotSpot 8 to 25, but for the [`HOTSPOT_FAMILIES`].
const HOTSPOT_FLAGS: &str = include_str!("hotspot_flags.txt");

/// How the many flags of other collectors and of the JIT compilers begin.
const HOTSPOT_FAMILIES: [&str; 10] =
    ["G1", "CMS", "Shenandoah", "C1", "JVMCI", "Tier0", "Tier1", "Tier2", "Tier3", "Tier4"];

type Field = fn(&mut Parser) -> &mut dyn Value;

#[rustfmt::skip]
const FLAGS: &[(&str, Field)] = &[
    ("AlwaysTenure",                |all| &mut all.switches.always_tenure),
    ("ClassUnloading",              |all| &mut all.switches.class_unloading),
    ("CompileThreshold",            |all| &mut all.options.compile_threshold),
    ("CompressedClassSpaceSize",    |all| &mut all.options.metaspace.class_space_size),
    ("DisableExplicitGC",           |all| &mut all.options.disable_explicit_gc),
    ("ExitOnOutOfMemoryError",      |all| &mut all.options.exit_on_out_of_memory),
    ("HeapDumpOnOutOfMemoryError",  |all| &mut all.options.dump_on_out_of_memory),
    ("HeapDumpPath",                |all| &mut all.options.heap_dump_path),
    ("IgnoreUnrecognizedVMOptions", |all| &mut all.switches.ignore_unrecognized),
    ("InitialHeapSize",             |all| &mut all.options.heap.initial_heap),
    ("MarkSweepDeadRatio",          |all| &mut all.options.heap.dead_ratio),
    ("MaxHeapFreeRatio",            |all| &mut all.options.heap.max_free_ratio),
    ("MaxHeapSize",                 |all| &mut all.options.heap.max_heap),
    ("MaxMetaspaceExpansion",       |all| &mut all.options.metaspace.max_expansion),
    ("MaxMetaspaceFreeRatio",       |all| &mut all.options.metaspace.max_free_ratio),
    ("MaxMetaspaceSize",            |all| &mut all.options.metaspace.max_size),
    ("MaxNewSize",                  |all| &mut all.options.heap.max_young),
    ("MaxTenuringThreshold",        |all| &mut all.options.heap.max_tenuring_threshold),
    ("MetaspaceSize",               |all| &mut all.options.metaspace.initial_mark),
    ("MinHeapFreeRatio",            |all| &mut all.options.heap.min_free_ratio),
    ("MinMetaspaceExpansion",       |all| &mut all.options.metaspace.min_expansion),
    ("MinMetaspaceFreeRatio",       |all| &mut all.options.metaspace.min_free_ratio),
    ("NeverTenure",                 |all| &mut all.switches.never_tenure),
    ("NewRatio",                    |all| &mut all.options.heap.new_ratio),
    ("NewSize",                     |all| &mut all.options.heap.initial_young),
    ("ParallelGCThreads",           |all| &mut all.options.heap.threads),
    ("PretenureSizeThreshold",      |all| &mut all.options.heap.pretenure_threshold),
    ("PrintCommandLineFlags",       |all| &mut all.switches.list_given),
    ("PrintFlagsFinal",             |all| &mut all.switches.list_all),
    ("PrintGC",                     |all| &mut all.logging.print_gc),
    ("PrintGCDateStamps",           |all| &mut all.logging.dates),
    ("PrintGCDetails",              |all| &mut all.logging.details),
    ("PrintGCTimeStamps",           |all| &mut all.logging.uptimes),
    ("PrintHeapAtGC",               |all| &mut all.logging.heap_at_gc),
    ("PrintTenuringDistribution",   |all| &mut all.logging.ages),
    ("ShrinkHeapInSteps",           |all| &mut all.options.heap.shrink_in_steps),
    ("SurvivorRatio",               |all| &mut all.options.heap.survivor_ratio),
    ("TargetSurvivorRatio",         |all| &mut all.options.heap.target_survivor_ratio),
    ("TraceClassLoading",           |all| &mut all.logging.loading),
    ("TraceClassUnloading",         |all| &mut all.logging.unloading),
    ("UseAdaptiveGCBoundary",       |all| &mut all.options.heap.adaptive_boundary),
    ("UseParallelGC",               |all| &mut all.switches.use_parallel),
    ("UseSerialGC",                 |all| &mut all.switches.use_serial),
];

/// The flags that only decide other settings, or what the parser itself does.
#[derive(Clone, Debug, Default)]
pub struct Switches {
    pub use_serial: bool,
    pub use_parallel: bool,
    pub always_tenure: bool,
    pub never_tenure: bool,
    pub class_unloading: Option<bool>,
    pub ignore_unrecognized: bool,
    list_all: bool,
    list_given: bool,
}

/// Reads what follows `-XX:`, which is `+Name`, `-Name` or `Name=value`.
pub fn accept(parser: &mut Parser, text: &str) -> Result<(), String> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let sign = &text[..text.len() - unsigned.len()];
    let (name, value) =
        unsigned.split_once('=').map_or((unsigned, None), |(name, value)| (name, Some(value)));

    if let ("ThreadStackSize", Some(kilobytes)) = (name, value) {
        return parser.set_stack_size(parse_size(kilobytes)?.saturating_mul(1024));
    }
    let Some(&(name, field)) = FLAGS.iter().find(|flag| flag.0 == name) else {
        set_aside(parser, text, name);
        return Ok(());
    };
    parser.given.push(name);
    let field = field(parser);
    match (field.is_switch(), sign, value) {
        (true, "+" | "-", None) => field.set(sign),
        (true, ..) => {
            Err(format!("write -XX:+{name} to turn it on, or -XX:-{name} to turn it off"))
        }
        (false, "", Some(value)) => field.set(value),
        (false, ..) => Err(format!("write -XX:{name}={}", value.unwrap_or("VALUE"))),
    }
}

/// Deals with a flag that Demi lacks: HotSpot's get a note, and the rest an error.
fn set_aside(parser: &mut Parser, text: &str, name: &str) {
    let option = format!("-XX:{text}");
    if HOTSPOT_FLAGS.split_whitespace().any(|flag| flag == name)
        || HOTSPOT_FAMILIES.iter().any(|family| name.starts_with(family))
    {
        return parser.ignore(&option);
    }
    let ours = FLAGS.iter().map(|flag| flag.0);
    let problem = match nearest(name, ours.chain(HOTSPOT_FLAGS.split_whitespace())) {
        Some(known) => format!("unknown flag; did you mean -XX:{}?", text.replacen(name, known, 1)),
        None => "unknown flag; -XX:+PrintFlagsFinal lists those that Demi obeys".to_owned(),
    };
    parser.unrecognized.get_or_insert(Error::in_option(&option, problem));
}

/// The text of `-XX:+PrintCommandLineFlags` and `-XX:+PrintFlagsFinal`, laid out as HotSpot does.
pub fn listing(parser: &Parser) -> String {
    let Switches { list_given, list_all, .. } = parser.switches;
    if !list_given && !list_all {
        return String::new();
    }
    let (mut given, mut all) = (String::new(), "[Global flags]\n".to_owned());
    let (mut defaults, mut in_force) = (Parser::default(), with_choices_made(parser.clone()));
    defaults.switches.class_unloading = Some(true);
    for &(name, field) in FLAGS {
        let value = field(&mut in_force);
        let (kind, text) = (value.kind(name), value.show());
        let origin = match parser.given.contains(&name) {
            true => "command line",
            false if text == field(&mut defaults).show() => "default",
            false => "ergonomic",
        };
        let _ = writeln!(all, "{kind:>9} {name:40} = {text:30} {:>20} {{{origin}}}", "{product}");
        if origin == "command line" || name.ends_with("HeapSize") {
            let _ = match value.is_switch() {
                true => write!(given, "-XX:{}{name} ", if text == "true" { '+' } else { '-' }),
                false => write!(given, "-XX:{name}={text} "),
            };
        }
    }
    [(list_given, given + "\n"), (list_all, all)]
        .into_iter()
        .filter(|part| part.0)
        .map(|part| part.1)
        .collect()
}

/// Fills in what the heap and the metaspace will choose for themselves.
fn with_choices_made(mut parser: Parser) -> Parser {
    let heap = &mut parser.options.heap;
    if let Ok(sizes) = heap.sizes() {
        (heap.initial_heap, heap.max_heap) = (Some(sizes.initial_heap), Some(sizes.max_heap));
        (heap.initial_young, heap.max_young) = (Some(sizes.initial_young), Some(sizes.max_young));
        (heap.new_ratio, heap.adaptive_boundary) =
            (Some(sizes.new_ratio), Some(sizes.adaptive_boundary));
    }
    parser.options.metaspace = parser.options.metaspace.with_ergonomics();
    parser.switches.class_unloading.get_or_insert(true);
    parser
}
