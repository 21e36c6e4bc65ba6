//! What Demi asks of the operating system about memory, and how it lives within what it is given.

mod allocator;
mod headroom;
mod process;
mod reservation;

pub use allocator::Allocator;
pub use headroom::{affordable_threads, has_room, leaving_headroom};
pub use process::{CpuTime, mapping_limit, page_size, physical_memory, stack_limit};
pub use reservation::{Error, HUGE_PAGE_SIZE, Reservation};

#[cfg(not(all(unix, target_pointer_width = "64", target_endian = "little")))]
compile_error!("Demi needs a 64-bit, little-endian Unix");
