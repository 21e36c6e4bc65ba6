// flags: -Xms8m -Xmx8m -Xmn1m
// Cache entries live just long enough to be promoted and then die, which is the worst case for a
// generational heap: Tenured fills with garbage again and again. Every hit is checked.
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

public class LruCache {
    static final int CAPACITY = 2000;

    static class Entry {
        final int key;
        final long[] value;
        Entry older = this, newer = this;

        Entry(int key) {
            this.key = key;
            value = new long[16 + key % 100];
            Arrays.fill(value, contentFor(key));
        }

        void unlink() {
            older.newer = newer;
            newer.older = older;
            older = newer = this;
        }

        void check() {
            long expected = contentFor(key);
            if (value[0] != expected || value[value.length - 1] != expected) throw new AssertionError("entry " + key + " is damaged");
        }
    }

    final Map<Integer, Entry> entries = new HashMap<>();
    /** Closes the ring of entries: the stalest follows it, and the freshest comes before it. */
    final Entry anchor = new Entry(0);
    int hits, evictions;

    static long contentFor(int key) {
        return key * 0x9E3779B97F4A7C15L;
    }

    Entry get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) {
            if (entries.size() == CAPACITY) evict(anchor.newer);
            entry = new Entry(key);
            entries.put(key, entry);
        } else {
            hits++;
            entry.unlink();
        }
        entry.older = anchor.older;
        entry.newer = anchor;
        anchor.older.newer = entry;
        anchor.older = entry;
        return entry;
    }

    void evict(Entry entry) {
        entry.check();
        entry.unlink();
        if (entries.remove(entry.key) != entry) throw new AssertionError("the ring and the map disagree");
        evictions++;
    }

    public static void main(String[] args) {
        Random random = new Random(2);
        LruCache cache = new LruCache();
        for (int request = 1; request <= 80_000; request++) {
            int key = random.nextInt(random.nextBoolean() ? 500 : 100_000);
            cache.get(key).check();
            if (request % 20_000 == 0) System.out.println(request + " requests: " + cache.hits + " hits, " + cache.evictions + " evictions");
        }
    }
}
