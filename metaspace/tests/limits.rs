//! What a metaspace costs, and how it behaves at each of its limits.

use std::alloc::Layout;

use demi_metaspace::{
    Arena, BUILT_IN_HEADROOM, Config, Event, Exhausted, Growth, Limit, MarkReason, Metaspace,
    POISON, Space,
};

const K: usize = 1 << 10;
const M: usize = 1 << 20;

fn bytes(size: usize) -> Layout {
    Layout::from_size_align(size, 8).unwrap()
}

fn limited_to(max_size: usize) -> Metaspace {
    Metaspace::new(Config { max_size, ..Config::default() }).unwrap()
}

/// The arena of a loader with one small class.
fn small_loader(metaspace: &mut Metaspace) -> Result<Arena, Exhausted> {
    let mut arena = Arena::ordinary();
    let class = [(Space::Class, 250)].into_iter().chain([(Space::NonClass, 150); 6]);
    for (space, size) in class {
        if let Err(exhausted) =
            metaspace.allocate(&mut arena, space, bytes(size), Growth::RaiseMark)
        {
            metaspace.release(arena);
            return Err(exhausted);
        }
    }
    Ok(arena)
}

fn fill(metaspace: &mut Metaspace, arena: &mut Arena, space: Space, growth: Growth) -> Exhausted {
    loop {
        if let Err(exhausted) = metaspace.allocate(arena, space, bytes(200), growth) {
            return exhausted;
        }
    }
}

#[test]
fn nothing_is_committed_at_start_up() {
    let usage = Metaspace::new(Config::default()).unwrap().usage();
    assert_eq!((usage.committed(), usage.high_water_mark), (0, 21 * M));
    assert_eq!(Arena::ordinary().capacity(), 0);
}

#[test]
fn a_loader_with_one_small_class_commits_at_most_two_kilobytes() {
    let mut metaspace = Metaspace::new(Config::default()).unwrap();
    let loaders: Vec<_> = (0..10_000).map(|_| small_loader(&mut metaspace).unwrap()).collect();
    assert!(metaspace.usage().committed() <= loaders.len() * 2 * K);
}

#[test]
fn the_mark_stops_an_allocation_until_it_may_be_raised() {
    let config = Config { initial_mark: M, ..Config::default() };
    let (mut metaspace, mut arena) = (Metaspace::new(config).unwrap(), Arena::ordinary());
    let exhausted = fill(&mut metaspace, &mut arena, Space::NonClass, Growth::UpToMark);
    assert_eq!((exhausted.limit, metaspace.usage().committed()), (Limit::HighWaterMark, M));

    metaspace.allocate(&mut arena, Space::NonClass, bytes(200), Growth::RaiseMark).unwrap();
    let reason = MarkReason::Request;
    let raised = Event::MarkMoved { from: M, to: M + 320 * K, committed: M, reason };
    assert_eq!(metaspace.drain_events().collect::<Vec<_>>(), [raised]);
}

#[test]
fn one_big_loader_can_use_what_many_small_ones_gave_back() {
    let mut metaspace = limited_to(8 * M);
    let loaders = std::iter::from_fn(|| small_loader(&mut metaspace).ok());
    let (even, odd): (Vec<_>, Vec<_>) = loaders.enumerate().partition(|(index, _)| index % 2 == 0);
    for half in [even, odd] {
        half.into_iter().for_each(|(_, arena)| metaspace.release(arena));
        metaspace.after_full_collection();
    }
    assert_eq!(metaspace.usage().used(), 0);

    let mut big = Arena::ordinary();
    let exhausted = fill(&mut metaspace, &mut big, Space::NonClass, Growth::RaiseMark);
    assert_eq!((exhausted.limit, exhausted.message()), (Limit::Maximum, "Metaspace"));
    assert!(big.used() > 8 * M * 98 / 100, "only {} bytes", big.used());
}

