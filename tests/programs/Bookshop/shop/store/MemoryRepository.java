package shop.store;

import java.util.*;
import java.util.function.Predicate;

class MemoryRepository<K, E extends Repository.Entity<K>> implements Repository<K, E> {
    private final Map<K, E> rows = new TreeMap<>();

    public void save(E entity) { rows.put(entity.id(), entity); }
    public Optional<E> find(K id) { return Optional.ofNullable(rows.get(id)); }

    public List<E> matching(Predicate<? super E> test) {
        List<E> found = new ArrayList<>(rows.values());
        found.removeIf(test.negate());
        return Collections.unmodifiableList(found);
    }
}
