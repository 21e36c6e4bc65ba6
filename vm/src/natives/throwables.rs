//! Stack traces, and what the top of one says about a `NullPointerException`.

use demi_heap::Ref;

use super::{Native, null_message};
use crate::Vm;
use crate::backtrace::TraceLine;
use crate::class::MethodRef;

/// The line numbers that `StackTraceElement` gives a special meaning.
const UNKNOWN_LINE: i64 = -1;
const NATIVE_LINE: i64 = -2;

pub fn throwable(method: MethodRef) -> Option<Native> {
    Some(match method.name {
        "captureBacktrace" => {
            native!(|vm, this: Ref| vm.capture_backtrace(Some(vm.class_of(this)))?)
        }
        "describeFrames" => native!(|vm, this: Ref| {
            let shown = trace_of(vm, this).into_iter().filter(|line| !line.is_hidden());
            let parts: Vec<String> = shown.flat_map(describe).collect();
            vm.new_strings(&parts)?
        }),
        "explain" => native!(|vm, this: Ref| {
            let site =
                trace_of(vm, this).first().filter(|it| !it.is_hidden()).and_then(|it| it.site);
            let message = site.and_then(|site| null_message::explain(site.method, site.pc));
            vm.new_string_or_null(message.as_deref())?
        }),
        _ => return None,
    })
}

#[expect(unsafe_code)]
fn trace_of(vm: &Vm, throwable: Ref) -> Vec<TraceLine> {
    let backtrace = vm.heap.reference_field(throwable, vm.known.fields.throwable_backtrace);
    // SAFETY: that private field holds only what the VM captured, and the library never looks inside.
    backtrace.map_or_else(Vec::new, |backtrace| unsafe { vm.decode_backtrace(backtrace) })
}

fn describe(TraceLine { method, site }: TraceLine) -> [String; 4] {
    let line = match site.map(|site| site.line) {
        None => NATIVE_LINE,
        Some(0) => UNKNOWN_LINE,
        Some(line) => line.into(),
    };
    let class = method.class();
    [class.name().into(), method.name.into(), class.details.source_file.into(), line.to_string()]
}
