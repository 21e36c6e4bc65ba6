//! `--explain` and `--report`: one observer that reads the VM's events for both.
//!
//! `totals` adds the events up, and `advice` draws conclusions from that. `words` has the sentences
//! that the explanation and the page share.

mod advice;
mod explain;
mod report;
mod totals;
mod words;

use std::ffi::c_int;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use demi_vm::console::Stream;
use demi_vm::event::{Event, Observer};
use demi_vm::{Console, Options};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::Failure;
use explain::Explainer;
use report::Report;
use totals::Totals;
pub use words::{Bytes, counted};

/// Shared with the thread that waits for Ctrl-C, since the program may never come back to the VM.
#[derive(Clone)]
pub struct Workbench(Arc<Mutex<State>>);

struct State {
    options: Options,
    console: Console,
    /// None before the VM has started, and once the run has been summed up.
    totals: Option<Totals>,
    explainer: Option<Explainer>,
    report: Option<Report>,
}

#[derive(Clone, Copy)]
enum Ending {
    Exit(i32),
    Interrupted,
    /// Demi itself failed, as when `--verify-heap` finds a fault.
    Crashed,
}

impl Workbench {
    /// None unless `options` ask for it. Fails now if the report could not be written later.
    pub fn open(
        options: &Options,
        console: &Console,
        endings: &[c_int],
    ) -> Result<Option<Self>, Failure> {
        if !options.explain && options.report.is_none() {
            return Ok(None);
        }
        let workbench = Self(Arc::new(Mutex::new(State {
            options: options.clone(),
            console: console.clone(),
            totals: None,
            explainer: options.explain.then(|| Explainer::new(console.clone())),
            report: options.report.clone().map(Report::new).transpose()?,
        })));
        workbench.finish_on(endings)?;
        Ok(Some(workbench))
    }

    /// If the system has no thread to give, a signal just ends the run, as it does without a workbench.
    fn finish_on(&self, endings: &[c_int]) -> io::Result<()> {
        let (mut signals, shared) = (Signals::new([0; 0])?, self.clone());
        let handle = signals.handle();
        let wait = move || {
            for signal in signals.forever() {
                // The lock is kept, so that the run cannot end normally in the meantime.
                shared.with_state(|state| {
                    state.finish(Ending::Interrupted);
                    state.console.flush();
                    let _ = emulate_default_handler(signal);
                });
            }
        };
        if demi_memory::affordable_threads(1) > 0 && thread::Builder::new().spawn(wait).is_ok() {
            endings.iter().try_for_each(|&signal| handle.add_signal(signal))?;
        }
        Ok(())
    }

    fn with_state(&self, work: impl FnOnce(&mut State)) {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

impl Observer for Workbench {
    fn observe(&mut self, event: &Event) {
        self.with_state(|state| state.observe(event));
    }
}

impl Drop for Workbench {
    fn drop(&mut self) {
        if thread::panicking() {
            self.with_state(|state| state.finish(Ending::Crashed));
        }
    }
}

impl State {
    fn observe(&mut self, event: &Event) {
        if let &Event::Started { sizes, memory, .. } = event {
            self.totals = Some(Totals::new(sizes, memory));
        }
        let Some(totals) = &mut self.totals else { return };
        totals.add(event);
        self.explainer.iter_mut().for_each(|explainer| explainer.explain(event, totals));
        self.report.iter_mut().for_each(|report| report.record(event, totals));
        if let &Event::Exited { status, .. } = event {
            self.finish(Ending::Exit(status));
        }
    }

    fn finish(&mut self, ending: Ending) {
        let Some(totals) = self.totals.take() else { return };
        let advice = advice::advise(&totals, &self.options);
        self.explainer.iter_mut().for_each(|explainer| explainer.sum_up(&totals, &advice));
        let written =
            self.report.take().map(|it| it.write(&totals, &advice, &self.options, ending));
        if let Some(Err(problem)) = written {
            self.console.print(Stream::Err, &format!("demi: {problem}\n"));
        }
    }
}
