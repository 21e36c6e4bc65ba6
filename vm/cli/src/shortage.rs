//! What `demi` does when the system refuses memory that it cannot do without: it says so, and exits.

use std::io::{self, Write};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use demi_memory::{Allocator, has_room, mapping_limit, stack_limit};
use demi_vm::Console;

/// Enough for all but the compiler and deeply nested initialisers, which get stacks of their own.
const STACK_BYTES: usize = 2 << 20;
/// How many milliseconds another thread is given to finish writing the program's output.
const FLUSH_ATTEMPTS: usize = 200;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator { on_refusal: give_up };
static CONSOLE: OnceLock<Console> = OnceLock::new();

/// Runs `work` with enough stack. The first thread's is mapped only as it grows, and a limit that
/// stopped it then would kill the process.
pub fn with_sure_stack<T>(work: impl FnOnce() -> T) -> T {
    if stack_limit() >= STACK_BYTES && mapping_limit() == usize::MAX {
        work()
    } else if has_room(2 * STACK_BYTES) {
        stacker::grow(STACK_BYTES, work)
    } else {
        give_up(STACK_BYTES)
    }
}

/// What the program has printed to `console` will come out before the message.
pub fn keep_output_of(console: &Console) {
    CONSOLE.get_or_init(|| console.clone());
}

/// Allocates nothing.
#[cold]
extern "C" fn give_up(bytes: usize) -> ! {
    static ONE_THREAD: Mutex<()> = Mutex::new(());
    let _turn = ONE_THREAD.lock();
    for _ in 0..FLUSH_ATTEMPTS {
        if CONSOLE.get().is_none_or(Console::try_flush) {
            break;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let _ = writeln!(
        io::stderr(),
        "demi: the system has no room for {bytes} more bytes that Demi itself needs; \
         raise `ulimit -v` or `ulimit -d`, or lower -Xmx"
    );
    signal_hook::low_level::exit(1)
}
