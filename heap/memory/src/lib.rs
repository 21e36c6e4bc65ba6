//! Reserving, committing and uncommitting virtual memory.
