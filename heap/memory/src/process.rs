//! What the process may use, and what it has used.

use std::time::Duration;

/// Where a Linux container sees its limit, under versions 2 and 1 of control groups.
const CONTAINER_LIMITS: [&str; 2] =
    ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];

/// Processor time, summed over all threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct CpuTime {
    pub user: Duration,
    pub system: Duration,
}

impl CpuTime {
    /// What the process has used so far.
    pub fn now() -> Self {
        // SAFETY: all zeros is a `rusage`, and `getrusage` writes nothing else.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &raw mut usage);
            usage
        };
        let [user, system] = [usage.ru_utime, usage.ru_stime]
            .map(|time| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000));
        Self { user, system }
    }

    /// What it has used since.
    pub fn elapsed(self) -> Self {
        let Self { user, system } = Self::now();
        Self { user: user.saturating_sub(self.user), system: system.saturating_sub(self.system) }
    }
}

/// The unit in which memory is committed and uncommitted.
pub fn page_size() -> usize {
    configured(libc::_SC_PAGESIZE).expect("POSIX requires a page size")
}

/// The bytes of memory that the process may use: the machine's, or less if a container or `ulimit`
/// says so.
pub fn physical_memory() -> usize {
    let machine = configured(libc::_SC_PHYS_PAGES).unwrap_or(0).saturating_mul(page_size());
    let container = CONTAINER_LIMITS.iter().find_map(|path| std::fs::read_to_string(path).ok());
    let container = container.and_then(|limit| limit.trim().parse().ok());
    machine.min(container.unwrap_or(usize::MAX)).min(mapping_limit())
}

/// The bytes that the process may map, by `ulimit -v` and `ulimit -d`; or `usize::MAX`.
pub fn mapping_limit() -> usize {
    soft_limit(libc::RLIMIT_AS as _).min(soft_limit(libc::RLIMIT_DATA as _))
}

/// The bytes that the first thread's stack may grow to, by `ulimit -s`; or `usize::MAX`.
pub fn stack_limit() -> usize {
    soft_limit(libc::RLIMIT_STACK as _)
}

fn configured(name: i32) -> Option<usize> {
    // SAFETY: `sysconf` only reads.
    unsafe { libc::sysconf(name) }.try_into().ok()
}

/// The type of `resource`, and the value that stands for no limit, vary from system to system.
fn soft_limit(resource: u8) -> usize {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `getrlimit` writes only to its argument.
    unsafe { libc::getrlimit(resource.into(), &raw mut limit) };
    if limit.rlim_cur == libc::RLIM_INFINITY { usize::MAX } else { limit.rlim_cur as usize }
}
