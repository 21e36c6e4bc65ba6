// Inference through long chains of generic calls, lambdas and wildcards.
import java.util.*;
import java.util.function.*;

public class ParserCombinators {
    record Pair<A, B>(A first, B second) {
        static <A, B> Pair<A, B> of(A first, B second) { return new Pair<>(first, second); }
        <C> Pair<C, B> mapFirst(Function<? super A, ? extends C> f) { return of(f.apply(first), second); }
    }

    interface Parser<T> {
        Optional<Pair<T, String>> parse(String input);

        static <T> Parser<T> pure(T value) { return input -> Optional.of(Pair.of(value, input)); }
        static <T> Parser<T> lazy(Supplier<? extends Parser<T>> parser) { return input -> parser.get().parse(input); }
        static Parser<Character> when(Predicate<? super Character> test) {
            return input -> input.isEmpty() || !test.test(input.charAt(0))
                    ? Optional.empty()
                    : Optional.of(new Pair<>(input.charAt(0), input.substring(1)));
        }
        static Parser<Character> is(char wanted) { return when(c -> c == wanted); }

        @SafeVarargs
        static <T> Parser<T> any(Parser<? extends T>... choices) {
            return input -> {
                for (var choice : choices) {
                    var result = choice.parse(input);
                    if (result.isPresent()) return result.map(pair -> pair.mapFirst(Function.identity()));
                }
                return Optional.empty();
            };
        }

        default <R> Parser<R> flatMap(Function<? super T, ? extends Parser<R>> next) {
            return input -> parse(input).flatMap(pair -> next.apply(pair.first()).parse(pair.second()));
        }
        default <R> Parser<R> map(Function<? super T, ? extends R> f) { return flatMap(f.andThen(Parser::pure)); }
        default <U> Parser<Pair<T, U>> and(Parser<U> other) { return flatMap(a -> other.map(b -> Pair.of(a, b))); }
        default Parser<List<T>> many() { return any(some(), pure(new LinkedList<>())); }
        default Parser<List<T>> some() {
            return flatMap(head -> many().map(tail -> { tail.add(0, head); return tail; }));
        }
        default Parser<T> chain(Parser<? extends BinaryOperator<T>> operator) {
            return flatMap(first -> operator.and(this).many().map(rest -> fold(rest, first, (sum, step) -> step.first().apply(sum, step.second()))));
        }
    }

    static <T, R> R fold(Iterable<? extends T> items, R start, BiFunction<R, ? super T, ? extends R> step) {
        for (T item : items) start = step.apply(start, item);
        return start;
    }

    static Parser<Long> sum() {
        Parser<Long> number = Parser.when(Character::isDigit).some().map(digits -> fold(digits, 0L, (n, c) -> n * 10 + c - '0'));
        Parser<Long> atom = Parser.any(number, Parser.is('(').and(Parser.lazy(ParserCombinators::sum)).and(Parser.is(')')).map(p -> p.first().second()));
        Parser<BinaryOperator<Long>> times = Parser.is('*').map(c -> (a, b) -> a * b);
        Parser<BinaryOperator<Long>> plus = Parser.any(Parser.is('+').map(c -> Long::sum), Parser.is('-').map(c -> c == '-' ? (a, b) -> a - b : Math::max));
        return atom.chain(times).chain(plus);
    }

    public static void main(String[] args) {
        System.out.println(sum().parse("2*(3+4)-5!").map(Pair::first).orElseThrow());
        System.out.println(sum().parse("?").map(Pair::second).orElse("none"));
    }
}
