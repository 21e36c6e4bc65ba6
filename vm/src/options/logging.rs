//! The options that turn the log on: `-Xlog`, and the older spellings that stand for it.

use super::Error;
use crate::log::Settings;

#[derive(Clone, Debug, Default)]
pub struct Logging {
    /// What follows each `-Xlog:`.
    pub selections: Vec<String>,
    /// `-Xloggc`, which takes the older options' collection lines away from stdout.
    pub file: Option<String>,
    pub verbose_gc: bool,
    pub print_gc: bool,
    pub details: bool,
    pub ages: bool,
    pub heap_at_gc: bool,
    pub dates: bool,
    /// `-XX:+PrintGCTimeStamps`. Lines have their uptime with or without it.
    pub uptimes: bool,
    pub loading: bool,
    pub unloading: bool,
}

impl Logging {
    /// The older spellings go first, so that `-Xlog` can refine them.
    pub fn settings(&self, notes: &mut Vec<String>) -> Result<Settings, Error> {
        let mut settings = Settings::default();
        self.warn_as_hotspot_does(&mut settings);
        for selection in self.older_selections().iter().chain(&self.selections) {
            let in_option = |problem| Error::in_option(&format!("-Xlog:{selection}"), problem);
            let idle = settings.add(selection).map_err(in_option)?;
            notes.extend(
                idle.iter().map(|selector| format!("Demi logs nothing under -Xlog:{selector}")),
            );
        }
        if self.dates {
            settings.add_dates();
        }
        Ok(settings)
    }

    fn older_selections(&self) -> Vec<String> {
        let logs_gc = self.verbose_gc || self.print_gc || self.ages || self.file.is_some();
        let gc_output =
            self.file.as_ref().map_or(String::new(), |file| format!(":file=\"{file}\""));
        let meanings = [
            (logs_gc, "gc", gc_output.as_str()),
            (self.details, "gc*", &gc_output),
            (self.ages, "gc+age=trace", &gc_output),
            (self.heap_at_gc, "gc+heap=debug", &gc_output),
            (self.loading, "class+load", ""),
            (self.unloading, "class+unload", ""),
        ];
        let wanted = meanings.into_iter().filter(|&(is_on, ..)| is_on);
        wanted.map(|(_, selector, output)| format!("{selector}{output}")).collect()
    }

    fn warn_as_hotspot_does(&self, settings: &mut Settings) {
        let mut deprecate = |old: &str, new: &str| {
            settings.warn(format!("{old} is deprecated. Will use -Xlog:{new} instead."));
        };
        if let Some(file) = &self.file {
            deprecate("-Xloggc", &format!("gc:{file}"));
        }
        if self.print_gc {
            deprecate("-XX:+PrintGC", "gc");
        }
        if self.details {
            deprecate("-XX:+PrintGCDetails", "gc*");
        }
    }
}
