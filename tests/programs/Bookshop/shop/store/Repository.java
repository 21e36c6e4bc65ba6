package shop.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

public interface Repository<K, E extends Repository.Entity<K>> {
    interface Entity<K> {
        K id();
    }

    void save(E entity);
    Optional<E> find(K id);
    List<E> matching(Predicate<? super E> test);

    static <K extends Comparable<K>, E extends Entity<K>> Repository<K, E> inMemory() { return new MemoryRepository<>(); }
}