#[test]
fn a_big_loader_fills_the_gaps_between_small_ones() {
    let mut metaspace = limited_to(8 * M);
    let loaders: Vec<_> = std::iter::from_fn(|| small_loader(&mut metaspace).ok()).collect();
    loaders.into_iter().step_by(2).for_each(|arena| metaspace.release(arena));
    metaspace.after_full_collection();

    let mut big = Arena::ordinary();
    fill(&mut metaspace, &mut big, Space::NonClass, Growth::RaiseMark);
    assert!(big.used() > 2 * M, "only {} bytes", big.used());
}

#[test]
fn gaps_are_not_filled_before_a_collection_has_had_its_chance() {
    let mut metaspace = limited_to(8 * M);
    let loaders: Vec<_> = std::iter::from_fn(|| small_loader(&mut metaspace).ok()).collect();
    loaders.into_iter().step_by(2).for_each(|arena| metaspace.release(arena));
    metaspace.after_full_collection();

    let mut big = Arena::ordinary();
    fill(&mut metaspace, &mut big, Space::NonClass, Growth::UpToMark);
    assert!(big.used() < 64 * K, "it scattered {} bytes", big.used());
}

#[test]
fn code_and_built_in_loaders_have_headroom_past_the_maximum() {
    let mut metaspace = limited_to(M);
    fill(&mut metaspace, &mut Arena::ordinary(), Space::NonClass, Growth::RaiseMark);
    fill(&mut metaspace, &mut Arena::ordinary(), Space::NonClass, Growth::IntoHeadroom);
    assert_eq!(metaspace.usage().committed(), M + BUILT_IN_HEADROOM / 2);
    fill(&mut metaspace, &mut Arena::built_in(), Space::NonClass, Growth::RaiseMark);
    assert_eq!(metaspace.usage().committed(), M + BUILT_IN_HEADROOM);
}

#[test]
fn the_class_space_runs_out_by_itself_and_recovers() {
    let config = Config { class_space_size: 1, ..Config::default() };
    let (mut metaspace, mut arena) = (Metaspace::new(config).unwrap(), Arena::ordinary());
    let exhausted = fill(&mut metaspace, &mut arena, Space::Class, Growth::RaiseMark);
    assert_eq!(exhausted.message(), "Compressed class space");
    metaspace.allocate(&mut Arena::built_in(), Space::Class, bytes(K), Growth::UpToMark).unwrap();

    metaspace.release(arena);
    metaspace.after_full_collection();
    small_loader(&mut metaspace).unwrap();
}

#[test]
fn a_request_larger_than_any_chunk_is_refused() {
    let huge = bytes(isize::MAX as usize - 7);
    let outcome = limited_to(usize::MAX).allocate(
        &mut Arena::ordinary(),
        Space::NonClass,
        huge,
        Growth::RaiseMark,
    );
    assert_eq!(outcome.unwrap_err().limit, Limit::ChunkSize);
}

#[test]
fn pages_go_back_to_the_system_unless_a_request_is_waiting_for_them() {
    let mut metaspace = limited_to(M);
    // Gives what the round before left in the first byte.
    let mut use_and_collect = |is_waiting: bool| {
        let mut arena = Arena::ordinary();
        let address =
            metaspace.allocate(&mut arena, Space::NonClass, bytes(1), Growth::UpToMark).unwrap();
        // SAFETY: the byte was just allocated, in pages that are zero or were written below.
        let old = unsafe { address.replace(7) };
        if is_waiting {
            fill(&mut metaspace, &mut arena, Space::NonClass, Growth::UpToMark);
        }
        metaspace.release(arena);
        metaspace.after_full_collection();
        assert_eq!(metaspace.usage().committed(), 0);
        old
    };
    assert_eq!([true, false, false].map(&mut use_and_collect), [0, 7, 0]);
}

#[test]
fn released_memory_is_poisoned_on_request() {
    let mut metaspace = Metaspace::new(Config { poison: true, ..Config::default() }).unwrap();
    let mut arena = Arena::ordinary();
    let address = metaspace.allocate(&mut arena, Space::Class, bytes(8), Growth::UpToMark).unwrap();
    metaspace.release(arena);
    assert!(!metaspace.contains(address.as_ptr()));
    // SAFETY: released memory stays committed until the next `after_full_collection`.
    assert_eq!(unsafe { address.cast::<[u8; 8]>().read() }, [POISON; 8]);
}
