// A lambda whose parameter comes from a later lambda's result is checked after it.
import java.util.*;
import java.util.function.*;

public class LambdasWaitForEachOther {
    static <T, R> List<R> map(Function<? super T, ? extends R> f, List<? extends T> items) {
        List<R> results = new ArrayList<>();
        for (T item : items) results.add(f.apply(item));
        return results;
    }

    static <T> void give(Consumer<? super T> consumer, Supplier<? extends T> supplier) {
        consumer.accept(supplier.get());
    }

    public static void main(String[] args) {
        System.out.println(map(n -> n * 2, map(s -> s.length(), map(c -> c + "!", List.of('a')))));
        give(list -> System.out.println(list.get(0).isEmpty()), () -> map(n -> "" + n, List.of(1)));
        give(text -> System.out.println(text.reverse().length()), StringBuilder::new);
    }
}
