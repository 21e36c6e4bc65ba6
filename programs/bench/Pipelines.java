// Lambdas, closures and method references: a small push-based sequence library at work.
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

public class Pipelines {
    static final int ROUNDS = 4300;

    interface Sequence<T> {
        void each(Consumer<? super T> action);

        static Sequence<Integer> range(int from, int to) {
            return action -> {
                for (int i = from; i < to; i++) action.accept(i);
            };
        }

        default <R> Sequence<R> map(Function<? super T, ? extends R> mapper) {
            return action -> each(item -> action.accept(mapper.apply(item)));
        }

        default Sequence<T> filter(Predicate<? super T> test) {
            return action -> each(item -> {
                if (test.test(item)) action.accept(item);
            });
        }

        default <R> Sequence<R> flatMap(Function<? super T, Sequence<R>> mapper) {
            return action -> each(item -> mapper.apply(item).each(action));
        }

        default long sum(ToIntFunction<? super T> measure) {
            long[] total = {0};
            each(item -> total[0] += measure.applyAsInt(item));
            return total[0];
        }
    }

    record Box(int width, int height) {
        int area() { return width * height; }
        boolean isWide() { return width > height; }
    }

    static IntUnaryOperator adder(int amount) {
        return value -> value + amount;
    }

    static int repeat(IntUnaryOperator step, int times, int value) {
        for (int i = 0; i < times; i++) value = step.applyAsInt(value);
        return value;
    }

    public static void main(String[] args) {
        long areas = 0, squares = 0;
        int mixed = 0;
        for (int round = 0; round < ROUNDS; round++) {
            int offset = round % 17;
            areas += Sequence.range(1, 30)
                    .flatMap(width -> Sequence.range(1, 30).map(height -> new Box(width + offset, height)))
                    .filter(Box::isWide)
                    .sum(Box::area);
            squares += Sequence.range(0, 1000).filter(n -> n % 3 != 0).map(n -> n * n + offset).sum(Integer::intValue);
            mixed = repeat(adder(round).andThen(n -> n * 31).compose(Math::abs), 500, mixed);
        }
        System.out.println(areas + " " + squares + " " + mixed);
    }
}
