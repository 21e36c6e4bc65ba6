//! `--report`: one page that holds its own style, script and data, and draws the run.
//!
//! All that comes from the program travels as JSON, and `page.js` puts it on the page only as text.

mod timeline;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use demi_heap::CollectionKind;
use demi_vm::Options;
use demi_vm::event::Event;
use serde_json::{Value, json};

use super::Ending;
use super::advice::Advice;
use super::totals::Totals;
use super::words::{self, counted, milliseconds};
use crate::compile::describe;
use timeline::{Snapshot, Timeline};

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(include_str!("draw.js"), include_str!("page.js"));

const MOST_ROWS: usize = 12;

pub struct Report {
    path: PathBuf,
    start: Option<Snapshot>,
    timeline: Timeline,
}

impl Report {
    /// Tries the path, and leaves it as it was.
    pub fn new(path: PathBuf) -> Result<Self, String> {
        let tried = match File::create_new(&path) {
            Ok(_) => fs::remove_file(&path),
            Err(_) => File::options().append(true).create(true).open(&path).map(drop),
        };
        tried.map_err(|error| unwritable(&path, &error))?;
        Ok(Self { path, start: None, timeline: Timeline::new() })
    }

    pub fn record(&mut self, event: &Event, totals: &Totals) {
        match event {
            Event::Started { memory, .. } => self.start = Some(Snapshot::of(memory)),
            Event::Collected { collection, metaspace } => {
                let time = collection.started.saturating_duration_since(totals.started);
                self.timeline.add(milliseconds(time), collection, metaspace);
                if collection.promotion_failed {
                    self.timeline.note(|| "Promotion failed: Tenured ran out of room.".into());
                }
                if let count @ 1.. = metaspace.unloaded.len() {
                    self.timeline.note(|| format!("It unloaded {}.", counted(count, "loader")));
                }
            }
            Event::Heap(demi_heap::Event::BoundaryMoved(moved)) => {
                self.timeline.note(|| words::boundary_move(moved))
            }
            _ => {}
        }
    }

    pub fn write(
        self,
        totals: &Totals,
        advice: &[Advice],
        options: &Options,
        ending: Ending,
    ) -> Result<(), String> {
        let (outcome, is_success) = match ending {
            Ending::Exit(status) => (format!("exit status {status}"), status == 0),
            Ending::Interrupted => ("interrupted".into(), false),
            Ending::Crashed => ("the VM failed".into(), false),
        };
        let words: Vec<String> = crate::command_line::words().collect();
        let data = json!({
            "program": words.iter().find(|word| word.ends_with(".java")),
            "command": crate::command_line::quoted("demi", &words),
            "outcome": outcome,
            "isSuccess": is_success,
            "hasExited": matches!(ending, Ending::Exit(_)),
            "maxHeap": totals.sizes.max_heap,
            "maxMetaspace": Some(options.metaspace.max_size).filter(|&size| size < usize::MAX / 2),
            "start": self.start,
            "end": Snapshot::of(&totals.memory),
            "timeline": self.timeline,
            "figures": figures(totals),
            "tables": tables(totals),
            "advice": advice,
            "outOfMemory": out_of_memory(totals),
        });
        // Without `<`, no name can end the script element. The data goes in last, and is never searched.
        let data = data.to_string().replace('<', "\\u003c");
        let page =
            PAGE.replace("{style}", STYLE).replace("{script}", SCRIPT).replace("{data}", &data);
        fs::write(&self.path, page).map_err(|error| unwritable(&self.path, &error))
    }
}

fn figures(totals: &Totals) -> Value {
    json!({
        "elapsed": milliseconds(totals.started.elapsed()),
        "young": totals.pauses(Some(CollectionKind::Young)).count,
        "full": totals.pauses(Some(CollectionKind::Full)).count,
        "paused": milliseconds(totals.pauses(None).total),
        "longest": milliseconds(totals.pauses(None).longest),
        "allocated": totals.allocated,
        "tenured": totals.tenured,
        "diedInTenured": totals.died_in_tenured,
        "mostLive": totals.most_live,
        "boundaryMoves": totals.boundary_moves,
        "classesLoaded": totals.classes_loaded,
        "loadersAlive": totals.memory.loaders,
    })
}

fn tables(totals: &Totals) -> Value {
    let triggers = totals.collections.iter().map(|(&(is_full, trigger), pauses)| {
        json!([words::kind(is_full), trigger, pauses.count, milliseconds(pauses.total)])
    });
    let reasons =
        totals.arrivals().into_iter().map(|(how, bytes)| json!([words::arrival(how), bytes]));
    let sites = totals.early_by_site().into_iter().take(MOST_ROWS).map(|sum| {
        let (class, place) = totals.site_name(sum.site);
        json!([place, class, words::promotion_reason(sum.reason), sum.objects, sum.bytes])
    });
    let mut loaders: Vec<_> = totals.unloaded.iter().collect();
    loaders.sort_by_key(|(_, sum)| std::cmp::Reverse(sum.bytes));
    let loaders = loaders.into_iter().take(MOST_ROWS);
    let loaders = loaders.map(|(name, sum)| json!([name, sum.loaders, sum.classes, sum.bytes]));
    json!({
        "triggers": Value::from_iter(triggers),
        "reasons": Value::from_iter(reasons),
        "sites": Value::from_iter(sites),
        "loaders": Value::from_iter(loaders),
    })
}

fn out_of_memory(totals: &Totals) -> Option<Value> {
    let error = totals.out_of_memory.as_ref()?;
    let rows =
        error.largest.iter().map(|it| json!([it.class, it.path.join("\n"), it.objects, it.bytes]));
    Some(json!({ "message": error.message, "largest": Value::from_iter(rows) }))
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("cannot write the report {}: {}", path.display(), describe(error))
}
